// Illustrations, composited from signed distance shapes.

import {
  blendScreen,
  type Color,
  createGradient,
  fraction,
  hex,
  type ImageDefinition,
  mix,
  scale,
  smoothstep,
  TAU,
} from './image.ts';
import { random, sampleFractalNoise } from './noise.ts';
import { box, circle, digit, ellipse, stroke } from './shapes.ts';

const WHITE: Color = [1, 1, 1];
const INK = hex(0x2a2140);

/** Composites shapes into one pixel. `blur` is half the width of an edge. */
class PixelCompositor {
  color: Color;
  readonly #blur: number;

  constructor(ground: Color, blur: number) {
    this.color = ground;
    this.#blur = blur;
  }

  cover(distance: number): number {
    return smoothstep(this.#blur, -this.#blur, distance);
  }

  fill(distance: number, color: Color): void {
    this.color = mix(this.color, color, this.cover(distance));
  }
}

// A clownfish, facing right, about 1 long

function drawFish(pixel: PixelCompositor, x: number, y: number, beat: number): number {
  const bent = y - 0.09 * Math.sin(TAU * beat + 5 * x) * smoothstep(0.2, -0.45, x);
  const fin = Math.min(
    ellipse(x + 0.33 + 0.5 * Math.abs(bent), Math.abs(bent) - 0.07, 0.085, 0.11),
    ellipse(x + 0.02 + 0.6 * Math.abs(bent) - 0.1, Math.abs(bent) - 0.2, 0.1, 0.085),
  );
  const body = ellipse(x - 0.06, bent / (0.72 + 0.28 * smoothstep(-0.3, 0.15, x)), 0.36, 0.2);
  const outline = Math.min(fin, body) - 0.016;
  pixel.fill(outline, INK);
  pixel.fill(fin, mix(hex(0xffc24a), hex(0xff9a3a), smoothstep(-0.5, 0.5, Math.sin(70 * bent))));
  pixel.fill(body - 0.012, INK);
  pixel.fill(body, mix(hex(0xf2552c), hex(0xff9340), smoothstep(-0.15, 0.15, bent)));
  for (const [center, width] of [
    [0.1, 0.04],
    [-0.12, 0.03],
  ]) {
    pixel.fill(Math.max(body, Math.abs(x - center - 1.2 * bent * bent) - width), hex(0xfff4e4));
  }
  pixel.fill(circle(x - 0.27, y - 0.045, 0.048), WHITE);
  pixel.fill(circle(x - 0.281, y - 0.045, 0.03), INK);
  pixel.fill(circle(x - 0.29, y - 0.057, 0.01), WHITE);
  pixel.fill(stroke(x - 0.34, y + 0.05, 0.05, 0.015) - 0.007, INK);
  return outline;
}

function drawSprite(u: number, v: number): number[] {
  const pixel = new PixelCompositor(INK, 0.003);
  const outline = drawFish(pixel, u - 0.53, v - 0.5, 0.3);
  return [...pixel.color, pixel.cover(outline)];
}

const deepWater = createGradient([0, 0x14497a], [1, 0x3fb0cf]);

function drawSpriteSheet(u: number, v: number): Color {
  const frame = Math.floor(u * 3) + 3 * Math.floor((1 - v) * 3);
  const [x, y] = [fraction(u * 3) - 0.5, fraction(v * 3) - 0.5];
  // Equal at every edge, so that frames do not bleed into each other.
  const pixel = new PixelCompositor(deepWater(smoothstep(0.5, 0, circle(x, y, 0))), 0.004);
  for (let i = 0; i < 3; i++) {
    const rise = (frame / 9 + i) / 3;
    const bubble = circle(
      x - 0.37 - 0.03 * Math.sin(9 * rise),
      y - 0.08 - 0.34 * rise,
      0.012 + 0.02 * rise,
    );
    pixel.fill(Math.abs(bubble) - 0.004, hex(0xcdefff));
  }
  drawFish(pixel, (x - 0.01) * 1.2, (y - 0.03 * Math.sin((TAU * frame) / 9)) * 1.2, frame / 9);
  pixel.fill(digit(frame + 1, (x + 0.4) * 18, (y - 0.38) * 18) / 18 - 0.009, WHITE);
  return pixel.color;
}

// Balloons over a mountain lake

const morning = createGradient([0.3, 0xffd9a0], [0.5, 0xf7a58b], [0.72, 0x8f9fd8], [1, 0x3566b8]);
const RANGES = [
  { base: 0.47, rise: 0.3, color: hex(0x8a7fb8) },
  { base: 0.39, rise: 0.2, color: hex(0x5a5f9e) },
  { base: 0.33, rise: 0.08, color: hex(0x2f4a78) },
];
const BALLOONS = [
  { x: 0.33, y: 0.72, size: 0.15, colors: [0xe63946, 0xfff3d6, 0xf9a826, 0xfff3d6].map(hex) },
  { x: 0.76, y: 0.82, size: 0.075, colors: [0x14a89a, 0xfff3d6].map(hex) },
  { x: 0.6, y: 0.62, size: 0.04, colors: [0x7b4fc9, 0xffd23f].map(hex) },
];
const SHORE = 0.28;

function drawBalloon(
  pixel: PixelCompositor,
  u: number,
  v: number,
  balloon: (typeof BALLOONS)[number],
): void {
  const { size, colors } = balloon;
  const [x, y] = [(u - balloon.x) / size, (v - balloon.y) / size];
  if (Math.abs(x) > 1.1 || Math.abs(y) > 1.8) return;
  const halfWidth = y > -0.6 ? Math.sqrt(Math.max(1 - y * y, 1e-6)) : 0.8 + 0.85 * (y + 0.6);
  const skin = y > -0.6 ? circle(x, y, 1) : Math.max(0.75 * (Math.abs(x) - halfWidth), -1.3 - y);
  pixel.fill(size * (stroke(Math.abs(x) - 0.19, y + 1.3, -0.06, -0.25) - 0.012), INK);
  pixel.fill(size * (box(x, y + 1.62, 0.12, 0.08) - 0.03), hex(0x7a4a28));
  const around = Math.asin(Math.max(-1, Math.min(x / halfWidth, 1)));
  const [left, right] = [8.48, 8.52].map(
    (start) => colors[Math.floor(3 * around + start) % colors.length],
  );
  pixel.fill(size * skin, scale(mix(left, right, 0.5), 0.9 + 0.14 * around));
}

function drawLandscape(u: number, v: number): PixelCompositor {
  const sun = circle(u - 0.78, v - 0.55, 0.055);
  const pixel = new PixelCompositor(
    blendScreen(morning(v), hex(0xffe2a8), 0.8 * Math.exp(-9 * sun)),
    0.0014,
  );
  pixel.fill(sun, hex(0xfffbe8));
  for (const [i, { base, rise, color }] of RANGES.entries()) {
    const ridge = base + rise * sampleFractalNoise(u, 0.3, 3, 5, 7 * i + 2);
    pixel.fill(v - ridge, mix(color, hex(0xe8b8b0), 0.4 * smoothstep(0, 0.2, ridge - v)));
  }
  for (let tree = Math.floor(u * 44) - 1; tree <= u * 44 + 1; tree++) {
    const drop = SHORE + 0.03 + 0.06 * random(tree, 1) - v;
    const width = 0.2 * drop + 0.005 * fraction(drop * 70);
    pixel.fill(Math.max(Math.abs(u - (tree + random(tree)) / 44) - width, -drop), hex(0x16394a));
  }
  for (const balloon of BALLOONS) drawBalloon(pixel, u, v, balloon);
  return pixel;
}

function drawIllustration(u: number, v: number): Color {
  if (v > SHORE) return drawLandscape(u, v).color;
  const depth = SHORE - v;
  const mirrored = drawLandscape(u + 0.03 * depth * Math.sin(260 * v), SHORE + 1.5 * depth).color;
  const pixel = new PixelCompositor(mix(mirrored, hex(0x1f5f96), 0.3 + depth), 0.0014);
  const [x, y] = [u - 0.64, v - 0.1];
  pixel.fill(Math.max(ellipse(x, y, 0.085, 0.028), y), hex(0xc7362f));
  pixel.fill(Math.max(0.012 - y, 0.003 + x, 0.88 * (0.5 * (y - 0.16) - x)), hex(0xfffaf0));
  pixel.fill(Math.max(0.012 - y, 0.004 - x, 0.88 * (0.5 * (y - 0.13) + x)), hex(0xffd23f));
  return pixel.color;
}

export function createDrawings(): Record<string, ImageDefinition> {
  return {
    picture: { width: 512, height: 512, evaluate: drawIllustration, quality: 92 },
    sprite: { width: 512, height: 512, evaluate: drawSprite },
    'sprite-sheet': { width: 768, height: 768, evaluate: drawSpriteSheet, quality: 88 },
  };
}
