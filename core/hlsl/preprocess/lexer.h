// Text to tokens, for HLSL and ShaderLab alike.
#ifndef HLSL_PREPROCESS_LEXER_H
#define HLSL_PREPROCESS_LEXER_H

#include "hlsl/preprocess/token.h"

#define DIRECTIVES(X)                                                                              \
    X(DEFINE, "define")                                                                            \
    X(PRAGMA, "pragma")                                                                            \
    X(INCLUDE, "include")                                                                          \
    X(INCLUDE_WITH_PRAGMAS, "include_with_pragmas")                                                \
    X(IF, "if")                                                                                    \
    X(IFDEF, "ifdef")                                                                              \
    X(IFNDEF, "ifndef")                                                                            \
    X(ELIF, "elif")                                                                                \
    X(ELSE, "else")                                                                                \
    X(ENDIF, "endif")                                                                              \
    X(UNDEF, "undef")                                                                              \
    X(LINE, "line")                                                                                \
    X(ERROR, "error")                                                                              \
    X(WARNING, "warning")

typedef enum {
#define DIRECTIVE_ENUM(name, spelling) DIRECTIVE_##name,
    DIRECTIVES(DIRECTIVE_ENUM)
#undef DIRECTIVE_ENUM
        DIRECTIVE_UNKNOWN,
    DIRECTIVE_EMPTY, // a '#' alone
    DIRECTIVE_STRAY, // an #elif, #else or #endif that belongs to no #if
} DirectiveKind;

extern const char *const directive_names[DIRECTIVE_UNKNOWN];

// Branches are linked in advance, so that a false one or a guarded file is skipped in one step.
typedef struct {
    DirectiveKind kind;
    int first;       // the index of its '#'
    int end;         // of the first token after its line
    int next_branch; // the directive that ends this branch; 0 if there is none
} Directive;

// A lexed file, or a part of one.
typedef struct {
    const char *name;
    Text text;
    uint64_t text_hash;  // 0 in a slice
    const Token *tokens; // tokens[count] is TOKEN_END
    int count;
    ARRAY(Directive) directives;
    bool in_library;
    SourcePos unusual_space; // the first space that is not ASCII; line 0 if there is none
} Source;

// Never fails: invalid input becomes a TOKEN_INVALID, since it may lie in a skipped branch. The
// result lives in `arena`, and borrows `text` and `start.file`.
Source *lex(Arena *arena, Text text, SourcePos start, bool in_library);

// Returns the tokens between the indices `opening` and `closing`, exclusive, as a new source.
Source *source_slice(Arena *arena, const Source *source, int opening, int closing);
// Lexes generated code as library code, with every token located at `origin`.
Source *lex_generated(Arena *arena, Text text, SourcePos origin);

// A string token's text without its quotes.
Text token_get_string(const Token *token);
// The tokens' text, with a space wherever the source had any.
char *spell_tokens(Arena *arena, const Token *tokens, int count);

// directives.c

void list_directives(Arena *arena, Source *source);
// The quoted name, if the directive at that index includes one; else empty.
Text directive_get_include_name(const Source *source, int index);

#endif
