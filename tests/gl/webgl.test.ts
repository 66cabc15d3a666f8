// The GL back end as WebGL2 in Chromium, compared with the software renderer.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createDirectory } from '../engine/fixtures.ts';
import { SIZE as CASE_SIZE, createPreset, findFailure, loadCases } from '../language/cases.ts';
import { openChromium } from './chromium.ts';
import { createQuadScene, FEATURES } from './features.ts';
import {
  collectSceneFiles,
  compareBackends,
  listPresets,
  listTutorials,
  measureAgreement,
  REQUIRED_AGREEMENT,
  SOFTWARE_ONLY_PRESETS,
} from './scenes.ts';
import { openJit } from './test-renderer.ts';

const SMALL = { width: 128, height: 128 };
const PRESET_SIZE = { width: 640, height: 360 };

const [software, gl] = [await openJit(), await openChromium()];
after(() => Promise.all([software.close(), gl.close()]));
assert.match(await gl.useGl(), /SwiftShader/);

function assertAgrees(agreement: number) {
  assert.ok(
    agreement >= REQUIRED_AGREEMENT,
    `only ${(100 * agreement).toFixed(2)}% of the pixels agree`,
  );
}

function hasErrorCode(code: string) {
  return (error) => error.codes?.includes(code);
}

for (const [name, path] of [...listPresets(), ...listTutorials()]) {
  test(`${name} agrees`, async () => {
    assertAgrees(
      (await compareBackends(await collectSceneFiles(path), software, gl, PRESET_SIZE)).agreement,
    );
  });
}
if (listTutorials().size === 0) test('the tutorial shaders agree', { skip: 'they are absent' });

for (const name of SOFTWARE_ONLY_PRESETS) {
  test(`${name} is rejected, with the reason`, async () => {
    await gl.load(await collectSceneFiles(`presets/${name}/preset.json`));
    await assert.rejects(gl.render(SMALL), /geometry or tessellation stage/);
  });
}

for (const [name, preset] of Object.entries(FEATURES)) {
  test(name, async () => {
    const { expected, agreement } = await compareBackends(
      await collectSceneFiles(preset),
      software,
      gl,
      SMALL,
    );
    assert.ok(new Set(new Uint32Array(expected.buffer)).size > 1, 'the scene draws nothing');
    assertAgrees(agreement);
  });
}

for (const languageCase of loadCases().filter(({ compiles }) => compiles)) {
  test(`the language case ${languageCase.name} passes`, async () => {
    await gl.load(await collectSceneFiles(createPreset(languageCase)));
    assert.equal(findFailure(languageCase, await gl.render(CASE_SIZE)), undefined);
  });
}

test('all the GLSL emitted so far passes glslangValidator', async () => {
  const directory = createDirectory({});
  const files = [...new Set<string>(await gl.call('takeSources'))].map((source, i) => {
    const file = join(directory, `${i}.${source.includes('gl_Position') ? 'vert' : 'frag'}`);
    writeFileSync(file, source);
    return file;
  });
  assert.ok(files.length > 100, `only ${files.length} shaders were captured`);
  const { status, stdout } = spawnSync('glslangValidator', files);
  assert.equal(status, 0, String(stdout));
});

test('the canvas shows what is read back, at each size', async () => {
  await gl.useGl({ hasNoSurface: false });
  for (const name of ['the fragment position', 'linear colour']) {
    await gl.load(await collectSceneFiles(FEATURES[name]));
    for (const frame of [SMALL, { width: 61, height: 33 }]) {
      const expected = await gl.render(frame);
      assert.ok(new Set(expected).size > 2, 'the scene draws nothing');
      assert.equal(measureAgreement(expected, await gl.renderThroughCanvas(frame)), 1);
    }
  }
});

test('antialiasing accumulates in linear light, with or without float blending', async () => {
  const scene = await collectSceneFiles({
    ...createQuadScene('return 1;', {}, { object: { position: [5, 0, 0], scale: 10 } }),
    camera: { position: [0, 0, -5], orthographicSize: 1.5, background: [0, 0, 0, 1] },
    colorSpace: 'linear',
  });
  for (const hidden of ['^$', 'float_blend']) {
    await gl.call('hideExtensions', hidden);
    await gl.useGl();
    await gl.load(scene);
    const row = (await gl.render({ width: 3, height: 1, samples: 8 })).filter(
      (_, i) => i % 4 === 0,
    );
    // Half coverage encodes to 187.5.
    assert.deepEqual([row[0], Math.abs(row[1] - 187.5), row[2]], [0, 0.5, 255]);
  }
});

test('a pass with more textures than the device has units is rejected, with both counts', async () => {
  const names = Array.from({ length: 40 }, (_, i) => `_T${i}`);
  const declare = `SamplerState point_clamp; Texture2D ${names.join(', ')};`;
  const sum = names.map((name) => `${name}.Sample(point_clamp, i.uv)`).join(' + ');
  await gl.load(await collectSceneFiles(createQuadScene(`return ${sum};`, { declare })));
  await assert.rejects(gl.render(SMALL), /gpu-limit: this pass samples 40 textures.* allows \d+/);
});

