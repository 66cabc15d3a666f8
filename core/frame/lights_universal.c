// Lights in URP's forward path: the main light, and the four brightest others on each object.
#include "frame/cookie_atlas.h"
#include "frame/lights.h"
#include "frame/lookup_textures.h"
#include "frame/shadows.h"

static vec4s get_attenuation_parameters(const Light *light) {
    vec4s attenuation = {{0, 1, 0, 1}};
    if (light->type != LIGHT_DIRECTIONAL) {
        attenuation.x = 1 / (light->range * light->range);
        attenuation.y = 1 / (1 - FADE_START_SQUARED);
    }
    if (light->type == LIGHT_SPOT) {
        float outer = light_get_cone_cosine(light->spot_angle);
        float inner = light_get_cone_cosine(light->spot_angle * INNER_CONE_RATIO);
        attenuation.z = 1 / fmaxf(inner - outer, 0.001F);
        attenuation.w = -outer * attenuation.z;
    }
    return attenuation;
}

static void set_additional_lights(ShaderGlobals *globals, const World *world,
                                  const LightList *lights) {
    vec4s positions[MAX_ADDITIONAL_LIGHTS];
    vec4s colors[MAX_ADDITIONAL_LIGHTS];
    vec4s attenuations[MAX_ADDITIONAL_LIGHTS];
    vec4s spot_directions[MAX_ADDITIONAL_LIGHTS];
    int count = lights->count;
    for (int i = 0; i < count; i++) {
        const Light *light = lights->items[i];
        positions[i] = light_get_position(light);
        colors[i] = light_get_color(world, light, PIPELINE_URP);
        attenuations[i] = get_attenuation_parameters(light);
        spot_directions[i] = glms_vec4(glms_vec3_negate(light->direction), 0);
    }
    globals_enable_keyword(globals, "_ADDITIONAL_LIGHTS");
    globals_set_floats(globals, "_AdditionalLightsCount", (float)count, 0, 0, 0);
    globals_set_floats(globals, "unity_LightData", 0, (float)count, 1, 0);
    globals_set_floats(globals, "unity_LightIndices", 0, 1, 2, 3);
    globals_set_vectors(globals, "_AdditionalLightsPosition", positions, count);
    globals_set_vectors(globals, "_AdditionalLightsColor", colors, count);
    globals_set_vectors(globals, "_AdditionalLightsAttenuation", attenuations, count);
    globals_set_vectors(globals, "_AdditionalLightsSpotDir", spot_directions, count);
}

// The per-object light arrays hold only that object's lights, so its light indices are 0 to 3.
// Unlike in the Built-in pipeline, transparent items receive shadows.
const ShaderGlobals *lights_get_universal(View *view, const RenderItem *item) {
    const World *world = view->world;
    LightList lights = lights_rank(world, item->bounds, world->main_light);
    lights.count = MIN(lights.count, MAX_ADDITIONAL_LIGHTS);
    bool is_new = false;
    ShaderGlobals *globals = lights_get_cached_globals(
        view, LIGHT_GLOBALS_UNIVERSAL + item->object->receives_shadows, &lights, &is_new);
    if (!is_new) {
        return globals;
    }
    if (lights.count) {
        set_additional_lights(globals, world, &lights);
    }
    if (item->object->receives_shadows) {
        shadows_set_universal_receiver(globals, view, lights.items, lights.count);
    }
    cookie_set_universal_globals(globals, view, &lights);
    return globals;
}
