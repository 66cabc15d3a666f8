// The debugger's state: the pixel, its report, the step, and the overlay image. It queries the
// software worker, and again whenever the frame changes.

import { batch, computed, signal } from '@preact/signals';
import {
  type Direction,
  type Field,
  findNextStop,
  isAllLibrary,
  type Stride,
} from '../../engine/debug/stepping.ts';
import type { PixelReport, Trace, Watch } from '../../engine/debug/types.ts';
import type { Picture } from '../../engine/types.ts';
import { formatMessage } from '../i18n/diagnostics.ts';
import type { Point } from '../render/gestures.ts';
import { renderLoop, workspace } from '../state/app.ts';
import { activePanel, DEBUGGER_PANEL, revealLocation } from '../state/selection.ts';
import { debounce } from '../util/debounce.ts';
import { clamp } from '../util/numbers.ts';
import { debugPointRequest } from '../viewport/viewport-tools.ts';
import { runAndReport, showError } from '../widgets/notices.ts';
import type { EngineClient } from '../worker/engine-client.ts';
import { toDiagnostics } from '../worker/messages.ts';

/** A dragged slider changes the frame far more often than a trace could follow. */
const DEBOUNCE_MS = 150;

/** Which function of the event is stepped through: the fragment's, or a vertex's by its index. */
export type Invocation = 'fragment' | 0 | 1 | 2;

export type Overlay = { kind: 'cost' } | { kind: 'variable'; name: string; watch: Watch };

export const pixel = signal<Point | undefined>(undefined);
export const report = signal<PixelReport | undefined>(undefined);
export const invocation = signal<Invocation>('fragment');
export const stepIndex = signal(0);
export const overlay = signal<Overlay | undefined>(undefined);
export const overlayImage = signal<(Picture & { highest?: number }) | undefined>(undefined);

export const trace = computed((): Trace | undefined => {
  const traced = report.value?.trace;
  return invocation.value === 'fragment' ? traced?.fragment : traced?.vertices[invocation.value];
});

/** The indices of the steps at which stepping can stop. */
export const stops = computed(() => {
  const current = trace.value;
  if (!current) return [];
  const inLibrary = isAllLibrary(current);
  const after = (step: number): number | undefined =>
    findNextStop(current, step, 'into', 1, inLibrary);
  const found: number[] = [];
  for (let step = after(-1); step !== undefined; step = after(step)) found.push(step);
  return found;
});

/** Returns a query function that resolves to undefined for all but its latest call. */
function createLatestQuery(): <T>(
  query: (engine: EngineClient) => Promise<T>,
) => Promise<T | undefined> {
  let latest = 0;
  return async (query) => {
    const queryId = ++latest;
    try {
      const result = await renderLoop.queryFrame(query);
      return queryId === latest ? result : undefined;
    } catch (error) {
      const [diagnostic] = toDiagnostics(error);
      if (diagnostic.code !== 'cancelled' && !renderLoop.failure.peek())
        showError(formatMessage(diagnostic));
      return undefined;
    }
  };
}

const queryReport = createLatestQuery();
const queryOverlay = createLatestQuery();

export function goToStep(index: number | undefined): void {
  const step = index === undefined ? undefined : trace.peek()?.steps[index];
  if (index === undefined || !step) return;
  stepIndex.value = index;
  revealLocation(step, { takesFocus: false });
}

export function move(stride: Stride, direction: Direction): void {
  const current = trace.peek();
  if (current) goToStep(findNextStop(current, stepIndex.peek(), stride, direction));
}

/** At the end, every line has its values beside it. */
export function showInvocation(chosen: Invocation): void {
  invocation.value = chosen;
  goToStep(stops.peek().at(-1));
}

/** The event that the user chose; undefined is the last that drew. */
let chosenEvent: number | undefined;
/** Whether the user requested the next report, so that the editor should show its code. */
let shouldReveal = false;

