// Reads every image's header first, so that a mismatch or an exceeded limit is reported before any
// decoding. Then decodes the images one at a time into level 0.
#include "asset/texture_build.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "asset/cube.h"
#include "asset/cube_image.h"
#include "asset/mipmaps.h"
#include "base/hash.h"
#include "base/limits.h"

uint64_t texture_compute_id(const TextureDescriptor *descriptor) {
    int settings[] = {descriptor->shape,
                      descriptor->layers,
                      descriptor->is_color,
                      descriptor->is_color && descriptor->is_linear,
                      descriptor->has_mipmaps,
                      descriptor->alpha_source,
                      descriptor->packs_normals,
                      descriptor->max_size,
                      (int)ir_float_to_bits(descriptor->height_scale)};
    uint64_t id = hash_bytes(hash_string(0, "texture"), settings, sizeof settings);
    for (int i = 0; i < descriptor->file_count; i++) {
        id = hash_number(id, descriptor->files[i]->hash);
    }
    return id;
}

// Dimensions

static bool read_matching_headers(const TextureDescriptor *descriptor, Image *first,
                                  Diagnostics *errors) {
    if (!image_read_header(descriptor->files[0], first, errors)) {
        return false;
    }
    for (int i = 1; i < descriptor->file_count; i++) {
        Image other;
        if (!image_read_header(descriptor->files[i], &other, errors)) {
            return false;
        }
        const char *first_name = descriptor->files[0]->name;
        const char *other_name = descriptor->files[i]->name;
        if (other.width != first->width || other.height != first->height) {
            report_error(
                errors, (SourcePos){}, "bad-image",
                "the images must have one size, but \"%s\" is %d x %d and \"%s\" is %d x %d",
                first_name, first->width, first->height, other_name, other.width, other.height);
            return false;
        }
        if (other.is_hdr != first->is_hdr || other.is_float != first->is_float) {
            report_error(errors, (SourcePos){}, "bad-image",
                         "\"%s\" and \"%s\" must have the same bits per channel", first_name,
                         other_name);
            return false;
        }
    }
    return true;
}

static bool compute_strip_extent(const TextureDescriptor *descriptor, Texture *texture,
                                 Diagnostics *errors) {
    int *long_side = texture->width > texture->height ? &texture->width : &texture->height;
    int short_side = MIN(texture->width, texture->height);
    const char *name = descriptor->files[0]->name;
    if (descriptor->layers && *long_side % descriptor->layers) {
        report_error(errors, (SourcePos){}, "bad-image",
                     "\"%s\" is %d x %d, which does not divide into %d layers", name,
                     texture->width, texture->height, descriptor->layers);
        return false;
    }
    if (!descriptor->layers && *long_side % short_side) {
        report_error(errors, (SourcePos){}, "bad-image",
                     "\"%s\" is %d x %d, which does not divide into square layers", name,
                     texture->width, texture->height);
        report_note(errors, (SourcePos){}, "give the layer count as \"layers\"");
        return false;
    }
    texture->layers = descriptor->layers ? descriptor->layers : *long_side / short_side;
    *long_side /= texture->layers;
    return true;
}

static bool compute_extent(const TextureDescriptor *descriptor, const Image *image,
                           Texture *texture, Diagnostics *errors) {
    if (descriptor->shape == TEXTURE_CUBE && descriptor->file_count == 1) {
        texture->width = texture->height = cube_get_face_size(image);
        texture->layers = CUBE_FACES;
    } else if (descriptor->shape == TEXTURE_CUBE && image->width != image->height) {
        report_error(errors, (SourcePos){}, "bad-image",
                     "a cube's faces must be square, but \"%s\" is %d x %d",
                     descriptor->files[0]->name, image->width, image->height);
        return false;
    } else if (descriptor->shape != TEXTURE_2D && descriptor->file_count == 1) {
        return compute_strip_extent(descriptor, texture, errors);
    }
    return true;
}

