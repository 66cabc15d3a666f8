// Microsoft's compiler unrolls a loop that has [unroll], and one whose iteration count differs
// between pixels while it takes gradients of values that change in it. That fails unless an exit
// of the loop has a constant bound.
#include "hlsl/sema/stage_rules.h"

typedef struct {
    const IrFunction *function;
    const ValueFlags *flags;
    int start;
    int end;
} Loop;

typedef struct {
    bool has_bound;  // an exit depends on a comparison of bounded values
    bool is_varying; // an exit depends on an input
} LoopExits;

static void add_condition(LoopExits *exits, const Loop *loop, IrValue condition) {
    if (loop->function->code.items[condition].op != IR_CONST) {
        exits->has_bound |= !(loop->flags[condition] & VALUE_UNBOUNDED);
        exits->is_varying |= (loop->flags[condition] & VALUE_VARYING) != 0;
    }
}

// An exit's conditions are its own and those of the IFs around it.
static LoopExits classify_exits(Arena *scratch, const Loop *loop) {
    LoopExits exits = {};
    ARRAY(LoopExits) enclosing = {};
    LoopExits path = {};
    for (int index = loop->start + 1; index < loop->end; index++) {
        const IrInstruction *instruction = &loop->function->code.items[index];
        if (instruction->op == IR_IF) {
            ARRAY_PUSH(scratch, &enclosing, path);
            add_condition(&path, loop, instruction->operands[0]);
        } else if (instruction->op == IR_END &&
                   loop->function->code.items[instruction->immediate].op == IR_IF) {
            path = enclosing.items[--enclosing.count];
        } else if (instruction->op == IR_BREAK && (int)instruction->immediate <= loop->start) {
            exits.has_bound |= path.has_bound;
            exits.is_varying |= path.is_varying;
            add_condition(&exits, loop, instruction->operands[0]);
        }
    }
    return exits;
}

static bool takes_gradient(IrOp op) {
    return op == IR_SAMPLE || op == IR_SAMPLE_BIAS || op == IR_DDX || op == IR_DDY;
}

// Returns a live gradient operation whose operand changes between iterations, or null.
static const IrInstruction *find_variant_gradient(Arena *scratch, const Loop *loop,
                                                  const bool *live) {
    const IrInstruction *code = loop->function->code.items;
    Map stored = {}; // by the bytes of a variable's index
    for (int index = loop->start; index < loop->end; index++) {
        if (code[index].op == IR_STORE) {
            map_put(scratch, &stored,
                    (Text){(const char *)&code[index].immediate, sizeof(uint32_t)}, scratch);
        }
    }
    bool *is_variant = ARENA_ARRAY(scratch, bool, loop->end - loop->start);
    for (int index = loop->start; index < loop->end; index++) {
        const IrInstruction *instruction = &code[index];
        bool changes =
            instruction->op == IR_LOAD &&
            map_get(&stored, (Text){(const char *)&instruction->immediate, sizeof(uint32_t)});
        for (int i = 0; i < IR_MAX_OPERANDS; i++) {
            IrValue operand = instruction->operands[i];
            changes |= operand > loop->start && is_variant[operand - loop->start];
        }
        is_variant[index - loop->start] = changes;
        if (changes && live[index] && takes_gradient(instruction->op)) {
            return instruction;
        }
    }
    return nullptr;
}

void check_loop_unrolling(HlslUnit *unit, const IrFunction *function, const bool *live,
                          const ValueFlags *flags, const RuleSite *site) {
    if (function->code.items[site->value].op != IR_LOOP) {
        return; // it never repeats
    }
    Loop loop = {function, flags, site->value, ir_find_region_end(function, site->value)};
    Arena scratch = {};
    LoopExits exits = classify_exits(&scratch, &loop);
    if (!exits.has_bound && site->unroll_mode == UNROLL_ALWAYS) {
        unit_reject(unit, site->pos, "unroll",
                    "Unity cannot unroll this loop, since it has no constant bound; give a "
                    "maximum, as in [unroll(16)], or write [loop]");
    } else if (!exits.has_bound && exits.is_varying) {
        const IrInstruction *gradient = find_variant_gradient(&scratch, &loop, live);
        if (gradient) {
            unit_reject(unit, site->pos, "unroll",
                        "a gradient operation such as tex2D() forces Unity to unroll this loop, "
                        "which has no constant bound; use tex2Dlod() or SampleLevel(), or give a "
                        "maximum, as in [unroll(16)]");
            unit_note(unit, gradient->pos, "the gradient operation is here");
        }
    }
    arena_free(&scratch);
}
