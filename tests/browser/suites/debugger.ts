// The pixel debugger's panel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShader, getPixel } from '../../engine/fixtures.ts';
import { open } from '../playground-page.ts';
import { quad } from '../scenes.ts';
import { retryAssertion } from '../site.ts';

const getPixelAt = (image, x, y) =>
  getPixel(image, Math.floor(x * image.width), Math.floor(y * image.height));

test('a NaN is marked and located automatically, and found by clicking', async (t) => {
  const user = await open(
    t,
    quad(createShader('float side = uv.x - 0.5;\nfloat root = sqrt(side);\nreturn root;')),
  );
  await user.button('NaN from a.shader:11').waitFor();
  await user.page.locator('.problem-warning', { hasText: 'a.shader:11' }).waitFor();
  const mask = await user.readImage('.debug-mask');
  assert.deepEqual(
    [getPixelAt(mask, 0.4, 0.5), getPixelAt(mask, 0.6, 0.5)[3]],
    [[255, 0, 255, 255], 0],
  );

  await user.button('Debug a pixel').click();
  await user.click(0.4, 0.5);
  await user.page.locator('.debug-origin', { hasText: /a\.shader:11: .*square root/ }).waitFor();
  await user.page.locator('.cm-line', { hasText: 'sqrt(side)' }).getByText('root = NaN').waitFor();
  await user.field('Pixel X').fill('300');
  await user.page.locator('.debug-origin').waitFor({ state: 'detached' });
  await user.click(0.4, 0.5);
  await user.replace('sqrt(side)', 'sqrt(abs(side))');
  await user.page.locator('.debug-note', { hasText: /^root = 0\./ }).waitFor();
  assert.equal(await user.page.locator('.debug-alert, .debug-origin').count(), 0);
});

const STEPPED = createShader(
  `float sum = tex2D(_MainTex, uv).r;
      for (int i = 0; i < 2; i++) {
        sum = twice(sum);
      }
      for (int j = 0; j < (uv.x > 0.5 ? 200 : 0); j++) sum += 1e-9 * sin(sum + j);
      return float4(sum / 20, uv.x > 0.5, 0, 1);`,
  {
    properties: '_MainTex ("Texture", 2D) = "white" {}',
    declare: 'sampler2D _MainTex; float twice(float x) { return 2 * x; }',
  },
);

test('a pixel’s history and steps, a variable as an image, and the heat map', async (t) => {
  const near = { mesh: 'quad', material: 'main', scale: [2, 2, 1] };
  const user = await open(t, quad(STEPPED, { objects: [near, { ...near, position: [0, 0, 1] }] }), {
    query: '',
  });
  await user.tab('Debugger').click();
  await user.waitForText('Click a pixel');
  await user.click(0.4, 0.3);
  await user.page.locator('.debug-summary', { hasText: '51, 0, 0' }).waitFor();
  assert.deepEqual(await user.page.locator('.debug-result').allTextContents(), [
    'Drawn',
    'Failed depth',
  ]);
  await user.page
    .locator('.debug-note', { hasText: /^_MainTex\[.*mip 0\] → \(1, 1, 1, 1\)/ })
    .waitFor();

  const variables = user.page.getByRole('list', { name: 'Variables' });
  const shows = (text) => variables.getByRole('button', { name: text, exact: true }).waitFor();
  const isOn = (text) => user.page.locator('.debug-line', { hasText: text }).waitFor();
  await shows('sum 4');
  await user.field('Step').press('Home');
  await isOn('float sum');
  await retryAssertion(async () => {
    await user.press('F10');
    assert.match(await user.page.locator('.debug-line').textContent(), /sum = twice/);
  });
  await shows('sum 1');
  await user.press('F11');
  await isOn('return 2 * x');
  await shows('x 1');
  await user.press('Shift+F11');
  await shows('sum 2');
  await user.press('Shift+F10');
  await shows('sum 1');

  await variables.getByRole('button', { name: /^uv / }).click();
  const [red, green] = getPixelAt(await user.readImage('.debug-image'), 0.5, 0.25);
  assert.ok(Math.abs(red - 128) <= 2 && Math.abs(green - 191) <= 2);
  await user.field('Function to step through').selectOption('Vertex 2');
  await isOn('float4 vert');

  await user.button('Back to the image').click();
  await user.button('Heat map').click();
  const heat = await user.readImage('.debug-image');
  assert.ok(getPixelAt(heat, 0.6, 0.5)[0] > 200 && getPixelAt(heat, 0.4, 0.5)[0] < 50);

  await user.page.getByRole('button', { name: /Failed depth/ }).click();
  await user.page.locator('[data-result=depth] .debug-details').waitFor();
  await user.tab('preset.json').click();
  await user.replace('[0, 0, 1]', '[0, 9, 1]');
  await user.page.locator('.debug-history > :only-child .debug-details').waitFor();
  await user.button('Play').click();
  await user.page
    .locator('.debug-image, .debug-ring, .debug-note')
    .first()
    .waitFor({ state: 'detached' });
});

