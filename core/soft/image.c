// Converts textures to the sampler's memory layout, and fills their borders.
#include "soft/image.h"

#include <stdlib.h>
#include <string.h>

#include "asset/cube.h"
#include "base/math.h"

constexpr int MAX_CONSTANT_TEXELS = 256;

static size_t get_texel_bytes(const Image *image) {
    return (size_t)1 << image_get_texel_shift(image->format);
}

static uint64_t lay_out_levels(Image *image, const Texture *texture) {
    uint64_t offset = 0;
    for (int i = 0; i < texture->level_count; i++) {
        int width = texture_get_level_size(texture->width, i);
        int height = texture_get_level_size(texture->height, i);
        int layers = texture_get_level_size(texture->layers, texture->shape == TEXTURE_3D ? i : 0);
        uint32_t row_bytes = (uint32_t)((width + 2) * get_texel_bytes(image));
        image->levels[i] = (ImageLevel){
            .subtexels = {(float)(width * SUBTEXELS), (float)(height * SUBTEXELS)},
            .size = {width, height, layers},
            .steps = 1 | (uint32_t)(width + 2) << 16,
            .row_bytes = row_bytes,
            .layer_bytes = row_bytes * (uint32_t)(height + 2),
            .offset = (uint32_t)offset,
        };
        offset += (uint64_t)image->levels[i].layer_bytes * (uint64_t)layers;
    }
    return offset;
}

static void decode_row(uint16_t *row, const uint8_t *source, int width,
                       const uint16_t *srgb_table) {
    for (int i = 0; i < width * 4; i += 4) {
        row[i] = srgb_table[source[i]];
        row[i + 1] = srgb_table[source[i + 1]];
        row[i + 2] = srgb_table[source[i + 2]];
        row[i + 3] = source[i + 3] * (DECODED_ONE / 255);
    }
}

static void upload_level(Image *image, int level, const uint8_t *source,
                         const uint16_t *srgb_table) {
    const int32_t *size = image->levels[level].size;
    bool decodes = image->format == FORMAT_SRGB8;
    size_t source_row_bytes = (size_t)size[0] * (decodes ? 4 : get_texel_bytes(image));
    for (int layer = 0; layer < size[2]; layer++) {
        for (int y = 0; y < size[1]; y++, source += source_row_bytes) {
            void *row = image_get_texel(image, level, layer, 0, y);
            if (decodes) {
                decode_row(row, source, size[0], srgb_table);
            } else {
                memcpy(row, source, source_row_bytes);
            }
        }
    }
}

static void upload_levels(Image *image, const Texture *texture) {
    uint16_t srgb_table[256];
    for (int i = 0; i < COUNT_OF(srgb_table) && image->format == FORMAT_SRGB8; i++) {
        srgb_table[i] = (uint16_t)(srgb_to_linear((float)i / 255) * DECODED_ONE + 0.5);
    }
    for (int level = 0; level < texture->level_count; level++) {
        upload_level(image, level, texture->levels[level], srgb_table);
        image_fill_borders(image, level, true);
    }
}

Image *image_create(const Texture *texture) {
    Image *image = memory_alloc(1, sizeof *image);
    *image = (Image){
        .shape = texture->shape, .format = texture->format, .last_level = texture->level_count - 1};
    uint64_t bytes = lay_out_levels(image, texture);
    // Offsets have 32 bits, so a larger image must fail as out of memory.
    size_t texels = bytes > UINT32_MAX ? SIZE_MAX : (size_t)bytes / get_texel_bytes(image);
    image->texels = memory_alloc(texels, get_texel_bytes(image));
    if (texture->levels[0]) {
        upload_levels(image, texture);
        image->is_constant = texels <= MAX_CONSTANT_TEXELS &&
                             memcmp(image->texels, image->texels + get_texel_bytes(image),
                                    (size_t)bytes - get_texel_bytes(image)) == 0;
    }
    return image;
}

void image_destroy(Image *image) {
    if (image->max_depth_map) {
        image_destroy(image->max_depth_map);
    }
    free(image->texels);
    free(image->tile_versions);
    free(image);
}

void image_copy(Image *destination, int level, int layer, const Image *source) {
    memcpy(image_get_texel(destination, level, layer, -1, -1), source->texels,
           source->levels[0].layer_bytes);
}

