// Test results as JUnit XML, which CI services display.
import { formatDiagnostic } from '../../engine/diagnostics.ts';
import { escapeMarkup } from './markup.ts';
import type { TestResult } from './run.ts';

export class JunitReport {
  readonly #cases: string[] = [];
  #failureCount = 0;

  add({ name, status, diagnostics }: TestResult, seconds: number): void {
    const output = escapeMarkup(diagnostics.map(formatDiagnostic).join('\n'));
    let body = output && `<system-out>${output}</system-out>`;
    if (status === 'FAILED') {
      const cause = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
      const attributes = `type="${escapeMarkup(cause.code)}" message="${escapeMarkup(cause.message)}"`;
      body = `<failure ${attributes}>${output}</failure>`;
      this.#failureCount++;
    }
    const attributes = `name="${escapeMarkup(name)}" classname="shaderpond" time="${seconds.toFixed(3)}"`;
    this.#cases.push(`    <testcase ${attributes}>${body}</testcase>`);
  }

  format(): string {
    const counts = `tests="${this.#cases.length}" failures="${this.#failureCount}" errors="0"`;
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<testsuites ${counts}>`,
      `  <testsuite name="shaderpond" ${counts}>`,
      ...this.#cases,
      '  </testsuite>',
      '</testsuites>\n',
    ].join('\n');
  }
}
