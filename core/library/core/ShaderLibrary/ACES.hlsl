// The Academy Color Encoding System, version 1: its colour spaces, the reference rendering
// transform
// (RRT) and the output device transforms (ODT). The constants are the Academy's.
#ifndef __ACES__
#define __ACES__

#include "core/ShaderLibrary/Common.hlsl"

// Linear sRGB to ACES2065-1.
static const float3x3 sRGB_2_AP0 = {
    0.439701, 0.382978, 0.177335,
    0.0897923, 0.813423, 0.0967616,
    0.017544, 0.111544, 0.870704,
};
// ACES2065-1 to linear sRGB.
static const float3x3 AP0_2_sRGB = {
    2.52169, -1.13413, -0.38756,
    -0.27648, 1.37272, -0.09624,
    -0.01538, -0.15298, 1.16835,
};
// Linear sRGB to ACEScg.
static const float3x3 sRGB_2_AP1 = {
    0.61319, 0.33951, 0.04737,
    0.07021, 0.91634, 0.01345,
    0.02062, 0.10957, 0.86961,
};
// ACEScg to linear sRGB.
static const float3x3 AP1_2_sRGB = {
    1.70505, -0.62179, -0.08326,
    -0.13026, 1.1408, -0.01055,
    -0.024, -0.12897, 1.15297,
};
// ACES2065-1 to ACEScg.
static const float3x3 AP0_2_AP1_MAT = {
    1.451439, -0.2365107, -0.2149286,
    -0.07655377, 1.17623, -0.09967593,
    0.008316148, -0.00603245, 0.9977163,
};
// ACEScg to ACES2065-1.
static const float3x3 AP1_2_AP0_MAT = {
    0.6954522, 0.1406787, 0.1638691,
    0.04479456, 0.8596711, 0.09553432,
    -0.005525883, 0.00402521, 1.001501,
};
// ACEScg to CIE XYZ.
static const float3x3 AP1_2_XYZ_MAT = {
    0.6624542, 0.1340042, 0.1561877,
    0.2722287, 0.6740818, 0.05368952,
    -0.005574649, 0.004060734, 1.010339,
};
// CIE XYZ to ACEScg.
static const float3x3 XYZ_2_AP1_MAT = {
    1.641023, -0.3248033, -0.2364247,
    -0.6636629, 1.615332, 0.01675635,
    0.01172189, -0.008284442, 0.9883949,
};
// CIE XYZ to Rec. 709.
static const float3x3 XYZ_2_REC709_MAT = {
    3.24097, -1.537383, -0.4986108,
    -0.9692436, 1.875968, 0.04155506,
    0.05563008, -0.203977, 1.056972,
};
// CIE XYZ to Rec. 2020.
static const float3x3 XYZ_2_REC2020_MAT = {
    1.716651, -0.3556708, -0.2533663,
    -0.6666844, 1.616481, 0.01576855,
    0.01763986, -0.04277061, 0.9421031,
};
// CIE XYZ to DCI-P3.
static const float3x3 XYZ_2_DCIP3_MAT = {
    2.725394, -1.018003, -0.4401632,
    -0.795168, 1.689732, 0.02264719,
    0.04124189, -0.08763902, 1.100929,
};
// CIE XYZ to P3 with a D65 white.
static const float3x3 XYZ_2_P3D65_MAT = {
    2.493497, -0.9313836, -0.4027108,
    -0.829489, 1.762664, 0.02362469,
    0.03584583, -0.07617239, 0.9568845,
};
// The Bradford adaptation from the ACES white to D65.
static const float3x3 D60_2_D65_CAT = {
    0.987224, -0.00611327, 0.0159533,
    -0.00759836, 1.00186, 0.0053302,
    0.00307257, -0.00509595, 1.08168,
};
// Scales saturation by RRT_SAT_FACTOR.
static const float3x3 RRT_SAT_MAT = {
    0.970889, 0.0269633, 0.00214758,
    0.0108892, 0.986963, 0.00214758,
    0.0108892, 0.0269633, 0.962148,
};
// Scales saturation by ODT_SAT_FACTOR.
static const float3x3 ODT_SAT_MAT = {
    0.949056, 0.0471857, 0.00375827,
    0.019056, 0.977186, 0.00375827,
    0.019056, 0.0471857, 0.933758,
};
// The quadratic B-spline basis: control points to the coefficients of t^2, t and 1.
static const float3x3 M = {
    0.5, -1, 0.5,
    -1, 1, 0,
    0.5, 0.5, 0,
};
// The luminance weights of ACEScg.
static const float3 AP1_RGB2Y = {0.272229, 0.674082, 0.0536895};

