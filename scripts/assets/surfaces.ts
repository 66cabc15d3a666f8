// Tiling materials. Each is one function, so that its colour, normals and masks agree.

import {
  type Color,
  clamp,
  createGradient,
  createNormalFunction,
  fraction,
  hex,
  type ImageDefinition,
  length,
  lerp,
  mix,
  scale,
  smoothstep,
  TAU,
  wrap,
} from './image.ts';
import {
  computeEdgeDistance,
  findVoronoiSites,
  random,
  sampleFractalNoise,
  sampleNoise,
} from './noise.ts';

interface SurfaceSample {
  color: Color;
  /** From 0 to 1. */
  height: number;
  gloss?: number;
}

type Surface = (u: number, v: number) => SurfaceSample;

const SIZE = 512;

/** In widths of the texture, for the point (x, y) in a grid of that many cells. */
function computeJointDistance(x: number, y: number, columns: number, rows: number): number {
  const across = (0.5 - Math.abs(fraction(x) - 0.5)) / columns;
  return Math.min(across, (0.5 - Math.abs(fraction(y) - 0.5)) / rows);
}

const brickColor = createGradient([0, 0x8c3f2e], [0.4, 0xb5573a], [0.8, 0xc9754a], [1, 0xd49a6a]);

function sampleBricks(u: number, v: number): SurfaceSample {
  const row = Math.floor(v * 10);
  const x = u * 4 + (row % 2) / 2;
  const tone = random(wrap(Math.floor(x), 4), row, 3);
  const inset = computeJointDistance(x, v * 10, 4, 10) + 0.004 * sampleFractalNoise(u, v, 16, 3, 5);
  const face = smoothstep(0.004, 0.008, inset);
  const stain = sampleFractalNoise(u, v, 8, 4, 9);
  const grit = sampleFractalNoise(u, v, 64, 2, 20);
  const clay = scale(brickColor(tone + 0.4 * stain), 1 + 0.22 * grit);
  return {
    color: mix(scale(hex(0xbfb5a5), 0.9 + 0.3 * grit), clay, face),
    height:
      0.1 + smoothstep(0.002, 0.016, inset) * (0.65 + 0.15 * tone + 0.2 * stain) + 0.07 * grit,
    gloss: face * clamp(0.85 + stain),
  };
}

const glaze = createGradient([0, 0x1f6f9c], [0.45, 0x35a3b5], [0.8, 0x8fd3cf], [1, 0xe9f2e6]);

function sampleTiles(u: number, v: number): SurfaceSample {
  const tone = random(Math.floor(u * 8), Math.floor(v * 8), 11);
  const inset = computeJointDistance(u * 8, v * 8, 8, 8);
  const swirl = sampleFractalNoise(u, v, 12, 2, 31);
  const color = scale(glaze(tone + 0.2 * swirl), lerp(0.85, 1, smoothstep(0.003, 0.016, inset)));
  return {
    color: mix(hex(0xe8e2d4), color, smoothstep(0.003, 0.006, inset)),
    height: smoothstep(0.002, 0.014, inset) * (0.85 + 0.2 * swirl),
  };
}

const timber = createGradient([0, 0x6b4226], [0.5, 0xa9743f], [1, 0xd2a468]);

function sampleWood(u: number, v: number): SurfaceSample {
  const plank = Math.floor(v * 5);
  const along = u + random(plank, 0, 7);
  const rings = fraction(v * 40 + 9 * sampleNoise(along, v, 2, 10, plank));
  const fibre = sampleNoise(along, v, 8, 200, 41);
  const grain = smoothstep(0, 0.75, rings) * smoothstep(1, 0.75, rings);
  const face = smoothstep(0, 0.005, computeJointDistance(along, v * 5, 1, 5));
  const tone = 0.3 + 0.3 * random(plank, 1, 7) + 0.25 * grain + 0.3 * fibre;
  return {
    color: scale(timber(tone), lerp(0.4, 1, face)),
    height: face * (0.8 + 0.1 * grain + 0.1 * fibre),
  };
}

const STONES = [0x9a9489, 0xc2b49c, 0x7d8287, 0xb08a68, 0xd8d0c0, 0x6f6a63, 0xa9a59c, 0x94705a].map(
  hex,
);

