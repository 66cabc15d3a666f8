// An unlit cut-out whose pixels below the cutoff are blended in a second pass.
Shader "Legacy Shaders/Transparent/Cutout/Soft Edge Unlit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Cull Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_TEXTURED
            #define POND_TINTED
            #define POND_CUTOUT
            #include "common/PondSimplePass.cginc"
            ENDCG
        }
        Pass {
            ZWrite Off
            Blend SrcAlpha OneMinusSrcAlpha
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_TEXTURED
            #define POND_TINTED
            #define POND_FRINGE
            #include "common/PondSimplePass.cginc"
            ENDCG
        }
    }
}
