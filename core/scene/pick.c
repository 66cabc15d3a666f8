// Ray casting against a scene's objects. A ray is transformed to each object's space without being
// normalised, so that its parameter t is comparable between objects.
#include "scene/preset.h"

// The parameter t is eye depth, so the ray spans from the near plane to the far plane.
static Ray create_camera_ray(const Camera *camera, float aspect, vec2s at) {
    float half_height =
        camera->is_orthographic ? camera->orthographic_size : compute_half_fov_tangent(camera->fov);
    float x = (2 * at.x - 1) * half_height * aspect;
    float y = (1 - 2 * at.y) * half_height;
    vec3s origin = camera->is_orthographic ? vec3_of(x, y, 0) : vec3_of(0, 0, 0);
    vec3s direction = camera->is_orthographic ? vec3_of(0, 0, 1) : vec3_of(x, y, 1);
    return (Ray){transform_point(&camera->to_world, origin),
                 transform_direction(&camera->to_world, direction), camera->near_plane,
                 camera->far_plane};
}

// Tests the submeshes that are drawn. On a hit, updates `nearest` and shortens `ray` to it.
static void raycast_object(const Scene *scene, int index, const WorldTransform *transform, Ray *ray,
                           RaycastHit *nearest) {
    const ObjectSpec *object = &scene->objects[index];
    Ray local = {transform_point(&transform->to_object, ray->origin),
                 transform_direction(&transform->to_object, ray->direction), ray->start, ray->end};
    if (!object->mesh || object->mesh->mesh.procedural_corner_count ||
        !ray_intersects_bounds(&local, &object->mesh->mesh)) {
        return;
    }
    for (int i = 0; i < object->slots.count; i++) {
        const SlotSpec *slot = &object->slots.items[i];
        MeshPoint point;
        if (mesh_bvh_raycast(asset_get_bvh(object->mesh), slot->submesh, &local, &point)) {
            ray->end = local.end = point.t;
            vec3s world_point = transform_point(&transform->to_world, point.position);
            *nearest =
                (RaycastHit){{index, world_point, point.uv, scene->materials[slot->material].name},
                             point.position};
        }
    }
}

RaycastHit scene_raycast(Scene *scene, const SceneView *view, vec2s at) {
    Camera camera = evaluate_camera(scene, view->time, view->camera);
    Ray ray = create_camera_ray(&camera, view->aspect, at);
    Arena scratch = {};
    const WorldTransform *transforms = hierarchy_evaluate(&scratch, scene, view->time, false);
    RaycastHit nearest = {.hit.object = -1};
    for (int i = 0; i < scene->object_count; i++) {
        raycast_object(scene, i, &transforms[i], &ray, &nearest);
    }
    arena_free(&scratch);
    return nearest;
}

RaycastHit scene_find_nearest_point(Scene *scene, float time, int object, vec3s point) {
    Arena scratch = {};
    const WorldTransform *transforms = hierarchy_evaluate(&scratch, scene, time, false);
    vec3s local = transform_point(&transforms[object].to_object, point);
    arena_free(&scratch);
    Asset *asset = scene->objects[object].mesh;
    MeshPoint nearest = asset->mesh.procedural_corner_count
                            ? (MeshPoint){}
                            : mesh_bvh_find_nearest(asset_get_bvh(asset), local);
    return (RaycastHit){{object, point, nearest.uv}, local};
}

bool scene_pick(Scene *scene, const SceneView *view, float x, float y, SceneHit *hit) {
    *hit = scene_raycast(scene, view, (vec2s){{x, y}}).hit;
    return hit->object >= 0;
}
