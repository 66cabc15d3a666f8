// An image effect: sharp only around one point in the world. The preset's "post" runs the three
// passes in turn, as Graphics.Blit would.
Shader "Effects/Focus Blur"
{
    Properties
    {
        [HideInInspector] _MainTex ("Image", 2D) = "white" {}
        _Focus ("Focal point", Vector) = (0, 0.5, 0, 0)
        _Sharp ("Sharp within", Range(0, 5)) = 0.9
        _Falloff ("Falloff", Range(0.1, 10)) = 2.5
        _Radius ("Largest blur, in image heights", Range(0, 0.04)) = 0.016
    }

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    sampler2D_float _CameraDepthTexture;
    float4 _Focus;
    float _Sharp, _Falloff, _Radius;

    // Rebuilds where the pixel is in the world, from its screen position and its depth.
    float blurAmount(float2 uv, float depth)
    {
        float2 slope = (2 * uv - 1) / unity_CameraProjection._m00_m11;
        float3 worldPos = mul(unity_CameraToWorld, float4(slope * depth, depth, 1)).xyz;
        return saturate((distance(worldPos, _Focus.xyz) - _Sharp) / _Falloff);
    }

    // The amount is worked out once, and travels with the image in its alpha.
    float4 measure(v2f_img i) : SV_Target
    {
        float depth = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, i.uv));
        return float4(tex2D(_MainTex, i.uv).rgb, blurAmount(i.uv, depth));
    }

    // Blurring across and then up takes 7 + 7 samples, where a square would take 49.
    float4 blurAlong(float2 uv, float2 direction)
    {
        float4 middle = tex2D(_MainTex, uv);
        float2 stride = direction * _Radius * middle.a / 3;
        float4 sum = float4(middle.rgb, 1);
        for (int i = 1; i <= 3; i++)
        {
            // Sharp pixels count for little, so that they do not smear over soft ones.
            float4 ahead = tex2D(_MainTex, uv + stride * i);
            float4 behind = tex2D(_MainTex, uv - stride * i);
            float weight = 1 - 0.2 * i;
            sum += float4(ahead.rgb, 1) * weight * saturate(ahead.a * 4);
            sum += float4(behind.rgb, 1) * weight * saturate(behind.a * 4);
        }
        return float4(sum.rgb / sum.a, middle.a);
    }

    float4 blurAcross(v2f_img i) : SV_Target
    {
        return blurAlong(i.uv, float2(_ScreenParams.y / _ScreenParams.x, 0));
    }

    float4 blurUp(v2f_img i) : SV_Target
    {
        return blurAlong(i.uv, float2(0, 1));
    }
    ENDCG

    SubShader
    {
        Cull Off ZWrite Off ZTest Always

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment measure
            ENDCG
        }

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment blurAcross
            ENDCG
        }

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment blurUp
            ENDCG
        }
    }
}
