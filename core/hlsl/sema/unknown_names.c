// Diagnostics for an undeclared name, with a hint: its HLSL spelling if it is GLSL, the include
// that declares it, or the nearest declared name.
#include "hlsl/preprocess/library_index.h"
#include "hlsl/sema/check.h"
#include "hlsl/sema/intrinsics.h"

typedef enum {
    GLSL_NAME,
    GLSL_MATRIX,
    GLSL_QUALIFIER,
    GLSL_STATEMENT,
    GLSL_MODULO,
    GLSL_VARIABLE
} GlslKind;

typedef struct {
    const char *glsl;
    const char *hlsl;
    GlslKind kind;
} GlslSpelling;

static const GlslSpelling spellings[] = {
    {"vec2", "float2"},
    {"vec3", "float3"},
    {"vec4", "float4"},
    {"ivec2", "int2"},
    {"ivec3", "int3"},
    {"ivec4", "int4"},
    {"uvec2", "uint2"},
    {"uvec3", "uint3"},
    {"uvec4", "uint4"},
    {"bvec2", "bool2"},
    {"bvec3", "bool3"},
    {"bvec4", "bool4"},
    {"mat2", "float2x2", GLSL_MATRIX},
    {"mat3", "float3x3", GLSL_MATRIX},
    {"mat4", "float4x4", GLSL_MATRIX},
    {"samplerCube", "samplerCUBE"},
    {"highp", "float", GLSL_QUALIFIER},
    {"mediump", "half", GLSL_QUALIFIER},
    {"lowp", "half", GLSL_QUALIFIER},
    {"precision", "", GLSL_STATEMENT},
    {"mix", "lerp"},
    {"fract", "frac"},
    {"mod", "x - y * floor(x / y)", GLSL_MODULO},
    {"inversesqrt", "rsqrt"},
    {"dFdx", "ddx"},
    {"dFdy", "ddy"},
    {"roundEven", "round"},
    {"texture", "tex2D"},
    {"texture2D", "tex2D"},
    {"textureCube", "texCUBE"},
    {"textureLod", "tex2Dlod(sampler, float4(uv, 0, level))"},
    {"textureGrad", "tex2Dgrad"},
    {"texelFetch", "Texture2D.Load"},
    {"floatBitsToInt", "asint"},
    {"floatBitsToUint", "asuint"},
    {"intBitsToFloat", "asfloat"},
    {"uintBitsToFloat", "asfloat"},
    {"lessThan", "a < b"},
    {"lessThanEqual", "a <= b"},
    {"greaterThan", "a > b"},
    {"greaterThanEqual", "a >= b"},
    {"gl_Position", "SV_POSITION", GLSL_VARIABLE},
    {"gl_FragCoord", "SV_POSITION", GLSL_VARIABLE},
    {"gl_FragColor", "SV_Target", GLSL_VARIABLE},
    {"iTime", "_Time.y"},
    {"iGlobalTime", "_Time.y"},
    {"iResolution", "_ScreenParams.xy"},
};

// Everyday names that mean the same in the Built-in pipeline and in URP.
static const struct {
    const char *built_in;
    const char *universal;
} counterparts[] = {
    {"UNITY_PI", "PI"},
    {"UNITY_TWO_PI", "TWO_PI"},
    {"UNITY_HALF_PI", "HALF_PI"},
    {"UNITY_INV_PI", "INV_PI"},
    {"UnityObjectToClipPos", "TransformObjectToHClip"},
    {"UnityWorldToClipPos", "TransformWorldToHClip"},
    {"UnityWorldToViewPos", "TransformWorldToView"},
    {"UnityObjectToWorldNormal", "TransformObjectToWorldNormal"},
    {"UnityObjectToWorldDir", "TransformObjectToWorldDir"},
    {"UnityWorldToObjectDir", "TransformWorldToObjectDir"},
    {"UnityWorldSpaceViewDir", "GetWorldSpaceViewDir"},
    {"UnpackScaleNormal", "UnpackNormalScale"},
    {"UNITY_INITIALIZE_OUTPUT", "ZERO_INITIALIZE"},
    {"ShadeSH9", "SampleSH"},
    {"_WorldSpaceLightPos0", "_MainLightPosition"},
    {"_LightColor0", "_MainLightColor"},
};

