// Dropping and opening the user's own files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jpeg from 'jpeg-js';
import {
  createIncludingShader,
  createPng,
  createPreset,
  createShader,
  GREEN,
  GREEN_INCLUDE,
  RED,
  TEXTURED_SHADER,
} from '../../engine/fixtures.ts';
import { createGlb, createGltf, FBX, GLTF_DATA, OBJ } from '../../import/models.ts';
import { open } from '../playground-page.ts';
import { quad, TINTED } from '../scenes.ts';
import { waitUntil } from '../site.ts';

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** One pixel each, by file name, with its colour. */
const IMAGES = {
  'a.png': [createPng(1, 1, () => GREEN), GREEN],
  'b.jpg': [
    jpeg.encode({ width: 1, height: 1, data: Buffer.from([0, 0, 0, 255]) }, 100).data,
    [0, 0, 0],
  ],
  'c.tga': [
    bytes([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0], [255, 0, 0]),
    [0, 0, 255],
  ],
  'd.psd': [
    bytes(
      '8BPS',
      [0, 1],
      Buffer.alloc(6),
      [0, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 8, 0, 3],
      Buffer.alloc(14),
      [255, 0, 255],
    ),
    [255, 0, 255],
  ],
};

test('an image of each format goes into the slot, and a panorama becomes the environment', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  for (const [name, [content, color]] of Object.entries(IMAGES)) {
    await user.drop({ [name]: content });
    await user.waitForColor(color);
  }
  await user.drop({ 'wide.png': createPng(8, 4, () => GREEN) });
  await user.waitForColor(GREEN, 0.01, 0.5);
  await user.drop({
    'sky.hdr': bytes(
      '#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n',
      [128, 0, 0, 129, 128, 0, 0, 129],
    ),
  });
  await user.waitForColor(RED, 0.01, 0.5);
  await user.drop(
    { 'slot.png': createPng(8, 4, () => [255, 255, 0, 255]) },
    user.page.locator('.slot'),
  );
  await user.waitForColor([255, 255, 0]);
  assert.deepEqual(Object.keys((await user.getSharedPreset()).files).sort(), [
    'a.shader',
    'sky.hdr',
    'slot.png',
  ]);
});

const MODELS = [
  { 'a.obj': OBJ },
  { 'b.gltf': createGltf('b.bin'), 'b.bin': GLTF_DATA },
  { 'c.glb': createGlb() },
  { 'd.fbx': FBX },
];

test('a mesh of each format replaces the object’s, scaled to fit', async (t) => {
  const user = await open(t, quad(TINTED.replace('Name "MAIN"', 'Cull Off')));
  for (const files of MODELS) {
    await user.drop(files);
    await user.waitForColor([0, 0, 0], 0.4, 0.3);
    await user.waitForColor(RED, 0.7, 0.4);
    await user.button('Undo').click();
    await user.waitForColor(RED, 0.4, 0.3);
  }
});

const MATERIAL = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  m_Name: Mine
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs: []
    m_Floats:
    - _Level: 0.2
    - _Stale: 7
    m_Colors:
    - _Color: {r: 0, g: 1, b: 1, a: 1}