static bool check_limits(const Texture *texture, Diagnostics *errors) {
    uint64_t texels = (uint64_t)texture->width * texture->height * texture->layers;
    if (texture->layers > LIMIT_TEXTURE_LAYERS ||
        texels > (uint64_t)LIMIT_TEXTURE_SIZE * LIMIT_TEXTURE_SIZE) {
        report_error(errors, (SourcePos){}, "limit",
                     "the texture has %d layers of %d x %d, and the limits are %d layers and "
                     "%d x %d texels in all",
                     texture->layers, texture->width, texture->height, LIMIT_TEXTURE_LAYERS,
                     LIMIT_TEXTURE_SIZE, LIMIT_TEXTURE_SIZE);
        return false;
    }
    return true;
}

// Decoding

// Copies each layer that the image holds, whether they lie side by side or one above the other.
static void copy_layers(const Image *image, const Texture *texture, char *destination) {
    size_t size = texel_get_size(texture->format);
    size_t row_size = size * texture->width;
    for (int top = 0; top < image->height; top += texture->height) {
        for (int left = 0; left < image->width; left += texture->width) {
            for (int row = 0; row < texture->height; row++, destination += row_size) {
                int y = top + (texture->shape == TEXTURE_CUBE ? row : texture->height - 1 - row);
                size_t start = (size_t)y * image->width + left;
                memcpy(destination, (const char *)image->texels + start * size, row_size);
            }
        }
    }
}

// Clamps to the half-float range, since a back end may store no more, and replaces NaN. Encodes if
// `srgb` is not null.
ROW_FUNCTION static void convert_hdr_texels(Rgba *texels, size_t count, const SrgbTables *srgb) {
    const float largest_half = 65504;
    for (size_t i = 0; i < count; i++) {
        for (int channel = 0; channel < 4; channel++) {
            float sample = texels[i][channel];
            float value = isnan(sample) ? 0 : MAX(-largest_half, MIN(sample, largest_half));
            bool encodes = srgb && channel < 3;
            texels[i][channel] = encodes ? srgb_tables_encode(srgb, MAX(value, 0)) : value;
        }
    }
}

// No format holds 16-bit sRGB, so a linear scene needs it decoded here.
ROW_FUNCTION static void decode_srgb_texels(Rgba *texels, size_t count, const SrgbTables *srgb) {
    for (size_t i = 0; i < count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            float position = texels[i][channel] * 255;
            int index = MIN((int)position, 254);
            float low = srgb->decoded[index];
            float high = srgb->decoded[index + 1];
            texels[i][channel] = (low + (high - low) * (position - (float)index)) / 255;
        }
    }
}

static bool decode_level_0(Arena *arena, const TextureDescriptor *descriptor, Image header,
                           const SrgbTables *srgb, Texture *texture, Diagnostics *errors) {
    size_t count = (size_t)texture->width * texture->height * texture->layers;
    size_t bytes_per_file = count / descriptor->file_count * texel_get_size(texture->format);
    char *texels = arena_alloc(arena, bytes_per_file, descriptor->file_count);
    for (int i = 0; i < descriptor->file_count; i++) {
        Image image = header;
        if (!image_decode(descriptor->files[i], &image, errors)) {
            return false;
        }
        image_set_alpha(&image, descriptor->alpha_source);
        if (descriptor->height_scale != 0) {
            image_convert_height_to_normals(&image, descriptor->height_scale);
        }
        if (descriptor->packs_normals) {
            image_pack_normals(&image);
        }
        if (descriptor->shape == TEXTURE_CUBE && descriptor->file_count == 1) {
            cube_extract_faces(&image, texels);
        } else {
            copy_layers(&image, texture, texels + i * bytes_per_file);
        }
        free(image.texels);
    }
    for (size_t start = 0; header.is_float && start < count; start += texture->width) {
        Rgba *row = (Rgba *)texels + start;
        if (header.is_hdr) {
            // An HDR file holds linear light, which a gamma scene needs encoded.
            bool encodes = descriptor->is_color && !descriptor->is_linear;
            convert_hdr_texels(row, texture->width, encodes ? srgb : nullptr);
        } else if (descriptor->is_color && descriptor->is_linear) {
            decode_srgb_texels(row, texture->width, srgb);
        }
    }
    texture->levels[0] = texels;
    return true;
}

