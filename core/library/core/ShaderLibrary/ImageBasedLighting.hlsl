// Reflections from a probe, and the importance sampling that prefilters one.
#ifndef UNITY_IMAGE_BASED_LIGHTING_HLSL_INCLUDED
#define UNITY_IMAGE_BASED_LIGHTING_HLSL_INCLUDED

#include "core/ShaderLibrary/BSDF.hlsl"
#include "core/ShaderLibrary/CommonLighting.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "core/ShaderLibrary/Sampling/Sampling.hlsl"

#ifndef UNITY_SPECCUBE_LOD_STEPS
// The reflection probe's mip level for the roughest surface.
#define UNITY_SPECCUBE_LOD_STEPS 6
#endif

// The mip level whose blur matches a perceptual roughness.
float PerceptualRoughnessToMipmapLevel(float perceptualRoughness,
                                       uint lastLevel = UNITY_SPECCUBE_LOD_STEPS) {
    return PondGetProbeMipLevel(perceptualRoughness) * (lastLevel / 6.0);
}

// The mip level of a GGX lobe that widens at grazing angles, through its Blinn-Phong exponent.
float PerceptualRoughnessToMipmapLevel(float perceptualRoughness, float NdotR) {
    float exponent = (1 / max(Pow4(perceptualRoughness), FLT_EPS) - 1) / (2 * max(NdotR, FLT_EPS));
    return sqrt(VarianceToRoughness(exponent)) * UNITY_SPECCUBE_LOD_STEPS;
}

// The inverse of PerceptualRoughnessToMipmapLevel.
float MipmapLevelToPerceptualRoughness(float level) {
    return saturate((1.7 - sqrt(1.7 * 1.7 - 2.8 *
                                saturate(level / UNITY_SPECCUBE_LOD_STEPS))) / 1.4);
}

// The normal of a fibre along `tangent` that faces the viewer most.
float3 ComputeViewFacingNormal(float3 viewDir, float3 tangent) {
    return Orthonormalize(viewDir, tangent);
}

// A normal bent so that an isotropic probe lookup looks stretched (Revie 2012).
float3 GetAnisotropicModifiedNormal(float3 grain, float3 normal, float3 viewDir, float anisotropy) {
    return NLerp(normal, Orthonormalize(viewDir, grain), anisotropy);
}

// The normal and perceptual roughness with which to sample a probe for anisotropic GGX.
void GetGGXAnisotropicModifiedNormalAndRoughness(float3 bitangent, float3 tangent, float3 normal,
                                                 float3 viewDir, float anisotropy, float roughness,
                                                 out float3 probeNormal, out float probeRoughness) {
    probeRoughness = saturate(1.2 - abs(anisotropy)) * roughness;
    probeNormal = GetAnisotropicModifiedNormal(anisotropy < 0 ? tangent : bitangent, normal,
                                               viewDir,
                                               saturate(1.5 * sqrt(roughness)) * abs(anisotropy));
}

// The peak of a GGX lobe, which moves towards the normal with roughness. Not normalized.
float3 GetSpecularDominantDir(float3 normal, float3 reflection, float perceptualRoughness,
                              float NdotV) {
    float roughness = Sq(perceptualRoughness), smoothness = 1 - roughness;
    float weight = (sqrt(smoothness) + roughness) * saturate(smoothness * (smoothness + Sq(NdotV)));
    return lerp(normal, reflection, weight);
}

// Fades a probe on surfaces that face away from its centre.
float InfluenceFadeNormalWeight(float3 normal, float3 fromCenter) {
    return saturate(1.5 - 2.5 * dot(normal, fromCenter));
}

// ---- Importance sampling. `u` is uniform in 0..1; the rows of `frame` end with the normal. ----

// A light direction whose half vector has the GGX density (Walter and others, 2007). With
// `isViewNormal`, the viewer is taken to be on the normal.
void SampleGGXDir(float2 u, float3 viewDir, float3x3 frame, float roughness, out float3 lightDir,
                  out float NdotL, out float NdotH, out float VdotH, bool isViewNormal = false) {
    NdotH = sqrt(SafeDiv(1 - u.x, lerp(1, Sq(roughness), u.x)));
    float3 halfDir = SphericalToCartesian(TWO_PI * u.y, NdotH);
    float3 view = isViewNormal ? float3(0, 0, 1) : mul(frame, viewDir);
    VdotH = isViewNormal ? NdotH : saturate(dot(view, halfDir));
    float3 light = 2 * VdotH * halfDir - view;
    lightDir = mul(light, frame);
    NdotL = light.z;
}

