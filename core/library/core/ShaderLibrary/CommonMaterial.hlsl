// Conversions between the ways of describing a material.
#ifndef UNITY_COMMON_MATERIAL_INCLUDED
#define UNITY_COMMON_MATERIAL_INCLUDED

#include "core/ShaderLibrary/Common.hlsl"

// The fraction of light that a dielectric reflects at normal incidence.
#define DEFAULT_SPECULAR_VALUE 0.04
// A clear coat's refractive index.
#define CLEAR_COAT_IOR 1.5
// 1 / CLEAR_COAT_IOR.
#define CLEAR_COAT_IETA (1 / CLEAR_COAT_IOR)
// A clear coat's reflectance at normal incidence.
#define CLEAR_COAT_F0 0.04
// A clear coat's linear roughness.
#define CLEAR_COAT_ROUGHNESS 0.01
// A clear coat's perceptual roughness.
#define CLEAR_COAT_PERCEPTUAL_ROUGHNESS 0.1
// A clear coat's smoothness.
#define CLEAR_COAT_PERCEPTUAL_SMOOTHNESS 0.9
// A clear coat's perceptual roughness in screen-space reflections.
#define CLEAR_COAT_SSR_PERCEPTUAL_ROUGHNESS 0.0
// The largest variance that a normal map stores.
#define NORMALMAP_HIGHEST_VARIANCE 0.03125

// Linear roughness: the square of perceptual roughness.
float PerceptualRoughnessToRoughness(float perceptualRoughness) {
    return perceptualRoughness * perceptualRoughness;
}

// Perceptual roughness, from linear roughness.
float RoughnessToPerceptualRoughness(float roughness) {
    return sqrt(roughness);
}

// Perceptual roughness: 1 - smoothness.
float PerceptualSmoothnessToPerceptualRoughness(float smoothness) {
    return 1 - smoothness;
}

// The smoothness, from perceptual roughness.
float PerceptualRoughnessToPerceptualSmoothness(float perceptualRoughness) {
    return 1 - perceptualRoughness;
}

// Linear roughness: (1 - smoothness) squared.
float PerceptualSmoothnessToRoughness(float smoothness) {
    return PerceptualRoughnessToRoughness(1 - smoothness);
}

// The smoothness, from linear roughness.
float RoughnessToPerceptualSmoothness(float roughness) {
    return 1 - sqrt(roughness);
}

#ifdef POND_LENIENT
// NdotV, kept above zero so that it is safe to divide by.
float ClampNdotV(float NdotV) {
    return max(NdotV, 1e-4);
}
#endif

// The colour that a surface scatters: none, for a metal.
float3 ComputeDiffuseColor(float3 baseColor, float metallic) {
    return baseColor * (1 - metallic);
}

// The colour that a surface reflects at normal incidence: a metal's own, or else a dim grey.
float3 ComputeFresnel0(float3 baseColor, float metallic, float nonMetalReflectance) {
    return lerp(nonMetalReflectance, baseColor, metallic);
}

// Blends two tangent-space normals by adding their slopes.
float3 BlendNormal(float3 base, float3 detail) {
    return normalize(base * detail.z + float3(detail.xy * base.z, 0));
}

// Rotates the world normal `detail` by the shortest arc from `vertexNormal` to `base`.
float3 BlendNormalWorldspaceRNM(float3 detail, float3 base, float3 vertexNormal) {
    float3 axis = cross(vertexNormal, base);
    float w = 1 + dot(vertexNormal, base);
    return (detail * (w * w - dot(axis, axis)) / 2 + axis * dot(axis, detail)) / w +
        cross(axis, detail);
}

// Blends two tangent-space normals by turning it (Barre-Brisebois and Hill, 2012).
float3 BlendNormalRNM(float3 base, float3 detail) {
    float3 axis = base + float3(0, 0, 1);
    float3 reflected = detail * float3(-1, -1, 1);
    return axis * (dot(axis, reflected) / axis.z) - reflected;
}

// Goes from 1 to `value` as `amount` goes from 0 to 1.
float LerpWhiteTo(float value, float amount) {
    return lerp(1, value, amount);
}

// Goes from white to `color` as `amount` goes from 0 to 1.
float3 LerpWhiteTo(float3 color, float amount) {
    return lerp(1, color, amount);
}

// A roughness kept just above zero, so that a point light's highlight stays visible.
float ClampRoughnessForAnalyticalLights(float roughness) { return max(roughness, 1.0 / 1024); }

// Linear roughness, limited to what a ray tracer can sample.
float ClampRoughnessForRaytracing(float roughness) { return max(roughness, Sq(0.035)); }
// Perceptual roughness, limited to what a ray tracer can sample.
float ClampPerceptualRoughnessForRaytracing(float roughness) { return max(roughness, 0.035); }
// The GGX roughness that resembles a Beckmann one.
float BeckmannRoughnessToGGXRoughness(float roughness) { return roughness / 2; }
// The Beckmann roughness that resembles a GGX one.
float GGXRoughnessToBeckmannRoughness(float roughness) { return roughness * 2; }
// BeckmannRoughnessToGGXRoughness for perceptual roughness.
float PerceptualRoughnessBeckmannToGGX(float roughness) { return roughness * INV_SQRT2; }
// The Blinn-Phong exponent of a roughness.
float RoughnessToVariance(float roughness) { return 2 / (roughness * roughness) - 2; }
// The inverse of RoughnessToVariance.
float VarianceToRoughness(float variance) { return rsqrt(0.5 * variance + 1); }

