// Analyzes a surface shader's function signatures and Input struct, and generates the matching
// vertex and fragment functions from SurfaceStages.template. This runs for each variant, since
// keywords can change any declaration.
#include <string.h>

#include "base/limits.h"
#include "shaderlab/pass_code.h"

// The template's own varyings use lower indices. A member that is not a vector may take several.
enum { FIRST_FREE_TEXCOORD = 9, TEXCOORDS_FOR_AN_AGGREGATE = 16 };

// The members of Input that are known by name, and the template's flag for each.
static const struct {
    const char *member;
    const char *flag;
    int components;
} KNOWN_INPUTS[] = {
    {"worldPos", "world_pos", 3},
    {"worldNormal", "world_normal", 3},
    {"worldRefl", "world_refl", 3},
    {"viewDir", "view_dir", 3},
    {"screenPos", "screen_pos", 4},
    {"internalSurfaceTtoW0", "internal_data", 3},
    {"internalSurfaceTtoW1", "internal_data", 3},
    {"internalSurfaceTtoW2", "internal_data", 3},
};

// The members of the output that the template uses if they are there.
static const struct {
    const char *member;
    const char *flag;
} OPTIONAL_OUTPUTS[] = {
    {"Albedo", "has_albedo"},
    {"Normal", "has_normal"},
    {"Emission", "has_emission"},
    {"Occlusion", "has_occlusion"},
};

typedef struct {
    Arena *arena;
    const Shader *shader;
    const Surface *surface;
    HlslUnit *unit;
    Diagnostics *diagnostics;
    TemplateValues values;
    Map uniforms;
    Map input_uses; // for each member, the token after its first use
    const char *output_type;
    HlslFields vertex_members;
    const char *vertex_type;
    bool vertex_fills_input;
    int next_texcoord;
    int warning_count;
    // The components of the varyings that Unity packs together, for the interpolator count.
    int uv_component_count;
    int custom_component_count;
    bool has_internal_data;
    bool writes_normal;
} Analysis;

static const HlslField *find_field(const HlslFields *fields, const char *name) {
    for (int i = 0; i < fields->count; i++) {
        if (string_equals(fields->items[i].name, name)) {
            return &fields->items[i];
        }
    }
    return nullptr;
}

// Returns the last overload whose parameter count is in the inclusive range, or null.
static const HlslFunction *find_function(Analysis *analysis, const char *name, int min_count,
                                         int max_count) {
    HlslFunctions overloads = hlsl_reflect_functions(analysis->unit, name);
    for (int i = 0; i < overloads.count; i++) {
        int count = overloads.items[i].parameters.count;
        if (count >= min_count && count <= max_count) {
            return &overloads.items[i];
        }
    }
    return nullptr;
}

// As find_function, but reports an error that shows `form`, the expected parameter list.
static const HlslFunction *require_function(Analysis *analysis, const Token *token, int min_count,
                                            int max_count, const char *form) {
    const char *name = text_copy(analysis->arena, token->text);
    const HlslFunction *function = find_function(analysis, name, min_count, max_count);
    if (!function) {
        report_error(analysis->diagnostics, token->pos, "surface-function",
                     "#pragma surface names %s, but there is no function void %s(%s)", name, name,
                     form);
    }
    return function;
}

static void warn_unless_output(Analysis *analysis, const HlslField *parameter) {
    if (!parameter->is_output) {
        report_warning(analysis->diagnostics, parameter->pos, "surface-function",
                       "changes to %s are lost; declare it as inout %s %s", parameter->name,
                       parameter->type, parameter->name);
    }
}

static void set_token(Analysis *analysis, const char *name, const Token *token) {
    template_set(&analysis->values, name,
                 token ? text_copy(analysis->arena, token->text) : nullptr);
}

// Unity declares it if `is_used`, whether or not the shader has.
static void declare_uniform(Analysis *analysis, const char *type, const char *name, bool is_used) {
    static const HlslField generated = {.in_library = true};
    const HlslField *previous = map_get(&analysis->uniforms, text_from(name));
    if (previous && !previous->in_library && is_used) {
        report_rejected(
            analysis->diagnostics, previous->pos, "redefinition",
            "redefinition of '%s', which Unity declares itself for this surface shader; remove "
            "this declaration, or rename the Input member or the option that uses it",
            name);
    } else if (!previous) {
        map_put(analysis->arena, &analysis->uniforms, text_from(name), (void *)&generated);
        TemplateValues *uniform = template_add(&analysis->values, "uniforms");
        template_set(uniform, "type", type);
        template_set(uniform, "name", name);
    }
}

