#include "pond_mesh.h"

#include <string.h>

#include "api/state.h"

static_assert(POND_ATTRIBUTE_COUNT == IR_ATTRIBUTE_COUNT);

static const float *pack_stream(Arena *arena, VertexStream stream, int vertex_count) {
    size_t size = stream.component_count;
    float *packed = ARENA_ARRAY(arena, float, size *vertex_count);
    for (size_t i = 0; i < (size_t)vertex_count; i++) {
        memcpy(packed + i * size, stream.values + i * stream.stride, size * sizeof(float));
    }
    return packed;
}

bool pond_get_mesh(Pond *pond, int object_index, PondMesh *result) {
    task_begin(pond);
    const Snapshot *snapshot =
        pond->scene ? scene_evaluate(pond->scene, &(SceneView){.aspect = 1}, &pond->arena)
                    : nullptr;
    bool exists = snapshot && object_index >= 0 && object_index < snapshot->object_count;
    const Mesh *mesh = exists ? snapshot->objects[object_index].mesh : nullptr;
    if (!mesh) {
        return false;
    }
    *result = (PondMesh){mesh->vertex_count, .indices = mesh->indices,
                         .submesh_count = MAX(mesh->submesh_count, 1)};
    const float *previous_values = nullptr;
    for (int attribute = 0; attribute < POND_ATTRIBUTE_COUNT; attribute++) {
        VertexStream stream = mesh_get_stream(mesh, attribute);
        if (stream.values != previous_values) {
            result->attributes[attribute] = pack_stream(&pond->arena, stream, mesh->vertex_count);
            result->component_counts[attribute] = stream.component_count;
        }
        previous_values = stream.values;
    }
    int *triangle_counts = ARENA_ARRAY(&pond->arena, int, result->submesh_count);
    for (int i = 0; i < result->submesh_count; i++) {
        triangle_counts[i] = mesh_get_submesh(mesh, i).triangle_count;
    }
    result->triangle_counts = triangle_counts;
    return true;
}
