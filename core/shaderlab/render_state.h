// Fixed-function state with every [_Property] resolved. The enumerations have Unity's numbers.
#ifndef SHADERLAB_RENDER_STATE_H
#define SHADERLAB_RENDER_STATE_H

#include <stdint.h>

typedef enum { CULL_OFF, CULL_FRONT, CULL_BACK } CullMode;

typedef enum {
    COMPARE_DISABLED,
    COMPARE_NEVER,
    COMPARE_LESS,
    COMPARE_EQUAL,
    COMPARE_LESS_EQUAL,
    COMPARE_GREATER,
    COMPARE_NOT_EQUAL,
    COMPARE_GREATER_EQUAL,
    COMPARE_ALWAYS,
} CompareFunction;

typedef enum {
    BLEND_ZERO,
    BLEND_ONE,
    BLEND_DST_COLOR,
    BLEND_SRC_COLOR,
    BLEND_ONE_MINUS_DST_COLOR,
    BLEND_SRC_ALPHA,
    BLEND_ONE_MINUS_SRC_COLOR,
    BLEND_DST_ALPHA,
    BLEND_ONE_MINUS_DST_ALPHA,
    BLEND_SRC_ALPHA_SATURATE,
    BLEND_ONE_MINUS_SRC_ALPHA,
} BlendFactor;

typedef enum {
    BLEND_OP_ADD,
    BLEND_OP_SUBTRACT,
    BLEND_OP_REVERSE_SUBTRACT,
    BLEND_OP_MIN, // this and the next ignore the factors
    BLEND_OP_MAX,
} BlendOp;

typedef enum {
    STENCIL_KEEP,
    STENCIL_ZERO,
    STENCIL_REPLACE,
    STENCIL_INCREMENT_SATURATE,
    STENCIL_DECREMENT_SATURATE,
    STENCIL_INVERT,
    STENCIL_INCREMENT_WRAP,
    STENCIL_DECREMENT_WRAP,
} StencilOp;

enum {
    COLOR_MASK_A = 1,
    COLOR_MASK_B = 2,
    COLOR_MASK_G = 4,
    COLOR_MASK_R = 8,
    COLOR_MASK_ALL = 15
};

// "Blend Off" is One, Zero, Add. A term whose factor is Zero is dropped, even if it is NaN.
typedef struct {
    BlendFactor source;
    BlendFactor destination;
    BlendOp op;
} BlendEquation;

static inline bool blend_is_off(BlendEquation blend) {
    return blend.source == BLEND_ONE && blend.destination == BLEND_ZERO && blend.op == BLEND_OP_ADD;
}

// Passes if (reference & read_mask) `compare` (stored & read_mask).
typedef struct {
    CompareFunction compare;
    StencilOp pass;
    StencilOp fail;
    StencilOp depth_fail;
} StencilFace;

// COMPARE_DISABLED never occurs: it is resolved to COMPARE_ALWAYS.
typedef struct {
    CullMode cull;
    // Depth is reversed (1 is near), and these apply to stored values as they stand: ShaderLab's
    // LEqual arrives as COMPARE_GREATER_EQUAL, and its Offset with both signs changed.
    CompareFunction depth_test;
    float offset_factor; // times the triangle's largest depth slope per pixel
    float offset_units;  // times 2^-24
    bool depth_write;
    bool depth_clip; // if false, depth is clamped instead
    BlendEquation blend_color;
    BlendEquation blend_alpha;
    uint8_t color_mask;
    uint8_t stencil_reference;
    uint8_t stencil_read_mask;
    uint8_t stencil_write_mask;
    StencilFace stencil_front;
    StencilFace stencil_back;
} RenderState;

// Whether a fragment that fails the stencil or depth test can change the stencil buffer.
static inline bool render_state_writes_stencil_on_failure(const RenderState *state) {
    return state->stencil_write_mask &&
           (state->stencil_front.fail || state->stencil_front.depth_fail ||
            state->stencil_back.fail || state->stencil_back.depth_fail);
}

static inline bool render_state_writes_stencil(const RenderState *state) {
    return render_state_writes_stencil_on_failure(state) ||
           (state->stencil_write_mask && (state->stencil_front.pass || state->stencil_back.pass));
}

// Whether `state` tests or writes stencil.
static inline bool render_state_uses_stencil(const RenderState *state) {
    return render_state_writes_stencil(state) || state->stencil_front.compare != COMPARE_ALWAYS ||
           state->stencil_back.compare != COMPARE_ALWAYS;
}

// Converts between ShaderLab's ZTest and the comparison of stored depths, in either direction.
CompareFunction reverse_depth_compare(CompareFunction compare);

#endif
