// The floor and props of a starter preset. Its property names are its own, so that setting a
// property by name for every material does not change the stage.
Shader "Shaderpond/Stage" {
    Properties {
        _StageColor ("Color", Color) = (0.62, 0.62, 0.62, 1)
        _StageChecks ("Checker cells per unit", Float) = 0
        [IntRange] _StageStencil ("Stencil reference", Range(0, 255)) = 0
        [Enum(UnityEngine.Rendering.CompareFunction)] _StageStencilTest ("Stencil test", Float) = 8
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Stencil { Ref [_StageStencil] Comp [_StageStencilTest] }
        CGPROGRAM
        #pragma surface surf Lambert

        float4 _StageColor;
        float _StageChecks;

        struct Input {
            float3 worldPos;
        };

        void surf(Input IN, inout SurfaceOutput o) {
            // A square wave along each axis, with edges one pixel wide.
            float2 cells = IN.worldPos.xz * _StageChecks;
            float2 zigzag = abs(frac(cells * 0.5 + 0.25) - 0.5) * 4 - 1;
            float2 wave = clamp(zigzag / max(fwidth(cells), 1e-5), -1, 1);
            o.Albedo = _StageColor.rgb * (1 + 0.14 * wave.x * wave.y);
            o.Alpha = 1;
        }
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
