// Fills one face of one level of a baked cube. It is drawn on a triangle already in clip space.
Shader "Hidden/Bake"
{
    HLSLINCLUDE
    float4 vert(float4 vertex : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION
    {
        // A cube face has its top in row 0, unlike a 2D image.
        uv.y = 1 - uv.y;
        return float4(vertex.xy, 0.5, 1);
    }
    ENDHLSL

    SubShader
    {
        Pass
        {
            Name "Store"
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;

            // One NaN or infinity would spread through every blurred level.
            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                return float4(min(max(tex2D(_MainTex, uv).rgb, 0), 60000), 1);
            }
            ENDHLSL
        }

        Pass
        {
            Name "Blur"
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            samplerCUBE _MainTex;
            float4x4 _FaceToWorld;
            float _SourceLevel;
            float _TexelAngle;

            // The centre and a hexagon around it: nearly isotropic, so its orientation is invisible.
            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                float3 centre = normalize(mul((float3x3)_FaceToWorld, float3(uv * 2 - 1, 1)));
                float3 across = normalize(cross(_FaceToWorld._m01_m11_m21, centre));
                float3 along = cross(centre, across);
                float3 sum = texCUBElod(_MainTex, float4(centre, _SourceLevel)).rgb;
                for (int corner = 0; corner < 6; corner++)
                {
                    float angle = radians(60.0 * corner);
                    float3 offset = (across * cos(angle) + along * sin(angle)) * 1.1 * _TexelAngle;
                    sum += texCUBElod(_MainTex, float4(centre + offset, _SourceLevel)).rgb;
                }
                return float4(sum / 7, 1);
            }
            ENDHLSL
        }

        // For reading floats back through an 8-bit image. The target is three times as wide as the
        // source, and each pixel holds the top 24 bits of one channel.
        Pass
        {
            Name "Pack"
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;

            float4 frag(float2 uv : TEXCOORD0, float4 pixel : SV_POSITION) : SV_Target
            {
                float3 color = min(max(tex2D(_MainTex, float2(uv.x, 1 - uv.y)).rgb, 0), 60000);
                uint bits = asuint(color[(uint)pixel.x % 3]);
                return float4((uint3(bits >> 24, bits >> 16, bits >> 8) & 255) / 255.0, 1);
            }
            ENDHLSL
        }
    }
}
