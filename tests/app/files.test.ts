// Zips, links' projects, and merging what is saved on disk.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { strToU8, Zip, zipSync } from 'fflate';
import { mergeProjects } from '../../web/app/document/merge.ts';
import { packProject, unpackProject } from '../../web/app/document/serialization.ts';
import { LIMIT_FILE_BYTES } from '../../web/engine/limits.ts';
import { createLinkJson } from '../../web/engine/link.ts';
import { readZip, writeZip } from '../../web/engine/zip.ts';
import { capEachTest } from '../support/caps.ts';

capEachTest();

const project = (preset, files = {}) => ({ preset, files: new Map(Object.entries(files)) });

test('a zip gives only the files in its preset’s directory', () => {
  const names = [
    'top/preset.json',
    'top/a/b.cginc',
    'top/../up.cginc',
    'beside.cginc',
    '/top/root',
    '__MACOSX/top/._preset.json',
  ];
  const { entry, files } = readZip(
    'x.zip',
    zipSync(Object.fromEntries(names.map((name) => [name, strToU8(name)]))),
  );
  assert.equal(entry, 'preset.json');
  assert.deepEqual([...files.keys()], ['preset.json', 'a/b.cginc']);
});

test('a written zip has no name that unpacks outside its directory', () => {
  const zip = writeZip(
    new Map([
      ['preset.json', '{}'],
      ['../escape', 'x'],
      ['C:\\escape', 'x'],
    ]),
  );
  assert.doesNotMatch(Buffer.from(zip).toString('latin1'), /escape/);
});

/** ASCII names are not marked as UTF-8, so the bytes of other names are substituted for them. */
function zipWithUnmarkedNames(names) {
  const standIns = names.map((name, i) => 'XYZ'[i].repeat(name.length));
  const entries = ['preset.json', ...standIns].map((name) => [name, strToU8('')]);
  let zip = Buffer.from(zipSync(Object.fromEntries(entries))).toString('latin1');
  for (const [i, name] of names.entries()) {
    zip = zip.replaceAll(standIns[i], name.toString('latin1'));
  }
  return Buffer.from(zip, 'latin1');
}

test('names in a zip are read as UTF-8 even where it does not say so', () => {
  const { files } = readZip('x.zip', zipWithUnmarkedNames([Buffer.from('水面 é.shader')]));
  assert.deepEqual([...files.keys()], ['preset.json', '水面 é.shader']);
});

test('files of a zip whose names are in a code page stay apart', () => {
  const names = ['caf\xe9.png', 'caf\xe8.png'];
  const zip = zipWithUnmarkedNames(names.map((name) => Buffer.from(name, 'latin1')));
  assert.deepEqual([...readZip('x.zip', zip).files.keys()], ['preset.json', ...names]);
});

test('a damaged zip is rejected', () => {
  const zip = writeZip(
    new Map([
      ['preset.json', '{}'],
      ['a.shader', 'some text '.repeat(99)],
    ]),
  );
  const secondFile = Buffer.from(zip).indexOf('PK\x03\x04', 1);
  for (const length of [secondFile, secondFile + 10, secondFile + 53]) {
    assert.throws(() => readZip('x.zip', zip.subarray(0, length)), { code: 'bad-zip' });
  }
  assert.throws(() => readZip('x.zip', strToU8('not a zip')), { code: 'bad-zip' });
});

/** Its header claims that it holds one byte. */
function zipOfZeros(size) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const file = { filename: 'preset.json', size: 1, crc: 0, compression: 8 };
  zip.add(file);
  file.ondata(null, deflateRawSync(Buffer.alloc(size), { level: 1 }), true);
  zip.end();
  return Buffer.concat(chunks);
}

test('a zip may inflate to the limit and no further', () => {
  const { files } = readZip('x.zip', zipOfZeros(LIMIT_FILE_BYTES));
  assert.equal(files.get('preset.json').length, LIMIT_FILE_BYTES);
  assert.throws(() => readZip('x.zip', zipOfZeros(LIMIT_FILE_BYTES + 1)), { code: 'limit' });
});

test('a project survives packing, less the images that it no longer uses', () => {
  const files = { 'a.shader': 'Shader "é" {}\n', 'Used.png': Uint8Array.of(0, 255), 'b.cginc': '' };
  const packed = packProject(
    project('{ "t": "used.png" }', { ...files, 'old.png': Uint8Array.of(1) }),
  );
  assert.deepEqual(
    unpackProject(packed),
    project('{\n  "version": 1,\n  "t": "used.png"\n}\n', files),
  );
});

const ANNOTATED = `// Lesson 3
{
\t"name": "a // b", /* not a comment, that */
\t"time": 1.50 // Try 0.
}
`;

test('a preset’s comments survive packing as plain JSON', () => {
  const original = project(ANNOTATED, { 'a.shader': 'x' });
  const packed = packProject(original);
  assert.equal(JSON.parse(packed).time, 1.5);
  assert.deepEqual(unpackProject(packed), original);
  assert.deepEqual(JSON.parse(packProject(project('{ "name": "a // b" }'))).files, {});
});

test('files that an annotated preset inlines itself are packed only once', () => {
  const packed = createLinkJson(
    '{\n  // Mine\n  "time": 1,\n  "files": { "a.shader": "once" }\n}',
    [],
  );
  assert.equal(packed.match(/once/g).length, 1);
  assert.deepEqual(
    unpackProject(packed),
    project('{\n  // Mine\n  "time": 1\n}', { 'a.shader': 'once' }),
  );
});

test('the JSON of a link counts, if a tool has changed it without the annotated text', () => {
  const changed = { ...JSON.parse(packProject(project(ANNOTATED))), time: 7 };
  const { preset, files } = unpackProject(JSON.stringify(changed));
  assert.equal(JSON.parse(preset).time, 7);
  assert.deepEqual([...files.values()], [ANNOTATED]);
});

test('a preset on one line keeps its comment', () => {
  assert.equal(unpackProject('{ "time": 1 } // Mine').preset, '{ "time": 1 } // Mine');
});

test('files that cannot be unpacked stay in the preset', () => {
  const text = '{\n"files": { "a.png": "data:image/png;base64,!" } }';
  assert.deepEqual(unpackProject(text), project(text));
});

test('a save on disk merges with edits in the page, and never replaces them', () => {
  const base = project('1\n2\n3', { same: 'a', disk: 'a', both: 'a' });
  const page = project('one\n2\n3', { same: 'page', disk: 'a', both: 'page' });
  const disk = project('1\n2\nthree', { same: 'a', disk: 'disk', both: 'disk', added: 'new' });
  assert.deepEqual(mergeProjects(base, page, disk), {
    merged: project('one\n2\nthree', { same: 'page', disk: 'disk', both: 'page', added: 'new' }),
    conflicts: new Map([['both', 'disk']]),
  });
});
