// Emits one kernel: the shared instructions first, then a loop over the active quads. A value is
// loaded from its spill slot at its first use, and stored only if a later kernel reads it.
#include "soft/jit/wasm_kernel.h"

#include "soft/jit/wasm_instruction.h"

enum { LOCAL_CALL, LOCAL_ENTRY, LOCAL_LIST_END, LOCAL_OUTPUT_ENTRY, PARAMETER_COUNT };

typedef struct {
    WasmWriter *out;
    KernelContext *context;
    const MachineCode *code;
    int constants; // these three are locals that hold addresses
    int scratch;
    int frame;
} KernelEmitter;

bool compacts_active_quads(const MachineCode *code, int index) {
    const MachineInstruction *instruction = &code->instructions.items[index];
    return index < code->instructions.count &&
           (instruction->op == LANE_IF_ANY || instruction->op == LANE_BREAK_IF_NONE) &&
           code->registers.items[instruction->operands[0]].per_quad;
}

static int count_copies(bool per_quad) {
    return per_quad ? QUADS_PER_FRAME : 1;
}

// Assigns register `id` its locals and returns true, on its first use in the kernel.
static bool assign_locals(KernelEmitter *kernel, int id) {
    SpillSlot *slot = &kernel->context->slots[id];
    if (slot->kernel == kernel->context->kernel) {
        return false;
    }
    slot->kernel = kernel->context->kernel;
    VirtualRegister kind = kernel->code->registers.items[id];
    for (int quad = 0; quad < QUADS_PER_FRAME; quad++) {
        slot->locals[quad] = quad < count_copies(kind.per_quad)
                                 ? wasm_add_local(kernel->out, !kind.is_scalar)
                                 : slot->locals[0];
    }
    return true;
}

// Returns the offset from the address that it leaves on the stack.
static size_t emit_slot_address(KernelEmitter *kernel, int id) {
    const LaneProgram *program = kernel->context->program;
    if (id < program->literal_count) {
        wasm_const(kernel->out, (int32_t)(uintptr_t)&program->literals[id]);
        return 0;
    }
    if (id < kernel->code->fixed_register_count) {
        wasm_local_get(kernel->out, kernel->constants);
        return (size_t)(id - program->literal_count) * sizeof(Words);
    }
    wasm_local_get(kernel->out,
                   kernel->code->registers.items[id].per_quad ? kernel->frame : kernel->scratch);
    return (size_t)kernel->context->slots[id].offset;
}

static void emit_load(KernelEmitter *kernel, int id) {
    if (!assign_locals(kernel, id)) {
        return;
    }
    VirtualRegister kind = kernel->code->registers.items[id];
    for (int quad = 0; quad < count_copies(kind.per_quad); quad++) {
        size_t offset = emit_slot_address(kernel, id) + quad * sizeof(Words);
        if (kind.is_scalar) {
            wasm_access(kernel->out, WASM_I32_LOAD, offset);
        } else {
            wasm_simd_access(kernel->out, SIMD_LOAD, offset);
        }
        wasm_local_set(kernel->out, kernel->context->slots[id].locals[quad]);
    }
}

static void emit_store(KernelEmitter *kernel, int id) {
    VirtualRegister kind = kernel->code->registers.items[id];
    for (int quad = 0; quad < count_copies(kind.per_quad); quad++) {
        size_t offset = emit_slot_address(kernel, id) + quad * sizeof(Words);
        wasm_local_get(kernel->out, kernel->context->slots[id].locals[quad]);
        if (kind.is_scalar) {
            wasm_access(kernel->out, WASM_I32_STORE, offset);
        } else {
            wasm_simd_access(kernel->out, SIMD_STORE, offset);
        }
    }
}

static void emit_operand_loads(KernelEmitter *kernel, const MachineInstruction *instruction,
                               bool per_quad) {
    for (int i = 0; i < LANE_MAX_OPERANDS && instruction->operands[i] != LANE_NO_REGISTER; i++) {
        if (kernel->code->registers.items[instruction->operands[i]].per_quad == per_quad) {
            emit_load(kernel, instruction->operands[i]);
        }
    }
}

static void emit_result(KernelEmitter *kernel, const MachineInstruction *instruction, int quad) {
    int locals[LANE_MAX_OPERANDS] = {};
    for (int i = 0; i < LANE_MAX_OPERANDS && instruction->operands[i] != LANE_NO_REGISTER; i++) {
        locals[i] = kernel->context->slots[instruction->operands[i]].locals[quad];
    }
    switch (instruction->op) {
    case LANE_ITEM:
        wasm_load_word(kernel->out, kernel->frame, FRAME_ITEM + quad * QUAD_HEADER_BYTES);
        break;
    case LANE_ITEM_INDEX:
        wasm_load_word(kernel->out, kernel->frame, FRAME_ITEM_INDEX + quad * QUAD_HEADER_BYTES);
        break;
    case LANE_WORKSPACE:
        wasm_load_word(kernel->out, LOCAL_CALL, offsetof(LaneCall, workspace));
        break;
    case LANE_PRIVATE:
        wasm_local_get_plus(kernel->out, kernel->frame,
                            FRAME_PRIVATE + quad * (int)kernel->context->program->private_bytes);
        break;
    default:
        wasm_emit_instruction(kernel->out, instruction, locals);
    }
}

