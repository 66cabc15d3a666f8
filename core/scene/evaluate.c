// Evaluates a preset at one time. Colours are interpolated in sRGB, then converted.
#include "base/hash.h"
#include "base/math.h"
#include "scene/preset.h"

static void decode_srgb(float *numbers, int count) {
    for (int i = 0; i < MIN(count, 3); i++) {
        numbers[i] = srgb_to_linear(numbers[i]);
    }
}

static vec4s convert_to_color_space(const Scene *scene, vec4s color) {
    if (scene->is_linear) {
        decode_srgb(color.raw, 3);
    }
    return color;
}

static vec4s evaluate_color(const Scene *scene, const Track *track, float time) {
    return convert_to_color_space(scene, track_evaluate_vec4(track, time));
}

// Hashes

static uint64_t hash_floats(uint64_t hash, const float *numbers, int count) {
    return hash_bytes(hash, numbers, sizeof(float) * count);
}

static uint64_t hash_texture(uint64_t hash, const TextureValue *texture) {
    int settings[] = {texture->source, texture->filter, texture->wrap, texture->anisotropy,
                      texture->is_default};
    hash = hash_bytes(hash, settings, sizeof settings);
    return texture->image ? hash_number(hash, texture->image->id)
                          : hash_floats(hash, texture->probe.raw, 3);
}

static uint64_t hash_values(uint64_t hash, const ValueSet *values) {
    for (int i = 0; i < values->count; i++) {
        const Value *value = &values->items[i];
        hash =
            hash_number(hash_number(hash_string(hash, value->name), value->columns), value->rows);
        hash = value->texture ? hash_texture(hash, value->texture)
                              : hash_floats(hash, value->numbers, value->count);
    }
    return hash;
}

// Materials and objects

static ValueSet evaluate_values(Arena *arena, const Scene *scene, const ValueSpecs *values,
                                float time) {
    if (!values->specs.count) {
        return (ValueSet){};
    }
    Value *items = ARENA_ARRAY(arena, Value, values->specs.count);
    for (int i = 0; i < values->specs.count; i++) {
        const ValueSpec *spec = &values->specs.items[i];
        items[i] = spec->value;
        items[i].count = spec->track.width + spec->tail.width;
        items[i].numbers = spec->track.numbers;
        bool is_decoded = spec->is_srgb && scene->is_linear;
        if (is_decoded || track_is_animated(&spec->track) || spec->tail.key_count) {
            float *numbers = ARENA_ARRAY(arena, float, items[i].count);
            track_evaluate(&spec->track, time, numbers);
            if (spec->tail.key_count) {
                track_evaluate(&spec->tail, time, numbers + spec->track.width);
            }
            decode_srgb(numbers, is_decoded ? spec->track.width : 0);
            items[i].numbers = numbers;
        }
    }
    return (ValueSet){items, values->specs.count, values->indices};
}

static bool has_listed_keyword(const MaterialSpec *spec, const char *keyword) {
    for (int i = 0; keyword && i < spec->keywords.count; i++) {
        if (string_equals(spec->keywords.items[i], keyword)) {
            return true;
        }
    }
    return false;
}

// A keyword that the preset lists overrides the choice of a [KeywordEnum].
static const char *get_implied_keyword(Arena *arena, const MaterialSpec *spec,
                                       const ShaderProperty *property, const ValueSet *values) {
    if (!property->attributes.count || property->type >= PROPERTY_COLOR) {
        return nullptr;
    }
    const PropertyAttribute *choices = property_find_attribute(property, "KeywordEnum");
    for (int i = 0; choices && i < choices->arguments.count; i++) {
        if (has_listed_keyword(spec, property_get_keyword(arena, property, (float)i))) {
            return nullptr;
        }
    }
    Text name = text_from(property->name);
    const Value *value = values_find(values, name, map_hash(name));
    const char *keyword =
        value->count ? property_get_keyword(arena, property, *value->numbers) : nullptr;
    return has_listed_keyword(spec, keyword) ? nullptr : keyword;
}

static void add_keywords(Arena *arena, const MaterialSpec *spec, Material *material) {
    const Shader *shader = spec->shader;
    const char **keywords =
        ARENA_ARRAY(arena, const char *, spec->keywords.count + shader->properties.count);
    for (int i = 0; i < spec->keywords.count; i++) {
        keywords[material->keyword_count++] = spec->keywords.items[i];
    }
    for (int i = 0; i < shader->properties.count; i++) {
        const char *keyword =
            get_implied_keyword(arena, spec, &shader->properties.items[i], &material->values);
        if (keyword) {
            keywords[material->keyword_count++] = keyword;
        }
    }
    material->keywords = keywords;
}

