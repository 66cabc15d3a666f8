// Rings that spread from one point and fade with distance. The debug view shows the wave itself.
Shader "Effects/Ring Ripple"
{
    Properties
    {
        _MainTex ("Image", 2D) = "white" {}
        _Center ("Centre (u, v)", Vector) = (0.5, 0.5, 0, 0)
        _Radius ("Radius", Range(0.01, 1)) = 0.55
        _Amplitude ("Amplitude", Range(0, 0.1)) = 0.02
        _Wavelength ("Wavelength", Range(0.02, 0.5)) = 0.085
        _Speed ("Rings a second", Range(0, 4)) = 1
        [Toggle(DEBUG_VIEW)] _Debug ("Debug view", Float) = 0
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature DEBUG_VIEW
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            float4 _Center;
            float _Radius, _Amplitude, _Wavelength, _Speed;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = v.texcoord.xy;
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float2 fromCenter = i.uv - _Center.xy;
                float dist = length(fromCenter);

                // Distance minus time: a crest must move outwards to keep its phase.
                float wave = sin(2 * UNITY_PI * (dist / _Wavelength - _Time.y * _Speed));
                wave *= saturate(1 - dist / _Radius);

                #ifdef DEBUG_VIEW
                // Crests are orange, troughs blue.
                float3 color = wave > 0 ? float3(1.4, 0.75, 0.15) : float3(0.1, 0.75, 1.4);
                return float4(0.08 + color * abs(wave), 1);
                #else
                // Push the image along the line from the centre, and light one side of each ring.
                float2 uv = i.uv + fromCenter / max(dist, 1e-4) * wave * _Amplitude;
                float3 color = tex2D(_MainTex, TRANSFORM_TEX(uv, _MainTex)).rgb;
                return float4(color * (1 + 18 * _Amplitude * wave), 1);
                #endif
            }
            ENDCG
        }
    }
}
