// Equirectangular panoramas, evaluated by direction. The middle column is +Z, and +X lies a quarter to its right.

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
  scale,
  smoothstep,
  TAU,
  wrap,
} from './image.ts';
import { random, sampleFractalNoise, sampleNoise } from './noise.ts';
import { box } from './shapes.ts';

interface Direction {
  /** From 0 to 1 around the horizon. */
  u: number;
  /** Above the horizon, in radians. */
  angle: number;
  x: number;
  y: number;
  z: number;
}

const WIDTH = 1536;
const PIXEL = TAU / WIDTH;

function createDirection(u: number, angle: number): Direction {
  const [level, turn] = [Math.cos(angle), TAU * (u - 0.5)];
  return { u, angle, x: level * Math.sin(turn), y: Math.sin(angle), z: level * Math.cos(turn) };
}

function computeDistance(a: Direction, b: Direction): number {
  return length(length(a.x - b.x, a.y - b.y), a.z - b.z);
}

/** Returns the fraction of the pixel that lies below the elevation `outline`. */
function computeCoverageBelow(direction: Direction, outline: number): number {
  return smoothstep(PIXEL, -PIXEL, direction.angle - outline);
}

/** Noise on a horizontal plane above or below the eye. `lift` limits its distance at the horizon. */
function samplePlanarNoise(
  direction: Direction,
  size: number,
  octaves: number,
  seed: number,
  lift = 0.12,
): number {
  const divisor = size * (Math.abs(direction.y) + lift);
  return sampleFractalNoise(
    direction.x / divisor / 64,
    direction.z / divisor / 64,
    64,
    octaves,
    seed,
  );
}

function drawSun(sky: Color, distance: number, halo: Color, radius: number): Color {
  const haze = blendScreen(
    sky,
    halo,
    0.35 * Math.exp(-2.5 * distance) + 0.7 * Math.exp(-14 * distance),
  );
  return mix(haze, [1, 1, 0.97], smoothstep(radius + PIXEL, radius - PIXEL, distance));
}

function drawClouds(
  sky: Color,
  direction: Direction,
  lit: Color,
  shaded: Color,
  seed: number,
): Color {
  const density = samplePlanarNoise(direction, 0.62, 6, seed, 0.22) - 0.05;
  const thickness = smoothstep(0, 0.3, density) * smoothstep(0.01, 0.12, direction.y);
  if (thickness === 0) return sky;
  const above =
    samplePlanarNoise(createDirection(direction.u, direction.angle + 0.025), 0.62, 3, seed, 0.22) -
    0.05;
  return mix(sky, mix(lit, shaded, smoothstep(0.05, 0.55, above)), thickness);
}

function drawMountains(
  sky: Color,
  direction: Direction,
  height: number,
  color: Color,
  seed: number,
): Color {
  if (direction.angle > 2.5 * height) return sky;
  const ridge = height * (1 + 1.5 * sampleFractalNoise(direction.u, 0.4, 7, 6, seed));
  const relief = 1 + 0.14 * sampleFractalNoise(direction.u, direction.angle / 5, 48, 3, seed);
  const misty = mix(scale(color, relief), sky, 0.4 * smoothstep(ridge, -0.02, direction.angle));
  return mix(sky, misty, computeCoverageBelow(direction, ridge));
}

// Park

const daySky = createGradient([0, 0xcfe3ee], [0.12, 0x9cc6ec], [0.45, 0x5292dc], [1.4, 0x2c62b8]);
const lawn = createGradient([0, 0x3c6a2c], [0.5, 0x69993c], [1, 0xa9bf5a]);
// Where the default light comes from.
const DAY_SUN = createDirection(0.5 + 150 / 360, (50 / 360) * TAU);

