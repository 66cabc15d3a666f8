// Classifies a position in source text, so that an editor offers only names that are valid there.
#ifndef SHADERLAB_COMPLETION_H
#define SHADERLAB_COMPLETION_H

#include <stdint.h>

#include "base/text.h"

typedef enum : uint8_t {
    CONTEXT_LITERAL,     // in a comment, a string or a number
    CONTEXT_DECLARATION, // a name that the user chooses: after a type, #define or #pragma
    CONTEXT_SHADERLAB,
    CONTEXT_EXPRESSION, // in HLSL, where a declared name, a type or a keyword can stand
    CONTEXT_MEMBER,
    CONTEXT_SEMANTIC,
    CONTEXT_DIRECTIVE,    // the word after '#'
    CONTEXT_MACRO,        // in #if, #ifdef or #undef, where an undefined name is valid too
    CONTEXT_INCLUDE_PATH, // between the quotes of an #include
} CompletionContextKind;

typedef struct {
    CompletionContextKind kind;
    // The word or the include path at the position; empty between words.
    int word_start;
    int word_end;
    ARRAY(Text) owner_path;  // for a member: "a" and "b" in `a.b[0].`
    ARRAY(Text) other_names; // each identifier that occurs elsewhere in the text, once
} CompletionContext;

// `offset` is in bytes, from 0 to text.length. `starts_in_hlsl` is true for an include file and
// false for ShaderLab. The result lives in `arena`.
CompletionContext completion_get_context(Arena *arena, Text text, int offset, bool starts_in_hlsl);

#endif
