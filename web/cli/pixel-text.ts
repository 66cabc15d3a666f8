// A pixel's report as lines of text.
import { explainRejection } from '../engine/debug/explanations.ts';
import { formatValues, isAllLibrary, splitIntoFields } from '../engine/debug/stepping.ts';
import type {
  PixelEvent,
  PixelReport,
  Step,
  TextureRead,
  Trace,
  TracedEvent,
  TraceVariable,
  Write,
} from '../engine/debug/types.ts';
import type { Location } from '../engine/types.ts';

/** Returns a line of the user's or the library's source. */
export type SourceLine = (location: Location) => string;

function formatLocation({ file, line, column }: Location): string {
  return `${file}:${line}:${column}`;
}

function indent(lines: string[], levels = 1): string[] {
  return lines.map((line) => '  '.repeat(levels) + line);
}

function formatEventResult(event: PixelEvent): string {
  const { before, shaded, after } = event;
  return (
    explainRejection(event)?.message ??
    `${formatValues(before)} -> ${formatValues(after)}, from ${formatValues(shaded ?? after)}`
  );
}

function formatEvent(event: PixelEvent, index: number): string[] {
  const object = event.object === undefined ? [] : [`object ${event.object}`];
  const labels = [...object, event.material, event.pass, `triangle ${event.triangle}`];
  return [
    `${index}. ${labels.filter(Boolean).join(', ')} (${formatLocation(event)})`,
    `   ${formatEventResult(event)}`,
  ];
}

function formatTextureRead({ texture, coordinates, level, value }: TextureRead): string {
  const mip = formatValues([level]);
  return `read ${texture} at ${formatValues(coordinates)}, mip ${mip}: ${formatValues(value)}`;
}

class TraceWriter {
  readonly #variables: TraceVariable[];
  readonly #trace: Trace;
  readonly #sourceLine: SourceLine;
  readonly #showsLibrary: boolean;

  constructor(variables: TraceVariable[], trace: Trace, sourceLine: SourceLine) {
    this.#variables = variables;
    this.#trace = trace;
    this.#sourceLine = sourceLine;
    this.#showsLibrary = isAllLibrary(trace);
  }

  #isShown({ file }: Location): boolean {
    return this.#showsLibrary || !file.startsWith('library:');
  }

  #formatWrites(writes: Write[]): string[] {
    return writes
      .filter(({ variable }) => this.#isShown(this.#variables[variable]))
      .flatMap((write) => splitIntoFields(this.#variables, write))
      .map(({ name, values }) => `${name} = ${formatValues(values)}`);
  }

  #formatHeading(step: Step): string[] {
    if (step.inLibrary && !this.#showsLibrary) return [];
    if (step.kind === 'statement')
      return [`${formatLocation(step)}: ${this.#sourceLine(step).trim()}`];
    return [`${step.kind === 'call' ? 'entering' : 'leaving'} ${step.function}`];
  }

  format(title: string): string[] {
    const { inputs, steps, cutOff } = this.#trace;
    const body = steps.flatMap((step) => [
      ...this.#formatHeading(step),
      ...indent([...step.reads.map(formatTextureRead), ...this.#formatWrites(step.writes)], 2),
    ]);
    const all = [...indent(this.#formatWrites(inputs), 2), ...body, ...(cutOff ? [cutOff] : [])];
    return ['', title, ...indent(all)];
  }
}

function formatTraces(
  traced: TracedEvent,
  sourceLine: SourceLine,
  withVertices: boolean,
): string[] {
  const formatTrace = (trace: Trace, title: string): string[] =>
    new TraceWriter(traced.variables, trace, sourceLine).format(`${title} of ${traced.event}`);
  const vertices = withVertices ? traced.vertices : [];
  return [
    ...vertices.flatMap((trace, index) => formatTrace(trace, `Vertex ${index}`)),
    ...formatTrace(traced.fragment, 'Fragment'),
  ];
}

export function formatPixelReport(
  report: PixelReport,
  sourceLine: SourceLine,
  withVertices: boolean,
): string[] {
  const { x, y, color, history, cutOff, nonFinite, trace } = report;
  const events = history.length > 0 ? history.flatMap(formatEvent) : ['nothing was drawn here'];
  return [
    `Pixel ${x},${y} is ${formatValues(color)}`,
    ...(nonFinite ? [`${formatLocation(nonFinite)}: warning: ${nonFinite.message}`] : []),
    '',
    'History',
    ...indent(cutOff ? [...events, cutOff] : events),
    ...(trace ? formatTraces(trace, sourceLine, withVertices) : []),
  ];
}
