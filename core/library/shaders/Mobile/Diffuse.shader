// A diffuse surface with no tint and one per-pixel light.
Shader "Mobile/Diffuse" {
    Properties {
        _MainTex ("Base (RGB)", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert noforwardadd
        #define POND_MOBILE
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Mobile/VertexLit"
}