// The vertex function

static void read_vertex_function(Analysis *analysis) {
    const Token *name = analysis->surface->vertex;
    const HlslFunction *function =
        name ? require_function(analysis, name, 1, 2, "inout appdata_full v") : nullptr;
    if (function) {
        warn_unless_output(analysis, &function->parameters.items[function->parameters.count - 1]);
    }
    analysis->vertex_type = function ? function->parameters.items->type : "appdata_full";
    analysis->vertex_fills_input = function && function->parameters.count == 2;
    hlsl_reflect_struct(analysis->unit, analysis->vertex_type, &analysis->vertex_members);
    set_token(analysis, "vertex_function", name);
    template_set(&analysis->values, "vertex_type", analysis->vertex_type);
    template_set_flag(&analysis->values, "vertex_fills_input", analysis->vertex_fills_input);
}

static void require_vertex_member(Analysis *analysis, const char *name, const char *declaration) {
    const Token *function = analysis->surface->vertex;
    if (function && !find_field(&analysis->vertex_members, name)) {
        report_error(analysis->diagnostics, function->pos, "surface-function",
                     "this surface shader needs the member '%s' in %s; add it, or use appdata_full",
                     declaration, analysis->vertex_type);
    }
}

// Input

static TemplateValues *add_varying(Analysis *analysis, const char *list, const HlslField *member) {
    TemplateValues *varying = template_add(&analysis->values, list);
    template_set(varying, "name", member->name);
    template_set(varying, "index", string_format(analysis->arena, "%d", analysis->next_texcoord));
    analysis->next_texcoord += member->components ? 1 : TEXCOORDS_FOR_AN_AGGREGATE;
    return varying;
}

static bool is_input_used(const Analysis *analysis, const char *member) {
    return map_get(&analysis->input_uses, text_from(member));
}

// Shaders often declare a member that they never read, since Input may not be empty.
static bool should_warn(const Analysis *analysis, const HlslField *member) {
    const Token *after_first_use = map_get(&analysis->input_uses, text_from(member->name));
    return analysis->warning_count < LIMIT_DIAGNOSTICS && after_first_use &&
           after_first_use->kind != TOKEN_EQUAL;
}

// Treats every "IN.name", in any function, as a use of the parameter.
static void record_input_uses(Analysis *analysis, TokenList tokens, const char *parameter) {
    for (int i = tokens.count - 3; i >= 0; i--) {
        const Token *token = &tokens.items[i];
        if (!token->in_library && token[1].kind == TOKEN_DOT &&
            text_equals_string(token->text, parameter)) {
            map_put(analysis->arena, &analysis->input_uses, token[2].text, (void *)&token[3]);
        }
    }
}

// Follows a warning that `member` is never set. Suggests a name that generated code would set.
static void suggest_input_name(Analysis *analysis, const HlslField *member) {
    Suggestion suggestion = {.misspelled = text_from(member->name)};
    for (int i = 0; i < COUNT_OF(KNOWN_INPUTS); i++) {
        suggestion_add_candidate(&suggestion, text_from(KNOWN_INPUTS[i].member));
    }
    for (int i = 0; i < analysis->shader->properties.count; i++) {
        const ShaderProperty *property = &analysis->shader->properties.items[i];
        if (property->type >= PROPERTY_TEXTURE_2D) {
            suggestion_add_candidate(
                &suggestion, text_from(string_format(analysis->arena, "uv%s", property->name)));
        }
    }
    report_suggestion(analysis->diagnostics, &suggestion);
    analysis->warning_count++;
}

// uv_MainTex is the first UV set with _MainTex's tiling, uv2_MainTex the second, and so on.
static bool read_uv_input(Analysis *analysis, const HlslField *member) {
    static const char *const SETS[] = {"texcoord", "texcoord1", "texcoord2", "texcoord3"};
    if (!string_starts_with(member->name, "uv") || !member->components) {
        return false;
    }
    const char *texture = member->name + strlen("uv");
    int set = *texture >= '2' && *texture <= '4' ? *texture++ - '1' : 0;
    bool exists = map_get(&analysis->uniforms, text_from(texture)) ||
                  shader_find_property(analysis->shader, texture);
    if (!exists && *texture != '_') {
        return false;
    }
    if (!exists && should_warn(analysis, member)) {
        report_warning(analysis->diagnostics, member->pos, "surface-input",
                       "%s is always 0, since there is no texture %s to give its tiling",
                       member->name, texture);
        suggest_input_name(analysis, member);
    }
    TemplateValues *uv = add_varying(analysis, "uvs", member);
    template_set(uv, "texture", texture);
    template_set(uv, "set", SETS[set]);
    template_set(uv, "part", member->components > 2 ? ".xy" : "");
    declare_uniform(analysis, "float4", string_format(analysis->arena, "%s_ST", texture),
                    is_input_used(analysis, member->name));
    analysis->uv_component_count += is_input_used(analysis, member->name) ? 2 : 0;
    require_vertex_member(analysis, SETS[set],
                          string_format(analysis->arena, "float4 %s : TEXCOORD%d", SETS[set], set));
    return true;
}

