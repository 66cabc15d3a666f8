// Light from the environment: ambient light and reflections.
#ifndef UNIVERSAL_GLOBAL_ILLUMINATION_INCLUDED
#define UNIVERSAL_GLOBAL_ILLUMINATION_INCLUDED

#include "core/ShaderLibrary/CommonLighting.hlsl"
#include "core/ShaderLibrary/EntityLighting.hlsl"
#include "core/ShaderLibrary/ImageBasedLighting.hlsl"
#include "universal/ShaderLibrary/BRDF.hlsl"
#include "universal/ShaderLibrary/RealtimeLights.hlsl"

// The ambient light that falls on a unit world normal. Unity 6 does not clamp it to 0.
float3 SampleSH(float3 normalWS) {
    float4 weights[7] = {unity_SHAr, unity_SHAg, unity_SHAb, unity_SHBr,
                         unity_SHBg, unity_SHBb, unity_SHC};
    float3 light = SampleSH9(weights, normalWS);
    return UNITY_VERSION >= 600000 ? light : max(light, 0);
}

// The per-vertex part of the ambient light: by default none, as SampleSHPixel does it all.
float3 SampleSHVertex(float3 normalWS) {
#if defined(EVALUATE_SH_VERTEX)
    return SampleSH(normalWS);
#elif defined(EVALUATE_SH_MIXED)
    return SHEvalLinearL2(normalWS, unity_SHBr, unity_SHBg, unity_SHBb, unity_SHC);
#else
    return 0;
#endif
}

// The ambient light at a pixel. `vertexAmbient` comes from SampleSHVertex.
float3 SampleSHPixel(float3 vertexAmbient, float3 normalWS) {
#if defined(EVALUATE_SH_VERTEX)
    return vertexAmbient;
#elif defined(EVALUATE_SH_MIXED)
    float3 light = vertexAmbient + SHEvalLinearL0L1(normalWS, unity_SHAr, unity_SHAg, unity_SHAb);
    return PondEncodeAmbient(max(light, 0));
#else
    return SampleSH(normalWS);
#endif
}

#ifdef POND_UNITY_6_NAMES
#include "core/ShaderLibrary/AmbientProbe.hlsl"

// SampleSHVertex, since probe volumes are off.
float3 SampleProbeSHVertex(float3 positionWS, float3 normalWS, float3 viewDirWS) {
    return SampleSHVertex(normalWS);
}

// SampleSHVertex and no occlusion, since probe volumes are off.
float3 SampleProbeSHVertex(float3 positionWS, float3 normalWS, float3 viewDirWS,
                           out float4 occlusion) {
    occlusion = 1;
    return SampleSHVertex(normalWS);
}

// SampleSHPixel, since probe volumes are off.
float3 SampleProbeVolumePixel(float3 vertexAmbient, float3 positionWS, float3 normalWS,
                              float3 viewDirWS, float2 pixel) {
    return SampleSHPixel(vertexAmbient, normalWS);
}
#endif

// The baked light at a lightmap uv: none.
float3 SampleLightmap(float2 lightmapUV, float3 normalWS) { return 0; }
// The light of the baked and the real-time lightmaps: none.
float3 SampleLightmap(float2 lightmapUV, float2 dynamicUV, float3 normalWS) { return 0; }

