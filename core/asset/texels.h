// Reads and writes texels of any colour format as four floats, in linear space where the format is
// sRGB. The scale is the format's own: 0 to 255 for bytes.
#ifndef ASSET_TEXELS_H
#define ASSET_TEXELS_H

#include "asset/texture.h"

typedef float Rgba __attribute__((vector_size(16), aligned(4)));
typedef int32_t RgbaIntegers __attribute__((vector_size(16)));
typedef uint8_t RgbaBytes __attribute__((vector_size(4), aligned(1), may_alias));

// linear_to_srgb() as a piecewise linear table, 32 segments per power of two: pow() is too slow.
constexpr int CURVE_OCTAVES = 26;
constexpr int CURVE_SEGMENTS_PER_OCTAVE = 32;

typedef struct {
    float decoded[256];
    float encoded[CURVE_OCTAVES * CURVE_SEGMENTS_PER_OCTAVE + 1];
} SrgbTables;

// Initialises `tables`, which the caller owns.
void srgb_tables_fill(SrgbTables *tables);
// Returns the sRGB encoding of `linear`, where 1 is white.
float srgb_tables_encode(const SrgbTables *tables, float linear);

typedef struct {
    TextureFormat format;
    const SrgbTables *srgb; // only for FORMAT_SRGB8
} TexelCodec;

static inline size_t texel_get_size(TextureFormat format) {
    return format == FORMAT_FLOAT ? sizeof(Rgba) : 4;
}

static inline Rgba texel_load(TexelCodec codec, const void *texels, size_t index) {
    if (codec.format == FORMAT_FLOAT) {
        return ((const Rgba *)texels)[index];
    }
    RgbaBytes bytes = ((const RgbaBytes *)texels)[index];
    if (codec.format == FORMAT_SRGB8) {
        const float *decoded = codec.srgb->decoded;
        return (Rgba){decoded[bytes[0]], decoded[bytes[1]], decoded[bytes[2]], bytes[3]};
    }
    // The inverse of texel_store()'s rounding. A cast would convert from unsigned, which is slow on
    // x86.
    const Rgba magic = (Rgba){} + 0x1p23F;
    return (Rgba)(__builtin_convertvector(bytes, RgbaIntegers) | (RgbaIntegers)magic) - magic;
}

// `color` is an average of loaded texels, so it needs no clamping.
static inline void texel_store(TexelCodec codec, void *texels, size_t index, Rgba color) {
    if (codec.format == FORMAT_FLOAT) {
        ((Rgba *)texels)[index] = color;
        return;
    }
    if (codec.format == FORMAT_SRGB8) {
        Rgba linear = color * (1.0F / 255);
        color = (Rgba){255 * srgb_tables_encode(codec.srgb, linear[0]),
                       255 * srgb_tables_encode(codec.srgb, linear[1]),
                       255 * srgb_tables_encode(codec.srgb, linear[2]), color[3]};
    }
    // Adding 2^23 rounds to an integer, which is left in the low mantissa bits.
    RgbaIntegers rounded = (RgbaIntegers)(color + 0x1p23F);
    ((RgbaBytes *)texels)[index] = __builtin_convertvector(rounded, RgbaBytes);
}

#endif
