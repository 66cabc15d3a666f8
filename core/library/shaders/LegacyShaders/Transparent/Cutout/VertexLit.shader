// A cut-out surface lit at its vertices, with a shadow of the same shape.
Shader "Legacy Shaders/Transparent/Cutout/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
        _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            AlphaTest Greater [_Cutoff]
            ColorMask RGB
            Lighting On
            SeparateSpecular On
            Material {
                Ambient [_Color] Diffuse [_Color] Emission [_Emission]
                Specular [_SpecColor] Shininess [_Shininess]
            }
            SetTexture [_MainTex] { Combine primary * texture Double, primary * texture }
        }
        Pass {
            Name "Caster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vertShadowCaster
            #pragma fragment fragShadowCaster
            #pragma multi_compile_shadowcaster
            #define _ALPHATEST_ON
            #include "UnityStandardShadow.cginc"
            ENDCG
        }
    }
}
