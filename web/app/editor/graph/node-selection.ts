// The selected node, linked both ways with the lines of the editor.
import { Decoration, EditorView } from '@codemirror/view';
import { signal } from '@preact/signals';
import { GENERATED_SUFFIX } from '../../../engine/graph-files.ts';
import type { GraphTranslation } from '../../../import/shadergraph/types.ts';
import type { Decorator } from '../../state/editor-extensions.ts';
import { getGraphOfCode, translations } from '../../state/graphs.ts';
import { revealLocation } from '../../state/selection.ts';

export const selectedNode = signal<{ graph: string; index: number } | undefined>(undefined);

const SELECTED_LINE = Decoration.line({ class: 'graph-selected-line' });

export function getSelectedIndex(graph: string): number | undefined {
  return selectedNode.value?.graph === graph ? selectedNode.value.index : undefined;
}

/** A node without a statement of its own, such as a property, has the lines that read it. */
export function findNodeLines({ lines, view }: GraphTranslation, index: number): number[] {
  const nodes = new Set([index]);
  const found: number[] = [];
  for (const node of nodes) {
    const own = lines.filter((each) => each.node === node).map(({ line }) => line);
    found.push(...own);
    if (own.length > 0) continue;
    for (const [reader, { inputs }] of view?.nodes.entries() ?? []) {
      if (inputs.some(({ source }) => source?.node === node)) nodes.add(reader);
    }
  }
  return [...new Set(found)].sort((a, b) => a - b);
}

export function selectNode(graph: string, index: number): void {
  selectedNode.value = { graph, index };
  const translation = translations.peek().get(graph);
  const line = translation && findNodeLines(translation, index).at(-1);
  if (line)
    revealLocation({ file: graph + GENERATED_SUFFIX, line, column: 1 }, { takesFocus: false });
}

/** Highlights the selected node's lines, and selects the node of the line that the cursor enters. */
export const linkEditorToNodes: Decorator = (file) => {
  const graph = getGraphOfCode(file);
  const translation = translations.value.get(graph ?? '');
  if (graph === undefined || !translation) return [];
  const selected = getSelectedIndex(graph);
  const lines = selected === undefined ? [] : findNodeLines(translation, selected);
  return [
    EditorView.decorations.compute(['doc'], ({ doc }) =>
      Decoration.set(
        lines
          .filter((line) => line <= doc.lines)
          .map((line) => SELECTED_LINE.range(doc.line(line).from)),
      ),
    ),
    EditorView.updateListener.of(({ selectionSet, state }) => {
      const { number } = state.doc.lineAt(state.selection.main.head);
      if (!selectionSet || lines.includes(number)) return;
      const index = translation.lines.find(({ line }) => line === number)?.node;
      selectedNode.value = index === undefined ? undefined : { graph, index };
    }),
  ];
};
