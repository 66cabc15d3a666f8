// Variant selection and compilation. A variant has one keyword from each keyword set of its pass,
// and is compiled on first use and cached by that selection.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "shaderlab/pass_code.h"

// Direct3D 11 in a desktop editor, at the highest quality tier.
static const char *const PLATFORM_MACROS[] = {
    "SHADERPOND",
    "SHADER_API_D3D11",
    "SHADER_API_DESKTOP",
    "UNITY_COMPILER_HLSL",
    "UNITY_REVERSED_Z",
    "UNITY_UV_STARTS_AT_TOP",
    "UNITY_PBS_USE_BRDF1",
    "UNITY_SPECCUBE_BOX_PROJECTION",
    "UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS",
    "UNITY_ENABLE_DETAIL_NORMALMAP",
};

static const char *const PASS_MACROS[LIGHT_MODE_OTHER + 1] = {
    [LIGHT_MODE_FORWARD_BASE] = "UNITY_PASS_FORWARDBASE",
    [LIGHT_MODE_FORWARD_ADD] = "UNITY_PASS_FORWARDADD",
    [LIGHT_MODE_SHADOW_CASTER] = "UNITY_PASS_SHADOWCASTER",
};

// What the library declares. A variant that fails to compile in one dialect is tried in the next.
typedef struct {
    const char *unity_version;
    // Adds names that Unity's includes lack, so that a shader that relies on them still draws.
    bool is_lenient;
} Dialect;

enum { DIALECT_COUNT = 3 };
static const Dialect DIALECTS[DIALECT_COUNT] = {
    {"202230"}, {"60030000"}, {"202230", .is_lenient = true}};
static const Dialect UNITY_6_DIALECTS[DIALECT_COUNT] = {
    {"60030000"}, {"202230"}, {"60030000", .is_lenient = true}};

// One run of the preprocessor and the parser.
typedef struct {
    const ShaderPass *pass;
    const VariantOptions *options;
    const Dialect *dialect;
    Diagnostics *diagnostics;
    MacroUsage stage_usage; // whether the code has tested a SHADER_STAGE_* macro
} ParseRequest;

typedef struct {
    Arena arena;
    const IrProgram *program;
    Diagnostics diagnostics;
    bool is_parsed; // any error comes from code generation
} Variant;

typedef struct {
    HlslEntryPoint entry_points[IR_STAGE_COUNT];
    int count;
    bool failed;
} ParsedStages;

// Variant selection

static bool is_enabled(const VariantOptions *options, const char *keyword) {
    for (int i = 0; i < options->keyword_count; i++) {
        if (string_equals(options->keywords[i], keyword)) {
            return true;
        }
    }
    return false;
}

// The first enabled keyword of the set, or else its first keyword.
int select_keyword(const ShaderPass *pass, int set_index, const VariantOptions *options) {
    if (options->selection) {
        return options->selection[set_index];
    }
    const KeywordSet *set = &pass->keyword_sets.items[set_index];
    for (int i = 0; i < set->count; i++) {
        if (set->items[i][0] && is_enabled(options, set->items[i])) {
            return i;
        }
    }
    return 0;
}

// AlphaToMask is compiled into the program, so it is part of the variant.
static bool has_alpha_to_mask(const PassCode *code, const VariantOptions *options) {
    StateValue value = code->scope.state[STATE_ALPHA_TO_MASK];
    if (value.property && options->lookup) {
        return options->lookup(options->lookup_context, value.property) != 0;
    }
    const ShaderProperty *property =
        value.property ? shader_find_property(&code->owner->shader, value.property) : nullptr;
    return (property ? property->value[0] : value.number) != 0;
}

static uint64_t get_variant_key(const ShaderPass *pass, const VariantOptions *options) {
    uint64_t key = hash_number(0, (uint64_t)pass->code->index);
    key = hash_number(key, options->linear + 2U * options->debug + 4U * options->unoptimised);
    key = hash_number(key, options->is_unity_6);
    key = hash_number(key, has_alpha_to_mask(pass->code, options));
    for (int i = 0; i < pass->keyword_sets.count; i++) {
        key = hash_number(key, (uint64_t)select_keyword(pass, i, options));
    }
    return key;
}

