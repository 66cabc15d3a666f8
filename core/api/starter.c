// The calls about a bare shader: its starter presets, and the uniforms that a script would set.
#include "starter/starter.h"

#include "api/json.h"
#include "api/state.h"
#include "starter/script_uniforms.h"

static const char *create_preset(Pond *pond, const char *shader_file, StarterOptions options) {
    task_begin(pond);
    SceneContext context = pond_get_scene_context(pond);
    const char *preset = starter_create_preset(&context, shader_file, options, &pond->arena);
    task_end_loading(pond);
    return preset;
}

const char *pond_starter_preset(Pond *pond, const char *shader_file, const char *mesh) {
    return create_preset(pond, shader_file, (StarterOptions){.mesh = mesh});
}

const char *pond_full_frame_preset(Pond *pond, const char *shader_file) {
    return create_preset(pond, shader_file, (StarterOptions){.is_full_frame = true});
}

static cJSON *create_uniforms_json(Arena *arena, const Shader *shader) {
    ShaderTraits traits = traits_analyze(arena, shader);
    ScriptUniforms uniforms = script_uniforms_find(arena, &traits);
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < uniforms.count; i++) {
        const IrUniform *uniform = uniforms.items[i].uniform;
        cJSON *json = append_object(array);
        cJSON_AddStringToObject(json, "name", uniforms.items[i].name);
        cJSON_AddNumberToObject(json, "scalarCount", uniform ? ir_count_uniform_words(uniform) : 0);
        add_location(json, uniforms.items[i].pos);
    }
    return array;
}

const char *pond_script_uniforms(Pond *pond, const char *shader) {
    return pond_print_shader_json(pond, shader, create_uniforms_json);
}
