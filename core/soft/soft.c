// Executes a compiled graph. A render pass visits each tile once, unless its geometry exceeds a
// memory budget and is split into batches. The last pass writes the output image directly from its
// tiles.
#include "soft/soft.h"

#include <assert.h>
#include <stdlib.h>

#include "soft/pixel_history_pass.h"
#include "soft/raster/geometry.h"
#include "soft/raster/tile_renderer.h"
#include "soft/stages/generate.h"
#include "soft/storage.h"

enum {
    MAX_BATCH_GEOMETRY_BYTES = 64 << 20, // beyond it, the remaining draws start a new batch
    MAX_BATCH_DRAWS = 1 << 14,
    ROUTINE_IDLE_FRAMES = 60,
};

typedef struct {
    Backend backend;
    ThreadPool thread_pool;
    Storage storage;
    DrawCaches caches;
    GeometryMemory geometry;
    StageMemory generated;
    Draw *draws;
    int draw_capacity;
    uint8_t *srgb_table;
    uint64_t pass_count;
} SoftBackend;

typedef struct {
    SoftBackend *soft;
    const CompiledGraph *graph;
    uint8_t *output; // null once it has been written
    PixelHistoryQuery *query;
} FrameExecution;

// The progress of one render pass.
typedef struct {
    const RenderPass *pass;
    bool writes_output; // its colour attachment becomes the output image
    bool stores_color;
    int next_draw;
    int end_draw;
} PassExecution;

static bool has_matching_draw(const CompiledGraph *graph, int start, int end,
                              bool (*predicate)(const RenderState *)) {
    for (int i = start; i < end; i++) {
        if (predicate(&graph->draws.items[i].state)) {
            return true;
        }
    }
    return false;
}

// The output image has no alpha, so alpha is dead unless blending or a later pass reads it.
static int get_live_channels(const FrameExecution *frame, const PassExecution *execution) {
    if (!execution->pass->colors[0].texture) {
        return 0;
    }
    bool has_alpha = frame->query || execution->stores_color ||
                     has_matching_draw(frame->graph, execution->next_draw, execution->end_draw,
                                       state_reads_target_alpha);
    return has_alpha ? COLOR_MASK_ALL : COLOR_MASK_ALL & ~COLOR_MASK_A;
}

// Prepares as many of the next draws as fit in a batch, and returns how many have an effect.
static int prepare_draws(FrameExecution *frame, PassExecution *execution,
                         const PassTargets *targets) {
    SoftBackend *soft = frame->soft;
    int max_count = MIN(execution->end_draw - execution->next_draw, MAX_BATCH_DRAWS);
    if (max_count > soft->draw_capacity) {
        soft->draw_capacity = max_count;
        free(soft->draws);
        soft->draws = memory_alloc((size_t)soft->draw_capacity, sizeof(Draw));
    }
    int channels = get_live_channels(frame, execution);
    int end = execution->next_draw + max_count;
    int count = 0;
    size_t bytes = 0;
    stage_memory_reset(&soft->generated);
    while (execution->next_draw < end &&
           bytes + stage_memory_get_used_bytes(&soft->generated) < MAX_BATCH_GEOMETRY_BYTES) {
        Draw *draw = &soft->draws[count];
        *draw = (Draw){.command = &frame->graph->draws.items[execution->next_draw++]};
        for (int slot = 0; slot < draw->command->program->textures.count; slot++) {
            const Texture *texture = draw->command->textures[slot].texture;
            bool compares = draw->command->program->textures.items[slot].compares;
            draw->arguments.images[slot] =
                storage_get_sampled_image(&soft->storage, texture, compares);
        }
        if (draw_prepare(draw, &soft->caches, targets, channels)) {
            if (draw->generates_primitives) {
                generate_primitives(&soft->thread_pool, &soft->generated, &soft->caches.routines,
                                    draw);
            }
            bytes += get_geometry_bytes(draw);
            count++;
        }
    }
    return count;
}

