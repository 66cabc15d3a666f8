// A surface lit at its vertices, with no tint.
Shader "Mobile/VertexLit" {
    Properties {
        _MainTex ("Base (RGB)", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Tags { "LightMode" = "Vertex" }
            Lighting On
            Material { Ambient (1, 1, 1, 1) Diffuse (1, 1, 1, 1) }
            SetTexture [_MainTex] {
                ConstantColor (1, 1, 1, 1)
                Combine primary * texture Double, constant
            }
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}
