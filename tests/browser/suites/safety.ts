// A stranger's link or a half-typed loop must not hang the tab, run script or reach other files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMIT_PRESET_BYTES } from '../../../web/engine/limits.ts';
import { writeZip } from '../../../web/engine/zip.ts';
import {
  createIncludingShader,
  createPreset,
  createShader,
  GREEN,
  GREEN_INCLUDE,
  getCenterPixel,
  RED,
} from '../../engine/fixtures.ts';
import { open, PlaygroundPage, site } from '../playground-page.ts';
import { CLOCK, encodeLinkFragment, INFINITE_LOOP, quad, TINTED } from '../scenes.ts';
import { ISOLATION, serveSite } from '../site.ts';

/** Under the limit on loops, and so stopped only by the frame's time or by an edit. */
const CRAWL = 'float x = uv.x; for (int i = 0; i < 900000; i++) x = sin(x + uv.y); return x;';

for (const [kind, headers] of [
  ['a plain', {}],
  ['an isolated', ISOLATION],
]) {
  test(`on ${kind} page the editor works during an endless frame, and an edit ends it`, async (t) => {
    const host = await serveSite({ headers });
    t.after(host.close);
    // So large that the frame's time limit is far beyond the test's timeout.
    const user = await open(t, quad(createShader('return float4(1, 0, 0, 1);')), {
      base: host.url,
      deviceScaleFactor: 4,
    });
    await user.replace('return float4(1, 0, 0, 1);', CRAWL);
    await user.press('Space', 'Control+Space');
    await user.page.locator('.cm-completionLabel').first().waitFor();
    assert.equal(await user.canvas.getAttribute('data-busy'), '');
    await user.select(CRAWL);
    await user.paste('return float4(0, 1, 0, 1);');
    await user.waitForColor(GREEN);

    // The redo comes while the endless version is still loading.
    await user.captureImage();
    await user.page.evaluate(async () => {
      for (const key of ['z', 'y']) {
        dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true }));
        await Promise.resolve();
      }
    });
    assert.deepEqual(getCenterPixel(await user.captureImage()), GREEN);
  });
}

test('an endless loop is named, and the page then reopens paused', async (t) => {
  const user = await open(t, quad(INFINITE_LOOP.replace('while', 'if')), { query: '' });
  await user.replace('if (uv', 'while (uv');
  await user.page.locator('.problem-error', { hasText: 'a.shader:10' }).waitFor();
  await user.captureImage();
  await user.page.close();
  const again = await PlaygroundPage.open(user.page.context(), quad(CLOCK), { query: '' });
  await again.waitForText('opened paused');
  await again.button('Play').waitFor();
  await again.captureImage();
  await again.page.reload();
  await again.button('Pause').waitFor();
});

test('a loop that becomes endless as time passes pauses the scene', async (t) => {
  const user = await open(t, quad(INFINITE_LOOP.replace('uv.x >= 0', '_Time.y > 0.2')), {
    query: '',
  });
  await user.button('Play').waitFor();
  await user.captureImage();
  await user.page.locator('.problem-error', { hasText: 'a.shader:10' }).waitFor();
  await user.button('Back to the start').click();
  await user.waitForText('No problems');
});

test('text from a link is only ever shown as text', async (t) => {
  const markup = "<img src=x onerror=document.title='run'>";
  const source = createShader('return _A;', {
    name: markup,
    properties: `_A ("${markup}", Float) = 1`,
    declare: `// ${markup}\nfloat _A;`,
  });
  const user = await open(t, {
    name: markup,
    [markup]: 1,
    materials: { [markup]: { shader: `${markup}.shader` } },
    objects: [{ mesh: 'quad', material: markup }],
    files: { [`${markup}.shader`]: source },
  });
  await user.field(markup).fill('0.5');
  await user.page.locator('.problem', { hasText: markup }).waitFor();
  await user.page.locator('.code-uniform', { hasText: '_A' }).last().hover();
  await user.page.locator('.cm-tooltip-hover', { hasText: markup }).waitFor();
  await user.button('Gallery').click();
  await user.page.locator('.card', { hasText: markup }).waitFor();
  assert.equal(await user.page.locator('img[src=x]').count(), 0);
});

test('a link or a zip reaches only its own files', async (t) => {
  const user = await open(
    t,
    quad(createIncludingShader('own.cginc'), {
      files: { 'a.shader': createIncludingShader('own.cginc'), 'own.cginc': GREEN_INCLUDE },
    }),
  );
  await user.waitForColor(GREEN);
  for (const name of ['own.cginc', 'LICENSES.txt', `${site.url}LICENSES.txt`]) {
    await user.page.goto(
      `${site.url}?paused${encodeLinkFragment(quad(createIncludingShader(name)))}`,
    );
    await user.page.locator('.problem-error', { hasText: name }).waitFor();
  }
  const zipped = {
    'in/preset.json': JSON.stringify(createPreset('a.shader')),
    'in/a.shader': createIncludingShader('../out.cginc'),
    'out.cginc': GREEN_INCLUDE,
  };
  await user.drop({ 'scene.zip': writeZip(new Map(Object.entries(zipped))) });
  await user.page.locator('.problem-error', { hasText: 'out.cginc' }).waitFor();
  assert.ok(!site.requests.includes('LICENSES.txt'));
});

test('a link that inflates past the limit is rejected', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.page.goto(
    `${site.url}?paused${encodeLinkFragment(`{${' '.repeat(LIMIT_PRESET_BYTES)}}`)}`,
  );
  await user.waitForText('more than the limit of 64 MB');
  await user.waitForColor(RED);
});
