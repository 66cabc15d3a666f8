import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeSrgb } from '../support/numbers.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import { createFlatShader } from './test-scene.ts';

const renderer = await openRenderer();
const FRAME = { width: 3, height: 3 };

/** Loads a quad on black whose left edge is at `edge`; the centre pixel spans -0.5 to 0.5. */
function loadEdge(color: string, edge = 0, options = {}, target = renderer) {
  return loadOrThrow(target, {
    materials: { m: { shader: 'm.shader' } },
    objects: [{ mesh: 'quad', material: 'm', position: [5 + edge, 0, 0], scale: 10 }],
    camera: { position: [0, 0, -5], orthographicSize: 1.5, background: [0, 0, 0, 1] },
    files: { 'm.shader': createFlatShader(`${color}, 1`) },
    ...options,
  });
}

async function renderCentre(options: object): Promise<number[]> {
  const { data } = await renderer.render({ ...FRAME, ...options });
  return [...data.subarray(16, 19)];
}

test('a half-covered pixel is the mean in linear light, encoded afterwards', async () => {
  await loadEdge('1, 1, 1', 0, { colorSpace: 'linear' });
  assert.equal((await renderCentre({ samples: 16 }))[0], Math.round(255 * encodeSrgb(0.5)));
});

test('samples are not rounded to 8 bits before they are averaged', async () => {
  // 2.6 on half the samples has the mean 1.3. Rounding first would give 1.5, and then 2.
  await loadEdge('2.6 / 255, 0, 0');
  assert.equal((await renderCentre({ samples: 16 }))[0], 1);
});

test('a very bright, negative or NaN sample counts as the image would show it', async () => {
  await loadEdge('100, -100, sqrt(-1 - i.uv.x)', 0.25);
  assert.deepEqual(await renderCentre({ samples: 16 }), [64, 0, 0]);
});

test('progressive samples give the same image whatever was drawn before', async () => {
  await loadEdge('1, _Time.y, 0', 0.1);
  const last = { firstSample: 7, time: 1 };
  // Of the first eight offsets (0, -4, 2, -2, 1, -3, 3 and -1 eighths), four pass the edge.
  const expected = [128, 128, 0];
  assert.deepEqual(await renderCentre(last), expected);
  for (const interruption of [{}, { time: 0, samples: 3 }, { width: 5, firstSample: 6 }]) {
    for (let firstSample = 0; firstSample < 7; firstSample++) {
      await renderCentre({ firstSample, time: 1 });
    }
    await renderCentre(interruption);
    assert.deepEqual(await renderCentre(last), expected);
  }
  await renderCentre({ firstSample: 6, time: 1 });
  await loadEdge('0, 0, 1', 0.1);
  assert.deepEqual(await renderCentre(last), [0, 0, 128]);
});

test('a large image is antialiased in linear light, in less memory than two float images', async () => {
  const size = 4097;
  const limited = await openRenderer({ threads: 1, memoryLimit: 2 * 16 * size * size });
  await loadEdge('1, 0.5, 0', 0, { colorSpace: 'linear' }, limited);
  const { data } = await limited.render({ width: size, height: size, samples: 2 });
  const getPixel = (x: number) => [...data.subarray(4 * x, 4 * x + 4)];
  const encode = (value: number) => Math.round(255 * encodeSrgb(value));
  assert.deepEqual(getPixel(2047), [0, 0, 0, 255]);
  assert.deepEqual(getPixel(2048), [encode(0.5), encode(0.25), 0, 255]);
  assert.deepEqual(getPixel(2049), [255, encode(0.5), 0, 255]);
});
