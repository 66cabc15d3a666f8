// Small terms of lighting that belong to no one model.
#ifndef UNITY_COMMON_LIGHTING_INCLUDED
#define UNITY_COMMON_LIGHTING_INCLUDED

#ifdef POND_LENIENT
#include "core/ShaderLibrary/BSDF.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#else
#include "core/ShaderLibrary/Common.hlsl"

// NdotV, kept above zero so that it is safe to divide by.
float ClampNdotV(float NdotV) {
    return max(NdotV, 1e-4);
}
// Whether a light and an object share a rendering layer.
bool IsMatchingLightLayer(uint lightLayers, uint layers) { return HasFlag(lightLayers, layers); }
#endif

// Diffuse light that wraps past the terminator by `wrap`, from 0 to 1, and keeps its energy.
float ComputeWrappedDiffuseLighting(float NdotL, float wrap) {
    return saturate((NdotL + wrap) / Sq(1 + wrap));
}

// The fraction of a reflection not occluded by ambient occlusion (Lagarde and de Rousiers, 2014).
float GetSpecularOcclusionFromAmbientOcclusion(float NdotV, float occlusion, float roughness) {
    return saturate(PositivePow(NdotV + occlusion, exp2(-16 * roughness - 1)) - 1 + occlusion);
}

// The shadows of details too small for a shadow map (Brinck and Maximov, 2016).
float ComputeMicroShadowing(float occlusion, float NdotL, float opacity) {
    return lerp(1, saturate(NdotL + 2 * Sq(occlusion) - 1), opacity);
}

// Diffuse light that wraps by `wrap` and is raised to `power`, keeping its energy (McAuley 2013).
float ComputeWrappedPowerDiffuseLighting(float NdotL, float wrap, float power) {
    return 0.5 * (1 + power) / (1 + wrap) * pow(saturate((NdotL + wrap) / (1 + wrap)), power);
}

// A normal tilted towards the light, so that Lambert's law gives wrapped lighting.
float3 ComputeWrappedNormal(float3 normal, float3 lightDir, float wrap) {
    float sine = wrap * saturate((1 - dot(normal, lightDir)) / (1 + wrap));
    return normalize(normal * sqrt(1 - Sq(sine)) + cross(normal, cross(lightDir, normal)) * sine);
}

// A shadow factor with a tint: everywhere, or in the penumbra alone as `penumbraOnly` goes to 1.
float3 ComputeShadowColor(float3 shadow, float3 tint, float penumbraOnly) {
    return lerp(lerp(shadow, 1, tint), shadow * lerp(Sq(shadow), 1, tint), penumbraOnly);
}

// ComputeShadowColor for one shadow factor.
float3 ComputeShadowColor(float shadow, float3 tint, float penumbraOnly) {
    return ComputeShadowColor(shadow.rrr, tint, penumbraOnly);
}

// ---- Frames and angles ----

// An orthonormal frame with a unit normal as its last row (Duff and others, 2017).
float3x3 GetLocalFrame(float3 normal) {
    float side = FastSign(normal.z);
    float3 bent = float3(normal.xy / (normal.z + side), 1);
    return float3x3(side * normal.x * bent - float3(1, 0, 0),
                    normal.y * bent - float3(0, side, 0), normal);
}

// The frame with a unit normal and a unit tangent that are perpendicular.
float3x3 GetLocalFrame(float3 normal, float3 tangent) {
    return float3x3(tangent, cross(normal, tangent), normal);
}

// The frame whose tangent points to the viewer; with `isGuarded`, any frame if there is none.
float3x3 GetOrthoBasisViewNormal(float3 viewDir, float3 normal, float NdotV,
                                 bool isGuarded = UNITY_VERSION >= 600000) {
    if (isGuarded && abs(NdotV - 1) <= FLT_EPS) return GetLocalFrame(normal);
    return GetLocalFrame(normal, normalize(viewDir - NdotV * normal));
}

// The cosines of the half vector without computing it, and 1 / |L + V| (Hammon 2017).
void GetBSDFAngle(float3 viewDir, float3 lightDir, float NdotL, float NdotV, out float LdotV,
                  out float NdotH, out float LdotH, out float inverseLength) {
    LdotV = dot(lightDir, viewDir);
    inverseLength = rsqrt(max(2 * (1 + LdotV), FLT_EPS));
    LdotH = saturate((1 + LdotV) * inverseLength);
    NdotH = saturate((NdotL + NdotV) * inverseLength);
}

