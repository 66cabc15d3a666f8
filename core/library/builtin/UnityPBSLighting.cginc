// The physically based lighting models of surface shaders: Standard and StandardSpecular.
#ifndef UNITY_PBS_LIGHTING_INCLUDED
#define UNITY_PBS_LIGHTING_INCLUDED

#include "UnityGBuffer.cginc"
#include "UnityGlobalIllumination.cginc"

#ifndef UNITY_BRDF_PBS
// The reflectance model in use. Define it before this file to use your own.
#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#endif

// Obsolete: the directional lightmap term, always 0.
float3 BRDF_Unity_Indirect(half3 diffuse, half3 specular, half oneMinusReflectivity,
                           half smoothness, half3 normal, half3 viewDir, half occlusion,
                           UnityGI gi) {
    return 0;
}

#ifndef UNITY_BRDF_GI
// Obsolete: the function that gives the directional lightmap term.
#define UNITY_BRDF_GI BRDF_Unity_Indirect
#endif

// Declares `name`, the probe lookup for a surface seen as `data` says.
#define UNITY_GLOSSY_ENV_FROM_SURFACE(name, surface, data) \
    Unity_GlossyEnvironmentData name = \
        UnityGlossyEnvironmentSetup(surface.Smoothness, data.worldViewDir, surface.Normal, 0);

// Sets `gi` to the light that reaches a surface, with reflections.
#define UNITY_GI(gi, surface, data) \
    gi = UnityGlobalIllumination(data, surface.Occlusion, surface.Smoothness, surface.Normal);

// What a surface function describes for Standard lighting.
struct SurfaceOutputStandard {
    float3 Albedo;    // a dielectric's diffuse colour, or a metal's reflection colour
    float3 Normal;    // in tangent space, if written
    float3 Emission;  // emission
    float Metallic;   // 0 for a dielectric, 1 for a metal
    float Smoothness; // 0 for rough, 1 for polished
    float Occlusion;  // how much of indirect light gets in
    float Alpha;
};

// What a surface function describes for StandardSpecular lighting.
struct SurfaceOutputStandardSpecular {
    float3 Albedo;    // diffuse colour
    float3 Specular;  // reflection colour
    float3 Normal;    // in tangent space, if written
    float3 Emission;  // emission
    float Smoothness; // 0 for rough, 1 for polished
    float Occlusion;  // how much of indirect light gets in
    float Alpha;
};

// Lights a surface whose colour is already split into diffuse and specular.
float4 PondShadeSpecularSurface(float4 diffuseAndAlpha, float3 specular, float oneMinusReflectivity,
                             float smoothness, float3 normal, float3 viewDir, UnityGI gi) {
    float alpha;
    float3 diffuse =
        PreMultiplyAlpha(diffuseAndAlpha.rgb, diffuseAndAlpha.a, oneMinusReflectivity, alpha);
    float4 color = UNITY_BRDF_PBS(diffuse, specular, oneMinusReflectivity, smoothness,
                                  normalize(normal), viewDir, gi.light, gi.indirect);
    return float4(color.rgb, alpha);
}

// The Standard model: physically based, described by how metallic and smooth a surface is.
float4 LightingStandard(SurfaceOutputStandard surface, float3 viewDir, UnityGI gi) {
    float3 specular;
    float oneMinusReflectivity;
    float3 diffuse =
        DiffuseAndSpecularFromMetallic(surface.Albedo, surface.Metallic, specular,
                                       oneMinusReflectivity);
    return PondShadeSpecularSurface(float4(diffuse, surface.Alpha), specular, oneMinusReflectivity,
                                 surface.Smoothness, surface.Normal, viewDir, gi);
}

// The StandardSpecular model: physically based, with the reflection's colour given outright.
float4 LightingStandardSpecular(SurfaceOutputStandardSpecular surface, float3 viewDir, UnityGI gi) {
    float oneMinusReflectivity;
    float3 diffuse =
        EnergyConservationBetweenDiffuseAndSpecular(surface.Albedo, surface.Specular,
                                                    oneMinusReflectivity);
    return PondShadeSpecularSurface(float4(diffuse, surface.Alpha), surface.Specular,
                                    oneMinusReflectivity,
                                 surface.Smoothness, surface.Normal, viewDir, gi);
}

// Gathers the light and reflections for the Standard model.
void LightingStandard_GI(SurfaceOutputStandard surface, UnityGIInput data, inout UnityGI gi) {
    UNITY_GI(gi, surface, data)
}

// Gathers the light and reflections for the StandardSpecular model.
void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular surface, UnityGIInput data,
                                 inout UnityGI gi) {
    UNITY_GI(gi, surface, data)
}

// Fills the G-buffer, and returns the emission plus the reflected light.
float4 PondStoreSurface(UnityStandardData data, float oneMinusReflectivity, float3 emission,
                        float3 viewDir, UnityGI gi, out float4 diffuse, out float4 specular,
                        out float4 normal) {
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    float4 color = UNITY_BRDF_PBS(data.diffuseColor, data.specularColor, oneMinusReflectivity,
                                  data.smoothness, data.normalWorld, viewDir, gi.light,
                                      gi.indirect);
    return float4(emission + color.rgb, 1);
}

// Fills the G-buffer for the Standard model, and returns the emission and indirect light.
float4 LightingStandard_Deferred(SurfaceOutputStandard surface, float3 viewDir, UnityGI gi,
                                 out half4 diffuse, out half4 specular, out half4 normal) {
    UnityStandardData data = {surface.Albedo, surface.Occlusion, 0, 0, 0, surface.Smoothness,
                              surface.Normal};
    float oneMinusReflectivity;
    data.diffuseColor = DiffuseAndSpecularFromMetallic(surface.Albedo, surface.Metallic,
                                                       data.specularColor, oneMinusReflectivity);
    return PondStoreSurface(data, oneMinusReflectivity, surface.Emission, viewDir, gi, diffuse,
                            specular, normal);
}

// Fills the G-buffer for the StandardSpecular model, and returns the emission and indirect light.
float4 LightingStandardSpecular_Deferred(SurfaceOutputStandardSpecular surface, float3 viewDir,
                                         UnityGI gi, out half4 diffuse, out half4 specular,
                                         out half4 normal) {
    UnityStandardData data = {surface.Albedo, surface.Occlusion, surface.Specular,
                              surface.Smoothness, surface.Normal};
    float oneMinusReflectivity;
    data.diffuseColor = EnergyConservationBetweenDiffuseAndSpecular(
        surface.Albedo, surface.Specular, oneMinusReflectivity);
    return PondStoreSurface(data, oneMinusReflectivity, surface.Emission, viewDir, gi, diffuse,
                            specular, normal);
}

#endif
