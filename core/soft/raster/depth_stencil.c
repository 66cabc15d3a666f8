// The general depth and stencil path: any compare function and stencil operation.
#include "soft/raster/depth_stencil.h"

// Bits 0, 1 and 2 of `function - COMPARE_NEVER` say whether less, equal and greater pass.
static Ints apply_compare_function(CompareFunction function, Ints is_less, Ints is_greater) {
    int passing = (int)function - COMPARE_NEVER;
    Ints outcome = (is_less & 1) | (~(is_less | is_greater) & 2) | (is_greater & 4);
    return (outcome & passing) != 0;
}

static const StencilFace *get_stencil_face(const RenderState *state, bool is_front) {
    return is_front ? &state->stencil_front : &state->stencil_back;
}

Ints apply_stencil_test(const Tile *tile, const RenderState *state, bool is_front, uint32_t quad) {
    Ints reference = ints_splat(state->stencil_reference & state->stencil_read_mask);
    Ints stored = tile->stencil[quad] & state->stencil_read_mask;
    return apply_compare_function(get_stencil_face(state, is_front)->compare,
                                  reference<stored, reference> stored);
}

Ints apply_depth_test(const Tile *tile, CompareFunction function, uint32_t quad, Floats depth) {
    return apply_compare_function(function, depth<tile->depth[quad], depth> tile->depth[quad]);
}

static Ints apply_stencil_op(StencilOp op, Ints stored, int reference) {
    switch (op) {
    case STENCIL_ZERO:
        return ints_splat(0);
    case STENCIL_REPLACE:
        return ints_splat(reference);
    case STENCIL_INCREMENT_SATURATE:
        return ints_min(stored + 1, ints_splat(UINT8_MAX));
    case STENCIL_DECREMENT_SATURATE:
        return ints_max(stored - 1, ints_splat(0));
    case STENCIL_INVERT:
        return ~stored;
    case STENCIL_INCREMENT_WRAP:
        return stored + 1;
    case STENCIL_DECREMENT_WRAP:
        return stored - 1;
    default:
        return stored;
    }
}

static void write_stencil(Ints *stored, const RenderState *state, StencilOp op, Ints lanes) {
    if (op != STENCIL_KEEP) {
        Ints changed = apply_stencil_op(op, *stored, state->stencil_reference);
        *stored = ints_select(lanes & state->stencil_write_mask, changed, *stored);
    }
}

Ints apply_depth_stencil(Tile *tile, const DepthStencilTests *tests, bool is_front, uint32_t quad,
                         Floats depth, Ints covered) {
    Ints passes = covered & apply_depth_test(tile, tests->depth_test, quad, depth);
    const RenderState *state = tests->stencil;
    if (state) {
        const StencilFace *face = get_stencil_face(state, is_front);
        Ints stencil_passes = covered & apply_stencil_test(tile, state, is_front, quad);
        write_stencil(&tile->stencil[quad], state, face->fail, covered & ~stencil_passes);
        write_stencil(&tile->stencil[quad], state, face->depth_fail, stencil_passes & ~passes);
        passes &= stencil_passes;
        write_stencil(&tile->stencil[quad], state, face->pass, passes);
    }
    if (tests->writes_depth) {
        tile->depth[quad] = floats_select(passes, depth, tile->depth[quad]);
    }
    return passes;
}
