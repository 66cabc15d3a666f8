// The normals of the scene's opaque objects.
#ifndef UNITY_DECLARE_NORMALS_TEXTURE_INCLUDED
#define UNITY_DECLARE_NORMALS_TEXTURE_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"
#ifdef POND_UNITY_6_NAMES
#include "core/ShaderLibrary/DynamicScalingClamping.hlsl"
#endif

// World-space normals, and zero where there is only sky.
TEXTURE2D_X(_CameraNormalsTexture);
// The sampler of _CameraNormalsTexture.
SAMPLER(sampler_CameraNormalsTexture);
#ifdef POND_UNITY_6_NAMES
// The (1 / width, 1 / height, width, height) of _CameraNormalsTexture.
float4 _CameraNormalsTexture_TexelSize;
#endif

// The world-space normal at a screen uv.
float3 SampleSceneNormals(float2 screenUV, SamplerState state) {
#if UNITY_VERSION >= 600000
    screenUV = ClampAndScaleUVForBilinear(screenUV, _CameraNormalsTexture_TexelSize.xy);
#endif
    return _CameraNormalsTexture.SampleLevel(state, screenUV, 0).xyz;
}

// The same, read with the texture's own sampler.
float3 SampleSceneNormals(float2 screenUV) {
    return SampleSceneNormals(screenUV, sampler_CameraNormalsTexture);
}

// The world-space normal at a pixel, by its column and row.
float3 LoadSceneNormals(uint2 pixel) {
    return LOAD_TEXTURE2D_X(_CameraNormalsTexture, pixel).xyz;
}

#endif