// The RRT's largest glow gain.
static const float RRT_GLOW_GAIN = 0.05;
// The luminance at which the glow gain is halved.
static const float RRT_GLOW_MID = 0.08;
// The scale of saturated reds.
static const float RRT_RED_SCALE = 0.82;
// The red level that the scale leaves unchanged.
static const float RRT_RED_PIVOT = 0.03;
// The centre of the red hues, in degrees.
static const float RRT_RED_HUE = 0;
// The width of the red hues, in degrees.
static const float RRT_RED_WIDTH = 135;
// The RRT's saturation scale.
static const float RRT_SAT_FACTOR = 0.96;
// The output transforms' saturation scale.
static const float ODT_SAT_FACTOR = 0.93;
// The luminance exponent for a dim surround.
static const float DIM_SURROUND_GAMMA = 0.9811;
// A cinema's white, in nits.
static const float CINEMA_WHITE = 48;
// A cinema's black, in nits.
static const float CINEMA_BLACK = 0.02;
// The ACEScc code of the largest half.
#define ACEScc_MAX 1.4679964
// The ACEScc code of 18% grey.
#define ACEScc_MIDGRAY 0.4135884

// ---- Colour spaces ----

// Linear sRGB to ACES2065-1.
float3 unity_to_ACES(half3 color) { return mul(sRGB_2_AP0, color); }
// ACES2065-1 to linear sRGB.
float3 ACES_to_unity(half3 color) { return mul(AP0_2_sRGB, color); }
// Linear sRGB to ACEScg.
float3 unity_to_ACEScg(half3 color) { return mul(sRGB_2_AP1, color); }
// ACEScg to linear sRGB.
float3 ACEScg_to_unity(half3 color) { return mul(AP1_2_sRGB, color); }
// ACES2065-1 to ACEScg.
float3 ACES_to_ACEScg(float3 color) { return mul(AP0_2_AP1_MAT, color); }
// ACEScg to ACES2065-1.
float3 ACEScg_to_ACES(float3 color) { return mul(AP1_2_AP0_MAT, color); }
// ACEScg to Rec. 2020.
float3 ACEScg_to_Rec2020(half3 color) { return mul(XYZ_2_REC2020_MAT, mul(AP1_2_XYZ_MAT, color)); }

// Encodes one non-negative channel as ACEScc (S-2014-003).
float ACES_to_ACEScc_fast(half x) { return (log2(max(x, 0.5 * x + exp2(-16))) + 9.72) / 17.52; }
// Encodes one channel as ACEScc.
float ACES_to_ACEScc(half x) { return x > 0 ? ACES_to_ACEScc_fast(x) : -0.35828683; }

// Encodes a colour as ACEScc.
float3 ACES_to_ACEScc(half3 color) {
    for (int i = 0; i < 3; i++) color[i] = ACES_to_ACEScc_fast(clamp(color[i], 0, HALF_MAX));
    return color;
}

// Decodes an ACEScc colour.
float3 ACEScc_to_ACES(half3 code) {
    float3 x = exp2(17.52 * code - 9.72);
    return min(min(x, 2 * x - exp2(-15)), HALF_MAX);
}

// Decodes one ACEScc channel.
float ACEScc_to_ACES(half code) { return ACEScc_to_ACES(code.rrr).r; }
// CIE XYZ as a chromaticity and a luminance.
float3 XYZ_2_xyY(half3 xyz) { return float3(xyz.xy / max(xyz.x + xyz.y + xyz.z, 1e-4), xyz.y); }

// The inverse of XYZ_2_xyY.
float3 xyY_2_XYZ(half3 xyY) {
    float2 xz = float2(xyY.x, 1 - xyY.x - xyY.y) * xyY.z / max(xyY.y, 1e-4);
    return float3(xz.x, xyY.z, xz.y);
}

// A colour's chroma divided by its largest channel.
float rgb_2_saturation(half3 color) {
    color = max(color, 1e-4);
    float largest = Max3(color.r, color.g, color.b);
    return (largest - Min3(color.r, color.g, color.b)) / max(largest, 0.01);
}

// A luminance proxy: the mean of the channels, plus a share of the chroma.
float rgb_2_yc(half3 color) {
    return (dot(color, 1) + 1.75 * INV_SQRT2 * distance(color, color.gbr)) / 3;
}

