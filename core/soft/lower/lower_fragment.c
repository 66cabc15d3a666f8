// A fragment routine: interpolates, runs the fragment function and blends into the tile. Each quad
// refers to its own triangle, so small triangles fill a group as well as large ones do.
#include "soft/lower/lower_math.h"
#include "soft/lower/lower_shader.h"
#include "soft/raster/tile.h"

constexpr int ALPHA = 3;
constexpr int VECTOR_SHIFT = 4;

typedef struct {
    LaneBuilder *lanes;
    const IrProgram *program;
    LaneValue setup; // the TriangleSetup's address, minus offsetof(Tile, setups)
    LaneValue x;     // within the tile
    LaneValue y;
    LaneValue w;
    LaneValue weights[2];
} Interpolator;

// Returns the tile's address plus a bit field of the QuadCoverage times 2^scale_shift.
static LaneValue index_by_coverage_field(LaneBuilder *lanes, int shift, int bits, int scale_shift) {
    LaneValue offset = lane_leaf(lanes, LANE_ITEM);
    if (shift > scale_shift) {
        offset = lane_with_immediate(lanes, LANE_SCALAR_SHR, offset, (size_t)shift - scale_shift);
    } else if (shift < scale_shift) {
        offset = lane_with_immediate(lanes, LANE_SCALAR_MUL, offset, 1U << (scale_shift - shift));
    }
    offset = lane_with_immediate(lanes, LANE_SCALAR_AND, offset, ((1U << bits) - 1) << scale_shift);
    return lane_binary(lanes, LANE_SCALAR_ADD, lane_leaf(lanes, LANE_WORKSPACE), offset);
}

static LaneValue load_by_coverage_field(LaneBuilder *lanes, size_t table, int shift, int bits) {
    LaneValue address = index_by_coverage_field(lanes, shift, bits, VECTOR_SHIFT);
    return lane_with_immediate(lanes, LANE_LOAD, address, table);
}

static LaneValue load_coverage_mask(LaneBuilder *lanes) {
    return load_by_coverage_field(lanes, offsetof(Tile, masks), 0, COVERAGE_QUAD_SHIFT);
}

static LaneValue get_shaded_quad_address(LaneBuilder *lanes) {
    LaneValue offset = lane_with_immediate(lanes, LANE_SCALAR_MUL,
                                           lane_leaf(lanes, LANE_ITEM_INDEX), sizeof(ShadedQuad));
    return lane_binary(lanes, LANE_SCALAR_ADD, lane_leaf(lanes, LANE_WORKSPACE), offset);
}

static LaneValue load_setup_word(const Interpolator *interpolator, size_t field, int index) {
    size_t offset = offsetof(Tile, setups) + field + (size_t)index * sizeof(float);
    return lane_with_immediate(interpolator->lanes, LANE_LOAD_SPLAT, interpolator->setup, offset);
}

static LaneValue add_product(const Interpolator *interpolator, LaneValue sum, size_t field,
                             int index, LaneValue factor) {
    return lane_add(
        interpolator->lanes, sum,
        lane_multiply(interpolator->lanes, load_setup_word(interpolator, field, index), factor));
}

static LaneValue evaluate_plane(const Interpolator *interpolator, int plane) {
    LaneValue value = load_setup_word(interpolator, offsetof(TriangleSetup, at_origin), plane);
    value =
        add_product(interpolator, value, offsetof(TriangleSetup, per_row), plane, interpolator->y);
    return add_product(interpolator, value, offsetof(TriangleSetup, per_column), plane,
                       interpolator->x);
}

static Interpolator start_interpolation(LaneBuilder *lanes, const IrProgram *program) {
    Interpolator interpolator = {lanes, program};
    interpolator.setup = index_by_coverage_field(lanes, COVERAGE_SETUP_SHIFT, 16, VECTOR_SHIFT);
    interpolator.x = load_by_coverage_field(lanes, offsetof(Tile, column_x), COVERAGE_QUAD_SHIFT,
                                            TILE_COLUMN_BITS);
    interpolator.y = load_by_coverage_field(lanes, offsetof(Tile, row_y),
                                            COVERAGE_QUAD_SHIFT + TILE_COLUMN_BITS, TILE_ROW_BITS);
    interpolator.w = lane_binary(lanes, LANE_FDIV, lane_float(lanes, 1),
                                 evaluate_plane(&interpolator, PLANE_INVERSE_W));
    for (int i = 0; i < 2; i++) {
        interpolator.weights[i] =
            lane_multiply(lanes, evaluate_plane(&interpolator, PLANE_WEIGHT_1 + i), interpolator.w);
    }
    return interpolator;
}

