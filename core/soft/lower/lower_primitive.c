// A hull, domain or geometry routine: gathers the input vertices of four invocations into lanes,
// runs the stage's function, and scatters the vertices that it outputs.
#include "soft/lower/lower_math.h"
#include "soft/lower/lower_shader.h"

typedef struct {
    LaneBuilder *lanes;
    const IrProgram *program;
    IrStageKind stage;
    int output_vectors; // per vertex
} PrimitiveLowering;

// Returns the address in `argument` of the item's first invocation, of `invocation_bytes` each.
static LaneValue compute_item_address(LaneBuilder *lanes, size_t argument,
                                      size_t invocation_bytes) {
    LaneValue offset =
        lane_with_immediate(lanes, LANE_SCALAR_MUL, lane_leaf(lanes, LANE_ITEM), invocation_bytes);
    return lane_binary(lanes, LANE_SCALAR_ADD, lane_argument_address(lanes, argument), offset);
}

static LaneValue load_invocation_input(const PrimitiveLowering *lowering, int index) {
    size_t input_count = (size_t)count_invocation_inputs(lowering->program, lowering->stage);
    LaneValue inputs =
        compute_item_address(lowering->lanes, offsetof(DrawArguments, invocation_inputs),
                             input_count * sizeof(uint32_t));
    return lane_with_immediate(lowering->lanes, LANE_LOAD, inputs, (size_t)index * sizeof(Words));
}

static LaneValue fetch_input(void *context, uint32_t input) {
    const PrimitiveLowering *lowering = context;
    LaneBuilder *lanes = lowering->lanes;
    int varying = ir_get_input_slot(input) - IR_PRIMITIVE_VARYINGS;
    int vertex = ir_get_input_vertex(input);
    if (varying < 0) {
        return load_invocation_input(lowering, (int)input);
    }
    int word = IR_VERTEX_OUT_VARYINGS + varying;
    if (lowering->stage == IR_STAGE_DOMAIN) {
        int vertex_stride = count_output_vectors(lowering->program, IR_STAGE_HULL, false) + 1;
        word = 4 * vertex * vertex_stride + IR_HULL_OUT_VARYINGS + varying;
        vertex = 0;
    }
    LaneValue offsets = load_invocation_input(lowering, IR_PRIMITIVE_VARYINGS + vertex);
    LaneValue vertices = lane_argument_address(lanes, offsetof(DrawArguments, input_vertices));
    LaneValue rows[4];
    LaneValue columns[4];
    for (int lane = 0; lane < 4; lane++) {
        rows[lane] =
            lane_with_immediate(lanes, LANE_LOAD, lane_at_lane(lanes, vertices, offsets, lane),
                                (size_t)(word / 4) * sizeof(Floats));
    }
    lane_transpose(lanes, rows, columns);
    return columns[word % 4];
}

// Stores `outputs`, unless that is null, and `tag` as output vertex `index` of each invocation.
static void store_tagged_vertex(const PrimitiveLowering *lowering, LaneValue *outputs,
                                LaneValue index, LaneValue tag) {
    LaneBuilder *lanes = lowering->lanes;
    uint32_t tag_offset = (uint32_t)lowering->output_vectors * sizeof(Floats);
    uint32_t invocation_bytes = (uint32_t)count_invocation_vectors(
                                    lowering->program, lowering->stage, lowering->output_vectors) *
                                sizeof(Floats);
    LaneValue first =
        compute_item_address(lanes, offsetof(DrawArguments, shaded_vertices), invocation_bytes);
    LaneValue offsets = lane_binary(
        lanes, LANE_IADD, lane_with_int(lanes, LANE_IMUL, index, tag_offset + sizeof(Floats)),
        lane_with_int(lanes, LANE_IMUL, lane_leaf(lanes, LANE_LANE_INDICES), invocation_bytes));
    for (int vector = 0; outputs && vector < lowering->output_vectors; vector++) {
        LaneValue vertices[4];
        transpose_outputs(lanes, outputs + 4 * vector, vertices);
        for (int lane = 0; lane < 4; lane++) {
            lane_access(lanes, LANE_STORE, (uint32_t)vector * sizeof(Floats),
                        lane_at_lane(lanes, first, offsets, lane), vertices[lane], 0);
        }
    }
    if (lowering->stage == IR_STAGE_GEOMETRY) {
        lane_access(lanes, LANE_SCATTER, tag_offset, first, offsets, tag);
    }
}

// Inactive lanes, and vertices past [maxvertexcount], write to the spare vertex.
static void emit_vertex(void *context, LaneValue *outputs, LaneValue index,
                        LaneValue strip_position, LaneValue mask) {
    const PrimitiveLowering *lowering = context;
    LaneBuilder *lanes = lowering->lanes;
    if (lowering->stage == IR_STAGE_GEOMETRY) {
        LaneValue spare = lane_int(lanes, (uint32_t)lowering->program->geometry.max_vertex_count);
        index = lane_binary(lanes, LANE_UMIN, index, spare);
        index = mask ? lane_select(lanes, mask, index, spare) : index;
    }
    store_tagged_vertex(lowering, outputs, index, strip_position);
}

void lower_primitive_routine(LaneBuilder *lanes, const IrProgram *program, const RoutineKey *key) {
    PrimitiveLowering lowering = {lanes, program, key->stage,
                                  count_output_vectors(program, key->stage, key->omits_varyings)};
    ShaderLowering shader = {program,       &program->stages[key->stage].function,
                             key->samplers, fetch_input,
                             &lowering,     .emit_vertex = emit_vertex};
    lower_shader(lanes, &shader);
    if (key->stage == IR_STAGE_DOMAIN) {
        lower_vertex_stores(lanes, shader.outputs, lowering.output_vectors);
    } else if (key->stage == IR_STAGE_GEOMETRY) {
        LaneValue spare = lane_int(lanes, (uint32_t)program->geometry.max_vertex_count);
        LaneValue count = shader.outputs[IR_GEOMETRY_OUT_VERTEX_COUNT];
        store_tagged_vertex(&lowering, nullptr, spare, lane_binary(lanes, LANE_UMIN, count, spare));
    }
}
