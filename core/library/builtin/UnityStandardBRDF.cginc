// The Standard shader's reflectance model and its terms. Burley's diffuse (2012) is added to a
// Cook-Torrance highlight made of GGX (Walter 2007), Smith's height-correlated visibility (Heitz
// 2014) and Schlick's Fresnel term. N is the normal; L and V point to the light and the viewer,
// and H is halfway between them. A light's colour has pi folded in.
#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityCG.cginc"
#include "UnityLightingCommon.cginc"
#include "UnityStandardConfig.cginc"
#include "common/PondShading.hlsl"

// Linear roughness: the square of perceptual roughness.
float PerceptualRoughnessToRoughness(float perceptualRoughness) {
    return perceptualRoughness * perceptualRoughness;
}

// Perceptual roughness, from linear roughness.
float RoughnessToPerceptualRoughness(half roughness) {
    return sqrt(roughness);
}

// Perceptual roughness: 1 - smoothness.
float SmoothnessToPerceptualRoughness(float smoothness) {
    return 1 - smoothness;
}

// Linear roughness: (1 - smoothness) squared.
float SmoothnessToRoughness(half smoothness) {
    return PerceptualRoughnessToRoughness(1 - smoothness);
}

// x to the fourth power.
float Pow4(half x) { return (x * x) * (x * x); }
// Each component to the fourth power.
float2 Pow4(half2 x) { return (x * x) * (x * x); }
// Each component to the fourth power.
float3 Pow4(half3 x) { return (x * x) * (x * x); }
// Each component to the fourth power.
float4 Pow4(half4 x) { return (x * x) * (x * x); }
// x to the fifth power.
float Pow5(half x) { return POND_FIFTH_POWER(x); }
// Each component to the fifth power.
float2 Pow5(half2 x) { return POND_FIFTH_POWER(x); }
// Each component to the fifth power.
float3 Pow5(half3 x) { return POND_FIFTH_POWER(x); }
// Each component to the fifth power.
float4 Pow5(half4 x) { return POND_FIFTH_POWER(x); }

// normalize() that gives zero, not NaN, for a zero vector.
float3 Unity_SafeNormalize(float3 direction) {
    return direction * rsqrt(max(dot(direction, direction), 0.001));
}

// A dot product clamped to 0, and below shader model 3.0 to 1 as well.
float DotClamped(half3 a, half3 b) {
    return SHADER_TARGET < 30 ? saturate(dot(a, b)) : max(dot(a, b), 0);
}

// Lambert's law: N.L.
float LambertTerm(half3 normal, half3 lightDir) {
    return DotClamped(normal, lightDir);
}

// Blinn's term: N.H, clamped.
float BlinnTerm(half3 normal, half3 halfDir) {
    return DotClamped(normal, halfDir);
}

// Schlick's Fresnel curve, from the colour seen at normal incidence to the one seen at grazing
// incidence.
float3 FresnelLerp(half3 f0, half3 f90, half cosine) {
    return lerp(f0, f90, POND_FIFTH_POWER(1 - cosine));
}

// FresnelLerp with a fourth power in place of the fifth.
float3 FresnelLerpFast(half3 f0, half3 f90, half cosine) {
    return lerp(f0, f90, Pow4(1 - cosine));
}

// Schlick's Fresnel term: f90 is 1.
float3 FresnelTerm(half3 f0, half cosine) {
    return FresnelLerp(f0, 1, cosine);
}

// Burley's diffuse factor: rough surfaces brighten at grazing angles, and smooth ones darken.
float DisneyDiffuse(half NdotV, half NdotL, half LdotH, half perceptualRoughness) {
    float f90MinusOne = 2 * perceptualRoughness * LdotH * LdotH - 0.5;
    return (1 + f90MinusOne * POND_FIFTH_POWER(1 - NdotL)) *
           (1 + f90MinusOne * POND_FIFTH_POWER(1 - NdotV));
}

// Schlick's form of Smith's shadowing, divided by NdotL * NdotV.
float SmithVisibilityTerm(half NdotL, half NdotV, half k) {
    return 1 / (lerp(NdotL, 1, k) * lerp(NdotV, 1, k) + 1e-5);
}

// The visibility term G / (4 NdotL NdotV) for the Beckmann distribution.
float SmithBeckmannVisibilityTerm(half NdotL, half NdotV, half roughness) {
    return SmithVisibilityTerm(NdotL, NdotV, roughness * sqrt(2 / UNITY_PI)) / 4;
}

