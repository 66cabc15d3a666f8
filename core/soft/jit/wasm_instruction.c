// Instruction selection. Most lane operations are one WebAssembly instruction, given by lane_ops.h.
#include "soft/jit/wasm_instruction.h"

#include <assert.h>

constexpr int MAX_UNROLLED_ZERO_BYTES = 1024;

typedef enum {
    FORM_SIMD,
    FORM_SHIFT,    // a SIMD instruction whose last operand is the immediate
    FORM_LANEWISE, // a scalar instruction, for each lane
    FORM_SCALAR,
    FORM_SCALAR_N, // a scalar instruction whose last operand is the immediate
    FORM_LOAD,
    FORM_LOAD_I32,
    FORM_SHUFFLE,
    FORM_SPECIAL,
} Form;

typedef struct {
    uint8_t form;
    uint8_t opcode;
    uint8_t halves[8];
} Encoding;

static const Encoding ENCODINGS[LANE_OP_COUNT] = {
#define COMPUTING_ENCODING(name, result, form, opcode, ...) [LANE_##name] = {FORM_##form, opcode},
#define SHUFFLE_ENCODING(name, ...) [LANE_##name] = {FORM_SHUFFLE, SIMD_SHUFFLE, {__VA_ARGS__}},
    LANE_COMPUTING_OPS(COMPUTING_ENCODING) LANE_SHUFFLE_OPS(SHUFFLE_ENCODING)};

static void emit_operands(WasmWriter *out, const MachineInstruction *instruction,
                          const int *locals) {
    for (int i = 0; i < LANE_MAX_OPERANDS && instruction->operands[i] != LANE_NO_REGISTER; i++) {
        wasm_local_get(out, locals[i]);
    }
}

static void emit_extract_lane(WasmWriter *out, int local, int lane) {
    wasm_local_get(out, local);
    wasm_simd(out, SIMD_EXTRACT_LANE);
    wasm_write_byte(out, lane);
}

static void emit_lane_address(WasmWriter *out, const int *locals, int lane) {
    wasm_local_get(out, locals[0]);
    emit_extract_lane(out, locals[1], lane);
    wasm_write_byte(out, WASM_I32_ADD);
}

static void emit_lanewise(WasmWriter *out, int opcode, const int *locals) {
    for (int lane = 0; lane < 4; lane++) {
        emit_extract_lane(out, locals[0], lane);
        emit_extract_lane(out, locals[1], lane);
        wasm_write_byte(out, opcode);
        wasm_simd(out, lane ? SIMD_REPLACE_LANE : SIMD_SPLAT);
        if (lane) {
            wasm_write_byte(out, lane);
        }
    }
}

static void emit_shuffle(WasmWriter *out, const MachineInstruction *instruction,
                         const int *locals) {
    wasm_local_get(out, locals[0]);
    wasm_local_get(out, locals[instruction->operands[1] == LANE_NO_REGISTER ? 0 : 1]);
    wasm_simd(out, SIMD_SHUFFLE);
    for (int i = 0; i < 16; i++) {
        wasm_write_byte(out, ENCODINGS[instruction->op].halves[i / 2] * 2 + i % 2);
    }
}

static void emit_gather(WasmWriter *out, size_t offset, const int *locals) {
    for (int lane = 3; lane >= 0; lane--) {
        emit_lane_address(out, locals, lane);
    }
    wasm_simd_access(out, SIMD_LOAD_ZERO, offset);
    for (int lane = 1; lane < 4; lane++) {
        wasm_simd_access(out, SIMD_LOAD_LANE, offset);
        wasm_write_byte(out, lane);
    }
}

static void emit_scatter(WasmWriter *out, size_t offset, const int *locals) {
    for (int lane = 0; lane < 4; lane++) {
        emit_lane_address(out, locals, lane);
        wasm_local_get(out, locals[2]);
        wasm_simd_access(out, SIMD_STORE_LANE, offset);
        wasm_write_byte(out, lane);
    }
}

static void emit_masked_store(WasmWriter *out, size_t offset, const int *locals) {
    wasm_local_get(out, locals[0]);
    wasm_local_get(out, locals[1]);
    wasm_local_get(out, locals[0]);
    wasm_simd_access(out, SIMD_LOAD, offset);
    wasm_local_get(out, locals[2]);
    wasm_simd(out, SIMD_BITSELECT);
    wasm_simd_access(out, SIMD_STORE, offset);
}

// memory.fill is a call out of the module, too slow for a small array.
static void emit_zero_bytes(WasmWriter *out, uint32_t size, int address) {
    if (size > MAX_UNROLLED_ZERO_BYTES) {
        wasm_local_get(out, address);
        wasm_const(out, 0);
        wasm_const(out, (int32_t)size);
        wasm_memory_fill(out);
        return;
    }
    for (size_t offset = 0; offset < size; offset += sizeof(Words)) {
        wasm_local_get(out, address);
        wasm_zero_vector(out);
        wasm_simd_access(out, SIMD_STORE, offset);
    }
}

static void emit_special(WasmWriter *out, const MachineInstruction *instruction,
                         const int *locals) {
    switch (instruction->op) {
    case LANE_AT_LANE:
        emit_lane_address(out, locals, (int)instruction->immediate);
        break;
    case LANE_LOAD_SPLAT: // V8 would use a register for each static offset
        wasm_local_get(out, locals[0]);
        wasm_with_const(out, WASM_I32_ADD, (int32_t)instruction->immediate);
        wasm_simd_access(out, SIMD_LOAD_SPLAT, 0);
        break;
    case LANE_GATHER:
        emit_gather(out, instruction->immediate, locals);
        break;
    case LANE_STORE:
        emit_operands(out, instruction, locals);
        wasm_simd_access(out, SIMD_STORE, instruction->immediate);
        break;
    case LANE_STORE_MASKED:
        emit_masked_store(out, instruction->immediate, locals);
        break;
    case LANE_SCATTER:
        emit_scatter(out, instruction->immediate, locals);
        break;
    case LANE_ZERO_BYTES:
        emit_zero_bytes(out, instruction->immediate, locals[0]);
        break;
    default:
        assert(instruction->op == LANE_COPY);
        emit_operands(out, instruction, locals);
    }
}

static void emit_regular(WasmWriter *out, const MachineInstruction *instruction, Form form,
                         int opcode) {
    switch (form) {
    case FORM_SHIFT:
        wasm_const(out, (int32_t)instruction->immediate);
        wasm_simd(out, opcode);
        break;
    case FORM_SCALAR:
        wasm_write_byte(out, opcode);
        break;
    case FORM_SCALAR_N:
        wasm_with_const(out, opcode, (int32_t)instruction->immediate);
        break;
    case FORM_LOAD:
        wasm_simd_access(out, opcode, instruction->immediate);
        break;
    case FORM_LOAD_I32:
        wasm_access(out, opcode, instruction->immediate);
        break;
    default:
        wasm_simd(out, opcode);
    }
}

void wasm_emit_instruction(WasmWriter *out, const MachineInstruction *instruction,
                           const int locals[LANE_MAX_OPERANDS]) {
    const Encoding *encoding = &ENCODINGS[instruction->op];
    if (encoding->form == FORM_LANEWISE) {
        emit_lanewise(out, encoding->opcode, locals);
    } else if (encoding->form == FORM_SHUFFLE) {
        emit_shuffle(out, instruction, locals);
    } else if (encoding->form == FORM_SPECIAL) {
        emit_special(out, instruction, locals);
    } else {
        emit_operands(out, instruction, locals);
        emit_regular(out, instruction, encoding->form, encoding->opcode);
    }
}
