// Part of the pipelines' Common.hlsl: scalar, vector and bit arithmetic.
// x squared.
TEMPLATE_1_FLT(Sq, x, return x * x)
TEMPLATE_1_INT(Sq, x, return x * x)
// The least of three values.
TEMPLATE_3_FLT(Min3, a, b, c, return min(a, min(b, c)))
TEMPLATE_3_INT(Min3, a, b, c, return min(a, min(b, c)))
// The greatest of three values.
TEMPLATE_3_FLT(Max3, a, b, c, return max(a, max(b, c)))
TEMPLATE_3_INT(Max3, a, b, c, return max(a, max(b, c)))
// The mean of three values.
TEMPLATE_3_FLT(Avg3, a, b, c, return (a + b + c) / 3)
// The product of two 24-bit integers.
TEMPLATE_2_INT(Mul24, a, b, return a * b)
// a * b + c, for 24-bit integers.
TEMPLATE_3_INT(Mad24, a, b, c, return c + a * b)
// A value that is the same in every lane: unchanged.
TEMPLATE_1_FLT(WaveReadLaneFirst, x, return x)
TEMPLATE_1_INT(WaveReadLaneFirst, x, return x)
// Exchanges two values.
TEMPLATE_SWAP(Swap)
// pow() of the absolute value of `base`.
TEMPLATE_2_FLT(PositivePow, base, power, return pow(abs(base), power))
// PositivePow with `base` kept above zero.
TEMPLATE_2_FLT(SafePositivePow, base, power, return pow(max(abs(base), FLT_EPS), power))
// The same as SafePositivePow.
TEMPLATE_2_FLT(SafePositivePow_float, base, power, return SafePositivePow(base, power))
// SafePositivePow with a half's epsilon.
TEMPLATE_2_FLT(SafePositivePow_half, base, power, return pow(max(abs(base), HALF_EPS), power))
// x, limited to the largest half.
TEMPLATE_1_FLT(ClampToFloat16Max, x, return min(x, HALF_MAX))
// The position of x between `low` and `high`, clamped to 0..1.
TEMPLATE_3_FLT(RangeRemap, low, high, x, return saturate((x - low) / (high - low)))
// Rises from 0 to 1 across a range, given 1 / its length and its start / its length.
TEMPLATE_3_FLT(Remap01, x, slope, scaledStart, return saturate(x * slope - scaledStart))
// Falls from 1 to 0 across a range, given 1 / its length and its end / its length.
TEMPLATE_3_FLT(Remap10, x, slope, scaledEnd, return saturate(scaledEnd - x * slope))

// FLT_EPS, for code that is generated at either precision.
float Eps_float() { return FLT_EPS; }
// FLT_MIN, for code that is generated at either precision.
float Min_float() { return FLT_MIN; }
// FLT_MAX, for code that is generated at either precision.
float Max_float() { return FLT_MAX; }
// HALF_EPS, for code that is generated at either precision.
float Eps_half() { return HALF_EPS; }
// HALF_MIN, for code that is generated at either precision.
float Min_half() { return HALF_MIN; }
// HALF_MAX, for code that is generated at either precision.
float Max_half() { return HALF_MAX; }

// x to the fourth power.
float Pow4(float x) { return Sq(Sq(x)); }
// Degrees as radians.
float DegToRad(float angle) { return radians(angle); }
// Radians as degrees.
float RadToDeg(float angle) { return degrees(angle); }
// The squared length of a vector.
float Length2(float3 v) { return dot(v, v); }
// a / b, but 1 when they are equal, even if both are 0.
float SafeDiv(float a, float b) { return a == b ? 1 : a / b; }
// The square root, or 0 for a negative number.
float SafeSqrt(float x) { return sqrt(max(x, 0)); }
// The sine of an angle from 0 to pi, given its cosine.
float SinFromCos(float cosine) { return sqrt(saturate(1 - cosine * cosine)); }
// smoothstep(0, 1, x) for an x that is already in 0..1.
float Smoothstep01(float x) { return x * x * (3 - 2 * x); }
// Perlin's quintic step, for an x in 0..1.
float Smootherstep01(float x) { return x * x * x * (10 + x * (6 * x - 15)); }
// Perlin's quintic step from a to b.
float Smootherstep(float a, float b, float x) { return Smootherstep01(RangeRemap(a, b, x)); }
// A blend of two directions, normalized.
float3 NLerp(float3 a, float3 b, float t) { return normalize(lerp(a, b, t)); }
// Whether a vector's length is within 0.0001 of 1.
bool IsNormalized(float3 v) { return abs(length(v) - 1) < 1e-4; }

