#include "frame/prepass.h"

#include "frame/draw.h"
#include "frame/pipeline.h"

// The passes of the shader Hidden/Normals.
static const int NORMALS_PASS_ENCODED = 0;
static const int NORMALS_PASS_WORLD = 1;

// URP copies depth from the colour pass, unless the shader has a DepthOnly pass.
static const ShaderPass *find_depth_pass(const World *world, const Shader *shader) {
    if (pipeline_select(world->snapshot, shader) != PIPELINE_URP) {
        return shader->shadow_caster;
    }
    const ShaderPass *pass = shader_find_pass(shader, LIGHT_MODE_DEPTH_ONLY);
    pass = pass ? pass : shader_find_pass(shader, LIGHT_MODE_UNIVERSAL_FORWARD);
    return pass ? pass : shader_find_default_unlit_pass(shader);
}

static void record_depth(PassContext *context) {
    const RenderItemList *items = &context->view->visible_items;
    ShaderGlobals *globals = globals_create_child(context->view->globals);
    globals_enable_keyword(globals, "SHADOWS_DEPTH");
    for (int i = 0; i < items->count && !item_is_transparent(items->items[i]); i++) {
        const Material *material = items->items[i]->material;
        const ShaderPass *pass =
            material_filter_pass(material, find_depth_pass(context->view->world, material->shader));
        if (pass) {
            draw_item(context, globals, items->items[i], pass);
        }
    }
}

// Unity renders normals with a replacement shader, whose SubShader it selects by RenderType.
static void record_normals(PassContext *context) {
    const RenderItemList *items = &context->view->visible_items;
    const Shader *replacement = builder_create_material(context->builder, "Hidden/Normals")->shader;
    const ShaderPass *pass = &replacement->passes.items[*(const int *)context->data];
    ShaderGlobals *cutout_globals = globals_create_child(context->view->globals);
    globals_enable_keyword(cutout_globals, "POND_CUTOUT");
    for (int i = 0; i < items->count && !item_is_transparent(items->items[i]); i++) {
        const Shader *shader = items->items[i]->material->shader;
        const char *type = shader_find_tag(&shader->tags, "RenderType");
        if (type && string_equals(type, "TransparentCutout")) {
            draw_item(context, cutout_globals, items->items[i], pass);
        } else if (type ? string_equals(type, "Opaque") : shader->pipeline == PIPELINE_URP) {
            draw_item(context, context->view->globals, items->items[i], pass);
        }
    }
}

static void add_depth_pass(View *view) {
    SampledTexture depth = view_create_target(view, FORMAT_DEPTH, 1);
    builder_add_render_pass(
        view->world->builder, "depth prepass",
        &(PassAttachments){.depth = {&depth.handle, LOAD_ACTION_CLEAR}},
        (PassContext){.record = record_depth, .view = view, .is_auxiliary = true});
    globals_set_texture(view->textures, "_CameraDepthTexture", depth);
    globals_set_texture(view->textures, "_LastCameraDepthTexture", depth);
}

static void add_normals_pass(View *view, const char *name, const int *pass_index,
                             vec4s clear_color) {
    SampledTexture normals = view_create_target(view, FORMAT_FLOAT, 1);
    normals.filter = FILTER_POINT;
    TextureHandle depth = view_create_target(view, FORMAT_DEPTH, 1).handle;
    PassAttachments attachments = {
        .colors = {{&normals.handle, LOAD_ACTION_CLEAR, clear_color}},
        .depth = {&depth, LOAD_ACTION_CLEAR},
    };
    builder_add_render_pass(
        view->world->builder, "normals prepass", &attachments,
        (PassContext){
            .record = record_normals, .data = pass_index, .view = view, .is_auxiliary = true});
    globals_set_texture(view->textures, name, normals);
}

void prepass_add_passes(View *view) {
    const vec4s facing_camera_at_far_plane = {{0.5F, 0.5F, 1, 1}};
    add_depth_pass(view);
    add_normals_pass(view, "_CameraDepthNormalsTexture", &NORMALS_PASS_ENCODED,
                     facing_camera_at_far_plane);
    add_normals_pass(view, "_CameraNormalsTexture", &NORMALS_PASS_WORLD, glms_vec4_zero());
}
