// Editing: errors, the stale image, completion, hover, definitions and files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createIncludingShader, createShader, GREEN, RED } from '../../engine/fixtures.ts';
import { disableNoticeTimeouts, isRenderIdle } from '../in-page.ts';
import { open } from '../playground-page.ts';
import { quad, TINTED } from '../scenes.ts';
import { waitUntil } from '../site.ts';

/** Covers CodeMirror's delays before it opens a list and before it accepts from one. */
const COMPLETION_DELAY_MS = 300;

const getCompletions = (user) => user.page.locator('.cm-completionLabel');

async function acceptCompletion(user, label) {
  await getCompletions(user).getByText(label, { exact: true }).click();
}

test('an error is underlined and the last good image stays; time, camera and values survive', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.field('Level').fill('0.2');
  await user.field('Time').fill('4');
  await user.drag(0.6, 0.5);
  const before = await user.getSharedPreset();

  await user.replace('* _Level', '* _Levle');
  assert.equal(await user.page.locator('.cm-lintRange-error').textContent(), '_Levle');
  await user.waitForText('Last good image');
  assert.equal(await user.canvas.getAttribute('data-stale'), '');
  await user.waitForColor([51, 0, 0]);

  await user.tab('preset.json').click();
  await user.page.locator('.problem-error').click();
  await waitUntil(() => user.editor.evaluate((editor) => editor === document.activeElement));
  await user.press('Shift+End');
  await user.paste('_Level * 2;');
  await user.waitForColor([102, 0, 0]);
  await user.waitForText('No problems');
  assert.equal(await user.canvas.getAttribute('data-stale'), null);
  assert.deepEqual({ ...(await user.getSharedPreset()), files: {} }, { ...before, files: {} });
  assert.ok(await user.button('Play').isVisible());

  await user.button('Undo').click();
  await user.waitForText('Last good image');
});

test('highlighting, completion, hover and definitions know the user’s names and the library’s', async (t) => {
  const declare =
    '#include "UnityCG.cginc"\n    // Halves it.\n    float halve(float x) { return x / 2; }';
  const user = await open(
    t,
    quad(createShader('appdata_base data; return halve(1);', { declare })),
  );
  for (const [kind, word] of [
    ['keyword', 'SubShader'],
    ['type', 'float4'],
    ['comment', '// Halves it.'],
  ]) {
    await user.page.locator(`.code-${kind}`, { hasText: word }).first().waitFor();
  }
  await user.select('halve(1)');
  for (const [typed, offered] of [
    ['smooths', 'smoothstep'],
    [' + hal', 'halve'],
    [' + data.', 'texcoord'],
    [' + Lumin', 'Luminance'],
  ]) {
    await user.page.keyboard.type(typed);
    await acceptCompletion(user, offered);
  }
  await user.waitForText('smoothstep + halve + data.texcoord + Luminance');

  await user.replace('smoothstep + halve + data.texcoord + Luminance', 'halve(Luminance(1))');
  await user.waitForText('No problems'); // Removing an underline replaces the hovered element.
  await user.page.locator('.code-call', { hasText: 'halve' }).last().hover();
  await user.page.locator('.cm-tooltip-hover', { hasText: 'Halves it.' }).waitFor();

  await user.page.locator('.code-call', { hasText: 'Luminance' }).click({ modifiers: ['Control'] });
  await user.page.locator('.cm-activeLine', { hasText: /^\w.* Luminance\(/ }).waitFor();
  assert.match(
    await user.page.locator('.file-tabs [aria-selected=true]').textContent(),
    /\.cginc$/,
  );
  await user.page.keyboard.type('read only');
  assert.doesNotMatch(await user.getText(), /read only/);
});

test('the preset has completion from the schema and from the shader', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.field('Level').waitFor();
  await user.tab('preset.json').click();
  await user.replace('"objects"', ', "objects"');
  await user.select(', "objects"');
  await user.press('ArrowLeft', 'Space', 'ArrowLeft');
  await user.page.keyboard.type('"colorS');
  await acceptCompletion(user, 'colorSpace');
  await user.page.keyboard.type('"');
  await acceptCompletion(user, 'linear');
  await user.select('{}');
  await user.press('ArrowLeft', 'ArrowRight');
  await user.page.keyboard.type('"_Le');
  await acceptCompletion(user, '_Level');
  await user.page.keyboard.type('0');
  await user.waitForColor([0, 0, 0]);
  assert.equal((await user.getPreset()).colorSpace, 'linear');
});

test('an include has a tab of its own, and undo goes back across files', async (t) => {
  const user = await open(t, quad(createIncludingShader('Common.cginc')));
  await user.waitForText('Common.cginc');
  await user.button('Add a file').click();
  await user.press('Enter');
  await waitUntil(() => user.editor.evaluate((editor) => editor === document.activeElement));
  await user.page.keyboard.insertText('#define COLOR float4(0, 1, 0, 1)');
  await user.waitForColor(GREEN);

  await user.tab('a.shader').click();
  await user.select('return COLOR');
  await user.paste('return COLOR.grba');
  await user.waitForColor(RED);
  await user.tab('preset.json').click();
  await user.editor.press('Control+z');
  await user.waitForColor(GREEN);
  assert.equal(await user.tab('a.shader').getAttribute('aria-selected'), 'true');
  await user.press('Control+Shift+Z');
  await user.waitForColor(RED);
});

