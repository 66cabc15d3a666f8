// Builds textures of every shape from image files.
#ifndef ASSET_TEXTURE_BUILD_H
#define ASSET_TEXTURE_BUILD_H

#include "asset/image_adjust.h"

typedef struct {
    // One image; or a cube's six faces; or the layers of a 3D or array texture.
    const File *const *files;
    int file_count;
    TextureShape shape;
    int layers;     // the layer count of a strip image; 0 if its layers are square
    bool is_color;  // sRGB colour, as opposed to data, which is never converted
    bool is_linear; // the scene's colour space
    bool has_mipmaps;
    bool packs_normals;
    AlphaSource alpha_source;
    float height_scale; // if not 0, the image is a height map to make normals from
    int max_size;       // the texture is halved until no side is larger; 0 for no limit
} TextureDescriptor;

// Returns a content id, which is equal for descriptors that give the same texture.
uint64_t texture_compute_id(const TextureDescriptor *descriptor);
// Sets `texture`, with its levels allocated in `arena`. Returns false after reporting to `errors`,
// without a location.
[[nodiscard]] bool texture_build(Arena *arena, const TextureDescriptor *descriptor,
                                 Texture *texture, Diagnostics *errors);

// The default texture that holds a flat normal in the packed layout. No Properties block can name
// it.
#define DEFAULT_PACKED_NORMAL "\"packed normal\""

// The same two operations for Unity's 1 x 1 default textures. `name` is as in a Properties block.
uint64_t default_texture_compute_id(const char *name, TextureShape shape, bool is_linear);
Texture default_texture_build(Arena *arena, const char *name, TextureShape shape, bool is_linear);

#endif
