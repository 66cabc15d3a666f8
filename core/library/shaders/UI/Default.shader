// A user-interface element, with a stencil mask and a soft clipping rectangle.
Shader "UI/Default" {
    Properties {
        _MainTex ("Base (RGB) Opacity (A)", 2D) = "white" {}
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _StencilComp ("Stencil Comparison", Float) = 8
        _Stencil ("Stencil Reference", Float) = 0
        _StencilOp ("Stencil Operation", Float) = 0
        _StencilWriteMask ("Stencil Write Mask", Float) = 255
        _StencilReadMask ("Stencil Read Mask", Float) = 255
        _ColorMask ("Color Mask", Float) = 15
        [Toggle(UNITY_UI_ALPHACLIP)] _UseUIAlphaClip ("Alpha Clip", Float) = 0
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Name "Default"
            Stencil {
                Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp]
                ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask]
            }
            Cull Off
            ZWrite Off
            ColorMask [_ColorMask]
            Blend One OneMinusSrcAlpha
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #pragma multi_compile_local _ UNITY_UI_ALPHACLIP
            #include "UnityCG.cginc"
            sampler2D _MainTex;
            float4 _MainTex_ST, _Color, _TextureSampleAdd, _ClipRect;
            float _UIMaskSoftnessX, _UIMaskSoftnessY;
            struct Interpolated {
                float4 pos : SV_POSITION;
                float4 color : COLOR;
                float4 uvAndPosition : TEXCOORD0;
                float2 edgeWidth : TEXCOORD1;
            };
            Interpolated vert(appdata_full v) {
                float4 pos = UnityObjectToClipPos(v.vertex);
                float2 pixel = abs(pos.w / TransformViewToProjection(_ScreenParams.xy));
                Interpolated output = {pos, v.color * _Color, TRANSFORM_TEX(v.texcoord, _MainTex),
                                       v.vertex.xy,
                                       2 * pixel + float2(_UIMaskSoftnessX, _UIMaskSoftnessY) / 2};
                return output;
            }
            float4 frag(Interpolated input) : SV_Target {
                float4 tint = float4(input.color.rgb, round(input.color.a * 255) / 255);
                float4 color = tint * (tex2D(_MainTex, input.uvAndPosition.xy) + _TextureSampleAdd);
            #ifdef UNITY_UI_CLIP_RECT
                float2 position = input.uvAndPosition.zw;
                float2 inside = min(position - _ClipRect.xy, _ClipRect.zw - position);
                float2 coverage = saturate(inside / input.edgeWidth);
                color.a *= coverage.x * coverage.y;
            #endif
            #ifdef UNITY_UI_ALPHACLIP
                clip(color.a - 0.001);
            #endif
                return float4(color.rgb * color.a, color.a);
            }
            ENDCG
        }
    }
}