static bool read_known_input(Analysis *analysis, const HlslField *member) {
    for (int i = 0; i < COUNT_OF(KNOWN_INPUTS); i++) {
        if (string_equals(member->name, KNOWN_INPUTS[i].member)) {
            template_set_flag(&analysis->values, KNOWN_INPUTS[i].flag, true);
            if (member->components > KNOWN_INPUTS[i].components) {
                report_error(analysis->diagnostics, member->pos, "surface-input",
                             "%s must be a float%d", member->name, KNOWN_INPUTS[i].components);
            }
            return true;
        }
    }
    return false;
}

static bool has_semantic(const HlslField *member, const char *semantic) {
    return member->semantic && string_equals_ignore_case(member->semantic, semantic);
}

static void read_custom_input(Analysis *analysis, const HlslField *member) {
    TemplateValues *custom = add_varying(analysis, "customs", member);
    analysis->custom_component_count +=
        is_input_used(analysis, member->name) ? member->components : 0;
    Text element = {member->type, (int)strcspn(member->type, "[")};
    template_set(custom, "type", text_copy(analysis->arena, element));
    template_set(custom, "size", member->type + element.length);
}

static void read_input_member(Analysis *analysis, const HlslField *member) {
    if (has_semantic(member, "COLOR") || has_semantic(member, "COLOR0")) {
        template_set(template_add(&analysis->values, "colors"), "name", member->name);
        require_vertex_member(analysis, "color", "float4 color : COLOR");
    } else if (has_semantic(member, "VFACE") || has_semantic(member, "SV_IsFrontFace")) {
        TemplateValues *facing = template_add(&analysis->values, "facings");
        template_set(facing, "name", member->name);
        template_set(facing, "test", has_semantic(member, "VFACE") ? "" : " > 0");
    } else if (read_known_input(analysis, member) || read_uv_input(analysis, member)) {
        return;
    } else if (analysis->vertex_fills_input) {
        read_custom_input(analysis, member);
    } else if (should_warn(analysis, member)) {
        report_warning(analysis->diagnostics, member->pos, "surface-input",
                       "%s is always 0, since it is not a built-in Input member and no vertex "
                       "function sets it",
                       member->name);
        suggest_input_name(analysis, member);
    }
}

// Unity's rules for the code that it would generate

// Without INTERNAL_DATA, Input has nowhere to hold the tangent-to-world matrix.
static void check_internal_data(Analysis *analysis, TokenList tokens) {
    if (!analysis->writes_normal || analysis->has_internal_data) {
        return;
    }
    for (int i = 1; i < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        bool is_member =
            token[-1].kind == TOKEN_DOT && (text_equals_string(token->text, "worldNormal") ||
                                            text_equals_string(token->text, "worldRefl"));
        // WorldNormalVector and WorldReflectionVector expand to this name.
        bool is_macro = text_equals_string(token->text, "PondNormalToWorld");
        if (!token->in_library &&
            (is_macro || (is_member && map_get(&analysis->input_uses, token->text) == token + 1))) {
            report_rejected(analysis->diagnostics, token->pos, "surface-input",
                            "a surface function that writes o.Normal needs INTERNAL_DATA in its "
                            "Input for a world normal or a reflection; add it as the last member");
            return;
        }
    }
}

// A lower bound on what Unity generates for the ForwardBase pass. It packs fog into other varyings.
static int count_interpolators(const Analysis *analysis, int target) {
    const Surface *surface = analysis->surface;
    bool has_lightmap_uv = target >= 30 && !surface_has_flag(surface, "nolightmap");
    return (analysis->uv_component_count + 3) / 4 + (analysis->custom_component_count + 3) / 4 +
           (analysis->writes_normal ? 3 : 2) + is_input_used(analysis, "screenPos") +
           !surface_has_flag(surface, "noambient") + !surface_has_flag(surface, "noshadow") +
           has_lightmap_uv;
}

