// A vertex routine: reads four vertices of the mesh into lanes, runs the vertex function, and
// writes its results out vertex by vertex.
#include "soft/lower/lower_math.h"
#include "soft/lower/lower_shader.h"

typedef struct {
    LaneBuilder *lanes;
    const AttributeKey *attributes;
} VertexFetcher;

static LaneValue load_argument_word(LaneBuilder *lanes, size_t offset) {
    return lane_with_immediate(lanes, LANE_LOAD_SPLAT, lane_leaf(lanes, LANE_ARGUMENTS), offset);
}

// Past the end of the draw's vertex range, the last vertex repeats.
static LaneValue compute_vertex_indices(LaneBuilder *lanes) {
    LaneValue base = lane_binary(lanes, LANE_IADD,
                                 load_argument_word(lanes, offsetof(DrawArguments, first_vertex)),
                                 lane_leaf(lanes, LANE_LANE_INDICES));
    LaneValue item = lane_unary(lanes, LANE_SPLAT, lane_leaf(lanes, LANE_ITEM));
    return lane_binary(lanes, LANE_UMIN, lane_binary(lanes, LANE_IADD, item, base),
                       load_argument_word(lanes, offsetof(DrawArguments, last_vertex)));
}

static LaneValue fetch_attribute(void *context, uint32_t input) {
    const VertexFetcher *fetcher = context;
    LaneBuilder *lanes = fetcher->lanes;
    if (input == IR_VERTEX_ID) {
        return compute_vertex_indices(lanes);
    }
    if (input == IR_VERTEX_INSTANCE_ID) {
        return load_argument_word(lanes, offsetof(DrawArguments, instance_id));
    }
    IrAttribute attribute = ir_get_input_attribute(input);
    AttributeKey layout = fetcher->attributes[attribute];
    int component = ir_get_input_component(input);
    if (component >= layout.component_count) {
        return lane_float(lanes, component == 3 ? 1 : 0);
    }
    LaneValue values = lane_argument_address(lanes, offsetof(DrawArguments, attributes) +
                                                        attribute * sizeof(float *));
    LaneValue offsets = lane_with_int(lanes, LANE_IMUL, compute_vertex_indices(lanes),
                                      layout.stride * sizeof(float));
    LaneValue rows[4];
    LaneValue columns[4];
    for (int lane = 0; lane < 4; lane++) {
        rows[lane] = lane_unary(lanes, LANE_LOAD, lane_at_lane(lanes, values, offsets, lane));
    }
    lane_transpose(lanes, rows, columns);
    return columns[component];
}

void transpose_outputs(LaneBuilder *lanes, const LaneValue outputs[4], LaneValue vertices[4]) {
    LaneValue rows[4];
    for (int i = 0; i < 4; i++) {
        rows[i] = outputs[i] ? outputs[i] : lane_int(lanes, 0);
    }
    lane_transpose(lanes, rows, vertices);
}

void lower_vertex_stores(LaneBuilder *lanes, const LaneValue *outputs, int vectors) {
    LaneValue offset = lane_with_immediate(lanes, LANE_SCALAR_MUL, lane_leaf(lanes, LANE_ITEM),
                                           vectors * sizeof(Floats));
    LaneValue all = lane_argument_address(lanes, offsetof(DrawArguments, shaded_vertices));
    LaneValue first = lane_binary(lanes, LANE_SCALAR_ADD, all, offset);
    for (int vector = 0; vector < vectors; vector++) {
        LaneValue vertices[4];
        transpose_outputs(lanes, outputs + 4 * vector, vertices);
        for (int lane = 0; lane < 4; lane++) {
            uint32_t byte_offset = (uint32_t)((lane * vectors + vector) * sizeof(Floats));
            lane_access(lanes, LANE_STORE, byte_offset, first, vertices[lane], 0);
        }
    }
}

void lower_vertex_routine(LaneBuilder *lanes, const IrProgram *program, const RoutineKey *key) {
    ShaderLowering shader = {program, &program->stages[IR_STAGE_VERTEX].function, key->samplers,
                             fetch_attribute, &(VertexFetcher){lanes, key->attributes}};
    lower_shader(lanes, &shader);
    lower_vertex_stores(
        lanes, shader.outputs,
        count_output_vectors(program, IR_STAGE_VERTEX, key->kind == ROUTINE_POSITIONS));
}
