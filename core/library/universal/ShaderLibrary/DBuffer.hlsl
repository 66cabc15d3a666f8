// Projected decals. A scene has none, so the Apply functions leave a surface unchanged.
#ifndef UNIVERSAL_DBUFFER_INCLUDED
#define UNIVERSAL_DBUFFER_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"
#include "universal/ShaderLibrary/SurfaceData.hlsl"

#if (defined(_DBUFFER_MRT1) || defined(_DBUFFER_MRT2) || defined(_DBUFFER_MRT3)) && \
    !defined(_SURFACE_TYPE_TRANSPARENT)
// Defined when this variant receives decals.
#define _DBUFFER
#endif

// A decal's material. Each alpha is the weight left to the surface under it.
struct DecalSurfaceData {
    float4 baseColor;
    float4 normalWS;
    float3 emissive;
    float metallic, occlusion, smoothness, MAOSAlpha;
};

// A decal as the texel of a one-target decal buffer.
void EncodeIntoDBuffer(DecalSurfaceData decal, out float4 texel) { texel = decal.baseColor; }

// The decal in the texel of a one-target decal buffer.
void DecodeFromDBuffer(float4 texel, out DecalSurfaceData decal) {
    decal = (DecalSurfaceData)0;
    decal.baseColor = texel;
}

// Blends decals into a material's values.
void ApplyDecal(float4 pixel, inout half3 color, inout half3 specular, inout half3 normalWS,
                inout half metallic, inout half occlusion, inout half smoothness) {}
// Blends decals into a base colour.
void ApplyDecalToBaseColor(float4 pixel, inout half3 color) {}
// Blends decals into a base colour and a normal.
void ApplyDecalToBaseColorAndNormal(float4 pixel, inout half3 color, inout half3 normalWS) {}
// Blends decals into a whole surface.
void ApplyDecalToSurfaceData(float4 pixel, inout SurfaceData surface, inout InputData input) {}

#endif
