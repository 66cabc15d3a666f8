// A surface lit at its vertices, with emission.
Shader "Legacy Shaders/Self-Illumin/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Base (RGB)", 2D) = "white" {}
        _Illum ("Emission (A)", 2D) = "white" {}
        _Emission ("Baked Emission", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Name "BASE"
            Tags { "LightMode" = "Vertex" }
            Lighting On
            SeparateSpecular On
            Material { Diffuse [_Color] Specular [_SpecColor] Shininess [_Shininess] }
            SetTexture [_Illum] { ConstantColor [_Color] Combine constant lerp (texture) previous }
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine previous * texture, constant
            }
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
