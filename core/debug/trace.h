// A trace of one invocation. A debug-mode function is rewritten to RECORD what it does, the
// software back end runs it for one lane, and the records are read back against the original.
#ifndef DEBUG_TRACE_H
#define DEBUG_TRACE_H

#include "soft/pixel_history.h"

typedef struct {
    IrType type;
    uint32_t bits;
} Scalar;

typedef struct {
    SourcePos pos;
    int variable;
    int first_part;
    ARRAY(Scalar) values;
} TraceWrite;

typedef struct {
    SourcePos pos;
    const char *texture;
    ARRAY(Scalar) coordinates;
    Scalar level;
    ARRAY(Scalar) value;
} TraceRead;

// What happens from one mark up to the next.
typedef struct {
    SourcePos pos;
    int mark;
    int visit;
    int depth;
    ARRAY(TraceWrite) writes;
    ARRAY(TraceRead) reads;
} TraceStep;

typedef struct {
    TraceStep start; // before the first mark
    ARRAY(TraceStep) steps;
    bool is_truncated;
} Trace;

// Returns a copy of a debug-mode `program`, in `arena`, that records its steps.
const IrProgram *trace_instrument(Arena *arena, const IrProgram *program);
// Decodes `recording` into a trace in `arena`. `function` is a stage of the original `program`.
Trace trace_read(Arena *arena, const IrProgram *program, const IrFunction *function,
                 const Recording *recording);

#endif