// A colour's hue from 0 to 360 degrees; 0 for a grey.
float rgb_2_hue(half3 color) {
    float2 chroma = float2((color.r - color.g) + (color.r - color.b), sqrt(3) *
                           (color.g - color.b));
    float hue = any(chroma) ? degrees(atan2(chroma.y, chroma.x)) : 0;
    return hue < 0 ? hue + 360 : hue;
}

// A hue relative to `center`, from -180 to 180 degrees.
float center_hue(half hue, half center) {
    float offset = hue - center;
    return abs(offset) > 180 ? offset - 360 * sign(offset) : offset;
}

// ---- Tone curves ----

// A piecewise quadratic step from 0 at x = -2 to 1 at x = 2.
float sigmoid_shaper(half x) {
    float t = clamp(x / 2, -1, 1);
    return 0.5 + t * (1 - 0.5 * abs(t));
}

// The glow gain at a luminance: `gain` in the dark, falling to 0 at twice `middle`.
float glow_fwd(half luminance, half gain, half middle) {
    if (3 * luminance <= 2 * middle) return gain;
    return luminance < 2 * middle ? gain * (middle / luminance - 0.5) : 0;
}

// A tone curve in log-log space: two quadratic B-splines that meet at midPoint, and two lines.
struct SegmentedSplineParams_c9 {
    float coefsLow[10];
    float coefsHigh[10];
    float2 minPoint, midPoint, maxPoint;
    float slopeLow, slopeHigh;
};

// Evaluates a tone curve whose splines have `spanCount` spans each, at a positive x.
float PondEvaluateToneCurve(float x, SegmentedSplineParams_c9 curve, float spanCount) {
    if (x <= curve.minPoint.x) return curve.minPoint.y * pow(x / curve.minPoint.x, curve.slopeLow);
    bool isLow = x < curve.midPoint.x;
    if (!isLow && x >= curve.maxPoint.x) {
        return curve.maxPoint.y * pow(x / curve.maxPoint.x, curve.slopeHigh);
    }
    float2 range = isLow ? float2(curve.minPoint.x, curve.midPoint.x)
                         : float2(curve.midPoint.x, curve.maxPoint.x);
    float span, t = modf(spanCount * log2(x / range.x) / log2(range.y / range.x), span);
    float3 points;
    for (int i = 0; i < 3; i++) {
        points[i] = isLow ? curve.coefsLow[span + i] : curve.coefsHigh[span + i];
    }
    return pow(10, dot(float3(t * t, t, 1), mul(M, points)));
}

// The RRT's tone curve.
float segmented_spline_c5_fwd(half x) {
    SegmentedSplineParams_c9 curve = {
        {-4, -4, -3.157377, -0.48525, 1.847732, 1.847732, 0, 0, 0, 0},
        {-0.7185482, 2.081031, 3.668124, 4, 4, 4, 0, 0, 0, 0},
        {0.18 * exp2(-15), 0.0001}, {0.18, 4.8}, {0.18 * exp2(18), 10000}, 0, 0};
    return PondEvaluateToneCurve(x > 0 ? x : HALF_MIN, curve, 3);
}

// The RRT's output for a grey that is `stops` above 18%.
float PondGetRenderedGrey(float stops) { return segmented_spline_c5_fwd(0.18 * exp2(stops)); }

// The tone curve of a cinema.
SegmentedSplineParams_c9 GetSplineParams_ODT48Nits() {
    SegmentedSplineParams_c9 curve = {
        {-1.69897, -1.69897, -1.4779, -1.2291, -0.8648, -0.448, 0.00518, 0.451108, 0.9113744,
         0.9113744},
        {0.5154387, 0.8470438, 1.1358, 1.3802, 1.5197, 1.5985, 1.6467, 1.674609, 1.687873,
         1.687873},
        {PondGetRenderedGrey(-6.5), CINEMA_BLACK}, {PondGetRenderedGrey(0), 4.8},
        {PondGetRenderedGrey(6.5), CINEMA_WHITE}, 0, 0.04};
    return curve;
}

// The tone curve of an HDR display that reaches `nits` at `stops` above grey.
SegmentedSplineParams_c9 PondGetHdrSpline(float high[10], float stops, float nits, float slope) {
    SegmentedSplineParams_c9 curve = {
        {-4.970622, -3.029378, -2.1262, -1.5105, -1.0578, -0.4668, 0.11938, 0.7088134, 1.291187,
         1.291187},
        high, {PondGetRenderedGrey(-12), 0.0001}, {PondGetRenderedGrey(0), 10},
        {PondGetRenderedGrey(stops), nits}, 3, slope};
    return curve;
}

