// A sky from one 2D image: an equirectangular panorama, or six faces in a strip or a cross.
Shader "Skybox/Panoramic" {
    Properties {
        _Tint ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _MainTex ("Panorama", 2D) = "grey" {}
        [KeywordEnum(6 Frames Layout, Latitude Longitude Layout)] _Mapping ("Mapping", Float) = 1
        [Enum(360 Degrees, 0, 180 Degrees, 1)] _ImageType ("Image Type", Float) = 0
        [Toggle] _MirrorOnBack ("Mirror on Back", Float) = 0
        [Enum(None, 0, Side by Side, 1, Over Under, 2)] _Layout ("3D Layout", Float) = 0
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex SkyboxVertex
            #pragma fragment frag
            #pragma multi_compile_local _ _MAPPING_6_FRAMES_LAYOUT
            #include "PondSkybox.cginc"

            sampler2D _MainTex;
            float4 _MainTex_HDR, _MainTex_TexelSize;
            float _ImageType, _MirrorOnBack, _Layout;

            // Returns the index of the face, in the order +X, -X, +Y, -Y, +Z, -Z. `position` is from
            // -1 to 1 on the upright face.
            int ProjectOntoCube(float3 d, out float2 position) {
                float3 size = abs(d);
                if (size.x >= max(size.y, size.z)) {
                    position = float2(-d.z / d.x, d.y / size.x);
                    return d.x < 0;
                }
                if (size.y >= size.z) {
                    position = float2(d.x / size.y, -d.z / d.y);
                    return 2 + (d.y < 0);
                }
                position = float2(d.x / d.z, d.y / size.z);
                return 4 + (d.z < 0);
            }

            // The layouts in order of aspect ratio: their columns and rows, and the cell of each
            // face, counted in rows from the top left.
            static const int2 GRIDS[4] = { int2(1, 6), int2(3, 4), int2(4, 3), int2(6, 1) };
            static const int CELLS[24] = { 0, 1, 2, 3, 4, 5,  5, 3, 1, 7, 4, 10,  6, 4, 1, 9, 5, 7,  0, 1, 2, 3, 4, 5 };

            float2 MapToFaces(float3 direction) {
                float aspect = _MainTex_TexelSize.z / _MainTex_TexelSize.w;
                int layout = (aspect > 11.0 / 24) + (aspect > 1) + (aspect > 11.0 / 3);
                int2 grid = GRIDS[layout];
                float2 position;
                int face = ProjectOntoCube(direction, position);
                // In the vertical cross, -Z hangs upside down below -Y.
                position *= layout == 1 && face == 5 ? -1 : 1;
                // Half a texel from the edges, so that filtering stays within the cell.
                float2 limit = 1 - _MainTex_TexelSize.xy * grid;
                int cell = CELLS[6 * layout + face];
                float2 corner = float2(cell % grid.x, grid.y - 1 - cell / grid.x);
                return (corner + 0.5 + 0.5 * clamp(position, -limit, limit)) / grid;
            }

            float4 frag(SkyboxVaryings input) : SV_Target {
                #ifdef _MAPPING_6_FRAMES_LAYOUT
                float2 uv = MapToFaces(input.direction);
                #else
                // The middle of the image is +X.
                float3 d = normalize(input.direction);
                float2 uv = 0.5 + float2(-atan2(d.z, d.x) / 2, asin(d.y)) / UNITY_PI;
                if (_ImageType != 0) {
                    if (uv.x > 0.5 && _MirrorOnBack == 0) {
                        return float4(0, 0, 0, 1);
                    }
                    uv.x = frac(2 * uv.x);
                }
                // A stereo image shows its left eye: the left or the top half.
                uv = _Layout == 0 ? uv : _Layout == 1 ? uv * float2(0.5, 1) : uv * float2(1, 0.5) + float2(0, 0.5);
                #endif
                return SkyboxColor(tex2D(_MainTex, uv), _MainTex_HDR);
            }
            ENDCG
        }
    }
}
