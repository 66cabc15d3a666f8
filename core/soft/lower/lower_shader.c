// Lowers control flow and variables to predicated SIMD code. A uniform branch stays a branch. A
// divergent region has an execution mask: stores preserve the inactive lanes, and the region is
// skipped when no lane is active, if it is costly enough to justify the test.
//
// Uncovered and discarded lanes keep running as helper lanes, so that derivatives stay defined.
#include "soft/lower/lower_shader.h"

#include "ir/builder.h"
#include "soft/lower/divergence.h"
#include "soft/lower/lower_math.h"
#include "soft/lower/lower_sample.h"

constexpr int NO_MASK = -1;
constexpr int MIN_SKIPPED_COST = 20;
constexpr int TEXTURE_COST = 40;
constexpr int LOOP_COST = 100;

typedef struct {
    LaneVariable mask; // its own, or that of the nearest enclosing region
    LaneLabel label;
    LaneValue else_mask;
    bool is_branch;        // an arm that has a lane region of its own
    bool has_nested_break; // a divergent break leaves it from an inner lane region
} Region;

typedef struct {
    LaneVariable lanes;
    LaneValue table;
    size_t private_offset;
    bool exists;
} Variable;

typedef struct {
    LaneBuilder *lanes;
    ShaderLowering *shader;
    IrFunction function;
    const IrInstruction *code;
    const InstructionInfo *info;
    const VariableInfo *variable_info;
    LaneValue *values;
    Tuple **tuples;
    Region *regions;
    Variable *variables;
    int *cost_before;
    LaneVariable alive;
    bool has_derivatives;
    int open_loops;
    int index;
} Lowerer;

static LaneValue as_mask_if_bool(LaneBuilder *lanes, LaneValue word, IrType type) {
    return type == IR_BOOL ? lane_with_int(lanes, LANE_INE, word, 0) : word;
}

static LaneValue load_uniform_address(LaneBuilder *lanes) {
    return lane_argument_address(lanes, offsetof(DrawArguments, uniforms));
}

// Inputs are materialized at their first use, to reduce register pressure.
static LaneValue get_value(Lowerer *lowerer, IrValue value) {
    const IrInstruction *instruction = &lowerer->code[value];
    LaneValue *known = &lowerer->values[value];
    if (instruction->op == IR_INPUT && !(*known && lane_is_visible(lowerer->lanes, *known))) {
        *known = lowerer->shader->input(lowerer->shader->context, instruction->immediate);
    }
    return *known;
}

static LaneValue get_operand(Lowerer *lowerer, int number) {
    return get_value(lowerer, lowerer->code[lowerer->index].operands[number]);
}

static bool is_worth_skipping(const Lowerer *lowerer, int from, int to) {
    return lowerer->cost_before[to] - lowerer->cost_before[from] >= MIN_SKIPPED_COST;
}

// Returns 0 (no value) if every lane is active.
static LaneValue get_region_mask(Lowerer *lowerer, int region) {
    LaneVariable mask = lowerer->regions[region].mask;
    return mask == NO_MASK ? 0 : lane_load_variable(lowerer->lanes, mask);
}

static LaneValue get_execution_mask(Lowerer *lowerer) {
    return get_region_mask(lowerer, lowerer->info[lowerer->index].region);
}

static LaneValue get_explicit_execution_mask(Lowerer *lowerer) {
    LaneValue active = get_execution_mask(lowerer);
    return active ? active : lane_int(lowerer->lanes, UINT32_MAX);
}

// Returns the lanes whose results can still affect a pixel. Only they keep a loop iterating.
static LaneValue get_live_and_helper_lanes(Lowerer *lowerer) {
    LaneBuilder *lanes = lowerer->lanes;
    LaneValue alive = lane_load_variable(lanes, lowerer->alive);
    if (!lowerer->has_derivatives) {
        return alive;
    }
    LaneValue rows = lane_binary(lanes, LANE_OR, lane_unary(lanes, LANE_FIRST_ROW, alive),
                                 lane_unary(lanes, LANE_SECOND_ROW, alive));
    return lane_binary(lanes, LANE_OR, lane_unary(lanes, LANE_FIRST_COLUMN, rows),
                       lane_unary(lanes, LANE_SECOND_COLUMN, rows));
}

