// Compares two images, and shows where they differ.
import type { Image } from '../png.ts';

export interface Difference {
  pixelCount: number;
  /** In any one channel, out of 255. */
  maxDifference: number;
  /** The expected image faded to grey, with differing pixels from yellow (slight) to red. */
  image: Image;
}

/** The images have the same size. Returns undefined if no channel differs by over `tolerance`. */
export function compareImages(
  expected: Image,
  actual: Image,
  tolerance: number,
): Difference | undefined {
  if (Buffer.compare(expected.data, actual.data) === 0) return undefined;
  const data = new Uint8Array(expected.data.length);
  let pixelCount = 0;
  let maxDifference = 0;
  for (let offset = 0; offset < data.length; offset += 4) {
    let difference = 0;
    for (let i = offset; i < offset + 4; i++) {
      difference = Math.max(difference, Math.abs(expected.data[i] - actual.data[i]));
    }
    const grey =
      (expected.data[offset] + expected.data[offset + 1] + expected.data[offset + 2]) / 9;
    const differs = difference > tolerance;
    data.set(
      differs ? [255, Math.max(0, 220 - difference * 4), 0, 255] : [grey, grey, grey, 255],
      offset,
    );
    if (differs) pixelCount++;
    maxDifference = Math.max(maxDifference, difference);
  }
  if (pixelCount === 0) return undefined;
  return {
    pixelCount,
    maxDifference,
    image: { width: expected.width, height: expected.height, data },
  };
}
