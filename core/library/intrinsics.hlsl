// HLSL's intrinsic functions. This file is not preprocessed, and its types may be generic: floatN
// is a float scalar, vector or matrix, and numberN may be of ints too (see hlsl/sema/intrinsics.h). A
// function without a body is emitted by the compiler. The editor shows the comment above each.

// The absolute value.
floatN abs(floatN x);
intN abs(intN x) { return max(x, -x); }
uintN abs(uintN x) { return x; }

// Whether every component is non-zero.
bool all(boolN x);
// Whether any component is non-zero.
bool any(boolN x);

// The same bits, read as a float.
floatN asfloat(floatN x);
floatN asfloat(intN x);
floatN asfloat(uintN x);
// The same bits, read as an int.
intN asint(floatN x);
intN asint(intN x);
intN asint(uintN x);
// The same bits, read as a uint.
uintN asuint(floatN x);
uintN asuint(intN x);
uintN asuint(uintN x);

// The smallest integer that is not below x.
floatN ceil(floatN x);
// The largest integer that is not above x.
floatN floor(floatN x);
// The nearest integer; halves go to the even one.
floatN round(floatN x);
// The integer part, towards zero.
floatN trunc(floatN x);
// x - floor(x).
floatN frac(floatN x);
// The remainder of x / y, with the sign of x.
floatN fmod(floatN x, floatN y) { return x % y; }
// Splits x into its integer part and its fraction, both with its sign.
floatN modf(floatN x, out floatN integer) {
    integer = trunc(x);
    return x - integer;
}

// The smaller of the two; a NaN loses.
numberN min(numberN a, numberN b);
// The larger of the two; a NaN loses.
numberN max(numberN a, numberN b);
// x, kept between low and high.
numberN clamp(numberN x, numberN low, numberN high) { return min(max(x, low), high); }
// x, kept between 0 and 1.
floatN saturate(floatN x);
// -1, 0 or 1.
intN sign(numberN x) { return x > 0 ? 1 : x < 0 ? -1 : 0; }
// 1 where x is at least the edge, else 0.
floatN step(floatN edge, floatN x) { return x >= edge ? 1.0 : 0.0; }
// a + t * (b - a); t is not clamped.
floatN lerp(floatN a, floatN b, floatN t) { return a + t * (b - a); }
// Rises smoothly from 0 to 1 as x goes from low to high.
floatN smoothstep(floatN low, floatN high, floatN x) {
    floatN t = saturate((x - low) * (1.0 / (high - low)));
    return t * t * (3.0 - 2.0 * t);
}
// a * b + c.
numberN mad(numberN a, numberN b, numberN c) { return a * b + c; }
// a * b + c.
floatN fma(floatN a, floatN b, floatN c) { return a * b + c; }
// 1 / x.
floatN rcp(floatN x) { return 1.0 / x; }

// The square root; NaN below zero.
floatN sqrt(floatN x);
// 1 / sqrt(x).
floatN rsqrt(floatN x);
// x to the power y; NaN for a negative x, unless y is a small integer constant.
floatN pow(floatN x, floatN y);
// 2 to the power x.
floatN exp2(floatN x);
// e to the power x.
floatN exp(floatN x) { return exp2(x * 1.44269504); }
// The logarithm to base 2.
floatN log2(floatN x);
// The natural logarithm.
floatN log(floatN x) { return log2(x) * 0.693147181; }
// The logarithm to base 10.
floatN log10(floatN x) { return log2(x) * 0.301029996; }
// x times 2 to the power of the exponent.
floatN ldexp(floatN x, floatN exponent) { return x * exp2(exponent); }
// Splits x into a fraction of size 0.5 to 1, and a power of 2.
floatN frexp(floatN x, out floatN exponent) {
    intN bits = asint(x);
    exponent = x == 0 ? 0 : ((bits >> 23) & 0xff) - 126;
    return x == 0 ? 0.0 : asfloat((bits & 0x807fffff) | 0x3f000000);
}

// Radians to degrees.
floatN degrees(floatN radians) { return radians * 57.2957795; }
// Degrees to radians.
floatN radians(floatN degrees) { return degrees * 0.0174532925; }
// The sine of an angle in radians.
floatN sin(floatN x);
// The cosine of an angle in radians.
floatN cos(floatN x);
// The sine and the cosine together.
void sincos(floatN x, out floatN sine, out floatN cosine) {
    sine = sin(x);
    cosine = cos(x);
}
// The tangent of an angle in radians.
floatN tan(floatN x) { return sin(x) / cos(x); }

