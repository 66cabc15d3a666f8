// Assembles the starter preset. shader_traits.c classifies the shader, and the rule tables of
// property_rules.c and scene_layout.c select its values and its scene. This file adds the lighting,
// the post steps and the LightMode list.
#include "starter/starter.h"

#include <string.h>

#include "scene/shader_usage.h"
#include "shaderlab/graph_source.h"
#include "starter/preset_writer.h"
#include "starter/property_rules.h"
#include "starter/scene_layout.h"
#include "starter/script_uniforms.h"
#include "starter/search_text.h"

static void add_lighting(cJSON *preset) {
    cJSON *light = writer_append_object(cJSON_AddArrayToObject(preset, "lights"));
    cJSON_AddStringToObject(light, "type", "directional");
    WRITER_ADD_NUMBERS(light, "rotation", 50, -30, 0);
    WRITER_ADD_NUMBERS(light, "color", 1, 0.96, 0.84);
    cJSON_AddNumberToObject(light, "intensity", 1);
    cJSON_AddTrueToObject(light, "shadows");
    cJSON_AddStringToObject(preset, "ambient", "sky");
}

// Post steps

static bool pass_samples_texture(const ShaderTraits *traits, int pass_index, const char *name) {
    const IrProgram *program =
        traits_get_program(traits, &traits->shader->passes.items[pass_index]);
    return program_get_texture_channels(program, name) != CHANNELS_NONE;
}

// An effect such as bloom renders a texture in its first passes, and composites it in the last.
// Returns that texture's name, or null.
static const char *find_intermediate_texture(Arena *arena, const ShaderTraits *traits) {
    const Shader *shader = traits->shader;
    int last_pass = shader->passes.count - 1;
    const IrProgram *program =
        last_pass > 0 ? traits_get_program(traits, &shader->passes.items[last_pass]) : nullptr;
    for (int i = 0; program && i < program->textures.count; i++) {
        const char *name = program->textures.items[i].name;
        if (search_text_matches(search_text_create(arena, name), "bloom|blur|glow") &&
            !pass_samples_texture(traits, 0, name)) {
            return name;
        }
    }
    return nullptr;
}

// `pass_index` is -1 for every pass.
static cJSON *add_post_step(cJSON *steps, const ShaderTraits *traits, int pass_index) {
    cJSON *step = writer_append_object(steps);
    cJSON_AddStringToObject(step, "material", "main");
    if (pass_index >= 0) {
        cJSON_AddNumberToObject(step, "pass", pass_index);
    }
    // A shader with errors has no program to judge by, and keeps its pipeline's default.
    if (traits->first_color_pass >= 0 &&
        traits_get_program(traits, &traits->shader->passes.items[traits->first_color_pass])) {
        cJSON_AddStringToObject(step, "geometry",
                                traits->flags & TRAIT_PROJECTS_VERTICES ? "quad" : "triangle");
    }
    return step;
}

// Adds one step that draws the colour passes.
static cJSON *add_single_post_step(cJSON *steps, const ShaderTraits *traits) {
    return add_post_step(steps, traits,
                         traits->flags & TRAIT_HAS_NON_COLOR_PASS ? traits->first_color_pass : -1);
}

// Adds a step for each pass. All but the last render to `intermediate`, unless that is null.
static void add_post_chain(cJSON *steps, const ShaderTraits *traits, const char *intermediate) {
    int pass_count = traits->shader->passes.count;
    for (int i = 0; i < pass_count; i++) {
        cJSON *step = add_post_step(steps, traits, i);
        if (!intermediate || i == pass_count - 1) {
            continue;
        }
        cJSON_AddNumberToObject(step, "scale", 0.5);
        if (i > 0) {
            cJSON_AddStringToObject(step, "from", intermediate);
        }
        cJSON_AddStringToObject(step, "to", intermediate);
    }
}

