// Draws test scenes with the interpreter and with compiled routines of every width, asserts that
// they all agree exactly, and compares the image with one computed in JavaScript.
import assert from 'node:assert/strict';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import { createPassText, createShader } from '../support/shaders.ts';

const VARIANTS = [
  { backend: 'interpreter', threads: 1 },
  { backend: 'jit', threads: 1, routineWidth: 1 },
  { backend: 'jit', threads: 2, routineWidth: 2 },
  { backend: 'jit', threads: 1, routineWidth: 4 },
  { backend: 'jit', threads: 3 },
];
export const renderers = await Promise.all(VARIANTS.map((options) => openRenderer(options)));

/** Odd, and more than one tile high. */
export const SIZE = { width: 75, height: 41 };

/**
 * A pass over the quad mesh. `position` is its clip position, from `uv`, with y up; by default it
 * fills the image. The fragment function has `body`, and sees `i.uv` and `i.pos`.
 */
export function pass(body, options = {}) {
  const { state = 'Cull Off ZTest Always', position = 'uv * 2 - 1, 0.5, 1' } = options;
  const { declare = '', varyings = '', vertex = '', parameters } = options;
  return createPassText(body, {
    state,
    declare: `#pragma target 4.0\n${declare}`,
    inputs: 'float2 uv : TEXCOORD0',
    members: `float4 pos : SV_POSITION; float2 uv : TEXCOORD0; ${varyings}`,
    vertex: `o.pos = float4(${position}) * float4(1, _ProjectionParams.x, 1, 1);
      o.uv = uv;
      ${vertex}`,
    parameters,
  });
}

export function createPreset(passes, { declared = '', properties = {}, files = {}, ...more } = {}) {
  return {
    materials: { test: { shader: 'test.shader', properties } },
    objects: [{ mesh: 'quad', material: 'test' }],
    camera: { position: [0, 0, -3], target: [0, 0, 0], background: [0, 0, 0, 0] },
    lights: [],
    files: { 'test.shader': createShader(passes, { properties: declared }), ...files },
    ...more,
  };
}

export async function drawPreset(preset, size = SIZE) {
  const images = [];
  for (const renderer of renderers) {
    await loadOrThrow(renderer, preset);
    images.push(await renderer.render(size));
  }
  images.forEach(({ data }, i) => {
    const isSame = Buffer.from(data).equals(images[0].data);
    assert.ok(isSame, `${JSON.stringify(VARIANTS[i])} differs from the interpreter`);
  });
  return images[0];
}

export function draw(passes, more = {}, size = SIZE) {
  return drawPreset(createPreset(passes, more), size);
}

/**
 * `expected({ x, y, u, v })` gives a pixel's colour from 0 to 1, or undefined to skip a pixel on a
 * boundary. Rows count from the bottom, and u and v are the coordinates of its centre, from 0 to 1.
 */
export function expectPixels({ width, height, data }, expected, tolerance = 0.51) {
  let checked = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = expected({ x, y, u: (x + 0.5) / width, v: (y + 0.5) / height });
      if (color === undefined) continue;
      const channels = typeof color === 'number' ? [color, color, color] : color.slice(0, 3);
      const expectedBytes = channels.map((value) => 255 * Math.min(Math.max(value, 0), 1));
      const start = 4 * ((height - 1 - y) * width + x);
      const actual = [...data.subarray(start, start + 3)];
      if (!actual.every((value, i) => Math.abs(value - expectedBytes[i]) <= tolerance)) {
        assert.fail(`pixel ${x}, ${y} is ${actual}, not ${expectedBytes}`);
      }
      checked++;
    }
  }
  assert.ok(checked > (width * height) / 2, `only ${checked} pixels were checked`);
}
