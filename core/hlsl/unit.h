// The state of one compilation unit, and its symbol table.
#ifndef HLSL_UNIT_H
#define HLSL_UNIT_H

#include "hlsl/hlsl.h"
#include "hlsl/parse/ast.h"

#define TOO_LARGE_FORMAT "with every call inlined, this comes to more than %d operations"

typedef enum {
    KEYWORD_NONE,
    // Words that may also name a variable.
    KEYWORD_SOFT_MODIFIER, // detail: its Modifier
    KEYWORD_UNSUPPORTED,   // detail: its Feature
    KEYWORD_STAGE_TYPE,    // detail: its StageType
    KEYWORD_GENERIC,       // detail: its Generic; a type only within the intrinsics
    KEYWORD_THIS,
    KEYWORD_TECHNIQUE,
    // Reserved words.
    KEYWORD_MODIFIER, // detail: its Modifier
    KEYWORD_BREAK,
    KEYWORD_CASE,
    KEYWORD_CBUFFER,
    KEYWORD_CONTINUE,
    KEYWORD_DEFAULT,
    KEYWORD_DISCARD,
    KEYWORD_DO,
    KEYWORD_ELSE,
    KEYWORD_FALSE,
    KEYWORD_FOR,
    KEYWORD_IF,
    KEYWORD_MATRIX,
    KEYWORD_NAMESPACE,
    KEYWORD_RETURN,
    KEYWORD_STRUCT,
    KEYWORD_SWITCH,
    KEYWORD_TRUE,
    KEYWORD_TYPEDEF,
    KEYWORD_VECTOR,
    KEYWORD_VOID,
    KEYWORD_WHILE,
} Keyword;

typedef enum {
    FEATURE_BUFFERS,
    FEATURE_WRITABLE_TEXTURES,
    FEATURE_RAY_TRACING,
    FEATURE_OTHER_TEXTURES,
} Feature;

typedef enum { SYMBOL_VARIABLE, SYMBOL_FUNCTION, SYMBOL_TYPE, SYMBOL_NAMESPACE } SymbolKind;

typedef struct Name Name;

typedef struct Symbol {
    SymbolKind kind;
    Name *name;
    const Token *token;
    struct Symbol *shadowed; // the one declared before it with the same name
    Variable *variable;
    Function *function;
    const Type *type;
    int modifiers;           // that a typedef carries
    struct Namespace *space; // of a namespace or a struct
    int order;               // among the unit's symbols

    // For locals and parameters.
    const Function *local_to;
    int scope_depth;
    bool is_loop_counter;
    int last_line;
} Symbol;

struct Name {
    Text text;
    Keyword keyword;
    int detail;
    const Type *builtin_type;
    struct Intrinsic *intrinsics;
    Symbol *globals; // the newest first
    int global_count;
    Symbol *locals;
};

// The global scope, a namespace or the inside of a struct.
typedef struct Namespace {
    Map names;
    struct Namespace *outer;
} Namespace;

struct HlslUnit {
    Arena *arena;
    LibrarySources *library;
    Diagnostics *diagnostics;
    TypeTable types;
    Namespace root;
    const Token *recent_token; // a one-entry cache: the parser repeats each lookup
    Name *recent_name;
    ARRAY(Symbol *) symbols;
    ARRAY(struct Intrinsic *) intrinsics;
    ARRAY(Variable *) placed_variables; // those with an explicit offset
    SourceTraits traits;
    ARRAY(const Type *) stream_types;
    int error_count;
    int rejection_count;
    bool suppresses_diagnostics; // further diagnostics would be cascading errors
    bool accepts_notes;          // the last report was not suppressed
    int64_t checking_work;
    int traversal_count;
    struct Emitter *evaluator; // for constant expressions
};

// Allocates the unit in `arena`. It borrows `library` and `diagnostics`.
HlslUnit *unit_create(Arena *arena, LibrarySources *library, Diagnostics *diagnostics);

// These report to the unit's diagnostics, unless those are suppressed. Errors are always counted.
void unit_vreport(HlslUnit *unit, Severity severity, SourcePos pos, const char *code,
                  const char *format, va_list arguments) PRINTF_LIKE(5, 0);
void unit_error(HlslUnit *unit, SourcePos pos, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// For code that Unity rejects, but that compiles here.
void unit_reject(HlslUnit *unit, SourcePos pos, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
void unit_warning(HlslUnit *unit, SourcePos pos, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Attaches a note to the last report, unless that was suppressed.
void unit_note(HlslUnit *unit, SourcePos pos, const char *format, ...) PRINTF_LIKE(3, 4);

// Returns the entry for the identifier `token` in `space`, creating it if necessary. Keywords,
// locals and intrinsics are in the root namespace.
Name *unit_intern_name(HlslUnit *unit, Namespace *space, const Token *token);
// Returns the last declared global of that name and kind in the root namespace, or null.
Symbol *unit_find_global(HlslUnit *unit, const char *name, SymbolKind kind);

#endif
