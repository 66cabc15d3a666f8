import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShader } from '../support/shaders.ts';
import {
  BASE,
  createSun,
  createUrpShader,
  DIFFUSE_FALLBACK,
  LIT,
  LIT_SHADER,
} from './lit-shaders.ts';
import { createFlatShader, createPass, createQuad, renderScene } from './test-scene.ts';

const PIPELINES = { builtin: LIT_SHADER, urp: createUrpShader() };
const BLACK = [0, 0, 0, 1];

// The light travels along (1, 0, 1), so the unit square around x = -1 shades x = 0.5..1.5 on a
// wall two units behind it.
async function drawShadow({
  wall = {},
  caster = DIFFUSE_FALLBACK,
  light = {},
  quality = {},
  objects = [{}, {}],
} = {}) {
  const materials = {
    wall: createShader(createPass(LIT, BASE), { ...DIFFUSE_FALLBACK, ...wall }),
    caster: createFlatShader('1, 0, 0, 1', caster),
  };
  const placed = [
    createQuad('wall', [0, 0, 2], 4, objects[0]),
    createQuad('caster', [-1, 0.5, 0], 1, objects[1]),
  ];
  return renderScene(materials, placed, {
    lights: [createSun({ shadows: true, ...light })],
    quality,
  });
}

test("a shadow's edges fall where the light projects them, and are soft", async () => {
  const image = await drawShadow();
  for (const [x, y] of [
    [0.58, 0.5],
    [1.42, 0.5],
    [1, 0.06],
    [1, 0.94],
  ]) {
    image.expectPixel(x, y, 0);
  }
  for (const [x, y] of [
    [0.42, 0.5],
    [1.58, 0.5],
    [1, -0.06],
    [1, 1.06],
    [-1.9, -1.9],
  ]) {
    image.expectPixel(x, y, 1);
  }
  // One cascade has texels of 0.07, so its penumbra spans several pixels.
  const coarse = await drawShadow({ quality: { shadowCascades: 1 } });
  const across = [-0.04, -0.01, 0.01, 0.04].map((y) => coarse.getPixel(1, y)[0]);
  assert.ok(
    across.every((value) => value > 0 && value < 255),
    `${across}`,
  );
});

test('shadow strength, and a caster that does not shade itself', async () => {
  const image = await drawShadow({ light: { shadowStrength: 0.75 } });
  image.expectPixel(1, 0.5, 0.25);
  for (let x = -1.9; x < 1.9; x += 0.1) {
    image.expectPixel(x, -1, 1);
  }
});

test('there is no shadow without a caster pass, in a transparent queue, or when switched off', async () => {
  const cases = [
    { caster: {} },
    { wall: { tags: '"Queue" = "Transparent"' } },
    { light: { shadows: false } },
    { objects: [{ receiveShadows: false }, {}] },
    { objects: [{}, { castShadows: false }] },
  ];
  for (const options of cases) {
    (await drawShadow(options)).expectPixel(1, 0.5, 1);
  }
});

test('_ShadowMapTexture, read at a screen position, holds the light that arrives there', async () => {
  const body = `
    #ifdef SHADOWS_SCREEN
    return tex2Dproj(_ShadowMapTexture, i.screen).r;
    #endif
    return 0.5;`;
  const mask = createPass(body, BASE);
  const materials = {
    wall: createShader(mask, DIFFUSE_FALLBACK),
    caster: createFlatShader('1, 0, 0, 1', DIFFUSE_FALLBACK),
  };
  const objects = [createQuad('wall', [0, 0, 2]), createQuad('caster', [-1, 0.5, 0], 1)];
  const image = await renderScene(materials, objects, { lights: [createSun({ shadows: true })] });
  image.expectPixel(1, 0.5, 0);
  image.expectPixel(1, -0.5, 1);
});

test('a vast caster far away does not blur the near shadows', async () => {
  const materials = { wall: LIT_SHADER, caster: createFlatShader('1, 0, 0, 1', DIFFUSE_FALLBACK) };
  const objects = [
    createQuad('wall', [0, 0, 2]),
    createQuad('caster', [-1, 0.5, 0], 1),
    createQuad('caster', [0, 3000, 50], 500),
  ];
  const image = await renderScene(materials, objects, { lights: [createSun({ shadows: true })] });
  image.expectPixel(1, 0.06, 0);
  image.expectPixel(1, -0.06, 1);
});

