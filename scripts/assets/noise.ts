// Noise that tiles: its lattice has an integer number of cells across the unit square or cube.
import { fraction, length, lerp, wrap } from './image.ts';

/** Hashes integers to a number from 0 to 1. */
export function random(x: number, y = 0, seed = 0): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 0x100000000;
}

const fade = (t: number): number => t * t * t * (t * (6 * t - 15) + 10);

/** The dot product of a lattice point's random gradient and the offset (x, y) from it. */
function computeGradientDot(
  column: number,
  row: number,
  seed: number,
  x: number,
  y: number,
): number {
  const bits = random(column, row, seed) * 65536;
  return (bits / 32768 - 1) * x + (2 * fraction(bits) - 1) * y;
}

/** Gradient noise, from about -0.5 to 0.5. */
export function sampleNoise(
  u: number,
  v: number,
  columns: number,
  rows: number,
  seed: number,
): number {
  const column = fraction(u) * columns;
  const row = fraction(v) * rows;
  const left = column | 0;
  const bottom = row | 0;
  const right = left + 1 === columns ? 0 : left + 1;
  const top = bottom + 1 === rows ? 0 : bottom + 1;
  const x = column - left;
  const y = row - bottom;
  return lerp(
    lerp(
      computeGradientDot(left, bottom, seed, x, y),
      computeGradientDot(right, bottom, seed, x - 1, y),
      fade(x),
    ),
    lerp(
      computeGradientDot(left, top, seed, x, y - 1),
      computeGradientDot(right, top, seed, x - 1, y - 1),
      fade(x),
    ),
    fade(y),
  );
}

/** Octaves of noise, each of twice the frequency and half the amplitude. */
export function sampleFractalNoise(
  u: number,
  v: number,
  cells: number,
  octaves: number,
  seed: number,
): number {
  let sum = 0;
  for (let i = 0; i < octaves; i++) {
    // The shift keeps the octaves' zeros from lining up.
    sum += sampleNoise(u + 0.37 * i, v + 0.61 * i, cells << i, cells << i, seed + i) / (1 << i);
  }
  return sum;
}

/** As `noise`, tiling in w too. */
export function sampleNoise3d(u: number, v: number, w: number, cells: number): number {
  const layer = Math.floor(w * cells);
  const slice = (k: number): number => {
    const seed = wrap(k, cells) + 100 * cells;
    return sampleNoise(u + random(seed, 1), v + random(seed, 2), cells, cells, seed);
  };
  return lerp(slice(layer), slice(layer + 1), fade(w * cells - layer));
}

/** A Voronoi site, relative to the sample point. Lengths are in cells. */
export interface Site {
  x: number;
  y: number;
  distance: number;
  /** Independent of the sample point. */
  id: number;
}

/** The sites of the nine cells around (u, v), with the nearest first. */
export function findVoronoiSites(
  u: number,
  v: number,
  cells: number,
  seed: number,
  jitter = 0.8,
): Site[] {
  const sites: Site[] = [];
  for (let k = 0; k < 9; k++) {
    const i = Math.floor(u * cells) + (k % 3) - 1;
    const j = Math.floor(v * cells) + Math.floor(k / 3) - 1;
    const id = wrap(i, cells) + cells * wrap(j, cells);
    const x = i + 0.5 + jitter * (random(id, 1, seed) - 0.5) - u * cells;
    const y = j + 0.5 + jitter * (random(id, 2, seed) - 0.5) - v * cells;
    sites.push({ x, y, distance: length(x, y), id });
  }
  const nearest = sites.reduce((best, site) => (site.distance < best.distance ? site : best));
  sites[sites.indexOf(nearest)] = sites[0];
  sites[0] = nearest;
  return sites;
}

/** The distance from the sample point to its cell's edge, with corners rounded by `softness`. */
export function computeEdgeDistance([own, ...others]: Site[], softness: number): number {
  let sum = 0;
  for (const other of others) {
    const gap = length(other.x - own.x, other.y - own.y);
    sum += Math.exp(-(other.distance ** 2 - own.distance ** 2) / (2 * gap) / softness);
  }
  return -softness * Math.log(sum);
}
