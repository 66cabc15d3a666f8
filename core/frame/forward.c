// Forward rendering. Each item is drawn with the shader passes that Unity would select for it.
// Selection needs no compiled variant, so it happens while passes are declared, and a GrabPass ends
// the current render pass.
#include "frame/forward.h"

#include "frame/draw.h"
#include "frame/lights.h"
#include "frame/pipeline.h"
#include "frame/shadows.h"
#include "frame/sky.h"

typedef struct {
    const ShaderGlobals *globals;
    const RenderItem *item;
    const ShaderPass *pass;
} QueuedDraw;

typedef ARRAY(QueuedDraw) DrawList;

typedef struct {
    View *view;
    DrawList draws; // queued since the last render pass was declared
    LoadAction load;
} ForwardBuilder;

bool grab_is_needed(const ShaderGlobals *grab_textures, const ShaderPass *pass) {
    return !pass->grab_is_named ||
           !map_get(&grab_textures->textures, text_from(pass->grab_texture));
}

ShaderGlobals *grab_add_pass(const View *view, const ShaderGlobals *grab_textures, const char *name,
                             SampledTexture source) {
    RenderGraph *graph = view->world->builder->graph;
    SampledTexture copy = source;
    copy.handle =
        graph_create_texture(graph, FORMAT_FLOAT, source.texture->width, source.texture->height);
    copy.texture = graph_get_texture(copy.handle);
    graph_add_copy_pass(graph, name, source.handle, &copy.handle, 0, 0);
    ShaderGlobals *result = globals_copy_textures(grab_textures, grab_textures->parent);
    globals_set_texture(result, name, copy);
    return result;
}

static void add_color_pass(ForwardBuilder *forward, const char *name,
                           void (*record)(PassContext *context), const void *data) {
    View *view = forward->view;
    PassAttachments attachments = {
        .colors = {{&view->color.handle, forward->load, view->world->snapshot->background.color}},
        .depth = {&view->depth, forward->load},
    };
    builder_add_render_pass(
        view->world->builder, name, &attachments,
        (PassContext){.record = record, .data = data, .view = view, .inputs = view->grab_textures});
    forward->load = LOAD_ACTION_LOAD;
}

static void report_missing_caster_pass(const PassContext *context, const QueuedDraw *draw) {
    const Material *material = draw->item->material;
    if (material->shader->shadow_caster ||
        !globals_find_texture(draw->globals, SHADOW_DEPTH_TEXTURE)) {
        return;
    }
    const IrProgram *program = draw_select_variant(context, draw->globals, material, draw->pass);
    for (int slot = 0; program && slot < program->textures.count; slot++) {
        if (string_equals(program->textures.items[slot].name, SHADOW_DEPTH_TEXTURE)) {
            report_warning(context->builder->diagnostics, draw->pass->pos, "no-shadow-caster",
                           "this pass receives the shadows of whatever is behind it, because the "
                           "shader has no ShadowCaster pass for the depth texture; add one, or "
                           "Fallback \"Diffuse\"");
        }
    }
}

static void record_draw_list(PassContext *context) {
    const DrawList *draws = context->data;
    for (int i = 0; i < draws->count && !context->builder->failed; i++) {
        const QueuedDraw *draw = &draws->items[i];
        draw_item(context, draw->globals, draw->item, draw->pass);
        if (!i || draw->pass != draws->items[i - 1].pass ||
            draw->globals != draws->items[i - 1].globals) {
            report_missing_caster_pass(context, draw);
        }
    }
}

static void flush_draws(ForwardBuilder *forward) {
    if (forward->draws.count || forward->load == LOAD_ACTION_CLEAR) {
        Arena *arena = forward->view->globals->arena;
        add_color_pass(forward, "forward", record_draw_list,
                       arena_copy(arena, &forward->draws, 1, sizeof forward->draws));
        forward->draws = (DrawList){};
    }
}

// Does nothing if `pass` is null or disabled.
static void queue_draw(ForwardBuilder *forward, const ShaderGlobals *globals,
                       const RenderItem *item, const ShaderPass *pass) {
    FrameBuilder *builder = forward->view->world->builder;
    if (material_filter_pass(item->material, pass) &&
        builder_count_draw(builder, &builder->queued_draw_count, pass->pos)) {
        ARRAY_PUSH(builder->arena, &forward->draws, (QueuedDraw){globals, item, pass});
    }
}

static void queue_grab(ForwardBuilder *forward, const RenderItem *item, const ShaderPass *pass) {
    View *view = forward->view;
    if (!material_disables_pass(item->material, pass) &&
        grab_is_needed(view->grab_textures, pass)) {
        flush_draws(forward);
        view->grab_textures =
            grab_add_pass(view, view->grab_textures, pass->grab_texture, view->color);
        view->last_grab = globals_find_texture(view->grab_textures, pass->grab_texture);
    }
}

