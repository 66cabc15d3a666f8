// The Meta pass, which tells Unity's light baker about a surface. It is checked here, never drawn.
#ifndef UNIVERSAL_META_INPUT_INCLUDED
#define UNIVERSAL_META_INPUT_INCLUDED

#include "universal/ShaderLibrary/Lighting.hlsl"
#include "core/ShaderLibrary/MetaPass.hlsl"

// The older name of UnityMetaInput.
#define MetaInput UnityMetaInput
// The older name of UnityMetaFragment.
#define MetaFragment UnityMetaFragment
// The older form of UnityMetaVertexPosition.
float4 MetaVertexPosition(float4 positionOS, float2 uv1, float2 uv2, float4 lightmapST,
                          float4 dynamicLightmapST) {
    return UnityMetaVertexPosition(positionOS.xyz, uv1, uv2, lightmapST, dynamicLightmapST);
}

#endif
