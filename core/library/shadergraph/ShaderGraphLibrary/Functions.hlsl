// The types that code copied from Shader Graph's nodes relies on.
#ifndef UNITY_GRAPHFUNCTIONS_INCLUDED
#define UNITY_GRAPHFUNCTIONS_INCLUDED

#include "core/ShaderLibrary/Color.hlsl"
#include "core/ShaderLibrary/Texture.hlsl"

// A colour ramp. Each key holds its value and then its position.
struct Gradient {
    int type; // 0 to blend between keys, 1 to step
    int colorsLength;
    int alphasLength;
    float4 colors[8];
    float2 alphas[8];
};

// A ramp from all eight colour keys and all eight alpha keys, of which the first few count.
Gradient NewGradient(int type, int colorCount, int alphaCount, float4 c0, float4 c1, float4 c2,
                     float4 c3, float4 c4, float4 c5, float4 c6, float4 c7, float2 a0, float2 a1,
                     float2 a2, float2 a3, float2 a4, float2 a5, float2 a6, float2 a7) {
    Gradient ramp = {type, colorCount, alphaCount, c0, c1, c2, c3, c4, c5, c6, c7,
                     a0,   a1,         a2,         a3, a4, a5, a6, a7};
    return ramp;
}

// Whether the scene is lit and blended in gamma colour space.
bool IsGammaSpace() {
#ifdef UNITY_COLORSPACE_GAMMA
    return true;
#else
    return false;
#endif
}

// The screen uv multiplied by w. `projectionSign` is _ProjectionParams.x.
float4 ComputeScreenPos(float4 positionCS, float projectionSign) {
    return float4((positionCS.xy * float2(1, projectionSign) + positionCS.w) / 2, positionCS.zw);
}

#endif
