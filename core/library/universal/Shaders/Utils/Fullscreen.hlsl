// Full-screen effects as URP drew them before Blit.hlsl: `#pragma vertex FullscreenVert`.
#ifndef UNIVERSAL_FULLSCREEN_INCLUDED
#define UNIVERSAL_FULLSCREEN_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"

// A vertex of the full-screen quad.
struct Attributes {
    float4 positionOS : POSITION;
    float2 uv : TEXCOORD0;
};

// What FullscreenVert passes to the fragment function.
struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD0;
    float2 texcoord : TEXCOORD1; // the same, under the name that Blit.hlsl gives it
};

// The vertex function of a full-screen effect.
Varyings FullscreenVert(Attributes input) {
    Varyings output = {TransformObjectToHClip(input.positionOS.xyz), input.uv, input.uv};
    return output;
}

// Like FullscreenVert, for both the quad of older versions and the triangle of newer ones.
Varyings Vert(Attributes input) {
    float2 position = (input.uv * 2 - 1) * float2(1, _ProjectionParams.x);
    Varyings output = {float4(position, UNITY_NEAR_CLIP_VALUE, 1), input.uv, input.uv};
    return output;
}

#endif
