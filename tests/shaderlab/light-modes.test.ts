// Passes whose LightMode is the author's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFlatShader, createPass, createQuad, renderScene } from '../frame/test-scene.ts';
import { openRenderer } from '../support/renderer.ts';
import { createShader } from '../support/shaders.ts';

const { engine } = await openRenderer();

const URP = { tags: '"RenderPipeline" = "UniversalPipeline"' };
const BLIT = 'Cull Off ZWrite Off ZTest Always';

function createTaggedPass(mode, color, state = '') {
  return createPass(`return float4(${color}, 1);`, {
    state: `Tags { "LightMode" = "${mode}" } ${state}`,
    declare: 'sampler2D _MainTex;',
  });
}

const OUTLINED = createShader(
  createTaggedPass('Outline', '0.5, 0, 0', 'Blend One One ZTest Always') +
    createTaggedPass('UniversalForward', '0, 0, 1') +
    createTaggedPass('Halve', '0.5, 0.5, 0.5', 'Blend DstColor Zero ZTest Always'),
  URP,
);

async function createStarter(text, warnings = []) {
  const input = { entry: 'a.shader', files: new Map([['a.shader', text]]) };
  const { diagnostics } = await engine.load(input);
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    warnings,
  );
  return JSON.parse(await engine.starterPreset(input));
}

test('a post step draws its passes whatever their LightMode', async () => {
  const effect = createShader(
    createTaggedPass('FullScreen', '1 - tex2D(_MainTex, i.uv).rgb') +
      createTaggedPass('Deferred', '0, 0.5, 0', 'Blend One One'),
  );
  const materials = { grey: createFlatShader('0.8, 0.8, 0.8, 1'), effect };
  const image = await renderScene(materials, [createQuad('grey')], { post: ['effect'] });
  image.expectPixel(0, 0, [0.2, 0.7, 0.2]);
  assert.deepEqual(image.diagnostics, []);
});

test('lightModes draws passes in its own order, after every opaque object', async () => {
  const materials = {
    m: OUTLINED,
    cover: createFlatShader('0, 1, 0, 1', { tags: '"Queue" = "AlphaTest"' }),
  };
  const objects = [createQuad('m'), createQuad('cover', [1, 0, -1], 1)];
  const image = await renderScene(materials, objects, {
    pipeline: 'urp',
    lightModes: ['outline', 'Halve'],
  });
  image.expectPixel(-1, 0, [0.25, 0, 0.5]);
  image.expectPixel(1, 0, [0.25, 0.5, 0]);
  assert.deepEqual(image.diagnostics, []);
  const reversed = await renderScene(materials, objects, { lightModes: ['Halve', 'Outline'] });
  reversed.expectPixel(-1, 0, [0.5, 0, 0.5]);
});

test("a transparent object's further pass is drawn once, after its usual one", async () => {
  const materials = { m: { shader: OUTLINED, queue: 3000 } };
  const image = await renderScene(materials, [createQuad('m')], {
    lightModes: ['Outline', 'Halve'],
  });
  image.expectPixel(0, 0, [0.25, 0, 0.5]);
});

test('a pass that is not listed is left out, with a warning that says how to draw it', async () => {
  const image = await renderScene({ m: OUTLINED }, [createQuad('m')], { lightModes: ['Halve'] });
  image.expectPixel(0, 0, [0, 0, 0.5]);
  assert.equal(image.diagnostics.length, 1);
  assert.match(image.diagnostics[0].message, /"Outline".*"lightModes"/);
});

test("the starter lists a URP shader's further passes, but not one that would hide it", async () => {
  const passes = [
    ['UniversalForward'],
    ['Outline'],
    ['OUTLINE'],
    ['Never', 'Cull Front'],
    ['Hull', 'Cull Front'],
    ['Glow', 'Blend One One'],
    ['ObjectId'],
  ].map(([mode, state]) => createTaggedPass(mode, 'i.normal', state));
  const starter = await createStarter(createShader(passes), ['unknown-tag']);
  assert.deepEqual(starter.lightModes, ['Outline', 'Hull', 'Glow']);
});

test('outside URP, the starter lists a pass only if nothing else would be seen', async () => {
  const own = createTaggedPass('CustomLit', 'i.normal', 'Cull Front');
  assert.deepEqual((await createStarter(createShader(own))).lightModes, ['CustomLit']);
  const beside = await createStarter(
    createShader([createTaggedPass('ForwardBase', 'i.normal'), own]),
    ['unknown-tag'],
  );
  assert.equal(beside.lightModes, undefined);
});

test('the starter puts a tagged image effect in post, without its ShadowCaster', async () => {
  const effect = createTaggedPass('FullScreen', 'tex2D(_MainTex, i.uv).rgb', BLIT);
  const alone = await createStarter(createShader(effect, URP));
  assert.deepEqual(
    [alone.post, alone.lightModes],
    [[{ material: 'main', geometry: 'quad' }], undefined],
  );
  const withCaster = await createStarter(
    createShader(createTaggedPass('ShadowCaster', '0, 0, 0') + effect),
  );
  assert.deepEqual(withCaster.post, [{ material: 'main', pass: 1, geometry: 'quad' }]);
});