// Drops the levels that are over `max_size`, and copies the rest, or the first of them, to `arena`.
static void keep_small_levels(Arena *arena, const TextureDescriptor *descriptor, Texture *texture) {
    int first = 0;
    while (MAX(texture->width, texture->height) >> first > descriptor->max_size) {
        first++;
    }
    const Texture full = *texture;
    texture->width = texture_get_level_size(full.width, first);
    texture->height = texture_get_level_size(full.height, first);
    texture->level_count = descriptor->has_mipmaps ? full.level_count - first : 1;
    memset(texture->levels, 0, sizeof texture->levels);
    for (int level = 0; level < texture->level_count; level++) {
        size_t count = (size_t)texture_get_level_size(texture->width, level) *
                       texture_get_level_size(texture->height, level) * texture->layers;
        texture->levels[level] =
            arena_copy(arena, full.levels[first + level], count, texel_get_size(texture->format));
    }
}

bool texture_build(Arena *arena, const TextureDescriptor *descriptor, Texture *texture,
                   Diagnostics *errors) {
    Image image;
    if (!read_matching_headers(descriptor, &image, errors)) {
        return false;
    }
    TextureFormat byte_format =
        descriptor->is_color && descriptor->is_linear ? FORMAT_SRGB8 : FORMAT_RGBA8;
    *texture = (Texture){.id = texture_compute_id(descriptor),
                         .shape = descriptor->shape,
                         .format = image.is_float ? FORMAT_FLOAT : byte_format,
                         .width = image.width,
                         .height = image.height,
                         .layers = descriptor->file_count,
                         .level_count = 1};
    SrgbTables srgb;
    if (texture->format != FORMAT_RGBA8) {
        srgb_tables_fill(&srgb);
    }
    if (!compute_extent(descriptor, &image, texture, errors) || !check_limits(texture, errors)) {
        return false;
    }
    bool is_reduced = descriptor->max_size && texture->shape != TEXTURE_3D &&
                      MAX(texture->width, texture->height) > descriptor->max_size;
    Arena scratch = {};
    Arena *level_arena = is_reduced ? &scratch : arena;
    bool is_decoded = decode_level_0(level_arena, descriptor, image, &srgb, texture, errors);
    if (is_decoded && (descriptor->has_mipmaps || is_reduced)) {
        mipmaps_generate(level_arena, texture, &srgb);
    }
    if (is_decoded && is_reduced) {
        keep_small_levels(arena, descriptor, texture);
    }
    arena_free(&scratch);
    return is_decoded;
}

// Defaults

typedef struct {
    const char *name;
    uint8_t texel[4];
    bool is_srgb;
} DefaultColor;

static const DefaultColor DEFAULT_COLORS[] = {
    {"grey", {128, 128, 128, 128}, true},
    {"white", {255, 255, 255, 255}},
    {"black", {0, 0, 0, 0}},
    {"red", {255, 0, 0, 0}},
    {"bump", {128, 128, 255, 255}},
    {DEFAULT_PACKED_NORMAL, {255, 128, 255, 128}},
    {"linearGrey", {128, 128, 128, 128}},
    {"linearGray", {128, 128, 128, 128}},
};

static const DefaultColor *find_default_color(const char *name) {
    for (int i = 0; i < COUNT_OF(DEFAULT_COLORS); i++) {
        if (string_equals_ignore_case(DEFAULT_COLORS[i].name, name)) {
            return &DEFAULT_COLORS[i];
        }
    }
    return &DEFAULT_COLORS[0];
}

uint64_t default_texture_compute_id(const char *name, TextureShape shape, bool is_linear) {
    const DefaultColor *color = find_default_color(name);
    return hash_number(hash_number(hash_string(0, color->name), shape),
                       color->is_srgb && is_linear);
}

Texture default_texture_build(Arena *arena, const char *name, TextureShape shape, bool is_linear) {
    const DefaultColor *color = find_default_color(name);
    int layers = shape == TEXTURE_CUBE ? CUBE_FACES : 1;
    uint8_t *texels = arena_alloc(arena, layers, sizeof color->texel);
    for (int i = 0; i < layers; i++) {
        memcpy(texels + i * sizeof color->texel, color->texel, sizeof color->texel);
    }
    return (Texture){.id = default_texture_compute_id(name, shape, is_linear),
                     .shape = shape,
                     .format = color->is_srgb && is_linear ? FORMAT_SRGB8 : FORMAT_RGBA8,
                     .width = 1,
                     .height = 1,
                     .layers = layers,
                     .level_count = 1,
                     .levels = {texels}};
}
