// A parallax-mapped diffuse surface that also reflects a cube map.
Shader "Legacy Shaders/Reflective/Parallax Diffuse" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB)", 2D) = "white" {}
        [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
        _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.02
        _ParallaxMap ("Height (A)", 2D) = "black" {}
        _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection Cubemap", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define POND_BUMPED
        #define POND_PARALLAX
        #define POND_REFLECTIVE
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
