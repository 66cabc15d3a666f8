#include "frame/world.h"

#include <math.h>

#include "base/math.h"
#include "frame/ambient.h"
#include "frame/lights.h"

// A frame is a function of time alone, so unity_DeltaTime reports a constant frame rate.
constexpr float FRAME_RATE = 60;

static Bounds get_world_bounds(const SceneObject *object) {
    Box local = {vec3_from(object->mesh->bounds_min), vec3_from(object->mesh->bounds_max)};
    Bounds bounds = glms_vec3_max(object->bounds_size) > 0
                        ? (Bounds){.extents = glms_vec3_scale(object->bounds_size, 0.5F)}
                        : bounds_from_box(local);
    return bounds_transform(bounds, &object->to_world);
}

static bool uses_probe(const ValueSet *values, vec3s probe) {
    for (int i = 0; i < values->count; i++) {
        const TextureValue *texture = values->items[i].texture;
        if (texture && texture->source == SOURCE_PROBE && glms_vec3_eqv(texture->probe, probe)) {
            return true;
        }
    }
    return false;
}

static void add_items(World *world, const vec3s *probe) {
    for (int i = 0; i < world->snapshot->object_count; i++) {
        const SceneObject *object = &world->snapshot->objects[i];
        if (!object->slot_count || (probe && uses_probe(&object->values, *probe))) {
            continue;
        }
        Bounds bounds = get_world_bounds(object);
        for (int slot = 0; slot < object->slot_count; slot++) {
            const Material *material = object->slots[slot].material;
            if (probe && uses_probe(&material->values, *probe)) {
                continue;
            }
            RenderItem item = {
                .object = object,
                .object_index = i,
                .material = material,
                .submesh = object->slots[slot].submesh,
                .queue = material->queue >= 0 ? material->queue : material->shader->queue,
                .bounds = bounds,
            };
            ARRAY_PUSH(world->builder->arena, &world->items, item);
        }
    }
}

static void set_time(ShaderGlobals *globals, float time) {
    vec4s sines;
    vec4s cosines;
    for (int i = 0; i < 4; i++) {
        double angle = time / (double)(8 >> i);
        sines.raw[i] = (float)math_sin(angle);
        cosines.raw[i] = (float)math_cos(angle);
    }
    globals_set_floats(globals, "_Time", time / 20, time, time * 2, time * 3);
    globals_set_vector(globals, "_SinTime", sines);
    globals_set_vector(globals, "_CosTime", cosines);
    globals_set_floats(globals, "_TimeParameters", time, sines.w, cosines.w, 0);
    globals_set_floats(globals, "unity_DeltaTime", 1 / FRAME_RATE, FRAME_RATE, 1 / FRAME_RATE,
                       FRAME_RATE);
}

static void set_fog(ShaderGlobals *globals, const Fog *fog) {
    static const char *const keywords[] = {
        [FOG_LINEAR] = "FOG_LINEAR", [FOG_EXP] = "FOG_EXP", [FOG_EXP2] = "FOG_EXP2"};
    const float ln2 = 0.69314718F;
    globals_set_vector(globals, "unity_FogColor", fog->color);
    if (fog->mode == FOG_OFF) {
        return;
    }
    float depth = fmaxf(fog->end - fog->start, 1e-4F);
    globals_set_floats(globals, "unity_FogParams", fog->density / sqrtf(ln2), fog->density / ln2,
                       -1 / depth, fog->end / depth);
    globals_enable_keyword(globals, keywords[fog->mode]);
}

World *world_create(FrameBuilder *builder, const Snapshot *snapshot, bool is_baked,
                    const vec3s *probe) {
    World *world = ARENA_NEW(builder->arena, World);
    ShaderGlobals *globals = globals_create(builder->arena, nullptr);
    *world =
        (World){.builder = builder, .snapshot = snapshot, .is_baked = is_baked, .globals = globals};
    add_items(world, probe);

    set_time(globals, is_baked ? 0 : snapshot->time);
    set_fog(globals, &snapshot->fog);
    globals_set_matrix(globals, "unity_ObjectToWorld", glms_mat4_identity());
    globals_set_matrix(globals, "unity_WorldToObject", glms_mat4_identity());
    globals_set_floats(globals, "unity_WorldTransformParams", 0, 0, 0, 1);
    globals_set_floats(globals, "unity_LODFade", 1, 1, 0, 0);
    // w is the blend weight of probe 0.
    globals_set_floats(globals, "unity_SpecCube0_BoxMin", 0, 0, 0, 1);
    globals_set_floats(globals, "_ScaleBiasRt", -1, 1, -1, 1);
    globals_enable_keyword(globals, "UNITY_HDR_ON");
    ambient_set_globals(world);
    lights_set_world_globals(world);
    return world;
}
