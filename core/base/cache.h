// A cache keyed by content id, which evicts entries that stay unused across sweeps.
#ifndef BASE_CACHE_H
#define BASE_CACHE_H

#include <stdint.h>

typedef void (*CacheDestroy)(void *context, void *value);

// Initialize as {.destroy = function, .context = context}.
typedef struct {
    CacheDestroy destroy;
    void *context;
    struct CacheEntry *entries; // sorted by id
    int count;
    int capacity;
} Cache;

// Returns the value, which the cache still owns, and marks it as used. Returns null if absent.
void *cache_find(Cache *cache, uint64_t id);
// `id` must be absent. Takes ownership of `value`.
void cache_add(Cache *cache, uint64_t id, void *value);
// Destroys each value that is unused since the last sweep and for `max_idle_sweeps` before that.
void cache_sweep(Cache *cache, int max_idle_sweeps);
// Destroys every value, and leaves `cache` ready for reuse.
void cache_free(Cache *cache);

#endif
