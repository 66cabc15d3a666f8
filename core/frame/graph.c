// Declaration of a render graph's textures and passes.
#include <assert.h>

#include "base/hash.h"
#include "frame/graph_nodes.h"

RenderGraph *graph_create(Arena *arena) {
    RenderGraph *graph = ARENA_NEW(arena, RenderGraph);
    graph->arena = arena;
    return graph;
}

static TextureHandle add_version(Arena *arena, VirtualTexture *resource, GraphPass *writer) {
    TextureHandle version = ARENA_NEW(arena, struct TextureVersion);
    *version = (struct TextureVersion){
        .resource = resource, .writer = writer, .previous = resource->latest};
    resource->latest = version;
    return version;
}

static TextureHandle add_texture(RenderGraph *graph, VirtualTexture descriptor) {
    VirtualTexture *resource = arena_copy(graph->arena, &descriptor, 1, sizeof descriptor);
    ARRAY_PUSH(graph->arena, &graph->textures, resource);
    return add_version(graph->arena, resource, nullptr);
}

TextureHandle graph_create_texture(RenderGraph *graph, TextureFormat format, int width,
                                   int height) {
    Texture texture = {
        .id = hash_number(hash_string(0, "transient"), (uint64_t)graph->textures.count),
        .shape = TEXTURE_2D,
        .format = format,
        .width = width,
        .height = height,
        .layers = 1,
        .level_count = 1,
    };
    return add_texture(graph, (VirtualTexture){.texture = texture});
}

TextureHandle graph_import_persistent(RenderGraph *graph, Texture texture,
                                      bool needs_full_precision) {
    return add_texture(graph, (VirtualTexture){.texture = texture,
                                               .is_persistent = true,
                                               .needs_full_precision = needs_full_precision});
}

const Texture *graph_get_texture(TextureHandle handle) {
    return &handle->resource->texture;
}

static bool has_contents(TextureHandle version) {
    return version->writer || version->resource->is_persistent;
}

static GraphPass *add_pass(RenderGraph *graph, const char *name, PassKind kind) {
    GraphPass *pass = ARENA_NEW(graph->arena, GraphPass);
    pass->graph = graph;
    pass->compiled = (CompiledPass){.name = name, .kind = kind};
    ARRAY_PUSH(graph->arena, &graph->passes, pass);
    return pass;
}

static void add_write(GraphPass *pass, TextureHandle *handle, bool loads_contents) {
    Arena *arena = pass->graph->arena;
    assert(*handle == (*handle)->resource->latest);
    if (loads_contents) {
        assert(has_contents(*handle));
        ARRAY_PUSH(arena, &pass->loads, *handle);
    }
    *handle = add_version(arena, (*handle)->resource, pass);
    ARRAY_PUSH(arena, &pass->writes, *handle);
}

static Attachment add_attachment(GraphPass *pass, const AttachmentDescriptor *descriptor) {
    if (!descriptor->texture) {
        return (Attachment){};
    }
    add_write(pass, descriptor->texture, descriptor->load == LOAD_ACTION_LOAD);
    Attachment attachment = {.texture = graph_get_texture(*descriptor->texture),
                             .load = descriptor->load};
    for (int channel = 0; channel < 4; channel++) {
        attachment.clear_color[channel] = descriptor->clear_color.raw[channel];
    }
    return attachment;
}

void graph_add_render_pass(RenderGraph *graph, const char *name, const PassAttachments *attachments,
                           RecordFunction record, void *context) {
    GraphPass *pass = add_pass(graph, name, PASS_RENDER);
    pass->record = record;
    pass->context = context;
    for (int i = 0; i < MAX_COLOR_ATTACHMENTS; i++) {
        pass->compiled.render.colors[i] = add_attachment(pass, &attachments->colors[i]);
    }
    pass->compiled.render.depth = add_attachment(pass, &attachments->depth);
}

void graph_add_copy_pass(RenderGraph *graph, const char *name, TextureHandle source,
                         TextureHandle *destination, int layer, int level) {
    GraphPass *pass = add_pass(graph, name, PASS_COPY);
    const Texture *texture = graph_get_texture(*destination);
    pass->compiled.copy = (CopyPass){graph_get_texture(source), texture, layer, level};
    graph_pass_add_read(pass, source);
    add_write(pass, destination, texture->layers > 1 || texture->level_count > 1);
}

void graph_pass_add_read(GraphPass *pass, TextureHandle texture) {
    assert(has_contents(texture));
    // A pass declares all its reads together, so a repeated read is at the end of the list.
    GraphPassList *readers = &texture->readers;
    if (!readers->count || readers->items[readers->count - 1] != pass) {
        ARRAY_PUSH(pass->graph->arena, readers, pass);
        ARRAY_PUSH(pass->graph->arena, &pass->reads, texture);
    }
}

void graph_pass_add_draw(GraphPass *pass, const DrawCommand *draw) {
    Arena *arena = pass->graph->arena;
    ARRAY_PUSH(arena, &pass->draws, arena_copy(arena, draw, 1, sizeof *draw));
}
