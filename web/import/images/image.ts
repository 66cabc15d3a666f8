// A decoded image, and the file in which the core receives it.

import { concatenateBytes } from '../../engine/encoding.ts';
import { LIMIT_TEXTURE_SIZE } from '../../engine/limits.ts';
import { DAMAGED, FormatError } from '../format-error.ts';

/** Integers span 0 to 1. Floats are linear light. */
export type Samples = Uint8Array | Uint16Array | Float32Array;

export interface Image {
  width: number;
  height: number;
  /** RGBA, top row first. */
  samples: Samples;
}

export function checkImageSize(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw new FormatError(DAMAGED);
  if (Math.max(width, height) > LIMIT_TEXTURE_SIZE) {
    throw new FormatError(
      `it is ${width} x ${height}, and the limit is ${LIMIT_TEXTURE_SIZE} on either side`,
    );
  }
}

export function createSamples(bitDepth: number, count: number): Samples {
  if (bitDepth === 8) return new Uint8Array(count);
  if (bitDepth === 16) return new Uint16Array(count);
  if (bitDepth === 32) return new Float32Array(count);
  throw new FormatError(`it has ${bitDepth} bits a channel; save it with 8, 16 or 32`);
}

/** The sample that means 1. */
export function getMaxSample(samples: Samples): number {
  return samples instanceof Float32Array ? 1 : 2 ** (8 * samples.BYTES_PER_ELEMENT) - 1;
}

export interface ChannelLayout {
  /** For red, green, blue and alpha, the index of the first pixel's sample; -1 gives (0, 0, 0, 1). */
  offsets: number[];
  /** From one pixel's sample to the next pixel's. */
  stride: number;
}

export function expandToRgba(
  source: Samples,
  pixelCount: number,
  { offsets, stride }: ChannelLayout,
): Samples {
  const rgba = createSamples(8 * source.BYTES_PER_ELEMENT, 4 * pixelCount);
  offsets.forEach((offset, channel) => {
    const defaultSample = channel === 3 ? getMaxSample(source) : 0;
    for (let pixel = 0; pixel < pixelCount; pixel++) {
      rgba[4 * pixel + channel] = offset < 0 ? defaultSample : source[offset + pixel * stride];
    }
  });
  return rgba;
}

export function flipRows({ width, height, samples }: Image): Image {
  const flipped = samples.slice();
  const rowLength = 4 * width;
  for (let row = 0; row < height; row++) {
    flipped.set(
      samples.subarray(row * rowLength, (row + 1) * rowLength),
      (height - 1 - row) * rowLength,
    );
  }
  return { width, height, samples: flipped };
}

/** core/asset/image.c describes the layout. */
export function encodeImageFile({ width, height, samples }: Image): Uint8Array {
  const header = Uint32Array.of(width, height, samples.BYTES_PER_ELEMENT);
  return concatenateBytes([new TextEncoder().encode('PONDIMAG'), header, samples]);
}
