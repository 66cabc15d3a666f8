// A particle that has a premultiplied texture.
Shader "Legacy Shaders/Particles/Alpha Blended Premultiply" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _InvFade ("Soft Particles Factor", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend One OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            ColorMask RGB
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_particles
            #define POND_PARTICLE_COLOR texel * tint * tint.a
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
