// A bump allocator with an atomic cursor. A block that lacks room is followed by a larger one, so
// after a few frames one block serves a whole pass.
#include "soft/stages/stage_memory.h"

#include <assert.h>
#include <stdlib.h>

constexpr size_t MAX_GROWTH_BYTES = 64 << 20;

static size_t round_up_size(size_t bytes) {
    return (bytes + STAGE_MEMORY_ALIGNMENT - 1) & ~(STAGE_MEMORY_ALIGNMENT - 1);
}

static uint8_t *allocate_block(size_t bytes) {
    return memory_resize(nullptr, bytes + STAGE_MEMORY_ALIGNMENT, 1);
}

static uint8_t *align_block(uint8_t *block) {
    return block + -(uintptr_t)block % STAGE_MEMORY_ALIGNMENT;
}

size_t stage_memory_get_used_bytes(const StageMemory *memory) {
    return memory->full_block_bytes + memory->used;
}

void stage_memory_reserve(StageMemory *memory, size_t bytes) {
    bytes = round_up_size(bytes);
    memory->peak = MAX(memory->peak, stage_memory_get_used_bytes(memory) + bytes);
    if (memory->block && bytes <= memory->capacity - memory->used) {
        return;
    }
    ARRAY_PUSH(&memory->arena, &memory->full_blocks, memory->block);
    memory->full_block_bytes += memory->used;
    memory->capacity = bytes + MIN(2 * memory->full_block_bytes, MAX_GROWTH_BYTES);
    memory->block = allocate_block(memory->capacity);
    memory->used = 0;
}

void *stage_memory_allocate(StageMemory *memory, size_t bytes) {
    size_t offset = atomic_fetch_add(&memory->used, round_up_size(bytes));
    assert(offset + bytes <= memory->capacity);
    return align_block(memory->block) + offset;
}

void stage_memory_reserve_scratch(StageMemory *memory, int worker_count, size_t bytes) {
    if (bytes > memory->scratch_bytes) {
        free(memory->scratch);
        memory->scratch_bytes = round_up_size(bytes);
        memory->scratch = allocate_block(memory->scratch_bytes * (size_t)worker_count);
    }
}

void *stage_memory_get_scratch(const StageMemory *memory, int worker_index) {
    return align_block(memory->scratch) + memory->scratch_bytes * (size_t)worker_index;
}

void stage_memory_reset(StageMemory *memory) {
    for (int i = 0; i < memory->full_blocks.count; i++) {
        free(memory->full_blocks.items[i]);
    }
    arena_free(&memory->arena);
    memory->full_blocks = (typeof(memory->full_blocks)){};
    memory->full_block_bytes = 0;
    memory->used = 0;
}

void stage_memory_end_frame(StageMemory *memory) {
    stage_memory_reset(memory);
    if (memory->peak < memory->capacity / 4) {
        stage_memory_free(memory);
    }
    memory->peak = 0;
}

void stage_memory_free(StageMemory *memory) {
    stage_memory_reset(memory);
    free(memory->block);
    free(memory->scratch);
    *memory = (StageMemory){};
}
