// The state shared by the parts of the GL back end while they execute one frame.
#ifndef GL_EXECUTION_H
#define GL_EXECUTION_H

#include "base/map.h"
#include "gl/gl.h"
#include "gl/resources.h"

typedef struct {
    Backend backend;
    GlOptions options;
    Resources resources;
    GLuint draw_framebuffer;
    GLuint read_framebuffer;
    GLuint uniform_buffer;
    size_t uniform_alignment;
    GLuint output_programs[2]; // without and with sRGB encoding; 0 until needed
    int max_texture_count;     // of one program
    int frames_until_loop_check;
    bool has_conformant_intrinsics; // see GlslOptions
    bool has_float32_targets;
} GlBackend;

typedef struct {
    GpuProgram *program;
    const GpuMesh *mesh;
    size_t uniform_offset; // in the uniform buffer, in bytes
} PreparedDraw;

typedef struct {
    GlBackend *gl;
    const CompiledGraph *graph;
    Diagnostics *diagnostics;
    Arena arena;
    PreparedDraw *draws; // one per draw of the graph
    Map targets;         // by id
    int released_count;  // a prefix of graph->targets
    GLenum output_format;
    PassResultIds results;        // retained or restored so far
    const GpuTexture *loop_marks; // null unless this frame checks its loop guards
    int loop_marks_width;
    int loop_marks_height;

    // A shadow of the context's state, which avoids redundant calls.
    const RenderPass *pass;
    const DrawCommand *last_draw; // null if the fixed-function state is unknown
    const GpuProgram *program;
    const GpuMesh *mesh;
    GLuint textures[MAX_TEXTURE_UNITS];
    GLuint samplers[MAX_TEXTURE_UNITS];
} GlFrame;

// targets.c. The back end's resources own every texture that these return.

// Chooses the format of each of the graph's targets. Call it before any other function.
void gl_begin_targets(GlFrame *frame);
// Returns to the pool the transient targets, other than the output, whose last pass is at most
// `pass_index`.
void gl_release_targets_after(GlFrame *frame, int pass_index);
// Releases all transient targets. The persistent ones that the frame wrote are complete only if it
// `succeeded`.
void gl_end_targets(GlFrame *frame, bool succeeded);
// Uploads or allocates `texture` if necessary.
GpuTexture *gl_get_texture(GlFrame *frame, const Texture *texture);
// Returns an RGBA8 texture, which is the same for the same `name` and size.
GpuTexture *gl_get_scratch_texture(GlBackend *gl, const char *name, int width, int height);
// Attaches to the framebuffer bound at `binding`. Either texture may be null.
void gl_attach_textures(GLenum binding, const GpuTexture *color, const GpuTexture *depth);
// Attaches the attachments of frame->pass to the draw framebuffer.
void gl_attach_pass(GlFrame *frame);
// Disables all tests, masks and blending.
void gl_reset_state(GlFrame *frame);
// Attaches, sets the viewport and performs the load actions.
void gl_begin_render_pass(GlFrame *frame, const RenderPass *pass);
void gl_execute_copy(GlFrame *frame, const CopyPass *copy);
// Performs the REUSE_RETAIN or REUSE_RESTORE of `pass`.
void gl_transfer_result(GlFrame *frame, const CompiledPass *pass);
// Reads the bottom-left `width` x `height` texels into `rgba`, bottom row first.
void gl_read_pixels(const GpuTexture *texture, int width, int height, uint8_t *rgba);

// draws.c

// The program may still be linking.
GpuProgram *gl_get_program(GlFrame *frame, const DrawCommand *draw, GlslLoops loops);
// These two return false after reporting a program that the device cannot run.
[[nodiscard]] bool gl_check_link_status(GlFrame *frame, GpuProgram *program,
                                        const DrawCommand *draw);
[[nodiscard]] bool gl_prepare_draws(GlFrame *frame);
// Issues the draw call, with whatever is bound.
void gl_draw_primitives(const DrawCommand *draw, const GpuMesh *mesh);
// Binds everything for the graph's draw `index`, and issues it.
void gl_execute_draw(GlFrame *frame, int index);

// loop_check.c

// Sets frame->loop_marks, unless no draw has loops.
void gl_begin_loop_check(GlFrame *frame);
// Repeats draw `index`, which was just executed, marking the pixels where a guard stopped a loop.
[[nodiscard]] bool gl_mark_stopped_loops(GlFrame *frame, int index);
// Returns whether a guard could stop a loop in this frame without being detected.
bool gl_has_unchecked_loops(const GlFrame *frame);
// Waits for the GPU. Returns false after reporting a pass in which a guard stopped a loop.
[[nodiscard]] bool gl_end_loop_check(GlFrame *frame);

// output.c

// Makes a triangle that covers the viewport from three vertices without attributes.
extern const char gl_full_screen_vertex_shader[];
// Converts the graph's output to 8 bits: into `rgba`, or onto the surface if that is null.
void gl_write_output(GlFrame *frame, uint8_t *rgba);

// capabilities.c

// Returns whether the internal format `format` is colour-renderable.
bool gl_can_render_to(GlBackend *gl, GLenum format);
// Returns whether RGBA32F is colour-renderable and blendable.
bool gl_has_float32_targets(GlBackend *gl);
bool gl_has_conformant_intrinsics(GlBackend *gl);

#endif
