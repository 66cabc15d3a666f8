// Shaders that output the light that reaches them, whatever their normal, in both pipelines.
import { createShader } from '../support/shaders.ts';
import { createPass } from './test-scene.ts';

export const BASE = {
  state: 'Tags { "LightMode" = "ForwardBase" }',
  declare: '#pragma multi_compile_fwdbase',
};
export const ADD = {
  state: 'Tags { "LightMode" = "ForwardAdd" } Blend One One',
  declare: '#pragma multi_compile_fwdadd_fullshadows',
};
export const LIT = 'UNITY_LIGHT_ATTENUATION(atten, i, i.world); return _LightColor0 * atten;';
export const DIFFUSE_FALLBACK = { fallback: 'Fallback "Diffuse"' };
export const LIT_SHADER = createShader(
  createPass(LIT, BASE) + createPass(LIT, ADD),
  DIFFUSE_FALLBACK,
);

export function createSun(options = {}) {
  return { type: 'directional', rotation: [0, 45, 0], color: [1, 1, 1], ...options };
}

const SUM_OF_LIGHTS = `
  Light main = GetMainLight(TransformWorldToShadowCoord(world), world, 1);
  float3 sum = main.color * main.shadowAttenuation;
  for (int n = 0; n < GetAdditionalLightsCount(); n++) {
    Light light = GetAdditionalLight(n, world, 1);
    sum += light.color * light.shadowAttenuation * (light.distanceAttenuation > 0);
  }
  return float4(sum, 1);`;

/** A URP shader whose fragment function has `body`, and sees `world`. It has a ShadowCaster pass. */
export function createUrpShader({
  body = SUM_OF_LIGHTS,
  lightMode = 'UniversalForward',
  shadowKeywords = '_MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE',
} = {}) {
  return createShader(
    `Pass { Tags { "LightMode" = "${lightMode}" } HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma multi_compile _ ${shadowKeywords}
    #pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS
    #pragma multi_compile _ _SHADOWS_SOFT
    #pragma multi_compile _ _LIGHT_COOKIES
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
    float4 vert(float4 vertex : POSITION, out float3 world : TEXCOORD0) : SV_POSITION {
      world = TransformObjectToWorld(vertex.xyz);
      return TransformWorldToHClip(world);
    }
    float4 frag(float3 world : TEXCOORD0) : SV_Target { ${body} }
    ENDHLSL }
    UsePass "Universal Render Pipeline/Lit/SHADOWCASTER"`,
    { tags: '"RenderPipeline" = "UniversalPipeline"' },
  );
}