/** Stays at the same step, or at the end, and leaves the editor's cursor where the user has it. */
function applyReport(result: PixelReport): void {
  const wasAtEnd = stepIndex.peek() >= (stops.peek().at(-1) ?? 0);
  report.value = result;
  const kept = wasAtEnd ? undefined : stops.peek().find((stop) => stop >= stepIndex.peek());
  stepIndex.value = kept ?? stops.peek().at(-1) ?? 0;
  if (shouldReveal) showInvocation('fragment');
  shouldReveal = false;
}

async function tracePixel(): Promise<void> {
  const point = pixel.peek();
  if (!point) return;
  const frame = { ...renderLoop.frame, view: 'color' } as const;
  const x = clamp(Math.floor(point.x * frame.width), 0, frame.width - 1);
  const y = clamp(Math.floor(point.y * frame.height), 0, frame.height - 1);
  const result = await queryReport((engine) =>
    engine.request('debugPixel', frame, x, y, chosenEvent).catch((error) => {
      // An edit has shortened the pixel's history.
      if (toDiagnostics(error)[0].code !== 'no-event') throw error;
      chosenEvent = undefined;
      return engine.request('debugPixel', frame, x, y);
    }),
  );
  if (result && point === pixel.peek()) applyReport(result);
}

export function showEvent(event?: number): Promise<void> {
  chosenEvent = event;
  shouldReveal = true;
  return tracePixel();
}

export async function inspect(point: Point, event?: number): Promise<void> {
  renderLoop.pauseExact();
  pixel.value = point;
  activePanel.value = DEBUGGER_PANEL;
  await showEvent(event);
}

async function drawOverlay(): Promise<void> {
  const requested = overlay.peek();
  if (!requested) return;
  const frame = { ...renderLoop.frame, view: 'color' } as const;
  const image = await queryOverlay((engine) =>
    requested.kind === 'cost'
      ? engine.request('debugCost', frame)
      : engine.request('debugVariable', frame, requested.watch),
  );
  if (image && requested === overlay.peek()) overlayImage.value = image;
}

export function showOverlay(requested: Overlay | undefined): void {
  if (requested) renderLoop.pauseExact();
  if (requested?.kind !== overlay.peek()?.kind) overlayImage.value = undefined;
  overlay.value = requested;
  void drawOverlay();
}

/** Draws a field, as it stands at a step, over its whole object. */
export function watchField({ name, variable, firstPart, values }: Field, atStep: number): void {
  const { history = [], trace: traced } = report.peek() ?? {};
  const step = trace.peek()?.steps[atStep];
  if (!traced || !step) return;
  const numbers = values.slice(0, 3).map(Number).filter(Number.isFinite);
  const high = 2 ** Math.ceil(Math.log2(Math.max(1, ...numbers.map(Math.abs))));
  const watch: Watch = {
    draw: history[traced.event].draw,
    isVertex: invocation.peek() !== 'fragment',
    mark: step.mark,
    visit: step.visit,
    variable,
    firstPart,
    partCount: Math.min(values.length, 3),
    low: numbers.some((value) => value < 0) ? -high : 0,
    high,
  };
  showOverlay({ kind: 'variable', name, watch });
}

export function stopDebugging(): void {
  batch(() => {
    pixel.value = undefined;
    report.value = undefined;
    showOverlay(undefined);
  });
}

function refreshResults(): void {
  if (renderLoop.failure.peek()) return;
  void drawOverlay();
  void tracePixel();
}

renderLoop.revision.subscribe(debounce(refreshResults, DEBOUNCE_MS));
renderLoop.isPlaying.subscribe((isPlaying) => isPlaying && stopDebugging());
workspace.opened.subscribe(stopDebugging);
// A trace's lines and a watch's marks belong to the source that was compiled.
workspace.files.subscribe(() => {
  report.value = undefined;
  if (overlay.peek()?.kind === 'variable') showOverlay(undefined);
});

debugPointRequest.subscribe((point) => point && runAndReport(() => inspect(point)));
