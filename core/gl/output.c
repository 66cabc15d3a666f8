// Converts a graph's output to the 8-bit image: on the surface, in memory or in a texture.
#include <string.h>

#include "gl/execution.h"

const char gl_full_screen_vertex_shader[] =
    "#version 300 es\n"
    "void main() {\n"
    "    gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);\n"
    "}\n";

#define OUTPUT_SHADER(encoding)                                                                    \
    "#version 300 es\n"                                                                            \
    "precision highp float;\n"                                                                     \
    "uniform highp sampler2D source;\n"                                                            \
    "out vec4 image;\n"                                                                            \
    "void main() {\n"                                                                              \
    "    vec3 c = clamp(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, 0.0, 1.0);\n"           \
    "    image = vec4(" encoding ", 1.0);\n"                                                       \
    "}\n"

static const char *const output_fragment_shaders[2] = {
    OUTPUT_SHADER("c"),
    OUTPUT_SHADER("mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 12.92 * c,"
                  " lessThanEqual(c, vec3(0.0031308)))"),
};

// Draws on whichever framebuffer is bound.
static void draw_output(GlFrame *frame) {
    const Texture *source = frame->graph->output;
    bool encodes = frame->graph->encodes_srgb;
    GLuint *program = &frame->gl->output_programs[encodes];
    if (!*program) {
        *program = gl_start_linking(
            (GlslSource){gl_full_screen_vertex_shader, output_fragment_shaders[encodes]});
    }
    TextureBinding binding = {source, {FILTER_POINT, {WRAP_CLAMP, WRAP_CLAMP, WRAP_CLAMP}}};
    GLuint name = gl_get_texture(frame, source)->name;
    gl_reset_state(frame);
    glUseProgram(*program);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, name);
    glBindSampler(0, resources_get_sampler(&frame->gl->resources, &binding, false));
    glViewport(0, 0, source->width, source->height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static const GpuTexture *get_8_bit_output(GlFrame *frame) {
    const Texture *source = frame->graph->output;
    if (frame->output_format == GL_RGBA8 || frame->output_format == GL_SRGB8_ALPHA8) {
        return gl_get_texture(frame, source);
    }
    const GpuTexture *image =
        gl_get_scratch_texture(frame->gl, "image", source->width, source->height);
    gl_attach_textures(GL_DRAW_FRAMEBUFFER, image, nullptr);
    draw_output(frame);
    return image;
}

static void read_output(GlFrame *frame, uint8_t *rgba) {
    int height = frame->graph->output->height;
    size_t stride = 4 * (size_t)frame->graph->output->width;
    uint8_t *bottom_up = arena_alloc(&frame->arena, (size_t)height, stride);
    gl_read_pixels(get_8_bit_output(frame), frame->graph->output->width, height, bottom_up);
    for (int row = 0; row < height; row++, rgba += stride) {
        memcpy(rgba, bottom_up + (size_t)(height - 1 - row) * stride, stride);
        for (size_t alpha = 3; alpha < stride; alpha += 4) {
            rgba[alpha] = UINT8_MAX;
        }
    }
}

void gl_write_output(GlFrame *frame, uint8_t *rgba) {
    if (rgba) {
        read_output(frame, rgba);
    } else if (frame->gl->options.has_no_surface) {
        uint8_t pixel[4];
        gl_read_pixels(get_8_bit_output(frame), 1, 1,
                       pixel); // glFinish() does not wait in browsers
    } else {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        draw_output(frame);
    }
}
