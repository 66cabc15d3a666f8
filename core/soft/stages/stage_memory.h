// Memory for generated primitives, whose size is known only once a shader has run. Workers may not
// call the allocator, so the main thread reserves the worst case of some jobs, and the jobs then
// take what they need. Nothing is zeroed.
#ifndef SOFT_STAGES_STAGE_MEMORY_H
#define SOFT_STAGES_STAGE_MEMORY_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/memory.h"

// Every allocation is rounded up to a cache line, so that threads do not share one.
constexpr size_t STAGE_MEMORY_ALIGNMENT = 64;

// Zeroed is empty.
typedef struct {
    Arena arena; // for the main thread's small allocations
    ARRAY(uint8_t *) full_blocks;
    size_t full_block_bytes; // allocated from those
    uint8_t *block;
    size_t capacity;
    atomic_size_t used;
    size_t peak; // the most that one block would have needed to hold, in this frame
    uint8_t *scratch;
    size_t scratch_bytes; // per worker
} StageMemory;

// Main thread only. Guarantees that allocations of `bytes` in total, after rounding, succeed.
void stage_memory_reserve(StageMemory *memory, size_t bytes);
// Any thread. Returns reserved memory, which is valid until stage_memory_reset().
void *stage_memory_allocate(StageMemory *memory, size_t bytes);
// Returns the bytes allocated since stage_memory_reset().
size_t stage_memory_get_used_bytes(const StageMemory *memory);

// Main thread only. Gives each of `worker_count` workers a scratch buffer of at least `bytes`.
void stage_memory_reserve_scratch(StageMemory *memory, int worker_count, size_t bytes);
void *stage_memory_get_scratch(const StageMemory *memory, int worker_index);

// Releases every allocation, and keeps the capacity.
void stage_memory_reset(StageMemory *memory);
// Frees the capacity too if the frame needed under a quarter of it.
void stage_memory_end_frame(StageMemory *memory);
void stage_memory_free(StageMemory *memory);

#endif
