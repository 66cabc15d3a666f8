// The Built-in pipeline's uniforms. Every CGPROGRAM gets them implicitly. Time, the camera and the
// matrices are in common/PondUniforms.hlsl, since URP has them too.
#ifndef UNITY_SHADER_VARIABLES_INCLUDED
#define UNITY_SHADER_VARIABLES_INCLUDED

#include "HLSLSupport.cginc"
#include "common/PondUniforms.hlsl"

#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
// Defined when the pass's light is directional.
#define USING_DIRECTIONAL_LIGHT
#endif

// The same as UNITY_MATRIX_MVP.
#define unity_MatrixMVP UNITY_MATRIX_MVP
// The same as UNITY_MATRIX_MV.
#define unity_MatrixMV UNITY_MATRIX_MV
// The same as UNITY_MATRIX_T_MV.
#define unity_MatrixTMV UNITY_MATRIX_T_MV
// The same as UNITY_MATRIX_IT_MV.
#define unity_MatrixITMV UNITY_MATRIX_IT_MV

// The pass's light: (direction towards it, 0) if directional, else (its position, 1).
float4 _WorldSpaceLightPos0;
// A point light's position, and 1 / its range.
float4 _LightPositionRange;
// Depth constants of a point light's shadow map.
float4 _LightProjectionParams;

// The x of four per-vertex point lights, for Shade4PointLights.
float4 unity_4LightPosX0;
// The y of four per-vertex point lights, for Shade4PointLights.
float4 unity_4LightPosY0;
// The z of four per-vertex point lights, for Shade4PointLights.
float4 unity_4LightPosZ0;
// How fast four per-vertex point lights fade with squared distance.
float4 unity_4LightAtten0;
// The colours of the lights that are evaluated per vertex.
float4 unity_LightColor[8];
// Vertex lights in view space: (direction towards it, 0) or (position, 1).
float4 unity_LightPosition[8];
// Vertex lights: (cos(cone / 2) or -1, the cone's sharpness, quadratic falloff, range squared).
float4 unity_LightAtten[8];
// Vertex lights: the view-space direction back along a spot light's axis.
float4 unity_SpotDirection[8];
// Obsolete: the colours of four vertex lights, which nothing sets.
float3 unity_LightColor0, unity_LightColor1, unity_LightColor2, unity_LightColor3;

// World space to the shadow map's uv and depth: for each cascade, or in [0] for a spot light.
float4x4 unity_WorldToShadow[4];
// Each cascade's bounding sphere: its centre, and its squared radius in w.
float4 unity_ShadowSplitSpheres[4];
// The squared radii of the cascades' spheres.
float4 unity_ShadowSplitSqRadii;
// The view depth at which each shadow cascade begins.
float4 _LightSplitsNear;
// The view depth at which each shadow cascade ends.
float4 _LightSplitsFar;
// For casters: (depth bias, 1 when drawing a shadow map, normal bias, 0).
float4 unity_LightShadowBias;
// x is the brightness left in full shadow; z and w fade shadows with distance.
float4 _LightShadowData;
// The point that shadows fade away from; w is 1 to fade by distance, 0 by depth.
float4 unity_ShadowFadeCenterAndType;
// Picks this light's channel of baked shadows.
float4 unity_OcclusionMaskSelector;
// The colour of reflections when they are switched off: the mean of the default reflection.
float4 unity_IndirectSpecColor;
// x is 1 if a light probe proxy volume is in use, which it never is here.
float4 unity_ProbeVolumeParams;
// 0, because no object has a light probe proxy volume.
#define UNITY_LIGHT_PROBE_PROXY_VOLUME 0

#ifdef POND_LENIENT
// How to decode unity_Lightmap's texels.
float4 unity_Lightmap_HDR;
// How to decode unity_DynamicLightmap's texels.
float4 unity_DynamicLightmap_HDR;
#endif
// The normals of the real-time lightmap.
Texture2D unity_DynamicNormal;

// Unity's editor rewrites these older names when it imports a shader.

// Before Unity 5.4: unity_ObjectToWorld.
#define _Object2World unity_ObjectToWorld
// Before Unity 5.4: unity_WorldToObject.
#define _World2Object unity_WorldToObject
// Before Unity 5.4: unity_WorldToShadow.
#define _World2Shadow unity_WorldToShadow[0]
// Before Unity 5.4: unity_WorldToShadow.
#define unity_World2Shadow unity_WorldToShadow
// Before Unity 5.4: unity_WorldToLight.
#define _LightMatrix0 unity_WorldToLight
// Before Unity 5.4: unity_CameraToWorld.
#define _CameraToWorld unity_CameraToWorld
// Before Unity 5.4: unity_WorldToCamera.
#define _WorldToCamera unity_WorldToCamera
// Before Unity 5.4: unity_Projector.
#define _Projector unity_Projector
// Before Unity 5.4: unity_ProjectorClip.
#define _ProjectorClip unity_ProjectorClip
// Before Unity 5.6: UNITY_MATRIX_MVP.
#define glstate_matrix_mvp UNITY_MATRIX_MVP
// Before Unity 5.6: UNITY_MATRIX_MV.
#define glstate_matrix_modelview0 UNITY_MATRIX_MV
// Before Unity 5.6: UNITY_MATRIX_IT_MV.
#define glstate_matrix_invtrans_modelview0 UNITY_MATRIX_IT_MV
// Before Unity 5, w undid the object's scale. The matrices now include it.
static const float4 unity_Scale = 1;
// Before Unity 5: the first texture's matrix, now the identity.
#define UNITY_MATRIX_TEXTURE0 float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
// Before Unity 5: the second texture's matrix, now the identity.
#define UNITY_MATRIX_TEXTURE1 UNITY_MATRIX_TEXTURE0
// Before Unity 5: the third texture's matrix, now the identity.
#define UNITY_MATRIX_TEXTURE2 UNITY_MATRIX_TEXTURE0
// Before Unity 5: the fourth texture's matrix, now the identity.
#define UNITY_MATRIX_TEXTURE3 UNITY_MATRIX_TEXTURE0

#endif
