// Presents frames on the visible canvas, and tracks its size in device pixels and its visibility.
import { signal } from '@preact/signals';
import { LIMIT_IMAGE_SIZE } from '../../engine/limits.ts';
import { toImageData } from '../util/images.ts';
import { clamp } from '../util/numbers.ts';
import type { Point } from './gestures.ts';
import type { RenderedFrame } from './renderer.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export class CanvasPresenter {
  readonly canvas = document.createElement('canvas');
  /** In device pixels; undefined until the canvas is laid out. */
  readonly size = signal<Size | undefined>(undefined);
  readonly isVisible = signal(true);
  readonly #context = this.canvas.getContext('2d', { alpha: false });
  readonly #readbackContext = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  });
  #isInView = true;
  #frameCount = 0;

  constructor() {
    this.canvas.dataset.state = 'loading';
    new ResizeObserver(() => this.#measure()).observe(this.canvas);
    addEventListener('resize', () => this.#measure()); // Also fired when the pixel ratio changes.
    new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
      this.#updateVisibility();
    }).observe(this.canvas);
    document.addEventListener('visibilitychange', () => this.#updateVisibility());
  }

  /** Replaces the image, and closes the bitmap of `drawn` if it has one. */
  present(drawn: RenderedFrame): void {
    const { canvas } = this;
    if (canvas.width !== drawn.width) canvas.width = drawn.width;
    if (canvas.height !== drawn.height) canvas.height = drawn.height;
    if (drawn.bitmap) {
      this.#context?.drawImage(drawn.bitmap, 0, 0);
      drawn.bitmap.close();
    } else {
      // One copy, where going through a bitmap costs three and fresh memory for each.
      this.#context?.putImageData(toImageData(drawn), 0, 0);
    }
  }

  /** Removes the image, for a project that has never drawn. */
  clear(): void {
    this.#context?.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.canvas.dataset.state = 'error';
  }

  /** Describes the frame just presented in the canvas's `data-` attributes, for scripts. */
  publishStatistics(backend: RenderedFrame['backend'], milliseconds: number): void {
    const { dataset } = this.canvas;
    dataset.frames = String(++this.#frameCount);
    dataset.frameMs = milliseconds.toFixed(2);
    // Setting these, even to what they are, would trigger a style recalculation.
    if (dataset.backend !== backend) dataset.backend = backend;
    if (dataset.state !== 'ready') dataset.state = 'ready';
  }

  /** Red, green and blue, from 0 to 255. */
  getColorAt({ x, y }: Point): number[] {
    const { width, height } = this.canvas;
    const toPixel = (fraction: number, size: number): number =>
      clamp(Math.floor(fraction * size), 0, size - 1);
    // Reading the canvas itself would make the browser move it from the GPU to main memory.
    this.#readbackContext?.drawImage(
      this.canvas,
      toPixel(x, width),
      toPixel(y, height),
      1,
      1,
      0,
      0,
      1,
      1,
    );
    return [...(this.#readbackContext?.getImageData(0, 0, 1, 1).data.subarray(0, 3) ?? [])];
  }

  #measure(): void {
    const box = this.canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    const ratio = Math.min(devicePixelRatio, LIMIT_IMAGE_SIZE / Math.max(box.width, box.height));
    const width = Math.max(1, Math.round(box.width * ratio));
    const height = Math.max(1, Math.round(box.height * ratio));
    const size = this.size.peek();
    if (width !== size?.width || height !== size.height) this.size.value = { width, height };
  }

  #updateVisibility(): void {
    this.isVisible.value = this.#isInView && !document.hidden;
  }
}