#if defined(LIGHTMAP_ON) && defined(DYNAMICLIGHTMAP_ON)
// The baked light at a pixel, for InputData's bakedGI.
#define SAMPLE_GI(staticUV, dynamicUV, sh, normalWS) SampleLightmap(staticUV, dynamicUV, normalWS)
#elif defined(DYNAMICLIGHTMAP_ON)
// The baked light at a pixel, for InputData's bakedGI.
#define SAMPLE_GI(staticUV, dynamicUV, sh, normalWS) SampleLightmap(0, dynamicUV, normalWS)
#elif defined(LIGHTMAP_ON)
// The baked light at a pixel, for InputData's bakedGI.
#define SAMPLE_GI(staticUV, sh, normalWS) SampleLightmap(staticUV, normalWS)
#elif UNITY_VERSION >= 600000 && (defined(PROBE_VOLUMES_L1) || defined(PROBE_VOLUMES_L2))
// The ambient light at a pixel. Probe volumes are off, so the other arguments are unused.
#define SAMPLE_GI(sh, positionWS, normalWS, ...) SampleSHPixel(sh, normalWS)
#else
// The ambient light at a pixel, for InputData's bakedGI.
#define SAMPLE_GI(staticUV, sh, normalWS) SampleSHPixel(sh, normalWS)
#endif
// The lightmap.
#define LIGHTMAP_NAME unity_Lightmap
// The lightmap's directions.
#define LIGHTMAP_INDIRECTION_NAME unity_LightmapInd
// The lightmap's sampler.
#define LIGHTMAP_SAMPLER_NAME samplerunity_Lightmap
// The lightmap's coordinates.
#define LIGHTMAP_SAMPLE_EXTRA_ARGS staticLightmapUV

// Box-projects a reflection vector for a probe.
float3 BoxProjectedCubemapDirection(float3 reflection, float3 positionWS, float4 probePosition,
                                    float4 boxMin, float4 boxMax) {
    return PondBoxProject(reflection, positionWS, probePosition, boxMin.xyz, boxMax.xyz);
}

// A reflection vector, box-projected for the object's probe with _REFLECTION_PROBE_BOX_PROJECTION.
float3 PondProjectReflection(float3 reflection, float3 positionWS) {
#ifdef _REFLECTION_PROBE_BOX_PROJECTION
    return BoxProjectedCubemapDirection(reflection, positionWS, unity_SpecCube0_ProbePosition,
                                        unity_SpecCube0_BoxMin, unity_SpecCube0_BoxMax);
#else
    return reflection;
#endif
}

// The reflection probe in a direction, blurred for a roughness.
float3 PondSampleProbe(float3 reflection, float perceptualRoughness) {
    float4 texel = SAMPLE_TEXTURECUBE_LOD(unity_SpecCube0, samplerunity_SpecCube0, reflection,
                                          PondGetProbeMipLevel(perceptualRoughness));
    return DecodeHDREnvironment(texel, unity_SpecCube0_HDR);
}

// The environment along a reflected ray, blurred by roughness and dimmed by occlusion.
float3 GlossyEnvironmentReflection(float3 reflection, float perceptualRoughness, float occlusion) {
#ifdef _ENVIRONMENTREFLECTIONS_OFF
    return occlusion * _GlossyEnvironmentColor.rgb;
#else
    return occlusion * PondSampleProbe(reflection, perceptualRoughness);
#endif
}

// The environment along a ray reflected at a world point, with box projection if it is enabled.
float3 GlossyEnvironmentReflection(float3 reflection, float3 positionWS, float perceptualRoughness,
                                   float occlusion, float2 screenUV = 0) {
    reflection = PondProjectReflection(reflection, positionWS);
    return GlossyEnvironmentReflection(reflection, perceptualRoughness, occlusion);
}

// The blend of the probes around a world point: here, the one probe.
float3 CalculateIrradianceFromReflectionProbes(float3 reflection, float3 positionWS,
                                               float perceptualRoughness, float2 screenUV = 0) {
    return PondSampleProbe(PondProjectReflection(reflection, positionWS), perceptualRoughness);
}

// A probe's weight at a world point: 0 on its box, and 1 from boxMax.w inside it.
float CalculateProbeWeight(float3 positionWS, float4 boxMin, float4 boxMax) {
    float3 depths = min(boxMax.xyz - positionWS, positionWS - boxMin.xyz) / boxMax.w;
    return saturate(Min3(depths.x, depths.y, depths.z));
}

// The squared diagonal of a probe's box.
float CalculateProbeVolumeSqrMagnitude(float4 boxMin, float4 boxMax) {
    return Length2(boxMax.xyz - boxMin.xyz);
}

