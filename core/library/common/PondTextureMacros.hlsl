// Part of the pipelines' Common.hlsl: macros that declare and read textures and samplers.
#ifndef POND_TEXTURE_MACROS_INCLUDED
#define POND_TEXTURE_MACROS_INCLUDED

// Declares a 2D texture. Declare SAMPLER(sampler_Name) beside it.
#define TEXTURE2D(name) Texture2D name
// Declares a 2D texture read at full precision.
#define TEXTURE2D_FLOAT(name) Texture2D name
// Declares a 2D texture read at half precision or better.
#define TEXTURE2D_HALF(name) Texture2D name
// Declares a shadow map.
#define TEXTURE2D_SHADOW(name) Texture2D name
// Declares an array of 2D textures.
#define TEXTURE2D_ARRAY(name) Texture2DArray name
// Declares a 3D texture.
#define TEXTURE3D(name) Texture3D name
// Declares a 3D texture read at full precision.
#define TEXTURE3D_FLOAT(name) Texture3D name
// Declares a 3D texture read at half precision or better.
#define TEXTURE3D_HALF(name) Texture3D name
// Declares a cube map.
#define TEXTURECUBE(name) TextureCube name
// Declares a cube map read at full precision.
#define TEXTURECUBE_FLOAT(name) TextureCube name
// Declares a cube map read at half precision or better.
#define TEXTURECUBE_HALF(name) TextureCube name
// Declares a sampler: sampler_Name follows the texture _Name, and sampler_LinearClamp its own name.
#define SAMPLER(name) SamplerState name
// Declares a sampler that compares depths.
#define SAMPLER_CMP(name) SamplerComparisonState name

// A 2D texture and a sampler, as a function's parameters.
#define TEXTURE2D_PARAM(name, state) Texture2D name, SamplerState state
// A texture array and a sampler, as a function's parameters.
#define TEXTURE2D_ARRAY_PARAM(name, state) Texture2DArray name, SamplerState state
// A shadow map and its sampler, as a function's parameters.
#define TEXTURE2D_SHADOW_PARAM(name, state) Texture2D name, SamplerComparisonState state
// A 3D texture and a sampler, as a function's parameters.
#define TEXTURE3D_PARAM(name, state) Texture3D name, SamplerState state
// A cube map and a sampler, as a function's parameters.
#define TEXTURECUBE_PARAM(name, state) TextureCube name, SamplerState state
// A 2D texture and a sampler, as a call's arguments.
#define TEXTURE2D_ARGS(name, state) name, state
// A texture array and a sampler, as a call's arguments.
#define TEXTURE2D_ARRAY_ARGS(name, state) name, state
// A shadow map and its sampler, as a call's arguments.
#define TEXTURE2D_SHADOW_ARGS(name, state) name, state
// A 3D texture and a sampler, as a call's arguments.
#define TEXTURE3D_ARGS(name, state) name, state
// A cube map and a sampler, as a call's arguments.
#define TEXTURECUBE_ARGS(name, state) name, state

// Samples a 2D texture at uv, in a fragment function.
#define SAMPLE_TEXTURE2D(name, state, uv) name.Sample(state, uv)
// Samples one mip level of a 2D texture. It works in a vertex function too.
#define SAMPLE_TEXTURE2D_LOD(name, state, uv, level) name.SampleLevel(state, uv, level)
// Samples a 2D texture, `bias` mip levels blurrier than usual.
#define SAMPLE_TEXTURE2D_BIAS(name, state, uv, bias) name.SampleBias(state, uv, bias)
// Samples a 2D texture, choosing the mip level from the given changes of uv per pixel.
#define SAMPLE_TEXTURE2D_GRAD(name, state, uv, dx, dy) name.SampleGrad(state, uv, dx, dy)
// Samples one layer of a texture array.
#define SAMPLE_TEXTURE2D_ARRAY(name, state, uv, layer) name.Sample(state, float3(uv, layer))
// Samples one layer and mip level of a texture array.
#define SAMPLE_TEXTURE2D_ARRAY_LOD(name, state, uv, layer, level) \
    name.SampleLevel(state, float3(uv, layer), level)
