// Links, embeds and exports.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { CLI, shaderpond } from '../../cli/run.ts';
import {
  createDirectory,
  createPng,
  createPreset,
  createShader,
  GREEN,
  RED,
  TEXTURED_SHADER,
} from '../../engine/fixtures.ts';
import { decodePng } from '../../support/images.ts';
import { createProfile, open, PlaygroundPage, site } from '../playground-page.ts';
import {
  assertSameImage,
  CLOCK,
  decodeLinkPreset,
  encodeLinkFragment,
  LIT_SCENE,
  quad,
  renderWithCli,
  TARGET,
  TINTED,
} from '../scenes.ts';
import { ISOLATION, retryAssertion, serveSite, waitUntil } from '../site.ts';

test('a link restores camera, time, ripples and dropped files, with the command line’s pixels', async (t) => {
  const rippled = createShader(
    'return tex2D(_MainTex, uv) * (distance(uv, float2(_HitU, _HitV)) > 0.1 * _R) + _Time.x;',
    {
      declare: 'sampler2D _MainTex; float _HitU, _HitV, _R;',
      properties: '_MainTex ("Texture", 2D) = "white" {}',
    },
  );
  const author = await open(t, quad(rippled), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await author.drop({ 'mine.png': createPng(2, 2, (x) => (x ? RED : GREEN)) });
  await author.waitForSave();
  await author.click(0.5, 0.5);
  await author.waitForColor([0, 0, 0]);
  await author.field('Time').fill('1.5');
  await author.drag(0.6, 0.6);
  await author.button('Reset the camera').waitFor();
  const seen = await author.captureImage();

  await author.button('Share').click();
  await author.button('Copy link').click();
  await author.button('Copied').waitFor();
  const link = await author.page.evaluate(() => navigator.clipboard.readText());
  await author.waitForText(`${link.length.toLocaleString('en')} characters`);
  await author.waitForText('points at this machine only');
  assert.equal(await author.page.getByText('Chat apps').count(), 0);

  const reader = await PlaygroundPage.open(await createProfile(t), '', { base: link, query: '' });
  assertSameImage(await reader.captureImage(), seen);
  assertSameImage(seen, renderWithCli(decodeLinkPreset(link), seen));
});

test('a preset’s own clicks stay put when its link has another camera', async (t) => {
  const user = await open(t, quad(TARGET, { ripples: { clicks: [{ time: 0, at: [0.6, 0.3] }] } }));
  await user.drag(0.6, 0.6);
  await user.button('Reset the camera').waitFor();
  const seen = await user.captureImage();
  assertSameImage(seen, renderWithCli(await user.getSharedPreset(), seen));
});

test('a link of version 1 still opens, as does one from `shaderpond share`', async (t) => {
  const user = await open(t, readFileSync('tests/browser/fixtures/link-v1.txt', 'utf8').trim());
  await user.waitForColor([0, 51, 0]);
  assert.equal(await user.field('Name of the scene').inputValue(), 'Kept link');
  const { stdout } = shaderpond(createDirectory({ 'a.shader': TINTED }), [
    'share',
    'a.shader',
    '--base',
    `${site.url}?paused`,
  ]);
  await user.page.goto(stdout.trim());
  await user.waitForColor(RED);
});

test('a preset’s comments reach the reader of a link, from the page or the command line', async (t) => {
  const annotated = JSON.stringify(createPreset('a.shader'), null, 2).replace('{', '{ // Lesson 1');
  const directory = createDirectory({ 'preset.json': annotated, 'a.shader': TINTED });
  const link = shaderpond(directory, [
    'share',
    'preset.json',
    '--base',
    `${site.url}?paused`,
  ]).stdout;
  const user = await PlaygroundPage.open(await createProfile(t), '', {
    base: link.trim(),
    query: '',
  });
  assert.equal(await user.getText('preset.json'), annotated);

  await user.replace('Lesson 1', 'Lesson 2');
  const shared = await user.getShareLink();
  await user.page.goto(shared);
  await user.page.locator('.save-state').waitFor({ state: 'detached' });
  assert.equal(await user.getText('preset.json'), annotated.replace('Lesson 1', 'Lesson 2'));
  const seen = await user.captureImage();
  assertSameImage(seen, renderWithCli(decodeLinkPreset(shared), seen));
});

test('a long link offers a file', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  await user.drop({ 'noise.png': createPng(40, 40, () => randomBytes(4)) });
  await user.waitForSave();
  await user.button('Share').click();
  await user.waitForText('Chat apps may cut off');
  assert.ok('noise.png' in unzipSync((await user.download('Download a zip')).bytes));
});