// A memcpy of a variable size is a slow call in WebAssembly.
static void copy_texel(uint8_t *destination, const uint8_t *source, size_t size) {
    if (size == 16) {
        memcpy(destination, source, 16);
    } else if (size == 8) {
        memcpy(destination, source, 8);
    } else {
        memcpy(destination, source, 4);
    }
}

static void fill_planar_border(Image *image, int level, int layer, bool repeats) {
    const ImageLevel *layout = &image->levels[level];
    int width = layout->size[0];
    int height = layout->size[1];
    size_t size = get_texel_bytes(image);
    for (int y = 0; y < height; y++) {
        uint8_t *first = image_get_texel(image, level, layer, 0, y);
        uint8_t *last = first + (width - 1) * size;
        copy_texel(first - size, repeats ? last : first, size);
        copy_texel(last + size, repeats ? first : last, size);
    }
    uint8_t *first = image_get_texel(image, level, layer, -1, 0);
    uint8_t *last = image_get_texel(image, level, layer, -1, height - 1);
    memcpy(first - layout->row_bytes, repeats ? last : first, layout->row_bytes);
    memcpy(last + layout->row_bytes, repeats ? first : last, layout->row_bytes);
}

// Returns the texel of the adjacent cube face that border texel (x, y) of `face` maps to. In these
// coordinates the cube spans -size to size, so texel centres are 2 apart.
static const uint8_t *find_adjacent_face_texel(const Image *image, int level, int face, int x,
                                               int y) {
    int size = image->levels[level].size[0];
    const CubeFaceAxes *axes = &CUBE_FACE_AXES[face];
    int point[3];
    point[face / 2] = (face % 2 ? -1 : 1) * (size - 1);
    point[axes->s_axis] = axes->s_sign * (2 * x + 1 - size);
    point[axes->t_axis] = axes->t_sign * (2 * y + 1 - size);
    int axis = x < 0 || x >= size ? axes->s_axis : axes->t_axis;
    int adjacent_face = 2 * axis + (point[axis] < 0);
    const CubeFaceAxes *adjacent_axes = &CUBE_FACE_AXES[adjacent_face];
    int s = adjacent_axes->s_sign * point[adjacent_axes->s_axis];
    int t = adjacent_axes->t_sign * point[adjacent_axes->t_axis];
    return image_get_texel(image, level, adjacent_face, (s + size - 1) / 2, (t + size - 1) / 2);
}

#define AVERAGE_CHANNELS(Type, rounding)                                                           \
    for (size_t i = 0; i < get_texel_bytes(image) / sizeof(Type); i++) {                           \
        ((Type *)mean)[i] = (((Type *)a)[i] + ((Type *)b)[i] + ((Type *)c)[i] + (rounding)) / 3;   \
    }

// Only three texels meet at a corner of a cube. The missing one is their mean.
static void fill_cube_corner(Image *image, int level, int face, int x, int y) {
    int inner_x = x < 0 ? 0 : x - 1;
    int inner_y = y < 0 ? 0 : y - 1;
    void *mean = image_get_texel(image, level, face, x, y);
    void *a = image_get_texel(image, level, face, inner_x, inner_y);
    void *b = image_get_texel(image, level, face, x, inner_y);
    void *c = image_get_texel(image, level, face, inner_x, y);
    if (image->format == FORMAT_RGBA8) {
        AVERAGE_CHANNELS(uint8_t, 1)
    } else if (image->format == FORMAT_SRGB8) {
        AVERAGE_CHANNELS(uint16_t, 1)
    } else {
        AVERAGE_CHANNELS(float, 0)
    }
}

static void fill_cube_border(Image *image, int level, int face) {
    int size = image->levels[level].size[0];
    for (int i = 0; i < size; i++) {
        const int border_texels[4][2] = {{-1, i}, {size, i}, {i, -1}, {i, size}};
        for (int side = 0; side < 4; side++) {
            int x = border_texels[side][0];
            int y = border_texels[side][1];
            memcpy(image_get_texel(image, level, face, x, y),
                   find_adjacent_face_texel(image, level, face, x, y), get_texel_bytes(image));
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        fill_cube_corner(image, level, face, corner % 2 ? size : -1, corner / 2 ? size : -1);
    }
}

void image_fill_borders(Image *image, int level, bool repeats) {
    for (int layer = 0; layer < image->levels[level].size[2]; layer++) {
        if (image->shape == TEXTURE_CUBE) {
            fill_cube_border(image, level, layer);
        } else {
            fill_planar_border(image, level, layer, repeats);
        }
    }
}
