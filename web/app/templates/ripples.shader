// Click the image.
Shader "Custom/Ripples"
{
    Properties
    {
        _MainTex ("Texture", 2D) = "white" {}
        _Wavelength ("Wavelength", Range(0.05, 1)) = 0.3
        _Rings ("Rings", Range(1, 6)) = 3
        _Strength ("Strength", Range(0, 10)) = 3
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "Ripples.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            float _Wavelength;
            float _Rings;
            float _Strength;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 worldPos : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                // Every live ripple, added up at this point.
                RippleSum ripples = RipplesInWorld(i.worldPos, _Wavelength, _Rings);
                float height = ripples.height * _Strength;
                return tex2D(_MainTex, i.uv + height * 0.3) + height * 3;
            }
            ENDCG
        }
    }
}