test('with an error in the text, no trace is laid over it', async (t) => {
  const user = await open(t, quad(createShader('float red = uv.x;\nreturn red;')));
  await user.tab('Debugger').click();
  await user.waitForText('Click a pixel');
  await user.click(0.5, 0.5);
  await user.page.locator('.debug-note', { hasText: 'red =' }).waitFor();
  await user.replace('float red', '\n\nflaot red');
  await user.waitForText('Last good image');
  await user.click(0.4, 0.5);
  await user.waitForText('Fix the error to debug');
  assert.equal(await user.page.locator('.debug-note, .debug-line').count(), 0);
  await user.replace('flaot', 'float');
  await user.page.locator('.cm-line', { hasText: 'float red' }).getByText('red = 0.3').waitFor();
});

test('the NaN notice follows playback', async (t) => {
  const user = await open(t, quad(createShader('return sqrt(_Time.y - 1);')));
  await user.button('NaN from a.shader:10').waitFor();
  await user.button('Play').click();
  await user.page.locator('.debug-alert').waitFor({ state: 'detached' });
  assert.ok(await user.button('Pause').isVisible());
});

test('on a phone the current line is visible while stepping', async (t) => {
  const user = await open(t, quad(STEPPED), { viewport: { width: 390, height: 844 } });
  await user.tab('Debugger').click();
  await user.waitForText('Click a pixel');
  await user.click(0.4, 0.3);
  await user.field('Step').press('Home');
  await user.button('Step over (F10)').click();
  const line = user.page.locator('.debug-source', { hasText: 'for (int i = 0' });
  const { y, height } = await line.boundingBox();
  assert.ok(y > 0 && y + height <= 844);
});

test('a rejected fragment’s test is explained, and acos is named for its NaN', async (t) => {
  const text = createShader('return acos(uv.x + 1);', {
    state: 'Stencil { Ref [_Ref] ReadMask 6 Comp Equal }',
    properties: '_Ref ("Ref", Int) = 0',
  });
  const front = { mesh: 'quad', material: 'main', scale: [2, 2, 1] };
  const objects = [
    front,
    { ...front, position: [0, 0, 0.001] },
    { ...front, position: [0, 0, 1], material: 'masked' },
  ];
  const main = { shader: 'a.shader' };
  const materials = { main, masked: { ...main, properties: { _Ref: 3 } } };
  const user = await open(t, quad(text, { objects, materials }));
  await user.tab('Debugger').click();
  await user.waitForText('Click a pixel');
  await user.click(0.4, 0.3);
  await user.page.locator('.debug-origin', { hasText: 'acos() of a number outside' }).waitFor();
  const details = user.page.locator('.debug-details');
  await user.page.getByRole('button', { name: /Failed depth/ }).click();
  await details.getByText(/ZTest LEqual.*depth is reversed/).waitFor();
  const [, depth, stored] = /depth is ([\d.]+) .* is ([\d.]+) /.exec(await details.textContent());
  assert.ok(Number(depth) < Number(stored));
  await user.page.getByRole('button', { name: /Failed stencil/ }).click();
  await details.getByText(/Equal with Ref 3, ReadMask 6 and the stored value 0: 2 == 0/).waitFor();
});

test('diagnostics and explanations are in Chinese, from a catalogue that English never loads', async (t) => {
  const user = await open(
    t,
    quad(
      createShader('return acos(uv.x + 1);', { state: 'Tags { "LightMode"="Alwys" } } Pass {' }),
    ),
  );
  const hasCatalogue = () =>
    user.page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType('resource')
        .filter((it) => /\.js$/.test(it.name));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('是否想写'));
    });
  await user.waitForText('acos() of a number outside');
  assert.equal(await hasCatalogue(), false);
  await user.button('中文').click();
  await user.waitForText('acos() 的参数超出了 -1 到 1 的范围');
  await user.waitForText("是否想写 'Always'？");
  assert.equal(await hasCatalogue(), true);
});