// -1 for a negative number, else 1. Negative zero is negative only if `ignoreNegativeZero` is
// false.
float FastSign(float x, bool ignoreNegativeZero = true) {
    return (ignoreNegativeZero ? x < 0 : asint(x) < 0) ? -1 : 1;
}

// The magnitude of x with the sign of `signSource`.
float CopySign(float x, float signSource, bool ignoreNegativeZero = true) {
    return abs(x) * FastSign(signSource, ignoreNegativeZero);
}

// normalize() that gives zero, not NaN, for a zero vector.
float3 SafeNormalize(float3 direction) {
    return direction * rsqrt(max(dot(direction, direction), FLT_MIN));
}

// The tangent made perpendicular to the unit normal by Gram-Schmidt, and normalized.
float3 Orthonormalize(float3 tangent, float3 normal) {
    return normalize(tangent - normal * dot(tangent, normal));
}

// The dot product of two unit vectors, each given by its polar cosine and its azimuth.
float SphericalDot(float cosineA, float azimuthA, float cosineB, float azimuthB) {
    return cosineA * cosineB + cos(azimuthA - azimuthB) * SinFromCos(cosineA) * SinFromCos(cosineB);
}

// The inverse of a matrix, from cross products of its columns (Lengyel 2016).
float4x4 Inverse(float4x4 m) {
    float4x3 columns = transpose((float3x4)m);
    float3 a = columns[0], b = columns[1], c = columns[2], d = columns[3];
    float4 w = m[3];
    float3 s = cross(a, b), t = cross(c, d), u = a * w.y - b * w.x, v = c * w.w - d * w.z;
    float4x4 adjugate = float4x4(cross(b, v) + t * w.y, -dot(b, t), cross(v, a) - t * w.x,
                                 dot(a, t),
                                 cross(d, u) + s * w.w, -dot(d, s), cross(u, c) - s * w.z,
                                     dot(c, s));
    return adjugate / (dot(s, v) + dot(t, u));
}

// ---- Polynomial fits of the inverse trigonometric functions (Lagarde 2014) ----

// The approximate arc cosine of |x|.
float FastACosPos(float x) {
    return sqrt(1 - abs(x)) * (HALF_PI - 0.203471 * abs(x) + 0.0468878 * x * x);
}

// The approximate arc cosine.
float FastACos(float x) { return x < 0 ? PI - FastACosPos(x) : FastACosPos(x); }
// The approximate arc sine.
float FastASin(float x) { return HALF_PI - FastACos(x); }

// The approximate arc tangent of a positive number.
float FastATanPos(float x) {
    float reduced = x < 1 ? x : 1 / x;
    float angle = reduced * (1 - 0.301895 * Sq(reduced) + 0.0872929 * Pow4(reduced));
    return x < 1 ? angle : HALF_PI - angle;
}

// The approximate arc tangent.
float FastATan(float x) { return FastSign(x) * FastATanPos(abs(x)); }
// The approximate angle of the point (x, y).
float FastAtan2(float y, float x) { return FastATan(y / x) + (x < 0 ? FastSign(y) * PI : 0); }

// ---- Non-finite values ----