test('the embed snippet shows the image and its sliders, loads no editor and stores nothing', async (t) => {
  const host = await serveSite();
  t.after(host.close);
  const author = await open(t, quad(TINTED, { name: '"><b>' }), { base: host.url });
  await author.button('Share').click();
  await author.field('Show the sliders').check();
  const snippet = await author.field('Embed in a page').inputValue();
  await author.page.close();

  host.requests.length = 0;
  const blog = await serveSite({ change: () => `<!doctype html><title>A blog</title>${snippet}` });
  t.after(blog.close);
  const page = await (await createProfile(t)).newPage();
  await page.goto(blog.url);
  const reader = new PlaygroundPage(await (await page.waitForSelector('iframe')).contentFrame());
  await reader.field('Level').fill('0.2');
  await reader.waitForColor([51, 0, 0]);
  assert.equal(await page.locator('iframe').getAttribute('title'), '"><b>');
  assert.deepEqual(
    await reader.page.evaluate(async () => [await indexedDB.databases(), localStorage.length]),
    [[], 0],
  );
  assert.ok(
    host.requests.length > 0 &&
      !host.requests.some((file) => readFileSync(`dist/site/${file}`).includes('cm-content')),
  );

  const bare = await open(t, LIT_SCENE, {
    query: '?embed&paused',
    viewport: { width: 320, height: 180 },
  });
  assertSameImage(await bare.captureImage(), renderWithCli(LIT_SCENE, { width: 320, height: 180 }));
});

async function exportFile(user, format, settings) {
  await user.button('Export').click();
  await user.tab(format).click();
  for (const [name, value] of Object.entries(settings)) await user.field(name).fill(String(value));
  const file = await user.download();
  await user.press('Escape');
  return file;
}

test('a PNG of any size is antialiased as `--samples` does', async (t) => {
  const user = await open(t, { ...LIT_SCENE, name: 'My ball' });
  const { name, bytes } = await exportFile(user, 'PNG', { Width: 123, Height: 77 });
  assert.equal(name, 'My-ball.png');
  assertSameImage(
    decodePng(bytes),
    renderWithCli(LIT_SCENE, { width: 123, height: 77 }, '--samples', '8'),
  );
});

test('a GIF and a video have each frame at its exact time', async (t) => {
  const user = await open(t, quad(CLOCK, { time: 2 }));
  const settings = { Width: 64, Height: 64, Seconds: 3, 'Frames a second': 1 };
  const gif = await exportFile(user, 'GIF', settings);
  const frames = await user.page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(data) });
      await decoder.tracks.ready;
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      const found = [];
      while (found.length < decoder.tracks.selectedTrack.frameCount) {
        const { image } = await decoder.decode({ frameIndex: found.length });
        context.drawImage(image, -32, -32);
        found.push([
          Math.round(context.getImageData(0, 0, 1, 1).data[0] / 25.5),
          image.duration / 1e6,
        ]);
      }
      return found;
    },
    [...gif.bytes],
  );
  assert.deepEqual(frames, [
    [2, 1],
    [3, 1],
    [4, 1],
  ]);

  const { bytes } = await exportFile(user, 'Video', {
    ...settings,
    Seconds: 0.5,
    'Frames a second': 30,
  });
  const track = await new Input({
    source: new BufferSource(bytes),
    formats: ALL_FORMATS,
  }).getPrimaryVideoTrack();
  const { packetCount, averagePacketRate } = await track.computePacketStats();
  assert.deepEqual([track.displayWidth, packetCount, Math.round(averagePacketRate)], [64, 15, 30]);
});

test('a zip opens in the page and on the command line, and has the include that Unity lacks', async (t) => {
  const user = await open(
    t,
    quad(TEXTURED_SHADER.replace('sampler2D', '#include "Ripples.cginc"\nsampler2D')),
  );
  await user.drop({ 'mine.png': createPng(1, 1, () => GREEN) });
  await user.waitForColor(GREEN);
  const seen = await user.captureImage();
  const { bytes } = await exportFile(user, 'Zip', {});
  assert.deepEqual(Object.keys(unzipSync(bytes)).sort(), [
    'Ripples.cginc',
    'a.shader',
    'mine.png',
    'preset.json',
  ]);
  assertSameImage(
    renderWithCli(join(createDirectory({ 'scene.zip': bytes }), 'scene.zip'), seen),
    seen,
  );

  await user.page.goto(`${site.url}?paused${encodeLinkFragment(quad(TINTED))}`);
  await user.waitForColor(RED);
  await user.drop({ 'scene.zip': bytes });
  await retryAssertion(async () => assertSameImage(await user.captureImage(), seen));
});

