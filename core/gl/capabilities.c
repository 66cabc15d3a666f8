// Run-time tests of behaviour that GL ES leaves to the implementation.
#include <math.h>

#include "gl/execution.h"
#include "gl/state.h"

// Tests Direct3D's rules for NaN and infinity. GPUs pass; SwiftShader fails, and gets emulation.
static const char intrinsics_test_shader[] =
    "#version 300 es\n"
    "precision highp float;\n"
    "uniform vec3 operands;\n"
    "out vec4 passes;\n"
    "void main() {\n"
    "    float nan = operands.x, one = operands.y, zero = operands.z;\n"
    "    vec4 selected = vec4(min(nan, one), min(one, nan), max(nan, one), max(one, nan));\n"
    "    vec3 invalid = vec3(log2(-one), log2(nan), exp2(nan));\n"
    "    passes = vec4(selected == vec4(1.0) && all(isnan(invalid)) && log2(zero) < -1e38);\n"
    "}\n";

bool gl_can_render_to(GlBackend *gl, GLenum format) {
    Texture texture = {
        .format = FORMAT_FLOAT, .width = 1, .height = 1, .layers = 1, .level_count = 1};
    gl_attach_textures(GL_DRAW_FRAMEBUFFER,
                       resources_get_pooled_texture(&gl->resources, &texture, format, 0), nullptr);
    return glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

// Draws one pixel into the attached texture, with the current blend state.
static void draw_test_pixel() {
    GLuint program =
        gl_start_linking((GlslSource){gl_full_screen_vertex_shader, intrinsics_test_shader});
    glViewport(0, 0, 1, 1);
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "operands"), NAN, 1, 0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDeleteProgram(program);
}

// Without EXT_float_blend, the draw is an INVALID_OPERATION.
bool gl_has_float32_targets(GlBackend *gl) {
    if (!gl_can_render_to(gl, GL_RGBA32F)) {
        return false;
    }
    glEnable(GL_BLEND);
    draw_test_pixel();
    return glGetError() == GL_NO_ERROR;
}

bool gl_has_conformant_intrinsics(GlBackend *gl) {
    const GpuTexture *target = gl_get_scratch_texture(gl, "intrinsics test", 1, 1);
    gl_attach_textures(GL_DRAW_FRAMEBUFFER, target, nullptr);
    gl_set_default_state();
    draw_test_pixel();
    uint8_t result[4] = {};
    gl_read_pixels(target, 1, 1, result);
    return result[0] == UINT8_MAX;
}
