// A handwritten GLSL program on one triangle that fills an 8-bit target, without the core. It is
// the baseline for benchmarks of the GL back end.
#ifndef HOSTS_HEADLESS_REFERENCE_GLSL_H
#define HOSTS_HEADLESS_REFERENCE_GLSL_H

#include "hosts/native/message.h"

// Takes {"vertex", "fragment", "width", "height", "time", "textureSize"} and that square RGBA
// texture as the bytes. It changes the context's state, so no GL back end may exist.
bool reference_glsl_begin(const Message *request);
// Waits for the frame. `rgba` may be null, and otherwise receives the bottom row first.
void reference_glsl_draw(int width, int height, uint8_t *rgba);

#endif
