// Copies a function through a new builder, which folds the constants that a rewrite exposes. Loop
// unrolling, array scalarization and composite expansion are such rewrites. A loop is unrolled if
// simulating it on constants finds a small trip count.
#include "ir/builder.h"
#include "ir/passes.h"

enum {
    MAX_UNROLLED_TRIP_COUNT = 16,
    MAX_UNROLLED_LOOP_COST = 1024, // in cost, with the loops inside it
    MAX_UNROLLED_TOTAL_COST = 16384,
};

// The simulated state of a value or a variable.
typedef struct {
    int simulation; // a variable's entry is stale unless this is the current simulation
    bool is_known;
    uint32_t bits;
} SimulatedValue;

typedef struct {
    Arena *scratch;
    const IrProgram *program; // set when optimizing
    const IrRewrite *rewrite; // set when rewriting; with neither, composites are expanded
    const IrFunction *source;
    IrBuilder *builder;
    int *translated;     // by source index: the new value, or a region's label
    int *variables;      // by source variable: the new one, or the first of its scalars
    bool *is_scalarized; // by source variable
    const bool *counted; // by source index: debug-only code must not affect unrolling
    int unrolled_size;
    int simulation;
    SimulatedValue *simulated_values;
    SimulatedValue *simulated_variables;
} Rewriter;

static void copy_range(Rewriter *rewriter, int first, int end, int budget);

static const IrInstruction *get_source_instruction(const Rewriter *rewriter, int index) {
    return &rewriter->source->code.items[index];
}

static SimulatedValue get_constant(const Rewriter *rewriter, IrValue new_value) {
    SimulatedValue value = {.simulation = rewriter->simulation};
    value.is_known = ir_is_constant(rewriter->builder, new_value, &value.bits);
    return value;
}

static SimulatedValue get_simulated_operand(const Rewriter *rewriter, int loop, IrValue operand) {
    return operand < loop ? get_constant(rewriter, rewriter->translated[operand])
                          : rewriter->simulated_values[operand];
}

static SimulatedValue simulate_instruction(Rewriter *rewriter, int loop,
                                           const IrInstruction *instruction) {
    if (instruction->op == IR_LOAD) {
        SimulatedValue *variable = &rewriter->simulated_variables[instruction->immediate];
        if (variable->simulation != rewriter->simulation) {
            int new_variable = rewriter->variables[instruction->immediate];
            *variable = get_constant(rewriter, ir_emit_load(rewriter->builder, new_variable));
        }
        return *variable;
    }
    SimulatedValue result = {rewriter->simulation, ir_op_info[instruction->op].kind == IR_KIND_MATH,
                             0};
    uint32_t bits[IR_MAX_OPERANDS] = {};
    for (int i = 0; i < IR_MAX_OPERANDS && instruction->operands[i] && result.is_known; i++) {
        SimulatedValue operand = get_simulated_operand(rewriter, loop, instruction->operands[i]);
        result.is_known = operand.is_known;
        bits[i] = operand.bits;
    }
    if (result.is_known) {
        result.bits = ir_evaluate(instruction->op, bits[0], bits[1], bits[2]);
    }
    return result;
}

// Skips a region whose control flow is unknown. Returns false if it may exit the loop.
static bool skip_unknown_region(Rewriter *rewriter, int loop, int start) {
    int end = ir_find_region_end(rewriter->source, start);
    for (int index = start; index < end; index++) {
        const IrInstruction *instruction = get_source_instruction(rewriter, index);
        if (instruction->op == IR_STORE) {
            rewriter->simulated_variables[instruction->immediate] =
                (SimulatedValue){.simulation = rewriter->simulation};
        } else if (instruction->op == IR_BREAK && (int)instruction->immediate <= loop) {
            return false;
        }
    }
    return true;
}

typedef enum { ITERATION_REPEATS, ITERATION_EXITS, ITERATION_UNKNOWN } IterationOutcome;

static IterationOutcome simulate_iteration(Rewriter *rewriter, int loop) {
    int end = ir_find_region_end(rewriter->source, loop);
    for (int index = loop + 1; index < end; index++) {
        const IrInstruction *instruction = get_source_instruction(rewriter, index);
        IrOp op = instruction->op;
        SimulatedValue first = get_simulated_operand(rewriter, loop, instruction->operands[0]);
        if (op == IR_STORE) {
            rewriter->simulated_variables[instruction->immediate] = first;
        } else if (op == IR_BREAK && (!first.is_known || first.bits)) {
            return first.is_known ? ITERATION_EXITS : ITERATION_UNKNOWN;
        } else if (op == IR_ELSE || (op == IR_IF && first.is_known && !first.bits)) {
            index = (int)instruction->immediate;
        } else if (op == IR_BLOCK || op == IR_LOOP || (op == IR_IF && !first.is_known)) {
            if (!skip_unknown_region(rewriter, loop, index)) {
                return ITERATION_UNKNOWN;
            }
            index = ir_find_region_end(rewriter->source, index);
        } else {
            rewriter->simulated_values[index] = simulate_instruction(rewriter, loop, instruction);
        }
    }
    return ITERATION_REPEATS;
}

