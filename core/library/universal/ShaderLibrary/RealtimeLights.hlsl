// The scene's lights: one main directional light, and further ones that a shader loops over.
#ifndef UNIVERSAL_REALTIME_LIGHTS_INCLUDED
#define UNIVERSAL_REALTIME_LIGHTS_INCLUDED

#include "universal/ShaderLibrary/AmbientOcclusion.hlsl"
#include "universal/ShaderLibrary/LightCookie/LightCookie.hlsl"
#include "universal/ShaderLibrary/Shadows.hlsl"

// One light, as it reaches one point.
struct Light {
    float3 direction; // towards the light
    float3 color;
    float distanceAttenuation; // falloff with distance, and outside a spot light's cone
    float shadowAttenuation;   // 1 if unshadowed
    uint layerMask;
};

// Opens a loop over `count` additional lights, whose counter is lightIndex.
#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0; lightIndex < (count); lightIndex++) {
// Closes the loop that LIGHT_LOOP_BEGIN opened.
#define LIGHT_LOOP_END }

// How many directional lights LIGHT_LOOP_BEGIN leaves for a loop of their own: none.
#define URP_FP_DIRECTIONAL_LIGHTS_COUNT 0
// Skips a light that is baked into a lightmap. None is.
#define FORWARD_PLUS_SUBTRACTIVE_LIGHT_CHECK
// Unity 6.1's name for FORWARD_PLUS_SUBTRACTIVE_LIGHT_CHECK.
#define CLUSTER_LIGHT_LOOP_SUBTRACTIVE_LIGHT_CHECK

// Inverse-square falloff, eased to zero at the range (Karis 2013). params.x is 1 / range squared.
float DistanceAttenuation(float distanceSquared, float2 params) {
    return Sq(saturate(1 - Sq(distanceSquared * params.x))) / distanceSquared;
}

// A spot light's falloff, from 1 inside its inner cone to 0 at the outer one.
float AngleAttenuation(float3 spotDirection, float3 lightDirection, float2 params) {
    return Sq(saturate(dot(spotDirection, lightDirection) * params.x + params.y));
}

// The main directional light, without shadows.
Light GetMainLight() {
    Light light = {_MainLightPosition.xyz, _MainLightColor.rgb, 1, 1, UINT_MAX};
    return light;
}

// The main light, with its shadow at a coordinate from TransformWorldToShadowCoord.
Light GetMainLight(float4 shadowCoord) {
    Light light = GetMainLight();
    light.shadowAttenuation = MainLightRealtimeShadow(shadowCoord);
    return light;
}

// The main light, with its cookie and with its shadow faded by distance.
Light GetMainLight(float4 shadowCoord, float3 positionWS, float4 shadowMask) {
    Light light = GetMainLight();
    light.shadowAttenuation =
        MainLightShadow(shadowCoord, positionWS, shadowMask, _MainLightOcclusionProbes);
#ifdef _LIGHT_COOKIES
    light.color *= SampleMainLightCookie(positionWS);
#endif
    return light;
}

// The main light at a pixel, with its shadows.
Light GetMainLight(InputData pixel, float4 shadowMask, AmbientOcclusionFactor occlusion) {
    return GetMainLight(pixel.shadowCoord, pixel.positionWS, shadowMask);
}

// How many lights there are beside the main one.
int GetAdditionalLightsCount() {
    return _AdditionalLightsCount.x;
}

// The start of the object's range of light indices: 0, as the light arrays are per object.
uint GetPerObjectLightIndexOffset() {
    return 0;
}

// The index of the object's nth additional light: the same, as the light arrays are per object.
int GetPerObjectLightIndex(uint index) {
    return index;
}

// An additional light as it reaches a world point, by its index in the scene.
Light GetAdditionalPerObjectLight(int index, float3 positionWS) {
    float4 position = _AdditionalLightsPosition[index];
    float4 params = _AdditionalLightsAttenuation[index];
    float3 toLight = position.xyz - position.w * positionWS;
    float squared = max(Length2(toLight), HALF_MIN);

    Light light = GetMainLight();
    light.direction = toLight * rsqrt(squared);
    light.color = _AdditionalLightsColor[index].rgb;
    light.distanceAttenuation =
        DistanceAttenuation(squared, params.xy) *
        AngleAttenuation(_AdditionalLightsSpotDir[index].xyz, light.direction, params.zw);
    return light;
}

// An additional light as it reaches a world point. Count up to GetAdditionalLightsCount().
Light GetAdditionalLight(uint index, float3 positionWS) {
    return GetAdditionalPerObjectLight(index, positionWS);
}

// An additional light as it reaches a world point, with its shadow and its cookie.
Light GetAdditionalLight(uint index, float3 positionWS, float4 shadowMask) {
    Light light = GetAdditionalPerObjectLight(index, positionWS);
    light.shadowAttenuation = AdditionalLightShadow(index, positionWS, light.direction, shadowMask,
                                                    _AdditionalLightsOcclusionProbes[index]);
#ifdef _LIGHT_COOKIES
    light.color *= SampleAdditionalLightCookie(index, positionWS);
#endif
    return light;
}

// An additional light as it reaches a pixel.
Light GetAdditionalLight(uint index, InputData pixel, float4 shadowMask,
                         AmbientOcclusionFactor occlusion) {
    return GetAdditionalLight(index, pixel.positionWS, shadowMask);
}

// The baked shadows at a pixel: none.
float4 CalculateShadowMask(InputData pixel) {
    return 1;
}

#endif
