// Shadows. To receive the main light's, a pass needs
// `#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE`; for those of point and
// spot lights, `_ _ADDITIONAL_LIGHT_SHADOWS`; and for soft edges, `_ _SHADOWS_SOFT`.
#ifndef UNIVERSAL_SHADOWS_INCLUDED
#define UNIVERSAL_SHADOWS_INCLUDED

#include "common/PondShadows.hlsl"
#include "core/ShaderLibrary/CommonMaterial.hlsl"
#include "core/ShaderLibrary/Shadow/ShadowSamplingTent.hlsl"
#include "universal/ShaderLibrary/Core.hlsl"

#if !defined(_RECEIVE_SHADOWS_OFF) && (defined(_MAIN_LIGHT_SHADOWS) || \
    defined(_MAIN_LIGHT_SHADOWS_CASCADE) || defined(_MAIN_LIGHT_SHADOWS_SCREEN))
// Defined when this variant receives the main light's shadows.
#define MAIN_LIGHT_CALCULATE_SHADOWS
#ifndef _MAIN_LIGHT_SHADOWS_CASCADE
// Defined when the shadow coordinate may be computed per vertex.
#define REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR
#endif
#endif

#if !defined(_RECEIVE_SHADOWS_OFF) && defined(_ADDITIONAL_LIGHT_SHADOWS)
// Defined when this variant receives the shadows of additional lights.
#define ADDITIONAL_LIGHT_CALCULATE_SHADOWS
#endif

// The value of ShadowSamplingData.softShadowQuality for hard shadows.
#define SOFT_SHADOW_QUALITY_OFF 0.0
// The value of ShadowSamplingData.softShadowQuality for 4 lookups.
#define SOFT_SHADOW_QUALITY_LOW 1.0
// The value of ShadowSamplingData.softShadowQuality for a 5 x 5 tent.
#define SOFT_SHADOW_QUALITY_MEDIUM 2.0
// The value of ShadowSamplingData.softShadowQuality for a 7 x 7 tent.
#define SOFT_SHADOW_QUALITY_HIGH 3.0
// The most cascades that the main light has.
#define MAX_SHADOW_CASCADES 4
// Defined because lighting always needs the world position.
#define REQUIRES_WORLD_SPACE_POS_INTERPOLATOR
// The baked shadows at a lightmap uv: none.
#define SAMPLE_SHADOWMASK(uv) float4(1, 1, 1, 1);
// Whether a shadow coordinate lies outside the map's range of depth.
#define BEYOND_SHADOW_FAR(coord) ((coord).z <= 0 || (coord).z >= 1)

// The scene's depth as the main light sees it.
TEXTURE2D_SHADOW(_MainLightShadowmapTexture);
// The shadow map's sampler, which compares depths.
SAMPLER_CMP(sampler_MainLightShadowmapTexture);
// The shadow map's sampler, under its newer name.
#define sampler_LinearClampCompare sampler_MainLightShadowmapTexture
// The main light's shadow at each screen uv.
TEXTURE2D(_ScreenSpaceShadowmapTexture);
// The sampler of _ScreenSpaceShadowmapTexture.
SAMPLER(sampler_ScreenSpaceShadowmapTexture);
// The shadow map's (1 / width, 1 / height, width, height).
float4 _MainLightShadowmapSize;
// World space to the shadow map's uv and depth, for each cascade and then for points in none.
float4x4 _MainLightWorldToShadow[MAX_SHADOW_CASCADES + 1];
// Each cascade's bounding sphere: its centre, and its squared radius in w.
float4 _CascadeShadowSplitSpheres0, _CascadeShadowSplitSpheres1, _CascadeShadowSplitSpheres2,
    _CascadeShadowSplitSpheres3;
