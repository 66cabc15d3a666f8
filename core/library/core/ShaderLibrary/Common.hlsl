// The base of every scriptable pipeline: types, constants, small maths, depth and positions.
// It declares no uniforms, so a pipeline of your own can build on it.
#ifndef UNITY_COMMON_INCLUDED
#define UNITY_COMMON_INCLUDED

#include "common/PondPlatform.hlsl"
#include "common/PondShading.hlsl"
#include "common/PondTextureMacros.hlsl"
#include "core/ShaderLibrary/Macros.hlsl"

// half on phones, float elsewhere.
#define real float
// half2 on phones, float2 elsewhere.
#define real2 float2
// half3 on phones, float3 elsewhere.
#define real3 float3
// half4 on phones, float4 elsewhere.
#define real4 float4
// half2x2 on phones, float2x2 elsewhere.
#define real2x2 float2x2
// half3x3 on phones, float3x3 elsewhere.
#define real3x3 float3x3
// half3x4 on phones, float3x4 elsewhere.
#define real3x4 float3x4
// half4x4 on phones, float4x4 elsewhere.
#define real4x4 float4x4
// half2x3 on phones, float2x3 elsewhere.
#define real2x3 float2x3
// half2x4 on phones, float2x4 elsewhere.
#define real2x4 float2x4
// half3x2 on phones, float3x2 elsewhere.
#define real3x2 float3x2
// half4x3 on phones, float4x3 elsewhere.
#define real4x3 float4x3
// 0, because half has the precision of float on a desktop.
#define HAS_HALF 0
// 0, because real is float.
#define REAL_IS_HALF 0
#ifndef PREFER_HALF
// 1 to make real half where half is faster.
#define PREFER_HALF 1
#endif

// The gap between 1 and the real just below it.
#define REAL_EPS FLT_EPS
// The smallest positive real of full precision.
#define REAL_MIN FLT_MIN
// The largest real.
#define REAL_MAX FLT_MAX
// Device depth at the far plane.
#define UNITY_RAW_FAR_CLIP_VALUE (0.0)

// Sets every member of a struct to zero.
#define ZERO_INITIALIZE(type, name) name = (type)0;
// Sets every element of an array to zero.
#define ZERO_INITIALIZE_ARRAY(type, name, count) \
    { for (int pondIndex = 0; pondIndex < (count); pondIndex++) name[pondIndex] = (type)0; }
// The interpolation modifiers of SV_POSITION: none.
#define SV_POSITION_QUALIFIERS
// The semantic of a depth output.
#define DEPTH_OFFSET_SEMANTIC SV_Depth
// Declares a global resource. `slot` is for ray tracing.
#define GLOBAL_RESOURCE(type, name, slot) type name;
#undef GLOBAL_CBUFFER_START
// Opens a block of global uniforms. `slot` is for ray tracing.
#define GLOBAL_CBUFFER_START(name, slot) CBUFFER_START(name)
// The semantic of an input that tells which side of a triangle is seen.
#define FRONT_FACE_SEMANTIC SV_IsFrontFace
// The type of that input.
#define FRONT_FACE_TYPE bool
// `front` if that input says the front is seen, else `back`.
#define IS_FRONT_VFACE(facing, front, back) ((facing) ? (front) : (back))
// The semantic of a vertex's index.
#define VERTEXID_SEMANTIC SV_VertexID
// The semantic of an instance's index.
#define INSTANCEID_SEMANTIC SV_InstanceID

#include "common/PondMath.hlsl"
#include "core/ShaderLibrary/Random.hlsl"

// ---- Depth and positions ----

// Device depth as a fraction of the far plane's distance. Pass _ZBufferParams.
float Linear01Depth(float depth, float4 zBufferParams) {
    return 1 / (depth * zBufferParams.x + zBufferParams.y);
}

// Device depth as a fraction that is 0 at the near plane and 1 at the far one. Before Unity 6 the
// formula assumes that depth is not reversed, so it gives depth * Linear01Depth.
float Linear01DepthFromNear(float depth, float4 zBufferParams) {
    return (UNITY_VERSION >= 600000 ? 1 - depth : depth) * Linear01Depth(depth, zBufferParams);
}

// Device depth as distance in front of the camera, in world units. Pass _ZBufferParams.
float LinearEyeDepth(float depth, float4 zBufferParams) {
    return 1 / (depth * zBufferParams.z + zBufferParams.w);
}

// How far a world point is in front of the camera. Pass GetWorldToViewMatrix().
float LinearEyeDepth(float3 positionWS, float4x4 worldToView) {
    return abs(dot(worldToView[2], float4(positionWS, 1)));
}

