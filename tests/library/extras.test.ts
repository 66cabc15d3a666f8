// The includes beyond common lighting: values computed by hand or from their definitions.
import { test } from 'node:test';
import { createFlatShader, createQuad, renderScene } from '../frame/test-scene.ts';
import { createShader } from '../support/shaders.ts';
import { CORE, call, expectValues, URP } from './evaluate.ts';

const SPRITES = 'Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/';
const sum = (values) => values.reduce((total, value) => total + value, 0);
const range = (count) => Array.from({ length: count }, (_, index) => index);

test('UI, particle and vegetation helpers', () =>
  expectValues(
    [
      'UnityCG.cginc',
      'UnityUI.cginc',
      'TerrainEngine.cginc',
      'UnityStandardParticleInstancing.cginc',
    ],
    [
      ['UIGammaToLinear(float3(0.02, 0.5, 1))', [0.001536, 0.21568, 0.99586]],
      ['TriangleWave(float4(0, 0.25, 0.5, -1.1))', [0, 0.5, 1, 0.2]],
      ['SmoothTriangleWave(0.125).x', 3 / 16 - 2 / 64],
      ['frame()', [0.25, 0.75]],
      ['UNITY_SAMPLE_1CHANNEL(_Grey, 0.5) + unity_InstanceID', 0.5],
      ['lit()', [0.3, 0.35, 0.4, 0.125]],
    ],
    {
      tolerance: 0.003, // an unassigned texture is grey, to within a step
      declare: `sampler2D _Grey;
        float2 frame() { float2 uv; vertInstancingUVs(float2(0.25, 0.75), uv); return uv; }
        float4 lit() {
          v2f_vertex_lit i = {0, 0, 0.5, 0.5, 0.5, 0.25, 0.1, 0.2, 0.3, 1};
          return VertexLight(i, _Grey);
        }`,
    },
  ));

test('anisotropic, cloth and diffuse terms', () => {
  const [t, b, n, a] = [0.36, 0.48, 0.8, 0.5];
  const ggx = a ** 2 / (Math.PI * (n ** 2 * (a ** 2 - 1) + 1) ** 2);
  const lambda = (cosine) => (Math.sqrt(1 + a ** 2 * (1 / cosine ** 2 - 1)) - 1) / 2;
  const smith = 1 / (1 + lambda(n) + lambda(0.6)) / (4 * n * 0.6);
  const f90 = 0.5 + 2 * a * ((1 + 0.2) / 2); // LdotH squared is (1 + LdotV) / 2
  const burley = (1 + (f90 - 1) * 0.2 ** 5) * (1 + (f90 - 1) * 0.9 ** 5);
  return expectValues(
    [`${URP}Lighting.hlsl`],
    [
      [call('D_GGXAniso', t, b, n, a, a), ggx],
      [call('D_GGXAniso', 0, 0, 1, 0.5, 0.25), 8 / Math.PI],
      [call('V_SmithJointGGXAniso', t, b, n, 0.8, 0, 0.6, a, a), smith],
      [call('V_SmithJointGGXApprox', 0.6, n, 1), 0.5 / 1.4],
      [call('D_Charlie', n, a), (4 * 0.6 ** 2) / (2 * Math.PI)],
      [call('V_Ashikhmin', 0.5, 0.5), 1 / 3],
      [call('DisneyDiffuse', n, 0.1, 0.2, a), burley / Math.PI / 1.03571],
      ['float2(IorToFresnel0(1.5), Fresnel0ToIor(0.04))', [0.04, 1.5]],
      [call('ComputeWrappedDiffuseLighting', 0, 1), 0.25],
      [call('ComputeMicroShadowing', 0.5, 0.75, 1), 0.25],
      [call('GetSpecularOcclusionFromAmbientOcclusion', 0.31, 0.5, 0), 0.4],
      ['ComputeTriplanarWeights(float3(0.6, -0.8, 0))', [8 / 35, 27 / 35, 0]],
      ...[n, -n].map((z) => {
        const frame = call('GetLocalFrame', [t, b, z]);
        return [`mul(${frame}, mul(float3(1, 2, 3), ${frame})) * determinant(${frame})`, [1, 2, 3]];
      }),
    ],
  );
});

