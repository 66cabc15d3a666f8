// The packed tarball, installed outside the checkout.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import {
  createDirectory,
  createInlinePreset,
  getCenterPixel,
  RED,
  RED_SHADER,
  writeFiles,
} from '../engine/fixtures.ts';
import { readPng } from './run.ts';

const PAGES = ['README.md', 'docs/api.md'];

const directory = createDirectory({
  'package.json': { private: true, type: 'module' },
  'water.shader': RED_SHADER,
  'cases/red/preset.json': createInlinePreset(RED_SHADER),
});
const bin = join(directory, 'node_modules/.bin/shaderpond');

function run(command, line, cwd = directory) {
  const { status, stdout, stderr } = spawnSync(command, line.split(' '), { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const tarball = run('npm', `pack --silent --ignore-scripts --pack-destination ${directory}`, '.');
run('npm', `install --offline --no-audit ./${tarball.trim()}`);

test('it renders and tests', () => {
  run(bin, 'render water.shader -o water.png');
  assert.deepEqual(getCenterPixel(readPng(directory, 'water.png')), RED);
  run(bin, 'test cases --update');
  assert.match(run(bin, 'test cases'), /1 passed/);
});

for (const page of PAGES) {
  test(`the example in ${page} runs, and type-checks against the package's types`, () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(page, 'utf8'));
    const typeError = "// @ts-expect-error\nrenderer.render({ width: '1' });";
    writeFiles(directory, { 'example.js': example, 'typed.ts': `${example}\n${typeError}` });
    assert.match(run(process.execPath, 'example.js'), /^640x360/);
    run(resolve('node_modules/.bin/tsc'), '--noEmit --strict --module nodenext typed.ts');
  });
}

test('it serves the site, and both carry the licence notices', async (t) => {
  const server = spawn(bin, ['serve', '--port', '0']);
  t.after(() => server.kill());
  const [announcement] = await once(createInterface(server.stdout), 'line');
  const text = async (path) => (await fetch(announcement.split(' ').at(-1) + path)).text();
  assert.match(await text(''), /<title>Shaderpond/);
  const notices = readFileSync(
    join(directory, 'node_modules/shaderpond/dist/LICENSES.txt'),
    'utf8',
  );
  assert.equal(await text('LICENSES.txt'), notices);
  for (const name of [
    'cJSON',
    'stb_image',
    'musl',
    'preact',
    '@codemirror/view',
    'three',
    'pngjs',
  ]) {
    assert.match(notices, new RegExp(`^${name}\\b.*\\n=+$`, 'm'));
  }
});