test('a receiver without a ShadowCaster pass shows the shadow behind it, and gets a hint', async () => {
  const materials = { wall: LIT_SHADER, pane: createShader(createPass(LIT, BASE)) };
  const caster = createQuad('wall', [-1, 0.5, 0], 1);
  // The caster shades x = -0.5..0.5 on the pane, and x = 0.5..1.5 on the wall.
  const pane = createQuad('pane', [0, 0, 1]);
  const lights = [createSun()];
  const image = await renderScene(materials, [createQuad('wall', [0, 0, 2]), pane, caster], {
    lights,
  });
  image.expectPixel(0, 0.5, 1);
  image.expectPixel(1, 0.5, 0);
  assert.deepEqual(
    image.diagnostics.map(({ code, file }) => [code, file]),
    [['no-shadow-caster', 'pane.shader']],
  );
  const alone = await renderScene(materials, [pane, caster], { lights });
  alone.expectPixel(0, 0.5, 1);
  alone.expectPixel(1, 0.5, 1);
});

test('a second directional light casts its own shadow', async () => {
  const lights = [
    createSun({ color: [0, 1, 0] }),
    createSun({ color: [1, 0, 0], rotation: [45, 0, 0] }),
  ];
  const objects = [createQuad('m', [0, 0, 2]), createQuad('m', [-1, 1, 0], 1)];
  const image = await renderScene({ m: LIT_SHADER }, objects, { lights });
  image.expectPixel(1, 1, [1, 0, 0]);
  image.expectPixel(-1, -1, [0, 1, 0]);
  image.expectPixel(1, -1, [1, 1, 0]);
});

/** The depth and the image's y of four walls, one in each cascade up to 200 units. */
const STRIPS = [
  [4, 1],
  [25, 0.4],
  [60, -0.2],
  [120, -0.8],
];

// With a 90 degree field of view, one unit of the image is depth / 2 in the world. The light shines
// down at 45 degrees, so each caster, one unit before and above its wall, shades x = -0.5..0.5. The
// camera does not draw the casters.
function drawStrips(m, pipeline, shadowCascades) {
  const objects = STRIPS.flatMap(([depth, y]) => {
    const unit = depth / 2;
    return [
      createQuad('m', [0, y * unit, depth], 1, { scale: [4 * unit, 0.4 * unit, 1] }),
      createQuad('caster', [0, (y + 1) * unit, depth - unit], 1, { scale: [unit, 0.8 * unit, 1] }),
    ];
  });
  const disabledPasses = ['ForwardBase', 'ForwardAdd', 'UniversalForward'];
  return renderScene({ m, caster: { shader: m, queue: 3000, disabledPasses } }, objects, {
    pipeline,
    camera: { position: [0, 0, 0], target: [0, 0, 1], fov: 90, background: BLACK },
    lights: [createSun({ rotation: [45, 0, 0] })],
    quality: { shadowCascades, shadowDistance: 200 },
  });
}

