// The depth pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "common/PondGraphPass.hlsl"

// Outputs the depth of what alpha clipping leaves.
float4 frag(PackedVaryings packed) : SV_Target {
    Varyings input = UnpackVaryings(packed);
    PondEvaluateGraph(input);
    return input.positionCS.z;
}

#endif
