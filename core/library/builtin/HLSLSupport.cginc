// Macros that hide the differences between graphics APIs. Every CGPROGRAM gets them implicitly.
#ifndef HLSL_SUPPORT_INCLUDED
#define HLSL_SUPPORT_INCLUDED

#include "common/PondPlatform.hlsl"

// A 2D texture read at full precision.
#define sampler2D_float sampler2D
// A 2D texture read at half precision or better.
#define sampler2D_half sampler2D
// A 3D texture read at full precision.
#define sampler3D_float sampler3D
// A 3D texture read at half precision or better.
#define sampler3D_half sampler3D
// A cube map read at full precision.
#define samplerCUBE_float samplerCUBE
// A cube map read at half precision or better.
#define samplerCUBE_half samplerCUBE
// The same as sampler1D: every texture is sampled at full precision.
#define sampler1D_half sampler1D
// The same as sampler1D: every texture is sampled at full precision.
#define sampler1D_float sampler1D
// The same as Texture2D: every texture is sampled at full precision.
#define Texture2D_half Texture2D
// The same as Texture2D: every texture is sampled at full precision.
#define Texture2D_float Texture2D
// The same as Texture2DArray: every texture is sampled at full precision.
#define Texture2DArray_half Texture2DArray
// The same as Texture2DArray: every texture is sampled at full precision.
#define Texture2DArray_float Texture2DArray
// The same as Texture2DMS: every texture is sampled at full precision.
#define Texture2DMS_half Texture2DMS
// The same as Texture2DMS: every texture is sampled at full precision.
#define Texture2DMS_float Texture2DMS
// The same as Texture3D: every texture is sampled at full precision.
#define Texture3D_half Texture3D
// The same as Texture3D: every texture is sampled at full precision.
#define Texture3D_float Texture3D
// The same as TextureCube: every texture is sampled at full precision.
#define TextureCube_half TextureCube
// The same as TextureCube: every texture is sampled at full precision.
#define TextureCube_float TextureCube
// The same as TextureCubeArray: every texture is sampled at full precision.
#define TextureCubeArray_half TextureCubeArray
// The same as TextureCubeArray: every texture is sampled at full precision.
#define TextureCubeArray_float TextureCubeArray
// Obsolete: rectangle textures are 2D textures.
#define samplerRECT sampler2D
// Obsolete: the same as tex2D.
#define texRECT tex2D
// Obsolete: the same as tex2Dlod.
#define texRECTlod tex2Dlod
// Obsolete: the same as tex2Dbias.
#define texRECTbias tex2Dbias
// Obsolete: the same as tex2Dproj.
#define texRECTproj tex2Dproj
// Qualifies a sampler on consoles; empty here.
#define SAMPLER_UNIFORM
// Defined because textures and samplers are separate objects.
#define UNITY_SEPARATE_TEXTURE_SAMPLER

