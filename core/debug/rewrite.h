// Helpers shared by the debugger's IR rewrites.
#ifndef DEBUG_REWRITE_H
#define DEBUG_REWRITE_H

#include "base/hash.h"
#include "ir/builder.h"

// Returns a shallow copy in `arena`, whose id also hashes `purpose` and `size` bytes of `details`.
static inline IrProgram *derive_program(Arena *arena, const IrProgram *program, const char *purpose,
                                        const void *details, size_t size) {
    IrProgram *copy = arena_copy(arena, program, 1, sizeof *program);
    copy->id = hash_bytes(hash_string(program->id, purpose), details, size);
    return copy;
}

static inline void record_value(IrBuilder *builder, int tag, IrValue value) {
    ir_emit(builder, IR_RECORD, IR_VOID, (uint32_t)tag, value, 0, 0);
}

static inline bool is_color_output(const IrInstruction *instruction) {
    return instruction->op == IR_OUTPUT && instruction->immediate < IR_FRAGMENT_OUT_DEPTH;
}

#endif