Material evaluate_material(Arena *arena, const Scene *scene, const MaterialSpec *spec, float time) {
    Material material = {.name = spec->name,
                         .index = spec->index,
                         .shader = spec->shader,
                         .disabled_passes = spec->disabled_passes.items,
                         .disabled_pass_count = spec->disabled_passes.count,
                         .queue = spec->queue,
                         .values = evaluate_values(arena, scene, &spec->values, time),
                         .pos = spec->pos};
    add_keywords(arena, spec, &material);
    material.hash = hash_values(hash_number(spec->shader->id, spec->queue), &material.values);
    for (int i = 0; i < material.keyword_count; i++) {
        material.hash = hash_string(material.hash, material.keywords[i]);
    }
    for (int i = 0; i < material.disabled_pass_count; i++) {
        material.hash = hash_string(hash_number(material.hash, i), material.disabled_passes[i]);
    }
    return material;
}

bool material_disables_pass(const Material *material, const ShaderPass *pass) {
    if (!material->disabled_pass_count) {
        return false;
    }
    const char *tag = shader_find_tag(&pass->tags, "LightMode");
    for (int i = 0; i < material->disabled_pass_count; i++) {
        const char *disabled = material->disabled_passes[i];
        // The two pipelines' names for a pass without the tag.
        if (tag ? string_equals_ignore_case(disabled, tag)
                : string_equals_ignore_case(disabled, "Always") ||
                      string_equals_ignore_case(disabled, "SRPDefaultUnlit")) {
            return true;
        }
    }
    return false;
}

// Returns the object without its slots.
static SceneObject evaluate_object(Arena *arena, const Scene *scene, const ObjectSpec *spec,
                                   const WorldTransform *transform, float time) {
    SceneObject object = {.name = spec->name,
                          .mesh = spec->mesh ? &spec->mesh->mesh : nullptr,
                          .to_world = transform->to_world,
                          .to_object = transform->to_object,
                          .is_mirrored = transform->is_mirrored,
                          .instance_count = spec->instance_count,
                          .bounds_size = spec->bounds_size,
                          .casts_shadows = spec->casts_shadows,
                          .receives_shadows = spec->receives_shadows,
                          .values = evaluate_values(arena, scene, &spec->values, time),
                          .pos = spec->pos};
    uint64_t hash = hash_number(object.mesh ? object.mesh->id : 0,
                                object.casts_shadows + 2 * object.receives_shadows);
    hash = hash_number(hash, (uint64_t)object.instance_count);
    hash = hash_bytes(hash, &object.bounds_size, sizeof object.bounds_size);
    hash = hash_bytes(hash, &object.to_world, sizeof object.to_world);
    hash = hash_bytes(hash, spec->slots.items, spec->slots.count * sizeof(SlotSpec));
    object.hash = hash_values(hash, &object.values);
    return object;
}

void evaluate_start_objects(Scene *scene) {
    Arena scratch = {};
    const WorldTransform *transforms = hierarchy_evaluate(&scratch, scene, 0, true);
    for (int i = 0; i < scene->object_count; i++) {
        ObjectSpec *spec = &scene->objects[i];
        spec->start = evaluate_object(&scene->arena, scene, spec, &transforms[i], 0);
    }
    arena_free(&scratch);
}

// Camera and lights

static mat4s evaluate_rotation(const PoseTracks *pose, vec3s position, float time) {
    if (pose->target.key_count) {
        return rotation_from_forward(
            glms_vec3_sub(track_evaluate_vec3(&pose->target, time), position));
    }
    return rotation_from_euler(track_evaluate_vec3(&pose->rotation, time));
}

// Without a target, returns the point on the view axis that is nearest to the origin.
static vec3s evaluate_orbit_target(const PoseTracks *pose, vec3s position, mat4s rotation,
                                   float time) {
    if (pose->target.key_count) {
        return track_evaluate_vec3(&pose->target, time);
    }
    vec3s forward = glms_vec3(rotation.col[2]);
    return glms_vec3_muladds(forward, glm_max(-glms_vec3_dot(position, forward), 1), position);
}

