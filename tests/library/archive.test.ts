// The includes of Unity's packages are not in core.wasm: the core requests them as an asset.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createEngine, readLibraryArchive } from '../support/engine.ts';

function createProject(shader) {
  const preset = {
    materials: { m: { shader: `builtin:${shader}` } },
    objects: [{ mesh: 'quad', material: 'm' }],
  };
  return { entry: 'preset.json', files: new Map([['preset.json', JSON.stringify(preset)]]) };
}

test('the archive is read once, and only for a shader that includes one of its files', async () => {
  const requests = [];
  const engine = await createEngine((name) => {
    requests.push(name);
    return readLibraryArchive(name);
  });
  assert.deepEqual((await engine.load(createProject('Diffuse'))).diagnostics, []);
  assert.deepEqual(requests, []);
  for (const shader of ['Universal Render Pipeline/Lit', 'Universal Render Pipeline/Unlit']) {
    assert.deepEqual((await engine.load(createProject(shader))).diagnostics, []);
  }
  assert.deepEqual(requests, ['library']);
});

test('a load after a failed read of the archive requests it again', async () => {
  let isOffline = true;
  const engine = await createEngine((name) =>
    isOffline ? Promise.reject(new Error('offline')) : readLibraryArchive(name),
  );
  const project = createProject('Universal Render Pipeline/Unlit');
  await assert.rejects(engine.load(project), /offline/);
  isOffline = false;
  assert.deepEqual((await engine.load(project)).diagnostics, []);
});

test('every library file, embedded or archived, has the text of its source', async () => {
  const engine = await createEngine();
  for (const path of await engine.libraryFiles()) {
    assert.equal(
      await engine.libraryText(path),
      readFileSync(`core/library/${path}`, 'utf8'),
      path,
    );
  }
});
