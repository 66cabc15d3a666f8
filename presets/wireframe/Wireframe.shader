// Draws each triangle's edges. Only a geometry shader sees a whole triangle, so it gives the corners
// barycentric coordinates, and the fragment function measures its distance to the nearest edge.
Shader "Effects/Wireframe"
{
    Properties
    {
        _Color ("Face colour", Color) = (0.1, 0.14, 0.3, 1)
        _WireColor ("Wire colour", Color) = (0.3, 0.9, 1, 1)
        _WireWidth ("Wire width, in pixels", Range(0.5, 6)) = 1.4
        _Explode ("Explode", Range(0, 0.5)) = 0
    }
    SubShader
    {
        Cull Off

        CGINCLUDE
        #include "UnityCG.cginc"
        #include "Lighting.cginc"
        #include "AutoLight.cginc"

        float4 _Color, _WireColor;
        float _WireWidth, _Explode;

        struct v2g
        {
            float3 world : TEXCOORD0;
        };

        struct g2f
        {
            float4 pos : SV_POSITION;
            float3 normal : TEXCOORD0;
            float3 barycentric : TEXCOORD1;
            float glow : TEXCOORD2;
            SHADOW_COORDS(3)
        };

        v2g vert(float4 vertex : POSITION)
        {
            v2g o;
            o.world = mul(unity_ObjectToWorld, vertex).xyz;
            return o;
        }

        [maxvertexcount(3)]
        void geom(triangle v2g corners[3], inout TriangleStream<g2f> stream)
        {
            float3 center = (corners[0].world + corners[1].world + corners[2].world) / 3;
            float3 normal = normalize(cross(corners[1].world - corners[0].world,
                                            corners[2].world - corners[0].world));
            // A band travels upwards, and lifts the faces that it passes.
            float band = smoothstep(0.3, 1, sin(center.y * 3.2 + center.x * 0.9 - _Time.y * 1.5));
            for (int i = 0; i < 3; i++)
            {
                float3 world = lerp(corners[i].world, center, band * _Explode * 2)
                    + normal * band * _Explode;
                // Unity's shadow macros read the object-space position from `v.vertex`.
                appdata_base v = (appdata_base)0;
                v.vertex = mul(unity_WorldToObject, float4(world, 1));

                g2f o = (g2f)0;
                o.pos = UnityWorldToClipPos(world);
                o.normal = normal;
                o.barycentric = float3(i == 0, i == 1, i == 2);
                o.glow = band;
                #ifdef UNITY_PASS_SHADOWCASTER
                o.pos = UnityApplyLinearShadowBias(o.pos);
                #else
                TRANSFER_SHADOW(o)
                #endif
                stream.Append(o);
            }
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma geometry geom
            #pragma fragment frag
            #pragma multi_compile_fwdbase

            float4 frag(g2f i, float facing : VFACE) : SV_Target
            {
                // Dividing by the screen-space gradient turns each coordinate into pixels.
                float3 dx = ddx(i.barycentric), dy = ddy(i.barycentric);
                float3 pixels = i.barycentric * rsqrt(dx * dx + dy * dy);
                float toEdge = min(pixels.x, min(pixels.y, pixels.z));
                float wire = saturate(_WireWidth / 2 - toEdge + 0.5);

                float3 normal = i.normal * facing;
                float diffuse = saturate(dot(normal, _WorldSpaceLightPos0.xyz)) * SHADOW_ATTENUATION(i);
                float3 face = _Color.rgb * (_LightColor0.rgb * diffuse + ShadeSH9(float4(normal, 1)));
                face += _WireColor.rgb * 0.22 * i.glow;
                float3 edge = _WireColor.rgb * (0.65 + 0.3 * diffuse + 0.4 * i.glow);
                return float4(lerp(face, edge, wire) * (facing > 0 ? 1 : 0.45), 1);
            }
            ENDCG
        }

        // The shadow comes from the same geometry stage, so it moves with the faces.
        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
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
