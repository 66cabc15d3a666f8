// Macros are checked only where they are used. These tests use them as tutorials do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQuad, renderScene } from '../frame/test-scene.ts';
import { createPassText, createShader } from '../support/shaders.ts';
import { expectValues, URP } from './evaluate.ts';

const SUN = { type: 'directional', rotation: [0, 45, 0], color: [1, 0, 0] };
const POINT_LIGHT = { type: 'point', position: [0.5, 0, -2], color: [0, 1, 0], range: 10 };
const SPOT = { ...POINT_LIGHT, type: 'spot', rotation: [0, 0, 0], color: [0, 0, 1], spotAngle: 60 };

function pass(mode, members, vertex, fragment) {
  const variants = { ForwardBase: 'fwdbase', ForwardAdd: 'fwdadd', ShadowCaster: 'shadowcaster' };
  return createPassText(fragment, {
    state: `Tags { "LightMode" = "${mode}" } ${mode === 'ForwardAdd' ? 'Blend One One' : ''}`,
    declare: `#pragma multi_compile_${variants[mode]}
      #include "Lighting.cginc"
      #include "AutoLight.cginc"`,
    inputs: 'appdata_full v',
    members,
    vertex: `UNITY_INITIALIZE_OUTPUT(v2f, o); ${vertex}`,
  });
}

const TRANSFORM =
  'o.pos = UnityObjectToClipPos(v.vertex); o.world = mul(unity_ObjectToWorld, v.vertex);';
const POSITIONS = 'float4 pos : SV_POSITION; float3 world : TEXCOORD0;';

test('every generation of the lighting and caster macros gives the same shadow and falloff', async () => {
  const receivers = [
    ['LIGHTING_COORDS(1, 2)', 'TRANSFER_VERTEX_TO_FRAGMENT(o);', 'float a = LIGHT_ATTENUATION(i);'],
    ['SHADOW_COORDS(1)', 'TRANSFER_SHADOW(o)', 'UNITY_LIGHT_ATTENUATION(a, i, i.world)'],
    [
      'UNITY_LIGHTING_COORDS(1, 2)',
      'UNITY_TRANSFER_LIGHTING(o, v.texcoord1);',
      'UNITY_LIGHT_ATTENUATION(a, i, i.world);',
    ],
  ];
  const casters = ['TRANSFER_SHADOW_CASTER(o)', 'TRANSFER_SHADOW_CASTER_NORMALOFFSET(o);'];
  const objects = [createQuad('m'), createQuad('caster', [-0.5, 0, -1], 0.8)];
  const falloff = (squaredDistance) => 1 / (1 + squaredDistance / 4);
  for (const [members, vertex, fragment] of receivers) {
    const passes = ['ForwardBase', 'ForwardAdd'].map((mode) =>
      pass(mode, POSITIONS + members, TRANSFORM + vertex, `${fragment} return _LightColor0 * a;`),
    );
    for (const transfer of casters) {
      const caster = pass(
        'ShadowCaster',
        'V2F_SHADOW_CASTER;',
        transfer,
        'SHADOW_CASTER_FRAGMENT(i)',
      );
      const materials = {
        m: createShader([...passes, caster].join('\n')),
        caster: createShader(caster),
      };
      const image = await renderScene(materials, objects, { lights: [SUN, POINT_LIGHT, SPOT] });
      image.expectPixel(0.5, 0, [0, falloff(4), falloff(4)]);
      image.expectPixel(0.5, 1.5, [1, falloff(6.25), 0], 2);
    }
  }
});

test("a shadow's edge is soft, and centred where the geometry puts it", async () => {
  const receiver = pass(
    'ForwardBase',
    `${POSITIONS} SHADOW_COORDS(1)`,
    `${TRANSFORM} TRANSFER_SHADOW(o)`,
    'return SHADOW_ATTENUATION(i);',
  );
  const m = createShader(receiver, { fallback: 'Fallback "VertexLit"' });
  const objects = [createQuad('m'), createQuad('m', [-0.5, 0, -1], 0.8)];
  const image = await renderScene({ m }, objects, { lights: [SUN] });
  const across = Array.from({ length: 16 }, (_, i) => image.getPixel(0.5, 0.15 + i / 32)[0] / 255);
  assert.deepEqual(across, across.toSorted());
  assert.ok(across.some((light) => light > 0.1 && light < 0.9));
  const edge = 0.125 + across.reduce((dark, light) => dark + (1 - light) / 32, 0);
  assert.ok(Math.abs(edge - 0.4) < 0.03, `the edge is at ${edge}`);
});

