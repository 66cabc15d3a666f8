// Maps from uniform random numbers u in 0..1 to points on shapes. The polar axis is z.
#ifndef UNITY_SAMPLING_INCLUDED
#define UNITY_SAMPLING_INCLUDED

#include "core/ShaderLibrary/Sampling/Fibonacci.hlsl"
#include "core/ShaderLibrary/Sampling/Hammersley.hlsl"

// The unit vector with an azimuth's cosine and sine, and a polar cosine.
float3 SphericalToCartesian(float azimuthCosine, float azimuthSine, float z) {
    return float3(azimuthCosine, azimuthSine, z) * float3(SinFromCos(z).xx, 1);
}

// The unit vector with an azimuth and a polar cosine.
float3 SphericalToCartesian(float azimuth, float z) {
    return SphericalToCartesian(cos(azimuth), sin(azimuth), z);
}

// A z-up vector as a y-up one.
float3 TransformGLtoDX(float3 v) { return v.xzy; }
// A point in the unit disc, with the radius u: denser at the centre.
float2 SampleDiskCubic(float u, float v) { return SphericalToCartesian(TWO_PI * v, 0).xy * u; }
// A uniform point in the unit disc.
float2 SampleDiskUniform(float u, float v) { return SampleDiskCubic(sqrt(u), v); }
// A uniform point on the unit sphere.
float3 SampleSphereUniform(float u, float v) { return SphericalToCartesian(TWO_PI * v, 1 - 2 * u); }
// A uniform point on the hemisphere.
float3 SampleHemisphereUniform(float u, float v) { return SampleSphereUniform(u / 2, v); }

// A cosine-weighted point on the hemisphere.
float3 SampleHemisphereCosine(float u, float v) {
    return float3(SampleDiskUniform(u, v), sqrt(1 - u));
}

// A cosine-weighted direction around a unit normal.
float3 SampleHemisphereCosine(float u, float v, float3 normal) {
    return SafeNormalize(SampleSphereUniform(u, v) + normal);
}

// A uniform direction in a cone, from its edge at u = 0 to its axis.
float3 SampleConeUniform(float u, float v, float cosine) {
    return SphericalToCartesian(TWO_PI * v, lerp(cosine, 1, u));
}

// A uniform direction in a cone, from its axis at u.x = 0, and the cone's solid angle.
void SampleCone(float2 u, float cosine, out float3 direction, out float solidAngle) {
    solidAngle = (1 - cosine) * TWO_PI;
    direction = SampleConeUniform(1 - u.x, u.y, cosine);
}

// Direction `index` of a golden spiral in a cone.
float3 SampleConeStrata(uint index, float inverseCount, float cosine) {
    return SphericalToCartesian(GOLDEN_ANGLE * index, lerp(1, cosine, index * inverseCount));
}

// The y-up direction at a uv of an equal-area cylindrical map.
float3 ConvertEquiarealToCubemap(float u, float v) { return SampleSphereUniform(v, 1 - u).xzy; }
// A texel of a cube map's face as coordinates from -1 to 1, texel centres included.
float2 CubemapTexelToNVC(uint2 texel, uint size) { return texel * (2.0 / max(size - 1, 1)) - 1; }

// The unit direction at coordinates from -1 to 1 on a cube map's face.
float3 CubemapTexelToDirection(float2 uv, uint face) {
    float side = face % 2 ? -1 : 1;
    float3 direction = face < 2   ? float3(side, -uv.y, -side * uv.x)
                       : face < 4 ? float3(uv.x, side, side * uv.y)
                                  : float3(side * uv.x, -uv.y, side);
    return normalize(direction);
}

// ---- Area lights. Each gives the density per unit area, a world position and its normal. The rows
// of `toWorld` are the light's axes and position. ----

// Transforms a light's local position and normal to world space, and returns 1 / `area`.
float PondPlaceLightSample(float4x4 toWorld, float area, float3 localPosition, float3 localNormal,
                           out float3 position, out float3 normal) {
    normal = mul(localNormal, (float3x3)toWorld);
    position = mul(localPosition, (float3x3)toWorld) + toWorld[3].xyz;
    return 1 / area;
}

// A point on a sphere light.
void SampleSphere(float2 u, float4x4 toWorld, float radius, out float density, out float3 position,
                  out float3 normal) {
    density = INV_FOUR_PI / Sq(radius);
    normal = SampleSphereUniform(u.x, u.y);
    position = toWorld[3].xyz + normal * radius;
}

// A point on a hemisphere light that faces -z.
void SampleHemisphere(float2 u, float4x4 toWorld, float radius, out float density,
                      out float3 position, out float3 normal) {
    float3 local = -SampleHemisphereUniform(u.x, u.y);
    density = PondPlaceLightSample(toWorld, TWO_PI * Sq(radius), local * radius, local, position,
                                   normal);
}

// A point on a tube light along x.
void SampleCylinder(float2 u, float4x4 toWorld, float radius, float width, out float density,
                    out float3 position, out float3 normal) {
    float2 around = SampleDiskCubic(1, u.y);
    density = PondPlaceLightSample(toWorld, TWO_PI * radius * width,
                                   float3(width * (u.x - 0.5), around * radius), float3(0, around),
                                   position, normal);
}

// A point on a rectangle light that faces -z.
void SampleRectangle(float2 u, float4x4 toWorld, float width, float height, out float density,
                     out float3 position, out float3 normal) {
    float3 local = float3((u - 0.5) * float2(width, height), 0);
    density = PondPlaceLightSample(toWorld, width * height, local, float3(0, 0, -1), position,
                                   normal);
}

// A point on a disc light that faces -z.
void SampleDisk(float2 u, float4x4 toWorld, float radius, out float density, out float3 position,
                out float3 normal) {
    float3 local = float3(SampleDiskUniform(u.x, u.y) * radius, 0);
    density = PondPlaceLightSample(toWorld, PI * Sq(radius), local, float3(0, 0, -1), position,
                                   normal);
}

#endif
