#include "base/hash.h"

#include <string.h>

// 2^64 over the golden ratio: odd, with well-spread bits.
static constexpr uint64_t MULTIPLIER = 0x9e3779b97f4a7c15U;

uint64_t hash_number(uint64_t hash, uint64_t number) {
    uint64_t mixed = (hash + 1) * MULTIPLIER;
    mixed = (mixed ^ (mixed >> 29) ^ number) * MULTIPLIER;
    return mixed ^ (mixed >> 32);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    hash += size;
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), next += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        hash = hash_number(hash, word);
    }
    uint64_t tail = 0;
    for (size_t i = 0; i < size; i++) {
        tail = tail << 8 | next[i];
    }
    return hash_number(hash, tail);
}

uint64_t hash_string(uint64_t hash, const char *string) {
    return hash_bytes(hash, string, strlen(string));
}
