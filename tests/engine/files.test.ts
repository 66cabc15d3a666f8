// Which files an input on disk can reach, and files as people save them.
import assert from 'node:assert/strict';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { capEachTest } from '../support/caps.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import {
  createDirectory,
  createIncludingShader,
  createInlinePreset,
  createPreset,
  createShader,
  GREEN,
  GREEN_INCLUDE,
  GREEN_SHADER,
  getCenterPixel,
  RED,
  RED_SHADER,
  TEXTURED_SHADER,
  writeFiles,
} from './fixtures.ts';

capEachTest();

const renderer = await openRenderer();

async function renderColor(path, options = {}) {
  await loadOrThrow(renderer, path, options);
  return getCenterPixel(await renderer.render({ width: 4, height: 4 }));
}

async function getFirstError(path) {
  const { diagnostics } = await renderer.load(path);
  return diagnostics.find(({ severity }) => severity === 'error');
}

/** The path of a preset in `directory` whose shader is the a.shader beside it. */
function createScene(files, directory = '.') {
  const root = createDirectory({
    [`${directory}/preset.json`]: createPreset('a.shader'),
    ...files,
  });
  return join(root, directory, 'preset.json');
}

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SHIFT_JIS_ENDING_IN_BACKSLASH = Buffer.from([0x2f, 0x2f, 0x95, 0x5c, 0x0a]);

const SAVED_AS = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'no final newline': (text) => text.trimEnd(),
  'a Shift-JIS comment': (text) =>
    Buffer.concat([SHIFT_JIS_ENDING_IN_BACKSLASH, Buffer.from(text)]),
};

for (const [name, save] of Object.entries(SAVED_AS)) {
  test(`a preset, shader and include saved with ${name}`, async () => {
    const path = createScene({
      'preset.json': save(JSON.stringify(createPreset('a.shader'), null, 2)),
      'a.shader': save(createIncludingShader('c.cginc')),
      'c.cginc': save(GREEN_INCLUDE),
    });
    assert.deepEqual(await renderColor(path), GREEN);
  });
}

test('names may have spaces, any script, the wrong case and backslashes', async () => {
  const directory = '水 面 #1 100%';
  const files = {
    [`${directory}/A.Shader`]: createIncludingShader('sub\\CAFÉ.cginc'),
    [`${directory}/Sub/café.cginc`.normalize('NFD')]: GREEN_INCLUDE,
  };
  const path = createScene(files, directory);
  assert.deepEqual(await renderColor(path), GREEN);
  assert.deepEqual(await renderColor(pathToFileURL(path)), GREEN);
});

test('the exact case wins', async () => {
  const files = { 'A.shader': RED_SHADER, 'a.shader': GREEN_SHADER };
  assert.deepEqual(await renderColor(createScene(files)), GREEN);
});

test('each load rereads the disk, and keeps no file of another input', async () => {
  const path = createScene({ 'a.shader': RED_SHADER });
  assert.deepEqual(await renderColor(path), RED);
  writeFiles(join(path, '..'), { 'a.shader': GREEN_SHADER });
  assert.deepEqual(await renderColor(path), GREEN);
  assert.deepEqual(await renderColor(createInlinePreset(RED_SHADER)), RED);
  assert.deepEqual(await renderColor(path), GREEN);
  assert.match((await getFirstError(createScene({}))).code, /^missing-/);
});

test("an error in an include is reported at that file's path", async () => {
  const path = createScene({
    'a.shader': createIncludingShader('sub/c.cginc'),
    'sub/c.cginc': '\nfloat x = ;',
  });
  const { file, line } = await getFirstError(path);
  assert.deepEqual([file, line], [join(path, '../sub/c.cginc'), 2]);
});

test("reading stays in the input's directory, unless a root is named", async () => {
  const path = createScene(
    { 'in/a.shader': createIncludingShader('../c.cginc'), 'c.cginc': GREEN_INCLUDE },
    'in',
  );
  const root = join(path, '../..');
  const { code, line } = await getFirstError(path);
  assert.deepEqual([code, line], ['outside-root', 7]);
  assert.deepEqual(await renderColor(path, { root }), GREEN);

  writeFiles(root, { 'in/a.shader': createIncludingShader(join(root, 'c.cginc')) });
  assert.equal((await getFirstError(path)).code, 'outside-root');
  writeFiles(root, {
    'inner/a.shader': GREEN_SHADER,
    'in/preset.json': createPreset('../inner/a.shader'),
  });
  assert.equal((await getFirstError(path)).code, 'outside-root');
});

test('links are followed only while they stay inside', async () => {
  const path = createScene({ 'c.cginc': GREEN_INCLUDE, 'in/own.cginc': GREEN_INCLUDE }, 'in');
  const directory = join(path, '..');
  symlinkSync('own.cginc', join(directory, 'near.cginc'));
  symlinkSync('../c.cginc', join(directory, 'far.cginc'));
  symlinkSync('..', join(directory, 'up'));
  writeFiles(directory, { 'a.shader': createIncludingShader('near.cginc') });
  assert.deepEqual(await renderColor(path), GREEN);
  for (const name of ['far.cginc', 'up/c.cginc']) {
    writeFiles(directory, { 'a.shader': createIncludingShader(name) });
    assert.equal((await getFirstError(path)).code, 'outside-root');
  }
});

