// Pass reuse never changes a pixel of WebGL2.
import { after, test } from 'node:test';
import { assertPlaybackMatchesSeeking, PLAYBACK_SCENES } from '../frame/playback.ts';
import { openChromium } from './chromium.ts';
import { collectSceneFiles } from './scenes.ts';

const renderer = await openChromium();
after(() => renderer.close());
await renderer.useGl();

for (const [name, preset] of Object.entries(PLAYBACK_SCENES)) {
  test(`playing equals seeking with ${name}`, async () => {
    await renderer.load(await collectSceneFiles(preset));
    await assertPlaybackMatchesSeeking(renderer);
  });
}
