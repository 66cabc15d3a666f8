// SubShader selection and pass construction: reads each program's pragmas, generates surface and
// fixed-function passes, and resolves UsePass.
#include <string.h>

#include "base/limits.h"
#include "hlsl/preprocess/characters.h"
#include "shaderlab/pass_code.h"

// The state for building the passes of one SubShader.
typedef struct {
    LoadedShader *loaded;
    Arena *arena;
    Shader *shader;
    Diagnostics diagnostics;
} PassBuilder;

// Pipelines

static bool pipeline_tag_has(const Shader *shader, const char *part) {
    const char *value = shader_find_tag(&shader->tags, "RenderPipeline");
    return value && strstr(value, part);
}

static bool has_pass(const Shader *shader, LightMode mode) {
    for (int i = 0; i < shader->passes.count; i++) {
        if (shader->passes.items[i].light_mode == mode) {
            return true;
        }
    }
    return false;
}

// URP's 2D renderer is a forward one too, so its pass is drawn if there is no other.
static void promote_2d_pass(Shader *shader) {
    for (int i = 0; i < shader->passes.count; i++) {
        if (pass_is_base_color_pass(&shader->passes.items[i])) {
            return;
        }
    }
    ShaderPass *sprite_pass = (ShaderPass *)shader_find_tagged_pass(shader, "Universal2D");
    if (sprite_pass) {
        sprite_pass->light_mode = LIGHT_MODE_UNIVERSAL_FORWARD;
    }
}

static bool is_tagged_for_urp(const Shader *shader) {
    return pipeline_tag_has(shader, "Universal") || pipeline_tag_has(shader, "Lightweight");
}

static Pipeline find_pipeline(const LoadedShader *loaded) {
    const Shader *shader = &loaded->shader;
    bool is_urp = is_tagged_for_urp(shader) || has_pass(shader, LIGHT_MODE_UNIVERSAL_FORWARD) ||
                  (loaded->sources.includes_urp && !has_pass(shader, LIGHT_MODE_FORWARD_BASE));
    return is_urp ? PIPELINE_URP : PIPELINE_BUILT_IN;
}

// Passes

static ShaderPass create_pass(PassBuilder *builder, const PassSyntax *pass_syntax) {
    PassCode *code = ARENA_NEW(builder->arena, PassCode);
    code->owner = builder->loaded;
    code->index = builder->shader->passes.count;
    code->scope = flatten_scope(builder->arena, &pass_syntax->scope);
    const char *name = code->scope.name ? code->scope.name : "";
    ShaderPass pass = {.pos = pass_syntax->pos, .tags = code->scope.tags, .code = code};
    pass.name = convert_to_upper_case(string_copy(builder->arena, name));
    pass.light_mode = read_light_mode(&pass.tags, &builder->diagnostics);
    pass.label = name[0] ? name : shader_find_tag(&pass.tags, "LightMode");
    if (!pass.label) {
        pass.label = string_format(builder->arena, "Pass %d", code->index);
    }
    return pass;
}

static void add_pass(PassBuilder *builder, const ShaderPass *pass, SourcePos pos) {
    if (builder->shader->passes.count == LIMIT_PASSES) {
        report_error(&builder->diagnostics, pos, "limit", "a shader may have at most %d passes",
                     LIMIT_PASSES);
        return;
    }
    if (pass->code->owner == builder->loaded) {
        pass->code->sources_hash = builder->loaded->sources.hash;
    }
    ARRAY_PUSH(builder->arena, &builder->shader->passes, *pass);
}

static void add_block(PassBuilder *builder, PassCode *code, const CodeBlock *block) {
    ARRAY_PUSH(builder->arena, &code->blocks, *block);
    sources_read_ahead(&builder->loaded->sources, block->source);
}

// Appends the include blocks in the language of `program`, then `program`.
static void add_program(PassBuilder *builder, PassCode *code, const CodeBlock *program) {
    code->language = program->language;
    for (int i = 0; i < code->scope.includes.count; i++) {
        if (code->scope.includes.items[i].language == program->language) {
            add_block(builder, code, &code->scope.includes.items[i]);
        }
    }
    add_block(builder, code, program);
}

