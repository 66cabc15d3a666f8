// The alpha test of URP's depth and shadow passes.
#ifndef POND_CUTOUT_INCLUDED
#define POND_CUTOUT_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"

// With _ALPHATEST_ON, discards the pixel if the base map is cut out at this untiled uv.
void PondApplyAlphaTest(float2 uv) {
#ifdef _ALPHATEST_ON
    float4 texel = SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, TRANSFORM_TEX(uv, _BaseMap));
    Alpha(texel.a, _BaseColor, _Cutoff);
#endif
}

#endif
