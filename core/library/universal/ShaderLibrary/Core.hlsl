// What every URP shader includes first: the uniforms, texture macros and space transforms.
#ifndef UNIVERSAL_PIPELINE_CORE_INCLUDED
#define UNIVERSAL_PIPELINE_CORE_INCLUDED

#include "core/ShaderLibrary/Common.hlsl"
#ifdef POND_UNITY_6_NAMES
#include "core/ShaderLibrary/GlobalSamplers.hlsl"
#endif
#include "core/ShaderLibrary/Packing.hlsl"
#include "core/ShaderLibrary/Version.hlsl"
#include "universal/ShaderLibrary/Input.hlsl"

// Declares a texture that covers the screen.
#define TEXTURE2D_X(name) Texture2D name
// Declares a screen texture read at half precision or better.
#define TEXTURE2D_X_HALF(name) Texture2D name
// Declares a screen texture read at full precision.
#define TEXTURE2D_X_FLOAT(name) Texture2D name
// A screen texture and a sampler, as a function's parameters.
#define TEXTURE2D_X_PARAM(name, state) TEXTURE2D_PARAM(name, state)
// A screen texture and a sampler, as a call's arguments.
#define TEXTURE2D_X_ARGS(name, state) name, state
// Samples a screen texture at uv.
#define SAMPLE_TEXTURE2D_X(name, state, uv) SAMPLE_TEXTURE2D(name, state, uv)
// Samples one mip level of a screen texture.
#define SAMPLE_TEXTURE2D_X_LOD(name, state, uv, level) SAMPLE_TEXTURE2D_LOD(name, state, uv, level)
// One texel of a screen texture, by its column and row.
#define LOAD_TEXTURE2D_X(name, texel) LOAD_TEXTURE2D(name, texel)
// One texel of a mip level of a screen texture.
#define LOAD_TEXTURE2D_X_LOD(name, texel, level) LOAD_TEXTURE2D_LOD(name, texel, level)
// The red channel of the four texels around uv in a screen texture.
#define GATHER_TEXTURE2D_X GATHER_TEXTURE2D
// The same as GATHER_TEXTURE2D_X.
#define GATHER_RED_TEXTURE2D_X GATHER_TEXTURE2D
// The green of the four texels around uv in a screen texture.
#define GATHER_GREEN_TEXTURE2D_X GATHER_GREEN_TEXTURE2D
// The blue of the four texels around uv in a screen texture.
#define GATHER_BLUE_TEXTURE2D_X GATHER_BLUE_TEXTURE2D
// The alpha of the four texels around uv in a screen texture.
#define GATHER_ALPHA_TEXTURE2D_X GATHER_ALPHA_TEXTURE2D
// The older name of TEXTURE2D_X.
#define SCREENSPACE_TEXTURE TEXTURE2D_X
// The older name of TEXTURE2D_X_FLOAT.
#define SCREENSPACE_TEXTURE_FLOAT TEXTURE2D_X_FLOAT
// The older name of TEXTURE2D_X_HALF.
#define SCREENSPACE_TEXTURE_HALF TEXTURE2D_X_HALF
// Declares a 2D texture of `type` texels.
#define TYPED_TEXTURE2D(type, name) Texture2D<type> name
// Declares a screen texture of `type` texels.
#define TYPED_TEXTURE2D_X TYPED_TEXTURE2D
// The layer of a screen texture that belongs to the current eye.
#define SLICE_ARRAY_INDEX 0
// 0, because this is the Forward path: LIGHT_LOOP_BEGIN visits every additional light.
#define USE_FORWARD_PLUS 0
// Unity 6.1's name for USE_FORWARD_PLUS.
#define USE_CLUSTER_LIGHT_LOOP 0
// A screen uv for the current eye: unchanged.
#define UnityStereoTransformScreenSpaceTex(uv) (uv)
// Hands a texture to Unity's rendering debugger, which is off.
#define SETUP_DEBUG_TEXTURE_DATA(...)
// A form of SETUP_DEBUG_TEXTURE_DATA.
#define SETUP_DEBUG_TEXTURE_DATA_NO_UV(...)
// A form of SETUP_DEBUG_TEXTURE_DATA.
#define SETUP_DEBUG_TEXTURE_DATA_FOR_TEX(...)
// A form of SETUP_DEBUG_TEXTURE_DATA.
#define SETUP_DEBUG_TEXTURE_DATA_FOR_TERRAIN(...)
// Declares what the editor's view of texture streaming needs: nothing here.
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS
// The same, for one texture.
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS_FOR_TEX(name)

// One vertex's position in every space.
struct VertexPositionInputs {
    float3 positionWS;  // world
    float3 positionVS;  // view
    float4 positionCS;  // clip
    float4 positionNDC; // screen: divide xy by w for a uv
};

// One vertex's tangent, bitangent and normal in world space.
struct VertexNormalInputs {
    float3 tangentWS;
    float3 bitangentWS;
    float3 normalWS;
};

#include "universal/ShaderLibrary/ShaderVariablesFunctions.hlsl"

#endif
