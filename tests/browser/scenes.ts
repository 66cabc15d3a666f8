// Small scenes for the page's tests, and what Node draws for them.
import assert from 'node:assert/strict';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { readPng, shaderpond } from '../cli/run.ts';
import { createDirectory, createInlinePreset, createShader } from '../engine/fixtures.ts';

export const TINTED = createShader('return _Color * _Level;', {
  name: 'Tinted',
  properties: '_Color ("Tint", Color) = (1, 0, 0, 1)\n    _Level ("Level", Range(0, 1)) = 1',
  declare: 'float4 _Color; float _Level;',
});

/** Red is the time, in tenths. */
export const CLOCK = createShader('return float4(frac(_Time.y / 10), 0, 1, 1);');

/** A white disc around the latest click, on blue. */
export const TARGET = createShader(
  'return distance(uv, float2(_HitU, _HitV)) < 0.1 * _R ? 1 : float4(0, 0, 1, 1);',
  {
    name: 'Target',
    declare: 'float _HitU, _HitV, _R;',
  },
);

export const INFINITE_LOOP = createShader(
  'float x = 0; while (uv.x >= 0) { x += sin(x + uv.y); } return x;',
);

/** A lit ball on a floor, with a shadow. */
export const LIT_SCENE = {
  materials: { grey: { shader: 'builtin:Legacy Shaders/Diffuse' } },
  objects: [
    { mesh: 'sphere', material: 'grey', position: [0, 0.5, 0] },
    { mesh: 'plane', material: 'grey' },
  ],
  camera: { position: [0, 1.5, -2.5], target: [0, 0.5, 0] },
};

export const quad = createInlinePreset;

/** Written from the documented format, not with the page's own codec. */
export function encodeLinkFragment(preset) {
  const text = typeof preset === 'string' ? preset : JSON.stringify(preset);
  return `#v1=${deflateRawSync(text).toString('base64url')}`;
}

export function decodeLinkPreset(link) {
  return JSON.parse(inflateRawSync(Buffer.from(link.split('#v1=')[1], 'base64url')));
}

/** What `shaderpond render` gives for a preset object or a path. */
export function renderWithCli(input, { width, height }, ...options) {
  const isPath = typeof input === 'string';
  const directory = createDirectory(isPath ? {} : { 'preset.json': input });
  const args = [
    'render',
    isPath ? input : 'preset.json',
    '-o',
    'out.png',
    '--size',
    `${width}x${height}`,
  ];
  const { status, stderr } = shaderpond(directory, [...args, ...options]);
  assert.equal(status, 0, stderr);
  return readPng(directory, 'out.png');
}

export const isSameImage = (a, b) => a.width === b.width && Buffer.compare(a.data, b.data) === 0;

export function assertSameImage(actual, expected) {
  assert.ok(isSameImage(actual, expected), 'the images differ');
}

export const countColors = ({ data }) =>
  new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
