// Grass from a plain plane. Tessellation cuts it into small triangles, and a geometry shader
// replaces each with a blade that bends in the wind.
Shader "Effects/Grass"
{
    Properties
    {
        _Density ("Density", Range(1, 24)) = 13
        _Height ("Blade height", Range(0.05, 1)) = 0.3
        _Width ("Blade width", Range(0.005, 0.1)) = 0.034
        _Wind ("Wind", Range(0, 1.5)) = 0.6
        _Flowers ("Share of flowers", Range(0, 0.1)) = 0.012
        _RootColor ("Root colour", Color) = (0.07, 0.22, 0.08, 1)
        _TipColor ("Tip colour", Color) = (0.46, 0.68, 0.22, 1)
        _DryColor ("Dry tip colour", Color) = (0.86, 0.8, 0.36, 1)
    }
    SubShader
    {
        Cull Off

        CGINCLUDE
        #include "UnityCG.cginc"
        #include "Lighting.cginc"
        #include "AutoLight.cginc"
        #include "Meadow.cginc"

        float _Density, _Height, _Width, _Wind, _Flowers;
        float4 _RootColor, _TipColor, _DryColor;

        struct Point
        {
            float3 world : TEXCOORD0;
        };

        struct Factors
        {
            float edges[3] : SV_TessFactor;
            float inside : SV_InsideTessFactor;
        };

        struct g2f
        {
            float4 pos : SV_POSITION;
            float3 albedo : TEXCOORD0;
            float sunlight : TEXCOORD1;
            UNITY_FOG_COORDS(2)
            SHADOW_COORDS(3)
        };

        Point vert(float4 vertex : POSITION)
        {
            Point o;
            o.world = mul(unity_ObjectToWorld, vertex).xyz;
            return o;
        }

        // A factor of 0 drops a patch, here those that are well outside the view.
        Factors patchFactors(InputPatch<Point, 3> patch)
        {
            float4 center = UnityWorldToClipPos((patch[0].world + patch[1].world + patch[2].world) / 3);
            float2 margin = (0.8 + _Height) * abs(UNITY_MATRIX_P._11_22);
            return (Factors)(any(abs(center.xy) > center.w + margin) ? 0 : _Density);
        }

        [domain("tri")]
        [partitioning("integer")]
        [outputtopology("triangle_cw")]
        [outputcontrolpoints(3)]
        [patchconstantfunc("patchFactors")]
        Point hull(InputPatch<Point, 3> patch, uint index : SV_OutputControlPointID)
        {
            return patch[index];
        }

        [domain("tri")]
        Point domain(Factors factors, OutputPatch<Point, 3> patch, float3 weights : SV_DomainLocation)
        {
            Point o;
            o.world = patch[0].world * weights.x + patch[1].world * weights.y + patch[2].world * weights.z;
            return o;
        }

        // Four numbers from 0 to 1 that depend on a position.
        float4 Random(float2 p)
        {
            uint2 cell = (int2)(p * 512);
            uint4 bits = (cell.x * 73856093u ^ cell.y * 19349663u) * uint4(2654435761u, 2246822519u, 3266489917u, 668265263u);
            bits = (bits ^ bits >> 15) * 374761393u;
            return (bits >> 8) / 16777216.0;
        }

        void AddVertex(inout TriangleStream<g2f> stream, float3 world, float3 albedo, float sunlight)
        {
            // Unity's shadow macros read the object-space position from `v.vertex`.
            appdata_base v = (appdata_base)0;
            v.vertex = mul(unity_WorldToObject, float4(world, 1));

            g2f o = (g2f)0;
            o.pos = UnityWorldToClipPos(world);
            o.albedo = albedo;
            o.sunlight = sunlight;
            #ifdef UNITY_PASS_SHADOWCASTER
            o.pos = UnityApplyLinearShadowBias(o.pos);
            #else
            UNITY_TRANSFER_FOG(o, o.pos);
            TRANSFER_SHADOW(o)
            #endif
            stream.Append(o);
        }

        // A hexagon, as one strip.
        void AddFlower(inout TriangleStream<g2f> stream, float3 center, float hue)
        {
            static const float2 TIPS[6] = {
                float2(-1, 0), float2(-0.5, 0.87), float2(-0.5, -0.87),
                float2(0.5, 0.87), float2(0.5, -0.87), float2(1, 0)
            };
            float3 petal = hue < 0.5 ? float3(1, 0.97, 0.9) : hue < 0.8 ? float3(1, 0.8, 0.2) : float3(1, 0.42, 0.4);
            for (int i = 0; i < 6; i++)
                AddVertex(stream, center + 0.026 * float3(TIPS[i].x, TIPS[i].y * 0.6, TIPS[i].y * 0.8), petal, 0.8);
        }

        [maxvertexcount(11)]
        void geom(triangle Point corners[3], inout TriangleStream<g2f> stream)
        {
            float3 root = (corners[0].world + corners[1].world + corners[2].world) / 3;
            float4 random = Random(root.xz);
            root.xz += (random.zw - 0.5) * 0.12;
            root.y += GroundHeight(root.xz);

            float dryness = saturate(Dryness(root.xz) + (random.w - 0.5) * 0.5);
            float height = _Height * (0.55 + 0.6 * random.y) * (1.2 - 0.4 * dryness);
            bool isFlower = frac(random.z * 64) < _Flowers;
            height *= isFlower ? 1.25 : 1;

            // Gusts travel across the field, and each blade also flutters by itself.
            float gust = sin(root.x * 1.1 + root.z * 0.7 - _Time.y * 1.9) * 0.5 + 0.5;
            float flutter = sin(_Time.y * 4 + random.x * 40) * 0.12;
            float3 across = float3(cos(random.x * UNITY_TWO_PI), 0, sin(random.x * UNITY_TWO_PI));
            float3 facing = float3(-across.z, 0, across.x);
            float3 lean = facing * (0.1 + 0.35 * random.z) + float3(0.9, 0, 0.4) * _Wind * (gust * gust + flutter);

            // A blade is thin, so light reaches it from either side.
            float sunlight = 0.45 + 0.55 * abs(dot(facing, _WorldSpaceLightPos0.xyz)) + 0.25 * gust * _Wind;
            float3 tipColor = lerp(_TipColor.rgb, _DryColor.rgb, dryness * dryness);
            float3 position;
            for (int i = 0; i < 5; i++)
            {
                float t = i < 2 ? 0 : i < 4 ? 0.6 : 1;
                float side = i == 4 ? 0 : (i % 2 - 0.5) * (1 - 0.35 * t);
                position = root + height * t * normalize(float3(0, 1, 0) + lean * t) + across * side * _Width;
                AddVertex(stream, position, lerp(_RootColor.rgb, tipColor, t), sunlight);
            }
            if (isFlower)
            {
                stream.RestartStrip();
                AddFlower(stream, position, random.w);
            }
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma hull hull
            #pragma domain domain
            #pragma geometry geom
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma multi_compile_fog

            float4 frag(g2f i) : SV_Target
            {
                float3 light = _LightColor0.rgb * i.sunlight * SHADOW_ATTENUATION(i);
                float4 color = float4(i.albedo * (light + ShadeSH9(float4(0, 1, 0, 1))), 1);
                UNITY_APPLY_FOG(i.fogCoord, color);
                return color;
            }
            ENDCG
        }

        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma hull hull
            #pragma domain domain
            #pragma geometry geom
            #pragma fragment frag
            #pragma multi_compile_shadowcaster

            float4 frag() : SV_Target
            {
                return 0;
            }
            ENDCG
        }
    }
}
