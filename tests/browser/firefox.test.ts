// The playground in Firefox, which has no WebGL2 when headless: paste, edit, click, share and drafts.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/shell.ts';
import { GREEN, GREEN_SHADER, getCenterPixel, RED, RED_SHADER } from '../engine/fixtures.ts';
import { decodePng } from '../support/images.ts';
import { interceptNextCopy, isRenderIdle, readCanvasPng, readDraftContents } from './in-page.ts';
import { assertSameImage, decodeLinkPreset, renderWithCli, TARGET } from './scenes.ts';
import { retryAssertion, serveSite, waitUntil } from './site.ts';

test('Firefox', async (t) => {
  const site = await serveSite();
  t.after(site.close);
  const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 900, height: 620 });

  const find = (selector) => waitUntil(() => page.$(selector));
  const captureImage = async () => {
    await waitUntil(() => page.evaluate(isRenderIdle));
    return decodePng(Buffer.from(await page.evaluate(readCanvasPng), 'base64'));
  };
  const waitForColor = (color) =>
    retryAssertion(async () => assert.deepEqual(getCenterPixel(await captureImage()), color));
  const control = async (key) => {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  };

  await t.test('shows exactly Node’s pixels', async () => {
    await page.goto(`${site.url}?paused`);
    const pond = await captureImage();
    assertSameImage(pond, renderWithCli(resolve('presets/pond/preset.json'), pond));
  });

  const paste = async (text) => {
    await page.evaluate(interceptNextCopy, text);
    await control('c');
    await control('v');
  };

  await t.test('runs a pasted listing, with line numbers and curly quotes', async () => {
    await (await find('.cm-line')).click();
    const lines = GREEN_SHADER.replace(/"(.*?)"/g, '“$1”').split('\n');
    await control('a');
    await paste(lines.map((line, index) => `${index + 1} ${line}`).join('\n'));
    await (await find('.notice button::-p-text(Open as a new project)')).click();
    await find('[role=tab]::-p-text(Test)');
    await waitForColor(GREEN);
  });

  await t.test('takes a paste in the editor as an edit', async () => {
    const { hash } = new URL(await page.evaluate(() => location.href));
    await (await find('.cm-line')).click();
    await control('a');
    await paste(`From a blog:\n${TARGET.replaceAll(' ', '\u00A0')}The end.`);
    await waitForColor([0, 0, 255, 255]);
    assert.equal(await page.evaluate(() => location.hash), hash);
  });

  await t.test('follows an edit', async () => {
    await (await find('.cm-line::-p-text(return distance)')).click({ offset: { x: 5, y: 5 } });
    await page.keyboard.type('if (_R == 0) return float4(0, 1, 0, 1); ');
    await waitForColor(GREEN);
  });

  await t.test('ripples at a click', async () => {
    await (await find('canvas[data-state]')).click();
    await waitForColor([255, 255, 255, 255]);
  });

  await t.test('shares a link that has it all', async () => {
    const seen = await captureImage();
    await (await find('.header .button-primary')).click();
    const link = await (await find('.copy-field input')).evaluate(({ value }) => value);
    assertSameImage(seen, renderWithCli(decodeLinkPreset(link), seen));
    await page.goto('about:blank');
    await page.goto(`${link}。`);
    assertSameImage(await captureImage(), seen);
  });

  const waitForSave = (tab) => waitUntil(() => tab.$('.save-state[data-state=saved]'));
  const getDraftId = (tab) => tab.evaluate(() => location.hash.replace('#draft=', ''));

  await t.test('opens a paste on the page as a new draft, which undo does not leave', async () => {
    const before = await page.evaluate(readDraftContents);
    await (await find('canvas[data-state]')).focus();
    await paste(RED_SHADER);
    await waitForColor(RED);
    await waitForSave(page);
    await control('z');
    const { [await getDraftId(page)]: created, ...others } = await page.evaluate(readDraftContents);
    assert.ok(created.endsWith(RED_SHADER));
    assert.deepEqual(others, before);
  });

  await t.test('keeps an edit over a reload, and restores the version before it', async () => {
    await (await find('.cm-line')).click();
    await control('a');
    await paste(GREEN_SHADER);
    await waitForColor(GREEN);
    await page.reload();
    await waitForColor(GREEN);
    await (await find('[aria-label="Earlier versions"]:enabled')).click();
    await (await find('dialog .choice')).click();
    await waitForColor(RED);
  });

  await t.test('saves a second tab’s edit as a copy', async () => {
    await waitForSave(page);
    const [id, before] = [await getDraftId(page), await page.evaluate(readDraftContents)];
    const second = await browser.newPage();
    await second.goto(`${site.url}?paused#draft=${id}`);
    await waitUntil(() => second.$('.notice ::-p-text(open in another tab)'));
    await (await waitUntil(() => second.$('input.title'))).type('Copy');
    await waitForSave(second);
    const after = await second.evaluate(readDraftContents);
    assert.equal(after[id], before[id]);
    assert.match(after[await getDraftId(second)], /Copy/);
  });
});
