// The image before transparent objects are drawn: URP's stand-in for GrabPass.
#ifndef UNITY_DECLARE_OPAQUE_TEXTURE_INCLUDED
#define UNITY_DECLARE_OPAQUE_TEXTURE_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"
#ifdef POND_UNITY_6_NAMES
#include "core/ShaderLibrary/DynamicScalingClamping.hlsl"
#endif

// The opaque objects and the sky.
TEXTURE2D_X(_CameraOpaqueTexture);
// The sampler of _CameraOpaqueTexture.
SAMPLER(sampler_CameraOpaqueTexture);
#ifdef POND_UNITY_6_NAMES
// The (1 / width, 1 / height, width, height) of _CameraOpaqueTexture.
float4 _CameraOpaqueTexture_TexelSize;
#endif

// The colour behind a transparent surface, at a screen uv.
float3 SampleSceneColor(float2 screenUV, SamplerState state) {
#if UNITY_VERSION >= 600000
    screenUV = ClampAndScaleUVForBilinear(screenUV, _CameraOpaqueTexture_TexelSize.xy);
#endif
    return _CameraOpaqueTexture.SampleLevel(state, screenUV, 0).rgb;
}

// The same, read with the texture's own sampler.
float3 SampleSceneColor(float2 screenUV) {
    return SampleSceneColor(screenUV, sampler_CameraOpaqueTexture);
}

// The colour behind a transparent surface, by column and row.
float3 LoadSceneColor(uint2 pixel) {
    return LOAD_TEXTURE2D_X(_CameraOpaqueTexture, pixel).rgb;
}

#endif
