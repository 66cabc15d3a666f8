#include "frame/pipeline.h"

const ShaderPass *shader_find_pass(const Shader *shader, LightMode mode) {
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (pass->light_mode == mode && !pass->grab_texture) {
            return pass;
        }
    }
    return nullptr;
}

const ShaderPass *material_filter_pass(const Material *material, const ShaderPass *pass) {
    return pass && !material_disables_pass(material, pass) ? pass : nullptr;
}

static bool has_always_tag(const ShaderPass *pass) {
    const char *tag = shader_find_tag(&pass->tags, "LightMode");
    return tag && string_equals_ignore_case(tag, "Always");
}

const ShaderPass *shader_find_default_unlit_pass(const Shader *shader) {
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (pass->light_mode == LIGHT_MODE_ALWAYS && !pass->grab_texture && !has_always_tag(pass)) {
            return pass;
        }
    }
    return nullptr;
}

// The library's Shaderpond/* shaders are documented to draw under either pipeline.
static bool is_stage_shader(const Shader *shader) {
    return shader_is_builtin(shader) && string_starts_with(shader->name, "Shaderpond/");
}

Pipeline pipeline_select(const Snapshot *snapshot, const Shader *shader) {
    if (snapshot->pipeline == SCENE_PIPELINE_PER_SHADER || is_stage_shader(shader)) {
        return shader->pipeline;
    }
    return snapshot->pipeline == SCENE_PIPELINE_URP ? PIPELINE_URP : PIPELINE_BUILT_IN;
}

// Returns the name of the LightMode of `pass` if URP draws the error material for it, else null.
static const char *get_legacy_light_mode(const ShaderPass *pass) {
    if (pass->grab_texture) {
        return nullptr;
    }
    if (pass->light_mode == LIGHT_MODE_FORWARD_BASE) {
        return "ForwardBase";
    }
    if (pass->light_mode == LIGHT_MODE_VERTEX) {
        return "Vertex";
    }
    return has_always_tag(pass) ? "Always" : nullptr;
}

static bool check_incompatible_with_urp(Diagnostics *diagnostics, const Shader *shader) {
    bool is_incompatible = false;
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        const char *light_mode = get_legacy_light_mode(pass);
        if (pass->grab_texture) {
            report_warning(diagnostics, pass->pos, "wrong-pipeline",
                           "GrabPass does nothing under URP; sample _CameraOpaqueTexture instead");
        } else if (light_mode && !is_incompatible) {
            report_warning(diagnostics, pass->pos, "wrong-pipeline",
                           "\"%s\" is magenta, because URP does not support the LightMode \"%s\"; "
                           "use UniversalForward or no tag, or set the preset's \"pipeline\" to "
                           "\"builtin\"",
                           shader->name, light_mode);
            is_incompatible = true;
        }
    }
    return is_incompatible;
}

bool pipeline_check_incompatible(const World *world, const Shader *shader) {
    Diagnostics *diagnostics = world->builder->diagnostics;
    if (pipeline_select(world->snapshot, shader) == PIPELINE_URP) {
        return check_incompatible_with_urp(diagnostics, shader);
    }
    if (shader->pipeline != PIPELINE_URP || !shader->passes.count ||
        !shader_find_tag(&shader->tags, "RenderPipeline")) {
        return false;
    }
    report_warning(diagnostics, shader->passes.items[0].pos, "wrong-pipeline",
                   "\"%s\" is magenta, because its RenderPipeline tag excludes the Built-in "
                   "pipeline; set the preset's \"pipeline\" to \"urp\"",
                   shader->name);
    return true;
}

static bool is_light_mode_enabled(const Snapshot *snapshot, const char *name) {
    for (int i = 0; name && i < snapshot->light_mode_count; i++) {
        if (string_equals_ignore_case(snapshot->light_modes[i], name)) {
            return true;
        }
    }
    return false;
}

void pipeline_report_undrawn_passes(const World *world, const Shader *shader, bool is_drawn) {
    FrameBuilder *builder = world->builder;
    bool is_explained = is_drawn;
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        const char *name = shader_find_tag(&pass->tags, "LightMode");
        if (is_light_mode_enabled(world->snapshot, name)) {
            is_explained = true;
        } else if (pass->light_mode == LIGHT_MODE_CUSTOM && !pass->grab_texture) {
            report_warning(builder->diagnostics, pass->pos, "unknown-tag",
                           "a camera does not draw the LightMode \"%s\" by itself; add it to the "
                           "preset's \"lightModes\"",
                           name);
            is_explained = true;
        }
    }
    if (!is_explained && !builder->failed && shader->passes.count) {
        report_warning(builder->diagnostics, shader->passes.items[0].pos, "no-forward-pass",
                       "no pass has a LightMode that a forward camera draws, so nothing is seen");
    }
}

void pipeline_report_mixed_shaders(const World *world) {
    const Material *first[] = {[PIPELINE_BUILT_IN] = nullptr, [PIPELINE_URP] = nullptr};
    for (int i = 0; i < world->items.count; i++) {
        const Material *material = world->items.items[i].material;
        if (!shader_is_builtin(material->shader) && !first[material->shader->pipeline]) {
            first[material->shader->pipeline] = material;
        }
    }
    if (world->snapshot->pipeline == SCENE_PIPELINE_PER_SHADER && first[PIPELINE_BUILT_IN] &&
        first[PIPELINE_URP]) {
        report_warning(world->builder->diagnostics, first[PIPELINE_URP]->pos, "mixed-pipelines",
                       "the material \"%s\" is for URP and \"%s\" for the Built-in pipeline, but a "
                       "Unity project has only one; set the preset's \"pipeline\"",
                       first[PIPELINE_URP]->name, first[PIPELINE_BUILT_IN]->name);
    }
}
