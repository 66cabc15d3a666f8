// The first half of a render pass: vertex processing into primitive streams, then binning.
#ifndef SOFT_RASTER_GEOMETRY_H
#define SOFT_RASTER_GEOMETRY_H

#include "soft/raster/binning.h"

// A linear allocator that is reused from pass to pass. Zeroed is empty; free `bytes` when done.
typedef struct {
    uint8_t *bytes;
    size_t capacity;
    size_t used;
    size_t peak; // of this frame
} GeometryMemory;

constexpr int CHUNK_VERTICES = 1024;

// Runs the vertex stage on `count` of the draw's vertices, at most CHUNK_VERTICES, from index
// `first`, a multiple of 4. The results go to the same indices of `vertices`.
void shade_vertices(SoftWorker *worker, const Draw *draw, int instance, Floats *vertices, int first,
                    int count);

// Returns the memory that process_geometry() needs for `draw`.
size_t get_geometry_bytes(const Draw *draw);
// Fills the primitive stream of each of `draws` that does not generate its own, bins the streams,
// and runs the prologues of the fragment routines. The streams and the bins live in `memory`, until
// the next call.
Bins process_geometry(ThreadPool *pool, GeometryMemory *memory, Draw *draws, int draw_count,
                      const PassTargets *targets);
// Frees `memory` if the frame used under a quarter of it.
void geometry_end_frame(GeometryMemory *memory);

#endif