// Preprocessing and parsing

Preprocessor *create_platform_preprocessor(Arena *arena, SourceSet *sources,
                                           Diagnostics *diagnostics) {
    Preprocessor *preprocessor = preprocessor_create(arena, sources, diagnostics);
    for (int i = 0; i < COUNT_OF(PLATFORM_MACROS); i++) {
        preprocessor_define(preprocessor, PLATFORM_MACROS[i], "1");
    }
    preprocessor_define(preprocessor, "UNITY_VERSION", DIALECTS->unity_version);
    return preprocessor;
}

int pass_get_target(const ShaderPass *pass) {
    return (int)strtol(pass->code->target, nullptr, 10);
}

static void define_variant(Preprocessor *preprocessor, const ShaderPass *pass,
                           const VariantOptions *options) {
    preprocessor_define(preprocessor, "SHADER_TARGET", pass->code->target);
    if (!options->linear) {
        preprocessor_define(preprocessor, "UNITY_COLORSPACE_GAMMA", "1");
    }
    if (PASS_MACROS[pass->light_mode]) {
        preprocessor_define(preprocessor, PASS_MACROS[pass->light_mode], "1");
    }
    for (int i = 0; i < pass->keyword_sets.count; i++) {
        const KeywordSet *set = &pass->keyword_sets.items[i];
        for (int j = 0; j < set->count; j++) {
            preprocessor_assume_false(preprocessor, set->items[j]);
            if (options->keyword_usage) {
                preprocessor_watch(preprocessor, set->items[j], &options->keyword_usage[i]);
            }
        }
        const char *keyword = set->items[select_keyword(pass, i, options)];
        if (keyword[0]) {
            preprocessor_define(preprocessor, keyword, "1");
        }
    }
}

static void define_stage(Preprocessor *preprocessor, ParseRequest *request, IrStageKind stage) {
    preprocessor_define(preprocessor, "UNITY_VERSION", request->dialect->unity_version);
    if (request->dialect->is_lenient) {
        preprocessor_define(preprocessor, "POND_LENIENT", "1");
    }
    preprocessor_define(preprocessor, hlsl_get_stage_macro(stage), "1");
    for (IrStageKind kind = 0; kind < IR_STAGE_COUNT; kind++) {
        preprocessor_watch(preprocessor, hlsl_get_stage_macro(kind), &request->stage_usage);
    }
}

static ParsedVariant preprocess_pass(Arena *arena, ParseRequest *request, IrStageKind stage) {
    const ShaderPass *pass = request->pass;
    const PassCode *code = pass->code;
    SourceSet *sources = &code->owner->sources;
    ParsedVariant parsed = {.arena = arena, .pass = pass, .diagnostics = request->diagnostics};
    parsed.preprocessor = create_platform_preprocessor(arena, sources, request->diagnostics);
    define_variant(parsed.preprocessor, pass, request->options);
    define_stage(parsed.preprocessor, request, stage);
    if (code->language == LANGUAGE_CG) {
        const Source *implied =
            library_get_source(sources->library, "builtin/UnityShaderUtilities.cginc");
        parsed.failed = !preprocessor_feed(parsed.preprocessor, implied);
    }
    for (int i = 0; i < code->blocks.count && !parsed.failed; i++) {
        parsed.failed = !preprocessor_feed(parsed.preprocessor, code->blocks.items[i].source);
    }
    return parsed;
}

bool pass_preprocesses(const ShaderPass *pass, Diagnostics *diagnostics) {
    Diagnostics results[DIALECT_COUNT] = {};
    VariantOptions options = {};
    bool failed = true;
    for (int i = 0; i < DIALECT_COUNT && failed && !has_limit_error(results, 0); i++) {
        Arena scratch = {};
        ParseRequest request = {pass, &options, &DIALECTS[i], &results[i]};
        failed = preprocess_pass(&scratch, &request, IR_STAGE_FRAGMENT).failed;
        arena_free(&scratch);
    }
    if (failed || !results->error_count) {
        diagnostics_append(diagnostics, results);
    }
    for (int i = 0; i < DIALECT_COUNT; i++) {
        diagnostics_free(&results[i]);
    }
    return !failed;
}

