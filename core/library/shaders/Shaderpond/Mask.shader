// Writes a stencil value before anything else is drawn, and is itself invisible. A starter preset
// puts it in front of a shader that tests for that value.
Shader "Shaderpond/Mask" {
    Properties {
        [IntRange] _StageStencil ("Stencil value", Range(0, 255)) = 1
    }
    SubShader {
        Tags { "Queue" = "Background-1" }
        Pass {
            ColorMask 0
            ZWrite Off
            Stencil { Ref [_StageStencil] Pass Replace }
        }
    }
}
