// A complete ShadowCaster pass: ShadowPassVertex and ShadowPassFragment. With _ALPHATEST_ON it
// needs _BaseMap, _BaseMap_ST, _BaseColor and _Cutoff to be declared first.
#ifndef UNIVERSAL_SHADOW_CASTER_PASS_INCLUDED
#define UNIVERSAL_SHADOW_CASTER_PASS_INCLUDED

#include "common/PondCutout.hlsl"
#include "universal/ShaderLibrary/Shadows.hlsl"

// The direction towards the light whose shadow map is being drawn.
float3 _LightDirection;
// The position of that light, if it is a point or spot light.
float3 _LightPosition;

// A vertex as the caster reads it.
struct Attributes {
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float2 texcoord : TEXCOORD0;
};

// What ShadowPassVertex outputs.
struct Varyings {
    float2 uv : TEXCOORD0;
    float4 positionCS : SV_POSITION;
};

// A vertex's position in the shadow map, biased against shadow acne.
float4 GetShadowPositionHClip(Attributes input) {
    float3 biased = ApplyShadowBias(TransformObjectToWorld(input.positionOS.xyz),
                                    TransformObjectToWorldNormal(input.normalOS), _LightDirection);
    return ApplyShadowClamping(TransformWorldToHClip(biased));
}

// The caster's vertex function.
Varyings ShadowPassVertex(Attributes input) {
    Varyings output = {input.texcoord, GetShadowPositionHClip(input)};
    return output;
}

// The caster's fragment function.
float4 ShadowPassFragment(Varyings input) : SV_Target {
    PondApplyAlphaTest(input.uv);
    return 0;
}

#endif
