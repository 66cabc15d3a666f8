import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import {
  createDirectory,
  createIncludingShader,
  createPreset,
  createShader,
  GREEN_INCLUDE,
  RED_SHADER,
} from '../engine/fixtures.ts';
import { CLI, shaderpond } from './run.ts';

const BROKEN = createShader('return nonsense;');

const project = createDirectory({
  'Game/ProjectSettings/settings.json': '{}',
  'Game/Library/PackageCache/theirs.shader': BROKEN,
  'Game/Assets/Samples~/ignored.shader': BROKEN,
  'Game/Assets/Good/a.shader': createIncludingShader('Assets/Good/c.cginc'),
  'Game/Assets/Good/c.cginc': GREEN_INCLUDE,
  'Game/Assets/Bad/a.shader': createIncludingShader('c.cginc'),
  'Game/Assets/Bad/b.shader': createIncludingShader('Assets/Bad/c.cginc'),
  'Game/Assets/Bad/c.cginc': `${GREEN_INCLUDE}float f() { return nonsense; }`,
  'Game/Assets/Bad/preset.json': '{\n"materials": {}, }',
  'Game/Assets/Empty/notes.txt': '',
});

test('a Unity project gives one clickable line for each error', () => {
  const { status, stdout, stderr } = shaderpond(project, 'check Game');
  assert.equal(status, 1);
  assert.equal(stderr, '4 files: 2 errors, 0 warnings, 0 skipped; 3 of 3 variants compiled\n');
  const lines = stdout.match(/^\S.*/gm);
  assert.equal(lines.length, 2, stdout);
  assert.match(lines[0], /^Game\/Assets\/Bad\/c\.cginc:2:20: error: .*nonsense/);
  assert.match(lines[1], /^Game\/Assets\/Bad\/preset\.json:2:\d+: error: .*comma/);
});

test('good files print nothing, and --json counts them', () => {
  const { status, stdout } = shaderpond(project, 'check Game/Assets/Good');
  assert.deepEqual([status, stdout], [0, '']);
  const report = JSON.parse(shaderpond(project, 'check Game --json').stdout);
  assert.deepEqual([report.ok, report.files, report.diagnostics[0].line], [false, 4, 2]);
});

test('a directory with nothing to check fails', () => {
  assert.equal(shaderpond(project, 'check Game/Assets/Empty').status, 1);
});

test('other kinds of file are named as such', () => {
  assert.match(shaderpond(project, 'check Game/Assets/Empty/notes.txt').stdout, /not a \.shader/);
});

test('an error that needs shadows to show is found', () => {
  const body = '\n#ifdef SHADOWS_SCREEN\nreturn nonsense;\n#endif\nreturn 1;';
  const directory = createDirectory({
    'a.shader': createShader(body, { declare: '#pragma multi_compile_fwdbase' }),
  });
  assert.match(shaderpond(directory, 'check a.shader').stdout, /^a\.shader:12:8: error: /);
});

test('a warning alone passes', () => {
  const directory = createDirectory({
    'a.shader': RED_SHADER.replace('return float4', 'return\u00A0float4'),
  });
  const { status, stdout } = shaderpond(directory, 'check a.shader');
  assert.equal(status, 0);
  assert.match(stdout, /^a\.shader:10:13: warning: /);
});

test('untrusted control characters do not reach the terminal', () => {
  const directory = createDirectory({ 'a.shader': createIncludingShader('\x1b[2Jgone.cginc') });
  const { stdout } = shaderpond(directory, 'check a.shader');
  assert.ok(stdout.includes('gone.cginc') && !stdout.includes('\x1b'), stdout);
});

const FAILS_WITH_B = createShader('\n#ifdef _B\nreturn nonsense;\n#endif\nreturn 1;', {
  declare: '#pragma multi_compile _A _B',
});
const COMPUTE_SHADER = createShader('return 1;', { declare: '#pragma kernel k' });
const WARNING_SHADER = createShader('return 1;', { declare: '#warning careful' });

test('an error names its keywords, and --variants chooses how many are compiled', () => {
  const directory = createDirectory({
    'a.shader': FAILS_WITH_B,
    'p.json': createPreset('a.shader'),
  });
  for (const input of ['a.shader', 'p.json', 'a.shader --variants all']) {
    const { status, stdout, stderr } = shaderpond(directory, `check ${input}`);
    assert.equal(status, 1);
    assert.match(stdout, /^a\.shader:12:8: error: .*nonsense.* \[keywords: _B\]\n$/);
    assert.equal(stderr, '1 file: 1 error, 0 warnings, 0 skipped; 2 of 2 variants compiled\n');
  }
  const { status, stderr } = shaderpond(directory, 'check a.shader --variants default');
  assert.equal(status, 0);
  assert.match(stderr, /1 of 2 variants/);
});