// Declares a 2D texture with a sampler of its own.
#define UNITY_DECLARE_TEX2D(name) Texture2D name; SamplerState sampler##name
// Declares a 2D texture that borrows another's sampler.
#define UNITY_DECLARE_TEX2D_NOSAMPLER(name) Texture2D name
// UNITY_DECLARE_TEX2D at half precision or better.
#define UNITY_DECLARE_TEX2D_HALF(name) UNITY_DECLARE_TEX2D(name)
// UNITY_DECLARE_TEX2D at full precision.
#define UNITY_DECLARE_TEX2D_FLOAT(name) UNITY_DECLARE_TEX2D(name)
// UNITY_DECLARE_TEX2D_NOSAMPLER at half precision or better.
#define UNITY_DECLARE_TEX2D_NOSAMPLER_HALF(name) Texture2D name
// UNITY_DECLARE_TEX2D_NOSAMPLER at full precision.
#define UNITY_DECLARE_TEX2D_NOSAMPLER_FLOAT(name) Texture2D name
// Declares a 2D texture of signed integers.
#define UNITY_DECLARE_TEX2D_NOSAMPLER_INT(name) Texture2D<int4> name
// Declares a 2D texture of unsigned integers.
#define UNITY_DECLARE_TEX2D_NOSAMPLER_UINT(name) Texture2D<uint4> name
// Samples a texture declared with UNITY_DECLARE_TEX2D.
#define UNITY_SAMPLE_TEX2D(name, uv) name.Sample(sampler##name, uv)
// Samples one mip level of a texture declared with UNITY_DECLARE_TEX2D.
#define UNITY_SAMPLE_TEX2D_LOD(name, uv, level) name.SampleLevel(sampler##name, uv, level)
// Samples a texture with the sampler of the texture `other`.
#define UNITY_SAMPLE_TEX2D_SAMPLER(name, other, uv) name.Sample(sampler##other, uv)
// Samples one mip level of a texture with the sampler of the texture `other`.
#define UNITY_SAMPLE_TEX2D_SAMPLER_LOD(name, other, uv, level) \
    name.SampleLevel(sampler##other, uv, level)

// Declares a cube map with a sampler of its own.
#define UNITY_DECLARE_TEXCUBE(name) TextureCube name; SamplerState sampler##name
// Declares a cube map that borrows another's sampler.
#define UNITY_DECLARE_TEXCUBE_NOSAMPLER(name) TextureCube name
// A cube map and its sampler, as a function's parameters.
#define UNITY_ARGS_TEXCUBE(name) TextureCube name, SamplerState sampler##name
// A cube map and its sampler, as a call's arguments.
#define UNITY_PASS_TEXCUBE(name) name, sampler##name
// A cube map and the sampler of `other`, as a call's arguments.
#define UNITY_PASS_TEXCUBE_SAMPLER(name, other) name, sampler##other
// UNITY_PASS_TEXCUBE_SAMPLER, followed by a mip level.
#define UNITY_PASS_TEXCUBE_SAMPLER_LOD(name, other, level) name, sampler##other, level
// A cube map alone, as a function's parameter.
#define UNITY_ARGS_TEXCUBE_NOSAMPLER(name) TextureCube name
// A cube map alone, as a call's argument.
#define UNITY_PASS_TEXCUBE_NOSAMPLER(name) name
// The older name of UNITY_SAMPLE_TEXCUBE_LOD.
#define SampleCubeReflection UNITY_SAMPLE_TEXCUBE_LOD
// Samples a cube map such as unity_SpecCube0 in a direction.
#define UNITY_SAMPLE_TEXCUBE(name, direction) name.Sample(sampler##name, direction)
// Samples one mip level of a cube map in a direction.
#define UNITY_SAMPLE_TEXCUBE_LOD(name, direction, level) \
    name.SampleLevel(sampler##name, direction, level)
// Samples a cube map with the sampler of `other`.
#define UNITY_SAMPLE_TEXCUBE_SAMPLER(name, other, direction) name.Sample(sampler##other, direction)
// Samples one mip level of a cube map with the sampler of `other`.
#define UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD(name, other, direction, level) \
    name.SampleLevel(sampler##other, direction, level)

// Declares a 3D texture with a sampler of its own.
#define UNITY_DECLARE_TEX3D(name) Texture3D name; SamplerState sampler##name
// UNITY_DECLARE_TEX3D at half precision or better.
#define UNITY_DECLARE_TEX3D_HALF(name) UNITY_DECLARE_TEX3D(name)
// UNITY_DECLARE_TEX3D at full precision.
#define UNITY_DECLARE_TEX3D_FLOAT(name) UNITY_DECLARE_TEX3D(name)
// Declares a 3D texture that borrows another's sampler.
#define UNITY_DECLARE_TEX3D_NOSAMPLER(name) Texture3D name
// Samples a texture declared with UNITY_DECLARE_TEX3D.
#define UNITY_SAMPLE_TEX3D(name, uvw) name.Sample(sampler##name, uvw)
// Samples one mip level of a 3D texture.
#define UNITY_SAMPLE_TEX3D_LOD(name, uvw, level) name.SampleLevel(sampler##name, uvw, level)
// Samples a 3D texture with the sampler of `other`.
#define UNITY_SAMPLE_TEX3D_SAMPLER(name, other, uvw) name.Sample(sampler##other, uvw)
// Samples one mip level of a 3D texture with the sampler of `other`.
#define UNITY_SAMPLE_TEX3D_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

// Declares an array of 2D textures with a sampler of its own.
#define UNITY_DECLARE_TEX2DARRAY(name) Texture2DArray name; SamplerState sampler##name
// Declares a texture array that borrows another's sampler.
#define UNITY_DECLARE_TEX2DARRAY_NOSAMPLER(name) Texture2DArray name
// A texture array and its sampler, as a function's parameters.
#define UNITY_ARGS_TEX2DARRAY(name) Texture2DArray name, SamplerState sampler##name
// A texture array and its sampler, as a call's arguments.
#define UNITY_PASS_TEX2DARRAY(name) name, sampler##name
// A texture array alone, as a function's parameter.
#define UNITY_ARGS_TEX2DARRAY_NOSAMPLER(name) Texture2DArray name
// A texture array alone, as a call's argument.
#define UNITY_PASS_TEX2DARRAY_NOSAMPLER(name) name
// Declares a multisampled texture array with a sampler.
#define UNITY_DECLARE_TEX2DARRAY_MS(name) Texture2DMSArray<float> name; SamplerState sampler##name
// Declares a one-channel texture array without a sampler.
#define UNITY_DECLARE_TEX2DARRAY_MS_NOSAMPLER(name) Texture2DArray<float> name
// Samples a texture array at (u, v, layer).
#define UNITY_SAMPLE_TEX2DARRAY(name, coord) name.Sample(sampler##name, coord)
// Samples one mip level of a texture array at (u, v, layer).
#define UNITY_SAMPLE_TEX2DARRAY_LOD(name, coord, level) \
    name.SampleLevel(sampler##name, coord, level)
// Samples a texture array with the sampler of `other`.
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER(name, other, coord) name.Sample(sampler##other, coord)
// Samples one mip level of a texture array with the sampler of `other`.
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER_LOD(name, other, coord, level) \
    name.SampleLevel(sampler##other, coord, level)

// Declares an array of cube maps, which is not supported.
#define UNITY_DECLARE_TEXCUBEARRAY(name) TextureCubeArray name; SamplerState sampler##name
// Declares a cube map array that uses another texture's sampler.
#define UNITY_DECLARE_TEXCUBEARRAY_NOSAMPLER(name) TextureCubeArray name
// A cube map array and its sampler, as a function's parameters.
#define UNITY_ARGS_TEXCUBEARRAY(name) TextureCubeArray name, SamplerState sampler##name
// A cube map array alone, as a function's parameter.
#define UNITY_ARGS_TEXCUBEARRAY_NOSAMPLER(name) TextureCubeArray name
// UNITY_PASS_TEXCUBE for a cube map array.
#define UNITY_PASS_TEXCUBEARRAY UNITY_PASS_TEXCUBE
// UNITY_PASS_TEXCUBE_NOSAMPLER for a cube map array.
#define UNITY_PASS_TEXCUBEARRAY_NOSAMPLER UNITY_PASS_TEXCUBE_NOSAMPLER
// UNITY_SAMPLE_TEXCUBE for a cube map array.
#define UNITY_SAMPLE_TEXCUBEARRAY UNITY_SAMPLE_TEXCUBE
// UNITY_SAMPLE_TEXCUBE_LOD for a cube map array.
#define UNITY_SAMPLE_TEXCUBEARRAY_LOD UNITY_SAMPLE_TEXCUBE_LOD
// UNITY_SAMPLE_TEXCUBE_SAMPLER for a cube map array.
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER UNITY_SAMPLE_TEXCUBE_SAMPLER
// UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD for a cube map array.
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER_LOD UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD
// Samples a texture that has only alpha, such as a font's.
#define UNITY_SAMPLE_1CHANNEL(name, uv) tex2D(name, uv).a
// The channel of a texture that has only one.
#define UNITY_ALPHA_CHANNEL a

// Declares a texture that covers the screen.
#define UNITY_DECLARE_SCREENSPACE_TEXTURE(name) sampler2D name;
// Samples a texture that covers the screen.
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(name, uv) tex2D(name, uv)
// Declares a depth texture, such as _CameraDepthTexture.
#define UNITY_DECLARE_DEPTH_TEXTURE(name) sampler2D name
// Device depth at uv: 1 at the near plane, 0 at the far one. See LinearEyeDepth.
#define SAMPLE_DEPTH_TEXTURE(name, uv) (tex2D(name, uv).r)
// Device depth at a position from ComputeScreenPos.
#define SAMPLE_DEPTH_TEXTURE_PROJ(name, position) (tex2Dproj(name, position).r)
// Device depth at (u, v, 0, mip level). It works in a vertex function too.
#define SAMPLE_DEPTH_TEXTURE_LOD(name, coord) (tex2Dlod(name, coord).r)
// A depth texture's whole texel at uv.
#define SAMPLE_RAW_DEPTH_TEXTURE(name, uv) tex2D(name, uv)
// A depth texture's whole texel at a position from ComputeScreenPos.
#define SAMPLE_RAW_DEPTH_TEXTURE_PROJ(name, position) tex2Dproj(name, position)
// A depth texture's whole texel at (u, v, 0, mip level).
#define SAMPLE_RAW_DEPTH_TEXTURE_LOD(name, coord) tex2Dlod(name, coord)
// The depth in a depth texture's texel.
#define UNITY_SAMPLE_DEPTH(texel) (texel).r
// The depth in a cube map, in a direction.
#define SAMPLE_DEPTH_CUBE_TEXTURE(name, direction) (texCUBE(name, direction).r)
// Declares a multisampled depth texture.
#define UNITY_DECLARE_DEPTH_TEXTURE_MS(name) Texture2DMS<float> name;
// A position as tex2Dproj wants it: unchanged.
#define UNITY_PROJ_COORD(position) (position)

// Declares a shadow map, with a sampler that compares depths.
#define UNITY_DECLARE_SHADOWMAP(name) Texture2D name; SamplerComparisonState sampler##name
// 1 if (u, v, depth) is lit, 0 if it is in shadow.
#define UNITY_SAMPLE_SHADOW(name, coord) \
    name.SampleCmpLevelZero(sampler##name, (coord).xy, (coord).z)
// UNITY_SAMPLE_SHADOW after dividing by w.
#define UNITY_SAMPLE_SHADOW_PROJ(name, coord) UNITY_SAMPLE_SHADOW(name, (coord).xyz / (coord).w)
// Declares a point light's shadow map, with a comparison sampler.
#define UNITY_DECLARE_TEXCUBE_SHADOWMAP(name) TextureCube name; SamplerComparisonState sampler##name
// 1 if (direction, depth) is lit in a cube shadow map, else 0.
#define UNITY_SAMPLE_TEXCUBE_SHADOW(name, coord) \
    name.SampleCmpLevelZero(sampler##name, (coord).xyz, (coord).w)
// Defined because shadow maps are sampled with hardware comparison.
#define SHADOWS_NATIVE
// Declares a texture of how much light reaches each pixel of the screen.
#define UNITY_DECLARE_SCREENSPACE_SHADOWMAP(name) sampler2D name
// Samples that texture at a position from ComputeScreenPos.
#define UNITY_SAMPLE_SCREEN_SHADOW(name, position) tex2Dproj(name, position).r

// Sets every member of a struct to zero.
#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0;
// Declares the clip-space position that a vertex function outputs.
#define UNITY_POSITION(name) float4 name : SV_POSITION
// The type of a VPOS input, the pixel's position.
#define UNITY_VPOS_TYPE float4
// The channel of a light's falloff texture that holds the falloff.
#define UNITY_ATTEN_CHANNEL r
// Asks for a loop to be compiled quickly rather than well.
#define UNITY_FASTOPT
// How many colour targets one pass may declare.
#define UNITY_ALLOWED_MRT_COUNT 8
#if SHADER_TARGET >= 30
// Defined where a branch that neighbouring pixels agree on is cheap.
#define UNITY_FAST_COHERENT_DYNAMIC_BRANCHING 1
#endif

// 1 from shader model 3.0 up, on a desktop.
#define UNITY_SM40_PLUS_PLATFORM (SHADER_TARGET >= 30)
// Defined because `fixed` has the precision of `half`.
#define UNITY_FIXED_IS_HALF 1
// The older name of the VPOS semantic.
#define WPOS VPOS
// The older name of the FOG semantic.
#define FOGC FOG
// Enables an advanced blend equation on OpenGL; empty here.
#define UNITY_REQUIRE_ADVANCED_BLEND(mode)
// Opens a block of global uniforms.
#define GLOBAL_CBUFFER_START(name) CBUFFER_START(name)
// Closes a block of global uniforms.
#define GLOBAL_CBUFFER_END CBUFFER_END
// Opens a block of uniforms. `set` and `binding` are for Vulkan.
#define CBUFFER_START_WITH_BINDING(name, set, binding) CBUFFER_START(name)
// Declares a resource. `set` and `binding` are for Vulkan.
#define DECL_WITH_BINDING(type, name, set, binding) type name
// The display is rotated by 0 degrees.
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_0 0
// The display is rotated by 90 degrees.
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_90 1
// The display is rotated by 180 degrees.
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_180 2
// The display is rotated by 270 degrees.
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_270 3
// The display's rotation: none.
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_0

// Declares the texture _UnityFBInput`index`, which emulates an input attachment.
#define POND_DECLARE_INPUT_ATTACHMENT(type, index) \
    type _UnityFBInput##index; float4 _UnityFBInput##index##_TexelSize;
// Declares an input attachment of float values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_FLOAT(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2D<float4>, index)
// Declares an input attachment of half values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_HALF(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2D<half4>, index)
// Declares an input attachment of int values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_INT(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2D<int4>, index)
// Declares an input attachment of uint values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_UINT(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2D<uint4>, index)
// Declares a multisampled input attachment of float values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_FLOAT_MS(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2DMS<float4>, index)
// Declares a multisampled input attachment of half values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_HALF_MS(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2DMS<half4>, index)
// Declares a multisampled input attachment of int values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_INT_MS(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2DMS<int4>, index)
// Declares a multisampled input attachment of uint values.
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_UINT_MS(index) \
    POND_DECLARE_INPUT_ATTACHMENT(Texture2DMS<uint4>, index)
// Loads an input attachment at the fragment's SV_POSITION.
#define UNITY_READ_FRAMEBUFFER_INPUT(index, pixel) _UnityFBInput##index.Load(uint3((pixel).xy, 0))
// Loads one sample of a multisampled input attachment.
#define UNITY_READ_FRAMEBUFFER_INPUT_MS(index, sampleIndex, pixel) \
    _UnityFBInput##index.Load(uint2((pixel).xy), sampleIndex)

#if !defined(LIGHTMAP_ON) && !defined(LIGHTMAP_OFF)
// Defined when the object has no lightmap.
#define LIGHTMAP_OFF 1
#endif
#if !defined(DIRLIGHTMAP_COMBINED) && !defined(DIRLIGHTMAP_OFF)
// Defined when the object has no directional lightmap.
#define DIRLIGHTMAP_OFF 1
#endif
#if !defined(DYNAMICLIGHTMAP_ON) && !defined(DYNAMICLIGHTMAP_OFF)
// Defined when the object has no real-time lightmap.
#define DYNAMICLIGHTMAP_OFF 1
#endif
#if defined(UNITY_COLORSPACE_GAMMA) && !defined(UNITY_NO_LINEAR_COLORSPACE)
// The older name of UNITY_COLORSPACE_GAMMA.
#define UNITY_NO_LINEAR_COLORSPACE 1
#endif
#if defined(UNITY_HDR_ON) && !defined(HDR_LIGHT_PREPASS_ON)
// The older name of UNITY_HDR_ON.
#define HDR_LIGHT_PREPASS_ON 1
#endif

// Defined where hull and domain shaders compile.
#define UNITY_CAN_COMPILE_TESSELLATION 1
// Tessellation: the kind of patch.
#define UNITY_domain domain
// Tessellation: how edges are divided.
#define UNITY_partitioning partitioning
// Tessellation: the winding of the triangles made.
#define UNITY_outputtopology outputtopology
// Tessellation: the function that gives a patch's factors.
#define UNITY_patchconstantfunc patchconstantfunc
// Tessellation: how many points a patch has.
#define UNITY_outputcontrolpoints outputcontrolpoints

#endif
