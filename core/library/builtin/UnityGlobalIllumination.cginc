// Gathers the light at a point: the pass's light after shadows, ambient light and reflections.
#ifndef UNITY_GLOBAL_ILLUMINATION_INCLUDED
#define UNITY_GLOBAL_ILLUMINATION_INCLUDED

#include "UnityImageBasedLighting.cginc"
#include "UnityShadowLibrary.cginc"
#include "UnityStandardUtils.cginc"
#include "common/PondShading.hlsl"

// Zeroes a light.
void ResetUnityLight(out UnityLight light) {
    light = (UnityLight)0;
    light.dir.y = 1;
}

// Zeroes the direct and indirect light.
void ResetUnityGI(out UnityGI gi) {
    gi = (UnityGI)0;
    ResetUnityLight(gi.light);
}

// The pass's light after shadows, and the ambient light after occlusion.
UnityGI UnityGI_Base(UnityGIInput data, half occlusion, half3 worldNormal) {
    UnityGI gi = (UnityGI)0;
    gi.light = data.light;
    gi.light.color *= data.atten;
#if UNITY_SHOULD_SAMPLE_SH
    gi.indirect.diffuse = occlusion * ShadeSHPerPixel(worldNormal, data.ambient, data.worldPos);
#endif
    return gi;
}

// Samples `probe`, which is probe `index` of `data`, with box projection where that is enabled.
float3 PondSampleProbe(TextureCube probe, UnityGIInput data, int index,
                       Unity_GlossyEnvironmentData lookup) {
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    lookup.reflUVW =
        BoxProjectedCubemapDirection(lookup.reflUVW, data.worldPos, data.probePosition[index],
                                     data.boxMin[index], data.boxMax[index]);
#endif
    return Unity_GlossyEnvironment(probe, samplerunity_SpecCube0, data.probeHDR[index], lookup);
}

// The prefiltered reflection of the environment, after occlusion.
float3 UnityGI_IndirectSpecular(UnityGIInput data, half occlusion,
                                Unity_GlossyEnvironmentData lookup) {
#ifdef _GLOSSYREFLECTIONS_OFF
    float3 reflection = unity_IndirectSpecColor.rgb;
#else
    float3 reflection = PondSampleProbe(unity_SpecCube0, data, 0, lookup);
#ifdef UNITY_SPECCUBE_BLENDING
    float weight = data.boxMin[0].w;
    [branch] if (weight < 1) {
        reflection = lerp(PondSampleProbe(unity_SpecCube1, data, 1, lookup), reflection, weight);
    }
#endif
#endif
    return occlusion * reflection;
}

// The older form of UnityGI_IndirectSpecular, whose normal is unused.
float3 UnityGI_IndirectSpecular(UnityGIInput data, half occlusion, half3 worldNormal,
                                Unity_GlossyEnvironmentData lookup) {
    return UnityGI_IndirectSpecular(data, occlusion, lookup);
}

// The light at a point, without reflections.
UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half3 worldNormal) {
    return UnityGI_Base(data, occlusion, worldNormal);
}

// The light at a point, with reflections.
UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half3 worldNormal,
                                Unity_GlossyEnvironmentData lookup) {
    UnityGI gi = UnityGI_Base(data, occlusion, worldNormal);
    gi.indirect.specular = UnityGI_IndirectSpecular(data, occlusion, lookup);
    return gi;
}

// The light at a point, with reflections as sharp as `smoothness` unless they are turned off.
UnityGI UnityGlobalIllumination(UnityGIInput data, half occlusion, half smoothness,
                                half3 worldNormal, bool reflections = true) {
    if (!reflections) return UnityGI_Base(data, occlusion, worldNormal);
    return UnityGlobalIllumination(
        data, occlusion, worldNormal,
        UnityGlossyEnvironmentSetup(smoothness, data.worldViewDir, worldNormal, 0));
}

// Splits baked light into `light`, along the texel's direction, and the ambient rest.
float3 DecodeDirectionalSpecularLightmap(half3 color, half4 directionTexel, half3 worldNormal,
                                         bool isRealtime, half4 normalTexel,
                                             out UnityLight light) {
    float3 direction = 2 * directionTexel.xyz - 1;
    float directionality = max(length(direction), 0.001);
    UnityLight dominant = {color * directionality, direction / directionality, 0};
    light = dominant;
    return (color - light.color) * saturate(dot(worldNormal, light.dir));
}

// Darkens baked light where a real-time caster shadows the main light: subtractive lighting.
float3 SubtractMainLightWithRealtimeAttenuationFromLightmap(half3 baked, half attenuation,
                                                            half4 texel, half3 worldNormal) {
    float3 direct = _LightColor0.rgb * LambertTerm(worldNormal, _WorldSpaceLightPos0.xyz);
    return PondSubtractShadow(baked, direct * (1 - attenuation), unity_ShadowColor.rgb,
                              1 - _LightShadowData.x);
}

#endif
