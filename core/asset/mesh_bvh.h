// A bounding volume hierarchy over a mesh, for ray casts and nearest-point queries.
#ifndef ASSET_MESH_BVH_H
#define ASSET_MESH_BVH_H

#include "asset/mesh.h"
#include "base/memory.h"
#include "base/transform.h"

typedef struct MeshBvh MeshBvh;

// The points origin + t * direction, for t from `start` to `end`.
typedef struct {
    vec3s origin;
    vec3s direction;
    float start;
    float end;
} Ray;

typedef struct {
    float t; // along the ray
    vec3s position;
    vec2s uv;
} MeshPoint;

// Returns a hierarchy allocated in `arena`. It borrows `mesh`.
const MeshBvh *mesh_bvh_build(Arena *arena, const Mesh *mesh);
// Returns whether `ray` intersects the bounding box of `mesh`.
bool ray_intersects_bounds(const Ray *ray, const Mesh *mesh);
// Sets `hit` to the first intersection of `ray` with either side of a triangle of `submesh`.
// Returns false if there is none.
bool mesh_bvh_raycast(const MeshBvh *bvh, Submesh submesh, const Ray *ray, MeshPoint *hit);
// Returns the point of the mesh that is nearest to `point`.
MeshPoint mesh_bvh_find_nearest(const MeshBvh *bvh, vec3s point);

#endif
