// Parallax mapping: shifting uv so that a flat surface seems to have depth.
#ifndef UNITY_PARALLAX_MAPPING_INCLUDED
#define UNITY_PARALLAX_MAPPING_INCLUDED

#include "common/PondShading.hlsl"

// The direction to the camera in tangent space. tangentWS.w is the bitangent's sign.
float3 GetViewDirectionTangentSpace(half4 tangentWS, half3 normalWS, half3 viewDirWS) {
    float3 bitangent = (tangentWS.w > 0 ? 1 : -1) * cross(normalWS, tangentWS.xyz);
    return mul(float3x3(tangentWS.xyz, bitangent, normalWS), viewDirWS) / length(normalWS);
}

// The parallax uv offset, from a height map's value and a tangent-space view direction.
float2 ParallaxOffset1Step(half height, half amplitude, half3 viewDirTS) {
    return PondGetParallaxOffset(height, amplitude, viewDirTS);
}

// The parallax uv offset, from one channel of a height map.
float2 ParallaxMappingChannel(Texture2D heights, SamplerState state, float3 viewDirTS,
                              float amplitude, float2 uv, int channel) {
    return PondGetParallaxOffset(heights.Sample(state, uv)[channel], amplitude, viewDirTS);
}

// The parallax uv offset, from a height map's green channel.
float2 ParallaxMapping(Texture2D heights, SamplerState state, float3 viewDirTS, float amplitude,
                       float2 uv) {
    return ParallaxMappingChannel(heights, state, viewDirTS, amplitude, uv, 1);
}

#endif
