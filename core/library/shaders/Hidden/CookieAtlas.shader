// Copies a light's cookie to its tile of URP's cookie atlas.
Shader "Hidden/CookieAtlas"
{
    HLSLINCLUDE
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

    float4 _TileRect; // scale and offset, as fractions of the atlas

    float4 vert(float4 vertex : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION
    {
        return TransformWorldToHClip(float3(vertex.xy * _TileRect.xy + _TileRect.zw, 0));
    }
    ENDHLSL

    SubShader
    {
        Pass
        {
            Name "Copy"
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;

            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                return tex2D(_MainTex, uv);
            }
            ENDHLSL
        }

        Pass
        {
            Name "CubeToOctahedral"
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            samplerCUBE _MainTex;

            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                return texCUBE(_MainTex, UnpackNormalOctQuadEncode(uv * 2 - 1));
            }
            ENDHLSL
        }
    }
}