// The tone curve of a display of 1000 nits.
SegmentedSplineParams_c9 GetSplineParams_ODT1000Nits() {
    float high[10] = {0.8089132, 1.191087, 1.5683, 1.9483, 2.3083,
                      2.6384, 2.8595, 2.987261, 3.012739, 3.012739};
    return PondGetHdrSpline(high, 10, 1000, 0.06);
}

// The tone curve of a display of 2000 nits.
SegmentedSplineParams_c9 GetSplineParams_ODT2000Nits() {
    float high[10] = {0.8019952, 1.198005, 1.5943, 1.9973, 2.3783,
                      2.7684, 3.0515, 3.274629, 3.327431, 3.327431};
    return PondGetHdrSpline(high, 11, 2000, 0.12);
}

// The tone curve of a display of 4000 nits.
SegmentedSplineParams_c9 GetSplineParams_ODT4000Nits() {
    float high[10] = {0.7973187, 1.202681, 1.6093, 2.0108, 2.4148,
                      2.8179, 3.1725, 3.5345, 3.66962, 3.66962};
    return PondGetHdrSpline(high, 12, 4000, 0.3);
}

// An output transform's tone curve, in nits.
float segmented_spline_c9_fwd(half x, SegmentedSplineParams_c9 curve) {
    return PondEvaluateToneCurve(x > 0 ? x : 1e-4, curve, 7);
}

// The tone curve of a cinema, in nits.
float segmented_spline_c9_fwd(half x) {
    return segmented_spline_c9_fwd(x, GetSplineParams_ODT48Nits());
}

// Bends the top `width` of the range 0..1 along a parabola, so that 1 maps to `white`.
float roll_white_fwd(half x, half white, half width) {
    float t = (1 - x) / width;
    if (t > 1) return x;
    return x - (1 - white) * (t < 0 ? 1 - 2 * t : Sq(1 - t));
}

// ---- The reference rendering transform ----

// Scales the saturation of an ACEScg colour.
float3 PondScaleSaturation(float3 color, float scale) {
    return lerp(dot(AP1_RGB2Y, color), color, scale);
}

// The RRT's first steps: it brightens dark saturated colours, and darkens saturated reds.
float3 PondAdjustGlowAndRed(float3 aces) {
    float saturation = rgb_2_saturation(aces);
    float gain = RRT_GLOW_GAIN * sigmoid_shaper(5 * saturation - 2);
    aces *= 1 + glow_fwd(rgb_2_yc(aces), gain, RRT_GLOW_MID);
    float redness = Sq(smoothstep(RRT_RED_WIDTH / 2, 0,
                                  abs(center_hue(rgb_2_hue(aces), RRT_RED_HUE))));
    aces.r = lerp(aces.r, RRT_RED_PIVOT, redness * saturation * (1 - RRT_RED_SCALE));
    return aces;
}

// Scene-referred ACES2065-1 to the output colour encoding space, OCES.
float3 RRT(half3 aces) {
    float3 color = ACES_to_ACEScg(clamp(PondAdjustGlowAndRed(aces), 0, HALF_MAX));
    color = PondScaleSaturation(clamp(color, 0, HALF_MAX), RRT_SAT_FACTOR);
    for (int i = 0; i < 3; i++) color[i] = segmented_spline_c5_fwd(color[i]);
    return ACEScg_to_ACES(color);
}

// ---- Output device transforms ----

// Luminance as a linear code value: 0 at `black` and 1 at `white`.
float3 Y_2_linCV(half3 nits, half white, half black) { return (nits - black) / (white - black); }

// Adjusts an ACEScg colour's luminance from a dark surround to a dim one.
float3 darkSurround_to_dimSurround(float3 color) {
    float3 xyY = XYZ_2_xyY(mul(AP1_2_XYZ_MAT, color));
    float luminance = pow(clamp(xyY.z, 0, HALF_MAX), DIM_SURROUND_GAMMA);
    return mul(XYZ_2_AP1_MAT, xyY_2_XYZ(float3(xyY.xy, luminance)));
}

// An ACEScg code value as CIE XYZ, with the luminance and saturation for a dim surround.
float3 PondAdaptToDimSurround(float3 color) {
    return mul(AP1_2_XYZ_MAT, PondScaleSaturation(darkSurround_to_dimSurround(color),
                                                  ODT_SAT_FACTOR));
}

// Encodes by a power curve with an offset and a linear toe, such as sRGB's (2.4, 0.055).
float moncurve_r(half x, half gamma, half offset) {
    float kneeCode = offset / (gamma - 1), knee = pow((kneeCode + offset) / (1 + offset), gamma);
    return x < knee ? x * kneeCode / knee : (1 + offset) * pow(x, 1 / gamma) - offset;
}

