// Which values the debugger shows: beside the lines of the source, and in its list of variables.
import {
  type Field,
  formatValues,
  getFieldsInScope,
  splitIntoFields,
} from '../../engine/debug/stepping.ts';
import type { Scalar, TextureRead, Trace, TraceVariable, Write } from '../../engine/debug/types.ts';

export const isFiniteValue = (values: readonly Scalar[]): boolean =>
  values.every((value) => typeof value !== 'string');

const isInLibrary = ({ file }: TraceVariable): boolean => file.startsWith('library:');

export interface InlineValue {
  readonly text: string;
  readonly isNumber: boolean;
  /** For a variable: what it is, and the first step at which it has this value. */
  readonly field?: Field;
  readonly step: number;
}

function describeRead({ texture, coordinates, level, value }: TextureRead): string {
  return `${texture}[${formatValues(coordinates)}, mip ${formatValues([level])}] → ${formatValues(value)}`;
}

/** By line of `file`: what each did the last time that it ran, before step `index`. */
export function collectInlineValues(
  variables: TraceVariable[],
  trace: Trace,
  index: number,
  file: string,
): Map<number, Map<string, InlineValue>> {
  const lines = new Map<number, Map<string, InlineValue>>();
  const note = (line: number, key: string, value: InlineValue): void => {
    lines.set(line, (lines.get(line) ?? new Map()).set(key, value));
  };
  const noteWrites = (writes: Write[], step: number): void => {
    for (const write of writes.filter((it) => it.file === file)) {
      // A library function's parameters are written where the user calls it.
      if (isInLibrary(variables[write.variable]) && variables[write.variable].file !== file) {
        continue;
      }
      for (const field of splitIntoFields(variables, write)) {
        const text = `${field.name} = ${formatValues(field.values)}`;
        note(write.line, field.name, { text, isNumber: isFiniteValue(field.values), field, step });
      }
    }
  };
  const declared = (write: Write): Write => {
    const { file, line } = variables[write.variable];
    return { ...write, file, line };
  };
  noteWrites(trace.inputs.map(declared), 0);
  for (const [at, { reads, writes }] of trace.steps.slice(0, index).entries()) {
    noteWrites(writes, at + 1);
    for (const read of reads.filter((it) => it.file === file)) {
      note(read.line, `${read.column}`, {
        text: describeRead(read),
        isNumber: isFiniteValue(read.value),
        step: at,
      });
    }
  }
  return lines;
}

/** The newest first. The library's own are left out, unless the step is in there. */
export function listVisibleFields(
  variables: TraceVariable[],
  trace: Trace,
  index: number,
): Field[] {
  const fields = getFieldsInScope(variables, trace, index);
  const shown = fields.filter(
    ({ variable }) => trace.steps[index].inLibrary || !isInLibrary(variables[variable]),
  );
  const order = [...new Set(shown.map(({ variable }) => variable))];
  return order
    .reverse()
    .flatMap((variable) => shown.filter((field) => field.variable === variable));
}
