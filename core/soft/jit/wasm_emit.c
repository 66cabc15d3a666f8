// The JIT's WebAssembly emitter. A group of quads passes through the program kernel by kernel. Each
// kernel is a small loop whose values fit the hardware registers and whose iterations are
// independent, so the processor overlaps them. Between kernels, each quad's values are spilled to
// its quad frame. (On one long basic block, engines schedule badly, spill most values and compile
// slowly.)
//
// The entry function emitted here calls the kernels and implements control flow. A kernel iterates
// over a list of active quad frames. At a divergent branch the list is compacted, so each quad
// executes only its own path.
//
// Shader loops consume fuel. When it runs out, the function returns without finishing the current
// group, which has stored nothing yet.
#include "soft/jit/wasm_emit.h"

#include "base/limits.h"
#include "soft/jit/loop_fission.h"
#include "soft/jit/wasm_kernel.h"

constexpr int MIN_FUEL_PER_ITERATION = 16;
constexpr int FUEL = LIMIT_LOOP_ITERATIONS * MIN_FUEL_PER_ITERATION;
// A larger group amortizes each kernel's call, as long as its frames fit the first-level cache.
constexpr int MAX_GROUP_SIZE = 64;
constexpr int MIN_GROUP_SIZE = 32;
constexpr int CACHED_FRAME_BYTES = 28 << 10;
constexpr int LIST_BYTES = MAX_GROUP_SIZE / QUADS_PER_FRAME * LIST_ENTRY_BYTES;
constexpr int LABEL_OUT_OF_FUEL = 1;

enum {
    LOCAL_CALL,
    LOCAL_SCRATCH,
    LOCAL_FUEL,
    LOCAL_DONE,  // the index of the group's first item
    LOCAL_LIMIT, // the index after its last item
    LOCAL_NUMBER,
    LOCAL_FRAME,
    FIRST_LIST_LOCAL, // each compaction level has a start and an end
};

typedef struct {
    bool compacts;  // it has its own active list
    int label;      // the depth of the WebAssembly region that a break leaves
    int outer_list; // the level and label of the list outside it
    int outer_label;
} Region;

// LaneCall.scratch holds the shared registers, then the quad frames, then the active lists.
typedef struct {
    int shared_bytes;
    int frame_bytes;
    int group_size; // in quads
} ScratchLayout;

typedef struct {
    WasmWriter *out;
    const LaneProgram *program;
    const MachineCode *code;
    const MachineInstruction *instructions;
    ScratchLayout layout;
    KernelContext context;
    ARRAY(WasmWriter) kernels;
    Region *regions; // indexed by opening instruction
    int list;        // the current compaction level
    int list_label;  // the branch target for when the active list becomes empty
} Emitter;

// Assigns spill slots. `slots` may be null, to compute only the sizes.
static ScratchLayout lay_out_scratch(const LaneProgram *program, SpillSlot *slots) {
    const MachineCode *code = &program->body;

    ScratchLayout layout = {0, FRAME_PRIVATE + QUADS_PER_FRAME * (int)program->private_bytes};
    for (int id = code->fixed_register_count; id < code->registers.count; id++) {
        int *bytes =
            code->registers.items[id].per_quad ? &layout.frame_bytes : &layout.shared_bytes;
        if (slots) {
            slots[id].offset = *bytes;
        }
        *bytes += QUADS_PER_FRAME * sizeof(Words);
    }
    int cached_quads = CACHED_FRAME_BYTES / layout.frame_bytes * QUADS_PER_FRAME;
    layout.group_size = MIN(MAX(cached_quads, MIN_GROUP_SIZE), MAX_GROUP_SIZE);
    return layout;
}

static int get_list_offset(ScratchLayout layout, int level) {
    return layout.shared_bytes + layout.group_size / QUADS_PER_FRAME * layout.frame_bytes +
           level * LIST_BYTES;
}

