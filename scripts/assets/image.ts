// Colour and interpolation helpers for procedural images, and their encoding.
import { constants } from 'node:zlib';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';

/** sRGB, from 0 to 1. */
export type Color = [number, number, number];

/** Takes u and v from 0 to 1, with v upwards. Returns a grey, a colour, or a colour and alpha. */
export type PixelFunction = (u: number, v: number) => number | readonly number[];

export interface ImageDefinition {
  width: number;
  height: number;
  evaluate: PixelFunction;
  /** Saved as a JPEG of this quality; as a PNG if absent. */
  quality?: number;
}

export const TAU = 2 * Math.PI;

export const clamp = (x: number): number => Math.min(Math.max(x, 0), 1);
export const fraction = (x: number): number => x - Math.floor(x);
export const wrap = (x: number, period: number): number => x - period * Math.floor(x / period);
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** From 0 at `from` to 1 at `to`, in either order. */
export function smoothstep(from: number, to: number, x: number): number {
  const t = clamp((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

export function hex(code: number): Color {
  return [(code >> 16) / 255, ((code >> 8) & 255) / 255, (code & 255) / 255];
}

export function mix(a: Color, b: Color, t: number): Color {
  return [lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)];
}

export function scale(color: Color, factor: number): Color {
  return [color[0] * factor, color[1] * factor, color[2] * factor];
}

const screen = (base: number, light: number): number => 1 - (1 - base) * (1 - clamp(light));

/** Brightens towards white without clipping. */
export function blendScreen(color: Color, light: Color, amount: number): Color {
  return [
    screen(color[0], light[0] * amount),
    screen(color[1], light[1] * amount),
    screen(color[2], light[2] * amount),
  ];
}

/** Blends between colours, each given with its position. */
export function createGradient(...stops: [number, number][]): (x: number) => Color {
  const colors = stops.map(([, code]) => hex(code));
  return (x) => {
    let i = 1;
    while (i < stops.length - 1 && x > stops[i][0]) i++;
    const start = stops[i - 1][0];
    const end = stops[i][0];
    return mix(colors[i - 1], colors[i], clamp((x - start) / (end - start)));
  };
}

/** Tangent-space normals of a tiling height, which is measured in widths of the texture. */
export function createNormalFunction(
  height: (u: number, v: number) => number,
  size: number,
): PixelFunction {
  const heights = Float64Array.from({ length: size * size }, (_, i) =>
    height(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size),
  );
  const at = (x: number, y: number): number => heights[wrap(y, size) * size + wrap(x, size)];
  return (u, v) => {
    const [x, y] = [Math.floor(u * size), Math.floor(v * size)];
    const slopeU = ((at(x + 1, y) - at(x - 1, y)) * size) / 2;
    const slopeV = ((at(x, y + 1) - at(x, y - 1)) * size) / 2;
    const half = 0.5 / Math.sqrt(slopeU * slopeU + slopeV * slopeV + 1);
    return [0.5 - slopeU * half, 0.5 - slopeV * half, 0.5 + half];
  };
}

function render({ width, height, evaluate }: ImageDefinition): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const value = evaluate(((i % width) + 0.5) / width, 1 - (Math.floor(i / width) + 0.5) / height);
    const color = typeof value === 'number' ? [value, value, value] : value;
    for (let channel = 0; channel < 4; channel++)
      rgba[4 * i + channel] = 255 * (color[channel] ?? 1);
  }
  return rgba;
}

/** PNG's colour types, with alpha and without. */
const GREY_TYPES = [4, 0] as const;
const COLOR_TYPES = [6, 2] as const;

/** With as few channels as the image needs. */
function toPng({ width, height }: ImageDefinition, rgba: Uint8ClampedArray): Uint8Array {
  const isOpaque = rgba.every((byte, i) => i % 4 < 3 || byte === 255);
  const isGrey = rgba.every((byte, i) => i % 4 === 3 || byte === rgba[i - (i % 4)]);
  const [withAlpha, withoutAlpha] = isGrey ? GREY_TYPES : COLOR_TYPES;
  const png = { width, height, data: Buffer.from(rgba.buffer) } as PNG;
  const colorType = isOpaque ? withoutAlpha : withAlpha;
  return PNG.sync.write(png, { colorType, deflateStrategy: constants.Z_DEFAULT_STRATEGY });
}

export function encodeImage(image: ImageDefinition): { extension: string; bytes: Uint8Array } {
  const { width, height, quality } = image;
  const data = render(image);
  if (!quality) return { extension: 'png', bytes: toPng(image, data) };
  return { extension: 'jpg', bytes: jpeg.encode({ width, height, data }, quality).data };
}
