// Appends instructions to a function. As it goes it folds constants, numbers values (CSE), forwards
// stored values to loads and drops unreachable code, so a front end can be naive: keep every
// source variable in IR variables and wrap every call in a block.
#ifndef IR_BUILDER_H
#define IR_BUILDER_H

#include "ir/ir.h"

typedef struct IrBuilder IrBuilder;

// Lives in `arena`. In debug mode, operations that make a NaN or an infinity are not folded, so
// that a trace can name their line; all else folds alike, so the front end sees the same constants.
IrBuilder *ir_builder_create(Arena *arena, IrFunction *function, bool debug);
// These two apply to the instructions that follow.
void ir_set_pos(IrBuilder *builder, SourcePos pos);
void ir_set_intrinsic(IrBuilder *builder, uint16_t intrinsic);

// Leaves are visible everywhere, whichever region was open when they were made.
IrValue ir_const_bits(IrBuilder *builder, IrType type, uint32_t bits);
IrValue ir_const_float(IrBuilder *builder, float value);
IrValue ir_const_int(IrBuilder *builder, int32_t value);
IrValue ir_const_bool(IrBuilder *builder, bool value);

// Returns a zero that stands for an uninitialized value. It is distinct from the constant until an
// operation uses it, which calls the handler with `tag`, a positive number, and the result.
IrValue ir_emit_undefined(IrBuilder *builder, IrType type, int tag);
// Returns 0 unless `value` comes from ir_emit_undefined().
int ir_get_undefined_tag(const IrBuilder *builder, IrValue value);
typedef void IrUndefinedHandler(void *context, int tag, IrValue result);
// Must precede ir_emit_undefined().
void ir_set_undefined_handler(IrBuilder *builder, IrUndefinedHandler *handler, void *context);

// Any instruction but a variable or control one. Unused operands are 0. `type` is needed only
// where the operation's result is ANY and no operand determines it.
IrValue ir_emit(IrBuilder *builder, IrOp op, IrType type, uint32_t immediate, IrValue a, IrValue b,
                IrValue c);
IrValue ir_emit_unary(IrBuilder *builder, IrOp op, IrValue a);
IrValue ir_emit_binary(IrBuilder *builder, IrOp op, IrValue a, IrValue b);
IrValue ir_emit_select(IrBuilder *builder, IrValue condition, IrValue if_true, IrValue if_false);

// Valid until the next instruction is added.
const IrInstruction *ir_get_instruction(const IrBuilder *builder, IrValue value);
IrType ir_get_type(const IrBuilder *builder, IrValue value);
// `bits` may be null.
bool ir_is_constant(const IrBuilder *builder, IrValue value, uint32_t *bits);

// These return a variable's index. The table is copied.
int ir_add_variable(IrBuilder *builder, IrType type);
int ir_add_array(IrBuilder *builder, IrType type, int length);
int ir_add_table(IrBuilder *builder, IrType type, const uint32_t *contents, int length);
IrValue ir_emit_load(IrBuilder *builder, int variable);
void ir_emit_store(IrBuilder *builder, int variable, IrValue value);
// Optimization turns an array whose indices all prove constant into scalars.
IrValue ir_emit_load_at(IrBuilder *builder, int variable, IrValue index);
void ir_emit_store_at(IrBuilder *builder, int variable, IrValue index, IrValue value);

// Names an open block or loop.
typedef int IrLabel;

void ir_begin_if(IrBuilder *builder, IrValue condition);
void ir_begin_else(IrBuilder *builder);
IrLabel ir_begin_block(IrBuilder *builder);
IrLabel ir_begin_loop(IrBuilder *builder);
// For a caller that knows every variable stored to in the loop: the others stay forwarded.
IrLabel ir_begin_loop_storing(IrBuilder *builder, const int *variables, int count);
void ir_emit_break(IrBuilder *builder, IrLabel label);
void ir_emit_break_if(IrBuilder *builder, IrLabel label, IrValue condition);
// Returns the BLOCK or LOOP instruction of an open region, or 0 if it is unreachable.
IrValue ir_get_region_start(const IrBuilder *builder, IrLabel label);
// Closes the innermost region.
void ir_end(IrBuilder *builder);
// False after an unconditional break, and in an arm whose condition is constant and false.
bool ir_is_reachable(const IrBuilder *builder);

// A COMPOSITE operation in terms of MATH ones: the one definition of our sin, exp2 and the rest.
IrValue ir_expand_composite(IrBuilder *builder, IrOp op, IrValue operand);
// A copy of an optimized function, in `arena`, with every COMPOSITE operation expanded.
IrFunction ir_expand_composites(Arena *arena, const IrFunction *function);

// Hooks that add to a function as it is copied. Either may be null. `index` is the instruction's
// index in the original, and the operands of `copy` are values of the builder.
typedef struct {
    void *context;
    // May change the copy, or drop it by making it a NOP.
    void (*before)(void *context, IrBuilder *builder, int index, IrInstruction *copy);
    void (*after)(void *context, IrBuilder *builder, int index, const IrInstruction *copy,
                  IrValue result);
} IrRewrite;

// Returns a copy in `arena`, without dead code, and with the same control flow as the original.
IrFunction ir_rewrite(Arena *arena, const IrFunction *function, const IrRewrite *rewrite);

// The result of a MATH operation on constants.
uint32_t ir_evaluate(IrOp op, uint32_t a, uint32_t b, uint32_t c);

#endif
