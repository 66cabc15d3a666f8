// The Built-in pipeline's common helpers: vertex structs, space transforms, simple lights,
// colour, depth, shadow casting and fog.
#ifndef UNITY_CG_INCLUDED
#define UNITY_CG_INCLUDED

#include "UnityShaderUtilities.cginc"
#include "common/PondCoordinates.hlsl"
#include "common/PondInstancing.hlsl"
#include "common/PondShading.hlsl"

// The constant pi.
#define UNITY_PI 3.14159265359
// 2 pi.
#define UNITY_TWO_PI 6.28318530718
// 4 pi.
#define UNITY_FOUR_PI 12.56637061436
// The constant pi / 2.
#define UNITY_HALF_PI 1.57079632679
// 1 / pi.
#define UNITY_INV_PI 0.31830988618
// 1 / (2 pi).
#define UNITY_INV_TWO_PI 0.15915494309
// 1 / (4 pi).
#define UNITY_INV_FOUR_PI 0.07957747155
// 2 / pi.
#define UNITY_INV_HALF_PI 0.63661977237
// The smallest positive normal half.
#define UNITY_HALF_MIN 6.103515625e-5

#if defined(USING_DIRECTIONAL_LIGHT) || defined(POINT) || defined(POINT_COOKIE) || \
    defined(POINT_NOATT) || defined(SPOT)
// Defined when a keyword gives the type of the pass's light.
#define USING_LIGHT_MULTI_COMPILE
#endif

// ---- Vertex inputs ----

