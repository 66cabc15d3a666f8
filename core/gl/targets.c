// Render targets: format selection, pooling, attachment, clears and copies.
#include <assert.h>

#include "base/hash.h"
#include "gl/execution.h"
#include "gl/state.h"

typedef struct {
    const RenderTarget *target;
    GLenum float_format;
    GpuTexture *texture; // null until its first use
    bool is_written;
} FrameTarget;

// Formats

static bool samples_texture(const DrawCommand *draw, const Texture *texture) {
    for (int slot = 0; slot < draw->program->textures.count; slot++) {
        if (draw->textures[slot].texture == texture) {
            return true;
        }
    }
    return false;
}

static bool reads_output(const CompiledGraph *graph, const CompiledPass *pass) {
    if (pass->kind == PASS_COPY) {
        return pass->copy.source == graph->output || pass->copy.destination == graph->output;
    }
    bool is_attached = pass->render.colors[0].texture == graph->output;
    for (int i = 0; i < pass->render.draw_count; i++) {
        const DrawCommand *draw = &graph->draws.items[pass->render.first_draw + i];
        if (is_attached ? gl_is_blending_enabled(&draw->state)
                        : samples_texture(draw, graph->output)) {
            return true;
        }
    }
    return false;
}

// If nothing samples or blends with the output, rounding each colour as it is written gives the
// same image as rounding at the end.
static bool output_fits_8_bits(const CompiledGraph *graph) {
    for (int i = 0; i < graph->passes.count; i++) {
        if (reads_output(graph, &graph->passes.items[i])) {
            return false;
        }
    }
    return !graph->encodes_srgb && !compiled_graph_get_output_target(graph)->is_persistent;
}

static GLenum choose_float_format(const GlFrame *frame, const RenderTarget *target) {
    const CompiledGraph *graph = frame->graph;
    if (target->needs_full_precision && frame->gl->has_float32_targets) {
        return GL_RGBA32F;
    }
    if (frame->gl->options.forces_8_bit_targets) {
        return graph->encodes_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    }
    return target->texture == graph->output && output_fits_8_bits(graph) ? GL_RGBA8 : GL_RGBA16F;
}

// Allocation

// Returns null if `texture` is not one of the graph's targets.
static FrameTarget *find_target(const GlFrame *frame, const Texture *texture) {
    return map_get_by_id(&frame->targets, texture->id);
}

void gl_begin_targets(GlFrame *frame) {
    for (int i = 0; i < frame->graph->targets.count; i++) {
        FrameTarget *entry = ARENA_NEW(&frame->arena, FrameTarget);
        entry->target = &frame->graph->targets.items[i];
        entry->float_format = choose_float_format(frame, entry->target);
        map_put_by_id(&frame->arena, &frame->targets, &entry->target->texture->id, entry);
    }
    frame->output_format = find_target(frame, frame->graph->output)->float_format;
}

static GpuTexture *acquire_pooled_texture(Resources *resources, const FrameTarget *entry) {
    for (uint64_t index = 0;; index++) {
        GpuTexture *texture = resources_get_pooled_texture(resources, entry->target->texture,
                                                           entry->float_format, index);
        if (!texture->is_acquired) {
            texture->is_acquired = true;
            return texture;
        }
    }
}

GpuTexture *gl_get_texture(GlFrame *frame, const Texture *texture) {
    Resources *resources = &frame->gl->resources;
    FrameTarget *entry = find_target(frame, texture);
    if (!entry) {
        // Half floats are filterable on every device, unlike 32-bit floats.
        return resources_get_texture(resources, texture, GL_RGBA16F);
    }
    if (!entry->texture) {
        entry->texture = entry->target->is_persistent
                             ? resources_get_texture(resources, texture, entry->float_format)
                             : acquire_pooled_texture(resources, entry);
    }
    return entry->texture;
}

static GpuTexture *get_written_texture(GlFrame *frame, const Texture *texture) {
    if (!texture) {
        return nullptr;
    }
    find_target(frame, texture)->is_written = true;
    return gl_get_texture(frame, texture);
}

void gl_release_targets_after(GlFrame *frame, int pass_index) {
    const CompiledGraph *graph = frame->graph;
    for (; frame->released_count < graph->targets.count &&
           graph->targets.items[frame->released_count].last_pass <= pass_index;
         frame->released_count++) {
        const Texture *texture = graph->targets.items[frame->released_count].texture;
        FrameTarget *entry = find_target(frame, texture);
        if (entry->texture && texture != graph->output) {
            entry->texture->is_acquired = false;
        }
    }
}