static void add_post(Arena *arena, cJSON *preset, cJSON *properties, const ShaderTraits *traits) {
    static const Condition IS_BLUR = {.title = "blur|gauss|模糊"};
    cJSON *steps = cJSON_AddArrayToObject(preset, "post");
    const char *intermediate = find_intermediate_texture(arena, traits);
    if (intermediate) {
        cJSON_DeleteItemFromObjectCaseSensitive(properties, intermediate);
    }
    if (intermediate || (traits->shader->passes.count > 1 && traits_satisfy(traits, &IS_BLUR))) {
        add_post_chain(steps, traits, intermediate);
    } else {
        add_single_post_step(steps, traits);
    }
}

// A shader that works from its UVs is blitted, which gives it the range 0 to 1 at any aspect ratio.
static void add_full_frame_scene(cJSON *preset, const ShaderTraits *traits) {
    static const Condition CASTS_RAYS = {TRAIT_READS_CAMERA_POSITION, .none = TRAIT_READS_UV};
    if (traits_satisfy(traits, &CASTS_RAYS)) {
        scene_layout_add_full_frame_plane(preset);
        return;
    }
    cJSON_AddArrayToObject(preset, "objects");
    cJSON_AddNullToObject(add_single_post_step(cJSON_AddArrayToObject(preset, "post"), traits),
                          "from");
}

// Takes the role of the Render Objects features that the shader's project would have.
static void add_light_modes(Arena *arena, cJSON *preset, const Shader *shader) {
    cJSON *names = nullptr;
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        const char *name = shader_find_tag(&pass->tags, "LightMode");
        if (pass->light_mode == LIGHT_MODE_CUSTOM &&
            shader_find_tagged_pass(shader, name) == pass &&
            pass_is_for_camera(arena, shader, pass)) {
            names = names ? names : cJSON_AddArrayToObject(preset, "lightModes");
            cJSON_AddItemToArray(names, cJSON_CreateString(name));
        }
    }
}

// A graph's author chose its values, so only the guessed textures stay, where the graph has none.
static void apply_graph_defaults(cJSON *properties, const ShaderTraits *traits) {
    for (int i = 0; i < traits->shader->properties.count; i++) {
        const ShaderProperty *property = &traits->shader->properties.items[i];
        if (property->type < PROPERTY_TEXTURE_2D) {
            cJSON_DeleteItemFromObjectCaseSensitive(properties, property->name);
        }
    }
    cJSON *defaults = cJSON_Parse(file_get_text(traits->graph_defaults).chars);
    for (const cJSON *value = cJSON_IsObject(defaults) ? defaults->child : nullptr; value;
         value = value->next) {
        cJSON_DeleteItemFromObjectCaseSensitive(properties, value->string);
        cJSON_AddItemToObject(properties, value->string, cJSON_Duplicate(value, true));
    }
    cJSON_Delete(defaults);
}

// The caller owns the result.
static cJSON *create_preset(Arena *arena, const ShaderTraits *traits, const char *shader_file,
                            StarterOptions options) {
    const Shader *shader = traits->shader;
    cJSON *preset = cJSON_CreateObject();
    cJSON_AddNumberToObject(preset, "version", 1);
    cJSON_AddStringToObject(preset, "name", shader->name ? shader->name : "");
    // The pipeline of a shader that does not parse is unknown.
    if (!shader->failed) {
        cJSON_AddStringToObject(preset, "pipeline",
                                shader->pipeline == PIPELINE_URP ? "urp" : "builtin");
    }
    cJSON_AddStringToObject(preset, "colorSpace", traits->variant.linear ? "linear" : "gamma");
    cJSON *material = cJSON_AddObjectToObject(cJSON_AddObjectToObject(preset, "materials"), "main");
    const char *slash = strrchr(shader_file, '/');
    cJSON_AddStringToObject(material, "shader", slash ? slash + 1 : shader_file);
    cJSON *properties = starter_create_properties(arena, traits);
    if (traits->graph_defaults) {
        apply_graph_defaults(properties, traits);
    }
    cJSON_AddItemToObject(material, "properties", properties);
    // A skybox and an image effect cover the frame already.
    if (options.is_full_frame && !(traits->flags & (ROLE_SKY | ROLE_IMAGE_EFFECT))) {
        add_full_frame_scene(preset, traits);
    } else {
        scene_layout_add_to_preset(preset, traits, options.mesh);
    }
    add_lighting(preset);
    if (traits->flags & ROLE_IMAGE_EFFECT) {
        add_post(arena, preset, properties, traits);
    } else {
        add_light_modes(arena, preset, shader);
    }
    return preset;
}

