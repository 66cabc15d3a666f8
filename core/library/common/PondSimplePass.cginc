// The pass of the unlit built-in shaders. Each defines what it uses: POND_TEXTURED,
// POND_TINTED, POND_CUTOUT, POND_FRINGE (its complement) or POND_OPAQUE.
#include "UnityCG.cginc"

// The base colour, with opacity in alpha.
sampler2D _MainTex;
// The tiling and offset of _MainTex.
float4 _MainTex_ST;
// The tint.
float4 _Color;
// Pixels less opaque than this are cut out.
float _Cutoff;

// What the vertex function outputs.
struct Interpolated {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(2)
};

// Transforms a vertex.
Interpolated vert(appdata_base v) {
    Interpolated output;
    output.pos = UnityObjectToClipPos(v.vertex);
    output.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
    UNITY_TRANSFER_FOG(output, output.pos);
    return output;
}

// Colours a pixel.
float4 frag(Interpolated input) : SV_Target {
    float4 color = 1;
#ifdef POND_TEXTURED
    color = tex2D(_MainTex, input.uv);
#endif
#ifdef POND_TINTED
    color *= _Color;
#endif
#ifdef POND_CUTOUT
    clip(color.a - _Cutoff);
#endif
#ifdef POND_FRINGE
    clip(_Cutoff - color.a);
#endif
#ifdef POND_OPAQUE
    UNITY_OPAQUE_ALPHA(color.a);
#endif
    UNITY_APPLY_FOG(input.fogCoord, color);
    return color;
}
