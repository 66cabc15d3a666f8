// What the forward passes of URP's Lit and Simple Lit shaders share.
#ifndef POND_LIT_PASS_INCLUDED
#define POND_LIT_PASS_INCLUDED

#include "universal/ShaderLibrary/Lighting.hlsl"

// A vertex as the forward pass reads it.
struct Attributes {
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float2 staticLightmapUV : TEXCOORD1;
    float2 dynamicLightmapUV : TEXCOORD2;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What the forward pass's vertex function outputs.
struct Varyings {
    float2 uv : TEXCOORD0;
    float3 positionWS : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
    float4 tangentWS : TEXCOORD3; // w is the bitangent's sign
    float3 vertexLight : TEXCOORD4;
    float fogFactor : TEXCOORD5;
    float4 shadowCoord : TEXCOORD6;
    DECLARE_LIGHTMAP_OR_SH(staticLightmapUV, vertexSH, 8);
    float4 positionCS : SV_POSITION;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The forward pass's vertex function.
Varyings LitPassVertex(Attributes input) {
    Varyings output = (Varyings)0;
    output.uv = TRANSFORM_TEX(input.texcoord, _BaseMap);
    output.positionWS = TransformObjectToWorld(input.positionOS.xyz);
    output.positionCS = TransformWorldToHClip(output.positionWS);
    output.normalWS = TransformObjectToWorldNormal(input.normalOS);
    output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz),
                              input.tangentOS.w * GetOddNegativeScale());
    output.shadowCoord = TransformWorldToShadowCoord(output.positionWS);
    output.vertexLight = VertexLighting(output.positionWS, output.normalWS);
    return output;
}

// The Simple Lit shader's vertex function.
Varyings LitPassVertexSimple(Attributes input) {
    return LitPassVertex(input);
}

// Describes a pixel to the lighting functions. normalTS counts only with a normal map.
void InitializeInputData(Varyings input, half3 normalTS, out InputData pixel) {
    pixel = (InputData)0;
    float3 bitangent = input.tangentWS.w * cross(input.normalWS, input.tangentWS.xyz);
    pixel.tangentToWorld = float3x3(input.tangentWS.xyz, bitangent, input.normalWS);
#if defined(_NORMALMAP) || defined(_DETAIL)
    pixel.normalWS = normalize(TransformTangentToWorld(normalTS, pixel.tangentToWorld));
#else
    pixel.normalWS = normalize(input.normalWS);
#endif
    pixel.positionWS = input.positionWS;
    pixel.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
    pixel.shadowCoord = TransformWorldToShadowCoord(input.positionWS);
    pixel.fogCoord = InitializeInputDataFog(float4(input.positionWS, 1), 0);
    pixel.vertexLighting = input.vertexLight;
    pixel.bakedGI = SampleSH(pixel.normalWS);
    pixel.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS);
    pixel.shadowMask = 1;
}

// A lit colour, fogged and with the alpha that the material's _Surface asks for.
float4 PondApplyFogAndAlpha(float4 color, InputData pixel) {
    return float4(MixFog(color.rgb, pixel.fogCoord),
                  OutputAlpha(color.a, IsSurfaceTypeTransparent(_Surface)));
}

#endif