// For x from 0 to 1, to within 7e-5. It is formula 4.4.45 of Abramowitz and Stegun, which gives
// the values that Microsoft's compiler does.
floatN _acosPositive(floatN x) {
    return (((-0.0187293 * x + 0.0742610) * x - 0.2121144) * x + 1.5707288) * sqrt(1.0 - x);
}

// The angle of the direction (x, y), where neither is negative: a minimax fit, good to 4e-7.
floatN _atanPositive(floatN y, floatN x) {
    floatN ratio = y == 0 ? 0.0 : min(x, y) / max(x, y);
    floatN square = ratio * ratio;
    floatN sum = 0.0073720944;
    sum = sum * square - 0.0355143749;
    sum = sum * square + 0.0821618376;
    sum = sum * square - 0.133985076;
    sum = sum * square + 0.198617915;
    sum = sum * square - 0.333253899;
    floatN angle = ratio + ratio * square * sum;
    return y > x ? 1.57079633 - angle : angle;
}

// The angle, 0 to pi, whose cosine is x.
floatN acos(floatN x) {
    floatN angle = _acosPositive(abs(x));
    return x < 0 ? 3.14159265 - angle : angle;
}
// The angle, -pi/2 to pi/2, whose sine is x.
floatN asin(floatN x) {
    floatN angle = 1.57079633 - _acosPositive(abs(x));
    return x < 0 ? -angle : angle;
}
// The angle, -pi/2 to pi/2, whose tangent is x.
floatN atan(floatN x) {
    floatN angle = _atanPositive(abs(x), 1.0);
    return x < 0 ? -angle : angle;
}
// The angle, -pi to pi, of the direction (x, y).
floatN atan2(floatN y, floatN x) {
    floatN acute = _atanPositive(abs(y), abs(x));
    floatN angle = x < 0 ? 3.14159265 - acute : acute;
    return y < 0 ? -angle : angle;
}

// The hyperbolic sine.
floatN sinh(floatN x) { return 0.5 * (exp(x) - exp(-x)); }
// The hyperbolic cosine.
floatN cosh(floatN x) { return 0.5 * (exp(x) + exp(-x)); }
// The hyperbolic tangent.
floatN tanh(floatN x) {
    floatN decay = exp(-2.0 * abs(x));
    floatN size = (1.0 - decay) / (1.0 + decay);
    return x < 0 ? -size : size;
}

// Whether x is not a number.
boolN isnan(floatN x) { return x != x; }
// Whether x is infinite.
boolN isinf(floatN x) { return abs(x) > 3.40282347e38; }
// Whether x is neither infinite nor NaN.
boolN isfinite(floatN x) { return abs(x) <= 3.40282347e38; }

