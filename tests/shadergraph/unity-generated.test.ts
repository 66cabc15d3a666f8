// A shader in the form that Unity generates from a graph, which only the pass includes complete.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, constant, multiply, node, split, uv, writeGraph } from './graph-builder.ts';
import { createProject, engine, GRAPH, loadGraph, renderImage } from './measure.ts';

const URP = 'Packages/com.unity.render-pipelines.universal';
const DEFINES = `ATTRIBUTES_NEED_NORMAL VARYINGS_NEED_POSITION_WS VARYINGS_NEED_NORMAL_WS
  VARYINGS_NEED_TEXCOORD0 VARYINGS_NEED_COLOR FEATURES_GRAPH_VERTEX _ALPHATEST_ON`.split(/\s+/);

const createPass = (lightMode, name, include) => `Pass {
  Tags { "LightMode" = "${lightMode}" }
  HLSLPROGRAM
  #pragma target 3.5
  #pragma vertex vert
  #pragma fragment frag
  #pragma multi_compile _ _MAIN_LIGHT_SHADOWS
  #pragma multi_compile _ _SHADOWS_SOFT
  ${DEFINES.map((each) => `#define ${each} 1`).join('\n')}
  #define SHADERPASS SHADERPASS_${name}
  #include "${URP}/ShaderLibrary/Core.hlsl"
  #include "${URP}/ShaderLibrary/Lighting.hlsl"
  #include "${URP}/Editor/ShaderGraph/Includes/ShaderPass.hlsl"
  struct Attributes { float3 positionOS : POSITION; float3 normalOS : NORMAL; float4 uv0 : TEXCOORD0; float4 color : COLOR; };
  struct Varyings {
    float4 positionCS : SV_POSITION; float3 positionWS : INTERP0; float3 normalWS : INTERP1;
    float4 texCoord0 : INTERP2; float4 color : INTERP3; float4 fogFactorAndVertexLight : INTERP4;
  };
  #define PackedVaryings Varyings
  Varyings PackVaryings(Varyings input) { return input; }
  Varyings UnpackVaryings(Varyings input) { return input; }
  struct VertexDescription { float3 Position, Normal; };
  Attributes BuildVertexDescriptionInputs(Attributes input) { return input; }
  VertexDescription VertexDescriptionFunction(Attributes IN) {
    VertexDescription result = { IN.positionOS + float3(0, 0.25, 0), IN.normalOS };
    return result;
  }
  struct SurfaceDescription { float3 BaseColor, Emission; float Metallic, Smoothness, Occlusion, Alpha, AlphaClipThreshold; };
  float4 BuildSurfaceDescriptionInputs(Varyings input) { return input.texCoord0; }
  SurfaceDescription SurfaceDescriptionFunction(float4 uv) {
    SurfaceDescription result = { uv.xyz, 0, 0, 0, 0.25, 0.5, 1, uv.y * 2, 0.5 };
    return result;
  }
  #include "${URP}/Editor/ShaderGraph/Includes/Varyings.hlsl"
  #include "${URP}/Editor/${include}.hlsl"
  ENDHLSL
}`;

const createShader = (passes) =>
  `Shader "Generated" { SubShader { Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "AlphaTest" } ${passes.join('\n')} } }`;

const createScene = (shader, files) => ({
  files,
  materials: { main: { shader }, floor: { shader: 'builtin:Shaderpond/Stage' } },
  objects: [
    { mesh: 'sphere', material: 'main', position: [0, 0.5, 0] },
    { mesh: 'plane', material: 'floor' },
  ],
  camera: { position: [0, 3, -3], target: [0, 0.5, 0], fov: 40 },
  lights: [{ type: 'directional', rotation: [60, 30, 0], shadows: true }],
  pipeline: 'urp',
});

const BLOCKS = {
  Position: add(node('Position', '>Out:3', [], { m_Space: 0 }), constant([0, 0.25, 0])),
  BaseColor: uv(),
  Metallic: 0.25,
  Alpha: multiply(split(uv()).output('G'), 2),
};

for (const [material, name, include] of [
  ['Lit', 'FORWARD', 'PBRForwardPass'],
  ['Unlit', 'UNLIT', 'UnlitPass'],
]) {
  test(`${material}: the same pixels as the graph`, async () => {
    const frame = { width: 48, height: 48 };
    const graph = writeGraph(BLOCKS, { material, options: { m_AlphaClip: true } });
    await loadGraph(graph, createScene(GRAPH));
    const expected = await renderImage(frame);
    const generated = createShader([
      createPass('UniversalForward', name, `ShaderGraph/Includes/${include}`),
      createPass('ShadowCaster', 'SHADOWCASTER', 'ShaderGraph/Includes/ShadowCasterPass'),
    ]);
    await loadGraph(graph, createScene('b.shader', { 'b.shader': generated }));
    assert.deepEqual((await renderImage(frame)).data, expected.data);
  });
}

test('every other pass compiles', async () => {
  const includes = [
    ...`DepthOnly DepthNormalsOnly PBRGBuffer UnlitGBuffer LightingMeta PBR2D SelectionPicking MotionVector`
      .split(' ')
      .map((name) => `ShaderGraph/Includes/${name}Pass`),
    ...['Unlit', 'Lit', 'Forward', 'Normal'].map(
      (name) => `2D/ShaderGraph/Includes/Sprite${name}Pass`,
    ),
  ];
  const shader = createShader(includes.map((include) => createPass('Other', 'DEPTHONLY', include)));
  const { files } = createProject('', { files: { 'b.shader': shader } });
  assert.deepEqual((await engine.check({ entry: 'b.shader', files })).diagnostics, []);
});