size_t wasm_get_scratch_bytes(const LaneProgram *program) {
    return (size_t)get_list_offset(lay_out_scratch(program, nullptr), program->depth + 1);
}

static int get_start_local(int level) {
    return FIRST_LIST_LOCAL + 2 * level;
}

static int get_end_local(int level) {
    return get_start_local(level) + 1;
}

static void emit_list_address(Emitter *emitter, int level) {
    wasm_local_get_plus(emitter->out, LOCAL_SCRATCH, get_list_offset(emitter->layout, level));
}

// A kernel, possibly empty, also compacts the active list for the control instruction after it.
static void emit_kernel_call(Emitter *emitter, int start, int end) {
    WasmWriter *out = emitter->out;
    bool compacts = compacts_active_quads(emitter->code, end);
    if (start == end && !compacts) {
        return;
    }
    int level = emitter->list + (compacts && emitter->instructions[end].op == LANE_IF_ANY);
    ARRAY_PUSH(out->arena, &emitter->kernels,
               wasm_emit_kernel(out->arena, &emitter->context, start, end));
    wasm_local_get(out, LOCAL_CALL);
    wasm_local_get(out, get_start_local(emitter->list));
    wasm_local_get(out, get_end_local(emitter->list));
    emit_list_address(emitter, level);
    wasm_indexed(out, WASM_CALL, emitter->kernels.count);
    if (compacts) {
        wasm_local_set(out, get_end_local(level));
        emit_list_address(emitter, level);
        wasm_local_set(out, get_start_local(level));
    } else {
        wasm_write_byte(out, WASM_DROP);
    }
}

// A shared mask has equal lanes, so its first lane is the condition.
static void emit_condition(Emitter *emitter, int index, int level) {
    WasmWriter *out = emitter->out;
    int mask = emitter->instructions[index].operands[0];
    int constant = mask - emitter->program->literal_count;
    if (compacts_active_quads(emitter->code, index)) {
        wasm_compare_less(out, get_start_local(level), get_end_local(level));
    } else if (constant < 0) {
        wasm_const(out, (int32_t)emitter->program->literals[mask][0]);
    } else if (mask < emitter->code->fixed_register_count) {
        wasm_load_word(out, LOCAL_CALL, offsetof(LaneCall, constants));
        wasm_access(out, WASM_I32_LOAD, (size_t)constant * sizeof(Words));
    } else {
        wasm_load_word(out, LOCAL_SCRATCH, (size_t)emitter->context.slots[mask].offset);
    }
}

static void open_region(Emitter *emitter, int index, int opcode) {
    Region *region = &emitter->regions[index];
    wasm_begin(emitter->out, opcode);
    *region = (Region){region->compacts, emitter->out->depth, emitter->list, emitter->list_label};
    if (region->compacts) {
        emitter->list++;
        emitter->list_label = region->label;
    }
}

static void open_block(Emitter *emitter, int index) {
    int outer = emitter->list;
    open_region(emitter, index, WASM_BLOCK);
    wasm_local_copy(emitter->out, get_start_local(emitter->list), get_start_local(outer));
    wasm_local_copy(emitter->out, get_end_local(emitter->list), get_end_local(outer));
}

static void close_region(Emitter *emitter, int opener) {
    if (emitter->instructions[opener].op == LANE_LOOP) {
        wasm_indexed(emitter->out, WASM_BR, 0);
        wasm_end(emitter->out);
    }
    wasm_end(emitter->out);
    emitter->list = emitter->regions[opener].outer_list;
    emitter->list_label = emitter->regions[opener].outer_label;
}

// A quad removed by compaction skips only the rest of the region that owns the list.
static void emit_break(Emitter *emitter, int index) {
    const MachineInstruction *instruction = &emitter->instructions[index];
    emit_condition(emitter, index, emitter->list);
    if (instruction->op == LANE_BREAK_IF_NONE) {
        wasm_write_byte(emitter->out, WASM_I32_EQZ);
    }
    bool compacts = compacts_active_quads(emitter->code, index);
    wasm_branch_if(emitter->out,
                   compacts ? emitter->list_label : emitter->regions[instruction->immediate].label);
}

