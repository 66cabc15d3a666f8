// The soil under the grass: a flat plane, tessellated and then displaced.
Shader "Effects/Meadow Ground"
{
    Properties
    {
        _Color ("Colour", Color) = (0.1, 0.2, 0.06, 1)
    }
    SubShader
    {
        CGPROGRAM
        #pragma surface surf Lambert vertex:displace tessellate:subdivide addshadow
        #include "Meadow.cginc"

        float4 _Color;

        struct Input
        {
            float3 worldPos;
        };

        float4 subdivide()
        {
            return 3;
        }

        void displace(inout appdata_full v)
        {
            float4 world = mul(unity_ObjectToWorld, v.vertex);
            world.y += GroundHeight(world.xz);
            v.vertex = mul(unity_WorldToObject, world);
        }

        void surf(Input IN, inout SurfaceOutput o)
        {
            o.Albedo = _Color.rgb * (0.8 + 0.4 * Dryness(IN.worldPos.xz));
        }
        ENDCG
    }
}
