// What a Meta pass passes to Unity's light baker, in both pipelines.
#ifndef POND_META_INCLUDED
#define POND_META_INCLUDED

#include "common/PondUniforms.hlsl"

// Which lightmap's uv to unwrap by: x for the baked one, y for the real-time one.
bool4 unity_MetaVertexControl;
// What the baker asks for: x for the colour, y for the emission.
bool4 unity_MetaFragmentControl;
// The editor's visualization of the baked values.
int unity_VisualizationMode;
// The exponent applied to the albedo.
float unity_OneOverOutputBoost;
// The largest albedo.
float unity_MaxOutputValue;
// Nonzero if the emission is already linear.
float unity_UseLinearSpace;

// The inputs of the baker at a point.
struct UnityMetaInput {
    float3 Albedo;
    float3 Emission;
    float3 SpecularColor;
};

// The uv set `index`, with the tiling and offset `transform`.
float2 UnityMetaVizUV(int index, float2 uv0, float2 uv1, float2 uv2, float4 transform) {
    return (index == 0 ? uv0 : index == 1 ? uv1 : uv2) * transform.xy + transform.zw;
}

// The clip position that puts a vertex at its lightmap uv.
float4 UnityMetaVertexPosition(float3 vertex, float2 uv1, float2 uv2, float4 lightmapST,
                               float4 dynamicLightmapST) {
    bool isRealtime = unity_MetaVertexControl.y;
    float2 uv = UnityMetaVizUV(isRealtime ? 2 : 1, 0, uv1, uv2,
                               isRealtime ? dynamicLightmapST : lightmapST);
    if (any(unity_MetaVertexControl.xy)) vertex = float3(uv, vertex.z > 0 ? 1e-4 : 0);
    return mul(UNITY_MATRIX_VP, float4(vertex, 1));
}

// The boosted albedo or the linear emission, whichever the baker asks for. `decodedEmission` is
// used in gamma colour space.
float4 PondGetMetaOutput(UnityMetaInput input, float3 decodedEmission) {
    float3 boosted = max(pow(input.Albedo, saturate(unity_OneOverOutputBoost)), 0);
    if (unity_MetaFragmentControl.y) {
        return float4(unity_UseLinearSpace ? input.Emission : decodedEmission, 1);
    }
    return unity_MetaFragmentControl.x ? float4(min(boosted, unity_MaxOutputValue), 1) : 0;
}

#endif
