// The file tree and the editor's tabs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createIncludingShader,
  createPng,
  createShader,
  GREEN,
  GREEN_INCLUDE,
  RED,
  TEXTURED_SHADER,
} from '../../engine/fixtures.ts';
import { open } from '../playground-page.ts';
import { quad, TINTED } from '../scenes.ts';

const getRows = (user) =>
  user.page.getByRole('list', { name: 'Project files' }).locator('.tree-row');

async function renameFile(user, name, newName) {
  await getRows(user).filter({ hasText: name }).click();
  await user.button('Rename the selected file').click();
  await user.page.getByRole('dialog').getByRole('textbox').fill(newName);
  await user.press('Enter');
}

test('renaming an image, an include and a shader updates their references', async (t) => {
  const source = createShader('return tex2D(_MainTex, uv) * COLOR;', {
    declare: '#include "Color.cginc"\nsampler2D _MainTex;',
    properties: '_MainTex ("Texture", 2D) = "black" {}',
  });
  const user = await open(
    t,
    quad(source, { files: { 'a.shader': source, 'Color.cginc': GREEN_INCLUDE } }),
  );
  await user.drop({ 'white.png': createPng(1, 1, () => [255, 255, 255, 255]) });
  await user.waitForColor(GREEN);
  await user.tab('Files').click();
  await renameFile(user, 'white.png', 'Textures/plain.png');
  await renameFile(user, 'Color.cginc', 'Include/Green.cginc');
  await renameFile(user, 'a.shader', 'Shaders/b.shader');
  assert.match(await user.getText('b.shader'), /#include "..\/Include\/Green.cginc"/);
  await user.page.reload();
  await user.waitForColor(GREEN);
  await user.waitForText('No problems');

  await user.tab('Files').click();
  await user.field('Search files').fill('textures');
  assert.deepEqual(await getRows(user).allTextContents(), ['plain.png1 KB']);
  await getRows(user).click();
  await user.button('Delete the selected file').click();
  await user.waitForText('Deleted Textures/plain.png');
  assert.deepEqual((await user.getDrafts())[0].files, ['Shaders/b.shader', 'Include/Green.cginc']);
});

test('the Undo of a deletion goes once there is a newer file of that name', async (t) => {
  const files = { 'a.shader': createIncludingShader('c.cginc'), 'c.cginc': GREEN_INCLUDE };
  const user = await open(t, quad('', { files }));
  const undo = user.page.locator('.notice').getByRole('button', { name: 'Undo' });
  await user.tab('c.cginc').click();
  await user.button('Delete c.cginc').click();
  await undo.click();
  assert.equal(await user.getText('c.cginc'), GREEN_INCLUDE);
  await user.button('Delete c.cginc').click();
  await user.drop({ 'c.cginc': '#define COLOR float4(1, 0, 0, 1)\n' });
  await user.waitForColor(RED);
  assert.equal(await undo.count(), 0);
});

test('a shader dropped on the file tree joins the project', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.tab('Files').click();
  await user.drop({ 'b.shader': TEXTURED_SHADER }, getRows(user).first());
  await user.waitForText('Added b.shader.');
  assert.deepEqual(
    (await user.getDrafts()).map(({ files }) => files),
    [['a.shader', 'b.shader']],
  );
});

test('tabs wrap instead of leaving the bar, and the tree opens the rest', async (t) => {
  const files = { 'a.shader': TINTED };
  for (let index = 1; index <= 20; index++) files[`Inc${index}.cginc`] = `// ${index}`;
  const user = await open(t, quad(TINTED, { files }));
  const bar = user.page.getByRole('tablist', { name: 'Open files' });
  await user.tab('preset.json').waitFor();
  assert.ok(await bar.evaluate((it) => it.scrollWidth <= it.clientWidth));
  await user.button('Show all 22 files').click();
  await getRows(user).filter({ hasText: 'Inc20' }).click();
  assert.equal(await user.tab('Inc20.cginc').getAttribute('aria-selected'), 'true');
  assert.equal(await user.getText(), '// 20');
});
