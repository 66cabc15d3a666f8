// The `normalMap` import setting of a texture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFlatShader, createQuad, renderScene } from '../frame/test-scene.ts';
import { createPngUrl } from '../support/images.ts';

const [X, Y, Z, HEIGHT] = [0.8, 0.4, 0.6, 0.2];
const files = {
  'map.png': createPngUrl(1, 1, () => [X, Y, Z, HEIGHT].map((value) => value * 255)),
};
const BUMP = '_Map ("", 2D) = "bump" {}';

/** `color` is HLSL in which TEXEL is the texture's. */
function drawTexel(color, value, property = BUMP, settings = {}) {
  const [name] = /_\w+/.exec(property);
  const text = createFlatShader(`${color.replaceAll('TEXEL', `tex2D(${name}, i.uv)`)}, 1`, {
    declare: `sampler2D ${name};`,
    properties: property,
  });
  const materials = { m: { shader: text, properties: { [name]: value } } };
  return renderScene(materials, [createQuad('m')], { files: { ...files }, ...settings });
}

async function expectTexel(color, value, expected, property = BUMP) {
  const { expectPixel, diagnostics } = await drawTexel(color, value, property);
  assert.deepEqual(diagnostics, []);
  expectPixel(0, 0, expected);
}

test('normalMap packs an image as (1, y, 1, x)', async () => {
  await expectTexel('TEXEL.rgb', { texture: 'map.png', normalMap: true }, [1, Y, 1]);
  await expectTexel('TEXEL.agg', { texture: 'map.png', normalMap: true }, [X, Y, Y]);
  const z = Math.sqrt(1 - (2 * X - 1) ** 2 - (2 * Y - 1) ** 2);
  const unpacked = 'UnpackNormal(TEXEL) / 2 + 0.5';
  await expectTexel(unpacked, { texture: 'map.png', normalMap: true }, [X, Y, z / 2 + 0.5]);
});

test('normalMap defaults to true only for a [Normal] property', async () => {
  await expectTexel('TEXEL.rga', 'map.png', [1, Y, X], `[Normal] ${BUMP}`);
  await expectTexel(
    'TEXEL.rga',
    { texture: 'map.png', normalMap: false },
    [X, Y, HEIGHT],
    `[Normal] ${BUMP}`,
  );
  await expectTexel('TEXEL.rga', 'map.png', [X, Y, HEIGHT]);
  await expectTexel('TEXEL.agg', 'map.png', [HEIGHT, Y, Y], '_NormalTex ("", 2D) = "white" {}');
});

test('a packed image is not decoded from sRGB', async () => {
  const value = { texture: 'map.png', normalMap: true };
  const color = `abs(TEXEL.ggg - ${Y}) < 0.01`;
  (
    await drawTexel(color, value, '_Map ("", 2D) = "white" {}', { colorSpace: 'linear' })
  ).expectPixel(0, 0, 1);
});

test('a shader that needs the packed layout gets a warning until the preset chooses', async () => {
  const { diagnostics } = await drawTexel('TEXEL.agg', 'map.png');
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    ['normal-map-layout'],
  );
  await expectTexel('TEXEL.agg', { texture: 'map.png', normalMap: false }, [HEIGHT, Y, Y]);
});

test('built-in normal maps and the flat default take the layout that the shader reads', async () => {
  await expectTexel('TEXEL.agg', null, 0.5);
  await expectTexel('TEXEL.rgb', null, [0.5, 0.5, 1]);
  const plain = await drawTexel('TEXEL.rgg', 'builtin:bumps-normal');
  const packed = await drawTexel('TEXEL.agg', 'builtin:bumps-normal');
  for (const x of [-1.3, 0.2, 1.1])
    assert.deepEqual(packed.getPixel(x, 0.4), plain.getPixel(x, 0.4));
});