test('a zip has names that Info-ZIP reads, and its Ripples.cginc stays the library’s', async (t) => {
  const text = TINTED.replace('float4 _Color', '#include "Ripples.cginc"\nfloat4 _Color');
  const user = await open(t, createPreset('水面.shader', { files: { '水面.shader': text } }));
  const { bytes } = await exportFile(user, 'Zip', {});
  const directory = createDirectory({ 'scene.zip': bytes });
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  execFileSync('unzip', ['-q', 'scene.zip', '-d', 'out'], { cwd: directory, env });
  assert.equal(readFileSync(join(directory, 'out/水面.shader'), 'utf8'), text);
  assert.ok(readdirSync(join(directory, 'out')).includes('Ripples.cginc'));

  await user.drop({ 'scene.zip': bytes });
  await user.waitForSave();
  assert.deepEqual((await user.getDrafts())[0].files, ['水面.shader']);
});

test('a link opens with the punctuation of a sentence after it', async (t) => {
  const user = await open(t, '#preset=wave).');
  assert.equal(await user.field('Name of the scene').inputValue(), 'Wave');
  for (const [index, suffix] of ['.', ')', '。快看'].entries()) {
    const name = `Link ${index}`;
    await user.page.goto(
      `${site.url}?paused${encodeLinkFragment(quad(TINTED, { name }))}${suffix}`,
    );
    await waitUntil(async () => (await user.field('Name of the scene').inputValue()) === name);
  }
});

/** Opens a page that holds only `html`, and returns the playground in its iframe. */
async function openEmbed(t, html, headers) {
  const blog = await serveSite({ change: () => `<!doctype html><title>A</title>${html}`, headers });
  t.after(blog.close);
  const page = await (await createProfile(t)).newPage();
  await page.goto(blog.url);
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  return { page, reader: new PlaygroundPage(frame) };
}

test('an isolated page can embed the site, from a plain host or from `shaderpond serve`', async (t) => {
  const author = await open(t, quad(TINTED));
  await author.button('Share').click();
  const snippet = await author.field('Embed in a page').inputValue();
  await (await openEmbed(t, snippet, ISOLATION)).reader.waitForColor(RED);

  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
  t.after(() => server.kill());
  const [base] = /http\S+/.exec(await once(server.stdout, 'data'));
  const html = `<iframe src="${base}?embed${encodeLinkFragment(quad(TINTED))}"></iframe>`;
  await (await openEmbed(t, html, ISOLATION)).reader.waitForColor(RED);
});

test('an embed resets to the author’s value, and opens with the reader’s', async (t) => {
  const fragment = encodeLinkFragment(quad(TINTED, { properties: { _Level: 0.6 } }));
  const html = `<iframe width="640" height="540" src="${site.url}?embed=controls${fragment}"></iframe>`;
  const { page, reader } = await openEmbed(t, html);
  await reader.field('Level').fill('0.2');
  await reader.waitForColor([51, 0, 0]);
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    reader.page.getByRole('link', { name: 'Open in Shaderpond' }).click(),
  ]);
  await new PlaygroundPage(opened).waitForColor([51, 0, 0]);
  await opened.close();
  await reader.page.getByRole('button', { name: /^Reset.* Level/ }).click();
  await reader.waitForColor([153, 0, 0]);
});

test('a paused embed has a play button', async (t) => {
  const reader = await open(t, quad(CLOCK), { query: '?embed&paused' });
  await reader.button('Play').click();
  await reader.waitForFrames(3);
});

test('a click outside the Export dialog keeps a running export', async (t) => {
  const user = await open(t, quad(CLOCK));
  const { promise: isReleased, resolve: release } = Promise.withResolvers();
  // The export cannot finish before its encoder has loaded.
  await user.page.route(/assets\/gif-/, (route) => isReleased.then(() => route.continue()));
  await user.button('Export').click();
  await user.tab('GIF').click();
  await user.field('Seconds').fill('0.1');
  const download = user.download();
  await user.button('Cancel').waitFor();
  await user.page.mouse.click(3, 3);
  await user.tab('PNG').click();
  assert.ok(await user.button('Cancel').isVisible());
  release();
  assert.match((await download).name, /\.gif$/);
});

test('Share and Export mention a current error', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.replace('* _Level', '* _Levle');
  await user.waitForText('Last good image');
  const alert = user.page.getByRole('dialog').getByRole('alert');
  await user.button('Share').click();
  assert.match(await alert.textContent(), /includes an error: a\.shader:11: .*_Levle/);
  await user.press('Escape');
  await user.button('Export').click();
  assert.match(await alert.textContent(), /last version that drew: a\.shader:11: .*_Levle/);
});
