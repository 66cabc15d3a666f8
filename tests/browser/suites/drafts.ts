// Drafts: saving, versions and the draft list.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  createPng,
  GREEN,
  GREEN_SHADER,
  getCenterPixel,
  RED,
  TEXTURED_SHADER,
} from '../../engine/fixtures.ts';
import { storeEntries } from '../in-page.ts';
import { createProfile, open, PlaygroundPage, site } from '../playground-page.ts';
import { encodeLinkFragment, LIT_SCENE, quad, TINTED } from '../scenes.ts';
import { waitUntil } from '../site.ts';

const BLUE = [0, 0, 255];
const getDraftLinks = (user) =>
  user.page.getByRole('list', { name: 'Your drafts' }).getByRole('link');

test('typing survives an instant reload, and a crash', async (t) => {
  const user = await open(t, quad(TINTED, { name: 'Mine' }));
  await user.replace('_Color * _Level', '_Color.grba');
  await Promise.all([user.page.waitForEvent('load'), user.page.evaluate(() => location.reload())]);
  await user.waitForColor(GREEN);

  await user.replace('.grba', '.gbra');
  await user.waitForSave();
  const session = await user.page.context().newCDPSession(user.page);
  session.send('Page.crash').catch(() => {});
  await user.page.waitForEvent('crash');
  const next = await PlaygroundPage.open(user.page.context(), quad(TINTED));
  await next.button('Gallery').click();
  await getDraftLinks(next).filter({ hasText: 'Mine' }).click();
  await next.waitForColor(BLUE);
  assert.equal((await next.getDrafts()).length, 1);
});

test('two tabs on one draft both keep their work', async (t) => {
  const first = await open(t, quad(TINTED));
  await first.replace('* _Level', '/* shared */');
  await first.waitForSave();
  const second = await PlaygroundPage.open(first.page.context(), new URL(first.page.url()).hash);
  await second.waitForText('open in another tab');
  await second.replace('/* shared */', '.grba');
  await first.replace('/* shared */', '.gbra');
  for (const [user, color] of [
    [first, BLUE],
    [second, GREEN],
  ]) {
    await user.waitForSave();
    await user.page.reload();
    await user.waitForColor(color);
  }
  assert.equal((await first.getDrafts()).length, 2);
});

test('links, gallery items and damaged links leave drafts alone; only the user deletes one', async (t) => {
  const user = await open(t, quad(TINTED, { name: 'Mine' }));
  await user.replace('_Color * _Level', '_Color.grba');
  await user.waitForSave();
  const before = await user.getDrafts();
  const link = encodeLinkFragment(quad(TINTED));
  const visit = (fragment) => user.page.goto(`${site.url}?paused${fragment}`);

  for (const damaged of [link.slice(0, -9), `${link.slice(0, 9)}!${link.slice(9)}`, '#v1=']) {
    await visit(damaged);
    await user.waitForText('This link is damaged or was cut off');
    await user.button('Dismiss').click();
    await user.waitForColor(GREEN);
  }
  await visit('#v2=abc');
  await user.waitForText('made by a newer Shaderpond');
  await visit('#preset=wave');
  await waitUntil(async () => /wave/i.test(await user.page.title()));
  await visit(link);
  await user.waitForColor(RED);
  assert.deepEqual(await user.getDrafts(), before);

  await user.replace('* _Level', '.gbra');
  await user.waitForSave();
  assert.deepEqual(
    (await user.getDrafts()).filter(({ title }) => title === 'Mine'),
    before,
  );
  await user.button('Gallery').click();
  user.page.once('dialog', (prompt) => prompt.accept());
  await user.button('Delete Mine').click();
  await waitUntil(async () => (await getDraftLinks(user).count()) === 1);
});

test('a draft of version 1 still opens', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.page.evaluate(
    storeEntries,
    JSON.parse(readFileSync('tests/browser/fixtures/draft-v1.json')),
  );
  await user.button('Gallery').click();
  await getDraftLinks(user).filter({ hasText: 'Kept draft' }).click();
  await user.waitForColor([0, 51, 0]);
});

