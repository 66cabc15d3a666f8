// Scenes whose centre pixel in Unity is known from its documentation, include files or baked assets.
// unity-pixels/expected.tsv gives each scene's image size and that pixel.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { getCenterPixel } from '../support/images.ts';
import { openChromium } from './chromium.ts';
import { collectSceneFiles } from './scenes.ts';
import { openJit } from './test-renderer.ts';

const DIRECTORY = 'tests/gl/unity-pixels';
const TOLERANCE = 3;
/** WebGL2 guarantees only 16 textures in a stage. */
const SOFTWARE_ONLY = ['seventeen-textures-one-sampler'];

const renderers = { software: await openJit(), WebGL2: await openChromium() };
after(() => Promise.all(Object.values(renderers).map((renderer) => renderer.close())));
await renderers.WebGL2.useGl();

const rows = readFileSync(`${DIRECTORY}/expected.tsv`, 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

test('every scene has an expected pixel', () => {
  const files = readdirSync(DIRECTORY).filter((file) => file.endsWith('.json'));
  assert.deepEqual(rows.map(([name]) => `${name}.json`).sort(), files.sort());
});

for (const [name, side, color] of rows) {
  for (const backend of SOFTWARE_ONLY.includes(name) ? ['software'] : Object.keys(renderers)) {
    test(`${name} on ${backend}`, async () => {
      await renderers[backend].load(await collectSceneFiles(`${DIRECTORY}/${name}.json`));
      const size = { width: Number(side), height: Number(side) };
      const actual = getCenterPixel({ ...size, data: await renderers[backend].render(size) });
      const isClose = color
        .split(',')
        .every((value, i) => Math.abs(actual[i] - Number(value)) <= TOLERANCE);
      assert.ok(isClose, `${actual} is not ${color}`);
    });
  }
}
