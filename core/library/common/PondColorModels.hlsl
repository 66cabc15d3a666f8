// The colour functions that URP's Color.hlsl and the post-processing stack's Colors.hlsl share.
#ifndef POND_COLOR_MODELS_INCLUDED
#define POND_COLOR_MODELS_INCLUDED

#include "common/PondShading.hlsl"

// Defines a per-channel function for one to three channels, and for four with alpha unchanged.
#define POND_DEFINE_TRANSFER(Name, expression) \
    float Name(float x) { return expression; } \
    float2 Name(float2 x) { return float2(Name(x.r), Name(x.g)); } \
    float3 Name(float3 x) { return float3(Name(x.rg), Name(x.b)); } \
    float4 Name(float4 x) { return float4(Name(x.rgb), x.a); }

// Decodes sRGB to linear light.
POND_DEFINE_TRANSFER(SRGBToLinear, PondDecodeSrgb(x))
// Encodes linear light as sRGB.
POND_DEFINE_TRANSFER(LinearToSRGB, PondEncodeSrgb(x))

// A colour as (hue, saturation, value), with the hue from 0 to 1. Both divisors include Unity's
// epsilon of 0.0001.
float3 RgbToHsv(float3 color) {
    float value = max(color.r, max(color.g, color.b));
    float chroma = value - min(color.r, min(color.g, color.b));
    float3 hues = (color.gbr - color.brg) / (6 * chroma + 1e-4) + float3(0, 1, 2) / 3.0;
    float hue = value == color.r ? hues.r : value == color.g ? hues.g : hues.b;
    return float3(hue < 0 ? hue + 1 : hue, chroma / (value + 1e-4), value);
}

// The colour with a (hue, saturation, value).
float3 HsvToRgb(float3 hsv) {
    float3 sixths = 6 * frac(hsv.x + float3(5, 3, 1) / 6);
    return hsv.z * (1 - hsv.y * saturate(min(sixths, 4 - sixths)));
}

// A hue brought back into the range from `low` to `high`, by at most one turn.
float RotateHue(float hue, float low, float high) {
    return hue < low ? hue + high : hue > high ? hue - high : hue;
}

// Tone-maps a colour into 0..1 reversibly (Karis 2013), and multiplies it by `weight`.
float3 FastTonemap(float3 color, float weight = 1) {
    return color * weight / (1 + max(color.r, max(color.g, color.b)));
}

// FastTonemap, keeping alpha.
float4 FastTonemap(float4 color, float weight = 1) {
    return float4(FastTonemap(color.rgb, weight), color.a);
}

// The inverse of FastTonemap.
float3 FastTonemapInvert(float3 color) {
    return color / (1 - max(color.r, max(color.g, color.b)));
}

// FastTonemapInvert, keeping alpha.
float4 FastTonemapInvert(float4 color) { return float4(FastTonemapInvert(color.rgb), color.a); }

#endif
