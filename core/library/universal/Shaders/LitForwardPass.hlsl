// The forward pass of URP's Lit shader. Include LitInput.hlsl, or your own version of it, first.
#ifndef UNIVERSAL_FORWARD_LIT_PASS_INCLUDED
#define UNIVERSAL_FORWARD_LIT_PASS_INCLUDED

#include "common/PondLitPass.hlsl"

// The Lit shader's fragment function.
float4 LitPassFragment(Varyings input) : SV_Target {
#ifdef _PARALLAXMAP
    float3 view = GetWorldSpaceNormalizeViewDir(input.positionWS);
    ApplyPerPixelDisplacement(GetViewDirectionTangentSpace(input.tangentWS, input.normalWS, view),
                              input.uv);
#endif
    SurfaceData surface;
    InitializeStandardLitSurfaceData(input.uv, surface);
    InputData pixel;
    InitializeInputData(input, surface.normalTS, pixel);
    return PondApplyFogAndAlpha(UniversalFragmentPBR(pixel, surface), pixel);
}

#endif