static const uint8_t *get_srgb_table(SoftBackend *soft) {
    if (!soft->srgb_table) {
        soft->srgb_table = memory_alloc(SRGB_TABLE_SIZE, 1);
        tile_fill_srgb_table(soft->srgb_table);
    }
    return soft->srgb_table;
}

static void choose_destinations(FrameExecution *frame, const PassExecution *execution,
                                PassTargets *targets) {
    Storage *storage = &frame->soft->storage;
    const Attachment *color = &execution->pass->colors[0];
    const Attachment *depth = &execution->pass->depth;
    bool is_last_batch = execution->next_draw == execution->end_draw;
    if (color->texture && (!is_last_batch || execution->stores_color)) {
        targets->color_destination = storage_get_writable_image(storage, color->texture);
    }
    if (depth->texture && (!is_last_batch || depth->store == STORE_ACTION_STORE)) {
        targets->depth_destination = storage_get_writable_image(storage, depth->texture);
    }
    if (is_last_batch && execution->writes_output) {
        targets->output = frame->output;
        targets->srgb_table = frame->graph->encodes_srgb ? get_srgb_table(frame->soft) : nullptr;
        frame->output = nullptr;
    }
}

static bool should_record_history(const FrameExecution *frame, const Texture *color) {
    const Texture *output = frame->graph->output;
    const PixelHistoryQuery *query = frame->query;
    return query && color && color->width == output->width && color->height == output->height &&
           query->column >= 0 && query->column < output->width && query->row >= 0 &&
           query->row < output->height;
}

// Returns the image that a batch starts from, or null if it starts from the clear value.
static const Image *load_attachment(Storage *storage, const Attachment *attachment,
                                    bool is_first_batch) {
    if (!attachment->texture) {
        return nullptr;
    }
    if (is_first_batch && attachment->load == LOAD_ACTION_CLEAR) {
        storage_discard(storage, attachment->texture);
        return nullptr;
    }
    return storage_get_contents(storage, attachment->texture);
}

static void execute_batch(FrameExecution *frame, PassExecution *execution) {
    SoftBackend *soft = frame->soft;
    const RenderPass *pass = execution->pass;
    const Texture *attachment = render_pass_get_any_attachment(pass);
    bool is_first_batch = execution->next_draw == pass->first_draw;
    PassTargets targets = {
        .width = attachment->width,
        .height = attachment->height,
        .version = ++soft->pass_count,
        .has_color = pass->colors[0].texture,
        .has_depth = pass->depth.texture,
        .has_stencil = soft->storage.has_stencil,
        .records_history = should_record_history(frame, pass->colors[0].texture),
        .color_source = load_attachment(&soft->storage, &pass->colors[0], is_first_batch),
        .depth_source = load_attachment(&soft->storage, &pass->depth, is_first_batch),
    };
    memcpy(targets.clear_color, pass->colors[0].clear_color, sizeof targets.clear_color);
    int draw_count = prepare_draws(frame, execution, &targets);
    choose_destinations(frame, execution, &targets);
    if (targets.output || targets.color_destination || targets.depth_destination) {
        Bins bins = process_geometry(&soft->thread_pool, &soft->geometry, soft->draws, draw_count,
                                     &targets);
        if (targets.records_history) {
            PixelHistoryPass history = {frame->query, frame->graph, soft->thread_pool.workers,
                                        &soft->caches, &targets};
            record_pixel_history(&history, soft->draws, draw_count);
        }
        render_tiles(&soft->thread_pool, &bins, &targets);
    }
}

static bool is_stopped(const FrameExecution *frame) {
    return atomic_load(&frame->soft->thread_pool.is_stopped);
}

// `output` is the graph's output target if this is its last pass, and otherwise null.
static void execute_render_pass(FrameExecution *frame, const RenderPass *pass,
                                const RenderTarget *output) {
    assert(!pass->colors[1].texture); // programs have one colour output
    bool writes_output = frame->output && output && pass->colors[0].texture == output->texture;
    PassExecution execution = {
        .pass = pass,
        .writes_output = writes_output,
        .stores_color = pass->colors[0].store == STORE_ACTION_STORE &&
                        (!writes_output || output->is_persistent),
        .next_draw = pass->first_draw,
        .end_draw = pass->first_draw + pass->draw_count,
    };
    do {
        execute_batch(frame, &execution);
    } while (execution.next_draw < execution.end_draw && !is_stopped(frame));
}

