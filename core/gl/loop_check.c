// Loop-guard readback. A shader cannot report that a guard stopped one of its loops, so some frames
// check: each draw with loops runs a second time, writing its index to a scratch texture wherever
// that happened, and the texture is read back.
#include "base/limits.h"
#include "gl/execution.h"

// The periodic check detects loops that depend on the time or the camera. A frame is also checked
// if it is read back, follows a load or a failed check, or uses a new program.
constexpr int LOOP_CHECK_INTERVAL_FRAMES = 15;

void gl_backend_schedule_loop_check(Backend *backend) {
    ((GlBackend *)backend)->frames_until_loop_check = 0;
}

void gl_begin_loop_check(GlFrame *frame) {
    for (int i = 0; i < frame->graph->passes.count; i++) {
        const CompiledPass *pass = &frame->graph->passes.items[i];
        for (int j = 0; pass->kind == PASS_RENDER && j < pass->render.draw_count; j++) {
            if (frame->draws[pass->render.first_draw + j].program->has_loops) {
                const Texture *target = render_pass_get_any_attachment(&pass->render);
                frame->loop_marks_width = MAX(frame->loop_marks_width, target->width);
                frame->loop_marks_height = MAX(frame->loop_marks_height, target->height);
            }
        }
    }
    if (frame->loop_marks_width > 0) {
        frame->loop_marks = gl_get_scratch_texture(frame->gl, "loop marks", frame->loop_marks_width,
                                                   frame->loop_marks_height);
        gl_attach_textures(GL_DRAW_FRAMEBUFFER, frame->loop_marks, nullptr);
        gl_reset_state(frame);
        glClearBufferfv(GL_COLOR, 0, (const float[4]){});
    }
}

bool gl_has_unchecked_loops(const GlFrame *frame) {
    bool has_loops = false;
    for (int i = 0; i < frame->graph->draws.count; i++) {
        has_loops |= frame->draws[i].program->has_loops;
    }
    return has_loops && !frame->loop_marks && !frame->gl->options.omits_loop_guards;
}

bool gl_mark_stopped_loops(GlFrame *frame, int index) {
    const DrawCommand *draw = &frame->graph->draws.items[index];
    GpuProgram *program = gl_get_program(frame, draw, GLSL_LOOPS_MARKED);
    if (!gl_check_link_status(frame, program, draw)) {
        return false;
    }
    frame->program = program;
    glUseProgram(program->name);
    glUniform4f(glGetUniformLocation(program->name, "loopMark"), (float)(index & 255) / 255,
                (float)(index >> 8 & 255) / 255, (float)(index >> 16) / 255, 1);
    gl_attach_textures(GL_DRAW_FRAMEBUFFER, frame->loop_marks, nullptr);
    gl_reset_state(frame);
    gl_draw_primitives(draw, frame->draws[index].mesh);
    gl_attach_pass(frame);
    return true;
}

bool gl_end_loop_check(GlFrame *frame) {
    size_t count = (size_t)frame->loop_marks_width * (size_t)frame->loop_marks_height;
    uint8_t *marks = arena_alloc(&frame->arena, count, 4);
    gl_read_pixels(frame->loop_marks, frame->loop_marks_width, frame->loop_marks_height, marks);
    for (const uint8_t *mark = marks; mark < marks + 4 * count; mark += 4) {
        int index = mark[0] | mark[1] << 8 | mark[2] << 16;
        if (mark[3] && index < frame->graph->draws.count) {
            report_error(frame->diagnostics, frame->graph->draws.items[index].origin.pass_pos,
                         "loop-limit",
                         "this pass's loops were stopped after %d iterations for one vertex or "
                         "pixel, the limit on a GPU; one of them may never end",
                         LIMIT_GPU_LOOP_ITERATIONS);
            frame->gl->frames_until_loop_check = 0;
            return false;
        }
    }
    frame->gl->frames_until_loop_check = LOOP_CHECK_INTERVAL_FRAMES;
    return true;
}
