#include "gl/state.h"

#include <GLES3/gl3.h>
#include <string.h>

static const GLenum comparisons[] = {
    [COMPARE_DISABLED] = GL_ALWAYS,    [COMPARE_NEVER] = GL_NEVER,
    [COMPARE_LESS] = GL_LESS,          [COMPARE_EQUAL] = GL_EQUAL,
    [COMPARE_LESS_EQUAL] = GL_LEQUAL,  [COMPARE_GREATER] = GL_GREATER,
    [COMPARE_NOT_EQUAL] = GL_NOTEQUAL, [COMPARE_GREATER_EQUAL] = GL_GEQUAL,
    [COMPARE_ALWAYS] = GL_ALWAYS,
};

static const GLenum blend_factors[] = {
    [BLEND_ZERO] = GL_ZERO,
    [BLEND_ONE] = GL_ONE,
    [BLEND_DST_COLOR] = GL_DST_COLOR,
    [BLEND_SRC_COLOR] = GL_SRC_COLOR,
    [BLEND_ONE_MINUS_DST_COLOR] = GL_ONE_MINUS_DST_COLOR,
    [BLEND_SRC_ALPHA] = GL_SRC_ALPHA,
    [BLEND_ONE_MINUS_SRC_COLOR] = GL_ONE_MINUS_SRC_COLOR,
    [BLEND_DST_ALPHA] = GL_DST_ALPHA,
    [BLEND_ONE_MINUS_DST_ALPHA] = GL_ONE_MINUS_DST_ALPHA,
    [BLEND_SRC_ALPHA_SATURATE] = GL_SRC_ALPHA_SATURATE,
    [BLEND_ONE_MINUS_SRC_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
};

static const GLenum blend_ops[] = {
    [BLEND_OP_ADD] = GL_FUNC_ADD,
    [BLEND_OP_SUBTRACT] = GL_FUNC_SUBTRACT,
    [BLEND_OP_REVERSE_SUBTRACT] = GL_FUNC_REVERSE_SUBTRACT,
    [BLEND_OP_MIN] = GL_MIN,
    [BLEND_OP_MAX] = GL_MAX,
};

static const GLenum stencil_ops[] = {
    [STENCIL_KEEP] = GL_KEEP,
    [STENCIL_ZERO] = GL_ZERO,
    [STENCIL_REPLACE] = GL_REPLACE,
    [STENCIL_INCREMENT_SATURATE] = GL_INCR,
    [STENCIL_DECREMENT_SATURATE] = GL_DECR,
    [STENCIL_INVERT] = GL_INVERT,
    [STENCIL_INCREMENT_WRAP] = GL_INCR_WRAP,
    [STENCIL_DECREMENT_WRAP] = GL_DECR_WRAP,
};

static void set_capability(GLenum capability, bool condition) {
    if (condition) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

static bool has_same_depth_state(const RenderState *a, const RenderState *b) {
    return a->depth_test == b->depth_test && a->depth_write == b->depth_write &&
           a->offset_factor == b->offset_factor && a->offset_units == b->offset_units;
}

static void set_depth(const RenderState *state) {
    // GL writes no depth while the test is off.
    set_capability(GL_DEPTH_TEST, state->depth_test != COMPARE_ALWAYS || state->depth_write);
    glDepthFunc(comparisons[state->depth_test]);
    glDepthMask(state->depth_write);
    set_capability(GL_POLYGON_OFFSET_FILL, state->offset_factor != 0 || state->offset_units != 0);
    glPolygonOffset(state->offset_factor, state->offset_units);
}

static bool is_same_equation(BlendEquation a, BlendEquation b) {
    return a.source == b.source && a.destination == b.destination && a.op == b.op;
}

bool gl_is_blending_enabled(const RenderState *state) {
    return !blend_is_off(state->blend_color) || !blend_is_off(state->blend_alpha);
}

static bool has_same_blend_state(const RenderState *a, const RenderState *b) {
    return is_same_equation(a->blend_color, b->blend_color) &&
           is_same_equation(a->blend_alpha, b->blend_alpha) && a->color_mask == b->color_mask;
}

static void set_blending(const RenderState *state) {
    BlendEquation color = state->blend_color;
    BlendEquation alpha = state->blend_alpha;
    set_capability(GL_BLEND, gl_is_blending_enabled(state));
    glBlendEquationSeparate(blend_ops[color.op], blend_ops[alpha.op]);
    glBlendFuncSeparate(blend_factors[color.source], blend_factors[color.destination],
                        blend_factors[alpha.source], blend_factors[alpha.destination]);
    glColorMask((state->color_mask & COLOR_MASK_R) != 0, (state->color_mask & COLOR_MASK_G) != 0,
                (state->color_mask & COLOR_MASK_B) != 0, (state->color_mask & COLOR_MASK_A) != 0);
}

static bool face_uses_stencil(StencilFace face) {
    return face.compare != COMPARE_ALWAYS || face.pass != STENCIL_KEEP ||
           face.depth_fail != STENCIL_KEEP;
}

static bool uses_stencil(const RenderState *state) {
    return face_uses_stencil(state->stencil_front) || face_uses_stencil(state->stencil_back);
}

static void set_stencil_face(GLenum side, StencilFace face, const RenderState *state) {
    glStencilFuncSeparate(side, comparisons[face.compare], state->stencil_reference,
                          state->stencil_read_mask);
    glStencilOpSeparate(side, stencil_ops[face.fail], stencil_ops[face.depth_fail],
                        stencil_ops[face.pass]);
}

// WebGL requires the two faces to share their reference and masks, as they do here.
static void set_stencil(const RenderState *state) {
    set_capability(GL_STENCIL_TEST, uses_stencil(state));
    glStencilMask(state->stencil_write_mask);
    set_stencil_face(GL_FRONT, state->stencil_front, state);
    set_stencil_face(GL_BACK, state->stencil_back, state);
}

void gl_set_state(const RenderState *state, const RenderState *current) {
    if (!current || state->cull != current->cull) {
        set_capability(GL_CULL_FACE, state->cull != CULL_OFF);
        glCullFace(state->cull == CULL_FRONT ? GL_FRONT : GL_BACK);
    }
    if (!current || !has_same_depth_state(state, current)) {
        set_depth(state);
    }
    if (!current || !has_same_blend_state(state, current)) {
        set_blending(state);
    }
    if (!current || uses_stencil(state) || uses_stencil(current)) {
        set_stencil(state);
    }
}

void gl_set_scissor(const ScissorRect *scissor, const ScissorRect *current) {
    if (!current || memcmp(scissor, current, sizeof *scissor) != 0) {
        set_capability(GL_SCISSOR_TEST, scissor->width > 0);
        glScissor(scissor->column, scissor->row, scissor->width, scissor->height);
    }
}

void gl_set_default_state() {
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_BLEND);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glStencilMask(UINT8_MAX);
}
