// A Pond's private state, and the functions shared by the files that implement pond.h.
#ifndef API_STATE_H
#define API_STATE_H

#include <cjson/cJSON.h>

#include "frame/frame.h"
#include "frame/pass_reuse.h"
#include "pond.h"
#include "soft/soft.h"

// The host's callbacks, which the software back end borrows.
typedef struct {
    PondSoftwareOptions options;
    SoftCompiler compiler;
    SoftThreads threads;
} SoftwareHost;

struct Pond {
    FileStore files;
    ShaderCache *shaders;
    SceneCache *assets;
    Backend *backend;
    bool is_software;
    SoftwareHost software;
    Cache sky_readback_results;
    Scene *scene;     // the last that loaded
    char *scene_file; // its name
    bool is_animated;
    bool encodes_srgb; // the last frame did
    PassHistory pass_history;
    uint64_t accumulated_image; // a hash of the frame whose samples the back end holds
    int accumulated_count;

    // The current task's results
    Diagnostics diagnostics;
    bool is_checking; // SEVERITY_REJECTED is an error
    Arena arena;
};

// Frees the previous task's results.
void task_begin(Pond *pond);
// For a task that may have loaded shaders or assets: evicts those no longer in use.
void task_end_loading(Pond *pond);

// Returns a scene that the caller destroys, or null after errors. Also builds a frame, so that
// errors in the variants that are drawn are reported now.
Scene *pond_load_scene(Pond *pond, const char *file, const PondOverrides *overrides);
// Returns a context that borrows the caches, files and diagnostics of `pond`.
SceneContext pond_get_scene_context(Pond *pond);
// Returns the means for a frame to read the sky back. It borrows `pond`.
SkyReadback pond_get_sky_readback(Pond *pond);

// `name` is a file or "builtin:NAME". Returns null, after an error, if there is no such shader.
const Shader *pond_find_shader(Pond *pond, const char *name);

// Runs a task that returns the text of `to_json` for the shader `name`, or null if there is none.
const char *pond_print_shader_json(Pond *pond, const char *name,
                                   cJSON *(*to_json)(Arena *, const Shader *));

// Returns false, after an error, if there is no scene or `frame` is invalid.
bool pond_can_draw(Pond *pond, const PondFrame *frame);

// These write an image of the valid `frame` to `rgba`, and return false after an error. The second
// averages `sample_count` samples without a float target.
bool pond_draw_sample(Pond *pond, const PondFrame *frame, FrameSample sample, uint8_t *rgba);
bool pond_draw_large_image(Pond *pond, const PondFrame *frame, int sample_count, uint8_t *rgba);

// The results are valid until the next task.
SceneView pond_scene_view(Pond *pond, const PondFrame *frame);
FrameRequest pond_frame_request(Pond *pond, Scene *scene, const PondFrame *frame);

#endif
