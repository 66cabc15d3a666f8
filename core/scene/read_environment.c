// Reads the quality settings, camera, background, lights, ambient light and fog. The defaults are
// those of Unity's default scene.
#include <string.h>

#include "base/limits.h"
#include "scene/loader.h"

constexpr Range RANGE_ANGLE = {0.001F, 179};

static Track read_number_member(Reader *reader, const Json *object, const char *key, float fallback,
                                Range range) {
    return read_number_track(reader, json_find_member(object, key), fallback, range);
}

static Track read_color_member(Reader *reader, const Json *object, const char *key,
                               vec3s fallback) {
    return read_color_track(reader, json_find_member(object, key), glms_vec4(fallback, 1));
}

static Track read_vector_member(Reader *reader, const Json *object, const char *key,
                                vec3s fallback) {
    return read_vector_track(reader, json_find_member(object, key), 3, 3, glms_vec4(fallback, 0));
}

static PoseTracks read_pose(Reader *reader, const Json *json, vec3s position, vec3s rotation) {
    PoseTracks pose = {.position = read_vector_member(reader, json, "position", position),
                       .rotation = read_vector_member(reader, json, "rotation", rotation)};
    if (json_find_member(json, "target")) {
        pose.target = read_vector_member(reader, json, "target", glms_vec3_zero());
    }
    if (json_find_member(json, "target") && json_find_member(json, "rotation")) {
        read_warning(reader, json_find_member(json, "rotation"), "ignored-key",
                     "this is ignored, because \"target\" sets the direction");
    }
    return pose;
}

void read_quality(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json, NAMES("pixelLightCount", "shadowDistance", "shadowCascades"));
    loader->scene->quality = (Quality){
        read_integer(reader, json_find_member(json, "pixelLightCount"), 4, RANGE_NON_NEGATIVE),
        read_number(reader, json_find_member(json, "shadowDistance"), 150, RANGE_NON_NEGATIVE),
        read_integer(reader, json_find_member(json, "shadowCascades"), 4, (Range){1, 4}),
    };
}

// Camera

static void read_cube_background(Loader *loader, const Json *json, BackgroundSpec *background) {
    TextureUsage usage = {.has_shape = true, .shape = TEXTURE_CUBE};
    background->cube = read_texture(loader, json, &usage);
    if (background->cube.source == SOURCE_PROBE) {
        read_error(&loader->reader, json, "bad-value",
                   "a probe cannot be the background, since it renders the background");
    }
}

// A string names a material if one has that name, or if it has no character of a path.
static const Json *find_background_material(Loader *loader, const Json *json) {
    if (json_find_member(json, "material")) {
        return json_find_member(read_object(&loader->reader, json, NAMES("material")), "material");
    }
    bool is_name = json_is(json, JSON_STRING) && json->string[0] != '#';
    bool is_material = is_name && (map_get(&loader->materials, text_from(json->string)) ||
                                   !strpbrk(json->string, ".:/\\"));
    return is_material ? json : nullptr;
}

static bool has_color_length(const Json *json) {
    return json->type == JSON_ARRAY && (json->count == 3 || json->count == 4);
}

static void read_background(Loader *loader, const Json *json, BackgroundSpec *background) {
    *background = (BackgroundSpec){.kind = BACKGROUND_CUBE, .cube.source = SOURCE_SKY};
    const Json *material = find_background_material(loader, json);
    if (material) {
        background->kind = BACKGROUND_MATERIAL;
        background->material = read_material_name(loader, material);
    } else if (json && json_is_texture(json) && !has_color_length(json)) {
        read_cube_background(loader, json, background);
    } else if (json) {
        background->kind = BACKGROUND_COLOR;
    }
    background->color =
        read_color_track(&loader->reader, background->kind == BACKGROUND_COLOR ? json : nullptr,
                         (vec4s){{0.192F, 0.302F, 0.475F, 0}});
}

static void check_depth_range(Reader *reader, const Json *json, const CameraSpec *camera) {
    float nearest_far = INFINITY;
    float farthest_near = -INFINITY;
    for (int i = 0; i < camera->far_plane.key_count; i++) {
        nearest_far = glm_min(nearest_far, camera->far_plane.numbers[i]);
    }
    for (int i = 0; i < camera->near_plane.key_count; i++) {
        farthest_near = glm_max(farthest_near, camera->near_plane.numbers[i]);
    }
    if (nearest_far <= farthest_near) {
        const Json *far = json_find_member(json, "far");
        read_error(reader, far ? far : json_find_member(json, "near"), "bad-value",
                   "\"far\" (%g) must be beyond \"near\" (%g)", nearest_far, farthest_near);
    }
}

void read_camera(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json,
                       NAMES("position", "target", "rotation", "fov", "orthographicSize", "near",
                             "far", "background"));
    CameraSpec *camera = &loader->scene->camera;
    camera->pose = read_pose(reader, json, vec3_of(0, 1, -10), glms_vec3_zero());
    camera->fov = read_number_member(reader, json, "fov", 60, RANGE_ANGLE);
    bool is_orthographic = json_find_member(json, "orthographicSize") != nullptr;
    if (is_orthographic) {
        camera->orthographic_size =
            read_number_member(reader, json, "orthographicSize", 5, RANGE_POSITIVE);
    }
    camera->near_plane = read_number_member(reader, json, "near", 0.3F,
                                            is_orthographic ? RANGE_ANY : RANGE_POSITIVE);
    camera->far_plane = read_number_member(reader, json, "far", 1000, RANGE_POSITIVE);
    check_depth_range(reader, json, camera);
    read_background(loader, json_find_member(json, "background"), &loader->scene->background);
}

// Lights

