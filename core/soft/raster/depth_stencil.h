// The depth and stencil tests, and the writes that go with them, for one quad of a tile.
#ifndef SOFT_RASTER_DEPTH_STENCIL_H
#define SOFT_RASTER_DEPTH_STENCIL_H

#include "shaderlab/render_state.h"
#include "soft/raster/tile.h"

// The rasterizer has a specialized loop for each common early depth test. TESTS_DEPTH_* compare
// with greater-or-equal (ZTest LEqual under reversed depth) and have no stencil.
typedef enum {
    TESTS_GENERAL,
    TESTS_NONE,
    TESTS_DEPTH_READ,
    TESTS_DEPTH_READ_WRITE,
    TESTS_DEPTH_ONLY, // read and write, with no fragment shading
} DepthStencilPath;

typedef struct {
    CompareFunction depth_test;
    bool writes_depth;
    const RenderState *stencil; // null if the stencil state has no effect
    DepthStencilPath kind;
} DepthStencilTests;

// Each returns the mask of the lanes of `quad` that pass.
Ints apply_stencil_test(const Tile *tile, const RenderState *state, bool is_front, uint32_t quad);
Ints apply_depth_test(const Tile *tile, CompareFunction function, uint32_t quad, Floats depth);
// Applies both tests to the `covered` lanes, writes depth and stencil, and returns those that pass.
Ints apply_depth_stencil(Tile *tile, const DepthStencilTests *tests, bool is_front, uint32_t quad,
                         Floats depth, Ints covered);

#endif
