// The depth of the scene's opaque objects.
#ifndef UNITY_DECLARE_DEPTH_TEXTURE_INCLUDED
#define UNITY_DECLARE_DEPTH_TEXTURE_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"
#ifdef POND_UNITY_6_NAMES
#include "core/ShaderLibrary/DynamicScalingClamping.hlsl"
#endif

// Device depth: 1 at the near plane, 0 at the far one.
TEXTURE2D_X(_CameraDepthTexture);
// The sampler of _CameraDepthTexture.
SAMPLER(sampler_CameraDepthTexture);
#ifdef POND_UNITY_6_NAMES
// The (1 / width, 1 / height, width, height) of _CameraDepthTexture.
float4 _CameraDepthTexture_TexelSize;
#endif

// The device depth at a screen uv. LinearEyeDepth turns it into a distance.
float SampleSceneDepth(float2 screenUV, SamplerState state) {
#if UNITY_VERSION >= 600000
    screenUV = ClampAndScaleUVForBilinear(screenUV, _CameraDepthTexture_TexelSize.xy);
#endif
    return _CameraDepthTexture.SampleLevel(state, screenUV, 0).r;
}

// The same, read with the texture's own sampler.
float SampleSceneDepth(float2 screenUV) {
    return SampleSceneDepth(screenUV, sampler_CameraDepthTexture);
}

// The device depth at a pixel, by its column and row.
float LoadSceneDepth(uint2 pixel) {
    return LOAD_TEXTURE2D_X(_CameraDepthTexture, pixel).r;
}

#endif
