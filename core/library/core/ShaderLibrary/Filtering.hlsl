// Filtering smoother than bilinear.
#ifndef UNITY_FILTERING_INCLUDED
#define UNITY_FILTERING_INCLUDED

#include "common/PondFilter.hlsl"

// The rising piece of the quadratic B-spline.
float2 BSpline2Left(float2 t) { return t * t / 2; }
// The middle piece of the quadratic B-spline.
float2 BSpline2Middle(float2 t) { return 0.75 - (t - 0.5) * (t - 0.5); }
// The falling piece of the quadratic B-spline.
float2 BSpline2Right(float2 t) { return BSpline2Left(1 - t); }
// The first piece of the cubic B-spline.
float2 BSpline3Leftmost(float2 t) { return t * t * t / 6; }
// The third piece of the cubic B-spline.
float2 BSpline3MiddleRight(float2 t) { return 2.0 / 3 - t * t * (1 - t / 2); }
// The second piece of the cubic B-spline.
float2 BSpline3MiddleLeft(float2 t) { return BSpline3MiddleRight(1 - t); }
// The last piece of the cubic B-spline.
float2 BSpline3Rightmost(float2 t) { return BSpline3Leftmost(1 - t); }

// The two bilinear taps along each axis that make a cubic B-spline, at a fraction of a texel.
void BicubicFilter(float2 t, out float2 weights[2], out float2 offsets[2]) {
    weights[1] = BSpline3MiddleLeft(t) + BSpline3Leftmost(t);
    weights[0] = 1 - weights[1];
    offsets[0] = -BSpline3Rightmost(t) / weights[0];
    offsets[1] = 1 + BSpline3Leftmost(t) / weights[1];
}

// The two bilinear taps along each axis that make a quadratic B-spline, at a fraction of a texel.
void BiquadraticFilter(float2 t, out float2 weights[2], out float2 offsets[2]) {
    weights[0] = 0.25 + 0.5 * t;
    weights[1] = 1 - weights[0];
    offsets[0] = 0.5 - BSpline2Left(t) / weights[0];
    offsets[1] = 0.5 + BSpline2Right(t) / weights[1];
}

// Returns the blend of `lookup`, an expression of `uv`, at the four taps, each at most `highestUV`.
#define POND_RETURN_FILTERED(taps, highestUV, lookup) \
    float4 color = 0; \
    for (int i = 0; i < 4; i++) { \
        bool2 isHigh = bool2(i & 1, i & 2); \
        float2 uv = min(isHigh ? taps.high : taps.low, highestUV); \
        float2 weights = isHigh ? taps.highWeight : 1 - taps.highWeight; \
        color += weights.x * weights.y * lookup; \
    } \
    return color

// Samples with a quadratic B-spline. `size` is (width, height, 1 / width, 1 / height).
float4 SampleTexture2DBiquadratic(Texture2D image, SamplerState state, float2 center, float4 size) {
    float2 weights[2], offsets[2], texel = center * size.xy;
    BiquadraticFilter(1 - frac(texel), weights, offsets);
    PondCubicTaps taps = {(floor(texel) + offsets[0]) * size.zw,
                          (floor(texel) + offsets[1]) * size.zw, weights[1]};
    POND_RETURN_FILTERED(taps, 1, image.SampleLevel(state, uv, 0));
}

// Samples with a cubic B-spline. `size` is (width, height, 1 / width, 1 / height).
float4 SampleTexture2DBicubic(Texture2D image, SamplerState state, float2 center, float4 size,
                              float2 highestUV, uint eye) {
    PondCubicTaps taps = PondGetCubicTaps(center, size.zwxy);
    POND_RETURN_FILTERED(taps, highestUV, image.SampleLevel(state, uv, 0));
}

// Samples a layer with a cubic B-spline.
float4 SampleTexture2DBicubic(Texture2DArray image, SamplerState state, float2 center, float4 size,
                              float2 highestUV, uint layer) {
    PondCubicTaps taps = PondGetCubicTaps(center, size.zwxy);
    POND_RETURN_FILTERED(taps, highestUV, image.SampleLevel(state, float3(uv, layer), 0));
}

// Samples a layer with a cubic B-spline, at the automatic mip level.
float4 SampleTexture2DArrayBicubic(Texture2DArray image, SamplerState state, float2 center,
                                   float layer, float4 size) {
    PondCubicTaps taps = PondGetCubicTaps(center, size.zwxy);
    POND_RETURN_FILTERED(taps, 1e30, image.Sample(state, float3(uv, layer)));
}

// Samples a layer and mip level with a cubic B-spline.
float4 SampleTexture2DArrayBicubicLOD(Texture2DArray image, SamplerState state, float2 center,
                                      float layer, float4 size, int level) {
    PondCubicTaps taps = PondGetCubicTaps(center, size.zwxy);
    POND_RETURN_FILTERED(taps, 1e30, image.SampleLevel(state, float3(uv, layer), level));
}

#endif
