// Images and PNG files, for every test.
import { PNG } from 'pngjs';

export function getPixel({ width, data }, x, y) {
  const at = (y * width + x) * 4;
  return [...data.subarray(at, at + 4)];
}

export function getCenterPixel(image) {
  return getPixel(image, image.width >> 1, image.height >> 1);
}

/** `colorAt(x, y)` gives [r, g, b, a] from 0 to 255. Rows count from the top. */
export function createPng(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    image.data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  }
  return PNG.sync.write(image);
}

/** As createPng(), for a preset's `files`. */
export function createPngUrl(width, height, colorAt) {
  return `data:image/png;base64,${createPng(width, height, colorAt).toString('base64')}`;
}

export function decodePng(bytes) {
  return PNG.sync.read(bytes);
}