static void execute_pass(FrameExecution *frame, const CompiledPass *pass,
                         const RenderTarget *output) {
    Storage *storage = &frame->soft->storage;
    if (pass->reuse == REUSE_SKIP) {
        return;
    }
    if (pass->reuse == REUSE_RESTORE) {
        storage_restore_result(storage, pass);
    } else if (pass->kind == PASS_COPY) {
        storage_copy(storage, &pass->copy);
    } else {
        execute_render_pass(frame, &pass->render, output);
    }
    if (pass->reuse == REUSE_RETAIN) {
        storage_retain_result(storage, pass);
    }
}

static void execute_passes(FrameExecution *frame) {
    const CompiledGraph *graph = frame->graph;
    const RenderTarget *output = compiled_graph_get_output_target(graph);
    for (int i = 0; i < graph->passes.count && !is_stopped(frame); i++) {
        const CompiledPass *pass = &graph->passes.items[i];
        execute_pass(frame, pass, i == output->last_pass ? output : nullptr);
        storage_release_after(&frame->soft->storage, i);
    }
    // The output's last use was not as an attachment.
    if (frame->output && !is_stopped(frame)) {
        execute_render_pass(frame, &(RenderPass){.colors = {{graph->output, LOAD_ACTION_LOAD}}},
                            output);
    }
}

bool soft_execute_with_history(Backend *backend, const CompiledGraph *graph, uint8_t *rgba,
                               PixelHistoryQuery *query, Diagnostics *diagnostics) {
    SoftBackend *soft = (SoftBackend *)backend;
    bool has_stencil = has_matching_draw(graph, 0, graph->draws.count, render_state_uses_stencil);
    thread_pool_begin_frame(&soft->thread_pool, diagnostics);
    storage_begin_frame(&soft->storage, graph, has_stencil);
    execute_passes(&(FrameExecution){soft, graph, rgba, query});
    bool succeeded = thread_pool_end_frame(&soft->thread_pool);
    storage_end_frame(&soft->storage, succeeded);
    geometry_end_frame(&soft->geometry);
    stage_memory_end_frame(&soft->generated);
    cache_sweep(&soft->caches.routines, ROUTINE_IDLE_FRAMES);
    cache_sweep(&soft->caches.program_traits, ROUTINE_IDLE_FRAMES);
    return succeeded;
}

static bool execute(Backend *backend, const CompiledGraph *graph, uint8_t *rgba,
                    Diagnostics *diagnostics) {
    return soft_execute_with_history(backend, graph, rgba, nullptr, diagnostics);
}

static bool has_persistent_target(Backend *backend, uint64_t id) {
    return storage_has_persistent_target(&((SoftBackend *)backend)->storage, id);
}

static bool has_pass_result(Backend *backend, uint64_t id) {
    return storage_has_pass_result(&((SoftBackend *)backend)->storage, id);
}

static void destroy(Backend *backend) {
    SoftBackend *soft = (SoftBackend *)backend;
    cache_free(&soft->caches.routines);
    cache_free(&soft->caches.program_traits);
    thread_pool_destroy(&soft->thread_pool);
    storage_free(&soft->storage);
    free(soft->geometry.bytes);
    stage_memory_free(&soft->generated);
    free(soft->draws);
    free(soft->srgb_table);
    free(soft);
}

Backend *soft_create(const SoftDescriptor *descriptor) {
    SoftBackend *soft = memory_alloc(1, sizeof *soft);
    soft->backend = (Backend){has_persistent_target, execute, destroy, has_pass_result};
    thread_pool_init(&soft->thread_pool, descriptor);
    storage_init(&soft->storage);
    soft->caches = draw_caches_create(&soft->thread_pool);
    return &soft->backend;
}
