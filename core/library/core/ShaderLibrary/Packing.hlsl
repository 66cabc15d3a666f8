// Normals and numbers packed into texels.
#ifndef UNITY_PACKING_INCLUDED
#define UNITY_PACKING_INCLUDED

#include "core/ShaderLibrary/Common.hlsl"

// A normal map's texel as a unit normal in tangent space.
float3 UnpackNormal(float4 texel) {
    return PondUnpackNormal(texel, 1);
}

// UnpackNormal, with x and y then multiplied by `scale`. Normalize the result.
float3 UnpackNormalScale(float4 texel, float scale) {
    return PondUnpackNormal(texel, 1) * float3(scale, scale, 1);
}

// The same as UnpackNormalScale.
float3 UnpackNormalmapRGorAG(float4 texel, float scale = 1) {
    return UnpackNormalScale(texel, scale);
}

// A normal from an imported normal map, which Unity compresses with x in alpha.
float3 UnpackNormalAG(float4 texel, float scale = 1) {
    return UnpackNormalScale(POND_IGNORE_RED(texel), scale);
}

// A normal stored in all three colour channels.
float3 UnpackNormalRGBNoScale(float4 texel) {
    return 2 * texel.rgb - 1;
}

// A normal stored in all three colour channels, with x and y multiplied by `scale`.
float3 UnpackNormalRGB(float4 texel, float scale = 1) {
    return UnpackNormalRGBNoScale(texel) * float3(scale, scale, 1);
}

// Folds the corners of the square -1..1 over the diamond inside it, and back.
float2 PondFoldOctahedron(float2 octahedral) {
    return (1 - abs(octahedral.yx)) * (octahedral >= 0 ? 1 : -1);
}

// A unit normal as two numbers in -1..1, by octahedral mapping (Cigolle and others, 2014).
float2 PackNormalOctQuadEncode(float3 normal) {
    float2 octahedral = normal.xy / max(dot(abs(normal), 1), 1e-6);
    return normal.z < 0 ? PondFoldOctahedron(octahedral) : octahedral;
}

// The unit normal that PackNormalOctQuadEncode packed.
float3 UnpackNormalOctQuadEncode(float2 octahedral) {
    float z = 1 - abs(octahedral.x) - abs(octahedral.y);
    return normalize(float3(z < 0 ? PondFoldOctahedron(octahedral) : octahedral, z));
}

// A unit normal scaled so that its largest component is 1 or -1, mapped to 0..1.
float3 PackNormalMaxComponent(float3 normal) {
    return 0.5 + 0.5 * normal / Max3(abs(normal.x), abs(normal.y), abs(normal.z));
}

// The unit normal that PackNormalMaxComponent packed.
float3 UnpackNormalMaxComponent(float3 stored) { return normalize(stored - 0.5); }

// A normal with z >= 0 as two numbers in -1..1, by hemi-octahedral mapping (Cigolle and others).
float2 PackNormalHemiOctEncode(float3 normal) {
    return (normal.x + float2(1, -1) * normal.y) / dot(abs(normal), 1);
}

// The unit normal that PackNormalHemiOctEncode packed.
float3 UnpackNormalHemiOctEncode(float2 stored) {
    float2 xy = 0.5 * (stored.x + float2(1, -1) * stored.y);
    return normalize(float3(xy, 1 - abs(xy.x) - abs(xy.y)));
}

// A unit normal as two numbers in -1..1: the two hemi-octahedral maps, side by side.
float2 PackNormalOctRectEncode(float3 normal) {
    float2 square = PackNormalHemiOctEncode(normal);
    return float2(FastSign(normal.z) * saturate(0.5 - 0.5 * square.y), square.x);
}

// The unit normal that PackNormalOctRectEncode packed.
float3 UnpackNormalOctRectEncode(float2 stored) {
    float2 xy = 0.5 * stored.y + float2(1, -1) * (0.5 - abs(stored.x));
    return normalize(float3(xy, FastSign(stored.x) * max(1 - dot(abs(xy), 1), FLT_EPS)));
}

// The rows tangent, bitangent and normal of one face of a regular tetrahedron.
float3x3 PondGetTetrahedronFace(uint face) {
    float side = face < 2 ? -1 : 1, a = sqrt(1.0 / 3), b = sqrt(2.0 / 3);
    return face == 0 || face == 3 ? float3x3(side, 0, 0, 0, -side * a, b, 0, -side * b, -a)
                                  : float3x3(0, side, 0, -side * a, 0, b, side * b, 0, a);
}

// A unit normal as its xy in the frame of the nearest face of a tetrahedron.
float2 PackNormalTetraEncode(float3 normal, out uint face) {
    float3 best = mul(PondGetTetrahedronFace(0), normal);
    face = 0;
    for (uint i = 1; i < 4; i++) {
        float3 local = mul(PondGetTetrahedronFace(i), normal);
        face = local.z > best.z ? i : face;
        best = local.z > best.z ? local : best;
    }
    return best.xy;
}

