// The lane IR: the SIMD machine code that both the JIT and the interpreter execute.
//
// A program describes one quad: four pixels or four vertices, in the lanes of a vector. An executor
// takes a group of quads through each instruction together, and results never depend on the group's
// size. Values that are uniform across a draw are hoisted into a prologue.
#ifndef SOFT_LOWER_LANE_H
#define SOFT_LOWER_LANE_H

#include "base/diagnostics.h"
#include "soft/lower/lane_ops.h"
#include "soft/simd.h"

// clang-format off
typedef enum {
    LANE_LITERAL, // never executed: see LaneProgram.literals
#define LANE_OP_ENUM(name, ...) LANE_##name,
#define LANE_CONTROL_ENUM(name) LANE_##name,
    LANE_COMPUTING_OPS(LANE_OP_ENUM)
    LANE_SHUFFLE_OPS(LANE_OP_ENUM)
    LANE_CONTROL_OPS(LANE_CONTROL_ENUM)
#undef LANE_OP_ENUM
#undef LANE_CONTROL_ENUM
    LANE_OP_COUNT
} LaneOp;
// clang-format on

typedef enum { LANE_RESULT_NONE, LANE_RESULT_VECTOR, LANE_RESULT_SCALAR } LaneResult;

constexpr int LANE_MAX_OPERANDS = 3;
constexpr int LANE_NO_REGISTER = -1;
constexpr int LANE_GROUP = 32; // the maximum number of quads executed together

// Registers are numbered in this order: literals, the prologue's results, allocated registers.
typedef struct {
    bool is_scalar;
    bool per_quad; // otherwise shared by the whole group
} VirtualRegister;

// The immediate of BLOCK, LOOP, IF_ANY and ELSE is the index of the matching ELSE or END. That of
// END and of a break is the index of the instruction that opens the region.
typedef struct {
    LaneOp op;
    int32_t result;
    int32_t operands[LANE_MAX_OPERANDS];
    uint32_t immediate;
    int32_t last_use; // the index of the last instruction that reads the result
} MachineInstruction;

typedef struct {
    ARRAY(MachineInstruction) instructions;
    ARRAY(VirtualRegister) registers;
    int fixed_register_count; // literals and prologue results
} MachineCode;

typedef struct {
    SourcePos pos;
    int depth; // the number of enclosing loops
    int size;  // in instructions
} LaneLoop;

typedef struct {
    MachineCode prologue; // straight-line code that reads no constants
    MachineCode body;
    const Words *literals;
    int literal_count;
    int constant_count;
    const uint32_t *tables;
    size_t private_bytes;
    const LaneLoop *loops;
    int loop_count;
    int depth; // of its most deeply nested region
} LaneProgram;

static inline bool lane_is_control(LaneOp op) {
    return op >= LANE_BLOCK;
}

static inline bool lane_is_per_quad(const MachineCode *code,
                                    const MachineInstruction *instruction) {
    return instruction->result == LANE_NO_REGISTER ||
           code->registers.items[instruction->result].per_quad;
}

// Receives the operands of RECORD instructions, for one lane of a call's first quad.
typedef struct {
    int lane;
    void (*append)(void *context, uint32_t tag, uint32_t bits);
    void *context;
} LaneRecorder;

// One invocation of a routine on a list of quads. It owns none of its pointers.
typedef struct {
    const void *arguments; // the draw's, for the prologue
    Words *constants;      // written by the prologue and read by the body
    uint8_t *workspace;
    uint8_t *scratch;      // the thread's
    const uint32_t *items; // per quad: a vertex index or a QuadCoverage, by RoutineKind
    int count;
    int done; // in: the first item; out: the first unprocessed item
    const LaneRecorder *recorder;
} LaneCall;

#endif
