// The passes behind ir_optimize_program(). Each returns a new function in `arena`.
#ifndef IR_PASSES_H
#define IR_PASSES_H

#include "ir/ir.h"

// By value: whether an effect depends on it. Loops always count, since one may never end.
bool *ir_find_live(Arena *arena, const IrFunction *function, bool counts_debug_effects);
// Drops dead instructions and variables, and moves the leaves to the front.
IrFunction ir_eliminate_dead_code(Arena *arena, const IrFunction *function);
// Takes a function without dead code. Small loops are unrolled, values
// are forwarded into loops, and arrays with only constant indices become scalars.
IrFunction ir_unroll_and_scalarize(Arena *arena, const IrProgram *program,
                                   const IrFunction *function);

#endif
