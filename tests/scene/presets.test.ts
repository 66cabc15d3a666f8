// The shipped presets load cleanly. The command line's tests compare their images.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { openRenderer } from '../support/renderer.ts';

const renderer = await openRenderer();

const FILES = readdirSync('presets')
  .map((name) => `presets/${name}/preset.json`)
  .filter(existsSync);

test('each loads without a warning', async () => {
  assert.ok(FILES.length >= 20);
  for (const file of FILES) assert.deepEqual((await renderer.load(file)).diagnostics, [], file);
});

test('the keyframed flipbook and the one in the shader show the same frames', async () => {
  await renderer.load('presets/sprite-sheet/preset.json');
  const frames = new Set();
  for (let frame = 0; frame < 11; frame++) {
    const { data } = await renderer.render({ width: 220, height: 122, time: (frame + 0.5) / 10 });
    // The quads are 2.28 apart and 5.09 away, which at this size is 102 pixels.
    const row = (start) => [...data.subarray(4 * (61 * 220 + start), 4 * (61 * 220 + start + 80))];
    const [left, right] = [row(19), row(121)];
    assert.ok(
      left.every((byte, i) => Math.abs(byte - right[i]) < 12),
      `frame ${frame}`,
    );
    frames.add(left.join());
  }
  assert.equal(frames.size, 9);
});
