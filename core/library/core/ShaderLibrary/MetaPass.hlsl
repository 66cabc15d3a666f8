// The Meta pass, which tells Unity's light baker about a surface. It is checked here, never drawn.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "common/PondMeta.hlsl"
#include "core/ShaderLibrary/EntityLighting.hlsl"

// The clip position that puts a vertex at its uv in the object's own lightmap.
float4 UnityMetaVertexPosition(float3 vertex, float2 uv1, float2 uv2) {
    return UnityMetaVertexPosition(vertex, uv1, uv2, unity_LightmapST, unity_DynamicLightmapST);
}

// The albedo or the emission, whichever the baker asks for.
float4 UnityMetaFragment(UnityMetaInput input) {
    input.Albedo = abs(input.Albedo);
    return PondGetMetaOutput(input, Gamma20ToLinear(input.Emission));
}

// The coordinates of the editor's visualization, which is off.
void UnityEditorVizData(float3 positionOS, float2 uv0, float2 uv1, float2 uv2, out float2 uv,
                        out float4 lightCoord) {
    uv = 0;
    lightCoord = 0;
}

// The same, for a lightmap with the tiling and offset `transform`.
void UnityEditorVizData(float3 positionOS, float2 uv0, float2 uv1, float2 uv2, float4 transform,
                        out float2 uv, out float4 lightCoord) {
    UnityEditorVizData(positionOS, uv0, uv1, uv2, uv, lightCoord);
}

#endif
