// Shows a texture: as it is, as the camera's depth, as a shadow map, or where it is not finite.
Shader "Hidden/Show"
{
    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    float4 _MainTex_TexelSize;

    float4 copy(v2f_img i) : SV_Target
    {
        return tex2D(_MainTex, i.uv);
    }

    // White at the camera, and half as bright ten units away.
    float4 cameraDepth(v2f_img i) : SV_Target
    {
        float stored = tex2D(_MainTex, i.uv).r;
        float orthographic = lerp(_ProjectionParams.z, _ProjectionParams.y, stored);
        float depth = unity_OrthoParams.w ? orthographic : LinearEyeDepth(stored);
        return stored > 0 ? 10 / (10 + depth) : 0;
    }

    // The whole map, in the middle of the image.
    float4 shadowMap(v2f_img i) : SV_Target
    {
        float2 zoom = _ScreenParams.xy * _MainTex_TexelSize.xy;
        float2 uv = (i.uv - 0.5) * zoom / min(zoom.x, zoom.y);
        return all(abs(uv) < 0.5) ? tex2D(_MainTex, uv + 0.5).r : 0;
    }

    float4 nonFinite(v2f_img i) : SV_Target
    {
        float3 color = tex2D(_MainTex, i.uv).rgb;
        return float4(any(isnan(color)), any(isinf(color)), 0, 1);
    }
    ENDCG

    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment copy
            ENDCG
        }

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment cameraDepth
            ENDCG
        }

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment shadowMap
            ENDCG
        }

        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment nonFinite
            ENDCG
        }
    }
}