// A normal, reflected into the viewer's hemisphere if it faces away.
float3 GetViewReflectedNormal(float3 normal, float3 viewDir, out float NdotV) {
    NdotV = abs(dot(normal, viewDir));
    return normal - 2 * clamp(dot(normal, viewDir), -1, 0) * viewDir;
}

// The uv of a direction to a light in its IES profile.
float2 GetIESTextureCoordinate(float3x3 worldToLight, float3 lightDir) {
    float3 local = -mul(worldToLight, lightDir);
    return float2(atan2(local.y, local.x) / TWO_PI, 0.5 + 0.5 * local.z);
}

// Maps the cube -1..1 onto the unit ball with little distortion (Nowell 2005).
float3 MapCubeToSphere(float3 position) {
    float3 a = Sq(position.yzx), b = Sq(position.zxy);
    return position * sqrt(1 - (a + b) / 2 + a * b / 3);
}

// The squared length of MapCubeToSphere's result.
float ComputeCubeToSphereMapSqMagnitude(float3 position) {
    float3 margins = 1 - position * position;
    return 1 - margins.x * margins.y * margins.z;
}

// The solid angle of a cube map's texel of the given area, in a unit direction.
float ComputeCubemapTexelSolidAngle(float3 direction, float area) {
    float cosine = Max3(abs(direction.x), abs(direction.y), abs(direction.z));
    return area * cosine * Sq(cosine);
}

// The solid angle per unit area at a point of a cube map's face, from -1 to 1.
float ComputeCubemapTexelSolidAngle(float2 position) {
    return ComputeCubemapTexelSolidAngle(rsqrt(1 + dot(position, position)).xxx, 1);
}

// The luminance of an exposure value at ISO 100.
float ConvertEvToLuminance(float ev) { return exp2(ev) / 8; }
// The inverse of ConvertEvToLuminance.
float ConvertLuminanceToEv(float luminance) { return log2(luminance) + 3; }

// ---- Attenuation (Lagarde and de Rousiers, 2014). `scale` is 1 / range^2, and `bias` is 1. ----

// The distance below which a punctual light stops getting brighter.
#define PUNCTUAL_LIGHT_THRESHOLD 0.01

// The square root of the window that takes a light to zero at its range.
float DistanceWindowing(float squaredDistance, float scale, float bias) {
    return saturate(bias - Sq(scale * squaredDistance));
}

// The window that takes a light to zero at its range.
float SmoothDistanceWindowing(float squaredDistance, float scale, float bias) {
    return Sq(DistanceWindowing(squaredDistance, scale, bias));
}

// The inverse-square law times SmoothDistanceWindowing.
float SmoothWindowedDistanceAttenuation(float squaredDistance, float inverseDistance, float scale,
                                        float bias) {
    return Sq(min(inverseDistance, 1 / PUNCTUAL_LIGHT_THRESHOLD)) *
           SmoothDistanceWindowing(squaredDistance, scale, bias);
}

// The square root of a spot light's falloff, from the cosine to its axis.
float AngleAttenuation(float cosine, float coneScale, float coneOffset) {
    return saturate(coneOffset + coneScale * cosine);
}

// A spot light's falloff, from the cosine to its axis.
float SmoothAngleAttenuation(float cosine, float coneScale, float coneOffset) {
    return Sq(AngleAttenuation(cosine, coneScale, coneOffset));
}

// The falloff with distance and angle. `distances` is (d, d^2, 1 / d, d along the axis).
float PunctualLightAttenuation(float4 distances, float scale, float bias, float coneScale,
                               float coneOffset) {
    return SmoothWindowedDistanceAttenuation(distances.y, distances.z, scale, bias) *
           SmoothAngleAttenuation(distances.z * distances.w, coneScale, coneOffset);
}

// The window of an ellipsoid with the inverse radii `inverseExtents`.
float EllipsoidalDistanceAttenuation(float3 toLight, float3 inverseExtents, float scale,
                                     float bias) {
    return SmoothDistanceWindowing(Length2(toLight * inverseExtents), scale, bias);
}

