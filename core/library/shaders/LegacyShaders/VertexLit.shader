// A surface lit at its vertices. Most Fallback chains end here, for the ShadowCaster pass.
Shader "Legacy Shaders/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
        _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Base (RGB)", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            Lighting On
            SeparateSpecular On
            Material {
                Ambient [_Color] Diffuse [_Color] Emission [_Emission]
                Specular [_SpecColor] Shininess [_Shininess]
            }
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine primary * texture Double, constant
            }
        }
        Pass {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vertShadowCaster
            #pragma fragment fragShadowCaster
            #pragma multi_compile_shadowcaster
            #include "UnityStandardShadow.cginc"
            ENDCG
        }
    }
}
