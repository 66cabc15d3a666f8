// Fading between levels of detail.
#ifndef UNIVERSAL_PIPELINE_LODCROSSFADE_INCLUDED
#define UNIVERSAL_PIPELINE_LODCROSSFADE_INCLUDED

#include "core/ShaderLibrary/GlobalSamplers.hlsl"

// Dithers between levels of detail. Objects here have one level, so it does nothing.
void LODFadeCrossFade(float4 positionCS) {}

#endif