// The unit normal that PackNormalTetraEncode packed.
float3 UnpackNormalTetraEncode(float2 stored, uint face) {
    return mul(float3(stored, sqrt(1 - dot(stored, stored))), PondGetTetrahedronFace(face));
}

// A unit quaternion from its three smallest components, and in w the index of the largest / 3.
float4 UnpackQuat(float4 stored) {
    float3 small = (2 * stored.xyz - 1) * INV_SQRT2;
    float4 q = float4(small, SafeSqrt(1 - Length2(small)));
    uint index = stored.w * 3;
    return index == 0 ? q.wxyz : index == 1 ? q.xwyz : index == 2 ? q.xywz : q;
}

// ---- Numbers ----

// Two numbers in 0..1, at 12 bits each, in three bytes.
uint3 PackFloat2To888UInt(float2 values) {
    uint2 steps = values * 4095.5;
    return uint3(steps % 256, steps.x / 256 | steps.y / 256 * 16);
}

// The two numbers that PackFloat2To888UInt packed.
float2 Unpack888UIntToFloat2(uint3 bytes) {
    return (bytes.xy | 256 * uint2(bytes.z % 16, bytes.z / 16)) / 4095.0;
}

// Two numbers in 0..1, at 12 bits each, in three 8-bit channels.
float3 PackFloat2To888(float2 values) { return PackFloat2To888UInt(values) / 255.0; }
// The two numbers that PackFloat2To888 packed.
float2 Unpack888ToFloat2(float3 channels) { return Unpack888UIntToFloat2(channels * 255.5); }
// Two numbers in 0..1, at 4 bits each, in one 8-bit channel.
float PackFloat2To8(float2 values) { return dot(floor(values * 15), float2(16, 1)) / 255; }

// The two numbers that PackFloat2To8 packed.
float2 Unpack8ToFloat2(float channel) {
    float nibbles = channel * 255 / 16;
    return float2(floor(nibbles), 16 * frac(nibbles)) / 15;
}

// The integer that PackInt packed.
uint UnpackInt(float value, uint bits) {
    return value * ((1u << bits) - 1) + 0.5;
}

// An integer of `bits` bits as a number in 0..1.
float PackInt(uint value, uint bits) {
    return saturate(value / (exp2(bits) - 1));
}

// A number in 0..1 as an integer of `bits` bits, moved up by `offset` bits.
uint PackFloatToUInt(float value, uint offset, uint bits) {
    return UnpackInt(value, bits) << offset;
}

// The number that PackFloatToUInt packed.
float UnpackUIntToFloat(uint word, uint offset, uint bits) {
    return PackInt((word >> offset) & ((1u << bits) - 1), bits);
}

// An 8-bit integer as a number in 0..1.
float PackByte(uint value) { return PackInt(value, 8); }
// The integer that PackByte packed.
uint UnpackByte(float value) { return UnpackInt(value, 8); }
// A 16-bit integer as a number in 0..1.
float PackShort(uint value) { return PackInt(value, 16); }
// The integer that PackShort packed.
uint UnpackShort(float value) { return UnpackInt(value, 16); }
// The low byte of a 16-bit integer, in 0..1.
float PackShortLo(uint value) { return UnpackUIntToFloat(value, 0, 8); }
// The high byte of a 16-bit integer, in 0..1.
float PackShortHi(uint value) { return UnpackUIntToFloat(value, 8, 8); }
// Two numbers in 0..1, at 8 bits each, in one 16-bit channel.
float Pack2Byte(float2 values) { return dot(round(values * float2(255 * 256, 255)), 1) / 65535; }

// The two numbers that Pack2Byte packed.
float2 Unpack2Byte(float channel) {
    float word = round(channel * 65535);
    return float2(trunc(word / 256), fmod(word, 256)) / 255;
}

// A number in 0..1, at 16 bits, in two 8-bit channels: low, then high.
float2 PackFloatToR8G8(float value) {
    return float2(PackShortLo(UnpackShort(value)), PackShortHi(UnpackShort(value)));
}

// The number that PackFloatToR8G8 packed.
float UnpackFloatFromR8G8(float2 channels) {
    return PackShort(UnpackByte(channels.x) + 256 * UnpackByte(channels.y));
}

// A number in 0..1 and an index below `indexCount`, in a channel of `codeCount` codes.
float PackFloatInt(float value, uint index, float indexCount, float codeCount) {
    float stride = codeCount / indexCount;
    return (index * stride + value * (stride - 1)) / (codeCount - 1);
}

