// A diffuse surface, multiplied by twice a detail texture.
Shader "Legacy Shaders/Diffuse Detail" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB)", 2D) = "white" {}
        _Detail ("Detail (RGB)", 2D) = "gray" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define POND_DETAIL
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
