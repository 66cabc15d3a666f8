// When a draft gets a version, and which versions are kept.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withFile, withoutFile } from '../../web/app/document/project.ts';
import { Workspace } from '../../web/app/document/workspace.ts';
import {
  isDestructiveEdit,
  MAX_VERSION_BYTES,
  MAX_VERSIONS,
  selectVersionsToKeep,
} from '../../web/app/drafts/version-policy.ts';

const TEXT = 'x'.repeat(200);
const PROJECT = {
  preset: '{}',
  files: new Map([
    ['a.shader', TEXT],
    ['a.png', Uint8Array.of(1)],
  ]),
};

test('an edit is destructive if it removes a file or 200 characters, or replaces bytes', () => {
  const cases = [
    [withFile(PROJECT, 'a.shader', ''), true],
    [withFile(PROJECT, 'a.shader', 'x'), false],
    [withFile(PROJECT, 'a.shader', TEXT + TEXT), false],
    [withFile(PROJECT, 'a.png', Uint8Array.of(2)), true],
    [withFile(PROJECT, 'b.png', Uint8Array.of(2)), false],
    [withoutFile(PROJECT, 'a.png'), true],
  ];
  for (const [after, expected] of cases) assert.equal(isDestructiveEdit(PROJECT, after), expected);
});

test('versions are bounded in count and in bytes, and a shared blob counts once', () => {
  const countKept = (count, getBlob) =>
    selectVersionsToKeep(Array.from({ length: count }, (_, i) => ({ blobs: [getBlob(i)] }))).length;
  const half = MAX_VERSION_BYTES / 2;
  assert.equal(
    countKept(99, (i) => ({ hash: `${i}`, size: 1 })),
    MAX_VERSIONS,
  );
  assert.equal(
    countKept(5, (i) => ({ hash: `${i}`, size: half })),
    2,
  );
  assert.equal(
    countKept(5, () => ({ hash: 'same', size: half })),
    5,
  );
  assert.equal(
    countKept(5, (i) => ({ hash: `${i}`, size: 3 * half })),
    1,
  );
});

test('opening a project empties both undo and redo', () => {
  const workspace = new Workspace();
  workspace.open(PROJECT);
  workspace.editPreset([[['time'], 1]]);
  workspace.editPreset([[['time'], 2]]);
  workspace.undo();
  const other = { preset: '{ "name": "other" }', files: new Map() };
  workspace.open(other);
  workspace.undo();
  assert.equal(workspace.project.value, other);
  workspace.redo();
  assert.equal(workspace.project.value, other);
});
