// Noise, ramps, masks and test patterns.

import {
  blendScreen,
  type Color,
  clamp,
  createGradient,
  fraction,
  hex,
  type ImageDefinition,
  length,
  mix,
  type PixelFunction,
  scale,
  smoothstep,
} from './image.ts';
import { findVoronoiSites, sampleFractalNoise, sampleNoise3d } from './noise.ts';
import { circle, digit, star } from './shapes.ts';

const SLICES = 32;

function drawNoiseSlices(u: number, v: number): number {
  const w = (Math.floor((1 - v) * SLICES) + 0.5) / SLICES;
  const octave = (cells: number): number => sampleNoise3d(u, fraction(v * SLICES), w, cells);
  return 0.5 + 0.9 * octave(3) + 0.5 * octave(6) + 0.25 * octave(12);
}

const gridHue = createGradient(
  [0, 0xe5484d],
  [0.2, 0xf2912e],
  [0.4, 0xd9c22b],
  [0.6, 0x3fb46a],
  [0.8, 0x2f8fdd],
  [1, 0x8b5fd6],
);

/** Each cell is labelled with its column and its row, counted from (0, 0). */
function drawUvGrid(u: number, v: number): Color {
  const [column, row] = [Math.floor(u * 8), Math.floor(v * 8)];
  const [x, y] = [fraction(u * 8) - 0.5, fraction(v * 8) - 0.5];
  const ground = scale(
    gridHue(column / 7),
    (0.62 + 0.05 * row) * ((column + row) % 2 ? 1.08 : 0.9),
  );
  const label = Math.min(digit(column, (x + 0.16) * 5, y * 5), digit(row, (x - 0.16) * 5, y * 5));
  const line = smoothstep(0.47, 0.495, Math.max(Math.abs(x), Math.abs(y)));
  return mix(ground, [1, 1, 1], Math.max(smoothstep(0.2, 0.11, label), 0.7 * line));
}

function drawMask(u: number, v: number): number[] {
  const [x, y] = [fraction(u * 4) - 0.5, fraction(v * 4) - 0.5];
  const isStar = (Math.floor(u * 4) + Math.floor(v * 4)) % 2 === 0;
  const cover = smoothstep(0.02, -0.02, isStar ? star(x, y + 0.03, 0.44) : circle(x, y, 0.33));
  return [cover, cover, cover, cover];
}

const clay = createGradient([0, 0x2b1a2e], [0.35, 0x7d3040], [0.7, 0xd9734e], [1, 0xffd2a0]);

function drawMatcap(u: number, v: number): Color {
  const divisor = Math.max(length(2 * u - 1, 2 * v - 1), 1);
  const [x, y] = [(2 * u - 1) / divisor, (2 * v - 1) / divisor];
  const z = Math.sqrt(clamp(1 - x * x - y * y));
  const lit = clay((0.5 + 0.5 * (-0.45 * x + 0.6 * y + 0.66 * z)) ** 2);
  const rimmed = blendScreen(lit, hex(0x6fb7ff), (1 - z) ** 2 * clamp(0.8 * x - 0.5 * y + 0.1));
  return blendScreen(rimmed, [1, 1, 1], clamp(-0.27 * x + 0.36 * y + 0.893 * z) ** 70);
}

const createRamp = (evaluate: PixelFunction): ImageDefinition => ({
  width: 256,
  height: 4,
  evaluate,
});
const createSquareImage = (size: number, evaluate: PixelFunction): ImageDefinition => ({
  width: size,
  height: size,
  evaluate,
});

export function createPatterns(): Record<string, ImageDefinition> {
  const colorNoise: PixelFunction = (u, v) =>
    [1, 2, 3].map((i) => 0.5 + 0.8 * sampleFractalNoise(u, v, 4, 2, 10 * i));
  return {
    checker: createSquareImage(64, (u, v) => (u < 0.5 === v < 0.5 ? 0.55 : 0.7)),
    'uv-grid': createSquareImage(512, drawUvGrid),
    noise: createSquareImage(256, (u, v) => 0.5 + 0.85 * sampleFractalNoise(u, v, 4, 5, 1)),
    'color-noise': createSquareImage(128, colorNoise),
    voronoi: createSquareImage(256, (u, v) => 1.1 * findVoronoiSites(u, v, 8, 3)[0].distance),
    'noise-3d': { width: SLICES, height: SLICES * SLICES, evaluate: drawNoiseSlices },
    // The bands lie where both Lambert and half-Lambert terms cross them.
    'ramp-toon': createRamp(
      createGradient([0.55, 0x34305e], [0.56, 0x9c5468], [0.78, 0x9c5468], [0.79, 0xe8a878]),
    ),
    'ramp-warm': createRamp(
      createGradient(
        [0, 0x1d2450],
        [0.42, 0x4a3f78],
        [0.56, 0xd2604e],
        [0.7, 0xf5b880],
        [1, 0xfff6e0],
      ),
    ),
    'ramp-smooth': createRamp(
      createGradient([0, 0x10204a], [0.4, 0x1f7a9c], [0.7, 0x6fd0b0], [1, 0xfdfbd8]),
    ),
    'ramp-fire': createRamp(
      createGradient(
        [0, 0x000000],
        [0.3, 0xa01808],
        [0.6, 0xff7a10],
        [0.85, 0xffdc50],
        [1, 0xffffff],
      ),
    ),
    mask: createSquareImage(256, drawMask),
    particle: createSquareImage(128, (u, v) => [
      1,
      1,
      1,
      smoothstep(1, 0, length(2 * u - 1, 2 * v - 1)) ** 1.5,
    ]),
    matcap: { ...createSquareImage(256, drawMatcap), quality: 95 },
  };
}
