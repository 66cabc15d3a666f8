// What Shader Graph's scene nodes call.
#ifndef UNITY_GRAPHFUNCTIONS_LW_INCLUDED
#define UNITY_GRAPHFUNCTIONS_LW_INCLUDED

#include "shadergraph/ShaderGraphLibrary/Functions.hlsl"
#include "universal/ShaderLibrary/Core.hlsl"

#ifdef REQUIRE_DEPTH_TEXTURE
#include "universal/ShaderLibrary/DeclareDepthTexture.hlsl"
// The device depth at a screen uv.
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) SampleSceneDepth(uv)
#else
// 0, because REQUIRE_DEPTH_TEXTURE was not defined before this file.
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) 0.0
#endif

#ifdef REQUIRE_OPAQUE_TEXTURE
#include "universal/ShaderLibrary/DeclareOpaqueTexture.hlsl"
// The colour behind a transparent surface, at a screen uv.
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) SampleSceneColor(uv)
#else
// Black, because REQUIRE_OPAQUE_TEXTURE was not defined before this file.
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) float3(0, 0, 0)
#endif

#ifdef REQUIRE_NORMAL_TEXTURE
#include "universal/ShaderLibrary/DeclareNormalsTexture.hlsl"
// The world-space normal of the opaque surface at a screen uv.
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(uv) SampleSceneNormals(uv)
#else
// 0, because REQUIRE_NORMAL_TEXTURE was not defined before this file.
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(uv) float3(0, 0, 0)
#endif

// The object's position in world space.
#define SHADERGRAPH_OBJECT_POSITION UNITY_MATRIX_M._m03_m13_m23

// The direction in which the main light shines.
#define SHADERGRAPH_MAIN_LIGHT_DIRECTION() (-_MainLightPosition.xyz)
// Ambient light from above.
#define SHADERGRAPH_AMBIENT_SKY unity_AmbientSky
// Ambient light from the horizon.
#define SHADERGRAPH_AMBIENT_EQUATOR unity_AmbientEquator
// Ambient light from below.
#define SHADERGRAPH_AMBIENT_GROUND unity_AmbientGround

// Ambient light for a world-space normal. Needs Lighting.hlsl.
#define SHADERGRAPH_BAKED_GI(positionWS, normalWS, ...) SampleSH(normalWS)
// The reflection probe at mip level `lod`. Needs Lighting.hlsl.
#define SHADERGRAPH_REFLECTION_PROBE(viewDir, normal, lod)                                  \
    DecodeHDREnvironment(SAMPLE_TEXTURECUBE_LOD(unity_SpecCube0, samplerunity_SpecCube0,    \
                                                reflect(-(viewDir), normal), lod),          \
                         unity_SpecCube0_HDR)
// The minimum corner of the object's world-space bounds.
#define SHADERGRAPH_RENDERER_BOUNDS_MIN unity_RendererBounds_Min.xyz
// The maximum corner of the object's world-space bounds.
#define SHADERGRAPH_RENDERER_BOUNDS_MAX unity_RendererBounds_Max.xyz

// The fog's colour, and its opacity at an object-space position.
void SHADERGRAPH_FOG(float3 positionOS, out float4 color, out float density) {
    color = unity_FogColor;
    density = 0;
#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    float depth = -TransformWorldToView(TransformObjectToWorld(positionOS)).z - _ProjectionParams.y;
    density = 1 - ComputeFogIntensity(ComputeFogFactorZ0ToFar(max(depth, 0)));
#endif
}

// Rows of tangent, bitangent and normal, all scaled so that the normal has unit length.
float3x3 BuildTangentToWorld(float4 tangentWS, float3 normalWS) {
    float handedness = tangentWS.w > 0 ? 1 : -1;
    return CreateTangentToWorld(normalWS, tangentWS.xyz, handedness) / length(normalWS);
}

#endif
