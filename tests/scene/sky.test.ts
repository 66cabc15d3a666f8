// The built-in skyboxes, and the ambient light and reflections that are derived from a sky.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFlatShader, createQuad } from '../frame/test-scene.ts';
import { createPngUrl } from '../support/images.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';

const renderer = await openRenderer();

const encodeSrgb = (value) =>
  255 * (value < 0.0031308 ? 12.92 * value : 1.055 * Math.min(value, 1) ** (1 / 2.4) - 0.055);

function assertColor(actual, expected, tolerance, label = '') {
  const isClose = expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance);
  assert.ok(isClose, `${label}: ${actual} is not within ${tolerance} of ${expected}`);
}

async function renderPixel(preset) {
  assert.deepEqual(await loadOrThrow(renderer, preset), []);
  const { data } = await renderer.render({ width: 1, height: 1 });
  return [...data.subarray(0, 3)];
}

/** `sky` is a skybox material, or undefined for the default sky. */
function createPreset({ sky = undefined, camera = {}, materials = {}, ...settings }) {
  return {
    objects: [],
    materials: sky ? { ...materials, sky } : materials,
    camera: { position: [0, 0, 0], fov: 0.1, ...(sky && { background: 'sky' }), ...camera },
    ...settings,
  };
}

const renderSky = (target, settings = {}) =>
  renderPixel(createPreset({ ...settings, camera: { target } }));

/** Renders the HLSL expression `color` on an object in the scene. */
const evaluateInScene = (color, { files = {}, ...settings } = {}) =>
  renderPixel(
    createPreset({
      ...settings,
      materials: { m: { shader: 'm.shader' } },
      objects: [createQuad('m', [0, 0, 2])],
      files: { ...files, 'm.shader': createFlatShader(`${color}, 1`) },
    }),
  );

// The procedural sky

// Texels of the reflection probe that Unity 2020.3 bakes for its default scene, in linear light.
const UNITY_SKY = [
  [0.704, [0.076, 0.123, 0.229]],
  [0.2915, [0.18, 0.282, 0.479]],
  [0.0701, [0.526, 0.736, 0.933]],
  [-0.0234, [0.555, 0.683, 0.6929]],
  [-0.0701, [0.15, 0.137, 0.137]],
  [-0.704, [0.139, 0.12, 0.105]],
];

test("the default sky matches Unity's, on screen and in reflections", async () => {
  for (const [y, radiance] of UNITY_SKY) {
    const direction = [0, y, Math.sqrt(1 - y * y)];
    const settings = { colorSpace: 'linear' };
    const reflection = `UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(${direction}), 0).rgb`;
    assertColor(await renderSky(direction, settings), radiance.map(encodeSrgb), 2, `sky ${y}`);
    assertColor(await evaluateInScene(reflection, settings), radiance.map(encodeSrgb), 2, `${y}`);
  }
});

test('the sun is on screen but not in reflections', async () => {
  const sun = [0.3214, 0.766, -0.5567];
  assert.deepEqual(await renderSky(sun), [255, 255, 255]);
  const withoutDisc = await renderSky(sun, {
    sky: { shader: 'builtin:Skybox/Procedural', properties: { _SunDisk: 0 } },
  });
  assert.ok(withoutDisc[0] < 128);
  const reflection = `UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(${sun}), 0).rgb`;
  assertColor(await evaluateInScene(reflection), withoutDisc, 1);
});

test("the default ambient probe matches Unity's", async () => {
  const UNITY_AMBIENT = [
    ['0, 1, 0', [97, 121, 158]],
    ['0, 0, -1', [123, 139, 162]],
    ['0, -1, 0', [108, 103, 98]],
  ];
  for (const [normal, expected] of UNITY_AMBIENT) {
    assertColor(await evaluateInScene(`ShadeSH9(float4(${normal}, 1))`), expected, 3, normal);
  }
});

// The values that Unity stores in a scene file as m_IndirectSpecularColor.
test("unity_IndirectSpecColor matches Unity's in both colour spaces", async () => {
  const color = 'unity_IndirectSpecColor.rgb';
  const gamma = [0.4466, 0.4964, 0.5748].map((value) => 255 * value);
  assertColor(await evaluateInScene(color, { ambient: [1, 0, 0] }), gamma, 2);
  const linear = [0.1803, 0.2257, 0.3069].map(encodeSrgb);
  assertColor(await evaluateInScene(color, { colorSpace: 'linear' }), linear, 2);
});

// Ambient light from any sky

test("a user's sky shader lights the scene, with values above 1", async () => {
  // Radiance 2 + 2 y gives irradiance 2 + 2 * 2/3 n.y: the cosine lobe scales band 1 by 2/3.
  const settings = {
    colorSpace: 'linear',
    sky: { shader: 'sky.shader' },
    files: {
      'sky.shader': createFlatShader('2 + 2 * normalize(i.world), 1', { state: 'Cull Off' }),
    },
  };
  const ambient = await evaluateInScene('ShadeSH9(float4(0.6, -0.8, 0, 1)) / 4', settings);
  const expected = [0.6, -0.8, 0].map((n) => encodeSrgb((2 + (4 / 3) * n) / 4));
  assertColor(ambient, expected, 1);
});

