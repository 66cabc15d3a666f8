Shader "Custom/Geometry"
{
    Properties
    {
        _Color ("Colour", Color) = (0.2, 0.45, 0.9, 1)
        _TipColor ("Tip colour", Color) = (1, 0.85, 0.5, 1)
        _Height ("Spike height", Range(0, 0.5)) = 0.12
    }
    SubShader
    {
        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma geometry geom
            #pragma fragment frag
            #include "UnityCG.cginc"

            float4 _Color, _TipColor;
            float _Height;

            struct v2g
            {
                float3 world : TEXCOORD0;
            };

            struct g2f
            {
                float4 pos : SV_POSITION;
                float3 color : COLOR;
            };

            v2g vert(float4 vertex : POSITION)
            {
                v2g o;
                o.world = mul(unity_ObjectToWorld, vertex).xyz;
                return o;
            }

            g2f MakeVertex(float3 world, float3 color)
            {
                g2f o;
                o.pos = UnityWorldToClipPos(world);
                o.color = color;
                return o;
            }

            // Runs once for each triangle, and replaces it with the three sides of a pyramid.
            [maxvertexcount(9)]
            void geom(triangle v2g corners[3], inout TriangleStream<g2f> stream)
            {
                float3 center = (corners[0].world + corners[1].world + corners[2].world) / 3;
                float3 normal = normalize(cross(corners[1].world - corners[0].world,
                                                corners[2].world - corners[0].world));
                float3 tip = center + normal * _Height * (1 + 0.6 * sin(_Time.y * 2 + center.y * 8));

                for (int i = 0; i < 3; i++)
                {
                    float3 from = corners[i].world;
                    float3 to = corners[(i + 1) % 3].world;
                    float3 sideNormal = normalize(cross(to - from, tip - from));
                    float light = 0.6 + 0.4 * dot(sideNormal, _WorldSpaceLightPos0.xyz);
                    stream.Append(MakeVertex(from, _Color.rgb * light));
                    stream.Append(MakeVertex(to, _Color.rgb * light));
                    stream.Append(MakeVertex(tip, _TipColor.rgb * light));
                    stream.RestartStrip();
                }
            }

            float4 frag(g2f i) : SV_Target
            {
                return float4(i.color, 1);
            }
            ENDCG
        }
    }
}
