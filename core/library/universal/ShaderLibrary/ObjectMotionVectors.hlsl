// A whole MotionVectors pass. It is checked here, never drawn: the previous frame is not kept.
#ifndef UNIVERSAL_OBJECT_MOTION_VECTORS_INCLUDED
#define UNIVERSAL_OBJECT_MOTION_VECTORS_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"

#pragma vertex PondMotionVertex
#pragma fragment PondMotionFragment

// Transforms a vertex.
float4 PondMotionVertex(float3 positionOS : POSITION) : SV_POSITION {
    return TransformObjectToHClip(positionOS);
}

// How far the pixel has moved on screen since the last frame.
float4 PondMotionFragment() : SV_Target {
    return 0;
}

#endif
