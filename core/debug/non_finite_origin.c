// Taint tracking. Every float gets a shadow value: the index of the instruction where it became
// non-finite, if it did. That is the origin of its first non-finite operand, or else its own index.
#include "debug/non_finite_origin.h"

#include <math.h>

#include "debug/rewrite.h"

typedef struct {
    const IrFunction *original;
    IrValue *values;  // by original index
    IrValue *origins; // likewise
    int *variables;   // by original variable: its shadow variable
} OriginTracker;

static IrValue is_finite(IrBuilder *builder, IrValue value) {
    return ir_emit_binary(builder, IR_FLT, ir_emit_unary(builder, IR_FABS, value),
                          ir_const_float(builder, INFINITY));
}

static IrValue propagate_origin(const OriginTracker *tracker, IrBuilder *builder,
                                const IrInstruction *instruction, IrValue origin) {
    for (int i = IR_MAX_OPERANDS - 1; i >= 0; i--) {
        IrValue operand = instruction->operands[i];
        if (tracker->original->code.items[operand].type == IR_FLOAT) {
            origin = ir_emit_select(builder, is_finite(builder, tracker->values[operand]), origin,
                                    tracker->origins[operand]);
        }
    }
    return origin;
}

static void create_variables(OriginTracker *tracker, IrBuilder *builder) {
    for (int i = 0; i < tracker->original->variables.count; i++) {
        int length = tracker->original->variables.items[i].length;
        tracker->variables[i] =
            length ? ir_add_array(builder, IR_INT, length) : ir_add_variable(builder, IR_INT);
    }
}

static IrValue track_variable(const OriginTracker *tracker, IrBuilder *builder, int index,
                              const IrInstruction *copy) {
    const IrVariable *original = &tracker->original->variables.items[copy->immediate];
    int variable = tracker->variables[copy->immediate];
    IrValue stored = tracker->origins[tracker->original->code.items[index].operands[0]];
    if (original->type != IR_FLOAT || original->table) {
        return ir_const_int(builder, index);
    }
    switch (copy->op) {
    case IR_LOAD:
        return ir_emit_load(builder, variable);
    case IR_LOAD_AT:
        return ir_emit_load_at(builder, variable, copy->operands[0]);
    case IR_STORE:
        ir_emit_store(builder, variable, stored);
        return 0;
    default:
        ir_emit_store_at(builder, variable, copy->operands[1], stored);
        return 0;
    }
}

static void track_instruction(void *context, IrBuilder *builder, int index,
                              const IrInstruction *copy, IrValue result) {
    OriginTracker *tracker = context;
    const IrInstruction *original = &tracker->original->code.items[index];
    IrValue *origins = tracker->origins;
    if (index == 1) {
        create_variables(tracker, builder);
    }
    tracker->values[index] = result;
    if (ir_op_info[copy->op].kind == IR_KIND_VARIABLE) {
        origins[index] = track_variable(tracker, builder, index, copy);
    } else if (copy->op == IR_OUTPUT && ir_get_type(builder, copy->operands[0]) == IR_FLOAT) {
        record_value(builder, (int)copy->immediate, copy->operands[0]);
        record_value(builder, (int)copy->immediate, origins[original->operands[0]]);
    } else if (copy->op == IR_SELECT && copy->type == IR_FLOAT) {
        origins[index] = ir_emit_select(builder, copy->operands[0], origins[original->operands[1]],
                                        origins[original->operands[2]]);
    } else if (copy->type == IR_FLOAT) {
        origins[index] = propagate_origin(tracker, builder, original, ir_const_int(builder, index));
    }
}

static IrFunction instrument_function(Arena *arena, const IrFunction *function) {
    OriginTracker tracker = {
        .original = function,
        .values = ARENA_ARRAY(arena, IrValue, function->code.count),
        .origins = ARENA_ARRAY(arena, IrValue, function->code.count),
        .variables = ARENA_ARRAY(arena, int, function->variables.count),
    };
    return ir_rewrite(arena, function, &(IrRewrite){&tracker, .after = track_instruction});
}

const IrProgram *non_finite_instrument(Arena *arena, const IrProgram *program) {
    IrProgram *copy = derive_program(arena, program, "non-finite origin", nullptr, 0);
    copy->stages[IR_STAGE_VERTEX].function =
        instrument_function(arena, &program->stages[IR_STAGE_VERTEX].function);
    copy->stages[IR_STAGE_FRAGMENT].function =
        instrument_function(arena, &program->stages[IR_STAGE_FRAGMENT].function);
    return copy;
}

