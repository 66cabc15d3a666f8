// A forward dataflow analysis of what each IR value depends on. A variable has the union of the
// flags of all that is stored to it. Control dependence is ignored, so a flag is set only for a
// real data dependence.
#include "hlsl/sema/stage_rules.h"

// Flags only grow, so stopping early reports less, never more.
constexpr int MAX_PASS_COUNT = 8;

// Whether the result has a known range if any one operand has.
static bool limits_range(IrOp op) {
    return op == IR_FMIN || op == IR_FMAX || op == IR_IMIN || op == IR_IMAX || op == IR_UMIN ||
           op == IR_UMAX || op == IR_IAND || op == IR_IREM || op == IR_UREM || op == IR_AND ||
           op == IR_OR;
}

static bool has_fixed_range(IrOp op) {
    return op == IR_SATURATE || op == IR_FRAC || op == IR_SIN || op == IR_COS;
}

static ValueFlags combine_operands(const IrInstruction *instruction, const ValueFlags *flags) {
    const IrValue *operands = instruction->operands;
    ValueFlags result = flags[operands[0]] | flags[operands[1]] | flags[operands[2]];
    bool is_unbounded = result & VALUE_UNBOUNDED;
    if (instruction->op == IR_SELECT) {
        is_unbounded = (flags[operands[1]] | flags[operands[2]]) & VALUE_UNBOUNDED;
    } else if (limits_range(instruction->op)) {
        is_unbounded = flags[operands[0]] & flags[operands[1]] & VALUE_UNBOUNDED;
    } else if (has_fixed_range(instruction->op)) {
        is_unbounded = false;
    }
    return is_unbounded ? result : result & ~VALUE_UNBOUNDED;
}

// Returns whether a variable's flags have changed.
static bool propagate_flags(const IrFunction *function, ValueFlags *flags, ValueFlags *variables) {
    bool has_changed = false;
    for (IrValue value = 1; value < function->code.count; value++) {
        const IrInstruction *instruction = &function->code.items[value];
        IrOp op = instruction->op;
        ValueFlags result = combine_operands(instruction, flags);
        if (op == IR_INPUT) {
            result = VALUE_DYNAMIC | VALUE_VARYING | VALUE_UNBOUNDED;
        } else if (op == IR_UNIFORM || op == IR_UNIFORM_AT || ir_op_reads_texture(op)) {
            result |= VALUE_DYNAMIC | VALUE_UNBOUNDED;
        } else if (op == IR_LOAD || op == IR_LOAD_AT) {
            result = (result & ~VALUE_UNBOUNDED) | variables[instruction->immediate];
        } else if (op == IR_STORE || op == IR_STORE_AT) {
            ValueFlags stored = flags[instruction->operands[0]];
            has_changed |= (stored & ~variables[instruction->immediate]) != 0;
            variables[instruction->immediate] |= stored;
        }
        flags[value] = result;
    }
    return has_changed;
}

const ValueFlags *analyze_values(Arena *arena, const IrFunction *function) {
    ValueFlags *flags = ARENA_ARRAY(arena, ValueFlags, function->code.count);
    ValueFlags *variables = ARENA_ARRAY(arena, ValueFlags, function->variables.count);
    bool has_changed = true;
    for (int pass = 0; pass < MAX_PASS_COUNT && has_changed; pass++) {
        has_changed = propagate_flags(function, flags, variables);
    }
    return flags;
}
