// Textures as the back ends receive them.
#ifndef ASSET_TEXTURE_H
#define ASSET_TEXTURE_H

#include "asset/sampler_state.h"
#include "ir/ir.h"

typedef enum {
    FORMAT_RGBA8,
    FORMAT_SRGB8, // RGBA8 whose colour is decoded to linear before filtering
    FORMAT_FLOAT, // four floats; a back end may keep as little as half precision
    FORMAT_DEPTH, // filled by commands, with stencil; sampled as (depth, 0, 0, 1), never filtered
} TextureFormat;

constexpr int TEXTURE_MAX_LEVELS = 14;

// Row 0 is v = 0, the image's bottom. Cube faces are +X, -X, +Y, -Y, +Z, -Z in OpenGL's layout,
// and are filtered across their edges. Each level halves the sides, rounding down, to no less
// than 1; only a 3D texture's layers halve too. Sides need not be powers of two.
typedef struct {
    uint64_t id; // a back end caches its own copy under this id
    TextureShape shape;
    TextureFormat format;
    int width;
    int height;
    int layers; // 1 for 2D, 6 for a cube
    int level_count;
    // Layer by layer, then row by row, tightly packed. null in a texture that commands fill.
    const void *levels[TEXTURE_MAX_LEVELS];
} Texture;

typedef struct {
    const Texture *texture;
    SamplerState sampler;
} TextureBinding;

// Marks a function that processes one row of an image. A WebAssembly engine optimises a function
// only between calls, so one long call would run unoptimised to its end.
#define ROW_FUNCTION __attribute__((noinline))

// Returns a side of mip level `level`, given that side at level 0.
static inline int texture_get_level_size(int size, int level) {
    return MAX(size >> level, 1);
}

#endif
