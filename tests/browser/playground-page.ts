// The page object of the playground. Each test gets a fresh profile in a shared browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { decodePng } from '../support/images.ts';
import {
  dropFiles,
  interceptNextCopy,
  isRenderIdle,
  readCanvasColor,
  readCanvasPng,
  readDraftContents,
  readStoredDrafts,
} from './in-page.ts';
import { decodeLinkPreset, encodeLinkFragment } from './scenes.ts';
import { launchChromium, retryAssertion, serveSite, TIMEOUT_MS, waitUntil } from './site.ts';

export const site = await serveSite();
const browsers = new Map();
after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  site.close();
});

/**
 * WebGL is switched off unless `webgl`. An uncaught error fails the test, unless it matches
 * `expectedError`. The rest are Playwright's options for a context.
 */
export async function createProfile(t, { webgl = false, expectedError, ...options } = {}) {
  if (!browsers.has(webgl)) browsers.set(webgl, launchChromium({ webgl }));
  const defaults = { viewport: { width: 900, height: 620 }, serviceWorkers: 'block', locale: 'en' };
  const profile = await (await browsers.get(webgl)).newContext({ ...defaults, ...options });
  profile.setDefaultTimeout(TIMEOUT_MS);
  const errors = [];
  profile.on('weberror', (error) => errors.push(error.error().stack));
  profile.on(
    'console',
    (message) => /Content Security/.test(message.text()) && errors.push(message.text()),
  );
  profile.on(
    'request',
    (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && errors.push(request.url()),
  );
  t.after(async () => {
    await profile.close();
    assert.deepEqual(
      errors.filter((error) => !expectedError?.test(error)),
      [],
    );
  });
  return profile;
}

export class PlaygroundPage {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator('canvas[data-state]');
    this.editor = page.locator('.cm-content');
  }

  /** Opens a URL fragment, or a link to a preset, in a new tab, and waits for the first frame. */
  static async open(profile, scene, { query = '?paused', base = site.url } = {}) {
    const user = new PlaygroundPage(await profile.newPage());
    await user.page.goto(
      base + query + (typeof scene === 'string' ? scene : encodeLinkFragment(scene)),
    );
    await user.page.locator('canvas[data-state=ready], canvas[data-state=error]').waitFor();
    return user;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true }).and(this.page.locator('input, select'));
  }

  tab(name) {
    return this.page.getByRole('tab', { name, exact: true });
  }

  waitForText(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async captureCanvas() {
    return decodePng(Buffer.from(await this.page.evaluate(readCanvasPng), 'base64'));
  }

  /** The canvas image once the render loop is idle. */
  async captureImage() {
    await waitUntil(() => this.page.evaluate(isRenderIdle));
    return this.captureCanvas();
  }

  /** The pixels of an image that the page has made. */
  async readImage(selector) {
    const png = await this.page.locator(`${selector}[src]`).evaluate(async (image) => {
      await image.decode();
      const size = { width: image.naturalWidth, height: image.naturalHeight };
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL().split(',')[1];
    });
    return decodePng(Buffer.from(png, 'base64'));
  }

  /** Waits for a colour at a point given as fractions. */
  async waitForColor(color, x = 0.5, y = 0.5) {
    await retryAssertion(async () =>
      assert.deepEqual(await this.page.evaluate(readCanvasColor, [x, y]), color.slice(0, 3)),
    );
  }

  async getFrameCount() {
    return Number(await this.canvas.getAttribute('data-frames'));
  }

  async waitForFrames(count) {
    const shown = await this.getFrameCount();
    await waitUntil(async () => (await this.getFrameCount()) >= shown + count);
  }

  async getCanvasPoint(x, y) {
    const box = await this.canvas.boundingBox();
    return [box.x + x * box.width, box.y + y * box.height];
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.getCanvasPoint(x, y)));
  }

  async drag(toX, toY) {
    const { mouse } = this.page;
    await mouse.move(...(await this.getCanvasPoint(0.5, 0.5)));
    await mouse.down();
    await mouse.move(...(await this.getCanvasPoint(toX, toY)), { steps: 3 });
    await mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Through the real clipboard, wherever the focus is. */
  async paste(text) {
    await this.page.evaluate(interceptNextCopy, text);
    await this.press('Control+c', 'Control+v');
  }

  /** Selects the first `text` in the editor, with its own search. */
  async select(text) {
    await this.editor.focus();
    await this.press('Control+Home', 'Control+f');
    await this.page.locator('.cm-search input[name=search]').fill(text);
    await this.press('End', 'Enter', 'Escape');
  }

  async replace(old, text) {
    await this.select(old);
    await this.page.keyboard.insertText(text);
  }

  /** A file's whole text, as the user gets it by copying. */
  async getText(file) {
    if (file) await this.tab(file).click();
    await this.editor.focus();
    await this.page.evaluate(() => {
      addEventListener(
        'copy',
        (event) => Object.assign(window, { copied: event.clipboardData.getData('text/plain') }),
        { once: true },
      );
    });
    await this.press('Control+a', 'Control+c');
    return this.page.evaluate(() => window.copied);
  }

  async getPreset() {
    return JSON.parse(await this.getText('preset.json'));
  }

  async drop(files, target = this.canvas) {
    const entries = Object.entries(files).map(([name, content]) => [
      name,
      [...Buffer.from(content)],
    ]);
    await target.evaluate(dropFiles, entries);
  }

  async getShareLink() {
    await this.button('Share').click();
    const link = await this.field('Link').inputValue();
    await this.press('Escape');
    return link;
  }

  async getSharedPreset() {
    return decodeLinkPreset(await this.getShareLink());
  }

  async download(button = 'Download') {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(button).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  getDrafts() {
    return this.page.evaluate(readStoredDrafts);
  }

  getDraftContents() {
    return this.page.evaluate(readDraftContents);
  }

  /** The id in the URL, or undefined if no draft is open. */
  async getDraftId() {
    return /^#draft=(.*)/.exec(await this.page.evaluate(() => location.hash))?.[1];
  }

  async waitForNoText(text) {
    await this.page.getByText(text).first().waitFor({ state: 'detached' });
  }

  /** Pastes with the focus outside the editor. */
  async pasteOnPage(text) {
    await this.canvas.focus();
    await this.paste(text);
  }

  async waitForSave() {
    await this.page.locator('.save-state[data-state=saved]').waitFor();
  }
}

/** Opens `scene`, paused, in a fresh profile. */
export async function open(t, scene, { query, base, ...options } = {}) {
  return PlaygroundPage.open(await createProfile(t, options), scene, { query, base });
}

/** As `open`, with `script` run first in each of the page's engine workers. */
export async function openWithWorkerScript(t, script, scene, options) {
  const change = (file, body) => (file.includes('engine-worker') ? `{${script}};${body}` : body);
  const host = await serveSite({ change });
  t.after(host.close);
  return open(t, scene, { ...options, base: host.url });
}
