// Pass reuse never changes a pixel. tests/core/pass_reuse_test.c checks which passes are reused.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { collectSceneFiles, listPresets } from '../gl/scenes.ts';
import { openJit } from '../gl/test-renderer.ts';
import { assertPlaybackMatchesSeeking, PLAYBACK_SCENES } from './playback.ts';

const renderer = await openJit(2);
after(() => renderer.close());

for (const [name, preset] of Object.entries(PLAYBACK_SCENES)) {
  test(`playing equals seeking with ${name}`, async () => {
    await renderer.load(await collectSceneFiles(preset));
    const images = await assertPlaybackMatchesSeeking(renderer);
    assert.notEqual(Buffer.compare(images[1], images[5]), 0, 'times 0.1 and 1.1 give one image');
    await assertPlaybackMatchesSeeking(renderer, { samples: 2 });
  });
}

for (const [name, path] of listPresets()) {
  test(`playing equals seeking in ${name}`, async () => {
    await renderer.load(await collectSceneFiles(path));
    await assertPlaybackMatchesSeeking(renderer);
  });
}
