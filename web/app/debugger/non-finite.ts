// Scans the frame for NaN and infinity after each change, and periodically during playback.
import { effect, signal } from '@preact/signals';
import type { NonFinite } from '../../engine/debug/types.ts';
import type { Frame, Picture } from '../../engine/types.ts';
import type { Point } from '../render/gestures.ts';
import { scaleFrame } from '../render/renderer.ts';
import { renderLoop, workspace } from '../state/app.ts';
import { debounce } from '../util/debounce.ts';

const DEBOUNCE_MS = 500;
const PLAYBACK_INTERVAL_MS = 1000;
/** The search draws one more frame, made small enough to take about this long. */
const BUDGET_MS = { still: 100, moving: 15 };

export interface NonFiniteFinding {
  /** Opaque where the colour is not a finite number. */
  readonly mask: Picture;
  /** One such pixel, and where its value came from. */
  readonly point: Point;
  readonly origin: NonFinite | undefined;
  /** The render loop's revision for which the mask is valid. */
  readonly revision: number;
}

/** A frame that has such pixels, and one of them. */
interface Scan {
  readonly frame: Frame;
  readonly mask: Picture;
  readonly x: number;
  readonly y: number;
}

export const nonFiniteFinding = signal<NonFiniteFinding | undefined>(undefined);

/** The middle one in reading order, which is less likely than the first to lie on an edge. */
function findMarkedPixel({ data, width, height }: Picture): { x: number; y: number } | undefined {
  const marked: number[] = [];
  for (let index = 0; index < width * height; index++) {
    if (data[4 * index + 3] > 0) marked.push(index);
  }
  const middle = marked.at(marked.length >> 1);
  return middle === undefined ? undefined : { x: middle % width, y: Math.floor(middle / width) };
}

async function scanFrame(frame: Frame): Promise<Scan | undefined> {
  const mask = await renderLoop.queryFrame((engine) => engine.request('debugNonFinite', frame));
  const marked = mask && findMarkedPixel(mask);
  return marked && { frame, mask, ...marked };
}

async function findNonFinite(): Promise<NonFiniteFinding | undefined> {
  const last = renderLoop.lastFrame.peek();
  if (!last || renderLoop.failure.peek()) return undefined;
  const revision = renderLoop.revision.peek();
  const isMoving = renderLoop.isMoving.peek();
  const budget = BUDGET_MS[isMoving ? 'moving' : 'still'];
  // WebGL2's times say nothing of what software would take.
  const scale = last.backend === 'software' ? Math.sqrt(budget / last.milliseconds) : 0.25;
  const full: Frame = { ...renderLoop.frame, view: 'color' };
  const coarse = await scanFrame(scaleFrame(full, (scale * last.width) / full.width));
  // Only a still image shows the mask, and it should fit to the pixel.
  const found = coarse && coarse.frame !== full && !isMoving ? await scanFrame(full) : coarse;
  if (!found) return undefined;
  const { frame, mask, x, y } = found;
  const report = await renderLoop.queryFrame((engine) => engine.request('debugPixel', frame, x, y));
  const point = { x: (x + 0.5) / mask.width, y: (y + 0.5) / mask.height };
  return { mask, origin: report?.nonFinite, revision, point };
}

let isScanning = false;

async function updateFinding(): Promise<void> {
  // During playback a slow scan must not queue more behind it.
  if (isScanning && renderLoop.isMoving.peek()) return;
  isScanning = true;
  const project = workspace.project.peek();
  // A frame that fails is reported by the render loop.
  const found = await findNonFinite().catch(() => undefined);
  isScanning = false;
  if (project === workspace.project.peek()) nonFiniteFinding.value = found;
}

renderLoop.revision.subscribe(debounce(updateFinding, DEBOUNCE_MS));
effect(() => {
  if (!renderLoop.isMoving.value) return undefined;
  const timer = setInterval(updateFinding, PLAYBACK_INTERVAL_MS);
  return () => clearInterval(timer);
});
workspace.files.subscribe(() => {
  nonFiniteFinding.value = undefined;
});
