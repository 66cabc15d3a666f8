// The footprint of anisotropic filtering: a row of trilinear taps along the longer gradient.
#ifndef SOFT_LOWER_LOWER_ANISOTROPY_H
#define SOFT_LOWER_LOWER_ANISOTROPY_H

#include "soft/lower/lower_sample.h"

typedef struct {
    LaneValue tap_count;        // an integral float from 1 to the sampler's anisotropy, never NaN
    LaneValue major_axis[2];    // the longer gradient, in texture coordinates; 0 for one tap
    LaneValue tap_size_squared; // in texels of the base level; it selects the LOD
} AnisotropicFootprint;

// Emits the footprint of the 2D or array sample `read`, whose base level has the float `size`.
AnisotropicFootprint compute_anisotropic_footprint(LaneBuilder *lanes, const TextureRead *read,
                                                   const LaneValue size[2]);

#endif