static void parse_tokens(ParsedVariant *parsed) {
    parsed->unit = hlsl_parse(parsed->arena, preprocessor_get_tokens(parsed->preprocessor),
                              parsed->pass->code->owner->sources.library, parsed->diagnostics);
    parsed->failed |= hlsl_has_errors(parsed->unit);
}

static void add_surface_stages(ParsedVariant *parsed) {
    parsed->stages = generate_surface_stages(parsed->arena, parsed->pass,
                                             preprocessor_get_tokens(parsed->preprocessor),
                                             parsed->unit, parsed->diagnostics);
    parsed->failed = !parsed->stages;
    if (parsed->stages) {
        SourcePos origin = parsed->pass->code->surface->pragma->pos;
        const Source *source = lex_generated(parsed->arena, text_from(parsed->stages), origin);
        preprocessor_restart_output(parsed->preprocessor);
        parsed->failed = !preprocessor_feed(parsed->preprocessor, source);
    }
    if (!parsed->failed) {
        hlsl_parse_more(parsed->unit, preprocessor_get_tokens(parsed->preprocessor));
        parsed->failed = hlsl_has_errors(parsed->unit);
    }
}

static void parse_preprocessed(ParsedVariant *parsed) {
    if (!parsed->failed) {
        parse_tokens(parsed);
    }
    if (!parsed->failed && parsed->pass->code->surface) {
        add_surface_stages(parsed);
    }
}

ParsedVariant parse_variant(Arena *arena, const ShaderPass *pass, const VariantOptions *options,
                            Diagnostics *diagnostics) {
    ParseRequest *request = ARENA_NEW(arena, ParseRequest);
    *request = (ParseRequest){pass, options, DIALECTS, diagnostics};
    ParsedVariant parsed = preprocess_pass(arena, request, IR_STAGE_FRAGMENT);
    parse_preprocessed(&parsed);
    return parsed;
}

static bool have_same_tokens(const ParsedVariant *a, const ParsedVariant *b) {
    TokenList first = preprocessor_get_tokens(a->preprocessor);
    TokenList second = preprocessor_get_tokens(b->preprocessor);
    bool is_same = first.count == second.count;
    for (int i = 0; i < first.count && is_same; i++) {
        is_same = text_equals(first.items[i].text, second.items[i].text) &&
                  first.items[i].pos.line == second.items[i].pos.line;
    }
    return is_same;
}

// Stages share the fragment stage's unit, unless a SHADER_STAGE_* macro changes their source.
static ParsedVariant parse_stage(ParseRequest *request, IrStageKind stage,
                                 const ParsedVariant *fragment) {
    if (fragment->failed || !request->stage_usage) {
        return *fragment;
    }
    ParsedVariant parsed = preprocess_pass(fragment->arena, request, stage);
    if (!parsed.failed && have_same_tokens(&parsed, fragment)) {
        return *fragment;
    }
    parse_preprocessed(&parsed);
    return parsed;
}

// Compiling

static void record_uniforms(LoadedShader *loaded, HlslUnit *unit, Diagnostics *diagnostics) {
    HlslFields uniforms = hlsl_reflect_uniforms(unit);
    warn_of_mistyped_uniforms(&loaded->shader, &uniforms, diagnostics);
    for (int i = 0; i < uniforms.count; i++) {
        if (!map_get(&loaded->declared, text_from(uniforms.items[i].name))) {
            char *name = string_copy(&loaded->arena, uniforms.items[i].name);
            map_put(&loaded->arena, &loaded->declared, text_from(name), name);
            if (!uniforms.items[i].in_library) {
                SourcePos pos = uniforms.items[i].pos;
                pos.file = string_copy(&loaded->arena, pos.file);
                map_put(&loaded->arena, &loaded->user_uniforms, text_from(name),
                        arena_copy(&loaded->arena, &pos, 1, sizeof pos));
            }
        }
    }
}

