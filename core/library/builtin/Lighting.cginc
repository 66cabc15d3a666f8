// The light's colour, and the two classic lighting models of surface shaders.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED

#include "UnityGBuffer.cginc"
#include "common/PondLightInputs.cginc"

// What a surface function describes for Lambert and BlinnPhong lighting.
struct SurfaceOutput {
    float3 Albedo;   // diffuse colour
    float3 Normal;   // in tangent space, if written
    float3 Emission; // emission
    float Specular;  // the highlight's sharpness, from 0 to 1
    float Gloss;     // the highlight's strength
    float Alpha;
};

// A diffuse surface under one light: brightest where it faces the light.
float4 UnityLambertLight(SurfaceOutput surface, UnityLight light) {
    float facing = max(dot(surface.Normal, light.dir), 0);
    return float4(facing * light.color * surface.Albedo, surface.Alpha);
}

// A diffuse surface with a highlight of _SpecColor, under one light.
float4 UnityBlinnPhongLight(SurfaceOutput surface, half3 viewDir, UnityLight light) {
    float reflected = max(dot(surface.Normal, normalize(light.dir + viewDir)), 0);
    float highlight = surface.Gloss * pow(reflected, 128 * surface.Specular);
    return UnityLambertLight(surface, light) + float4(highlight * light.color * _SpecColor.rgb, 0);
}

// The Lambert model: diffuse, lit by one light and the ambient light.
float4 LightingLambert(SurfaceOutput surface, UnityGI gi) {
    return UnityLambertLight(surface, gi.light) + float4(surface.Albedo * gi.indirect.diffuse, 0);
}

// The BlinnPhong model: Lambert with a highlight.
float4 LightingBlinnPhong(SurfaceOutput surface, half3 viewDir, UnityGI gi) {
    return UnityBlinnPhongLight(surface, viewDir, gi.light) +
           float4(surface.Albedo * gi.indirect.diffuse, 0);
}

// Stores a BlinnPhong surface for deferred shading, and returns the emission and indirect light.
float4 LightingBlinnPhong_Deferred(SurfaceOutput surface, half3 viewDir, UnityGI gi,
                                   out half4 diffuse, out half4 specular, out half4 normal) {
    UnityStandardData data = {surface.Albedo, 1, _SpecColor.rgb * surface.Gloss * UNITY_INV_PI,
                              surface.Specular, surface.Normal};
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    return float4(surface.Emission + surface.Albedo * gi.indirect.diffuse, 1);
}

// Stores a Lambert surface for deferred shading, and returns the emission and indirect light.
float4 LightingLambert_Deferred(SurfaceOutput surface, UnityGI gi, out half4 diffuse,
                                out half4 specular, out half4 normal) {
    surface.Gloss = surface.Specular = 0;
    return LightingBlinnPhong_Deferred(surface, 0, gi, diffuse, specular, normal);
}

// Gathers the light for the Lambert model.
void LightingLambert_GI(SurfaceOutput surface, UnityGIInput data, inout UnityGI gi) {
    gi = UnityGI_Base(data, 1, surface.Normal);
}

// Gathers the light for the BlinnPhong model.
void LightingBlinnPhong_GI(SurfaceOutput surface, UnityGIInput data, inout UnityGI gi) {
    gi = UnityGI_Base(data, 1, surface.Normal);
}

// Defined where UnityGI's indirect light is to be added, as it always may be.
#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT

// Declares unity_DirBasis, the three directions of radiosity normal mapping (McTaggart 2004).
#define UNITY_DIRBASIS \
    const float3x3 unity_DirBasis = \
        float3x3(2, 0, sqrt(2), -1, sqrt(3), sqrt(2), -1, -sqrt(3), sqrt(2)) / sqrt(6);

// Obsolete: the light in a lightmap's texel, with every weight 1.
float3 DirLightmapDiffuse(half3x3 basis, half4 texel, half4 scale, half3 normal, bool hasNormal,
                          out half3 weights) {
    weights = 1;
    return DecodeLightmap(texel);
}

// The result of a triangle's patch constant function.
struct UnityTessellationFactors {
    float edge[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};

#ifdef POND_LENIENT
#include "UnityPBSLighting.cginc"
#endif

#endif
