// Antialiasing by accumulation: each sample is a whole frame with a jittered projection, and a
// persistent float target holds the mean of the samples so far, before sRGB encoding.
#ifndef FRAME_ANTIALIASING_H
#define FRAME_ANTIALIASING_H

#include "frame/view.h"

// Returns the subpixel offset of `sample`, in pixels.
vec2s antialiasing_get_jitter(FrameSample sample);
// Returns the value of IR_ALPHA_TO_MASK_OFFSET for `sample`, from -0.5 to 0.5.
float antialiasing_get_alpha_to_mask_offset(FrameSample sample);

// Declares the pass that adds `image` to the mean, and returns the mean.
[[nodiscard]] TextureHandle antialiasing_add_pass(View *view, TextureHandle image);

#endif
