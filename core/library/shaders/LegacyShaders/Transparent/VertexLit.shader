// A transparent surface lit at its vertices. It casts no shadow.
Shader "Legacy Shaders/Transparent/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
        _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
        _Shininess ("Shininess", Range(0.01, 1)) = 0.7
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            ZWrite Off
            Blend SrcAlpha OneMinusSrcAlpha
            ColorMask RGB
            Lighting On
            SeparateSpecular On
            Material {
                Ambient [_Color] Diffuse [_Color] Emission [_Emission]
                Specular [_SpecColor] Shininess [_Shininess]
            }
            SetTexture [_MainTex] { Combine primary * texture Double, primary * texture }
        }
    }
}
