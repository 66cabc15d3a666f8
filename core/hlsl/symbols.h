// What a unit declares, for an editor's completion, hints and navigation.
#ifndef HLSL_SYMBOLS_H
#define HLSL_SYMBOLS_H

#include "hlsl/hlsl.h"

typedef enum : uint8_t {
    HLSL_SYMBOL_GLOBAL,
    HLSL_SYMBOL_FUNCTION,
    HLSL_SYMBOL_INTRINSIC,
    HLSL_SYMBOL_TYPE,   // a struct or a typedef
    HLSL_SYMBOL_MEMBER, // of a struct, or a texture's method
    HLSL_SYMBOL_PARAMETER,
    HLSL_SYMBOL_LOCAL,
    HLSL_SYMBOL_MACRO,
} HlslSymbolKind;

typedef struct {
    const char *name;
    HlslSymbolKind kind;
    const char *type;      // of a variable or a member, or a function's result
    const char *signature; // "float4 _Color", "float3 shade(float3 normal, out float alpha)"
    const char *parent;    // a member's struct or a local's function, else ""
    const char *doc;       // the comment above it or after it, or ""
    SourcePos pos;
    int last_line; // a parameter or a local is in scope from pos.line to here; else 0
    bool in_library;
} HlslSymbol;

typedef ARRAY(HlslSymbol) HlslSymbols;

// Copies everything into `arena`. Comments are taken from the library, from `shader_text` (the
// text that was lexed) and from what `sources` has read.
HlslSymbols hlsl_list_symbols(Arena *arena, HlslUnit *unit, MacroList macros, Text shader_text,
                              const SourceSet *sources);

// A static string: "global", "function" and so on.
const char *hlsl_symbol_kind_name(HlslSymbolKind kind);

#endif
