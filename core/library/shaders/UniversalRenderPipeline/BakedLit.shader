// A surface lit by ambient light alone.
Shader "Universal Render Pipeline/Baked Lit" {
    Properties {
        [MainTexture] _BaseMap ("Base Map", 2D) = "white" {}
        [MainColor] _BaseColor ("Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        [HideInInspector] _Surface ("Transparent", Float) = 0
        [HideInInspector] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source Factor", Float) = 1
        [HideInInspector] _DstBlend ("Destination Factor", Float) = 0
        [HideInInspector] _ZWrite ("Writes Depth", Float) = 1
        [NoScaleOffset] [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" }
        Pass {
            Name "BakedLit"
            Tags { "LightMode" = "UniversalForwardOnly" }
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]
            HLSLPROGRAM
            #pragma vertex LitPassVertex
            #pragma fragment frag
            #pragma shader_feature_local _NORMALMAP
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma shader_feature_local _ALPHAMODULATE_ON
            #pragma multi_compile_fog
            #include "Packages/com.unity.render-pipelines.universal/Shaders/UnlitInput.hlsl"
            #include "common/PondLitPass.hlsl"
            float4 frag(Varyings input) : SV_Target {
                SurfaceData surface = PondSampleBaseSurface(input.uv);
                InputData pixel;
                InitializeInputData(input, SampleNormal(input.uv, _BumpMap, sampler_BumpMap), pixel);
                return PondApplyFogAndAlpha(float4(surface.albedo * pixel.bakedGI, surface.alpha), pixel);
            }
            ENDHLSL
        }
        UsePass "Universal Render Pipeline/Lit/DEPTHONLY"
        UsePass "Universal Render Pipeline/Lit/DEPTHNORMALS"
    }
}