static const char *print_preset(Arena *arena, const ShaderTraits *traits, const char *shader_file,
                                StarterOptions options) {
    cJSON *preset = create_preset(arena, traits, shader_file, options);
    const char *text = writer_print(arena, preset);
    cJSON_Delete(preset);
    return text;
}

// Returns false after reporting that the file is missing, or is a graph with errors.
static bool analyze_file(const SceneContext *context, const char *shader_file, Arena *arena,
                         ShaderTraits *traits) {
    const File *file = files_find(context->files, shader_file);
    if (!file) {
        report_error(context->diagnostics, (SourcePos){shader_file, 1, 1}, "missing-file",
                     "there is no file \"%s\"", shader_file);
        return false;
    }
    file = find_shader_source(context->files, file, context->diagnostics);
    if (!file) {
        return false;
    }
    Diagnostics ignored = {};
    *traits = traits_analyze(arena, shader_load(context->shaders, file, &ignored));
    diagnostics_free(&ignored);
    if (is_graph_file_name(shader_file)) {
        traits->graph_defaults =
            files_find(context->files, string_format(arena, "%s (defaults)", shader_file));
    }
    return true;
}

const char *starter_create_preset(const SceneContext *context, const char *shader_file,
                                  StarterOptions options, Arena *arena) {
    ShaderTraits traits;
    return analyze_file(context, shader_file, arena, &traits)
               ? print_preset(arena, &traits, shader_file, options)
               : nullptr;
}

static bool is_post_target(const Snapshot *snapshot, const char *name) {
    for (int i = 0; i < snapshot->post_count; i++) {
        if (snapshot->post[i].to && string_equals(snapshot->post[i].to, name)) {
            return true;
        }
    }
    return false;
}

// Warns of the script uniforms that neither the starter nor an override has set.
static void report_unset_uniforms(Arena *arena, Scene *scene, const ShaderTraits *traits,
                                  Diagnostics *diagnostics) {
    ScriptUniforms uniforms = script_uniforms_find(arena, traits);
    const Snapshot *snapshot =
        scene_evaluate(scene, &(SceneView){.aspect = 1, .omits_ripples = true}, arena);
    for (int i = 0; i < uniforms.count; i++) {
        const ScriptUniform *uniform = &uniforms.items[i];
        Text name = text_from(uniform->name);
        if (!values_find(&snapshot->materials[0].values, name, map_hash(name)) &&
            !is_post_target(snapshot, uniform->name)) {
            report_warning(diagnostics, uniform->pos, "unset-uniform",
                           "'%s' is not a property, so in Unity only a script would set it",
                           uniform->name);
            report_note(diagnostics, (SourcePos){},
                        "give it a value in the material's \"properties\", or with --set");
        }
    }
}

Scene *starter_load_scene(const SceneContext *context, const char *file,
                          const SceneOverrides *overrides) {
    if (!is_shader_file_name(file)) {
        return scene_load(context, file, overrides);
    }
    // Otherwise a file that the previous preset inlined could be taken for the shader.
    scene_remove_inlined_files(context);
    Arena arena = {};
    ShaderTraits traits;
    Scene *scene = nullptr;
    if (analyze_file(context, file, &arena, &traits)) {
        StarterOptions options = {.mesh = overrides ? overrides->mesh : nullptr};
        // The preset is in the shader's directory, under a name that no file has.
        const char *name = string_format(&arena, "%s (starter preset)", file);
        scene = scene_load_text(context, name,
                                text_from(print_preset(&arena, &traits, file, options)), overrides);
    }
    if (scene) {
        report_unset_uniforms(&arena, scene, &traits, context->diagnostics);
    }
    arena_free(&arena);
    return scene;
}
