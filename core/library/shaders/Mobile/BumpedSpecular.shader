// A normal-mapped specular surface with no tints and one per-pixel light.
Shader "Mobile/Bumped Specular" {
    Properties {
        _MainTex ("Base (RGB)", 2D) = "white" {}
        _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
        [NoScaleOffset] [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf WhiteHighlight noforwardadd
        #define POND_MOBILE
        #define POND_BUMPED
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Mobile/VertexLit"
}
