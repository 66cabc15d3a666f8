// URP's lighting: its lights, the terms of simple models, and two complete ones. The complete
// models add additional lights when the pass has `#pragma multi_compile _ _ADDITIONAL_LIGHTS`.
#ifndef UNIVERSAL_LIGHTING_INCLUDED
#define UNIVERSAL_LIGHTING_INCLUDED

#include "universal/ShaderLibrary/DBuffer.hlsl"
#include "universal/ShaderLibrary/Debug/Debugging3D.hlsl"
#include "universal/ShaderLibrary/GlobalIllumination.hlsl"

#ifdef LIGHTMAP_ON
// Declares the vertex output's lightmap uv, as TEXCOORD`index`.
#define DECLARE_LIGHTMAP_OR_SH(lightmapName, shName, index) float2 lightmapName : TEXCOORD##index
// Fills in the lightmap uv.
#define OUTPUT_LIGHTMAP_UV(uv, transform, output) output.xy = (uv).xy * transform.xy + transform.zw;
// Does nothing, since the lightmap holds the ambient light.
#define OUTPUT_SH(normalWS, output)
#else
// Declares the vertex output's member for ambient light, as TEXCOORD`index`.
#define DECLARE_LIGHTMAP_OR_SH(lightmapName, shName, index) float3 shName : TEXCOORD##index
// Fills in the lightmap uv. There are no lightmaps, so it does nothing.
#define OUTPUT_LIGHTMAP_UV(uv, scaleAndOffset, output)
// Fills in the per-vertex part of ambient light.
#define OUTPUT_SH(normalWS, output) output.xyz = SampleSHVertex(normalWS)
#endif
// Unity 6's form of OUTPUT_SH.
#define OUTPUT_SH4(positionWS, normalWS, viewDirWS, ...) \
    OUTPUT_SH(normalWS, POND_SECOND_ARGUMENT(0, __VA_ARGS__, 0))

// Lambert's law: a light's colour, times N.L.
float3 LightingLambert(half3 lightColor, half3 lightDir, half3 normal) {
    return lightColor * saturate(dot(normal, lightDir));
}

// A Blinn-Phong highlight. The higher the exponent, the smaller it is.
float3 LightingSpecular(half3 lightColor, half3 lightDir, half3 normal, half3 viewDir,
                        half4 specular, half exponent) {
    float reflected = saturate(dot(normal, SafeNormalize(lightDir + viewDir)));
    return lightColor * specular.rgb * pow(reflected, exponent);
}

// A light's colour after falloff and shadow.
float3 PondGetAttenuatedColor(Light light) {
    return light.color * (light.distanceAttenuation * light.shadowAttenuation);
}

// With _ADDITIONAL_LIGHTS_VERTEX, the diffuse light of all additional lights; else black.
float3 VertexLighting(float3 positionWS, half3 normalWS) {
    float3 total = 0;
#ifdef _ADDITIONAL_LIGHTS_VERTEX
    for (int i = 0; i < GetAdditionalLightsCount(); i++) {
        Light light = GetAdditionalLight(i, positionWS);
        total += LightingLambert(PondGetAttenuatedColor(light), light.direction, normalWS);
    }
#endif
    return total;
}

// A pixel's light, kept apart by where it comes from.
struct LightingData {
    float3 giColor; // ambient light and reflections
    float3 mainLightColor;
    float3 additionalLightsColor;
    float3 vertexLightingColor;
    float3 emissionColor;
};

// A pixel's light before any point light is added: the ambient light and the emission.
LightingData CreateLightingData(InputData pixel, SurfaceData surface) {
    LightingData parts = (LightingData)0;
    parts.giColor = pixel.bakedGI;
    parts.emissionColor = surface.emission;
    return parts;
}

// All the light that falls on a pixel, times `albedo`, plus its emission.
float3 CalculateLightingColor(LightingData parts, half3 albedo) {
    float3 irradiance = parts.giColor + parts.mainLightColor + parts.additionalLightsColor +
                     parts.vertexLightingColor;
    return irradiance * albedo + parts.emissionColor;
}

// The sum of a pixel's light, with an alpha.
float4 CalculateFinalColor(LightingData parts, half alpha) {
    return float4(CalculateLightingColor(parts, 1), alpha);
}

