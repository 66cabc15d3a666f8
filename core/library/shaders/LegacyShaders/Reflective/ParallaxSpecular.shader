// A parallax-mapped specular surface that also reflects a cube map.
Shader "Legacy Shaders/Reflective/Parallax Specular" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB)", 2D) = "white" {}
        _SpecColor ("Specular Color", Color) = (0.5, 0.5, 0.5, 1)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
        [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
        _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.02
        _ParallaxMap ("Height (A)", 2D) = "black" {}
        _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection Cubemap", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf BlinnPhong
        #define POND_BUMPED
        #define POND_PARALLAX
        #define POND_REFLECTIVE
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
