// Mipmap generation.
#ifndef ASSET_MIPMAPS_H
#define ASSET_MIPMAPS_H

#include "asset/texels.h"

// Adds the levels down to 1 x 1, allocated in `arena`, to a `texture` that has only level 0. `srgb`
// is read only for FORMAT_SRGB8.
void mipmaps_generate(Arena *arena, Texture *texture, const SrgbTables *srgb);

#endif
