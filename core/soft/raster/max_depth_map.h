// A max-depth map: a conservative downsampling of a shadow map, with which one read shows that most
// pixels are fully lit.
#ifndef SOFT_RASTER_MAX_DEPTH_MAP_H
#define SOFT_RASTER_MAX_DEPTH_MAP_H

#include "soft/image.h"

// Creates or refreshes `map->max_depth_map`, which `map` owns: a depth image whose point sample is
// no less than any of the 4x4 texels of `map` nearest to the same coordinates.
void max_depth_map_update(Image *map);

#endif
