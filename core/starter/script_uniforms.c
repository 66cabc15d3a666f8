#include "starter/script_uniforms.h"

#include <string.h>

#include "scene/scene.h"
#include "starter/search_text.h"

// The names that Unity sets, and that shaders declare themselves instead of including a header.
// "^" and "$" mark the start and the end of the name.
static const char ENGINE_NAMES[] = "^unity_|^_Camera|^_LastCamera|^_LightColor0$|^_LightTexture|^_"
                                   "LightMatrix0$|^_ShadowMapTexture$|"
                                   "^_LightDirection$|^_LightPosition$|^_DitherMaskLOD|^_Blit|^_"
                                   "GrabTexture$|^_RendererColor$|^_Flip$|"
                                   "^_ClipRect$|^_TextureSampleAdd$|^_UIMaskSoftness|^_"
                                   "UIVertexColor|^_EnableExternalAlpha$|_ST$|_TexelSize$|_HDR$";

static bool is_grab_texture(const Shader *shader, const char *name) {
    for (int i = 0; i < shader->passes.count; i++) {
        const char *texture = shader->passes.items[i].grab_texture;
        if (texture && string_equals(texture, name)) {
            return true;
        }
    }
    return false;
}

static bool is_set_without_script(Arena *arena, const ShaderTraits *traits, const char *name) {
    return shader_find_property(traits->shader, name) || is_grab_texture(traits->shader, name) ||
           search_text_matches(string_format(arena, "^%s$", name), ENGINE_NAMES) ||
           scene_click_sets_uniform(traits->shader, name) ||
           (traits->flags & ROLE_IMAGE_EFFECT && string_equals(name, "_MainTex"));
}

typedef struct {
    Arena *arena;
    const ShaderTraits *traits;
    Map visited;
    ScriptUniforms found;
} Search;

static void add_candidate(Search *search, ScriptUniform candidate) {
    Text name = text_from(candidate.name);
    if (map_get(&search->visited, name)) {
        return;
    }
    map_put(search->arena, &search->visited, name, search);
    // A struct's member is named "variable.member".
    const char *variable =
        text_copy(search->arena, (Text){name.chars, (int)strcspn(name.chars, ".")});
    const SourcePos *pos = shader_find_user_uniform(search->traits->shader, variable);
    if (pos && !is_set_without_script(search->arena, search->traits, variable)) {
        candidate.pos = *pos;
        ARRAY_PUSH(search->arena, &search->found, candidate);
    }
}

ScriptUniforms script_uniforms_find(Arena *arena, const ShaderTraits *traits) {
    Search search = {arena, traits};
    const Shader *shader = traits->shader;
    for (int pass = 0; pass < shader->passes.count; pass++) {
        const IrProgram *program = pass_is_base_color_pass(&shader->passes.items[pass])
                                       ? traits_get_program(traits, &shader->passes.items[pass])
                                       : nullptr;
        for (int i = 0; program && i < program->uniforms.count; i++) {
            const IrUniform *uniform = &program->uniforms.items[i];
            add_candidate(&search, (ScriptUniform){uniform->name, .uniform = uniform});
        }
        for (int i = 0; program && i < program->textures.count; i++) {
            const IrTextureSlot *texture = &program->textures.items[i];
            add_candidate(&search, (ScriptUniform){texture->name, .texture = texture});
        }
    }
    return search.found;
}
