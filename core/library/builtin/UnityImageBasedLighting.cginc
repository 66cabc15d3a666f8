// Blurred reflections from a probe.
#ifndef UNITY_IMAGE_BASED_LIGHTING_INCLUDED
#define UNITY_IMAGE_BASED_LIGHTING_INCLUDED

#include "UnityStandardBRDF.cginc"
#include "common/PondShading.hlsl"

// Where to look in a reflection probe, and how blurred.
struct Unity_GlossyEnvironmentData {
    float roughness; // perceptual: 1 - smoothness
    float3 reflUVW;  // the reflected ray, in world space
};

// The probe lookup for a surface.
Unity_GlossyEnvironmentData UnityGlossyEnvironmentSetup(half smoothness, half3 worldViewDir,
                                                        half3 normal, half3 specular) {
    Unity_GlossyEnvironmentData lookup;
    lookup.reflUVW = reflect(-worldViewDir, normal);
    lookup.roughness = 1 - smoothness;
    return lookup;
}

// The mip level at a fraction of the way from the sharpest to the blurriest.
float perceptualRoughnessToMipmapLevel(half perceptualRoughness) {
    return perceptualRoughness * UNITY_SPECCUBE_LOD_STEPS;
}

// The inverse of perceptualRoughnessToMipmapLevel.
float mipmapLevelToPerceptualRoughness(half level) {
    return level / UNITY_SPECCUBE_LOD_STEPS;
}

// The blurred reflection in a probe. Pass UNITY_PASS_TEXCUBE(unity_SpecCube0) and its _HDR.
float3 Unity_GlossyEnvironment(UNITY_ARGS_TEXCUBE(probe), float4 decode,
                               Unity_GlossyEnvironmentData lookup) {
    float level = PondGetProbeMipLevel(lookup.roughness) * (UNITY_SPECCUBE_LOD_STEPS / 6.0);
    return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(probe, lookup.reflUVW, level), decode);
}

// The blurred reflection in a probe, from a ray and a perceptual roughness.
float3 Unity_GlossyEnvironment(UNITY_ARGS_TEXCUBE(probe), float4 decode, float3 ray,
                               float perceptualRoughness) {
    Unity_GlossyEnvironmentData lookup = {perceptualRoughness, ray};
    return Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(probe), decode, lookup);
}

#endif