// As in Unity, a directional light's cookie repeats, and a point light's is a cube map.
static const TextureValue *read_cookie(Loader *loader, const Json *json, LightType type) {
    if (!json) {
        return nullptr;
    }
    TextureUsage usage = {.has_shape = true,
                          .shape = type == LIGHT_POINT ? TEXTURE_CUBE : TEXTURE_2D,
                          .default_wrap = type == LIGHT_DIRECTIONAL ? WRAP_REPEAT : WRAP_CLAMP};
    TextureValue cookie = read_texture(loader, json, &usage);
    if (cookie.source != SOURCE_IMAGE) {
        read_error(&loader->reader, json, "bad-value", "a cookie must be an image");
    }
    return arena_copy(loader->reader.arena, &cookie, 1, sizeof cookie);
}

static LightSpec read_light(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json,
                       NAMES("name", "type", "position", "rotation", "target", "color", "intensity",
                             "range", "spotAngle", "cookie", "cookieSize", "shadows",
                             "shadowStrength", "shadowBias", "shadowNormalBias"));
    read_string(reader, json_find_member(json, "name"));
    LightSpec light = {.type =
                           read_choice(reader, json_find_member(json, "type"),
                                       NAMES("directional", "point", "spot"), LIGHT_DIRECTIONAL)};
    bool is_directional = light.type == LIGHT_DIRECTIONAL;
    light.pose = read_pose(reader, json, vec3_of(0, 3, 0),
                           is_directional ? vec3_of(50, -30, 0) : vec3_of(90, 0, 0));
    light.color = read_color_member(
        reader, json, "color", is_directional ? vec3_of(1, 0.9569F, 0.8392F) : glms_vec3_one());
    light.intensity = read_number_member(reader, json, "intensity", 1, RANGE_NON_NEGATIVE);
    light.range = read_number_member(reader, json, "range", 10, RANGE_POSITIVE);
    light.spot_angle = read_number_member(reader, json, "spotAngle", 30, RANGE_ANGLE);
    light.cookie = read_cookie(loader, json_find_member(json, "cookie"), light.type);
    light.cookie_size = read_number_member(reader, json, "cookieSize", 10, RANGE_POSITIVE);
    light.casts_shadows = read_bool(reader, json_find_member(json, "shadows"), is_directional);
    light.shadow_strength = read_number_member(reader, json, "shadowStrength", 1, (Range){0, 1});
    light.shadow_bias = read_number_member(reader, json, "shadowBias", 0.05F, RANGE_NON_NEGATIVE);
    light.shadow_normal_bias =
        read_number_member(reader, json, "shadowNormalBias", 0.4F, RANGE_NON_NEGATIVE);
    return light;
}

void read_lights(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    Scene *scene = loader->scene;
    json = read_array(reader, json);
    scene->light_count = json ? read_count(reader, json, LIMIT_LIGHTS) : 1;
    scene->lights = ARENA_ARRAY(reader->arena, LightSpec, scene->light_count);
    for (int i = 0; i < scene->light_count; i++) {
        scene->lights[i] = read_light(loader, json ? &json->children[i] : nullptr);
    }
}

// Environment lighting and fog

void read_environment(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    Scene *scene = loader->scene;
    json = read_object(reader, json, NAMES("sky", "ambientIntensity"));
    scene->ambient.intensity =
        read_number_member(reader, json, "ambientIntensity", 1, RANGE_NON_NEGATIVE);
    const Json *sky = json_find_member(json, "sky");
    // As in Unity, a camera that clears to a colour does not remove the skybox from the lighting.
    if (sky || scene->background.kind == BACKGROUND_COLOR) {
        read_background(loader, sky, &scene->environment);
    } else {
        scene->environment = scene->background;
    }
    if (scene->environment.kind == BACKGROUND_COLOR) {
        report_wrong_type(reader, sky, "expected a cube map or a sky material, but found %s");
    }
}

void read_ambient(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    bool is_sky = !json || string_equals(json->string, "sky");
    if (!is_sky && (json->type != JSON_OBJECT || json_find_member(json, "keys"))) {
        Track color = read_color_track(reader, json, glms_vec4_one());
        loader->scene->ambient = (AmbientSpec){AMBIENT_FLAT, color, color, color};
        return;
    }
    json = is_sky ? nullptr : read_object(reader, json, NAMES("sky", "equator", "ground"));
    AmbientSpec *ambient = &loader->scene->ambient;
    ambient->mode = is_sky ? AMBIENT_SKY : AMBIENT_GRADIENT;
    ambient->sky = read_color_member(reader, json, "sky", vec3_of(0.212F, 0.227F, 0.259F));
    ambient->equator = read_color_member(reader, json, "equator", vec3_of(0.114F, 0.125F, 0.133F));
    ambient->ground = read_color_member(reader, json, "ground", vec3_of(0.047F, 0.043F, 0.035F));
}

void read_fog(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json, NAMES("mode", "color", "density", "start", "end"));
    FogMode implied =
        json_find_member(json, "start") || json_find_member(json, "end") ? FOG_LINEAR : FOG_EXP2;
    FogSpec *fog = &loader->scene->fog;
    fog->mode = read_choice(reader, json_find_member(json, "mode"),
                            NAMES("off", "linear", "exp", "exp2"), json ? implied : FOG_OFF);
    fog->color = read_color_member(reader, json, "color", glms_vec3_broadcast(0.5F));
    fog->density = read_number_member(reader, json, "density", 0.01F, RANGE_NON_NEGATIVE);
    fog->start = read_number_member(reader, json, "start", 0, RANGE_ANY);
    fog->end = read_number_member(reader, json, "end", 300, RANGE_ANY);
}