static int estimate_loop_cost(const Rewriter *rewriter, int loop) {
    int size = 0;
    for (int index = ir_find_region_end(rewriter->source, loop); index >= loop; index--) {
        size += rewriter->counted[index]
                    ? ir_get_op_cost(get_source_instruction(rewriter, index)->op)
                    : 0;
    }
    return MAX(size, 1);
}

// Returns the number of copies of the loop's body, or 0 if it should stay a loop.
static int get_unroll_count(Rewriter *rewriter, int loop, int budget) {
    if (!rewriter->program || rewriter->unrolled_size > MAX_UNROLLED_TOTAL_COST) {
        return 0;
    }
    int size = estimate_loop_cost(rewriter, loop);
    rewriter->simulation++;
    for (int repeats = 0; repeats <= MIN(MAX_UNROLLED_TRIP_COUNT, budget / size); repeats++) {
        IterationOutcome outcome = simulate_iteration(rewriter, loop);
        if (outcome == ITERATION_EXITS) {
            rewriter->unrolled_size += repeats * size;
            return repeats + 1;
        }
        if (outcome == ITERATION_UNKNOWN) {
            break;
        }
    }
    return 0;
}

// The new variable for a STORE, a LOAD, or an access to a scalarized array.
static int get_scalar_variable(const Rewriter *rewriter, const IrInstruction *access) {
    int variable = rewriter->variables[access->immediate];
    if (!rewriter->is_scalarized[access->immediate]) {
        return variable;
    }
    uint32_t element =
        get_source_instruction(rewriter, access->operands[access->op == IR_STORE_AT])->immediate;
    uint32_t last = (uint32_t)rewriter->source->variables.items[access->immediate].length - 1;
    return variable + (int)MIN(element, last);
}

static IrLabel begin_loop(Rewriter *rewriter, int loop) {
    if (rewriter->rewrite) {
        return ir_begin_loop(rewriter->builder); // the hooks may store to variables of their own
    }
    ARRAY(int) stored = {};
    for (int index = ir_find_region_end(rewriter->source, loop); index > loop; index--) {
        const IrInstruction *instruction = get_source_instruction(rewriter, index);
        if (instruction->op == IR_STORE ||
            (instruction->op == IR_STORE_AT && rewriter->is_scalarized[instruction->immediate])) {
            ARRAY_PUSH(rewriter->scratch, &stored, get_scalar_variable(rewriter, instruction));
        }
    }
    return ir_begin_loop_storing(rewriter->builder, stored.items, stored.count);
}

static void unroll_loop(Rewriter *rewriter, int loop, int trips, int budget) {
    rewriter->translated[loop] = ir_begin_block(rewriter->builder);
    for (int trip = 0; trip < trips; trip++) {
        copy_range(rewriter, loop + 1, ir_find_region_end(rewriter->source, loop),
                   budget / MAX(trips - 1, 1));
    }
    ir_end(rewriter->builder);
}

static IrValue copy_access(Rewriter *rewriter, const IrInstruction *access, IrValue a, IrValue b) {
    IrBuilder *builder = rewriter->builder;
    int variable = get_scalar_variable(rewriter, access);
    bool is_indexed = (access->op == IR_LOAD_AT || access->op == IR_STORE_AT) &&
                      !rewriter->is_scalarized[access->immediate];
    if (access->type != IR_VOID) {
        return is_indexed ? ir_emit_load_at(builder, variable, a) : ir_emit_load(builder, variable);
    }
    if (is_indexed) {
        ir_emit_store_at(builder, variable, b, a);
    } else {
        ir_emit_store(builder, variable, a);
    }
    return 0;
}

// `instruction` is the one at `source_index` in the source, with its operands translated.
static int copy_instruction(Rewriter *rewriter, int source_index,
                            const IrInstruction *instruction) {
    IrBuilder *builder = rewriter->builder;
    IrValue a = instruction->operands[0];
    IrValue b = instruction->operands[1];
    IrValue c = instruction->operands[2];
    IrOpKind kind = ir_op_info[instruction->op].kind;
    uint32_t index;
    if (kind == IR_KIND_VARIABLE) {
        return copy_access(rewriter, get_source_instruction(rewriter, source_index), a, b);
    }
    if (kind == IR_KIND_COMPOSITE && !rewriter->program && !rewriter->rewrite) {
        return ir_expand_composite(builder, instruction->op, a);
    }
    if (instruction->op == IR_UNIFORM_AT && rewriter->program &&
        ir_is_constant(builder, a, &index)) {
        const IrUniform *uniform = &rewriter->program->uniforms.items[instruction->immediate];
        index =
            (uint32_t)uniform->offset + MIN(index, (uint32_t)ir_count_uniform_words(uniform) - 1);
        return ir_emit(builder, IR_UNIFORM, instruction->type, index, 0, 0, 0);
    }
    switch (instruction->op) {
    case IR_IF:
        ir_begin_if(builder, a);
        return 0;
    case IR_ELSE:
        ir_begin_else(builder);
        return 0;
    case IR_BLOCK:
        return ir_begin_block(builder);
    case IR_LOOP:
        return begin_loop(rewriter, source_index);
    case IR_NOP:
        return 0;
    case IR_END:
        ir_end(builder);
        return 0;
    case IR_BREAK:
        ir_emit_break_if(builder, rewriter->translated[instruction->immediate], a);
        return 0;
    default:
        return ir_emit(builder, instruction->op, instruction->type, instruction->immediate, a, b,
                       c);
    }
}

