// Stepping through a trace, and the values of its variables at a step.
import type { Scalar, Step, Trace, TraceVariable, Write } from './types.ts';

export type Direction = 1 | -1;

/** `into` stops in the user's functions, `over` stays in this one, and `out` leaves it. */
export type Stride = 'into' | 'over' | 'out';

/** A call step is skipped: stopping there would repeat the calling statement. */
function isStop(step: Step, stopsInLibrary: boolean): boolean {
  return step.kind !== 'call' && (stopsInLibrary || !step.inLibrary);
}

/** A trace with none of the user's code, as the sky's is, can only be followed in the library. */
export function isAllLibrary(trace: Trace): boolean {
  return trace.steps.every((step) => step.inLibrary);
}

/** The index of the next stop, or undefined at either end. Start from -1 for the first. */
export function findNextStop(
  trace: Trace,
  from: number,
  stride: Stride,
  direction: Direction = 1,
  stopsInLibrary = isAllLibrary(trace),
): number | undefined {
  const depth = trace.steps[from]?.depth ?? Number.POSITIVE_INFINITY;
  const deepest = { into: Number.POSITIVE_INFINITY, over: depth, out: depth - 1 }[stride];
  for (let index = from + direction; trace.steps[index]; index += direction) {
    const step = trace.steps[index];
    if (step.depth <= deepest && isStop(step, stopsInLibrary)) return index;
  }
  return undefined;
}

/** A variable, or one of its members, elements or rows: at most four scalars. */
export interface Field {
  /** Such as `i.uv` or `m[1]`. */
  name: string;
  variable: number;
  firstPart: number;
  values: Scalar[];
}

/** Splits consecutive scalars of a variable into its vectors. */
export function splitIntoFields(
  variables: TraceVariable[],
  { variable, firstPart, values }: Pick<Write, 'variable' | 'firstPart' | 'values'>,
): Field[] {
  const { name, parts } = variables[variable];
  const vectorOf = (part: number): string => parts[part].replace(/\.[xyzw]$/, '');
  const fields: Field[] = [];
  for (const [offset, value] of values.entries()) {
    const part = firstPart + offset;
    if (offset === 0 || vectorOf(part) !== vectorOf(part - 1)) {
      fields.push({ name: name + vectorOf(part), variable, firstPart: part, values: [] });
    }
    fields[fields.length - 1].values.push(value);
  }
  // A vector written in part is named with its swizzle.
  for (const field of fields) {
    const end = field.firstPart + field.values.length;
    const vector = vectorOf(field.firstPart);
    const continues = (part: number): boolean => part in parts && vectorOf(part) === vector;
    if (continues(field.firstPart - 1) || continues(end)) {
      const letters = parts.slice(field.firstPart, end).map((path) => path.at(-1));
      field.name += `.${letters.join('')}`;
    }
  }
  return fields;
}

/** Everything written before step `index` begins, in order. */
function writesBefore(trace: Trace, index: number): Write[] {
  return [...trace.inputs, ...trace.steps.slice(0, index).flatMap((step) => step.writes)];
}

/** The variables in scope as step `index` begins, oldest first, without shadowed ones. */
export function getFieldsInScope(variables: TraceVariable[], trace: Trace, index: number): Field[] {
  const contents = new Map<number, Scalar[]>();
  for (const { variable, firstPart, values } of writesBefore(trace, index)) {
    const scalars = contents.get(variable) ?? variables[variable].parts.map(() => 0);
    scalars.splice(firstPart, values.length, ...values);
    contents.set(variable, scalars);
  }
  const visible = new Map<string, Field[]>();
  for (let at = trace.steps[index].scope; at >= 0; at = variables[at].previous) {
    const values = contents.get(at);
    if (values && !visible.has(variables[at].name)) {
      visible.set(
        variables[at].name,
        splitIntoFields(variables, { variable: at, firstPart: 0, values }),
      );
    }
  }
  return [...visible.values()].reverse().flat();
}

/** Four significant digits, and brackets around a vector. */
export function formatValues(values: Scalar[]): string {
  const texts = values.map((value) =>
    typeof value === 'number' && !Number.isInteger(value)
      ? `${Number(value.toPrecision(4))}`
      : `${value}`,
  );
  return texts.length === 1 ? texts[0] : `(${texts.join(', ')})`;
}
