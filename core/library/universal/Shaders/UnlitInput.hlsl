// The properties of URP's Unlit shader, which its lit shaders have too.
#ifndef UNIVERSAL_UNLIT_INPUT_INCLUDED
#define UNIVERSAL_UNLIT_INPUT_INCLUDED

#include "universal/ShaderLibrary/SurfaceInput.hlsl"

// The tiling and offset of all the main maps.
float4 _BaseMap_ST;
// The tint, and the opacity in alpha.
float4 _BaseColor;
// With _ALPHATEST_ON, pixels less opaque than this are cut out.
float _Cutoff;
// 0 for an opaque material, 1 for a transparent one.
float _Surface;

// A surface with the material's colour and opacity at uv, and no more.
SurfaceData PondSampleBaseSurface(float2 uv) {
    float4 texel = SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, uv);
    SurfaceData surface = (SurfaceData)0;
    surface.alpha = Alpha(texel.a, _BaseColor, _Cutoff);
    surface.albedo = AlphaModulate(texel.rgb * _BaseColor.rgb, surface.alpha);
    surface.normalTS = float3(0, 0, 1);
    surface.occlusion = 1;
    return surface;
}

#endif