test('an include is checked through the shaders that use it, directly or not', () => {
  const { status, stdout, stderr } = shaderpond(project, 'check Game/Assets/Bad/c.cginc');
  assert.equal(status, 1);
  assert.match(stdout, /^Game\/Assets\/Bad\/c\.cginc:2:20: error: .*\n$/);
  assert.match(stderr, /^2 files/);
  assert.equal(shaderpond(project, 'check Game/Assets/Good/c.cginc').status, 0);

  const directory = createDirectory({
    'a.shader': createIncludingShader('lib/outer.cginc'),
    'unrelated.shader': BROKEN,
    'lib/outer.cginc': '#include "inner.cginc"',
    'lib/inner.cginc': GREEN_INCLUDE,
    'unused.cginc': '',
  });
  for (const input of ['lib/inner.cginc', 'lib']) {
    assert.match(shaderpond(directory, `check ${input}`).stderr, /^1 file: 0 errors/);
  }
  const unused = shaderpond(directory, 'check unused.cginc');
  assert.equal(unused.status, 1);
  assert.match(unused.stdout, /none was found/);
});

test('what cannot be compiled is skipped with its reason, and fails only with --strict', () => {
  const directory = createDirectory({
    'a.shader': COMPUTE_SHADER.replace('"Test"', '"A"'),
    'b.compute': '',
    'c.raytrace': '{}',
    'd.cginc': '',
    'e.shader': 'Shader "E" { SubShader { UsePass "A/MAIN" } }',
    'good.shader': RED_SHADER,
  });
  const { status, stdout, stderr } = shaderpond(directory, 'check .');
  assert.equal(status, 0, stdout);
  assert.match(stdout, /^a\.shader:7:\d+: skipped: compute shaders are not supported$/m);
  assert.match(stderr, /^6 files: 0 errors, 0 warnings, 5 skipped/);
  const { skipped } = JSON.parse(shaderpond(directory, 'check . --format json').stdout);
  assert.deepEqual(skipped.map(({ file }) => file).sort(), [
    'a.shader',
    'b.compute',
    'c.raytrace',
    'd.cginc',
    'e.shader',
  ]);
  assert.equal(shaderpond(directory, 'check . --strict').status, 1);
  assert.equal(shaderpond(directory, 'check good.shader --strict').status, 0);
});

test('--strict fails on a warning', () => {
  const directory = createDirectory({ 'a.shader': WARNING_SHADER });
  assert.equal(shaderpond(directory, 'check a.shader --strict').status, 1);
});

test('--exclude takes names, directories and globs', () => {
  for (const globs of [
    ['Bad'],
    ['Assets/Bad/'],
    ['./Game/Assets/Bad'],
    ['**/Bad/**'],
    ['*.json', '**/B*/*.shader'],
  ]) {
    const options = globs.flatMap((glob) => ['--exclude', glob]);
    assert.equal(shaderpond(project, ['check', 'Game', ...options]).status, 0, `${globs}`);
  }
  assert.equal(shaderpond(project, 'check Game --exclude Good').status, 1);
  for (const args of ['Game --exclude Assets', 'Game/Assets/Good/a.shader --exclude *.shader']) {
    assert.equal(shaderpond(project, `check ${args}`).status, 1, 'nothing was checked');
  }
});

test('GitHub annotations escape their properties and message', () => {
  const directory = createDirectory({
    'a,b:c.shader': FAILS_WITH_B,
    'w.shader': createShader('return 1;', { declare: '#warning 100%' }),
  });
  const { status, stdout } = shaderpond(directory, ['check', directory, '--format', 'github']);
  assert.equal(status, 1);
  const [error, warning] = stdout.split('\n');
  assert.match(
    error,
    /^::error file=a%2Cb%3Ac\.shader,line=12,col=8,endColumn=16,title=unknown-name::.*\[keywords: _B\]/,
  );
  assert.match(warning, /^::warning file=w\.shader,line=7,.*::#warning 100%25$/);
});

test('SARIF has a rule, a level and a region for each diagnostic', () => {
  const directory = createDirectory({ 'x y/a#.shader': FAILS_WITH_B, 'z.shader': COMPUTE_SHADER });
  const { status, stdout } = shaderpond(directory, 'check . --format sarif');
  const { version, runs } = JSON.parse(stdout);
  const [error, skipped] = runs[0].results;
  assert.deepEqual([status, version, error.level, skipped.level], [1, '2.1.0', 'error', 'note']);
  assert.deepEqual(runs[0].tool.driver.rules, [{ id: error.ruleId }, { id: 'unsupported' }]);
  assert.deepEqual(error.locations[0].physicalLocation, {
    artifactLocation: { uri: 'x%20y/a%23.shader' },
    region: { startLine: 12, startColumn: 8, endColumn: 16 },
  });
});

const manyFiles = createDirectory(
  Object.fromEntries(
    Array.from({ length: 40 }, (_, i) => [`${i}.shader`, i % 3 ? FAILS_WITH_B : WARNING_SHADER]),
  ),
);

test('the output does not depend on the number of threads', () => {
  const [serial, parallel] = [1, 2].map((n) =>
    shaderpond(manyFiles, `check . --json --threads ${n}`),
  );
  assert.equal(JSON.parse(serial.stdout).diagnostics.length, 40);
  assert.deepEqual([parallel.status, parallel.stdout], [1, serial.stdout]);
});

test('a closed pipe changes neither the exit status nor stderr', async () => {
  for (const format of ['text', 'json']) {
    const args = [
      CLI,
      'check',
      '.',
      '--format',
      format,
      '--exclude',
      '*[!0].shader',
      '--variants',
      'default',
    ];
    const child = spawn(process.execPath, args, { cwd: manyFiles });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    assert.equal(status, 0);
    assert.match(stderr, /^(4 files: .*\n)?$/);
  }
});
