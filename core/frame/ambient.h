// Ambient light: the flat colours, the ambient probe and the mean of the default reflection.
#ifndef FRAME_AMBIENT_H
#define FRAME_AMBIENT_H

#include "frame/world.h"

// Defines the ambient uniforms in `world->globals`. Those that depend on the sky are computed when
// a draw first reads them.
void ambient_set_globals(World *world);

// Adds a light to the spherical harmonics that `globals` has or inherits. `direction` is a unit
// vector towards it, and `color` is in the scene's colour space.
void ambient_add_directional_light(ShaderGlobals *globals, const Snapshot *snapshot,
                                   vec3s direction, vec3s color);

#endif