test('environment.sky lights a scene whose camera clears to a colour', async () => {
  const settings = {
    camera: { background: [0, 0, 1] },
    sky: { shader: 'sky.shader' },
    files: { 'sky.shader': createFlatShader('0.8, 0.4, 0, 1', { state: 'Cull Off' }) },
    environment: { sky: 'sky', ambientIntensity: 0.5 },
  };
  const reflection = 'UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(1, 0, 0), 0).rgb';
  assertColor(await evaluateInScene(reflection, settings), [204, 102, 0], 1);
  // 0.8, 0.4 and 0.5 are 0.6038, 0.1329 and 0.2140 in linear light.
  const ambient = [0.6038, 0.1329, 0].map((value) => encodeSrgb(0.214 * value));
  assertColor(await evaluateInScene('ShadeSH9(float4(0, 1, 0, 1))', settings), ambient, 1);
  const unlit = { environment: { ambientIntensity: 0 } };
  assertColor(await evaluateInScene('0.5 + unity_SHAr.www', unlit), [127.5, 127.5, 127.5], 0.5);
});

test('ambient light follows an animated sun, in any order of frames', async () => {
  const rotation = {
    keys: [
      [0, [50, -30, 0]],
      [1, [-60, 0, 0]],
    ],
  };
  const day = await evaluateInScene('ShadeSH9(float4(0, 1, 0, 1))', { lights: [{ rotation }] });
  const renderAt = async (time) => [...(await renderer.render({ width: 1, height: 1, time })).data];
  assertColor(await renderAt(1), [0, 0, 0], 12);
  for (let i = 1; i < 10; i++) await renderAt(i / 10);
  assertColor(await renderAt(0), day, 0);
});

// Skyboxes that show images

const AXES = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** An image whose red and green are u and v, and whose blue is `blue`. */
function createUvImage(blue = 0, width = 64, height = 64) {
  const toByte = (index, count) => Math.round((255 * (index + 0.5)) / count);
  return createPngUrl(width, height, (x, y) => [
    toByte(x, width),
    255 - toByte(y, height),
    blue,
    255,
  ]);
}

const createSky = (shader, properties, files) => ({
  sky: { shader: `builtin:Skybox/${shader}`, properties },
  files,
});

// One direction through each face, away from its centre and its diagonals.
const OFF_AXIS = AXES.map((axis) => axis.map((value, i) => value || [0.5, -0.25, 0.7][i]));

test('6 Sided shows the same sky as Cubemap', async () => {
  const names = ['Left', 'Right', 'Up', 'Down', 'Front', 'Back'];
  const files = Object.fromEntries(names.map((name, i) => [name, createUvImage(50 * i)]));
  const faces = Object.fromEntries(names.map((name) => [`_${name}Tex`, name]));
  for (const [i, direction] of OFF_AXIS.entries()) {
    const expected = await renderSky(direction, createSky('Cubemap', { _Tex: names }, files));
    assert.equal(expected[2], 50 * i);
    assertColor(
      await renderSky(direction, createSky('6 Sided', faces, files)),
      expected,
      2,
      names[i],
    );
  }
});

test('Cubemap applies its rotation, tint and exposure', async () => {
  const files = Object.fromEntries(AXES.map((_, i) => [`${i}`, createUvImage(20 * i + 20)]));
  const properties = { _Tex: Object.keys(files), _Rotation: 90, _Tint: [0, 0, 1], _Exposure: 1.5 };
  // The +X face is now towards +Z.
  assertColor(await renderSky([0, 0, 1], createSky('Cubemap', properties, files)), [0, 0, 60], 1);
});

test('Panoramic maps longitude and latitude', async () => {
  const render = (direction, properties = {}) =>
    renderSky(
      direction,
      createSky('Panoramic', { _MainTex: 'a', ...properties }, { a: createUvImage() }),
    );
  assertColor(await render([1, 0, 0]), [127.5, 127.5, 0], 1);
  assertColor(await render([0, 1, 1]), [63.75, 191.25, 0], 1);
  assertColor(await render([0, 1, 1], { _ImageType: 1, _Layout: 2 }), [127.5, 223.1, 0], 1);
  assertColor(await render([0, 0, -1], { _ImageType: 1 }), [0, 0, 0], 0);
  assertColor(await render([0, 0, -1], { _ImageType: 1, _MirrorOnBack: 1 }), [127.5, 127.5, 0], 1);
});

test('Panoramic reads six frames in each layout that a cube map has', async () => {
  for (const [columns, rows] of [
    [1, 6],
    [3, 4],
    [4, 3],
    [6, 1],
  ]) {
    const files = { a: createUvImage(0, 16 * columns, 16 * rows) };
    const frames = createSky('Panoramic', { _MainTex: 'a', _Mapping: 0 }, files);
    for (const direction of OFF_AXIS) {
      const expected = await renderSky(direction, createSky('Cubemap', { _Tex: 'a' }, files));
      assertColor(
        await renderSky(direction, frames),
        expected,
        2,
        `${columns}:${rows} ${direction}`,
      );
    }
  }
});