function drawTrees(
  ground: Color,
  direction: Direction,
  count: number,
  size: number,
  color: Color,
): Color {
  if (Math.abs(direction.angle - size) > 4 * size) return ground;
  const leaves = sampleFractalNoise(direction.u, direction.angle / TAU, 160, 2, count);
  let result = ground;
  for (let slot = Math.floor(direction.u * count) - 2; slot <= direction.u * count + 2; slot++) {
    const tree = wrap(slot, count);
    if (sampleNoise(tree / count, 0.5, 9, 1, count) + 0.3 * random(tree, 3) < 0.12) continue;
    const radius = size * (0.6 + 0.6 * random(tree, 1, count));
    const x = (TAU * (direction.u - (slot + random(tree, 2, count)) / count)) / radius;
    const y = (direction.angle + 0.3 * size) / radius - 1.1;
    const trunk = smoothstep(PIXEL, -PIXEL, radius * box(x, y + 0.9, 0.08, 0.4));
    const crown = smoothstep(PIXEL, -PIXEL, radius * (length(x, y) - 1 + 0.5 * leaves));
    const light = 0.85 + 0.25 * y + 0.12 * x + 0.5 * leaves + 0.3 * random(tree, 4);
    result = mix(mix(result, hex(0x3d3428), trunk), scale(color, light), crown);
  }
  return result;
}

function drawPark(direction: Direction): Color {
  let color = daySky(direction.angle);
  if (direction.angle > -0.01) {
    color = drawClouds(color, direction, [1, 1, 1], hex(0xb4c2d6), 3);
    color = drawSun(color, computeDistance(direction, DAY_SUN), hex(0xfff2d0), 0.035);
    color = drawMountains(color, direction, 0.075, hex(0x7f9cc0), 12);
    color = drawMountains(color, direction, 0.035, hex(0x5c8a86), 25);
  }
  if (direction.angle < 0.01) {
    const grass = lawn(0.5 + 0.6 * samplePlanarNoise(direction, 0.7, 5, 40, 0.05));
    color = mix(
      color,
      mix(grass, hex(0xa6c29a), Math.exp(14 * Math.min(direction.y, 0)) * 0.7),
      computeCoverageBelow(direction, 0),
    );
  }
  color = drawTrees(color, direction, 220, 0.016, hex(0x4c7a52));
  return drawTrees(color, direction, 60, 0.045, hex(0x3f7034));
}

// Sunset and night, both over water

/** Mirrors what is above the horizon in rippled water. */
function reflectInWater(
  direction: Direction,
  sky: (direction: Direction) => Color,
  water: Color,
): Color {
  if (direction.angle > 0) return sky(direction);
  const ripple =
    samplePlanarNoise(direction, 0.45, 2, 50, 0.16) * smoothstep(0, -0.25, direction.angle);
  const image = sky(
    createDirection(direction.u + 0.002 * ripple, Math.abs(-direction.angle + 0.05 * ripple)),
  );
  return mix(water, image, 0.25 + 0.6 * (1 + direction.y) ** 3);
}

const duskAway = createGradient([0, 0xd99a9c], [0.2, 0x9a7fb0], [0.6, 0x45508f], [1.4, 0x232c5e]);
const duskToward = createGradient(
  [0, 0xffb454],
  [0.14, 0xf5825e],
  [0.4, 0x9a5f94],
  [0.8, 0x3f4684],
  [1.4, 0x232c5e],
);
const LOW_SUN = createDirection(0.56, 0.1);

function drawSunsetSky(direction: Direction): Color {
  const distance = computeDistance(direction, LOW_SUN);
  const nearness = smoothstep(1.9, 0.1, distance);
  let color = mix(duskAway(direction.angle), duskToward(direction.angle), nearness);
  color = drawClouds(
    color,
    direction,
    mix(hex(0xe8a0a8), hex(0xffc078), nearness),
    hex(0x5a4470),
    14,
  );
  color = drawSun(color, distance, hex(0xffd080), 0.028);
  color = drawMountains(color, direction, 0.05, hex(0x6a4a78), 61);
  return drawMountains(color, direction, 0.018, hex(0x33284e), 75);
}

const nightGlow = createGradient([0, 0x5a4a72], [0.15, 0x272c5c], [0.6, 0x0e1436], [1.4, 0x070a20]);
const MOON = createDirection(0.44, 0.33);

