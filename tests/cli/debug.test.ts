import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  createDirectory,
  createInlinePreset,
  createPreset,
  createShader,
  getPixel,
} from '../engine/fixtures.ts';
import { readPng, shaderpond } from './run.ts';

const directory = createDirectory({
  'in/p.json': createPreset('a.shader'),
  'in/a.shader': createShader('float2 doubled = twice(uv);\n\treturn float4(doubled, 0, 1);', {
    declare: '#include "c.cginc"',
  }),
  'in/c.cginc': 'float2 twice(float2 given) {\n  return given * 2;\n}',
  'nan.json': createInlinePreset(createShader('return sqrt(uv.x - 2);')),
});

// This pixel's centre is at uv (0.125, 0.375).
const PIXEL = 'debug in/p.json --size 4x4 --pixel 0,2';

test('--json has the colour, and paths that open', () => {
  const { color, history, trace } = JSON.parse(shaderpond(directory, `${PIXEL} --json`).stdout);
  assert.deepEqual(color, [64, 191, 0, 255]);
  assert.equal(history.at(-1).file, 'in/a.shader');
  assert.ok(trace.fragment.steps.some(({ file, line }) => file === 'in/c.cginc' && line === 2));
});

test('the text shows each statement with its values', () => {
  const { status, stdout } = shaderpond(directory, `${PIXEL} --vertices`);
  assert.equal(status, 0);
  assert.match(stdout, /^Pixel 0,2 is \(64, 191, 0, 255\)/);
  assert.match(stdout, /in\/c\.cginc:2:3: return given \* 2;/);
  assert.match(stdout, /given = \(0\.125, 0\.375\)[\s\S]*doubled = \(0\.25, 0\.75\)/);
  assert.equal(stdout.match(/^Vertex \d/gm).length, 3);
});

test('with samples, the colour is still the rendered one', () => {
  const options = 'in/p.json --size 9x4 --samples 4';
  shaderpond(directory, `render ${options} -o a.png`);
  const { color } = JSON.parse(shaderpond(directory, `debug ${options} --pixel 6,2 --json`).stdout);
  assert.deepEqual(color, getPixel(readPng(directory, 'a.png'), 6, 2));
  assert.ok(color[1] > 0 && color[1] < 150, 'the edge covers this pixel in part');
});

test('a NaN is pointed out, in an inlined shader too', () => {
  const { stdout } = shaderpond(directory, 'debug nan.json --size 4x4 --pixel 1,1');
  assert.match(stdout, /^a\.shader:10:\d+: warning: .*NaN/m);
  assert.match(stdout, /a\.shader:10:7: return sqrt/);
});

test("the manual's walk-through finds its NaN", () => {
  const [, line] = /^shaderpond (debug .*?) +#/m.exec(readFileSync('docs/debugger.md', 'utf8'));
  assert.match(shaderpond('docs/examples', line).stdout, /^shine\.shader:34:\d+: warning: pow/m);
});

test('--cost writes a heat map', () => {
  assert.equal(shaderpond(directory, 'debug in/p.json --size 8x4 --cost cost.png').status, 0);
  const heat = readPng(directory, 'cost.png');
  assert.ok(getPixel(heat, 4, 2)[0] > getPixel(heat, 0, 2)[0]);
});

test('a pixel outside the image is a usage error', () => {
  for (const options of ['--pixel 640,0', '--pixel 0,-1', '--pixel 3', '--json']) {
    assert.equal(shaderpond(directory, `debug in/p.json ${options}`).status, 2, options);
  }
});
