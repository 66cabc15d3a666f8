// Each lighting model's functions against its published formula.
import { test } from 'node:test';
import { encodeSrgb } from '../support/numbers.ts';
import { CORE, call, expectValues, hlsl, URP } from './evaluate.ts';
import * as f from './formulas.ts';

const SAMPLES = f.samples(16).map((s) => ({ ...s, ...f.angles(s.normal, s.light, s.view) }));
const LIGHT = [1, 0.9, 0.7];
const AMBIENT = [0.1, 0.2, 0.3];
const REFLECTION = [0.6, 0.5, 0.4];
const LINEAR = { colorSpace: 'linear' };
const GATHER = `UnityGI gather(float3 direction) {
  UnityGI gi = {${hlsl(LIGHT)}, direction, 0, ${hlsl(AMBIENT)}, ${hlsl(REFLECTION)}};
  return gi;
}`;

test('Lambert and BlinnPhong', async () => {
  const declare = `${GATHER}
    SurfaceOutput surface(float3 albedo, float3 normal) {
      SurfaceOutput s = {albedo, normal, 0, 0, 0, 0.125, 0.5, 0.75};
      return s;
    }`;
  const tint = [0.25, 0.5, 1];
  const cases = SAMPLES.flatMap((s) => {
    const surface = call('surface', s.albedo, s.normal);
    const diffuse = f.times(s.albedo, f.add(f.scale(LIGHT, s.nl), AMBIENT));
    const highlight = f.scale(f.times(LIGHT, tint), 0.5 * s.nh ** 16);
    return [
      [call('LightingLambert', surface, call('gather', s.light)), [...diffuse, 0.75]],
      [
        call('LightingBlinnPhong', surface, s.view, call('gather', s.light)),
        [...f.add(diffuse, highlight), 0.75],
      ],
    ];
  });
  const properties = { _SpecColor: [...tint, 1] };
  await expectValues(['Lighting.cginc'], cases, { declare, properties });
});

test('the terms of the physically based models', async () => {
  const builtIn = SAMPLES.flatMap(({ nl, nv, nh, lh, smoothness }) => {
    const alpha = 1 - smoothness;
    return [
      [call('GGXTerm', nh, alpha), f.ggx(nh, alpha)],
      [
        call('SmithJointGGXVisibilityTerm', nl, nv, alpha),
        f.computeLinearSmithVisibility(nl, nv, alpha),
      ],
      [call('DisneyDiffuse', nv, nl, lh, alpha), f.burley(nl, nv, lh, alpha)],
      [`${call('FresnelTerm', 0.04, nv)}.r`, f.schlick(0.04, 1, nv)],
    ];
  });
  await expectValues(['UnityStandardBRDF.cginc'], builtIn);
  const core = SAMPLES.flatMap(({ nl, nv, nh, smoothness }) => [
    [call('D_GGX', nh, 1 - smoothness), f.ggx(nh, 1 - smoothness)],
    [call('V_SmithJointGGX', nl, nv, smoothness), f.computeSmithVisibility(nl, nv, smoothness)],
    [call('F_Schlick', 0.04, nv), f.schlick(0.04, 1, nv)],
  ]);
  await expectValues([`${CORE}BSDF.hlsl`], core);
});

test('GGX covers exactly the area of the surface under it', async () => {
  const declare = `float projectedArea(float roughness) {
    float total = 0, step = UNITY_HALF_PI / 1000;
    for (int i = 0; i < 1000; i++) {
      float angle = (i + 0.5) * step;
      total += GGXTerm(cos(angle), roughness) * cos(angle) * sin(angle) * UNITY_TWO_PI * step;
    }
    return total;
  }`;
  const cases = [0.2, 0.5, 1].map((roughness) => [call('projectedArea', roughness), 1]);
  await expectValues(['UnityStandardBRDF.cginc'], cases, { declare, tolerance: 1e-3 });
});

function standard(material, s, isGamma) {
  const alpha = (1 - s.smoothness) ** 2;
  const attenuation = isGamma ? 1 - 0.28 * alpha ** 1.5 : 1 / (alpha ** 2 + 1);
  const grazing = f.clamp01(s.smoothness + material.reflectivity);
  const mirror = material.specular.map((c) => attenuation * f.schlick(c, grazing, s.nv));
  return f.add(
    f.times(f.computeStandardDirect(material, s.smoothness, s, isGamma), LIGHT),
    f.times(material.diffuse, AMBIENT),
    f.times(mirror, REFLECTION),
  );
}

for (const colorSpace of ['gamma', 'linear']) {
  test(`Standard and StandardSpecular, in ${colorSpace} colour space`, async () => {
    const isGamma = colorSpace === 'gamma';
    const declare = `${GATHER}
      float3 metal(float3 albedo, float3 n, float metallic, float smoothness, float3 v, float3 l) {
        SurfaceOutputStandard s = {albedo, n, 0, 0, 0, metallic, smoothness, 1, 1};
        return LightingStandard(s, v, gather(l)).rgb;
      }
      float3 specularSetup(float3 albedo, float3 n, float3 specular, float smoothness, float3 v, float3 l) {
        SurfaceOutputStandardSpecular s = {albedo, specular, n, 0, 0, 0, smoothness, 1, 1};
        return LightingStandardSpecular(s, v, gather(l)).rgb;
      }`;
    const specular = [0.1, 0.3, 0.2];
    const cases = SAMPLES.flatMap((s) => {
      const metal = f.splitMetallic(s.albedo, s.metallic, isGamma ? encodeSrgb(0.04) : 0.04);
      const specularSetup = { diffuse: f.scale(s.albedo, 0.7), specular, reflectivity: 0.3 };
      const rest = [s.smoothness, s.view, s.light];
      return [
        [call('metal', s.albedo, s.normal, s.metallic, ...rest), standard(metal, s, isGamma)],
        [
          call('specularSetup', s.albedo, s.normal, specular, ...rest),
          standard(specularSetup, s, isGamma),
        ],
      ];
    });
    const options = { declare, scene: { colorSpace }, tolerance: 5e-4 };
    await expectValues(['UnityPBSLighting.cginc'], cases, options);
  });
}