test('if storage fails the page says so, and saves all once it works again', async (t) => {
  const profile = await createProfile(t);
  await profile.addInitScript(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  }`);
  const user = await PlaygroundPage.open(profile, quad(TINTED));
  await user.page.evaluate('window.isFull = true');
  await user.replace('_Color * _Level', '_Color.grba * _Level');
  await user.waitForText('Your work could not be saved');
  await user.waitForText('Not saved');
  await user.page.evaluate('window.isFull = false');
  await user.field('Level').fill('0.2');
  await user.waitForSave();
  await user.waitForNoText('Your work could not be saved');
  await user.page.reload();
  await user.waitForColor([0, 51, 0]);
});

test('if the site’s storage is cleared meanwhile, the next edit saves the whole draft again', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.replace('_Color * _Level', '_Color.grba * _Level');
  await user.waitForSave();
  const session = await user.page.context().newCDPSession(user.page);
  const { origin } = new URL(site.url);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await user.field('Level').fill('0.2');
  await waitUntil(async () => (await user.getDrafts()).length === 1);
  await user.page.reload();
  await user.waitForColor([0, 51, 0]);
});

test('a draft that is slow to open does not replace the work opened after it', async (t) => {
  const first = await open(t, quad(TINTED));
  await first.replace('_Color * _Level', '_Color.grba');
  await first.waitForSave();
  const second = await PlaygroundPage.open(first.page.context(), quad(TINTED));
  const isWaitingForLock = () =>
    second.page.evaluate(async () => (await navigator.locks.query()).pending.length > 0);
  await second.page.evaluate(
    async ([slow, quick]) => {
      location.hash = slow;
      await new Promise((resolve) => addEventListener('hashchange', resolve));
      location.hash = quick;
    },
    [new URL(first.page.url()).hash, encodeLinkFragment(quad(TINTED.replace('* _Level', '.gbra')))],
  );
  await waitUntil(async () => !(await isWaitingForLock()));
  await second.getDrafts(); // Its read comes after the page's own.
  assert.deepEqual(getCenterPixel(await second.captureImage()).slice(0, 3), BLUE);
});

test('undo stops at the start of a new project', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.replace('_Color * _Level', '_Color.grba');
  await user.button('New').click();
  await user.page.getByRole('button', { name: /^Lit/ }).click();
  const template = await user.getText('lit.shader');
  await user.press('Control+End');
  await user.page.keyboard.type('// mine');
  await user.press(...Array(9).fill('Control+z'));
  assert.equal(await user.getText(), template);
  assert.ok((await user.getDraftContents())[await user.getDraftId()].endsWith(template));
});

test('a title is saved as it is typed, and undo restores it', async (t) => {
  const user = await open(t, quad(TINTED, { name: 'Old' }));
  const title = user.field('Name of the scene');
  await title.fill('New name');
  await user.press('Control+z');
  assert.equal(await title.inputValue(), 'Old');
  await title.fill('Typed');
  await user.waitForSave();
  await user.page.reload();
  await waitUntil(async () => (await title.inputValue()) === 'Typed');
});

test('an earlier version can be restored after a reload, and so can the one it replaced', async (t) => {
  const user = await open(t, quad(TINTED));
  const restoreNewest = async () => {
    await user.button('Earlier versions').click();
    await user.page
      .getByRole('button', { name: /Differs in a.shader$/ })
      .first()
      .click();
  };
  await user.replace('_Color * _Level', '_Color.gbra');
  await user.editor.press('Control+a');
  await user.page.keyboard.insertText(GREEN_SHADER);
  await user.waitForColor(GREEN);
  await user.page.reload();
  await restoreNewest();
  await user.waitForColor(BLUE);
  await restoreNewest();
  await user.waitForColor(GREEN);
  assert.equal((await user.getDrafts()).length, 1);
});

test('the draft list marks the open draft, renames, and holds no duplicates', async (t) => {
  const user = await open(t, quad(TINTED));
  for (const text of [GREEN_SHADER, TINTED, GREEN_SHADER]) {
    await user.pasteOnPage(text);
    await user.waitForColor(text === TINTED ? RED : GREEN);
  }
  await user.button('Gallery').click();
  await waitUntil(async () => (await getDraftLinks(user).count()) === 2);
  assert.match(await getDraftLinks(user).filter({ hasText: 'Open now' }).textContent(), /^Test/);
  for (const [title, name] of [
    ['Tinted', 'Closed draft'],
    ['Test', 'Open draft'],
  ]) {
    await user.page.getByRole('button', { name: `Rename ${title}` }).click();
    await user.field('Name').fill(name);
    await user.press('Enter');
    await getDraftLinks(user).filter({ hasText: name }).waitFor();
  }
  await getDraftLinks(user).filter({ hasText: 'Closed draft' }).click();
  await waitUntil(async () => (await user.page.title()).startsWith('Closed draft'));
  await user.waitForColor(RED);
});

test('a deleted draft leaves the URL, and a link error goes with the next project', async (t) => {
  const user = await open(t, quad(TINTED, { name: 'Mine' }));
  await user.replace('_Color * _Level', '_Color.grba');
  await user.waitForSave();
  await user.button('Gallery').click();
  user.page.once('dialog', (prompt) => prompt.accept());
  await user.button('Delete Mine').click();
  await waitUntil(async () => (await user.getDrafts()).length === 0);
  assert.equal(await user.getDraftId(), undefined);
  assert.deepEqual(await user.getDraftContents(), {});

  await user.page.goto(`${site.url}?paused#v1=damaged`);
  await user.waitForText('This link is damaged');
  await user.page.goto(`${site.url}?paused${encodeLinkFragment(quad(TINTED))}`);
  await user.waitForNoText('This link is damaged');
});

