// Cancels a frame that an edit has made obsolete, if it is slow. Frames of the usual duration finish,
// or none would be presented while a slider is dragged.
import type { Renderer } from './renderer.ts';

/** Delays, beyond twice the last frame's time, before cancelling and before terminating the worker. */
const CANCEL_DELAY_MS = 200;
const TERMINATE_DELAY_MS = 1500;

export class FrameCanceller {
  readonly #renderer: Renderer;
  #isDrawing = false;
  #timers: ReturnType<typeof setTimeout>[] = [];

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  async watch<T>(draw: () => Promise<T>): Promise<T> {
    this.#isDrawing = true;
    try {
      return await draw();
    } finally {
      this.#isDrawing = false;
      for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    }
  }

  /** Marks the watched frame, if there is one, as obsolete. */
  scheduleCancel(lastFrameMs: number): void {
    if (!this.#isDrawing || this.#timers.length > 0) return;
    this.#timers = [
      setTimeout(() => this.#renderer.cancelFrame(false), 2 * lastFrameMs + CANCEL_DELAY_MS),
      setTimeout(() => this.#renderer.cancelFrame(true), 2 * lastFrameMs + TERMINATE_DELAY_MS),
    ];
  }
}
