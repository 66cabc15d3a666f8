// A mirror. The view bounces off the surface and picks a colour from an image of the surroundings.
Shader "Effects/Reflection"
{
    Properties
    {
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        _Tint ("Tint", Color) = (1, 1, 1, 1)
        _Blur ("Blur", Range(0, 1)) = 0
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            samplerCUBE _Cube;
            float4 _Tint;
            float _Blur;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 view : TEXCOORD1;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.view = WorldSpaceViewDir(v.vertex);
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = normalize(i.view);

                // reflect() wants the ray that arrives, so the direction to the eye is negated.
                float3 mirrored = reflect(-view, normal);

                // Each mip level is half as sharp as the last, so a higher one blurs.
                float3 color = texCUBElod(_Cube, float4(mirrored, _Blur * 7)).rgb;

                // Even a coloured metal mirrors all colours at its rim.
                float rim = pow(1 - saturate(dot(normal, view)), 4);
                return float4(color * lerp(_Tint.rgb, 1, rim), 1);
            }
            ENDCG
        }
    }
    // Lends the pass that casts shadows.
    Fallback "VertexLit"
}
