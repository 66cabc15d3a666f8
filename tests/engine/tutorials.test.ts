// The tutorial shaders, byte for byte, with their starter presets.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { createRenderer } from 'shaderpond';
import { loadOrThrow } from '../support/renderer.ts';

const DIRECTORY = '../shared/tutorials';
const FRAME = { width: 96, height: 54, time: 1.5 };

async function draw(renderer, path) {
  await loadOrThrow(renderer, path);
  return (await renderer.render(FRAME)).data;
}

const skip = !existsSync(DIRECTORY) && `${DIRECTORY} is absent`;

test('each draws its own image, the same from the JIT and the interpreter', {
  skip,
}, async (t) => {
  const names = readdirSync(DIRECTORY).filter((name) => name.endsWith('.shader'));
  const jit = await createRenderer();
  const interpreter = await createRenderer({ backend: 'interpreter', threads: 1 });
  const images = new Set();
  for (const name of names) {
    await t.test(name, async () => {
      const data = await draw(jit, `${DIRECTORY}/${name}`);
      assert.ok(new Set(new Uint32Array(data.buffer)).size > 100, 'the image is nearly flat');
      assert.equal(Buffer.compare(data, await draw(interpreter, `${DIRECTORY}/${name}`)), 0);
      images.add(data.join());
    });
  }
  jit.dispose();
  interpreter.dispose();
  assert.equal(images.size, 13);
});
