// What the editor can show: the project's text files, and read-only ones from the library or written
// by the compiler.
import { computed, signal } from '@preact/signals';
import { GENERATED_SUFFIX, isGraphFile, isGraphSupportFile } from '../../engine/graph-files.ts';
import { computedByContent } from '../document/preset-values.ts';
import { listTextFiles, readText } from '../document/project.ts';
import { descriptions, getLanguageClient } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { getGraphOfCode, getTranslationOfCode } from '../state/graphs.ts';
import { selectedFile } from '../state/selection.ts';

/** The read-only files that the user has opened. Generated ones follow their shader instead of keeping a text. */
const visited = signal<ReadonlyMap<string, string | undefined>>(new Map());
workspace.opened.subscribe(() => {
  visited.value = new Map();
});

/** A Shader Graph opens as its code. */
const getDocumentName = (file: string): string =>
  isGraphFile(file) ? file + GENERATED_SUFFIX : file;

export const documentNames = computedByContent(() => [
  ...listTextFiles(workspace.project.value)
    .filter((file) => !isGraphSupportFile(file))
    .map(getDocumentName),
  ...visited.value.keys(),
]);

export const activeFile = computed(
  () =>
    documentNames.value.find((name) => name === getDocumentName(selectedFile.value ?? '')) ??
    documentNames.value[0],
);

export const isReadOnly = (name: string): boolean =>
  visited.value.has(name) || getGraphOfCode(name) !== undefined;

/** The passes that a surface or fixed-function shader turns into; '' for any other. */
export const generatedPasses = (shader: string): string =>
  descriptions.value.get(shader)?.generated ?? '';

export function getDocumentText(name: string): string {
  if (getGraphOfCode(name)) return getTranslationOfCode(name)?.code ?? '';
  const text = readText(workspace.project.value, name) ?? visited.value.get(name);
  return text ?? generatedPasses(name.slice(0, -GENERATED_SUFFIX.length));
}

function visit(name: string, text: string | undefined): void {
  visited.value = new Map(visited.peek()).set(name, text);
  selectedFile.value = name;
}

export const openGeneratedPasses = (shader: string): void =>
  visit(shader + GENERATED_SUFFIX, undefined);

/** Makes `name` the active file, from the library if need be. False if there is no such file. */
export async function openDocument(name: string): Promise<boolean> {
  if (documentNames.peek().includes(getDocumentName(name))) selectedFile.value = name;
  else {
    const text = await getLanguageClient(workspace.project.peek()).request('libraryText', name);
    if (text !== undefined) visit(name, text);
  }
  return selectedFile.peek() === name;
}

export function closeDocument(name: string): void {
  visited.value = new Map([...visited.peek()].filter(([other]) => other !== name));
}
