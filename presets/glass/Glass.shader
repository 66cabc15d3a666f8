// Glass that is really opaque: all that is seen in it comes from an image of the surroundings.
Shader "Effects/Glass"
{
    Properties
    {
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        [HDR] _Tint ("Glass colour", Color) = (0.8, 1.05, 1.1, 1)
        _Ratio ("Refraction ratio", Range(0, 1)) = 0.67
        _RefractionBlur ("Refraction blur", Range(0, 1)) = 0.1
        _Reflectivity ("Reflection, facing the eye", Range(0, 1)) = 0.08
        _ReflectionBlur ("Reflection blur", Range(0, 1)) = 0.2
        [HDR] _Highlight ("Highlight colour", Color) = (1.5, 1.5, 1.5, 1)
        _Gloss ("Highlight tightness", Range(8, 512)) = 200
    }
    SubShader
    {
        Pass
        {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "UnityCG.cginc"
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            samplerCUBE _Cube;
            float4 _Tint, _Highlight;
            float _Ratio, _RefractionBlur, _Reflectivity, _ReflectionBlur, _Gloss;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 view : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.view = WorldSpaceViewDir(v.vertex);
                TRANSFER_SHADOW(o)
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 view = normalize(i.view);
                float facing = saturate(dot(normal, view));

                // Glass both lets the surroundings through and mirrors them.
                float3 bent = refract(-view, normal, _Ratio * lerp(0.5, 1, facing));
                float3 mirrored = reflect(-view, normal);
                float3 through = texCUBElod(_Cube, float4(bent, _RefractionBlur * 7)).rgb;
                float3 mirror = texCUBElod(_Cube, float4(mirrored, _ReflectionBlur * 7)).rgb;

                // Fresnel: the flatter the angle, the more it mirrors.
                float fresnel = lerp(_Reflectivity, 1, pow(1 - facing, 3));
                float3 color = lerp(through * _Tint.rgb, mirror, fresnel);

                // A shadow puts out the highlight, and dims the glass a little.
                float3 halfway = normalize(view + _WorldSpaceLightPos0.xyz);
                float3 highlight = pow(saturate(dot(normal, halfway)), _Gloss) * _Highlight.rgb;
                float lit = SHADOW_ATTENUATION(i);
                return float4(color * lerp(0.85, 1, lit) + highlight * _LightColor0.rgb * lit, 1);
            }
            ENDCG
        }
    }
    // Lends the pass that casts shadows.
    Fallback "VertexLit"
}
