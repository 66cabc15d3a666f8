// Renaming and deleting files, materials and objects keeps every reference valid.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isValidFileName, renameFile } from '../../web/app/document/file-references.ts';
import { parseJson, setJsonValues } from '../../web/app/document/json-edit.ts';
import {
  getDeleteMaterialEdits,
  getEffectivePath,
  renameMaterial,
} from '../../web/app/document/materials.ts';
import { getRemoveObjectEdits } from '../../web/app/document/objects.ts';
import { findUniqueName } from '../../web/app/document/unique-name.ts';

const applyEdits = (preset, edits) => parseJson(setJsonValues(JSON.stringify(preset), edits));

test('renaming a file updates the strings that name it, but not names that equal it', () => {
  const preset = (file) => ({
    name: 'a.png',
    materials: { 'a.png': { properties: { _A: file, _B: { texture: [file, 'b/a.png'] } } } },
    objects: [{ material: 'a.png', name: 'a.png', properties: { _A: file } }],
    camera: { background: file },
  });
  const files = new Map([
    ['a.png', Uint8Array.of(1)],
    ['b/a.png', Uint8Array.of(2)],
  ]);
  const renamed = renameFile(
    { preset: JSON.stringify(preset('./A.png')), files },
    'a.png',
    'c/d.png',
  );
  assert.deepEqual(parseJson(renamed.preset), preset('c/d.png'));
  assert.deepEqual([...renamed.files.keys()], ['c/d.png', 'b/a.png']);
});

test("a renamed file keeps its own .meta file, and takes over no deleted file's", () => {
  const renameTo = (entries) => [
    ...renameFile({ preset: '{}', files: new Map(entries) }, 'a.png', 'b.png').files,
  ];
  const [image, staleMeta] = [
    ['a.png', 'image'],
    ['b.png.meta', 'stale'],
  ];
  assert.deepEqual(renameTo([image, ['a.png.meta', 'own'], staleMeta]), [
    ['b.png', 'image'],
    ['b.png.meta', 'own'],
  ]);
  assert.deepEqual(renameTo([image, staleMeta]), [['b.png', 'image']]);
});

test('moving an include updates the includes of it and in it, and no library include', () => {
  const files = new Map([
    ['s/a.shader', '  #include "../x.cginc"\n#include "UnityCG.cginc"'],
    ['x.cginc', '#include "s/y.cginc"'],
    ['s/y.cginc', ''],
  ]);
  const renamed = renameFile({ preset: '{}', files }, 'x.cginc', 's/t/z.cginc').files;
  assert.equal(renamed.get('s/a.shader'), '  #include "t/z.cginc"\n#include "UnityCG.cginc"');
  assert.equal(renamed.get('s/t/z.cginc'), '#include "../y.cginc"');
});

test('file names stay inside the project, and unique names keep the extension', () => {
  assert.deepEqual(['a/b.png', '/a', 'a/../b', 'a//b', 'c:a', 'a\\b'].filter(isValidFileName), [
    'a/b.png',
  ]);
  const isTaken = (name) => ['a.png', 'a-2.png', 'm'].includes(name);
  assert.deepEqual(
    ['a.png', 'a-2.png', 'm', 'n'].map((name) => findUniqueName(name, isTaken)),
    ['a-3.png', 'a-3.png', 'm-2', 'n'],
  );
});

const createScene = (name) => ({
  materials: { [name]: {}, other: {} },
  objects: [{ material: name }, { materials: ['other', name, null] }],
  camera: { background: { material: name } },
  post: [name, 'other', { material: name }],
});

test('renaming a material updates objects, the sky and effects, and keeps the order', () => {
  assert.equal(
    renameMaterial(JSON.stringify(createScene('a')), 'a', 'b'),
    JSON.stringify(createScene('b')),
  );
});

test('deleting a material reassigns its objects and removes its effects', () => {
  const scene = createScene('a');
  assert.deepEqual(applyEdits(scene, getDeleteMaterialEdits(scene, 'a', 'other')), {
    materials: { other: {} },
    objects: [{ material: 'other' }, { materials: ['other', 'other', null] }],
    camera: {},
    post: ['other'],
  });
});

test('a property is written to an override only if nothing reads the material’s value', () => {
  const overriding = { material: 'a', properties: { _X: 1 } };
  const getOwner = (scene) =>
    getEffectivePath({ materials: { a: {} }, ...scene }, 'a', '_X').slice(0, 2);
  assert.deepEqual(getOwner({ objects: [{ material: 'b' }, overriding] }), ['objects', 1]);
  assert.deepEqual(getOwner({ objects: [overriding, { material: 'a' }] }), ['materials', 'a']);
  assert.deepEqual(getOwner({ objects: [overriding], post: ['a'] }), ['materials', 'a']);
});

test('removing an object removes its descendants, and renumbers parents and clicks', () => {
  const scene = {
    objects: [{ parent: 3 }, { name: 'removed' }, { parent: 1 }, { name: 'root' }, { parent: 2 }],
    ripples: { clicks: [{ object: 2 }, { object: 3 }, { at: [0, 0] }] },
  };
  assert.deepEqual(applyEdits(scene, getRemoveObjectEdits(scene, 1)), {
    objects: [{ parent: 1 }, { name: 'root' }],
    ripples: { clicks: [{ object: 1 }, { at: [0, 0] }] },
  });
});
