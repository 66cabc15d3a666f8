#include "frame/builder.h"

#include <assert.h>

#include "base/limits.h"

static void record_pass(GraphPass *pass, void *data) {
    PassContext *context = data;
    context->graph_pass = pass;
    if (!context->builder->failed) {
        context->record(context);
    }
}

void builder_add_render_pass(FrameBuilder *builder, const char *name,
                             const PassAttachments *attachments, PassContext context) {
    context.builder = builder;
    graph_add_render_pass(builder->graph, name, attachments, context.record ? record_pass : nullptr,
                          arena_copy(builder->arena, &context, 1, sizeof context));
}

static TextureHandle add_empty_shadow_map(FrameBuilder *builder) {
    TextureHandle texture = graph_create_texture(builder->graph, FORMAT_DEPTH, 1, 1);
    builder_add_render_pass(builder, "empty shadow map",
                            &(PassAttachments){.depth = {&texture, LOAD_ACTION_CLEAR}},
                            (PassContext){});
    return texture;
}

FrameBuilder *builder_create(const FrameRequest *request, Arena *arena, Diagnostics *diagnostics) {
    FrameBuilder *builder = ARENA_NEW(arena, FrameBuilder);
    *builder = (FrameBuilder){.request = request,
                              .arena = arena,
                              .diagnostics = diagnostics,
                              .graph = graph_create(arena)};
    builder->empty_shadow_map = add_empty_shadow_map(builder);
    return builder;
}

bool builder_count_draw(FrameBuilder *builder, int *count, SourcePos pos) {
    if (!builder->failed && ++*count > LIMIT_DRAWS) {
        report_error(builder->diagnostics, pos, "limit",
                     "the frame needs more than %d draws: objects times passes times lights",
                     LIMIT_DRAWS);
        builder->failed = true;
    }
    return !builder->failed;
}

bool builder_has_persistent_target(const FrameBuilder *builder, uint64_t id) {
    Backend *backend = builder->request->backend;
    return backend && backend->has_persistent_target(backend, id);
}

const Material *builder_create_material(FrameBuilder *builder, const char *shader_name) {
    Material *material = ARENA_NEW(builder->arena, Material);
    material->name = shader_name;
    material->shader =
        shader_load_builtin(builder->request->shaders, shader_name, builder->diagnostics);
    assert(material->shader && !material->shader->failed);
    return material;
}
