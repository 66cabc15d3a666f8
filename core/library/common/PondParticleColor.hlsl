// The colour modes and fades of the standard particle shaders of both pipelines.
#ifndef POND_PARTICLE_COLOR_INCLUDED
#define POND_PARTICLE_COLOR_INCLUDED

#include "common/PondColorModels.hlsl"

// With _COLORADDSUBDIFF_ON: the sign of the vertex colour in x, and in y 1 for an absolute value.
float4 _ColorAddSubDiff, _BaseColorAddSubDiff;
// The gap to the scene at which a particle starts to appear, and 1 / the length of the fade.
float4 _SoftParticleFadeParams;
// The distance from the camera at which a particle starts to appear, and 1 / the length of the
// fade.
float4 _CameraFadeParams;

// A base colour combined with a particle's by the colour mode, which by default multiplies.
float4 PondMixParticleColor(float4 base, float4 tint) {
    float4 color = base * tint;
#if defined(_COLOROVERLAY_ON)
    color.rgb = base.rgb <= 0.5 ? 2 * color.rgb : 2 * (base.rgb + tint.rgb - color.rgb) - 1;
#elif defined(_COLORCOLOR_ON)
    color.rgb = HsvToRgb(float3(RgbToHsv(tint.rgb).xy, RgbToHsv(base.rgb).z));
#elif defined(_COLORADDSUBDIFF_ON)
    float2 mode = _ColorAddSubDiff.xy + _BaseColorAddSubDiff.xy; // each pipeline sets one of them
    float3 sum = base.rgb + mode.x * tint.rgb;
    color.rgb = lerp(sum, abs(sum), mode.y);
#endif
    return color;
}

// A particle's opacity factor at an eye depth, in front of a scene at `sceneDepth`.
float PondGetParticleFade(float depth, float sceneDepth) {
    float fade = 1;
#ifdef _SOFTPARTICLES_ON
    if (any(_SoftParticleFadeParams.xy > 0)) {
        fade = saturate((sceneDepth - depth - _SoftParticleFadeParams.x) *
                        _SoftParticleFadeParams.y);
    }
#endif
#ifdef _FADING_ON
    if (_CameraFadeParams.y > 0) fade *= saturate((depth - _CameraFadeParams.x) *
                                                  _CameraFadeParams.y);
#endif
    return fade;
}

#endif
