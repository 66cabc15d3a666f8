// Prints messages, and progress when stderr is a terminal.
import { formatHeadline, formatNote } from '../engine/diagnostics.ts';
import type { Diagnostic } from '../engine/types.ts';

let showsProgress = false;
let hasPrinted = false;

/** Control characters from an untrusted shader could otherwise inject terminal escape sequences. */
function replaceControlCharacters(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function clearProgress(): void {
  if (!showsProgress) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  showsProgress = false;
}

export function showProgress(done: number, total: number, label: string): void {
  if (total < 2 || !process.stderr.isTTY) return;
  clearProgress();
  const line = replaceControlCharacters(`[${done + 1}/${total}] ${label}`);
  process.stderr.write(line.slice(0, (process.stderr.columns || 80) - 1));
  showsProgress = true;
}

/** A reader that stops early, as `head` does, changes neither the run nor its exit status. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

/** Prints `text` unchanged. Opening the streams takes milliseconds, so a silent run never does. */
export function printVerbatim(text: string, print = console.log): void {
  if (!hasPrinted) {
    for (const stream of [process.stdout, process.stderr]) stream.on('error', ignoreClosedPipe);
    hasPrinted = true;
  }
  print(text);
}

export function printLine(text: string, print = console.log): void {
  clearProgress();
  printVerbatim(replaceControlCharacters(text), print);
}

export function printNotes({ notes = [] }: Diagnostic, print: typeof console.log): void {
  for (const note of notes) printLine(`  ${formatNote(note)}`, print);
}

export function printDiagnostics(diagnostics: Diagnostic[], print = console.error): void {
  for (const diagnostic of diagnostics) {
    printLine(formatHeadline(diagnostic), print);
    printNotes(diagnostic, print);
  }
}

export function formatCount(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
