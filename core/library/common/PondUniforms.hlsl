// The values that both pipelines pass to every shader: time, camera, transforms, ambient, fog.
#ifndef POND_UNIFORMS_INCLUDED
#define POND_UNIFORMS_INCLUDED

// Seconds since the start, as (t / 20, t, 2t, 3t).
float4 _Time;
// The sines of (t / 8, t / 4, t / 2, t).
float4 _SinTime;
// The cosines of (t / 8, t / 4, t / 2, t).
float4 _CosTime;
// The length of a frame in seconds: (dt, 1 / dt, smoothed dt, 1 / smoothed dt).
float4 unity_DeltaTime;

// The camera's position in world space.
float3 _WorldSpaceCameraPos;
// (-1 if the projection is flipped, else 1; near plane; far plane; 1 / far plane).
float4 _ProjectionParams;
// The target's size in pixels: (width, height, 1 + 1 / width, 1 + 1 / height).
float4 _ScreenParams;
// Turns device depth into distance: (far / near - 1, 1, x / far, 1 / far).
float4 _ZBufferParams;
// (half width, half height, unused, 1 if the camera is orthographic, else 0).
float4 unity_OrthoParams;

// Object space to world space. Its last column is the object's position.
float4x4 unity_ObjectToWorld;
// World space to object space.
float4x4 unity_WorldToObject;
// w is -1 if the object's scale mirrors it, else 1.
float4 unity_WorldTransformParams;
// World space to view space, which looks down -Z.
float4x4 unity_MatrixV;
// View space to world space.
float4x4 unity_MatrixInvV;
// View space to clip space, with reversed depth and flipped y.
float4x4 glstate_matrix_projection;
// World space to clip space.
float4x4 unity_MatrixVP;
// The camera's projection by OpenGL's conventions, neither reversed nor flipped.
float4x4 unity_CameraProjection;
// The inverse of unity_CameraProjection.
float4x4 unity_CameraInvProjection;
// World space to the camera's own space, which looks down +Z.
float4x4 unity_WorldToCamera;
// The camera's own space, which looks down +Z, to world space.
float4x4 unity_CameraToWorld;

// Model matrix: object space to world space.
#define UNITY_MATRIX_M unity_ObjectToWorld
#if !defined(UNITY_SHADER_VARIABLES_INCLUDED) || defined(POND_LENIENT)
// Inverse model matrix: world space to object space. The Built-in pipeline lacks this name.
#define UNITY_MATRIX_I_M unity_WorldToObject
#endif
// View matrix: world space to view space.
#define UNITY_MATRIX_V unity_MatrixV
// Inverse view matrix: view space to world space.
#define UNITY_MATRIX_I_V unity_MatrixInvV
// Projection matrix: view space to clip space.
#define UNITY_MATRIX_P glstate_matrix_projection
// View-projection matrix: world space to clip space.
#define UNITY_MATRIX_VP unity_MatrixVP
// Model-view matrix: object space to view space.
#define UNITY_MATRIX_MV mul(unity_MatrixV, unity_ObjectToWorld)
// Model-view-projection matrix: object space to clip space.
#define UNITY_MATRIX_MVP mul(unity_MatrixVP, unity_ObjectToWorld)
// The transposed model-view matrix.
#define UNITY_MATRIX_T_MV transpose(UNITY_MATRIX_MV)
// The inverse transpose of the model-view matrix, which takes normals to view space.
#define UNITY_MATRIX_IT_MV transpose(mul(unity_WorldToObject, unity_MatrixInvV))
// The same as UNITY_MATRIX_T_MV.
#define glstate_matrix_transpose_modelview0 UNITY_MATRIX_T_MV

// The six planes around what the camera sees.
struct PondFrustum {
    float4 planes[6];
};

// Reads the planes off the view-projection matrix (Gribb and Hartmann, 2001).
PondFrustum PondGetCameraFrustum() {
    float4 x = unity_MatrixVP[0], y = unity_MatrixVP[1] * _ProjectionParams.x;
    float4 z = unity_MatrixVP[2], w = unity_MatrixVP[3];
    PondFrustum frustum = {w + x, w - x, w + y, w - y, w - z, z};
    for (int i = 0; i < 6; i++) frustum.planes[i] /= length(frustum.planes[i].xyz);
    return frustum;
}

