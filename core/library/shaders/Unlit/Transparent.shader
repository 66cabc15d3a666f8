// A transparent image, unlit.
Shader "Unlit/Transparent" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            ZWrite Off
            Blend SrcAlpha OneMinusSrcAlpha
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_TEXTURED
            #include "common/PondSimplePass.cginc"
            ENDCG
        }
    }
}