// The fraction of light that a clear coat of strength `mask` transmits.
float PondGetCoatTransmittance(float mask, float3 normalWS, float3 viewDirWS) {
    return 1 - mask * lerp(kDielectricSpec.r, 1, Pow4(1 - saturate(dot(normalWS, viewDirWS))));
}

// The indirect light that a surface and its coat reflect, with the probe sampled along `ray`.
float3 PondReflectEnvironment(BRDFData brdf, BRDFData coat, float coatMask, float3 bakedGI,
                              float3 ray,
                              float3 normalWS, float3 viewDirWS) {
    float fresnel = Pow4(1 - saturate(dot(normalWS, viewDirWS)));
    float3 reflection = GlossyEnvironmentReflection(ray, brdf.perceptualRoughness, 1.0);
    float3 color = EnvironmentBRDF(brdf, bakedGI, reflection, fresnel);
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    reflection = GlossyEnvironmentReflection(ray, coat.perceptualRoughness, 1.0);
    color = color * PondGetCoatTransmittance(coatMask, normalWS, viewDirWS) +
            EnvironmentBRDFClearCoat(coat, coatMask, reflection, fresnel);
#endif
    return color;
}

// The indirect light that a surface under a clear coat reflects. bakedGI is the ambient light.
float3 GlobalIllumination(BRDFData brdf, BRDFData coat, float coatMask, float3 bakedGI,
                          float occlusion, float3 normalWS, float3 viewDirWS) {
    float3 ray = reflect(-viewDirWS, normalWS);
    return occlusion * PondReflectEnvironment(brdf, coat, coatMask, bakedGI, ray, normalWS,
                                              viewDirWS);
}

// The same at a world point, with box projection if it is enabled.
float3 GlobalIllumination(BRDFData brdf, BRDFData coat, float coatMask, float3 bakedGI,
                          float occlusion, float3 positionWS, float3 normalWS, float3 viewDirWS,
                          float2 screenUV = 0) {
    float3 ray = PondProjectReflection(reflect(-viewDirWS, normalWS), positionWS);
    return occlusion * PondReflectEnvironment(brdf, coat, coatMask, bakedGI, ray, normalWS,
                                              viewDirWS);
}

// The indirect light that a surface reflects.
float3 GlobalIllumination(BRDFData brdf, float3 bakedGI, float occlusion, float3 normalWS,
                          float3 viewDirWS) {
    return GlobalIllumination(brdf, (BRDFData)0, 0, bakedGI, occlusion, normalWS, viewDirWS);
}

// The indirect light that a surface at a world point reflects.
float3 GlobalIllumination(BRDFData brdf, float3 bakedGI, float occlusion, float3 positionWS,
                          float3 normalWS, float3 viewDirWS) {
    return GlobalIllumination(brdf, (BRDFData)0, 0, bakedGI, occlusion, positionWS, normalWS,
                              viewDirWS);
}

// Darkens baked light where a real-time caster shadows the main light: subtractive lighting.
float3 SubtractDirectMainLightFromLightmap(Light light, float3 normalWS, float3 bakedGI) {
    float shadowed = saturate(dot(normalWS, light.direction)) * (1 - light.shadowAttenuation);
    return PondSubtractShadow(bakedGI, shadowed * light.color, _SubtractiveShadowColor.rgb,
                              GetMainLightShadowStrength());
}

// Keeps baked and real-time light from being counted twice. Nothing is baked, so it does nothing.
void MixRealtimeAndBakedGI(inout Light light, float3 normalWS, inout float3 bakedGI,
                           float4 shadowMask = 1) {}

// Multiplies the ambient light by the indirect occlusion.
void MixRealtimeAndBakedGI(inout Light light, float3 normalWS, inout float3 bakedGI,
                           AmbientOcclusionFactor occlusion) {
    bakedGI *= occlusion.indirectAmbientOcclusion;
}

#endif
