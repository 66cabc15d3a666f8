// URP's uniforms, and the struct that describes a pixel to its lighting functions.
#ifndef UNIVERSAL_INPUT_INCLUDED
#define UNIVERSAL_INPUT_INCLUDED

#if defined(UNITY_SHADER_VARIABLES_INCLUDED) && !defined(POND_LENIENT)
#error redefinition of _Time: the includes of URP need an HLSL program block, not a CG one
#endif

#include "common/PondInstancing.hlsl"
#include "common/PondUniforms.hlsl"
#include "core/ShaderLibrary/Common.hlsl"

// How many lights a scene may have beside the main one.
#define MAX_VISIBLE_LIGHTS 8

// Where a pixel is and how it is seen, for UniversalFragmentPBR and related functions.
struct InputData {
    float3 positionWS;
    float4 positionCS;
    float3 normalWS;
    float3 viewDirectionWS; // towards the camera
    float4 shadowCoord;     // from TransformWorldToShadowCoord
    float fogCoord;
    float3 vertexLighting;
    float3 bakedGI; // ambient light, from SampleSH
    float2 normalizedScreenSpaceUV;
    float4 shadowMask;
    float3x3 tangentToWorld;
#ifdef DEBUG_DISPLAY
    float2 dynamicLightmapUV, staticLightmapUV, uv;
    float3 vertexSH, brdfDiffuse, brdfSpecular;
    float4 probeOcclusion, texelSize, mipInfo, streamInfo;
    uint mipCount;
#endif
};

// (t, sin t, cos t, 0), for t seconds since the start.
float4 _TimeParameters;
// The target's size in pixels: (width, height, 1 + 1 / width, 1 + 1 / height).
float4 _ScaledScreenParams;
// 0, because there is no multisampling for AlphaToMask to use.
static const float _AlphaToMaskAvailable = 0;
// The target's size in pixels: (width, height, 1 / width, 1 / height).
float4 _ScreenSize;
// x is -1 because the projection is flipped; y, z and w undo the flip for a uv.
static const float4 _ScaleBiasRt = float4(-1, 1, -1, 1);
#ifdef POND_UNITY_6_NAMES
// The fraction of each screen texture that is in use: all of it.
static const float4 _RTHandleScale = 1;
#endif
// Clip space to view space.
float4x4 unity_MatrixInvP;
// Clip space to world space.
float4x4 unity_MatrixInvVP;
// Inverse projection matrix: clip space to view space.
#define UNITY_MATRIX_I_P unity_MatrixInvP
// Inverse view-projection matrix: clip space to world space.
#define UNITY_MATRIX_I_VP unity_MatrixInvVP

// The direction towards the main light.
float4 _MainLightPosition;
// The main light's colour, times its intensity.
float4 _MainLightColor;
// Picks the main light's channel of baked shadows.
float4 _MainLightOcclusionProbes;
// x is the number of lights beside the main one.
float4 _AdditionalLightsCount;
// Each additional light: (direction towards it, 0) if directional, else (its position, 1).
float4 _AdditionalLightsPosition[MAX_VISIBLE_LIGHTS];
// Each additional light's colour, times its intensity.
float4 _AdditionalLightsColor[MAX_VISIBLE_LIGHTS];
// Each additional light's 1 / range squared in x, and its cone's scale and offset in zw.
float4 _AdditionalLightsAttenuation[MAX_VISIBLE_LIGHTS];
// The direction back along each additional spot light's axis.
float4 _AdditionalLightsSpotDir[MAX_VISIBLE_LIGHTS];
// Picks each additional light's channel of baked shadows.
float4 _AdditionalLightsOcclusionProbes[MAX_VISIBLE_LIGHTS];
// y is the number of additional lights on this object; z is 1 if the main light shines on it.
float4 unity_LightData;
// The colour of reflections when the probe is switched off: the mean of the ambient probe.
float4 _GlossyEnvironmentColor;
// The sky as a cube map, blurrier at each mip level.
TEXTURECUBE(_GlossyEnvironmentCubeMap);
// The sky's sampler.
SAMPLER(sampler_GlossyEnvironmentCubeMap);
// How to decode _GlossyEnvironmentCubeMap's texels.
float4 _GlossyEnvironmentCubeMap_HDR;

