// The library's small functions against values computed by hand or from their definitions.
import { test } from 'node:test';
import { decodeSrgb, encodeSrgb } from '../support/numbers.ts';
import { CORE, call, expectValues, URP } from './evaluate.ts';
import * as f from './formulas.ts';

// The object is stretched twice along its x, then turned so that its x points along the world's -z.
const TRANSFORMED = {
  object: { position: [1, 2, 3], rotation: [0, 90, 0], scale: [2, 1, 1] },
  scene: { camera: { position: [0, 2, -7], target: [0, 2, 0], near: 1, far: 51 } },
};
const DIAGONAL = [1, 1, 0];
const NORMALS = f.samples(8).map(({ view: [x, y, z] }) => [x, z, y]);
const storedDepth = (distance) => (51 - distance) / (50 * distance);

test('the Built-in space transforms', async () => {
  const cases = [
    ['UnityObjectToViewPos(float3(1, 1, 0))', [1, 1, -8]],
    ['UnityObjectToClipPos(float4(1, 1, 0, 5)).w', 8],
    [call('UnityObjectToWorldDir', DIAGONAL), f.unit([0, 1, -2])],
    [call('UnityObjectToWorldNormal', DIAGONAL), f.unit([0, 1, -0.5])],
    ['UnityWorldToObjectDir(float3(0, 1, -2))', f.unit(DIAGONAL)],
    ['WorldSpaceViewDir(float4(1, 1, 0, 1))', [-1, -1, -8]],
    ['ObjSpaceViewDir(float4(1, 1, 0, 1))', [4, -1, -1]],
    ['ObjSpaceLightDir(float4(1, 1, 0, 1))', [0.55667 / 2, 0.76604, 0.32139]],
    ['normalize(mul((float3x3)UNITY_MATRIX_IT_MV, float3(1, 1, 0)))', f.unit([0, 1, 0.5])],
    ['mul(_World2Object, mul(_Object2World, float4(4, 5, 6, 1)))', [4, 5, 6, 1]],
    ['ComputeScreenPos(float4(1, 1, 0.5, 2))', [1.5, 0.5, 0.5, 2]],
    [call('LinearEyeDepth', storedDepth(17)), 17],
    [call('Linear01Depth', storedDepth(17)), 1 / 3],
    ['unity_CameraWorldClipPlanes[2].xyz', [0, Math.cos(Math.PI / 6), 0.5]],
    ['unity_CameraWorldClipPlanes[4]', [0, 0, 1, 6]],
    ['unity_CameraWorldClipPlanes[5]', [0, 0, -1, 44]],
  ];
  await expectValues(['UnityCG.cginc'], cases, TRANSFORMED);
});

test("URP's space transforms", async () => {
  const point = 'float3(1, 3, 1)';
  const onScreen = `ComputeNormalizedDeviceCoordinatesWithZ(${point}, UNITY_MATRIX_VP)`;
  const skewed = 'float3x3(1, 0.5, 0, 0, -1, 0.25, 0, 0, 2)';
  const cases = [
    [call('TransformObjectToWorld', DIAGONAL), [1, 3, 1]],
    [`TransformWorldToObject(${point})`, DIAGONAL],
    [`${call('GetVertexPositionInputs', DIAGONAL)}.positionVS`, [1, 1, -8]],
    [call('TransformObjectToWorldNormal', DIAGONAL), f.unit([0, 1, -0.5])],
    [call('TransformObjectToWorldDir', DIAGONAL, 'false'), [0, 1, -2]],
    ['GetVertexNormalInputs(float3(0, 0, -1), float4(1, 0, 0, -1)).bitangentWS', [0, 1, 0]],
    [`GetWorldSpaceNormalizeViewDir(${point})`, f.unit([-1, -1, -8])],
    [`${onScreen}.yz`, [0.5 + 1 / (16 * Math.tan(Math.PI / 6)), storedDepth(8)]],
    [`ComputeWorldSpacePosition(${onScreen}.xy, ${onScreen}.z, UNITY_MATRIX_I_VP)`, [1, 3, 1]],
    [`ComputeViewSpacePosition(${onScreen}.xy, ${onScreen}.z, UNITY_MATRIX_I_P)`, [1, 1, 8]],
    ['ComputeNormalizedDeviceCoordinates(float3(0.5, 0.5, 0))', [0.75, 0.25]],
    [`LinearEyeDepth(${point}, UNITY_MATRIX_V)`, 8],
    [call('LinearEyeDepth', storedDepth(17), '_ZBufferParams'), 17],
    [
      `TransformWorldToTangent(TransformTangentToWorld(float3(1, 2, 3), ${skewed}), ${skewed})`,
      f.unit([1, 2, 3]),
    ],
  ];
  await expectValues([`${URP}Core.hlsl`], cases, TRANSFORMED);
});

test('a normal map reads the same from RGB and from the compressed layout', async () => {
  const expected = [0.6, -0.48, 0.64];
  const cases = [
    ['UnpackNormal(float4(0.8, 0.26, 0.1, 1))', expected],
    ['UnpackNormal(float4(1, 0.26, 1, 0.8))', expected],
  ];
  // The Built-in pipeline scales the slope and then rebuilds z; URP keeps the unscaled z.
  const scaled = 'float4(0.8, 0.26, 0.1, 1), 0.5';
  const rebuilt = [`UnpackScaleNormal(${scaled})`, [0.3, -0.24, Math.sqrt(1 - 0.09 - 0.0576)]];
  await expectValues(['UnityStandardUtils.cginc'], [...cases, rebuilt]);
  const attenuation = [`UnpackNormalScale(${scaled})`, [0.3, -0.24, 0.64]];
  await expectValues([`${URP}Core.hlsl`], [...cases, attenuation]);
});

