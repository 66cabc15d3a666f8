// The lookup tables that Unity supplies as textures. Each function returns a texture in `arena`,
// with a fixed id.
#ifndef FRAME_LOOKUP_TEXTURES_H
#define FRAME_LOOKUP_TEXTURES_H

#include "asset/texture.h"

// Built-in attenuation is 1 / (1 + 25 (d / range)^2), faded to 0 from 0.8 of the range.
constexpr float QUADRATIC_ATTENUATION = 25;
constexpr float FADE_START_SQUARED = 0.64F;
// Unity's default inner spot angle is 21.8 degrees for an outer angle of 30.
constexpr float INNER_CONE_RATIO = 0.727F;

// Attenuation, indexed by (d / range)^2.
const Texture *lookup_create_attenuation(Arena *arena);
// The default cookie of a spot light.
const Texture *lookup_create_spot_cookie(Arena *arena);
// Sixteen 4x4 ordered-dither patterns of increasing coverage: the layers of a 3D texture, or
// stacked vertically in a 2D one.
const Texture *lookup_create_dither_mask(Arena *arena, TextureShape shape);

#endif