// CalculateLightingColor with fog and an alpha. `viewZ` is the pixel's view-space z.
float4 CalculateFinalColor(LightingData parts, half3 albedo, half alpha, float viewZ) {
    float fogFactor = ComputeFogFactorZ0ToFar(max(-viewZ - _ProjectionParams.y, 0));
    return float4(MixFog(CalculateLightingColor(parts, albedo), fogFactor), alpha);
}

// ---- Physically based ----

// The radiance that a surface under a clear coat reflects from one light. The coat needs
// _CLEARCOAT.
float3 LightingPhysicallyBased(BRDFData brdf, BRDFData coat, half3 lightColor, half3 lightDirWS,
                               half attenuation, half3 normalWS, half3 viewDirWS, half coatMask,
                               bool highlightsOff) {
    highlightsOff = highlightsOff || POND_HIGHLIGHTS_OFF;
    float3 reflectance = DirectBDRF(brdf, normalWS, lightDirWS, viewDirWS, highlightsOff);
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    if (!highlightsOff) {
        reflectance *= PondGetCoatTransmittance(coatMask, normalWS, viewDirWS);
        reflectance += coatMask * kDielectricSpec.r * DirectBRDFSpecular(coat, normalWS, lightDirWS,
                                                                         viewDirWS);
    }
#endif
    return LightingLambert(lightColor * attenuation, lightDirWS, normalWS) * reflectance;
}

// The same, from a Light.
float3 LightingPhysicallyBased(BRDFData brdf, BRDFData coat, Light light, half3 normalWS,
                               half3 viewDirWS, half coatMask, bool highlightsOff) {
    return LightingPhysicallyBased(brdf, coat, PondGetAttenuatedColor(light), light.direction, 1.0,
                                   normalWS, viewDirWS, coatMask, highlightsOff);
}

// The radiance that a physically based surface reflects from one Light.
float3 LightingPhysicallyBased(BRDFData brdf, Light light, half3 normalWS, half3 viewDirWS,
                               bool highlightsOff = false) {
    return LightingPhysicallyBased(brdf, (BRDFData)0, light, normalWS, viewDirWS, 0, highlightsOff);
}

// The radiance that a physically based surface reflects from one light.
float3 LightingPhysicallyBased(BRDFData brdf, half3 lightColor, half3 lightDirWS,
                               half attenuation, half3 normalWS, half3 viewDirWS) {
    return LightingPhysicallyBased(brdf, (BRDFData)0, lightColor, lightDirWS, attenuation, normalWS,
                                   viewDirWS, 0, false);
}

// Unity's overload passes the wrong arguments on, and so does this one: the view direction serves
// as the normal, and `highlightsOff` as the view direction.
float3 LightingPhysicallyBased(BRDFData brdf, half3 lightColor, half3 lightDirWS,
                               half attenuation, half3 normalWS, half3 viewDirWS,
                                   bool highlightsOff) {
    return LightingPhysicallyBased(brdf, (BRDFData)0, lightColor, lightDirWS, attenuation,
                                   viewDirWS,
                                   (float3)highlightsOff, 0, highlightsOff);
}

// The colour of a physically based surface under all the scene's light, as URP's Lit shader has it.
float4 UniversalFragmentPBR(InputData pixel, SurfaceData surface) {
    BRDFData brdf;
    InitializeBRDFData(surface, brdf);
    BRDFData coat = CreateClearCoatBRDFData(surface, brdf);
    AmbientOcclusionFactor occlusion = CreateAmbientOcclusionFactor(pixel, surface);
    float3 normal = pixel.normalWS;
    float3 view = pixel.viewDirectionWS;

    float3 color = surface.emission;
    color += GlobalIllumination(brdf, coat, surface.clearCoatMask, pixel.bakedGI,
                                occlusion.indirectAmbientOcclusion, pixel.positionWS, normal, view);
    color += LightingPhysicallyBased(brdf, coat, GetMainLight(pixel, 1, occlusion), normal, view,
                                     surface.clearCoatMask, POND_HIGHLIGHTS_OFF);
#if defined(_ADDITIONAL_LIGHTS)
    for (int i = 0; i < GetAdditionalLightsCount(); i++) {
        color += LightingPhysicallyBased(brdf, coat, GetAdditionalLight(i, pixel, 1, occlusion),
                                         normal, view, surface.clearCoatMask, POND_HIGHLIGHTS_OFF);
    }
#elif defined(_ADDITIONAL_LIGHTS_VERTEX)
    color += pixel.vertexLighting * brdf.diffuse;
#endif
    return float4(color, surface.alpha);
}

