// Four-lane vectors through the GCC and Clang vector extensions, and the operations that these
// lack. Each is bit-exact with the corresponding WebAssembly instruction.
#ifndef SOFT_SIMD_H
#define SOFT_SIMD_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE4_1__)
#include <smmintrin.h>
#endif

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16))); // also masks, whose lanes are 0 or -1
typedef uint32_t Words __attribute__((vector_size(16)));
typedef int16_t Shorts __attribute__((vector_size(16)));
typedef uint16_t HalfWords __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define SHUFFLE __builtin_shufflevector

// Adding it to a float in [0, 2^23) leaves the nearest integer in the mantissa bits.
constexpr float ROUNDING_BIAS = 8388608.0F;

ALWAYS_INLINE Floats floats_splat(float value) {
    return (Floats){value, value, value, value};
}

ALWAYS_INLINE Ints ints_splat(int32_t value) {
    return (Ints){value, value, value, value};
}

ALWAYS_INLINE Floats floats_load(const void *unaligned) {
    Floats value;
    memcpy(&value, unaligned, sizeof value);
    return value;
}

ALWAYS_INLINE Ints ints_select(Ints mask, Ints if_set, Ints if_clear) {
    return (if_set & mask) | (if_clear & ~mask);
}

ALWAYS_INLINE Floats floats_select(Ints mask, Floats if_set, Floats if_clear) {
    return (Floats)ints_select(mask, (Ints)if_set, (Ints)if_clear);
}

#if defined(__wasm_simd128__)
#define SIMD_FUNCTION(Type, signature, wasm, sse, portable)                                        \
    ALWAYS_INLINE Type signature {                                                                 \
        return (Type)wasm;                                                                         \
    }
#define VECTOR(value) ((v128_t)(value))
#elif defined(__SSE4_1__)
#define SIMD_FUNCTION(Type, signature, wasm, sse, portable)                                        \
    ALWAYS_INLINE Type signature {                                                                 \
        return (Type)sse;                                                                          \
    }
#define VECTOR(value) ((__m128i)(value))
#else
#define SIMD_FUNCTION(Type, signature, wasm, sse, portable)                                        \
    ALWAYS_INLINE Type signature {                                                                 \
        return (Type)portable;                                                                     \
    }
#endif

#define EACH_LANE(function, a)                                                                     \
    ((Floats){function((a)[0]), function((a)[1]), function((a)[2]), function((a)[3])})
#define PAIR_PRODUCT(a, b, i) ((a)[i] * (b)[i] + (a)[(i) + 1] * (b)[(i) + 1])

// clang-format off
// floats_min and floats_max return `a` if either operand is NaN.
SIMD_FUNCTION(Floats, floats_min(Floats a, Floats b),
              wasm_f32x4_pmin(VECTOR(a), VECTOR(b)), _mm_min_ps(b, a), floats_select(b < a, b, a))
SIMD_FUNCTION(Floats, floats_max(Floats a, Floats b),
              wasm_f32x4_pmax(VECTOR(a), VECTOR(b)), _mm_max_ps(b, a), floats_select(a < b, b, a))
SIMD_FUNCTION(Floats, floats_sqrt(Floats a),
              wasm_f32x4_sqrt(VECTOR(a)), _mm_sqrt_ps(a), EACH_LANE(sqrtf, a))
SIMD_FUNCTION(Floats, floats_floor(Floats a),
              wasm_f32x4_floor(VECTOR(a)), _mm_floor_ps(a), EACH_LANE(floorf, a))
SIMD_FUNCTION(Floats, floats_ceil(Floats a),
              wasm_f32x4_ceil(VECTOR(a)), _mm_ceil_ps(a), EACH_LANE(ceilf, a))
SIMD_FUNCTION(Floats, floats_trunc(Floats a),
              wasm_f32x4_trunc(VECTOR(a)), _mm_round_ps(a, _MM_FROUND_TRUNC), EACH_LANE(truncf, a))
