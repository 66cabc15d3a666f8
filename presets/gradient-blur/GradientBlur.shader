// Blur from a single sample. The GPU picks a mip level by how far the UV moves from one pixel to the
// next: its gradients. Claim that it moves further, and a smaller, softer level is read. The texture
// needs mipmaps, and trilinear filtering makes the change smooth.
Shader "Effects/Gradient Blur"
{
    Properties
    {
        _MainTex ("Image", 2D) = "white" {}
        [KeywordEnum(Explicit, Scaled)] _Gradients ("Gradients", Float) = 0
        _Radius ("Explicit: radius, in UV", Range(0, 0.1)) = 0.03
        _Factor ("Scaled: radius, in pixels", Range(1, 32)) = 8
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature _GRADIENTS_EXPLICIT _GRADIENTS_SCALED
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            float _Radius, _Factor;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                #ifdef _GRADIENTS_SCALED
                // The true gradients, exaggerated: equally soft on screen at any distance.
                return tex2D(_MainTex, i.uv, ddx(i.uv) * _Factor, ddy(i.uv) * _Factor);
                #else
                // Gradients of our own: the blur belongs to the image, and shrinks with it.
                return tex2D(_MainTex, i.uv, float2(_Radius, 0), float2(0, _Radius));
                #endif
            }
            ENDCG
        }
    }
}