// The rendering layers that the main light shines on: all of them.
static const uint _MainLightLayerMask = UINT_MAX;
// The camera's mip bias, and 2 to that power.
static const float2 _GlobalMipBias = float2(0, 1);
#ifdef POND_UNITY_6_NAMES
// A sprite renderer's tint.
static const float4 unity_SpriteColor = 1;
// A sprite renderer's mirroring in xy: none.
static const float4 unity_SpriteProps = float4(1, 1, -1, 0);
#endif
// The model matrix a frame ago. The previous frame is not kept, so it is the present one.
#define UNITY_PREV_MATRIX_M UNITY_MATRIX_M
// The inverse model matrix a frame ago: the present one.
#define UNITY_PREV_MATRIX_I_M UNITY_MATRIX_I_M
// The view-projection matrix a frame ago: the present one.
static const float4x4 _PrevViewProjMatrix = UNITY_MATRIX_VP;
// The view-projection matrix without the jitter of temporal antialiasing, which is off.
static const float4x4 _NonJitteredViewProjMatrix = UNITY_MATRIX_VP;
// x is 1 if a vertex brings its last position; y is 0 to force no motion.
static const float4 unity_MotionVectorsParams = float4(0, 1, 0, 0);

// The inverse model matrix a frame ago.
static const float4x4 unity_MatrixPreviousMI = unity_WorldToObject;
// The model matrix a frame ago.
static const float4x4 unity_MatrixPreviousM = unity_ObjectToWorld;
// The same as UNITY_MATRIX_V.
static const float4x4 _ViewMatrix = UNITY_MATRIX_V;
// The same as UNITY_MATRIX_P.
static const float4x4 _ProjMatrix = UNITY_MATRIX_P;
// The same as UNITY_MATRIX_VP.
static const float4x4 _ViewProjMatrix = UNITY_MATRIX_VP;
// The same as UNITY_MATRIX_I_V.
static const float4x4 _InvViewMatrix = UNITY_MATRIX_I_V;
// The same as UNITY_MATRIX_I_P.
static const float4x4 _InvProjMatrix = UNITY_MATRIX_I_P;
// The same as UNITY_MATRIX_I_VP.
static const float4x4 _InvViewProjMatrix = UNITY_MATRIX_I_VP;
// The scene's index of each of the object's additional lights.
static const float4 unity_LightIndices[2] = {0, 1, 2, 3, 4, 5, 6, 7};
// The darkest colour that subtractive lighting gives a shadow.
float4 _SubtractiveShadowColor;
// The intensities of screen-space ambient occlusion, which is off.
float4 _AmbientOcclusionParam;
// The uv scale and offset of a blit.
float4 _ScaleBias;
// The low corner of the object's world bounds.
float4 unity_RendererBounds_Min;
// The high corner of the object's world bounds.
float4 unity_RendererBounds_Max;
// The mask of the rendering layers in use.
static const uint _RenderingLayerMaxInt = 255;
// 1 / _RenderingLayerMaxInt.
static const float _RenderingLayerRcpMaxInt = 1.0 / 255;
// The same as UNITY_MATRIX_I_VP.
#define _InvCameraViewProj UNITY_MATRIX_I_VP
// 0, because the additional lights are in uniform arrays.
#define USE_STRUCTURED_BUFFER_FOR_LIGHT_DATA 0

// A projection matrix with the four entries that no camera uses set to 0.
float4x4 OptimizeProjectionMatrix(float4x4 projection) {
    projection._m01_m10_m30_m31 = 0;
    return projection;
}

#include "core/ShaderLibrary/SpaceTransforms.hlsl"

#endif