// What Unity supplies for a texture, under its name and one of these.
static const char *const texture_suffixes[] = {"_ST", "_TexelSize", "_HDR"};

static const char *const shaderlab_commands[] = {"Blend",  "BlendOp",     "ColorMask", "Cull",
                                                 "Offset", "Stencil",     "Tags",      "ZTest",
                                                 "ZWrite", "AlphaToMask", "LOD"};

constexpr int MAX_SUGGESTION_CANDIDATES = 4000;

static const char *const common_types[] = {
    "float",   "float2",    "float3",    "float4",      "float2x2",  "float3x3",     "float4x4",
    "half",    "half2",     "half3",     "half4",       "fixed",     "fixed2",       "fixed3",
    "fixed4",  "int",       "uint",      "bool",        "void",      "struct",       "return",
    "uniform", "sampler2D", "sampler3D", "samplerCUBE", "Texture2D", "SamplerState",
};

static const GlslSpelling *find_glsl_spelling(Text name) {
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (text_equals_string(name, spellings[i].glsl)) {
            return &spellings[i];
        }
    }
    return nullptr;
}

static const char *find_counterpart(Text name) {
    for (int i = 0; i < COUNT_OF(counterparts); i++) {
        if (text_equals_string(name, counterparts[i].built_in)) {
            return counterparts[i].universal;
        }
        if (text_equals_string(name, counterparts[i].universal)) {
            return counterparts[i].built_in;
        }
    }
    return nullptr;
}

static bool describes_texture(const char *name) {
    for (int i = 0; i < COUNT_OF(texture_suffixes); i++) {
        if (string_ends_with_ignore_case(name, texture_suffixes[i])) {
            return true;
        }
    }
    return false;
}

static bool is_shaderlab_command(const Token *name) {
    for (int i = 0; i < COUNT_OF(shaderlab_commands) && name->starts_line; i++) {
        if (text_equals_ignore_case(name->text, shaderlab_commands[i])) {
            return true;
        }
    }
    return false;
}

static bool has_prefix(const char *name, const char *const *prefixes, int count) {
    for (int i = 0; i < count; i++) {
        if (string_starts_with(name, prefixes[i])) {
            return true;
        }
    }
    return false;
}

// Types such as uint16_t4, and the wave intrinsics.
static bool needs_shader_model_6(const char *name) {
    static const char *const prefixes[] = {
        "int8_t",          "uint8_t",    "int16_t",      "uint16_t",   "float16_t",
        "int64_t",         "uint64_t",   "float64_t",    "WaveActive", "WaveGetLane",
        "WaveIsFirstLane", "WavePrefix", "WaveReadLane", "QuadRead"};
    return has_prefix(name, prefixes, COUNT_OF(prefixes));
}

// Intrinsics and texture methods of shader model 5 that the library does not define.
static bool is_unsupported_intrinsic(const char *name) {
    static const char *const prefixes[] = {"Interlocked",
                                           "EvaluateAttribute",
                                           "GetRenderTargetSample",
                                           "GetSamplePosition",
                                           "GatherCmp",
                                           "CheckAccessFullyMapped",
                                           "asdouble",
                                           "msad4"};
    return has_prefix(name, prefixes, COUNT_OF(prefixes));
}

// The types of Microsoft's effect files, which Unity parses and ignores. Only a global can have
// one.
static bool is_effect_type(const Parser *parser, const Token *token) {
    static const char *const types[] = {"ComputeShader", "DepthStencilView", "DomainShader",
                                        "fxgroup",       "GeometryShader",   "HullShader",
                                        "PixelShader",   "RenderTargetView", "technique",
                                        "texture",       "VertexShader"};
    if (parser->scope_depth > 0 || token[1].kind == TOKEN_LESS) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(types); i++) {
        if (text_equals_ignore_case(token->text, types[i])) {
            return true;
        }
    }
    bool is_top_level = !parser->space->outer && parser->cost_owner == parser->function;
    return is_top_level && text_equals_ignore_case(token->text, "string");
}

