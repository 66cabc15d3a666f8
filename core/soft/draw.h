// A prepared draw: a draw command with its routines selected and its state reduced to what has an
// effect.
#ifndef SOFT_DRAW_H
#define SOFT_DRAW_H

#include "soft/raster/depth_stencil.h"
#include "soft/raster/primitive_stream.h"
#include "soft/routine.h"

// An inclusive rectangle, with x and y in lanes 0 and 1.
typedef struct {
    Ints first;
    Ints last;
} PixelBounds;

typedef struct {
    const DrawCommand *command;
    DrawArguments arguments;
    Viewport viewport;
    PixelBounds pixel_bounds; // the target, within the scissor
    int culled_winding;       // the sign (1 or -1) of the screen area of culled triangles, or 0

    bool has_depth_bias;

    Routine *vertex_routine;
    int vertex_vectors;         // per output of the vertex stage: the position, then the varyings
    int vertex_count;           // that the index range spans, from arguments.first_vertex
    bool omits_varyings;        // no fragment routine reads them
    bool generates_primitives;  // what is rasterized is not the mesh's triangles
    PrimitiveStream primitives; // set by generate_primitives() if so, else by process_geometry()

    // With late tests, `fragment_routine` only shades; `late_tests` and `blend_routine` follow.
    bool uses_late_tests;
    bool exports_depth;
    DepthStencilTests early_tests;
    DepthStencilTests late_tests;
    Routine *fragment_routine; // null for a depth-only or stencil-only draw
    Words *fragment_constants;
    Routine *blend_routine; // null unless the draw uses late tests and writes colour
    Words *blend_constants;
    bool reads_color;
    bool is_opaque; // its fragments fully replace the destination colour
} Draw;

typedef struct {
    Cache routines;
    Cache program_traits;
} DrawCaches;

// Returns empty caches. The caller frees both with cache_free(), before destroying `pool`.
DrawCaches draw_caches_create(ThreadPool *pool);

// Whether the colour blend factors of `state` read destination alpha.
bool state_reads_target_alpha(const RenderState *state);

// Returns a key of `kind` with the samplers and any vertex layout set, but no blend state.
RoutineKey draw_make_key(const Draw *draw, RoutineKind kind);

// Completes `draw`, in which the caller has set the command and the images, and optionally
// `uses_late_tests`. `channels` is the colour mask of the target's live channels. The routines
// belong to `caches`. Returns false if the draw has no effect.
bool draw_prepare(Draw *draw, DrawCaches *caches, const PassTargets *targets, int channels);

// Whether a triangle with the non-zero signed screen `area` is front-facing.
static inline bool draw_is_front(const Draw *draw, int64_t area) {
    return (area < 0) != draw->command->mirrored;
}

#endif