// The squared radii of the cascades' spheres.
float4 _CascadeShadowSplitSphereRadii;
// (strength, 1 if soft, and the scale and offset of fading with squared distance).
float4 _MainLightShadowParams;
// The older name of _MainLightShadowParams.
#define _MainLightShadowData _MainLightShadowParams
// The shadow atlas of the point and spot lights.
TEXTURE2D_SHADOW(_AdditionalLightsShadowmapTexture);
// That atlas's sampler, which compares depths.
SAMPLER_CMP(sampler_AdditionalLightsShadowmapTexture);
#ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
// That atlas's (1 / width, 1 / height, width, height).
float4 _AdditionalShadowmapSize;
// For each additional light: (strength, 1 if soft, 1 for a point light, its first slice or -1).
float4 _AdditionalShadowParams[MAX_VISIBLE_LIGHTS];
// World space to that atlas, for each slice. A point light has six, and an object four lights.
float4x4 _AdditionalLightsWorldToShadow[24];
// The scale (x) and offset (y) of fading with squared distance.
float4 _AdditionalShadowFadeParams;
#endif
// For casters: how far to move towards the light in x, and along the normal in y. z is 0 for a
// spot light, 1 for a directional one and 2 for a point light.
float4 _ShadowBias;

// What a shadow map's filter needs to know.
struct ShadowSamplingData {
    float4 shadowOffset0; // half a texel diagonally: two offsets in each of these two
    float4 shadowOffset1;
    float4 shadowOffset2; // older versions had one in each of four
    float4 shadowOffset3;
    float4 shadowmapSize;
    float softShadowQuality;
};

// The filter parameters for a shadow map of that size.
ShadowSamplingData PondGetShadowSamplingData(float4 size, float quality) {
    float4 halfTexel = 0.5 * size.xyxy;
    ShadowSamplingData data = {halfTexel * float4(-1, -1, 1, -1), halfTexel * float4(-1, 1, 1, 1),
                               halfTexel * float4(1, -1, 0, 0),   halfTexel * float4(1, 1, 0, 0),
                               size,                              quality};
    return data;
}

// The filter parameters for the main light's shadow map.
ShadowSamplingData GetMainLightShadowSamplingData() {
    return PondGetShadowSamplingData(_MainLightShadowmapSize, _MainLightShadowParams.y);
}

// The filter parameters for an additional light's shadow map.
ShadowSamplingData GetAdditionalLightShadowSamplingData(int index = 0) {
#ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    return PondGetShadowSamplingData(_AdditionalShadowmapSize, _AdditionalShadowParams[index].y);
#else
    return (ShadowSamplingData)0;
#endif
}

// The main light's shadow strength in x, and whether it is soft in y.
float4 GetMainLightShadowParams() { return _MainLightShadowParams; }
// How dark the main light's shadows are, from 0 to 1.
float GetMainLightShadowStrength() { return _MainLightShadowParams.x; }

// The first cascade that covers a point, or 4 if none does.
float ComputeCascadeIndex(float3 positionWS) {
    return PondSelectCascade(positionWS, _CascadeShadowSplitSpheres0.xyz,
                             _CascadeShadowSplitSpheres1.xyz, _CascadeShadowSplitSpheres2.xyz,
                             _CascadeShadowSplitSpheres3.xyz, _CascadeShadowSplitSphereRadii);
}

// Where a world point is in the shadow map. Pass it to GetMainLight. With cascades, call it per
// pixel.
float4 TransformWorldToShadowCoord(float3 positionWS) {
#ifdef _MAIN_LIGHT_SHADOWS_CASCADE
    int cascade = ComputeCascadeIndex(positionWS);
#else
    int cascade = 0;
#endif
    return float4(mul(_MainLightWorldToShadow[cascade], float4(positionWS, 1)).xyz, 0);
}

// Where a vertex is in the shadow map.
float4 GetShadowCoord(VertexPositionInputs vertex) {
    return TransformWorldToShadowCoord(vertex.positionWS);
}

// The comparisons under a tent that is `width` texels wide.
float PondFilterTent(TEXTURE2D_SHADOW_PARAM(map, state), float3 coord, float4 size, uint width) {
    float2 uv;
    float sum = 0;
    for (uint i = 0; i < (width + 1) * (width + 1) / 4; i++) {
        float weight = PondGetTentTap(size, coord.xy, width, i, uv);
        sum += weight * map.SampleCmpLevelZero(state, uv, coord.z);
    }
    return sum;
}

// The mean of the comparisons at the four offsets in `data`.
float PondFilterOffsets(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord,
                        ShadowSamplingData data) {
    float2 offsets[4] = {data.shadowOffset0, data.shadowOffset1};
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += map.SampleCmpLevelZero(state, coord.xy + offsets[i], coord.z);
    return sum / 4;
}

