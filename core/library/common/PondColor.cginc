// Part of UnityCG.cginc: colour spaces, and colours and numbers packed into texels.

#ifdef UNITY_COLORSPACE_GAMMA
// Middle grey in the current colour space.
#define unity_ColorSpaceGrey float4(0.5, 0.5, 0.5, 0.5)
// What turns middle grey into white in the current colour space.
#define unity_ColorSpaceDouble float4(2, 2, 2, 2)
// What a dielectric reflects at normal incidence (4% of the light); alpha is the rest.
#define unity_ColorSpaceDielectricSpec float4(0.220916301, 0.220916301, 0.220916301, 0.779083699)
// How much each channel adds to brightness; alpha is 1 in linear colour space.
#define unity_ColorSpaceLuminance float4(0.22, 0.707, 0.071, 0)
#else
// Middle grey in the current colour space.
#define unity_ColorSpaceGrey float4(0.214041144, 0.214041144, 0.214041144, 0.5)
// What turns middle grey into white in the current colour space.
#define unity_ColorSpaceDouble float4(4.5947938, 4.5947938, 4.5947938, 2)
// What a dielectric reflects at normal incidence (4% of the light); alpha is the rest.
#define unity_ColorSpaceDielectricSpec float4(0.04, 0.04, 0.04, 0.96)
// How much each channel adds to brightness; alpha is 1 in linear colour space.
#define unity_ColorSpaceLuminance float4(0.0396819152, 0.45802179, 0.00609653955, 1)
#endif

// Whether the scene is lit and blended in gamma colour space.
bool IsGammaSpace() {
    return POND_IS_GAMMA;
}

// Decodes an sRGB colour to linear light, by a fast approximation.
float3 GammaToLinearSpace(half3 color) {
    return PondDecodeSrgbFast(color);
}

// Encodes linear light as an sRGB colour, by a fast approximation.
float3 LinearToGammaSpace(half3 color) {
    return PondEncodeSrgbFast(color);
}

// Decodes one channel by the sRGB curve, and by a power of 2.2 from 1 up.
float GammaToLinearSpaceExact(float value) {
    return value < 1 ? PondDecodeSrgb(value) : pow(value, 2.2);
}

// Encodes one channel by the sRGB curve, and by a power of 1 / 2.2 from 1 up.
float LinearToGammaSpaceExact(float value) {
    return value < 1 ? PondEncodeSrgb(max(value, 0)) : pow(value, 1 / 2.2);
}

// A colour's brightness, for turning it grey.
float Luminance(half3 color) {
    return dot(color, unity_ColorSpaceLuminance.rgb);
}

// The luminance of linear light with sRGB's primaries.
float LinearRgbToLuminance(half3 color) {
    return dot(color, float3(0.2126729, 0.7151522, 0.072175));
}

// A texel of an HDR texture as a colour. `decode` is the texture's name_HDR.
float3 DecodeHDR(half4 texel, half4 decode, int isGamma = POND_IS_GAMMA) {
    return PondDecodeHdr(texel, decode, isGamma);
}

// Packs a colour of up to `range` into 8-bit channels, with a shared multiplier in alpha.
float4 UnityEncodeRGBM(half3 color, float range) {
    return PondEncodeRgbm(color / range, 0.02);
}

// The range of an RGBM lightmap, in gamma colour space.
#define LIGHTMAP_RGBM_SCALE 5.0
// The range of RGBM emission.
#define EMISSIVE_RGBM_SCALE 97.0

#ifndef POND_LENIENT
// How to decode unity_Lightmap's texels.
float4 unity_Lightmap_HDR;
// How to decode unity_DynamicLightmap's texels.
float4 unity_DynamicLightmap_HDR;
#endif

// An RGBM lightmap's texel as light. `decode` is the lightmap's name_HDR.
float3 DecodeLightmapRGBM(half4 texel, half4 decode) {
    return PondDecodeHdr(texel, float4(decode.xyz, 1), POND_IS_GAMMA);
}

// A double-LDR lightmap's texel as light.
float3 DecodeLightmapDoubleLDR(half4 texel, half4 decode) {
    return texel.rgb * decode.x;
}

// A lightmap's texel as light. Desktop lightmaps are HDR, so `decode` is unused.
float3 DecodeLightmap(half4 texel, half4 decode = 0) {
    return texel.rgb;
}

// A texel of unity_DynamicLightmap as light.
float3 DecodeRealtimeLightmap(half4 texel) {
    return pow(texel.rgb * texel.a * unity_DynamicLightmap_HDR.x, unity_DynamicLightmap_HDR.y);
}

// Shades baked light by how a normal faces its main direction.
float3 DecodeDirectionalLightmap(half3 light, half4 directionTexel, half3 worldNormal) {
    return light * PondGetLightmapDirectionFactor(directionTexel, worldNormal);
}

// Spreads a number from 0 up to, but not including, 1 over four 8-bit channels.
float4 EncodeFloatRGBA(float value) {
    float4 digits = frac(value * float4(1, 255, 255 * 255, 255 * 255 * 255));
    return digits - digits.yzww / 255;
}

// The number that EncodeFloatRGBA packed.
float DecodeFloatRGBA(float4 digits) {
    return dot(digits, 1 / float4(1, 255, 255 * 255, 255 * 255 * 255));
}

// Spreads a number from 0 up to, but not including, 1 over two 8-bit channels.
float2 EncodeFloatRG(float value) {
    float fine = frac(value * 255);
    return float2(frac(value) - fine / 255, fine);
}

// The number that EncodeFloatRG packed.
float DecodeFloatRG(float2 digits) {
    return digits.x + digits.y / 255;
}

// 1, because a terrain's heights fit in one 16-bit channel.
#define API_HAS_GUARANTEED_R16_SUPPORT 1
// A terrain height as a texel.
float4 PackHeightmap(float height) { return height; }
// The height in a terrain's texel.
float UnpackHeightmap(float4 texel) { return texel.r; }
