// Sampling shadow maps, and fading and mixing shadows.
#ifndef UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED
#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

#include "UnityCG.cginc"
#include "common/PondTent.hlsl"

// A number in a shadow coordinate.
#define unityShadowCoord float
// Two numbers of a shadow coordinate.
#define unityShadowCoord2 float2
// Three numbers of a shadow coordinate.
#define unityShadowCoord3 float3
// A shadow coordinate.
#define unityShadowCoord4 float4
// A matrix that makes shadow coordinates.
#define unityShadowCoord4x4 float4x4

#if defined(SHADOWS_SCREEN) || defined(SHADOWS_CUBE) || (defined(SHADOWS_DEPTH) && defined(SPOT))
#include "common/PondShadows.hlsl"
#endif

#if defined(SHADOWS_SCREEN)
// The directional light's cascades.
UNITY_DECLARE_SHADOWMAP(pond_ShadowAtlas);
// The atlas's (1 / width, 1 / height, width, height).
float4 pond_ShadowAtlas_TexelSize;
// The camera's depth texture, under a name that shaders do not declare.
sampler2D pond_ShadowDepthTexture;
// Takes (screen uv, stored depth, 1) to the atlas, or to world space if there are several cascades.
float4x4 pond_ScreenToShadow;
// x is the stored depth at the shadow distance; y is 1 if there are several cascades.
float4 pond_ShadowParams;

// The light that reaches the depth texture's surface at a screen uv. Unity computes this in a
// full-screen pass; doing it in the receiver gives the same value without that pass.
float PondCollectShadow(float2 uv) {
    float depth = tex2Dlod(pond_ShadowDepthTexture, float4(uv, 0, 0)).r;
    float4 projected = mul(pond_ScreenToShadow, float4(uv, depth, 1));
    float3 coord = projected.xyz * rcp(projected.w);
    [branch] if (pond_ShadowParams.y) {
        int cascade = PondSelectCascade(coord, unity_ShadowSplitSpheres[0].xyz,
                                        unity_ShadowSplitSpheres[1].xyz,
                                        unity_ShadowSplitSpheres[2].xyz,
                                        unity_ShadowSplitSpheres[3].xyz, unity_ShadowSplitSqRadii);
        coord = cascade < 4 ? mul(unity_WorldToShadow[cascade], float4(coord, 1)).xyz : -1;
    }
    coord.x = depth > pond_ShadowParams.x ? coord.x : -1;
    float lit = PondSoftShadow(pond_ShadowAtlas, samplerpond_ShadowAtlas, coord,
                               pond_ShadowAtlas_TexelSize);
    return lerp(_LightShadowData.x, 1, lit);
}

#elif defined(SHADOWS_CUBE) || (defined(SHADOWS_DEPTH) && defined(SPOT))
#ifndef SHADOWMAPSAMPLER_DEFINED
// Defined once _ShadowMapTexture is declared.
#define SHADOWMAPSAMPLER_DEFINED
// The shadow atlas of the point and spot lights.
UNITY_DECLARE_SHADOWMAP(_ShadowMapTexture);
#endif
// Defined once _ShadowMapTexture_TexelSize is declared too.
#define SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED
// The atlas's (1 / width, 1 / height, width, height).
float4 _ShadowMapTexture_TexelSize;

// The light that reaches a projective coordinate of the atlas: 1 if unshadowed.
float PondSamplePunctualShadow(float4 coord) {
    float lit = PondSoftShadow(_ShadowMapTexture, sampler_ShadowMapTexture,
                               coord.xyz * rcp(coord.w), _ShadowMapTexture_TexelSize);
    return lerp(_LightShadowData.x, 1, lit);
}

#ifdef SHADOWS_CUBE
// World space to the atlas, for each cube face of the point light.
float4x4 pond_WorldToShadowFace[6];

// The light that reaches a point, given by its offset from the point light: 1 if unshadowed.
float UnitySampleShadowmap(float3 fromLight) {
    return PondSamplePunctualShadow(mul(pond_WorldToShadowFace[PondSelectCubeFace(fromLight)],
                                        float4(_LightPositionRange.xyz + fromLight, 1)));
}
#else
// The spot light that reaches a coordinate from unity_WorldToShadow[0]: 1 if unshadowed.
float UnitySampleShadowmap(float4 coord) {
    return PondSamplePunctualShadow(coord);
}
#endif
#endif