function computeStarlight({ u, angle }: Direction): number {
  const row = Math.floor(angle * 45);
  const columns = Math.ceil(45 * TAU * Math.cos((row + 0.5) / 45));
  const column = Math.floor(u * columns);
  const x = fraction(u * columns) - 0.2 - 0.6 * random(column, row, 1);
  const y = fraction(angle * 45) - 0.2 - 0.6 * random(column, row, 2);
  return (
    random(column, row, 3) ** 9 * smoothstep(0.2, 0, length(x, y)) * smoothstep(0.1, 0.4, angle)
  );
}

function drawTowers(
  sky: Color,
  direction: Direction,
  count: number,
  height: number,
  wall: Color,
): Color {
  const tower = Math.floor(fraction(direction.u) * count);
  const district = clamp(0.5 + 2 * sampleNoise(tower / count, 0.5, 5, 1, 4));
  const top = height * (0.15 + district * random(tower, 0, count) ** 2);
  const [x, y] = [direction.u * count * 4, direction.angle / (3 * PIXEL)];
  const isLit =
    random(Math.floor(x), Math.floor(y), count) > 0.62 && direction.angle < top - 2 * PIXEL;
  const pane = smoothstep(
    0.4,
    0.2,
    Math.max(Math.abs(fraction(x) - 0.5), Math.abs(fraction(y) - 0.5)),
  );
  const lamp = mix(hex(0xffc060), hex(0x9fe0ff), random(tower, 5) ** 3);
  return mix(sky, mix(wall, lamp, isLit ? pane : 0), computeCoverageBelow(direction, top));
}

function drawNightSky(direction: Direction): Color {
  let color = blendScreen(nightGlow(direction.angle), [1, 1, 1], 1.5 * computeStarlight(direction));
  color = drawSun(color, computeDistance(direction, MOON), hex(0x7f98d0), 0.04);
  color = drawTowers(color, direction, 128, 0.17, hex(0x252848));
  return drawTowers(color, direction, 96, 0.24, hex(0x12142a));
}

// Studio

const backdrop = createGradient(
  [-1.5, 0x85868c],
  [-0.35, 0x66686f],
  [0.1, 0x3a3c44],
  [1.5, 0x1b1c21],
);
const SOFT_BOXES = [
  { u: 0.88, angle: 0.6, width: 0.42, height: 0.26, color: hex(0xfff6e8) },
  { u: 0.17, angle: 0.25, width: 0.14, height: 0.42, color: hex(0xdcebff) },
  { u: 0.36, angle: 0.45, width: 0.06, height: 0.4, color: hex(0xffffff) },
  { u: 0.66, angle: 0.3, width: 0.06, height: 0.4, color: hex(0xffe0c0) },
];

function drawStudio(direction: Direction): Color {
  let color = blendScreen(
    backdrop(direction.angle),
    [1, 1, 1],
    0.2 * smoothstep(0.9, 0, computeDistance(direction, createDirection(0.5, -0.1))),
  );
  for (const light of SOFT_BOXES) {
    const x = TAU * (fraction(direction.u - light.u + 0.5) - 0.5) * Math.cos(direction.angle);
    const distance = box(x, direction.angle - light.angle, light.width, light.height) - 0.03;
    color = blendScreen(color, light.color, 0.22 * Math.exp(-6 * Math.max(distance, 0)));
    color = mix(color, light.color, smoothstep(0.015, -0.015, distance));
  }
  return mix(color, [1, 1, 1], smoothstep(0.05, 0.03, Math.abs(direction.angle - 1.3)));
}

function createPanorama(width: number, evaluate: (direction: Direction) => Color): ImageDefinition {
  return {
    width,
    height: width / 2,
    evaluate: (u, v) => evaluate(createDirection(u, ((v - 0.5) * TAU) / 2)),
    quality: 86,
  };
}

export function createEnvironments(): Record<string, ImageDefinition> {
  return {
    park: createPanorama(WIDTH, drawPark),
    sunset: createPanorama(WIDTH, (direction) =>
      reflectInWater(direction, drawSunsetSky, hex(0x1c2848)),
    ),
    night: createPanorama(WIDTH, (direction) =>
      reflectInWater(direction, drawNightSky, hex(0x070b1c)),
    ),
    studio: createPanorama(1024, drawStudio),
  };
}
