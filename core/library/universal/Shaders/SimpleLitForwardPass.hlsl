// The forward pass of URP's Simple Lit shader. Include SimpleLitInput.hlsl first.
#ifndef UNIVERSAL_SIMPLE_LIT_PASS_INCLUDED
#define UNIVERSAL_SIMPLE_LIT_PASS_INCLUDED

#include "common/PondLitPass.hlsl"

// The Simple Lit shader's fragment function.
float4 LitPassFragmentSimple(Varyings input) : SV_Target {
    SurfaceData surface;
    InitializeSimpleLitSurfaceData(input.uv, surface);
    InputData pixel;
    InitializeInputData(input, surface.normalTS, pixel);
    return PondApplyFogAndAlpha(UniversalFragmentBlinnPhong(pixel, surface), pixel);
}

#endif
