// Colour spaces, brightness and tone mapping.
#ifndef UNITY_COLOR_INCLUDED
#define UNITY_COLOR_INCLUDED

#include "common/PondColorModels.hlsl"
#include "core/ShaderLibrary/ACES.hlsl"

// The luminance of linear light with sRGB's primaries.
float Luminance(float3 color) {
    return dot(color, float3(0.2126729, 0.7151522, 0.072175));
}

// The luminance of linear light with sRGB's primaries. Alpha is ignored.
float Luminance(float4 color) {
    return Luminance(color.rgb);
}

// The luminance of an ACEScg colour.
float AcesLuminance(float3 color) { return dot(AP1_RGB2Y, color); }
// The luminance of an ACEScg colour. Alpha is ignored.
float AcesLuminance(float4 color) { return AcesLuminance(color.rgb); }
// The response of the eye's rods to an XYZ colour (Larson and others, 1997).
float ScotopicLuminance(float3 xyz) { return xyz.y * (1.33 * dot(xyz, 1) / xyz.x - 1.68); }
// The response of the eye's rods to an XYZ colour. Alpha is ignored.
float ScotopicLuminance(float4 xyz) { return ScotopicLuminance(xyz.xyz); }

// Decodes by a power of 2.2.
POND_DEFINE_TRANSFER(Gamma22ToLinear, pow(abs(x), 2.2))
// Encodes by a power of 1 / 2.2.
POND_DEFINE_TRANSFER(LinearToGamma22, pow(abs(x), 1 / 2.2))
// Decodes by squaring.
POND_DEFINE_TRANSFER(Gamma20ToLinear, x * x)
// Encodes by a square root.
POND_DEFINE_TRANSFER(LinearToGamma20, sqrt(x))
// Decodes sRGB by a cubic fit.
POND_DEFINE_TRANSFER(FastSRGBToLinear, PondDecodeSrgbFast(x).r)
// Encodes as sRGB without the linear segment, clamped to 0..1.
POND_DEFINE_TRANSFER(FastLinearToSRGB, min(PondEncodeSrgbFast(abs(x)).r, 1))

// The value of zero chroma in YCoCg.
#define YCOCG_CHROMA_BIAS (128.0 / 255)

// A colour as (luma, orange chroma, green chroma), with the chromas centred on 128 / 255.
float3 RGBToYCoCg(float3 color) {
    float3x3 weights = float3x3(0.25, 0.5, 0.25, 0.5, 0, -0.5, -0.25, 0.5, -0.25);
    return mul(weights, color) + float3(0, 128, 128) / 255;
}

// The colour that RGBToYCoCg converted.
float3 YCoCgToRGB(float3 converted) {
    return mul(float3x3(1, 1, -1, 1, 0, 1, 1, -1, -1), converted - float3(0, 128, 128) / 255);
}

// The chroma of a checkerboard-coded pixel, from four (luma, chroma) neighbours (Mavridis and
// Papaioannou, 2012). As in Unity, the first neighbour's luma alone decides whether all count.
float YCoCgCheckBoardEdgeFilter(float luma, float2 a, float2 b, float2 c, float2 d) {
    return abs(a.x - luma) < 30.0 / 255 + 1 / HALF_MAX ? (a + b + c + d).y / 4 : a.y;
}

// Linear sRGB as the CAT02 cone responses.
float3 LinearToLMS(float3 color) {
    return mul(float3x3(0.390405, 0.549941, 0.00892632, 0.0708416, 0.963172, 0.00135775,
                        0.0231082, 0.128021, 0.936245), color);
}

// The inverse of LinearToLMS.
float3 LMSToLinear(float3 cones) {
    return mul(float3x3(2.85847, -1.62879, -0.024891, -0.210182, 1.1582, 0.000324281,
                        -0.041812, -0.118169, 1.06867), cones);
}

