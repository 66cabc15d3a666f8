// One kernel of a compiled routine, as a WebAssembly function.
#ifndef SOFT_JIT_WASM_KERNEL_H
#define SOFT_JIT_WASM_KERNEL_H

#include "soft/jit/wasm_writer.h"
#include "soft/lower/lane.h"

// An active list holds the addresses of quad frames.
constexpr int LIST_ENTRY_BYTES = 4;

// A quad frame holds two quads, and a kernel emits each instruction for both in turn. That hides
// latency, and lets an engine merge the two into one 256-bit operation. The frame starts with a
// header for each quad. Each quad's private arrays follow, and then the spill slots, in which the
// quads' values are adjacent.
constexpr int QUADS_PER_FRAME = 2;
constexpr int FRAME_ITEM = 0;
constexpr int FRAME_ITEM_INDEX = 4;
constexpr int QUAD_HEADER_BYTES = 8;
constexpr int FRAME_PRIVATE = 32;

typedef struct {
    int offset; // in the quad frame, or for a shared register in LaneCall.scratch
    int locals[QUADS_PER_FRAME];
    int kernel; // the last kernel in which `locals` were assigned
} SpillSlot;

// State shared by the kernels of a routine.
typedef struct {
    const LaneProgram *program;

    SpillSlot *slots; // indexed by register
    int kernel;       // the current kernel's serial number
} KernelContext;

// Whether instruction `index` is a branch whose condition may differ between quads.
bool compacts_active_quads(const MachineCode *code, int index);

// Returns a function, in `arena`, that executes instructions `start` to `end` for each active
// frame. Its parameters are the LaneCall, the start and end of the active list, and an output list.
// If instruction `end` compacts, it writes the quads that meet the condition to the output list,
// and returns that list's end.
WasmWriter wasm_emit_kernel(Arena *arena, KernelContext *context, int start, int end);

#endif