test("URP's physically based model", async () => {
  const declare = `
    BRDFData prepare(float3 albedo, float metallic, float smoothness) {
      BRDFData brdf;
      float alpha = 1;
      InitializeBRDFData(albedo, metallic, 0, smoothness, alpha, brdf);
      return brdf;
    }`;
  const cases = SAMPLES.flatMap((s) => {
    const material = f.splitMetallic(s.albedo, s.metallic, 0.04);
    const brdf = call('prepare', s.albedo, s.metallic, s.smoothness);
    const grazing = f.clamp01(s.smoothness + material.reflectivity);
    const attenuation = 1 / ((1 - s.smoothness) ** 4 + 1);
    const mirror = material.specular.map((c) => attenuation * f.mix(c, grazing, 0.25));
    return [
      [
        call('LightingPhysicallyBased', brdf, LIGHT, s.light, 0.5, s.normal, s.view),
        f.times(f.computeUniversalDirect(material, s.smoothness, s), f.scale(LIGHT, 0.5)),
      ],
      [
        call('EnvironmentBRDF', brdf, AMBIENT, REFLECTION, 0.25),
        f.add(f.times(material.diffuse, AMBIENT), f.times(mirror, REFLECTION)),
      ],
    ];
  });
  await expectValues([`${URP}Lighting.hlsl`], cases, { declare, scene: LINEAR, tolerance: 2e-3 });
});

test("URP's simple terms and falloffs", async () => {
  const cases = SAMPLES.flatMap((s) => [
    [call('LightingLambert', LIGHT, s.light, s.normal), f.scale(LIGHT, s.nl)],
    [
      call('LightingSpecular', LIGHT, s.light, s.normal, s.view, [...s.albedo, 1], 12),
      f.scale(f.times(LIGHT, s.albedo), s.nh ** 12),
    ],
  ]);
  // Karis, 2013, equation 9, without its + 1.
  for (const distance of [0.5, 2, 4.9, 6]) {
    const expected = f.clamp01(1 - (distance / 5) ** 4) ** 2 / distance ** 2;
    cases.push([call('DistanceAttenuation', distance ** 2, [1 / 25, 0]), expected]);
  }
  await expectValues([`${URP}Lighting.hlsl`], cases);
});

test('four point lights follow the cosine law and fade as 1 / (1 + k d^2)', async () => {
  const positions = [
    [0, 2, 0],
    [3, 4, 0],
    [0, -1, 0],
    [0, 1, 1],
  ];
  const columns = [0, 1, 2].map((axis) => positions.map((position) => position[axis]));
  const colors = ['float3(1, 0, 0)', 'float3(0, 1, 0)', 'float3(1, 1, 1)', 'float3(0, 0, 1)'];
  const expression = call(
    'Shade4PointLights',
    ...columns,
    ...colors,
    [0.25, 0.04, 1, 1],
    0,
    [0, 1, 0],
  );
  await expectValues(['UnityCG.cginc'], [[expression, [1 / 2, 0.8 / 2, Math.SQRT1_2 / 3]]]);
});

test('ambient light in gamma colour space follows the sRGB curve, and black stays black', async () => {
  const levels = [0.004, 0.01, 0.05, 0.2, 0.5, 1, 3, 8];
  const cases = levels.map((x) => [`${call('PondAmbientColor', x)}.r`, encodeSrgb(x)]);
  cases.push(['PondAmbientColor(float3(0, -1, 1e-6))', [0, 0, 0]]);
  await expectValues(['UnityCG.cginc'], cases, { tolerance: 3e-4 });
});

test('both pipelines evaluate spherical harmonics as the polynomial that they pack', async () => {
  const weights = [
    '#include "common/PondUniforms.hlsl"',
    '#define unity_SHAr float4(0.1, 0.2, 0.3, 1)',
    '#define unity_SHBr float4(0.15, 0.25, 0.35, 0.45)',
    '#define unity_SHC float4(0.5, 0, 0, 1)',
  ];
  const red = ([x, y, z]) =>
    f.dot([0.1, 0.2, 0.3, 1], [x, y, z, 1]) +
    f.dot([0.15, 0.25, 0.35, 0.45, 0.5], [x * y, y * z, z * z, z * x, x * x - y * y]);
  for (const colorSpace of ['gamma', 'linear']) {
    const expected = (n) => (colorSpace === 'gamma' ? encodeSrgb(red(n)) : red(n));
    const options = { scene: { colorSpace }, tolerance: 3e-4 };
    const shade = SAMPLES.map((s) => [`${call('ShadeSH9', [...s.view, 1])}.r`, expected(s.view)]);
    await expectValues([...weights, 'UnityCG.cginc'], shade, options);
    const sample = SAMPLES.map((s) => [`${call('SampleSH', s.view)}.r`, expected(s.view)]);
    await expectValues([...weights, `${URP}Lighting.hlsl`], sample, options);
  }
});
