// The Standard shader's Meta pass. It is checked here, never drawn.
#ifndef UNITY_STANDARD_META_INCLUDED
#define UNITY_STANDARD_META_INCLUDED

#include "UnityMetaPass.cginc"
#include "UnityStandardCore.cginc"

// What vert_meta outputs.
struct v2f_meta {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
};

// The Meta pass's vertex function.
v2f_meta vert_meta(VertexInput v) {
    v2f_meta output;
    output.pos =
        UnityMetaVertexPosition(v.vertex, v.uv1, v.uv2, unity_LightmapST, unity_DynamicLightmapST);
    output.uv = TexCoords(v);
    return output;
}

// The colour that bounces light: the diffuse one, plus some of a rough surface's specular one.
float3 UnityLightmappingAlbedo(half3 diffuse, half3 specular, half smoothness) {
    return diffuse + 0.5 * SmoothnessToRoughness(smoothness) * specular;
}

// The Meta pass's fragment function.
float4 frag_meta(v2f_meta input) : SV_Target {
    FragmentCommonData surface = UNITY_SETUP_BRDF_INPUT(input.uv);
    UnityMetaInput baked;
    baked.Albedo =
        UnityLightmappingAlbedo(surface.diffColor, surface.specColor, surface.smoothness);
    baked.Emission = Emission(input.uv.xy);
    baked.SpecularColor = surface.specColor;
    return UnityMetaFragment(baked);
}

#endif
