// The formulas behind names that both pipelines have, written once.
#ifndef POND_SHADING_INCLUDED
#define POND_SHADING_INCLUDED

#ifdef UNITY_COLORSPACE_GAMMA
// Whether the scene is lit and blended in gamma colour space.
#define POND_IS_GAMMA true
#else
// Whether the scene is lit and blended in gamma colour space.
#define POND_IS_GAMMA false
#endif

// A normal map's texel as a tangent-space normal, its slope scaled. x may be in red or in alpha.
float3 PondUnpackNormal(float4 texel, float scale) {
    float2 slope = (float2(texel.r * texel.a, texel.g) * 2 - 1) * scale;
    return float3(slope, sqrt(1 - saturate(dot(slope, slope))));
}

// A texel with x in alpha, as PondUnpackNormal takes it: red is ignored.
#define POND_IGNORE_RED(texel) float4(1, (texel).gba)

// Scale of the stereographic projection: covers back-facing normals at a wide field of view.
#define POND_STEREOGRAPHIC_SCALE 1.7777

// A view-space normal from its stereographic projection, stored in 0..1.
float3 PondDecodeViewNormal(float2 stored) {
    float2 projected = (stored - 0.5) * (2 * POND_STEREOGRAPHIC_SCALE);
    float scale = 2 / (1 + dot(projected, projected));
    return float3(projected * scale, scale - 1);
}

// One channel encoded by the sRGB curve (IEC 61966-2-1).
float PondEncodeSrgb(float light) {
    return light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

// One channel decoded by the sRGB curve (IEC 61966-2-1).
float PondDecodeSrgb(float code) {
    return code <= 0.04045 ? code / 12.92 : pow((code + 0.055) / 1.055, 2.4);
}

// The sRGB curve without its linear segment: right except near black.
float3 PondEncodeSrgbFast(float3 light) {
    return max(1.055 * pow(max(light, 0), 1 / 2.4) - 0.055, 0);
}

// Ambient light as a colour of the current colour space. Every lit pixel needs this, so the sRGB
// curve is fitted with square roots, which cost far less than pow: within 0.0003 from 0.002 to 8.
float3 PondAmbientColor(float3 light) {
#ifdef UNITY_COLORSPACE_GAMMA
    float3 root2 = sqrt(max(light, 0));
    float3 root4 = sqrt(root2);
    float3 fit = 0.0174748 - 0.0095281 * light + 0.5968153 * root2 + 0.8107993 * root4 -
                 0.4157785 * sqrt(root4);
    [branch] if (any(light > 8)) return PondEncodeSrgbFast(light);
    return max(min(fit, 13 * light), 0);
#else
    return light;
#endif
}

// Ian Taylor's cubic fit of sRGB decoding.
float3 PondDecodeSrgbFast(float3 code) {
    return code * (0.012522878 + code * (0.682171111 + code * 0.305306011));
}

// The constant and linear bands of spherical harmonics, one float4 of weights a channel.
float3 PondEvaluateShL0L1(float4 direction, float4 red, float4 green, float4 blue) {
    return float3(dot(red, direction), dot(green, direction), dot(blue, direction));
}

// The quadratic band of spherical harmonics, packed as in Sloan's "Stupid SH Tricks".
float3 PondEvaluateShL2(float3 n, float4 red, float4 green, float4 blue, float3 last) {
    float4 products = float4(n.x * n.y, n.y * n.z, n.z * n.z, n.z * n.x);
    return PondEvaluateShL0L1(products, red, green, blue) + last * (n.x * n.x - n.y * n.y);
}

// A texel of an HDR texture as a colour. `decode` is the texture's name_HDR.
float3 PondDecodeHdr(float4 texel, float4 decode, bool isGamma) {
    float multiplier = lerp(1, texel.a, decode.w);
    if (!isGamma && decode.y != 1) multiplier = pow(multiplier, decode.y);
    return texel.rgb * (decode.x * multiplier);
}

// Packs a colour as RGBM: an 8-bit multiplier of at least `minimum` in alpha, and the quotient.
float4 PondEncodeRgbm(float3 color, float minimum) {
    float multiplier = ceil(max(max(color.r, color.g), max(color.b, minimum)) * 255) / 255;
    return float4(color / multiplier, multiplier);
}

// The half-Lambert factor of a directional lightmap's texel.
float PondGetLightmapDirectionFactor(float4 directionTexel, float3 normal) {
    return (0.5 + dot(normal, directionTexel.xyz - 0.5)) / max(directionTexel.w, 1e-4);
}

// Baked light less the `shadowed` direct light that a real-time caster removes, down to `minimum`.
float3 PondSubtractShadow(float3 baked, float3 shadowed, float3 minimum, float strength) {
    return min(baked, lerp(baked, max(baked - shadowed, minimum), strength));
}

// The reflection probe's mip level that matches a perceptual roughness.
float PondGetProbeMipLevel(float perceptualRoughness) {
    return 6 * perceptualRoughness * (1.7 - 0.7 * perceptualRoughness);
}

// Box-projects a reflection vector for a probe, if probe.w is positive.
float3 PondBoxProject(float3 ray, float3 origin, float4 probe, float3 low, float3 high) {
    if (probe.w > 0) {
        float3 faceDistances = ((ray > 0 ? high : low) - origin) / ray;
        faceDistances = ray != 0 ? faceDistances : 1e30;
        ray = origin + ray * min(faceDistances.x, min(faceDistances.y,
                                 faceDistances.z)) - probe.xyz;
    }
    return ray;
}

// The parallax uv offset. The bias on z limits it at grazing angles.
float2 PondGetParallaxOffset(float height, float amplitude, float3 tangentViewDir) {
    float3 view = normalize(tangentViewDir);
    return (height - 0.5) * amplitude * view.xy / (view.z + 0.42);
}

// A clip position in the range 0 to w, ready to be divided into a screen uv. ySign may flip it.
float4 PondScreenPosition(float4 clipPos, float ySign) {
    return float4(0.5 * (clipPos.xy * float2(1, ySign) + clipPos.w), clipPos.zw);
}

// x to the fifth power, as in Schlick's Fresnel term.
#define POND_FIFTH_POWER(x) (((x) * (x)) * ((x) * (x)) * (x))

#endif