// Parses the source of each stage of the pass, up to the first that fails.
static ParsedStages parse_stages(Arena *arena, ParseRequest *request) {
    const PassCode *code = request->pass->code;
    ParsedVariant fragment = preprocess_pass(arena, request, IR_STAGE_FRAGMENT);
    parse_preprocessed(&fragment);
    if (fragment.unit) {
        record_uniforms(code->owner, fragment.unit, request->diagnostics);
    }
    ParsedStages stages = {.failed = fragment.failed};
    for (IrStageKind stage = 0; stage < IR_STAGE_COUNT && !stages.failed; stage++) {
        if (!code->entries[stage].name) {
            continue;
        }
        ParsedVariant parsed =
            stage == IR_STAGE_FRAGMENT ? fragment : parse_stage(request, stage, &fragment);
        if (parsed.unit && parsed.unit != fragment.unit) {
            record_uniforms(code->owner, parsed.unit, request->diagnostics);
        }
        stages.entry_points[stages.count++] =
            (HlslEntryPoint){stage, parsed.unit, code->entries[stage]};
        stages.failed = parsed.failed;
    }
    return stages;
}

static IrProgram *compile_stages(Arena *arena, const ParseRequest *request,
                                 const ParsedStages *stages) {
    const PassCode *code = request->pass->code;
    return hlsl_compile(arena, &(HlslOptions){
                                   .entry_points = stages->entry_points,
                                   .entry_point_count = stages->count,
                                   .debug = request->options->debug,
                                   .optimize = !request->options->unoptimised,
                                   .target = pass_get_target(request->pass),
                                   .alpha_to_mask = has_alpha_to_mask(code, request->options),
                               });
}

static Variant *compile_dialect(const ShaderPass *pass, const VariantOptions *options,
                                const Dialect *dialect, uint64_t key) {
    LoadedShader *owner = pass->code->owner;
    Variant *variant = memory_alloc(1, sizeof(Variant));
    Arena scratch = {};
    uint64_t sources_hash = owner->sources.hash;
    ParseRequest request = {pass, options, dialect, &variant->diagnostics};
    ParsedStages stages = parse_stages(&scratch, &request);
    owner->has_late_includes |= owner->sources.hash != sources_hash;
    variant->is_parsed = !stages.failed;
    IrProgram *program =
        stages.failed ? nullptr : compile_stages(&variant->arena, &request, &stages);
    if (program) {
        // An include that a macro names may have been read since the shader was given its id.
        program->id = hash_number(hash_number(owner->shader.id, owner->sources.hash), key);
    }
    variant->program = program;
    explain_undeclared_properties(&owner->shader, &variant->diagnostics);
    arena_free(&scratch);
    return variant;
}

// The lenient program is drawn, and the strict dialect's errors are what Unity would report.
static void add_rejections(Variant *lenient, const Variant *strict) {
    for (int i = 0; i < strict->diagnostics.list.count; i++) {
        Diagnostic diagnostic = strict->diagnostics.list.items[i];
        if (diagnostic.severity == SEVERITY_ERROR) {
            diagnostic.severity = SEVERITY_REJECTED;
            diagnostics_add(&lenient->diagnostics, &diagnostic);
        }
    }
}

static Variant *compile_variant(const ShaderPass *pass, const VariantOptions *options,
                                uint64_t key) {
    const Dialect *dialects = options->is_unity_6 ? UNITY_6_DIALECTS : DIALECTS;
    Variant *first = compile_dialect(pass, options, dialects, key);
    if (first->program || has_limit_error(&first->diagnostics, 0)) {
        return first;
    }
    for (int i = 1; i < DIALECT_COUNT; i++) {
        Variant *retry = compile_dialect(pass, options, &dialects[i], key);
        if (retry->program) {
            if (dialects[i].is_lenient) {
                add_rejections(retry, first);
            }
            destroy_variant(nullptr, first);
            return retry;
        }
        destroy_variant(nullptr, retry);
    }
    return first;
}

