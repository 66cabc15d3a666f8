// The translations of the project's Shader Graphs. The code that makes them loads with the first graph.
import { effect, signal } from '@preact/signals';
import { GENERATED_SUFFIX, isGraphFile } from '../../engine/graph-files.ts';
import type { GraphTranslation } from '../../import/shadergraph/types.ts';
import { runAndReport } from '../widgets/notices.ts';
import { workspace } from './app.ts';

/** By the graph's file name. */
export const translations = signal<ReadonlyMap<string, GraphTranslation>>(new Map());

/** The graph whose code the document or location `file` is, if it is one's. */
export function getGraphOfCode(file: string): string | undefined {
  const graph = file.slice(0, -GENERATED_SUFFIX.length);
  return file.endsWith(GENERATED_SUFFIX) && isGraphFile(graph) ? graph : undefined;
}

export function getTranslationOfCode(file: string): GraphTranslation | undefined {
  return translations.value.get(getGraphOfCode(file) ?? '');
}

effect(() => {
  const files = workspace.files.value;
  if (!files.keys().some(isGraphFile) && translations.peek().size === 0) return;
  void runAndReport(async () => {
    const translated = await (await import('./graph-translator.ts')).translateGraphs(files);
    if (files === workspace.files.peek()) translations.value = translated;
  });
});