// CIE XYZ from a chromaticity and a luminance.
float3 xyYtoXYZ(float3 xyY) { return float3(xyY.xy, 1 - xyY.x - xyY.y) * (xyY.z / xyY.y); }
// The chromaticity of a CIE XYZ colour.
float2 XYZtoxy(float3 xyz) { return xyz.xy / (xyz.x + xyz.y + xyz.z); }

// Scales a colour's distance from the mean of its channels.
float3 Desaturate(float3 color, float saturation) {
    return lerp(dot(color, 1.0 / 3), color, saturation);
}

// The soft light blend: darkens `base` towards its square, or lightens it towards its root.
float3 SoftLight(float3 base, float3 blend) {
    return lerp(base, blend < 0.5 ? base * base : sqrt(base), abs(2 * blend - 1));
}

// The range of EncodeRGBM.
static const float kRGBMRange = 8;
// Packs a colour of up to 8 into 8-bit channels, with a shared multiplier in alpha.
float4 EncodeRGBM(half3 color) { return PondEncodeRgbm(color / kRGBMRange, 1e-5); }
// The colour that EncodeRGBM packed.
float3 DecodeRGBM(half4 texel) { return kRGBMRange * texel.a * texel.rgb; }

// ---- Tone mapping ----

// Reinhard's curve for one channel.
float FastTonemapPerChannel(float x) { return x / (1 + x); }
// Reinhard's curve for two channels.
float2 FastTonemapPerChannel(float2 x) { return x / (1 + x); }
// The inverse of FastTonemapPerChannel.
float FastTonemapPerChannelInvert(float x) { return x / (1 - x); }
// The inverse of FastTonemapPerChannel.
float2 FastTonemapPerChannelInvert(float2 x) { return x / (1 - x); }

// The brightness that InvertibleTonemap maps to 0.5.
#define SAT 8.0f
// FastTonemap of color / SAT, clamped to 0..1.
float3 InvertibleTonemap(float3 color) { return saturate(FastTonemap(color / SAT)); }

// The inverse of InvertibleTonemap, with a gain of at most 32768.
float3 InvertibleTonemapInverse(float3 color) {
    return color / clamp((1 - Max3(color.r, color.g, color.b)) / SAT, 1.0 / 32768, 1);
}

// Hable's filmic curve (2010), whose parameters are the shoulder's strength, the linear section's
// strength and angle, and the toe's strength, numerator and denominator.
float3 NeutralCurve(float3 x, float shoulder, float middle, float angle, float toe,
                    float toeNumerator, float toeDenominator) {
    float3 quadratic = shoulder * x * x;
    return (quadratic + angle * middle * x + toe * toeNumerator) /
               (quadratic + middle * x + toe * toeDenominator) - toeNumerator / toeDenominator;
}

// The largest input for which NeutralTonemap is finite at half precision.
#define TONEMAPPING_CLAMP_MAX 435.18712
// NeutralCurve with the shape that leaves hue and saturation nearly unchanged.
float3 PondNeutralCurve(float3 x) { return NeutralCurve(x, 0.2, 0.29, 0.24, 0.272, 0.02, 0.3); }

// The Neutral tone mapper.
float3 NeutralTonemap(float3 color) {
    float3 white = PondNeutralCurve(5.3);
    return PondNeutralCurve(max(color, 0) / white) / white;
}

// One power segment of Hable's piecewise curve (2017). `frame` is the offset and the scale of x and
// y, and `power` is (ln A, B) of A x^B.
float EvalCustomSegment(float x, float4 frame, float2 power) {
    float local = frame.z * (x - frame.x);
    return frame.y + (local > 0 ? frame.w * exp(power.x) * pow(local, power.y) : 0);
}

// The piecewise curve: the toe below curve.y, the middle below curve.z, and then the shoulder.
float EvalCustomCurve(float x, float3 curve, float4 toeFrame, float2 toePower, float4 middleFrame,
                      float2 middlePower, float4 shoulderFrame, float2 shoulderPower) {
    if (x < curve.y) return EvalCustomSegment(x, toeFrame, toePower);
    if (x < curve.z) return EvalCustomSegment(x, middleFrame, middlePower);
    return EvalCustomSegment(x, shoulderFrame, shoulderPower);
}