const COUNT_TO = 'float n = 0; [loop] while (n != _Last) n += 1;';
const createCountingScene = (last: number | object, body: string, vertex = '') =>
  createQuadScene(body, { declare: 'float _Last;', vertex }, { properties: { _Last: last } });

test('an infinite loop in either stage is stopped and reported, every time', async () => {
  const frame = { width: 16, height: 16 };
  for (const stages of [[`${COUNT_TO} return n;`], ['return 1;', `${COUNT_TO} o.pos.x += n;`]]) {
    await gl.load(await collectSceneFiles(createCountingScene(0.5, ...stages)));
    await assert.rejects(gl.timeFrames(frame, 1), hasErrorCode('loop-limit'));
    await assert.rejects(gl.timeFrames(frame, 1), hasErrorCode('loop-limit'));
    await gl.load(await collectSceneFiles(createCountingScene(2, ...stages)));
    await gl.timeFrames(frame, 1);
  }
});

test('a loop that a new value makes infinite fails the very next frame', async () => {
  const frame = { width: 2, height: 2 };
  await gl.load(await collectSceneFiles(createCountingScene(2, `${COUNT_TO} return n / 3;`)));
  await gl.timeFrames(frame, 2);
  await gl.load(await collectSceneFiles(createCountingScene(0.5, `${COUNT_TO} return n / 3;`)));
  await assert.rejects(gl.timeFrames(frame, 1), hasErrorCode('loop-limit'));
});

test('a loop that the clock makes infinite is reported within 15 frames', async () => {
  const frame = { width: 2, height: 2 };
  await gl.load(
    await collectSceneFiles(
      createCountingScene({ keys: [0, 1].map((n) => [n, n]) }, `${COUNT_TO} return n;`),
    ),
  );
  await gl.timeFrames({ ...frame, time: 1 }, 1);
  await assert.rejects(gl.timeFrames({ ...frame, time: 0.5 }, 15), hasErrorCode('loop-limit'));
});

test('a texture larger than the driver allows is rejected, and smaller ones still draw', async () => {
  const scene = FEATURES['a texture read in the vertex stage'];
  await gl.useGl();
  await gl.load(await collectSceneFiles(scene));
  const before = await gl.render(SMALL);
  await gl.call('limitTextureSize', 2048);
  await gl.render({ width: 2048, height: 1 });
  await assert.rejects(gl.render({ width: 2049, height: 1 }), hasErrorCode('gpu-limit'));
  await gl.call('limitTextureSize', 8192);
  assert.deepEqual(await gl.render(SMALL), before);
});

test('an image larger than the canvas can be is rejected, not cropped', async () => {
  await gl.useGl({ hasNoSurface: false });
  await gl.load(await collectSceneFiles(createQuadScene('return 1;')));
  await assert.rejects(gl.timeFrames({ width: 8192, height: 4200 }, 1), hasErrorCode('gpu-limit'));
  await gl.timeFrames(SMALL, 1);
});

test('a pass with more varyings than the driver has is rejected', async () => {
  const members = 'float4 many[31] : TEXCOORD1; nointerpolation float2 more : COLOR;';
  const each = '[unroll] for (int n = 0; n < 31; n++)';
  const vertex = `o.more = o.uv; ${each} o.many[n] = sin(n + float4(o.uv, o.uv * 2));`;
  const body = `float4 sum = i.more.xyxy; ${each} sum += i.many[n] * i.many[n]; return sum;`;
  await gl.load(await collectSceneFiles(createQuadScene(body, { members, vertex })));
  await assert.rejects(gl.render(SMALL), hasErrorCode('gpu-limit'));
});

test('a lost context is reported, and a new one draws the same image', async () => {
  await gl.load(await collectSceneFiles(listPresets().get('probe-glass')));
  const before = await gl.render(SMALL);
  await gl.call('loseContext');
  await assert.rejects(gl.render(SMALL), hasErrorCode('context-lost'));
  await gl.useGl();
  assert.deepEqual(await gl.render(SMALL), before);
});

test('a context that is lost just before a new shader is reported as lost', async () => {
  await gl.call('loseContext');
  await gl.load(await collectSceneFiles(createQuadScene('return 0.123;')));
  await assert.rejects(gl.render(SMALL), hasErrorCode('context-lost'));
  await gl.useGl();
  assert.equal((await gl.render(SMALL))[4 * (64 * SMALL.width + 64)], Math.round(0.123 * 255));
});

test('without float targets WebGL2 counts as absent, and software draws', async () => {
  const scene = await collectSceneFiles(FEATURES['linear colour']);
  await gl.call('hideExtensions', 'color_buffer');
  assert.equal(await gl.useGl(), undefined);
  await Promise.all([software.load(scene), gl.load(scene)]);
  assert.equal(Buffer.compare(await gl.render(SMALL), await software.render(SMALL)), 0);
});
