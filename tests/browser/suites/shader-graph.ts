// A Shader Graph in the page: its nodes, their previews, and its code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPreset, GREEN, getPixel } from '../../engine/fixtures.ts';
import {
  createMeta,
  customFunction,
  multiply,
  node,
  property,
  subgraphNode,
  writeGraph,
  writeSubgraph,
} from '../../shadergraph/graph-builder.ts';
import { open } from '../playground-page.ts';
import { retryAssertion } from '../site.ts';

const MAGENTA = [255, 0, 255, 255];
const invert = (value) => node('OneMinus', 'In >Out', [value]);
const TINT = property('Color', 'Tint', [1, 0, 1, 1]);
const GRAPH = writeGraph({ BaseColor: invert(multiply(TINT, 1)) });

const createScene = (graph) => createPreset('a.shadergraph', { files: { 'a.shadergraph': graph } });
const getNode = (user, name) => user.button(name).and(user.page.locator('.graph-node'));

async function readPreview(user, name) {
  const preview = getNode(user, name).locator('.graph-preview');
  const [column, row] = (await preview.getAttribute('viewBox')).split(' ').map(Number);
  const image = await preview.locator('image').evaluate(async (element) => {
    const bitmap = await createImageBitmap(
      await new Promise((resolve) => {
        const loaded = Object.assign(new Image(), { src: element.getAttribute('href') });
        loaded.onload = () => resolve(loaded);
      }),
    );
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { width, data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return { width, data: [...data], cellSize: width / Number(element.getAttribute('width')) };
  });
  const [x, y] = [column, row].map((cell) => Math.floor((cell + 0.5) * image.cellSize));
  return getPixel({ ...image, data: Uint8Array.from(image.data) }, x, y);
}

test('a graph shows its nodes and their values, linked both ways with its code', async (t) => {
  const user = await open(t, createScene(GRAPH));
  await user.waitForColor(GREEN);
  assert.deepEqual(await readPreview(user, 'Multiply'), MAGENTA);
  assert.deepEqual(await readPreview(user, 'One Minus'), GREEN);

  const selectedLines = user.page.locator('.graph-selected-line');
  await getNode(user, 'Multiply').click();
  await retryAssertion(async () => assert.match(await selectedLines.innerText(), /_Tint \* 1\.0/));
  await user.page.locator('.cm-line', { hasText: '= 1 - tintProduct' }).click();
  await getNode(user, 'One Minus').and(user.page.locator('[aria-pressed=true]')).waitFor();
  await getNode(user, 'Tint').click();
  await retryAssertion(async () => assert.match(await selectedLines.innerText(), /_Tint \* 1\.0/));
});

test('one button makes the code editable, and undo restores the graph', async (t) => {
  const user = await open(t, createScene(GRAPH));
  await user.button('Edit as code').click();
  await user.tab('a.shader').waitFor();
  await user.page.locator('.cm-content').click();
  await user.replace('1 - tintProduct', 'tintProduct');
  await user.waitForColor(MAGENTA);
  assert.equal((await user.getPreset()).materials.main.shader, 'a.shader');
  await user.button('Undo').click();
  await user.button('Undo').click();
  await user.waitForColor(GREEN);
  assert.equal((await user.getPreset()).materials.main.shader, 'a.shadergraph');
});

test('an error and the debugger name the node', async (t) => {
  const broken = customFunction('Broken', '>Out:3', [], 'Out = missing;');
  const user = await open(t, createScene(writeGraph({ BaseColor: broken })));
  await user.waitForText('in the node "Broken (Custom Function)"');
  await user.page.locator('.graph-node[data-failed=true]').waitFor();

  await user.drop({ 'a.shadergraph': GRAPH });
  await user.waitForColor(GREEN);
  await user.tab('Debugger').click();
  await user.waitForText('Click a pixel');
  await user.click(0.5, 0.5);
  await user.field('Step').press('Home');
  await retryAssertion(async () => {
    await user.press('F11');
    assert.deepEqual(await user.page.locator('.debug-node').allInnerTexts(), ['Node: One Minus']);
  });
});

test('a dropped graph finds its subgraph by the .meta file', async (t) => {
  const user = await open(t, createScene(GRAPH));
  const file = 'Invert.shadersubgraph';
  await user.drop({
    'b.shadergraph': writeGraph({
      BaseColor: subgraphNode(file, { In: ['4', [0, 1, 0, 1]] }, '>1Out:4'),
    }),
    [file]: writeSubgraph('1Out:4', [invert(property('Vector4', 'In', [0, 0, 0, 0]))]),
    [`${file}.meta`]: createMeta(file),
  });
  await getNode(user, 'Invert').waitFor();
  await user.waitForColor(MAGENTA);
  assert.deepEqual(await readPreview(user, 'Invert'), MAGENTA);
});
