Shader "Skybox/Cubemap" {
    Properties {
        _Tint ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _Tex ("Cubemap", Cube) = "grey" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex SkyboxVertex
            #pragma fragment frag
            #include "PondSkybox.cginc"

            samplerCUBE _Tex;
            float4 _Tex_HDR;

            float4 frag(SkyboxVaryings input) : SV_Target {
                return SkyboxColor(texCUBE(_Tex, input.direction), _Tex_HDR);
            }
            ENDCG
        }
    }
}
