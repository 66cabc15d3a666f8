// A particle that multiplies the background by four times its colour.
Shader "Legacy Shaders/Particles/Multiply (Double)" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _InvFade ("Soft Particles Factor", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend DstColor SrcColor
            Cull Off
            ZWrite Off
            ColorMask RGB
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR lerp(0.5, texel * tint * float4(2, 2, 2, 1), texel.a * tint.a)
            #define POND_PARTICLE_FOG 0.5
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
