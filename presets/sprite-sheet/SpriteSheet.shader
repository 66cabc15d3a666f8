// A flipbook: the texture is a grid of frames, played in reading order. The left image does the
// same with no shader of its own, by keyframing its tiling and offset as a script would.
Shader "Effects/Sprite Sheet"
{
    Properties
    {
        [NoScaleOffset] _MainTex ("Sheet", 2D) = "white" {}
        [IntRange] _Columns ("Columns", Range(1, 16)) = 3
        [IntRange] _Rows ("Rows", Range(1, 16)) = 3
        _FPS ("Frames a second", Range(0, 60)) = 10
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float _Columns, _Rows, _FPS;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                // Counting from the middle of a frame keeps rounding from picking its neighbour.
                float frame = fmod(floor(_Time.y * _FPS) + 0.5, _Columns * _Rows);
                float row = floor(frame / _Columns);
                float column = floor(frame - row * _Columns);

                // Rows count from the top, but v counts from the bottom.
                o.uv = (v.texcoord.xy + float2(column, _Rows - 1 - row)) / float2(_Columns, _Rows);
                return o;
            }

            float4 frag(v2f i) : SV_Target
            {
                return tex2D(_MainTex, i.uv);
            }
            ENDCG
        }
    }
}
