// Helpers for physically based materials: splitting a colour into diffuse and specular, normal
// maps, ambient light and parallax.
#ifndef UNITY_STANDARD_UTILS_INCLUDED
#define UNITY_STANDARD_UTILS_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "common/PondShading.hlsl"

// The reflectivity of a specular colour: its largest channel, or red below shader model 3.0.
float SpecularStrength(half3 specular) {
    return SHADER_TARGET < 30 ? specular.r : max(specular.r, max(specular.g, specular.b));
}

// The diffuse colour left once the specular colour has taken its share of the light.
float3 EnergyConservationBetweenDiffuseAndSpecular(half3 albedo, half3 specular,
                                                   out half oneMinusReflectivity) {
    oneMinusReflectivity = 1 - SpecularStrength(specular);
    if (!UNITY_CONSERVE_ENERGY) return albedo;
    return albedo * (UNITY_CONSERVE_ENERGY_MONOCHROME ? oneMinusReflectivity : 1 - specular);
}

// The fraction of light that enters a surface: nearly all for a dielectric, none for a metal.
float OneMinusReflectivityFromMetallic(half metallic) {
    return unity_ColorSpaceDielectricSpec.a * (1 - metallic);
}

// Returns the diffuse colour, and sets the specular one: metals tint reflections, others scatter.
float3 DiffuseAndSpecularFromMetallic(half3 albedo, half metallic, out half3 specular,
                                      out half oneMinusReflectivity) {
    oneMinusReflectivity = OneMinusReflectivityFromMetallic(metallic);
    specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    return albedo * oneMinusReflectivity;
}

// With _ALPHAPREMULTIPLY_ON, fades the diffuse colour but not reflections, as glass does.
float3 PreMultiplyAlpha(half3 diffuse, half alpha, half oneMinusReflectivity,
                        out half blendAlpha) {
#ifdef _ALPHAPREMULTIPLY_ON
    blendAlpha = SHADER_TARGET < 30 ? alpha : 1 - oneMinusReflectivity * (1 - alpha);
    return diffuse * alpha;
#else
    blendAlpha = alpha;
    return diffuse;
#endif
}

// The same as ParallaxOffset.
float2 ParallaxOffset1Step(half height, half amplitude, half3 viewDir) {
    return PondGetParallaxOffset(height, amplitude, viewDir);
}

// Goes from 1 to `value` as `amount` goes from 0 to 1.
float LerpOneTo(half value, half amount) {
    return lerp(1, value, amount);
}

// Goes from white to `color` as `amount` goes from 0 to 1.
float3 LerpWhiteTo(half3 color, half amount) {
    return lerp(1, color, amount);
}

// UnpackNormal, with xy multiplied by `scale`. Below shader model 3.0, `scale` is ignored.
float3 UnpackScaleNormal(half4 texel, half scale) {
    return PondUnpackNormal(texel, SHADER_TARGET < 30 ? 1 : scale);
}

// The same as UnpackScaleNormal.
float3 UnpackScaleNormalRGorAG(half4 texel, half scale) {
    return UnpackScaleNormal(texel, scale);
}

// UnpackScaleNormal for a texel with x in alpha.
float3 UnpackScaleNormalDXT5nm(half4 texel, half scale) {
    return UnpackScaleNormal(POND_IGNORE_RED(texel), scale);
}

// Blends two tangent-space normals, by the "whiteout" blend.
float3 BlendNormals(half3 base, half3 detail) {
    return normalize(float3(base.xy + detail.xy, base.z * detail.z));
}

// The rows tangent, bitangent and normal. mul(v, matrix) takes v out of tangent space.
float3x3 CreateTangentToWorldPerVertex(half3 normal, half3 tangent, half tangentSign) {
    float handedness = tangentSign * unity_WorldTransformParams.w;
    return float3x3(tangent, handedness * cross(normal, tangent), normal);
}

// Adds the per-vertex part of the ambient light to `ambient`, the vertex lights. From shader model
// 3.0 that is the L2 band, and the sum is linear; below, it is every band.
float3 ShadeSHPerVertex(half3 normal, half3 ambient) {
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    return ambient;
#elif SHADER_TARGET < 30 || UNITY_STANDARD_SIMPLE
    return ambient + max(ShadeSH9(float4(normal, 1)), 0);
#else
    return SHEvalLinearL2(float4(normal, 1)) +
           (POND_IS_GAMMA ? GammaToLinearSpace(ambient) : ambient);
#endif
}

// The ambient light at a pixel. `ambient` is the interpolated result of ShadeSHPerVertex.
float3 ShadeSHPerPixel(half3 normal, half3 ambient, float3 worldPos) {
    float4 direction = float4(normal, 1);
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    float3 bands = SHEvalLinearL0L1(direction) + SHEvalLinearL2(direction);
    return PondAmbientColor(ambient + max(bands, 0));
#elif SHADER_TARGET < 30 || UNITY_STANDARD_SIMPLE
    return ambient;
#else
    return PondAmbientColor(max(ambient + SHEvalLinearL0L1(direction), 0));
#endif
}

// Box-projects a reflection vector for a probe.
float3 BoxProjectedCubemapDirection(float3 reflection, float3 worldPos, float4 probePosition,
                                    float4 boxMin, float4 boxMax) {
    return PondBoxProject(reflection, worldPos, probePosition, boxMin.xyz, boxMax.xyz);
}

// The gradient of a height along a surface, from the screen-space derivatives of the position and
// of the height (Mikkelsen 2010).
float3 CalculateSurfaceGradient(half3 normal, half3 dpdx, half3 dpdy, half dhdx, half dhdy) {
    return cross(normal, dhdy * dpdx - dhdx * dpdy) / dot(normal, cross(dpdx, dpdy));
}

// The unit normal of a surface that is displaced by a height.
float3 PerturbNormal(half3 normal, half3 dpdx, half3 dpdy, half dhdx, half dhdy) {
    return normalize(normal - CalculateSurfaceGradient(normal, dpdx, dpdy, dhdx, dhdy));
}

// PerturbNormal for a height whose derivatives along u and v are `gradient`.
float3 CalculateSurfaceNormal(half3 position, half3 normal, half2 gradient, half2 uv) {
    float2 slopes = mul(float2x2(ddx(uv), ddy(uv)), gradient);
    return PerturbNormal(normal, ddx(position), ddy(position), slopes.x, slopes.y);
}

#endif
