// The properties of URP's Lit shader.
#ifndef UNIVERSAL_LIT_INPUT_INCLUDED
#define UNIVERSAL_LIT_INPUT_INCLUDED

#include "core/ShaderLibrary/ParallaxMapping.hlsl"
#include "universal/ShaderLibrary/DBuffer.hlsl"
#include "universal/Shaders/UnlitInput.hlsl"

// 0 for a dielectric, 1 for a metal.
float _Metallic;
// With _SPECULAR_SETUP: the colour of reflections.
float4 _SpecColor;
// 0 for rough, 1 for polished.
float _Smoothness;
// With _METALLICSPECGLOSSMAP: metallic in red and smoothness in alpha.
TEXTURE2D(_MetallicGlossMap);
// The sampler of _MetallicGlossMap.
SAMPLER(sampler_MetallicGlossMap);
// With _METALLICSPECGLOSSMAP and _SPECULAR_SETUP: the specular colour, and smoothness in alpha.
TEXTURE2D(_SpecGlossMap);
// The sampler of _SpecGlossMap.
SAMPLER(sampler_SpecGlossMap);
// The normal map's strength.
float _BumpScale;
// With _PARALLAXMAP: height, in green.
TEXTURE2D(_ParallaxMap);
// The sampler of _ParallaxMap.
SAMPLER(sampler_ParallaxMap);
// The height map's depth.
float _Parallax;
// With _OCCLUSIONMAP: how much of indirect light gets in, in green.
TEXTURE2D(_OcclusionMap);
// The sampler of _OcclusionMap.
SAMPLER(sampler_OcclusionMap);
// The occlusion map's strength.
float _OcclusionStrength;
// With _EMISSION: the light that the surface emits.
float4 _EmissionColor;
// Where detail shows, in alpha.
TEXTURE2D(_DetailMask);
// The sampler of _DetailMask.
SAMPLER(sampler_DetailMask);
// With _DETAIL_MULX2 or _DETAIL_SCALED: detail colour, where middle grey changes nothing.
TEXTURE2D(_DetailAlbedoMap);
// The sampler of _DetailAlbedoMap.
SAMPLER(sampler_DetailAlbedoMap);
// The tiling and offset of the detail maps, on top of the main maps'.
float4 _DetailAlbedoMap_ST;
// With _DETAIL_SCALED: the detail colour's strength.
float _DetailAlbedoMapScale;
// A detail normal map.
TEXTURE2D(_DetailNormalMap);
// The sampler of _DetailNormalMap.
SAMPLER(sampler_DetailNormalMap);
// The detail normal map's strength.
float _DetailNormalMapScale;
// With _CLEARCOAT: the coat's strength.
float _ClearCoatMask;
// With _CLEARCOAT: the coat's smoothness.
float _ClearCoatSmoothness;
// With _CLEARCOATMAP: multiplies the coat's strength by red and its smoothness by green.
TEXTURE2D(_ClearCoatMap);
// The sampler of _ClearCoatMap.
SAMPLER(sampler_ClearCoatMap);

#if defined(_DETAIL_MULX2) || defined(_DETAIL_SCALED)
// Defined when the detail maps are in use.
#define _DETAIL
#endif

// The specular colour, or metallic in all three channels; and smoothness in alpha.
float4 SampleMetallicSpecGloss(float2 uv, half baseAlpha) {
#if defined(_METALLICSPECGLOSSMAP) && defined(_SPECULAR_SETUP)
    float4 values = SAMPLE_TEXTURE2D(_SpecGlossMap, sampler_SpecGlossMap, uv);
#elif defined(_METALLICSPECGLOSSMAP)
    float4 values = SAMPLE_TEXTURE2D(_MetallicGlossMap, sampler_MetallicGlossMap, uv);
#elif defined(_SPECULAR_SETUP)
    float4 values = float4(_SpecColor.rgb, 1);
#else
    float4 values = float4(_Metallic.rrr, 1);
#endif
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    values.a = baseAlpha;
#endif
    return float4(values.rgb, values.a * _Smoothness);
}

// The occlusion factor of indirect light.
float SampleOcclusion(float2 uv) {
#ifdef _OCCLUSIONMAP
    return lerp(1, SAMPLE_TEXTURE2D(_OcclusionMap, sampler_OcclusionMap, uv).g, _OcclusionStrength);
#else
    return 1;
#endif
}

// With _PARALLAXMAP, shifts uv by the height map as seen from a tangent-space direction.
void ApplyPerPixelDisplacement(half3 viewDirTS, inout float2 uv) {
#ifdef _PARALLAXMAP
    uv += ParallaxMapping(_ParallaxMap, sampler_ParallaxMap, viewDirTS, _Parallax, uv);
#endif
}

// The clear coat's (strength, smoothness).
float2 SampleClearCoat(float2 uv) {
#if defined(_CLEARCOATMAP)
    return float2(_ClearCoatMask, _ClearCoatSmoothness) *
        SAMPLE_TEXTURE2D(_ClearCoatMap, sampler_ClearCoatMap, uv).rg;
#elif defined(_CLEARCOAT)
    return float2(_ClearCoatMask, _ClearCoatSmoothness);
#else
    return float2(0, 1);
#endif
}

// A detail colour as a multiplier, with its distance from 1 multiplied by `scale`.
float3 ScaleDetailAlbedo(half3 detail, half scale) { return lerp(1, 2 * detail, scale); }

// With a detail map, a colour multiplied by it as strongly as `mask`.
float3 ApplyDetailAlbedo(float2 detailUV, half3 albedo, half mask) {
#ifdef _DETAIL_SCALED
    mask *= _DetailAlbedoMapScale;
#endif
#ifdef _DETAIL
    albedo *= ScaleDetailAlbedo(SAMPLE_TEXTURE2D(_DetailAlbedoMap, sampler_DetailAlbedoMap,
                                                 detailUV).rgb, mask);
#endif
    return albedo;
}

// A tangent-space normal with the detail normal map laid over it, as strongly as `mask`.
float3 ApplyDetailNormal(float2 detailUV, half3 normalTS, half mask) {
#ifdef _DETAIL
    float4 texel = SAMPLE_TEXTURE2D(_DetailNormalMap, sampler_DetailNormalMap, detailUV);
    float3 detail = normalize(UnpackNormalScale(texel, _DetailNormalMapScale));
    normalTS = lerp(normalTS, BlendNormalRNM(normalTS, detail), mask);
#endif
    return normalTS;
}

// Reads the Lit material at uv.
void InitializeStandardLitSurfaceData(float2 uv, out SurfaceData surface) {
    surface = PondSampleBaseSurface(uv);
    surface.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale);
    surface.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
    surface.occlusion = SampleOcclusion(uv);
    float4 values = SampleMetallicSpecGloss(uv, SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, uv).a);
    surface.smoothness = values.a;
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    surface.clearCoatMask = SampleClearCoat(uv).x;
    surface.clearCoatSmoothness = SampleClearCoat(uv).y;
#endif
#ifdef _SPECULAR_SETUP
    surface.metallic = 1;
    surface.specular = values.rgb;
#else
    surface.metallic = values.r;
#endif
#ifdef _DETAIL
    float mask = SAMPLE_TEXTURE2D(_DetailMask, sampler_DetailMask, uv).a;
    float2 detailUV = TRANSFORM_TEX(uv, _DetailAlbedoMap);
    surface.albedo = ApplyDetailAlbedo(detailUV, surface.albedo, mask);
    surface.normalTS = ApplyDetailNormal(detailUV, surface.normalTS, mask);
#endif
}

#endif
