// The forward pass of URP's Unlit shader.
#ifndef URP_UNLIT_FORWARD_PASS_INCLUDED
#define URP_UNLIT_FORWARD_PASS_INCLUDED

#include "universal/Shaders/UnlitInput.hlsl"

// A vertex as the unlit pass reads it.
struct Attributes {
    float4 positionOS : POSITION;
    float2 uv : TEXCOORD0;
};

// What UnlitPassVertex outputs.
struct Varyings {
    float2 uv : TEXCOORD0;
    float fogCoord : TEXCOORD1;
    float4 positionCS : SV_POSITION;
};

// The Unlit shader's vertex function.
Varyings UnlitPassVertex(Attributes input) {
    float4 positionCS = TransformObjectToHClip(input.positionOS.xyz);
    float fogFactor = ComputeFogFactor(positionCS.z);
    Varyings output = {TRANSFORM_TEX(input.uv, _BaseMap), fogFactor, positionCS};
    return output;
}

// The Unlit shader's fragment function.
float4 UnlitPassFragment(Varyings input) : SV_Target {
    SurfaceData surface = PondSampleBaseSurface(input.uv);
    return float4(MixFog(surface.albedo, input.fogCoord),
                  OutputAlpha(surface.alpha, IsSurfaceTypeTransparent(_Surface)));
}

#endif
