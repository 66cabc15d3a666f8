// A hash table from text to pointers, in an arena. Zeroed is empty. Keys are borrowed.
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include <stdint.h>

#include "base/text.h"

typedef struct {
    Text key;
    uint32_t hash;
    void *value; // null in an unused or removed entry
} MapEntry;

typedef struct {
    MapEntry *entries;
    int capacity;
    int count;
} Map;

// Returns null if `key` is absent.
void *map_get(const Map *map, Text key);
// A null `value` removes `key`. The characters of `key` must outlive the map.
void map_put(Arena *arena, Map *map, Text key, void *value);

// The same with a precomputed `hash`, for callers that look up one key many times.
uint32_t map_hash(Text key);
void *map_get_hashed(const Map *map, Text key, uint32_t hash);
void map_put_hashed(Arena *arena, Map *map, Text key, uint32_t hash, void *value);

// The same for keys that are already 64-bit hashes. `*id` must outlive the map.
static inline void *map_get_by_id(const Map *map, uint64_t id) {
    return map_get_hashed(map, (Text){(const char *)&id, sizeof id}, (uint32_t)id);
}

static inline void map_put_by_id(Arena *arena, Map *map, const uint64_t *id, void *value) {
    map_put_hashed(arena, map, (Text){(const char *)id, sizeof *id}, (uint32_t)*id, value);
}

#endif