// UniversalFragmentPBR with the material's values listed one by one.
float4 UniversalFragmentPBR(InputData pixel, half3 albedo, half metallic, half3 specular,
                            half smoothness, half occlusion, half3 emission, half alpha) {
    SurfaceData surface = {albedo,   specular,  metallic, smoothness, float3(0, 0, 1),
                           emission, occlusion, alpha,    0,          1};
    return UniversalFragmentPBR(pixel, surface);
}

#ifdef POND_LENIENT
// The name of UniversalFragmentPBR in the Lightweight pipeline.
#define LightweightFragmentPBR UniversalFragmentPBR
#endif

// ---- Blinn-Phong ----

// The radiance that a Blinn-Phong surface reflects from one light. Highlights need _SPECULAR_COLOR
// or _SPECGLOSSMAP.
float3 CalculateBlinnPhong(Light light, InputData pixel, SurfaceData surface) {
    float3 radiance = PondGetAttenuatedColor(light);
    float3 color = AlphaPremultiply(surface.albedo, surface.alpha) *
                   LightingLambert(radiance, light.direction, pixel.normalWS);
#if defined(_SPECULAR_COLOR) || defined(_SPECGLOSSMAP)
    color += LightingSpecular(radiance, light.direction, pixel.normalWS, pixel.viewDirectionWS,
                              float4(surface.specular, 1), exp2(10 * surface.smoothness + 1));
#endif
    return color;
}

// The colour of a Blinn-Phong surface under all the scene's light, as URP's Simple Lit has it.
float4 UniversalFragmentBlinnPhong(InputData pixel, SurfaceData surface) {
    AmbientOcclusionFactor occlusion = CreateAmbientOcclusionFactor(pixel, surface);
    float3 color = surface.emission + pixel.bakedGI * occlusion.indirectAmbientOcclusion *
        surface.albedo;
    color += CalculateBlinnPhong(GetMainLight(pixel, 1, occlusion), pixel, surface);
#if defined(_ADDITIONAL_LIGHTS)
    for (int i = 0; i < GetAdditionalLightsCount(); i++) {
        color += CalculateBlinnPhong(GetAdditionalLight(i, pixel, 1, occlusion), pixel, surface);
    }
#elif defined(_ADDITIONAL_LIGHTS_VERTEX)
    color += pixel.vertexLighting * surface.albedo;
#endif
    return float4(color, surface.alpha);
}

// UniversalFragmentBlinnPhong with the material's values listed one by one.
float4 UniversalFragmentBlinnPhong(InputData pixel, float3 diffuse, float4 specular,
                                   float smoothness, float3 emission, float alpha,
                                   float3 normalTS = float3(0, 0, 1)) {
    SurfaceData surface = {diffuse, specular.rgb, 0, smoothness, normalTS,
                           emission, 1, alpha, 0, 1};
    return UniversalFragmentBlinnPhong(pixel, surface);
}

// The colour of a surface under ambient light alone, with fog. fogCoord is the view-space z.
float4 UniversalFragmentBakedLit(InputData pixel, SurfaceData surface) {
    pixel.bakedGI *= CreateAmbientOcclusionFactor(pixel, surface).indirectAmbientOcclusion;
    return CalculateFinalColor(CreateLightingData(pixel, surface), surface.albedo, surface.alpha,
                               pixel.fogCoord);
}

// UniversalFragmentBakedLit with the material's values listed one by one.
float4 UniversalFragmentBakedLit(InputData pixel, half3 color, half alpha, half3 normalTS) {
    SurfaceData surface = {color, 0, 0, 0, 0, 1, normalTS, 0, 0, 0, 1, alpha, 0, 1};
    return UniversalFragmentBakedLit(pixel, surface);
}

#endif