static bool is_effect_value(const Parser *parser, const Token *token) {
    Text name = token->text;
    return parser->allows_effect_values &&
           (text_equals_string(name, "compile") || text_equals_string(name, "NULL") ||
            text_equals_string(name, "sampler_state") ||
            (name.length > 2 && is_profile_name(name)));
}

// Reports valid HLSL that is not implemented. Returns false for any other name.
static bool report_unsupported_name(Parser *parser, const Token *token, const char *name,
                                    NameKind expected) {
    if (needs_shader_model_6(name)) {
        parser_error(parser, token, "unsupported",
                     "'%s' needs shader model 6, which is not supported", name);
    } else if (expected == NAME_FUNCTION && is_unsupported_intrinsic(name)) {
        parser_error(parser, token, "unsupported", "the intrinsic '%s' is not supported", name);
    } else if (expected == NAME_TYPE ? is_effect_type(parser, token)
                                     : is_effect_value(parser, token)) {
        parser_error(parser, token, "unsupported",
                     "'%s' belongs to Direct3D effect files, and is not supported", name);
    } else {
        return false;
    }
    parser->unit->suppresses_diagnostics |= !parser->is_fork;
    return true;
}

static bool matches_name_kind(const Symbol *symbol, NameKind expected) {
    if (symbol->kind == SYMBOL_VARIABLE) {
        return expected == NAME_VALUE;
    }
    return symbol->kind == (expected == NAME_TYPE ? SYMBOL_TYPE : SYMBOL_FUNCTION) &&
           expected != NAME_VALUE;
}

// The newest are offered first, and so win a tie.
static Text find_nearest_name(const Parser *parser, Text misspelled, NameKind expected) {
    const HlslUnit *unit = parser->unit;
    Suggestion suggestion = {.misspelled = misspelled};
    for (int i = unit->symbols.count - 1;
         i >= MAX(unit->symbols.count - MAX_SUGGESTION_CANDIDATES, 0); i--) {
        const Symbol *symbol = unit->symbols.items[i];
        bool is_in_scope = !symbol->local_to || symbol->name->locals == symbol;
        if (is_in_scope && matches_name_kind(symbol, expected) &&
            !text_equals(symbol->token->text, misspelled)) {
            suggestion_add_candidate(&suggestion, symbol->token->text);
        }
    }
    for (int i = 0; i < unit->intrinsics.count && expected == NAME_FUNCTION; i++) {
        const Intrinsic *intrinsic = unit->intrinsics.items[i];
        if (!intrinsic->is_method && !intrinsic_is_private(intrinsic)) {
            suggestion_add_candidate(&suggestion, intrinsic->start[1].text);
        }
    }
    for (int i = 0; i < COUNT_OF(common_types) && expected != NAME_VALUE; i++) {
        suggestion_add_candidate(&suggestion, text_from(common_types[i]));
    }
    return suggestion.best;
}

// A function's definition further down, which HLSL does not look ahead for.
static const Token *find_later_definition(const Token *name) {
    int depth = 0;
    for (const Token *token = name + 1; token->kind != TOKEN_END; token++) {
        depth += (token->kind == TOKEN_LEFT_BRACE) - (token->kind == TOKEN_RIGHT_BRACE);
        if (depth < 0 && token->hash == name->hash && text_equals(token->text, name->text) &&
            token[-1].kind == TOKEN_IDENTIFIER && !text_equals_string(token[-1].text, "return")) {
            return token;
        }
    }
    return nullptr;
}

