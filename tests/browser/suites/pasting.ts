// Pasting, as from a blog.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { createRenderer } from 'shaderpond';
import {
  createIncludingShader,
  createShader,
  GREEN,
  GREEN_INCLUDE,
  GREEN_SHADER,
  RED,
} from '../../engine/fixtures.ts';
import { open } from '../playground-page.ts';
import { isSameImage, quad, TINTED } from '../scenes.ts';
import { waitUntil } from '../site.ts';

const TUTORIALS = '../shared/tutorials';
const skip = !existsSync(TUTORIALS) && `${TUTORIALS} is absent`;

test('each tutorial shader, pasted with WebGL off, shows Node’s pixels', { skip }, async (t) => {
  const user = await open(t, quad(TINTED));
  assert.equal(
    await user.page.evaluate(() => document.createElement('canvas').getContext('webgl2')),
    null,
  );
  const { width, height } = await user.captureImage();
  const renderer = await createRenderer();
  t.after(() => renderer.dispose());
  for (const name of readdirSync(TUTORIALS).filter((file) => file.endsWith('.shader'))) {
    await t.test(name, async () => {
      await user.pasteOnPage(readFileSync(`${TUTORIALS}/${name}`, 'utf8'));
      await renderer.load(resolve(TUTORIALS, name));
      const expected = await renderer.render({ width, height });
      await waitUntil(async () => isSameImage(await user.captureImage(), expected));
    });
  }
});

test('prose and no-break spaces are removed, and of several shaders the user picks one', async (t) => {
  const user = await open(t, quad(TINTED));
  const first = createShader('return float4(0, 1, 0, 1);', { name: 'Blog/First' });
  const second = createShader('return float4(0, 0, 1, 1);', { name: 'Blog/Second' });
  await user.pasteOnPage(
    `今天学习 Shader。\n${first}It's not all {yet}:\n${second}Thanks!`.replaceAll(' ', '\u00A0'),
  );
  await user.page.getByRole('button', { name: /Blog\/Second/ }).click();
  await user.waitForColor([0, 0, 255]);
  assert.equal(await user.getText('Second.shader'), second);
  await user.waitForText('No problems');

  await user.button('Use it in the previous scene').click();
  await user.tab('a.shader').waitFor();
  assert.equal(await user.getText('a.shader'), second);
});

test('a paste outside the editor opens a project with an empty history; Back returns', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.pasteOnPage(GREEN_SHADER);
  await user.waitForColor(GREEN);
  assert.ok(await user.button('Undo').isDisabled());
  await user.page.goBack();
  await user.waitForColor(RED);
});

test('pasting a second shader of the same name leaves the edited first one alone', async (t) => {
  const user = await open(t, quad(TINTED));
  const page = `${TINTED}And then:\n${TINTED.replace('_Color * _Level', '_Color.gbra')}`;
  await user.pasteOnPage(page);
  await user.page.getByRole('button', { name: /^1\. Tinted/ }).click();
  await user.tab('Tinted.shader').waitFor();
  await user.replace('_Color * _Level', '_Color.grba * _Level');
  await user.field('Level').fill('0.2');
  await user.waitForColor([0, 51, 0]);
  const [id, before] = [await user.getDraftId(), await user.getDraftContents()];
  await user.pasteOnPage(page);
  await user.page.getByRole('button', { name: /^2\. Tinted/ }).click();
  await user.waitForColor([0, 0, 255]);
  assert.equal((await user.getDraftContents())[id], before[id]);
});

test('a shader pasted in the editor is only an edit: after a cut, and in a new tab', async (t) => {
  const user = await open(t, quad(TINTED, { name: 'Mine' }));
  await user.editor.focus();
  await user.press('Control+a', 'Control+x', 'Control+v');
  await user.waitForText('Pasted into a.shader');
  assert.equal(await user.getText(), TINTED);

  await user.button('Add a file').click();
  await user.page.getByRole('dialog').getByRole('textbox').fill('b.shader');
  await user.press('Enter');
  await user.tab('b.shader').waitFor();
  await user.editor.press('Control+a');
  await user.paste(`From a blog:\n${GREEN_SHADER}The end.`);
  await user.waitForText('Pasted into b.shader');
  assert.equal(await user.getText(), GREEN_SHADER);
  await user.waitForColor(RED);
  assert.deepEqual(
    (await user.getDrafts()).map(({ title, files }) => [title, files]),
    [['Mine', ['a.shader', 'b.shader']]],
  );
});