// The eye depth under an oblique projection. `inverseRow` is the last row of its inverse matrix.
float LinearEyeDepth(float2 screenUV, float depth, float4 inverseRow) {
    float2 xy = UNITY_VERSION >= 600000 ? screenUV : 2 * screenUV - 1;
    return 1 / abs(dot(inverseRow, float4(xy, depth, 1)));
}

// An eye depth on a logarithmic scale: params.x + params.y * log2(z - params.z).
float EncodeLogarithmicDepthGeneralized(float z, float4 params) {
    return log2(max(z - params.z, 0)) * params.y + params.x;
}

// The eye depth params.x * 2^(depth * params.y) + params.z.
float DecodeLogarithmicDepthGeneralized(float depth, float4 params) {
    return exp2(params.y * depth) * params.x + params.z;
}

// An eye depth on a logarithmic scale. `params` is (near, log2(far / near), 1 / x, 1 / y).
float EncodeLogarithmicDepth(float z, float4 params) {
    return params.w * log2(max(params.z * z, 0));
}

// The inverse of EncodeLogarithmicDepth.
float DecodeLogarithmicDepth(float depth, float4 params) {
    return DecodeLogarithmicDepthGeneralized(depth, float4(params.xy, 0, 0));
}

#ifdef POND_UNITY_6_NAMES
// An eye depth as device depth, with the far plane at infinity.
float EncodeInfiniteDepth(float z, float near) { return saturate(near / z); }
// The inverse of EncodeInfiniteDepth.
float DecodeInfiniteDepth(float depth, float near) { return near / max(depth, FLT_EPS); }
#endif

// The clip position of a screen uv and a device depth.
float4 ComputeClipSpacePosition(float2 screenUV, float depth) {
    return float4((2 * screenUV - 1) * float2(1, -1), depth, 1);
}

// The 3 x 3 identity matrix.
static const float3x3 k_identity3x3 = {1, 0, 0, 0, 1, 0, 0, 0, 1};
// The 4 x 4 identity matrix.
static const float4x4 k_identity4x4 = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

// The clip position of a point, given the matrix that takes it there.
float4 ComputeClipSpacePosition(float3 position, float4x4 toClip = k_identity4x4) {
    return mul(toClip, float4(position, 1));
}

// The screen uv and device depth of a point, given the matrix that takes it to clip space.
float3 ComputeNormalizedDeviceCoordinatesWithZ(float3 position, float4x4 toClip = k_identity4x4) {
    float4 clipPos = ComputeClipSpacePosition(position, toClip);
    return PondScreenPosition(clipPos, -1).xyz / clipPos.w;
}

// The screen uv of a point, given the matrix that takes it to clip space.
float2 ComputeNormalizedDeviceCoordinates(float3 position, float4x4 toClip = k_identity4x4) {
    return ComputeNormalizedDeviceCoordinatesWithZ(position, toClip).xy;
}

// The world point at a clip position. Pass UNITY_MATRIX_I_VP.
float3 ComputeWorldSpacePosition(float4 clipPos, float4x4 clipToWorld) {
    float4 position = mul(clipToWorld, clipPos);
    return position.xyz / position.w;
}

// The world point seen at a screen uv and device depth. Pass UNITY_MATRIX_I_VP.
float3 ComputeWorldSpacePosition(float2 screenUV, float depth, float4x4 clipToWorld) {
    return ComputeWorldSpacePosition(ComputeClipSpacePosition(screenUV, depth), clipToWorld);
}

// The view-space point at a screen uv and device depth, with z positive. Pass UNITY_MATRIX_I_P.
float3 ComputeViewSpacePosition(float2 screenUV, float depth, float4x4 clipToView) {
    return ComputeWorldSpacePosition(screenUV, depth, clipToView) * float3(1, 1, -1);
}

// Where a pixel is, in every form.
struct PositionInputs {
    float3 positionWS;
    float2 positionNDC; // the screen uv
    uint2 positionSS;   // the column and row
    uint2 tileCoord;
    float deviceDepth;
    float linearDepth;
};

// A pixel's coordinates, from SV_POSITION's xy, 1 / the screen's size, and known values.
PositionInputs GetPositionInput(float2 pixel, float2 pixelSize, float depth, float eyeDepth,
                                float3 positionWS, uint2 tile = 0) {
    PositionInputs position = {positionWS, pixel * pixelSize, (uint2)pixel, tile, depth, eyeDepth};
    return position;
}

