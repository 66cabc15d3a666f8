// Worker threads: they are replaced before their old routines pile up, and a frame can do without them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { createRenderer } from 'shaderpond';
import { Engine } from '../../web/engine/engine.ts';
import {
  createInlinePreset,
  createShader,
  GREEN,
  GREEN_SHADER,
  getCenterPixel,
} from './fixtures.ts';

test('many edits bring new worker threads, now and then, and the same images', async (t) => {
  let started = 0;
  process.on('worker', () => started++);
  const renderer = await createRenderer({ threads: 2 });
  t.after(() => renderer.dispose());
  for (let red = 0; red < 256; red++) {
    await renderer.load(
      createInlinePreset(createShader(`return float4(${red} / 255.0, 0, 0, 1);`)),
    );
    assert.deepEqual(getCenterPixel(await renderer.render({ width: 32, height: 32 })), [
      red,
      0,
      0,
      255,
    ]);
  }
  await new Promise(setImmediate); // Node announces a worker only once promises have settled.
  assert.ok(started >= 2 && started <= 5, `${started} threads`);
});

for (const [when, failingConstructor] of [
  ['as it starts', 'Instance'],
  ['while shading a tile', 'Module'],
]) {
  test(`a worker that crashes ${when} costs no frame`, async (t) => {
    const script = `
      WebAssembly.${failingConstructor} = new Proxy(WebAssembly.${failingConstructor}, {
        construct() { throw new RangeError('no room'); },
      });
      import('./dist/node/soft-worker.js');`;
    const crashes = [];
    let started = 0;
    const spawnWorker = () => {
      started++;
      return new Worker(script, { eval: true, execArgv: [] }).on('error', ({ message }) =>
        crashes.push(message),
      );
    };
    const module = new WebAssembly.Module(readFileSync('dist/wasm/core.wasm'));
    const engine = await Engine.create({ module, spawnWorker, threads: 2, readAsset() {} });
    t.after(() => engine.dispose());
    const files = new Map([['preset.json', JSON.stringify(createInlinePreset(GREEN_SHADER))]]);
    await engine.load({ entry: 'preset.json', files });

    const assertDrawsCompletely = async () => {
      const { data } = await engine.render({ width: 512, height: 512 });
      assert.equal(data.length, 512 * 512 * 4);
      assert.ok(data.every((byte, index) => byte === GREEN[index % 4]));
      await new Promise(setImmediate);
    };
    while (crashes.length === 0) await assertDrawsCompletely();
    await assertDrawsCompletely();
    assert.deepEqual([crashes, started], [['no room'], 1]);
  });
}

test('delayed workers start only once drawing has gone on that long', async () => {
  async function countStartedWorkers(workerDelay) {
    let started = 0;
    const count = () => started++;
    process.on('worker', count);
    const renderer = await createRenderer({ threads: 3, workerDelay });
    await renderer.load(createInlinePreset(GREEN_SHADER));
    await new Promise(setImmediate);
    assert.equal(started, 0);
    assert.deepEqual(getCenterPixel(await renderer.render({ width: 512, height: 512 })), GREEN);
    renderer.dispose();
    await new Promise(setImmediate);
    process.off('worker', count);
    return started;
  }
  assert.equal(await countStartedWorkers(Number.MIN_VALUE), 2);
  assert.equal(await countStartedWorkers(Number.POSITIVE_INFINITY), 0);
});