test('small maths, rays and grading', () =>
  expectValues(
    [`${URP}Lighting.hlsl`, `${CORE}GeometricTools.hlsl`],
    [
      ['float2(Remap01(3, 0.25, 0.5), Remap10(3, 0.25, 1.5))', [0.25, 0.75]],
      ['BitFieldExtract(0xB4, 2, 4), IsBitSet(0xB4, 3)', [13, 0]],
      ['ComputeTextureLOD(pixel.xy, float2(8, 8))', 3],
      ['GetPositionInput(float2(2.5, 1.5), 0.25).positionNDC', [0.625, 0.375]],
      ['swapped()', [2, 1]],
      ['Rotate(float3(1, 0, 0), float3(2, 0, 5), float3(0, 0, 2), HALF_PI)', [1, 1, 5]],
      ['ProjectPointOnPlane(float3(1, 2, 3), 1, float3(0, 1, 0))', [1, 1, 3]],
      ['sphere(3), sphere(6).z', [3, 7, 1, 0]],
      ['box()', [2, 4, 1]],
      ['LinearToLogC(0.18).r, LogCToLinear(LinearToLogC(4)).r', [0.391007, 4]],
      ['NeutralTonemap(0).r, NeutralTonemap(30).r > NeutralTonemap(3).r', [0, 1]],
      [
        'asuint(unity_RenderingLayer.x), DecodeMeshRenderingLayer(EncodeMeshRenderingLayer(5))',
        [1, 5],
      ],
    ],
    {
      declare: `float2 swapped() { float a = 1, b = 2; Swap(a, b); return float2(a, b); }
        float3 sphere(float y) {
          float2 along;
          bool hits = IntersectRaySphere(float3(-10, y, 0), float3(2, 0, 0), 5, along);
          return float3(along, hits);
        }
        float3 box() {
          float enters, leaves;
          bool hits = IntersectRayAABB(float3(0, 0, -3), float3(0, 0, 1), -1, 1, 0, 9, enters, leaves);
          return float3(enters, leaves, hits);
        }`,
    },
  ));

test("a tent's lookups give each texel the area of the tent above it", async () => {
  const peak = [8.3, 5.9];
  for (const [width, count] of [
    [3, 4],
    [5, 9],
    [7, 16],
  ]) {
    const steps = range(7000).map((i) => ((i + 0.5) / 7000 - 0.5) * width);
    const height = (x) => (1 - Math.abs(x) / (width / 2)) / 3500;
    const share = (axis, texel) =>
      sum(steps.filter((x) => Math.floor(peak[axis] + x) === texel).map(height));
    const texels = [
      [8, 5],
      [7, 6],
      [9, 4],
      [6, 7],
    ];
    await expectValues(
      [`${URP}Shadows.hlsl`],
      texels.map(([x, y]) => [`share(float2(${x}, ${y}))`, share(0, x) * share(1, y)]),
      {
        declare: `float share(float2 texel) {
          float weights[${count}], total = 0;
          float2 uvs[${count}];
          SampleShadow_ComputeSamples_Tent_${width}x${width}(
            float4(1.0 / 16, 1.0 / 32, 16, 32), float2(${peak}) / float2(16, 32), weights, uvs);
          for (int i = 0; i < ${count}; i++) {
            float2 bilinear = saturate(1 - abs(uvs[i] * float2(16, 32) - texel - 0.5));
            total += weights[i] * bilinear.x * bilinear.y;
          }
          return total;
        }`,
      },
    );
  }
});

test("Shader Graph's texture structs and gradients", () =>
  expectValues(
    [`${URP}Core.hlsl`, 'Packages/com.unity.shadergraph/ShaderGraphLibrary/Functions.hlsl'],
    [
      ['read(UnityBuildTexture2DStruct(_Grey))', [1.5, 1.5, 1.5, 1.5]],
      ['UnityBuildTexture2DStruct(_Grey).GetTransformedUV(float2(1, 2))', [2.5, 6]],
      ['SAMPLE_TEXTURECUBE(UnityBuildTextureCubeStruct(_Cube), sampler_Cube, 1).r', 0.5],
      [`NewGradient(0, 2, 2, ${range(16)}).colors[7].a`, 7],
      [`NewGradient(0, 2, 2, ${range(16)}).alphas[1].x`, 9],
    ],
    {
      tolerance: 0.005,
      properties: { _Grey_ST: [2, 3, 0.5, 0] },
      declare: `TEXTURE2D(_Grey); SAMPLER(sampler_Grey); float4 _Grey_ST, _Grey_TexelSize;
        TEXTURECUBE(_Cube); SAMPLER(sampler_Cube);
        float4 read(UnityTexture2D image) {
          UnitySamplerState state = UnityBuildSamplerStateStruct(sampler_PointClamp);
          return SAMPLE_TEXTURE2D(image, image.samplerstate, 0.5) + tex2D(image, 0.5) +
                 SAMPLE_TEXTURE2D_LOD(image, state, 0.5, 0);
        }`,
    },
  ));

