#include "frame/shadows.h"

#include "asset/cube.h"
#include "base/limits.h"
#include "frame/blit.h"
#include "frame/lights.h"
#include "frame/pipeline.h"
#include "frame/shadow_atlas.h"
#include "frame/shadow_cascades.h"

// Shadows fade out over this last fraction of the shadow distance.
constexpr float FADE_FRACTION = 0.2F;
constexpr float PUNCTUAL_NEAR_PLANE = 0.2F; // Unity's default
constexpr int MAX_PUNCTUAL_ATLAS_SIZE = 2048;
constexpr int MAX_PUNCTUAL_TILE_SIZE = 1024;

typedef struct {
    const ShadowCascades *cascades; // of a directional light
    const ShaderGlobals *receiver;  // of a directional light: the values for Built-in passes
    const ShadowSlice *slices;      // of a point or spot light
} LightShadows;

typedef struct ViewShadows {
    LightShadows lights[LIMIT_LIGHTS]; // zeroed for a light without shadows
    SampledTexture punctual_atlas;     // shared by all point and spot lights
} ViewShadows;

static const LightShadows *get_light_shadows(const View *view, const Light *light) {
    return &view->shadows->lights[light - view->world->snapshot->lights];
}

// Point and spot lights

static int get_slice_count(const Light *light) {
    return light->type == LIGHT_POINT ? CUBE_FACES : 1;
}

// The frustum is widened so that the border of a tile of `tile_size` lies outside the nominal one.
static void set_perspective(ShadowSlice *slice, int tile_size) {
    const Light *light = slice->light;
    float slope = light->type == LIGHT_POINT ? 1 : compute_half_fov_tangent(light->spot_angle);
    slope *= (float)tile_size / (float)(tile_size - 2 * SHADOW_BORDER_TEXELS);
    float near = fminf(PUNCTUAL_NEAR_PLANE, light->range / 10);
    float depth_scale = near / (light->range - near);
    slice->projection = (mat4s){.m00 = 1 / slope,
                                .m11 = -1 / slope,
                                .m22 = depth_scale,
                                .m32 = depth_scale * light->range,
                                .m23 = -1};
    slice->texel_size = 2 * slope / (float)tile_size;
}

static ShadowSlice create_punctual_slice(const World *world, const Light *light, int face) {
    mat4s rotation = light->to_world;
    rotation.col[3] = (vec4s){{0, 0, 0, 1}};
    ShadowSlice slice = {
        .light = light,
        .view = transform_invert(
            light->position, light->type == LIGHT_POINT ? cube_get_face_rotation(face) : rotation,
            vec3_of(1, 1, -1)),
    };
    set_perspective(&slice, SCISSOR_ALIGNMENT); // the smallest tile has the widest frustum
    mat4s view_projection = glms_mat4_mul(slice.projection, slice.view);
    for (int i = 0; i < world->items.count; i++) {
        const RenderItem *item = &world->items.items[i];
        if (light_intersects_bounds(light, item->bounds) &&
            bounds_intersects_frustum(item->bounds, &view_projection) &&
            shadow_find_caster_pass(item)) {
            ARRAY_PUSH(world->builder->arena, &slice.casters, item);
        }
    }
    return slice;
}

static bool has_punctual_shadows(const View *view, const Light *light) {
    if (light->type == LIGHT_DIRECTIONAL || !light->casts_shadows ||
        shadow_get_distance(view) <= 0) {
        return false;
    }
    for (int i = 0; i < view->visible_items.count; i++) {
        const RenderItem *item = view->visible_items.items[i];
        if (item->object->receives_shadows && light_intersects_bounds(light, item->bounds)) {
            return true;
        }
    }
    return false;
}

static int choose_punctual_tile_size(int tile_count) {
    int size = MAX_PUNCTUAL_TILE_SIZE;
    while (size > SCISSOR_ALIGNMENT &&
           tile_count * size * size > MAX_PUNCTUAL_ATLAS_SIZE * MAX_PUNCTUAL_ATLAS_SIZE) {
        size /= 2;
    }
    return size;
}

