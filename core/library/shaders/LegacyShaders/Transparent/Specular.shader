// A transparent, specular surface.
Shader "Legacy Shaders/Transparent/Specular" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _SpecColor ("Specular Color", Color) = (0.5, 0.5, 0.5, 1)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        CGPROGRAM
        #pragma surface surf BlinnPhong alpha:fade
        #include "common/PondLegacySurface.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/VertexLit"
}
