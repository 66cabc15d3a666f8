// The state shared by the code that declares a frame's passes.
//
// To add a pass: create its target with view_create_target(), call builder_add_render_pass() with a
// record function that issues draws (draw.h, blit.h), and publish the target under its uniform's
// name in View.textures. The pass then runs only in frames in which a shader samples that name.
// Declare it from view_create() for every view, or from frame.c for the main view alone.
// prepass.c is a short example.
#ifndef FRAME_BUILDER_H
#define FRAME_BUILDER_H

#include "frame/frame.h"
#include "frame/shader_globals.h"

typedef struct View View;

typedef struct {
    uint64_t key; // identifies the request, before the content id is known
    TextureHandle texture;
} BakedCube;

typedef struct {
    const FrameRequest *request;
    Arena *arena;
    Diagnostics *diagnostics;
    RenderGraph *graph;
    TextureHandle empty_shadow_map; // 1x1 and cleared, so every comparison passes
    ARRAY(BakedCube) cubes;         // declared so far
    const Snapshot *probe_snapshot; // the scene as probes see it; null until one is baked
    int queued_draw_count;          // in forward draw lists
    int recorded_draw_count;
    bool reads_time;
    bool failed;
} FrameBuilder;

// The argument of a record function. The code that declares the pass sets the first group of
// members, and its record function may change the second between draws.
typedef struct PassContext {
    void (*record)(struct PassContext *context);
    const void *data; // for `record`
    View *view;
    const ShaderGlobals *inputs; // the graph textures that its shaders may sample; may be null
    bool is_auxiliary;           // a shadow pass or prepass, which the debugger does not step into

    // Overrides of each draw's render state
    bool disables_culling;
    float slope_depth_bias; // away from the viewer, in multiples of the depth slope per pixel
    ScissorRect scissor;

    // Private
    FrameBuilder *builder;
    GraphPass *graph_pass;
    Map draw_templates;
} PassContext;

// Returns a builder with an empty graph, allocated in `arena`. It borrows its arguments.
[[nodiscard]] FrameBuilder *builder_create(const FrameRequest *request, Arena *arena,
                                           Diagnostics *diagnostics);

// Declares a render pass. `context` is copied, and its record function is called if the pass is not
// culled. A null record function only clears.
void builder_add_render_pass(FrameBuilder *builder, const char *name,
                             const PassAttachments *attachments, PassContext context);

// Increments `*count`. Returns false, after reporting an error at `pos`, if that exceeds
// LIMIT_DRAWS; also returns false once the frame has failed.
[[nodiscard]] bool builder_count_draw(FrameBuilder *builder, int *count, SourcePos pos);

// Returns whether the back end has the persistent target `id` from an earlier frame.
bool builder_has_persistent_target(const FrameBuilder *builder, uint64_t id);

// Returns a material without values for the built-in shader `shader_name`, such as "Hidden/Show".
const Material *builder_create_material(FrameBuilder *builder, const char *shader_name);

#endif
