// Vertex processing for the draws whose triangles are not their mesh's: those with tessellation, a
// geometry shader, lines or points.
#ifndef SOFT_STAGES_GENERATE_H
#define SOFT_STAGES_GENERATE_H

#include "soft/draw.h"
#include "soft/stages/stage_memory.h"

// Runs every stage before the rasterizer on all threads, and fills `draw->primitives` with
// projected batches that live in `memory`. Past a limit, reports an error and stops the frame.
void generate_primitives(ThreadPool *pool, StageMemory *memory, Cache *routines, Draw *draw);

#endif
