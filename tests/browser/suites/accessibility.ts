// Both themes, both languages, phone width and the keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { GREEN } from '../../engine/fixtures.ts';
import { open } from '../playground-page.ts';
import { quad, TARGET, TINTED } from '../scenes.ts';
import { waitUntil } from '../site.ts';

async function assertAccessible({ page }) {
  await page.evaluate(`${axe.source}; 0`);
  const { violations } = await page.evaluate(() =>
    axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations })),
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
    [],
  );
}

const getBackground = (user) =>
  user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async (t) => {
    const user = await open(t, '#preset=water', { colorScheme, reducedMotion: 'reduce' });
    await user.page.locator('.slot').first().waitFor();
    await user.replace('return', 'retur n');
    await user.page.locator('.problem-error').first().waitFor();
    await assertAccessible(user);
    await user.tab('Scene').click();
    await user.field('Mesh').waitFor();
    await assertAccessible(user);
    await user.tab('Files').click();
    await user.field('Search files').waitFor();
    await assertAccessible(user);
    for (const dialog of ['Gallery', 'Share', 'Export']) {
      await user.button(dialog).click();
      await user.page.getByRole('dialog').waitFor();
      await assertAccessible(user);
      await user.press('Escape');
    }
  });
}

test('a Chinese browser gets Chinese; language and theme can be changed, and are remembered', async (t) => {
  const user = await open(t, quad(TINTED), { locale: 'zh-CN' });
  await user.waitForText('没有问题');
  assert.equal(await user.page.locator('html').getAttribute('lang'), 'zh-Hans');
  const light = await getBackground(user);
  await user.button('深色主题').click();
  await user.button('English').click();
  await user.waitForText('No problems');
  await user.page.reload();
  await user.button('Light theme').waitFor();
  assert.notEqual(await getBackground(user), light);
});

test('at phone width everything fits, and code, material and menu are in reach', async (t) => {
  const user = await open(t, quad(TINTED), {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await user.replace('_Color * _Level', '_Color.grba * _Level');
  await user.waitForColor(GREEN);
  await user.tab('Material').tap();
  await user.field('Level').fill('0.2');
  await user.waitForColor([0, 51, 0]);
  await assertAccessible(user);
  await user.button('More').tap();
  await user.button('Undo').tap();
  await user.waitForColor(GREEN);
  assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 390);
  const tabs = user.page.getByRole('tablist', { name: 'Panels' });
  assert.ok(await tabs.evaluate((it) => it.scrollWidth <= it.clientWidth));
});

test('the keyboard alone gets through the editor to the viewport and the tabs', async (t) => {
  const user = await open(t, quad(TARGET));
  await user.editor.waitFor();
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  const tabTo = (locator) =>
    waitUntil(() => user.press('Escape', 'Tab').then(() => hasFocus(locator)));
  await tabTo(user.editor);
  await tabTo(user.canvas);
  await user.press('Enter');
  await user.waitForColor([255, 255, 255]);
  await user.press('ArrowRight');
  await user.button('Reset the camera').waitFor();
  await tabTo(user.tab('Material'));
  await user.press('ArrowRight');
  await user.field('Mesh').waitFor();
  assert.deepEqual(await user.getDrafts(), []);
});
