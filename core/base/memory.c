#include "base/memory.h"

#include <stdckdint.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// ASan sees only whole blocks, so each allocation is unpoisoned and followed by a red zone.
#ifdef POND_SANITIZED
#include <sanitizer/asan_interface.h>
enum { RED_ZONE_SIZE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
enum { RED_ZONE_SIZE = 0 };
#endif

enum { ALIGNMENT = 16, MIN_BLOCK_SIZE = 4096, MAX_BLOCK_SIZE = 256 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    size_t size;
    alignas(ALIGNMENT) unsigned char bytes[];
} ArenaBlock;

static size_t get_aligned_size(size_t count, size_t size) {
    size_t bytes;
    if (ckd_mul(&bytes, count, size) || bytes > SIZE_MAX / 2) {
        abort();
    }
    return (MAX(bytes, 1) + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

static void *abort_if_null(void *memory) {
    if (!memory) {
        abort();
    }
    return memory;
}

void *memory_alloc(size_t count, size_t size) {
    size_t bytes = get_aligned_size(count, size);
    return memset(abort_if_null(aligned_alloc(ALIGNMENT, bytes)), 0, bytes);
}

void *memory_resize(void *memory, size_t count, size_t size) {
    return abort_if_null(realloc(memory, get_aligned_size(count, size)));
}

static void add_block(Arena *arena, size_t min_size) {
    size_t size = arena->newest ? arena->newest->size * 2 : MIN_BLOCK_SIZE;
    size = MAX(MIN(size, MAX_BLOCK_SIZE), min_size);
    ArenaBlock *block = abort_if_null(aligned_alloc(ALIGNMENT, sizeof(ArenaBlock) + size));
    block->previous = arena->newest;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    arena->newest = block;
    arena->used = 0;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = get_aligned_size(count, size);
    if (!arena->newest || bytes + RED_ZONE_SIZE > arena->newest->size - arena->used) {
        add_block(arena, bytes + RED_ZONE_SIZE);
    }
    void *memory = arena->newest->bytes + arena->used;
    arena->used += bytes + RED_ZONE_SIZE;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    memset(memory, 0, bytes);
    ASAN_POISON_MEMORY_REGION((char *)memory + count * size, bytes - count * size);
    return memory;
}

void *arena_copy(Arena *arena, const void *source, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, source, count * size) : copy;
}

void *arena_grow(Arena *arena, const void *items, int *capacity, size_t item_size) {
    size_t count = (size_t)*capacity;
    *capacity = MAX(8, *capacity * 2);
    void *grown = arena_alloc(arena, (size_t)*capacity, item_size);
    return count ? memcpy(grown, items, count * item_size) : grown;
}

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->newest; block;) {
        ArenaBlock *previous = block->previous;
        free(block);
        block = previous;
    }
    *arena = (Arena){};
}