Camera evaluate_camera(const Scene *scene, float time, const CameraOverride *override) {
    const CameraSpec *spec = &scene->camera;
    Camera camera = {.position = track_evaluate_vec3(&spec->pose.position, time),
                     .is_orthographic = spec->orthographic_size.key_count > 0,
                     .fov = track_evaluate_number(&spec->fov, time),
                     .near_plane = track_evaluate_number(&spec->near_plane, time),
                     .far_plane = track_evaluate_number(&spec->far_plane, time)};
    if (camera.is_orthographic) {
        camera.orthographic_size = track_evaluate_number(&spec->orthographic_size, time);
    }
    mat4s rotation = evaluate_rotation(&spec->pose, camera.position, time);
    camera.target = evaluate_orbit_target(&spec->pose, camera.position, rotation, time);
    if (override) {
        camera.position = vec3_from(override->position);
        camera.target = vec3_from(override->target);
        rotation = rotation_from_forward(glms_vec3_sub(camera.target, camera.position));
        if (override->orthographic_size > 0) {
            camera.is_orthographic = true;
            camera.orthographic_size = override->orthographic_size;
        }
    }
    camera.to_world = transform_compose(camera.position, rotation, glms_vec3_one());
    camera.view = transform_invert(camera.position, rotation, vec3_of(1, 1, -1));
    return camera;
}

static Light evaluate_light(const Scene *scene, const LightSpec *spec, float time) {
    vec3s position = track_evaluate_vec3(&spec->pose.position, time);
    mat4s rotation = evaluate_rotation(&spec->pose, position, time);
    float intensity = track_evaluate_number(&spec->intensity, time);
    vec4s color = track_evaluate_vec4(&spec->color, time);
    return (Light){
        .type = spec->type,
        .position = position,
        .direction = glms_vec3(rotation.col[2]),
        .to_world = transform_compose(position, rotation, glms_vec3_one()),
        .color = glms_vec3(convert_to_color_space(scene, glms_vec4_scale(color, intensity))),
        .urp_color = glms_vec3_scale(glms_vec3(convert_to_color_space(scene, color)), intensity),
        .intensity = intensity,
        .range = track_evaluate_number(&spec->range, time),
        .spot_angle = track_evaluate_number(&spec->spot_angle, time),
        .cookie = spec->cookie,
        .cookie_size = track_evaluate_number(&spec->cookie_size, time),
        .casts_shadows = spec->casts_shadows,
        .shadow_strength = track_evaluate_number(&spec->shadow_strength, time),
        .shadow_bias = track_evaluate_number(&spec->shadow_bias, time),
        .shadow_normal_bias = track_evaluate_number(&spec->shadow_normal_bias, time)};
}

static uint64_t hash_light(uint64_t hash, const Light *light) {
    float settings[] = {light->type,        light->intensity,          light->range,
                        light->spot_angle,  light->casts_shadows,      light->shadow_strength,
                        light->shadow_bias, light->shadow_normal_bias, light->cookie_size};
    hash = hash_floats(hash_floats(hash, settings, COUNT_OF(settings)), light->color.raw, 3);
    hash = light->cookie ? hash_texture(hash, light->cookie) : hash;
    return hash_bytes(hash, &light->to_world, sizeof light->to_world);
}

// Snapshots

static Background evaluate_background(const Scene *scene, const BackgroundSpec *spec,
                                      const Material *materials, float time) {
    Background background = {spec->kind, evaluate_color(scene, &spec->color, time), spec->cube};
    background.hash = hash_floats(spec->kind, background.color.raw, 4);
    if (spec->kind == BACKGROUND_CUBE) {
        background.hash = hash_texture(background.hash, &spec->cube);
    } else if (spec->kind == BACKGROUND_MATERIAL) {
        background.material = &materials[spec->material];
        background.hash = hash_number(background.hash, background.material->hash);
    }
    return background;
}

static void add_environment(Arena *arena, const Scene *scene, Snapshot *snapshot) {
    float time = snapshot->time;
    snapshot->background =
        evaluate_background(scene, &scene->background, snapshot->materials, time);
    snapshot->environment =
        evaluate_background(scene, &scene->environment, snapshot->materials, time);
    snapshot->ambient =
        (Ambient){scene->ambient.mode, glms_vec3(evaluate_color(scene, &scene->ambient.sky, time)),
                  glms_vec3(evaluate_color(scene, &scene->ambient.equator, time)),
                  glms_vec3(evaluate_color(scene, &scene->ambient.ground, time)),
                  track_evaluate_number(&scene->ambient.intensity, time)};
    snapshot->fog = (Fog){scene->fog.mode, evaluate_color(scene, &scene->fog.color, time),
                          track_evaluate_number(&scene->fog.density, time),
                          track_evaluate_number(&scene->fog.start, time),
                          track_evaluate_number(&scene->fog.end, time)};
    // None of these structs has padding: all their members are four bytes wide.
    uint64_t hash = hash_number(snapshot->background.hash, scene->is_linear);
    hash = hash_number(hash, snapshot->environment.hash);
    hash = hash_number(hash, scene->is_unity_6);
    hash = hash_bytes(hash_number(hash, scene->pipeline), &scene->quality, sizeof scene->quality);
    hash = hash_bytes(hash, &snapshot->ambient, sizeof snapshot->ambient);
    hash = hash_bytes(hash, &snapshot->fog, sizeof snapshot->fog);
    Light *lights = ARENA_ARRAY(arena, Light, scene->light_count);
    for (int i = 0; i < scene->light_count; i++) {
        lights[i] = evaluate_light(scene, &scene->lights[i], time);
        hash = hash_light(hash, &lights[i]);
    }
    for (int i = 0; i < scene->light_modes.count; i++) {
        hash = hash_string(hash, scene->light_modes.items[i]);
    }
    snapshot->lights = lights;
    snapshot->light_count = scene->light_count;
    snapshot->environment_hash = hash;
}