// The distance by which shadows fade out, from a point and its depth in front of the camera.
float UnityComputeShadowFadeDistance(float3 worldPos, float depth) {
    float fromCenter = distance(worldPos, unity_ShadowFadeCenterAndType.xyz);
    return lerp(depth, fromCenter, unity_ShadowFadeCenterAndType.w);
}

// How far shadows have faded at that distance, from 0 to 1.
float UnityComputeShadowFade(float fadeDistance) {
    return saturate(fadeDistance * _LightShadowData.z + _LightShadowData.w);
}

// The fraction of four lights not occluded by baked shadows: all of it, since nothing is baked.
float4 UnityGetRawBakedOcclusions(float2 lightmapUV, float3 worldPos) {
    return 1;
}

// The fraction of this light not occluded by baked shadows: all of it, since nothing is baked.
float UnitySampleBakedOcclusion(float2 lightmapUV, float3 worldPos) {
    return 1;
}

// A real-time shadow that gives way to the baked one as `fade` goes from 0 to 1.
float UnityMixRealtimeAndBakedShadows(half realtime, half baked, half fade) {
#if !defined(SHADOWS_SCREEN) && !defined(SHADOWS_DEPTH) && !defined(SHADOWS_CUBE)
    return baked;
#elif SHADER_TARGET <= 20
    return realtime;
#else
    return lerp(realtime, baked, fade);
#endif
}

// How a receiver's depth changes with the shadow map's uv (xy), and a constant bias (z). Zero
// without UNITY_USE_RECEIVER_PLANE_BIAS.
float3 UnityGetReceiverPlaneDepthBias(float3 coord, float scale) {
#if defined(UNITY_USE_RECEIVER_PLANE_BIAS) && defined(SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED)
    float3 normal = cross(ddx(coord), ddy(coord));
    float2 slope = -scale * normal.xy / normal.z;
    return float3(slope, min(dot(abs(slope), _ShadowMapTexture_TexelSize.xy), 0.01));
#else
    return 0;
#endif
}

// The shadow coordinate at uv + offset, with the depth that the receiver's plane has there.
float3 UnityCombineShadowcoordComponents(float2 uv, float2 offset, float depth, float3 bias) {
    return float3(uv + offset, depth + dot(bias, float3(offset, 1)));
}

#ifdef SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED
// One bilinear comparison at `uv`, with the bias measured from `origin`.
float PondCompareShadow(float2 uv, float2 origin, float depth, float3 bias) {
    return UNITY_SAMPLE_SHADOW(_ShadowMapTexture,
                               UnityCombineShadowcoordComponents(origin, uv - origin, depth, bias));
}

// The mean of 3 x 3 comparisons, a texel apart.
float PondFilterBox(float4 coord, float3 bias) {
    float sum = 0;
    for (int i = 0; i < 9; i++) {
        float2 uv = coord.xy + int2(i % 3 - 1, i / 3 - 1) * _ShadowMapTexture_TexelSize.xy;
        sum += PondCompareShadow(uv, coord.xy, coord.z, bias);
    }
    return sum / 9;
}

// The comparisons under a tent that is `width` texels wide.
float PondFilterTent(float4 coord, float3 bias, uint width) {
    float4 size = _ShadowMapTexture_TexelSize;
    float2 corner = floor(coord.xy * size.zw + 0.5) * size.xy, uv;
    float sum = 0;
    for (uint i = 0; i < (width + 1) * (width + 1) / 4; i++) {
        float weight = PondGetTentTap(size, coord.xy, width, i, uv);
        sum += weight * PondCompareShadow(uv, corner, coord.z, bias);
    }
    return sum;
}

