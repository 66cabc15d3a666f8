#include "hosts/headless/reference_glsl.h"

#include "gl/resources.h"
#include "gl/state.h"

// The objects last until the program ends, which is after a few scenes.
static GLuint bind_new_texture() {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    return texture;
}

static void bind_new_target(int width, int height) {
    GLuint color = bind_new_texture();
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, width, height);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glViewport(0, 0, width, height);
}

bool reference_glsl_begin(const Message *request) {
    gl_set_default_state();
    glActiveTexture(GL_TEXTURE0);
    bind_new_target((int)message_get_number(request, "width"),
                    (int)message_get_number(request, "height"));
    int size = (int)message_get_number(request, "textureSize");
    bind_new_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 request->bytes);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    GLuint program = gl_start_linking((GlslSource){message_get_string(request, "vertex"),
                                                   message_get_string(request, "fragment")});
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "time"), (float)message_get_number(request, "time"));
    return glGetError() == GL_NO_ERROR;
}

void reference_glsl_draw(int width, int height, uint8_t *rgba) {
    uint8_t pixel[4];
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, rgba ? width : 1, rgba ? height : 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 rgba ? rgba : pixel);
}
