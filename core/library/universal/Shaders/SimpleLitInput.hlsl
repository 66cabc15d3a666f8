// The properties of URP's Simple Lit shader.
#ifndef UNIVERSAL_SIMPLE_LIT_INPUT_INCLUDED
#define UNIVERSAL_SIMPLE_LIT_INPUT_INCLUDED

#include "universal/Shaders/UnlitInput.hlsl"

// The highlight's colour, and the smoothness in alpha.
float4 _SpecColor;
// With _EMISSION: the light that the surface emits.
float4 _EmissionColor;
// With _SPECGLOSSMAP: multiplies _SpecColor.
TEXTURE2D(_SpecGlossMap);
// The sampler of _SpecGlossMap.
SAMPLER(sampler_SpecGlossMap);

// The highlight's colour, and the smoothness in alpha.
float4 SampleSpecularSmoothness(float2 uv, float alpha, float4 color, TEXTURE2D_PARAM(map, state)) {
#if defined(_SPECGLOSSMAP)
    color *= SAMPLE_TEXTURE2D(map, state, uv);
#elif !defined(_SPECULAR_COLOR)
    color = float4(0, 0, 0, 1);
#endif
#ifdef _GLOSSINESS_FROM_BASE_ALPHA
    color.a = alpha;
#endif
    return color;
}

// Reads the Simple Lit material at uv.
void InitializeSimpleLitSurfaceData(float2 uv, out SurfaceData surface) {
    surface = PondSampleBaseSurface(uv);
    surface.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap);
    surface.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
#ifdef _GLOSSINESS_FROM_BASE_ALPHA
    surface.alpha *= SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, uv).a;
#endif
    float4 specular = SampleSpecularSmoothness(uv, surface.alpha, _SpecColor, _SpecGlossMap,
                                               sampler_SpecGlossMap);
    surface.specular = specular.rgb;
    surface.smoothness = specular.a;
}

#endif
