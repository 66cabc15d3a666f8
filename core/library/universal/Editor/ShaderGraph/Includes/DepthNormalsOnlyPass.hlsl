// The normals pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "common/PondGraphPass.hlsl"

// The world normal.
float4 frag(PackedVaryings packed) : SV_Target {
    Varyings input = UnpackVaryings(packed);
    return float4(PondGetGraphNormal(input, PondEvaluateGraph(input)), 0);
}

#endif
