// A compiled render graph, and the interface of the back ends that execute it.
//
// The conventions are Direct3D's when drawing into a texture. Clip space keeps -w <= x, y <= w
// and 0 <= z <= w, and stored depth is z/w, with 1 near. A point maps to column
// (1 + x/w) / 2 * width and row (1 - y/w) / 2 * height. Projections are flipped, so row 0 is the
// bottom of the image, as in every texture. Pixel centres are at half-integers, quads start at even
// columns and rows, and the fill rule is top-left with row 0 as the top. Front faces are clockwise
// in the upright image.
#ifndef FRAME_BACKEND_H
#define FRAME_BACKEND_H

#include "asset/mesh.h"
#include "asset/texture.h"
#include "shaderlab/render_state.h"

constexpr int MAX_COLOR_ATTACHMENTS = 8;
constexpr int SCISSOR_ALIGNMENT = 128;
constexpr int MAX_RETAINED_PASSES = 16;

// Draws

typedef enum : uint8_t { TOPOLOGY_TRIANGLES, TOPOLOGY_LINES, TOPOLOGY_POINTS } PrimitiveTopology;

static inline int topology_count_corners(PrimitiveTopology topology) {
    return 3 - topology;
}

static inline PrimitiveTopology topology_from_corner_count(int corner_count) {
    return (PrimitiveTopology)(3 - corner_count);
}

// In pixels of the attachments. Every member is a multiple of SCISSOR_ALIGNMENT.
typedef struct {
    int column;
    int row;
    int width;
    int height;
} ScissorRect;

// The source of a draw, for diagnostics and the debugger.
typedef struct {
    int object; // index in the preset, or -1
    const char *material;
    const char *pass_label;
    SourcePos pass_pos;
} DrawOrigin;

// A draw never samples an attachment of its own pass.
typedef struct {
    const IrProgram *program;
    const Mesh *mesh;
    PrimitiveTopology topology; // a list, never a strip
    int first_index;            // into mesh->indices
    int index_count;            // a multiple of the vertex count of one primitive
    int instance_count;         // at least 1; instances are drawn in order
    RenderState state;
    ScissorRect scissor;            // disabled if its width is 0
    bool mirrored;                  // front faces are anticlockwise instead
    const uint32_t *uniforms;       // program->uniform_words words
    const TextureBinding *textures; // one per slot, of the slot's shape; depth if the slot compares
    DrawOrigin origin;
} DrawCommand;

// Whether `draw` rasterizes anything other than its mesh's triangles.
static inline bool draw_command_generates_primitives(const DrawCommand *draw) {
    return draw->topology != TOPOLOGY_TRIANGLES ||
           ir_get_rasterized_stage(draw->program) != IR_STAGE_VERTEX;
}

// Passes

typedef enum : uint8_t {
    LOAD_ACTION_CLEAR, // colour to `clear_color`, depth and stencil to 0
    LOAD_ACTION_LOAD,
} LoadAction;

typedef enum : uint8_t {
    STORE_ACTION_DISCARD, // nothing reads the contents that the pass leaves
    STORE_ACTION_STORE,
} StoreAction;

typedef struct {
    const Texture *texture; // 2D with one level; null if the attachment is unused
    LoadAction load;
    StoreAction store;
    float clear_color[4];
} Attachment;

// All attachments have the same size, and there is at least one. Without a depth attachment, depth
// and stencil tests pass.
typedef struct {
    Attachment colors[MAX_COLOR_ATTACHMENTS]; // FORMAT_FLOAT; colors[i] receives SV_Target i
    Attachment depth;                         // FORMAT_DEPTH
    int first_draw;                           // into CompiledGraph.draws
    int draw_count;
} RenderPass;

// Copies a 2D colour target to an image of the same size in a FORMAT_FLOAT texture.
typedef struct {
    const Texture *source;
    const Texture *destination;
    int layer;
    int level;
} CopyPass;

typedef enum : uint8_t { PASS_RENDER, PASS_COPY } PassKind;

// A render pass's result is the contents of the attachments that it stores. A back end keeps at
// most MAX_RETAINED_PASSES of them, each until a frame neither retains nor restores it.
typedef enum : uint8_t {
    REUSE_NONE,    // execute the pass
    REUSE_RETAIN,  // execute it, and keep its result under `result_id` if possible
    REUSE_RESTORE, // give the attachments the result kept under `result_id`
    REUSE_SKIP,    // only restored passes depend on it
} ReuseAction;

typedef struct {
    const char *name;
    PassKind kind;
    ReuseAction reuse; // see pass_reuse.h
    uint64_t result_id;
    union {
        RenderPass render;
        CopyPass copy;
    };
} CompiledPass;

// A texture whose contents come from passes. Every other texture has its texels in `levels`.
typedef struct {
    const Texture *texture; // its id is unique in the graph
    // A persistent target keeps its contents between frames, under its id. A transient one needs
    // storage only from the first pass that writes it through `last_pass`.
    bool is_persistent;
    bool needs_full_precision;   // 32 bits per channel where possible; it is never filtered
    bool is_sampled_with_repeat; // by some draw
    int last_pass;               // index of the last pass that reads or writes it, or -1
} RenderTarget;

typedef struct {
    ARRAY(CompiledPass) passes;  // in execution order
    ARRAY(DrawCommand) draws;    // in execution order
    ARRAY(RenderTarget) targets; // in order of `last_pass`
    // The target that becomes the image, after its last pass: each colour channel is clamped to
    // 0..1 (NaN to 0), sRGB-encoded if `encodes_srgb`, and rounded to 8 bits. Alpha is 255.
    const Texture *output;
    bool encodes_srgb;
} CompiledGraph;

// Returns a copy of `graph` whose three arrays are in `arena` and may be edited.
[[nodiscard]] CompiledGraph compiled_graph_copy(const CompiledGraph *graph, Arena *arena);

// Derives every store action, and each target's `last_pass` and `is_sampled_with_repeat`, from the
// passes and draws. Call it again after editing those. `arena` receives scratch memory.
void compiled_graph_compute_lifetimes(CompiledGraph *graph, Arena *arena);

// Returns the element of `graph->targets` for the output.
const RenderTarget *compiled_graph_get_output_target(const CompiledGraph *graph);

// Returns an attachment of `pass`, for the size that all of them have.
static inline const Texture *render_pass_get_any_attachment(const RenderPass *pass) {
    return pass->colors[0].texture ? pass->colors[0].texture : pass->depth.texture;
}

// The first member of each back end's own struct. A back end caches textures, meshes and programs
// by id, and evicts those that recent frames did not use.
typedef struct Backend Backend;
struct Backend {
    // Returns whether the persistent target `id` is complete and stays resident through the next
    // execute(). A target that a failed or cancelled frame wrote is not complete.
    bool (*has_persistent_target)(Backend *backend, uint64_t id);
    // Writes the image to `rgba`, top row first. If `rgba` is null, a back end with a surface
    // presents the image there. On failure, reports an error and returns false.
    bool (*execute)(Backend *backend, const CompiledGraph *graph, uint8_t *rgba,
                    Diagnostics *diagnostics);
    void (*destroy)(Backend *backend);
    // Returns whether the next execute() can restore the pass result `id`.
    bool (*has_pass_result)(Backend *backend, uint64_t id);
};

#endif
