#include "starter/search_text.h"

#include <string.h>

static bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}

static bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

const char *search_text_create(Arena *arena, const char *name) {
    TextBuilder whole = {.arena = arena};
    TextBuilder words = {.arena = arena};
    text_append(&whole, text_from(" "));
    text_append(&words, text_from(" "));
    for (const char *next = name; *next; next++) {
        char lower = (char)(is_upper(*next) ? *next | ' ' : *next);
        bool starts_word =
            next > name && is_upper(*next) && (is_lower(next[-1]) || is_lower(next[1]));
        text_append(&whole, (Text){&lower, 1});
        text_append(&words, (Text){" ", starts_word});
        text_append(&words, (Text){is_lower(lower) ? &lower : " ", 1});
    }
    return string_format(arena, "%s %s ", whole.chars, words.chars);
}

bool search_text_matches(const char *text, const char *patterns) {
    while (*patterns) {
        size_t length = strcspn(patterns, "|");
        for (const char *start = text; *start; start++) {
            if (!strncmp(start, patterns, length)) {
                return true;
            }
        }
        patterns += length + (patterns[length] != 0);
    }
    return false;
}