// Initializes `*pass` from the user's program and its pragmas. Returns false after errors.
static bool read_program(PassBuilder *builder, const PassSyntax *pass_syntax, ShaderPass *pass,
                         const Surface **surface) {
    int error_count = builder->diagnostics.error_count;
    *pass = create_pass(builder, pass_syntax);
    if (pass_syntax->program.language == LANGUAGE_GLSL) {
        report_unsupported(&builder->diagnostics, pass_syntax->program.pos,
                           "GLSLPROGRAM is not supported; write the pass in HLSL, as a CGPROGRAM");
        return false;
    }
    add_program(builder, pass->code, &pass_syntax->program);
    read_pragmas(pass, surface, &builder->diagnostics);
    return builder->diagnostics.error_count == error_count;
}

static void add_programmed_pass(PassBuilder *builder, const PassSyntax *pass_syntax) {
    ShaderPass pass;
    const Surface *surface = nullptr;
    if (!read_program(builder, pass_syntax, &pass, &surface)) {
        return;
    }
    if (surface) {
        report_error(&builder->diagnostics, surface->pragma->pos, "syntax",
                     "a surface shader generates its own passes; move it out of this Pass");
    } else if ((!pass.code->entries[IR_STAGE_VERTEX].name ||
                !pass.code->entries[IR_STAGE_FRAGMENT].name) &&
               pass_preprocesses(&pass, &builder->diagnostics)) {
        // A missing include is the likelier cause, and preprocessing reports that instead.
        report_error(&builder->diagnostics, pass_syntax->program.pos, "missing-pragma",
                     "this program needs both #pragma vertex NAME and #pragma fragment NAME");
    }
    add_pass(builder, &pass, pass_syntax->pos);
}

// Initializes `*pass` from the generated `text`, inheriting from `pass_syntax`. Returns false after
// errors.
static bool start_generated_pass(PassBuilder *builder, const PassSyntax *pass_syntax,
                                 const char *text, SourcePos origin, ShaderPass *pass) {
    const Source *source = lex_generated(builder->arena, text_from(text), origin);
    const PassSyntax *generated =
        parse_generated_pass(builder->arena, source, &pass_syntax->scope, &builder->diagnostics);
    if (generated) {
        *pass = create_pass(builder, generated);
        ARRAY_PUSH(builder->arena, &pass->code->blocks, generated->program);
    }
    return generated != nullptr;
}

static void add_fixed_function_pass(PassBuilder *builder, const PassSyntax *pass_syntax) {
    Scope scope = flatten_scope(builder->arena, &pass_syntax->scope);
    const char *text = generate_fixed_function_pass(builder->loaded, &scope);
    ShaderPass pass;
    if (start_generated_pass(builder, pass_syntax, text, pass_syntax->pos, &pass)) {
        pass.code->generated = text;
        read_pragmas(&pass, nullptr, &builder->diagnostics);
        add_pass(builder, &pass, pass_syntax->pos);
    }
}

static void add_surface_pass(PassBuilder *builder, const PassSyntax *pass_syntax,
                             const Surface *surface, LightMode mode) {
    const char *text =
        generate_surface_pass(builder->arena, builder->loaded->sources.library, surface, mode, "");
    ShaderPass pass;
    if (!start_generated_pass(builder, pass_syntax, text, surface->pragma->pos, &pass)) {
        return;
    }
    add_program(builder, pass.code, &pass_syntax->program);
    read_pragmas(&pass, nullptr, &builder->diagnostics);
    // The user's own entry points are ignored in a surface shader.
    static const char *const NAMES[2][IR_STAGE_COUNT] = {
        {"vert_surf", [IR_STAGE_FRAGMENT] = "frag_surf"},
        {"tessvert_surf", "hs_surf", "ds_surf", [IR_STAGE_FRAGMENT] = "frag_surf"},
    };
    for (IrStageKind stage = 0; stage < IR_STAGE_COUNT; stage++) {
        pass.code->entries[stage] =
            (HlslEntry){NAMES[surface->tessellate != nullptr][stage], surface->pragma->pos};
    }
    pass.code->surface = surface;
    pass.code->language = LANGUAGE_CG;
    pass.label = shader_find_tag(&pass.tags, "LightMode");
    add_pass(builder, &pass, pass_syntax->pos);
}