// Samples one layer of a texture array, `bias` mip levels blurrier than usual.
#define SAMPLE_TEXTURE2D_ARRAY_BIAS(name, state, uv, layer, bias) \
    name.SampleBias(state, float3(uv, layer), bias)
// Samples one layer of a texture array, choosing the mip level from the given gradients.
#define SAMPLE_TEXTURE2D_ARRAY_GRAD(name, state, uv, layer, dx, dy) \
    name.SampleGrad(state, float3(uv, layer), dx, dy)
// 1 if (u, v, depth) is lit in a shadow map, 0 if it is in shadow.
#define SAMPLE_TEXTURE2D_SHADOW(name, state, coord) \
    name.SampleCmpLevelZero(state, (coord).xy, (coord).z)
// Samples a 3D texture.
#define SAMPLE_TEXTURE3D(name, state, uvw) name.Sample(state, uvw)
// Samples one mip level of a 3D texture.
#define SAMPLE_TEXTURE3D_LOD(name, state, uvw, level) name.SampleLevel(state, uvw, level)
// Samples a cube map in a direction.
#define SAMPLE_TEXTURECUBE(name, state, direction) name.Sample(state, direction)
// Samples one mip level of a cube map in a direction.
#define SAMPLE_TEXTURECUBE_LOD(name, state, direction, level) \
    name.SampleLevel(state, direction, level)
// Samples a cube map, `bias` mip levels blurrier than usual.
#define SAMPLE_TEXTURECUBE_BIAS(name, state, direction, bias) \
    name.SampleBias(state, direction, bias)
// Device depth at uv: 1 at the near plane, 0 at the far one.
#define SAMPLE_DEPTH_TEXTURE(name, state, uv) name.Sample(state, uv).r
// Device depth at uv, in one mip level.
#define SAMPLE_DEPTH_TEXTURE_LOD(name, state, uv, level) name.SampleLevel(state, uv, level).r

// One texel of a 2D texture, by its column and row.
#define LOAD_TEXTURE2D(name, texel) name.Load(int3(texel, 0))
// One texel of a mip level of a 2D texture.
#define LOAD_TEXTURE2D_LOD(name, texel, level) name.Load(int3(texel, level))
// One texel of a layer of a texture array.
#define LOAD_TEXTURE2D_ARRAY(name, texel, layer) name.Load(int4(texel, layer, 0))
// One texel of a 3D texture.
#define LOAD_TEXTURE3D(name, texel) name.Load(int4(texel, 0))
// The red channel of the four texels around uv.
#define GATHER_TEXTURE2D(name, state, uv) name.Gather(state, uv)

// The red channel of the four texels around uv.
#define GATHER_RED_TEXTURE2D(name, state, uv) name.GatherRed(state, uv)
// The green channel of the four texels around uv.
#define GATHER_GREEN_TEXTURE2D(name, state, uv) name.GatherGreen(state, uv)
// The blue channel of the four texels around uv.
#define GATHER_BLUE_TEXTURE2D(name, state, uv) name.GatherBlue(state, uv)
// The alpha of the four texels around uv.
#define GATHER_ALPHA_TEXTURE2D(name, state, uv) name.GatherAlpha(state, uv)
// The mip level that SAMPLE_TEXTURE2D would read.
#define CALCULATE_TEXTURE2D_LOD(name, state, uv) name.CalculateLevelOfDetail(state, uv)

// Defined because the GATHER_ macros work.
#define PLATFORM_SUPPORT_GATHER
// The red channel of the four texels around uv in a layer.
#define GATHER_TEXTURE2D_ARRAY(name, state, uv, layer) name.Gather(state, float3(uv, layer))
// The red channel of the four texels around a direction.
#define GATHER_TEXTURECUBE GATHER_TEXTURE2D
// One sample of a multisampled texture.
#define LOAD_TEXTURE2D_MSAA(name, texel, index) name.Load(texel, index)
// One sample of a layer of a multisampled texture array.
#define LOAD_TEXTURE2D_ARRAY_MSAA(name, texel, layer, index) name.Load(int3(texel, layer), index)
// One texel of a layer and mip level of a texture array.
#define LOAD_TEXTURE2D_ARRAY_LOD(name, texel, layer, level) name.Load(int4(texel, layer, level))
// One texel of a mip level of a 3D texture.
#define LOAD_TEXTURE3D_LOD(name, texel, level) name.Load(int4(texel, level))
// Assigns one sampler to another.
#define ASSIGN_SAMPLER(name, state) name = state
// Declares a writable 2D texture.
#define RW_TEXTURE2D(type, name) RWTexture2D<type> name
// Declares a writable texture array.
#define RW_TEXTURE2D_ARRAY(type, name) RWTexture2DArray<type> name
// Declares a writable 3D texture.
#define RW_TEXTURE3D(type, name) RWTexture3D<type> name

