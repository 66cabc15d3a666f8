// A particle that adds its colour.
Shader "Mobile/Particles/Additive" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend SrcAlpha One
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR texel * tint
            #define POND_PARTICLE_FOG 0
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
