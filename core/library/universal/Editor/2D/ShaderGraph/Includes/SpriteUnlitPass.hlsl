// The unlit sprite pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "common/PondGraphPass.hlsl"

// The graph's colour, tinted by the vertices'.
float4 frag(PackedVaryings packed) : SV_Target {
    Varyings input = UnpackVaryings(packed);
    SurfaceDescription surface = PondEvaluateGraph(input);
#ifdef UNIVERSAL_USELEGACYSPRITEBLOCKS
    return surface.SpriteColor * input.color;
#else
#if ALPHA_CLIP_THRESHOLD
    clip(surface.Alpha - surface.AlphaClipThreshold);
#endif
    return float4(surface.BaseColor, surface.Alpha) * input.color;
#endif
}

#endif
