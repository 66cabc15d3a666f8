// Replays a pass for one pixel, one triangle at a time, in a scratch tile. Culling and early tests
// are disabled and every draw uses late tests, so that each test's result is observable.
#include "soft/pixel_history_pass.h"

#include "soft/raster/raster.h"

typedef struct {
    const PixelHistoryPass *pass;
    PixelHistoryQuery *query;
    Tile *tile;
    uint32_t quad;
    int lane;
    const Draw *original;
    Draw draw;
    bool is_prepared;
    int draw_index;
    int batch_index;
    int first_triangle; // of the batch, counted through the draw
} Replay;

typedef struct {
    PixelHistoryQuery *query;
    Recording *recording;
} RecordSink;

static void append_record(void *context, uint32_t tag, uint32_t bits) {
    const RecordSink *recorder = context;
    Recording *recording = recorder->recording;
    if (recording->records.count < recorder->query->record_limit) {
        ARRAY_PUSH(recorder->query->arena, &recording->records, (Record){tag, bits});
    } else {
        recording->is_truncated = true;
    }
}

static void record_invocation(const Replay *replay, RoutineKind kind, uint32_t item, int lane,
                              Recording *recording) {
    Arena arena = {};
    DrawArguments arguments = replay->original->arguments;
    if (kind == ROUTINE_POSITIONS) {
        arguments.instance_id = (uint32_t)replay->batch_index;
        arguments.shaded_vertices = ARENA_ARRAY(&arena, Floats, item + 4);
    }
    RoutineKey key = draw_make_key(replay->original, kind);
    LaneRecorder recorder = {lane, append_record, &(RecordSink){replay->query, recording}};
    routine_record(replay->pass->worker, replay->query->recorded_program, &key, &arguments, item,
                   &recorder);
    arena_free(&arena);
}

static void record_triangle(const Replay *replay, QuadCoverage fragment,
                            const uint32_t indices[3]) {
    record_invocation(replay, ROUTINE_SHADE_ONLY, fragment, replay->lane, &replay->query->fragment);
    // The corners of a generated triangle are not outputs of the vertex stage.
    for (int i = 0; i < 3 && !replay->original->generates_primitives; i++) {
        record_invocation(replay, ROUTINE_POSITIONS, indices[i] & ~3U, (int)(indices[i] & 3),
                          &replay->query->vertices[i]);
    }
}

static Words *compute_constants(const Replay *replay, const Routine *routine) {
    if (!routine) {
        return nullptr;
    }
    Words *constants = ARENA_ARRAY(replay->query->arena, Words, routine->program.constant_count);
    routine_run_prologue(replay->pass->worker, routine, &replay->draw.arguments, constants);
    return constants;
}

// Compiles routines lazily, only for draws that cover the pixel.
static void prepare_late_tested_draw(Replay *replay) {
    Draw *draw = &replay->draw;
    draw->uses_late_tests = true;
    draw_prepare(draw, replay->pass->caches, replay->pass->targets, COLOR_MASK_ALL);
    draw->fragment_constants = compute_constants(replay, draw->fragment_routine);
    draw->blend_constants = compute_constants(replay, draw->blend_routine);
    replay->is_prepared = true;
}

static void disable_culling_and_early_tests(Draw *draw) {
    draw->culled_winding = 0;
    draw->early_tests = (DepthStencilTests){.depth_test = COMPARE_ALWAYS};
}

static void run_on_pixel(const Replay *replay, Routine *routine, Words *constants,
                         QuadCoverage pixel) {
    routine_run(replay->pass->worker, routine, constants, &pixel, 1);
}

static void read_color(const Replay *replay, const Floats channels[4], float color[4]) {
    for (int channel = 0; channel < 4; channel++) {
        color[channel] = channels[channel][replay->lane];
    }
}

static FragmentTestResult shade_and_test(const Replay *replay, QuadCoverage pixel, Floats depth,
                                         PixelEvent *event) {
    const Draw *draw = &replay->draw;
    Tile *tile = replay->tile;
    const ShadedQuad *shaded = &tile->shaded[0];
    run_on_pixel(replay, draw->fragment_routine, draw->fragment_constants, pixel);
    if (!shaded->alive[replay->lane]) {
        return FRAGMENT_DISCARDED;
    }
    read_color(replay, shaded->color, event->shaded);
    depth = draw->exports_depth ? shaded->depth : depth;
    event->depth = depth[replay->lane];
    const RenderState *stencil = draw->late_tests.stencil;
    bool fails_stencil =
        stencil && !apply_stencil_test(tile, stencil, event->is_front, replay->quad)[replay->lane];
    if (!ints_bitmask(apply_depth_stencil(tile, &draw->late_tests, event->is_front, replay->quad,
                                          depth, shaded->alive))) {
        return fails_stencil ? FRAGMENT_FAILED_STENCIL : FRAGMENT_FAILED_DEPTH;
    }
    if (draw->blend_routine) {
        run_on_pixel(replay, draw->blend_routine, draw->blend_constants, pixel);
    }
    return FRAGMENT_DRAWN;
}

