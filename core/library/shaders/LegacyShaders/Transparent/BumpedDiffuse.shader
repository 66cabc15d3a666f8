// A transparent, diffuse surface with a normal map.
Shader "Legacy Shaders/Transparent/Bumped Diffuse" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _BumpMap ("Normal Map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        CGPROGRAM
        #pragma surface surf Lambert alpha:fade
        #define POND_BUMPED
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/VertexLit"
}
