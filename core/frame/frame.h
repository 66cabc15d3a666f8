// Builds and compiles the render graph of one frame.
#ifndef FRAME_FRAME_H
#define FRAME_FRAME_H

#include "base/cache.h"
#include "frame/backend.h"
#include "scene/scene.h"

// What the output image shows. It is black if the frame has no shadow map or no grab texture.
typedef enum : uint8_t {
    SHOW_COLOR,
    SHOW_DEPTH,
    SHOW_SHADOW_MAP,
    SHOW_GRAB,
    SHOW_NON_FINITE, // red is 1 where the colour contains a NaN, and green where an infinity
} FrameContent;

// One antialiasing sample. Zeroed is a frame without antialiasing.
typedef struct {
    int index;
    int count; // the total, whose offsets are then centred on the pixel; 0 if it is not yet known
    // The output is the mean of samples 0 to `index`. Unless `index` is 0, the back end's previous
    // accumulating frame must have been sample `index - 1` of the same image.
    bool accumulates;
} FrameSample;

// Ambient light from a skybox shader is computed on the CPU, from a small rendering of the sky.
typedef struct {
    // Returns a software back end for one such rendering, which the caller destroys.
    Backend *(*create_backend)(void *context);
    void *context;
    Cache *results; // by environment id; its values are released with free()
} SkyReadback;

typedef struct {
    Scene *scene;
    SceneCache *scene_cache;
    ShaderCache *shaders;
    Backend *backend;         // queried for persistent targets; if null, none is assumed to exist
    SkyReadback sky_readback; // zeroed if the frame will not be executed
    int width;
    int height;
    int screen_width; // the size that shaders see; 0 for `width` and `height`
    int screen_height;
    float time;
    FrameSample sample;
    const CameraOverride *camera; // may be null
    FrameContent content;
    bool unoptimised;
    bool debug; // compiles the main view's colour passes with debug information
} FrameRequest;

typedef struct {
    CompiledGraph graph;
    bool reads_time; // a shader reads a time uniform, so the image may depend on the time
} CompiledFrame;

// Compiles the shader variants that the frame draws with, and reports their diagnostics. Returns
// null after an error. The result is allocated in `arena` and points into `request->scene`.
[[nodiscard]] const CompiledFrame *frame_compile(const FrameRequest *request, Arena *arena,
                                                 Diagnostics *diagnostics);

// Returns the id of the persistent target in which frames of this size accumulate.
uint64_t frame_get_accumulation_id(int width, int height);

#endif
