// The second half of a render pass: each tile is loaded, rendered and stored by one thread.
#ifndef SOFT_RASTER_TILE_RENDERER_H
#define SOFT_RASTER_TILE_RENDERER_H

#include "soft/raster/binning.h"

// Renders `bins` into `targets`, and returns when all tiles are stored or the frame has stopped.
void render_tiles(ThreadPool *pool, const Bins *bins, const PassTargets *targets);

#endif