// The sum of the components' products.
number dot(numberN a, numberN b);
// The vector at right angles to both.
float3 cross(float3 a, float3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
// The length of a vector.
float length(floatN v) { return sqrt(dot(v, v)); }
// The distance between two points.
float distance(floatN a, floatN b) { return length(a - b); }
// The vector scaled to length 1; NaN for a zero vector.
floatN normalize(floatN v) { return v * rsqrt(dot(v, v)); }
// The incident direction after it bounces off a surface with that unit normal.
floatN reflect(floatN incident, floatN normal) {
    return incident - 2.0 * dot(incident, normal) * normal;
}
// The unit incident direction after it enters a surface, at that ratio of refractive indices; zero
// if it is wholly reflected.
floatN refract(floatN incident, floatN normal, float ratio) {
    float cosine = dot(incident, normal);
    float square = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
    floatN bent = ratio * incident - (ratio * cosine + sqrt(max(square, 0.0))) * normal;
    return square < 0 ? 0.0 : bent;
}
// The normal, flipped unless the reference faces against the incident direction.
floatN faceforward(floatN normal, floatN incident, floatN reference) {
    return dot(incident, reference) < 0 ? normal : -normal;
}
// (1, diffuse, specular, 1) of the Blinn-Phong model.
float4 lit(float nDotL, float nDotH, float shininess) {
    float specular = nDotL < 0 || nDotH < 0 ? 0.0 : pow(max(nDotH, 0.0), shininess);
    return float4(1, max(nDotL, 0.0), specular, 1);
}
// (1, a.y * b.y, a.z, b.w), for distance attenuation.
float4 dst(float4 a, float4 b) { return float4(1, a.y * b.y, a.z, b.w); }
// A colour's bytes, in the order blue, green, red, alpha.
int4 D3DCOLORtoUBYTE4(float4 color) { return color.zyxw * 255.001953; }

// Declared, but an error wherever it is called: write your own.
float noise(floatN x);

// The matrix product. A vector is a row on the left, and a column on the right.
Product mul(LeftFactor a, RightFactor b);
// The matrix with its rows as columns.
Transposed transpose(Matrix m);
// The determinant of a square matrix.
float determinant(float1x1 m) { return m._11; }
float determinant(float2x2 m) { return m._11 * m._22 - m._12 * m._21; }
float determinant(float3x3 m) { return dot(m[0], cross(m[1], m[2])); }
float determinant(float4x4 m) {
    return m._11 * determinant(float3x3(m[1].yzw, m[2].yzw, m[3].yzw)) -
           m._12 * determinant(float3x3(m[1].xzw, m[2].xzw, m[3].xzw)) +
           m._13 * determinant(float3x3(m[1].xyw, m[2].xyw, m[3].xyw)) -
           m._14 * determinant(float3x3(m[1].xyz, m[2].xyz, m[3].xyz));
}

// Discards the pixel if any component is below zero.
void clip(floatN x) {
    if (any(x < 0)) {
        discard;
    }
}
// How much x changes from this pixel to the next across.
floatN ddx(floatN x);
floatN ddx_coarse(floatN x) { return ddx(x); }
floatN ddx_fine(floatN x) { return ddx(x); }
// How much x changes from this row of pixels to the next.
floatN ddy(floatN x);
floatN ddy_coarse(floatN x) { return ddy(x); }
floatN ddy_fine(floatN x) { return ddy(x); }
// abs(ddx(x)) + abs(ddy(x)): about how much x changes over a pixel.
floatN fwidth(floatN x) { return abs(ddx(x)) + abs(ddy(x)); }

// How many bits are set.
uintN countbits(uintN x) {
    uintN pairs = x - ((x >> 1) & 0x55555555);
    uintN nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
    return (((nibbles + (nibbles >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24;
}
// The bits in reverse order.
uintN reversebits(uintN x) {
    x = ((x >> 1) & 0x55555555) | ((x & 0x55555555) << 1);
    x = ((x >> 2) & 0x33333333) | ((x & 0x33333333) << 2);
    x = ((x >> 4) & 0x0f0f0f0f) | ((x & 0x0f0f0f0f) << 4);
    x = ((x >> 8) & 0x00ff00ff) | ((x & 0x00ff00ff) << 8);
    return (x >> 16) | (x << 16);
}
// The index of the lowest bit that is set, or all ones if there is none.
uintN firstbitlow(uintN x) { return x == 0 ? 0xffffffff : countbits(~x & (x - 1)); }
// The index of the highest bit that is set, or all ones if there is none.
uintN firstbithigh(uintN x) {
    x |= x >> 1;
    x |= x >> 2;
    x |= x >> 4;
    x |= x >> 8;
    x |= x >> 16;
    return countbits(x) - 1;
}
// The index of the highest bit that differs from the sign, or -1 if there is none.
intN firstbithigh(intN x) { return firstbithigh((uintN)(x < 0 ? ~x : x)); }

// The half-precision float in the low 16 bits.
floatN f16tof32(uintN bits) {
    uintN size = bits & 0x7fff;
    uintN bias = size >= 0x7c00 ? 0x70000000 : 0x38000000;
    floatN value = size < 0x400 ? size * 5.96046448e-8 : asfloat((size << 13) + bias);
    return (bits & 0x8000) != 0 ? -value : value;
}
// The bits of the half-precision float next towards zero.
uintN f32tof16(floatN x) {
    uintN size = asuint(x) & 0x7fffffff;
    uintN normal = min((size - 0x38000000) >> 13, 0x7bff);
    uintN finite = size < 0x38800000 ? (uintN)(abs(x) * 16777216.0) : normal;
    uintN special = size > 0x7f800000 ? 0x7fff : 0x7c00;
    return ((asuint(x) >> 16) & 0x8000) | (size >= 0x7f800000 ? special : finite);
}

// Waits for this invocation's writes to buffers and textures. No stage here writes any.
void DeviceMemoryBarrier() {}
// Only for compute shaders.
void AllMemoryBarrier();
// Only for compute shaders.
void AllMemoryBarrierWithGroupSync();
// Only for compute shaders.
void DeviceMemoryBarrierWithGroupSync();
// Only for compute shaders.
void GroupMemoryBarrier();
// Only for compute shaders.
void GroupMemoryBarrierWithGroupSync();