// Reports a declared name of the wrong kind. Returns false if it is not declared.
static bool report_misuse(Parser *parser, const Token *token, const char *name) {
    Reference reference = parser_resolve(parser, token);
    const Symbol *symbol = reference.symbol;
    const Intrinsic *intrinsic = reference.name->intrinsics;
    if (symbol && symbol->variable) {
        parser_error(parser, token, "unknown-name",
                     "'%s' is a variable, which cannot be used in this way", name);
    } else if (symbol && !symbol->function) {
        parser_error(parser, token, "unknown-name", "'%s' is not a value", name);
    } else if (symbol || (intrinsic && !intrinsic->is_method)) {
        parser_error(parser, token, "unknown-name",
                     "'%s' is a function, which needs its arguments in brackets", name);
    } else {
        return false;
    }
    return true;
}

static void report_glsl(Parser *parser, const Token *token, const GlslSpelling *spelling) {
    const char *glsl = spelling->glsl;
    const char *hlsl = spelling->hlsl;
    switch (spelling->kind) {
    case GLSL_NAME:
        parser_error(parser, token, "glsl-spelling", "'%s' is GLSL; in Unity's HLSL, write %s",
                     glsl, hlsl);
        break;
    case GLSL_MATRIX:
        parser_error(
            parser, token, "glsl-spelling",
            "'%s' is GLSL; in Unity's HLSL, write %s, filled by rows and applied with mul()", glsl,
            hlsl);
        break;
    case GLSL_QUALIFIER:
        parser_error(parser, token, "glsl-spelling",
                     "'%s' is GLSL; in Unity's HLSL, write %s, with no qualifier", glsl, hlsl);
        break;
    case GLSL_STATEMENT:
        parser_error(parser, token, "glsl-spelling",
                     "'%s' is GLSL; in Unity's HLSL, leave the line out", glsl);
        break;
    case GLSL_MODULO:
        parser_error(parser, token, "glsl-spelling",
                     "'%s' is GLSL; in Unity's HLSL, write %s, since fmod differs below zero", glsl,
                     hlsl);
        break;
    case GLSL_VARIABLE:
        parser_error(
            parser, token, "glsl-spelling",
            "'%s' is GLSL; in Unity's HLSL, declare an input or output with the semantic %s", glsl,
            hlsl);
        break;
    }
}

// Returns false if no include for this pipeline declares the name.
static bool report_missing_include(Parser *parser, const Token *token, const char *name,
                                   LibraryMatch match) {
    if (match.include && match.is_included) {
        parser_error(parser, token, "unknown-name",
                     "'%s' is not declared here; \"%s\" declares it, but only further down, or "
                     "under keywords that this pass lacks",
                     name, match.include);
    } else if (match.include && !match.is_for_other_pipeline) {
        parser_error(parser, token, "unknown-name",
                     "'%s' is not declared; it comes with #include \"%s\"", name, match.include);
    } else {
        return false;
    }
    return true;
}

static bool report_later_definition(Parser *parser, const Token *token, const char *name,
                                    NameKind expected) {
    const Token *later = expected == NAME_TYPE ? nullptr : find_later_definition(token);
    if (!later || (later[1].kind == TOKEN_LEFT_PAREN) != (expected == NAME_FUNCTION) ||
        (expected != NAME_FUNCTION && name[0] != '_')) {
        return false;
    }
    parser_error(parser, token, "unknown-name",
                 "'%s' is not declared yet; move its declaration at line %d above this use", name,
                 later->pos.line);
    return true;
}

