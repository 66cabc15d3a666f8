// A particle that is blended by its alpha.
Shader "Legacy Shaders/Particles/Alpha Blended" {
    Properties {
        _TintColor ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _InvFade ("Soft Particles Factor", Range(0.01, 3)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            ColorMask RGB
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_particles
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR 2 * _TintColor * texel * tint
            #define POND_PARTICLE_FOG unity_FogColor
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