static void add_punctual_shadows(View *view, ViewShadows *shadows) {
    const Snapshot *snapshot = view->world->snapshot;
    ShadowSlice *slices =
        ARENA_ARRAY(view->globals->arena, ShadowSlice, snapshot->light_count * CUBE_FACES);
    int count = 0;
    for (int i = 0; i < snapshot->light_count; i++) {
        const Light *light = &snapshot->lights[i];
        if (!has_punctual_shadows(view, light)) {
            continue;
        }
        for (int face = 0; face < get_slice_count(light); face++) {
            slices[count + face] = create_punctual_slice(view->world, light, face);
        }
        if (shadow_count_tiles(&slices[count], get_slice_count(light))) {
            shadows->lights[i].slices = &slices[count];
            count += get_slice_count(light);
        }
    }
    // Empty faces count too, so that the resolution does not change as casters move.
    int tile_size = choose_punctual_tile_size(count);
    for (int i = 0; i < count; i++) {
        set_perspective(&slices[i], tile_size);
    }
    if (count) {
        shadows->punctual_atlas = shadow_atlas_add_pass(view, slices, count, tile_size, tile_size);
    }
}

// Built-in receivers

static void set_built_in_strength_and_fade(ShaderGlobals *globals, const View *view,
                                           const Light *light) {
    float distance = shadow_get_distance(view);
    globals_set_floats(globals, "_LightShadowData", 1 - light->shadow_strength, 0,
                       1 / (FADE_FRACTION * distance), 1 - 1 / FADE_FRACTION);
    globals_set_vector(globals, "unity_ShadowFadeCenterAndType",
                       glms_vec4(view->camera.position, 1));
}

static vec4s get_squared_radii(const ShadowCascades *cascades) {
    const vec4s *spheres = cascades->spheres;
    return (vec4s){{spheres[0].w, spheres[1].w, spheres[2].w, spheres[3].w}};
}

// The values with which UnityShadowLibrary.cginc reconstructs a surface from the depth texture.
static void set_screen_space_values(ShaderGlobals *globals, const View *view,
                                    const ShadowCascades *cascades) {
    mat4s to_target = glms_mat4_inv(view->camera.view);
    if (cascades->is_single_map) {
        to_target = glms_mat4_mul(cascades->world_to_shadow[0], to_target);
    }
    mat4s from_clip = glms_mat4_mul(to_target, glms_mat4_inv(view->projection));
    mat4s screen_to_clip = glms_scale(glms_translate_make(vec3_of(-1, 1, 0)), vec3_of(2, -2, 1));
    globals_set_matrix(globals, "pond_ScreenToShadow", glms_mat4_mul(from_clip, screen_to_clip));
    vec4s end = glms_mat4_mulv(view->projection, (vec4s){{0, 0, -shadow_get_distance(view), 1}});
    globals_set_floats(globals, "pond_ShadowParams", fmaxf(end.z / end.w, 0),
                       !cascades->is_single_map, 0, 0);
    globals_set_texture(globals, SHADOW_DEPTH_TEXTURE,
                        *globals_find_texture(view->textures, "_CameraDepthTexture"));
}

// Declares the screen-space shadow mask, which runs only for shaders that sample it themselves.
static SampledTexture add_shadow_mask_pass(View *view, const ShaderGlobals *globals) {
    SampledTexture mask = view_create_target(view, FORMAT_FLOAT, 1);
    blit_add_pass((PassContext){.view = view, .is_auxiliary = true},
                  &(BuiltinBlit){.shader_name = "Hidden/ScreenShadows", .globals = globals},
                  &mask.handle);
    return mask;
}