// EvalCustomCurve for each channel of color * curve.x.
float3 CustomTonemap(float3 color, float3 curve, float4 toeFrame, float2 toePower,
                     float4 middleFrame, float2 middlePower, float4 shoulderFrame,
                     float2 shoulderPower) {
    for (int i = 0; i < 3; i++) {
        color[i] = EvalCustomCurve(color[i] * curve.x, curve, toeFrame, toePower, middleFrame,
                                   middlePower, shoulderFrame, shoulderPower);
    }
    return color;
}

#ifndef TONEMAPPING_USE_FULL_ACES
// 1 to make AcesTonemap evaluate the reference splines.
#define TONEMAPPING_USE_FULL_ACES 0
#endif

// The ACES tone mapper, from ACES2065-1 to linear sRGB, with Stephen Hill's fit of the splines.
float3 AcesTonemap(float3 aces) {
#if TONEMAPPING_USE_FULL_ACES
    return ODT_RGBmonitor_100nits_dim(RRT(aces));
#else
    float3 x = PondScaleSaturation(max(ACES_to_ACEScg(PondAdjustGlowAndRed(aces)), 0),
                                   RRT_SAT_FACTOR);
    float3 fit = (x * x + 0.0245786 * x - 0.000090537) / (0.983729 * x * x + 0.432951 * x +
                                                          0.238081);
    return mul(XYZ_2_REC709_MAT, mul(D60_2_D65_CAT, PondAdaptToDimSurround(fit)));
#endif
}

// ---- Colour grading ----

// The parameters of ARRI's Log C curve: c log10(a x + b) + d above `cut`, and e x + f below.
struct ParamsLogC {
    float cut, a, b, c, d, e, f;
};

// Log C for exposure index 1000.
static const ParamsLogC LogC = {0.011361, 5.555556, 0.047996, 0.244161, 0.386036, 5.301883,
                                0.092819};
// 0, because LinearToLogC omits the linear segment.
#define USE_PRECISE_LOGC 0

// Encodes linear light as Log C, without the linear segment.
float3 LinearToLogC(float3 color) {
    return LogC.d + LogC.c * log10(max(LogC.b + LogC.a * color, 0));
}

// The linear light that LinearToLogC encoded.
float3 LogCToLinear(float3 code) { return (pow(10, (code - LogC.d) / LogC.c) - LogC.b) / LogC.a; }

// Encodes one channel as Log C.
float LinearToLogC_Precise(float x) {
    return x > LogC.cut ? LinearToLogC(x).r : LogC.f + LogC.e * x;
}

// The linear light that LinearToLogC_Precise encoded.
float LogCToLinear_Precise(float code) {
    float low = (code - LogC.f) / LogC.e;
    return low > LogC.cut ? LogCToLinear(code).r : low;
}

// Grades a colour by a 3D table. `params` is (1 / size, size - 1).
float3 ApplyLut3D(Texture3D table, SamplerState state, float3 color, float2 params) {
    return table.SampleLevel(state, (color * params.y + 0.5) * params.x, 0).rgb;
}

// The colour at a uv of an identity strip. `params` is (height, 0.5 / width, 0.5 / height,
// height / (height - 1)).
float3 GetLutStripValue(float2 uv, float4 params) {
    float slices = uv.x * params.x;
    return params.w * float3(float2(frac(slices), uv.y) - params.z, 2 * params.z * floor(slices));
}

// Grades a colour by a strip of square slices. `params` is (1 / width, 1 / height, height - 1).
float3 ApplyLut2D(Texture2D strip, SamplerState state, float3 color, float3 params) {
    float3 cell = color * params.z;
    float2 uv = (cell.rg + 0.5) * params.xy + float2(floor(cell.b) * params.y, 0);
    return lerp(strip.SampleLevel(state, uv, 0).rgb,
                strip.SampleLevel(state, uv + float2(params.y, 0), 0).rgb, frac(cell.b));
}

#endif
