// The transform hierarchy. Objects are sorted once so that parents precede their children, which
// makes evaluating all world transforms one pass, whatever the depth.
#include "scene/preset.h"

typedef enum : uint8_t { UNVISITED, ON_PATH, SORTED } VisitState;

static bool has_animated_transform(const ObjectSpec *object) {
    return track_is_animated(&object->position) || track_is_animated(&object->rotation) ||
           track_is_animated(&object->scale);
}

int hierarchy_sort(Scene *scene) {
    Arena scratch = {};
    VisitState *states = ARENA_ARRAY(&scratch, VisitState, scene->object_count);
    int *path = ARENA_ARRAY(&scratch, int, scene->object_count);
    scene->hierarchy_order = ARENA_ARRAY(&scene->arena, int, scene->object_count);
    int sorted_count = 0;
    int cyclic_object = -1;
    for (int i = 0; i < scene->object_count && cyclic_object < 0; i++) {
        int path_length = 0;
        int ancestor = i;
        for (; ancestor >= 0 && states[ancestor] == UNVISITED;
             ancestor = scene->objects[ancestor].parent) {
            states[ancestor] = ON_PATH;
            path[path_length++] = ancestor;
        }
        if (ancestor >= 0 && states[ancestor] == ON_PATH) {
            cyclic_object = ancestor;
        }
        while (path_length) {
            int index = path[--path_length];
            ObjectSpec *object = &scene->objects[index];
            object->moves = has_animated_transform(object) ||
                            (object->parent >= 0 && scene->objects[object->parent].moves);
            states[index] = SORTED;
            scene->hierarchy_order[sorted_count++] = index;
        }
    }
    arena_free(&scratch);
    return cyclic_object;
}

// `parent` is null for a root.
static WorldTransform evaluate_transform(const ObjectSpec *object, const WorldTransform *parent,
                                         float time) {
    vec3s position = track_evaluate_vec3(&object->position, time);
    mat4s rotation = rotation_from_euler(track_evaluate_vec3(&object->rotation, time));
    vec3s scale = object->scale.width == 1
                      ? glms_vec3_broadcast(track_evaluate_number(&object->scale, time))
                      : track_evaluate_vec3(&object->scale, time);
    WorldTransform local = {transform_compose(position, rotation, scale),
                            transform_invert(position, rotation, scale),
                            (scale.x < 0) ^ (scale.y < 0) ^ (scale.z < 0)};
    if (!parent) {
        return local;
    }
    return (WorldTransform){glms_mat4_mul(parent->to_world, local.to_world),
                            glms_mat4_mul(local.to_object, parent->to_object),
                            parent->is_mirrored != local.is_mirrored};
}

const WorldTransform *hierarchy_evaluate(Arena *arena, const Scene *scene, float time,
                                         bool is_initial) {
    WorldTransform *transforms = ARENA_ARRAY(arena, WorldTransform, scene->object_count);
    for (int i = 0; i < scene->object_count; i++) {
        int index = scene->hierarchy_order[i];
        const ObjectSpec *object = &scene->objects[index];
        if (is_initial || object->moves) {
            const WorldTransform *parent =
                object->parent < 0 ? nullptr : &transforms[object->parent];
            transforms[index] = evaluate_transform(object, parent, time);
        } else {
            const SceneObject *start = &object->start;
            transforms[index] =
                (WorldTransform){start->to_world, start->to_object, start->is_mirrored};
        }
    }
    return transforms;
}
