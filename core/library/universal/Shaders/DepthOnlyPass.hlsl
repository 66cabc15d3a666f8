// A complete DepthOnly pass: DepthOnlyVertex and DepthOnlyFragment.
#ifndef UNIVERSAL_DEPTH_ONLY_PASS_INCLUDED
#define UNIVERSAL_DEPTH_ONLY_PASS_INCLUDED

#include "common/PondCutout.hlsl"

// A vertex as the depth pass reads it.
struct Attributes {
    float4 position : POSITION;
    float2 texcoord : TEXCOORD0;
};

// What DepthOnlyVertex outputs.
struct Varyings {
    float2 uv : TEXCOORD0;
    float4 positionCS : SV_POSITION;
};

// The depth pass's vertex function.
Varyings DepthOnlyVertex(Attributes input) {
    Varyings output = {input.texcoord, TransformObjectToHClip(input.position.xyz)};
    return output;
}

// The depth pass's fragment function.
float4 DepthOnlyFragment(Varyings input) : SV_Target {
    PondApplyAlphaTest(input.uv);
    return input.positionCS.z;
}

#endif
