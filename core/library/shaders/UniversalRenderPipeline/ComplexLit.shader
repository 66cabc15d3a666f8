// Lit with a clear coat, which needs the keyword _CLEARCOAT or _CLEARCOATMAP.
Shader "Universal Render Pipeline/Complex Lit" {
    Properties {
        [MainTexture] _BaseMap ("Base Map", 2D) = "white" {}
        [MainColor] _BaseColor ("Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        _Metallic ("Metallic", Range(0, 1)) = 0
        _Smoothness ("Smoothness", Range(0, 1)) = 0.5
        _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1)
        [NoScaleOffset] _MetallicGlossMap ("Metallic (R) Smoothness (A)", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
        [HDR] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [NoScaleOffset] _SpecGlossMap ("Specular (RGB) Smoothness (A)", 2D) = "white" {}
        _BumpScale ("Normal Scale", Float) = 1
        [NoScaleOffset] _ParallaxMap ("Height Map", 2D) = "black" {}
        _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.005
        [NoScaleOffset] _OcclusionMap ("Occlusion", 2D) = "white" {}
        _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
        [NoScaleOffset] _DetailMask ("Detail Mask", 2D) = "white" {}
        _DetailAlbedoMap ("Detail Albedo x2", 2D) = "linearGrey" {}
        _DetailAlbedoMapScale ("Detail Albedo Scale", Range(0, 2)) = 1
        [NoScaleOffset] [Normal] _DetailNormalMap ("Detail Normal Map", 2D) = "bump" {}
        _DetailNormalMapScale ("Detail Normal Scale", Range(0, 2)) = 1
        [HideInInspector] _Surface ("Transparent", Float) = 0
        [HideInInspector] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source Factor", Float) = 1
        [HideInInspector] _DstBlend ("Destination Factor", Float) = 0
        [HideInInspector] _ZWrite ("Writes Depth", Float) = 1
        _ClearCoatMask ("Clear Coat", Range(0, 1)) = 0
        _ClearCoatSmoothness ("Clear Coat Smoothness", Range(0, 1)) = 1
        [NoScaleOffset] _ClearCoatMap ("Clear Coat (R) Smoothness (G)", 2D) = "white" {}
    }
    Fallback "Universal Render Pipeline/Lit"
}
