// The Node API: what it draws, and how it carries on after each kind of failure.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRenderer } from 'shaderpond';
import { createMessage } from '../../web/engine/diagnostics.ts';
import { capEachTest } from '../support/caps.ts';
import { createPngUrl } from '../support/images.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import {
  createInlinePreset,
  createShader,
  GREEN,
  GREEN_SHADER,
  getCenterPixel,
  getPixel,
  RED,
  RED_SHADER,
  TEXTURED_SHADER,
} from './fixtures.ts';

capEachTest();

const SMALL = { width: 8, height: 8 };
const renderer = await openRenderer();

async function draw(input, frame = SMALL, options = {}, on = renderer) {
  await loadOrThrow(on, input, options);
  return on.render(frame);
}

const createSlowShader = (iterations) =>
  createShader(`float x = uv.x; for (int i = 0; i < ${iterations}; i++) x = sin(x + i); return x;`);

for (const backend of ['jit', 'interpreter']) {
  test(`${backend}: a textured quad comes out upright and opaque`, async (t) => {
    const corners = [RED, GREEN, [0, 0, 255, 255], [10, 20, 30, 40]];
    const files = {
      'a.shader': TEXTURED_SHADER,
      'a.png': createPngUrl(2, 2, (x, y) => corners[y * 2 + x]),
    };
    const properties = { _MainTex: { texture: 'a.png', filter: 'point' } };
    const own = await createRenderer({ backend, threads: 2 });
    t.after(() => own.dispose());
    const image = await draw(createInlinePreset('', { files, properties }), SMALL, {}, own);
    assert.equal(image.data.length, 8 * 8 * 4);
    assert.deepEqual(
      [getPixel(image, 0, 0), getPixel(image, 7, 0), getPixel(image, 0, 7), getPixel(image, 7, 7)],
      [RED, GREEN, [0, 0, 255, 255], [10, 20, 30, 255]],
    );
  });
}

test('a failed load is located, makes render reject, and does not affect the next', async () => {
  await draw(createInlinePreset(RED_SHADER));
  const { ok, diagnostics } = await renderer.load(
    createInlinePreset(createShader('return nonsense;')),
  );
  assert.equal(ok, false);
  const { message, code, severity, file, line, column, endColumn, template } = diagnostics[0];
  assert.deepEqual([severity, file, line, column, endColumn], ['error', 'a.shader', 10, 14, 22]);
  assert.match(message, /nonsense/);
  assert.equal(createMessage(template, ...diagnostics[0].arguments).message, message);
  await assert.rejects(renderer.render(SMALL), { code, line: 10, diagnostics });
  assert.deepEqual(
    getCenterPixel(await renderer.engine.render(SMALL)),
    RED,
    'the engine keeps its scene',
  );
  assert.deepEqual(getCenterPixel(await draw(createInlinePreset(GREEN_SHADER))), GREEN);
});

test('inputs that are not presets are diagnostics', async () => {
  for (const input of ['no/such.shader', '.', '', null, undefined, 3, [], {}]) {
    const { ok, diagnostics } = await renderer.load(input);
    assert.equal(ok, false, `${input}`);
    assert.equal(diagnostics[0].severity, 'error');
  }
});

test('calls run in the order they were made', async () => {
  const images = [RED_SHADER, GREEN_SHADER].map((text) => {
    renderer.load(createInlinePreset(text));
    return renderer.render(SMALL);
  });
  assert.deepEqual((await Promise.all(images)).map(getCenterPixel), [RED, GREEN]);
});

test("time defaults to the preset's, and a shader that reads it is animated", async () => {
  const timed = createInlinePreset(createShader('return _Time.y;'), { time: 0.2 });
  const image = await draw(timed);
  assert.deepEqual([getCenterPixel(image)[0], image.isAnimated], [51, true]);
  assert.equal(getCenterPixel(await renderer.render({ ...SMALL, time: 0 }))[0], 0);
  assert.equal((await draw(createInlinePreset(RED_SHADER))).isAnimated, false);
});

test('samples give an edge its coverage', async () => {
  // The quad's right edge halves column 6.
  const objects = [{ mesh: 'quad', material: 'main', scale: [1.25, 4, 1] }];
  const image = await draw(createInlinePreset(RED_SHADER, { objects }), { ...SMALL, samples: 4 });
  const reds = [5, 6, 7].map((x) => getPixel(image, x, 4)[0]);
  assert.deepEqual(reds, [255, 128, 0]);
});

test("a frame can be drawn into the caller's bytes", async () => {
  const into = new Uint8Array(8 * 8 * 4);
  const image = await draw(createInlinePreset(RED_SHADER), { ...SMALL, into });
  assert.equal(image.data, into);
  assert.deepEqual(getCenterPixel(image), RED);
  await assert.rejects(renderer.render({ into }), { code: 'bad-frame' });
});

test('a reduced preview tells shaders the full size', async () => {
  const frame = { ...SMALL, screenWidth: 102, screenHeight: 102 };
  const image = await draw(
    createInlinePreset(createShader('return _ScreenParams.x / 255;')),
    frame,
  );
  assert.equal(getCenterPixel(image)[0], 102);
});

