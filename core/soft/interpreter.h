// Interprets lane programs: the reference for the JIT, and the native back end.
#ifndef SOFT_INTERPRETER_H
#define SOFT_INTERPRETER_H

#include "soft/lower/lane.h"

typedef enum { INTERPRET_DONE, INTERPRET_STOPPED, INTERPRET_LOOP_OVERFLOW } InterpretStatus;

typedef struct {
    bool (*should_stop)(void *context); // polled in long loops
    void *context;
    const LaneLoop *overflowed_loop; // set with INTERPRET_LOOP_OVERFLOW
} InterpretMonitor;

// Returns the size that LaneCall.scratch needs for `program`.
size_t interpreter_get_scratch_bytes(const LaneProgram *program);

// Computes `call->constants` from `call->arguments`.
void interpret_prologue(const LaneProgram *program, LaneCall *call);
// Executes the body for items `call->done` to `call->count`, and advances `call->done`.
InterpretStatus interpret_body(const LaneProgram *program, LaneCall *call,
                               InterpretMonitor *monitor);

#endif