void destroy_variant(void *context, void *value) {
    (void)context;
    Variant *variant = value;
    arena_free(&variant->arena);
    diagnostics_free(&variant->diagnostics);
    free(variant);
}

void verify_variant(const ShaderPass *pass, const int *selection, MacroUsage *usage,
                    Diagnostics *diagnostics) {
    VariantOptions options = {.selection = selection};
    options.keyword_usage = usage;
    Variant *variant = compile_variant(pass, &options, 0);
    for (int i = 0; i < variant->diagnostics.list.count; i++) {
        Diagnostic diagnostic = variant->diagnostics.list.items[i];
        // The limits on a compiled program are ours, and Unity may accept it.
        if (variant->is_parsed && string_equals(diagnostic.code, "limit")) {
            diagnostic.code = DIAGNOSTIC_UNSUPPORTED;
        }
        diagnostics_add(diagnostics, &diagnostic);
    }
    destroy_variant(nullptr, variant);
}

static const Variant *get_variant(const ShaderPass *pass, const VariantOptions *options,
                                  Diagnostics *diagnostics) {
    Cache *variants = &pass->code->owner->variants;
    uint64_t key = get_variant_key(pass, options);
    Variant *variant = cache_find(variants, key);
    if (!variant) {
        variant = compile_variant(pass, options, key);
        cache_add(variants, key, variant);
    }
    diagnostics_append(diagnostics, &variant->diagnostics);
    return variant;
}

const IrProgram *shader_compile_variant(const ShaderPass *pass, const VariantOptions *options,
                                        Diagnostics *diagnostics) {
    return get_variant(pass, options, diagnostics)->program;
}

bool has_limit_error(const Diagnostics *diagnostics, int first_index) {
    for (int i = first_index; i < diagnostics->list.count; i++) {
        if (string_equals(diagnostics->list.items[i].code, "limit")) {
            return true;
        }
    }
    return false;
}

// A check that finds its results cached has compiled nothing, and so has recorded no uniforms.
static void record_default_uniforms(LoadedShader *loaded) {
    for (int i = 0; i < loaded->shader.passes.count; i++) {
        const ShaderPass *pass = &loaded->shader.passes.items[i];
        if (!pass->grab_texture && pass->code->owner == loaded) {
            Arena scratch = {};
            Diagnostics ignored = {};
            VariantOptions options = shader_get_default_variant(&scratch, &loaded->shader);
            get_variant(pass, &options, &ignored);
            diagnostics_free(&ignored);
            arena_free(&scratch);
        }
    }
}

void report_unused_properties(LoadedShader *loaded, Diagnostics *diagnostics) {
    if (!loaded->has_checked_properties) {
        loaded->has_checked_properties = true;
        if (!loaded->declared.count) {
            record_default_uniforms(loaded);
        }
        warn_of_unused_properties(loaded, &loaded->property_warnings);
    }
    diagnostics_append(diagnostics, &loaded->property_warnings);
}

bool shader_check(const Shader *shader, const VariantOptions *options, Diagnostics *diagnostics) {
    bool compiles = !shader->failed;
    for (int i = 0; i < shader->passes.count; i++) {
        if (shader->passes.items[i].grab_texture) {
            continue;
        }
        const Variant *variant = get_variant(&shader->passes.items[i], options, diagnostics);
        if (has_limit_error(&variant->diagnostics, 0)) {
            return false; // the other passes share its code, and each would take as long to fail
        }
        compiles &= variant->program != nullptr;
    }
    if (compiles) {
        report_unused_properties((LoadedShader *)shader, diagnostics);
    }
    return compiles;
}

const SourcePos *shader_find_user_uniform(const Shader *shader, const char *name) {
    const SourcePos *pos = nullptr;
    for (int i = 0; i < shader->passes.count && !pos; i++) {
        pos = map_get(&shader->passes.items[i].code->owner->user_uniforms, text_from(name));
    }
    return pos;
}

bool shader_declares(const Shader *shader, const char *name) {
    for (int i = 0; i < shader->passes.count; i++) {
        if (map_get(&shader->passes.items[i].code->owner->declared, text_from(name))) {
            return true;
        }
    }
    return false;
}