test('packed numbers and normals survive 8-bit channels', async () => {
  const declare = '#define STORED(texel) (round((texel) * 255) / 255)';
  const numbers = [0, 0.123456, 0.5, 0.987654].flatMap((x) => [
    [`DecodeFloatRG(STORED(${call('EncodeFloatRG', x)}))`, x],
    [`DecodeFloatRGBA(STORED(${call('EncodeFloatRGBA', x)}))`, x],
  ]);
  const normals = NORMALS.map((n) => [
    `DecodeViewNormalStereo(${call('EncodeDepthNormal', 0.5, n)})`,
    n,
  ]);
  await expectValues(['UnityCG.cginc'], [...numbers, ...normals], { declare, tolerance: 3e-5 });
  const octahedral = [...NORMALS, ...NORMALS.map((n) => f.scale(n, -1))].map((n) => {
    const texel = `STORED(PackFloat2To888(${call('PackNormalOctQuadEncode', n)} * 0.5 + 0.5))`;
    return [`UnpackNormalOctQuadEncode(Unpack888ToFloat2(${texel}) * 2 - 1)`, n];
  });
  await expectValues([`${URP}Core.hlsl`], octahedral, { declare, tolerance: 2e-3 });
});

test('colour conversions', async () => {
  const color = [0.02, 0.5, 0.9];
  await expectValues(
    [`${CORE}Color.hlsl`],
    [
      [call('SRGBToLinear', color), color.map(decodeSrgb)],
      [call('LinearToSRGB', color), color.map(encodeSrgb)],
      ['Luminance(float3(1, 1, 1))', 1],
      ['RgbToHsv(float3(1, 0.5, 0))', [1 / 12, 1, 1]],
      ['RgbToHsv(float3(0.25, 0.5, 0.25))', [1 / 3, 0.5, 0.5]],
      ['RgbToHsv(float3(0.8, 0.2, 0.5))', [11 / 12, 0.75, 0.8]],
      ['RgbToHsv(float3(0.3, 0.3, 0.3))', [0, 0, 0.3]],
      ['HsvToRgb(float3(2.0 / 3, 0.5, 1))', [0.5, 0.5, 1]],
      [`HsvToRgb(${call('RgbToHsv', color)})`, color],
      [`YCoCgToRGB(${call('RGBToYCoCg', color)})`, color],
    ],
  );
  const approximate = [
    [call('GammaToLinearSpace', color), color.map(decodeSrgb)],
    [call('LinearToGammaSpace', color), color.map(encodeSrgb)],
    ['GammaToLinearSpaceExact(2)', 2 ** 2.2],
    ['DecodeHDR(float4(0.5, 0.25, 1, 0.5), float4(8, 1, 0, 1))', [2, 1, 4]],
  ];
  await expectValues(['UnityCG.cginc'], approximate, { tolerance: 2e-3 });
});

test('a box-projected ray points from the probe at the wall that it hits', async () => {
  const box = 'float4(-2, -2, -2, 1), float4(2, 2, 2, 1)';
  const project = (ray, w) =>
    `BoxProjectedCubemapDirection(${ray}, float3(1, 0, 0), float4(0, 1, 0, ${w}), ${box})`;
  await expectValues(
    ['UnityStandardUtils.cginc'],
    [
      [project('float3(1, 1, 0)', 1), [2, 0, 0]],
      [project('float3(-1, 0, 2)', 1), [0, -1, 2]],
      [project('float3(1, 1, 0)', 0), [1, 1, 0]],
    ],
  );
});

test('the cubic filter weighs texels as a B-spline does', async () => {
  const spline = (x) =>
    Math.abs(x) < 1 ? 2 / 3 - x * x + Math.abs(x) ** 3 / 2 : Math.max(2 - Math.abs(x), 0) ** 3 / 6;
  // The weight that the two bilinear taps along x give to the texel centred on 4.5.
  const declare = `float weight(float x) {
    PondCubicTaps taps = PondGetCubicTaps(x / 8, float4(0.125, 0.125, 8, 8));
    float2 tents = saturate(1 - abs(float2(taps.low.x, taps.high.x) * 8 - 4.5));
    return lerp(tents.x, tents.y, taps.highWeight.x);
  }`;
  const cases = [2.4, 2.9, 3.5, 4.2, 4.5, 5.3, 6.1].map((x) => [
    call('weight', x),
    spline(x - 4.5),
  ]);
  await expectValues([`${CORE}Filtering.hlsl`], cases, { declare });
});

test('per-instance properties read in both the old and the new form', async () => {
  const declare = `UNITY_INSTANCING_BUFFER_START(Props)
    UNITY_DEFINE_INSTANCED_PROP(float, _Amount)
    UNITY_INSTANCING_BUFFER_END(Props)`;
  const cases = [
    ['UNITY_ACCESS_INSTANCED_PROP(Props, _Amount)', 3],
    ['UNITY_ACCESS_INSTANCED_PROP(_Amount)', 3],
  ];
  await expectValues(['UnityCG.cginc'], cases, { declare, properties: { _Amount: 3 } });
});

test("a shader's own function or uniform replaces the library's of the same name", async () => {
  const declare = 'half Luminance(half3 color) { return color.g; } float4 _Time;';
  const cases = [
    ['Luminance(half3(1, 0.25, 1))', 0.25],
    ['_Time.y', 2],
  ];
  await expectValues(['UnityCG.cginc'], cases, { declare, scene: { time: 2 } });
});
