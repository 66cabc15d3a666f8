// A normal-mapped diffuse surface with no tint and one per-pixel light.
Shader "Mobile/Bumped Diffuse" {
    Properties {
        _MainTex ("Base (RGB)", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert noforwardadd
        #define POND_MOBILE
        #define POND_BUMPED
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Mobile/VertexLit"
}
