// The colour of an unlit surface.
#ifndef UNLIT_INCLUDED
#define UNLIT_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"
#include "universal/ShaderLibrary/SurfaceData.hlsl"

// An unlit surface's colour: its albedo plus its emission.
float4 UniversalFragmentUnlit(InputData pixel, SurfaceData surface) {
    return float4(surface.albedo + surface.emission, surface.alpha);
}

// An unlit surface's colour: the one given.
float4 UniversalFragmentUnlit(InputData pixel, half3 color, half alpha) {
    return float4(color, alpha);
}

#endif