static const ShaderGlobals *create_directional_receiver(View *view, const Light *light,
                                                        const ShadowCascades *cascades) {
    ShaderGlobals *globals = globals_create_child(view->globals);
    vec4s ends = cascades->split_depths;
    globals_enable_keyword(globals, "SHADOWS_SCREEN");
    globals_set_texture(globals, "pond_ShadowAtlas", cascades->atlas);
    globals_set_matrices(globals, "unity_WorldToShadow", cascades->world_to_shadow,
                         MAX_SHADOW_CASCADES);
    globals_set_vectors(globals, "unity_ShadowSplitSpheres", cascades->spheres,
                        MAX_SHADOW_CASCADES);
    globals_set_vector(globals, "unity_ShadowSplitSqRadii", get_squared_radii(cascades));
    globals_set_floats(globals, "_LightSplitsNear", view->camera.near_plane, ends.x, ends.y,
                       ends.z);
    globals_set_vector(globals, "_LightSplitsFar", ends);
    set_built_in_strength_and_fade(globals, view, light);
    set_screen_space_values(globals, view, cascades);
    globals_set_texture(globals, "_ShadowMapTexture", add_shadow_mask_pass(view, globals));
    return globals;
}

void shadows_set_built_in_receiver(ShaderGlobals *globals, const View *view, const Light *light) {
    const LightShadows *shadows = get_light_shadows(view, light);
    if (shadows->receiver) {
        globals_set_all(globals, shadows->receiver);
    } else if (shadows->slices) {
        mat4s matrices[CUBE_FACES];
        for (int face = 0; face < get_slice_count(light); face++) {
            matrices[face] = shadows->slices[face].world_to_shadow;
        }
        bool is_point = light->type == LIGHT_POINT;
        globals_enable_keyword(globals, is_point ? "SHADOWS_CUBE" : "SHADOWS_DEPTH");
        globals_enable_keyword(globals, "SHADOWS_SOFT");
        globals_set_matrices(globals, is_point ? "pond_WorldToShadowFace" : "unity_WorldToShadow",
                             matrices, get_slice_count(light));
        globals_set_texture(globals, "_ShadowMapTexture", view->shadows->punctual_atlas);
        set_built_in_strength_and_fade(globals, view, light);
    }
}

// URP receivers

// Returns the scale and offset that map a squared distance to the amount of fade.
static vec2s get_universal_fade(const View *view) {
    float end = shadow_get_distance(view) * shadow_get_distance(view);
    float start = end * (1 - FADE_FRACTION) * (1 - FADE_FRACTION);
    return (vec2s){{1 / (end - start), -start / (end - start)}};
}

static vec4s get_texel_size(SampledTexture texture) {
    return (vec4s){{1 / texture.width, 1 / texture.height, texture.width, texture.height}};
}

static void set_universal_main_light(ShaderGlobals *globals, const View *view,
                                     const ShadowCascades *cascades) {
    static const char *const sphere_names[MAX_SHADOW_CASCADES] = {
        "_CascadeShadowSplitSpheres0", "_CascadeShadowSplitSpheres1", "_CascadeShadowSplitSpheres2",
        "_CascadeShadowSplitSpheres3"};
    // A single map is valid for either keyword, so a shader may declare just one of them.
    if (cascades->is_single_map) {
        globals_enable_keyword(globals, "_MAIN_LIGHT_SHADOWS");
    }
    if (view->world->snapshot->quality.shadow_cascade_count > 1) {
        globals_enable_keyword(globals, "_MAIN_LIGHT_SHADOWS_CASCADE");
    }
    for (int i = 0; i < MAX_SHADOW_CASCADES; i++) {
        globals_set_vector(globals, sphere_names[i], cascades->spheres[i]);
    }
    vec2s fade = get_universal_fade(view);
    globals_set_vector(globals, "_CascadeShadowSplitSphereRadii", get_squared_radii(cascades));
    globals_set_matrices(globals, "_MainLightWorldToShadow", cascades->world_to_shadow,
                         COUNT_OF(cascades->world_to_shadow));
    globals_set_floats(globals, "_MainLightShadowParams", view->world->main_light->shadow_strength,
                       1, fade.x, fade.y);
    globals_set_vector(globals, "_MainLightShadowmapSize", get_texel_size(cascades->atlas));
}

