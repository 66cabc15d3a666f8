// Reads back the meshes of the loaded scene, for exporters.
#ifndef POND_MESH_H
#define POND_MESH_H

#include "pond.h"

// Position, normal, tangent, colour and eight UV sets.
constexpr int POND_ATTRIBUTE_COUNT = 12;

// Every array is tightly packed, and lasts until the next task.
typedef struct {
    int vertex_count;
    const float *attributes[POND_ATTRIBUTE_COUNT]; // null for a UV set that repeats the one before
    int component_counts[POND_ATTRIBUTE_COUNT];
    const uint32_t *indices;    // three for each triangle, submesh after submesh
    const int *triangle_counts; // of each submesh
    int submesh_count;
} PondMesh;

// A task. Gives the mesh of the preset's object at `object_index` as it is drawn, with `fit`
// applied and with computed normals and tangents. Returns false if there is no such mesh.
bool pond_get_mesh(Pond *pond, int object_index, PondMesh *result);

#endif
