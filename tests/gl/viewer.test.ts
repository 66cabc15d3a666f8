// The SDL2 viewer under Xvfb, driven by mouse and keyboard.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { after, type TestContext, test } from 'node:test';
import { buildC } from '../../scripts/cmake.ts';
import { createDirectory } from '../engine/fixtures.ts';
import { decodePng } from '../support/images.ts';
import { collectSceneFiles, measureAgreement, REQUIRED_AGREEMENT } from './scenes.ts';
import { openJit } from './test-renderer.ts';

const SIZE = { width: 320, height: 200 };
const TIMEOUT = { timeout: 120_000 };

buildC('native', { targets: ['pond-viewer'] });
const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24', '-nolisten', 'tcp']);
after(() => xvfb.kill());
const DISPLAY = `:${String((await once(xvfb.stdout, 'data'))[0]).trim()}`;

/** Red within each ripple's radius, and `color` elsewhere. */
const createDiscShader = (color: string) => `Shader "Discs" { SubShader { Pass { CGPROGRAM
  #pragma vertex vert
  #pragma fragment frag
  #include "UnityCG.cginc"
  #include "Ripples.cginc"
  struct v2f { float4 pos : SV_POSITION; float3 world : TEXCOORD0; };
  v2f vert(float4 vertex : POSITION) {
    v2f o = { UnityObjectToClipPos(vertex), mul(unity_ObjectToWorld, vertex).xyz };
    return o;
  }
  float4 frag(v2f i) : SV_Target {
    for (int n = 0; n < _RippleCount; n++)
      if (distance(i.world, _RippleWorld[n].xyz) < _RippleWorld[n].w) return float4(1, 0, 0, 1);
    return float4(${color}, 1);
  }
  ENDCG } } }`;

/** Fifty pixels to a unit, and a wall that is four wide. */
const WALL = {
  materials: { wall: { shader: 'discs.shader' } },
  objects: [{ mesh: 'quad', material: 'wall', scale: [4, 4, 1] }],
  camera: {
    position: [0, 0, -9],
    target: [0, 0, 0],
    orthographicSize: 2,
    background: [0, 0, 0, 1],
  },
  ripples: { startRadius: 0.4 },
};

/** Starts it as npm does, from `directory`. */
async function openViewer(context: TestContext, directory: string, args: string[]) {
  const env = { ...process.env, DISPLAY, INIT_CWD: directory };
  const options = ['--no-build', '--paused', '--size', `${SIZE.width}x${SIZE.height}`];
  const launcher = spawn(process.execPath, ['scripts/viewer.ts', ...args, ...options], { env });
  const closed = once(launcher, 'close');
  context.after(() => {
    launcher.kill();
    return closed;
  });
  const output = new PassThrough();
  launcher.stderr.pipe(output, { end: false });
  launcher.stdout.pipe(output);
  const lines = createInterface(output)[Symbol.asyncIterator]();

  async function waitFor(pattern: RegExp): Promise<RegExpExecArray> {
    const skipped = [];
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) return pattern.exec(line.value);
      skipped.push(line.value);
    }
    assert.fail(`the viewer ended before ${pattern}:\n${skipped.join('\n')}`);
  }

  const xdotool = (words: string) =>
    String(execFileSync('xdotool', words.split(' '), { env })).trim();
  const [, backend] = await waitFor(/^Drawing with (.*)/);
  await waitFor(/^Showing/);
  const window = xdotool('search --sync --name Shaderpond');
  const moveTo = (x: number, y: number) => `mousemove --window ${window} ${x} ${y}`;
  xdotool(`${moveTo(5, 5)} windowfocus --sync ${window}`);

  async function takeScreenshot(): Promise<Uint8Array> {
    xdotool('key s');
    const [, name] = await waitFor(/^Saved (.*)/);
    return decodePng(readFileSync(join(directory, name))).data;
  }

  const getTitle = () => xdotool(`getwindowname ${window}`);
  return { backend, closed, waitFor, xdotool, moveTo, takeScreenshot, getTitle };
}

/** Returns the number of pixels of that colour, and their centroid. */
function findColor(pixels: Uint8Array, color: number[]) {
  let [count, x, y] = [0, 0, 0];
  for (let i = 0; i < pixels.length / 4; i++) {
    if (color.some((value, channel) => pixels[4 * i + channel] !== value)) continue;
    count++;
    x += i % SIZE.width;
    y += Math.floor(i / SIZE.width);
  }
  return { count, x: x / count, y: y / count };
}

function assertNear(actual: number, expected: number, tolerance: number) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

for (const [option, backend] of [
  ['gl', 'GL ES 3'],
  ['interpreter', 'the interpreter'],
]) {
  test(
    `with ${backend} it ripples, reloads, survives a compile error and orbits`,
    TIMEOUT,
    async (context) => {
      const directory = createDirectory({});
      const save = (text: string) => writeFileSync(join(directory, 'discs.shader'), text);
      save(createDiscShader('0, 0, 1'));
      writeFileSync(join(directory, 'wall.json'), JSON.stringify(WALL));
      const viewer = await openViewer(context, directory, ['wall.json', '--backend', option]);
      assert.equal(viewer.backend, backend);
      assert.equal(findColor(await viewer.takeScreenshot(), BLUE).count, 200 * 200);

      viewer.xdotool(`${viewer.moveTo(200, 60)} click 1`);
      const ripple = findColor(await viewer.takeScreenshot(), RED);
      assertNear(ripple.x, 200, 0.5);
      assertNear(ripple.y, 60, 0.5);
      assertNear(ripple.count, Math.PI * 20 ** 2, 30);

      save(createDiscShader('0, 1, 0'));
      await viewer.waitFor(/^Showing/);
      const reloaded = await viewer.takeScreenshot();
      assert.equal(findColor(reloaded, GREEN).count, 200 * 200 - ripple.count);

      save(createDiscShader('0, 1, nonsense'));
      await viewer.waitFor(/discs\.shader:14:\d+: error: .*nonsense/);
      assert.deepEqual(await viewer.takeScreenshot(), reloaded);

      // A quarter of the window's height turns by 45 degrees, and is not a click.
      viewer.xdotool(`${viewer.moveTo(100, 150)} mousedown 1 ${viewer.moveTo(150, 150)} mouseup 1`);
      const turned = await viewer.takeScreenshot();
      assertNear(
        findColor(turned, GREEN).count + findColor(turned, RED).count,
        200 * 200 * Math.SQRT1_2,
        300,
      );
      assertNear(findColor(turned, RED).x, 160 + 40 * Math.SQRT1_2, 1);
      assert.match(viewer.getTitle(), /error/);

      viewer.xdotool('key Escape');
      assert.deepEqual(await viewer.closed, [0, null]);
    },
  );
}

test(
  "the interpreter's pixels are the JIT's, and GL's agree with them",
  TIMEOUT,
  async (context) => {
    const path = join(process.cwd(), 'presets/pond/preset.json');
    const jit = await openJit();
    context.after(jit.close);
    await jit.load(await collectSceneFiles(path));
    const expected = await jit.render(SIZE);
    const directory = createDirectory({});
    const images = [];
    for (const backend of ['interpreter', 'gl']) {
      const viewer = await openViewer(context, directory, [path, '--backend', backend]);
      images.push(await viewer.takeScreenshot());
      viewer.xdotool('key Escape');
      await viewer.closed;
    }
    assert.equal(Buffer.compare(images[0], expected), 0);
    assert.ok(measureAgreement(expected, images[1]) >= REQUIRED_AGREEMENT);
  },
);
