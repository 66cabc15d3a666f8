// Forward rendering of a view into its colour and depth targets.
#ifndef FRAME_FORWARD_H
#define FRAME_FORWARD_H

#include "frame/view.h"

// Declares the passes for opaque items, the sky and transparent items, in that order, and the
// copies for GrabPass and _CameraOpaqueTexture. Advances view->color and view->depth.
void forward_add_passes(View *view);

// Returns whether the GrabPass `pass` makes a copy, given the earlier copies in `grab_textures`.
// A named GrabPass copies once per frame.
bool grab_is_needed(const ShaderGlobals *grab_textures, const ShaderPass *pass);

// Declares a copy of `source`. Returns a sibling of `grab_textures` in which `name` also refers to
// that copy.
[[nodiscard]] ShaderGlobals *grab_add_pass(const View *view, const ShaderGlobals *grab_textures,
                                           const char *name, SampledTexture source);

#endif
