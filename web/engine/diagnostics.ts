// Diagnostics that originate in a host, and the text form of any diagnostic.
import type { Diagnostic, DiagnosticNote, Message, Outcome } from './types.ts';

const CONVERSION = /%[-+#\d.*lz]*[%cdiuxXefgs]/g;

/** Replaces each printf conversion in `template` with the next of `values`. */
export function createMessage(template: string, ...values: (string | number)[]): Required<Message> {
  const texts = values.map(String);
  const remaining = texts.values();
  const message = template.replace(CONVERSION, (conversion) =>
    conversion === '%%' ? '%' : (remaining.next().value ?? conversion),
  );
  return { message, template, arguments: texts };
}

/** Returns an error at the start of `file`. `template` has a `%s` for each of `values`. */
export function createErrorDiagnostic(
  file: string,
  code: string,
  template: string,
  ...values: (string | number)[]
): Diagnostic {
  const message = createMessage(template, ...values);
  return { severity: 'error', code, ...message, file, line: 1, column: 1 };
}

export function createOutcome(diagnostics: Diagnostic[]): Outcome {
  return { ok: diagnostics.every(({ severity }) => severity !== 'error'), diagnostics };
}

export function formatNote({ file, line, column, message }: DiagnosticNote): string {
  return `${file === undefined ? '' : `${file}:${line}:${column}: `}note: ${message}`;
}

/** Returns the message, and the keywords of the variant that produces it. */
export function formatMessage({ message, keywords }: Diagnostic): string {
  return keywords ? `${message} [keywords: ${keywords.join(' ')}]` : message;
}

export function formatHeadline(
  diagnostic: Diagnostic,
  label: string = diagnostic.severity,
): string {
  const { file, line, column } = diagnostic;
  return `${file}:${line}:${column}: ${label}: ${formatMessage(diagnostic)}`;
}

/** Returns one line for the diagnostic, and an indented line for each note. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  return [formatHeadline(diagnostic), ...(diagnostic.notes ?? []).map(formatNote)].join('\n  ');
}

/** A failure caused by the input. It has the fields of its first error. */
export class DiagnosticError extends Error implements Diagnostic {
  override readonly name = 'DiagnosticError';
  readonly severity = 'error';
  readonly code: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly diagnostics: Diagnostic[];

  /** The command line and the importers are bundled apart, each with a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'DiagnosticError';
  }

  constructor(diagnostics: Diagnostic[], cause?: unknown) {
    const first = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
    super(first.message, cause === undefined ? {} : { cause });
    this.code = first.code;
    this.file = first.file;
    this.line = first.line;
    this.column = first.column;
    this.diagnostics = diagnostics;
  }
}

/** Takes the arguments of createErrorDiagnostic(). */
export function createInputError(
  ...diagnostic: Parameters<typeof createErrorDiagnostic>
): DiagnosticError {
  return new DiagnosticError([createErrorDiagnostic(...diagnostic)]);
}

/** Returns the diagnostics of `task`, whether it resolves with them or throws a DiagnosticError. */
export async function awaitOutcome(task: Promise<{ diagnostics: Diagnostic[] }>): Promise<Outcome> {
  try {
    return createOutcome((await task).diagnostics);
  } catch (error) {
    if (error instanceof DiagnosticError) return createOutcome(error.diagnostics);
    throw error;
  }
}
