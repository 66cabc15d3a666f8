#include "frame/lookup_textures.h"

#include <math.h>

#include "base/hash.h"
#include "base/transform.h"

enum { ATTENUATION_TEXELS = 256, COOKIE_SIZE = 64, DITHER_SIZE = 4, DITHER_LEVELS = 16 };

static Texture *create_table(Arena *arena, const char *name, int width, int height,
                             float (*get_texel)(int x, int y)) {
    vec4s *texels = ARENA_ARRAY(arena, vec4s, width * height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            texels[y * width + x] = glms_vec4_broadcast(get_texel(x, y));
        }
    }
    Texture texture = {
        hash_string(0, name), TEXTURE_2D, FORMAT_FLOAT, width, height, 1, 1, {texels}};
    return arena_copy(arena, &texture, 1, sizeof texture);
}

static float get_attenuation_texel(int x, int) {
    float distance_squared = (float)x / (ATTENUATION_TEXELS - 1);
    float fade = glm_clamp_zo((1 - distance_squared) / (1 - FADE_START_SQUARED));
    return fade / (1 + QUADRATIC_ATTENUATION * distance_squared);
}

static float get_cookie_texel(int x, int y) {
    float u = 2 * (float)x / (COOKIE_SIZE - 1) - 1;
    float v = 2 * (float)y / (COOKIE_SIZE - 1) - 1;
    return 1 - glm_smoothstep(INNER_CONE_RATIO, 1, sqrtf(u * u + v * v));
}

static float get_dither_texel(int x, int y) {
    static const int bayer[DITHER_SIZE][DITHER_SIZE] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    int level = y / DITHER_SIZE;
    // The last pattern has full coverage, so that an opaque surface has no holes.
    return bayer[y % DITHER_SIZE][x] < level || level == DITHER_LEVELS - 1 ? 1 : 0;
}

const Texture *lookup_create_attenuation(Arena *arena) {
    return create_table(arena, "light falloff", ATTENUATION_TEXELS, 1, get_attenuation_texel);
}

const Texture *lookup_create_spot_cookie(Arena *arena) {
    return create_table(arena, "spot cookie", COOKIE_SIZE, COOKIE_SIZE, get_cookie_texel);
}

const Texture *lookup_create_dither_mask(Arena *arena, TextureShape shape) {
    Texture *texture =
        create_table(arena, "dither", DITHER_SIZE, DITHER_SIZE * DITHER_LEVELS, get_dither_texel);
    if (shape == TEXTURE_3D) {
        texture->id = hash_number(texture->id, shape);
        texture->shape = shape;
        texture->height = DITHER_SIZE;
        texture->layers = DITHER_LEVELS;
    }
    return texture;
}
