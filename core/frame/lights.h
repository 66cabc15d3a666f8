// Light selection, and what the Built-in pipeline and URP have in common about lights.
#ifndef FRAME_LIGHTS_H
#define FRAME_LIGHTS_H

#include "base/limits.h"
#include "frame/view.h"

constexpr int MAX_ADDITIONAL_LIGHTS = 4; // on one object, in URP

typedef struct {
    const Light *items[LIMIT_LIGHTS];
    int count;
} LightList;

// The globals with which the Built-in pipeline draws one item.
typedef struct {
    const ShaderGlobals *base;
    const ShaderGlobals *additive[LIMIT_LIGHTS]; // one per ForwardAdd draw
    int additive_count;
} BuiltInLighting;

// The kinds of cached globals. Each receiver follows its non-receiving kind.
typedef enum : uint8_t {
    LIGHT_GLOBALS_BASE,
    LIGHT_GLOBALS_BASE_RECEIVER,
    LIGHT_GLOBALS_ADDITIVE,
    LIGHT_GLOBALS_ADDITIVE_RECEIVER,
    LIGHT_GLOBALS_UNIVERSAL,
    LIGHT_GLOBALS_UNIVERSAL_RECEIVER,
    LIGHT_GLOBALS_LEGACY_VERTEX,
} LightGlobalsKind;

// lights.c

// Selects world->main_light, and sets both pipelines' uniforms for it.
void lights_set_world_globals(World *world);
// Returns the lights other than `excluded` that reach `bounds`, brightest there first.
LightList lights_rank(const World *world, Bounds bounds, const Light *excluded);
// Returns the Built-in attenuation of `light` at `point`, ignoring its cone and its fade.
float light_get_attenuation(const Light *light, vec3s point);
// Returns whether `bounds` is within the range of `light`. A directional light has no range.
bool light_intersects_bounds(const Light *light, Bounds bounds);
// Returns (the direction towards a directional light, 0), or (the position of another, 1).
vec4s light_get_position(const Light *light);
// Returns the colour times the intensity, by the rules of `pipeline`, and the intensity in w.
vec4s light_get_color(const World *world, const Light *light, Pipeline pipeline);
// Returns the cookie of `light`, which must have one. Only a directional light's repeats.
SampledTexture light_get_cookie(const Light *light);
// Returns the cosine of half of `degrees`.
float light_get_cone_cosine(float degrees);

// Returns the view's globals of `kind` for this combination of lights, so that items with the same
// lights share draw templates. The first call returns an empty child of view->globals and sets
// `*is_new`, for the caller to fill it in.
ShaderGlobals *lights_get_cached_globals(View *view, LightGlobalsKind kind, const LightList *lights,
                                         bool *is_new);

// lights_built_in.c. The results are descendants of view->globals.

// Divides the lights on `item` into per-pixel, per-vertex and spherical-harmonics lights. Without
// `has_additive_pass`, only the main light is per pixel.
BuiltInLighting lights_get_built_in(View *view, const RenderItem *item, bool has_additive_pass);
// For passes with the LightMode "Vertex".
const ShaderGlobals *lights_get_legacy_vertex(View *view);

// lights_universal.c

// Returns the globals for a URP pass of `item`, a descendant of view->globals.
const ShaderGlobals *lights_get_universal(View *view, const RenderItem *item);

#endif
