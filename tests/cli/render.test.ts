import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  createDirectory,
  createInlinePreset,
  createPng,
  createPreset,
  createShader,
  GREEN,
  getCenterPixel,
  getPixel,
  RED,
  RED_SHADER,
  TEXTURED_SHADER,
} from '../engine/fixtures.ts';
import { readPng, shaderpond } from './run.ts';

const CLOCK = { 'p.json': createInlinePreset(createShader('return _Time.y;'), { time: 0.2 }) };

function render(files, options) {
  const directory = createDirectory(files);
  const { status, stdout, stderr } = shaderpond(directory, `render ${options}`);
  assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: '', stderr: '' });
  return directory;
}

test('a bare shader is drawn at 640x360, silently, into a new directory', () => {
  const image = readPng(render({ 'a.shader': RED_SHADER }, 'a.shader -o new/a.png'), 'new/a.png');
  assert.deepEqual([image.width, image.height, getCenterPixel(image)], [640, 360, RED]);
});

test('--size, --time, --set, --mesh and --backend', () => {
  const text = createShader('return _Color * -_Time.y;', {
    declare: 'float4 _Color;',
    properties: '_Color ("Color", Color) = (1, 0, 0, 1)',
  });
  const options =
    '--size 16x12 --time -1 --set _Color=[0,1,0,1] --mesh sphere --backend interpreter';
  const image = readPng(
    render({ 'p.json': createInlinePreset(text) }, `p.json -o a.png ${options}`),
    'a.png',
  );
  assert.deepEqual([image.width, image.height, getCenterPixel(image)], [16, 12, GREEN]);
  assert.deepEqual(getPixel(image, 2, 0), [0, 0, 0, 255], "a quad's corner would be here");
});

test('--mesh takes a file from the working directory', () => {
  const files = {
    'scene/p.json': createInlinePreset(
      createShader('return float4(1, 0, 0, 1);', { state: 'Cull Off' }),
    ),
    'top.obj': 'v -1 0 0\nv 1 0 0\nv 0 4 0\nf 1 2 3\n',
  };
  const image = readPng(render(files, 'scene/p.json -o a.png --size 8x8 --mesh top.obj'), 'a.png');
  assert.deepEqual([getPixel(image, 4, 3), getPixel(image, 4, 4)], [RED, [0, 0, 0, 255]]);
});

test('a fault in the file of --mesh names it as it was typed', () => {
  const directory = createDirectory({ 'scene/a.shader': RED_SHADER, 'art/bad.obj': 'v 1 2\n' });
  const { status, stderr } = shaderpond(
    directory,
    'render scene/a.shader -o a.png --mesh art/bad.obj',
  );
  assert.equal(status, 1);
  assert.match(stderr, /error: "art\/bad\.obj" cannot be read as a mesh: line 1 /);
});

test('--click is a fraction from the top left', () => {
  const text = createShader('return float4(_HitU, _HitV, 0, 1);', {
    declare: 'float _HitU, _HitV;',
  });
  const options = 'p.json -o a.png --size 8x8 --time 1 --click 0.2,0.4@0.5 --click 0.9,0.9@2';
  const image = readPng(render({ 'p.json': createInlinePreset(text) }, options), 'a.png');
  assert.deepEqual(getCenterPixel(image), [51, 153, 0, 255]);
});

test("--frames writes a sequence, from the preset's time", () => {
  const directory = render(CLOCK, 'p.json -o out/a.png --size 2x2 --frames 3 --fps 5');
  const names = readdirSync(join(directory, 'out')).sort();
  assert.deepEqual(names, ['a-0000.png', 'a-0001.png', 'a-0002.png']);
  assert.deepEqual(
    names.map((name) => getCenterPixel(readPng(directory, 'out', name))[0]),
    [51, 102, 153],
  );
});

test("a GIF's delays add up to its length", () => {
  const gif = readFileSync(join(render(CLOCK, 'p.json -o a.gif --size 2x2 --frames 3'), 'a.gif'));
  assert.equal(gif.toString('latin1', 0, 6), 'GIF89a');
  const controlBlocks = gif.toString('hex').matchAll(/21f904..(..)00/g);
  assert.deepEqual(
    [...controlBlocks].map((match) => match[1]),
    ['03', '04', '03'],
  );
});

test('a GIF above 50 frames per second keeps its duration, with a warning', () => {
  const directory = createDirectory(CLOCK);
  const { status, stderr } = shaderpond(
    directory,
    'render p.json -o a.gif --size 2x2 --frames 12 --fps 60',
  );
  assert.equal(status, 0);
  assert.match(stderr, /warning: .*10 frames instead of 12/);
  const delays = readFileSync(join(directory, 'a.gif'), 'hex').matchAll(/21f904..(..)00/g);
  assert.deepEqual(
    [...delays].map((match) => match[1]),
    Array(10).fill('02'),
  );
});

const FAILURES = {
  'an error': ['return nonsense;', /^a\.shader:10:14: error: .*nonsense/],
  'an endless loop': ['float x = uv.x; while (x < 2) x = frac(x); return x;', /^a\.shader:10:/],
  'a slow frame': [
    'float x = uv.x; for (int i = 0; i < 500000; i++) x = sin(x); return x;',
    /over 2 s/,
  ],
};

for (const [name, [body, message]] of Object.entries(FAILURES)) {
  test(`${name} exits with 1 and leaves the old output alone`, () => {
    const directory = createDirectory({ 'a.shader': createShader(body), 'a.png': 'old' });
    const { status, stderr } = shaderpond(directory, 'render a.shader -o a.png --timeout 2');
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.equal(readFileSync(join(directory, 'a.png'), 'utf8'), 'old');
    assert.deepEqual(readdirSync(directory).sort(), ['a.png', 'a.shader']);
  });
}

test('an input is never overwritten, under any name', () => {
  const texture = createPng(1, 1, () => GREEN);
  const directory = createDirectory({
    'p.json': createPreset('a.shader', { properties: { _MainTex: { texture: 't-0001.png' } } }),
    'a.shader': TEXTURED_SHADER,
    't-0001.png': texture,
  });
  symlinkSync('.', join(directory, 'same'));
  for (const output of ['p.json', 't-0001.png', 'same/t-0001.png', 't.png --frames 2']) {
    const { status, stderr } = shaderpond(directory, `render p.json --size 2x2 -o ${output}`);
    assert.equal(status, 1);
    assert.match(stderr, /one of the inputs/);
  }
  assert.deepEqual(readFileSync(join(directory, 't-0001.png')), texture);
  assert.equal(readdirSync(directory).length, 4);
});

test('an output that cannot be written leaves nothing behind', () => {
  const directory = createDirectory({ ...CLOCK, 'a.png/inside': '' });
  const { status, stderr } = shaderpond(directory, 'render p.json --size 2x2 -o a.png');
  assert.equal(status, 1);
  assert.match(stderr, /^a\.png:1:1: error: cannot write/);
  assert.deepEqual(readdirSync(directory).sort(), ['a.png', 'p.json']);
});

test('a warning is printed once, however many frames are drawn', () => {
  const directory = createDirectory({
    'a.shader': createShader('float2 both = (0.5, 1); return both.x;'),
  });
  const { status, stderr } = shaderpond(
    directory,
    'render a.shader -o a.png --size 8x8 --frames 2',
  );
  assert.equal(status, 0);
  assert.equal(stderr.match(/: warning: /g).length, 1, stderr);
});
