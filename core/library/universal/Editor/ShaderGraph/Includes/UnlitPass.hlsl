// The unlit pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "common/PondGraphPass.hlsl"

// The graph's colour.
float4 frag(PackedVaryings packed) : SV_Target {
    Varyings input = UnpackVaryings(packed);
    SurfaceDescription surface = PondEvaluateGraph(input);
    float alpha = POND_GRAPH_ALPHA(surface);
    return float4(AlphaModulate(surface.BaseColor, alpha), alpha);
}

#endif
