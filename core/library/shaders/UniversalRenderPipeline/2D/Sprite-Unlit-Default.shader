// URP's sprite. With no 2D lights, it keeps its colour.
Shader "Universal Render Pipeline/2D/Sprite-Unlit-Default" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Color ("Main Color", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "RenderPipeline" = "UniversalPipeline" }
        Pass {
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #define POND_PARTICLE_COLOR texel * tint * _Color
            float4 _Color;
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