test('sprites, particles and motion vectors in URP', () =>
  expectValues(
    [
      ...['Core2D', 'LightingUtility', 'CombinedShapeLightShared', 'NormalsRenderingShared'].map(
        (name) => `${SPRITES}${name}.hlsl`,
      ),
      `${URP}Particles.hlsl`,
      `${URP}MotionVectorsCommon.hlsl`,
    ],
    [
      ['sprite()', [0.1, 0.2, 0.3, 0.5]],
      ['UnityFlipSprite(float3(1, 2, 3), unity_SpriteProps.xy * float2(-1, 1))', [-1, 2, 3]],
      [
        'NormalsRenderingShared(0.25, float3(1, 0, 0), float3(0, -1, 0), 0, 0)',
        [0.5, 0, 0.5, 0.25],
      ],
      ['CameraFade(1, 0.25, ComputeScreenPos(TransformWViewToHClip(float3(0, 0, -3))))', 0.5],
      ['CalcNdcMotionVectorFromCsPositions(float4(1, -1, 0, 2), float4(0, 0, 0, 1))', [0.25, 0.25]],
      ['length(mul(_PrevViewProjMatrix, 1.0.xxxx) - mul(UNITY_MATRIX_VP, 1.0.xxxx))', 0],
    ],
    {
      declare: `SHAPE_LIGHT(0)
        float4 sprite() {
          SurfaceData2D surface;
          InputData2D position;
          InitializeSurfaceData(half3(0.1, 0.2, 0.3), 0.5, half4(1, 1, 1, 1), surface);
          InitializeInputData(float2(0, 0), half2(0, 0), position);
          return CombinedShapeLightShared(surface, position) * unity_SpriteColor;
        }`,
    },
  ));

function program(vertex, includes, code) {
  return createShader(`Pass { Cull Off ZTest Always HLSLPROGRAM
    #pragma vertex ${vertex}
    #pragma fragment frag
    ${includes.map((name) => `#include "${name}"`).join('\n')}
    ${code}
    ENDHLSL }`);
}

test("a custom render texture's shader is drawn over the object's uvs", async () => {
  const m = program(
    'CustomRenderTextureVertexShader',
    ['UnityCustomRenderTexture.cginc'],
    `float4 frag(v2f_customrendertexture i) : COLOR {
      return float4(i.localTexcoord.x, i.globalTexcoord.y, 64 / _CustomRenderTextureWidth, 1);
    }`,
  );
  (await renderScene({ m }, [createQuad('m')])).expectPixel(-1, 1, [0.25, 0.75, 0.25], 2);
  const small = { shader: m, properties: { _CustomRenderTextureInfo: [128, 128, 1, 0] } };
  (await renderScene({ m: small }, [createQuad('m')])).expectPixel(-1, 1, [0.25, 0.75, 0.5], 2);
});

test("URP's post effects of every generation see the image upright", async () => {
  const blit = 'Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl';
  const common = 'Packages/com.unity.render-pipelines.universal/Shaders/PostProcessing/Common.hlsl';
  const atTexcoord = 'SAMPLE_TEXTURE2D_X(_BlitTexture, sampler_LinearClamp, i.texcoord)';
  const effects = [
    [[common], 'tex2D(_MainTex, i.uv)'],
    [[common], atTexcoord],
    [[common, blit], atTexcoord],
    [[blit, common], atTexcoord],
    [[blit], 'LOAD_FRAMEBUFFER_INPUT(0, i.positionCS.xy)'],
    [[blit], 'LOAD_TEXTURE2D_X(_BlitTexture, i.texcoord * _BlitTextureSize)'],
  ];
  for (const [includes, read] of effects) {
    const code = `sampler2D _MainTex; FRAMEBUFFER_INPUT_HALF(0);
      float4 frag(Varyings i) : SV_Target { return ${read}.grba; }`;
    const materials = {
      m: createFlatShader('1, 0, 0, 1'),
      effect: program('Vert', includes, code),
    };
    const image = await renderScene(materials, [createQuad('m', [-1, 1, 0], 2)], {
      post: ['effect'],
    });
    image.expectPixel(-1, 1, [0, 1, 0]);
    image.expectPixel(-1, -1, 0);
  }
});

test('the fog macros of generated surface code agree with the common ones', () =>
  expectValues(['#define FOG_LINEAR', 'UnityCG.cginc'], [['both()', [3, 3]]], {
    declare: `struct Output { float4 worldPos; UNITY_FOG_COORDS(0) };
      float2 both() {
        Output o;
        float2 actual;
        UNITY_TRANSFER_FOG(o, float4(1, 2, 3, 4));
        UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(o, float4(1, 2, 3, 4));
        { UNITY_EXTRACT_FOG(o); actual.x = _unity_fogCoord; }
        { UNITY_EXTRACT_FOG_FROM_WORLD_POS(o); actual.y = _unity_fogCoord; }
        return actual;
      }`,
  }));
