// Changing bytes mostly gives syntax errors. Swapping one of the input's words, numbers, operators
// or lines for another of its kind keeps the syntax, and so reaches the later stages.
#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

typedef bool (*CharacterClass)(int character);

static const char *const BOUNDARY_NUMBERS[] = {
    "0", "1", "4", "5", "32", "257", "16384", "2147483647", "4294967295", "1e38", "1e-45", "-1",
};

static bool is_word(int character) {
    return isalnum(character) || character == '_';
}

static bool is_number(int character) {
    return isdigit(character);
}

static bool is_operator(int character) {
    return character && strchr("+-*/%<>=!&|^~", character);
}

static bool is_in_line(int character) {
    return character != '\n';
}

static const CharacterClass CHARACTER_CLASSES[] = {is_word,   is_word,     is_word,
                                                   is_number, is_operator, is_in_line};

static int pick_index(uint64_t *random, int count) {
    *random = hash_number(*random, 1);
    return (int)(*random % (uint64_t)count);
}

// The run of that character class at or after a random offset. It may be empty.
static Text pick_token(uint64_t *random, Text text, CharacterClass is_member) {
    int start = pick_index(random, text.length);
    while (start < text.length && !is_member((uint8_t)text.chars[start])) {
        start++;
    }
    int end = start;
    while (start > 0 && is_member((uint8_t)text.chars[start - 1])) {
        start--;
    }
    while (end < text.length && is_member((uint8_t)text.chars[end])) {
        end++;
    }
    return (Text){text.chars + start, end - start};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    uint64_t random = seed;
    if (!size || pick_index(&random, 3) == 0) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    Text text = {(const char *)data, (int)size};
    CharacterClass kind = CHARACTER_CLASSES[pick_index(&random, COUNT_OF(CHARACTER_CLASSES))];
    Text original = pick_token(&random, text, kind);
    Text replacement =
        kind == is_number
            ? text_from(BOUNDARY_NUMBERS[pick_index(&random, COUNT_OF(BOUNDARY_NUMBERS))])
            : pick_token(&random, text, kind);
    Arena arena = {};
    TextBuilder result = {.arena = &arena};
    int start = (int)(original.chars - text.chars);
    text_append(&result, (Text){text.chars, start});
    text_append(&result, replacement);
    text_append(&result,
                (Text){original.chars + original.length, text.length - start - original.length});
    size = MIN((size_t)result.length, capacity);
    memcpy(data, result.chars, size);
    arena_free(&arena);
    return size;
}
