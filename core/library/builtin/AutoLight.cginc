// Macros that give a forward pass its shadows and its light's attenuation, for every light type.
// They need `#pragma multi_compile_fwdbase` or `multi_compile_fwdadd`, a vertex input called `v`,
// and a vertex output whose clip position is called `pos`.
#ifndef AUTOLIGHT_INCLUDED
#define AUTOLIGHT_INCLUDED

#include "UnityShadowLibrary.cginc"

#if !defined(POINT) && !defined(SPOT) && !defined(DIRECTIONAL) && !defined(POINT_COOKIE) && \
    !defined(DIRECTIONAL_COOKIE)
// Defined when the pass's light is directional, which is assumed if no keyword says otherwise.
#define DIRECTIONAL 1
#endif

// ---- Shadows ----

#if defined(SHADOWS_SCREEN)
// The light that reaches the opaque surface at each screen uv. The macros compute the same value
// without it.
UNITY_DECLARE_SCREENSPACE_SHADOWMAP(_ShadowMapTexture);

// The light that reaches the opaque surface at a position from ComputeScreenPos: 1 if unshadowed.
float unitySampleShadow(float4 screenPos) {
    return PondCollectShadow(screenPos.xy / screenPos.w);
}

// Declares _ShadowCoord in a vertex output, as TEXCOORD`index`.
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
// Writes _ShadowCoord. Set output.pos first.
#define TRANSFER_SHADOW(output) output._ShadowCoord = ComputeScreenPos(output.pos);
// TRANSFER_SHADOW for a vertex whose world position is known.
#define TRANSFER_SHADOW_WPOS(output, worldPos) TRANSFER_SHADOW(output)
// The light that reaches this pixel: 1 if unshadowed.
#define SHADOW_ATTENUATION(input) unitySampleShadow(input._ShadowCoord)
// The shadow coordinate in a fragment's input.
#define READ_SHADOW_COORDS(input) input._ShadowCoord

#elif defined(SHADOWS_DEPTH) && defined(SPOT)
// Declares _ShadowCoord in a vertex output, as TEXCOORD`index`.
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
// Writes _ShadowCoord from v.vertex.
#define TRANSFER_SHADOW(output) TRANSFER_SHADOW_WPOS(output, mul(unity_ObjectToWorld, v.vertex))
// TRANSFER_SHADOW for a vertex whose world position is known.
#define TRANSFER_SHADOW_WPOS(output, worldPos) \
    output._ShadowCoord = mul(unity_WorldToShadow[0], float4((worldPos).xyz, 1));
// The light that reaches this pixel: 1 if unshadowed.
#define SHADOW_ATTENUATION(input) UnitySampleShadowmap(input._ShadowCoord)
// The shadow coordinate in a fragment's input.
#define READ_SHADOW_COORDS(input) input._ShadowCoord

#elif defined(SHADOWS_CUBE)
// Declares _ShadowCoord in a vertex output, as TEXCOORD`index`.
#define SHADOW_COORDS(index) float3 _ShadowCoord : TEXCOORD##index;
// Writes _ShadowCoord from v.vertex.
#define TRANSFER_SHADOW(output) TRANSFER_SHADOW_WPOS(output, mul(unity_ObjectToWorld, v.vertex))
// TRANSFER_SHADOW for a vertex whose world position is known.
#define TRANSFER_SHADOW_WPOS(output, worldPos) \
    output._ShadowCoord.xyz = (worldPos).xyz - _LightPositionRange.xyz;
// The light that reaches this pixel: 1 if unshadowed.
#define SHADOW_ATTENUATION(input) UnitySampleShadowmap(input._ShadowCoord.xyz)
// The shadow coordinate in a fragment's input.
#define READ_SHADOW_COORDS(input) float4(input._ShadowCoord.xyz, 1)

#else
// Declares _ShadowCoord in a vertex output, as TEXCOORD`index`, when the light casts shadows.
#define SHADOW_COORDS(index)
// Writes _ShadowCoord, when the light casts shadows. Set output.pos first.
#define TRANSFER_SHADOW(output)
// TRANSFER_SHADOW for a vertex whose world position is known.
#define TRANSFER_SHADOW_WPOS(output, worldPos)
// The light that reaches this pixel: 1 if unshadowed.
#define SHADOW_ATTENUATION(input) 1.0
// The shadow coordinate in a fragment's input, when the light casts shadows.
#define READ_SHADOW_COORDS(input) 0
#endif

