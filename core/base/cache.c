#include "base/cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct CacheEntry {
    uint64_t id;
    void *value;
    int idle_sweeps;
} CacheEntry;

static int find_lower_bound(const Cache *cache, uint64_t id) {
    int low = 0;
    int high = cache->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (cache->entries[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void *cache_find(Cache *cache, uint64_t id) {
    int index = find_lower_bound(cache, id);
    if (index == cache->count || cache->entries[index].id != id) {
        return nullptr;
    }
    cache->entries[index].idle_sweeps = 0;
    return cache->entries[index].value;
}

void cache_add(Cache *cache, uint64_t id, void *value) {
    if (cache->count == cache->capacity) {
        cache->capacity = MAX(8, cache->capacity * 2);
        cache->entries = memory_resize(cache->entries, (size_t)cache->capacity, sizeof(CacheEntry));
    }
    int index = find_lower_bound(cache, id);
    CacheEntry *entry = &cache->entries[index];
    memmove(entry + 1, entry, (size_t)(cache->count - index) * sizeof *entry);
    *entry = (CacheEntry){.id = id, .value = value};
    cache->count++;
}

void cache_sweep(Cache *cache, int max_idle_sweeps) {
    int kept = 0;
    for (int i = 0; i < cache->count; i++) {
        CacheEntry entry = cache->entries[i];
        if (entry.idle_sweeps++ > max_idle_sweeps) {
            cache->destroy(cache->context, entry.value);
        } else {
            cache->entries[kept++] = entry;
        }
    }
    cache->count = kept;
}

void cache_free(Cache *cache) {
    cache_sweep(cache, -1);
    free(cache->entries);
    cache->entries = nullptr;
    cache->capacity = 0;
}
