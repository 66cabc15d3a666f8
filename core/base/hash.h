// Non-cryptographic 64-bit hashes, for hash tables and for the content ids that key caches.
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

// Each returns `hash` (initially 0) combined with the other arguments.
uint64_t hash_number(uint64_t hash, uint64_t number);
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_string(uint64_t hash, const char *string);

#endif