// A vertex with its position, normal and first uv.
struct appdata_base {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A vertex with its position, tangent, normal and first uv.
struct appdata_tan {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A vertex with its position, tangent, normal, four uvs and colour.
struct appdata_full {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    float4 color : COLOR;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A vertex of an image effect's quad.
struct appdata_img {
    float4 vertex : POSITION;
    float2 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What vert_img passes to the fragment function.
struct v2f_img {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A complete vertex function that passes on the position and uv.
v2f_img vert_img(appdata_img v) {
    v2f_img output = (v2f_img)0;
    output.pos = UnityObjectToClipPos(v.vertex);
    output.uv = v.texcoord;
    return output;
}

// ---- Space transforms ----

// Transforms a point from world space to clip space.
float4 UnityWorldToClipPos(float3 position) {
    return mul(unity_MatrixVP, float4(position, 1));
}

// Transforms a point from view space to clip space.
float4 UnityViewToClipPos(float3 position) {
    return mul(UNITY_MATRIX_P, float4(position, 1));
}

// Transforms a point from world space to view space, where z is negative in front of the camera.
float3 UnityWorldToViewPos(float3 position) {
    return mul(unity_MatrixV, float4(position, 1)).xyz;
}

// Transforms a point from object space to view space, where z is negative in front of the camera.
float3 UnityObjectToViewPos(float3 position) {
    return UnityWorldToViewPos(mul(unity_ObjectToWorld, float4(position, 1)).xyz);
}

// Transforms a point from object space to view space. Its w is ignored.
float3 UnityObjectToViewPos(float4 position) {
    return UnityObjectToViewPos(position.xyz);
}

// Transforms a direction, such as a tangent, from object space to world space, and normalizes it.
float3 UnityObjectToWorldDir(float3 direction) {
    return normalize(mul((float3x3)unity_ObjectToWorld, direction));
}

// Transforms a direction from world space to object space, and normalizes it.
float3 UnityWorldToObjectDir(float3 direction) {
    return normalize(mul((float3x3)unity_WorldToObject, direction));
}

// Transforms a normal to world space by the inverse transpose, and normalizes it.
float3 UnityObjectToWorldNormal(float3 normal) {
#ifdef UNITY_ASSUME_UNIFORM_SCALING
    return UnityObjectToWorldDir(normal);
#else
    return normalize(mul(normal, (float3x3)unity_WorldToObject));
#endif
}

// The world-space vector from a world-space point to the camera. Not normalized.
float3 UnityWorldSpaceViewDir(float3 worldPos) {
    return _WorldSpaceCameraPos - worldPos;
}

// The world-space vector from an object-space point to the camera. Not normalized.
float3 WorldSpaceViewDir(float4 objectPos) {
    return UnityWorldSpaceViewDir(mul(unity_ObjectToWorld, objectPos).xyz);
}

// The object-space vector from an object-space point to the camera. Not normalized.
float3 ObjSpaceViewDir(float4 objectPos) {
    return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos, 1)).xyz - objectPos.xyz;
}

// The vector from `position` to the pass's light, whose position or direction is `light`.
float3 PondGetLightVector(float3 light, float3 position) {
#if defined(USING_DIRECTIONAL_LIGHT)
    return light;
#elif defined(USING_LIGHT_MULTI_COMPILE)
    return light - position;
#else
    return light - _WorldSpaceLightPos0.w * position;
#endif
}

// The world-space vector from a world-space point to the pass's light. Not normalized.
float3 UnityWorldSpaceLightDir(float3 worldPos) {
    return PondGetLightVector(_WorldSpaceLightPos0.xyz, worldPos);
}

// The world-space vector from an object-space point to the pass's light. Not normalized.
float3 WorldSpaceLightDir(float4 objectPos) {
    return UnityWorldSpaceLightDir(mul(unity_ObjectToWorld, objectPos).xyz);
}

// The object-space vector from an object-space point to the pass's light. Not normalized.
float3 ObjSpaceLightDir(float4 objectPos) {
    return PondGetLightVector(mul(unity_WorldToObject, _WorldSpaceLightPos0).xyz, objectPos.xyz);
}

// Declares `binormal` and `rotation`, from object to tangent space. Needs v.normal and v.tangent.
#define TANGENT_SPACE_ROTATION \
    float3 binormal = v.tangent.w * cross(normalize(v.normal), normalize(v.tangent.xyz)); \
    float3x3 rotation = float3x3(v.tangent.xyz, binormal, v.normal) POND_SEMICOLON

// Before Unity 5: the normal of the vertex `v`, with the object's scale undone.
#define SCALED_NORMAL v.normal
// The first uv of the vertex `v`.
#define TRANSFORM_UV(index) v.texcoord.xy

// Multiplies a uv by a texture matrix.
float2 MultiplyUV(float4x4 transform, float2 uv) {
    return mul(transform, float4(uv, 0, 0)).xy;
}

// Transforms a view-space offset to clip space, as outlines do to a normal's xy.
float2 TransformViewToProjection(float2 offset) {
    return mul((float2x2)UNITY_MATRIX_P, offset);
}

// Transforms a view-space direction to clip space.
float3 TransformViewToProjection(float3 offset) {
    return mul((float3x3)UNITY_MATRIX_P, offset);
}

// ---- The screen ----

// Where a clip position is on screen. Interpolate it, then divide xy by w to get a uv.
float4 ComputeScreenPos(float4 clipPos) {
    return PondScreenPosition(clipPos, _ProjectionParams.x);
}

// The same as ComputeScreenPos, since there is one eye.
float4 ComputeNonStereoScreenPos(float4 clipPos) {
    return ComputeScreenPos(clipPos);
}

// Where a clip position is in a GrabPass texture. Interpolate it, then read with tex2Dproj.
float4 ComputeGrabScreenPos(float4 clipPos) {
    return PondScreenPosition(clipPos, -1);
}

// Moves a clip position to the nearest corner between pixels.
float4 UnityPixelSnap(float4 clipPos) {
    float2 pixelsPerUnit = 0.5 * _ScreenParams.xy / clipPos.w;
    return float4(round(clipPos.xy * pixelsPerUnit) / pixelsPerUnit, clipPos.zw);
}

// A screen uv for the current eye: unchanged.
#define UnityStereoTransformScreenSpaceTex(uv) (uv)
// A screen uv for the current eye: unchanged.
#define TransformStereoScreenSpaceTex(uv, w) (uv)
// A screen uv, scaled by xy and offset by zw of scaleAndOffset, such as _MainTex_ST.
#define UnityStereoScreenSpaceUVAdjust(uv, scaleAndOffset) \
    UnityStereoScreenSpaceUVAdjustInternal(uv, scaleAndOffset)
// A screen uv kept within the current eye: unchanged.
#define UnityStereoClamp(uv, scaleAndOffset) (uv)
// The type of ComputeScreenPos's result.
#define V2F_SCREEN_TYPE float4

// A screen uv, scaled by xy and offset by zw of scaleAndOffset.
float2 UnityStereoScreenSpaceUVAdjustInternal(float2 uv, float4 scaleAndOffset) {
    return uv * scaleAndOffset.xy + scaleAndOffset.zw;
}

// Two screen uvs, scaled by xy and offset by zw of scaleAndOffset.
float4 UnityStereoScreenSpaceUVAdjustInternal(float4 uvs, float4 scaleAndOffset) {
    return uvs * scaleAndOffset.xyxy + scaleAndOffset.zwzw;
}

// Dithers between levels of detail. Objects here have one level, so it does nothing.
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#if defined(LOD_FADE_CROSSFADE) || defined(POND_LENIENT)
// The same, as a function.
void UnityApplyDitherCrossFade(float2 pixel) {}
#endif
// Obsolete: the cross-fade needs no interpolator.
#define UNITY_DITHER_CROSSFADE_COORDS
// Obsolete: the cross-fade needs no interpolator.
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(index)
// Obsolete: the cross-fade needs no interpolator.
#define UNITY_TRANSFER_DITHER_CROSSFADE(output, vertex)
// Obsolete: the cross-fade needs no interpolator.
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(output, clipPos)

// ---- Normal maps ----

// A normal map's texel as a unit normal in tangent space.
float3 UnpackNormal(half4 texel) {
    return PondUnpackNormal(texel, 1);
}

// UnpackNormal, with xy multiplied by `scale`.
float3 UnpackNormalWithScale(half4 texel, float scale) {
    return PondUnpackNormal(texel, scale);
}

// A normal whose x is in red or alpha, and y in green.
float3 UnpackNormalmapRGorAG(half4 texel) {
    return PondUnpackNormal(texel, 1);
}

// A normal from an imported normal map, which Unity compresses with x in alpha.
float3 UnpackNormalDXT5nm(half4 texel) {
    return PondUnpackNormal(POND_IGNORE_RED(texel), 1);
}

// The parallax uv offset, from a height map's value and a tangent-space view direction.
float2 ParallaxOffset(half height, half amplitude, half3 viewDir) {
    return PondGetParallaxOffset(height, amplitude, viewDir);
}

#include "common/PondColor.cginc"
#include "common/PondDepth.cginc"
#include "common/PondFog.cginc"
#include "common/PondTangentFrame.cginc"
#include "common/PondVertexLights.cginc"

#endif
