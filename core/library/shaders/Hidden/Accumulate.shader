// Adds one antialiasing sample to the running mean. It is drawn on a triangle in clip space.
Shader "Hidden/Accumulate"
{
    SubShader
    {
        Pass
        {
            Blend SrcAlpha OneMinusSrcAlpha
            ColorMask RGB

            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;
            float _SampleWeight;

            float4 vert(float4 vertex : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION
            {
                return float4(vertex.xy, 0.5, 1);
            }

            // Without the clamp, one very bright or NaN sample would decide the whole pixel.
            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                // Exceeds the rounding error of the mean, so that exactly one half rounds up.
                const float tieBreaker = 1e-6;
                return float4(saturate(tex2D(_MainTex, uv).rgb) + tieBreaker, _SampleWeight);
            }
            ENDHLSL
        }
    }
}
