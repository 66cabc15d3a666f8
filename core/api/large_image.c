// Antialiasing of images too large for two float targets. Each sample is rendered to 8 bits, and
// the samples are summed in linear light as 16-bit fixed point.
#include <stdlib.h>

#include "api/state.h"
#include "base/math.h"

constexpr int CHANNELS = 3;

static void fill_decode_table(uint16_t table[UINT8_MAX + 1], bool is_srgb) {
    for (int step = 0; step <= UINT8_MAX; step++) {
        float value = (float)step / UINT8_MAX;
        table[step] = (uint16_t)((is_srgb ? srgb_to_linear(value) : value) * UINT16_MAX + 0.5F);
    }
}

static void fill_encode_table(uint8_t *table, bool is_srgb) {
    for (int entry = 0; entry <= UINT16_MAX; entry++) {
        float value = (float)entry / UINT16_MAX;
        table[entry] = (uint8_t)((is_srgb ? linear_to_srgb(value) : value) * UINT8_MAX + 0.5F);
    }
}

static void add_sample(uint32_t *sums, const uint8_t *rgba, size_t pixel_count, bool is_srgb) {
    uint16_t table[UINT8_MAX + 1];
    fill_decode_table(table, is_srgb);
    for (size_t pixel = 0; pixel < pixel_count; pixel++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            sums[CHANNELS * pixel + channel] += table[rgba[4 * pixel + channel]];
        }
    }
}

static void write_mean(const uint32_t *sums, uint32_t sample_count, uint8_t *rgba,
                       size_t pixel_count, bool is_srgb) {
    uint8_t *table = memory_alloc(UINT16_MAX + 1, 1);
    fill_encode_table(table, is_srgb);
    for (size_t pixel = 0; pixel < pixel_count; pixel++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            uint32_t sum = sums[CHANNELS * pixel + channel];
            rgba[4 * pixel + channel] = table[(sum + sample_count / 2) / sample_count];
        }
    }
    free(table);
}

bool pond_draw_large_image(Pond *pond, const PondFrame *frame, int sample_count, uint8_t *rgba) {
    size_t pixel_count = (size_t)frame->width * (size_t)frame->height;
    uint32_t *sums = memory_alloc(pixel_count, CHANNELS * sizeof *sums);
    bool succeeded = true;
    for (int index = 0; index < sample_count && succeeded; index++) {
        FrameSample sample = {.index = index, .count = frame->first_sample ? 0 : sample_count};
        succeeded = pond_draw_sample(pond, frame, sample, rgba);
        add_sample(sums, rgba, pixel_count, pond->encodes_srgb);
    }
    write_mean(sums, (uint32_t)sample_count, rgba, pixel_count, pond->encodes_srgb);
    free(sums);
    return succeeded;
}
