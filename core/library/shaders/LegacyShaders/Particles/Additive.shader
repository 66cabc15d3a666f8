// A particle that adds its colour.
Shader "Legacy Shaders/Particles/Additive" {
    Properties {
        _TintColor ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _InvFade ("Soft Particles Factor", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend SrcAlpha One
            Cull Off
            ZWrite Off
            ColorMask RGB
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR 2 * _TintColor * texel * tint
            #define POND_PARTICLE_FOG 0
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
