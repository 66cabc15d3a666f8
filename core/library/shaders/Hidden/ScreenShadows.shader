// _ShadowMapTexture as a desktop shader reads it: how much light reaches each pixel's surface.
Shader "Hidden/ScreenShadows"
{
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #pragma multi_compile _ SHADOWS_SCREEN
            #include "UnityCG.cginc"
            #include "UnityShadowLibrary.cginc"

            float4 frag(v2f_img i) : SV_Target
            {
                #ifdef SHADOWS_SCREEN
                return PondCollectShadow(i.uv);
                #else
                return 1;
                #endif
            }
            ENDCG
        }
    }
}
