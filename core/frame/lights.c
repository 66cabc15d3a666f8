#include "frame/lights.h"

#include "base/math.h"
#include "frame/lookup_textures.h"

float light_get_cone_cosine(float degrees) {
    return (float)math_cos(degrees * (MATH_PI / 360));
}

// Under URP, the stage shaders use the Built-in uniforms but must match the other objects.
vec4s light_get_color(const World *world, const Light *light, Pipeline pipeline) {
    bool is_universal = pipeline == PIPELINE_URP || world->snapshot->pipeline == SCENE_PIPELINE_URP;
    return glms_vec4(is_universal ? light->urp_color : light->color, light->intensity);
}

vec4s light_get_position(const Light *light) {
    return light->type == LIGHT_DIRECTIONAL ? glms_vec4(glms_vec3_negate(light->direction), 0)
                                            : glms_vec4(light->position, 1);
}

SampledTexture light_get_cookie(const Light *light) {
    SampledTexture cookie = sampled_texture_from_image(light->cookie->image, light->cookie->filter);
    cookie.wrap = light->type == LIGHT_DIRECTIONAL ? light->cookie->wrap : WRAP_CLAMP;
    return cookie;
}

float light_get_attenuation(const Light *light, vec3s point) {
    if (light->type == LIGHT_DIRECTIONAL) {
        return 1;
    }
    float squared = glms_vec3_distance2(light->position, point) / (light->range * light->range);
    return 1 / (1 + QUADRATIC_ATTENUATION * squared);
}

bool light_intersects_bounds(const Light *light, Bounds bounds) {
    return light->type == LIGHT_DIRECTIONAL ||
           bounds_intersects_sphere(bounds, light->position, light->range);
}

static float get_luminance(const Light *light) {
    return glms_vec3_dot(light->color, vec3_of(0.3F, 0.59F, 0.11F));
}

// A spot light whose cone misses the bounding sphere must not displace a light that reaches it.
static bool is_outside_cone(const Light *light, Bounds bounds) {
    if (light->type != LIGHT_SPOT) {
        return false;
    }
    vec3s offset = glms_vec3_sub(bounds.center, light->position);
    float along = glms_vec3_dot(offset, light->direction);
    float across = sqrtf(fmaxf(glms_vec3_norm2(offset) - along * along, 0));
    // A cookie fills the square around the cone.
    float slope = compute_half_fov_tangent(light->spot_angle) * (light->cookie ? sqrtf(2) : 1);
    float distance = fmaxf((across - along * slope) / sqrtf(1 + slope * slope), -along);
    return distance > glms_vec3_norm(bounds.extents);
}

LightList lights_rank(const World *world, Bounds bounds, const Light *excluded) {
    LightList list = {};
    float importances[LIMIT_LIGHTS];
    for (int i = 0; i < world->snapshot->light_count; i++) {
        const Light *light = &world->snapshot->lights[i];
        if (light == excluded || !light_intersects_bounds(light, bounds) ||
            is_outside_cone(light, bounds)) {
            continue;
        }
        float importance = get_luminance(light) * light_get_attenuation(light, bounds.center);
        int index = list.count++;
        for (; index > 0 && importances[index - 1] < importance; index--) {
            importances[index] = importances[index - 1];
            list.items[index] = list.items[index - 1];
        }
        importances[index] = importance;
        list.items[index] = light;
    }
    return list;
}

ShaderGlobals *lights_get_cached_globals(View *view, LightGlobalsKind kind, const LightList *lights,
                                         bool *is_new) {
    char key[1 + LIMIT_LIGHTS] = {(char)kind};
    for (int i = 0; i < lights->count; i++) {
        key[1 + i] = (char)(lights->items[i] - view->world->snapshot->lights);
    }
    Text text = {key, 1 + lights->count};
    ShaderGlobals *globals = map_get(&view->light_globals, text);
    *is_new = !globals;
    if (!globals) {
        globals = globals_create_child(view->globals);
        text.chars = arena_copy(globals->arena, key, (size_t)text.length, 1);
        map_put(globals->arena, &view->light_globals, text, globals);
    }
    return globals;
}

static const Light *find_main_light(const Snapshot *snapshot) {
    const Light *best = nullptr;
    for (int i = 0; i < snapshot->light_count; i++) {
        const Light *light = &snapshot->lights[i];
        if (light->type == LIGHT_DIRECTIONAL &&
            (!best || get_luminance(light) > get_luminance(best))) {
            best = light;
        }
    }
    return best;
}

void lights_set_world_globals(World *world) {
    static const Light no_light = {.type = LIGHT_DIRECTIONAL, .direction = {{0, 0, -1}}};
    world->main_light = find_main_light(world->snapshot);
    const Light *light = world->main_light ? world->main_light : &no_light;
    ShaderGlobals *globals = world->globals;
    globals_set_vector(globals, "_WorldSpaceLightPos0", light_get_position(light));
    globals_set_vector(globals, "_LightColor0", light_get_color(world, light, PIPELINE_BUILT_IN));
    globals_set_vector(globals, "_MainLightPosition", light_get_position(light));
    globals_set_vector(globals, "_MainLightColor", light_get_color(world, light, PIPELINE_URP));
    globals_set_floats(globals, "unity_LightData", 0, 0, 1, 0);
}
