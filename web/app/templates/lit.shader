Shader "Custom/Lit"
{
    Properties
    {
        _Color ("Colour", Color) = (0.9, 0.45, 0.3, 1)
        [PowerSlider(3)] _Shininess ("Shininess", Range(1, 256)) = 48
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

            float4 _Color;
            float _Shininess;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float3 worldPos : TEXCOORD0;
                float3 normal : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                o.normal = UnityObjectToWorldNormal(v.normal);
                TRANSFER_SHADOW(o)
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                float3 normal = normalize(i.normal);
                float3 toLight = _WorldSpaceLightPos0.xyz;
                float3 toEye = normalize(UnityWorldSpaceViewDir(i.worldPos));

                float3 light = _LightColor0.rgb * SHADOW_ATTENUATION(i) * saturate(dot(normal, toLight));
                float3 ambient = ShadeSH9(float4(normal, 1));
                float highlight = pow(saturate(dot(normal, normalize(toLight + toEye))), _Shininess);
                return float4(_Color.rgb * (light + ambient) + light * highlight, 1);
            }
            ENDCG
        }
    }
    // Lends the pass that casts a shadow.
    Fallback "Diffuse"
}