// At the limit, evicts the earliest rejected event, or else the earliest event.
static void add_event(PixelHistoryQuery *query, const PixelEvent *event) {
    if (query->events.count >= MAX(query->event_limit, 1)) {
        PixelEvent *events = query->events.items;
        int dropped = 0;
        while (dropped < query->events.count && events[dropped].test_result == FRAGMENT_DRAWN) {
            dropped++;
        }
        query->has_more_events = true;
        if (dropped == query->events.count && event->test_result != FRAGMENT_DRAWN) {
            return;
        }
        dropped %= query->events.count--;
        memmove(events + dropped, events + dropped + 1,
                (size_t)(query->events.count - dropped) * sizeof *events);
    }
    ARRAY_PUSH(query->arena, &query->events, *event);
}

static void replay_fragment(const Replay *replay, QuadCoverage pixel, int triangle,
                            bool is_culled) {
    const Tile *tile = replay->tile;
    const PassTargets *targets = replay->pass->targets;
    const TriangleSetup *setup = coverage_get_setup(tile, pixel);
    Floats depth = interpolate_depth(tile, setup, replay->quad);
    PixelEvent event = {replay->draw_index, triangle, FRAGMENT_CULLED, setup->is_front,
                        depth[replay->lane]};
    if (targets->has_depth) {
        event.stored_depth = tile->depth[replay->quad][replay->lane];
        event.stored_stencil = targets->has_stencil ? tile->stencil[replay->quad][replay->lane] : 0;
    }
    read_color(replay, tile->color[replay->quad], event.before);
    if (!is_culled) {
        event.test_result = shade_and_test(replay, pixel, depth, &event);
    }
    read_color(replay, tile->color[replay->quad], event.after);
    add_event(replay->query, &event);
}

static bool covers_pixel(const Replay *replay, const ClippedTriangle *clipped) {
    QuadCoverage *fragments = replay->tile->queue;
    int count = rasterize_triangle(replay->tile, &replay->draw, clipped, 0, fragments);
    for (int i = 0; i < count; i++) {
        if (coverage_get_quad(fragments[i]) == replay->quad) {
            return fragments[i] >> replay->lane & 1;
        }
    }
    return false;
}

static void replay_clipped_triangle(Replay *replay, int triangle, const Triangle *vertices,
                                    ClippedTriangle clipped) {
    if (!covers_pixel(replay, &clipped)) {
        return;
    }
    if (!replay->is_prepared) {
        prepare_late_tested_draw(replay);
        disable_culling_and_early_tests(&replay->draw);
    }
    set_up_varyings((TriangleSetup *)replay->tile->setups, vertices);
    QuadCoverage pixel = replay->quad << COVERAGE_QUAD_SHIFT | 1U << replay->lane;
    int64_t area = compute_screen_area(clipped.corners[0], clipped.corners[1], clipped.corners[2]);
    replay_fragment(replay, pixel, triangle, is_culled(replay->original, area));
    const PixelHistoryQuery *query = replay->query;
    if (query->recorded_program && query->recorded_draw == replay->draw_index &&
        query->recorded_triangle == triangle && query->fragment.records.count == 0) {
        record_triangle(replay, pixel, vertices->indices);
    }
}

static void replay_batch(Replay *replay, const PrimitiveBatch *batch) {
    const Draw *draw = replay->original;
    for (int i = 0; i < batch->triangle_count; i++) {
        Triangle triangle = batch_get_triangle(batch, i);
        int mesh_triangle = replay->first_triangle + i;
        if (!triangle_needs_clipping(&triangle)) {
            replay_clipped_triangle(replay, mesh_triangle, &triangle,
                                    get_unclipped_triangle(&triangle));
            continue;
        }
        Polygon polygon;
        clip_stream_triangle(draw, triangle, &polygon);
        for (int part = 0; part < polygon.count - 2; part++) {
            replay_clipped_triangle(replay, mesh_triangle, &triangle,
                                    get_fan_triangle(&polygon, part));
        }
    }
}

static bool is_in_scissor(const Draw *draw, const PixelHistoryQuery *query) {
    Ints pixel = {query->column, query->row};
    return !(ints_bitmask((pixel < draw->pixel_bounds.first) | (pixel > draw->pixel_bounds.last)) &
             3);
}

static void replay_draw(Replay *replay, const Draw *draw) {
    replay->draw_index = (int)(draw->command - replay->pass->graph->draws.items);
    replay->original = draw;
    replay->draw = *draw;
    replay->is_prepared = false;
    replay->first_triangle = draw->generates_primitives ? 0 : draw->command->first_index / 3;
    disable_culling_and_early_tests(&replay->draw);
    for (int i = 0; i < draw->primitives.batch_count && is_in_scissor(draw, replay->query); i++) {
        replay->batch_index = i;
        replay_batch(replay, &draw->primitives.batches[i]);
        replay->first_triangle += draw->primitives.batches[i].triangle_count;
    }
}

void record_pixel_history(const PixelHistoryPass *pass, const Draw *draws, int draw_count) {
    static const uint8_t no_occlusion[TILE_QUADS] = {};
    PixelHistoryQuery *query = pass->query;
    int x = query->column % TILE_WIDTH;
    int y = query->row % TILE_HEIGHT;
    Replay replay = {pass, query, pass->worker->tile, (uint32_t)(y / 2 * TILE_COLUMNS + x / 2),
                     y % 2 * 2 + x % 2};
    tile_set_origin(replay.tile, pass->targets, query->column - x, query->row - y);
    tile_load_color(replay.tile, pass->targets, no_occlusion);
    tile_load_depth(replay.tile, pass->targets);
    for (int i = 0; i < draw_count && !worker_should_stop(pass->worker); i++) {
        replay_draw(&replay, &draws[i]);
    }
}