static void emit_fuel_check(WasmWriter *out, const LaneLoop *loop) {
    wasm_local_add(out, LOCAL_FUEL, -MAX(loop->size, MIN_FUEL_PER_ITERATION));
    wasm_local_get(out, LOCAL_FUEL);
    wasm_with_const(out, WASM_I32_LT_S, 0);
    wasm_branch_if(out, LABEL_OUT_OF_FUEL);
}

static void emit_control(Emitter *emitter, int index) {
    const MachineInstruction *instruction = &emitter->instructions[index];
    switch (instruction->op) {
    case LANE_BLOCK:
        open_block(emitter, index);
        break;
    case LANE_LOOP:
        open_block(emitter, index);
        wasm_begin(emitter->out, WASM_LOOP);
        break;
    case LANE_IF_ANY:
        emit_condition(emitter, index, emitter->list + 1);
        open_region(emitter, index, WASM_IF);
        break;
    case LANE_ELSE:
        wasm_write_byte(emitter->out, WASM_ELSE);
        emitter->regions[index] =
            (Region){.outer_list = emitter->list, .outer_label = emitter->list_label};
        break;
    case LANE_END:
        close_region(emitter, (int)instruction->immediate);
        break;
    case LANE_COUNT_ITERATION:
        emit_fuel_check(emitter->out, &emitter->program->loops[instruction->immediate]);
        break;
    default:
        emit_break(emitter, index);
    }
}

static void emit_instructions(Emitter *emitter) {
    const int *kernel_ends = partition_into_kernels(emitter->out->arena, emitter->code);
    int count = emitter->code->instructions.count;
    for (int start = 0; start < count;) {
        int end = MAX(kernel_ends[start], start);
        emit_kernel_call(emitter, start, end);
        if (end < count && lane_is_control(emitter->instructions[end].op)) {
            emit_control(emitter, end++);
        }
        start = end;
    }
}

static void emit_group_limit(WasmWriter *out, int group) {
    for (int i = 0; i < 2; i++) {
        wasm_local_get_plus(out, LOCAL_DONE, group);
        wasm_load_word(out, LOCAL_CALL, offsetof(LaneCall, count));
    }
    wasm_write_byte(out, WASM_I32_LT_U);
    wasm_write_byte(out, WASM_SELECT);
    wasm_local_set(out, LOCAL_LIMIT);
}

// Writes the header of `quad` of the current frame, and advances to the next item. The last item of
// an odd group fills both quads of its frame, which then store the same values twice.
static void emit_quad_header(WasmWriter *out, int items, int quad) {
    if (quad) {
        wasm_local_get(out, LOCAL_NUMBER);
        wasm_local_get_plus(out, LOCAL_NUMBER, 1);
        wasm_local_get(out, LOCAL_LIMIT);
        wasm_write_byte(out, WASM_I32_LT_U);
        wasm_write_byte(out, WASM_I32_ADD);
        wasm_local_set(out, LOCAL_NUMBER);
    }
    wasm_local_get(out, LOCAL_FRAME);
    wasm_local_get(out, LOCAL_NUMBER);
    wasm_with_const(out, WASM_I32_MUL, sizeof(uint32_t));
    wasm_local_get(out, items);
    wasm_write_byte(out, WASM_I32_ADD);
    wasm_access(out, WASM_I32_LOAD, 0);
    wasm_access(out, WASM_I32_STORE, FRAME_ITEM + quad * QUAD_HEADER_BYTES);
    wasm_store_word(out, LOCAL_FRAME, FRAME_ITEM_INDEX + quad * QUAD_HEADER_BYTES, LOCAL_NUMBER);
}

