#include "asset/texels.h"

#include <math.h>
#include <string.h>

#include "base/math.h"

// The table starts inside the curve's linear toe, and ends at the largest half-float.
constexpr int FIRST_EXPONENT = -10;
constexpr int SEGMENT_BITS = 18;
constexpr float TOE_SLOPE = 12.92F;

static uint32_t get_float_bits(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

void srgb_tables_fill(SrgbTables *tables) {
    for (int i = 0; i < COUNT_OF(tables->decoded); i++) {
        tables->decoded[i] = 255 * srgb_to_linear((float)i / 255);
    }
    for (int i = 0; i < COUNT_OF(tables->encoded); i++) {
        float mantissa = 1 + (float)(i % CURVE_SEGMENTS_PER_OCTAVE) / CURVE_SEGMENTS_PER_OCTAVE;
        int exponent = FIRST_EXPONENT + i / CURVE_SEGMENTS_PER_OCTAVE;
        tables->encoded[i] = linear_to_srgb(ldexpf(mantissa, exponent));
    }
}

// A float's exponent and top five mantissa bits index the segment; the other bits are the fraction.
float srgb_tables_encode(const SrgbTables *tables, float linear) {
    const float first = 1.0F / (1 << -FIRST_EXPONENT);
    if (linear < first) {
        return linear * TOE_SLOPE;
    }
    uint32_t offset = get_float_bits(linear) - get_float_bits(first);
    uint32_t segment = offset >> SEGMENT_BITS;
    if (segment >= CURVE_OCTAVES * CURVE_SEGMENTS_PER_OCTAVE) {
        return tables->encoded[CURVE_OCTAVES * CURVE_SEGMENTS_PER_OCTAVE];
    }
    float fraction = (float)(offset & ((1 << SEGMENT_BITS) - 1)) * (1.0F / (1 << SEGMENT_BITS));
    return tables->encoded[segment] +
           (tables->encoded[segment + 1] - tables->encoded[segment]) * fraction;
}
