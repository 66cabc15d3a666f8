// From the compiler's lines and columns to the editor's offsets.
import type { Text } from '@codemirror/state';
import type { Diagnostic, Location } from '../../engine/types.ts';
import { clamp } from '../util/numbers.ts';

/** Columns count characters, and offsets count UTF-16 units. */
export function toOffset(text: Text, { line, column }: Pick<Location, 'line' | 'column'>): number {
  const { from, text: characters } = text.line(clamp(line, 1, text.lines));
  const before = Math.max(column - 1, 0);
  return from + [...characters.slice(0, 2 * before)].slice(0, before).join('').length;
}

/** The diagnostic's range; without one, the word, string or single character at its location. */
export function getDiagnosticRange(text: Text, location: Diagnostic): { from: number; to: number } {
  const from = toOffset(text, location);
  if (location.endColumn !== undefined) {
    return { from, to: toOffset(text, { line: location.line, column: location.endColumn }) };
  }
  const rest = text.sliceString(from, text.lineAt(from).to);
  return { from, to: from + (/^(\w+|"[^"]*"|.)/u.exec(rest)?.[0].length ?? 0) };
}
