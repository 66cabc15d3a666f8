// The render graph: declare passes, compile once, then hand the result to a back end.
//
// A pass declares its attachments when it is added. The textures that it samples depend on the
// shader variants that it draws with, and compiling a variant is expensive, so it declares those
// reads later, in its record function. Compilation calls that function only if the pass survives
// culling. Declaring a pass that nothing reads therefore costs almost nothing.
//
// The graph, its handles and its compiled form are allocated in the arena given to graph_create().
#ifndef FRAME_GRAPH_H
#define FRAME_GRAPH_H

#include "base/transform.h"
#include "frame/backend.h"

typedef struct RenderGraph RenderGraph;
typedef struct GraphPass GraphPass;

// One version of the contents of a virtual texture. Each write produces a new version, so a handle
// identifies the pass that a reader depends on. Only the latest version may be written.
typedef struct TextureVersion *TextureHandle;

[[nodiscard]] RenderGraph *graph_create(Arena *arena);

// Textures

// Declares a transient 2D texture. Its first write must be a clear or a copy.
[[nodiscard]] TextureHandle graph_create_texture(RenderGraph *graph, TextureFormat format,
                                                 int width, int height);
// Declares a texture whose contents the back end keeps between frames under `texture.id`. The
// handle refers to those contents. Import each id at most once per graph.
[[nodiscard]] TextureHandle graph_import_persistent(RenderGraph *graph, Texture texture,
                                                    bool needs_full_precision);
// Returns the description that draws bind. All versions of a texture share it.
const Texture *graph_get_texture(TextureHandle handle);

// Passes

typedef struct {
    TextureHandle *texture; // advanced to the version that the pass writes; null if unused
    LoadAction load;
    vec4s clear_color;
} AttachmentDescriptor;

typedef struct {
    AttachmentDescriptor colors[MAX_COLOR_ATTACHMENTS];
    AttachmentDescriptor depth;
} PassAttachments;

// Adds the draws of `pass` and declares its reads. It may declare further textures and passes.
typedef void (*RecordFunction)(GraphPass *pass, void *context);

// `name` and `context` are borrowed until the graph is compiled. `record` may be null.
void graph_add_render_pass(RenderGraph *graph, const char *name, const PassAttachments *attachments,
                           RecordFunction record, void *context);
// Copies the 2D colour texture `source` to one image of `*destination`, and advances that handle.
void graph_add_copy_pass(RenderGraph *graph, const char *name, TextureHandle source,
                         TextureHandle *destination, int layer, int level);

// For record functions. Every graph texture that a draw binds must be declared as a read.
void graph_pass_add_read(GraphPass *pass, TextureHandle texture);
void graph_pass_add_draw(GraphPass *pass, const DrawCommand *draw);

// Culls the passes that contribute neither to `output` nor to a persistent texture imported so far,
// records the rest, orders them by dependency, merges consecutive passes that share attachments,
// and computes lifetimes. Call it once per graph.
[[nodiscard]] CompiledGraph graph_compile(RenderGraph *graph, TextureHandle output);

#endif
