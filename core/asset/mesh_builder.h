// Collects vertices and triangles into a Mesh, and computes missing normals and tangents.
#ifndef ASSET_MESH_BUILDER_H
#define ASSET_MESH_BUILDER_H

#include "asset/mesh.h"
#include "base/memory.h"
#include "base/transform.h"

// Initialise as {.arena = arena}. All its arrays are allocated there.
typedef struct {
    Arena *arena;
    ARRAY(MeshVertex) vertices;
    ARRAY(uint32_t) indices;
    const float *wide_texcoords[IR_UV_SET_COUNT]; // as in a Mesh
    ARRAY(Submesh) submeshes;
} MeshBuilder;

// Returns the vertex at (u, v), each from 0 to 1. Seen from the front with v up, u runs right.
typedef MeshVertex (*SurfaceFunction)(const void *context, double u, double v);

// Returns a white vertex with tangent w = -1 and (u, v) in both UV sets, as in Unity's primitives.
MeshVertex mesh_make_vertex(vec3s position, vec3s normal, vec3s tangent, double u, double v);

// Returns the new vertex's index.
uint32_t mesh_add_vertex(MeshBuilder *builder, MeshVertex vertex);
void mesh_add_triangle(MeshBuilder *builder, uint32_t a, uint32_t b, uint32_t c);
// Tessellates `surface` into `columns` x `rows` cells, each split from its (0, 0) to its (1, 1).
// Omits the degenerate triangles at a pole.
void mesh_add_grid(MeshBuilder *builder, int columns, int rows, SurfaceFunction surface,
                   const void *context);
// Adds a submesh of the `triangle_count` existing triangles that follow the previous submesh.
void mesh_add_submesh(MeshBuilder *builder, int triangle_count);

// Both overwrite the attribute in every vertex. Tangents require normals.
void mesh_compute_normals(MeshBuilder *builder);
void mesh_compute_tangents(MeshBuilder *builder);

// Returns a mesh with bounds and no id, which borrows the builder's arrays.
Mesh mesh_finish(const MeshBuilder *builder);
// Returns a copy of `mesh` in `arena`, with no id, centred on the origin and scaled so that the
// longest side of its bounds is 1.
Mesh mesh_create_fitted(Arena *arena, const Mesh *mesh);

#endif
