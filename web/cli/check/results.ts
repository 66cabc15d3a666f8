// Accumulates the results of a check, and decides whether it passes.
import type { Diagnostic, VariantCounts } from '../../engine/types.ts';
import { formatCount } from '../terminal.ts';

export interface SkippedFile {
  file: string;
  reason: string;
}

/** Whether it reports valid Unity code that was not checked. */
export function isSkipped({ code }: Diagnostic): boolean {
  return code === 'unsupported';
}

/** A location inside the library opens nothing, so it becomes a note at the start of `file`. */
function moveOutOfLibrary(diagnostic: Diagnostic, file: string): Diagnostic {
  if (!diagnostic.file.startsWith('library:')) return diagnostic;
  const { line, column, notes = [] } = diagnostic;
  const note = { message: 'in the library', file: diagnostic.file, line, column };
  return { ...diagnostic, file, line: 1, column: 1, endColumn: undefined, notes: [...notes, note] };
}

function formatVariantCount(count: number): string {
  return count < 1e15 ? count.toLocaleString('en-US') : count.toPrecision(2);
}

export class CheckResults {
  fileCount = 0;
  readonly diagnostics: Diagnostic[] = [];
  /** The files that were checked only in part, or not at all. */
  readonly skipped: SkippedFile[] = [];
  readonly variants: VariantCounts = { checked: 0, total: 0 };

  readonly #isStrict: boolean;
  readonly #keys = new Set<string>();

  constructor(isStrict: boolean) {
    this.#isStrict = isStrict;
  }

  /** Returns the new diagnostics: files that share an include or a shader repeat each other's. */
  addFile(file: string, diagnostics: Diagnostic[], variants: VariantCounts): Diagnostic[] {
    this.fileCount++;
    this.variants.checked += variants.checked;
    this.variants.total = Math.min(this.variants.total + variants.total, Number.MAX_VALUE);
    const reason = diagnostics.find(isSkipped)?.message;
    if (reason !== undefined) this.skipped.push({ file, reason });
    const previousCount = this.diagnostics.length;
    for (const original of diagnostics) {
      const diagnostic = moveOutOfLibrary(original, file);
      const { line, column, message } = diagnostic;
      const key = JSON.stringify([diagnostic.file, line, column, message]);
      if (this.#keys.has(key)) continue;
      this.#keys.add(key);
      this.diagnostics.push(
        isSkipped(diagnostic) ? { ...diagnostic, severity: 'warning' } : diagnostic,
      );
    }
    return this.diagnostics.slice(previousCount);
  }

  get ok(): boolean {
    return !this.diagnostics.some(({ severity }) => this.#isStrict || severity === 'error');
  }

  formatSummary(): string {
    const reported = this.diagnostics.filter((diagnostic) => !isSkipped(diagnostic));
    const errorCount = reported.filter(({ severity }) => severity === 'error').length;
    const [checked, total] = [this.variants.checked, this.variants.total].map(formatVariantCount);
    const counts = [
      formatCount(errorCount, 'error'),
      formatCount(reported.length - errorCount, 'warning'),
      `${this.skipped.length} skipped`,
    ].join(', ');
    return `${formatCount(this.fileCount, 'file')}: ${counts}; ${checked} of ${total} variants compiled`;
  }
}