static Region *open_region(Lowerer *lowerer, LaneValue own_mask) {
    Region *region = &lowerer->regions[lowerer->index];
    const InstructionInfo *info = &lowerer->info[lowerer->index];
    region->mask = info->needs_execution_mask
                       ? lane_add_variable(lowerer->lanes, RATE_QUAD, own_mask)
                       : lowerer->regions[info->region].mask;
    return region;
}

static void open_masked_arm(Lowerer *lowerer, LaneValue mask) {
    Region *arm = open_region(lowerer, mask);
    int end = (int)lowerer->code[lowerer->index].immediate;
    arm->is_branch = is_worth_skipping(lowerer, lowerer->index, end);
    if (arm->is_branch) {
        lane_begin(lowerer->lanes, LANE_IF_ANY, mask);
    }
}

static void lower_if(Lowerer *lowerer) {
    LaneBuilder *lanes = lowerer->lanes;
    LaneValue condition = get_operand(lowerer, 0);
    if (!lowerer->info[lowerer->index].needs_execution_mask) {
        open_region(lowerer, 0)->is_branch = true;
        lane_begin(lanes, LANE_IF_ANY, condition);
        return;
    }
    LaneValue active = get_execution_mask(lowerer);
    lowerer->regions[lowerer->index].else_mask =
        active ? lane_binary(lanes, LANE_AND_NOT, active, condition)
               : lane_unary(lanes, LANE_NOT, condition);
    open_masked_arm(lowerer, lane_and_masks(lanes, active, condition));
}

static void lower_else(Lowerer *lowerer) {
    const IrInstruction *end = &lowerer->code[lowerer->code[lowerer->index].immediate];
    const Region *first_arm = &lowerer->regions[end->immediate];
    if (!lowerer->info[lowerer->index].needs_execution_mask) {
        open_region(lowerer, 0)->is_branch = true;
        lane_else(lowerer->lanes);
        return;
    }
    if (first_arm->is_branch) {
        lane_end(lowerer->lanes);
    }
    open_masked_arm(lowerer, first_arm->else_mask);
}

static void lower_block(Lowerer *lowerer) {
    Region *block = open_region(lowerer, get_explicit_execution_mask(lowerer));
    block->label = lane_begin(lowerer->lanes, LANE_BLOCK, 0);
}

static void hoist_loop_inputs(Lowerer *lowerer) {
    for (int i = lowerer->index; i < (int)lowerer->code[lowerer->index].immediate; i++) {
        for (int k = 0; k < IR_MAX_OPERANDS; k++) {
            get_value(lowerer, lowerer->code[i].operands[k]);
        }
    }
}

static LaneValue get_loop_mask(Lowerer *lowerer, int region) {
    return lane_and_masks(lowerer->lanes, get_region_mask(lowerer, region),
                          get_live_and_helper_lanes(lowerer));
}

static void lower_loop(Lowerer *lowerer) {
    LaneBuilder *lanes = lowerer->lanes;
    const InstructionInfo *info = &lowerer->info[lowerer->index];
    if (lowerer->open_loops++ == 0) {
        hoist_loop_inputs(lowerer);
    }
    LaneValue entering = get_loop_mask(lowerer, info->region);
    Region *loop = open_region(lowerer, entering);
    lane_begin(lanes, LANE_IF_ANY, entering);
    loop->label = lane_begin(lanes, LANE_LOOP, 0);
}