// A pixel's screen coordinates alone.
PositionInputs GetPositionInput(float2 pixel, float2 pixelSize, uint2 tile = 0) {
    return GetPositionInput(pixel, pixelSize, 0.0, 0.0, float3(0, 0, 0), tile);
}

// A pixel's screen coordinates and world position.
PositionInputs GetPositionInput(float2 pixel, float2 pixelSize, float3 positionWS) {
    return GetPositionInput(pixel, pixelSize, 0.0, 0.0, positionWS);
}

// A pixel's coordinates, from its device depth. Pass UNITY_MATRIX_I_VP and UNITY_MATRIX_V.
PositionInputs GetPositionInput(float2 pixel, float2 pixelSize, float depth, float4x4 clipToWorld,
                                float4x4 worldToView, uint2 tile = 0) {
    float3 positionWS = ComputeWorldSpacePosition(pixel * pixelSize, depth, clipToWorld);
    return GetPositionInput(pixel, pixelSize, depth, LinearEyeDepth(positionWS, worldToView),
                            positionWS, tile);
}

// Moves a pixel's position `offset` units away from the camera, and updates both of its depths.
void ApplyDepthOffsetPositionInput(float3 viewDir, float offset, float3 cameraForward,
                                   float4x4 worldToClip, inout PositionInputs position) {
    position.linearDepth += abs(dot(viewDir, cameraForward)) * offset;
    position.positionWS -= viewDir * offset;
    float4 clipPos = ComputeClipSpacePosition(position.positionWS, worldToClip);
    position.deviceDepth = clipPos.z / clipPos.w;
}

// ---- Full-screen passes ----

// The uv of vertex 0, 1 or 2 of one triangle that covers the screen.
float2 GetFullScreenTriangleTexCoord(uint vertexID) {
    return float2(vertexID & 1 ? 2 : 0, vertexID & 2 ? -1 : 1);
}

// The uv of vertex 0 to 3 of a quad.
float2 GetQuadTexCoord(uint vertexID) {
    return float2(vertexID / 2, vertexID % 2 == vertexID / 2 % 2);
}

// The clip position of vertex 0, 1 or 2 of one triangle that covers the screen.
float4 GetFullScreenTriangleVertexPosition(uint vertexID, float z = UNITY_NEAR_CLIP_VALUE) {
    return ComputeClipSpacePosition(GetFullScreenTriangleTexCoord(vertexID), z);
}

// The position, from 0 to 1, of vertex 0 to 3 of a quad.
float4 GetQuadVertexPosition(uint vertexID, float z = UNITY_NEAR_CLIP_VALUE) {
    return float4(GetQuadTexCoord(vertexID), z, 1);
}

// ---- Textures and pixels ----

// The mip level for uv derivatives in a texture of `size` texels, less `bias`.
float ComputeTextureLOD(float2 dx, float2 dy, float2 size, float bias = 0) {
    return max(log2(max(length(dx * size), length(dy * size))) - bias, 0);
}

// The mip level for coordinates in texels, less `bias`.
float ComputeTextureLOD(float2 texel, float bias = 0) {
    return ComputeTextureLOD(ddx(texel), ddy(texel), float2(1, 1), bias);
}

// The mip level that `uv` samples in a texture of `size` texels, less `bias`.
float ComputeTextureLOD(float2 uv, float2 size, float bias = 0) {
    return ComputeTextureLOD(uv * size, bias);
}

// The mip level for three derivatives in a 3D texture of `size` texels a side, less `bias`.
float ComputeTextureLOD(float3 dx, float3 dy, float3 dz, float size, float bias = 0) {
    return max(log2(abs(size) * Max3(length(dx), length(dy), length(dz))) - bias, 0);
}

// Defined because GetMipCount works.
#define MIP_COUNT_SUPPORTED 1

// The number of mip levels of a texture.
uint GetMipCount(Texture2D image, SamplerState state) {
    uint width, height, levelCount;
    image.GetDimensions(0, width, height, levelCount);
    return levelCount;
}

// A uv that runs between the outermost texel centres, rescaled to 0..1.
float2 RemapHalfTexelCoordTo01(float2 uv, float2 size) {
    return saturate((uv * size - 0.5) / (size - 1));
}

// The inverse of RemapHalfTexelCoordTo01.
float2 Remap01ToHalfTexelCoord(float2 uv, float2 size) { return (uv * (size - 1) + 0.5) / size; }

