// Both sides of the limits that only a whole frame reaches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capEachTest, MEMORY_CAP } from '../support/caps.ts';
import { getCenterPixel } from '../support/images.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import { createShader } from '../support/shaders.ts';

const renderer = await openRenderer({ threads: 1, memoryLimit: MEMORY_CAP });
capEachTest();

const FRAME = { width: 8, height: 8 };
const RED_PASS = 'Pass { Color (1, 0, 0, 1) }';

/** Red quads on one spot: `many` with that many passes each, and `single` with one. */
function createStackedScene({ many = 0, passes = 1, single = 0 }) {
  const quads = (count, material) => Array(count).fill({ mesh: 'quad', material });
  return {
    materials: { many: { shader: 'many.shader' }, single: { shader: 'single.shader' } },
    objects: [...quads(many, 'many'), ...quads(single, 'single')],
    camera: { position: [0, 0, -5], orthographicSize: 1, background: [0, 0, 0, 1] },
    lights: [],
    ambient: [0, 0, 0],
    files: {
      'many.shader': createShader(RED_PASS.repeat(passes)),
      'single.shader': createShader(RED_PASS),
    },
  };
}

test('a frame may have 200,000 draws', async () => {
  await loadOrThrow(renderer, createStackedScene({ many: 10000, passes: 20 }));
  assert.deepEqual(getCenterPixel(await renderer.render(FRAME)), [255, 0, 0, 255]);
  const { diagnostics } = await renderer.load(
    createStackedScene({ many: 10000, passes: 20, single: 1 }),
  );
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    ['limit'],
  );
});

test("a pixel's history keeps 1,000 triangles", async () => {
  for (const single of [1000, 1001]) {
    await loadOrThrow(renderer, createStackedScene({ single }));
    const { history, cutOff } = await renderer.debug({ ...FRAME, x: 3, y: 3 });
    assert.deepEqual([history.length, cutOff !== undefined], [1000, single > 1000]);
  }
});
