Shader "Hidden/Vignette"
{
    Properties
    {
        // The image so far.
        [HideInInspector] _MainTex ("Screen", 2D) = "white" {}
        _Darkness ("Darkness", Range(0, 4)) = 1.5
        _Saturation ("Saturation", Range(0, 2)) = 0.4
    }
    SubShader
    {
        Cull Off ZWrite Off ZTest Always

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float _Darkness;
            float _Saturation;

            float4 frag(v2f_img i) : SV_Target
            {
                float3 color = tex2D(_MainTex, i.uv).rgb;
                color = lerp(Luminance(color), color, _Saturation);
                float2 fromCentre = i.uv - 0.5;
                return float4(color * saturate(1 - _Darkness * dot(fromCentre, fromCentre)), 1);
            }
            ENDCG
        }
    }
}
