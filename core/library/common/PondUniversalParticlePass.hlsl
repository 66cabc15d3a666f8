// The pass of URP's particle shaders. POND_PARTICLE_LIGHTING names the lighting function, if any.
#include "common/PondParticleColor.hlsl"
#include "universal/ShaderLibrary/DeclareDepthTexture.hlsl"
#include "universal/Shaders/LitInput.hlsl"
#include "common/PondLitPass.hlsl"

// Transforms a vertex, and passes on its colour.
Varyings vert(Attributes input, inout float4 color : COLOR) {
    return LitPassVertex(input);
}

// Shades a pixel.
float4 frag(Varyings input, float4 tint : COLOR) : SV_Target {
    SurfaceData surface = (SurfaceData)0;
    float4 color = PondMixParticleColor(_BaseColor * _BaseMap.Sample(sampler_BaseMap, input.uv),
                                        tint);
    AlphaDiscard(color.a, _Cutoff);
    float sceneDepth = SampleSceneDepth(GetNormalizedScreenSpaceUV(input.positionCS));
    surface.alpha = color.a * PondGetParticleFade(-TransformWorldToView(input.positionWS).z,
                                                  LinearEyeDepth(sceneDepth, _ZBufferParams));
    surface.albedo = AlphaModulate(color.rgb, surface.alpha);
    surface.emission = SampleEmission(input.uv, _EmissionColor.rgb, _EmissionMap,
                                      sampler_EmissionMap);
    InputData pixel;
    InitializeInputData(input, SampleNormal(input.uv, _BumpMap, sampler_BumpMap, _BumpScale),
                        pixel);
#ifdef POND_PARTICLE_LIGHTING
    surface.metallic = _Metallic;
    surface.smoothness = _Smoothness;
    surface.specular = _SpecColor.rgb;
    surface.occlusion = 1;
    color = POND_PARTICLE_LIGHTING(pixel, surface);
#else
    color = float4(AlphaPremultiply(surface.albedo, surface.alpha) + surface.emission,
                   surface.alpha);
#endif
    return PondApplyFogAndAlpha(color, pixel);
}
