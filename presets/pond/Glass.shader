// A glass float. It is a lens over the same image of the bed that the water uses.
Shader "Pond/Glass"
{
    Properties
    {
        [HDR] _Tint ("Tint", Color) = (1, 1, 1, 1)
        _Lens ("Lens", Range(0, 2)) = 0.9
    }
    SubShader
    {
        Tags { "Queue" = "Geometry+410" }
        GrabPass { "_UnderWater" }

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _UnderWater;
            float4 _Tint;
            float _Lens;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float4 grabPos : TEXCOORD0;
                float3 normal : TEXCOORD1;
                float3 view : TEXCOORD2;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.view = WorldSpaceViewDir(v.vertex);
                // Look up the bed behind a point that is pushed into the glass.
                float3 inside = mul(unity_ObjectToWorld, v.vertex).xyz - o.normal * _Lens;
                o.grabPos = ComputeGrabScreenPos(UnityWorldToClipPos(inside));
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = normalize(i.view);
                float3 sun = _WorldSpaceLightPos0.xyz;
                float rim = 1 - saturate(dot(normal, view));

                // Sunlight gathers on the side away from the sun.
                float3 bed = tex2Dproj(_UnderWater, i.grabPos).rgb;
                float gathered = pow(saturate(0.55 - 0.6 * dot(normal, sun)), 2);
                float3 color = (Luminance(bed) + 0.3 * bed + gathered) * _Tint.rgb * (1 - 0.6 * rim);

                float3 mirrored = reflect(-view, normal);
                float sky = smoothstep(0, 0.15, mirrored.y) * (0.06 + rim * rim);
                float glint = smoothstep(0.96, 0.985, dot(mirrored, sun));
                return float4(lerp(color, float3(0.85, 0.94, 1), sky) + glint, 1);
            }
            ENDCG
        }
    }
    Fallback "VertexLit"
}