void gl_end_targets(GlFrame *frame, bool succeeded) {
    for (int i = 0; i < frame->graph->targets.count; i++) {
        const FrameTarget *entry = find_target(frame, frame->graph->targets.items[i].texture);
        if (entry->texture) {
            entry->texture->is_acquired = false;
            entry->texture->is_complete =
                entry->is_written ? succeeded : entry->texture->is_complete;
        }
    }
}

GpuTexture *gl_get_scratch_texture(GlBackend *gl, const char *name, int width, int height) {
    Texture texture = {
        .format = FORMAT_RGBA8, .width = width, .height = height, .layers = 1, .level_count = 1};
    return resources_get_pooled_texture(&gl->resources, &texture, GL_RGBA8, hash_string(0, name));
}

// Framebuffers

void gl_attach_textures(GLenum binding, const GpuTexture *color, const GpuTexture *depth) {
    glFramebufferTexture2D(binding, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color ? color->name : 0,
                           0);
    glFramebufferTexture2D(binding, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                           depth ? depth->name : 0, 0);
}

void gl_attach_pass(GlFrame *frame) {
    const RenderPass *pass = frame->pass;
    assert(!pass->colors[1].texture); // programs have one colour output
    gl_attach_textures(GL_DRAW_FRAMEBUFFER, get_written_texture(frame, pass->colors[0].texture),
                       get_written_texture(frame, pass->depth.texture));
}

void gl_reset_state(GlFrame *frame) {
    gl_set_default_state();
    frame->last_draw = nullptr;
}

static bool is_cleared(const Attachment *attachment) {
    return attachment->texture && attachment->load == LOAD_ACTION_CLEAR;
}

void gl_begin_render_pass(GlFrame *frame, const RenderPass *pass) {
    const Texture *attachment = render_pass_get_any_attachment(pass);
    frame->pass = pass;
    gl_attach_pass(frame);
    glViewport(0, 0, attachment->width, attachment->height);
    if (is_cleared(&pass->colors[0]) || is_cleared(&pass->depth)) {
        gl_reset_state(frame);
    }
    if (is_cleared(&pass->colors[0])) {
        glClearBufferfv(GL_COLOR, 0, pass->colors[0].clear_color);
    }
    if (is_cleared(&pass->depth)) {
        glClearBufferfi(GL_DEPTH_STENCIL, 0, 0, 0);
    }
}

void gl_execute_copy(GlFrame *frame, const CopyPass *copy) {
    gl_attach_textures(GL_READ_FRAMEBUFFER, gl_get_texture(frame, copy->source), nullptr);
    const GpuTexture *destination = get_written_texture(frame, copy->destination);
    glActiveTexture(GL_TEXTURE0 + UPLOAD_TEXTURE_UNIT);
    glBindTexture(destination->target, destination->name);
    glCopyTexSubImage2D(gl_get_image_target(destination, copy->layer), copy->level, 0, 0, 0, 0,
                        copy->source->width, copy->source->height);
}

static void transfer_attachment(GlFrame *frame, const CompiledPass *pass,
                                const Attachment *attachment) {
    const Texture *texture = attachment->texture;
    if (!texture || attachment->store != STORE_ACTION_STORE) {
        return;
    }
    const GpuTexture *target = gl_get_texture(frame, texture);
    const GpuTexture *retained = resources_get_pooled_texture(
        &frame->gl->resources, texture, find_target(frame, texture)->float_format, pass->result_id);
    const GpuTexture *source = pass->reuse == REUSE_RETAIN ? target : retained;
    const GpuTexture *destination = pass->reuse == REUSE_RETAIN ? retained : target;
    bool is_depth = texture->format == FORMAT_DEPTH;
    gl_attach_textures(GL_READ_FRAMEBUFFER, is_depth ? nullptr : source,
                       is_depth ? source : nullptr);
    gl_attach_textures(GL_DRAW_FRAMEBUFFER, is_depth ? nullptr : destination,
                       is_depth ? destination : nullptr);
    glBlitFramebuffer(0, 0, texture->width, texture->height, 0, 0, texture->width, texture->height,
                      is_depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void gl_transfer_result(GlFrame *frame, const CompiledPass *pass) {
    gl_reset_state(frame); // the scissor test applies to blits
    transfer_attachment(frame, pass, &pass->render.colors[0]);
    transfer_attachment(frame, pass, &pass->render.depth);
    assert(frame->results.count < MAX_RETAINED_PASSES);
    frame->results.ids[frame->results.count++] = pass->result_id;
}

void gl_read_pixels(const GpuTexture *texture, int width, int height, uint8_t *rgba) {
    gl_attach_textures(GL_READ_FRAMEBUFFER, texture, nullptr);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}
