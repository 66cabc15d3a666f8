// Arriving at the site: the pond, the gallery, templates, offline use and `shaderpond serve`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { CLI } from '../../cli/run.ts';
import { createDirectory, createPreset, GREEN, RED, writeFiles } from '../../engine/fixtures.ts';
import { createProfile, open, PlaygroundPage } from '../playground-page.ts';
import {
  assertSameImage,
  countColors,
  isSameImage,
  LIT_SCENE,
  quad,
  renderWithCli,
  TINTED,
} from '../scenes.ts';
import { serveSite, waitUntil } from '../site.ts';

test('it opens on the running pond, and the gallery has every preset', async (t) => {
  const user = await open(t, '', { query: '' });
  assert.equal(await user.field('Name of the scene').inputValue(), 'Pond');
  assert.equal(await user.canvas.getAttribute('data-backend'), 'software');
  await waitUntil(async () => Number(await user.field('Time').inputValue()) > 0);
  await user.button('Pause').click();

  await user.button('Gallery').click();
  const cards = user.page.getByRole('list', { name: 'Examples' }).getByRole('link');
  await cards.first().waitFor();
  const listed = await cards.evaluateAll((links) => links.map(({ hash }) => hash.split('=')[1]));
  const directories = readdirSync('presets').filter((name) =>
    existsSync(`presets/${name}/preset.json`),
  );
  assert.deepEqual(listed.sort(), directories.sort());
  await waitUntil(() =>
    cards
      .first()
      .locator('img')
      .evaluate((image) => image.naturalWidth),
  );

  await user.page.locator('a[href="#preset=toon-ramp"]').click();
  await waitUntil(async () => /toon/i.test(await user.page.title()));
  await user.page.goBack();
  await waitUntil(async () => /Pond/.test(await user.page.title()));
  assert.deepEqual(await user.getDrafts(), []);
});

test('a gallery item, paused, has exactly the command line’s pixels', async (t) => {
  const image = await (await open(t, '#preset=pond')).captureImage();
  assertSameImage(image, renderWithCli(resolve('presets/pond/preset.json'), image));
});

test('every template draws, with no problems', async (t) => {
  const user = await open(t, quad(TINTED));
  let last = await user.captureImage();
  for (const [index] of readdirSync('web/app/templates').entries()) {
    await user.button('New').click();
    await user.page.locator('.choice').nth(index).click();
    await waitUntil(async () => !isSameImage(await user.captureImage(), last));
    last = await user.captureImage();
    assert.ok(countColors(last) > 100);
    await user.page.locator('.inspector .property').first().waitFor();
    await user.waitForText('No problems');
  }
});

test('from file://, the page says what to run', async (t) => {
  const page = await (await createProfile(t)).newPage();
  for (const file of ['index.html', 'dist/site/index.html']) {
    await page.goto(pathToFileURL(file).href);
    await page.getByText('npm start').first().waitFor();
  }
});

const isControlled = () => navigator.serviceWorker.controller !== null;

test('after one visit to a plain host it has threads, and works offline', async (t) => {
  const host = await serveSite();
  t.after(host.close);
  const user = await open(t, LIT_SCENE, { base: host.url, serviceWorkers: 'allow' });
  const alone = await user.captureImage();
  assert.equal(await user.page.evaluate(() => crossOriginIsolated), false);
  await waitUntil(() => user.page.evaluate(isControlled));

  host.close();
  await user.page.reload();
  assertSameImage(await user.captureImage(), alone);
  assert.equal(await user.page.evaluate(() => crossOriginIsolated), true);
  if (await user.page.evaluate(() => navigator.hardwareConcurrency > 1)) {
    await waitUntil(() =>
      user.page.workers().some((worker) => worker.url().includes('soft-worker')),
    );
  }
  await user.button('Gallery').click();
  await user.page.locator('a[href="#preset=glass"]').click();
  await waitUntil(async () => !isSameImage(await user.captureImage(), alone));
  assert.equal(await user.canvas.getAttribute('data-stale'), null);
});