test('the offer to open an editor paste as a new project reverts the paste', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.editor.focus();
  await user.paste(GREEN_SHADER);
  await user.button('Open as a new project').click();
  await user.tab('Test.shader').waitFor();
  await user.waitForColor(GREEN);
  assert.deepEqual(
    (await user.getDrafts()).map(({ files }) => files),
    [['Test.shader']],
  );
  await user.page.goBack();
  assert.equal(await user.getText('a.shader'), TINTED);
});

test('a paste over a selected word is handled once', async (t) => {
  const user = await open(t, quad(TINTED));
  const json = JSON.stringify({ materials: {} });
  await user.tab('preset.json').click();
  await user.select('"objects"');
  await user.paste(json);
  await user.waitForSave();
  await user.tab('a.shader').click();
  await user.select('_Level;');
  await user.paste('_Other;');
  assert.equal(await user.getText(), TINTED.replace('_Level;', '_Other;'));
  assert.equal((await user.getDrafts()).length, 1);
  assert.equal(await user.page.locator('.notice').count(), 0);
});

test('the Replace dialog closes when Back opens another project', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.pasteOnPage(GREEN_SHADER);
  await user.waitForColor(GREEN);
  await user.pasteOnPage('float4 frag(float2 uv : TEXCOORD0) : SV_Target { return 1; }');
  await user.button('Replace').waitFor();
  await user.page.goBack();
  await user.waitForColor(RED);
  assert.equal(await user.page.getByRole('dialog').count(), 0);
});

test('a lone function replaces the function of that name, and its uniforms become properties', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.editor.focus();
  await user.paste(
    'Now limit the radius:\nfloat4 frag(float2 uv : TEXCOORD0) : SV_Target\n{\n  return float4(_Time.y, _R, 0, 1);\n}\n',
  );
  await user.waitForText(/as properties: _R$/);
  await user.button('Replace').click();
  await user.waitForColor(GREEN);
  await user.field('R').fill('0.2');
  await user.waitForColor([0, 51, 0]);
});

test('C# and Shader Graph text are named, and one click undoes the paste', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.pasteOnPage('{ "m_SGVersion": 3, "m_Type": "UnityEditor.ShaderGraph.GraphData" }');
  await user.waitForText('That is Shader Graph data');
  await user.editor.focus();
  await user.paste('using UnityEngine;\npublic class Click : MonoBehaviour { void Update() {} }');
  await user.waitForText('That is a C# script');
  await user.button('Undo the paste').click();
  assert.equal(await user.getText(), TINTED);
});

test('a shader with line numbers and curly quotes runs, on the page and in the editor', async (t) => {
  const toListing = (text) =>
    text
      .replace(/"(.*?)"/g, '“$1”')
      .replace(/^(?=.)/gm, (_match, offset, all) => `${all.slice(0, offset).split('\n').length} `);
  const user = await open(t, quad(TINTED));
  await user.pasteOnPage(toListing(GREEN_SHADER));
  await user.waitForColor(GREEN);
  await user.editor.press('Control+a');
  await user.paste(toListing(TINTED));
  await user.waitForColor(RED);
  assert.equal(await user.getText(), TINTED);
  await user.press('Control+z');
  assert.equal(await user.getText(), GREEN_SHADER, 'the paste and its repair are one undo step');
});

test('replacing functions keeps pasted overloads and declared types', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.pasteOnPage(`int _Count; float3 _Axis; float4x4 _Basis;
float pick(float x) { return 0; }
float pick(float3 x) { return _Count; }
float4 frag(float2 uv : TEXCOORD0) : SV_Target { return float4(pick(1.0), pick(_Axis), _Basis[0].x, 1); }`);
  await user.button('Replace').click();
  await user.waitForColor(GREEN);
  assert.match(await user.getText(), /int _Count;\s+float3 _Axis;\s+float4x4 _Basis;/);
});

test('a shader pasted again keeps its nested includes', async (t) => {
  const text = createIncludingShader('lib/outer.cginc');
  const files = {
    'a.shader': text,
    'lib/outer.cginc': '#include "inner.cginc"',
    'lib/inner.cginc': GREEN_INCLUDE,
    'unused.cginc': '',
  };
  const user = await open(t, quad(text, { files }));
  await user.pasteOnPage(text.replace('COLOR;', 'COLOR.grba;'));
  await user.waitForColor(RED);
  assert.deepEqual(Object.keys((await user.getSharedPreset()).files).sort(), [
    'Test.shader',
    'lib/inner.cginc',
    'lib/outer.cginc',
  ]);
});
