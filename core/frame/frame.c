// Declares a frame: the main view, its post-processing, and the pass that visualises a texture.
#include "frame/antialiasing.h"
#include "frame/blit.h"
#include "frame/forward.h"
#include "frame/pipeline.h"
#include "frame/post.h"

// The output is black if `source` is null.
static TextureHandle add_visualisation(View *view, const SampledTexture *source, int pass_index) {
    TextureHandle output = view_create_target(view, FORMAT_FLOAT, 1).handle;
    if (source) {
        blit_add_pass((PassContext){.view = view},
                      &(BuiltinBlit){"Hidden/Show", pass_index, *source}, &output);
    } else {
        builder_add_render_pass(view->world->builder, "clear",
                                &(PassAttachments){.colors = {{&output, LOAD_ACTION_CLEAR}}},
                                (PassContext){});
    }
    return output;
}

// Returns the last GrabPass's copy, else URP's opaque texture if a shader uses it, else null.
static const SampledTexture *find_grab_texture(const View *view) {
    const char *name = "_CameraOpaqueTexture";
    for (int i = 0; i < view->visible_items.count && !view->last_grab; i++) {
        const RenderItem *item = view->visible_items.items[i];
        if (item_is_transparent(item) && shader_declares(item->material->shader, name)) {
            return globals_find_texture(view->grab_textures, name);
        }
    }
    return view->last_grab;
}

static TextureHandle add_output_passes(View *view, FrameContent content) {
    forward_add_passes(view);
    switch (content) {
    case SHOW_DEPTH:
        return add_visualisation(view, globals_find_texture(view->textures, "_CameraDepthTexture"),
                                 SHOW_PASS_CAMERA_DEPTH);
    case SHOW_SHADOW_MAP:
        return add_visualisation(view,
                                 globals_find_texture(view->textures, "_MainLightShadowmapTexture"),
                                 SHOW_PASS_SHADOW_MAP);
    case SHOW_GRAB:
        return add_visualisation(view, find_grab_texture(view), SHOW_PASS_COPY);
    case SHOW_NON_FINITE: {
        SampledTexture image = sampled_texture_from_handle(post_add_passes(view), FILTER_POINT);
        return add_visualisation(view, &image, SHOW_PASS_NON_FINITE);
    }
    default:
        return post_add_passes(view);
    }
}

static ViewSize get_main_view_size(const FrameRequest *request) {
    return (ViewSize){
        .width = request->width,
        .height = request->height,
        .screen_width = (float)(request->screen_width ? request->screen_width : request->width),
        .screen_height = (float)(request->screen_height ? request->screen_height : request->height),
        .jitter = antialiasing_get_jitter(request->sample),
    };
}

const CompiledFrame *frame_compile(const FrameRequest *request, Arena *arena,
                                   Diagnostics *diagnostics) {
    FrameBuilder *builder = builder_create(request, arena, diagnostics);
    ViewSize size = get_main_view_size(request);
    SceneView scene_view = {.time = request->time,
                            .aspect = size.screen_width / size.screen_height,
                            .camera = request->camera};
    const Snapshot *snapshot = scene_evaluate(request->scene, &scene_view, arena);
    World *world = world_create(builder, snapshot, false, nullptr);
    pipeline_report_mixed_shaders(world);
    View *view = view_create(world, &snapshot->camera, size);
    TextureHandle output = add_output_passes(view, request->content);
    if (request->sample.accumulates) {
        output = antialiasing_add_pass(view, output);
    }

    CompiledFrame *frame = ARENA_NEW(arena, CompiledFrame);
    frame->graph = graph_compile(builder->graph, output);
    frame->graph.encodes_srgb =
        snapshot->is_linear && (request->content == SHOW_COLOR || request->content == SHOW_GRAB);
    frame->reads_time = builder->reads_time;
    return builder->failed ? nullptr : frame;
}