static void copy_with_hooks(Rewriter *rewriter, int index) {
    const IrRewrite *rewrite = rewriter->rewrite;
    IrInstruction copy = *get_source_instruction(rewriter, index);
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        copy.operands[i] = rewriter->translated[copy.operands[i]];
    }
    if (rewrite && rewrite->before) {
        rewrite->before(rewrite->context, rewriter->builder, index, &copy);
    }
    rewriter->translated[index] = copy_instruction(rewriter, index, &copy);
    if (rewrite && rewrite->after) {
        rewrite->after(rewrite->context, rewriter->builder, index, &copy,
                       rewriter->translated[index]);
    }
}

static void copy_range(Rewriter *rewriter, int first, int end, int budget) {
    for (int index = first; index < end; index++) {
        const IrInstruction *instruction = get_source_instruction(rewriter, index);
        ir_set_pos(rewriter->builder, instruction->pos);
        ir_set_intrinsic(rewriter->builder, instruction->intrinsic);
        int trips = instruction->op == IR_LOOP ? get_unroll_count(rewriter, index, budget) : 0;
        if (trips) {
            unroll_loop(rewriter, index, trips, budget);
            index = (int)instruction->immediate;
        } else {
            copy_with_hooks(rewriter, index);
        }
    }
}

static void find_scalarizable_arrays(Rewriter *rewriter) {
    const IrFunction *source = rewriter->source;
    for (int i = 0; i < source->variables.count; i++) {
        const IrVariable *variable = &source->variables.items[i];
        rewriter->is_scalarized[i] = rewriter->program && variable->length && !variable->table;
    }
    for (int i = 0; i < source->code.count; i++) {
        const IrInstruction *access = get_source_instruction(rewriter, i);
        if (access->op == IR_LOAD_AT || access->op == IR_STORE_AT) {
            IrValue index = access->operands[access->op == IR_STORE_AT];
            rewriter->is_scalarized[access->immediate] &=
                get_source_instruction(rewriter, index)->op == IR_CONST;
        }
    }
}

static int copy_variable(IrBuilder *builder, const IrVariable *variable, bool is_scalarized) {
    if (variable->table) {
        return ir_add_table(builder, variable->type, variable->table, variable->length);
    }
    if (variable->length && !is_scalarized) {
        return ir_add_array(builder, variable->type, variable->length);
    }
    int first = ir_add_variable(builder, variable->type);
    for (int i = 1; i < variable->length; i++) {
        ir_add_variable(builder, variable->type);
    }
    return first;
}

static IrFunction copy_function(Arena *arena, const IrFunction *function, const IrProgram *program,
                                const IrRewrite *rewrite) {
    Arena scratch = {};
    IrFunction source;
    int variable_count = function->variables.count;
    Rewriter rewriter = {
        .scratch = &scratch,
        .program = program,
        .rewrite = rewrite,
        .source = function,
        .builder = ir_builder_create(&scratch, &source, ir_uses_op(function, IR_MARK)),
        .translated = ARENA_ARRAY(&scratch, int, function->code.count),
        .variables = ARENA_ARRAY(&scratch, int, variable_count),
        .is_scalarized = ARENA_ARRAY(&scratch, bool, variable_count),
        .counted = ir_find_live(&scratch, function, false),
        .simulated_values = ARENA_ARRAY(&scratch, SimulatedValue, function->code.count),
        .simulated_variables = ARENA_ARRAY(&scratch, SimulatedValue, variable_count),
    };
    find_scalarizable_arrays(&rewriter);
    for (int i = 0; i < variable_count; i++) {
        rewriter.variables[i] = copy_variable(rewriter.builder, &function->variables.items[i],
                                              rewriter.is_scalarized[i]);
    }
    copy_range(&rewriter, 1, function->code.count, MAX_UNROLLED_LOOP_COST);
    IrFunction result = ir_eliminate_dead_code(arena, &source);
    arena_free(&scratch);
    return result;
}

IrFunction ir_unroll_and_scalarize(Arena *arena, const IrProgram *program,
                                   const IrFunction *function) {
    return copy_function(arena, function, program, nullptr);
}

IrFunction ir_expand_composites(Arena *arena, const IrFunction *function) {
    return copy_function(arena, function, nullptr, nullptr);
}

IrFunction ir_rewrite(Arena *arena, const IrFunction *function, const IrRewrite *rewrite) {
    return copy_function(arena, function, nullptr, rewrite);
}
