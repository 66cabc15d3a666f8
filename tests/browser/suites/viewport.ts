// The image: camera, light, ripples, views, time and rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShader } from '../../engine/fixtures.ts';
import { open } from '../playground-page.ts';
import { CLOCK, countColors, isSameImage, LIT_SCENE, quad, TARGET, TINTED } from '../scenes.ts';
import { retryAssertion, waitUntil } from '../site.ts';

const WHITE = [255, 255, 255];
const BLUE = [0, 0, 255];
const distanceOf = ({ position, target }) =>
  Math.hypot(...position.map((part, axis) => part - target[axis]));

/** Lets the page run for a number of display refreshes. */
function waitForRefreshes(user, count) {
  return user.page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

test('a click ripples, a drag orbits, and neither makes a draft or an undo step', async (t) => {
  const user = await open(t, quad(TARGET));
  await user.waitForColor(BLUE, 0.6, 0.3);
  await user.click(0.6, 0.3);
  await user.waitForColor(WHITE, 0.6, 0.3);
  await user.drag(0.6, 0.5);
  await user.button('Reset the camera').waitFor();
  const { camera, ripples } = await user.getSharedPreset();
  assert.equal(ripples.clicks.length, 1);
  assert.ok(camera.position[0] < -1);
  assert.deepEqual(await user.getDrafts(), []);
  assert.ok(await user.button('Undo').isDisabled());
  await user.button('Reset the camera').click();
  await user.waitForColor(WHITE, 0.6, 0.3);
});

test('the wheel zooms, the light is dragged, and the view can be kept', async (t) => {
  const user = await open(t, LIT_SCENE);
  await user.canvas.hover();
  await user.page.mouse.wheel(0, 300);
  await user.tab('Scene').click();
  await user.button('Keep this view').click();
  await user.waitForSave();
  assert.ok(distanceOf((await user.getPreset()).camera) > distanceOf(LIT_SCENE.camera) * 1.2);

  const before = await user.captureImage();
  await user.button('Drag the light').click();
  await user.drag(0.3, 0.5);
  await waitUntil(async () => !isSameImage(await user.captureImage(), before));
  const [pitch, yaw] = (await user.getPreset()).lights[0].rotation;
  assert.ok(pitch === 50 && yaw > 0);
});

test('by touch: a tap ripples, a swipe orbits and a pinch zooms', async (t) => {
  const user = await open(t, quad(TARGET), {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await user.page.touchscreen.tap(...(await user.getCanvasPoint(0.4, 0.6)));
  await user.waitForColor(WHITE, 0.4, 0.6);

  const session = await user.page.context().newCDPSession(user.page);
  const touch = async (type, ...xs) => {
    const points = await Promise.all(xs.map((x) => user.getCanvasPoint(x, 0.5)));
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  };
  for (const [from, to] of [
    [[0.5], [0.6]],
    [
      [0.4, 0.6],
      [0.3, 0.7],
    ],
  ]) {
    await touch('touchStart', ...from);
    await touch('touchMove', ...to);
    await touch('touchEnd');
  }
  await retryAssertion(async () => {
    const { camera, ripples } = await user.getSharedPreset();
    assert.ok(camera.position[0] < -1 && Math.abs(camera.orthographicSize - 0.5) < 0.05);
    assert.equal(ripples.clicks.length, 1);
  });
});

test('the depth, shadow and grab textures can be viewed', async (t) => {
  const grabbing = createShader('return 1 - tex2D(_GrabTexture, uv);', {
    declare: 'sampler2D _GrabTexture;',
  }).replace('SubShader {', 'SubShader { Tags { "Queue" = "Transparent" } GrabPass {}');
  const user = await open(t, {
    ...LIT_SCENE,
    materials: { ...LIT_SCENE.materials, glass: { shader: 'a.shader' } },
    objects: [...LIT_SCENE.objects, { mesh: 'quad', material: 'glass', position: [1, 1, 0] }],
    files: { 'a.shader': grabbing },
  });
  const seen = [await user.captureImage()];
  for (const view of ['Depth', 'Shadow map', 'Grab texture']) {
    await user.field('View').selectOption(view);
    const image = await user.captureImage();
    assert.ok(countColors(image) > 2 && !seen.some((other) => isSameImage(other, image)), view);
    seen.push(image);
  }
});

test('time is scrubbed, played and paused; the colour and the frame time are shown', async (t) => {
  const user = await open(t, quad(CLOCK, { time: 2 }));
  await user.waitForColor([51, 0, 255]);
  await user.field('Time').fill('6');
  await user.waitForColor([153, 0, 255]);
  await user.canvas.hover();
  await user.waitForText('153, 0, 255');
  await user.waitForText(/Software · [\d.]+ ms/);
  await user.button('Play').click();
  await waitUntil(async () => Number(await user.field('Time').inputValue()) > 6.1);
  await user.canvas.press('Space');
  await user.captureImage();
  await user.button('Back to the start').click();
  await user.waitForColor(BLUE);
});

test('a still image is antialiased and then costs nothing; nor does a hidden tab', async (t) => {
  const tilted = quad(TINTED, {
    objects: [{ mesh: 'quad', material: 'main', rotation: [0, 0, 20] }],
  });
  assert.equal(countColors(await (await open(t, tilted)).captureImage()), 2);
  const user = await open(t, tilted, { query: '' });
  assert.ok(countColors(await user.captureImage()) > 5);
  await user.waitForColor([255, 0, 0]);
  const still = await user.getFrameCount();
  await waitForRefreshes(user, 20);
  assert.equal(await user.getFrameCount(), still);

  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await user.replace('* _Level', '* _SinTime.w');
  await waitUntil(async () => (await user.getFrameCount()) > still + 12);
  await user.page.evaluate(setHidden, true);
  await user.captureImage();
  const hidden = await user.getFrameCount();
  await waitForRefreshes(user, 20);
  assert.equal(await user.getFrameCount(), hidden);
  await user.page.evaluate(setHidden, false);
  await waitUntil(async () => (await user.getFrameCount()) > hidden + 12);
});

test('a paused image is drawn again when the browser restores its canvas', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.captureImage();
  await user.canvas.evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await user.waitForColor([255, 0, 0]);
});

test('a broken project does not show the previous project’s image', async (t) => {
  const user = await open(t, quad(TINTED));
  await user.pasteOnPage(TINTED.replace('* _Level', '* _Levle'));
  await user.waitForText('This scene cannot be drawn');
  assert.equal(countColors(await user.captureCanvas()), 1);
  await user.waitForColor([0, 0, 0]);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
]) {
  test(`the timeline is usable on a phone of ${width}x${height}`, async (t) => {
    const user = await open(t, quad(CLOCK), { viewport: { width, height }, hasTouch: true });
    assert.ok((await user.field('Time').boundingBox()).width >= 100);
    assert.ok((await user.canvas.boundingBox()).height >= 120);
    await user.button('View and renderer').tap();
    const box = await user.field('Renderer').boundingBox();
    assert.ok(box.width >= 50 && box.x + box.width <= width);
  });
}
