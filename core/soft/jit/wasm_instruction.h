// Translates one non-control lane instruction, for one quad, to WebAssembly.
#ifndef SOFT_JIT_WASM_INSTRUCTION_H
#define SOFT_JIT_WASM_INSTRUCTION_H

#include "soft/jit/wasm_writer.h"
#include "soft/lower/lane.h"

// Reads the operands from `locals`, and leaves the result on the stack. The instructions that read
// the LaneCall are emitted by wasm_kernel.c instead.
void wasm_emit_instruction(WasmWriter *out, const MachineInstruction *instruction,
                           const int locals[LANE_MAX_OPERANDS]);

#endif
