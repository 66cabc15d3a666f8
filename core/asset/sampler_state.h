// How a texture is filtered and addressed.
#ifndef ASSET_SAMPLER_STATE_H
#define ASSET_SAMPLER_STATE_H

#include <stdint.h>

constexpr int TEXTURE_MAX_ANISOTROPY = 16;

// Point and bilinear filtering use the nearest mip level.
typedef enum { FILTER_BILINEAR, FILTER_POINT, FILTER_TRILINEAR } TextureFilter;
// Only an inline sampler has WRAP_MIRROR_ONCE, which mirrors around 0 and then clamps.
typedef enum { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR, WRAP_MIRROR_ONCE } TextureWrap;

typedef struct {
    TextureFilter filter;
    TextureWrap wraps[3]; // u, v and w
    // The maximum number of taps along the axis of anisotropy; 0 and 1 are isotropic. In a binding
    // it is above 1 only for trilinear filtering of a mipmapped 2D or array texture.
    int anisotropy;
} SamplerState;

// Parses the name of one of Unity's inline samplers, such as "s_linear_clampU_repeatV_aniso8", into
// `state`. Returns false, and leaves `state` unchanged, if `name` specifies no filter.
bool sampler_state_parse_inline(const char *name, SamplerState *state);

#endif
