// What the preprocessor's three parts share: directives (preprocess.c), macro expansion
// (macros.c) and the arithmetic of #if (condition.c).
#ifndef HLSL_PREPROCESS_PREPROCESS_STATE_H
#define HLSL_PREPROCESS_PREPROCESS_STATE_H

#include "base/limits.h"
#include "hlsl/preprocess/preprocess.h"

typedef ARRAY(Token) TokenArray;

// A source being read.
typedef struct {
    const Source *source;
    int next;           // token
    int next_directive; // the first at or after `next`
    int run_end;        // the token at which that directive starts
    const char *file;   // from #line, else null
    int line_offset;
} OpenFile;

// Tokens that are read before the file continues.
typedef struct {
    TokenList tokens;
    int next;
    bool *macro_is_active; // cleared when they run out; null if they are not a macro's
    bool is_barrier;       // nothing beyond them may be read
} Expansion;

struct Preprocessor {
    Arena *arena;
    SourceSet *sources;
    Diagnostics *diagnostics;
    Map macros;
    Map false_names;
    Map watched_names; // to WatchList
    OpenFile files[LIMIT_INCLUDE_DEPTH + 1];
    int file_count;
    ARRAY(const Source *) once_only;
    ARRAY(Expansion) expansions;
    TokenArray output;
    PragmaList *pragmas; // set while only directives are read
    int tokens_produced;
    int nesting;
    bool scans_all_includes;
    bool in_condition;
    bool disables_truncation_warning;
    bool failed;
};

// preprocess.c

void preprocessor_fail(Preprocessor *preprocessor, SourcePos pos, const char *code,
                       const char *format, ...) PRINTF_LIKE(4, 5);
// Charges `tokens` against LIMIT_EXPANDED_TOKENS. Returns false past it.
bool preprocessor_charge_tokens(Preprocessor *preprocessor, int tokens, SourcePos pos);
// Counts against LIMIT_NESTING. If true, the caller decrements `nesting`.
bool preprocessor_enter_nesting(Preprocessor *preprocessor, SourcePos pos);
// Of the last token that was read from a file.
SourcePos get_current_pos(Preprocessor *preprocessor);
// The next token of the open files, after any directives. TOKEN_END when the fed source ends.
Token read_file_token(Preprocessor *preprocessor);

// macros.c

void define_builtin_macros(Preprocessor *preprocessor);
// `line` is what follows "#define", and is borrowed.
void define_macro(Preprocessor *preprocessor, TokenList line, SourcePos pos);
bool is_defined(const Preprocessor *preprocessor, const Token *name);
Token read_expanded_token(Preprocessor *preprocessor);
// Expands these tokens on their own.
TokenList expand_tokens(Preprocessor *preprocessor, TokenList tokens);

// condition.c

// `line` is what follows "#if".
bool evaluate_condition(Preprocessor *preprocessor, TokenList line, SourcePos pos);

#endif
