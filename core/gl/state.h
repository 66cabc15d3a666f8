// A draw's fixed-function state as GL calls.
#ifndef GL_STATE_H
#define GL_STATE_H

#include "frame/backend.h"

// These set what differs from `current`, or everything if `current` is null.
void gl_set_state(const RenderState *state, const RenderState *current);
void gl_set_scissor(const ScissorRect *scissor, const ScissorRect *current);
// Sets the state for clears and copies, in which nothing is tested, masked or blended.
void gl_set_default_state();
bool gl_is_blending_enabled(const RenderState *state);

#endif
