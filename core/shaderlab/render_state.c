// Resolves a pass's state commands against a material's values.
#include <string.h>

#include "shaderlab/pass_code.h"

typedef struct {
    const StateValue *state;
    PropertyLookup lookup;
    const void *context;
} Resolver;

static float resolve_number(const Resolver *resolver, int slot, float default_value) {
    const StateValue *value = &resolver->state[slot];
    if (!value->is_set) {
        return default_value;
    }
    return value->property ? resolver->lookup(resolver->context, value->property) : value->number;
}

// A number that names no member of the enumeration resolves to `default_value`.
static int resolve_enum(const Resolver *resolver, int slot, int default_value, int last) {
    float number = resolve_number(resolver, slot, (float)default_value);
    return number > -1 && number < (float)last + 1 ? (int)number : default_value;
}

static uint8_t resolve_byte(const Resolver *resolver, int slot, int default_value) {
    float number = resolve_number(resolver, slot, (float)default_value);
    return (uint8_t)(number > 0 ? MIN(number, (float)UINT8_MAX) : 0);
}

static CompareFunction resolve_compare(const Resolver *resolver, int slot,
                                       CompareFunction default_value) {
    int compare = resolve_enum(resolver, slot, (int)default_value, COMPARE_ALWAYS);
    return compare == COMPARE_DISABLED ? COMPARE_ALWAYS : (CompareFunction)compare;
}

CompareFunction reverse_depth_compare(CompareFunction compare) {
    switch (compare) {
    case COMPARE_LESS:
        return COMPARE_GREATER;
    case COMPARE_LESS_EQUAL:
        return COMPARE_GREATER_EQUAL;
    case COMPARE_GREATER:
        return COMPARE_LESS;
    case COMPARE_GREATER_EQUAL:
        return COMPARE_LESS_EQUAL;
    default:
        return compare;
    }
}

// `first` is the source factor's slot, which the other two follow.
static BlendEquation resolve_blend(const Resolver *resolver, int first) {
    return (BlendEquation){
        (BlendFactor)resolve_enum(resolver, first, BLEND_ONE, BLEND_ONE_MINUS_SRC_ALPHA),
        (BlendFactor)resolve_enum(resolver, first + 1, BLEND_ZERO, BLEND_ONE_MINUS_SRC_ALPHA),
        (BlendOp)resolve_enum(resolver, first + 2, BLEND_OP_ADD, BLEND_OP_MAX),
    };
}

static StencilOp resolve_stencil_op(const Resolver *resolver, int slot) {
    return (StencilOp)resolve_enum(resolver, slot, STENCIL_KEEP, STENCIL_DECREMENT_WRAP);
}

// `first` is the comparison's slot, which the other three follow.
static StencilFace resolve_face(const Resolver *resolver, int first) {
    return (StencilFace){
        resolve_compare(resolver, first, COMPARE_ALWAYS),
        resolve_stencil_op(resolver, first + 1),
        resolve_stencil_op(resolver, first + 2),
        resolve_stencil_op(resolver, first + 3),
    };
}

RenderState pass_resolve_render_state(const ShaderPass *pass, PropertyLookup lookup,
                                      const void *context) {
    const Resolver *resolver = &(Resolver){pass->code->scope.state, lookup, context};
    CompareFunction depth_test = resolve_compare(resolver, STATE_DEPTH_TEST, COMPARE_LESS_EQUAL);
    RenderState state;
    memset(&state, 0, sizeof state); // its padding too, so that states can be hashed
    state.cull = (CullMode)resolve_enum(resolver, STATE_CULL, CULL_BACK, CULL_BACK);
    state.depth_test = reverse_depth_compare(depth_test);
    state.offset_factor = 0 - resolve_number(resolver, STATE_OFFSET_FACTOR, 0);
    state.offset_units = 0 - resolve_number(resolver, STATE_OFFSET_UNITS, 0);
    state.depth_write = resolve_number(resolver, STATE_DEPTH_WRITE, 1) != 0;
    state.depth_clip = resolve_number(resolver, STATE_DEPTH_CLIP, 1) != 0;
    state.blend_color = resolve_blend(resolver, STATE_BLEND_SOURCE);
    state.blend_alpha = resolve_blend(resolver, STATE_ALPHA_SOURCE);
    state.color_mask = resolve_byte(resolver, STATE_COLOR_MASK, COLOR_MASK_ALL) & COLOR_MASK_ALL;
    state.stencil_reference = resolve_byte(resolver, STATE_STENCIL_REFERENCE, 0);
    state.stencil_read_mask = resolve_byte(resolver, STATE_STENCIL_READ_MASK, UINT8_MAX);
    state.stencil_write_mask = resolve_byte(resolver, STATE_STENCIL_WRITE_MASK, UINT8_MAX);
    state.stencil_front = resolve_face(resolver, STATE_FRONT_COMPARE);
    state.stencil_back = resolve_face(resolver, STATE_BACK_COMPARE);
    return state;
}
