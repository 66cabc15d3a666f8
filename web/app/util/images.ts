// Converts the core's pixels to the browser's image types.
import type { Picture } from '../../engine/types.ts';

export function toImageData({ data, width, height }: Picture): ImageData {
  return new ImageData(new Uint8ClampedArray(data.buffer), width, height);
}

/** Resizes `canvas` to the image and copies the pixels into it. */
export function copyToCanvas(canvas: OffscreenCanvas, image: Picture): OffscreenCanvas {
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(toImageData(image), 0, 0);
  return canvas;
}

export function toPng(image: Picture): Promise<Blob> {
  return copyToCanvas(new OffscreenCanvas(1, 1), image).convertToBlob();
}
