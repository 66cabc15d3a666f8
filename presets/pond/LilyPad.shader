// A leaf, cut out of a quad. It rides up and down on the ripples.
Shader "Pond/Lily Pad"
{
    Properties
    {
        _Color ("Leaf", Color) = (0.22, 0.45, 0.17, 1)
        _VeinColor ("Veins", Color) = (0.42, 0.6, 0.24, 1)
    }
    SubShader
    {
        // After the water has taken its image of the bed, which must not have leaves in it.
        Tags { "Queue" = "AlphaTest" }
        CGPROGRAM
        #pragma surface surf Lambert vertex:bob addshadow noforwardadd
        #include "Ripples.cginc"

        float4 _Color, _VeinColor;

        struct Input
        {
            float2 place;
        };

        void bob(inout appdata_full v, out Input o)
        {
            float3 middle = mul(unity_ObjectToWorld, float4(0, 0, 0, 1)).xyz;
            v.vertex.xyz += v.normal * RipplesInWorld(middle, 0.6, 2).height;
            o.place = 2 * v.texcoord.xy - 1;
        }

        void surf(Input IN, inout SurfaceOutput o)
        {
            float angle = atan2(IN.place.x, IN.place.y);
            float reach = length(IN.place) * (1.04 + 0.02 * cos(7 * angle));
            clip(min(1 - reach, abs(angle) - 0.05 - 0.2 * reach * reach));

            float vein = saturate(1 - 5 * reach * abs(sin(7 * angle))) * (1 - 0.7 * reach);
            float edge = smoothstep(0.9, 1, reach);
            o.Albedo = lerp(_Color.rgb * (0.8 + 0.25 * reach), _VeinColor.rgb, max(vein, edge));
        }
        ENDCG
    }
}
