// Looping GIFs, with a palette for each frame.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Picture } from './types.ts';

/** A GIF counts time in hundredths of a second, and browsers stretch a delay of under two to ten. */
const TICKS_PER_SECOND = 100;
const MIN_DELAY_TICKS = 2;

export const MAX_GIF_FPS = TICKS_PER_SECOND / MIN_DELAY_TICKS;

export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #fps: number;
  #frameCount = 0;
  #elapsedTicks = 0;

  constructor(fps: number) {
    this.#fps = fps;
  }

  /** Delays vary so that rounding errors do not accumulate. */
  add({ width, height, data }: Pick<Picture, 'width' | 'height' | 'data'>): void {
    const end = Math.round((++this.#frameCount * TICKS_PER_SECOND) / this.#fps);
    const ticks = Math.max(end - this.#elapsedTicks, MIN_DELAY_TICKS);
    this.#elapsedTicks += ticks;
    const palette = quantize(data, 256);
    const delay = (ticks * 1000) / TICKS_PER_SECOND;
    this.#encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
