// Reuse of render passes between frames. A pass's result is identified by a hash of its draws and,
// recursively, of the contents that it loads and samples, so reuse never changes a pixel.
#ifndef FRAME_PASS_REUSE_H
#define FRAME_PASS_REUSE_H

#include "base/map.h"
#include "frame/backend.h"

// The hashes of one frame's passes and depth-only draws. Zeroed is empty. The owner releases it
// with arena_free(&history->arena).
typedef struct {
    Arena arena;
    Map hashes;
} PassHistory;

// Sets the reuse action of each pass of `graph` for its execution on `backend`, and replaces
// `history`, which describes the previous frame, with this frame's. It may reorder and split
// depth-only passes. `arena` is the graph's.
void compiled_graph_plan_reuse(CompiledGraph *graph, Backend *backend, PassHistory *history,
                               Arena *arena);

#endif
