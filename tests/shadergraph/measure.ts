// Reads the value of a node's output at each pixel, to about five decimal places.
import assert from 'node:assert/strict';
import { createPreset } from '../engine/fixtures.ts';
import { createEngine } from '../support/engine.ts';
import { customFunction, time, writeGraph } from './graph-builder.ts';

export const engine = await createEngine();
export const SIZE = 16;
export const GRAPH = 'a.shadergraph';
const RANGE = 256;

/** Writes the component that the frame's time selects as a 24-bit number, or white for a NaN. */
const ENCODER = `
uint bits = (Value[(int)Time] / ${RANGE} + 0.5) * 16777216;
Out = isnan(Value[(int)Time]) ? 1 : float3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255;
#ifndef UNITY_COLORSPACE_GAMMA
Out = Out <= 0.04045 ? Out / 12.92 : pow((Out + 0.055) / 1.055, 2.4);
#endif`;

/** A quad from -1 to 1 that fills the image, seen from (0, 0, -5). */
export function createProject(graph, { files = {}, ...scene } = {}) {
  const entries = {
    'preset.json': JSON.stringify(createPreset(GRAPH, scene)),
    [GRAPH]: graph,
    ...files,
  };
  return { entry: 'preset.json', files: new Map(Object.entries(entries)) };
}

export async function loadGraph(graph, options) {
  const { ok, diagnostics } = await engine.load(createProject(graph, options));
  assert.ok(ok, JSON.stringify(diagnostics));
}

export const renderImage = (frame = {}) => engine.render({ width: SIZE, height: SIZE, ...frame });

/** Returns a function from a pixel to the value there, widened to four components as Unity does. */
export async function measure(port, { settings, blocks, ...options } = {}) {
  const encoded = customFunction('Encode', 'Value:4 Time:1 >Out:3', [port, time()], ENCODER);
  await loadGraph(writeGraph({ ...blocks, BaseColor: encoded }, settings), options);
  const images = [];
  for (let component = 0; component < 4; component++) {
    images.push(Buffer.from((await renderImage({ time: component })).data));
  }
  return (x, y) =>
    images.map((data) => (data.readUIntBE((y * SIZE + x) * 4, 3) / 2 ** 24 - 0.5) * RANGE);
}

function widen(value) {
  if (!Array.isArray(value)) return Array(4).fill(Number(value));
  return [...value, ...[0, 0, 0, 1].slice(value.length)];
}

/** `expected` is a number, a vector, or a function of the UV at a pixel's center. */
export async function assertValue(port, expected, { tolerance = 5e-4, ...options } = {}) {
  const readPixel = await measure(port, options);
  for (let i = 0; i < SIZE * SIZE; i++) {
    const [x, y] = [i % SIZE, Math.floor(i / SIZE)];
    const [u, v] = [(x + 0.5) / SIZE, 1 - (y + 0.5) / SIZE];
    const components = widen(typeof expected === 'function' ? expected(u, v) : expected);
    const actual = readPixel(x, y);
    assert.ok(
      components.every((component, index) => Math.abs(component - actual[index]) <= tolerance),
      `at (${x}, ${y}): ${actual}, expected ${components}`,
    );
  }
}