// A half vector with the anisotropic GGX density, and its light direction (Burley 2012).
void SampleAnisoGGXDir(float2 u, float3 viewDir, float3 normal, float3 tangent, float3 bitangent,
                       float roughnessT, float roughnessB, out float3 halfDir,
                           out float3 lightDir) {
    float2 slope = SampleDiskUniform(u.x / (1 - u.x), u.y) * float2(roughnessT, roughnessB);
    halfDir = normalize(normal + mul(slope, float2x3(tangent, bitangent)));
    lightDir = halfDir * (2 * saturate(dot(viewDir, halfDir))) - viewDir;
}

// A tangent-space half vector with the density of the normals that the viewer sees (Heitz 2018).
void SampleAnisoGGXVisibleNormal(float2 u, float3 viewDir, float3x3 frame, float roughnessX,
                                 float roughnessY, out float3 view, out float3 halfDir,
                                 out float VdotH) {
    view = mul(frame, viewDir);
    float3 stretch = float3(roughnessX, roughnessY, 1), axis = normalize(view * stretch);
    float3 side = axis.z < 0.9999 ? normalize(float3(-axis.y, axis.x, 0)) : float3(1, 0, 0);
    float2 disc = SampleDiskUniform(u.x, u.y);
    disc.y = lerp(sqrt(1 - Sq(disc.x)), disc.y, 0.5 + 0.5 * axis.z);
    halfDir = mul(float3(disc, SafeSqrt(1 - dot(disc, disc))), GetLocalFrame(axis, side)) * stretch;
    halfDir = normalize(float3(halfDir.xy, max(halfDir.z, 0)));
    VdotH = saturate(dot(view, halfDir));
}

// SampleAnisoGGXVisibleNormal with one roughness.
void SampleGGXVisibleNormal(float2 u, float3 viewDir, float3x3 frame, float roughness,
                            out float3 view, out float3 halfDir, out float VdotH) {
    SampleAnisoGGXVisibleNormal(u, viewDir, frame, roughness, roughness, view, halfDir, VdotH);
}

// A light direction for Lambert's law. `weight` is the BRDF times the cosine over the density.
void ImportanceSampleLambert(float2 u, float3x3 frame, out float3 lightDir, out float NdotL,
                             out float weight) {
    weight = 1;
    lightDir = SampleHemisphereCosine(u.x, u.y, frame[2]);
    NdotL = saturate(dot(lightDir, frame[2]));
}

// A light direction for GGX. `weight` omits the Fresnel term.
void ImportanceSampleGGX(float2 u, float3 viewDir, float3x3 frame, float roughness, float NdotV,
                         out float3 lightDir, out float VdotH, out float NdotL, out float weight) {
    float NdotH;
    SampleGGXDir(u, viewDir, frame, roughness, lightDir, NdotL, NdotH, VdotH);
    weight = V_SmithJointGGX(NdotL, NdotV, roughness) * (4 * NdotL * VdotH / NdotH);
}

// A light direction for anisotropic GGX. `weight` omits the Fresnel term.
void ImportanceSampleAnisoGGX(float2 u, float3 viewDir, float3x3 frame, float roughnessT,
                              float roughnessB, float NdotV, out float3 lightDir, out float VdotH,
                              out float NdotL, out float weight) {
    float3 halfDir;
    SampleAnisoGGXDir(u, viewDir, frame[2], frame[0], frame[1], roughnessT, roughnessB, halfDir,
                      lightDir);
    float3 view = mul(frame, viewDir), light = mul(frame, lightDir);
    NdotL = saturate(light.z);
    VdotH = saturate(dot(viewDir, halfDir));
    weight = V_SmithJointGGXAniso(view.x, view.y, NdotV, light.x, light.y, NdotL, roughnessT,
                                  roughnessB) *
             (4 * NdotL * VdotH / saturate(dot(halfDir, frame[2])));
}

// ---- Prefiltering (Karis 2013) ----

// The split-sum table: GGX's integral with and without (1 - V.H)^5, and Burley's diffuse less 0.5.
float4 IntegrateGGXAndDisneyDiffuseFGD(float NdotV, float roughness, uint sampleCount = 4096) {
    NdotV = max(NdotV, FLT_EPS);
    float3 view = SphericalToCartesian(0, NdotV), sum = 0;
    for (uint i = 0; i < sampleCount; i++) {
        float2 u = Hammersley2d(i, sampleCount);
        float3 light;
        float VdotH, NdotL, weight;
        ImportanceSampleGGX(u, view, k_identity3x3, roughness, NdotV, light, VdotH, NdotL, weight);
        sum.xy += NdotL > 0 ? weight * float2(POND_FIFTH_POWER(1 - VdotH), 1) : 0;
        ImportanceSampleLambert(u, k_identity3x3, light, NdotL, weight);
        sum.z += NdotL > 0 ? DisneyDiffuseNoPI(NdotV, NdotL, dot(light, view), sqrt(roughness)) : 0;
    }
    return float4(sum / sampleCount - float3(0, 0, 0.5), 0);
}