function samplePebbles(u: number, v: number): SurfaceSample {
  const sites = findVoronoiSites(
    u + 0.03 * sampleNoise(u, v, 5, 5, 1),
    v + 0.03 * sampleNoise(u, v, 5, 5, 2),
    9,
    17,
  );
  const { id } = sites[0];
  const inside = computeEdgeDistance(sites, 0.1) - 0.015;
  const dome = Math.sqrt(1 - (1 - clamp(inside / 0.36)) ** 2);
  const speckle = sampleFractalNoise(u, v, 48, 2, 50);
  const stone = STONES[Math.floor(random(id, 5) * STONES.length)];
  const shade = (0.85 + 0.25 * random(id, 6) + 0.16 * speckle) * lerp(0.62, 1.05, dome);
  const sand = scale(hex(0x665a48), lerp(0.6, 1, smoothstep(0, -0.1, inside)) + 0.3 * speckle);
  return {
    color: mix(sand, scale(stone, shade), smoothstep(-0.01, 0.025, inside)),
    height: dome * smoothstep(-0.02, 0.06, inside) + 0.015 * speckle,
  };
}

// Waves whose lengths fit the square a whole number of times, in every direction.
const WAVES = Array.from({ length: 64 }, (_, i) => {
  const count = 2 + 15 * (i / 64) ** 1.7;
  const angle = TAU * random(i, 0, 23);
  const [x, y] = [Math.round(count * Math.cos(angle)), Math.round(count * Math.sin(angle))];
  return { x, y, phase: random(i, 1, 23), height: 0.0125 / length(x, y) ** 1.25 };
});

function computeWaterHeight(u: number, v: number): number {
  return WAVES.reduce(
    (sum, { x, y, phase, height }) => sum + height * Math.sin(TAU * (x * u + y * v + phase)),
    0,
  );
}

function computeHammeredHeight(u: number, v: number): number {
  const softness = 0.09;
  const weights = findVoronoiSites(u, v, 8, 29).map(({ distance }) =>
    Math.exp(-(distance ** 2) / softness),
  );
  return -0.04 * softness * Math.log(weights.reduce((sum, weight) => sum + weight));
}

function computeFoamLines(x: number, y: number, cells: number, width: number): number {
  return smoothstep(width, -0.04, computeEdgeDistance(findVoronoiSites(x, y, cells, cells), 0.07));
}

function drawFoam(u: number, v: number): Color {
  const x = u + 0.07 * sampleFractalNoise(u, v, 4, 3, 60);
  const y = v + 0.07 * sampleFractalNoise(u, v, 4, 3, 70);
  const patch = smoothstep(-0.25, 0.35, sampleFractalNoise(u, v, 4, 3, 83) + 0.08);
  const amount =
    computeFoamLines(x, y, 6, 0.01 + 0.1 * patch) * (0.3 + 0.7 * patch) +
    0.55 * patch ** 2 * computeFoamLines(x, y, 17, 0.12);
  return mix(hex(0x04121c), [1, 1, 1], clamp(amount));
}

function drawCaustics(u: number, v: number): number {
  const x = u + 0.11 * sampleFractalNoise(u, v, 4, 2, 90);
  const y = v + 0.11 * sampleFractalNoise(u, v, 4, 2, 95);
  const depth = Math.max(computeEdgeDistance(findVoronoiSites(x, y, 6, 8), 0.075) + 0.03, 0);
  return 0.8 * Math.exp(-26 * depth) + 0.3 * Math.exp(-6 * depth);
}

const createSquareImage = (
  size: number,
  evaluate: ImageDefinition['evaluate'],
  quality: number,
): ImageDefinition => ({
  width: size,
  height: size,
  evaluate,
  quality,
});

/** `depth` is that of a height of 1, in widths of the texture. */
function createColorAndNormalMaps(
  name: string,
  surface: Surface,
  depth: number,
): Record<string, ImageDefinition> {
  return {
    [name]: createSquareImage(SIZE, (u, v) => surface(u, v).color, 82),
    [`${name}-normal`]: createSquareImage(
      SIZE,
      createNormalFunction((u, v) => depth * surface(u, v).height, SIZE),
      86,
    ),
  };
}

export function createSurfaces(): Record<string, ImageDefinition> {
  return {
    ...createColorAndNormalMaps('bricks', sampleBricks, 0.011),
    ...createColorAndNormalMaps('tiles', sampleTiles, 0.005),
    ...createColorAndNormalMaps('wood', sampleWood, 0.004),
    ...createColorAndNormalMaps('pebbles', samplePebbles, 0.022),
    'bricks-height': createSquareImage(256, (u, v) => sampleBricks(u, v).height, 90),
    'bricks-mask': createSquareImage(256, (u, v) => sampleBricks(u, v).gloss ?? 1, 90),
    'water-normal': createSquareImage(256, createNormalFunction(computeWaterHeight, 256), 97),
    'bumps-normal': createSquareImage(256, createNormalFunction(computeHammeredHeight, 256), 97),
    caustics: createSquareImage(256, drawCaustics, 80),
    foam: createSquareImage(SIZE, drawFoam, 80),
  };
}