test('a full store is reported, keeps the last save, and recovers', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  // Before the first write, because Chromium caches the free space.
  const session = await user.page.context().newCDPSession(user.page);
  const { origin } = new URL(site.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await user.field('Name of the scene').fill('Small');
  await user.waitForSave();
  const before = await user.getDraftContents();
  const noise = randomBytes(512 * 512 * 4);
  await user.drop({
    'noise.png': createPng(512, 512, (x, y) => noise.subarray((y * 512 + x) * 4).subarray(0, 4)),
  });
  await user.waitForText('Your work could not be saved');
  assert.deepEqual(await user.getDraftContents(), before);

  const [prompt] = await Promise.all([
    user.page.waitForEvent('dialog'),
    user.pasteOnPage(GREEN_SHADER),
  ]);
  await prompt.dismiss();
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await user.field('Name of the scene').fill('Large');
  await user.waitForNoText('Your work could not be saved');
  const [{ title, files }] = await user.getDrafts();
  assert.deepEqual([title, files], ['Large', ['a.shader', 'noise.png']]);
});

test('dragging a light leaves its keyframes alone', async (t) => {
  const rotation = {
    keys: [
      [0, [50, 0, 0]],
      [4, [50, 90, 0]],
    ],
  };
  const user = await open(t, { ...LIT_SCENE, lights: [{ rotation }] });
  await user.button('Drag the light').click();
  await user.drag(0.7, 0.7);
  await user.waitForText('This light is animated by keys');
  assert.deepEqual((await user.getPreset()).lights, [{ rotation }]);
});

test('on a phone, scrolling over a slider changes nothing, and Reset is visible', async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const sliders = Array.from({ length: 30 }, (_, i) => `_P${i} ("P${i}", Range(0, 1)) = 0`);
  const user = await open(t, quad(TINTED.replace('= 1 }', `= 1\n${sliders.join('\n')} }`)), phone);
  await user.tab('Material').click();
  const session = await user.page.context().newCDPSession(user.page);
  const swipe = async (dx, dy) => {
    const box = await user.field('P1 slider').boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const send = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', [{ x, y }]);
    for (let step = 1; step <= 5; step++) {
      await send('touchMove', [{ x: x + (dx * step) / 5, y: y + (dy * step) / 5 }]);
    }
    await send('touchEnd', []);
  };
  await swipe(2, -40);
  await waitUntil(() => user.page.locator('.panel').evaluate(({ scrollTop }) => scrollTop > 0));
  assert.equal(await user.field('P1').inputValue(), '0');
  assert.equal(await user.getDraftId(), undefined);
  await user.field('P1 slider').click({ trial: true }); // Waits for the scrolling to end.
  await swipe(100, 0);
  await waitUntil(async () => (await user.field('P1').inputValue()) === '1');
  await user.canvas.focus();
  assert.equal(await user.button('Reset P1').evaluate((it) => getComputedStyle(it).opacity), '1');
});
