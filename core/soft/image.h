// A texture in the sampler's memory layout. Every layer of every mip level has a one-texel border
// that holds the wrapped neighbours, so a bilinear footprint is two unconditional two-texel loads.
#ifndef SOFT_IMAGE_H
#define SOFT_IMAGE_H

#include "asset/texture.h"

constexpr int SUBTEXEL_BITS = 8; // precision of a filter weight, as on a GPU
constexpr int SUBTEXELS = 1 << SUBTEXEL_BITS;
// FORMAT_SRGB8 is decoded on upload, to 16-bit channels in which this value is 1.0.
constexpr int DECODED_ONE = 255 * 128;
constexpr int IMAGE_LEVEL_SHIFT = 6; // log2(sizeof(ImageLevel))

// Generated code reads ImageLevel and Image by field offset.
typedef struct {
    float subtexels[2]; // width and height, in 1 / SUBTEXELS of a texel
    int32_t size[3];    // width, height and layers
    uint32_t steps;     // column stride and row stride in texels, as two 16-bit halves
    uint32_t row_bytes;
    uint32_t layer_bytes;
    uint32_t offset; // byte offset of the first border texel
    uint32_t padding[7];
} ImageLevel;
static_assert(sizeof(ImageLevel) == 1 << IMAGE_LEVEL_SHIFT, "levels are indexed by a shift");

typedef struct Image {
    uint8_t *texels;
    TextureShape shape;
    TextureFormat format;
    int32_t last_level;
    bool is_constant;            // all texels are known to be equal
    uint64_t *tile_versions;     // render targets only: equal versions imply equal tile contents
    struct Image *max_depth_map; // shadow maps only: see raster/max_depth_map.h
    ImageLevel levels[TEXTURE_MAX_LEVELS];
} Image;

// Returns log2 of a texel's size in bytes.
static inline int image_get_texel_shift(TextureFormat format) {
    return format == FORMAT_FLOAT ? 4 : format == FORMAT_SRGB8 ? 3 : 2;
}

// Returns an image with a copy of the texels of `texture`, or zeros if it has none. The caller
// releases it with image_destroy().
Image *image_create(const Texture *texture);
void image_destroy(Image *image);

// Returns the address of a texel. `x` and `y` start at -1, in the border.
static inline uint8_t *image_get_texel(const Image *image, int level, int layer, int x, int y) {
    const ImageLevel *at = &image->levels[level];
    return image->texels + at->offset + (size_t)layer * at->layer_bytes +
           (size_t)(y + 1) * at->row_bytes +
           ((size_t)(x + 1) << image_get_texel_shift(image->format));
}

// Copies level 0 of `source` to one level and layer of `destination`, of equal size and format.
void image_copy(Image *destination, int level, int layer, const Image *source);
// Fills the borders of `level` for repeat or clamp addressing. Clamped sampling gives the border
// zero weight, so a repeating border also serves it, provided that the texels are finite.
void image_fill_borders(Image *image, int level, bool repeats);

#endif