static void emit_instruction(KernelEmitter *kernel, const MachineInstruction *instruction,
                             int next_kernel) {
    int result = instruction->result;
    if (result != LANE_NO_REGISTER) {
        assign_locals(kernel, result);
    }
    for (int quad = 0; quad < count_copies(lane_is_per_quad(kernel->code, instruction)); quad++) {
        emit_result(kernel, instruction, quad);
        if (result != LANE_NO_REGISTER) {
            wasm_local_set(kernel->out, kernel->context->slots[result].locals[quad]);
        }
    }
    if (result != LANE_NO_REGISTER && instruction->last_use >= next_kernel) {
        emit_store(kernel, result);
    }
}

// Branch-free: the frame is always appended, and the list's end advances only if a lane is active.
static void emit_compaction(KernelEmitter *kernel, int mask) {
    WasmWriter *out = kernel->out;
    emit_load(kernel, mask);
    wasm_store_word(out, LOCAL_OUTPUT_ENTRY, 0, kernel->frame);
    wasm_local_get(out, LOCAL_OUTPUT_ENTRY);
    for (int quad = 0; quad < QUADS_PER_FRAME; quad++) {
        wasm_local_get(out, kernel->context->slots[mask].locals[quad]);
        if (quad) {
            wasm_simd(out, SIMD_OR);
        }
    }
    wasm_simd(out, SIMD_ANY_TRUE);
    wasm_with_const(out, WASM_I32_MUL, LIST_ENTRY_BYTES);
    wasm_write_byte(out, WASM_I32_ADD);
    wasm_local_set(out, LOCAL_OUTPUT_ENTRY);
}

// Returns whether the range also has per-quad instructions.
static bool emit_shared_instructions(KernelEmitter *kernel, int start, int end) {
    bool has_quad_instructions = false;
    for (int i = start; i < end; i++) {
        const MachineInstruction *instruction = &kernel->code->instructions.items[i];
        emit_operand_loads(kernel, instruction, false);
        if (lane_is_per_quad(kernel->code, instruction)) {
            has_quad_instructions = true;
        } else {
            emit_instruction(kernel, instruction, end);
        }
    }
    return has_quad_instructions;
}

static void emit_quad_loop(KernelEmitter *kernel, int start, int end) {
    WasmWriter *out = kernel->out;
    const MachineInstruction *instructions = kernel->code->instructions.items;
    bool compacts = compacts_active_quads(kernel->code, end);
    // The mask of the next instruction needs no store if compaction reads it here, or if it is an
    // iteration count, for which compiled code uses fuel instead.
    bool counts =
        end < kernel->code->instructions.count && instructions[end].op == LANE_COUNT_ITERATION;
    wasm_begin(out, WASM_LOOP);
    wasm_load_word(out, LOCAL_ENTRY, 0);
    wasm_local_set(out, kernel->frame);
    for (int i = start; i < end; i++) {
        if (lane_is_per_quad(kernel->code, &instructions[i])) {
            emit_operand_loads(kernel, &instructions[i], true);
            emit_instruction(kernel, &instructions[i], end + (compacts || counts));
        }
    }
    if (compacts) {
        emit_compaction(kernel, instructions[end].operands[0]);
    }
    wasm_local_add(out, LOCAL_ENTRY, LIST_ENTRY_BYTES);
    wasm_compare_less(out, LOCAL_ENTRY, LOCAL_LIST_END);
    wasm_branch_if(out, out->depth);
    wasm_end(out);
}

WasmWriter wasm_emit_kernel(Arena *arena, KernelContext *context, int start, int end) {
    WasmWriter out = {.arena = arena, .parameter_count = PARAMETER_COUNT};
    KernelEmitter kernel = {&out, context, &context->program->body};
    context->kernel++;
    kernel.constants = wasm_add_local_from_memory(&out, LOCAL_CALL, offsetof(LaneCall, constants));
    kernel.scratch = wasm_add_local_from_memory(&out, LOCAL_CALL, offsetof(LaneCall, scratch));
    kernel.frame = wasm_add_local(&out, false);
    if (emit_shared_instructions(&kernel, start, end) || compacts_active_quads(kernel.code, end)) {
        emit_quad_loop(&kernel, start, end);
    }
    wasm_local_get(&out, LOCAL_OUTPUT_ENTRY);
    return out;
}
