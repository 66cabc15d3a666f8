// Each level is downsampled from the previous one by a separable filter, a row at a time: first the
// weighted source rows are summed, then the sums are filtered along the row. 2D, 3D and array
// textures use a box filter, which is exact for odd sizes too. Cube maps use a wider tent filter
// that crosses face edges, so that their small levels can serve as blurred reflections.
#include "asset/mipmaps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "asset/cube.h"

constexpr int MAX_TAPS = 12;
constexpr int MARGIN = MAX_TAPS;    // the padding of `sums` on either side of a row
constexpr int WIDER_TENT_SIZE = 32; // levels up to this size use a tent of 1.5 times the radius

// The source texels that contribute to one destination texel, along one axis.
typedef struct {
    int first;
    int count;
    float weights[MAX_TAPS];
} Taps;

typedef struct {
    int width;
    int height;
    int layers;
} Extent;

typedef struct {
    TexelCodec codec;
    TextureShape shape;
    const void *source;
    Extent from;
    Extent to;
    Taps *column_taps;
    Rgba *sums;
} Downsampler;

static Taps compute_box_taps(int from, int to, int index) {
    // In units of 1 / to of a source texel.
    int start = index * from;
    int end = start + from;
    Taps taps = {.first = start / to};
    for (int texel = taps.first; texel * to < end; texel++) {
        int overlap = MIN(end, (texel + 1) * to) - MAX(start, texel * to);
        taps.weights[taps.count++] = (float)overlap / (float)from;
    }
    return taps;
}

static Taps compute_tent_taps(int from, int to, int index) {
    float ratio = (float)from / (float)to;
    float radius = ratio * (to <= WIDER_TENT_SIZE && to > 1 ? 1.5F : 1);
    float centre = ((float)index + 0.5F) * ratio - 0.5F;
    Taps taps = {.first = (int)floorf(centre - radius) + 1};
    float total = 0;
    for (int texel = taps.first; (float)texel < centre + radius; texel++) {
        taps.weights[taps.count] = radius - fabsf((float)texel - centre);
        total += taps.weights[taps.count++];
    }
    for (int i = 0; i < taps.count; i++) {
        taps.weights[i] /= total;
    }
    return taps;
}

static Taps compute_taps(TextureShape shape, int from, int to, int index) {
    return shape == TEXTURE_CUBE ? compute_tent_taps(from, to, index)
                                 : compute_box_taps(from, to, index);
}

static void add_texels_by_direction(Downsampler *downsampler, int face, int row, int start, int end,
                                    float weight) {
    for (int column = start; column < end; column++) {
        size_t index = cube_texel_index(downsampler->from.width, face, column, row);
        downsampler->sums[column] +=
            texel_load(downsampler->codec, downsampler->source, index) * weight;
    }
}

ROW_FUNCTION static void add_row(Downsampler *downsampler, int layer, int row, float weight) {
    Extent from = downsampler->from;
    if (downsampler->shape == TEXTURE_CUBE) {
        int overhang = -downsampler->column_taps[0].first + 1;
        add_texels_by_direction(downsampler, layer, row, -overhang, 0, weight);
        add_texels_by_direction(downsampler, layer, row, from.width, from.width + overhang, weight);
    }
    if (row < 0 || row >= from.height) {
        add_texels_by_direction(downsampler, layer, row, 0, from.width, weight);
        return;
    }
    TexelCodec codec = downsampler->codec;
    const void *source = downsampler->source;
    Rgba *sums = downsampler->sums;
    size_t start = ((size_t)layer * from.height + row) * from.width;
    for (int column = 0; column < from.width; column++) {
        sums[column] += texel_load(codec, source, start + column) * weight;
    }
}

static void sum_rows(Downsampler *downsampler, int layer, int row) {
    memset(downsampler->sums - MARGIN, 0, sizeof(Rgba) * (downsampler->from.width + 2 * MARGIN));
    Taps layers = compute_box_taps(downsampler->from.layers, downsampler->to.layers, layer);
    Taps rows =
        compute_taps(downsampler->shape, downsampler->from.height, downsampler->to.height, row);
    for (int i = 0; i < layers.count; i++) {
        for (int j = 0; j < rows.count; j++) {
            add_row(downsampler, layers.first + i, rows.first + j,
                    layers.weights[i] * rows.weights[j]);
        }
    }
}

ROW_FUNCTION static void store_row(const Downsampler *downsampler, void *texels, size_t start) {
    const Downsampler local = *downsampler;
    for (int column = 0; column < local.to.width; column++) {
        const Taps *taps = &local.column_taps[column];
        Rgba color = {};
        for (int i = 0; i < taps->count; i++) {
            color += local.sums[taps->first + i] * taps->weights[i];
        }
        texel_store(local.codec, texels, start + column, color);
    }
}

static void *downsample_level(Arena *arena, Downsampler *downsampler) {
    Extent to = downsampler->to;
    for (int column = 0; column < to.width; column++) {
        downsampler->column_taps[column] =
            compute_taps(downsampler->shape, downsampler->from.width, to.width, column);
    }
    void *texels = arena_alloc(arena, (size_t)to.width * to.height * to.layers,
                               texel_get_size(downsampler->codec.format));
    for (int layer = 0; layer < to.layers; layer++) {
        for (int row = 0; row < to.height; row++) {
            sum_rows(downsampler, layer, row);
            store_row(downsampler, texels, ((size_t)layer * to.height + row) * to.width);
        }
    }
    return texels;
}

static Extent get_level_extent(const Texture *texture, int level) {
    return (Extent){
        texture_get_level_size(texture->width, level),
        texture_get_level_size(texture->height, level),
        texture_get_level_size(texture->layers, texture->shape == TEXTURE_3D ? level : 0)};
}

void mipmaps_generate(Arena *arena, Texture *texture, const SrgbTables *srgb) {
    Arena scratch = {};
    Downsampler downsampler = {
        .codec = {texture->format, srgb},
        .shape = texture->shape,
        .column_taps = ARENA_ARRAY(&scratch, Taps, texture->width),
        .sums = ARENA_ARRAY(&scratch, Rgba, texture->width + 2 * MARGIN) + MARGIN,
    };
    int longest = MAX(texture->width, texture->height);
    longest = MAX(longest, texture->shape == TEXTURE_3D ? texture->layers : 1);
    for (int level = 1; longest >> level; level++) {
        downsampler.source = texture->levels[level - 1];
        downsampler.from = get_level_extent(texture, level - 1);
        downsampler.to = get_level_extent(texture, level);
        texture->levels[texture->level_count++] = downsample_level(arena, &downsampler);
    }
    arena_free(&scratch);
}
