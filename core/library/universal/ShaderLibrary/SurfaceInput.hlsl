// The textures that URP's materials share, and functions that read them.
#ifndef UNIVERSAL_INPUT_SURFACE_INCLUDED
#define UNIVERSAL_INPUT_SURFACE_INCLUDED

#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "universal/ShaderLibrary/Core.hlsl"
#include "universal/ShaderLibrary/SurfaceData.hlsl"

// The base colour, with opacity in alpha.
TEXTURE2D(_BaseMap);
// The base colour's sampler.
SAMPLER(sampler_BaseMap);
// The base colour's (1 / width, 1 / height, width, height).
float4 _BaseMap_TexelSize;
// The base colour's mip streaming state, for the debugger.
float4 _BaseMap_MipInfo;
// The normal map.
TEXTURE2D(_BumpMap);
// The normal map's sampler.
SAMPLER(sampler_BumpMap);
// The light that the surface emits.
TEXTURE2D(_EmissionMap);
// The emission map's sampler.
SAMPLER(sampler_EmissionMap);

// The opacity, from the base map's alpha and the tint. With _ALPHATEST_ON it also cuts out.
float Alpha(half mapAlpha, half4 tint, half cutoff) {
#if defined(_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A) || defined(_GLOSSINESS_FROM_BASE_ALPHA)
    mapAlpha = 1;
#endif
    return AlphaDiscard(mapAlpha * tint.a, cutoff);
}

// Samples a base map. Pass TEXTURE2D_ARGS(_BaseMap, sampler_BaseMap).
float4 SampleAlbedoAlpha(float2 uv, TEXTURE2D_PARAM(map, state)) {
    return SAMPLE_TEXTURE2D(map, state, uv);
}

// The tangent-space normal: from the map with _NORMALMAP, else flat.
float3 SampleNormal(float2 uv, TEXTURE2D_PARAM(map, state), float scale = 1) {
#ifdef _NORMALMAP
    return UnpackNormalScale(SAMPLE_TEXTURE2D(map, state, uv), scale);
#else
    return float3(0, 0, 1);
#endif
}

// The light emitted: the map times `color` with _EMISSION, else none.
float3 SampleEmission(float2 uv, float3 color, TEXTURE2D_PARAM(map, state)) {
#ifdef _EMISSION
    return color * SAMPLE_TEXTURE2D(map, state, uv).rgb;
#else
    return 0;
#endif
}

#endif