// How lit a coordinate of a shadow map is, from 0 to 1, with the filter that `data` selects.
float SampleShadowmapFiltered(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord,
                              ShadowSamplingData data) {
    if (data.softShadowQuality == SOFT_SHADOW_QUALITY_LOW) {
        return PondFilterOffsets(map, state, coord, data);
    }
    uint width = data.softShadowQuality == SOFT_SHADOW_QUALITY_MEDIUM ? 5 : 7;
    return PondFilterTent(map, state, coord.xyz, data.shadowmapSize, width);
}

#ifdef POND_UNITY_6_NAMES
// SampleShadowmapFiltered with 4 lookups.
float SampleShadowmapFilteredLowQuality(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord,
                                        ShadowSamplingData data) {
    return PondFilterOffsets(map, state, coord, data);
}

// SampleShadowmapFiltered with a 5 x 5 tent.
float SampleShadowmapFilteredMediumQuality(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord,
                                           ShadowSamplingData data) {
    return PondFilterTent(map, state, coord.xyz, data.shadowmapSize, 5);
}

// SampleShadowmapFiltered with a 7 x 7 tent.
float SampleShadowmapFilteredHighQuality(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord,
                                         ShadowSamplingData data) {
    return PondFilterTent(map, state, coord.xyz, data.shadowmapSize, 7);
}

// In a ShadowCaster pass, 1 if the light is a spot light, otherwise 0.
float IsSpotLight() { return round(_ShadowBias.z) == 0; }
// In a ShadowCaster pass, 1 if the light is a directional light, otherwise 0.
float IsDirectionalLight() { return round(_ShadowBias.z) == 1; }
// In a ShadowCaster pass, 1 if the light is a point light, otherwise 0.
float IsPointLight() { return round(_ShadowBias.z) == 2; }
#endif

// The screen-space shadow texture at a position from ComputeScreenPos. No pass here writes it.
float SampleScreenSpaceShadowmap(float4 screenPos) {
    float w = UNITY_VERSION < 600000 ? screenPos.w : max(screenPos.w, 1e-5);
    return SAMPLE_TEXTURE2D(_ScreenSpaceShadowmapTexture, sampler_ScreenSpaceShadowmapTexture,
                            screenPos.xy / w).r;
}

// How much light reaches a coordinate of a shadow map whose strength is params.x.
float SampleShadowmap(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord, ShadowSamplingData data,
                      float4 params, bool perspective = true) {
    float3 position = perspective ? coord.xyz / coord.w : coord.xyz;
#ifdef _SHADOWS_SOFT
    float lit = PondSoftShadow(map, state, position, data.shadowmapSize);
#else
    float lit = any(abs(position.xy - 0.5) > 0.5)
        ? 1 : map.SampleCmpLevelZero(state, position.xy, saturate(position.z));
#endif
    return lerp(1, lit, params.x);
}

// SampleShadowmap with its arguments in the order of older versions.
float SampleShadowmap(float4 coord, TEXTURE2D_SHADOW_PARAM(map, state), ShadowSamplingData data,
                      float strength, bool perspective = true) {
    return SampleShadowmap(map, state, coord, data, strength.xxxx, perspective);
}

// How much of the main light reaches a shadow coordinate, with the given strength and filter.
float MainLightRealtimeShadow(float4 coord, float4 params, ShadowSamplingData data) {
#ifdef MAIN_LIGHT_CALCULATE_SHADOWS
    return SampleShadowmap(_MainLightShadowmapTexture, sampler_MainLightShadowmapTexture, coord,
                           data, params, false);
#else
    return 1;
#endif
}

// How much of the main light reaches a shadow coordinate: 1 if unshadowed.
float MainLightRealtimeShadow(float4 coord) {
    return MainLightRealtimeShadow(coord, _MainLightShadowParams, GetMainLightShadowSamplingData());
}

// How far the main light's shadows have faded with distance, from 0 to 1.
float GetMainLightShadowFade(float3 positionWS) {
    float squared = Length2(positionWS - _WorldSpaceCameraPos);
    return saturate(squared * _MainLightShadowParams.z + _MainLightShadowParams.w);
}