static void check_interpolator_count(Analysis *analysis, int target) {
    int limit = target >= 40 ? 32 : target >= 35 ? 16 : target >= 30 ? 10 : 8;
    int count = count_interpolators(analysis, target);
    if (count > limit) {
        report_rejected(analysis->diagnostics, analysis->surface->pragma->pos, "interpolators",
                        "the ForwardBase pass needs at least %d interpolators, but #pragma target "
                        "%d.%d has %d; raise the target, or share one uv member between textures",
                        count, target / 10, target % 10, limit);
    }
}

// The surface function

static bool read_struct(Analysis *analysis, const HlslField *parameter, HlslFields *members) {
    if (!hlsl_reflect_struct(analysis->unit, parameter->type, members)) {
        report_error(analysis->diagnostics, parameter->pos, "surface-function",
                     "a surface function's parameters are structs, and %s is not one",
                     parameter->type);
        return false;
    }
    return true;
}

static bool read_surface_function(Analysis *analysis, TokenList tokens) {
    const Token *name = analysis->surface->function;
    const HlslFunction *function =
        require_function(analysis, name, 2, 2, "Input IN, inout SurfaceOutput o");
    HlslFields inputs = {};
    HlslFields outputs = {};
    if (!function || !read_struct(analysis, &function->parameters.items[0], &inputs) ||
        !read_struct(analysis, &function->parameters.items[1], &outputs)) {
        return false;
    }
    analysis->has_internal_data = find_field(&inputs, "internalSurfaceTtoW0");
    analysis->output_type = function->parameters.items[1].type;
    set_token(analysis, "surface_function", name);
    template_set(&analysis->values, "input_type", function->parameters.items[0].type);
    template_set(&analysis->values, "output_type", analysis->output_type);
    warn_unless_output(analysis, &function->parameters.items[1]);
    record_input_uses(analysis, tokens, function->parameters.items[0].name);
    for (int i = 0; i < inputs.count; i++) {
        read_input_member(analysis, &inputs.items[i]);
    }
    for (int i = 0; i < COUNT_OF(OPTIONAL_OUTPUTS); i++) {
        template_set_flag(&analysis->values, OPTIONAL_OUTPUTS[i].flag,
                          find_field(&outputs, OPTIONAL_OUTPUTS[i].member));
    }
    // A surface shader that writes o.Normal works in tangent space, and any other in world space.
    if (hlsl_writes_member(analysis->unit, text_copy(analysis->arena, name->text),
                           analysis->output_type, "Normal")) {
        analysis->writes_normal = true;
        template_set_flag(&analysis->values, "writes_normal", true);
        require_vertex_member(analysis, "tangent", "float4 tangent : TANGENT");
    }
    return true;
}

// The lighting model

static bool takes_gi(const HlslFunction *function) {
    return string_equals(function->parameters.items[function->parameters.count - 1].type,
                         "UnityGI");
}

// (s, [viewDir,] gi) or (s, lightDir, [viewDir,] atten)
static bool is_lighting_form(const HlslFunction *function) {
    int count = function->parameters.count;
    return count == 3 || (count == 2 && takes_gi(function)) || (count == 4 && !takes_gi(function));
}

static const HlslFunction *find_lighting_function(Analysis *analysis, const char *name) {
    HlslFunctions overloads = hlsl_reflect_functions(analysis->unit, name);
    const HlslFunction *other = nullptr;
    for (int i = 0; i < overloads.count; i++) {
        const HlslFunction *function = &overloads.items[i];
        if (is_lighting_form(function)) {
            if (string_equals(function->parameters.items->type, analysis->output_type)) {
                return function;
            }
            other = function;
        }
    }
    const Token *model = analysis->surface->lighting;
    if (other) {
        report_error(analysis->diagnostics, model->pos, "surface-function",
                     "%.*s lighting needs a %s, but the surface function fills in a %s",
                     TEXT_ARGS(model->text), other->parameters.items->type, analysis->output_type);
    } else {
        report_error(analysis->diagnostics, model->pos, "surface-function",
                     "unknown lighting model %.*s; use Lambert, BlinnPhong, Standard or "
                     "StandardSpecular, or write half4 %s(%s s, half3 lightDir, half atten)",
                     TEXT_ARGS(model->text), name, analysis->output_type);
    }
    return nullptr;
}

