// An image seen through moving water. Only the texture coordinates move.
Shader "Effects/Wave"
{
    Properties
    {
        _MainTex ("Image", 2D) = "white" {}
        _Amplitude ("Amplitude", Range(0, 0.1)) = 0.016
        _Frequency ("Waves across the image", Range(0, 20)) = 5
        _Speed ("Waves a second", Range(0, 3)) = 0.5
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
            float _Amplitude, _Frequency, _Speed;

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
                // u sways by a wave that runs along v, and v by one that runs along u.
                float2 phase = 2 * UNITY_PI * (i.uv.yx * _Frequency + _Time.y * _Speed);
                return tex2D(_MainTex, i.uv + _Amplitude * sin(phase));
            }
            ENDCG
        }
    }
}
