// The keyword table, name interning, and the reporting of a unit's diagnostics.
#include "hlsl/unit.h"

#include "base/limits.h"
#include "hlsl/sema/intrinsics.h"

static const struct {
    const char *word;
    Keyword keyword;
    int detail;
} keywords[] = {{"break", KEYWORD_BREAK},
                {"case", KEYWORD_CASE},
                {"cbuffer", KEYWORD_CBUFFER},
                {"class", KEYWORD_STRUCT},
                {"continue", KEYWORD_CONTINUE},
                {"default", KEYWORD_DEFAULT},
                {"discard", KEYWORD_DISCARD},
                {"do", KEYWORD_DO},
                {"else", KEYWORD_ELSE},
                {"false", KEYWORD_FALSE},
                {"for", KEYWORD_FOR},
                {"if", KEYWORD_IF},
                {"interface", KEYWORD_STRUCT},
                {"matrix", KEYWORD_MATRIX},
                {"namespace", KEYWORD_NAMESPACE},
                {"return", KEYWORD_RETURN},
                {"struct", KEYWORD_STRUCT},
                {"switch", KEYWORD_SWITCH},
                {"tbuffer", KEYWORD_CBUFFER},
                {"technique", KEYWORD_TECHNIQUE},
                {"technique10", KEYWORD_TECHNIQUE},
                {"technique11", KEYWORD_TECHNIQUE},
                {"this", KEYWORD_THIS},
                {"true", KEYWORD_TRUE},
                {"typedef", KEYWORD_TYPEDEF},
                {"vector", KEYWORD_VECTOR},
                {"void", KEYWORD_VOID},
                {"while", KEYWORD_WHILE},

                {"const", KEYWORD_MODIFIER, MODIFIER_CONST},
                {"static", KEYWORD_MODIFIER, MODIFIER_STATIC},
                {"uniform", KEYWORD_MODIFIER, MODIFIER_UNIFORM},
                {"extern", KEYWORD_MODIFIER, MODIFIER_UNIFORM},
                {"in", KEYWORD_MODIFIER, MODIFIER_IN},
                {"out", KEYWORD_MODIFIER, MODIFIER_OUT},
                {"inout", KEYWORD_MODIFIER, MODIFIER_IN | MODIFIER_OUT},
                {"nointerpolation", KEYWORD_MODIFIER, MODIFIER_FLAT},
                {"noperspective", KEYWORD_MODIFIER, MODIFIER_NO_PERSPECTIVE},
                {"row_major", KEYWORD_MODIFIER, MODIFIER_ROW_MAJOR},
                {"unsigned", KEYWORD_MODIFIER, MODIFIER_UNSIGNED},
                {"column_major", KEYWORD_MODIFIER, MODIFIER_COLUMN_MAJOR},
                {"inline", KEYWORD_MODIFIER, MODIFIER_IGNORED},
                {"volatile", KEYWORD_MODIFIER, MODIFIER_IGNORED},
                {"centroid", KEYWORD_SOFT_MODIFIER, MODIFIER_CENTROID},
                {"export", KEYWORD_SOFT_MODIFIER, MODIFIER_IGNORED},
                {"groupshared", KEYWORD_SOFT_MODIFIER, MODIFIER_STATIC},
                {"linear", KEYWORD_SOFT_MODIFIER, MODIFIER_IGNORED},
                {"precise", KEYWORD_SOFT_MODIFIER, MODIFIER_IGNORED},
                {"sample", KEYWORD_SOFT_MODIFIER, MODIFIER_IGNORED},
                {"shared", KEYWORD_SOFT_MODIFIER, MODIFIER_IGNORED},
                {"snorm", KEYWORD_SOFT_MODIFIER, MODIFIER_NORMALIZED},
                {"unorm", KEYWORD_SOFT_MODIFIER, MODIFIER_NORMALIZED},

                {"AppendStructuredBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"Buffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"ByteAddressBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"ConsumeStructuredBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RWBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RWByteAddressBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RWStructuredBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"StructuredBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RWTexture1D", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RWTexture1DArray", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RWTexture2D", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RWTexture2DArray", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RWTexture3D", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RasterizerOrderedBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RasterizerOrderedByteAddressBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RasterizerOrderedStructuredBuffer", KEYWORD_UNSUPPORTED, FEATURE_BUFFERS},
                {"RasterizerOrderedTexture1D", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RasterizerOrderedTexture1DArray", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RasterizerOrderedTexture2D", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RasterizerOrderedTexture2DArray", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"RasterizerOrderedTexture3D", KEYWORD_UNSUPPORTED, FEATURE_WRITABLE_TEXTURES},
                {"LineStream", KEYWORD_STAGE_TYPE, STAGE_TYPE_LINE_STREAM},
                {"PointStream", KEYWORD_STAGE_TYPE, STAGE_TYPE_POINT_STREAM},
                {"TriangleStream", KEYWORD_STAGE_TYPE, STAGE_TYPE_TRIANGLE_STREAM},
                {"line", KEYWORD_SOFT_MODIFIER, MODIFIER_LINE},
                {"lineadj", KEYWORD_SOFT_MODIFIER, MODIFIER_LINE_ADJACENCY},
                {"point", KEYWORD_SOFT_MODIFIER, MODIFIER_POINT},
                {"triangle", KEYWORD_SOFT_MODIFIER, MODIFIER_TRIANGLE},
                {"triangleadj", KEYWORD_SOFT_MODIFIER, MODIFIER_TRIANGLE_ADJACENCY},
                {"InputPatch", KEYWORD_STAGE_TYPE, STAGE_TYPE_INPUT_PATCH},
                {"OutputPatch", KEYWORD_STAGE_TYPE, STAGE_TYPE_OUTPUT_PATCH},
                {"RayDesc", KEYWORD_UNSUPPORTED, FEATURE_RAY_TRACING},
                {"RaytracingAccelerationStructure", KEYWORD_UNSUPPORTED, FEATURE_RAY_TRACING},
                {"Texture1DArray", KEYWORD_UNSUPPORTED, FEATURE_OTHER_TEXTURES},
                {"TextureCubeArray", KEYWORD_UNSUPPORTED, FEATURE_OTHER_TEXTURES},

#define GENERIC_KEYWORD(name, word) {word, KEYWORD_GENERIC, GENERIC_##name},
                GENERICS(GENERIC_KEYWORD)
#undef GENERIC_KEYWORD
};

HlslUnit *unit_create(Arena *arena, LibrarySources *library, Diagnostics *diagnostics) {
    HlslUnit *unit = ARENA_NEW(arena, HlslUnit);
    unit->arena = arena;
    unit->library = library;
    unit->diagnostics = diagnostics;
    unit->types.arena = arena;
    Name *names = ARENA_ARRAY(arena, Name, COUNT_OF(keywords));
    for (int i = 0; i < COUNT_OF(keywords); i++) {
        names[i] = (Name){text_from(keywords[i].word), keywords[i].keyword, keywords[i].detail};
        map_put(arena, &unit->root.names, names[i].text, &names[i]);
    }
    return unit;
}

void unit_vreport(HlslUnit *unit, Severity severity, SourcePos pos, const char *code,
                  const char *format, va_list arguments) {
    unit->error_count += severity == SEVERITY_ERROR;
    unit->rejection_count += severity == SEVERITY_REJECTED;
    unit->accepts_notes = !unit->suppresses_diagnostics;
    if (unit->accepts_notes) {
        unit->suppresses_diagnostics = unit->error_count >= LIMIT_DIAGNOSTICS;
        diagnostics_vreport(unit->diagnostics, severity, pos, code, format, arguments);
    }
}

void unit_error(HlslUnit *unit, SourcePos pos, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    unit_vreport(unit, SEVERITY_ERROR, pos, code, format, arguments);
    va_end(arguments);
}

void unit_reject(HlslUnit *unit, SourcePos pos, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    unit_vreport(unit, SEVERITY_REJECTED, pos, code, format, arguments);
    va_end(arguments);
}

void unit_warning(HlslUnit *unit, SourcePos pos, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    unit_vreport(unit, SEVERITY_WARNING, pos, code, format, arguments);
    va_end(arguments);
}

void unit_note(HlslUnit *unit, SourcePos pos, const char *format, ...) {
    if (unit->accepts_notes) {
        va_list arguments;
        va_start(arguments, format);
        diagnostics_vnote(unit->diagnostics, pos, format, arguments);
        va_end(arguments);
    }
}

Name *unit_intern_name(HlslUnit *unit, Namespace *space, const Token *token) {
    if (space == &unit->root && token == unit->recent_token) {
        return unit->recent_name;
    }
    Name *name = map_get_hashed(&space->names, token->text, token->hash);
    if (!name) {
        name = ARENA_NEW(unit->arena, Name);
        name->text = token->text;
        name->builtin_type = type_find_builtin(&unit->types, token->text);
        map_put_hashed(unit->arena, &space->names, token->text, token->hash, name);
    }
    if (space == &unit->root) {
        unit->recent_token = token;
        unit->recent_name = name;
    }
    return name;
}

Symbol *unit_find_global(HlslUnit *unit, const char *name, SymbolKind kind) {
    const Name *entry = map_get(&unit->root.names, text_from(name));
    Symbol *symbol = entry ? entry->globals : nullptr;
    while (symbol && symbol->kind != kind) {
        symbol = symbol->shadowed;
    }
    return symbol;
}

bool hlsl_has_errors(const HlslUnit *unit) {
    return unit->error_count > 0;
}
