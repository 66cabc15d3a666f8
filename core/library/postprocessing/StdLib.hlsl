// The base of effects for Unity's post-processing stack. Use `#pragma vertex VertDefault`, take
// VaryingsDefault in the fragment function, and read the image from _MainTex.
#ifndef UNITY_POSTFX_STDLIB
#define UNITY_POSTFX_STDLIB

#include "common/PondUniforms.hlsl"
#include "core/ShaderLibrary/Common.hlsl"

// A small number to keep divisors from zero.
#define EPSILON 1.0e-4
// The gap between 1 and the float just above it.
#define FLT_EPSILON 1.192092896e-07
// Declares a 2D texture and its sampler.
#define TEXTURE2D_SAMPLER2D(name, state) Texture2D name; SamplerState state
// Declares a 3D texture and its sampler.
#define TEXTURE3D_SAMPLER3D(name, state) Texture3D name; SamplerState state
// Declares a sampler.
#define SAMPLER2D(name) SamplerState name

// These two mean the opposite of what they mean in URP.
#undef TEXTURE2D_ARGS
#undef TEXTURE2D_PARAM
// A 2D texture and a sampler, as a function's parameters.
#define TEXTURE2D_ARGS(name, state) Texture2D name, SamplerState state
// A 2D texture and a sampler, as a call's arguments.
#define TEXTURE2D_PARAM(name, state) name, state

// A screen uv for the current eye: unchanged.
#define UnityStereoTransformScreenSpaceTex(uv) (uv)
// A screen uv for the current eye: unchanged.
#define TransformStereoScreenSpaceTex(uv, w) (uv)
// A screen uv kept within the screen.
#define UnityStereoClamp(uv) saturate(uv)

// A vertex of the full-screen triangle, already in clip space.
struct AttributesDefault {
    float3 vertex : POSITION;
};

// What VertDefault passes to the fragment function.
struct VaryingsDefault {
    float4 vertex : SV_POSITION;
    float2 texcoord : TEXCOORD0;
    float2 texcoordStereo : TEXCOORD1;
};

// A clip position's xy, mapped from -1..1 to 0..1. Flip y to get a uv.
float2 TransformTriangleVertexToUV(float2 vertex) {
    return 0.5 + 0.5 * vertex;
}

// The vertex function of a full-screen effect.
VaryingsDefault VertDefault(AttributesDefault v) {
    float2 uv = TransformTriangleVertexToUV(v.vertex.xy * float2(1, -1));
    VaryingsDefault output = {float4(v.vertex.xy, 0, 1), uv, uv};
    return output;
}

// Device depth as a fraction of the far plane's distance, for either kind of camera.
float Linear01Depth(float depth) {
    float scaled = depth * _ZBufferParams.x;
    return unity_OrthoParams.w > 0 ? 1 - scaled / (_ZBufferParams.x + 1)
                                   : 1 / (scaled + _ZBufferParams.y);
}

// Device depth as distance in front of the camera, in world units.
float LinearEyeDepth(float depth) {
    return LinearEyeDepth(depth, _ZBufferParams);
}

// The view-space normal in a texel of _CameraDepthNormalsTexture.
float3 DecodeViewNormalStereo(float4 texel) {
    return PondDecodeViewNormal(texel.xy);
}

// A colour kept within what a half-precision target can hold.
float3 SafeHDR(float3 color) { return min(color, HALF_MAX); }
// A colour and alpha kept within what a half-precision target can hold.
float4 SafeHDR(float4 color) { return min(color, HALF_MAX); }

// Jimenez's noise for dithering, at a screen uv.
float GradientNoise(float2 uv) {
    return InterleavedGradientNoise(floor(uv * _ScreenParams.xy), 0);
}

#endif
