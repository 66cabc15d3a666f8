// A diffuse surface that also reflects a cube map.
Shader "Legacy Shaders/Reflective/Diffuse" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB)", 2D) = "white" {}
        _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
        _Cube ("Reflection Cubemap", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Lambert
        #define POND_REFLECTIVE
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