test('the macros that read the vertex `v`', async () => {
  const declare = `
    static appdata_tan v = {float4(1, 2, 3, 1), float4(1, 0, 0, -1), float3(0, 0, -1), 0, 0, 0, 1};
    float3 toTangent(float3 d) { TANGENT_SPACE_ROTATION; return mul(rotation, d); }
    float eyeDepth() { float z; COMPUTE_EYEDEPTH(z); return z; }`;
  const cases = [
    ['toTangent(float3(4, 5, 6))', [4, 5, -6]],
    ['eyeDepth()', 13],
    ['COMPUTE_DEPTH_01', 13 / 50],
    ['COMPUTE_VIEW_NORMAL', [0, 0, 1]],
  ];
  const scene = { camera: { position: [0, 0, -10], target: [0, 0, 0], far: 50 } };
  await expectValues(['UnityCG.cginc'], cases, { declare, scene });
});

test("both pipelines' texture macros read each shape of texture", async () => {
  const grey = (expression) => [`${expression}.r`, 128 / 255];
  const options = { tolerance: 3e-3 }; // an unassigned texture is grey, to within a step
  await expectValues(
    ['UnityCG.cginc'],
    [
      'UNITY_SAMPLE_TEX2D(_Flat, float2(0, 0))',
      'UNITY_SAMPLE_TEX2D_SAMPLER_LOD(_Other, _Flat, float2(0, 0), 0)',
      'UNITY_SAMPLE_TEXCUBE_LOD(_Cube, float3(0, 0, 1), 0)',
      'UNITY_SAMPLE_TEX3D(_Volume, float3(0, 0, 0))',
      'UNITY_SAMPLE_TEX2DARRAY_LOD(_Layers, float3(0, 0, 0), 0)',
      'UNITY_SAMPLE_SCREENSPACE_TEXTURE(_Screen, float2(0, 0))',
    ].map(grey),
    {
      ...options,
      declare: `UNITY_DECLARE_TEX2D(_Flat); UNITY_DECLARE_TEX2D_NOSAMPLER(_Other);
        UNITY_DECLARE_TEXCUBE(_Cube); UNITY_DECLARE_TEX3D(_Volume);
        UNITY_DECLARE_TEX2DARRAY(_Layers); UNITY_DECLARE_SCREENSPACE_TEXTURE(_Screen);`,
    },
  );
  await expectValues(
    [`${URP}Core.hlsl`],
    [
      'SAMPLE_TEXTURE2D_GRAD(_Flat, sampler_Flat, float2(0, 0), 0, 0)',
      'SAMPLE_TEXTURE2D_BIAS(_Flat, sampler_LinearRepeat, float2(0, 0), 1)',
      'LOAD_TEXTURE2D(_Flat, uint2(0, 0))',
      'GATHER_TEXTURE2D(_Flat, sampler_Flat, float2(0, 0))',
      'SAMPLE_TEXTURECUBE_BIAS(_Cube, sampler_Flat, float3(0, 0, 1), 1)',
      'SAMPLE_TEXTURE3D_LOD(_Volume, sampler_Flat, float3(0, 0, 0), 0)',
      'SAMPLE_TEXTURE2D_ARRAY(_Layers, sampler_Flat, float2(0, 0), 0)',
    ].map(grey),
    {
      ...options,
      declare: `TEXTURE2D(_Flat); SAMPLER(sampler_Flat); TEXTURECUBE(_Cube); TEXTURE3D(_Volume);
        TEXTURE2D_ARRAY(_Layers);`,
    },
  );
});

test("URP's ambient macros, in their 2022 and Unity 6 forms", async () => {
  const declare = `struct V { DECLARE_LIGHTMAP_OR_SH(lightmapUV, sh, 1); };
    float3 ambient(float3 n) {
      V o;
      OUTPUT_LIGHTMAP_UV(0, unity_LightmapST, o.lightmapUV);
      OUTPUT_SH(n, o.sh);
      OUTPUT_SH4(0, n, n, o.sh, o.probeOcclusion);
      return SAMPLE_GI(o.lightmapUV, o.sh, n);
    }`;
  const ambient = [0.2, 0.4, 0.6];
  const options = { declare, scene: { ambient }, tolerance: 1e-3 };
  await expectValues([`${URP}Lighting.hlsl`], [['ambient(float3(0, 1, 0))', ambient]], options);
});
