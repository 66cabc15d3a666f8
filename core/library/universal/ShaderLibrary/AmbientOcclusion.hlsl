// Screen-space ambient occlusion, which is off: only a material's own occlusion counts.
#ifndef AMBIENT_OCCLUSION_INCLUDED
#define AMBIENT_OCCLUSION_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"
#include "universal/ShaderLibrary/SurfaceData.hlsl"

// The occlusion factor of indirect light, and of the lights' own,.
struct AmbientOcclusionFactor {
    float indirectAmbientOcclusion;
    float directAmbientOcclusion;
};

// The occlusion at a pixel whose material lets in `occlusion`.
AmbientOcclusionFactor CreateAmbientOcclusionFactor(float2 screenUV, half occlusion) {
    AmbientOcclusionFactor factor = {min(occlusion, 1), 1};
    return factor;
}

// The occlusion at a pixel.
AmbientOcclusionFactor CreateAmbientOcclusionFactor(InputData pixel, SurfaceData surface) {
    return CreateAmbientOcclusionFactor(pixel.normalizedScreenSpaceUV, surface.occlusion);
}

// The occlusion found on screen: none.
AmbientOcclusionFactor GetScreenSpaceAmbientOcclusion(float2 screenUV) {
    return CreateAmbientOcclusionFactor(screenUV, 1.0);
}

// How much light screen-space occlusion lets in: all of it.
float SampleAmbientOcclusion(float2 screenUV) {
    return 1;
}

#endif