static LaneValue get_barycentric_weight(const Interpolator *interpolator,
                                        IrInterpolation interpolation, int vertex) {
    if (interpolation == IR_INTERPOLATE_PERSPECTIVE) {
        return interpolator->weights[vertex];
    }
    return lane_multiply(interpolator->lanes, evaluate_plane(interpolator, PLANE_WEIGHT_1 + vertex),
                         load_setup_word(interpolator, offsetof(TriangleSetup, w), vertex));
}

static LaneValue interpolate_varying(const Interpolator *interpolator, int varying) {
    IrInterpolation interpolation = interpolator->program->varyings.items[varying].interpolation;
    size_t group = offsetof(TriangleSetup, varyings) + varying / 4 * sizeof(VaryingSetup);
    LaneValue value =
        load_setup_word(interpolator, group + offsetof(VaryingSetup, first), varying % 4);
    if (interpolation == IR_INTERPOLATE_FLAT) {
        return value;
    }
    value = add_product(interpolator, value, group + offsetof(VaryingSetup, to_second), varying % 4,
                        get_barycentric_weight(interpolator, interpolation, 0));
    return add_product(interpolator, value, group + offsetof(VaryingSetup, to_third), varying % 4,
                       get_barycentric_weight(interpolator, interpolation, 1));
}

static LaneValue load_tile_origin(LaneBuilder *lanes, int axis) {
    return lane_with_immediate(lanes, LANE_LOAD_SPLAT, lane_leaf(lanes, LANE_WORKSPACE),
                               offsetof(Tile, origin) + axis * sizeof(float));
}

static LaneValue interpolate_input(void *context, uint32_t input) {
    const Interpolator *interpolator = context;
    switch (input) {
    case IR_FRAGMENT_X:
        return lane_add(interpolator->lanes, interpolator->x,
                        load_tile_origin(interpolator->lanes, 0));
    case IR_FRAGMENT_Y:
        return lane_add(interpolator->lanes, interpolator->y,
                        load_tile_origin(interpolator->lanes, 1));
    case IR_FRAGMENT_Z:
        return lane_saturate(interpolator->lanes, evaluate_plane(interpolator, PLANE_DEPTH));
    case IR_FRAGMENT_W:
        return interpolator->w;
    case IR_FRAGMENT_IS_FRONT:
        return load_setup_word(interpolator, offsetof(TriangleSetup, is_front), 0);
    default:
        return interpolate_varying(interpolator, (int)input - IR_FRAGMENT_VARYINGS);
    }
}

typedef struct {
    LaneBuilder *lanes;
    const LaneValue *source;
    LaneValue destination[4];
} Blender;

static LaneValue subtract_from_one(LaneBuilder *lanes, LaneValue value) {
    return lane_subtract(lanes, lane_float(lanes, 1), value);
}

// Returns 0 (no value) for a factor of one.
static LaneValue compute_blend_factor(const Blender *blender, BlendFactor factor, int channel) {
    LaneBuilder *lanes = blender->lanes;
    switch (factor) {
    case BLEND_SRC_COLOR:
        return blender->source[channel];
    case BLEND_DST_COLOR:
        return blender->destination[channel];
    case BLEND_SRC_ALPHA:
        return blender->source[ALPHA];
    case BLEND_DST_ALPHA:
        return blender->destination[ALPHA];
    case BLEND_ONE_MINUS_SRC_COLOR:
        return subtract_from_one(lanes, blender->source[channel]);
    case BLEND_ONE_MINUS_DST_COLOR:
        return subtract_from_one(lanes, blender->destination[channel]);
    case BLEND_ONE_MINUS_SRC_ALPHA:
        return subtract_from_one(lanes, blender->source[ALPHA]);
    case BLEND_ONE_MINUS_DST_ALPHA:
        return subtract_from_one(lanes, blender->destination[ALPHA]);
    case BLEND_SRC_ALPHA_SATURATE:
        return channel == ALPHA
                   ? 0
                   : lower_math(lanes, IR_FMIN, blender->source[ALPHA],
                                subtract_from_one(lanes, blender->destination[ALPHA]), 0);
    default:
        return 0;
    }
}

static LaneValue compute_blend_term(const Blender *blender, LaneValue value, BlendFactor factor,
                                    int channel) {
    if (factor == BLEND_ZERO) {
        return lane_float(blender->lanes, 0);
    }
    LaneValue scale = compute_blend_factor(blender, factor, channel);
    return scale ? lane_multiply(blender->lanes, value, scale) : value;
}

