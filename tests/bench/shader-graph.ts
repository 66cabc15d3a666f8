// A large Shader Graph: the time to its first frame, and its speed beside the same effect by hand.
import { createRenderer } from '../../dist/node/index.mjs';
import { add, multiply, node, uv, writeGraph } from '../shadergraph/graph-builder.ts';
import { measureTime } from './large-shaders.ts';
import { computeMedian, formatMilliseconds, formatRatio, type Result } from './measure.ts';

const FRAME = { width: 640, height: 360 };
/** Each has four nodes. */
const LAYER_COUNT = 50;
const FRAME_COUNT = 15;

function createGraph(): string {
  const coordinates = uv();
  let value = coordinates;
  for (let layer = 1; layer <= LAYER_COUNT; layer++) {
    const wave = node('Sine', 'In >Out', [add(multiply(value, 1.25), coordinates)]);
    value = node('Lerp', 'A B T >Out', [value, wave, 1 / layer]);
  }
  return writeGraph({ BaseColor: value });
}

const BY_HAND = `Shader "By hand" { SubShader { Tags { "RenderPipeline" = "UniversalPipeline" } Pass {
  HLSLPROGRAM
  #pragma vertex vert
  #pragma fragment frag
  #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
  float4 vert(float3 position : POSITION, inout float3 uv : TEXCOORD0) : SV_POSITION {
    return TransformObjectToHClip(position);
  }
  float4 frag(float3 uv : TEXCOORD0) : SV_Target {
    float3 value = uv;
    [unroll] for (int layer = 1; layer <= ${LAYER_COUNT}; layer++) {
      value = lerp(value, sin(value * 1.25 + uv), 1.0 / layer);
    }
    return float4(value, 1);
  }
  ENDHLSL
} } }`;

/** Returns the processor time of the first frame with its load, and of a later frame. */
async function measureShader(name: string, text: string): Promise<[number, number]> {
  using renderer = await createRenderer({ threads: 1 });
  const [, first] = await measureTime(async () => {
    const { ok, diagnostics } = await renderer.load({
      files: { [name]: text },
      materials: { main: { shader: name } },
      objects: [{ mesh: 'sphere', material: 'main' }],
      camera: { position: [0, 0, -2], target: [0, 0, 0] },
    });
    if (!ok) throw new Error(diagnostics[0].message);
    await renderer.render(FRAME);
  });
  const later = [];
  for (let i = 0; i < FRAME_COUNT; i++)
    later.push((await measureTime(() => renderer.render(FRAME)))[1]);
  return [first, computeMedian(later)];
}

export async function measureShaderGraph(): Promise<Result[]> {
  // First, so that the graph's time includes loading the translator but not compiling the core.
  const [, byHand] = await measureShader('a.shader', BY_HAND);
  const [first, later] = await measureShader('a.shadergraph', createGraph());
  return [
    {
      label:
        'A graph of 200 nodes: processor time to the first frame; frame time against hand-written code',
      value: `${formatMilliseconds(first)} ms; ${formatRatio(later / byHand)}`,
      target: '300 ms; 1x',
    },
  ];
}