test('the camera can be replaced, described and picked through', async () => {
  await draw(createInlinePreset(RED_SHADER));
  const camera = { position: [1, 0, -5], target: [1, 0, 0] };
  const moved = await renderer.render({ ...SMALL, camera });
  assert.deepEqual([getPixel(moved, 3, 4), getPixel(moved, 4, 4)], [RED, [0, 0, 0, 255]]);
  const scene = await renderer.engine.describeScene(SMALL);
  assert.deepEqual([scene.camera.position, scene.camera.orthographicSize], [[0, 0, -5], 1]);
  const { object, point } = await renderer.engine.pick(SMALL, 0.75, 0.125);
  assert.equal(object, 0);
  assert.ok(Math.hypot(point[0] - 0.5, point[1] - 0.75, point[2]) < 1e-4, `${point}`);
  assert.equal(await renderer.engine.pick({ ...SMALL, camera }, 0.75, 0.5), undefined);
});

test('orthographicSize makes a perspective camera orthographic', async () => {
  const pose = { position: [0, 0, -5], target: [0, 0, 0] };
  const scene = createInlinePreset(RED_SHADER, { camera: { ...pose, background: [0, 0, 0, 1] } });
  const { data } = await draw(scene, { ...SMALL, camera: { ...pose, orthographicSize: 4 / 3 } });
  // The quad is 2 units wide, and the view 8/3: 6 of 8 pixels each way.
  assert.equal(data.filter((byte, index) => index % 4 === 0 && byte === 255).length, 36);
});

test('frames are rejected just past their limits, and for nonsense', async () => {
  await draw(createInlinePreset(RED_SHADER), { width: 8192, height: 1 });
  await renderer.render({ width: 1, height: 8192 });
  assert.deepEqual(
    getCenterPixel(await renderer.render({ width: 3, height: 3, samples: 256 })),
    RED,
  );
  for (const frame of [{ width: 8193 }, { height: 8193 }, { samples: 257 }]) {
    await assert.rejects(renderer.render(frame), { code: 'limit' });
  }
  for (const frame of [
    { width: 0 },
    { width: 1.5 },
    { time: Number.NaN },
    { timeout: 0 },
    { view: 'colour' },
    { camera: { position: [0, 0, -5] } },
  ]) {
    await assert.rejects(renderer.render(frame), { code: 'bad-frame' });
  }
});

test('options are checked', async () => {
  (await createRenderer({ threads: 32 })).dispose();
  for (const options of [{ threads: 33 }, { threads: 0 }, { backend: 'gpu' }]) {
    await assert.rejects(createRenderer(options), RangeError);
  }
});

test('a slow frame times out or is cancelled, and the renderer carries on', async () => {
  assert.ok((await renderer.load(createInlinePreset(createSlowShader(500000)))).ok);
  await assert.rejects(renderer.render({ timeout: 0.05 }), { code: 'timeout' });
  await assert.rejects(renderer.render({ isCancelled: () => true }), { code: 'cancelled' });
  assert.deepEqual(getCenterPixel(await draw(createInlinePreset(GREEN_SHADER))), GREEN);
});

test('running out of memory is a diagnostic, and the scene survives it', async (t) => {
  const small = await createRenderer({ threads: 2, memoryLimit: 48 << 20 });
  t.after(() => small.dispose());
  await draw(createInlinePreset(RED_SHADER), SMALL, {}, small);
  // The first has no room for its pixels, and the second none for its sums.
  for (const side of [8192, 2800]) {
    await assert.rejects(small.render({ width: side, height: side, samples: 2 }), {
      code: 'out-of-memory',
    });
    assert.deepEqual(getCenterPixel(await small.render(SMALL)), RED);
  }
  const { diagnostics } = await small.load(
    createInlinePreset(RED_SHADER, { name: 'x'.repeat(5e7) }),
  );
  assert.equal(diagnostics[0].code, 'out-of-memory');
  assert.deepEqual(
    getCenterPixel(await draw(createInlinePreset(GREEN_SHADER), SMALL, {}, small)),
    GREEN,
  );
});

test('a device that will not reserve 2 GB still draws', async (t) => {
  const { Memory } = WebAssembly;
  t.after(() => Object.assign(WebAssembly, { Memory }));
  WebAssembly.Memory = class extends Memory {
    constructor(descriptor) {
      if (descriptor.maximum > 4096) throw new RangeError('Out of memory');
      super(descriptor);
    }
  };
  const own = await createRenderer({ threads: 1 });
  assert.deepEqual(getCenterPixel(await draw(createInlinePreset(RED_SHADER), SMALL, {}, own)), RED);
  own.dispose();
});

test('render rejects before any load and after dispose', async () => {
  const own = await createRenderer({ threads: 1 });
  await assert.rejects(own.render(), { code: 'no-scene' });
  await own.load(createInlinePreset(RED_SHADER));
  own.dispose();
  own.dispose();
  await assert.rejects(own.render(), { code: 'disposed' });
});
