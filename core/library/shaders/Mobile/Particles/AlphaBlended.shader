// A particle that is blended by its alpha.
Shader "Mobile/Particles/Alpha Blended" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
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