// Declares a cube map array.
#define TEXTURECUBE_ARRAY(name) TextureCubeArray name
// A cube map array and a sampler, as a function's parameters.
#define TEXTURECUBE_ARRAY_PARAM(name, state) TextureCubeArray name, SamplerState state
// A cube map array and a sampler, as a call's arguments.
#define TEXTURECUBE_ARRAY_ARGS(name, state) name, state
// Samples one cube of an array.
#define SAMPLE_TEXTURECUBE_ARRAY(name, state, direction, layer) \
    name.Sample(state, float4(direction, layer))
// Samples one cube of an array at a mip level.
#define SAMPLE_TEXTURECUBE_ARRAY_LOD(name, state, direction, layer, level) \
    name.SampleLevel(state, float4(direction, layer), level)
// Samples one cube of an array with a mip bias.
#define SAMPLE_TEXTURECUBE_ARRAY_BIAS(name, state, direction, layer, bias) \
    name.SampleBias(state, float4(direction, layer), bias)
// Gathers red from one cube of an array.
#define GATHER_TEXTURECUBE_ARRAY(name, state, direction, layer) \
    name.Gather(state, float4(direction, layer))
// The same as TEXTURECUBE_ARRAY.
#define TEXTURECUBE_ARRAY_ABSTRACT TEXTURECUBE_ARRAY
// The same as TEXTURECUBE_ARRAY_PARAM.
#define TEXTURECUBE_ARRAY_PARAM_ABSTRACT TEXTURECUBE_ARRAY_PARAM
// The same as TEXTURECUBE_ARRAY_ARGS.
#define TEXTURECUBE_ARRAY_ARGS_ABSTRACT TEXTURECUBE_ARRAY_ARGS
// The same as SAMPLE_TEXTURECUBE_ARRAY_LOD.
#define SAMPLE_TEXTURECUBE_ARRAY_LOD_ABSTRACT SAMPLE_TEXTURECUBE_ARRAY_LOD
// The same as TEXTURE2D_ARRAY.
#define TEXTURE2D_ARRAY_FLOAT TEXTURE2D_ARRAY
// The same as TEXTURE2D_ARRAY.
#define TEXTURE2D_ARRAY_HALF TEXTURE2D_ARRAY
// The same as TEXTURECUBE_ARRAY.
#define TEXTURECUBE_ARRAY_FLOAT TEXTURECUBE_ARRAY
// The same as TEXTURECUBE_ARRAY.
#define TEXTURECUBE_ARRAY_HALF TEXTURECUBE_ARRAY

// Declares an array of shadow maps.
#define TEXTURE2D_ARRAY_SHADOW TEXTURE2D_ARRAY
// An array of shadow maps and its sampler, as a function's parameters.
#define TEXTURE2D_ARRAY_SHADOW_PARAM(name, state) TEXTURE2D_ARRAY(name), SAMPLER_CMP(state)
// An array of shadow maps and its sampler, as a call's arguments.
#define TEXTURE2D_ARRAY_SHADOW_ARGS(name, state) name, state
// Declares a cube shadow map.
#define TEXTURECUBE_SHADOW TEXTURECUBE
// A cube shadow map and its sampler, as a function's parameters.
#define TEXTURECUBE_SHADOW_PARAM(name, state) TEXTURECUBE(name), SAMPLER_CMP(state)
// A cube shadow map and its sampler, as a call's arguments.
#define TEXTURECUBE_SHADOW_ARGS(name, state) name, state
// Declares an array of cube shadow maps.
#define TEXTURECUBE_ARRAY_SHADOW TEXTURECUBE_ARRAY
// An array of cube shadow maps and its sampler, as a function's parameters.
#define TEXTURECUBE_ARRAY_SHADOW_PARAM(name, state) TEXTURECUBE_ARRAY(name), SAMPLER_CMP(state)
// An array of cube shadow maps and its sampler, as a call's arguments.
#define TEXTURECUBE_ARRAY_SHADOW_ARGS(name, state) name, state
// 1 if (u, v, depth) is lit in a layer, else 0.
#define SAMPLE_TEXTURE2D_ARRAY_SHADOW(name, state, coord, layer) \
    name.SampleCmpLevelZero(state, float3((coord).xy, layer), (coord).z)