// The light that reaches a point, with shadows faded out towards the shadow distance.
float UnityComputeForwardShadows(float2 lightmapUV, float3 worldPos, float4 screenPos) {
    float shadow = 1;
#if defined(SHADOWS_SCREEN)
    shadow = unitySampleShadow(screenPos);
#elif defined(SHADOWS_DEPTH) && defined(SPOT)
    shadow = UnitySampleShadowmap(mul(unity_WorldToShadow[0], float4(worldPos, 1)));
#elif defined(SHADOWS_CUBE)
    shadow = UnitySampleShadowmap(worldPos - _LightPositionRange.xyz);
#endif
    float depth = dot(UNITY_MATRIX_V[2].xyz, _WorldSpaceCameraPos - worldPos);
    float fade = UnityComputeShadowFade(UnityComputeShadowFadeDistance(worldPos, depth));
    return UnityMixRealtimeAndBakedShadows(shadow, 1, fade);
}

// The w of a shadow coordinate.
#define UNITY_SHADOW_W(w) w
// The shadow coordinate that UNITY_SHADOW_ATTENUATION needs with a lightmap: none.
#define UNITY_READ_SHADOW_COORDS(input) 0

#if defined(SHADOWS_SCREEN) || defined(HANDLE_SHADOWS_BLENDING_IN_GI)
// The newer form of SHADOW_COORDS.
#define UNITY_SHADOW_COORDS(index) SHADOW_COORDS(index)
// The newer form of TRANSFER_SHADOW.
#define UNITY_TRANSFER_SHADOW(output, lightmapUV) TRANSFER_SHADOW(output)
#else
// The newer form of SHADOW_COORDS.
#define UNITY_SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
// The newer form of TRANSFER_SHADOW. Point and spot shadows use the world position instead.
#define UNITY_TRANSFER_SHADOW(output, lightmapUV)
#endif

#if defined(HANDLE_SHADOWS_BLENDING_IN_GI)
// SHADOW_ATTENUATION, which the global illumination functions then fade.
#define UNITY_SHADOW_ATTENUATION(input, worldPos) SHADOW_ATTENUATION(input)
#elif defined(SHADOWS_SCREEN)
// The newer form of SHADOW_ATTENUATION, which fades with distance.
#define UNITY_SHADOW_ATTENUATION(input, worldPos) \
    UnityComputeForwardShadows(0, (worldPos).xyz, input._ShadowCoord)
#elif defined(SHADOWS_DEPTH) || defined(SHADOWS_CUBE)
// The newer form of SHADOW_ATTENUATION, which fades with distance.
#define UNITY_SHADOW_ATTENUATION(input, worldPos) UnityComputeForwardShadows(0, (worldPos).xyz, 0)
#else
// The newer form of SHADOW_ATTENUATION, which fades with distance.
#define UNITY_SHADOW_ATTENUATION(input, worldPos) 1.0
#endif

// ---- Attenuation ----

// The attenuation at a point in light space, in which the range is 1. _LightTextureB0 holds the
// same curve.
float PondRangeAttenuation(float3 lightCoord) {
    float squared = dot(lightCoord, lightCoord);
    return saturate((1 - squared) / 0.36) / (1 + 25 * squared);
}

#ifndef DIRECTIONAL
// World space to light space: the range is 1, or a directional light's cookie spans 0 to 1.
float4x4 unity_WorldToLight;
#endif

#ifdef POINT_COOKIE
// The light's cookie.
samplerCUBE _LightTexture0;
#elif !defined(DIRECTIONAL)
// The cookie of a spot or directional light, or a point light's attenuation by squared distance.
sampler2D _LightTexture0;
#endif

#if defined(SPOT) || defined(POINT_COOKIE)
// The light's attenuation by squared distance.
sampler2D _LightTextureB0;
#endif

#if defined(SPOT)
// The alpha of a spot light's cookie at a point in light space.
float UnitySpotCookie(float4 lightCoord) {
    return tex2D(_LightTexture0, 0.5 + lightCoord.xy / lightCoord.w).a;
}

// A spot light's attenuation with distance.
float UnitySpotAttenuate(float3 lightCoord) {
    return PondRangeAttenuation(lightCoord);
}

