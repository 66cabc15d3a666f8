// An unlit particle, with colour modes, fades and a blend mode of the material's choice.
Shader "Particles/Standard Unlit" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        [HDR] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [HideInInspector] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source Factor", Float) = 1
        [HideInInspector] _DstBlend ("Destination Factor", Float) = 0
        [HideInInspector] _ZWrite ("Writes Depth", Float) = 1
        [HideInInspector] _ColorAddSubDiff ("Color Mode", Vector) = (0, 0, 0, 0)
        [HideInInspector] _SoftParticleFadeParams ("Soft Particles", Vector) = (0, 0, 0, 0)
        [HideInInspector] _CameraFadeParams ("Camera Fade", Vector) = (0, 0, 0, 0)
        [HideInInspector] _BlendOp ("Blend Operation", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            BlendOp [_BlendOp]
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]
            ColorMask RGB
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature_local _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
            #pragma shader_feature_local _EMISSION
            #pragma shader_feature_local _FADING_ON
            #pragma shader_feature_local _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma multi_compile_fog
            #define POND_PARTICLE_COLOR shadeParticle(texel, tint, input.uv, input.screenPos)
            #include "common/PondParticleColor.hlsl"
            #if defined(_ALPHAMODULATE_ON)
            #define POND_PARTICLE_FOG 1
            #else
            #define POND_PARTICLE_FOG (_DstBlend == 1 ? 0 : unity_FogColor)
            #endif
            sampler2D _EmissionMap;
            float4 _Color, _EmissionColor;
            float _Cutoff, _DstBlend;
            float4 shadeParticle(float4 texel, float4 tint, float2 uv, float4 screenPos) {
                float4 color = PondMixParticleColor(texel * _Color, tint);
                float fade = PondGetParticleFade(screenPos.z, 0);
            #ifdef _ALPHAPREMULTIPLY_ON
                color.rgb *= fade;
            #endif
                color.a *= fade;
            #if defined(_ALPHATEST_ON)
                clip(color.a - _Cutoff + 0.0001);
            #elif defined(_ALPHAMODULATE_ON)
                color.rgb = lerp(1, color.rgb, color.a);
            #endif
            #ifdef _EMISSION
                color.rgb += fade * _EmissionColor.rgb * tex2D(_EmissionMap, uv).rgb;
            #endif
                return color;
            }
            #include "common/PondParticlePass.cginc"
            ENDCG
        }
    }
}
