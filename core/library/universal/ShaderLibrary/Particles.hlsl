// The fades and flipbooks of particles.
#ifndef UNIVERSAL_PARTICLES_INCLUDED
#define UNIVERSAL_PARTICLES_INCLUDED

#include "universal/ShaderLibrary/DeclareDepthTexture.hlsl"
#include "universal/ShaderLibrary/DeclareOpaqueTexture.hlsl"
#include "universal/ShaderLibrary/ParticlesInstancing.hlsl"
#include "universal/ShaderLibrary/SurfaceInput.hlsl"

// A vertex's colour, tinted by its particle's. Objects are drawn alone, so it is unchanged.
float4 GetParticleColor(half4 color) { return color; }
// A vertex's uv in its particle's frame of a flipbook: unchanged.
void GetParticleTexcoords(out float2 frameUV, float2 uv) { frameUV = uv; }

// The same, with the next frame's uv, which `uvs` holds in zw, and how much of it to blend in.
void GetParticleTexcoords(out float2 frameUV, out float3 nextUVAndBlend, float4 uvs, float blend) {
    frameUV = uvs.xy;
    nextUVAndBlend = float3(uvs.zw, blend);
}

// Samples a flipbook. With _FLIPBOOKBLENDING_ON, it blends towards the next frame.
float4 BlendTexture(TEXTURE2D_PARAM(map, state), float2 uv, float3 nextUVAndBlend) {
    float4 color = SAMPLE_TEXTURE2D(map, state, uv);
#ifdef _FLIPBOOKBLENDING_ON
    color = lerp(color, SAMPLE_TEXTURE2D(map, state, nextUVAndBlend.xy), nextUVAndBlend.z);
#endif
    return color;
}

// How far in front of the camera a device depth is.
float PondGetEyeDepth(float depth) {
    return IsPerspectiveProjection() ? LinearEyeDepth(depth, _ZBufferParams)
                                     : LinearDepthToEyeDepth(depth);
}

// Fades a particle in as it leaves the camera: from the distance `start`, at `rate` a unit.
float CameraFade(float start, float rate, float4 screenPos) {
    return saturate((PondGetEyeDepth(screenPos.z / screenPos.w) - start) * rate);
}

// Fades a particle in as it leaves what is behind it: from the gap `start`, at `rate` a unit.
float SoftParticles(float start, float rate, float4 screenPos) {
    float3 position = screenPos.xyz / screenPos.w;
    float gap = PondGetEyeDepth(SampleSceneDepth(position.xy)) - PondGetEyeDepth(position.z);
    return start > 0 || rate > 0 ? saturate((gap - start) * rate) : 1;
}

#endif
