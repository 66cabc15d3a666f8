// Shows the trace in the editor: the current line, and values at the end of the lines that have run.
import type { Extension, Range, Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { decorators } from '../state/editor-extensions.ts';
import { report, stepIndex, trace, watchField } from './session.ts';
import { collectInlineValues, type InlineValue } from './values.ts';

/** A struct or an array can have many more; the panel lists them all. */
const MAX_VALUES_PER_LINE = 6;

class InlineValuesWidget extends WidgetType {
  readonly #notes: readonly InlineValue[];

  constructor(notes: readonly InlineValue[]) {
    super();
    this.#notes = notes;
  }

  override eq(other: InlineValuesWidget): boolean {
    return JSON.stringify(other.#notes) === JSON.stringify(this.#notes);
  }

  toDOM(): HTMLElement {
    const row = document.createElement('span');
    for (const { text, isNumber, field, step } of this.#notes.slice(0, MAX_VALUES_PER_LINE)) {
      const note = row.appendChild(document.createElement('span'));
      note.className = 'debug-note';
      note.textContent = text;
      note.classList.toggle('debug-bad', !isNumber);
      note.classList.toggle('debug-watchable', field !== undefined);
      if (field) note.addEventListener('click', () => watchField(field, step));
    }
    if (this.#notes.length > MAX_VALUES_PER_LINE) row.append(' …');
    return row;
  }
}

function decorate(file: string): Extension {
  const variables = report.value?.trace?.variables;
  const step = trace.value?.steps[stepIndex.value];
  if (!variables || !trace.value || !step) return [];
  const lines = collectInlineValues(variables, trace.value, stepIndex.value, file);
  const build = (text: Text): DecorationSet => {
    const ranges: Range<Decoration>[] = [];
    for (const [line, notes] of lines) {
      const widget = new InlineValuesWidget([...notes.values()]);
      if (line >= 1 && line <= text.lines) {
        ranges.push(Decoration.widget({ widget, side: 1 }).range(text.line(line).to));
      }
    }
    if (step.file === file && step.line <= text.lines) {
      ranges.push(Decoration.line({ class: 'debug-line' }).range(text.line(step.line).from));
    }
    return Decoration.set(ranges, true);
  };
  return EditorView.decorations.compute(['doc'], ({ doc }) => build(doc));
}

export function showTraceInEditor(): void {
  decorators.value = { ...decorators.peek(), debugger: decorate };
}