static void end_loop(Lowerer *lowerer, int loop) {
    LaneBuilder *lanes = lowerer->lanes;
    LaneValue repeating = get_loop_mask(lowerer, loop);
    if (lowerer->info[loop].has_lane_exits || lowerer->regions[loop].has_nested_break) {
        lane_break(lanes, LANE_BREAK_IF_NONE, repeating, lowerer->regions[loop].label);
    }
    lane_count_iteration(lanes, repeating, lowerer->code[loop].pos);
    lane_end(lanes);
    lane_end(lanes);
    lowerer->open_loops--;
}

static void lower_end(Lowerer *lowerer) {
    int start = (int)lowerer->code[lowerer->index].immediate;
    int next = (int)lowerer->code[start].immediate;
    IrOp op = lowerer->code[start].op;
    if (op == IR_LOOP) {
        end_loop(lowerer, start);
    } else if (op == IR_BLOCK ||
               lowerer->regions[next == lowerer->index ? start : next].is_branch) {
        lane_end(lowerer->lanes);
    }
}

static void lower_break(Lowerer *lowerer) {
    LaneBuilder *lanes = lowerer->lanes;
    int target = (int)lowerer->code[lowerer->index].immediate;
    LaneLabel label = lowerer->regions[target].label;
    if (!lowerer->info[lowerer->index].diverges) {
        lane_break(lanes, LANE_BREAK_IF_ANY, get_operand(lowerer, 0), label);
        return;
    }
    // The innermost mask has only active lanes, so the condition needs no masking for it.
    LaneValue leaving = get_operand(lowerer, 0);
    LaneValue active = get_execution_mask(lowerer);
    for (int region = lowerer->index; region != target;) {
        region = lowerer->info[region].region;
        if (lowerer->info[region].needs_execution_mask) {
            LaneValue staying =
                lane_binary(lanes, LANE_AND_NOT, get_region_mask(lowerer, region), leaving);
            lane_store_variable(lanes, lowerer->regions[region].mask, staying);
            leaving = lane_and_masks(lanes, active, get_operand(lowerer, 0));
        }
    }
    lowerer->regions[target].has_nested_break |= lanes->region != label;
    if (lowerer->code[target].op == IR_LOOP ||
        is_worth_skipping(lowerer, lowerer->index, (int)lowerer->code[target].immediate)) {
        lane_break(lanes, LANE_BREAK_IF_NONE, get_region_mask(lowerer, target), label);
    }
}

static void lower_discard(Lowerer *lowerer) {
    LaneBuilder *lanes = lowerer->lanes;
    LaneValue discarded =
        lane_and_masks(lanes, get_execution_mask(lowerer), get_operand(lowerer, 0));
    LaneValue alive =
        lane_binary(lanes, LANE_AND_NOT, lane_load_variable(lanes, lowerer->alive), discarded);
    lane_store_variable(lanes, lowerer->alive, alive);
    if (is_worth_skipping(lowerer, lowerer->index, lowerer->function.code.count)) {
        lane_break(lanes, LANE_BREAK_IF_NONE, alive, lowerer->shader->exit);
    }
}

static void set_variable(Lowerer *lowerer, int index, LaneValue value) {
    Variable *variable = &lowerer->variables[index];
    if (!variable->exists) {
        LaneRate rate = lowerer->variable_info[index].diverges ? RATE_QUAD : RATE_GROUP;
        *variable = (Variable){.lanes = lane_add_variable(lowerer->lanes, rate, 0), .exists = true};
    }
    lane_store_variable(lowerer->lanes, variable->lanes, value);
}

static void lower_store(Lowerer *lowerer, int variable) {
    LaneValue value = get_operand(lowerer, 0);
    if (lowerer->info[lowerer->index].diverges) {
        LaneValue old = lane_load_variable(lowerer->lanes, lowerer->variables[variable].lanes);
        value = lane_select(lowerer->lanes, get_execution_mask(lowerer), value, old);
    }
    set_variable(lowerer, variable, value);
}