// As in URP, an additional directional light casts no shadows.
static void set_universal_additional_lights(ShaderGlobals *globals, const View *view,
                                            const Light *const *lights, int count) {
    vec4s parameters[MAX_ADDITIONAL_LIGHTS];
    mat4s matrices[MAX_ADDITIONAL_LIGHTS * CUBE_FACES];
    int slice_count = 0;
    for (int i = 0; i < count; i++) {
        const ShadowSlice *slices = get_light_shadows(view, lights[i])->slices;
        parameters[i] = slices ? (vec4s){{lights[i]->shadow_strength, 1,
                                          lights[i]->type == LIGHT_POINT, (float)slice_count}}
                               : (vec4s){{0, 0, 0, -1}};
        for (int face = 0; slices && face < get_slice_count(lights[i]); face++) {
            matrices[slice_count++] = slices[face].world_to_shadow;
        }
    }
    if (slice_count) {
        vec2s fade = get_universal_fade(view);
        SampledTexture atlas = view->shadows->punctual_atlas;
        globals_enable_keyword(globals, "_ADDITIONAL_LIGHT_SHADOWS");
        globals_set_vectors(globals, "_AdditionalShadowParams", parameters, count);
        globals_set_matrices(globals, "_AdditionalLightsWorldToShadow", matrices, slice_count);
        globals_set_floats(globals, "_AdditionalShadowFadeParams", fade.x, fade.y, 0, 0);
        globals_set_vector(globals, "_AdditionalShadowmapSize", get_texel_size(atlas));
        globals_set_texture(globals, "_AdditionalLightsShadowmapTexture", atlas);
    }
}

void shadows_set_universal_receiver(ShaderGlobals *globals, const View *view,
                                    const Light *const *lights, int count) {
    const Light *main_light = view->world->main_light;
    int keyword_count = globals->keywords.count;
    if (main_light && get_light_shadows(view, main_light)->cascades) {
        set_universal_main_light(globals, view, get_light_shadows(view, main_light)->cascades);
    }
    set_universal_additional_lights(globals, view, lights, count);
    if (globals->keywords.count > keyword_count) {
        globals_enable_keyword(globals, "_SHADOWS_SOFT");
    }
}

// Returns whether a visible URP pass receives the main light's shadows but cannot select a cascade.
static bool needs_single_map(const View *view) {
    for (int i = 0; i < view->visible_items.count; i++) {
        const Shader *shader = view->visible_items.items[i]->material->shader;
        for (int j = 0; shader->pipeline == PIPELINE_URP && j < shader->passes.count; j++) {
            const ShaderPass *pass = &shader->passes.items[j];
            if (pass_declares_keyword(pass, "_MAIN_LIGHT_SHADOWS") &&
                !pass_declares_keyword(pass, "_MAIN_LIGHT_SHADOWS_CASCADE")) {
                return true;
            }
        }
    }
    return false;
}

// Defines the textures that any shader may sample, whether or not it receives shadows.
static void set_main_light_textures(View *view) {
    const Light *main_light = view->world->main_light;
    const LightShadows *shadows = main_light ? get_light_shadows(view, main_light) : nullptr;
    if (shadows && shadows->cascades) {
        globals_set_texture(view->textures, "_MainLightShadowmapTexture", shadows->cascades->atlas);
        globals_set_texture(view->textures, "_ShadowMapTexture",
                            *globals_find_texture(shadows->receiver, "_ShadowMapTexture"));
    } else {
        globals_set_texture(view->textures, "_ShadowMapTexture",
                            add_shadow_mask_pass(view, view->globals));
    }
}

void shadows_add_passes(View *view) {
    const Snapshot *snapshot = view->world->snapshot;
    ViewShadows *shadows = ARENA_NEW(view->globals->arena, ViewShadows);
    view->shadows = shadows;
    for (int i = 0; i < snapshot->light_count; i++) {
        const Light *light = &snapshot->lights[i];
        if (light->type != LIGHT_DIRECTIONAL || !light->casts_shadows) {
            continue;
        }
        const ShadowCascades *cascades = shadow_cascades_create(
            view, light, light == view->world->main_light && needs_single_map(view));
        if (cascades) {
            shadows->lights[i].cascades = cascades;
            shadows->lights[i].receiver = create_directional_receiver(view, light, cascades);
        }
    }
    add_punctual_shadows(view, shadows);
    set_main_light_textures(view);
}
