// The vertex stage and the colour adjustments of the skyboxes that show images.
#ifndef POND_SKYBOX_INCLUDED
#define POND_SKYBOX_INCLUDED

#include "UnityCG.cginc"

// Multiplies the image; mid-grey leaves it unchanged.
float4 _Tint;
// Multiplies the brightness.
float _Exposure;
// In degrees, about Y.
float _Rotation;

// What the vertex stage passes to a skybox's fragment function.
struct SkyboxVaryings {
    float4 position : SV_POSITION;
    float3 direction : TEXCOORD0; // before the rotation
    float2 uv : TEXCOORD1;
};

// _Rotation turns the sky about Y, from +X towards +Z.
SkyboxVaryings SkyboxVertex(float3 vertex : POSITION, float2 uv : TEXCOORD0) {
    float angle = radians(_Rotation);
    float3 turned = float3(-vertex.z, 0, vertex.x);
    SkyboxVaryings output;
    output.position = UnityObjectToClipPos(vertex * float3(cos(angle), 1, cos(angle)) + turned * sin(angle));
    output.direction = vertex;
    output.uv = uv;
    return output;
}

// A tint of 0.5 is neutral.
float4 SkyboxColor(float4 texel, float4 decoding) {
    return float4(DecodeHDR(texel, decoding) * _Tint.rgb * unity_ColorSpaceDouble.rgb * _Exposure, 1);
}

#endif
