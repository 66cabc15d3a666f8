// Dead code elimination. Liveness propagates from effects to operands, from an instruction to the
// region around it, from a region to its breaks, and from a load to every store of its variable.
#include "ir/passes.h"

typedef struct {
    const IrFunction *function;
    bool *live;
    IrValue *pending;
    int pending_count;
    IrValue *region_of;
    // Lists linked through `next`: the stores of each variable and the breaks out of each region.
    IrValue *first_store;
    IrValue *first_break;
    IrValue *next;
} Liveness;

static void mark_live(Liveness *liveness, IrValue value) {
    if (value && !liveness->live[value]) {
        liveness->live[value] = true;
        liveness->pending[liveness->pending_count++] = value;
    }
}

static void mark_list(Liveness *liveness, IrValue *first) {
    for (; *first; *first = liveness->next[*first]) {
        mark_live(liveness, *first);
    }
}

static void push_list(Liveness *liveness, IrValue *first, IrValue value) {
    liveness->next[value] = *first;
    *first = value;
}

static void find_structure_and_roots(Liveness *liveness, bool counts_debug_effects) {
    IrValue region = 0;
    for (IrValue value = 1; value < liveness->function->code.count; value++) {
        const IrInstruction *instruction = &liveness->function->code.items[value];
        IrOp op = instruction->op;
        liveness->region_of[value] = ir_op_info[op].kind == IR_KIND_LEAF ? 0 : region;
        if (op == IR_IF || op == IR_BLOCK || op == IR_LOOP) {
            region = value;
        } else if (op == IR_END) {
            region = liveness->region_of[region];
        } else if (op == IR_STORE || op == IR_STORE_AT) {
            push_list(liveness, &liveness->first_store[instruction->immediate], value);
        } else if (op == IR_BREAK) {
            push_list(liveness, &liveness->first_break[instruction->immediate], value);
        }
        if (op == IR_OUTPUT || op == IR_STREAM_OUTPUT || op == IR_EMIT_VERTEX || op == IR_DISCARD ||
            op == IR_LOOP ||
            (counts_debug_effects && (op == IR_MARK || op == IR_WATCH || op == IR_RECORD))) {
            mark_live(liveness, value);
        }
    }
}

static void propagate_liveness(Liveness *liveness, IrValue value) {
    const IrInstruction *instruction = &liveness->function->code.items[value];
    IrOp op = instruction->op;
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        mark_live(liveness, instruction->operands[i]);
    }
    mark_live(liveness, liveness->region_of[value]);
    if (op == IR_LOAD || op == IR_LOAD_AT) {
        mark_list(liveness, &liveness->first_store[instruction->immediate]);
    } else if (ir_op_info[op].kind == IR_KIND_CONTROL) {
        mark_live(liveness, (IrValue)instruction->immediate);
        mark_list(liveness, &liveness->first_break[value]);
    }
}

bool *ir_find_live(Arena *arena, const IrFunction *function, bool counts_debug_effects) {
    int count = function->code.count;
    Arena scratch = {};
    Liveness liveness = {
        .function = function,
        .live = ARENA_ARRAY(arena, bool, count),
        .pending = ARENA_ARRAY(&scratch, IrValue, count),
        .region_of = ARENA_ARRAY(&scratch, IrValue, count),
        .first_store = ARENA_ARRAY(&scratch, IrValue, function->variables.count),
        .first_break = ARENA_ARRAY(&scratch, IrValue, count),
        .next = ARENA_ARRAY(&scratch, IrValue, count),
    };
    find_structure_and_roots(&liveness, counts_debug_effects);
    while (liveness.pending_count) {
        propagate_liveness(&liveness, liveness.pending[--liveness.pending_count]);
    }
    arena_free(&scratch);
    return liveness.live;
}

// Gives each live instruction its new index, leaves first, and returns the new count.
static int renumber(const IrFunction *function, const bool *live, IrValue *new_values) {
    int count = 1;
    for (int leaves = 1; leaves >= 0; leaves--) {
        for (IrValue value = 1; value < function->code.count; value++) {
            bool is_leaf = ir_op_info[function->code.items[value].op].kind == IR_KIND_LEAF;
            if (live[value] && is_leaf == leaves) {
                new_values[value] = count++;
            }
        }
    }
    return count;
}

static void keep_used_variables(Arena *arena, Arena *scratch, const IrFunction *original,
                                IrFunction *result) {
    int *ordinals = ARENA_ARRAY(scratch, int, original->variables.count); // new index + 1
    for (int i = 0; i < result->code.count; i++) {
        IrInstruction *instruction = &result->code.items[i];
        if (ir_op_info[instruction->op].kind != IR_KIND_VARIABLE) {
            continue;
        }
        int *ordinal = &ordinals[instruction->immediate];
        if (!*ordinal) {
            IrVariable variable = original->variables.items[instruction->immediate];
            if (variable.table) {
                variable.table =
                    arena_copy(arena, variable.table, (size_t)variable.length, sizeof(uint32_t));
            }
            ARRAY_PUSH(arena, &result->variables, variable);
            *ordinal = result->variables.count;
        }
        instruction->immediate = (uint32_t)*ordinal - 1;
    }
}

IrFunction ir_eliminate_dead_code(Arena *arena, const IrFunction *function) {
    Arena scratch = {};
    const bool *live = ir_find_live(&scratch, function, true);
    IrValue *new_values = ARENA_ARRAY(&scratch, IrValue, function->code.count);
    int count = renumber(function, live, new_values);
    IrFunction result = {.code = {ARENA_ARRAY(arena, IrInstruction, count), count, count}};
    for (IrValue value = 1; value < function->code.count; value++) {
        if (!live[value]) {
            continue;
        }
        IrInstruction instruction = function->code.items[value];
        for (int i = 0; i < IR_MAX_OPERANDS; i++) {
            instruction.operands[i] = new_values[instruction.operands[i]];
        }
        if (ir_op_info[instruction.op].kind == IR_KIND_CONTROL) {
            instruction.immediate = (uint32_t)new_values[instruction.immediate];
        }
        result.code.items[new_values[value]] = instruction;
    }
    keep_used_variables(arena, &scratch, function, &result);
    arena_free(&scratch);
    return result;
}