// The inverse of BT.1886's display function, for a display between two luminances.
float bt1886_r(half nits, half gamma, half white, half black) {
    float3 roots = pow(float3(max(nits, 0), white, black), 1 / gamma);
    return (roots.x - roots.z) / (roots.y - roots.z);
}

// Encodes by a power of 1 / 2.4. As in Unity, the other parameters are ignored.
float3 linear_to_bt1886(half3 color, half gamma, half white, half black) {
    return pow(max(color, 0), 1 / 2.4);
}

// OCES to ACEScg in nits, by a display's tone curve.
float3 PondApplyOutputCurve(float3 oces, SegmentedSplineParams_c9 curve) {
    float3 color = ACES_to_ACEScg(oces);
    for (int i = 0; i < 3; i++) color[i] = segmented_spline_c9_fwd(color[i], curve);
    return color;
}

// OCES to ACEScg code values from 0 to 1, by the tone curve of a cinema.
float3 PondGetCinemaCode(float3 oces) {
    float3 nits = PondApplyOutputCurve(oces, GetSplineParams_ODT48Nits());
    return Y_2_linCV(nits, CINEMA_WHITE, CINEMA_BLACK);
}

// OCES to CIE XYZ for a D65 display in a dim surround.
float3 PondGetDisplayXYZ(float3 oces) {
    return mul(D60_2_D65_CAT, PondAdaptToDimSurround(PondGetCinemaCode(oces)));
}

// OCES to linear sRGB.
float3 ODT_RGBmonitor_100nits_dim(half3 oces) {
    return saturate(mul(XYZ_2_REC709_MAT, PondGetDisplayXYZ(oces)));
}

// OCES to linear sRGB that keeps the ACES white point.
float3 ODT_RGBmonitor_D60sim_100nits_dim(half3 oces) {
    float3 code = 0.955 * min(PondGetCinemaCode(oces), 1);
    return saturate(mul(XYZ_2_REC709_MAT, PondAdaptToDimSurround(code)));
}

// OCES to encoded Rec. 709.
float3 ODT_Rec709_100nits_dim(half3 oces) {
    return pow(ODT_RGBmonitor_100nits_dim(oces), 1 / 2.4);
}

// OCES to encoded Rec. 709 that keeps the ACES white point.
float3 ODT_Rec709_D60sim_100nits_dim(half3 oces) {
    return pow(ODT_RGBmonitor_D60sim_100nits_dim(oces), 1 / 2.4);
}

// OCES to encoded Rec. 2020.
float3 ODT_Rec2020_100nits_dim(half3 oces) {
    return pow(saturate(mul(XYZ_2_REC2020_MAT, PondGetDisplayXYZ(oces))), 1 / 2.4);
}

// OCES to encoded DCI-P3, for a cinema projector.
float3 ODT_P3DCI_48nits(half3 oces) {
    const float white = 0.918;
    float3 code = PondGetCinemaCode(oces);
    for (int i = 0; i < 3; i++) code[i] = 0.96 * min(roll_white_fwd(code[i], white, 0.5), white);
    return pow(saturate(mul(XYZ_2_DCIP3_MAT, mul(AP1_2_XYZ_MAT, code))), 1 / 2.6);
}

// OCES to ACEScg in nits, for a display of 1000 nits.
float3 ODT_1000nits_ToAP1(half3 oces) {
    return PondApplyOutputCurve(oces, GetSplineParams_ODT1000Nits());
}

// OCES to ACEScg in nits, for a display of 2000 nits.
float3 ODT_2000nits_ToAP1(half3 oces) {
    return PondApplyOutputCurve(oces, GetSplineParams_ODT2000Nits());
}

// OCES to ACEScg in nits, for a display of 4000 nits.
float3 ODT_4000nits_ToAP1(half3 oces) {
    return PondApplyOutputCurve(oces, GetSplineParams_ODT4000Nits());
}

// OCES to linear Rec. 2020, where 1 is 1000 nits.
float3 ODT_Rec2020_1000nits_ToLinear(half3 oces) {
    float3 code = PondScaleSaturation(Y_2_linCV(ODT_1000nits_ToAP1(oces), 1000, 0.0001),
                                      ODT_SAT_FACTOR);
    return max(mul(XYZ_2_REC2020_MAT, mul(D60_2_D65_CAT, mul(AP1_2_XYZ_MAT, code))), 0);
}

#endif
