// URP's reflectance model: Lambert's diffuse, and a GGX highlight with the combined visibility and
// Fresnel term of Zioma's "Optimizing PBR for Mobile" (SIGGRAPH 2015).
#ifndef UNIVERSAL_BRDF_INCLUDED
#define UNIVERSAL_BRDF_INCLUDED

#include "core/ShaderLibrary/BSDF.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "universal/ShaderLibrary/SurfaceData.hlsl"

// What a dielectric reflects at normal incidence (4% of the light); alpha is the rest.
#define kDielectricSpec float4(0.04, 0.04, 0.04, 0.96)
// kDielectricSpec as older versions spell it.
#define kDieletricSpec kDielectricSpec

// A material, with what the model needs computed once for all lights.
struct BRDFData {
    float3 albedo;
    float3 diffuse;
    float3 specular;
    float reflectivity;
    float perceptualRoughness; // 1 - smoothness
    float roughness;           // its square
    float roughness2;          // that squared again
    float grazingTerm;         // the reflectance at grazing incidence
    float normalizationTerm;   // 4 roughness + 2
    float roughness2MinusOne;
};

// How reflective a specular colour is: its strongest channel.
float ReflectivitySpecular(half3 specular) {
    return Max3(specular.r, specular.g, specular.b);
}

// The fraction of light that enters a surface: nearly all for a dielectric, none for a metal.
float OneMinusReflectivityMetallic(half metallic) {
    return kDielectricSpec.a * (1 - metallic);
}

// The metallic value that has a reflectivity.
float MetallicFromReflectivity(half reflectivity) {
    return 1 - (1 - reflectivity) / kDielectricSpec.a;
}

// Sets a material's roughness and the terms derived from it.
void PondSetRoughness(inout BRDFData brdf, float perceptualRoughness) {
    brdf.perceptualRoughness = perceptualRoughness;
    brdf.roughness = max(Sq(perceptualRoughness), HALF_MIN_SQRT);
    brdf.roughness2 = Sq(brdf.roughness);
    brdf.roughness2MinusOne = brdf.roughness2 - 1;
    brdf.normalizationTerm = 4 * brdf.roughness + 2;
}

// Prepares a material whose colour is already split into diffuse and specular.
void InitializeBRDFDataDirect(half3 albedo, half3 diffuse, half3 specular, half reflectivity,
                              half oneMinusReflectivity, half smoothness, half alpha,
                              out BRDFData brdf) {
    brdf = (BRDFData)0;
    brdf.albedo = albedo;
    brdf.diffuse = diffuse;
#ifdef _ALPHAPREMULTIPLY_ON
    brdf.diffuse *= alpha;
#endif
    brdf.specular = specular;
    brdf.reflectivity = reflectivity;
    brdf.grazingTerm = saturate(smoothness + reflectivity);
    PondSetRoughness(brdf, 1 - smoothness);
}

// InitializeBRDFDataDirect with a black albedo.
void InitializeBRDFDataDirect(half3 diffuse, half3 specular, half reflectivity,
                              half oneMinusReflectivity, half smoothness, half alpha,
                              out BRDFData brdf) {
    InitializeBRDFDataDirect(0, diffuse, specular, reflectivity, oneMinusReflectivity, smoothness,
                             alpha, brdf);
}

// Prepares a material: by `specular` with _SPECULAR_SETUP, else by `metallic`.
void InitializeBRDFData(half3 albedo, half metallic, half3 specular, half smoothness,
                        half alpha, out BRDFData brdf) {
#ifdef _SPECULAR_SETUP
    float oneMinusReflectivity = 1 - ReflectivitySpecular(specular);
#else
    float oneMinusReflectivity = OneMinusReflectivityMetallic(metallic);
    specular = ComputeFresnel0(albedo, metallic, kDielectricSpec.r);
#endif
    InitializeBRDFDataDirect(albedo, albedo * oneMinusReflectivity, specular,
                             1 - oneMinusReflectivity, oneMinusReflectivity,
                             smoothness, alpha, brdf);
}

// Prepares the material in a SurfaceData.
void InitializeBRDFData(inout SurfaceData surface, out BRDFData brdf) {
    InitializeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness,
                       surface.alpha, brdf);
}

// The reflectance under a clear coat, from that in air.
float3 ConvertF0ForClearCoat15(half3 f0) {
    return ConvertF0ForAirInterfaceToF0ForClearCoat15Fast(f0);
}

