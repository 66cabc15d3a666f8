// Undoes what web pages do to code: line numbers, curly quotes and non-ASCII spaces. Each repair is
// made only where the core's lexer shows that the text is not correct as it is.
import type { SourceOutline } from '../../engine/source-types.ts';
import { applyChanges } from '../document/project.ts';

export type OutlineSource = (text: string) => Promise<SourceOutline>;

export interface OutlinedText {
  readonly text: string;
  readonly outline: SourceOutline;
}

const MIN_NUMBERED_LINES = 3;
/** "12", "12.", "12:", "12)" or "12 |", unless it begins a literal such as 12.5, 12.f or 2D. */
const LINE_NUMBER = /^[^\S\n]*(\d+)(?:[.:)](?!\d|f\b)|[^\S\n]*\||(?![\d.,;]|D\b))/;
const OPERATOR_LINE = /^[ \t]*(?:[-+*]|\/(?![/*]))/m;
const CURLY_QUOTES = /[“”„‟″＂]/g;

const replaceUnicodeSpaces = (text: string): string =>
  text
    .replace(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g, ' ')
    .replace(/[\u200B-\u200F\u2060\uFEFF]/g, '');

/** Straightens the quotes from each invalid token that holds one to the end of its line. */
function straightenQuotes({ text, outline }: OutlinedText): string {
  const changes = [];
  let lineEnd = 0;
  for (const { from, to } of outline.invalidTokens) {
    if (from < lineEnd || !text.slice(from, to).match(CURLY_QUOTES)) continue;
    lineEnd = text.indexOf('\n', from);
    if (lineEnd < 0) lineEnd = text.length;
    const insert = text.slice(from, lineEnd).replace(CURLY_QUOTES, '"');
    changes.push({ from, to: lineEnd, insert });
  }
  return applyChanges(text, changes);
}

/** Runs of line indices whose numbers count up by 1, with at most one other line between two. */
function findNumberedRuns(lines: readonly string[]): number[][] {
  const runs: number[][] = [];
  let expected = Number.NaN;
  let skippedCount = 0;
  for (const [index, line] of lines.entries()) {
    const number = Number(LINE_NUMBER.exec(line)?.[1]);
    if (Number.isNaN(number)) {
      if (line.trim() !== '') skippedCount++;
      continue;
    }
    if (number !== expected || skippedCount > 1) runs.push([]);
    runs.at(-1)?.push(index);
    expected = number + 1;
    skippedCount = 0;
  }
  return runs.filter((run) => run.length >= MIN_NUMBERED_LINES);
}

/** Sets each line of `run` to its code, or to undefined if the numbers have lines of their own. */
function removeNumbers(lines: (string | undefined)[], run: readonly number[]): void {
  const code = run.map((index) => lines[index]?.replace(LINE_NUMBER, '') ?? '');
  const indents = code.filter((line) => line.trim() !== '').map((line) => line.search(/\S/));
  const separatorWidth = indents.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  for (const [position, index] of run.entries()) {
    lines[index] = indents.length === 0 ? undefined : code[position].slice(separatorWidth);
  }
}

/**
 * Numbers are line numbers only if they run beside the start of a shader or a function, or beside
 * all of the text. That spares a numbered list in a comment, and a sum of terms `1 * a`, `2 * b`.
 */
async function removeLineNumbers(text: string, outlineSource: OutlineSource): Promise<string> {
  const lines = text.split('\n');
  const runs = findNumberedRuns(lines);
  if (runs.length === 0) return text;
  const candidate: (string | undefined)[] = [...lines];
  for (const run of runs) removeNumbers(candidate, run);
  const candidateText = candidate.map((line) => line ?? '').join('\n');
  const { shaders, functions } = await outlineSource(candidateText.replace(CURLY_QUOTES, '"'));

  const starts = [
    ...shaders.map(({ bodyStart }) => bodyStart),
    ...functions.map(({ from }) => from),
  ];
  const lineOffsets = [0];
  for (const line of candidate)
    lineOffsets.push((lineOffsets.at(-1) ?? 0) + (line?.length ?? 0) + 1);
  const result: (string | undefined)[] = [...lines];
  for (const run of runs) {
    // The line after the last number is its code, if the numbers have lines of their own.
    const from = lineOffsets[run[0]];
    const to = lineOffsets[Math.min((run.at(-1) ?? 0) + 2, lines.length)];
    const isWholeText = runs.length === 1 && run.length >= text.trim().split('\n').length;
    const isListing =
      isWholeText && candidateText.includes(';') && !OPERATOR_LINE.test(candidateText);
    if (isListing || starts.some((start) => from <= start && start < to))
      removeNumbers(result, run);
  }
  return result.filter((line) => line !== undefined).join('\n');
}

/** `pasted` has LF line ends. Correct code is returned unchanged. */
export async function repairText(
  pasted: string,
  outlineSource: OutlineSource,
): Promise<OutlinedText> {
  const text = await removeLineNumbers(pasted, outlineSource);
  const outline = await outlineSource(text);
  const straightened = straightenQuotes({ text, outline });
  const repaired = outline.hasUnicodeSpaces ? replaceUnicodeSpaces(straightened) : straightened;
  return { text: repaired, outline: repaired === text ? outline : await outlineSource(repaired) };
}
