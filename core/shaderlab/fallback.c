// What a shader inherits from its Fallback: the ShadowCaster pass, or with no SubShader,
// everything.
#include "shaderlab/pass_code.h"

const ShaderPass *find_shadow_caster(LoadedShader *loaded) {
    const char *force_no_shadows = shader_find_tag(&loaded->shader.tags, "ForceNoShadowCasting");
    if (force_no_shadows && string_equals_ignore_case(force_no_shadows, "True")) {
        return nullptr;
    }
    for (int i = 0; i < loaded->shader.passes.count; i++) {
        const ShaderPass *pass = &loaded->shader.passes.items[i];
        if (pass->light_mode == LIGHT_MODE_SHADOW_CASTER && !pass->grab_texture) {
            return pass;
        }
    }
    const ShaderSyntax *syntax = loaded->syntax;
    const LoadedShader *fallback =
        syntax->fallback ? require_shader(loaded, syntax->fallback, syntax->fallback_pos) : nullptr;
    if (syntax->fallback && !fallback) {
        report_warning(&loaded->diagnostics, syntax->fallback_pos, "unknown-fallback",
                       "the Fallback \"%s\" is neither built in nor among the files, so this "
                       "shader casts no shadow",
                       syntax->fallback);
    } else if (fallback && fallback->shader.failed) {
        report_warning(&loaded->diagnostics, syntax->fallback_pos, "unknown-fallback",
                       "the Fallback \"%s\" has errors, so this shader casts no shadow",
                       syntax->fallback);
    }
    return fallback ? fallback->shader.shadow_caster : nullptr;
}

bool adopt_fallback(LoadedShader *loaded) {
    const ShaderSyntax *syntax = loaded->syntax;
    const LoadedShader *fallback = require_shader(loaded, syntax->fallback, syntax->fallback_pos);
    if (!fallback) {
        report_error(&loaded->diagnostics, syntax->fallback_pos, "missing-shader",
                     "this shader has no SubShader, and its Fallback \"%s\" is neither built in "
                     "nor among the files",
                     syntax->fallback);
        return false;
    }
    if (fallback->shader.failed) {
        report_error(&loaded->diagnostics, syntax->fallback_pos, "missing-shader",
                     "this shader has no SubShader, and its Fallback \"%s\" has errors",
                     syntax->fallback);
        return false;
    }
    Shader *shader = &loaded->shader;
    if (!shader_is_builtin(shader)) {
        report_warning(&loaded->diagnostics, syntax->fallback_pos, "fallback-drawn",
                       "this shader has no SubShader, so its Fallback is drawn");
    }
    shader->pipeline = fallback->shader.pipeline;
    shader->queue = fallback->shader.queue;
    shader->tags = fallback->shader.tags;
    shader->passes = fallback->shader.passes;
    shader->shadow_caster = fallback->shader.shadow_caster;
    return true;
}