// 1 if (direction, depth) is lit, else 0.
#define SAMPLE_TEXTURECUBE_SHADOW(name, state, coord) \
    name.SampleCmpLevelZero(state, (coord).xyz, (coord).w)
// 1 if (direction, depth) is lit in a layer, else 0.
#define SAMPLE_TEXTURECUBE_ARRAY_SHADOW(name, state, coord, layer) \
    name.SampleCmpLevelZero(state, float4((coord).xyz, layer), (coord).w)

// The PLATFORM_ macros omit the global mip bias, which is 0 here.

// The same as SAMPLE_TEXTURE2D.
#define PLATFORM_SAMPLE_TEXTURE2D SAMPLE_TEXTURE2D
// The same as SAMPLE_TEXTURE2D_LOD.
#define PLATFORM_SAMPLE_TEXTURE2D_LOD SAMPLE_TEXTURE2D_LOD
// The same as SAMPLE_TEXTURE2D_BIAS.
#define PLATFORM_SAMPLE_TEXTURE2D_BIAS SAMPLE_TEXTURE2D_BIAS
// The same as SAMPLE_TEXTURE2D_GRAD.
#define PLATFORM_SAMPLE_TEXTURE2D_GRAD SAMPLE_TEXTURE2D_GRAD
// The same as SAMPLE_TEXTURE2D_ARRAY.
#define PLATFORM_SAMPLE_TEXTURE2D_ARRAY SAMPLE_TEXTURE2D_ARRAY
// The same as SAMPLE_TEXTURE2D_ARRAY_LOD.
#define PLATFORM_SAMPLE_TEXTURE2D_ARRAY_LOD SAMPLE_TEXTURE2D_ARRAY_LOD
// The same as SAMPLE_TEXTURE2D_ARRAY_BIAS.
#define PLATFORM_SAMPLE_TEXTURE2D_ARRAY_BIAS SAMPLE_TEXTURE2D_ARRAY_BIAS
// The same as SAMPLE_TEXTURE2D_ARRAY_GRAD.
#define PLATFORM_SAMPLE_TEXTURE2D_ARRAY_GRAD SAMPLE_TEXTURE2D_ARRAY_GRAD
// The same as SAMPLE_TEXTURECUBE.
#define PLATFORM_SAMPLE_TEXTURECUBE SAMPLE_TEXTURECUBE
// The same as SAMPLE_TEXTURECUBE_LOD.
#define PLATFORM_SAMPLE_TEXTURECUBE_LOD SAMPLE_TEXTURECUBE_LOD
// The same as SAMPLE_TEXTURECUBE_BIAS.
#define PLATFORM_SAMPLE_TEXTURECUBE_BIAS SAMPLE_TEXTURECUBE_BIAS
// The same as SAMPLE_TEXTURECUBE_ARRAY.
#define PLATFORM_SAMPLE_TEXTURECUBE_ARRAY SAMPLE_TEXTURECUBE_ARRAY
// The same as SAMPLE_TEXTURECUBE_ARRAY_LOD.
#define PLATFORM_SAMPLE_TEXTURECUBE_ARRAY_LOD SAMPLE_TEXTURECUBE_ARRAY_LOD
// The same as SAMPLE_TEXTURECUBE_ARRAY_BIAS.
#define PLATFORM_SAMPLE_TEXTURECUBE_ARRAY_BIAS SAMPLE_TEXTURECUBE_ARRAY_BIAS
// The same as SAMPLE_TEXTURE3D.
#define PLATFORM_SAMPLE_TEXTURE3D SAMPLE_TEXTURE3D
// The same as SAMPLE_TEXTURE3D_LOD.
#define PLATFORM_SAMPLE_TEXTURE3D_LOD SAMPLE_TEXTURE3D_LOD

#endif
