import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import {
  createDirectory,
  createIncludingShader,
  createPng,
  createPreset,
  createShader,
  GREEN_INCLUDE,
  TEXTURED_SHADER,
} from '../engine/fixtures.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import { shaderpond } from './run.ts';

const renderer = await openRenderer();

async function draw(input) {
  await loadOrThrow(renderer, input);
  return (await renderer.render({ width: 32, height: 18 })).data;
}

const textured = createPreset('a.shader', { properties: { _MainTex: { texture: 'art/t.png' } } });
textured.objects[0].mesh = 'm.obj';

const commented = `// A comment\n${JSON.stringify(textured)}`;

const directory = createDirectory({
  'ProjectSettings/version.txt': '',
  'Assets/private.txt': 'not for sharing',
  'Assets/Lib/c.cginc': '#include "d.cginc"',
  'Assets/Lib/d.cginc': Buffer.from(`\uFEFF${GREEN_INCLUDE}`, 'utf16le'),
  'Assets/Lib/x.shader': createShader('return uv.x;', { name: 'Lib/X' }),
  'Assets/W/up.shader': createIncludingShader('../Lib/c.cginc'),
  'Assets/W/rooted.shader': createIncludingShader('Assets/Lib/c.cginc'),
  'Assets/W/uses.shader': 'Shader "A" { SubShader { UsePass "Lib/X/MAIN" } }',
  'Assets/W/broken.shader': createShader('return nonsense;'),
  'Assets/W/p.json': JSON.stringify(textured),
  'Assets/W/commented.json': commented,
  'Assets/W/a.shader': TEXTURED_SHADER,
  'Assets/W/m.obj': 'v -1 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 1\nf 1/1 2/2 3/1\nf 3/1 2/2 1/1\n',
  'Assets/W/art/t.png': createPng(4, 4, (x, y) => [x * 80, y * 80, 255, 255]),
});

const FILES = {
  'p.json': ['a.shader', 'art/t.png', 'm.obj'],
  'commented.json': ['a.shader', 'art/t.png', 'm.obj', 'preset.annotated.jsonc'],
  'up.shader': ['../Lib/c.cginc', '../Lib/d.cginc', 'up.shader'],
  'rooted.shader': ['Assets/Lib/c.cginc', 'Assets/Lib/d.cginc', 'rooted.shader'],
  'uses.shader': ['../Lib/x.shader', 'uses.shader'],
};

function share(path) {
  const { stdout } = shaderpond('.', ['share', path, '--base', 'https://example.com/a/?embed']);
  const [, data] = /^https:\/\/example\.com\/a\/\?embed#v1=([\w-]+)\n$/.exec(stdout);
  return JSON.parse(inflateRawSync(Buffer.from(data, 'base64url')).toString());
}

for (const [name, files] of Object.entries(FILES)) {
  test(`the link to ${name} holds just its files, and draws the same`, async () => {
    const path = join(directory, 'Assets/W', name);
    const shared = share(path);
    assert.deepEqual(Object.keys(shared.files).sort(), files);
    assert.deepEqual(await draw(shared), await draw(path));
  });
}

test('a preset with comments is stored verbatim', () => {
  const { files } = share(join(directory, 'Assets/W/commented.json'));
  assert.equal(files['preset.annotated.jsonc'], commented);
});

test('an input with an error gets no link', () => {
  const { status, stdout } = shaderpond(directory, 'share Assets/W/broken.shader');
  assert.deepEqual([status, stdout], [1, '']);
});
