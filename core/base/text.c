#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SUGGESTION_LENGTH = 63 };

static int fold_case(int character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

Text text_from(const char *string) {
    return (Text){string, (int)strlen(string)};
}

bool text_equals(Text a, Text b) {
    return a.length == b.length && (!a.length || memcmp(a.chars, b.chars, (size_t)a.length) == 0);
}

bool text_equals_string(Text text, const char *string) {
    return text_equals(text, text_from(string));
}

bool text_equals_ignore_case(Text text, const char *string) {
    for (int i = 0; i < text.length; i++) {
        if (!string[i] || fold_case(text.chars[i]) != fold_case(string[i])) {
            return false;
        }
    }
    return !string[text.length];
}

char *text_copy(Arena *arena, Text text) {
    char *copy = ARENA_ARRAY(arena, char, text.length + 1);
    return text.length ? memcpy(copy, text.chars, (size_t)text.length) : copy;
}

bool string_equals(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

int string_compare_ignore_case(const char *a, const char *b) {
    while (*a && fold_case(*a) == fold_case(*b)) {
        a++;
        b++;
    }
    return fold_case((unsigned char)*a) - fold_case((unsigned char)*b);
}

bool string_equals_ignore_case(const char *a, const char *b) {
    return string_compare_ignore_case(a, b) == 0;
}

bool string_starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_ends_with_ignore_case(const char *string, const char *suffix) {
    size_t length = strlen(string);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length &&
           string_equals_ignore_case(string + length - suffix_length, suffix);
}

char *string_copy(Arena *arena, const char *string) {
    return text_copy(arena, text_from(string));
}

static int get_formatted_length(const char *format, va_list arguments) PRINTF_LIKE(1, 0);
static int get_formatted_length(const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(nullptr, 0, format, copy);
    va_end(copy);
    return length;
}

char *string_vformat(Arena *arena, const char *format, va_list arguments) {
    size_t size = (size_t)get_formatted_length(format, arguments) + 1;
    char *string = ARENA_ARRAY(arena, char, size);
    vsnprintf(string, size, format, arguments);
    return string;
}

char *string_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = string_vformat(arena, format, arguments);
    va_end(arguments);
    return string;
}

// Returns the new, zeroed space.
static char *extend_builder(TextBuilder *builder, int length) {
    while (builder->length + length >= builder->capacity) {
        builder->chars = arena_grow(builder->arena, builder->chars, &builder->capacity, 1);
    }
    char *end = builder->chars + builder->length;
    builder->length += length;
    return end;
}

void text_append(TextBuilder *builder, Text text) {
    char *end = extend_builder(builder, text.length);
    if (text.length) {
        memcpy(end, text.chars, (size_t)text.length);
    }
}

void text_appendf(TextBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = get_formatted_length(format, arguments);
    vsnprintf(extend_builder(builder, length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

// Damerau-Levenshtein distance (optimal string alignment), ignoring case.
static int get_edit_distance(Text a, Text b) {
    unsigned char distances[MAX_SUGGESTION_LENGTH + 1][MAX_SUGGESTION_LENGTH + 1];
    for (int i = 0; i <= a.length; i++) {
        for (int j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                distances[i][j] = (unsigned char)(i + j);
                continue;
            }
            bool differs = fold_case(a.chars[i - 1]) != fold_case(b.chars[j - 1]);
            int best = MIN(distances[i - 1][j], distances[i][j - 1]) + 1;
            best = MIN(best, distances[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a.chars[i - 1] == b.chars[j - 2] &&
                a.chars[i - 2] == b.chars[j - 1]) {
                best = MIN(best, distances[i - 2][j - 2] + 1);
            }
            distances[i][j] = (unsigned char)best;
        }
    }
    return distances[a.length][b.length];
}

void suggestion_add_candidate(Suggestion *suggestion, Text candidate) {
    Text misspelled = suggestion->misspelled;
    int max_distance =
        suggestion->best.length ? suggestion->best_distance - 1 : misspelled.length / 3;
    if (MAX(misspelled.length, candidate.length) > MAX_SUGGESTION_LENGTH ||
        abs(misspelled.length - candidate.length) > max_distance) {
        return;
    }
    int distance = get_edit_distance(misspelled, candidate);
    if (distance <= max_distance) {
        suggestion->best = candidate;
        suggestion->best_distance = distance;
    }
}
