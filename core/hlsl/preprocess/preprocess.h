// The C preprocessor, as Unity runs it. Sources are fed in turn and share their macros:
//
//     Preprocessor *preprocessor = preprocessor_create(arena, sources, diagnostics);
//     preprocessor_define(preprocessor, "DIRECTIONAL", "1");
//     preprocessor_feed(preprocessor, lex(arena, text, start, false));
//     TokenList tokens = preprocessor_get_tokens(preprocessor);
//
// It stops at the first error. Tokens borrow from `arena`, the sources fed and the SourceSet.
#ifndef HLSL_PREPROCESS_PREPROCESS_H
#define HLSL_PREPROCESS_PREPROCESS_H

#include "hlsl/preprocess/sources.h"

typedef struct Preprocessor Preprocessor;

// What the directives of a program mean for the compiler.
typedef struct {
    bool has_cg_types;      // HLSLSupport.cginc is included, which declares `fixed`
    bool allows_truncation; // the warning about implicit truncation is disabled
} SourceTraits;

// In the preprocessor's output, items[count] is TOKEN_END and `traits` is set.
typedef struct {
    const Token *items;
    int count;
    SourceTraits traits;
} TokenList;

typedef struct {
    const Token *name;
    bool is_function;
    bool is_variadic; // the last parameter takes the remaining arguments
    const Token *parameters;
    int parameter_count;
    const Token *body;
    int body_count;
} Macro;

// The tokens after "#pragma", unexpanded. There is at least one.
typedef struct {
    const Token *tokens;
    int count;
} Pragma;

// Flags for the code that looks up a macro.
typedef enum : uint8_t {
    MACRO_UNUSED,
    MACRO_USED_BY_LIBRARY = 1,
    MACRO_USED_BY_USER = 2
} MacroUsage;

typedef ARRAY(Pragma) PragmaList;
typedef ARRAY(const Macro *) MacroList;

Preprocessor *preprocessor_create(Arena *arena, SourceSet *sources, Diagnostics *diagnostics);
// Defines a macro as a number. Borrows both strings.
void preprocessor_define(Preprocessor *preprocessor, const char *name, const char *number);
// Leaves the name undefined, but makes it 0 where code tests it, as in "if (KEYWORD)".
void preprocessor_assume_false(Preprocessor *preprocessor, const char *name);
// Adds a flag to `*usage` whenever the macro `name` is looked up, defined or not. If none is added,
// the output does not depend on that macro. Borrows both.
void preprocessor_watch(Preprocessor *preprocessor, const char *name, MacroUsage *usage);
// False if there has been an error.
bool preprocessor_feed(Preprocessor *preprocessor, const Source *source);
// All output so far, valid until the next feed. It has no directives, not even #pragma.
TokenList preprocessor_get_tokens(Preprocessor *preprocessor);
// Begins a new list of output, so that the previous one stays valid.
void preprocessor_restart_output(Preprocessor *preprocessor);
// Those that are defined now.
MacroList preprocessor_get_macros(Preprocessor *preprocessor);

// Makes a scan for pragmas follow plain #include too.
void preprocessor_scan_all_includes(Preprocessor *preprocessor);
// Instead of feeding: reads directives alone and reports nothing, to list the pragmas that decide
// which variants exist. As in Unity, only #include_with_pragmas is followed.
void preprocessor_scan_pragmas(Preprocessor *preprocessor, const Source *source,
                               PragmaList *pragmas);

#endif
