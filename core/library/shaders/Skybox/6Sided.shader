// A skybox with six passes is drawn one cube face per pass, in this order.
Shader "Skybox/6 Sided" {
    Properties {
        _Tint ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _FrontTex ("Front [+Z]", 2D) = "grey" {}
        [NoScaleOffset] _BackTex ("Back [-Z]", 2D) = "grey" {}
        [NoScaleOffset] _LeftTex ("Left [+X]", 2D) = "grey" {}
        [NoScaleOffset] _RightTex ("Right [-X]", 2D) = "grey" {}
        [NoScaleOffset] _UpTex ("Up [+Y]", 2D) = "grey" {}
        [NoScaleOffset] _DownTex ("Down [-Y]", 2D) = "grey" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        CGINCLUDE
        #pragma vertex SkyboxVertex
        #pragma fragment frag
        #include "PondSkybox.cginc"

        #define SKYBOX_FACE(image) \
            sampler2D image; \
            float4 image##_HDR; \
            float4 frag(SkyboxVaryings input) : SV_Target { \
                return SkyboxColor(tex2D(image, input.uv), image##_HDR); \
            }
        ENDCG
        Pass {
            CGPROGRAM
            SKYBOX_FACE(_FrontTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKYBOX_FACE(_BackTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKYBOX_FACE(_LeftTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKYBOX_FACE(_RightTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKYBOX_FACE(_UpTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKYBOX_FACE(_DownTex)
            ENDCG
        }
    }
}