static LaneValue blend_channel(const Blender *blender, BlendKey blend, int channel) {
    LaneBuilder *lanes = blender->lanes;
    LaneValue source = blender->source[channel];
    LaneValue destination = blender->destination[channel];
    if (blend.op == BLEND_OP_MIN || blend.op == BLEND_OP_MAX) {
        return lower_math(lanes, blend.op == BLEND_OP_MIN ? IR_FMIN : IR_FMAX, source, destination,
                          0);
    }
    source = compute_blend_term(blender, source, blend.source, channel);
    destination = compute_blend_term(blender, destination, blend.destination, channel);
    if (blend.op == BLEND_OP_REVERSE_SUBTRACT) {
        return lane_subtract(lanes, destination, source);
    }
    if (blend.destination == BLEND_ZERO) {
        return source;
    }
    return lane_binary(lanes, blend.op == BLEND_OP_ADD ? LANE_FADD : LANE_FSUB, source,
                       destination);
}

static bool writes_channel(const RoutineKey *key, int channel) {
    return key->color_mask & COLOR_MASK_R >> channel;
}

static uint32_t get_channel_offset(size_t color, int channel) {
    return (uint32_t)(color + channel * sizeof(Floats));
}

static void blend_into_tile(LaneBuilder *lanes, const RoutineKey *key, const LaneValue *color,
                            LaneValue alive) {
    LaneValue quad = index_by_coverage_field(lanes, COVERAGE_QUAD_SHIFT,
                                             TILE_COLUMN_BITS + TILE_ROW_BITS, VECTOR_SHIFT + 2);
    Blender blender = {lanes, color};
    for (int channel = 0; channel < 4; channel++) {
        uint32_t offset = get_channel_offset(offsetof(Tile, color), channel);
        blender.destination[channel] = lane_access(lanes, LANE_LOAD, offset, quad, 0, 0);
    }
    for (int channel = 0; channel < 4; channel++) {
        if (writes_channel(key, channel)) {
            BlendKey blend = channel == ALPHA ? key->blend_alpha : key->blend_color;
            lane_access(lanes, LANE_STORE_MASKED,
                        get_channel_offset(offsetof(Tile, color), channel), quad,
                        blend_channel(&blender, blend, channel), alive);
        }
    }
}

static void store_shaded_field(LaneBuilder *lanes, size_t field, LaneValue value) {
    uint32_t offset = (uint32_t)(offsetof(Tile, shaded) + field);
    lane_access(lanes, LANE_STORE, offset, get_shaded_quad_address(lanes), value, 0);
}

static void store_shaded_quad(LaneBuilder *lanes, const RoutineKey *key,
                              const ShaderLowering *shader) {
    for (int channel = 0; channel < 4 && key->color_mask; channel++) {
        store_shaded_field(lanes, get_channel_offset(offsetof(ShadedQuad, color), channel),
                           shader->outputs[IR_FRAGMENT_OUT_COLOR + channel]);
    }
    LaneValue depth = shader->outputs[IR_FRAGMENT_OUT_DEPTH];
    if (depth) {
        store_shaded_field(lanes, offsetof(ShadedQuad, depth), lane_saturate(lanes, depth));
    }
    store_shaded_field(lanes, offsetof(ShadedQuad, alive), shader->alive);
}

static void blend_shaded_quad(LaneBuilder *lanes, const RoutineKey *key) {
    LaneValue color[4];
    for (int channel = 0; channel < 4; channel++) {
        size_t offset =
            get_channel_offset(offsetof(Tile, shaded) + offsetof(ShadedQuad, color), channel);
        color[channel] =
            lane_with_immediate(lanes, LANE_LOAD, get_shaded_quad_address(lanes), offset);
    }
    blend_into_tile(lanes, key, color, load_coverage_mask(lanes));
}

void lower_fragment_routine(LaneBuilder *lanes, const IrProgram *program, const RoutineKey *key) {
    if (key->kind == ROUTINE_BLEND_ONLY) {
        blend_shaded_quad(lanes, key);
        return;
    }
    if (key->kind == ROUTINE_SHADE_ONLY) {
        store_shaded_field(lanes, offsetof(ShadedQuad, alive), lane_int(lanes, 0));
    }
    LaneLabel exit = lane_begin(lanes, LANE_BLOCK, 0);
    Interpolator interpolator = start_interpolation(lanes, program);
    ShaderLowering shader = {program,       &program->stages[IR_STAGE_FRAGMENT].function,
                             key->samplers, interpolate_input,
                             &interpolator, load_coverage_mask(lanes),
                             exit};
    lower_shader(lanes, &shader);
    if (key->kind == ROUTINE_SHADE_ONLY) {
        store_shaded_quad(lanes, key, &shader);
    } else {
        blend_into_tile(lanes, key, &shader.outputs[IR_FRAGMENT_OUT_COLOR], shader.alive);
    }
    lane_end(lanes);
}
