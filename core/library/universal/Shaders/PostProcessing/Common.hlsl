// The base of URP's own post effects, with the names of both Unity 2021 and later versions.
#ifndef UNIVERSAL_POSTPROCESSING_COMMON_INCLUDED
#define UNIVERSAL_POSTPROCESSING_COMMON_INCLUDED

#ifndef UNITY_CORE_BLIT_INCLUDED
#include "universal/Shaders/Utils/Fullscreen.hlsl"
#endif
#include "core/Runtime/Utilities/Blit.hlsl"

// The luminance of linear light.
float GetLuminance(half3 color) {
#if _TONEMAP_ACES
    return AcesLuminance(color);
#else
    return Luminance(color);
#endif
}

#if _USE_FAST_SRGB_LINEAR_CONVERSION
// The name of the sRGB conversion that this variant uses.
#define POND_SRGB_CONVERSION(name) Fast##name
#else
// The name of the sRGB conversion that this variant uses.
#define POND_SRGB_CONVERSION(name) name
#endif

// Decodes sRGB.
float3 GetSRGBToLinear(float3 color) { return POND_SRGB_CONVERSION(SRGBToLinear)(color); }
// Decodes sRGB. Alpha is unchanged.
float4 GetSRGBToLinear(float4 color) { return POND_SRGB_CONVERSION(SRGBToLinear)(color); }
// Encodes linear light as sRGB.
float3 GetLinearToSRGB(float3 color) { return POND_SRGB_CONVERSION(LinearToSRGB)(color); }
// Encodes linear light as sRGB. Alpha is unchanged.
float4 GetLinearToSRGB(float4 color) { return POND_SRGB_CONVERSION(LinearToSRGB)(color); }

// Tints `color` towards `tint` with the distance of `uv` from `center`.
float3 ApplyVignette(float3 color, float2 uv, float2 center, float intensity, float roundness,
                     float smoothness, float3 tint) {
    float2 offset = (uv - center) * float2(roundness, 1) * intensity;
    return color * lerp(tint, 1, pow(saturate(1 - dot(offset, offset)), smoothness));
}

// Maps `color` to the range 0..1 with _TONEMAP_ACES or _TONEMAP_NEUTRAL, or else by clamping.
float3 ApplyTonemap(float3 color) {
#if _TONEMAP_ACES
    color = AcesTonemap(unity_to_ACES(color));
#elif _TONEMAP_NEUTRAL
    color = NeutralTonemap(color);
#endif
    return saturate(color);
}

#endif
