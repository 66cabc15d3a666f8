#include "asset/image_adjust.h"

#include <stdlib.h>

#include "asset/texels.h"
#include "base/transform.h"

static TexelCodec get_codec(const Image *image) {
    return (TexelCodec){image->is_float ? FORMAT_FLOAT : FORMAT_RGBA8};
}

static float get_white(const Image *image) {
    return image->is_float ? 1 : 255;
}

static float compute_brightness(Rgba color) {
    return (color[0] + color[1] + color[2]) / 3;
}

void image_set_alpha(Image *image, AlphaSource source) {
    size_t count = source == ALPHA_FROM_IMAGE ? 0 : (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++) {
        Rgba color = texel_load(get_codec(image), image->texels, i);
        color[3] = source == ALPHA_NONE ? get_white(image) : compute_brightness(color);
        texel_store(get_codec(image), image->texels, i, color);
    }
}

void image_convert_height_to_normals(Image *image, float height_scale) {
    // Unity does not document its scale. This one is an estimate.
    constexpr float SLOPE_PER_BUMPINESS = 32;
    size_t width = image->width;
    size_t height = image->height;
    float *heights = memory_alloc(width * height, sizeof *heights);
    for (size_t i = 0; i < width * height; i++) {
        heights[i] = compute_brightness(texel_load(get_codec(image), image->texels, i));
    }
    float scale = height_scale * SLOPE_PER_BUMPINESS / get_white(image);
    for (size_t y = 0; y < height; y++) {
        const float *row = heights + y * width;
        const float *above = heights + (y + height - 1) % height * width;
        const float *below = heights + (y + 1) % height * width;
        for (size_t x = 0; x < width; x++) {
            float slope_u = row[(x + 1) % width] - row[(x + width - 1) % width];
            float slope_v = above[x] - below[x];
            vec3s normal = glms_vec3_normalize((vec3s){{-scale * slope_u, -scale * slope_v, 1}});
            Rgba color = ((Rgba){normal.x, normal.y, normal.z, 1} + 1) * (get_white(image) / 2);
            texel_store(get_codec(image), image->texels, y * width + x, color);
        }
    }
    free(heights);
    image->is_hdr = false;
}

ROW_FUNCTION static void pack_normal_row(Image *image, size_t start) {
    TexelCodec codec = get_codec(image);
    float white = get_white(image);
    for (size_t i = start; i < start + image->width; i++) {
        Rgba normal = texel_load(codec, image->texels, i);
        texel_store(codec, image->texels, i, (Rgba){white, normal[1], white, normal[0]});
    }
}

void image_pack_normals(Image *image) {
    for (size_t row = 0; row < (size_t)image->height; row++) {
        pack_normal_row(image, row * image->width);
    }
}
