// What the builder's two halves share: builder.c makes values, and builder_flow.c follows
// variables and regions.
#ifndef IR_BUILDER_STATE_H
#define IR_BUILDER_STATE_H

#include "ir/builder.h"

// What is known of a scalar variable at the current point.
typedef struct {
    IrValue value;      // 0 if unknown
    int known_since;    // how many instructions there were when it became known
    IrValue last_store; // the STORE that put it there, if one did
} VariableState;

typedef struct {
    int variable;
    VariableState before;
    bool is_store;
} StateChange;

typedef struct {
    IrOp op;
    IrValue start; // 0 if the region needs no instructions
    IrValue arm;   // the IF, or its ELSE once there is one
    bool entered;  // whether its start was reachable
    bool skips_then;
    bool skips_else;
    bool in_else;
    bool then_completes;
    int break_count;
    int change_mark;
    int visible_mark;
    int outer_opaque_loop;
    ARRAY(int) stored;
} Region;

struct IrBuilder {
    Arena *arena;
    IrFunction *function;
    bool debug;
    SourcePos pos;
    uint16_t intrinsic;

    // Value numbering: an open-addressing table of the pure instructions.
    IrValue *value_table;
    int value_table_capacity;
    int value_table_count;
    ARRAY(bool) is_out_of_scope; // by value: its region has closed
    ARRAY(IrValue) visible;      // numbered values of the open regions, in order

    ARRAY(int) undefined_tags; // by value, up to the last undefined one
    IrUndefinedHandler *undefined_handler;
    void *undefined_context;

    ARRAY(VariableState) states;
    ARRAY(StateChange) changes; // to undo when a region closes
    ARRAY(Region) regions;
    bool reachable;
    int opaque_loop;      // start of the innermost loop that may store to anything
    IrValue last_control; // the latest CONTROL instruction
    IrValue last_effect;  // the latest that has no result
};

// Appends the instruction as it is.
IrValue ir_append(IrBuilder *builder, IrInstruction instruction);

#endif