`;

test('a Unity material gives its values, and an unknown file a message', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.drop({ 'Mine.mat': MATERIAL });
  await user.waitForColor([0, 51, 51]);
  assert.deepEqual((await user.getPreset()).materials.main.properties, {
    _Level: 0.2,
    _Color: [0, 1, 1, 1],
  });
  await user.drop({ 'notes.docx': 'x' }, user.editor);
  await user.waitForText('cannot use notes.docx');
});

test('a shader with its include, and a preset with its shader, open as a new project', async (t) => {
  const user = await open(t, quad(TINTED));
  const utf16 = Buffer.from(
    `\uFEFF${createIncludingShader('My.hlsl').replaceAll('\n', '\r\n')}`,
    'utf16le',
  );
  await user.drop({ 'new.shader': utf16, 'My.hlsl': GREEN_INCLUDE });
  await user.waitForColor(GREEN);
  assert.equal(await user.getText('new.shader'), createIncludingShader('My.hlsl'));
  await user.drop({ 'My.hlsl': '#define COLOR 1\n' });
  await user.waitForColor([255, 255, 255]);

  const [chooser] = await Promise.all([
    user.page.waitForEvent('filechooser'),
    user.button('Open').click(),
  ]);
  const files = {
    'scene.json': JSON.stringify(createPreset('b.shader')),
    'b.shader': createIncludingShader('any.name'),
    'any.name': '#define COLOR float4(1, 0, 0, 1)\n',
  };
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: bytes(text) })),
  );
  await user.waitForColor(RED);
  await waitUntil(async () => (await user.getDrafts()).length === 2);
});

test('what is typed while a dropped file is being imported is kept', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  await user.page.evaluate(`{
    const decode = createImageBitmap;
    const held = new Promise((resolve) => { window.release = resolve; });
    window.createImageBitmap = (image) => {
      window.isImporting = true;
      return held.then(() => decode(image));
    };
  }`);
  await user.drop({ 'a.png': createPng(1, 1, () => GREEN) });
  await waitUntil(() => user.page.evaluate('window.isImporting === true'));
  await user.replace('(_MainTex, uv)', '(_MainTex, uv).grba');
  await user.page.evaluate('release()');
  await user.waitForColor(RED);
});

const solid = (color, width = 1, height = width) => createPng(width, height, () => color);
const BLUE = [0, 0, 255, 255];
const getReport = async (user) => {
  await user.page.locator('.notice li').first().waitFor();
  return user.page.locator('.notice li').allTextContents();
};

test('unreadable files are reported one by one, and the rest of the drop is imported', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  await user.drop({
    'bad.png': 'no image',
    'bad.fbx': 'no mesh',
    'bad.mat': 'no material',
    'bad.zip': 'no zip',
    'package.json': '{}',
    'good.png': solid(GREEN),
    'good.png.meta': 'guid: 1',
  });
  await user.waitForText('Imported 1 of 6 files.');
  const report = await getReport(user);
  for (const name of ['bad.png', 'bad.fbx', 'bad.mat', 'bad.zip']) {
    assert.ok(
      report.some((line) => line.startsWith(`${name} was not imported: `)),
      name,
    );
  }
  assert.ok(report.includes('Assigned good.png to _MainTex.'));
  assert.doesNotMatch(report.join(), /materials\.main|objects\[/);
  await user.waitForColor(GREEN);
  await user.waitForText('No problems');
  assert.deepEqual((await user.getDrafts())[0].files, ['a.shader', 'good.png']);
});

test('an image with a taken name is kept beside the old one, unless the user replaces it', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  const listFiles = async () => (await user.getDrafts())[0].files;
  await user.drop({ 'a.png': solid(GREEN) });
  await user.waitForColor(GREEN);
  await user.drop({ 'a.png': solid(RED) });
  await user.waitForText('so the new one is named a-2.png');
  await user.waitForColor(RED);
  assert.deepEqual(await listFiles(), ['a.shader', 'a.png', 'a-2.png']);
  await user.button('Replace instead').click();
  await user.waitForText('Replaced a.png.');
  await user.waitForColor(RED);
  assert.deepEqual(await listFiles(), ['a.shader', 'a.png']);
});

test('the notice about an invalid preset goes when the preset is fixed', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  await user.tab('preset.json').click();
  await user.replace('"objects":', '"objects" ');
  await user.drop({ 'a.png': solid(GREEN) });
  await user.waitForText('Cannot assign a.png: preset.json is invalid.');
  await user.replace('"objects" ', '"objects":');
  await user.waitForNoText('Cannot assign a.png');
});

test('maps that are dropped together go to the slots that their names say', async (t) => {
  const scene = { ...quad(''), files: {}, materials: { main: { shader: 'builtin:Standard' } } };
  const user = await open(t, scene);
  await user.drop({
    'X_Albedo.png': solid(RED),
    'X_Metallic.png': solid(GREEN),
    'X_Normal.png': solid(BLUE),
  });
  await user.waitForText('Imported 3 of 3 files.');
  const { properties, keywords } = (await user.getPreset()).materials.main;
  assert.deepEqual(keywords, ['_METALLICGLOSSMAP', '_NORMALMAP']);
  assert.deepEqual(
    Object.entries(properties).map(([name, { texture }]) => [name, texture]),
    [
      ['_MainTex', 'X_Albedo.png'],
      ['_MetallicGlossMap', 'X_Metallic.png'],
      ['_BumpMap', 'X_Normal.png'],
    ],
  );
});

const CUBE = { properties: '_Cube ("Cube", Cube) = "" {}', declare: 'samplerCUBE _Cube;' };

test('six faces on a Cube slot make one cube, in the order of their names', async (t) => {
  const body = 'return texCUBE(_Cube, uv.x < 0.5 ? float3(-1, 0, 0) : float3(0, 0, 1));';
  const user = await open(t, quad(createShader(body, CUBE)));
  const colors = { negx: RED, negy: BLUE, negz: BLUE, posx: BLUE, posy: BLUE, posz: GREEN };
  const faces = Object.entries(colors).map(([name, color]) => [`${name}.png`, solid(color, 4)]);
  const slot = user.page.locator('.slot');
  await user.drop(Object.fromEntries(faces.slice(0, 5)), slot);
  await user.waitForText('but could not assign it');
  await user.drop(Object.fromEntries(faces), slot);
  await user.waitForColor(RED, 0.4);
  await user.waitForColor(GREEN, 0.6);
});

test('a panorama goes to the skybox shader, which stays the background', async (t) => {
  const sky = createShader('return texCUBE(_Cube, float3(0, 0, 1)).grba;', {
    ...CUBE,
    state: 'Cull Off ZWrite Off',
  });
  const user = await open(t, quad(sky, { objects: [], camera: { background: 'main' } }));
  await user.drop({ 'wide.png': solid(RED, 8, 4) });
  await user.waitForColor(GREEN);
  assert.equal((await user.getPreset()).camera.background, 'main');
});

test('a dropped mesh keeps its proportions, and its fit has a control', async (t) => {
  const objects = [{ mesh: 'quad', material: 'main', scale: [4, 2, 1], rotation: [90, 0, 0] }];
  const user = await open(t, quad(TINTED, { objects }));
  await user.drop({ 'a.obj': OBJ });
  await user.waitForText('Assigned a.obj to object 1');
  assert.deepEqual((await user.getPreset()).objects, [
    { mesh: 'a.obj', material: 'main', scale: 2, fit: true },
  ]);
  await user.tab('Scene').click();
  assert.ok(await user.field('Fit to a unit cube').isChecked());
  await user.field('Mesh').selectOption('cube');
  assert.equal((await user.getPreset()).objects[0].fit, undefined);
});

test('after a .mat, [Toggle] and [KeywordEnum] show its keywords and still work', async (t) => {
  const source = createShader(
    `float4 c = float4(0, 0, 0, 1);
      #ifdef _FLIP_ON
      c.r = 1;
      #endif
      #ifdef _MODE_B
      c.g = 1;
      #endif
      return c;`,
    {
      properties:
        '[Toggle] _Flip ("Flip", Float) = 0 [KeywordEnum(A, B)] _Mode ("Mode", Float) = 0',
      declare: '#pragma shader_feature _FLIP_ON\n#pragma multi_compile _MODE_A _MODE_B',
    },
  );
  const user = await open(t, quad(source));
  const material = MATERIAL.replace('m_Name: Mine', 'm_ShaderKeywords: _FLIP_ON _MODE_B _STALE')
    .replace('_Level: 0.2', '_Flip: 1')
    .replace('_Stale: 7', '_Mode: 0');
  await user.drop({ 'Mine.mat': material });
  await user.waitForColor([255, 255, 0]);
  assert.equal(await user.field('Mode').inputValue(), '1');
  await user.field('Flip').uncheck();
  await user.waitForColor(GREEN);
  await user.field('Mode').selectOption('A');
  await user.waitForColor([0, 0, 0]);
  await user.waitForText('No problems');
});

test('a dropped include goes to the path at which the shader includes it', async (t) => {
  const user = await open(t, quad(createIncludingShader('Assets/Shared/Outer.cginc')));
  await user.drop({ 'Inner.cginc': GREEN_INCLUDE, 'Outer.cginc': '#include "Detail/Inner.cginc"' });
  await user.waitForColor(GREEN);
  await user.waitForText('Added Assets/Shared/Detail/Inner.cginc.');
});

test('each further .mat of a drop becomes a material of its own', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.drop({ 'A.mat': MATERIAL, 'B.mat': MATERIAL.replace('0.2', '0.6'), 'C.mat': 'x' });
  await user.waitForText('Imported 2 of 3 files.');
  const materials = Object.entries((await user.getPreset()).materials);
  assert.deepEqual(
    materials.map(([name, it]) => [name, it.shader, it.properties._Level]),
    [
      ['main', 'a.shader', 0.2],
      ['B', 'a.shader', 0.6],
    ],
  );
});
