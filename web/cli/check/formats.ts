// The output formats of `check`.
import { isAbsolute, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import { formatHeadline, formatMessage, formatNote } from '../../engine/diagnostics.ts';
import { isInside } from '../../engine/node/directory-index.ts';
import type { Diagnostic, Location } from '../../engine/types.ts';
import { toPosixPath } from '../discover.ts';
import { printLine, printNotes, printVerbatim } from '../terminal.ts';
import { type CheckResults, isSkipped } from './results.ts';

export interface Format {
  /** Called for each diagnostic as soon as it is known. */
  printDiagnostic?(diagnostic: Diagnostic): void;
  printEnd(results: CheckResults): void;
}

/** On stderr, so that stdout holds only diagnostics. */
function printSummary(results: CheckResults): void {
  printLine(results.formatSummary(), console.error);
}

function printText(diagnostic: Diagnostic): void {
  printLine(formatHeadline(diagnostic, isSkipped(diagnostic) ? 'skipped' : diagnostic.severity));
  printNotes(diagnostic, console.log);
}

function printJson({ ok, fileCount, skipped, variants, diagnostics }: CheckResults): void {
  printVerbatim(JSON.stringify({ ok, files: fileCount, skipped, variants, diagnostics }, null, 2));
}

/** CI services resolve paths against the checkout, which is normally the working directory. */
function getCheckoutPath(file: string): string {
  return isInside('.', file) ? relative('.', file) : file;
}

function formatFullMessage(diagnostic: Diagnostic): string {
  return [formatMessage(diagnostic), ...(diagnostic.notes ?? []).map(formatNote)].join('\n');
}

// GitHub Actions workflow commands

function escapeCommandData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeCommandProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}

function printGithubAnnotation(diagnostic: Diagnostic): void {
  const { file, line, column, endColumn, code } = diagnostic;
  const title = isSkipped(diagnostic) ? 'skipped' : code;
  const fields = { file: toPosixPath(getCheckoutPath(file)), line, col: column, endColumn, title };
  const properties = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeCommandProperty(String(value))}`);
  const command = isSkipped(diagnostic) ? 'notice' : diagnostic.severity;
  printLine(
    `::${command} ${properties.join(',')}::${escapeCommandData(formatFullMessage(diagnostic))}`,
  );
}

// SARIF 2.1.0

function createSarifLocation(range: Location & { endColumn?: number }): object {
  const path = getCheckoutPath(range.file);
  const uri = isAbsolute(path)
    ? pathToFileURL(path).href
    : toPosixPath(path).split('/').map(encodeURIComponent).join('/');
  const region = { startLine: range.line, startColumn: range.column, endColumn: range.endColumn };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

function createSarifResult(diagnostic: Diagnostic): object {
  const { code, severity, keywords, rejectedByUnity } = diagnostic;
  return {
    ruleId: code,
    level: isSkipped(diagnostic) ? 'note' : severity,
    // Braces delimit placeholders in a SARIF message, and are escaped by doubling.
    message: { text: formatFullMessage(diagnostic).replace(/[{}]/g, '$&$&') },
    locations: [createSarifLocation(diagnostic)],
    properties: { keywords, rejectedByUnity },
  };
}

function printSarif({ diagnostics, fileCount, skipped, variants }: CheckResults): void {
  const rules = [...new Set(diagnostics.map(({ code }) => code))].map((id) => ({ id }));
  const run = {
    tool: { driver: { name: 'Shaderpond', version, rules } },
    columnKind: 'unicodeCodePoints',
    results: diagnostics.map(createSarifResult),
    properties: { files: fileCount, skipped, variants },
  };
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  printVerbatim(JSON.stringify({ $schema, version: '2.1.0', runs: [run] }, null, 2));
}

export const FORMATS = {
  text: { printDiagnostic: printText, printEnd: printSummary },
  json: { printEnd: printJson },
  github: { printDiagnostic: printGithubAnnotation, printEnd: printSummary },
  sarif: { printEnd: printSarif },
} satisfies Record<string, Format>;
