// The tokens of HLSL. Keywords are identifiers: the parser tells them apart.
#ifndef HLSL_PREPROCESS_TOKEN_H
#define HLSL_PREPROCESS_TOKEN_H

#include <stdint.h>

#include "base/diagnostics.h"

// Among those that begin alike, the longest comes first.
#define TOKEN_PUNCTUATORS(X)                                                                       \
    X(LEFT_PAREN, "(")                                                                             \
    X(RIGHT_PAREN, ")")                                                                            \
    X(COMMA, ",")                                                                                  \
    X(SEMICOLON, ";")                                                                              \
    X(ELLIPSIS, "...")                                                                             \
    X(DOT, ".")                                                                                    \
    X(EQUAL_EQUAL, "==")                                                                           \
    X(EQUAL, "=")                                                                                  \
    X(LEFT_BRACE, "{")                                                                             \
    X(RIGHT_BRACE, "}")                                                                            \
    X(STAR_EQUAL, "*=")                                                                            \
    X(STAR, "*")                                                                                   \
    X(HASH_HASH, "##")                                                                             \
    X(HASH, "#")                                                                                   \
    X(PLUS_PLUS, "++")                                                                             \
    X(PLUS_EQUAL, "+=")                                                                            \
    X(PLUS, "+")                                                                                   \
    X(MINUS_MINUS, "--")                                                                           \
    X(MINUS_EQUAL, "-=")                                                                           \
    X(MINUS, "-")                                                                                  \
    X(COLON_COLON, "::")                                                                           \
    X(COLON, ":")                                                                                  \
    X(SLASH_EQUAL, "/=")                                                                           \
    X(SLASH, "/")                                                                                  \
    X(LEFT_BRACKET, "[")                                                                           \
    X(RIGHT_BRACKET, "]")                                                                          \
    X(LESS_LESS_EQUAL, "<<=")                                                                      \
    X(LESS_LESS, "<<")                                                                             \
    X(LESS_EQUAL, "<=")                                                                            \
    X(LESS, "<")                                                                                   \
    X(GREATER_GREATER_EQUAL, ">>=")                                                                \
    X(GREATER_GREATER, ">>")                                                                       \
    X(GREATER_EQUAL, ">=")                                                                         \
    X(GREATER, ">")                                                                                \
    X(QUESTION, "?")                                                                               \
    X(BANG_EQUAL, "!=")                                                                            \
    X(BANG, "!")                                                                                   \
    X(AMPERSAND_AMPERSAND, "&&")                                                                   \
    X(AMPERSAND_EQUAL, "&=")                                                                       \
    X(AMPERSAND, "&")                                                                              \
    X(PIPE_PIPE, "||")                                                                             \
    X(PIPE_EQUAL, "|=")                                                                            \
    X(PIPE, "|")                                                                                   \
    X(PERCENT_EQUAL, "%=")                                                                         \
    X(PERCENT, "%")                                                                                \
    X(CARET_EQUAL, "^=")                                                                           \
    X(CARET, "^")                                                                                  \
    X(TILDE, "~")

typedef enum : uint8_t {
    TOKEN_END,
    TOKEN_IDENTIFIER,
    // With its suffix, which is not checked: "1", "0x1Fu", ".5h", "1.e-3f", "1.#INF", "2D".
    // A swizzle is not part of it: "1.xx" and "1.0.xx" are three tokens each.
    TOKEN_NUMBER,
    TOKEN_STRING,  // with its quotes, double or single
    TOKEN_INVALID, // such as a stray character or an open comment; never leaves the preprocessor
#define TOKEN_ENUM(name, spelling) TOKEN_##name,
    TOKEN_PUNCTUATORS(TOKEN_ENUM)
#undef TOKEN_ENUM
        TOKEN_KIND_COUNT
} TokenKind;

typedef struct {
    Text text;
    // From a library macro's body, this is where the macro was invoked. The user's own macro
    // bodies, and all arguments, keep the position where they were written.
    SourcePos pos;
    uint32_t hash; // map_hash(text), for identifiers
    TokenKind kind;
    bool in_library; // lies in library code; not so for a library macro expanded in the user's
    bool from_library_macro : 1; // it comes from the body of a library macro
    // The rest serves the preprocessor.
    bool starts_line : 1;
    bool follows_space : 1;
    bool never_expands : 1;
} Token;

// A higher one binds tighter. Zero for what is not a binary operator.
extern const uint8_t token_precedences[TOKEN_KIND_COUNT];

// For messages: "(", or "a name", "a number", "the end of the program".
const char *token_kind_get_spelling(TokenKind kind);

#endif
