// Builds a lane program in SSA form, with common subexpression elimination. Each value has a rate
// (its evaluation frequency), the highest of its operands'. Values of RATE_DRAW are hoisted into
// the prologue, so every load must be safe to execute speculatively.
#ifndef SOFT_LOWER_LANE_BUILDER_H
#define SOFT_LOWER_LANE_BUILDER_H

#include "soft/lower/lane.h"

// The index of an instruction. Zero is "none". A value is visible to the end of its region.
typedef int32_t LaneValue;
typedef int32_t LaneVariable; // a mutable vector
typedef int32_t LaneLabel;    // an open BLOCK or LOOP

typedef enum { RATE_LITERAL, RATE_DRAW, RATE_GROUP, RATE_QUAD } LaneRate;

// A COPY reads the variable named by its immediate or, if it has an operand, writes it.
typedef struct {
    LaneOp op;
    LaneRate rate;
    LaneValue operands[LANE_MAX_OPERANDS];
    uint32_t immediate;
    LaneValue region; // the instruction that opens the enclosing region, or 0
} LaneInstruction;

typedef struct {
    LaneRate rate;
    LaneValue known; // its value, for store-to-load forwarding; valid if known_since > last_join
    int known_since;
} LaneVariableState;

typedef struct {
    Arena *arena;
    ARRAY(LaneInstruction) code;
    ARRAY(LaneVariableState) variables;
    ARRAY(uint32_t) tables;
    ARRAY(LaneLoop) loops;
    size_t private_bytes;
    LaneValue region;
    int last_join; // the latest branch target
    LaneValue *buckets;
    int bucket_count;
} LaneBuilder;

// Returns an empty builder in `arena`, which also receives all that it builds.
LaneBuilder *lane_builder_create(Arena *arena);
// Performs register allocation, and returns a program in `arena` that is independent of the
// builder, which cannot be used again. `fuses` forms superinstructions, for the interpreter only.
LaneProgram lane_allocate_registers(Arena *arena, LaneBuilder *lanes, bool fuses);

LaneResult lane_get_result_kind(LaneOp op);
LaneRate lane_get_rate(const LaneBuilder *lanes, LaneValue value);
// Whether `value` is in scope: its region is still open.
bool lane_is_visible(const LaneBuilder *lanes, LaneValue value);
// Whether `value` is a literal. If so, and `bits` is not null, it receives the bits.
bool lane_is_literal(const LaneBuilder *lanes, LaneValue value, uint32_t *bits);

// Emits a pure operation, which may read only memory that is constant during a call.
LaneValue lane_emit(LaneBuilder *lanes, LaneOp op, uint32_t immediate, LaneValue a, LaneValue b,
                    LaneValue c);
// Emits a store, or a load of mutable memory. It runs per quad, and is never merged or moved.
LaneValue lane_access(LaneBuilder *lanes, LaneOp op, uint32_t immediate, LaneValue a, LaneValue b,
                      LaneValue c);

// Shorthands for lane_emit().
LaneValue lane_int(LaneBuilder *lanes, uint32_t bits);
LaneValue lane_float(LaneBuilder *lanes, float value);
LaneValue lane_leaf(LaneBuilder *lanes, LaneOp op);
LaneValue lane_unary(LaneBuilder *lanes, LaneOp op, LaneValue a);
LaneValue lane_binary(LaneBuilder *lanes, LaneOp op, LaneValue a, LaneValue b);
LaneValue lane_with_float(LaneBuilder *lanes, LaneOp op, LaneValue a, float b);
LaneValue lane_with_int(LaneBuilder *lanes, LaneOp op, LaneValue a, uint32_t b);
// For a shift, a load or a scalar operation.
LaneValue lane_with_immediate(LaneBuilder *lanes, LaneOp op, LaneValue a, size_t immediate);
// Copies `count` words into the program, and returns their address.
LaneValue lane_add_table(LaneBuilder *lanes, const uint32_t *words, int count);

// A variable must be stored before it is loaded, and never with a value of a higher `rate`.
// `initial` may be 0, for none.
LaneVariable lane_add_variable(LaneBuilder *lanes, LaneRate rate, LaneValue initial);
LaneValue lane_load_variable(LaneBuilder *lanes, LaneVariable variable);
void lane_store_variable(LaneBuilder *lanes, LaneVariable variable, LaneValue value);

// `op` is BLOCK, LOOP or IF_ANY; only the last has a condition.
LaneLabel lane_begin(LaneBuilder *lanes, LaneOp op, LaneValue condition);
void lane_else(LaneBuilder *lanes);
void lane_end(LaneBuilder *lanes);
void lane_break(LaneBuilder *lanes, LaneOp op, LaneValue condition, LaneLabel label);
// Counts one iteration for the lanes of `mask`. It must be the last instruction of a loop.
void lane_count_iteration(LaneBuilder *lanes, LaneValue mask, SourcePos pos);

#endif
