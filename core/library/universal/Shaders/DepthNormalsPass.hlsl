// A complete DepthNormals pass: DepthNormalsVertex and DepthNormalsFragment.
#ifndef UNIVERSAL_DEPTH_NORMALS_PASS_INCLUDED
#define UNIVERSAL_DEPTH_NORMALS_PASS_INCLUDED

#include "common/PondCutout.hlsl"

// A vertex as the normals pass reads it.
struct Attributes {
    float4 positionOS : POSITION;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float3 normal : NORMAL;
};

// What DepthNormalsVertex outputs.
struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
};

// The normals pass's vertex function.
Varyings DepthNormalsVertex(Attributes input) {
    Varyings output = {TransformObjectToHClip(input.positionOS.xyz), input.texcoord,
                       TransformObjectToWorldNormal(input.normal)};
    return output;
}

// The normals pass's fragment function.
float4 DepthNormalsFragment(Varyings input) : SV_Target {
    PondApplyAlphaTest(input.uv);
    return float4(normalize(input.normalWS), 0);
}

#endif
