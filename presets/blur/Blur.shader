// The simplest blur: the average of five samples in a cross. Spread them far, and you see five
// images instead of one soft one.
Shader "Effects/Blur"
{
    Properties
    {
        _MainTex ("Image", 2D) = "white" {}
        _Spread ("Spread", Range(0, 0.03)) = 0.008
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            float _Spread;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float2 across = float2(_Spread, 0);
                float2 up = float2(0, _Spread);
                float4 sum = tex2D(_MainTex, i.uv);
                sum += tex2D(_MainTex, i.uv + across) + tex2D(_MainTex, i.uv - across);
                sum += tex2D(_MainTex, i.uv + up) + tex2D(_MainTex, i.uv - up);
                return sum / 5;
            }
            ENDCG
        }
    }
}
