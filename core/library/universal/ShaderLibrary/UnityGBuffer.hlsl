// The layout of deferred shading's targets. GBuffer passes are checked here, but never drawn.
#ifndef UNIVERSAL_GBUFFERUTIL_INCLUDED
#define UNIVERSAL_GBUFFERUTIL_INCLUDED

#include "universal/ShaderLibrary/Lighting.hlsl"

// Marks a pixel for physically based lighting.
#define kLightingLit 1
// Marks a pixel for Blinn-Phong lighting.
#define kLightingSimpleLit 2
// Marks a pixel that is not to be lit.
#define kLightingInvalid -1

// What a GBuffer pass outputs.
struct FragmentOutput {
    float4 GBuffer0 : SV_Target0; // albedo
    float4 GBuffer1 : SV_Target1; // specular colour and occlusion
    float4 GBuffer2 : SV_Target2; // normal and smoothness
    float4 GBuffer3 : SV_Target3; // the emission and indirect light
};

// Packs a physically based material for deferred shading.
FragmentOutput BRDFDataToGbuffer(BRDFData brdf, InputData pixel, half smoothness, half3 light,
                                 half occlusion = 1) {
    FragmentOutput output = {brdf.albedo, 0, brdf.specular, occlusion,
                             pixel.normalWS, smoothness, light, 1};
    return output;
}

// Packs a Blinn-Phong material for deferred shading.
FragmentOutput SurfaceDataToGbuffer(SurfaceData surface, InputData pixel, half3 light, int model) {
    FragmentOutput output = {surface.albedo, 0, surface.specular, surface.occlusion,
                             pixel.normalWS, surface.smoothness, light, 1};
    return output;
}

#endif
