// Drawing the loaded scene, and picking in it.
#include <string.h>

#include "api/state.h"
#include "base/hash.h"
#include "base/limits.h"

// Above this, a float target for the mean of the samples would take more than 256 MB.
constexpr int MAX_ACCUMULATED_PIXELS = 4096 * 4096;

static const FrameContent CONTENTS[] = {[POND_VIEW_COLOR] = SHOW_COLOR,
                                        [POND_VIEW_DEPTH] = SHOW_DEPTH,
                                        [POND_VIEW_SHADOW] = SHOW_SHADOW_MAP,
                                        [POND_VIEW_GRAB] = SHOW_GRAB};

static const CameraOverride *convert_camera(Arena *arena, const PondCamera *camera) {
    if (!camera) {
        return nullptr;
    }
    CameraOverride *converted = ARENA_NEW(arena, CameraOverride);
    memcpy(converted->position, camera->position, sizeof camera->position);
    memcpy(converted->target, camera->target, sizeof camera->target);
    converted->orthographic_size = camera->orthographic_size;
    return converted;
}

SceneView pond_scene_view(Pond *pond, const PondFrame *frame) {
    int width = frame->screen_width ? frame->screen_width : frame->width;
    int height = frame->screen_height ? frame->screen_height : frame->height;
    return (SceneView){.time = frame->time,
                       .aspect = (float)MAX(width, 1) / (float)MAX(height, 1),
                       .camera = convert_camera(&pond->arena, frame->camera)};
}

FrameRequest pond_frame_request(Pond *pond, Scene *scene, const PondFrame *frame) {
    return (FrameRequest){
        .scene = scene,
        .scene_cache = pond->assets,
        .shaders = pond->shaders,
        .backend = pond->backend,
        .sky_readback = pond_get_sky_readback(pond),
        .width = frame->width,
        .height = frame->height,
        .screen_width = frame->screen_width,
        .screen_height = frame->screen_height,
        .time = frame->time,
        .camera = convert_camera(&pond->arena, frame->camera),
        .content = CONTENTS[frame->view],
        .unoptimised = frame->unoptimised,
    };
}

static bool check_range(Pond *pond, const char *name, int value, int least, int most) {
    if (value >= least && value <= most) {
        return true;
    }
    report_error(&pond->diagnostics, (SourcePos){}, value > most ? "limit" : "bad-frame",
                 "%s must be from %d to %d, not %d", name, least, most, value);
    return false;
}

bool pond_can_draw(Pond *pond, const PondFrame *frame) {
    if (!pond->scene) {
        report_error(&pond->diagnostics, (SourcePos){}, "no-scene", "nothing has been loaded");
        return false;
    }
    return check_range(pond, "width", frame->width, 1, LIMIT_IMAGE_SIZE) &&
           check_range(pond, "height", frame->height, 1, LIMIT_IMAGE_SIZE) &&
           check_range(pond, "samples", frame->samples, 0, LIMIT_SAMPLES) &&
           check_range(pond, "first_sample", frame->first_sample, 0, LIMIT_SAMPLES);
}

bool pond_draw_sample(Pond *pond, const PondFrame *frame, FrameSample sample, uint8_t *rgba) {
    FrameRequest request = pond_frame_request(pond, pond->scene, frame);
    request.sample = sample;
    Arena arena = {};
    const CompiledFrame *compiled = frame_compile(&request, &arena, &pond->diagnostics);
    bool drawn = false;
    if (compiled) {
        pond->is_animated = compiled->reads_time || scene_changes_after(pond->scene, frame->time);
        CompiledGraph graph = compiled->graph;
        pond->encodes_srgb = graph.encodes_srgb;
        if (!frame->disables_pass_reuse) {
            compiled_graph_plan_reuse(&graph, pond->backend, &pond->pass_history, &arena);
        }
        drawn = pond->backend->execute(pond->backend, &graph, rgba, &pond->diagnostics);
    }
    arena_free(&arena);
    return drawn;
}

// Hashes all of `frame` that the accumulated samples depend on.
static uint64_t hash_image(const PondFrame *frame, int centred_count) {
    const int parameters[] = {frame->width,         frame->height,    frame->screen_width,
                              frame->screen_height, (int)frame->view, centred_count};
    uint64_t hash = hash_bytes(0, parameters, sizeof parameters);
    hash = hash_bytes(hash, &frame->time, sizeof frame->time);
    return frame->camera ? hash_bytes(hash, frame->camera, sizeof *frame->camera) : hash;
}

// Draws the samples before `end` that the back end has not already accumulated.
static bool draw_accumulated(Pond *pond, const PondFrame *frame, int end, uint8_t *rgba) {
    FrameSample sample = {.count = frame->first_sample ? 0 : end, .accumulates = true};
    uint64_t image = hash_image(frame, sample.count);
    uint64_t target = frame_get_accumulation_id(frame->width, frame->height);
    if (image == pond->accumulated_image && pond->accumulated_count <= frame->first_sample &&
        pond->backend->has_persistent_target(pond->backend, target)) {
        sample.index = pond->accumulated_count;
    }
    pond->accumulated_count = 0;
    for (; sample.index < end; sample.index++) {
        if (!pond_draw_sample(pond, frame, sample, rgba)) {
            return false;
        }
    }
    pond->accumulated_image = image;
    pond->accumulated_count = end;
    return true;
}

bool pond_render(Pond *pond, const PondFrame *frame, uint8_t *rgba) {
    task_begin(pond);
    if (!pond_can_draw(pond, frame)) {
        return false;
    }
    int end = frame->first_sample + MAX(frame->samples, 1);
    if (end > 1 && pond->is_software && rgba &&
        frame->width * frame->height > MAX_ACCUMULATED_PIXELS) {
        return pond_draw_large_image(pond, frame, end, rgba);
    }
    return end > 1 ? draw_accumulated(pond, frame, end, rgba)
                   : pond_draw_sample(pond, frame, (FrameSample){}, rgba);
}

bool pond_pick(Pond *pond, const PondFrame *frame, float x, float y, PondHit *hit) {
    task_begin(pond);
    SceneView view = pond_scene_view(pond, frame);
    SceneHit found;
    if (!pond->scene || !scene_pick(pond->scene, &view, x, y, &found)) {
        return false;
    }
    *hit = (PondHit){found.object,
                     {found.point.x, found.point.y, found.point.z},
                     {found.uv.x, found.uv.y},
                     found.material};
    return true;
}
