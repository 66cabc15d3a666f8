// Loads and stores a tile from and to a pass's attachments and the output image. A quad may extend
// one pixel past an image's edge, into its border.
#include "soft/raster/tile.h"

#include "base/math.h"

// The table has 2^10 entries for each power of two from 2^-13 to 1. Anything less encodes as 0.
constexpr int SRGB_TABLE_SHIFT = 13;
constexpr int SRGB_TABLE_START = (127 - 13) << 23;
constexpr int STENCIL_LAYER = 1;

Tile *tile_create() {
    Tile *tile = memory_alloc(1, sizeof *tile);
    for (int bits = 0; bits <= COVERAGE_ALL_PIXELS; bits++) {
        tile->masks[bits] = (bits & (Ints){1, 2, 4, 8}) != 0;
    }
    for (int column = 0; column < TILE_COLUMNS; column++) {
        tile->column_x[column] = (float)(2 * column) + (Floats){0, 1, 0, 1};
    }
    for (int row = 0; row < TILE_ROWS; row++) {
        tile->row_y[row] = (float)(2 * row) + (Floats){0, 0, 1, 1};
    }
    return tile;
}

void tile_set_origin(Tile *tile, const PassTargets *targets, int x, int y) {
    tile->x = x;
    tile->y = y;
    tile->columns = MIN((targets->width - x + 1) / 2, TILE_COLUMNS);
    tile->rows = MIN((targets->height - y + 1) / 2, TILE_ROWS);
    tile->origin[0] = (float)x + 0.5F;
    tile->origin[1] = (float)y + 0.5F;
}

static void *get_texel_row(const Tile *tile, const Image *image, int layer, int y) {
    return image_get_texel(image, 0, layer, tile->x, tile->y + y);
}

static void clear_color(Tile *tile, const float color[4], const uint8_t occluded[TILE_QUADS]) {
    const Floats channels[4] = {floats_splat(color[0]), floats_splat(color[1]),
                                floats_splat(color[2]), floats_splat(color[3])};
    for (int quad = 0; quad < TILE_QUADS; quad++) {
        for (int channel = 0; channel < 4 && occluded[quad] != COVERAGE_ALL_PIXELS; channel++) {
            tile->color[quad][channel] = channels[channel];
        }
    }
}

static bool is_tile_occluded(const uint8_t occluded[TILE_QUADS]) {
    uint8_t common = COVERAGE_ALL_PIXELS;
    for (int quad = 0; quad < TILE_QUADS; quad++) {
        common &= occluded[quad];
    }
    return common == COVERAGE_ALL_PIXELS;
}

void tile_load_color(Tile *tile, const PassTargets *targets, const uint8_t occluded[TILE_QUADS]) {
    if (is_tile_occluded(occluded)) {
        return;
    }
    if (!targets->color_source) {
        clear_color(tile, targets->clear_color, occluded);
        return;
    }
    for (int row = 0; row < tile->rows; row++) {
        const Floats *first = get_texel_row(tile, targets->color_source, 0, 2 * row);
        const Floats *second = get_texel_row(tile, targets->color_source, 0, 2 * row + 1);
        for (int column = 0; column < tile->columns; column++, first += 2, second += 2) {
            const Floats pixels[4] = {first[0], first[1], second[0], second[1]};
            floats_transpose(pixels, tile->color[row * TILE_COLUMNS + column]);
        }
    }
}

static void store_color(const Tile *tile, Image *image) {
    for (int row = 0; row < tile->rows; row++) {
        Floats *first = get_texel_row(tile, image, 0, 2 * row);
        Floats *second = get_texel_row(tile, image, 0, 2 * row + 1);
        for (int column = 0; column < tile->columns; column++, first += 2, second += 2) {
            Floats pixels[4];
            floats_transpose(tile->color[row * TILE_COLUMNS + column], pixels);
            first[0] = pixels[0];
            first[1] = pixels[1];
            second[0] = pixels[2];
            second[1] = pixels[3];
        }
    }
}

// For depth and stencil. Half a quad is eight bytes.
typedef uint64_t QuadHalves __attribute__((vector_size(16), may_alias));
typedef uint64_t TwoTexels __attribute__((aligned(4), may_alias));

static void load_words(const Tile *tile, QuadHalves *quads, const Image *image, int layer) {
    if (!image) {
        for (int quad = 0; quad < TILE_QUADS; quad++) {
            quads[quad] = (QuadHalves){};
        }
        return;
    }
    int columns = tile->columns;
    for (int row = 0; row < tile->rows; row++, quads += TILE_COLUMNS) {
        const TwoTexels *first = get_texel_row(tile, image, layer, 2 * row);
        const TwoTexels *second = get_texel_row(tile, image, layer, 2 * row + 1);
        for (int column = 0; column < columns; column++) {
            quads[column] = (QuadHalves){first[column], second[column]};
        }
    }
}

