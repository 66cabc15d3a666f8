// A surface lit at its vertices.
Shader "Legacy Shaders/Diffuse Fast" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base (RGB)", 2D) = "white" {}
    }
    Fallback "Legacy Shaders/VertexLit"
}