static bool is_quad_uniform(const Lowerer *lowerer, LaneValue value) {
    return lane_get_rate(lowerer->lanes, value) < RATE_QUAD;
}

static LaneValue compute_clamped_offsets(LaneBuilder *lanes, LaneValue index, int length,
                                         int shift) {
    LaneValue clamped = lane_with_int(lanes, LANE_UMIN, index, (uint32_t)length - 1);
    return lane_with_immediate(lanes, LANE_SHL, clamped, (size_t)shift);
}

static LaneValue read_words(Lowerer *lowerer, LaneValue address, int first, int length) {
    LaneBuilder *lanes = lowerer->lanes;
    LaneValue offsets = compute_clamped_offsets(lanes, get_operand(lowerer, 0), length, 2);
    LaneValue word = lane_load_indexed(lanes, address, offsets, (size_t)first * sizeof(uint32_t),
                                       is_quad_uniform(lowerer, offsets));
    return as_mask_if_bool(lanes, word, lowerer->code[lowerer->index].type);
}

// An array element is a vector, in which each lane has its own word.
static LaneValue compute_lane_offsets(LaneBuilder *lanes, LaneValue elements) {
    LaneValue words = lane_with_immediate(lanes, LANE_SHL, lane_leaf(lanes, LANE_LANE_INDICES), 2);
    return lane_binary(lanes, LANE_IADD, elements, words);
}

static LaneValue load_element(Lowerer *lowerer, int array, LaneValue index) {
    LaneBuilder *lanes = lowerer->lanes;
    int length = lowerer->function.variables.items[array].length;
    uint32_t start = (uint32_t)lowerer->variables[array].private_offset;
    LaneValue base = lane_leaf(lanes, LANE_PRIVATE);
    LaneValue elements = compute_clamped_offsets(lanes, index, length, 4);
    if (is_quad_uniform(lowerer, index)) {
        return lane_access(lanes, LANE_LOAD, start, lane_at_lane(lanes, base, elements, 0), 0, 0);
    }
    return lane_access(lanes, LANE_GATHER, start, base, compute_lane_offsets(lanes, elements), 0);
}

static void store_element(Lowerer *lowerer, int array, LaneValue index, LaneValue value) {
    LaneBuilder *lanes = lowerer->lanes;
    int length = lowerer->function.variables.items[array].length;
    uint32_t start = (uint32_t)lowerer->variables[array].private_offset;
    LaneValue base = lane_leaf(lanes, LANE_PRIVATE);
    LaneValue elements = compute_clamped_offsets(lanes, index, length, 4);
    LaneValue active = get_execution_mask(lowerer);
    if (active) {
        value = lane_select(lanes, active, value, load_element(lowerer, array, index));
    }
    if (is_quad_uniform(lowerer, index)) {
        lane_access(lanes, LANE_STORE, start, lane_at_lane(lanes, base, elements, 0), value, 0);
    } else {
        lane_access(lanes, LANE_SCATTER, start, base, compute_lane_offsets(lanes, elements), value);
    }
}

static LaneValue lower_load_at(Lowerer *lowerer, int array) {
    LaneValue table = lowerer->variables[array].table;
    return table ? read_words(lowerer, table, 0, lowerer->function.variables.items[array].length)
                 : load_element(lowerer, array, get_operand(lowerer, 0));
}

static void set_tuple(Lowerer *lowerer, Tuple tuple) {
    lowerer->tuples[lowerer->index] = arena_copy(lowerer->lanes->arena, &tuple, 1, sizeof tuple);
}

static LaneValue lower_texture_op(Lowerer *lowerer) {
    const IrInstruction *instruction = &lowerer->code[lowerer->index];
    TextureRead read = {
        .op = instruction->op,
        .slot = (int)instruction->immediate,
        .key = lowerer->shader->samplers[instruction->immediate],
    };
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        const Tuple *tuple = lowerer->tuples[instruction->operands[i]];
        read.operands[i] = tuple ? *tuple : (Tuple){{get_operand(lowerer, i)}};
    }
    Tuple result = lower_texture_read(lowerer->lanes, &read);
    if (instruction->type == IR_TUPLE) {
        set_tuple(lowerer, result);
        return 0;
    }
    return result.parts[0];
}