static void store_words(const Tile *tile, const QuadHalves *quads, Image *image, int layer) {
    int columns = tile->columns;
    for (int row = 0; row < tile->rows; row++, quads += TILE_COLUMNS) {
        TwoTexels *first = get_texel_row(tile, image, layer, 2 * row);
        TwoTexels *second = get_texel_row(tile, image, layer, 2 * row + 1);
        for (int column = 0; column < columns; column++) {
            QuadHalves quad = quads[column];
            first[column] = quad[0];
            second[column] = quad[1];
        }
    }
}

void tile_load_depth(Tile *tile, const PassTargets *targets) {
    load_words(tile, (QuadHalves *)tile->depth, targets->depth_source, 0);
    if (targets->has_stencil) {
        // A result retained in a frame without stencil operations has no stencil layer.
        const Image *source = targets->depth_source;
        bool has_layer = source && source->levels[0].size[2] > STENCIL_LAYER;
        load_words(tile, (QuadHalves *)tile->stencil, has_layer ? source : nullptr, STENCIL_LAYER);
    }
}

void tile_fill_srgb_table(uint8_t table[SRGB_TABLE_SIZE]) {
    int entry = 0;
    for (int step = 0; step <= UINT8_MAX; step++) {
        float threshold = srgb_to_linear(((float)step + 0.5F) / UINT8_MAX);
        for (; entry < SRGB_TABLE_SIZE; entry++) {
            uint32_t middle = SRGB_TABLE_START + ((2 * entry + 1) << (SRGB_TABLE_SHIFT - 1));
            if (ir_bits_to_float(middle) >= threshold) {
                break;
            }
            table[entry] = (uint8_t)step;
        }
    }
}

// The result is the low byte of each lane; the next two bytes are zero.
ALWAYS_INLINE Words encode_channel(Floats channel, const uint8_t *srgb_table) {
    if (!srgb_table) {
        return (Words)(floats_saturate(channel) * UINT8_MAX + ROUNDING_BIAS);
    }
    Floats in_range =
        floats_min(floats_max((Floats)ints_splat(SRGB_TABLE_START), channel), floats_splat(1));
    Words entries = ((Words)in_range - SRGB_TABLE_START) >> SRGB_TABLE_SHIFT;
    return (Words){srgb_table[entries[0]], srgb_table[entries[1]], srgb_table[entries[2]],
                   srgb_table[entries[3]]};
}

ALWAYS_INLINE Words encode_quad(const Floats color[4], const uint8_t *srgb_table) {
    return encode_channel(color[0], srgb_table) | encode_channel(color[1], srgb_table) << 8 |
           encode_channel(color[2], srgb_table) << 16 | 0xff000000U;
}

ALWAYS_INLINE void encode_quad_row(const Floats (*quads)[4], const uint8_t *srgb_table,
                                   uint8_t *first, uint8_t *second) {
    for (int column = 0; column < TILE_COLUMNS; column += 2) {
        Words left = encode_quad(quads[column], srgb_table);
        Words right = encode_quad(quads[column + 1], srgb_table);
        Words rows[2] = {SHUFFLE(left, right, 0, 1, 4, 5), SHUFFLE(left, right, 2, 3, 6, 7)};
        memcpy(first + column * 8, &rows[0], sizeof(Words));
        memcpy(second + column * 8, &rows[1], sizeof(Words));
    }
}

static void encode_rows(const Floats (*quads)[4], const uint8_t *srgb_table, uint8_t *first,
                        uint8_t *second) {
    if (srgb_table) {
        encode_quad_row(quads, srgb_table, first, second);
    } else {
        encode_quad_row(quads, nullptr, first, second);
    }
}

static void store_output(const Tile *tile, const PassTargets *targets) {
    size_t pitch = (size_t)targets->width * 4;
    int width = MIN(targets->width - tile->x, TILE_WIDTH);
    for (int row = 0; row < tile->rows; row++) {
        const Floats(*quads)[4] = &tile->color[row * TILE_COLUMNS];
        int rows_above = targets->height - 1 - (tile->y + 2 * row);
        uint8_t *first = targets->output + (size_t)rows_above * pitch + (size_t)tile->x * 4;
        if (width == TILE_WIDTH && rows_above > 0) {
            encode_rows(quads, targets->srgb_table, first, first - pitch);
            continue;
        }
        uint8_t whole_rows[2][TILE_WIDTH * 4];
        encode_rows(quads, targets->srgb_table, whole_rows[0], whole_rows[1]);
        for (int i = 0; i < 2 && i <= rows_above; i++) {
            memcpy(first - i * pitch, whole_rows[i], (size_t)width * 4);
        }
    }
}

void tile_store(const Tile *tile, const PassTargets *targets) {
    if (targets->color_destination) {
        store_color(tile, targets->color_destination);
    }
    if (targets->depth_destination) {
        store_words(tile, (const QuadHalves *)tile->depth, targets->depth_destination, 0);
    }
    if (targets->depth_destination && targets->has_stencil) {
        store_words(tile, (const QuadHalves *)tile->stencil, targets->depth_destination,
                    STENCIL_LAYER);
    }
    if (targets->output) {
        store_output(tile, targets);
    }
}
