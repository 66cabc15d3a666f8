// Divergence analysis: propagates from the inputs through values, variables and branches to a fixed
// point.
//
// A store needs a mask only if an inactive lane could later read the overwritten value. So the
// counter of a loop with a divergent exit is still uniform among the lanes that remain in it.
#include "soft/lower/divergence.h"

// Each round propagates once around a loop. After this many, all variables are assumed divergent.
constexpr int MAX_PRECISE_ROUNDS = 8;

typedef struct {
    const IrFunction *function;
    const IrInstruction *code;
    InstructionInfo *info;
    VariableInfo *variables;
    bool changed;
} Analysis;

static int get_region_end(const Analysis *analysis, int region) {
    return region ? (int)analysis->code[region].immediate : analysis->function->code.count;
}

static void record_use(Analysis *analysis, int index) {
    VariableInfo *variable = &analysis->variables[analysis->code[index].immediate];
    variable->first_use = variable->first_use ? variable->first_use : index;
    variable->last_use = index;
    if (analysis->code[index].op == IR_LOAD) {
        variable->last_load = index;
    }
}

static void find_regions_and_uses(Analysis *analysis) {
    int region = 0;
    for (int i = 1; i < analysis->function->code.count; i++) {
        IrOp op = analysis->code[i].op;
        if (op == IR_ELSE || op == IR_END) {
            region = analysis->info[region].region;
        }
        analysis->info[i].region = region;
        if (op == IR_IF || op == IR_ELSE || op == IR_BLOCK || op == IR_LOOP) {
            region = i;
        } else if (op == IR_LOAD || op == IR_STORE) {
            record_use(analysis, i);
        }
    }
}

// Unless a store dominates every use, the variable is zero-initialized outside all loops.
static void find_variable_scope(Analysis *analysis, int index) {
    VariableInfo *variable = &analysis->variables[index];
    int start = variable->first_use;
    while (get_region_end(analysis, analysis->info[start].region) < variable->last_use) {
        start = analysis->info[start].region;
    }
    if (analysis->code[start].op != IR_STORE) {
        for (int outer = start; outer; outer = analysis->info[outer].region) {
            start = analysis->code[outer].op == IR_LOOP ? outer : start;
        }
        if (analysis->code[start].op == IR_ELSE) {
            start = (int)analysis->code[analysis->code[start].immediate].immediate; // its IF
        }
        variable->next_zeroed_variable = analysis->info[start].first_zeroed_variable;
        analysis->info[start].first_zeroed_variable = index + 1;
    }
    variable->scope = analysis->info[start].region;
}

static void update_flag(Analysis *analysis, bool *flag, bool value) {
    analysis->changed |= value && !*flag;
    *flag |= value;
}

static bool store_needs_mask(const Analysis *analysis, int index, const VariableInfo *variable) {
    bool has_inactive_lanes = false;
    for (int region = analysis->info[index].region; region != variable->scope;
         region = analysis->info[region].region) {
        bool needs_execution_mask = analysis->info[region].needs_execution_mask;
        if ((has_inactive_lanes && analysis->code[region].op == IR_LOOP) ||
            (needs_execution_mask && variable->last_load > get_region_end(analysis, region))) {
            return true;
        }
        has_inactive_lanes |= needs_execution_mask;
    }
    return false;
}

static void mark_lane_exits(Analysis *analysis, int index, int target) {
    for (int region = analysis->info[index].region; region != target;
         region = analysis->info[region].region) {
        analysis->info[region].has_lane_exits = true;
    }
}

static void visit_break(Analysis *analysis, int index, bool diverges) {
    int target = (int)analysis->code[index].immediate;
    for (int region = analysis->info[index].region; region != target;
         region = analysis->info[region].region) {
        diverges |= analysis->info[region].needs_execution_mask;
    }
    if (diverges) {
        analysis->info[index].diverges = true;
        update_flag(analysis, &analysis->info[target].needs_execution_mask, true);
        mark_lane_exits(analysis, index, target);
    }
}

static void visit_instruction(Analysis *analysis, int index) {
    const IrInstruction *instruction = &analysis->code[index];
    InstructionInfo *info = &analysis->info[index];
    bool diverges = instruction->op == IR_INPUT;
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        diverges |= analysis->info[instruction->operands[i]].diverges;
    }
    switch (instruction->op) {
    case IR_LOAD:
        info->diverges = analysis->variables[instruction->immediate].diverges;
        break;
    case IR_LOAD_AT:
        info->diverges =
            diverges || !analysis->function->variables.items[instruction->immediate].table;
        break;
    case IR_STORE: {
        VariableInfo *variable = &analysis->variables[instruction->immediate];
        info->diverges = store_needs_mask(analysis, index, variable);
        update_flag(analysis, &variable->diverges, diverges || info->diverges);
        break;
    }
    case IR_IF:
        info->needs_execution_mask = diverges;
        analysis->info[instruction->immediate].needs_execution_mask = diverges;
        break;
    case IR_BREAK:
        visit_break(analysis, index, diverges);
        break;
    case IR_DISCARD:
        mark_lane_exits(analysis, index, 0);
        break;
    default:
        info->diverges = diverges;
    }
}

Divergence find_divergence(Arena *arena, const IrFunction *function) {
    Analysis analysis = {
        .function = function,
        .code = function->code.items,
        .info = ARENA_ARRAY(arena, InstructionInfo, function->code.count),
        .variables = ARENA_ARRAY(arena, VariableInfo, function->variables.count),
        .changed = true,
    };
    find_regions_and_uses(&analysis);
    for (int i = 0; i < function->variables.count; i++) {
        if (analysis.variables[i].first_use) {
            find_variable_scope(&analysis, i);
        }
    }
    for (int round = 0; analysis.changed; round++) {
        analysis.changed = false;
        for (int i = 0; i < function->variables.count && round == MAX_PRECISE_ROUNDS; i++) {
            analysis.variables[i].diverges = true;
        }
        for (int i = 1; i < function->code.count; i++) {
            visit_instruction(&analysis, i);
        }
    }
    return (Divergence){analysis.info, analysis.variables};
}
