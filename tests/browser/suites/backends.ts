// Software and WebGL2: who draws, and when that changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShader, RED } from '../../engine/fixtures.ts';
import { createProfile, open, openWithWorkerScript, PlaygroundPage } from '../playground-page.ts';
import {
  assertSameImage,
  CLOCK,
  INFINITE_LOOP,
  LIT_SCENE,
  quad,
  renderWithCli,
  TARGET,
  TINTED,
} from '../scenes.ts';
import { ISOLATION, serveSite, waitUntil } from '../site.ts';

/** Only software frames have bytes: a whole one now takes over a second. */
const SLOW_SOFTWARE = `
  const post = postMessage;
  self.postMessage = (response, options) => {
    const bytes = response.result?.data?.length;
    if (bytes) setTimeout(post, bytes / 400, response, options);
    else post(response, options);
  };`;

const NO_RUN_TIME_COMPILING = `
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct() { throw new WebAssembly.CompileError('refused'); },
  });`;

const WATCH_GL = `
  const { compileShader } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.compileShader = function (shader) {
    self.gl = this;
    self.sources = (self.sources ?? '') + this.getShaderSource(shader);
    return compileShader.call(this, shader);
  };`;

const drawsWith = (user, backend) => user.page.locator(`canvas[data-backend=${backend}]`).waitFor();
const inWorkers = (user, script) =>
  Promise.all(user.page.workers().map((worker) => worker.evaluate(script).catch(() => '')));

test('without WebGL2, a link that requests it is drawn in software, with a notice', async (t) => {
  const user = await open(t, quad(TINTED), { query: '?paused&backend=webgl2' });
  await user.waitForText('no usable WebGL2');
  await drawsWith(user, 'software');
  await user.waitForColor(RED);
});

test('slow software lowers the resolution while moving, and shaders still see the full size', async (t) => {
  const sized = createShader('return float4(_ScreenParams.x / 1000, 0, _Time.x * 1e-6, 1);');
  const user = await openWithWorkerScript(t, SLOW_SOFTWARE, quad(sized), {
    query: '?embed',
    viewport: { width: 200, height: 200 },
  });
  await waitUntil(async () => (await user.captureCanvas()).width < 150);
  await user.waitForColor([51, 0, 0]);
  await user.canvas.press('Space');
  assert.equal((await user.captureImage()).width, 200);
});

test('the user can pin either, and a switch keeps time, camera, values and ripples', async (t) => {
  const user = await open(t, quad(TARGET, { time: 1 }), { webgl: true });
  await user.click(0.6, 0.3);
  await user.waitForColor([255, 255, 255], 0.6, 0.3);
  await user.drag(0.52, 0.5);
  await user.button('Reset the camera').waitFor();
  const [link, image] = [await user.getShareLink(), await user.captureImage()];
  await user.field('Renderer').selectOption('WebGL2');
  await drawsWith(user, 'webgl2');
  await user.waitForColor([255, 255, 255], 0.6, 0.3);
  await user.waitForColor([0, 0, 255]);
  assert.equal(await user.getShareLink(), link);
  await user.field('Renderer').selectOption('Software');
  await drawsWith(user, 'software');
  assertSameImage(await user.captureImage(), image);
});

test('auto moves to a faster WebGL2 and says so; after a lost context it never goes back unasked', async (t) => {
  const user = await openWithWorkerScript(t, SLOW_SOFTWARE + WATCH_GL, quad(CLOCK), {
    query: '',
    webgl: true,
  });
  await user.waitForText('Switched to WebGL2');
  await drawsWith(user, 'webgl2');
  await user.waitForFrames(12);
  await drawsWith(user, 'webgl2');

  await inWorkers(user, 'self.gl?.getExtension("WEBGL_lose_context").loseContext()');
  await user.waitForText('context was lost');
  await drawsWith(user, 'software');
  await user.waitForFrames(12);
  assert.equal(await user.canvas.getAttribute('data-backend'), 'software');
  assert.equal((await inWorkers(user, 'self.sources')).join(''), '');
  await user.field('Renderer').selectOption('WebGL2');
  await drawsWith(user, 'webgl2');
});

test('a runaway shader never reaches WebGL2, whatever the link asks', async (t) => {
  const user = await openWithWorkerScript(t, WATCH_GL, quad(INFINITE_LOOP), {
    query: '?backend=webgl2',
    webgl: true,
  });
  await user.page.locator('.problem-error', { hasText: 'a.shader:10' }).waitFor();
  assert.doesNotMatch((await inWorkers(user, 'self.sources')).join(''), /sin\(/);
  await user.replace('while', 'if');
  await drawsWith(user, 'webgl2');
  assert.match((await inWorkers(user, 'self.sources')).join(''), /sin\(/);
});

test('if WebAssembly cannot be compiled at run time, WebGL2 draws, or else the interpreter', async (t) => {
  await drawsWith(
    await openWithWorkerScript(t, NO_RUN_TIME_COMPILING, quad(TINTED), { webgl: true }),
    'webgl2',
  );
  const user = await openWithWorkerScript(t, NO_RUN_TIME_COMPILING, LIT_SCENE);
  await user.waitForText('Interpreter');
  const image = await user.captureImage();
  assertSameImage(image, renderWithCli(LIT_SCENE, image));
});

for (const [when, refused] of [
  ['as it starts', 'Instance'],
  ['with a tile in hand', 'Module'],
]) {
  test(`the image goes on when a worker thread crashes ${when}`, async (t) => {
    const crash = `WebAssembly.${refused} = new Proxy(WebAssembly.${refused}, {
      construct() {
        new BroadcastChannel('crash').postMessage('');
        throw new RangeError('no room');
      },
    });`;
    const host = await serveSite({
      headers: ISOLATION,
      change: (file, body) => (file.includes('soft-worker') ? crash + body : body),
    });
    t.after(host.close);
    const profile = await createProfile(t, { expectedError: /no room/ });
    await profile.addInitScript(`
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
      window.crash = new Promise((resolve) => {
        window.channel = Object.assign(new BroadcastChannel('crash'), { onmessage: () => resolve() });
      });`);
    const user = await PlaygroundPage.open(profile, quad(CLOCK), { base: host.url, query: '' });
    await user.page.evaluate('crash');
    await user.waitForFrames(10);
    assert.equal(await user.canvas.getAttribute('data-stale'), null);
    assert.ok(await user.button('Pause').isVisible());
  });
}

test('a core that could not be fetched is asked for again', async (t) => {
  const profile = await createProfile(t);
  await profile.route('**/*.wasm', (route) => route.fulfill({ status: 503 }));
  const user = await PlaygroundPage.open(profile, quad(TINTED));
  await user.waitForText('could not be fetched (503)');
  await profile.unrouteAll();
  await user.replace('* _Level', '* 0.2');
  await user.waitForColor([51, 0, 0]);
});
