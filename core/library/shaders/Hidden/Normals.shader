// The replacement shader for _CameraDepthNormalsTexture and _CameraNormalsTexture.
Shader "Hidden/Normals"
{
    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    float4 _MainTex_ST;
    float4 _Color;
    float _Cutoff;

    struct v2f
    {
        float4 pos : SV_POSITION;
        float2 uv : TEXCOORD0;
        float3 worldNormal : TEXCOORD1;
        float depth : TEXCOORD2;
    };

    v2f vert(appdata_base v)
    {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        o.worldNormal = UnityObjectToWorldNormal(v.normal);
        o.depth = -UnityObjectToViewPos(v.vertex).z * _ProjectionParams.w;
        return o;
    }

    float3 visibleNormal(v2f i)
    {
        #ifdef POND_CUTOUT
        clip(tex2D(_MainTex, i.uv).a * _Color.a - _Cutoff);
        #endif
        return normalize(i.worldNormal);
    }

    float4 encoded(v2f i) : SV_Target
    {
        return EncodeDepthNormal(i.depth, mul((float3x3)UNITY_MATRIX_V, visibleNormal(i)));
    }

    float4 world(v2f i) : SV_Target
    {
        return float4(visibleNormal(i), 0);
    }
    ENDCG

    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment encoded
            #pragma multi_compile _ POND_CUTOUT
            ENDCG
        }

        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment world
            #pragma multi_compile _ POND_CUTOUT
            ENDCG
        }
    }
}