// The comparisons under a separable kernel, two texels to a lookup (Castano 2013). `kernel` holds
// the weights at distances of 0 to 3 texels.
float PondFilterKernel(float4 coord, float3 bias, int radius, float4 kernel) {
    float4 size = _ShadowMapTexture_TexelSize;
    float2 position = coord.xy * size.zw + 0.5, t = frac(position);
    float2 origin = (floor(position) - 0.5) * size.xy;
    float sum = 0;
    for (int i = 0; i < (radius + 1) * (radius + 1); i++) {
        int2 first = 2 * int2(i % (radius + 1), i / (radius + 1)) - radius;
        float2 weights[3];
        for (int j = 0; j < 3; j++) {
            weights[j] = float2(kernel[abs(first.x + j - 1)], kernel[abs(first.y + j - 1)]);
        }
        float2 second = lerp(weights[2], weights[1], t);
        float2 pair = lerp(weights[1], weights[0], t) + second;
        float2 uv = origin + (first + second / pair) * size.xy;
        sum += pair.x * pair.y * PondCompareShadow(uv, origin, coord.z, bias);
    }
    return sum;
}

// The result of a filter of _ShadowMapTexture.
#define POND_FILTER_SHADOW(call) call
#else
// 1, because this variant has no _ShadowMapTexture.
#define POND_FILTER_SHADOW(call) 1
#endif

// The shadow map under a 3 x 3 box filter.
float UnitySampleShadowmap_PCF3x3NoHardwareSupport(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterBox(coord, bias));
}

// The shadow map under a 3 x 3 tent filter.
float UnitySampleShadowmap_PCF3x3(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterTent(coord, bias, 3));
}

// The shadow map under a 3 x 3 tent filter.
float UnitySampleShadowmap_PCF3x3Tent(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterTent(coord, bias, 3));
}

// The shadow map under a 5 x 5 tent filter.
float UnitySampleShadowmap_PCF5x5(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterTent(coord, bias, 5));
}

// The shadow map under a 5 x 5 tent filter.
float UnitySampleShadowmap_PCF5x5Tent(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterTent(coord, bias, 5));
}

// The shadow map under a 7 x 7 tent filter.
float UnitySampleShadowmap_PCF7x7(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterTent(coord, bias, 7));
}

// The shadow map under a 7 x 7 tent filter.
float UnitySampleShadowmap_PCF7x7Tent(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterTent(coord, bias, 7));
}

// The shadow map under a 3 x 3 bell-shaped filter.
float UnitySampleShadowmap_PCF3x3Gaussian(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterKernel(coord, bias, 1, float4(2, 1, 0, 0) / 4));
}

// The shadow map under a 5 x 5 bell-shaped filter.
float UnitySampleShadowmap_PCF5x5Gaussian(float4 coord, float3 bias) {
    return POND_FILTER_SHADOW(PondFilterKernel(coord, bias, 2, float4(4, 3, 1, 0) / 12));
}

// The area under a 45-degree slope over one texel, whose higher side has that height.
float _UnityInternalGetAreaAboveFirstTexelUnderAIsocelesRectangleTriangle(float height) {
    return height - 0.5;
}

// The area of a 3-texel tent over each of four texels. `uncut` continues each slope past the peak.
void _UnityInternalGetAreaPerTexel_3TexelsWideTriangleFilter(float offset, out float4 areas,
                                                             out float4 uncut) {
    areas = 2.25 * PondGetTentWeights(-2 - offset, 3);
    uncut = float4(areas.x, 1 - offset, 1 + offset, areas.w);
}

// The weights of the 4 texels under a 3-texel tent.
void _UnityInternalGetWeightPerTexel_3TexelsWideTriangleFilter(float offset, out float4 weights) {
    weights = PondGetTentWeights(-2 - offset, 3);
}

// The weights of the 6 texels under a 5-texel tent.
void _UnityInternalGetWeightPerTexel_5TexelsWideTriangleFilter(float offset, out float3 left,
                                                               out float3 right) {
    left = PondGetTentWeights(-3 - offset, 5).xyz;
    right = PondGetTentWeights(-offset, 5).xyz;
}

// The weights of the 8 texels under a 7-texel tent.
void _UnityInternalGetWeightPerTexel_7TexelsWideTriangleFilter(float offset, out float4 left,
                                                               out float4 right) {
    left = PondGetTentWeights(-4 - offset, 7);
    right = PondGetTentWeights(-offset, 7);
}

#endif
