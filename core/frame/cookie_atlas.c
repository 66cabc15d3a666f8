#include "frame/cookie_atlas.h"

#include "frame/blit.h"

constexpr int TILE_SIZE = 256;
constexpr int MAX_COLUMNS = 8;

// The passes of Hidden/CookieAtlas.
enum { COOKIE_PASS_2D, COOKIE_PASS_CUBE };
// URP's numbers for the light types.
static const float LIGHT_TYPES[] = {[LIGHT_SPOT] = 0, [LIGHT_DIRECTIONAL] = 1, [LIGHT_POINT] = 2};

// Returns how many of the first `end` lights have a tile.
static int count_tiles(const World *world, int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
        const Light *light = &world->snapshot->lights[i];
        count += light->cookie && light != world->main_light;
    }
    return count;
}

// Returns the scale (xy) and offset (zw) from a cookie's uv to the atlas's. The tile is shrunk by
// `inset` texels on each side.
static vec4s get_tile_rect(const View *view, const Light *light, float inset) {
    int tile = count_tiles(view->world, (int)(light - view->world->snapshot->lights));
    int column = tile % MAX_COLUMNS * TILE_SIZE;
    int row = tile / MAX_COLUMNS * TILE_SIZE;
    float width = view->cookie_atlas.width;
    float height = view->cookie_atlas.height;
    return (vec4s){{(TILE_SIZE - 2 * inset) / width, (TILE_SIZE - 2 * inset) / height,
                    ((float)column + inset) / width, ((float)row + inset) / height}};
}

static void record_tiles(PassContext *context) {
    const World *world = context->view->world;
    for (int i = 0; i < world->snapshot->light_count; i++) {
        const Light *light = &world->snapshot->lights[i];
        if (light->cookie && light != world->main_light) {
            ShaderGlobals *globals = globals_create_child(context->view->globals);
            globals_set_vector(globals, "_TileRect", get_tile_rect(context->view, light, 0));
            int pass_index = light->type == LIGHT_POINT ? COOKIE_PASS_CUBE : COOKIE_PASS_2D;
            blit_draw_builtin(context, &(BuiltinBlit){"Hidden/CookieAtlas", pass_index,
                                                      light_get_cookie(light), globals});
        }
    }
}

static void add_atlas_pass(View *view) {
    FrameBuilder *builder = view->world->builder;
    int count = count_tiles(view->world, view->world->snapshot->light_count);
    TextureHandle atlas =
        graph_create_texture(builder->graph, FORMAT_FLOAT, MIN(count, MAX_COLUMNS) * TILE_SIZE,
                             (count + MAX_COLUMNS - 1) / MAX_COLUMNS * TILE_SIZE);
    builder_add_render_pass(
        builder, "cookie atlas", &(PassAttachments){.colors = {{&atlas, LOAD_ACTION_CLEAR}}},
        (PassContext){.record = record_tiles, .view = view, .is_auxiliary = true});
    view->cookie_atlas = sampled_texture_from_handle(atlas, FILTER_BILINEAR);
}

// For a directional or spot light, xy / w is from -1 to 1 across the cookie.
static mat4s get_world_to_cookie(const Light *light) {
    mat4s projection = glms_mat4_identity();
    if (light->type == LIGHT_DIRECTIONAL) {
        projection = glms_scale_make(glms_vec3_broadcast(2 / light->cookie_size));
    } else if (light->type == LIGHT_SPOT) {
        projection.m23 = compute_half_fov_tangent(light->spot_angle);
        projection.m33 = 0;
    }
    return glms_mat4_mul(projection, glms_mat4_inv(light->to_world));
}

// Returns whether any of `lights` has a cookie.
static bool set_additional_cookies(ShaderGlobals *globals, View *view, const LightList *lights) {
    mat4s matrices[MAX_ADDITIONAL_LIGHTS] = {};
    vec4s rects[MAX_ADDITIONAL_LIGHTS] = {}; // zero for a light without a cookie
    vec4s types = {};
    bool has_cookie = false;
    for (int i = 0; i < lights->count; i++) {
        const Light *light = lights->items[i];
        if (!light->cookie) {
            continue;
        }
        if (!view->cookie_atlas.texture) {
            add_atlas_pass(view);
        }
        matrices[i] = get_world_to_cookie(light);
        rects[i] = get_tile_rect(view, light, 0.5F); // so that filtering stays in the tile
        types.raw[i] = LIGHT_TYPES[light->type];
        has_cookie = true;
    }
    if (has_cookie) {
        globals_set_matrices(globals, "_AdditionalLightsWorldToLights", matrices, lights->count);
        globals_set_vectors(globals, "_AdditionalLightsCookieAtlasUVRects", rects, lights->count);
        globals_set_vector(globals, "pond_AdditionalLightTypes", types);
        globals_set_texture(globals, "_AdditionalLightsCookieAtlasTexture", view->cookie_atlas);
    }
    return has_cookie;
}

void cookie_set_universal_globals(ShaderGlobals *globals, View *view, const LightList *lights) {
    const Light *main_light = view->world->main_light;
    bool has_main_cookie = main_light && main_light->cookie;
    if (has_main_cookie) {
        globals_set_texture(globals, "_MainLightCookieTexture", light_get_cookie(main_light));
        globals_set_matrix(globals, "_MainLightWorldToLight", get_world_to_cookie(main_light));
    }
    if (set_additional_cookies(globals, view, lights) || has_main_cookie) {
        globals_enable_keyword(globals, "_LIGHT_COOKIES");
    }
}
