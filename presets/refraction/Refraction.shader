// A solid lens. The view bends as it enters, and picks a colour from an image of the surroundings.
Shader "Effects/Refraction"
{
    Properties
    {
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        _Ratio ("Ratio, facing the eye", Range(0, 1)) = 0.7
        _RimRatio ("Ratio, at the rim", Range(0, 1)) = 0.3
        _Dispersion ("Dispersion", Range(0, 0.1)) = 0.015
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
            float _Ratio, _RimRatio, _Dispersion, _Blur;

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

            float3 seenThrough(float3 view, float3 normal, float ratio)
            {
                return texCUBElod(_Cube, float4(refract(-view, normal, ratio), _Blur * 7)).rgb;
            }

            float4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = normalize(i.view);

                // A ratio of 1 lets the ray go straight on; air to glass is about 0.67. Lowering
                // it towards the rim stands in for the second bend, where the ray leaves.
                float facing = saturate(dot(normal, view));
                float ratio = lerp(_RimRatio, _Ratio, facing);

                // Blue bends more than red, which fringes edges with colour.
                float3 color = float3(
                    seenThrough(view, normal, ratio).r,
                    seenThrough(view, normal, ratio - _Dispersion).g,
                    seenThrough(view, normal, ratio - 2 * _Dispersion).b);
                return float4(color * lerp(0.7, 1.25, sqrt(facing)), 1);
            }
            ENDCG
        }
    }
    // Lends the pass that casts shadows.
    Fallback "VertexLit"
}
