import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createDirectory, RED_SHADER } from '../engine/fixtures.ts';
import { shaderpond } from './run.ts';

const directory = createDirectory({ 'a.shader': RED_SHADER });

test('every command has help with an example, and the manual has all its options', () => {
  const manual = readFileSync('docs/command-line.md', 'utf8');
  const names = shaderpond(directory, '--help').stdout.match(/(?<=^ {2})\w+(?= {2})/gm);
  assert.ok(names.length >= 5);
  for (const name of names) {
    const { status, stdout } = shaderpond(directory, [name, '--help']);
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`Example:\\n {2}shaderpond ${name} `));
    for (const option of stdout.match(/--\w+/g)) assert.ok(manual.includes(option), option);
  }
});

const render = (options) => `render a.shader -o a.png ${options}`;

const USAGE_ERRORS = [
  [[], /Usage/],
  ['draw', /unknown command "draw"/],
  ['render -o a.png', /INPUT is missing/],
  ['render a.shader', /-o/],
  ['render a.shader -o a.jpg', /\.png or \.gif/],
  [render('b.shader'), /one INPUT/],
  [render('--colour red'), /unknown option --colour/],
  [render('--size --time 1'), /--size needs a value/],
  [render('--size 640'), /640x360/],
  [render('--size 8193x1'), /1 to 8192/],
  [render('--time 1,5'), /a number, not "1,5"/],
  [render('--set _Color=red'), /needs JSON/],
  [render('--click 320,180@1'), /from 0 to 1/],
  [render('--backend gpu'), /jit or interpreter/],
  [render('--frames 0'), /--frames/],
  ['check', /file or a directory/],
  ['check . --variants some', /default, cover or all/],
  ['check . --json --format sarif', /conflicts/],
  ['test . --tolerance 255', /0 to 254/],
  ['share a.shader --base nowhere', /URL/],
];

for (const [args, message] of USAGE_ERRORS) {
  test(`"${args}" is a usage error`, () => {
    const { status, stdout, stderr } = shaderpond(directory, args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  });
}

for (const args of ['render no.json -o a.png', 'check no', 'test no', 'share no', 'serve no']) {
  test(`"${args}" fails on its missing input`, () => {
    const { status, stdout, stderr } = shaderpond(directory, args);
    assert.equal(status, 1);
    assert.match(stdout + stderr, /^no(\.json)?:1:1: error: .*\n(1 file: 1 error.*\n)?$/);
  });
}