// Returns the origin of the first non-finite output among `count` from `first`, or null.
static const IrInstruction *find_origin(const IrFunction *function, const Recording *recording,
                                        uint32_t first, uint32_t count, float *value) {
    for (int i = 0; i + 1 < recording->records.count; i += 2) {
        const Record *pair = &recording->records.items[i];
        if (pair[0].tag - first < count && !isfinite(ir_bits_to_float(pair[0].bits))) {
            *value = ir_bits_to_float(pair[0].bits);
            return &function->code.items[pair[1].bits];
        }
    }
    return nullptr;
}

NonFiniteOrigin non_finite_find_origin(const IrProgram *program, const PixelHistoryQuery *query,
                                       SourcePos pass_pos) {
    NonFiniteOrigin result = {pass_pos, INFINITY, IR_NOP};
    const IrInstruction *origin =
        find_origin(&program->stages[IR_STAGE_FRAGMENT].function, &query->fragment,
                    IR_FRAGMENT_OUT_COLOR, 4, &result.value);
    if (!origin) {
        return result;
    }
    if (origin->op == IR_INPUT && origin->immediate >= IR_FRAGMENT_VARYINGS) {
        uint32_t output = origin->immediate - IR_FRAGMENT_VARYINGS + IR_VERTEX_OUT_VARYINGS;
        for (int vertex = 0; vertex < 3; vertex++) {
            float unused;
            const IrInstruction *earlier =
                find_origin(&program->stages[IR_STAGE_VERTEX].function, &query->vertices[vertex],
                            output, 1, &unused);
            origin = earlier ? earlier : origin;
        }
    }
    result.pos = origin->pos;
    result.op = origin->op;
    result.intrinsic = ir_get_intrinsic_name(program, origin);
    return result;
}

const char *non_finite_get_value_name(float value) {
    const char *infinity = value > 0 ? "Infinity" : "-Infinity";
    return isnan(value) ? "NaN" : infinity;
}

static void explain_intrinsic(const NonFiniteOrigin *origin, const char *value,
                              Diagnostics *diagnostics) {
    const char *name = origin->intrinsic;
    SourcePos pos = origin->pos;
    if (string_equals(name, "acos") || string_equals(name, "asin")) {
        report_warning(diagnostics, pos, "non-finite",
                       "%s() of a number outside -1 to 1 makes the colour %s", name, value);
    } else if (string_equals(name, "normalize")) {
        report_warning(diagnostics, pos, "non-finite",
                       "normalize() of a zero vector makes the colour %s", value);
    } else if (string_equals(name, "pow") && origin->op == IR_LOG2) {
        report_warning(diagnostics, pos, "non-finite",
                       "pow() of a negative base, or of 0 with an exponent that is not positive, "
                       "makes the colour %s",
                       value);
    } else if (origin->op == IR_LOG2 || origin->op == IR_RSQRT) {
        report_warning(diagnostics, pos, "non-finite",
                       "%s() of a number that is not positive makes the colour %s", name, value);
    } else if (origin->op == IR_SQRT) {
        report_warning(diagnostics, pos, "non-finite",
                       "%s() takes the square root of a negative number, which makes the colour %s",
                       name, value);
    } else if (origin->op == IR_FDIV) {
        report_warning(diagnostics, pos, "non-finite",
                       "%s() divides by zero, which makes the colour %s", name, value);
    } else {
        report_warning(diagnostics, pos, "non-finite",
                       "%s() overflows a float, which makes the colour %s", name, value);
    }
}

void non_finite_explain(const NonFiniteOrigin *origin, Diagnostics *diagnostics) {
    const char *value = non_finite_get_value_name(origin->value);
    SourcePos pos = origin->pos;
    if (origin->op == IR_NOP) {
        report_warning(diagnostics, pos, "non-finite", "blending in this pass overflows a float");
    } else if (origin->op == IR_CHANNEL) {
        report_warning(diagnostics, pos, "non-finite",
                       "a non-finite texel read here makes the colour %s", value);
    } else if (ir_op_info[origin->op].kind != IR_KIND_MATH &&
               ir_op_info[origin->op].kind != IR_KIND_COMPOSITE) {
        report_warning(diagnostics, pos, "non-finite",
                       "a non-finite input or constant here makes the colour %s", value);
    } else if (origin->op == IR_FLOAT_FROM_BITS) {
        report_warning(diagnostics, pos, "non-finite",
                       "bits reinterpreted as a float here make the colour %s", value);
    } else if (origin->intrinsic) {
        explain_intrinsic(origin, value, diagnostics);
    } else if (origin->op == IR_FDIV) {
        report_warning(diagnostics, pos, "non-finite",
                       "a division by zero here makes the colour %s", value);
    } else {
        report_warning(diagnostics, pos, "non-finite", "a float overflow here makes the colour %s",
                       value);
    }
}