static const Material *evaluate_materials(Arena *arena, const Scene *scene, float time) {
    Material *materials = ARENA_ARRAY(arena, Material, scene->material_count);
    for (int i = 0; i < scene->material_count; i++) {
        const MaterialSpec *spec = &scene->materials[i];
        materials[i] =
            spec->values.is_animated ? evaluate_material(arena, scene, spec, time) : spec->start;
    }
    return materials;
}

// Fills `slots`, which has room for those of `spec`.
static void assign_slots(const ObjectSpec *spec, const Material *materials, MaterialSlot *slots,
                         SceneObject *object) {
    for (int i = 0; i < spec->slots.count; i++) {
        const SlotSpec *slot = &spec->slots.items[i];
        slots[i] = (MaterialSlot){&materials[slot->material], slot->submesh};
        object->hash = hash_number(object->hash, slots[i].material->hash);
    }
    object->slots = slots;
    object->slot_count = spec->slots.count;
}

static SceneObject *evaluate_objects(Arena *arena, const Scene *scene, const Material *materials,
                                     float time) {
    SceneObject *objects = ARENA_ARRAY(arena, SceneObject, scene->object_count);
    MaterialSlot *slots = ARENA_ARRAY(arena, MaterialSlot, scene->slot_count);
    const WorldTransform *transforms = nullptr; // evaluated only if an object is animated
    for (int i = 0; i < scene->object_count; i++) {
        const ObjectSpec *spec = &scene->objects[i];
        if (spec->moves || spec->values.is_animated) {
            transforms = transforms ? transforms : hierarchy_evaluate(arena, scene, time, false);
            objects[i] = evaluate_object(arena, scene, spec, &transforms[i], time);
        } else {
            objects[i] = spec->start;
        }
        assign_slots(spec, materials, slots, &objects[i]);
        slots += spec->slots.count;
    }
    return objects;
}

const Snapshot *scene_evaluate(Scene *scene, const SceneView *view, Arena *arena) {
    const Material *materials = evaluate_materials(arena, scene, view->time);
    SceneObject *objects = evaluate_objects(arena, scene, materials, view->time);
    Snapshot *snapshot = ARENA_NEW(arena, Snapshot);
    *snapshot = (Snapshot){.time = view->time,
                           .is_linear = scene->is_linear,
                           .is_unity_6 = scene->is_unity_6,
                           .pipeline = scene->pipeline,
                           .quality = scene->quality,
                           .camera = evaluate_camera(scene, view->time, view->camera),
                           .builtin_sky = &scene->builtin_sky,
                           .materials = materials,
                           .material_count = scene->material_count,
                           .objects = objects,
                           .object_count = scene->object_count,
                           .post = scene->post,
                           .post_count = scene->post_count,
                           .light_modes = scene->light_modes.items,
                           .light_mode_count = scene->light_modes.count};
    add_environment(arena, scene, snapshot);
    if (!view->omits_ripples) {
        ripples_apply(arena, scene, view, snapshot, objects);
    }
    return snapshot;
}

const Value *snapshot_find_value(const Snapshot *snapshot, const SceneObject *object,
                                 const Material *material, Text name, uint32_t hash) {
    const Value *value = values_find(&snapshot->ripples, name, hash);
    if (object) {
        value = value ? value : values_find(&object->ripples, name, hash);
        value = value ? value : values_find(&object->values, name, hash);
    }
    return value ? value : values_find(&material->values, name, hash);
}

float scene_get_start_time(const Scene *scene) {
    return scene->start_time;
}

bool scene_changes_after(const Scene *scene, float time) {
    return time < scene->animated_until || ripples_change_after(&scene->ripples, time);
}