static LaneValue lower_derivative(LaneBuilder *lanes, LaneValue value, LaneOp later,
                                  LaneOp earlier) {
    return lane_subtract(lanes, lane_unary(lanes, later, value), lane_unary(lanes, earlier, value));
}

static LaneValue lower_value(Lowerer *lowerer, const IrInstruction *instruction) {
    LaneBuilder *lanes = lowerer->lanes;
    uint32_t immediate = instruction->immediate;
    switch (instruction->op) {
    case IR_CONST:
        return lane_int(lanes, instruction->type == IR_BOOL ? 0 - immediate : immediate);
    case IR_INPUT:
        return 0;
    case IR_UNIFORM: {
        size_t offset = immediate * sizeof(uint32_t);
        LaneValue word =
            lane_with_immediate(lanes, LANE_LOAD_SPLAT, load_uniform_address(lanes), offset);
        return as_mask_if_bool(lanes, word, instruction->type);
    }
    case IR_UNIFORM_AT: {
        const IrUniform *uniform = &lowerer->shader->program->uniforms.items[immediate];
        return read_words(lowerer, load_uniform_address(lanes), uniform->offset,
                          ir_count_uniform_words(uniform));
    }
    case IR_DDX:
        return lower_derivative(lanes, get_operand(lowerer, 0), LANE_SECOND_COLUMN,
                                LANE_FIRST_COLUMN);
    case IR_DDY:
        return lower_derivative(lanes, get_operand(lowerer, 0), LANE_SECOND_ROW, LANE_FIRST_ROW);
    case IR_PACK:
        set_tuple(lowerer, (Tuple){{get_operand(lowerer, 0), get_operand(lowerer, 1),
                                    get_operand(lowerer, 2)}});
        return 0;
    case IR_CHANNEL:
        return lowerer->tuples[instruction->operands[0]]->parts[immediate];
    case IR_LOAD:
        return lane_load_variable(lanes, lowerer->variables[immediate].lanes);
    case IR_LOAD_AT:
        return lower_load_at(lowerer, (int)immediate);
    default:
        if (ir_op_reads_texture(instruction->op)) {
            return lower_texture_op(lowerer);
        }
        LaneValue a = get_operand(lowerer, 0);
        LaneValue b = get_operand(lowerer, 1);
        return lower_math(lanes, instruction->op, a, b, get_operand(lowerer, 2));
    }
}

static void lower_emit_vertex(Lowerer *lowerer) {
    ShaderLowering *shader = lowerer->shader;
    LaneValue index = get_operand(lowerer, 0);
    LaneValue strip_position = get_operand(lowerer, 1);
    shader->emit_vertex(shader->context, shader->outputs, index, strip_position,
                        get_execution_mask(lowerer));
    memset(shader->outputs, 0, sizeof shader->outputs);
}

static void lower_instruction(Lowerer *lowerer, const IrInstruction *instruction) {
    switch (instruction->op) {
    case IR_IF:
        lower_if(lowerer);
        break;
    case IR_ELSE:
        lower_else(lowerer);
        break;
    case IR_BLOCK:
        lower_block(lowerer);
        break;
    case IR_LOOP:
        lower_loop(lowerer);
        break;
    case IR_END:
        lower_end(lowerer);
        break;
    case IR_BREAK:
        lower_break(lowerer);
        break;
    case IR_DISCARD:
        lower_discard(lowerer);
        break;
    case IR_STORE:
        lower_store(lowerer, (int)instruction->immediate);
        break;
    case IR_STORE_AT:
        store_element(lowerer, (int)instruction->immediate, get_operand(lowerer, 1),
                      get_operand(lowerer, 0));
        break;
    case IR_OUTPUT:
    case IR_STREAM_OUTPUT:
        lowerer->shader->outputs[instruction->immediate] = get_operand(lowerer, 0);
        break;
    case IR_EMIT_VERTEX:
        lower_emit_vertex(lowerer);
        break;
    case IR_RECORD:
        lane_access(lowerer->lanes, LANE_RECORD, instruction->immediate, get_operand(lowerer, 0),
                    get_explicit_execution_mask(lowerer), 0);
        break;
    case IR_NOP:
    case IR_MARK:
    case IR_WATCH:
        break;
    default:
        lowerer->values[lowerer->index] = lower_value(lowerer, instruction);
    }
}

