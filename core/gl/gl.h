// The OpenGL ES 3 back end, which Emscripten maps to WebGL2.
//
// The host creates the context and keeps it current for every call on the back end, including
// destroy(). The back end assumes that nothing else changes the context's state. After a context
// loss, destroy the back end and create another on a new context.
#ifndef GL_GL_H
#define GL_GL_H

#include "frame/backend.h"

typedef struct {
    // With a null `rgba`, execute() normally draws the image on the default framebuffer, which the
    // host has sized to match. With this option it leaves the image in a texture and waits for it.
    bool has_no_surface;

    // For benchmarks. Without loop guards an infinite loop hangs the GPU. 8-bit targets change the
    // image wherever a colour above 1 is blended or sampled.
    bool omits_loop_guards;
    bool forces_8_bit_targets;
} GlOptions;

// Returns a back end that the caller destroys, or null if half-float textures are not
// colour-renderable. Frames fail with the codes "loop-limit" (a guard stopped a loop) and
// "gpu-limit" (the driver rejected a program or texture).
[[nodiscard]] Backend *gl_backend_create(GlOptions options);

// Only some frames check whether a guard stopped a loop, since that draws twice. This makes the
// next frame check; call it when the scene has changed.
void gl_backend_schedule_loop_check(Backend *backend);

#endif