SIMD_FUNCTION(Floats, floats_round(Floats a),
              wasm_f32x4_nearest(VECTOR(a)), _mm_round_ps(a, _MM_FROUND_NINT), EACH_LANE(rintf, a))
SIMD_FUNCTION(Ints, ints_min(Ints a, Ints b),
              wasm_i32x4_min(VECTOR(a), VECTOR(b)), _mm_min_epi32(VECTOR(a), VECTOR(b)),
              ints_select(a < b, a, b))
SIMD_FUNCTION(Ints, ints_max(Ints a, Ints b),
              wasm_i32x4_max(VECTOR(a), VECTOR(b)), _mm_max_epi32(VECTOR(a), VECTOR(b)),
              ints_select(a > b, a, b))
SIMD_FUNCTION(Bytes, bytes_min(Bytes a, Bytes b),
              wasm_u8x16_min(VECTOR(a), VECTOR(b)), _mm_min_epu8(VECTOR(a), VECTOR(b)),
              ints_select((Ints)(a < b), (Ints)a, (Ints)b))
// Multiplies lanes and adds adjacent products (pmaddwd).
SIMD_FUNCTION(Ints, shorts_dot(Shorts a, Shorts b),
              wasm_i32x4_dot_i16x8(VECTOR(a), VECTOR(b)), _mm_madd_epi16(VECTOR(a), VECTOR(b)),
              ((Ints){PAIR_PRODUCT(a, b, 0), PAIR_PRODUCT(a, b, 2), PAIR_PRODUCT(a, b, 4),
                      PAIR_PRODUCT(a, b, 6)}))
// Bit n is the sign of lane n.
SIMD_FUNCTION(uint32_t, ints_bitmask(Ints a),
              wasm_i32x4_bitmask(VECTOR(a)), _mm_movemask_ps((Floats)a),
              ((a[0] < 0) | (a[1] < 0) << 1 | (a[2] < 0) << 2 | (a[3] < 0) << 3))
// clang-format on

ALWAYS_INLINE Floats floats_abs(Floats a) {
    return (Floats)((Ints)a & INT32_MAX);
}

// NaN gives 0.
ALWAYS_INLINE Floats floats_saturate(Floats a) {
    return floats_min(floats_max(floats_splat(0), a), floats_splat(1));
}

// Towards zero, saturating; NaN gives 0.
ALWAYS_INLINE Ints floats_to_ints(Floats a) {
    const Floats limit = floats_splat(2147483648.0F);
    Floats fitting = (Floats)((Ints)floats_max(a, -limit) & (a < limit));
    return __builtin_convertvector(fitting, Ints) | ((a >= limit) & INT32_MAX);
}

ALWAYS_INLINE Words floats_to_words(Floats a) {
    const Floats limit = floats_splat(4294967296.0F);
    Floats fitting = (Floats)((Ints)a & (a > 0) & (a < limit));
    return __builtin_convertvector(fitting, Words) | (Words)(a >= limit);
}

ALWAYS_INLINE void floats_transpose(const Floats rows[4], Floats columns[4]) {
    Floats low_01 = SHUFFLE(rows[0], rows[1], 0, 4, 1, 5);
    Floats low_23 = SHUFFLE(rows[2], rows[3], 0, 4, 1, 5);
    Floats high_01 = SHUFFLE(rows[0], rows[1], 2, 6, 3, 7);
    Floats high_23 = SHUFFLE(rows[2], rows[3], 2, 6, 3, 7);
    columns[0] = SHUFFLE(low_01, low_23, 0, 1, 4, 5);
    columns[1] = SHUFFLE(low_01, low_23, 2, 3, 6, 7);
    columns[2] = SHUFFLE(high_01, high_23, 0, 1, 4, 5);
    columns[3] = SHUFFLE(high_01, high_23, 2, 3, 6, 7);
}

#endif
