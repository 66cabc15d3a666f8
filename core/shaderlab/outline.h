// The syntactic outline of source text that need not compile: a file that is being typed, or code
// pasted with the prose of a web page around it. It is built from the lexer's tokens, without
// preprocessing, so it covers every #if branch.
#ifndef SHADERLAB_OUTLINE_H
#define SHADERLAB_OUTLINE_H

#include "hlsl/preprocess/lexer.h"

// Byte offsets into the text; `end` is exclusive.
typedef struct {
    int start;
    int end;
} OutlineRange;

// A language other than ShaderLab or HLSL, which users paste in place of a shader.
typedef enum : uint8_t {
    FOREIGN_NONE,
    FOREIGN_CSHARP,
    FOREIGN_SHADER_GRAPH,
    FOREIGN_GLSL,
    FOREIGN_COMPUTE,
    FOREIGN_MATERIAL,
} ForeignLanguage;

typedef struct {
    Text name;
    OutlineRange range; // with the comments around it, if the text holds nothing else on that side
    int body_start;     // just after its '{'
    OutlineRange properties; // the whole Properties block; empty if there is none
    ARRAY(Text) property_names;
} OutlineShader;

// The code between CGPROGRAM or CGINCLUDE and ENDCG, or their HLSL forms.
typedef struct {
    OutlineRange range;
    bool is_include; // so its declarations are visible in other blocks
} OutlineBlock;

// A name that begins with '_', as uniforms do, and that a function uses without declaring it.
typedef struct {
    Text name;
    Text callee; // the function whose first argument it is, or empty
    Text member; // the name after the '.' that follows it, or empty
} OutlineReference;

typedef struct {
    Text name;
    const char *parameter_types; // such as "float3,float"; distinguishes overloads
    OutlineRange range;
    bool is_entry_point; // a #pragma names it
    ARRAY(OutlineReference) references;
} OutlineFunction;

// One declarator of a declaration at file scope.
typedef struct {
    Text name;
    Text type;
    bool is_array;
    bool is_uniform;    // neither static nor const
    OutlineRange range; // the whole declaration
} OutlineGlobal;

typedef struct {
    ARRAY(OutlineShader) shaders;
    ARRAY(OutlineBlock) blocks;
    ARRAY(OutlineFunction) functions;
    ARRAY(OutlineGlobal) globals;
    ARRAY(OutlineRange) invalid_tokens; // such as curly quotes outside comments and strings
    bool has_other_code;     // a directive, ';' or brace outside all the functions and globals
    bool has_unicode_spaces; // outside comments and strings
    ForeignLanguage foreign_language;
} Outline;

// Never fails, and takes time linear in `text`. The result lives in `arena` and borrows from it.
Outline outline_parse(Arena *arena, Text text);

// The language that this token alone identifies, if any.
ForeignLanguage token_get_foreign_language(const Token *token);

// Token predicates shared with completion.c

typedef enum : uint8_t { MARKER_NONE, MARKER_PROGRAM, MARKER_INCLUDE, MARKER_END } BlockMarker;

// Classifies CGPROGRAM, HLSLINCLUDE, ENDCG and the like.
BlockMarker token_get_block_marker(const Token *token);
// Whether it is an identifier that can be a type or a declared name: not `return`, `else`, etc.
bool token_is_name(const Token *token);

// Lexes a copy of `text`, in `arena`, in which every token's text lies at its original offset and
// an unterminated "/*" hides nothing.
const Source *outline_lex(Arena *arena, Text text);
OutlineRange token_get_range(const Source *source, const Token *token);

#endif