// The number of samples with which Unity prefilters mip level 1 to 6; 0 for any other.
uint GetIBLRuntimeFilterSampleCount(uint level) {
    return level >= 1 && level <= 6 ? k_FibonacciSeq[7 + min(level, 4)] : 0;
}

// The environment convolved with GGX around a normal. With `usesTable`, row `row` of `table` holds
// each sample's direction and solid angle. With `usesMips`, that angle selects the mip level.
float4 IntegrateLD(TextureCube environment, SamplerState state, Texture2D table, float3 viewDir,
                   float3 normal, float roughness, float row, float inverseTexelAngle,
                   uint sampleCount, bool usesMips, bool usesTable) {
    float4 sum = 0;
    for (uint i = 0; i < sampleCount; i++) {
        float4 light;
        if (usesTable) {
            light = table.Load(int3(i, (uint)row, 0));
        } else {
            float NdotL, NdotH, VdotH;
            SampleGGXDir(Fibonacci2d(i, sampleCount), 0, k_identity3x3, roughness, light.xyz, NdotL,
                         NdotH, VdotH, true);
            light.w = 4 / (sampleCount * D_GGX(NdotH, roughness));
            if (NdotL <= 0) continue;
        }
        float level = usesMips ? roughness + 0.5 * log2(light.w * inverseTexelAngle) : 0;
        float4 texel = environment.SampleLevel(state, mul(light.xyz, GetLocalFrame(normal)), level);
        sum += float4(texel.rgb, 1) * (light.z * V_SmithJointGGX(light.z, 1.0, roughness));
    }
    return float4(sum.rgb / sum.a, 1);
}

// The environment convolved with the sheen distribution around a normal.
float4 IntegrateLDCharlie(TextureCube environment, SamplerState state, float3 normal,
                          float roughness, uint sampleCount, float inverseTexelAngle) {
    roughness = max(roughness, 0.001);
    float count = max(sampleCount, 1);
    float baseLevel = roughness + 0.5 * log2(TWO_PI / count * inverseTexelAngle);
    float4 sum = 0;
    for (uint i = 0; i < count; i++) {
        float3 local = SampleConeStrata(i, 1 / count, 0), light = mul(local, GetLocalFrame(normal));
        float NdotH = saturate((1 + local.z) * rsqrt(max(2 + 2 * dot(light, normal), FLT_EPS)));
        float faceCosine = Max3(abs(light.x), abs(light.y), abs(light.z)) / length(light);
        float4 texel = environment.SampleLevel(state, light, baseLevel - 0.5 * log2(faceCosine));
        sum += float4(texel.rgb, 1) * (local.z * D_Charlie(NdotH, roughness));
    }
    return float4(sum.rgb / sum.a, 1);
}

// The last of the first `count` columns of an ascending row whose red is at most `value`.
uint BinarySearchRow(uint row, float value, Texture2D table, uint count) {
    if (value >= table.Load(int3(count - 1, row, 0)).r) return count - 1;
    uint column = 0;
    for (int bit = firstbithigh(count - 1); bit >= 0; bit--) {
        uint candidate = column + (1u << bit);
        column = table.Load(int3(candidate, row, 0)).r <= value ? candidate : column;
    }
    return column;
}

// IntegrateLD by sampling the environment's brightness, from the cumulative densities of the rows
// and columns of its equal-area map.
float4 IntegrateLD_MIS(TextureCube environment, SamplerState state, Texture2D rowDensities,
                       Texture2D columnDensities, float3 viewDir, float3 normal, float roughness,
                       float inverseTexelAngle, uint width, uint height, uint sampleCount,
                       bool usesMips) {
    float totalBrightness = rowDensities.Load(int3(height, 0, 0)).r / FOUR_PI;
    float2 size = float2(width, height);
    float4 sum = 0;
    for (uint i = 0; i < sampleCount; i++) {
        float2 u = Hammersley2d(i, sampleCount);
        uint row = BinarySearchRow(0, u.x, rowDensities, height - 1);
        uint column = BinarySearchRow(row, u.y, columnDensities, width - 1);
        float2 uv = saturate(float2(column, row) / size + 1 / size);
        float3 light = ConvertEquiarealToCubemap(uv.x, uv.y);
        float3 radiance = environment.SampleLevel(state, light, 0).rgb;
        float NdotL = saturate(dot(normal, light)), density = dot(radiance, 1) / totalBrightness;
        if (NdotL > 0 && density > 0) {
            sum += float4(radiance, 1) *
                (NdotL * D_GGX(sqrt(0.5 + 0.5 * NdotL), roughness) / (4 * density));
        }
    }
    return float4(sum.rgb / max(sum.a, FLT_EPS), 1);
}

#endif
