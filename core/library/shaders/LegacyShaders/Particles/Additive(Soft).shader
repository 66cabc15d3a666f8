// A particle that screens the background.
Shader "Legacy Shaders/Particles/Additive (Soft)" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _InvFade ("Soft Particles Factor", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend One OneMinusSrcColor
            Cull Off
            ZWrite Off
            ColorMask RGB
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR texel * tint * float4((texel * tint).aaa, 1)
            #define POND_PARTICLE_FOG 0
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
