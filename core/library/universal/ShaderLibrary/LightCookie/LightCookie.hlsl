// Light cookies. To apply them, a pass needs `#pragma multi_compile _ _LIGHT_COOKIES`.
#ifndef UNIVERSAL_LIGHT_COOKIE_INCLUDED
#define UNIVERSAL_LIGHT_COOKIE_INCLUDED

#include "universal/ShaderLibrary/Core.hlsl"

// The wrap mode argument that leaves a uv as it is.
#define URP_TEXTURE_WRAP_MODE_NONE (-1)
// The wrap mode argument that repeats the cookie.
#define URP_TEXTURE_WRAP_MODE_REPEAT 0
// The wrap mode argument that extends the cookie's edge.
#define URP_TEXTURE_WRAP_MODE_CLAMP 1
// The type of a spot light.
#define URP_LIGHT_TYPE_SPOT 0
// The type of a directional light.
#define URP_LIGHT_TYPE_DIRECTIONAL 1
// The type of a point light.
#define URP_LIGHT_TYPE_POINT 2

// The main light's cookie.
TEXTURE2D(_MainLightCookieTexture);
// The sampler of the main light's cookie.
SAMPLER(sampler_MainLightCookieTexture);
// The cookies of the additional lights.
TEXTURE2D(_AdditionalLightsCookieAtlasTexture);
// The sampler of the cookie atlas.
SAMPLER(sampler_AdditionalLightsCookieAtlasTexture);
// World space to the main light's cookie, which spans -1 to 1. Zero if it has none.
float4x4 _MainLightWorldToLight;
// World space to each additional light's cookie.
float4x4 _AdditionalLightsWorldToLights[4];
// The scale (xy) and offset (zw) of each additional light's cookie in the atlas. Zero if it has none.
float4 _AdditionalLightsCookieAtlasUVRects[4];
// The URP_LIGHT_TYPE of each additional light.
float4 pond_AdditionalLightTypes;

// Whether the main light has a cookie.
bool IsMainLightCookieEnabled() { return _MainLightWorldToLight._m33 != 0; }
// Whether the main light's cookie is in the colour channels: always.
bool IsMainLightCookieTextureRGBFormat() { return true; }
// Whether the main light's cookie is in the alpha channel: never.
bool IsMainLightCookieTextureAlphaFormat() { return false; }
// Whether the atlas's cookies are in the colour channels: always.
bool IsAdditionalLightsCookieAtlasTextureRGBFormat() { return true; }
// Whether the atlas's cookies are in the alpha channel: never.
bool IsAdditionalLightsCookieAtlasTextureAlphaFormat() { return false; }
// Whether an additional light has a cookie.
bool IsLightCookieEnabled(int index) { return _AdditionalLightsCookieAtlasUVRects[index].x != 0; }
// The URP_LIGHT_TYPE of an additional light that has a cookie.
int GetLightCookieLightType(int index) { return pond_AdditionalLightTypes[index]; }
// World space to an additional light's cookie.
float4x4 GetLightCookieWorldToLightMatrix(int index) { return _AdditionalLightsWorldToLights[index]; }
// The scale (xy) and offset (zw) of an additional light's cookie in the atlas.
float4 GetLightCookieAtlasUVRect(int index) { return _AdditionalLightsCookieAtlasUVRects[index]; }

// The main light's cookie at a uv.
float4 SampleMainLightCookieTexture(float2 uv) {
    return SAMPLE_TEXTURE2D(_MainLightCookieTexture, sampler_MainLightCookieTexture, uv);
}

// The cookie atlas at a uv.
float4 SampleAdditionalLightsCookieAtlasTexture(float2 uv) {
    return SAMPLE_TEXTURE2D_LOD(_AdditionalLightsCookieAtlasTexture,
                                sampler_AdditionalLightsCookieAtlasTexture, uv, 0);
}

// Where a world point is in a directional light's cookie, within the atlas rectangle `rect`.
float2 ComputeLightCookieUVDirectional(float4x4 worldToLight, float3 positionWS, float4 rect,
                                       uint2 wrap) {
    float2 uv = 0.5 + 0.5 * mul(worldToLight, float4(positionWS, 1)).xy;
    uv = wrap == URP_TEXTURE_WRAP_MODE_REPEAT ? frac(uv)
         : wrap == URP_TEXTURE_WRAP_MODE_CLAMP ? saturate(uv) : uv;
    return rect.zw + rect.xy * uv;
}

// Where a world point is in a spot light's cookie, within the atlas rectangle `rect`.
float2 ComputeLightCookieUVSpot(float4x4 worldToLight, float3 positionWS, float4 rect) {
    float4 projected = mul(worldToLight, float4(positionWS, 1));
    return rect.zw + rect.xy * saturate(0.5 + 0.5 * projected.xy / projected.w);
}

// Where a world point is in a point light's octahedral cookie, within the atlas rectangle `rect`.
float2 ComputeLightCookieUVPoint(float4x4 worldToLight, float3 positionWS, float4 rect) {
    float4 local = mul(worldToLight, float4(positionWS, 1));
    float2 octahedral = PackNormalOctQuadEncode(normalize(local.xyz / local.w));
    return rect.zw + rect.xy * saturate(0.5 + 0.5 * octahedral);
}

// The colour that the main light's cookie transmits to a world point.
float3 SampleMainLightCookie(float3 positionWS) {
    float2 uv = ComputeLightCookieUVDirectional(_MainLightWorldToLight, positionWS,
                                                float4(1, 1, 0, 0), URP_TEXTURE_WRAP_MODE_NONE);
    return IsMainLightCookieEnabled() ? SampleMainLightCookieTexture(uv).rgb : 1;
}

// The colour that an additional light's cookie transmits to a world point.
float3 SampleAdditionalLightCookie(int index, float3 positionWS) {
    [branch] if (!IsLightCookieEnabled(index)) return 1;
    float4x4 worldToLight = GetLightCookieWorldToLightMatrix(index);
    float4 rect = GetLightCookieAtlasUVRect(index);
    int type = GetLightCookieLightType(index);
    float2 uv = type == URP_LIGHT_TYPE_SPOT ? ComputeLightCookieUVSpot(worldToLight, positionWS, rect)
              : type == URP_LIGHT_TYPE_POINT ? ComputeLightCookieUVPoint(worldToLight, positionWS, rect)
              : ComputeLightCookieUVDirectional(worldToLight, positionWS, rect,
                                                URP_TEXTURE_WRAP_MODE_REPEAT);
    return SampleAdditionalLightsCookieAtlasTexture(uv).rgb;
}

#endif
