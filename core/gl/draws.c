// A frame's draws. Preparation starts linking every new program and packs all uniforms into one
// buffer. Each draw then sets only the state that differs from the previous draw's.
#include "gl/execution.h"
#include "gl/state.h"

// Preparing draws

GpuProgram *gl_get_program(GlFrame *frame, const DrawCommand *draw, GlslLoops loops) {
    GlslOptions options = {.loops = loops,
                           .draws_points = draw->topology == TOPOLOGY_POINTS,
                           .clamps_depth = !draw->state.depth_clip,
                           .has_conformant_intrinsics = frame->gl->has_conformant_intrinsics};
    return resources_get_program(&frame->gl->resources, draw->program, options);
}

static size_t get_uniform_bytes(const GpuProgram *program) {
    return (size_t)program->layout.vector_count * 4 * sizeof(uint32_t);
}

static size_t round_up(size_t size, size_t step) {
    return (size + step - 1) / step * step;
}

// Returns the total size of the draws' uniforms, in bytes.
static size_t create_draw_resources(GlFrame *frame) {
    GlBackend *gl = frame->gl;
    GlslLoops loops = gl->options.omits_loop_guards ? GLSL_LOOPS_UNGUARDED : GLSL_LOOPS_GUARDED;
    size_t size = 0;
    for (int i = 0; i < frame->graph->draws.count; i++) {
        const DrawCommand *draw = &frame->graph->draws.items[i];
        GpuProgram *program = gl_get_program(frame, draw, loops);
        const GpuMesh *mesh = resources_get_mesh(&gl->resources, draw->mesh, draw->topology);
        frame->draws[i] = (PreparedDraw){program, mesh, size};
        size += round_up(get_uniform_bytes(program), gl->uniform_alignment);
        if (program->has_loops && !program->is_link_finished) {
            gl->frames_until_loop_check = 0;
        }
    }
    return size;
}

bool gl_check_link_status(GlFrame *frame, GpuProgram *program, const DrawCommand *draw) {
    if (gl_finish_linking(program, draw->program->textures.count)) {
        return true;
    }
    report_error(frame->diagnostics, draw->origin.pass_pos, "gpu-limit",
                 "the graphics driver rejects this pass: %s", program->link_error);
    return false;
}

static bool check_texture_counts(GlFrame *frame) {
    for (int i = 0; i < frame->graph->draws.count; i++) {
        const DrawCommand *draw = &frame->graph->draws.items[i];
        if (draw->program->textures.count > frame->gl->max_texture_count) {
            report_error(frame->diagnostics, draw->origin.pass_pos, "gpu-limit",
                         "this pass samples %d textures, and the graphics device allows %d",
                         draw->program->textures.count, frame->gl->max_texture_count);
            return false;
        }
    }
    return true;
}

bool gl_prepare_draws(GlFrame *frame) {
    if (!check_texture_counts(frame)) {
        return false;
    }
    frame->draws = ARENA_ARRAY(&frame->arena, PreparedDraw, frame->graph->draws.count);
    size_t size = create_draw_resources(frame);
    uint32_t *uniforms = arena_alloc(&frame->arena, size, 1);
    for (int i = 0; i < frame->graph->draws.count; i++) {
        const PreparedDraw *prepared = &frame->draws[i];
        const DrawCommand *draw = &frame->graph->draws.items[i];
        if (!gl_check_link_status(frame, prepared->program, draw)) {
            return false;
        }
        gl_pack_uniforms(&prepared->program->layout, draw,
                         uniforms + prepared->uniform_offset / sizeof *uniforms);
    }
    if (size > 0) {
        glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, uniforms, GL_DYNAMIC_DRAW);
    }
    return true;
}

// Drawing

static void bind_textures(GlFrame *frame, const DrawCommand *draw) {
    for (int slot = 0; slot < draw->program->textures.count; slot++) {
        const TextureBinding *binding = &draw->textures[slot];
        const GpuTexture *texture = gl_get_texture(frame, binding->texture);
        if (frame->textures[slot] != texture->name) {
            frame->textures[slot] = texture->name;
            glActiveTexture(GL_TEXTURE0 + (GLenum)slot);
            glBindTexture(texture->target, texture->name);
        }
        GLuint sampler = resources_get_sampler(&frame->gl->resources, binding,
                                               draw->program->textures.items[slot].compares);
        if (frame->samplers[slot] != sampler) {
            frame->samplers[slot] = sampler;
            glBindSampler((GLuint)slot, sampler);
        }
    }
}

void gl_draw_primitives(const DrawCommand *draw, const GpuMesh *mesh) {
    static const GLenum modes[] = {
        [TOPOLOGY_TRIANGLES] = GL_TRIANGLES,
        [TOPOLOGY_LINES] = GL_LINES,
        [TOPOLOGY_POINTS] = GL_POINTS,
    };
    size_t index_size = mesh->index_type == GL_UNSIGNED_SHORT ? sizeof(uint16_t) : sizeof(uint32_t);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer
    const void *offset = (const void *)((size_t)draw->first_index * index_size);
    glDrawElementsInstanced(modes[draw->topology], draw->index_count, mesh->index_type, offset,
                            draw->instance_count);
}

void gl_execute_draw(GlFrame *frame, int index) {
    const DrawCommand *draw = &frame->graph->draws.items[index];
    const PreparedDraw *prepared = &frame->draws[index];
    const DrawCommand *last = frame->last_draw;
    gl_set_scissor(&draw->scissor, last ? &last->scissor : nullptr);
    gl_set_state(&draw->state, last ? &last->state : nullptr);
    if (!last || last->mirrored != draw->mirrored) {
        glFrontFace(draw->mirrored ? GL_CCW : GL_CW);
    }
    frame->last_draw = draw;
    if (frame->program != prepared->program) {
        frame->program = prepared->program;
        glUseProgram(prepared->program->name);
    }
    if (frame->mesh != prepared->mesh) {
        frame->mesh = prepared->mesh;
        glBindVertexArray(prepared->mesh->vertex_array);
    }
    if (get_uniform_bytes(prepared->program) > 0) {
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, frame->gl->uniform_buffer,
                          (GLintptr)prepared->uniform_offset,
                          (GLsizeiptr)get_uniform_bytes(prepared->program));
    }
    bind_textures(frame, draw);
    gl_draw_primitives(draw, prepared->mesh);
}