// The square of GetMainLightShadowFade, as older versions fade.
float GetShadowFade(float3 positionWS) {
    return Sq(GetMainLightShadowFade(positionWS));
}

// The main light's shadow, faded out towards the shadow distance. Nothing is baked here.
float MainLightShadow(float4 coord, float3 positionWS, float4 shadowMask, float4 channels) {
    return lerp(MainLightRealtimeShadow(coord), 1, GetMainLightShadowFade(positionWS));
}

// A real-time shadow that gives way to the baked one as `fade` goes from 0 to 1.
float MixRealtimeAndBakedShadows(float realtime, float baked, float fade) {
    return lerp(realtime, baked, fade);
}

// The main light's shadow, faded with distance.
float ApplyShadowFade(float shadow, float3 positionWS) {
    return lerp(shadow, 1, Sq(GetShadowFade(positionWS)));
}

// An additional light's (shadow strength, 1 if soft, 1 for a point light, its first slice or -1).
float4 GetAdditionalLightShadowParams(int index) {
#ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    return _AdditionalShadowParams[index];
#else
    return float4(0, 0, 0, -1);
#endif
}

// How much of an additional light reaches a point, with the given slice, strength and filter.
float AdditionalLightRealtimeShadow(int index, float3 positionWS, float3 lightDirection,
                                    float4 params, ShadowSamplingData data) {
#ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    [branch] if (params.w < 0) return 1;
    int slice = params.w + (params.z ? PondSelectCubeFace(-lightDirection) : 0);
    float4 coord = mul(_AdditionalLightsWorldToShadow[slice], float4(positionWS, 1));
    return SampleShadowmap(_AdditionalLightsShadowmapTexture,
                           sampler_AdditionalLightsShadowmapTexture, coord, data, params, true);
#else
    return 1;
#endif
}

// How much of an additional light reaches a point: 1 if unshadowed. A point light needs the
// direction towards it.
float AdditionalLightRealtimeShadow(int index, float3 positionWS,
                                    float3 lightDirection = float3(1, 0, 0)) {
    return AdditionalLightRealtimeShadow(index, positionWS, lightDirection,
                                         GetAdditionalLightShadowParams(index),
                                         GetAdditionalLightShadowSamplingData(index));
}

// An additional light's shadow strength. The spelling is URP's.
float GetAdditionalLightShadowStrenth(int index) {
#ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    return _AdditionalShadowParams[index].x;
#else
    return 1;
#endif
}

// The channel of `shadowMask` that `channels` selects, or 1 if none, at the strength params.x.
float BakedShadow(float4 shadowMask, float4 channels, float4 params) {
    return 1 - params.x * dot(1 - shadowMask, channels);
}

// The same at full strength. Unity 6 returns 1 in a variant without baked shadows.
float BakedShadow(float4 shadowMask, float4 channels) {
    return BakedShadow(shadowMask, channels, UNITY_VERSION < 600000);
}

// How far the shadows of additional lights have faded with distance, from 0 to 1.
float GetAdditionalLightShadowFade(float3 positionWS) {
#ifdef ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    float squared = Length2(positionWS - _WorldSpaceCameraPos);
    return saturate(squared * _AdditionalShadowFadeParams.x + _AdditionalShadowFadeParams.y);
#else
    return 1;
#endif
}

// An additional light's shadow, faded out towards the shadow distance. Nothing is baked here.
float AdditionalLightShadow(int index, float3 positionWS, float3 lightDirection, float4 shadowMask,
                            float4 channels) {
    return lerp(AdditionalLightRealtimeShadow(index, positionWS, lightDirection), 1,
                GetAdditionalLightShadowFade(positionWS));
}

// A caster's position, moved away from the light and into the surface, against shadow acne.
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection) {
    float grazing = 1 - saturate(dot(normalWS, lightDirection));
    return positionWS + _ShadowBias.x * lightDirection + (_ShadowBias.y * grazing) * normalWS;
}

// A caster's clip position, flattened on the near plane if it is nearer and the light directional.
float4 ApplyShadowClamping(float4 positionCS) {
    if (round(_ShadowBias.z) == 1) positionCS.z = min(positionCS.z, positionCS.w);
    return positionCS;
}

#endif
