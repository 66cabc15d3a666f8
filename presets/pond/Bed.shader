// A flat plane, dug into a bowl by the vertex shader. Below height 0 it is under water.
Shader "Pond/Bed"
{
    Properties
    {
        _MainTex ("Pebbles", 2D) = "white" {}
        _Caustics ("Caustics", 2D) = "black" {}
        _Sparkle ("Caustic brightness", Range(0, 2)) = 1.1
        _DeepColor ("Deep water", Color) = (0, 0.35, 0.42, 1)
        _Murk ("Murk", Range(0, 1)) = 0.72
    }
    SubShader
    {
        CGINCLUDE
        #include "UnityCG.cginc"

        // Deepest near the camera, and rising to a winding bank.
        float getDepth(float2 position)
        {
            float2 fromMiddle = (position - float2(0.3, -1)) / float2(5.4, 4.2);
            return max(1.1 * (1 - dot(fromMiddle, fromMiddle)) + 0.08 * sin(1.7 * position.x), -0.15);
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            sampler2D _MainTex, _Caustics;
            float4 _MainTex_ST, _Caustics_ST, _DeepColor;
            float _Sparkle, _Murk;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float4 uv : TEXCOORD0; // pebbles, caustics
                float depth : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                float2 position = mul(unity_ObjectToWorld, v.vertex).xz;
                float depth = getDepth(position);
                v.vertex.y -= depth;

                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv.xy = position * _MainTex_ST.xy;
                o.uv.zw = position * _Caustics_ST.xy + 0.035 * sin(2.5 * position.yx + 1.3 * _Time.y);
                o.depth = depth;
                TRANSFER_SHADOW(o)
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float wet = saturate(i.depth * 4);
                float sun = SHADOW_ATTENUATION(i);
                float caustics = tex2D(_Caustics, i.uv.zw).r * wet * _Sparkle;
                float3 light = UNITY_LIGHTMODEL_AMBIENT.rgb + _LightColor0.rgb * sun * (0.45 + caustics);

                // Water soaks up red first, then hides the bed in its own colour.
                float3 pebbles = tex2D(_MainTex, i.uv.xy).rgb * lerp(0.9, float3(0.6, 0.95, 0.9), wet);
                return float4(lerp(pebbles, _DeepColor.rgb, saturate(i.depth * _Murk)) * light, 1);
            }
            ENDCG
        }

        // Shadows are received through the depth texture, which this pass draws.
        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster

            struct v2f { V2F_SHADOW_CASTER; };

            v2f vert(appdata_base v)
            {
                v.vertex.y -= getDepth(mul(unity_ObjectToWorld, v.vertex).xz);
                v2f o;
                TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
                return o;
            }

            float4 frag(v2f i) : SV_Target { SHADOW_CASTER_FRAGMENT(i) }
            ENDCG
        }
    }
}