// Prepares a clear coat, and makes the material under it rougher and less reflective.
void InitializeBRDFDataClearCoat(half mask, half smoothness, inout BRDFData base,
                                 out BRDFData coat) {
    InitializeBRDFDataDirect(1, kDielectricSpec.a, kDielectricSpec.rgb, kDielectricSpec.r,
                             kDielectricSpec.a, smoothness, 1, coat);
    // Refraction scales the Blinn-Phong exponent 2 / roughness^2 - 2 by the squared index ratio.
    float squared = Pow4(base.perceptualRoughness), scale = Sq(lerp(1, CLEAR_COAT_IETA, mask));
    PondSetRoughness(base, sqrt(sqrt(squared / lerp(scale, 1, squared))));
    base.specular = lerp(base.specular, ConvertF0ForClearCoat15(base.specular), mask);
}

// The material of a surface's clear coat, with _CLEARCOAT or _CLEARCOATMAP; else zeros.
BRDFData CreateClearCoatBRDFData(SurfaceData surface, inout BRDFData base) {
    BRDFData coat = (BRDFData)0;
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    InitializeBRDFDataClearCoat(surface.clearCoatMask, surface.clearCoatSmoothness, base, coat);
#endif
    return coat;
}

// The strength of one light's highlight, to be multiplied by the specular colour.
float DirectBRDFSpecular(BRDFData brdf, half3 normalWS, half3 lightDirWS, half3 viewDirWS) {
    float3 halfDir = SafeNormalize(lightDirWS + viewDirWS);
    float denominator = 1.00001 + Sq(saturate(dot(normalWS, halfDir))) * brdf.roughness2MinusOne;
    float visibility = max(Sq(saturate(dot(lightDirWS, halfDir))), 0.1) * brdf.normalizationTerm;
    return brdf.roughness2 / (Sq(denominator) * visibility);
}

// The diffuse colour plus one light's highlight, to be multiplied by the light that arrives.
float3 DirectBDRF(BRDFData brdf, half3 normalWS, half3 lightDirWS, half3 viewDirWS,
                  bool highlightsOff) {
    if (highlightsOff) return brdf.diffuse;
    return brdf.diffuse + brdf.specular * DirectBRDFSpecular(brdf, normalWS, lightDirWS, viewDirWS);
}

#ifdef _SPECULARHIGHLIGHTS_OFF
// Whether this variant leaves highlights out.
#define POND_HIGHLIGHTS_OFF true
#else
// Whether this variant leaves highlights out.
#define POND_HIGHLIGHTS_OFF false
#endif

// The diffuse colour plus one light's highlight, unless _SPECULARHIGHLIGHTS_OFF is defined.
float3 DirectBRDF(BRDFData brdf, half3 normalWS, half3 lightDirWS, half3 viewDirWS) {
    return DirectBDRF(brdf, normalWS, lightDirWS, viewDirWS, POND_HIGHLIGHTS_OFF);
}

// The diffuse colour plus one light's highlight, unless `highlightsOff`.
float3 DirectBRDF(BRDFData brdf, float3 normalWS, float3 lightDirWS, float3 viewDirWS,
                  bool highlightsOff) {
    return DirectBDRF(brdf, normalWS, lightDirWS, viewDirWS, highlightsOff);
}

// DirectBRDF as older versions spell it.
float3 DirectBDRF(BRDFData brdf, float3 normalWS, float3 lightDirWS, float3 viewDirWS) {
    return DirectBRDF(brdf, normalWS, lightDirWS, viewDirWS);
}

// The fraction of the prefiltered environment that a surface mirrors. `fresnel` is (1 - NdotV) ^ 4.
float3 EnvironmentBRDFSpecular(BRDFData brdf, half fresnel) {
    return lerp(brdf.specular, brdf.grazingTerm, fresnel) / (1 + brdf.roughness2);
}

// The radiance that a surface reflects from the ambient light and the blurred reflection.
float3 EnvironmentBRDF(BRDFData brdf, half3 ambient, half3 reflection, half fresnel) {
    return ambient * brdf.diffuse + reflection * EnvironmentBRDFSpecular(brdf, fresnel);
}

// The environment that a clear coat of strength `mask` reflects.
float3 EnvironmentBRDFClearCoat(BRDFData coat, half mask, half3 reflection, half fresnel) {
    return mask * EnvironmentBRDF(coat, 0, reflection, fresnel);
}

#endif