test('while its host is failing, the cached page is used', async (t) => {
  const host = await serveSite();
  t.after(host.close);
  const user = await open(t, quad(TINTED), { base: host.url, serviceWorkers: 'allow' });
  await waitUntil(() => user.page.evaluate(isControlled));
  host.fail();
  await user.page.reload();
  await user.waitForColor(RED);
});

/** A copy of the site in which every script has another name, as in a new release. */
function createSecondRelease() {
  const files = globSync('**/*.*', { cwd: 'dist/site' });
  const scripts = files.filter((file) => /^assets\/.*\.js$/.test(file)).map((it) => basename(it));
  const scriptName = new RegExp(scripts.map(RegExp.escape).join('|'), 'g');
  const rename = (text) => text.replace(scriptName, 'v2-$&');
  const entries = files.map((file) => {
    const bytes = readFileSync(`dist/site/${file}`);
    if (file === 'service-worker.js')
      return [file, rename(`${bytes}`).replace(/[\da-f]{40}/, 'v2')];
    return [rename(file), /\.(js|html)$/.test(file) ? rename(`${bytes}`) : bytes];
  });
  return createDirectory(Object.fromEntries(entries));
}

test('after a second release, the updated tab and an old one both work offline', async (t) => {
  let directory = 'dist/site';
  const host = await serveSite({ getDirectory: () => directory });
  t.after(host.close);
  const profile = await createProfile(t, { serviceWorkers: 'allow' });
  const user = await PlaygroundPage.open(profile, quad(TINTED), { base: host.url });
  await waitUntil(() => user.page.evaluate(isControlled));
  const oldTab = await PlaygroundPage.open(profile, quad(TINTED), { base: host.url });
  await user.replace('_Color * _Level', '_Color.grba');

  directory = createSecondRelease();
  await waitUntil(async () => {
    await user.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    return user.button('Reload').isVisible();
  });
  await Promise.all([user.page.waitForEvent('load'), user.button('Reload').click()]);
  await user.waitForColor(GREEN);
  assert.match(await user.page.locator('script[src]').first().getAttribute('src'), /v2-/);

  host.close();
  for (const tab of [user, oldTab]) {
    assert.match(await tab.getShareLink(), /#v1=/);
    await tab.button('Export').click();
    assert.match((await tab.download()).name, /\.png$/);
    await tab.press('Escape');
    await tab.tab('Debugger').click();
    await tab.waitForText('Click a pixel');
    await tab.page.close();
  }
  const later = await PlaygroundPage.open(profile, quad(TINTED), { base: host.url });
  assert.match(await later.page.locator('script[src]').first().getAttribute('src'), /v2-/);
  await waitUntil(() => later.page.evaluate(async () => (await caches.keys()).length === 1));
});

test('`shaderpond serve` follows saved files, and keeps edits made in the page', async (t) => {
  const directory = createDirectory({
    'preset.json': createPreset('a.shader'),
    'a.shader': TINTED,
  });
  const server = spawn(process.execPath, [CLI, 'serve', 'preset.json', '--port', '0'], {
    cwd: directory,
  });
  t.after(() => server.kill());
  const [base] = /http\S+/.exec(await once(server.stdout, 'data'));
  const user = await PlaygroundPage.open(await createProfile(t), '', { base, query: '&paused' });
  await user.waitForColor(RED);
  assert.equal(await user.page.evaluate(() => crossOriginIsolated), true);

  const save = (text) => writeFiles(directory, { 'a.shader': text });
  save(TINTED.replace('(1, 0, 0, 1)', '(0, 1, 0, 1)'));
  await user.waitForColor(GREEN);
  assert.deepEqual(await user.getDrafts(), []);

  await user.replace('* _Level', '* 0.2');
  save(TINTED.replace('(1, 0, 0, 1)', '(0, 0, 1, 1)'));
  await user.waitForColor([0, 0, 51]);

  save(TINTED.replace('_Color * _Level', '1'));
  await user.waitForText('Your edits are kept');
  await user.waitForColor([0, 0, 51]);
  await user.button('Use the saved file').click();
  await user.waitForColor([255, 255, 255]);
});
