// Lights in the Built-in pipeline's forward path. The main light is drawn by ForwardBase. Of the
// others on an object, the brightest get a ForwardAdd draw each, up to the pixel light count; the
// next four are per vertex; and the rest are added to the ambient spherical harmonics.
#include "frame/ambient.h"
#include "frame/lights.h"
#include "frame/lookup_textures.h"
#include "frame/shadows.h"

enum { MAX_VERTEX_LIGHTS = 4, MAX_LEGACY_LIGHTS = 8 };

static float get_quadratic_attenuation(const Light *light) {
    return light->type == LIGHT_DIRECTIONAL ? 0
                                            : QUADRATIC_ATTENUATION / (light->range * light->range);
}

// ForwardBase has no cookie variant, so a main light with a cookie is drawn by ForwardAdd.
static const Light *get_base_light(const World *world) {
    return world->main_light && !world->main_light->cookie ? world->main_light : nullptr;
}

static void set_vertex_lights(ShaderGlobals *globals, const World *world, const LightList *lights) {
    vec4s coordinates[3] = {};
    vec4s attenuations = {{1, 1, 1, 1}};
    vec4s colors[MAX_VERTEX_LIGHTS];
    for (int i = 0; i < lights->count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            coordinates[axis].raw[i] = lights->items[i]->position.raw[axis];
        }
        attenuations.raw[i] = get_quadratic_attenuation(lights->items[i]);
        colors[i] = light_get_color(world, lights->items[i], PIPELINE_BUILT_IN);
    }
    globals_enable_keyword(globals, "VERTEXLIGHT_ON");
    globals_set_vector(globals, "unity_4LightPosX0", coordinates[0]);
    globals_set_vector(globals, "unity_4LightPosY0", coordinates[1]);
    globals_set_vector(globals, "unity_4LightPosZ0", coordinates[2]);
    globals_set_vector(globals, "unity_4LightAtten0", attenuations);
    globals_set_vectors(globals, "unity_LightColor", colors, lights->count);
}

static const ShaderGlobals *get_base_globals(View *view, const LightList *vertex_lights,
                                             bool receives_shadows) {
    bool is_new = false;
    ShaderGlobals *globals = lights_get_cached_globals(view, LIGHT_GLOBALS_BASE + receives_shadows,
                                                       vertex_lights, &is_new);
    if (!is_new) {
        return globals;
    }
    const Light *light = get_base_light(view->world);
    globals_enable_keyword(globals, "DIRECTIONAL");
    globals_enable_keyword(globals, "LIGHTPROBE_SH");
    if (!light) {
        globals_set_floats(globals, "_LightColor0", 0, 0, 0, 0);
    } else if (receives_shadows) {
        shadows_set_built_in_receiver(globals, view, light);
    }
    if (vertex_lights->count) {
        set_vertex_lights(globals, view->world, vertex_lights);
    }
    return globals;
}

// Returns unity_WorldToLight. A point or spot light's range has length 1, and xy / w reaches 1/2 at
// the edge of a spot light's cone. For a directional light, xy is the cookie's uv.
static mat4s get_world_to_light(const Light *light) {
    mat4s scale = glms_scale_make(glms_vec3_broadcast(1 / light->range));
    if (light->type == LIGHT_DIRECTIONAL) {
        scale = glms_scale(glms_translate_make(vec3_of(0.5F, 0.5F, 0)),
                           glms_vec3_broadcast(1 / light->cookie_size));
    } else if (light->type == LIGHT_SPOT) {
        scale.m23 = 2 * compute_half_fov_tangent(light->spot_angle) / light->range;
        scale.m33 = 0;
    }
    return glms_mat4_mul(scale, glms_mat4_inv(light->to_world));
}

static const ShaderGlobals *get_additive_globals(View *view, const Light *light,
                                                 bool receives_shadows) {
    static const char *const keywords[][2] = {
        [LIGHT_DIRECTIONAL] = {"DIRECTIONAL", "DIRECTIONAL_COOKIE"},
        [LIGHT_POINT] = {"POINT", "POINT_COOKIE"},
        [LIGHT_SPOT] = {"SPOT", "SPOT"},
    };
    bool is_new = false;
    ShaderGlobals *globals = lights_get_cached_globals(
        view, LIGHT_GLOBALS_ADDITIVE + receives_shadows, &(LightList){{light}, 1}, &is_new);
    if (!is_new) {
        return globals;
    }
    globals_enable_keyword(globals, keywords[light->type][light->cookie != nullptr]);
    globals_set_vector(globals, "_WorldSpaceLightPos0", light_get_position(light));
    globals_set_vector(globals, "_LightColor0",
                       light_get_color(view->world, light, PIPELINE_BUILT_IN));
    globals_set_matrix(globals, "unity_WorldToLight", get_world_to_light(light));
    globals_set_vector(globals, "_LightPositionRange",
                       glms_vec4(light->position, 1 / light->range));
    if (light->cookie) {
        globals_set_texture(globals, "_LightTexture0", light_get_cookie(light));
    } else if (light->type == LIGHT_SPOT) {
        globals_set_texture(
            globals, "_LightTexture0",
            sampled_texture_from_image(lookup_create_spot_cookie(globals->arena), FILTER_BILINEAR));
    }
    if (receives_shadows) {
        shadows_set_built_in_receiver(globals, view, light);
    }
    return globals;
}