// ---- Anisotropy (Kulla and Conty, 2017) ----

// A value along the tangent and the bitangent, for an anisotropy from -1 to 1.
void ConvertValueAnisotropyToValueTB(float value, float anisotropy, out float tangentValue,
                                     out float bitangentValue) {
    tangentValue = value + value * anisotropy;
    bitangentValue = value - value * anisotropy;
}

// The linear roughness along the tangent and the bitangent.
void ConvertAnisotropyToRoughness(float perceptualRoughness, float anisotropy, out float roughnessT,
                                  out float roughnessB) {
    ConvertValueAnisotropyToValueTB(Sq(perceptualRoughness), anisotropy, roughnessT, roughnessB);
}

// ConvertAnisotropyToRoughness, then ClampRoughnessForAnalyticalLights.
void ConvertAnisotropyToClampRoughness(float perceptualRoughness, float anisotropy,
                                       out float roughnessT, out float roughnessB) {
    float2 roughness;
    ConvertAnisotropyToRoughness(perceptualRoughness, anisotropy, roughness.x, roughness.y);
    roughnessT = ClampRoughnessForAnalyticalLights(roughness.x);
    roughnessB = ClampRoughnessForAnalyticalLights(roughness.y);
}

// The isotropic roughness, from the one along the tangent.
void ConvertRoughnessTAndAnisotropyToRoughness(float roughnessT, float anisotropy,
                                               out float roughness) {
    roughness = roughnessT / (anisotropy + 1);
}

// The isotropic roughness: the mean of the two.
float ConvertRoughnessTAndBToRoughness(float roughnessT, float roughnessB) {
    return (roughnessT + roughnessB) / 2;
}

// The anisotropy of two roughness values.
void ConvertRoughnessToAnisotropy(float roughnessT, float roughnessB, out float anisotropy) {
    anisotropy = (roughnessT - roughnessB) / max(roughnessT + roughnessB, 1e-4);
}

// ---- Specular antialiasing (Tokuyoshi and Kaplanyan, 2019) ----

// The variance that a normal map's channel encodes.
float DecodeVariance(float channel) { return NORMALMAP_HIGHEST_VARIANCE * channel; }

// Smoothness, lowered by the normals' variance. `threshold` limits the added roughness.
float NormalFiltering(float smoothness, float variance, float threshold) {
    return 1 - sqrt(sqrt(saturate(Pow4(1 - smoothness) + min(2 * variance, Sq(threshold)))));
}

// NormalFiltering in the space of projected half vectors.
float ProjectedSpaceNormalFiltering(float smoothness, float variance, float threshold) {
    float projected = 1 / (1 / Pow4(1 - smoothness) - 1);
    projected = saturate(projected + min(2 * variance, Sq(threshold)));
    return 1 - sqrt(sqrt(projected / (1 + projected)));
}

// The variance of a normal across a pixel whose filter has the variance `pixelVariance`.
float GeometricNormalVariance(float3 normal, float pixelVariance) {
    return (Length2(ddx(normal)) + Length2(ddy(normal))) * pixelVariance;
}

// NormalFiltering by GeometricNormalVariance.
float GeometricNormalFiltering(float smoothness, float3 normal, float pixelVariance,
                               float threshold) {
    return NormalFiltering(smoothness, GeometricNormalVariance(normal, pixelVariance), threshold);
}

// ProjectedSpaceNormalFiltering by GeometricNormalVariance.
float ProjectedSpaceGeometricNormalFiltering(float smoothness, float3 normal, float pixelVariance,
                                             float threshold) {
    return ProjectedSpaceNormalFiltering(smoothness, GeometricNormalVariance(normal, pixelVariance),
                                         threshold);
}

// The variance of normals whose mean has that length, by a von Mises-Fisher fit.
float TextureNormalVariance(float meanLength) {
    return meanLength < 1 ? (1 - Sq(meanLength)) / (4 * meanLength * (3 - Sq(meanLength))) : 0;
}

// NormalFiltering by TextureNormalVariance.
float TextureNormalFiltering(float smoothness, float meanLength, float threshold) {
    return NormalFiltering(smoothness, TextureNormalVariance(meanLength), threshold);
}

// ---- Triplanar mapping ----

// A position's uvs in the three projections.
void GetTriplanarCoordinate(float3 position, out float2 uvXZ, out float2 uvXY, out float2 uvZY) {
    uvXZ = position.xz;
    uvXY = position.xy;
    uvZY = position.zy;
}

// How much of a texture to take from each axis's projection. They add up to 1.
float3 ComputeTriplanarWeights(float3 normal) {
    float3 weights = max(abs(normal) - 0.2, 0);
    weights *= weights * weights;
    return weights / dot(weights, 1);
}

#endif
