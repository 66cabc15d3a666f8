// What the page's editor asks of the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openRenderer } from '../support/renderer.ts';
import {
  createIncludingShader,
  createPng,
  createPreset,
  createShader,
  GREEN,
  GREEN_INCLUDE,
  getCenterPixel,
  RED,
} from './fixtures.ts';

const { engine } = await openRenderer();

const SMALL = { width: 4, height: 4 };
const project = (entry, files) => ({ entry, files: new Map(Object.entries(files)) });
const scene = (files, options) =>
  project('preset.json', {
    'preset.json': JSON.stringify(createPreset('a.shader', options)),
    ...files,
  });

test('a shader is described for the inspector', async () => {
  const properties = '[Enum(Off, 0, On, 1)] _Gain ("Gain", Range(0, 2)) = 0.1';
  const declare = '#pragma multi_compile _ FANCY';
  const text = createShader('return 1;', { properties, declare, name: 'My/Thing' });
  const description = await engine.describeShader(project('a.shader', { 'a.shader': text }));
  const { name, label, type, range, attributes, line, default: value } = description.properties[0];
  assert.deepEqual(
    [description.name, name, label, type, range, value, line],
    ['My/Thing', '_Gain', 'Gain', 'Range', [0, 2], 0.1, 2],
  );
  assert.deepEqual(attributes, [{ name: 'Enum', arguments: ['Off', '0', 'On', '1'] }]);
  assert.deepEqual(description.passes[0].keywordSets, [['', 'FANCY']]);
  assert.equal(await engine.describeShader(project('absent.shader', {})), undefined);
  const builtin = await engine.describeShader(project('builtin:Unlit/Color', {}));
  assert.equal(builtin.properties[0].name, '_Color');
});

test("symbols have their location, in the user's code and in the library", async () => {
  const text = createShader('return 1;', { declare: '#include "UnityCG.cginc"' });
  const symbols = await engine.symbols(project('a.shader', { 'a.shader': text }));
  const named = (name) => symbols.find((symbol) => symbol.name === name);
  assert.deepEqual([named('frag').file, named('frag').line], ['a.shader', 9]);
  const { file, line } = named('ComputeScreenPos');
  assert.match((await engine.libraryText(file)).split('\n')[line - 1], /ComputeScreenPos/);
  assert.ok((await engine.libraryFiles()).includes(file.replace('library:', '')));
});

test('an include that is edited or removed is noticed', async () => {
  const main = { 'a.shader': createIncludingShader('c.cginc') };
  await engine.load(scene({ ...main, 'c.cginc': GREEN_INCLUDE }));
  assert.deepEqual(getCenterPixel(await engine.render(SMALL)), GREEN);
  await engine.load(scene({ ...main, 'c.cginc': '#define COLOR float4(1, 0, 0, 1)' }));
  assert.deepEqual(getCenterPixel(await engine.render(SMALL)), RED);
  assert.equal((await engine.load(scene(main))).ok, false);
});

test('the last good scene outlasts many broken edits, checks and a change of back end', async () => {
  await engine.load(scene({ 'a.shader': createShader('return float4(0, 1, 0, 1);') }));
  for (let i = 0; i < 40; i++) {
    assert.equal(
      (await engine.load(scene({ 'a.shader': createShader(`return x${i};`) }))).ok,
      false,
    );
    assert.ok((await engine.check(scene({ 'a.shader': createShader(`return ${i};`) }))).ok);
  }
  assert.equal(await engine.useBackend({ backend: 'webgl2' }), false);
  assert.deepEqual(getCenterPixel(await engine.render(SMALL)), GREEN);
});

test("a glTF's buffer is read as bytes, and an edit to it is noticed", async () => {
  const gltf = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: 'VEC3',
        min: [-9, -9, 0],
        max: [9, 9, 0],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'm.bin', byteLength: 36 }],
  });
  const objects = [{ mesh: 'm.gltf', material: 'main' }];
  const text = createShader('return 1;', { state: 'Cull Off' });
  for (const apex of [9, -9]) {
    const bytes = new Uint8Array(new Float32Array([-8, 0, 0, 8, 0, 0, 0, apex, 0]).buffer);
    bytes.set([0xff, 0xfe]);
    const edited = scene({ 'a.shader': text, 'm.gltf': gltf, 'm.bin': bytes }, { objects });
    for (const _ of ['changed', 'unchanged']) {
      assert.deepEqual((await engine.load(edited)).diagnostics, []);
      assert.equal(getCenterPixel(await engine.render(SMALL))[0], apex < 0 ? 255 : 0);
    }
  }
});

function edit(index) {
  const level = index % 256;
  const body =
    index % 7 === 0 ? `return typo${index};` : `return ${level}.0 / 255 + uv.x * ${index}e-9;`;
  const declare = 'sampler2D _MainTex;';
  const image = `image${index}.png`;
  const files = {
    'a.shader': createShader(body, { declare }),
    [image]: createPng(32, 32, () => [level, 0, 0, 1]),
  };
  return scene(files, { properties: { _MainTex: { texture: image } } });
}

test('5,000 edits leave memory flat', async () => {
  let settled = 0;
  for (let index = 1; index <= 5000; index++) {
    const { ok } = await engine.load(edit(index));
    assert.equal(ok, index % 7 !== 0);
    const image = await engine.render(SMALL);
    if (ok) assert.equal(getCenterPixel(image)[0], index % 256);
    if (index === 500) settled = await engine.bytesInUse();
  }
  const growth = (await engine.bytesInUse()) - settled;
  assert.ok(growth < 32768, `grew by ${growth} bytes from ${settled}`);
});