static void add_surface_passes(PassBuilder *builder, const PassSyntax *pass_syntax) {
    ShaderPass written;
    const Surface *surface = nullptr;
    if (!read_program(builder, pass_syntax, &written, &surface)) {
        return;
    }
    if (!surface) {
        if (pass_preprocesses(&written, &builder->diagnostics)) {
            report_error(&builder->diagnostics, pass_syntax->pos, "missing-pragma",
                         "a program outside a Pass needs #pragma surface; put one with "
                         "#pragma vertex inside Pass { }");
        }
        return;
    }
    for (LightMode mode = 0; mode < LIGHT_MODE_OTHER; mode++) {
        if (surface_has_pass(surface, mode)) {
            add_surface_pass(builder, pass_syntax, surface, mode);
        }
    }
}

static void add_grab_pass(PassBuilder *builder, const PassSyntax *pass_syntax) {
    ShaderPass pass = create_pass(builder, pass_syntax);
    pass.label = "GrabPass";
    pass.grab_texture = pass_syntax->target ? pass_syntax->target : "_GrabTexture";
    pass.grab_is_named = pass_syntax->target != nullptr;
    add_pass(builder, &pass, pass_syntax->pos);
}

// Adds every pass with that name, since a surface shader has two named FORWARD.
static bool add_named_passes(PassBuilder *builder, const Shader *other, const char *name,
                             SourcePos pos) {
    bool found = false;
    for (int i = 0; i < other->passes.count; i++) {
        if (name[0] && string_equals_ignore_case(other->passes.items[i].name, name)) {
            add_pass(builder, &other->passes.items[i], pos);
            found = true;
        }
    }
    return found;
}

// Returns the first error if it reports an unsupported feature, and otherwise null.
static const Diagnostic *find_unsupported_error(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (diagnostic->severity == SEVERITY_ERROR) {
            return string_equals(diagnostic->code, DIAGNOSTIC_UNSUPPORTED) ? diagnostic : nullptr;
        }
    }
    return nullptr;
}

static void add_used_passes(PassBuilder *builder, const PassSyntax *pass_syntax) {
    Diagnostics *diagnostics = &builder->diagnostics;
    const char *slash = strrchr(pass_syntax->target, '/');
    if (!slash) {
        report_error(diagnostics, pass_syntax->pos, "syntax",
                     "UsePass needs a name of the form \"SHADER/PASS\"");
        return;
    }
    const char *name =
        text_copy(builder->arena, (Text){pass_syntax->target, (int)(slash - pass_syntax->target)});
    const LoadedShader *other = require_shader(builder->loaded, name, pass_syntax->pos);
    if (!other) {
        report_error(diagnostics, pass_syntax->pos, "missing-shader",
                     "UsePass needs another shader named \"%s\", which is neither built in nor "
                     "among the files",
                     name);
    } else if (other->shader.failed) {
        diagnostics_append(diagnostics, &other->diagnostics);
        if (!find_unsupported_error(&other->diagnostics)) {
            report_error(diagnostics, pass_syntax->pos, "use-pass", "the shader \"%s\" has errors",
                         name);
        }
    } else if (!add_named_passes(builder, &other->shader, slash + 1, pass_syntax->pos)) {
        report_error(diagnostics, pass_syntax->pos, "use-pass",
                     "the shader \"%s\" has no pass named \"%s\"", name, slash + 1);
    }
}

static void add_pass_syntax(PassBuilder *builder, const PassSyntax *pass_syntax) {
    const ShaderTag *queue = find_tag(&pass_syntax->scope.tags, "Queue");
    if (queue && !shader_find_tag(&builder->shader->tags, "Queue") &&
        read_queue(&pass_syntax->scope.tags, &builder->diagnostics) != QUEUE_GEOMETRY) {
        report_warning(&builder->diagnostics, queue->pos, "ignored",
                       "Queue counts only in a SubShader's tags, not in a Pass's");
    }
    if (pass_syntax->scope.requires_hdrp) {
        return; // as in Unity without that package
    }
    if (pass_syntax->kind == PASS_KIND_GRAB) {
        add_grab_pass(builder, pass_syntax);
    } else if (pass_syntax->kind == PASS_KIND_USE) {
        add_used_passes(builder, pass_syntax);
    } else if (pass_syntax->kind == PASS_KIND_SURFACE) {
        add_surface_passes(builder, pass_syntax);
    } else if (pass_syntax->program.source) {
        add_programmed_pass(builder, pass_syntax);
    } else {
        add_fixed_function_pass(builder, pass_syntax);
    }
}

