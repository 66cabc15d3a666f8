// The structs in which Shader Graph passes textures to custom functions. The SAMPLE_TEXTURE macros
// read them as they read a plain texture.
#ifndef UNITY_TEXTURE_INCLUDED
#define UNITY_TEXTURE_INCLUDED

#include "common/PondTextureMacros.hlsl"

// A sampler.
struct UnitySamplerState {
    SamplerState samplerstate;
};

// A sampler that filters bilinearly and tiles.
SamplerState default_sampler_Linear_Repeat;

// Wraps a sampler.
UnitySamplerState UnityBuildSamplerStateStructInternal(SamplerState state) {
    UnitySamplerState wrapped = {state};
    return wrapped;
}

// Wraps a sampler.
#define UnityBuildSamplerStateStruct(state) UnityBuildSamplerStateStructInternal(state)

// The items of a parenthesized list.
#define POND_ITEMS(...) __VA_ARGS__
// Defines a method that forwards to `tex`, once for a plain sampler and once for a wrapped one.
#define POND_TEXTURE_METHOD(Result, Name, parameters, arguments) \
    Result Name(SamplerState s, POND_ITEMS parameters) { \
        return tex.Name(s, POND_ITEMS arguments); \
    } \
    Result Name(UnitySamplerState s, POND_ITEMS parameters) { \
        return tex.Name(s.samplerstate, POND_ITEMS arguments); \
    }

// The members that every kind of texture has, for the given types of coordinate and gradient.
#define POND_TEXTURE_MEMBERS(Kind, Coord, Gradient) \
    Kind tex; \
    SamplerState samplerstate; \
    POND_TEXTURE_METHOD(float4, Sample, (Coord uv), (uv)) \
    POND_TEXTURE_METHOD(float4, SampleLevel, (Coord uv, float level), (uv, level)) \
    POND_TEXTURE_METHOD(float4, SampleBias, (Coord uv, float bias), (uv, bias)) \
    POND_TEXTURE_METHOD(float4, SampleGrad, (Coord uv, Gradient dx, Gradient dy), (uv, dx, dy))

// A 2D texture with its sampler, its size, and its tiling and offset.
struct UnityTexture2D {
    POND_TEXTURE_MEMBERS(Texture2D, float2, float2)
    float4 texelSize;
    float4 scaleTranslate;

    float2 GetTransformedUV(float2 uv) { return uv * scaleTranslate.xy + scaleTranslate.zw; }
    float4 Load(int3 texel) { return tex.Load(texel); }
    float4 SampleCmpLevelZero(SamplerComparisonState s, float2 uv, float depth) {
        return tex.SampleCmpLevelZero(s, uv, depth);
    }
    POND_TEXTURE_METHOD(float, CalculateLevelOfDetail, (float2 uv), (uv))
    POND_TEXTURE_METHOD(float4, Gather, (float2 uv), (uv))
    POND_TEXTURE_METHOD(float4, GatherRed, (float2 uv), (uv))
    POND_TEXTURE_METHOD(float4, GatherGreen, (float2 uv), (uv))
    POND_TEXTURE_METHOD(float4, GatherBlue, (float2 uv), (uv))
    POND_TEXTURE_METHOD(float4, GatherAlpha, (float2 uv), (uv))
};

// Wraps a 2D texture and all that goes with it.
UnityTexture2D UnityBuildTexture2DStructInternal(Texture2D image, SamplerState state,
                                                 float4 texelSize, float4 scaleAndOffset) {
    UnityTexture2D wrapped = {image, state, texelSize, scaleAndOffset};
    return wrapped;
}

// Wraps a 2D texture. Declare its sampler, name_TexelSize and name_ST first.
#define UnityBuildTexture2DStruct(name) \
    UnityBuildTexture2DStructInternal(name, sampler##name, name##_TexelSize, name##_ST)
// Wraps a 2D texture without tiling. Declare its sampler and name_TexelSize first.
#define UnityBuildTexture2DStructNoScale(name) \
    UnityBuildTexture2DStructInternal(name, sampler##name, name##_TexelSize, float4(1, 1, 0, 0))

// Samples a wrapped 2D texture with its own sampler.
float4 tex2D(UnityTexture2D image, float2 uv) { return image.Sample(image.samplerstate, uv); }

// Defines the struct Unity`Kind`, with further `methods`, and the function that fills it.
#define POND_WRAPPED_TEXTURE(Kind, Gradient, methods) \
    struct Unity##Kind { POND_TEXTURE_MEMBERS(Kind, float3, Gradient) methods }; \
    Unity##Kind UnityBuild##Kind##StructInternal(Kind image, SamplerState state) { \
        Unity##Kind wrapped = {image, state}; \
        return wrapped; \
    }

// UnityTextureCube: a cube map with its sampler.
POND_WRAPPED_TEXTURE(TextureCube, float3, POND_TEXTURE_METHOD(float4, Gather, (float3 uv), (uv)))
// UnityTexture3D: a 3D texture with its sampler.
POND_WRAPPED_TEXTURE(Texture3D, float3, float4 Load(int4 texel) { return tex.Load(texel); })
// UnityTexture2DArray: a texture array with its sampler.
POND_WRAPPED_TEXTURE(Texture2DArray, float2, float4 Load(int4 texel) { return tex.Load(texel); })

// Wraps a cube map. Declare its sampler first.
#define UnityBuildTextureCubeStruct(name) UnityBuildTextureCubeStructInternal(name, sampler##name)
// Wraps a 3D texture. Declare its sampler first.
#define UnityBuildTexture3DStruct(name) UnityBuildTexture3DStructInternal(name, sampler##name)
// Wraps a texture array. Declare its sampler first.
#define UnityBuildTexture2DArrayStruct(name) \
    UnityBuildTexture2DArrayStructInternal(name, sampler##name)

// Samples a wrapped 2D texture with its own sampler, at the mip level in w.
float4 tex2Dlod(UnityTexture2D image, float4 uv) {
    return image.tex.SampleLevel(image.samplerstate, uv.xy, uv.w);
}

// Samples a wrapped 2D texture with its own sampler, with the mip bias in w.
float4 tex2Dbias(UnityTexture2D image, float4 uv) {
    return image.tex.SampleBias(image.samplerstate, uv.xy, uv.w);
}

// Samples a wrapped cube map with its own sampler.
float4 texCUBE(UnityTextureCube image, float3 uv) {
    return image.tex.Sample(image.samplerstate, uv);
}

// Samples a wrapped cube map with its own sampler, with the mip bias in w.
float4 texCUBEbias(UnityTextureCube image, float4 uv) {
    return image.tex.SampleBias(image.samplerstate, uv.xyz, uv.w);
}

// Samples a wrapped 3D texture with its own sampler.
float4 tex3D(UnityTexture3D image, float3 uv) {
    return image.tex.Sample(image.samplerstate, uv);
}

#endif
