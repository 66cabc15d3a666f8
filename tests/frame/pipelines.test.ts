import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeSrgb } from '../support/numbers.ts';
import { createShader } from '../support/shaders.ts';
import { createSun, createUrpShader, LIT_SHADER } from './lit-shaders.ts';
import { createFlatShader, createPass, createQuad, renderScene } from './test-scene.ts';

const MAGENTA = [1, 0, 1];
const GREEN = 'return float4(0, 1, 0, 1);';
const getCodes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const createTagged = (mode) =>
  createFlatShader('0, 1, 0, 1', { state: `Tags { "LightMode" = "${mode}" }` });

test('under URP, the Built-in LightModes are magenta, with a warning', async () => {
  for (const mode of ['ForwardBase', 'Always', 'Vertex']) {
    const image = await renderScene({ m: createTagged(mode) }, [createQuad('m')], {
      pipeline: 'urp',
    });
    image.expectPixel(0, 0, MAGENTA);
    assert.deepEqual(getCodes(image), ['wrong-pipeline']);
    assert.ok(image.diagnostics[0].arguments.includes(mode));
  }
  const always = createUrpShader({ body: GREEN, lightMode: 'Always' });
  (await renderScene({ m: always }, [createQuad('m')])).expectPixel(0, 0, MAGENTA);
});

test('untagged and SRPDefaultUnlit passes draw under URP', async () => {
  for (const m of [createFlatShader('0, 1, 0, 1'), createTagged('SRPDefaultUnlit')]) {
    const image = await renderScene({ m }, [createQuad('m')], { pipeline: 'urp' });
    image.expectPixel(0, 0, [0, 1, 0]);
    assert.deepEqual(getCodes(image), []);
  }
});

test('under URP a GrabPass copies nothing, with a warning', async () => {
  const read = createPass('return tex2Dproj(_GrabTexture, i.screen);', {
    declare: 'sampler2D _GrabTexture;',
  });
  const materials = {
    wall: createFlatShader('1, 0, 0, 1'),
    glass: createShader(`GrabPass {} ${read}`, { tags: '"Queue" = "Transparent"' }),
  };
  const objects = [createQuad('wall', [0, 0, 1]), createQuad('glass')];
  (await renderScene(materials, objects, { pipeline: 'builtin' })).expectPixel(0, 0, [1, 0, 0]);
  const image = await renderScene(materials, objects, { pipeline: 'urp' });
  image.expectPixel(0, 0, 0.5);
  assert.deepEqual(getCodes(image), ['wrong-pipeline']);
});

test('a shader tagged for URP is magenta under the Built-in pipeline', async () => {
  const m = createUrpShader({ body: GREEN });
  const image = await renderScene({ m }, [createQuad('m')], { pipeline: 'builtin' });
  image.expectPixel(0, 0, MAGENTA);
  assert.deepEqual(getCodes(image), ['wrong-pipeline']);
});

test('a shader with a SubShader for each pipeline draws the one that the preset names', async () => {
  const m = `Shader "Both" {
    SubShader { Tags { "RenderPipeline" = "UniversalPipeline" } ${createPass(GREEN)} }
    SubShader { ${createPass('return float4(0, 0, 1, 1);')} } }`;
  for (const [pipeline, expected] of [
    ['urp', [0, 1, 0]],
    ['builtin', [0, 0, 1]],
    [undefined, [0, 1, 0]],
  ]) {
    const image = await renderScene({ m }, [createQuad('m')], { pipeline });
    image.expectPixel(0, 0, expected);
    assert.deepEqual(getCodes(image), []);
  }
});

test('without `pipeline`, shaders of both pipelines draw, with a warning', async () => {
  const materials = { a: createTagged('ForwardBase'), b: createUrpShader({ body: GREEN }) };
  const image = await renderScene(materials, [
    createQuad('a', [-1, 0, 0], 1),
    createQuad('b', [1, 0, 0], 1),
  ]);
  image.expectPixel(-1, 0, [0, 1, 0]);
  image.expectPixel(1, 0, [0, 1, 0]);
  assert.deepEqual(getCodes(image), ['mixed-pipelines']);
});

test("the stage draws under URP, with URP's light intensity", async () => {
  const stage = {
    shader: 'builtin:Shaderpond/Stage',
    properties: { _StageColor: [0.5, 0.5, 0.5, 1] },
  };
  const image = await renderScene({}, [createQuad('stage')], {
    materials: { stage },
    pipeline: 'urp',
    colorSpace: 'linear',
    ambient: [0, 0, 0],
    lights: [createSun({ rotation: [0, 0, 0], intensity: 2 })],
  });
  image.expectPixel(0, 0, encodeSrgb(2 * 0.214));
  assert.deepEqual(getCodes(image), []);
});

test("URP multiplies a light's decoded colour by its intensity", async () => {
  const m = createUrpShader({ body: 'return float4(GetMainLight().color / 8, 1);' });
  const scene = { colorSpace: 'linear', lights: [createSun({ intensity: 2 })] };
  (await renderScene({ m }, [createQuad('m')], scene)).expectPixel(0, 0, encodeSrgb(2 / 8));
});

test('in URP each object gets the four brightest additional lights that reach it', async () => {
  const createLight = (x, intensity) => ({
    type: 'point',
    position: [x, 0, -0.5],
    color: [1, 1, 1],
    range: 1,
    intensity,
  });
  const lights = [0.01, 0.32, 0.02, 0.16, 0.04, 0.08].map((value) => createLight(-1.2, value));
  const objects = [createQuad('m', [-1.2, 0, 0], 1), createQuad('m', [1.2, 0, 0], 1)];
  const image = await renderScene({ m: createUrpShader() }, objects, {
    lights: [...lights, createLight(1.2, 0.03)],
  });
  image.expectPixel(-1.2, 0, 0.6);
  image.expectPixel(1.2, 0, 0.03);
});

test('a disabled pass is not drawn, as colour or as a caster', async () => {
  const objects = [createQuad('wall', [0, 0, 2]), createQuad('caster', [-1, 0.5, 0], 1)];
  const drawWithout = (...disabledPasses) =>
    renderScene({ wall: LIT_SHADER, caster: { shader: LIT_SHADER, disabledPasses } }, objects, {
      lights: [createSun()],
    });
  (await drawWithout()).expectPixel(1, 0.5, 0);
  (await drawWithout('ShadowCaster')).expectPixel(1, 0.5, 1);
  const hidden = await renderScene(
    { m: { shader: createFlatShader('1, 1, 1, 1'), disabledPasses: ['Always'] } },
    [createQuad('m')],
  );
  hidden.expectPixel(0, 0, 0);
  assert.deepEqual(getCodes(hidden), []);
});