// SubShaders

// A PropertyLookup that enables every [_Property] state, as some material could.
static float look_up_enabled(const void *context, const char *name) {
    (void)context;
    (void)name;
    return 1;
}

static void warn_of_blending_in_opaque_queue(PassBuilder *builder) {
    const Shader *shader = builder->shader;
    const ShaderPass *blended = nullptr;
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (!pass_is_base_color_pass(pass)) {
            continue;
        }
        RenderState state = pass_resolve_render_state(pass, look_up_enabled, nullptr);
        if (state.depth_write || state.depth_test == COMPARE_ALWAYS) {
            return; // opaque, or an image effect
        }
        if (!blended && state.color_mask && state.blend_color.destination != BLEND_ZERO) {
            blended = pass;
        }
    }
    // Any other queue is deliberate, as for a decal.
    if (blended && shader->queue == QUEUE_GEOMETRY) {
        report_warning(&builder->diagnostics, blended->pos, "opaque-queue",
                       "this pass blends and writes no depth, so the skybox, which is drawn later, "
                       "overwrites it; add Tags { \"Queue\" = \"Transparent\" } to the SubShader");
    }
}

// `shader` has the tags of the SubShader whose flattened scope is `scope`.
static bool requires_hdrp(const Shader *shader, const Scope *scope) {
    return scope->requires_hdrp || pipeline_tag_has(shader, "HDRenderPipeline") ||
           pipeline_tag_has(shader, "HighDefinition");
}

static void build_subshader(PassBuilder *builder, const SubShader *subshader) {
    Shader *shader = builder->shader;
    Scope scope = flatten_scope(builder->arena, &subshader->scope);
    shader->tags = scope.tags;
    shader->passes.count = 0;
    shader->queue = read_queue(&scope.tags, &builder->diagnostics);
    builder->loaded->sources.includes_urp = false;
    bool is_hdrp = requires_hdrp(shader, &scope);
    for (int i = 0; i < subshader->passes.count && !is_hdrp && !builder->diagnostics.error_count;
         i++) {
        add_pass_syntax(builder, subshader->passes.items[i]);
    }
    if (!shader->passes.count && !builder->diagnostics.error_count) {
        report_unsupported(&builder->diagnostics, subshader->pos, HDRP_IS_UNSUPPORTED);
    }
    promote_2d_pass(shader);
    shader->pipeline = find_pipeline(builder->loaded);
    warn_of_blending_in_opaque_queue(builder);
}

// Returns the index of the first SubShader to try.
static int find_first_candidate(LoadedShader *loaded) {
    for (int i = 0; loaded->skips_urp_subshaders && i < loaded->syntax->subshaders.count; i++) {
        Scope scope = flatten_scope(&loaded->arena, &loaded->syntax->subshaders.items[i]->scope);
        Shader shader = {.tags = scope.tags};
        if (!is_tagged_for_urp(&shader) && !requires_hdrp(&shader, &scope)) {
            return i;
        }
    }
    return 0;
}

