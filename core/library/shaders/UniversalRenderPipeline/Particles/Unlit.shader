// An unlit particle, with vertex colours.
Shader "Universal Render Pipeline/Particles/Unlit" {
    Properties {
        [MainTexture] _BaseMap ("Base Map", 2D) = "white" {}
        [MainColor] _BaseColor ("Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        [HideInInspector] _Surface ("Transparent", Float) = 0
        [HideInInspector] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source Factor", Float) = 1
        [HideInInspector] _DstBlend ("Destination Factor", Float) = 0
        [HideInInspector] _ZWrite ("Writes Depth", Float) = 1
        [HDR] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [HideInInspector] _BaseColorAddSubDiff ("Color Mode", Vector) = (0, 0, 0, 0)
        [HideInInspector] _SoftParticleFadeParams ("Soft Particles", Vector) = (0, 0, 0, 0)
        [HideInInspector] _CameraFadeParams ("Camera Fade", Vector) = (0, 0, 0, 0)
        [HideInInspector] _BlendOp ("Blend Operation", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" }
        Pass {
            Name "ForwardLit"
            BlendOp [_BlendOp]
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature_local _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
            #pragma shader_feature_local _EMISSION
            #pragma shader_feature_local _FADING_ON
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma shader_feature_local _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma shader_feature_local _SOFTPARTICLES_ON
            #pragma multi_compile_fog
            #include "common/PondUniversalParticlePass.hlsl"
            ENDHLSL
        }
        UsePass "Universal Render Pipeline/Lit/DEPTHONLY"
        UsePass "Universal Render Pipeline/Lit/DEPTHNORMALS"
    }
}
