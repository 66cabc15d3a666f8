// A sprite with diffuse lighting.
Shader "Sprites/Diffuse" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Color ("Main Color", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Cull Off
        ZWrite Off
        Blend One OneMinusSrcAlpha
        CGPROGRAM
        #pragma surface surf Lambert vertex:tintSprite nofog keepalpha
        #include "UnitySprites.cginc"
        struct Input {
            float2 uv_MainTex;
            float4 color : COLOR;
        };
        void tintSprite(inout appdata_full v) {
            v.vertex = UnityFlipSprite(v.vertex.xyz, _Flip);
            v.color *= _Color * _RendererColor;
        }
        void surf(Input input, inout SurfaceOutput surface) {
            float4 color = input.color * SampleSpriteTexture(input.uv_MainTex);
            surface.Albedo = color.rgb * color.a;
            surface.Alpha = color.a;
        }
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/VertexLit"
}