// The number and the index that PackFloatInt packed.
void UnpackFloatInt(float channel, float indexCount, float codeCount, out float value,
                    out uint index) {
    float stride = codeCount / indexCount, code = channel * (codeCount - 1);
    index = (int)(code / stride + 1 / (codeCount - 1));
    value = saturate((code - index * stride) / (stride - 1));
}

// Defines PackFloatInt`N`bit and UnpackFloatInt`N`bit, for a channel of N bits.
#define POND_DEFINE_FLOAT_INT(N) \
    float PackFloatInt##N##bit(float value, uint index, float indexCount) { \
        return PackFloatInt(value, index, indexCount, 1 << N); \
    } \
    void UnpackFloatInt##N##bit(float channel, float indexCount, out float value, \
                                out uint index) { \
        UnpackFloatInt(channel, indexCount, 1 << N, value, index); \
    }
POND_DEFINE_FLOAT_INT(8)
POND_DEFINE_FLOAT_INT(10)
POND_DEFINE_FLOAT_INT(16)

// ---- Colours ----

// Four numbers in 0..1 as consecutive bit fields of the given widths, lowest first.
uint PondPackFields(float4 values, uint4 widths) {
    uint word = 0;
    for (int i = 3; i >= 0; i--) word = word << widths[i] | UnpackInt(values[i], widths[i]);
    return word;
}

// The four numbers that PondPackFields packed.
float4 PondUnpackFields(uint word, uint4 widths) {
    uint4 offsets = uint4(0, widths.x, widths.x + widths.y, widths.x + widths.y + widths.z);
    uint4 masks = (1u << widths) - 1;
    return (float4)(word >> offsets & masks) / max(masks, 1);
}

// A colour from four bytes, red lowest.
float4 UnpackFromR8G8B8A8(uint word) { return PondUnpackFields(word, 8); }
// A colour in 10-bit fields, red lowest, and a 2-bit alpha.
uint PackToR10G10B10A2(float4 color) { return PondPackFields(color, uint4(10, 10, 10, 2)); }
// The colour that PackToR10G10B10A2 packed.
float4 UnpackFromR10G10B10A2(uint word) { return PondUnpackFields(word, uint4(10, 10, 10, 2)); }

// An HDR colour as halves truncated to 11, 11 and 10 bits without a sign, red highest.
uint PackToR11G11B10f(float3 color) {
    uint3 fields = (f32tof16(color) & 0x7FFF) >> uint3(4, 4, 5);
    return fields.r << 21 | fields.g << 10 | fields.b;
}

// The colour that PackToR11G11B10f packed.
float3 UnpackFromR11G11B10f(uint word) {
    return f16tof32((word >> uint3(21, 10, 0) & uint3(2047, 2047, 1023)) << uint3(4, 4, 5));
}

// An HDR colour as two chromaticities and 16 bits of log luminance (Ward 1998, Ericson 2007).
float4 PackToLogLuv(float3 color) {
    float3x3 toLuv = {0.2209, 0.1138, 0.0102, 0.339, 0.678, 0.113, 0.4184, 0.7319, 0.2969};
    float3 luv = max(mul(toLuv, color), 1e-6);
    float exponent = 127 + 2 * log2(luv.y);
    return float4(luv.xy / luv.z, (exponent - floor(frac(exponent) * 255) / 255) / 255,
                  frac(exponent));
}

// The colour that PackToLogLuv packed.
float3 UnpackFromLogLuv(float4 texel) {
    float3x3 toRgb = {6.0014, -1.332, 0.3008, -2.7008, 3.1029, -1.0882, -1.7996, -5.7721, 5.6268};
    float luminance = exp2(0.5 * (255 * texel.z + texel.w - 127));
    return max(mul(toRgb, float3(texel.xy, 1)) * (luminance / texel.y), 0);
}

#ifdef POND_UNITY_6_NAMES
// A colour in fields of 7, 7 and 6 bits, red lowest.
uint PackToR7G7B6(float3 color) { return PondPackFields(float4(color, 0), uint4(7, 7, 6, 0)); }
// The colour that PackToR7G7B6 packed.
float3 UnpackFromR7G7B6(uint word) { return PondUnpackFields(word, uint4(7, 7, 6, 0)).rgb; }

// A colour in fields of 5, 6 and 5 bits, as two 8-bit channels: high, then low.
float2 PackToR5G6B5(float3 color) {
    uint word = PondPackFields(float4(color, 0), uint4(5, 6, 5, 0));
    return float2(PackByte(word / 256), PackShortLo(word));
}

// The colour that PackToR5G6B5 packed.
float3 UnpackFromR5G6B5(float2 channels) {
    uint word = 256 * UnpackByte(channels.x) | UnpackByte(channels.y);
    return PondUnpackFields(word, uint4(5, 6, 5, 0)).rgb;
}
#endif

#endif
