// An unlit texture, which a lightmap would multiply.
Shader "Mobile/Unlit (Supports Lightmap)" {
    Properties {
        _MainTex ("Base (RGB)", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_TEXTURED
            #define POND_OPAQUE
            #include "common/PondSimplePass.cginc"
            ENDCG
        }
    }
}
