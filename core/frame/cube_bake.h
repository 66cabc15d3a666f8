// Cube maps rendered from the scene: the sky, the default reflection and reflection probes.
//
// Each function returns a persistent texture with prefiltered mip levels, for trilinear sampling.
// It declares the passes that render it, unless the back end has it from an earlier frame.
#ifndef FRAME_CUBE_BAKE_H
#define FRAME_CUBE_BAKE_H

#include "frame/world.h"

// The built-in sky.
SampledTexture cube_bake_sky(const World *world);
// The background, or the built-in sky if the background is a solid colour.
SampledTexture cube_bake_environment(const World *world);
// The scene at time 0, seen from `position`.
SampledTexture cube_bake_probe(const World *world, vec3s position);

// Returns an id of all that the contents of cube_bake_environment() depend on.
uint64_t cube_bake_get_environment_id(const World *world);
// Renders those contents now, on `backend`, which must not be the frame's. Writes six faces of
// `size` x `size` to `texels`, in the layout of a Texture. Returns false after reporting an error.
[[nodiscard]] bool cube_bake_read_environment(const World *world, Backend *backend, int size,
                                              vec4s *texels);

#endif