// The camera's planes in world space, facing inward: left, right, bottom, top, near, far.
#define unity_CameraWorldClipPlanes (PondGetCameraFrustum().planes)

// Half of the flat ambient colour.
float4 glstate_lightmodel_ambient;
// The flat ambient colour.
#define UNITY_LIGHTMODEL_AMBIENT (glstate_lightmodel_ambient * 2)
// Ambient light from above.
float4 unity_AmbientSky;
// Ambient light from the horizon.
float4 unity_AmbientEquator;
// Ambient light from below.
float4 unity_AmbientGround;

// Ambient spherical harmonics, red: weights of (x, y, z, 1).
float4 unity_SHAr;
// Ambient spherical harmonics, green: weights of (x, y, z, 1).
float4 unity_SHAg;
// Ambient spherical harmonics, blue: weights of (x, y, z, 1).
float4 unity_SHAb;
// Ambient spherical harmonics, red: weights of (xy, yz, zz, zx).
float4 unity_SHBr;
// Ambient spherical harmonics, green: weights of (xy, yz, zz, zx).
float4 unity_SHBg;
// Ambient spherical harmonics, blue: weights of (xy, yz, zz, zx).
float4 unity_SHBb;
// Ambient spherical harmonics: the colour that weighs xx - yy.
float4 unity_SHC;

// The reflection probe: the environment, blurrier at each mip level.
TextureCube unity_SpecCube0;
// The reflection probe's sampler.
SamplerState samplerunity_SpecCube0;
// How to decode unity_SpecCube0's texels.
float4 unity_SpecCube0_HDR;
// The low corner of the probe's box; w is the probe's weight.
float4 unity_SpecCube0_BoxMin;
// The high corner of the probe's box.
float4 unity_SpecCube0_BoxMax;
// Where the probe was taken; w is positive if it is projected on its box.
float4 unity_SpecCube0_ProbePosition;
// A second probe to blend with. Shaderpond gives it no weight.
TextureCube unity_SpecCube1;
// How to decode unity_SpecCube1's texels.
float4 unity_SpecCube1_HDR;
// The low corner of the second probe's box.
float4 unity_SpecCube1_BoxMin;
// The high corner of the second probe's box.
float4 unity_SpecCube1_BoxMax;
// Where the second probe was taken.
float4 unity_SpecCube1_ProbePosition;

// The fog's colour.
float4 unity_FogColor;
// (density / sqrt(ln 2), density / ln 2, -1 / (end - start), end / (end - start)).
float4 unity_FogParams;

// Baked light. Shaderpond bakes none, so LIGHTMAP_ON is never defined.
Texture2D unity_Lightmap;
// The lightmap's sampler.
SamplerState samplerunity_Lightmap;
// The main direction of baked light.
Texture2D unity_LightmapInd;
// The object's tiling and offset in the lightmap.
float4 unity_LightmapST;
// The object's tiling and offset in the real-time lightmap.
float4 unity_DynamicLightmapST;
// The fraction of four lights not occluded by baked shadows to the object: all of it.
static const float4 unity_ProbesOcclusion = 1;
// The colour of real-time shadows on baked surfaces.
float4 unity_ShadowColor;
// x is the fade between two levels of detail.
float4 unity_LODFade;
// x holds the bits of the object's rendering layers: the first alone.
static const float4 unity_RenderingLayer = float4(asfloat(1), 0, 0, 0);
// The eye being drawn: always the first.
static const int unity_StereoEyeIndex = 0;
// Real-time bounced light. DYNAMICLIGHTMAP_ON is never defined here.
Texture2D unity_DynamicLightmap;
// The sampler of unity_DynamicLightmap.
SamplerState samplerunity_DynamicLightmap;
// The main direction of real-time bounced light.
Texture2D unity_DynamicDirectionality;
// Baked shadows of up to four lights.
Texture2D unity_ShadowMask;
// The sampler of unity_ShadowMask.
SamplerState samplerunity_ShadowMask;

#endif