static void read_lighting_model(Analysis *analysis) {
    const Token *model = analysis->surface->lighting;
    const char *name = string_format(analysis->arena, "Lighting%.*s", TEXT_ARGS(model->text));
    const HlslFunction *function = find_lighting_function(analysis, name);
    if (!function) {
        return;
    }
    char width = function->result_type[strlen(function->result_type) - 1];
    if (width == '2' || width == '3') {
        report_error(analysis->diagnostics, function->pos, "surface-function",
                     "%s must return a half4: the colour and its alpha", name);
    }
    bool has_gi = takes_gi(function);
    if (has_gi && !find_function(analysis, string_format(analysis->arena, "%s_GI", name), 3, 3)) {
        report_error(analysis->diagnostics, model->pos, "surface-function",
                     "%s takes a UnityGI, so it needs void %s_GI(%s s, UnityGIInput data, "
                     "inout UnityGI gi)",
                     name, name, analysis->output_type);
    }
    const char *direction = surface_has_flag(analysis->surface, "halfasview")
                                ? "normalize(lightDir + worldViewDir), "
                                : "worldViewDir, ";
    bool takes_view = function->parameters.count == (has_gi ? 3 : 4);
    template_set(&analysis->values, "lighting_function", name);
    template_set_flag(&analysis->values, "gi", has_gi);
    template_set(&analysis->values, "view_argument", takes_view ? direction : "");
}

// The vertex function runs after tessellation, on vertices of the same type as the control points.
static void read_tessellation(Analysis *analysis) {
    const Surface *surface = analysis->surface;
    const HlslFunction *function =
        find_function(analysis, text_copy(analysis->arena, surface->tessellate->text), 0, 0);
    if (!function) {
        function = require_function(analysis, surface->tessellate, 3, 3,
                                    "appdata_full v0, appdata_full v1, appdata_full v2");
    }
    bool takes_points = function && function->parameters.count;
    if (takes_points && !surface->vertex) {
        analysis->vertex_type = function->parameters.items->type;
        analysis->vertex_members = (HlslFields){};
        hlsl_reflect_struct(analysis->unit, analysis->vertex_type, &analysis->vertex_members);
        template_set(&analysis->values, "vertex_type", analysis->vertex_type);
    }
    set_token(analysis, "tessellate_function", surface->tessellate);
    set_token(analysis, "phong_strength", surface->phong_strength);
    template_set(&analysis->values, "tessellate_arguments",
                 takes_points ? "points[0], points[1], points[2]" : "");
    if (surface->phong_strength) {
        declare_uniform(analysis, "float",
                        text_copy(analysis->arena, surface->phong_strength->text), false);
    }
    for (int i = 0; i < analysis->vertex_members.count; i++) {
        const HlslField *member = &analysis->vertex_members.items[i];
        if (member->components && !strstr(member->type, "int")) {
            template_set(template_add(&analysis->values, "interpolated_members"), "name",
                         member->name);
        }
    }
}

static void read_remaining_options(Analysis *analysis) {
    const Surface *surface = analysis->surface;
    if (surface->tessellate) {
        read_tessellation(analysis);
    }
    if (surface->final_color) {
        require_function(analysis, surface->final_color, 3, 3,
                         "Input IN, SurfaceOutput o, inout fixed4 color");
    }
    if (surface->cutoff) {
        declare_uniform(analysis, "float", text_copy(analysis->arena, surface->cutoff->text), true);
    }
    set_token(analysis, "final_color", surface->final_color);
    set_token(analysis, "cutoff", surface->cutoff);
}

const char *generate_surface_stages(Arena *arena, const ShaderPass *pass, TokenList tokens,
                                    HlslUnit *unit, Diagnostics *diagnostics) {
    const Surface *surface = pass->code->surface;
    Analysis analysis = {.arena = arena,
                         .shader = &pass->code->owner->shader,
                         .surface = surface,
                         .unit = unit,
                         .diagnostics = diagnostics,
                         .values = create_surface_values(arena, surface, pass->light_mode),
                         .next_texcoord = FIRST_FREE_TEXCOORD};
    HlslFields uniforms = hlsl_reflect_uniforms(unit);
    for (int i = 0; i < uniforms.count; i++) {
        map_put(arena, &analysis.uniforms, text_from(uniforms.items[i].name), &uniforms.items[i]);
    }
    int error_count = diagnostics->error_count;
    read_vertex_function(&analysis);
    if (diagnostics->error_count == error_count && read_surface_function(&analysis, tokens)) {
        require_vertex_member(&analysis, "vertex", "float4 vertex : POSITION");
        require_vertex_member(&analysis, "normal", "float3 normal : NORMAL");
        read_lighting_model(&analysis);
        read_remaining_options(&analysis);
        check_internal_data(&analysis, tokens);
        check_interpolator_count(&analysis, pass_get_target(pass));
    }
    if (diagnostics->error_count != error_count) {
        return nullptr;
    }
    return template_fill(&analysis.values, pass->code->owner->sources.library,
                         "generated/SurfaceStages.template");
}