// A uv up to one tile outside an octahedral map, wrapped to the texel of the same direction.
float2 RepeatOctahedralUV(float u, float v) {
    float2 uv = float2(u, v), tile = clamp(floor(uv), -1, 1);
    return abs(tile.x) == abs(tile.y) ? uv - tile : 1 - (uv - tile);
}

// The index of the cube map face +X.
#define CUBEMAPFACE_POSITIVE_X 0
// The index of the cube map face -X.
#define CUBEMAPFACE_NEGATIVE_X 1
// The index of the cube map face +Y.
#define CUBEMAPFACE_POSITIVE_Y 2
// The index of the cube map face -Y.
#define CUBEMAPFACE_NEGATIVE_Y 3
// The index of the cube map face +Z.
#define CUBEMAPFACE_POSITIVE_Z 4
// The index of the cube map face -Z.
#define CUBEMAPFACE_NEGATIVE_Z 5

// The CUBEMAPFACE_ index of the face that a direction hits.
float CubeMapFaceID(float3 direction) {
    float3 size = abs(direction), faces = float3(0, 2, 4) + (direction < 0);
    return size.z >= max(size.x, size.y) ? faces.z : size.y >= size.x ? faces.y : faces.x;
}

// The uv of a direction in a latitude-longitude map.
float2 DirectionToLatLongCoordinate(float3 direction) {
    float2 angles = float2(atan2(direction.x, -direction.z), asin(normalize(direction).y));
    return angles * float2(-INV_TWO_PI, INV_PI) + float2(1, 0.5);
}

// The direction at a uv of a latitude-longitude map.
float3 LatlongToDirectionCoordinate(float2 uv) {
    float height = -cos(PI * uv.y), radius = -SinFromCos(height);
    return float3(radius * sin(TWO_PI * uv.x), height, radius * cos(TWO_PI * uv.x));
}

// A terrain height as a texel.
float4 PackHeightmap(float height) { return float4(height, 0, 0, 0); }
// The height in a terrain's texel.
float UnpackHeightmap(float4 texel) { return texel.r; }
// The stencil value in a depth-stencil texel.
uint GetStencilValue(uint2 texel) { return texel.g; }
// Porter and Duff's "over" operator, for premultiplied colours.
float4 CompositeOver(float4 front, float4 back) { return back * (1 - front.a) + front; }

// The "over" operator with an opacity for each channel.
void CompositeOver(float3 front, float3 frontAlpha, float3 back, float3 backAlpha, out float3 color,
                   out float3 alpha) {
    alpha = lerp(backAlpha, 1, frontAlpha);
    color = back * (1 - frontAlpha) + front;
}

// Alpha rescaled to cross 0.5 at the cutoff, from 0 to 1 within one pixel (Golus, 2017).
float SharpenAlpha(float alpha, float cutoff) {
    return saturate(0.5 + (alpha - cutoff) / max(fwidth(alpha), 1e-4));
}

// Discards a hashed share of pixels: keeps `fade` of them, or for a negative one the complement.
void LODDitheringTransition(uint2 seed, float fade) {
    clip(fade - FastSign(fade) * GenerateHashedRandomFloat(seed));
}

// The older form of LODDitheringTransition, with three seeds.
void LODDitheringTransition(uint3 seed, float fade) {
    float kept = fade + (fade < 0), noise = GenerateHashedRandomFloat(seed);
    clip(kept - (kept < 0.5 ? 1 - noise : noise));
}

// A pixel's position in its 2 x 2 quad: -1 or 1 on each axis.
float2 GetQuadOffset(int2 pixel) { return 2 * (pixel & 1) - 1; }
// `value` at the horizontal neighbour in the quad.
#define POND_ACROSS_X(value, pixel) (value - GetQuadOffset(pixel).x * ddx_fine(value))
// `value` at the vertical neighbour in the quad.
#define POND_ACROSS_Y(value, pixel) (value - GetQuadOffset(pixel).y * ddy_fine(value))
// Defines NameX, NameY and NameDiagonal, which read `value` at another pixel of the quad.
#define POND_DEFINE_QUAD_READS(T, Name) \
    T Name##X(T value, int2 pixel) { return POND_ACROSS_X(value, pixel); } \
    T Name##Y(T value, int2 pixel) { return POND_ACROSS_Y(value, pixel); } \
    T Name##Diagonal(T value, int2 pixel) { return Name##Y(Name##X(value, pixel), pixel); }
POND_DEFINE_QUAD_READS(float, QuadReadAcross)
POND_DEFINE_QUAD_READS(float3, QuadReadFloat3Across)
POND_DEFINE_QUAD_READS(float4, QuadReadFloat4Across)

#endif
