// Cascaded shadow maps for a directional light.
#ifndef FRAME_SHADOW_CASCADES_H
#define FRAME_SHADOW_CASCADES_H

#include "frame/view.h"

constexpr int MAX_SHADOW_CASCADES = 4;

// A point belongs to the first cascade whose sphere contains it.
typedef struct {
    SampledTexture atlas;
    bool is_single_map;                 // all cascades that exist share one matrix
    vec4s spheres[MAX_SHADOW_CASCADES]; // centre and squared radius; zero if unused
    vec4s split_depths;                 // the view depth at which each cascade ends
    // To the atlas's uv and depth. The last is for points in no cascade.
    mat4s world_to_shadow[MAX_SHADOW_CASCADES + 1];
} ShadowCascades;

// Returns the view depth at which shadows end.
float shadow_get_distance(const View *view);

// Fits the cascades of `light` to `view`, and declares the pass that renders them. Returns null if
// no caster can shadow a visible item. `needs_single_map` is for shaders that cannot select a
// cascade, and may lower the resolution. The result is allocated in the builder's arena.
[[nodiscard]] const ShadowCascades *shadow_cascades_create(View *view, const Light *light,
                                                           bool needs_single_map);

#endif
