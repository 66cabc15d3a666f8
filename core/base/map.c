#include "base/map.h"

#include "base/hash.h"

enum { INITIAL_CAPACITY = 16 };

uint32_t map_hash(Text key) {
    return (uint32_t)hash_bytes(0, key.chars, (size_t)key.length);
}

// Returns the entry for `key`, or the unused entry in which to insert it.
static MapEntry *find_entry(const Map *map, Text key, uint32_t hash) {
    uint32_t mask = (uint32_t)map->capacity - 1;
    for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
        MapEntry *entry = &map->entries[i];
        if (!entry->key.chars || (entry->hash == hash && text_equals(entry->key, key))) {
            return entry;
        }
    }
}

static void grow_map(Arena *arena, Map *map) {
    Map grown = {.capacity = MAX(INITIAL_CAPACITY, map->capacity * 4)};
    grown.entries = ARENA_ARRAY(arena, MapEntry, grown.capacity);
    for (int i = 0; i < map->capacity; i++) {
        const MapEntry *entry = &map->entries[i];
        if (entry->value) {
            *find_entry(&grown, entry->key, entry->hash) = *entry;
            grown.count++;
        }
    }
    *map = grown;
}

void *map_get_hashed(const Map *map, Text key, uint32_t hash) {
    return map->capacity ? find_entry(map, key, hash)->value : nullptr;
}

void map_put_hashed(Arena *arena, Map *map, Text key, uint32_t hash, void *value) {
    if (map->count * 2 >= map->capacity) {
        grow_map(arena, map);
    }
    MapEntry *entry = find_entry(map, key, hash);
    map->count += !entry->key.chars;
    *entry = (MapEntry){key.chars ? key : text_from(""), hash, value};
}

void *map_get(const Map *map, Text key) {
    return map_get_hashed(map, key, map_hash(key));
}

void map_put(Arena *arena, Map *map, Text key, void *value) {
    map_put_hashed(arena, map, key, map_hash(key), value);
}