test('a surface shader’s generated passes can be read', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.button('New').click();
  await user.page.getByRole('button', { name: /^Surface shader/ }).click();
  await user.button('Generated passes').click();
  assert.match(await user.getText('surface.shader (generated)'), /ForwardBase/);
});

test('a deleted file comes back without costing later edits, and never into other work', async (t) => {
  const files = { 'a.shader': TINTED, 'b.cginc': '// kept' };
  const user = await open(t, quad(TINTED, { files }));
  const offer = user.page.locator('.notice').getByRole('button', { name: 'Undo' });
  await user.page.evaluate(disableNoticeTimeouts);
  await user.tab('b.cginc').click();
  await user.button('Delete b.cginc').click();
  await user.replace('* _Level', '.grba');
  await offer.click();
  assert.equal(await user.getText('b.cginc'), '// kept');
  await user.waitForColor(GREEN);

  await user.button('Delete b.cginc').click();
  await offer.waitFor();
  await user.page.evaluate('location.hash = "preset=wave"');
  await offer.waitFor({ state: 'detached' });
});

test('Enter after a complete word is a line break, and after a prefix accepts the completion', async (t) => {
  const user = await open(t, quad(TINTED));
  const { keyboard } = user.page;
  const assertLastLineIs = async (line) =>
    assert.equal((await user.getText()).trimEnd().split('\n').at(-1).trim(), line);
  await user.editor.press('Control+End');
  await keyboard.type('CGINCLUDE\nsmooths');
  await getCompletions(user).getByText('smoothstep', { exact: true }).waitFor();
  await user.page.waitForTimeout(COMPLETION_DELAY_MS);
  await user.press('Enter');
  await assertLastLineIs('smoothstep');

  const lines = ['struct Input', 'float4 f() : COLOR', '#define USE_FOG', '#ifdef FOG', 'else'];
  for (const line of [...lines, 'ENDCG', 'Cull Off']) {
    await user.press('Control+End', 'Enter');
    await keyboard.type(line);
    await user.page.waitForTimeout(COMPLETION_DELAY_MS);
    await waitUntil(() => user.page.evaluate(isRenderIdle));
    await user.press('Enter');
    assert.match(await user.getText(), /\n *$/, `Enter was swallowed after ${line}`);
    await assertLastLineIs(line);
  }
});

test('text composed through an input method arrives once, while errors come and go', async (t) => {
  const user = await open(t, quad(TINTED));
  const session = await user.page.context().newCDPSession(user.page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await user.select('* _Level;');
  await user.press('End');
  // The provisional pinyin is an error, whose underline must not end the composition.
  for (const text of ['s', 'sh', 'shui']) await compose(text);
  await user.page.locator('.problem-error').first().waitFor();
  await compose('shui mian');
  await session.send('Input.insertText', { text: '//水面' });
  await user.waitForText('No problems');
  assert.equal(await user.getText(), TINTED.replace('* _Level;', '* _Level;//水面'));
  await user.waitForColor(RED);
});

test('code that Unity rejects is an error with its range, while the scene draws', async (t) => {
  const user = await open(
    t,
    quad(createShader('return float4(float3(0), 1) + float4(0, 1, 0, 0);')),
  );
  await user.waitForColor(GREEN);
  await user.waitForText('Unity rejects this');
  assert.equal(await user.page.locator('.problem').count(), 1);
  assert.match(await user.page.locator('.cm-lintRange-error').first().textContent(), /^float3/);
  assert.equal(await user.canvas.getAttribute('data-stale'), null);
});

test('a diagnostic’s notes are listed under it', async (t) => {
  const user = await open(t, quad(createShader('return 1;', { state: 'Cull Frnt' })));
  await user.page.locator('.problem-note', { hasText: /did you mean.*Front/ }).waitFor();
  assert.equal(await user.page.locator('.cm-lintRange-error').textContent(), 'Frnt');
});

test('other variants are checked in the background, and one click shows the failing one', async (t) => {
  const text = createShader('#if GLOW && HIGH\nreturn _Glwo;\n#endif\nreturn float4(1, 0, 0, 1);', {
    properties: '[Toggle(GLOW)] _Glow ("Glow", Float) = 0',
    declare: '#pragma shader_feature GLOW\n#pragma multi_compile LOW HIGH',
  });
  const user = await open(t, quad(text));
  await user.waitForColor(RED);
  await user.button('Show the variant GLOW HIGH').click();
  await user.waitForText('Last good image');
  await user.page.locator('.cm-activeLine', { hasText: '_Glwo' }).waitFor();
  await user.replace('_Glwo', 'float4(0, 1, 0, 1)');
  await user.waitForColor(GREEN);
  await user.waitForText('4 of 4 variants checked');
  const { properties, keywords } = (await user.getPreset()).materials.main;
  assert.deepEqual([properties, keywords], [{ _Glow: 1 }, ['HIGH']]);
});
