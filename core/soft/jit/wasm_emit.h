// Writes the body of a lane program as a WebAssembly module.
#ifndef SOFT_JIT_WASM_EMIT_H
#define SOFT_JIT_WASM_EMIT_H

#include "soft/jit/wasm_writer.h"
#include "soft/lower/lane.h"

// Returns a module in `arena`, or an empty array if it would exceed the engines' size limits. Its
// function takes a LaneCall and processes one group of quads at a time; a positive
// `forced_group_size` limits its size. It returns early, with LaneCall.done short of the count, if
// it runs out of fuel. `program` must outlive the module and must not move.
WasmBytes wasm_emit_module(Arena *arena, const LaneProgram *program, int forced_group_size);

// Returns the size that LaneCall.scratch needs for the compiled `program`.
size_t wasm_get_scratch_bytes(const LaneProgram *program);

#endif
