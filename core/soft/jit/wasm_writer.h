// The binary format of WebAssembly, as far as routines need it. Section numbers refer to the core
// specification, release 2.0.
#ifndef SOFT_JIT_WASM_WRITER_H
#define SOFT_JIT_WASM_WRITER_H

#include <stdint.h>

#include "base/memory.h"

// 5.4
enum {
    WASM_BLOCK = 0x02,
    WASM_LOOP = 0x03,
    WASM_IF = 0x04,
    WASM_ELSE = 0x05,
    WASM_END = 0x0b,
    WASM_BR = 0x0c,
    WASM_BR_IF = 0x0d,
    WASM_CALL = 0x10,
    WASM_DROP = 0x1a,
    WASM_SELECT = 0x1b,
    WASM_I32_LOAD = 0x28,
    WASM_I32_STORE = 0x36,
    WASM_I32_EQZ = 0x45,
    WASM_I32_LT_S = 0x48,
    WASM_I32_LT_U = 0x49,
    WASM_I32_ADD = 0x6a,
    WASM_I32_MUL = 0x6c,
};

// These follow a prefix.
enum {
    SIMD_LOAD = 0x00,
    SIMD_LOAD_SPLAT = 0x09,
    SIMD_STORE = 0x0b,
    SIMD_SHUFFLE = 0x0d,
    SIMD_SPLAT = 0x11,
    SIMD_EXTRACT_LANE = 0x1b,
    SIMD_REPLACE_LANE = 0x1c,
    SIMD_OR = 0x50,
    SIMD_BITSELECT = 0x52,
    SIMD_ANY_TRUE = 0x53,
    SIMD_LOAD_LANE = 0x56,
    SIMD_STORE_LANE = 0x5a,
    SIMD_LOAD_ZERO = 0x5c,
};

typedef ARRAY(uint8_t) WasmBytes;

// A function under construction. Initialize `arena` and `parameter_count`; parameters are i32.
typedef struct {
    Arena *arena;
    int parameter_count;
    WasmBytes local_types;
    WasmBytes bytes;
    int depth; // of open regions
} WasmWriter;

void wasm_write_byte(WasmWriter *out, int byte);
// An instruction that names a function or a label.
void wasm_indexed(WasmWriter *out, int opcode, int index);
void wasm_const(WasmWriter *out, int32_t value);
// An instruction on i32s whose second operand is a constant.
void wasm_with_const(WasmWriter *out, int opcode, int32_t value);
void wasm_access(WasmWriter *out, int opcode, size_t offset);
void wasm_simd(WasmWriter *out, int opcode);
void wasm_simd_access(WasmWriter *out, int opcode, size_t offset);
void wasm_zero_vector(WasmWriter *out);
void wasm_memory_fill(WasmWriter *out);
// `opcode` is BLOCK, LOOP or IF.
void wasm_begin(WasmWriter *out, int opcode);
void wasm_end(WasmWriter *out);

// Emits br_if to the region that was opened at nesting `depth`.
void wasm_branch_if(WasmWriter *out, int depth);

// These two declare a local and return its index. It is a v128 if `is_vector`, else an i32.
int wasm_add_local(WasmWriter *out, bool is_vector);
int wasm_add_local_from_memory(WasmWriter *out, int address, size_t offset);
// In these, each `int` other than `addend` is the index of a local.
void wasm_local_get(WasmWriter *out, int local);
void wasm_local_set(WasmWriter *out, int local);
void wasm_local_copy(WasmWriter *out, int to, int from);
void wasm_local_get_plus(WasmWriter *out, int local, int addend);
void wasm_local_add(WasmWriter *out, int local, int addend);
void wasm_compare_less(WasmWriter *out, int a, int b);
void wasm_load_word(WasmWriter *out, int address, size_t offset);
void wasm_store_word(WasmWriter *out, int address, size_t offset, int value);

// Returns a module, in the arena of `run`, that exports `run` (one parameter, no result). The
// `kernels`, numbered from 1, have four parameters and return an i32. The result is empty if a
// function exceeds the engines' size limit.
WasmBytes wasm_write_module(const WasmWriter *run, const WasmWriter *kernels, int kernel_count);

#endif
