// Lifetime analysis of a compiled graph, by a backward scan of its passes.
#include <assert.h>
#include <stdlib.h>

#include "base/map.h"
#include "frame/backend.h"

typedef struct {
    RenderTarget *target;
    bool is_live; // a later pass, a later frame or the output needs the current contents
} TargetLiveness;

// Passes are analysed last first, so the first use found is the last one executed.
static TargetLiveness *record_use(const Map *liveness, const Texture *texture, int pass_index) {
    TargetLiveness *entry = map_get_by_id(liveness, texture->id);
    assert(entry);
    entry->target->last_pass = MAX(entry->target->last_pass, pass_index);
    return entry;
}

static void analyse_attachment(const Map *liveness, Attachment *attachment, int pass_index) {
    if (attachment->texture) {
        TargetLiveness *entry = record_use(liveness, attachment->texture, pass_index);
        attachment->store = entry->is_live ? STORE_ACTION_STORE : STORE_ACTION_DISCARD;
        entry->is_live = attachment->load == LOAD_ACTION_LOAD;
    }
}

static void analyse_draw(const Map *liveness, const DrawCommand *draw, int pass_index) {
    for (int slot = 0; slot < draw->program->textures.count; slot++) {
        const TextureBinding *binding = &draw->textures[slot];
        if (!binding->texture->levels[0]) {
            TargetLiveness *entry = record_use(liveness, binding->texture, pass_index);
            entry->is_live = true;
            entry->target->is_sampled_with_repeat |= binding->sampler.wraps[0] == WRAP_REPEAT ||
                                                     binding->sampler.wraps[1] == WRAP_REPEAT;
        }
    }
}

static void analyse_pass(const Map *liveness, CompiledGraph *graph, int pass_index) {
    CompiledPass *pass = &graph->passes.items[pass_index];
    if (pass->kind == PASS_COPY) {
        record_use(liveness, pass->copy.destination, pass_index);
        record_use(liveness, pass->copy.source, pass_index)->is_live = true;
        return;
    }
    for (int i = 0; i < MAX_COLOR_ATTACHMENTS; i++) {
        analyse_attachment(liveness, &pass->render.colors[i], pass_index);
    }
    analyse_attachment(liveness, &pass->render.depth, pass_index);
    for (int i = 0; i < pass->render.draw_count; i++) {
        analyse_draw(liveness, &graph->draws.items[pass->render.first_draw + i], pass_index);
    }
}

static int compare_last_passes(const void *first, const void *second) {
    return ((const RenderTarget *)first)->last_pass - ((const RenderTarget *)second)->last_pass;
}

void compiled_graph_compute_lifetimes(CompiledGraph *graph, Arena *arena) {
    Map liveness = {};
    TargetLiveness *entries = ARENA_ARRAY(arena, TargetLiveness, graph->targets.count);
    for (int i = 0; i < graph->targets.count; i++) {
        RenderTarget *target = &graph->targets.items[i];
        target->last_pass = -1;
        target->is_sampled_with_repeat = false;
        entries[i] = (TargetLiveness){target, .is_live = target->is_persistent ||
                                                         target->texture == graph->output};
        map_put_by_id(arena, &liveness, &target->texture->id, &entries[i]);
    }
    for (int i = graph->passes.count - 1; i >= 0; i--) {
        analyse_pass(&liveness, graph, i);
    }
    qsort(graph->targets.items, (size_t)graph->targets.count, sizeof(RenderTarget),
          compare_last_passes);
}

const RenderTarget *compiled_graph_get_output_target(const CompiledGraph *graph) {
    const RenderTarget *target = &graph->targets.items[graph->targets.count - 1];
    while (target->texture != graph->output) {
        target--;
    }
    return target;
}

CompiledGraph compiled_graph_copy(const CompiledGraph *graph, Arena *arena) {
    CompiledGraph copy = {.output = graph->output, .encodes_srgb = graph->encodes_srgb};
    for (int i = 0; i < graph->passes.count; i++) {
        ARRAY_PUSH(arena, &copy.passes, graph->passes.items[i]);
    }
    for (int i = 0; i < graph->draws.count; i++) {
        ARRAY_PUSH(arena, &copy.draws, graph->draws.items[i]);
    }
    for (int i = 0; i < graph->targets.count; i++) {
        ARRAY_PUSH(arena, &copy.targets, graph->targets.items[i]);
    }
    return copy;
}
