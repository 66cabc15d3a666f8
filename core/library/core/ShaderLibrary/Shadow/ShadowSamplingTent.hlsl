// Where to read a shadow map, and with what weights, so that bilinear comparisons add up to a
// tent filter.
#ifndef UNITY_SHADOW_SAMPLING_TENT_INCLUDED
#define UNITY_SHADOW_SAMPLING_TENT_INCLUDED

#include "common/PondTent.hlsl"

// The area under a 45-degree slope over one texel, whose higher side has that height.
float SampleShadow_GetTriangleTexelArea(float height) { return height - 0.5; }

// The area of a 3-texel tent over each of four texels, for a peak from -0.5 to 0.5 off their
// centre. `uncut` is the same with each slope continued past the peak.
void SampleShadow_GetTexelAreas_Tent_3x3(float offset, out float4 areas, out float4 uncut) {
    areas = 2.25 * PondGetTentWeights(-2 - offset, 3);
    uncut = float4(areas.x, 1 - offset, 1 + offset, areas.w);
}

// The weights of the 4 texels under a 3-texel tent.
void SampleShadow_GetTexelWeights_Tent_3x3(float offset, out float4 weights) {
    weights = PondGetTentWeights(-2 - offset, 3);
}

// The weights of the 6 texels under a 5-texel tent.
void SampleShadow_GetTexelWeights_Tent_5x5(float offset, out float3 left, out float3 right) {
    left = PondGetTentWeights(-3 - offset, 5).xyz;
    right = PondGetTentWeights(-offset, 5).xyz;
}

// The weights of the 8 texels under a 7-texel tent.
void SampleShadow_GetTexelWeights_Tent_7x7(float offset, out float4 left, out float4 right) {
    left = PondGetTentWeights(-4 - offset, 7);
    right = PondGetTentWeights(-offset, 7);
}

// The 4 lookups of a tent that is 3 texels wide.
void SampleShadow_ComputeSamples_Tent_3x3(float4 size, float2 uv, out float weights[4],
                                          out float2 uvs[4]) {
    for (uint i = 0; i < 4; i++) weights[i] = PondGetTentTap(size, uv, 3, i, uvs[i]);
}

// The 9 lookups of a tent that is 5 texels wide.
void SampleShadow_ComputeSamples_Tent_5x5(float4 size, float2 uv, out float weights[9],
                                          out float2 uvs[9]) {
    for (uint i = 0; i < 9; i++) weights[i] = PondGetTentTap(size, uv, 5, i, uvs[i]);
}

// The 16 lookups of a tent that is 7 texels wide.
void SampleShadow_ComputeSamples_Tent_7x7(float4 size, float2 uv, out float weights[16],
                                          out float2 uvs[16]) {
    for (uint i = 0; i < 16; i++) weights[i] = PondGetTentTap(size, uv, 7, i, uvs[i]);
}

#endif
