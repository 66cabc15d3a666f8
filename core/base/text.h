// String slices, a string builder, and spelling suggestions. Case folding is ASCII only. A function
// that takes an arena returns a null-terminated string allocated in it.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>

#include "base/memory.h"

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

// Borrowed, and not necessarily null-terminated.
typedef struct {
    const char *chars;
    int length;
} Text;

// For "%.*s".
#define TEXT_ARGS(text) (text).length, (text).chars

// Returns a slice that borrows the null-terminated `string`.
Text text_from(const char *string);
bool text_equals(Text a, Text b);
bool text_equals_string(Text text, const char *string);
bool text_equals_ignore_case(Text text, const char *string);
char *text_copy(Arena *arena, Text text);

// These take null-terminated strings. string_compare_ignore_case() returns an order, as strcmp.
bool string_equals(const char *a, const char *b);
bool string_equals_ignore_case(const char *a, const char *b);
int string_compare_ignore_case(const char *a, const char *b);
bool string_starts_with(const char *string, const char *prefix);
bool string_ends_with_ignore_case(const char *string, const char *suffix);
char *string_copy(Arena *arena, const char *string);
char *string_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *string_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Initialize as {.arena = arena}. `chars` is null-terminated after any append.
typedef struct {
    Arena *arena;
    char *chars;
    int length;
    int capacity;
} TextBuilder;

// These copy to the end of `builder`, which grows in its arena, so `chars` may move.
void text_append(TextBuilder *builder, Text text);
void text_appendf(TextBuilder *builder, const char *format, ...) PRINTF_LIKE(2, 3);

// Initialize as {.misspelled = name}, then add each candidate. `best` borrows the closest one, and
// stays empty if every edit distance exceeds a third of the length of `misspelled`.
typedef struct {
    Text misspelled;
    Text best;
    int best_distance;
} Suggestion;

void suggestion_add_candidate(Suggestion *suggestion, Text candidate);

#endif
