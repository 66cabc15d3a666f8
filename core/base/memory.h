// Allocation that never returns null. Running out of memory aborts the core; the host reports it
// and starts a new instance, so no caller needs a failure path.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// Returns `count * size` zeroed bytes, 16-byte aligned. The caller releases them with free().
[[nodiscard]] void *memory_alloc(size_t count, size_t size);
// As realloc: the added bytes are not zeroed.
[[nodiscard]] void *memory_resize(void *memory, size_t count, size_t size);

// A bump allocator whose allocations are all released by arena_free. Zeroed is empty.
typedef struct {
    struct ArenaBlock *newest;
    size_t used;
} Arena;

// Returns `count * size` zeroed bytes, 16-byte aligned, which `arena` owns.
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *source, size_t count, size_t size);
// Leaves `arena` empty and ready for reuse.
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

// A growable array in an arena. Zeroed is empty. Growing moves the items.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

// `array` is a pointer and is evaluated several times; the value must not grow the same array.
#define ARRAY_PUSH(arena, array, ...)                                                              \
    do {                                                                                           \
        if ((array)->count == (array)->capacity) {                                                 \
            (array)->items =                                                                       \
                arena_grow(arena, (array)->items, &(array)->capacity, sizeof(*(array)->items));    \
        }                                                                                          \
        (array)->items[(array)->count] = (__VA_ARGS__);                                            \
        (array)->count++;                                                                          \
    } while (0)

// Doubles `*capacity`, and returns a copy of `items` with that capacity.
[[nodiscard]] void *arena_grow(Arena *arena, const void *items, int *capacity, size_t item_size);

#endif
