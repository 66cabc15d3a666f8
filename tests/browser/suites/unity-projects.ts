// Opening a Unity project in the page, and exporting a package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { writeZip } from '../../../web/engine/zip.ts';
import {
  createDirectory,
  createPreset,
  GREEN,
  GREEN_SHADER,
  RED,
  RED_SHADER,
} from '../../engine/fixtures.ts';
import {
  ASSETS,
  CAMERA,
  createAsset,
  createInstance,
  createPackage,
  createQuad,
  IDS,
  refer,
  withMeta,
} from '../../import/unity-project.ts';
import { open, site } from '../playground-page.ts';
import { quad } from '../scenes.ts';

const MODEL_RENDERER_ID = '-7511558181221131132';
const MODEL_TRANSFORM_ID = '-8679921383154817045';
const SCRIPT = [
  114,
  50,
  'MonoBehaviour',
  'm_GameObject: {fileID: 10}',
  `m_Script: ${refer(11500000, 60)}`,
];

const RED_SCENE = {
  ...ASSETS,
  ...withMeta('Assets/Spin.cs', 60, 'class Spin {}'),
  ...withMeta(
    'Assets/Red.unity',
    90,
    createAsset(...CAMERA, ...createQuad(10, 'Quad', IDS.red), SCRIPT),
  ),
};
const MODEL = createInstance(100, IDS.model, [
  [MODEL_RENDERER_ID, 'm_Materials.Array.data[0]', refer(2100000, IDS.green)],
  [MODEL_TRANSFORM_ID, 'm_LocalPosition.x', 0.2],
  [MODEL_TRANSFORM_ID, 'm_LocalPosition.y', -0.2],
]);
const TWO_SCENES = {
  ...RED_SCENE,
  ...withMeta('Assets/Model.unity', 91, createAsset(...CAMERA, MODEL)),
};

test('a package with one scene opens it, with its shader and what is left out', async (t) => {
  const user = await open(t, quad(GREEN_SHADER));
  await user.drop({ 'a.unitypackage': createPackage(RED_SCENE) });
  await user.waitForColor(RED);
  await user.page.getByText('the script Spin.cs is not run').first().waitFor();
  assert.match(await user.getText('Flat.shader'), /^Shader "Flat"/);
});

test('a zipped project lists its scenes with thumbnails, and its materials by shader', async (t) => {
  const user = await open(t, quad(RED_SHADER));
  const entries = Object.entries(TWO_SCENES).map(([path, content]) => [
    `repository/${path}`,
    Buffer.from(content),
  ]);
  await user.drop({ 'a.zip': zipSync(Object.fromEntries(entries)) });
  await user.page.locator('.card img').nth(1).waitFor();
  await user.tab('Materials (3)').click();
  await user.page.getByRole('dialog').getByRole('searchbox').fill('flat.shader green');
  await user.page.getByRole('button', { name: 'Green Flat.shader' }).waitFor();
  assert.equal(await user.page.locator('.card').count(), 1);
  await user.page.getByRole('dialog').getByRole('searchbox').fill('');
  await user.tab('Scenes (2)').click();
  await user.page.getByRole('button', { name: 'Model Assets/' }).click();
  await user.waitForColor(GREEN);
});

test('a chosen directory opens, and a lone scene file says what it needs', async (t) => {
  const user = await open(t, quad(GREEN_SHADER));
  await user.drop({ 'Red.unity': RED_SCENE['Assets/Red.unity'] });
  await user.page.getByText('Drop the whole project directory').waitFor();
  const [chooser] = await Promise.all([
    user.page.waitForEvent('filechooser'),
    user.button('Unity project').click(),
  ]);
  await chooser.setFiles(createDirectory(RED_SCENE));
  await user.waitForColor(RED);
});

test('an exported package opens again', async (t) => {
  const user = await open(t, quad(RED_SHADER));
  await user.button('Export').click();
  await user.tab('Unity').click();
  const { name, bytes } = await user.download();
  assert.match(name, /\.unitypackage$/);
  const other = await open(t, quad(GREEN_SHADER));
  await other.drop({ [name]: bytes });
  await other.waitForColor(RED);
});

test('a zip beside the site embeds by its relative address, and no other origin is requested', async (t) => {
  const user = await open(t, quad(RED_SHADER));
  const files = {
    'preset.json': JSON.stringify(createPreset('a.shader')),
    'a.shader': GREEN_SHADER,
  };
  const body = Buffer.from(writeZip(new Map(Object.entries(files))));
  const requestedUrls = [];
  await user.page.context().route('**/*.zip', (route) => {
    requestedUrls.push(route.request().url());
    return route.fulfill({ body });
  });
  await user.page.goto(`${site.url}?paused#zip=//localhost:1/a.zip`);
  await user.page.getByText('is not a relative address on this site').waitFor();
  await user.page.goto(`${site.url}?embed&paused#zip=scenes/a.zip`);
  await user.waitForColor(GREEN);
  assert.deepEqual(requestedUrls, [`${site.url}scenes/a.zip`]);
});

test("an import shows its progress, and its report is in the page's language", async (t) => {
  const user = await open(t, quad(GREEN_SHADER), { locale: 'zh-CN' });
  const workerStart = Promise.withResolvers();
  // The import's worker starts only once the progress notice has been seen.
  await user.page.context().route('**/*engine-worker*', async (route) => {
    await workerStart.promise;
    await route.continue();
  });
  await user.drop({ 'a.unitypackage': createPackage(RED_SCENE) });
  await user.waitForText('正在打开 a.unitypackage');
  workerStart.resolve();
  const report = user.page.locator('.notice li');
  await report.waitFor();
  assert.match(await report.innerText(), /脚本 Spin\.cs/);
  await user.waitForNoText('正在打开 a.unitypackage');
});

test('a package of shaders alone opens them', async (t) => {
  const user = await open(t, quad(RED_SHADER));
  await user.drop({ 'a.unitypackage': createPackage({ 'Assets/Green.shader': GREEN_SHADER }) });
  await user.waitForColor(GREEN);
});

test("a drop's report counts every shader that opened", async (t) => {
  const user = await open(t, quad(RED_SHADER));
  await user.drop({
    'One.shader': GREEN_SHADER,
    'Two.shader': RED_SHADER,
    'Spin.cs': 'class Spin {}',
  });
  await user.waitForText('Imported 2 of 3 files.');
});

test('the problem list shows a load error before the checker has a result', async (t) => {
  const user = await open(t, quad(RED_SHADER));
  await user.editor.waitFor();
  await user.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (!Object.values(message).includes('check')) postMessage.call(this, message, ...rest);
    };
  });
  await user.replace('return', 'return absent +');
  await user.page.locator('.problem-error').getByText('absent').waitFor();
});
