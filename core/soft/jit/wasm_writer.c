// Encodes instructions, and wraps functions in a module.
#include "soft/jit/wasm_writer.h"

enum {
    TYPE_I32 = 0x7f,
    TYPE_V128 = 0x7b,
    TYPE_EMPTY = 0x40,
    TYPE_FUNCTION = 0x60,
    LOCAL_GET = 0x20,
    LOCAL_SET = 0x21,
    I32_CONST = 0x41,
    BULK_PREFIX = 0xfc,
    BULK_MEMORY_FILL = 0x0b,
    SIMD_PREFIX = 0xfd,
    SIMD_CONST = 0x0c,
    SECTION_FUNCTIONS = 3,
    SECTION_CODE = 10,
    MAX_FUNCTION_BYTES = 7654321, // a limit of the JavaScript interface
};

void wasm_write_byte(WasmWriter *out, int byte) {
    ARRAY_PUSH(out->arena, &out->bytes, (uint8_t)byte);
}

static void write_bytes(WasmWriter *out, const uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        wasm_write_byte(out, bytes[i]);
    }
}

// 5.2.2
static void write_leb128(WasmWriter *out, size_t value) {
    for (; value >= 0x80; value >>= 7) {
        wasm_write_byte(out, (int)(value & 0x7f) | 0x80);
    }
    wasm_write_byte(out, (int)value);
}

void wasm_indexed(WasmWriter *out, int opcode, int index) {
    wasm_write_byte(out, opcode);
    write_leb128(out, (size_t)index);
}

void wasm_const(WasmWriter *out, int32_t value) {
    wasm_write_byte(out, I32_CONST);
    for (; value < -0x40 || value >= 0x40; value >>= 7) {
        wasm_write_byte(out, (value & 0x7f) | 0x80);
    }
    wasm_write_byte(out, value & 0x7f);
}

void wasm_with_const(WasmWriter *out, int opcode, int32_t value) {
    wasm_const(out, value);
    wasm_write_byte(out, opcode);
}

static void write_memory_argument(WasmWriter *out, size_t offset) {
    wasm_write_byte(out, 0); // no promise of alignment
    write_leb128(out, offset);
}

void wasm_access(WasmWriter *out, int opcode, size_t offset) {
    wasm_write_byte(out, opcode);
    write_memory_argument(out, offset);
}

void wasm_simd(WasmWriter *out, int opcode) {
    wasm_indexed(out, SIMD_PREFIX, opcode);
}

void wasm_simd_access(WasmWriter *out, int opcode, size_t offset) {
    wasm_simd(out, opcode);
    write_memory_argument(out, offset);
}

void wasm_zero_vector(WasmWriter *out) {
    static const uint8_t zeros[16] = {};
    wasm_simd(out, SIMD_CONST);
    write_bytes(out, zeros, sizeof zeros);
}

void wasm_memory_fill(WasmWriter *out) {
    wasm_indexed(out, BULK_PREFIX, BULK_MEMORY_FILL);
    wasm_write_byte(out, 0);
}

void wasm_begin(WasmWriter *out, int opcode) {
    wasm_write_byte(out, opcode);
    wasm_write_byte(out, TYPE_EMPTY);
    out->depth++;
}

void wasm_end(WasmWriter *out) {
    wasm_write_byte(out, WASM_END);
    out->depth--;
}

void wasm_branch_if(WasmWriter *out, int depth) {
    wasm_indexed(out, WASM_BR_IF, out->depth - depth);
}

int wasm_add_local(WasmWriter *out, bool is_vector) {
    ARRAY_PUSH(out->arena, &out->local_types, is_vector ? TYPE_V128 : TYPE_I32);
    return out->parameter_count + out->local_types.count - 1;
}

int wasm_add_local_from_memory(WasmWriter *out, int address, size_t offset) {
    int local = wasm_add_local(out, false);
    wasm_load_word(out, address, offset);
    wasm_local_set(out, local);
    return local;
}