// Each light counts as directional, with its direction and attenuation at `point`.
static const ShaderGlobals *add_harmonic_lights(const ShaderGlobals *base, const World *world,
                                                const LightList *lights, vec3s point) {
    ShaderGlobals *globals = globals_create_child(base);
    for (int i = 0; i < lights->count; i++) {
        const Light *light = lights->items[i];
        vec4s position = light_get_position(light);
        vec3s direction = glms_vec3_sub(glms_vec3(position), glms_vec3_scale(point, position.w));
        vec3s color = glms_vec3_scale(glms_vec3(light_get_color(world, light, PIPELINE_BUILT_IN)),
                                      light_get_attenuation(light, point));
        ambient_add_directional_light(globals, world->snapshot, glms_vec3_normalize(direction),
                                      color);
    }
    return globals;
}

BuiltInLighting lights_get_built_in(View *view, const RenderItem *item, bool has_additive_pass) {
    const World *world = view->world;
    const Light *base_light = get_base_light(world);
    bool receives_shadows = item->object->receives_shadows && !item_is_transparent(item);
    int pixel_light_count = world->snapshot->quality.pixel_light_count - (base_light != nullptr);
    LightList lights = lights_rank(world, item->bounds, base_light);
    LightList vertex_lights = {};
    LightList harmonic_lights = {};
    BuiltInLighting lighting = {};
    for (int i = 0; i < lights.count; i++) {
        const Light *light = lights.items[i];
        if (has_additive_pass && (i < pixel_light_count || light == world->main_light)) {
            lighting.additive[lighting.additive_count++] =
                get_additive_globals(view, light, receives_shadows);
        } else if (light->type != LIGHT_DIRECTIONAL && vertex_lights.count < MAX_VERTEX_LIGHTS) {
            vertex_lights.items[vertex_lights.count++] = light;
        } else {
            harmonic_lights.items[harmonic_lights.count++] = light;
        }
    }
    lighting.base = get_base_globals(view, &vertex_lights, receives_shadows);
    if (harmonic_lights.count) {
        lighting.base =
            add_harmonic_lights(lighting.base, world, &harmonic_lights, item->bounds.center);
    }
    return lighting;
}

static vec4s get_legacy_attenuation(const Light *light) {
    vec4s attenuation = {{-1, 1, get_quadratic_attenuation(light), light->range * light->range}};
    if (light->type == LIGHT_SPOT) {
        attenuation.x = light_get_cone_cosine(light->spot_angle);
        attenuation.y =
            1 / fmaxf(light_get_cone_cosine(light->spot_angle / 2) - attenuation.x, 0.001F);
    }
    return attenuation;
}

// "LightMode" = "Vertex": eight lights, in view space.
static void set_legacy_vertex_lights(ShaderGlobals *globals, const View *view) {
    static const Light unused = {.type = LIGHT_DIRECTIONAL, .direction = {{0, 0, 1}}};
    const Snapshot *snapshot = view->world->snapshot;
    vec4s positions[MAX_LEGACY_LIGHTS];
    vec4s colors[MAX_LEGACY_LIGHTS];
    vec4s attenuations[MAX_LEGACY_LIGHTS];
    vec4s spot_directions[MAX_LEGACY_LIGHTS];
    for (int i = 0; i < MAX_LEGACY_LIGHTS; i++) {
        const Light *light = i < snapshot->light_count ? &snapshot->lights[i] : &unused;
        vec4s axis = glms_vec4(glms_vec3_negate(light->direction), 0);
        positions[i] = glms_mat4_mulv(view->camera.view, light_get_position(light));
        colors[i] = light_get_color(view->world, light, PIPELINE_BUILT_IN);
        attenuations[i] = get_legacy_attenuation(light);
        spot_directions[i] = glms_mat4_mulv(view->camera.view, axis);
    }
    globals_set_vectors(globals, "unity_LightPosition", positions, MAX_LEGACY_LIGHTS);
    globals_set_vectors(globals, "unity_LightColor", colors, MAX_LEGACY_LIGHTS);
    globals_set_vectors(globals, "unity_LightAtten", attenuations, MAX_LEGACY_LIGHTS);
    globals_set_vectors(globals, "unity_SpotDirection", spot_directions, MAX_LEGACY_LIGHTS);
    globals_set_floats(globals, "unity_VertexLightParams",
                       (float)MIN(snapshot->light_count, MAX_LEGACY_LIGHTS), 0, 1, 0);
}

const ShaderGlobals *lights_get_legacy_vertex(View *view) {
    bool is_new = false;
    ShaderGlobals *globals =
        lights_get_cached_globals(view, LIGHT_GLOBALS_LEGACY_VERTEX, &(LightList){}, &is_new);
    if (is_new) {
        set_legacy_vertex_lights(globals, view);
    }
    return globals;
}