const UNITY_PROJECT = {
  'ProjectSettings/ProjectVersion.txt': '',
  'Assets/Lib/c.cginc': GREEN_INCLUDE,
  'Packages/com.me.lib/c.cginc': GREEN_INCLUDE,
};

for (const name of ['../Lib/c.cginc', 'Assets/Lib/c.cginc', 'Packages/com.me.lib/c.cginc']) {
  test(`in a Unity project, ${name} is found`, async () => {
    const files = { ...UNITY_PROJECT, 'Assets/Water/a.shader': createIncludingShader(name) };
    assert.deepEqual(await renderColor(createScene(files, 'Assets/Water')), GREEN);
  });
}

const PACKAGE_LAYOUTS = {
  'embedded under another name': {
    'Packages/src/package.json': { name: 'com.me.fx' },
    'Packages/src/c.cginc': GREEN_INCLUDE,
  },
  'cached, in the version of the manifest': {
    'Packages/manifest.json': { dependencies: { 'com.me.fx': '1.2.0' } },
    'Library/PackageCache/com.me.fx@1.2.0/c.cginc': '#include "inner/d.cginc"',
    'Library/PackageCache/com.me.fx@1.2.0/inner/d.cginc': GREEN_INCLUDE,
    'Library/PackageCache/com.me.fx@1.3.0/c.cginc': '#error stale',
    'Library/PackageCache/com.me.fx.extra@9/c.cginc': '#error another package',
  },
  'cached under a hash': { 'Library/PackageCache/com.me.fx@1a2b3c/c.cginc': GREEN_INCLUDE },
  local: {
    'Packages/manifest.json': { dependencies: { 'com.me.fx': 'file:../Local/fx' } },
    'Local/fx/c.cginc': GREEN_INCLUDE,
  },
};

for (const [layout, packageFiles] of Object.entries(PACKAGE_LAYOUTS)) {
  test(`a package is found by its name: ${layout}`, async () => {
    const main = { 'Assets/W/a.shader': createIncludingShader('Packages/com.me.fx/c.cginc') };
    const files = { ...UNITY_PROJECT, ...packageFiles, ...main };
    assert.deepEqual(await renderColor(createScene(files, 'Assets/W')), GREEN);
  });
}

test('a package outside any project can include its own files by its name', async () => {
  const files = {
    'package.json': { name: 'com.me.fx' },
    'Lib/c.cginc': GREEN_INCLUDE,
    'Shaders/a.shader': createIncludingShader('Packages/com.me.fx/Lib/c.cginc'),
  };
  assert.deepEqual(await renderColor(createScene(files, 'Shaders')), GREEN);
});

test('a local package outside the project needs a root', async () => {
  const files = {
    'Game/ProjectSettings/ProjectVersion.txt': '',
    'Game/Packages/manifest.json': { dependencies: { 'com.me.fx': 'file:../../fx' } },
    'Game/Assets/a.shader': createIncludingShader('Packages/com.me.fx/c.cginc'),
    'fx/c.cginc': GREEN_INCLUDE,
  };
  const path = createScene(files, 'Game/Assets');
  assert.equal((await getFirstError(path)).code, 'outside-root');
  assert.deepEqual(await renderColor(path, { root: join(path, '../../../fx') }), GREEN);
});

test('a lone Assets directory does not open up what is beside it', async () => {
  const files = {
    'Assets/W/a.shader': createIncludingShader('../../c.cginc'),
    'c.cginc': GREEN_INCLUDE,
  };
  assert.equal((await getFirstError(createScene(files, 'Assets/W'))).code, 'outside-root');
});

test('UsePass finds a shader by its name, anywhere in the project', async () => {
  const files = {
    ...UNITY_PROJECT,
    'Assets/Water/a.shader': 'Shader "A" { SubShader { UsePass "Lib/Green/MAIN" } }',
    'Assets/Lib/w.shader': `/*\nShader "Lib/Green"\n*/ ${RED_SHADER}`,
    'Assets/Lib/x.shader': `/* Green */ ${createShader('return float4(0, 1, 0, 1);', { name: 'Lib/Green' })}`,
  };
  assert.deepEqual(await renderColor(createScene(files, 'Assets/Water')), GREEN);
});

test('a zip reaches only its own files', async () => {
  const zip = (files) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([k, text]) => [k, Buffer.from(text)])));
  const own = {
    'preset.json': JSON.stringify(createPreset('a.shader')),
    'a.shader': createIncludingShader('c.cginc'),
  };
  const directory = createDirectory({
    'whole.zip': zip({ ...own, 'c.cginc': GREEN_INCLUDE }),
    'partial.zip': zip(own),
    'c.cginc': GREEN_INCLUDE,
  });
  assert.deepEqual(await renderColor(join(directory, 'whole.zip')), GREEN);
  const { file, line } = await getFirstError(join(directory, 'partial.zip'));
  assert.deepEqual([file, line], [join(directory, 'partial.zip/a.shader'), 7]);
});

test('a file over the limit is rejected without being read', async () => {
  const scene = createPreset('a.shader', { properties: { _MainTex: { texture: 'big.png' } } });
  const path = createScene({ 'preset.json': scene, 'a.shader': TEXTURED_SHADER, 'big.png': '' });
  truncateSync(join(path, '../big.png'), (256 << 20) + 1);
  assert.equal((await getFirstError(path)).code, 'limit');
  truncateSync(join(path, '../big.png'), 256 << 20);
  assert.notEqual((await getFirstError(path)).code, 'limit');
});