void wasm_local_get(WasmWriter *out, int local) {
    wasm_indexed(out, LOCAL_GET, local);
}

void wasm_local_set(WasmWriter *out, int local) {
    wasm_indexed(out, LOCAL_SET, local);
}

void wasm_local_copy(WasmWriter *out, int to, int from) {
    wasm_local_get(out, from);
    wasm_local_set(out, to);
}

void wasm_local_get_plus(WasmWriter *out, int local, int addend) {
    wasm_local_get(out, local);
    wasm_with_const(out, WASM_I32_ADD, addend);
}

void wasm_local_add(WasmWriter *out, int local, int addend) {
    wasm_local_get_plus(out, local, addend);
    wasm_local_set(out, local);
}

void wasm_compare_less(WasmWriter *out, int a, int b) {
    wasm_local_get(out, a);
    wasm_local_get(out, b);
    wasm_write_byte(out, WASM_I32_LT_U);
}

void wasm_load_word(WasmWriter *out, int address, size_t offset) {
    wasm_local_get(out, address);
    wasm_access(out, WASM_I32_LOAD, offset);
}

void wasm_store_word(WasmWriter *out, int address, size_t offset, int value) {
    wasm_local_get(out, address);
    wasm_local_get(out, value);
    wasm_access(out, WASM_I32_STORE, offset);
}

static void write_with_length(WasmWriter *out, const WasmWriter *contents) {
    write_leb128(out, (size_t)contents->bytes.count);
    write_bytes(out, contents->bytes.items, contents->bytes.count);
}

// 5.5.13
static void write_function_body(WasmWriter *out, const WasmWriter *function, WasmWriter *buffer) {
    buffer->bytes.count = 0;
    write_leb128(buffer, (size_t)function->local_types.count);
    for (int i = 0; i < function->local_types.count; i++) {
        wasm_write_byte(buffer, 1);
        wasm_write_byte(buffer, function->local_types.items[i]);
    }
    write_bytes(buffer, function->bytes.items, function->bytes.count);
    wasm_write_byte(buffer, WASM_END);
    write_with_length(out, buffer);
}

// 5.5.16
WasmBytes wasm_write_module(const WasmWriter *run, const WasmWriter *kernels, int kernel_count) {
    // clang-format off
    static const uint8_t types_and_imports[] = {
        0, 'a', 's', 'm', 1, 0, 0, 0,
        1, 13, 2, TYPE_FUNCTION, 1, TYPE_I32, 0,
        TYPE_FUNCTION, 4, TYPE_I32, TYPE_I32, TYPE_I32, TYPE_I32, 1, TYPE_I32,
        2, 18, 1, 3, 'e', 'n', 'v', 6, 'm', 'e', 'm', 'o', 'r', 'y',
        2, 3, 0, 0x80, 0x80, 4, // shared, and of 0 to 65536 pages
    };
    static const uint8_t exports[] = {7, 7, 1, 3, 'r', 'u', 'n', 0, 0};
    // clang-format on
    WasmWriter signatures = {run->arena};
    WasmWriter code = {run->arena};
    WasmWriter buffer = {run->arena};
    write_leb128(&signatures, (size_t)kernel_count + 1);
    write_leb128(&code, (size_t)kernel_count + 1);
    for (int i = 0; i <= kernel_count; i++) {
        wasm_write_byte(&signatures, i > 0);
        write_function_body(&code, i > 0 ? &kernels[i - 1] : run, &buffer);
        if (buffer.bytes.count > MAX_FUNCTION_BYTES) {
            return (WasmBytes){};
        }
    }
    WasmWriter module = {run->arena};
    write_bytes(&module, types_and_imports, sizeof types_and_imports);
    wasm_write_byte(&module, SECTION_FUNCTIONS);
    write_with_length(&module, &signatures);
    write_bytes(&module, exports, sizeof exports);
    wasm_write_byte(&module, SECTION_CODE);
    write_with_length(&module, &code);
    return module.bytes;
}