// The window of a sphere that is stretched along a unit axis by 1 / `inverseAspect`.
float EllipsoidalDistanceAttenuation(float3 toLight, float3 axis, float inverseAspect, float scale,
                                     float bias) {
    float3 unstretched = toLight + axis * ((inverseAspect - 1) * dot(toLight, axis));
    return SmoothDistanceWindowing(Length2(unstretched), scale, bias);
}

// The window of a box with the inverse half sizes `inverseExtents`.
float BoxDistanceAttenuation(float3 toLight, float3 inverseExtents, float scale, float bias) {
    float3 local = toLight * inverseExtents;
    if (any(abs(local) > 1)) return 0;
    return SmoothDistanceWindowing(ComputeCubeToSphereMapSqMagnitude(local), scale, bias);
}

#ifdef POND_UNITY_6_NAMES
// The window around a rectangle, given its centre's offset, two unit axes and its half sizes.
float PillowWindowing(float3 center, float3 xAxis, float3 yAxis, float halfLength, float halfHeight,
                      float scale, float bias) {
    float2 inPlane = mul(float2x3(xAxis, yAxis), center);
    float2 outside = max(abs(inPlane) - float2(halfLength, halfHeight), 0);
    float squaredHeight = max(Length2(center) - dot(inPlane, inPlane), 0);
    return SmoothDistanceWindowing(squaredHeight + dot(outside, outside), scale, bias);
}

// The window around a line segment.
float CapsuleWindowing(float3 center, float3 axis, float halfLength, float scale, float bias) {
    return PillowWindowing(center, axis, 0, halfLength, 0, scale, bias);
}
#endif

// ---- Occlusion ----

// Fades a reflection that points below the geometric surface (Russell 2014).
float GetHorizonOcclusion(float3 viewDir, float3 normal, float3 vertexNormal, float fade) {
    return Sq(saturate(1 - fade * dot(reflect(viewDir, normal), vertexNormal)));
}

// Ambient occlusion with the light of further bounces (Jimenez and others, 2016).
float3 GTAOMultiBounce(float visibility, float3 albedo) {
    float3 powers = visibility * float3(Sq(visibility), visibility, 1);
    return max(albedo * dot(powers, float3(2.0404, -4.7951, 2.7552)) +
                   dot(powers, float3(-0.3324, 0.6417, 0.6903)), visibility);
}

// The solid angle that two spherical caps share, from the cosines of their radii and of the angle
// between their axes (Oat and Sander, 2007).
float SphericalCapIntersectionSolidArea(float cosineA, float cosineB, float cosineBetween) {
    float a = FastACos(cosineA), b = FastACos(cosineB);
    float gap = FastACos(cosineBetween) - abs(a - b);
    float covered = 1 - smoothstep(0, max(2 * min(a, b), 1e-4), gap);
    return covered * TWO_PI * (1 - max(cosineA, cosineB));
}

// The fraction of the reflection's cone that lies in the cone of visibility around a bent normal.
float GetSpecularOcclusionFromBentAO_ConeCone(float3 viewDir, float3 bentNormal, float3 normal,
                                              float occlusion, float roughness) {
    float lobeCosine = pow(0.1, Sq(max(roughness, 0.01)));
    float overlap = SphericalCapIntersectionSolidArea(sqrt(1 - occlusion), lobeCosine,
                                                     -dot(reflect(viewDir, normal), bentNormal));
    return overlap / (TWO_PI * (1 - lobeCosine));
}

// Specular occlusion from spherical Gaussians: the reflection lobe's integral against the visible
// directions, divided by its integral against the hemisphere.
float GetSpecularOcclusionFromBentAO(float3 viewDir, float3 bentNormal, float3 normal,
                                     float occlusion, float roughness) {
    float3 lobe = -reflect(viewDir, normal) / max(2 * Sq(roughness) * dot(viewDir, normal), 0.002);
    float2 sharpness = float2(1 / max(1 - sqrt(1 - occlusion), 0.001), 0.8);
    float2 products = float2(length(lobe + sharpness.x * bentNormal), length(lobe + sharpness.y *
                                                                             normal));
    float2 integrals = (1 - exp(-2 * products)) / products;
    return saturate(exp(dot(products - sharpness, float2(1, -1))) * integrals.x / integrals.y);
}

#endif
