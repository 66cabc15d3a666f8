// Indexed triangle meshes, as the back ends receive them.
#ifndef ASSET_MESH_H
#define ASSET_MESH_H

#include "ir/ir.h"

// The interleaved attributes that every mesh has. Loading four floats at any member stays within
// the struct.
typedef struct {
    float position[3];
    float normal[3];
    float uv0[3]; // the third is 0 unless the set has three components, as the sky's direction does
    float uv1[2];
    float tangent[4];
    float color[4];
} MeshVertex;

// A range of triangles that is drawn with one material, and the vertex range that it indexes.
typedef struct {
    int first_triangle;
    int triangle_count;
    int first_vertex;
    int vertex_count;
} Submesh;

// Borrows all its arrays.
typedef struct {
    uint64_t id; // a back end caches its own copy under this id
    const MeshVertex *vertices;
    int vertex_count;
    const uint32_t *indices; // three per triangle, all in range, clockwise seen from the front
    int triangle_count;
    float bounds_min[3];
    float bounds_max[3];
    // Four floats per vertex for each UV set that MeshVertex cannot hold; null for the others.
    const float *wide_texcoords[IR_UV_SET_COUNT];
    const Submesh *submeshes;
    int submesh_count; // 0 is the same as one submesh that covers the mesh
    // If not 0, the mesh is procedural: `vertices` is null, and each run of this many consecutive
    // vertices is a primitive. `indices` counts up, padded to whole triangles.
    int procedural_corner_count;
} Mesh;

// The storage of one attribute. Components from `component_count` on read as in (0, 0, 0, 1).
typedef struct {
    const float *values; // of vertex 0; points into the mesh
    int stride;          // in floats
    int component_count;
} VertexStream;

// Returns the stream of `attribute`. A UV set that `mesh` lacks gives the previous set's stream,
// and a procedural mesh's streams have no components.
VertexStream mesh_get_stream(const Mesh *mesh, IrAttribute attribute);
// Returns the range of all triangles and vertices.
Submesh mesh_get_whole_range(const Mesh *mesh);
// Returns submesh `index`, or the last one if `index` is past it, as Unity's renderers do.
Submesh mesh_get_submesh(const Mesh *mesh, int index);

#endif