// Selects the first supported SubShader, as Unity does. One with any other error is never skipped.
static void select_subshader(LoadedShader *loaded) {
    PassBuilder first = {loaded, &loaded->arena, &loaded->shader};
    loaded->subshader_index = find_first_candidate(loaded);
    build_subshader(&first, loaded->syntax->subshaders.items[loaded->subshader_index]);
    const Diagnostic *reason = find_unsupported_error(&first.diagnostics);
    bool is_selected = false;
    for (int i = loaded->subshader_index + 1;
         reason && !is_selected && i < loaded->syntax->subshaders.count; i++) {
        PassBuilder later = {loaded, &loaded->arena, &loaded->shader};
        build_subshader(&later, loaded->syntax->subshaders.items[i]);
        is_selected = !find_unsupported_error(&later.diagnostics);
        if (is_selected) {
            loaded->subshader_index = i;
            Diagnostic warning = *reason;
            warning.severity = SEVERITY_WARNING;
            diagnostics_add(&loaded->diagnostics, &warning);
            report_note(&loaded->diagnostics, loaded->syntax->subshaders.items[i]->pos,
                        "SubShader %d is drawn instead", i + 1);
            diagnostics_append(&loaded->diagnostics, &later.diagnostics);
        }
        diagnostics_free(&later.diagnostics);
    }
    if (!is_selected) {
        diagnostics_append(&loaded->diagnostics, &first.diagnostics);
    }
    diagnostics_free(&first.diagnostics);
}

bool build_passes(LoadedShader *loaded) {
    if (!loaded->syntax->subshaders.count) {
        return adopt_fallback(loaded);
    }
    select_subshader(loaded);
    if (loaded->diagnostics.error_count) {
        loaded->shader.passes.count = 0;
        return false;
    }
    loaded->shader.shadow_caster = find_shadow_caster(loaded);
    return true;
}

// Every pass, for a check

static void add_checked_pass(LoadedShader *loaded, const ShaderPass *pass, bool is_drawn) {
    if (!is_drawn && pass->code->excludes_d3d11) {
        report_unsupported(&loaded->all_pass_diagnostics, pass->pos,
                           "this pass excludes Direct3D 11, the only platform that is checked");
    } else if (!pass->grab_texture) {
        ARRAY_PUSH(&loaded->arena, &loaded->all_passes, *pass);
    }
}

// Builds each pass separately, so that an error in one does not hide the others.
static void add_undrawn_subshader(LoadedShader *loaded, const SubShader *subshader) {
    Scope scope = flatten_scope(&loaded->arena, &subshader->scope);
    Shader shader = {.tags = scope.tags};
    if (requires_hdrp(&shader, &scope)) {
        report_unsupported(&loaded->all_pass_diagnostics, subshader->pos, HDRP_IS_UNSUPPORTED);
        return;
    }
    for (int i = 0; i < subshader->passes.count; i++) {
        PassBuilder builder = {loaded, &loaded->arena, &shader};
        int first_index = shader.passes.count;
        add_pass_syntax(&builder, subshader->passes.items[i]);
        for (int j = first_index; j < shader.passes.count && !builder.diagnostics.error_count;
             j++) {
            add_checked_pass(loaded, &shader.passes.items[j], false);
        }
        diagnostics_append(&loaded->all_pass_diagnostics, &builder.diagnostics);
        diagnostics_free(&builder.diagnostics);
    }
}

static void build_all_passes(LoadedShader *loaded) {
    const Shader *shader = &loaded->shader;
    for (int i = 0; i < shader->passes.count; i++) {
        add_checked_pass(loaded, &shader->passes.items[i], true);
    }
    // Past a limit, building the passes again would only take as long to fail.
    if (!loaded->syntax || has_limit_error(&loaded->diagnostics, 0)) {
        return;
    }
    loaded->is_being_visited = true; // a UsePass that leads back here is cyclic
    for (int i = 0; i < loaded->syntax->subshaders.count; i++) {
        if (shader->failed || i != loaded->subshader_index) {
            add_undrawn_subshader(loaded, loaded->syntax->subshaders.items[i]);
        }
    }
    loaded->is_being_visited = false;
}

ShaderPasses list_all_passes(LoadedShader *loaded, Diagnostics *diagnostics) {
    if (!loaded->has_all_passes) {
        loaded->has_all_passes = true;
        build_all_passes(loaded);
    }
    for (int i = 0; i < loaded->all_pass_diagnostics.list.count; i++) {
        Diagnostic diagnostic = loaded->all_pass_diagnostics.list.items[i];
        // Loading has already reported an error if what is unsupported prevents drawing.
        if (string_equals(diagnostic.code, DIAGNOSTIC_UNSUPPORTED)) {
            diagnostic.severity = SEVERITY_WARNING;
        }
        diagnostics_add(diagnostics, &diagnostic);
    }
    return loaded->all_passes;
}