// The type of a point in light space.
#define POND_LIGHT_COORD float4
// The light's attenuation at a point in light space, without shadows.
#define POND_ATTENUATION(coord) \
    (coord.z > 0 ? UnitySpotCookie(coord) * UnitySpotAttenuate(coord.xyz) : 0)
#elif defined(POINT)
// The type of a point in light space.
#define POND_LIGHT_COORD float3
// The light's attenuation at a point in light space, without shadows.
#define POND_ATTENUATION(coord) PondRangeAttenuation(coord)
#elif defined(POINT_COOKIE)
// The type of a point in light space.
#define POND_LIGHT_COORD float3
// The light's attenuation at a point in light space, without shadows.
#define POND_ATTENUATION(coord) (PondRangeAttenuation(coord) * texCUBE(_LightTexture0, coord).a)
#elif defined(DIRECTIONAL_COOKIE)
// The type of a point in light space.
#define POND_LIGHT_COORD float2
// The light's attenuation at a point in light space, without shadows.
#define POND_ATTENUATION(coord) tex2D(_LightTexture0, coord).a
#endif

#ifdef POND_LIGHT_COORD
// Declares the variable `lightCoord`: worldPos in light space.
#define DECLARE_LIGHT_COORD(input, worldPos) \
    POND_LIGHT_COORD lightCoord = (POND_LIGHT_COORD)mul(unity_WorldToLight, float4((worldPos).xyz, 1))
// Declares _LightCoord in a vertex output, as TEXCOORD`index`.
#define DECLARE_LIGHT_COORDS(index) POND_LIGHT_COORD _LightCoord : TEXCOORD##index;
// Writes _LightCoord from v.vertex.
#define COMPUTE_LIGHT_COORDS(output) \
    output._LightCoord = (POND_LIGHT_COORD)mul(unity_WorldToLight, mul(unity_ObjectToWorld, v.vertex));
// The light's attenuation times its shadow, from the members of LIGHTING_COORDS.
#define LIGHT_ATTENUATION(input) (POND_ATTENUATION(input._LightCoord) * SHADOW_ATTENUATION(input))
// Declares the variable `name`: the light's attenuation times its shadow, from 0 to 1. It also
// declares `lightCoord` and `shadow`.
#define UNITY_LIGHT_ATTENUATION(name, input, worldPos) \
    DECLARE_LIGHT_COORD(input, worldPos); \
    float shadow = UNITY_SHADOW_ATTENUATION(input, worldPos); \
    float name = POND_ATTENUATION(lightCoord) * shadow;
#else
// Declares _LightCoord in a vertex output, for lights with a range or a cookie.
#define DECLARE_LIGHT_COORDS(index)
// Writes _LightCoord from v.vertex, for lights with a range or a cookie.
#define COMPUTE_LIGHT_COORDS(output)
// The light's attenuation times its shadow, from the members of LIGHTING_COORDS.
#define LIGHT_ATTENUATION(input) SHADOW_ATTENUATION(input)
// Declares the variable `name`: the light's attenuation times its shadow, from 0 to 1.
#define UNITY_LIGHT_ATTENUATION(name, input, worldPos) \
    float name = UNITY_SHADOW_ATTENUATION(input, worldPos);
#endif

// Declares what LIGHT_ATTENUATION needs in a vertex output, as two TEXCOORDs.
#define LIGHTING_COORDS(lightIndex, shadowIndex) \
    DECLARE_LIGHT_COORDS(lightIndex) SHADOW_COORDS(shadowIndex)
// Writes the members of LIGHTING_COORDS from v.vertex. Set output.pos first.
#define TRANSFER_VERTEX_TO_FRAGMENT(output) COMPUTE_LIGHT_COORDS(output) TRANSFER_SHADOW(output)
// The newer form of LIGHTING_COORDS.
#define UNITY_LIGHTING_COORDS(lightIndex, shadowIndex) \
    DECLARE_LIGHT_COORDS(lightIndex) UNITY_SHADOW_COORDS(shadowIndex)
// The newer form of TRANSFER_VERTEX_TO_FRAGMENT.
#define UNITY_TRANSFER_LIGHTING(output, lightmapUV) \
    COMPUTE_LIGHT_COORDS(output) UNITY_TRANSFER_SHADOW(output, lightmapUV)

#endif