// Assigns the group's items to quad frames, and builds the outermost active list.
static void emit_group_setup(WasmWriter *out, ScratchLayout layout, int items) {
    wasm_local_get_plus(out, LOCAL_SCRATCH, layout.shared_bytes);
    wasm_local_set(out, LOCAL_FRAME);
    wasm_local_copy(out, LOCAL_NUMBER, LOCAL_DONE);
    wasm_local_copy(out, get_end_local(0), get_start_local(0));
    wasm_begin(out, WASM_LOOP);
    for (int quad = 0; quad < QUADS_PER_FRAME; quad++) {
        emit_quad_header(out, items, quad);
    }
    wasm_store_word(out, get_end_local(0), 0, LOCAL_FRAME);
    wasm_local_add(out, LOCAL_FRAME, layout.frame_bytes);
    wasm_local_add(out, get_end_local(0), LIST_ENTRY_BYTES);
    wasm_local_add(out, LOCAL_NUMBER, 1);
    wasm_compare_less(out, LOCAL_NUMBER, LOCAL_LIMIT);
    wasm_branch_if(out, out->depth);
    wasm_end(out);
}

static void emit_prologue(Emitter *emitter) {
    WasmWriter *out = emitter->out;
    for (int local = LOCAL_SCRATCH; local <= get_end_local(emitter->program->depth); local++) {
        wasm_add_local(out, false);
    }
    wasm_load_word(out, LOCAL_CALL, offsetof(LaneCall, scratch));
    wasm_local_set(out, LOCAL_SCRATCH);
    wasm_load_word(out, LOCAL_CALL, offsetof(LaneCall, done));
    wasm_local_set(out, LOCAL_DONE);
    emit_list_address(emitter, 0);
    wasm_local_set(out, get_start_local(0));
    wasm_const(out, FUEL);
    wasm_local_set(out, LOCAL_FUEL);
}

static void emit_entry_function(Emitter *emitter, int group) {
    WasmWriter *out = emitter->out;
    emit_prologue(emitter);
    int items = wasm_add_local_from_memory(out, LOCAL_CALL, offsetof(LaneCall, items));
    int count = wasm_add_local_from_memory(out, LOCAL_CALL, offsetof(LaneCall, count));
    wasm_begin(out, WASM_BLOCK);
    wasm_begin(out, WASM_LOOP);
    emit_group_limit(out, group);
    emit_group_setup(out, emitter->layout, items);
    emit_instructions(emitter);
    wasm_local_copy(out, LOCAL_DONE, LOCAL_LIMIT);
    wasm_compare_less(out, LOCAL_DONE, count);
    wasm_branch_if(out, out->depth);
    wasm_end(out);
    wasm_end(out);
    wasm_store_word(out, LOCAL_CALL, offsetof(LaneCall, done), LOCAL_DONE);
}

static void find_compacting_regions(Emitter *emitter) {
    for (int i = 0; i < emitter->code->instructions.count; i++) {
        const MachineInstruction *instruction = &emitter->instructions[i];
        if (compacts_active_quads(emitter->code, i)) {
            emitter->regions[instruction->op == LANE_IF_ANY ? i : (int)instruction->immediate]
                .compacts = true;
        }
    }
}

WasmBytes wasm_emit_module(Arena *arena, const LaneProgram *program, int forced_group_size) {
    const MachineCode *code = &program->body;
    WasmWriter out = {.arena = arena, .parameter_count = 1};
    SpillSlot *slots = ARENA_ARRAY(arena, SpillSlot, code->registers.count);
    Emitter emitter = {
        .out = &out,
        .program = program,
        .code = code,
        .instructions = code->instructions.items,
        .layout = lay_out_scratch(program, slots),
        .context = {program, slots},
        .regions = ARENA_ARRAY(arena, Region, code->instructions.count),
    };
    find_compacting_regions(&emitter);
    int group_size = emitter.layout.group_size;
    emit_entry_function(&emitter,
                        forced_group_size > 0 ? MIN(forced_group_size, group_size) : group_size);
    return wasm_write_module(&out, emitter.kernels.items, emitter.kernels.count);
}
