// The editor passes that terrain shaders name with UsePass. No camera draws them.
Shader "Hidden/Nature/Terrain/Utilities" {
    SubShader {
        Pass {
            Name "Picking"
            Tags { "LightMode" = "Picking" }
        }
        Pass {
            Name "Selection"
            Tags { "LightMode" = "SceneSelectionPass" }
        }
    }
}
