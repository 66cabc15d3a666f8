// Divergence analysis: finds where lanes may differ, so that execution masks are used only there.
#ifndef SOFT_LOWER_DIVERGENCE_H
#define SOFT_LOWER_DIVERGENCE_H

#include "ir/ir.h"

// A region is identified by the IF, ELSE, BLOCK or LOOP that opens it; the whole function by 0.
typedef struct {
    int region; // the enclosing region
    // For a value: it may differ between lanes. For a BREAK: only some lanes may take it. For a
    // STORE: it must preserve the inactive lanes.
    bool diverges;
    bool needs_execution_mask; // for a region: some lanes may be inactive inside it
    bool has_lane_exits;       // for a loop: lanes may break to an outer region, or be discarded
    int first_zeroed_variable; // 1 + the first variable to zero before this instruction, or 0
} InstructionInfo;

typedef struct {
    bool diverges;
    int scope; // a region that contains all its uses, and into which it is not live
    int first_use;
    int last_use;
    int last_load;
    int next_zeroed_variable; // continues the list of `first_zeroed_variable`
} VariableInfo;

typedef struct {
    InstructionInfo *instructions;
    VariableInfo *variables;
} Divergence;

// Returns arrays in `arena`, indexed like the instructions and the variables of `function`.
Divergence find_divergence(Arena *arena, const IrFunction *function);

#endif