static void queue_built_in_passes(ForwardBuilder *forward, const RenderItem *item) {
    const Shader *shader = item->material->shader;
    const ShaderPass *additive_pass = shader_find_pass(shader, LIGHT_MODE_FORWARD_ADD);
    bool is_forward = additive_pass || shader_find_pass(shader, LIGHT_MODE_FORWARD_BASE);
    BuiltInLighting lighting = lights_get_built_in(
        forward->view, item, material_filter_pass(item->material, additive_pass));
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        LightMode mode = pass->light_mode;
        if (pass->grab_texture) {
            queue_grab(forward, item, pass);
        } else if (mode == LIGHT_MODE_FORWARD_BASE || mode == LIGHT_MODE_ALWAYS) {
            queue_draw(forward, lighting.base, item, pass);
        } else if (mode == LIGHT_MODE_FORWARD_ADD) {
            for (int light = 0; light < lighting.additive_count; light++) {
                queue_draw(forward, lighting.additive[light], item, pass);
            }
        } else if (mode == LIGHT_MODE_VERTEX && !is_forward) {
            queue_draw(forward, lights_get_legacy_vertex(forward->view), item, pass);
        }
    }
}

// URP draws at most one pass per LightMode.
static void queue_universal_passes(ForwardBuilder *forward, const RenderItem *item) {
    const Shader *shader = item->material->shader;
    const ShaderGlobals *globals = lights_get_universal(forward->view, item);
    queue_draw(forward, globals, item, shader_find_default_unlit_pass(shader));
    queue_draw(forward, globals, item, shader_find_pass(shader, LIGHT_MODE_UNIVERSAL_FORWARD));
}

static void queue_error_material(ForwardBuilder *forward, const RenderItem *item) {
    FrameBuilder *builder = forward->view->world->builder;
    RenderItem *replaced = arena_copy(builder->arena, item, 1, sizeof *item);
    replaced->material =
        builder_create_material(builder, "Hidden/Universal Render Pipeline/FallbackError");
    queue_draw(forward, forward->view->globals, replaced, replaced->material->shader->passes.items);
}

static void queue_item(ForwardBuilder *forward, const RenderItem *item) {
    const World *world = forward->view->world;
    const Shader *shader = item->material->shader;
    int previous_count = world->builder->queued_draw_count;
    if (pipeline_check_incompatible(world, shader)) {
        queue_error_material(forward, item);
    } else if (pipeline_select(world->snapshot, shader) == PIPELINE_URP) {
        queue_universal_passes(forward, item);
    } else {
        queue_built_in_passes(forward, item);
    }
    pipeline_report_undrawn_passes(world, shader,
                                   world->builder->queued_draw_count > previous_count ||
                                       item->material->disabled_pass_count ||
                                       shader_find_pass(shader, LIGHT_MODE_FORWARD_ADD));
}

// Equivalent to URP's Render Objects feature, which runs after the standard passes of its queues.
static void queue_custom_light_mode(ForwardBuilder *forward, const RenderItem *item,
                                    const char *light_mode) {
    View *view = forward->view;
    const ShaderPass *pass = shader_find_tagged_pass(item->material->shader, light_mode);
    if (pass) {
        bool is_universal =
            pipeline_select(view->world->snapshot, item->material->shader) == PIPELINE_URP;
        queue_draw(forward,
                   is_universal ? lights_get_universal(view, item)
                                : lights_get_built_in(view, item, true).base,
                   item, pass);
    }
}

static void add_item_passes(ForwardBuilder *forward, bool is_transparent) {
    const World *world = forward->view->world;
    const RenderItemList *items = &forward->view->visible_items;
    for (int i = 0; i < items->count && !world->builder->failed; i++) {
        if (item_is_transparent(items->items[i]) == is_transparent) {
            queue_item(forward, items->items[i]);
        }
    }
    for (int mode = 0; mode < world->snapshot->light_mode_count; mode++) {
        for (int i = 0; i < items->count; i++) {
            if (item_is_transparent(items->items[i]) == is_transparent) {
                queue_custom_light_mode(forward, items->items[i],
                                        world->snapshot->light_modes[mode]);
            }
        }
    }
    flush_draws(forward);
}

// The copy is defined outside the grab textures, so a GrabPass of the same name replaces it.
static void add_opaque_texture_pass(View *view) {
    const ShaderGlobals *opaque_texture = grab_add_pass(view, globals_create_child(view->textures),
                                                        "_CameraOpaqueTexture", view->color);
    view->grab_textures = globals_copy_textures(view->grab_textures, opaque_texture);
}

void forward_add_passes(View *view) {
    ForwardBuilder forward = {.view = view, .load = LOAD_ACTION_CLEAR};
    add_item_passes(&forward, false);
    add_color_pass(&forward, "sky", sky_record_draws, nullptr);
    add_opaque_texture_pass(view);
    add_item_passes(&forward, true);
}