// The visibility term G / (4 NdotL NdotV) for GGX, in Hammon's linear form.
float SmithJointGGXVisibilityTerm(float NdotL, float NdotV, float roughness) {
    return 0.5 / (lerp(2 * NdotL * NdotV, NdotL + NdotV, roughness) + 1e-5);
}

// The GGX distribution: the density of microfacet normals along the half vector.
float GGXTerm(float NdotH, float roughness) {
    float squared = roughness * roughness;
    float denominator = 1 + NdotH * NdotH * (squared - 1);
    return squared * UNITY_INV_PI / (denominator * denominator + 1e-7);
}

// The Blinn-Phong exponent whose highlight is as wide as that of a roughness.
float PerceptualRoughnessToSpecPower(half perceptualRoughness) {
    return max(2 / max(Pow4(perceptualRoughness), 1e-4) - 2, 1e-4);
}

// The Blinn-Phong distribution, scaled to reflect the same energy at any exponent.
float NDFBlinnPhongNormalizedTerm(half NdotH, half exponent) {
    return (exponent + 2) * UNITY_INV_TWO_PI * pow(NdotH, exponent);
}

// What a surface sends to the viewer from one light of unit colour.
float3 PondGetDirectReflectance(float3 diffuse, float3 specular, float smoothness, float3 normal,
                             float3 viewDir, float3 lightDir) {
    float3 halfDir = Unity_SafeNormalize(lightDir + viewDir);
    float NdotV = abs(dot(normal, viewDir));
    float NdotL = saturate(dot(normal, lightDir));
    float LdotH = saturate(dot(lightDir, halfDir));
    float NdotH = saturate(dot(normal, halfDir));
#if UNITY_BRDF_GGX
    float roughness = max(SmoothnessToRoughness(smoothness), 0.002);
    float highlight = UNITY_PI * GGXTerm(NdotH, roughness) *
                      SmithJointGGXVisibilityTerm(NdotL, NdotV, roughness);
#else
    float exponent = PerceptualRoughnessToSpecPower(1 - smoothness);
    float highlight = UNITY_PI * NDFBlinnPhongNormalizedTerm(NdotH, exponent) *
                      SmithBeckmannVisibilityTerm(NdotL, NdotV, SmoothnessToRoughness(smoothness));
#endif
#ifdef UNITY_COLORSPACE_GAMMA
    highlight = sqrt(max(highlight, 1e-4)); // a square root stands in for the sRGB curve
#endif
#ifdef _SPECULARHIGHLIGHTS_OFF
    highlight = 0;
#endif
    // A black specular colour means no highlight at all, not even at grazing incidence.
    highlight = any(specular) ? highlight : 0;
    return NdotL * (diffuse * DisneyDiffuse(NdotV, NdotL, LdotH, 1 - smoothness) +
                    highlight * FresnelTerm(specular, LdotH));
}

// The fraction of the prefiltered environment that a surface mirrors.
float3 PondGetEnvironmentReflectance(float3 specular, float oneMinusReflectivity, float smoothness,
                             float NdotV) {
    float roughness = max(SmoothnessToRoughness(smoothness), 0.002);
#ifdef UNITY_COLORSPACE_GAMMA
    float attenuation = 1 - 0.28 * roughness * (1 - smoothness);
#else
    float attenuation = 1 / (1 + roughness * roughness);
#endif
    return attenuation * FresnelLerp(specular, saturate(smoothness + 1 - oneMinusReflectivity),
                                     NdotV);
}

// The colour of a physically based surface under one light and its environment. Alpha is 1.
float4 BRDF1_Unity_PBS(half3 diffuse, half3 specular, half oneMinusReflectivity,
                       half smoothness, float3 normal, float3 viewDir, UnityLight light,
                       UnityIndirect indirect) {
    float3 direct =
        PondGetDirectReflectance(diffuse, specular, smoothness, normal, viewDir, light.dir);
    float3 mirror = PondGetEnvironmentReflectance(specular, oneMinusReflectivity, smoothness,
                                          abs(dot(normal, viewDir)));
    float3 surroundings = diffuse * indirect.diffuse + mirror * indirect.specular;
    return float4(direct * light.color + surroundings, 1);
}

#include "common/PondMobileBRDF.cginc"
#include "common/PondDeprecatedBRDF.cginc"

#endif
