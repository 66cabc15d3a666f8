// The vertex and fragment functions of sprites, and their uniforms.
#ifndef UNITY_SPRITES_INCLUDED
#define UNITY_SPRITES_INCLUDED

#include "UnityCG.cginc"

// The sprite's image.
sampler2D _MainTex;
// The sprite's opacity, when it is kept apart from the image.
sampler2D _AlphaTex;
// 1 to read opacity from _AlphaTex.
float _EnableExternalAlpha;
// The material's tint.
float4 _Color;
// The sprite renderer's tint.
float4 _RendererColor;
// -1 on each axis along which the sprite is mirrored, else 1.
float2 _Flip;

// A sprite's vertex.
struct appdata_t {
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What SpriteVert outputs.
struct v2f {
    float4 vertex : SV_POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

// A sprite's vertex, mirrored by `flip`.
float4 UnityFlipSprite(float3 position, half2 flip) {
    return float4(position * float3(flip, 1), 1);
}

// A sprite's vertex function: mirrors, tints and, with PIXELSNAP_ON, snaps to pixels.
v2f SpriteVert(appdata_t v) {
    v2f output;
    output.vertex = UnityObjectToClipPos(UnityFlipSprite(v.vertex.xyz, _Flip));
#ifdef PIXELSNAP_ON
    output.vertex = UnityPixelSnap(output.vertex);
#endif
    output.color = v.color * _Color * _RendererColor;
    output.texcoord = v.texcoord;
    return output;
}

// The sprite's colour and opacity at uv.
float4 SampleSpriteTexture(float2 uv) {
    float4 color = tex2D(_MainTex, uv);
#ifdef ETC1_EXTERNAL_ALPHA
    color.a = lerp(color.a, tex2D(_AlphaTex, uv).r, _EnableExternalAlpha);
#endif
    return color;
}

// A sprite's fragment function. It premultiplies, for Blend One OneMinusSrcAlpha.
float4 SpriteFrag(v2f input) : SV_Target {
    float4 color = input.color * SampleSpriteTexture(input.texcoord);
    return float4(color.rgb * color.a, color.a);
}

#endif
