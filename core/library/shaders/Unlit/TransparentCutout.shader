// A cut-out image, unlit.
Shader "Unlit/Transparent Cutout" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_TEXTURED
            #define POND_CUTOUT
            #include "common/PondSimplePass.cginc"
            ENDCG
        }
    }
}
