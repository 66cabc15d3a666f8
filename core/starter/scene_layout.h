// The scene around the shader of a starter preset: its mesh, floor, props and camera.
#ifndef STARTER_SCENE_LAYOUT_H
#define STARTER_SCENE_LAYOUT_H

#include <cjson/cJSON.h>

#include "starter/shader_traits.h"

// Adds `objects` and `camera` to `preset`, and the objects' materials to its `materials`, in which
// the shader's own is "main". A null `mesh` selects one by the traits.
void scene_layout_add_to_preset(cJSON *preset, const ShaderTraits *traits, const char *mesh);

// Adds `objects` and `camera` for a shader that casts rays from the camera through its surface: a
// plane that covers the frame, in front of the origin.
void scene_layout_add_full_frame_plane(cJSON *preset);

#endif