static void analyze_costs(Lowerer *lowerer) {
    for (int i = 0; i < lowerer->function.code.count; i++) {
        IrOp op = lowerer->code[i].op;
        int cost = ir_op_reads_texture(op) ? TEXTURE_COST : op == IR_LOOP ? LOOP_COST : 1;
        lowerer->cost_before[i + 1] = lowerer->cost_before[i] + cost;
        lowerer->has_derivatives |=
            op == IR_DDX || op == IR_DDY || op == IR_SAMPLE || op == IR_SAMPLE_BIAS;
    }
}

static void lay_out_arrays(Lowerer *lowerer) {
    LaneBuilder *lanes = lowerer->lanes;
    for (int i = 0; i < lowerer->function.variables.count; i++) {
        const IrVariable *variable = &lowerer->function.variables.items[i];
        if (variable->table) {
            lowerer->variables[i].table = lane_add_table(lanes, variable->table, variable->length);
        } else {
            lowerer->variables[i].private_offset = lanes->private_bytes;
            lanes->private_bytes += (size_t)variable->length * sizeof(Words);
        }
    }
    if (lanes->private_bytes) {
        LaneValue arrays = lane_leaf(lanes, LANE_PRIVATE);
        lane_access(lanes, LANE_ZERO_BYTES, (uint32_t)lanes->private_bytes, arrays, 0, 0);
    }
}

static void zero_initialize_variables(Lowerer *lowerer) {
    for (int next = lowerer->info[lowerer->index].first_zeroed_variable; next;
         next = lowerer->variable_info[next - 1].next_zeroed_variable) {
        set_variable(lowerer, next - 1, lane_int(lowerer->lanes, 0));
    }
}

void lower_shader(LaneBuilder *lanes, ShaderLowering *shader) {
    Arena *arena = lanes->arena;
    IrFunction function = ir_expand_composites(arena, shader->function);
    Divergence divergence = find_divergence(arena, &function);
    LaneValue alive = shader->alive ? shader->alive : lane_int(lanes, UINT32_MAX);
    Lowerer lowerer = {
        .lanes = lanes,
        .shader = shader,
        .function = function,
        .code = function.code.items,
        .info = divergence.instructions,
        .variable_info = divergence.variables,
        .values = ARENA_ARRAY(arena, LaneValue, function.code.count),
        .tuples = ARENA_ARRAY(arena, Tuple *, function.code.count),
        .regions = ARENA_ARRAY(arena, Region, function.code.count),
        .variables = ARENA_ARRAY(arena, Variable, function.variables.count),
        .cost_before = ARENA_ARRAY(arena, int, function.code.count + 1),
        .alive = lane_add_variable(lanes, RATE_QUAD, alive),
    };
    lowerer.regions[0].mask = NO_MASK;
    analyze_costs(&lowerer);
    lay_out_arrays(&lowerer);
    for (lowerer.index = 1; lowerer.index < function.code.count; lowerer.index++) {
        zero_initialize_variables(&lowerer);
        lower_instruction(&lowerer, &lowerer.code[lowerer.index]);
    }
    shader->alive =
        ir_uses_op(&function, IR_DISCARD) ? lane_load_variable(lanes, lowerer.alive) : alive;
}
