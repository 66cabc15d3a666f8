import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  createDirectory,
  createInlinePreset,
  createPng,
  createShader,
  GREEN,
  GREEN_SHADER,
  getCenterPixel,
  getPixel,
  RED,
  RED_SHADER,
  writeFiles,
} from '../engine/fixtures.ts';
import { readPng, shaderpond } from './run.ts';

const BLACK = [0, 0, 0, 255];
const getRedSquareColor = (x) => (x >= 140 && x < 500 ? RED : BLACK);

test('one step in one pixel fails, is reported, and can be accepted', () => {
  const nearly = createPng(640, 360, (x, y) =>
    x === 300 && y === 7 ? [254, 0, 0, 255] : getRedSquareColor(x),
  );
  const directory = createDirectory({
    '<i>&/preset.json': createInlinePreset(RED_SHADER),
    '<i>&/expected.png': nearly,
    'same/scene.json': createInlinePreset(RED_SHADER),
    'same/expected.png': createPng(640, 360, getRedSquareColor),
  });
  const failed = shaderpond(directory, 'test .');
  assert.equal(failed.status, 1);
  assert.match(failed.stdout, /1 pixel, by up to 1 of 255[\s\S]*1 passed, 1 failed/);
  assert.deepEqual(readFileSync(join(directory, '<i>&/expected.png')), nearly);

  const report = join(directory, 'shaderpond-report');
  const html = readFileSync(join(report, 'shaderpond-report.html'), 'utf8');
  assert.ok(html.includes('&#60;i&#62;&#38;') && !html.includes('<i>'));
  const [, actual, difference] = [...html.matchAll(/src="(.*?)"/g)].map(([, name]) =>
    readPng(report, name),
  );
  assert.deepEqual(getPixel(actual, 300, 7), RED);
  assert.deepEqual([getPixel(difference, 300, 7)[0], getPixel(difference, 301, 7)[0]], [255, 28]);

  assert.match(shaderpond(directory, 'test . --update').stdout, /^updated .*\nok /);
  assert.equal(shaderpond(directory, 'test .').status, 0);
  assert.equal(existsSync(report), false);
});

test('a missing, corrupt or wrongly sized expected image fails, as does an empty directory', () => {
  const scene = createInlinePreset(RED_SHADER);
  const directory = createDirectory({
    'a/preset.json': scene,
    'b/preset.json': scene,
    'b/expected.png': 'version https://git-lfs.github.com/spec/v1',
    'c/preset.json': scene,
    'c/expected.png': createPng(2, 2, () => RED),
    'empty/package.json': '{}',
  });
  const { status, stdout } = shaderpond(directory, 'test .');
  assert.equal(status, 1);
  assert.match(stdout, /is missing[\s\S]*cannot be read[\s\S]*2x2[\s\S]*0 passed, 3 failed/);
  assert.equal(shaderpond(directory, 'test empty').status, 1);
});

test('--update gives each preset its own image, and fails on a broken preset without touching its image', () => {
  const directory = createDirectory({
    'preset.json': createInlinePreset(RED_SHADER),
    'night.json': createInlinePreset(GREEN_SHADER),
  });
  assert.equal(shaderpond(directory, 'test . --update').status, 0);
  writeFiles(directory, { 'preset.json': createInlinePreset(createShader('return nonsense;')) });
  assert.equal(shaderpond(directory, 'test . --update').status, 1);
  assert.deepEqual(getCenterPixel(readPng(directory, 'expected.png')), RED);
  assert.deepEqual(getCenterPixel(readPng(directory, 'night.expected.png')), GREEN);
});

