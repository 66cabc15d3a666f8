// The GL back end's lifetime, and the order of a frame's work.
#include "gl/gl.h"

#include <stdlib.h>
#include <string.h>

#include "gl/execution.h"

static bool execute_render_pass(GlFrame *frame, const RenderPass *pass) {
    gl_begin_render_pass(frame, pass);
    for (int i = pass->first_draw; i < pass->first_draw + pass->draw_count; i++) {
        gl_execute_draw(frame, i);
        if (frame->loop_marks && frame->draws[i].program->has_loops &&
            !gl_mark_stopped_loops(frame, i)) {
            return false;
        }
    }
    return true;
}

static bool execute_pass(GlFrame *frame, const CompiledPass *pass) {
    if (pass->reuse == REUSE_SKIP) {
        return true;
    }
    if (pass->reuse == REUSE_RESTORE) {
        gl_transfer_result(frame, pass);
    } else if (pass->kind == PASS_COPY) {
        gl_execute_copy(frame, &pass->copy);
    } else if (!execute_render_pass(frame, &pass->render)) {
        return false;
    }
    // A restored pass does not run again, so no later frame would check its loops.
    if (pass->reuse == REUSE_RETAIN && !gl_has_unchecked_loops(frame)) {
        gl_transfer_result(frame, pass);
    }
    return true;
}

static bool execute_passes(GlFrame *frame) {
    for (int i = 0; i < frame->graph->passes.count; i++) {
        if (!execute_pass(frame, &frame->graph->passes.items[i])) {
            return false;
        }
        gl_release_targets_after(frame, i);
    }
    return !frame->loop_marks || gl_end_loop_check(frame);
}

// GL has one flag per kind of error, and a lost context may report errors indefinitely.
static void clear_gl_errors() {
    for (int kind = 0; kind < 8 && glGetError() != GL_NO_ERROR; kind++) {
    }
}

// glGetError() stalls a browser, so it is called only after an allocation, which is what can fail.
static bool check_gl_errors(GlFrame *frame) {
    GLenum error = frame->gl->resources.has_allocated ? glGetError() : GL_NO_ERROR;
    if (error == GL_NO_ERROR) {
        return true;
    }
    clear_gl_errors();
    report_error(frame->diagnostics, (SourcePos){}, "gpu-limit",
                 "the graphics driver cannot draw this scene (GL error 0x%x); a texture, a mesh or "
                 "the image may be too large for it",
                 error);
    resources_free(&frame->gl->resources);
    return false;
}

static void bind_framebuffers(const GlBackend *gl) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->draw_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl->read_framebuffer);
}

static bool check_stages(const GlFrame *frame) {
    for (int i = 0; i < frame->graph->draws.count; i++) {
        const DrawCommand *draw = &frame->graph->draws.items[i];
        if (ir_get_rasterized_stage(draw->program) != IR_STAGE_VERTEX) {
            report_error(frame->diagnostics, draw->origin.pass_pos, "needs-software",
                         "this pass has a geometry or tessellation stage, which only the software "
                         "renderer runs");
            return false;
        }
    }
    return true;
}

static bool execute_frame(GlFrame *frame, uint8_t *rgba) {
    GlBackend *gl = frame->gl;
    bind_framebuffers(gl);
    if (!check_stages(frame) || !gl_prepare_draws(frame)) {
        return false;
    }
    gl->frames_until_loop_check = MAX(gl->frames_until_loop_check - 1, 0);
    if (!gl->options.omits_loop_guards && (rgba || gl->frames_until_loop_check == 0)) {
        gl_begin_loop_check(frame);
    }
    if (!execute_passes(frame)) {
        return false;
    }
    gl_write_output(frame, rgba);
    return true;
}

static bool execute(Backend *backend, const CompiledGraph *graph, uint8_t *rgba,
                    Diagnostics *diagnostics) {
    GlBackend *gl = (GlBackend *)backend;
    GlFrame frame = {.gl = gl, .graph = graph, .diagnostics = diagnostics};
    gl_begin_targets(&frame);
    bool succeeded = execute_frame(&frame, rgba);
    gl_end_targets(&frame, succeeded);
    gl->resources.results = succeeded ? frame.results : (PassResultIds){};
    succeeded = check_gl_errors(&frame) && succeeded;
    resources_sweep(&gl->resources);
    arena_free(&frame.arena);
    return succeeded;
}

static bool has_persistent_target(Backend *backend, uint64_t id) {
    const GpuTexture *texture = cache_find(&((GlBackend *)backend)->resources.textures, id);
    return texture && texture->is_complete;
}

static bool has_pass_result(Backend *backend, uint64_t id) {
    const PassResultIds *results = &((GlBackend *)backend)->resources.results;
    for (int i = 0; i < results->count; i++) {
        if (results->ids[i] == id) {
            return true;
        }
    }
    return false;
}

static void destroy(Backend *backend) {
    GlBackend *gl = (GlBackend *)backend;
    resources_free(&gl->resources);
    glDeleteFramebuffers(1, &gl->draw_framebuffer);
    glDeleteFramebuffers(1, &gl->read_framebuffer);
    glDeleteBuffers(1, &gl->uniform_buffer);
    glDeleteProgram(gl->output_programs[0]);
    glDeleteProgram(gl->output_programs[1]);
    free(gl);
}

Backend *gl_backend_create(GlOptions options) {
    GlBackend *gl = memory_alloc(1, sizeof *gl);
    gl->backend = (Backend){.has_persistent_target = has_persistent_target,
                            .execute = execute,
                            .destroy = destroy,
                            .has_pass_result = has_pass_result};
    gl->options = options;
    gl->resources = resources_create();
    clear_gl_errors(); // Emscripten keeps its error flag across contexts
    glGenFramebuffers(1, &gl->draw_framebuffer);
    glGenFramebuffers(1, &gl->read_framebuffer);
    glGenBuffers(1, &gl->uniform_buffer);
    glBindBuffer(GL_UNIFORM_BUFFER, gl->uniform_buffer);
    glDisable(GL_DITHER);
    GLint alignment = 0;
    glGetIntegerv(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, &alignment);
    gl->uniform_alignment = (size_t)MAX(alignment, 1); // a lost context reports 0
    glGetIntegerv(GL_MAX_TEXTURE_IMAGE_UNITS, &gl->max_texture_count);
    gl->max_texture_count = MIN(gl->max_texture_count, MAX_TEXTURE_UNITS);
    bind_framebuffers(gl);
    if (!gl_can_render_to(gl, GL_RGBA16F)) {
        destroy(&gl->backend);
        return nullptr;
    }
    gl->resources.has_anisotropic_filtering =
        strstr((const char *)glGetString(GL_EXTENSIONS), "GL_EXT_texture_filter_anisotropic");
    gl->has_float32_targets = gl_has_float32_targets(gl);
    gl->has_conformant_intrinsics = gl_has_conformant_intrinsics(gl);
    return &gl->backend;
}
