// The Meta pass, which tells Unity's light baker about a surface. It is checked here, never drawn.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "UnityCG.cginc"
#include "common/PondMeta.hlsl"

// The clip position that puts a vertex at its lightmap uv.
float4 UnityMetaVertexPosition(float4 vertex, float2 uv1, float2 uv2, float4 lightmapST,
                               float4 dynamicLightmapST) {
    return UnityMetaVertexPosition(vertex.xyz, uv1, uv2, lightmapST, dynamicLightmapST);
}

// The albedo or the emission, whichever the baker asks for.
float4 UnityMetaFragment(UnityMetaInput input) {
    return PondGetMetaOutput(input, GammaToLinearSpace(input.Emission));
}

#endif