test('our own presets match their expected images', () => {
  const { status, stdout } = shaderpond('.', 'test presets --report build/report --timeout 60');
  assert.equal(status, 0, stdout);
  const directories = readdirSync('presets', { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  assert.match(stdout, new RegExp(`^${directories.length} passed`, 'm'));
});

const SMALL = '--size 8x8';
const listImages = (directory) => readdirSync(directory).filter((name) => name.endsWith('.png'));

test("adding or removing a preset never changes another's image, and an orphan fails", () => {
  const directory = createDirectory({ 'day.json': createInlinePreset(RED_SHADER) });
  assert.equal(shaderpond(directory, `test . --update ${SMALL}`).status, 0);
  writeFiles(directory, { 'preset.json': createInlinePreset(GREEN_SHADER) });
  assert.match(shaderpond(directory, `test . --update ${SMALL}`).stdout, /^ok +day.json\nupdated /);
  assert.deepEqual(listImages(directory), ['day.expected.png', 'expected.png']);

  rmSync(join(directory, 'preset.json'));
  for (const options of [SMALL, `${SMALL} --update`]) {
    const { status, stdout } = shaderpond(directory, `test . ${options}`);
    assert.equal(status, 1);
    assert.match(stdout, /^ok +day.json\nFAILED +expected.png\n.*belongs to no test/);
  }
  assert.deepEqual(getCenterPixel(readPng(directory, 'expected.png')), GREEN);
});

test('--update renames the expected.png of a lone preset with another name', () => {
  const directory = createDirectory({
    'day.json': createInlinePreset(RED_SHADER),
    'expected.png': createPng(8, 8, () => RED),
  });
  const { status, stdout } = shaderpond(directory, `test . ${SMALL}`);
  assert.equal(status, 0);
  assert.match(stdout, /warning: .*renames it to day\.expected\.png/);
  shaderpond(directory, `test . --update ${SMALL}`);
  assert.deepEqual(listImages(directory), ['day.expected.png']);
});

test('a misspelled key fails the test instead of hiding it', () => {
  for (const key of ['objects', 'materials']) {
    const misspelled = JSON.stringify(createInlinePreset(RED_SHADER)).replace(`"${key}"`, '"typo"');
    const directory = createDirectory({
      'a.json': misspelled,
      'b/preset.json': createInlinePreset(RED_SHADER),
    });
    const { status, stdout } = shaderpond(directory, `test . --update ${SMALL}`);
    assert.equal(status, 1, key);
    assert.match(stdout, /^FAILED +a\.json/m);
  }
});

test('warnings are shown once, and fail with --strict', () => {
  const text = RED_SHADER.replace(
    'SubShader',
    'SubShader { Pass { GLSLPROGRAM ENDGLSL } } SubShader',
  );
  const directory = createDirectory({
    'preset.json': createInlinePreset(text),
    'expected.png': createPng(8, 8, () => RED),
  });
  const { status, stdout } = shaderpond(directory, `test . ${SMALL}`);
  assert.equal(status, 0);
  assert.equal(stdout.match(/SubShader 2 is drawn instead/g).length, 1);
  assert.equal(shaderpond(directory, `test . ${SMALL} --strict`).status, 1);
});

test('--tolerance, --filter and --junit', () => {
  const directory = createDirectory({
    'near/preset.json': createInlinePreset(RED_SHADER),
    'near/expected.png': createPng(8, 8, () => [252, 0, 0, 255]),
    'a<&/preset.json': createInlinePreset(GREEN_SHADER),
    'a<&/expected.png': createPng(8, 8, () => RED),
  });
  const getStatus = (options) => shaderpond(directory, `test . ${SMALL} ${options}`).status;
  assert.equal(getStatus('--filter near --tolerance 3'), 0);
  assert.equal(getStatus('--filter n*/preset.json --tolerance 2'), 1);
  assert.equal(getStatus('--filter near --filter typo --tolerance 3'), 1);
  assert.equal(getStatus('--tolerance 3 --junit out/junit.xml'), 1);
  const xml = readFileSync(join(directory, 'out/junit.xml'), 'utf8');
  assert.match(xml, /<testsuite name="shaderpond" tests="2" failures="1"/);
  assert.match(xml, /<testcase name="a&#60;&#38;\/preset.json".*<failure type="mismatch"/);
  assert.match(xml, /<testcase name="near\/preset.json"[^>]*><\/testcase>/);
});

test('any input becomes a test once it has an expected image', () => {
  const directory = createDirectory({ 'a.shader': RED_SHADER, 'b.shader': RED_SHADER });
  assert.equal(shaderpond(directory, `test a.shader --update ${SMALL}`).status, 0);
  assert.deepEqual(listImages(directory), ['a.shader.expected.png']);
  writeFiles(directory, { 'a.shader': GREEN_SHADER });
  assert.match(shaderpond(directory, `test . ${SMALL}`).stdout, /0 passed, 1 failed/);
});
