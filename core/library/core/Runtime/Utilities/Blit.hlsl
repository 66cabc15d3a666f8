// Full-screen effects. Use `#pragma vertex Vert`, take Varyings in the fragment function, and read
// the image from _BlitTexture at input.texcoord.
#ifndef UNITY_CORE_BLIT_INCLUDED
#define UNITY_CORE_BLIT_INCLUDED

#include "core/ShaderLibrary/Color.hlsl"
#include "core/ShaderLibrary/Filtering.hlsl"
#include "core/ShaderLibrary/GlobalSamplers.hlsl"
#include "universal/ShaderLibrary/Core.hlsl"

// The image so far.
TEXTURE2D_X(_BlitTexture);
#ifdef POND_UNITY_6_NAMES
// The image's (1 / width, 1 / height, width, height).
float4 _BlitTexture_TexelSize;
#endif
// The part of the image to read: the scale of uv in xy, and its offset in zw.
float4 _BlitScaleBias;
// The mip level that FragBlit reads.
float _BlitMipLevel;
// The image's size in pixels.
static const float2 _BlitTextureSize = _ScreenParams.xy;

// A uv of the screen as a uv of the image.
#define DYNAMIC_SCALING_APPLY_SCALEBIAS(uv) ((uv) * _BlitScaleBias.xy + _BlitScaleBias.zw)
// Declares that the pass reads its own pixel of the image so far.
#define FRAMEBUFFER_INPUT_HALF(index)
// The same as FRAMEBUFFER_INPUT_HALF.
#define FRAMEBUFFER_INPUT_FLOAT(index)
// The same as FRAMEBUFFER_INPUT_HALF.
#define FRAMEBUFFER_INPUT_X_HALF(index)
// The image so far, at the fragment's SV_POSITION.
#define LOAD_FRAMEBUFFER_INPUT(index, pixel) \
    _BlitTexture.SampleLevel(sampler_PointClamp, GetNormalizedScreenSpaceUV((pixel).xy), 0)
// The same as LOAD_FRAMEBUFFER_INPUT.
#define LOAD_FRAMEBUFFER_X_INPUT LOAD_FRAMEBUFFER_INPUT

// Fullscreen.hlsl has the same three names, in a form that serves both.
#ifndef UNIVERSAL_FULLSCREEN_INCLUDED
// A vertex of the full-screen triangle: just its index.
struct Attributes {
    uint vertexID : SV_VertexID;
};

// What Vert passes to the fragment function.
struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 texcoord : TEXCOORD0;
};

// The vertex function of a full-screen effect.
Varyings Vert(Attributes input) {
    Varyings output;
    output.positionCS = GetFullScreenTriangleVertexPosition(input.vertexID);
    output.texcoord =
        DYNAMIC_SCALING_APPLY_SCALEBIAS(GetFullScreenTriangleTexCoord(input.vertexID));
    return output;
}
#endif

// The image under this pixel, read with a sampler of your choice.
float4 FragBlit(Varyings input, SamplerState state) {
    return SAMPLE_TEXTURE2D_X_LOD(_BlitTexture, state, input.texcoord, _BlitMipLevel);
}

// A fragment function that copies the nearest texel.
float4 FragNearest(Varyings input) : SV_Target {
    return FragBlit(input, sampler_PointClamp);
}

// A fragment function that copies the image smoothly.
float4 FragBilinear(Varyings input) : SV_Target {
    return FragBlit(input, sampler_LinearClamp);
}

#endif