// Whether x is not a number.
bool IsNaN(float x) { return isnan(x); }
// Whether x is infinite.
bool IsInf(float x) { return isinf(x); }
// Whether x is neither infinite nor NaN.
bool IsFinite(float x) { return isfinite(x); }
// Whether x is finite, with a clear sign bit.
bool IsPositiveFinite(float x) { return asint(x) >= 0 && isfinite(x); }
// x if it is finite, else 0.
float SanitizeFinite(float x) { return isfinite(x) ? x : 0; }
// x if it is finite and positive, else 0.
float SanitizePositiveFinite(float x) { return IsPositiveFinite(x) ? x : 0; }
// Whether any component is not a number.
bool AnyIsNaN(float2 v) { return any(isnan(v)); }
// Whether any component is not a number.
bool AnyIsNaN(float3 v) { return any(isnan(v)); }
// Whether any component is not a number.
bool AnyIsNaN(float4 v) { return any(isnan(v)); }
// Whether any component is infinite.
bool AnyIsInf(float2 v) { return any(isinf(v)); }
// Whether any component is infinite.
bool AnyIsInf(float3 v) { return any(isinf(v)); }
// Whether any component is infinite.
bool AnyIsInf(float4 v) { return any(isinf(v)); }

// ---- Bits ----

// Whether x has at most one bit set.
bool IsPower2(uint x) { return (x & (x - 1)) == 0; }
// Whether any of the bits of `flag` is set.
bool HasFlag(uint bits, uint flag) { return (bits & flag) != 0; }
// Whether one bit of a word is set.
bool IsBitSet(uint word, uint offset) { return HasFlag(word, 1u << offset); }
// Sets one bit of a word.
void SetBit(inout uint word, uint offset) { word |= 1u << offset; }
// Inverts one bit of a word.
void ToggleBit(inout uint word, uint offset) { word ^= 1u << offset; }
// Clears one bit of a word.
void ClearBit(inout uint word, uint offset) { word ^= word & (1u << offset); }

// The bits of `source` where `mask` is set, and those of `target` elsewhere.
uint BitFieldInsert(uint mask, uint source, uint target) {
    return target ^ ((target ^ source) & mask);
}

// `count` bits of a word, from the bit `offset` up.
uint BitFieldExtract(uint word, uint offset, uint count) {
    return (word >> offset) & ((1u << count) - 1);
}

// BitFieldExtract for a field that holds a signed integer.
int BitFieldExtractSignExtend(int word, uint offset, uint count) {
    return (word >> offset) << (32 - count) >> (32 - count);
}

#if SHADER_TARGET >= 45 || defined(POND_LENIENT)
// The base-2 logarithm, rounded down.
uint FastLog2(uint x) { return firstbithigh(x); }
#endif

#ifdef POND_UNITY_6_NAMES
// The value at the fraction x between `low` and `high`.
TEMPLATE_3_FLT(RangeRemapFrom01, low, high, x, return lerp(low, high, x))
// The difference of a and b, relative to the sum of their magnitudes.
#define POND_RELATIVE_DIFFERENCE(a, b) (abs(a - b) / (abs(a) + abs(b)))
// Whether a and b agree to a float's precision.
TEMPLATE_2_FLT(NearlyEqual_Float, a, b, return POND_RELATIVE_DIFFERENCE(a, b) < FLT_EPS)
// Whether a and b agree to a half's precision.
TEMPLATE_2_FLT(NearlyEqual_Half, a, b, return POND_RELATIVE_DIFFERENCE(a, b) < HALF_EPS)

// Whether the relative difference of a and b is below `epsilon`.
bool NearlyEqual(float a, float b, float epsilon) {
    return POND_RELATIVE_DIFFERENCE(a, b) < epsilon;
}

// The unit vector at an angle from the x axis.
float2 OrientationToDirection(float angle) { return float2(cos(angle), sin(angle)); }

// Maps x from the range fromLow..fromHigh to the range toLow..toHigh, without clamping.
float Remap(float fromLow, float fromHigh, float toLow, float toHigh, float x) {
    return lerp(toLow, toHigh, (x - fromLow) / (fromHigh - fromLow));
}
#endif
