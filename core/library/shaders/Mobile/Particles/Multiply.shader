// A particle that multiplies the background.
Shader "Mobile/Particles/Multiply" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend Zero SrcColor
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR lerp(1, texel * tint, texel.a * tint.a)
            #define POND_PARTICLE_FOG 1
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