for (const [pipeline, m] of Object.entries(PIPELINES)) {
  const drawScene = (objects, options) => renderScene({ m }, objects, { pipeline, ...options });

  test(`${pipeline}: shadows fade over the last fifth of the shadow distance`, async () => {
    // The shadow's centre is 12.05 from the camera.
    const objects = [createQuad('m', [0, 0, 2]), createQuad('m', [-1, 0.5, 0], 1)];
    const distance = Math.hypot(1, 0.5, 12);
    const fraction = distance / 13.5;
    const fade = { builtin: (fraction - 0.8) / 0.2, urp: (fraction ** 2 - 0.64) / 0.36 }[pipeline];
    for (const [shadowDistance, expected] of [
      [15.1, 0],
      [13.5, fade],
      [11, 1],
      [0, 1],
    ]) {
      const scene = { lights: [createSun()], quality: { shadowDistance } };
      (await drawScene(objects, scene)).expectPixel(1, 0.5, expected, 2);
    }
  });

  test(`${pipeline}: each of four cascades has its own casters' shadows`, async () => {
    const image = await drawStrips(m, pipeline, 4);
    for (const [, y] of STRIPS) {
      image.expectPixel(0, y, 0);
      image.expectPixel(-0.8, y, 1);
      image.expectPixel(0.8, y, 1);
    }
  });

  test(`${pipeline}: near shadows are sharper with four cascades than with one`, async () => {
    const measurePenumbra = async (cascadeCount) => {
      const image = await drawStrips(m, pipeline, cascadeCount);
      const row = Array.from({ length: 128 }, (_, i) => image.getPixel((i + 0.5) / 32 - 2, 1)[0]);
      return row.filter((value) => value > 5 && value < 250).length;
    };
    // A texel of the first cascade is 0.04 units, and of a single one up to 0.3: 0.6 and 5 pixels.
    assert.ok((await measurePenumbra(4)) <= 6);
    assert.ok((await measurePenumbra(1)) > 12);
  });

  for (const type of ['spot', 'point']) {
    test(`${pipeline}: a ${type} light's shadow is the caster's central projection`, async () => {
      // The wall is twice as far from the light as the caster, so it is shaded in 0.5..1.5.
      const light = { type, position: [0, 0, -2], rotation: [0, 0, 0], spotAngle: 120 };
      const lights = [{ ...light, color: [1, 1, 1], range: 1000, shadows: true }];
      const objects = [createQuad('m', [0, 0, 2]), createQuad('m', [0.5, 0.5, 0], 0.5)];
      const image = await drawScene(objects, { lights });
      for (const [x, y] of [
        [1.42, 1],
        [1, 1.42],
        [0.58, 1],
        [1, 0.58],
      ]) {
        image.expectPixel(x, y, 0);
      }
      for (const [x, y] of [
        [1.58, 1],
        [1, 1.58],
        [0.42, 1],
        [1, 0.42],
        [0.5, 0.5],
        [-1, -1],
      ]) {
        image.expectPixel(x, y, 1);
      }
      (await drawScene(objects, { lights: [{ ...lights[0], shadows: false }] })).expectPixel(
        1,
        1,
        1,
      );
    });
  }

  test(`${pipeline}: a point light casts through its side faces, without seams or acne`, async () => {
    // The light is 0.5 above the wall and the casters halfway, so each shadow is centred at 1.5.
    const directions = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ];
    const light = { type: 'point', position: [0, 0, -0.5], color: [1, 1, 1], range: 1000 };
    const casters = directions.map(([x, y]) => createQuad('m', [0.75 * x, 0.75 * y, -0.25], 0.2));
    const image = await drawScene([createQuad('m'), ...casters], {
      lights: [{ ...light, shadows: true }],
    });
    for (const [x, y] of directions) image.expectPixel(1.5 * x, 1.5 * y, 0);
    for (let x = -1.95; x < 2; x += 1 / 32) {
      image.expectPixel(x, x, 1);
      image.expectPixel(x, 0.5, 1);
    }
  });
}

test('a URP pass that cannot select a cascade still gets every shadow', async () => {
  const image = await drawStrips(
    createUrpShader({ shadowKeywords: '_MAIN_LIGHT_SHADOWS' }),
    'urp',
    4,
  );
  for (const [, y] of STRIPS) {
    image.expectPixel(0, y, 0, 40);
    image.expectPixel(1.2, y, 1);
  }
});

test("a receiver with vertices in the camera's plane receives shadows", async () => {
  const materials = {
    floor: createShader(createPass(LIT, BASE), DIFFUSE_FALLBACK),
    caster: createFlatShader('1, 0, 0, 1', DIFFUSE_FALLBACK),
  };
  const objects = [
    { mesh: 'plane', material: 'floor', position: [0, -1, 0], scale: 10 },
    { mesh: 'cube', material: 'caster', position: [0, 3, 2] },
  ];
  const image = await renderScene(materials, objects, {
    camera: { position: [0, 0, 0], fov: 90, background: BLACK },
    lights: [createSun({ shadows: true, rotation: [90, 0, 0] })],
  });
  // The image spans slopes from -1 to 1, so (0, -1) sees the floor at z = 2.
  image.expectPixel(0, -1, 0);
  image.expectPixel(1.2, -1, 1);
});
