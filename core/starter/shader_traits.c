#include "starter/shader_traits.h"

#include <stdlib.h>
#include <string.h>

#include "scene/shader_usage.h"
#include "starter/search_text.h"

// Programs

const IrProgram *traits_get_program(const ShaderTraits *traits, const ShaderPass *pass) {
    Diagnostics ignored = {};
    const IrProgram *program =
        pass->grab_texture ? nullptr : shader_compile_variant(pass, &traits->variant, &ignored);
    diagnostics_free(&ignored);
    return program;
}

static bool program_samples(const IrProgram *program, const char *texture) {
    return program_get_texture_channels(program, texture) != CHANNELS_NONE;
}

static bool reads_uniform(const IrProgram *program, const char *name) {
    for (int i = 0; i < program->uniforms.count; i++) {
        if (string_equals(program->uniforms.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool reads_input(const IrProgram *program, IrVertexInput first) {
    return ir_uses_immediate(&program->stages[IR_STAGE_VERTEX].function, IR_INPUT, first) ||
           ir_uses_immediate(&program->stages[IR_STAGE_VERTEX].function, IR_INPUT, first + 1);
}

static bool is_time_word(const IrProgram *program, uint32_t word) {
    for (int i = 0; i < program->uniforms.count; i++) {
        const IrUniform *uniform = &program->uniforms.items[i];
        if (word - (uint32_t)uniform->offset < (uint32_t)ir_count_uniform_words(uniform)) {
            return search_text_matches(uniform->name, "_Time|_SinTime|_CosTime");
        }
    }
    return false;
}

// Returns whether the clip position depends on the time or on a texture. Variables are not
// followed.
static bool moves_vertices(const IrProgram *program) {
    const IrFunction *function = &program->stages[IR_STAGE_VERTEX].function;
    bool *varies = memory_alloc(function->code.count, sizeof *varies);
    bool moves = false;
    for (int i = 1; i < function->code.count; i++) {
        const IrInstruction *instruction = &function->code.items[i];
        varies[i] =
            ir_op_reads_texture(instruction->op) ||
            (instruction->op == IR_UNIFORM && is_time_word(program, instruction->immediate));
        for (int j = 0; j < IR_MAX_OPERANDS; j++) {
            varies[i] |= varies[instruction->operands[j]];
        }
        moves |= varies[i] && instruction->op == IR_OUTPUT &&
                 instruction->immediate < IR_VERTEX_OUT_VARYINGS;
    }
    free(varies);
    return moves;
}

// Passes

static float get_default_number(const void *shader, const char *name) {
    const ShaderProperty *property = shader_find_property(shader, name);
    return property ? property->value[0] : 0;
}

// A shader that has only passes with a custom LightMode is classified by those.
static bool is_color_pass(const Shader *shader, const ShaderPass *pass) {
    for (int i = 0; i < shader->passes.count; i++) {
        if (pass_is_base_color_pass(&shader->passes.items[i])) {
            return pass_is_base_color_pass(pass);
        }
    }
    return pass->light_mode == LIGHT_MODE_CUSTOM;
}

bool pass_is_for_camera(Arena *arena, const Shader *shader, const ShaderPass *pass) {
    if (is_color_pass(shader, pass)) {
        return true;
    }
    RenderState state = pass_resolve_render_state(pass, get_default_number, shader);
    bool keeps_surface_visible =
        state.cull == CULL_FRONT || !blend_is_off(state.blend_color) ||
        search_text_matches(search_text_create(arena, shader_find_tag(&pass->tags, "LightMode")),
                            "outline");
    return shader->pipeline == PIPELINE_URP && keeps_surface_visible;
}

static void set_flag(ShaderTraits *traits, TraitFlags flag, bool is_set) {
    traits->flags |= is_set ? flag : 0;
}

static void analyze_program(ShaderTraits *traits, const IrProgram *program) {
    static const struct {
        const char *texture;
        TraitFlags flags;
    } TEXTURE_TRAITS[] = {
        {"_MainTex", TRAIT_READS_MAIN_TEXTURE},
        {"_BlitTexture", TRAIT_READS_BLIT_TEXTURE},
        {"_CameraDepthTexture", TRAIT_READS_SCENE | TRAIT_READS_DEPTH},
        {"_CameraDepthNormalsTexture", TRAIT_READS_SCENE},
        {"_CameraOpaqueTexture", TRAIT_READS_SCENE},
    };
    for (int i = 0; i < COUNT_OF(TEXTURE_TRAITS); i++) {
        set_flag(traits, TEXTURE_TRAITS[i].flags,
                 program_samples(program, TEXTURE_TRAITS[i].texture));
    }
    set_flag(traits, TRAIT_READS_NORMALS, reads_input(program, IR_VERTEX_NORMAL));
    set_flag(traits, TRAIT_READS_UV, reads_input(program, IR_VERTEX_UV0));
    set_flag(traits, TRAIT_READS_VERTEX_COLORS, reads_input(program, IR_VERTEX_COLOR));
    set_flag(traits, TRAIT_MOVES_VERTICES, moves_vertices(program));
    set_flag(traits, TRAIT_GENERATES_PRIMITIVES,
             ir_get_rasterized_stage(program) != IR_STAGE_VERTEX);
    set_flag(traits, TRAIT_READS_CAMERA_POSITION, reads_uniform(program, "_WorldSpaceCameraPos"));
    set_flag(traits, TRAIT_PROJECTS_VERTICES,
             reads_input(program, IR_VERTEX_POSITION) &&
                 (reads_uniform(program, "unity_MatrixVP") ||
                  reads_uniform(program, "glstate_matrix_projection")));
}

static void analyze_pass(ShaderTraits *traits, int index) {
    const ShaderPass *pass = &traits->shader->passes.items[index];
    if (pass->grab_texture) {
        traits->flags |= TRAIT_READS_SCENE;
        return;
    }
    if (!is_color_pass(traits->shader, pass)) {
        traits->flags |= TRAIT_HAS_NON_COLOR_PASS;
        return;
    }
    RenderState state = pass_resolve_render_state(pass, get_default_number, traits->shader);
    if (traits->first_color_pass < 0) {
        traits->first_color_pass = index;
        traits->state = state;
    }
    set_flag(traits, TRAIT_WRITES_COLOR, state.color_mask != 0);
    // Depth is reversed.
    set_flag(traits, TRAIT_DRAWS_WHEN_OCCLUDED,
             state.depth_test == COMPARE_LESS || state.depth_test == COMPARE_LESS_EQUAL);
    const IrProgram *program = traits_get_program(traits, pass);
    if (program) {
        analyze_program(traits, program);
    }
}

static bool fails_on_clear_stencil(const RenderState *state) {
    CompareFunction compare = state->stencil_front.compare;
    bool is_zero = !(state->stencil_reference & state->stencil_read_mask);
    return compare == COMPARE_LESS ||
           (is_zero ? compare == COMPARE_NOT_EQUAL
                    : compare == COMPARE_EQUAL || compare == COMPARE_LESS_EQUAL);
}

static void analyze_state(ShaderTraits *traits) {
    const RenderState *state = &traits->state;
    bool ignores_depth = state->depth_test == COMPARE_ALWAYS;
    set_flag(traits, TRAIT_TRANSPARENT,
             traits->flags & TRAIT_TRANSPARENT_QUEUE ||
                 state->blend_color.destination != BLEND_ZERO);
    set_flag(traits, TRAIT_ADDITIVE, state->blend_color.destination == BLEND_ONE);
    set_flag(traits, TRAIT_CULLS_FRONT, state->cull == CULL_FRONT);
    set_flag(traits, TRAIT_IGNORES_DEPTH, ignores_depth);
    set_flag(traits, TRAIT_BLIT_STATE,
             ignores_depth && !state->depth_write && state->cull == CULL_OFF);
    set_flag(traits, TRAIT_FAILS_CLEAR_STENCIL, fails_on_clear_stencil(state));
    set_flag(traits, TRAIT_WRITES_STENCIL, state->stencil_front.pass == STENCIL_REPLACE);
}

// Tags and properties

static bool has_tag(const Shader *shader, const char *key, const char *value) {
    const char *found = shader_find_tag(&shader->tags, key);
    return found && string_equals_ignore_case(found, value);
}

static void analyze_tags(ShaderTraits *traits) {
    const Shader *shader = traits->shader;
    set_flag(traits, TRAIT_PREVIEWS_AS_SKYBOX, has_tag(shader, "PreviewType", "Skybox"));
    set_flag(traits, TRAIT_PREVIEWS_AS_PLANE, has_tag(shader, "PreviewType", "Plane"));
    set_flag(traits, TRAIT_BACKGROUND_QUEUE,
             shader->queue < QUEUE_GEOMETRY || has_tag(shader, "RenderType", "Background"));
    set_flag(traits, TRAIT_TRANSPARENT_QUEUE, shader->queue > QUEUE_GEOMETRY_LAST);
}

static void analyze_properties(Arena *arena, ShaderTraits *traits) {
    TextBuilder names = {.arena = arena};
    text_appendf(&names, " ");
    for (int i = 0; i < traits->shader->properties.count; i++) {
        const ShaderProperty *property = &traits->shader->properties.items[i];
        text_appendf(&names, "%s ", search_text_create(arena, property->name));
        set_flag(traits, TRAIT_HAS_CUBE, property->type == PROPERTY_TEXTURE_CUBE);
        set_flag(traits, TRAIT_HAS_NORMAL_MAP, property_is_normal_map(property));
    }
    traits->property_names = names.chars;
}

// Roles

constexpr TraitFlags OBJECT_TRAITS =
    TRAIT_READS_NORMALS | TRAIT_MOVES_VERTICES | TRAIT_TRANSPARENT_QUEUE;

static const struct {
    Condition condition;
    TraitFlags role;
} ROLE_RULES[] = {
    {{TRAIT_PREVIEWS_AS_SKYBOX}, ROLE_SKY},
    {{TRAIT_BACKGROUND_QUEUE, .title = "sky"}, ROLE_SKY},
    {{TRAIT_READS_BLIT_TEXTURE}, ROLE_IMAGE_EFFECT},
    {{TRAIT_BLIT_STATE, .any = TRAIT_READS_UV | TRAIT_READS_SCENE, .none = OBJECT_TRAITS},
     ROLE_IMAGE_EFFECT},
    {{TRAIT_READS_MAIN_TEXTURE, .any = TRAIT_IGNORES_DEPTH | TRAIT_READS_SCENE,
      .none = OBJECT_TRAITS},
     ROLE_IMAGE_EFFECT},
    {{TRAIT_READS_MAIN_TEXTURE, .none = OBJECT_TRAITS,
      .title = "hidden/| post |postpro|posteff|postfx|image effect|imageeffect|screen effect|"
               "screeneffect|fullscreen|camerafilter|后处理"},
     ROLE_IMAGE_EFFECT},
    {{.title = " water| ocean| river | lake |水",
      .not_title = "watercolo| water colo|watermark|waterfall|水彩|水墨|水晶"},
     ROLE_WATER},
    {{TRAIT_PREVIEWS_AS_PLANE}, ROLE_FLAT},
    {{TRAIT_READS_UV, .none = TRAIT_READS_NORMALS | TRAIT_CULLS_FRONT}, ROLE_FLAT},
    {{}, ROLE_SOLID},
};

ShaderTraits traits_analyze(Arena *arena, const Shader *shader) {
    const char *slash = strrchr(shader->file, '/');
    const char *title = string_format(arena, "%s %s", shader->name ? shader->name : "",
                                      slash ? slash + 1 : shader->file);
    ShaderTraits traits = {
        .shader = shader,
        .variant = shader_get_default_variant(arena, shader),
        .title = search_text_create(arena, title),
        .first_color_pass = -1,
        .state = {.cull = CULL_BACK, .depth_write = true},
    };
    // Unity's URP template is linear, and its Built-in template gamma.
    traits.variant.linear = shader->pipeline == PIPELINE_URP;
    analyze_tags(&traits);
    analyze_properties(arena, &traits);
    for (int i = 0; i < shader->passes.count; i++) {
        analyze_pass(&traits, i);
    }
    analyze_state(&traits);
    traits.flags |= FIND_RULE(&traits, ROLE_RULES)->role;
    return traits;
}

// Conditions

bool traits_satisfy(const ShaderTraits *traits, const Condition *condition) {
    return (traits->flags & condition->all) == condition->all &&
           (!condition->any || traits->flags & condition->any) &&
           !(traits->flags & condition->none) &&
           (!condition->title || search_text_matches(traits->title, condition->title)) &&
           !(condition->not_title && search_text_matches(traits->title, condition->not_title)) &&
           (!condition->properties ||
            search_text_matches(traits->property_names, condition->properties));
}

const void *traits_find_rule(const ShaderTraits *traits, const void *rules, size_t stride) {
    while (!traits_satisfy(traits, rules)) {
        rules = (const char *)rules + stride;
    }
    return rules;
}