static void report_undeclared(Parser *parser, const Token *token, const char *name,
                              NameKind expected) {
    LibraryMatch match = library_find_declaration(parser->unit, token);
    if (report_missing_include(parser, token, name, match) ||
        report_later_definition(parser, token, name, expected)) {
        return;
    }
    const char *counterpart = match.include ? find_counterpart(token->text) : nullptr;
    bool looks_like_property = expected == NAME_VALUE && name[0] == '_';
    Text nearest = find_nearest_name(parser, token->text, expected);
    if (counterpart) {
        parser_error(
            parser, token, "unknown-name",
            "'%s' is not declared; it belongs to another render pipeline, and here it is '%s'",
            name, counterpart);
    } else if (expected == NAME_VALUE && describes_texture(name)) {
        parser_error(parser, token, "unknown-name",
                     "'%s' is not declared; Unity fills it in once you declare it: float4 %s;",
                     name, name);
    } else if (match.include && !looks_like_property) {
        parser_error(parser, token, "unknown-name",
                     "'%s' is not declared; it belongs to another render pipeline, in \"%s\"", name,
                     match.include);
    } else if (nearest.length) {
        parser_error(parser, token, "unknown-name", "'%s' is not declared; did you mean '%.*s'?",
                     name, TEXT_ARGS(nearest));
    } else if (looks_like_property) {
        parser_error(
            parser, token, "unknown-name",
            "'%s' is not declared; a property needs a variable of the same name in the program too",
            name);
    } else {
        parser_error(parser, token, "unknown-name", "'%s' is not declared", name);
    }
}

void report_unknown_name(Parser *parser, const Token *token, NameKind expected) {
    const char *name = text_copy(parser->arena, token->text);
    if (!parser_diagnostics_enabled(parser)) {
        parser_error(parser, token, "unknown-name", "'%s' is not declared", name);
        return;
    }
    if (report_misuse(parser, token, name) ||
        report_unsupported_name(parser, token, name, expected)) {
        return;
    }
    const GlslSpelling *spelling = find_glsl_spelling(token->text);
    if (expected == NAME_TYPE && parser->scope_depth == 0 && is_shaderlab_command(token)) {
        parser_error(parser, token, "syntax",
                     "'%s' is ShaderLab, not HLSL; move this line above CGPROGRAM or HLSLPROGRAM",
                     name);
        parser->unit->suppresses_diagnostics = true;
    } else if (spelling) {
        report_glsl(parser, token, spelling);
    } else {
        report_undeclared(parser, token, name, expected);
    }
}

static Text find_nearest_member(const Parser *parser, Text misspelled, const Type *type) {
    Suggestion suggestion = {.misspelled = misspelled};
    for (int i = 0; i < MIN(type->members.count, MAX_SUGGESTION_CANDIDATES); i++) {
        suggestion_add_candidate(&suggestion, type->members.items[i]->name->text);
    }
    for (int i = 0; i < parser->unit->intrinsics.count && type->kind == TYPE_TEXTURE; i++) {
        const Intrinsic *intrinsic = parser->unit->intrinsics.items[i];
        if (intrinsic->is_method && !intrinsic_is_private(intrinsic)) {
            suggestion_add_candidate(&suggestion, intrinsic->start[1].text);
        }
    }
    return suggestion.best;
}

void report_unknown_member(Parser *parser, const Token *token, const Type *type) {
    const char *owner = parser_get_type_name(parser, type);
    const char *name = text_copy(parser->arena, token->text);
    Text nearest = parser_diagnostics_enabled(parser)
                       ? find_nearest_member(parser, token->text, type)
                       : (Text){};
    if (type->kind == TYPE_TEXTURE && report_unsupported_name(parser, token, name, NAME_FUNCTION)) {
        return;
    }
    if (type->kind == TYPE_MATRIX) {
        parser_error(parser, token, "unknown-member",
                     "%s has no member '%s'; its components are named like _m01 or _12, or indexed "
                     "as [0][1]",
                     owner, name);
    } else if (type_is_numeric(type)) {
        parser_error(parser, token, "unknown-member",
                     "%s has no member '%s'; pick up to four of either %.*s or %.*s", owner, name,
                     type->columns, "xyzw", type->columns, "rgba");
    } else if (type->kind == TYPE_SAMPLER) {
        parser_error(
            parser, token, "unknown-member",
            "%s has no member '%s'; read it with tex2D() or the like, or declare it as a Texture2D",
            owner, name);
    } else if (nearest.length) {
        parser_error(parser, token, "unknown-member", "%s has no member '%s'; did you mean '%.*s'?",
                     owner, name, TEXT_ARGS(nearest));
    } else {
        parser_error(parser, token, "unknown-member", "%s has no member '%s'", owner, name);
    }
}
