// Reads the hierarchy, meshes, skins, blend shapes and materials of an FBX file, binary or text,
// of version 6100 or later. Animation is not read. Coordinates are the file's own: right-handed,
// with counterclockwise front faces.
#ifndef FBX_FBX_H
#define FBX_FBX_H

#include "base/transform.h"
#include "fbx/document.h"

typedef ARRAY(float) FbxFloats;
typedef ARRAY(uint32_t) FbxIndices;

// Absent if `component_count` is 0. Every index is in range.
typedef struct {
    int component_count;
    FbxFloats values;
    FbxIndices indices; // of each polygon corner's element of `values`
} FbxAttribute;

typedef struct {
    int node;
    mat4s bind_matrix; // from the mesh's node to the bone's, with both at their origins as stored
    FbxIndices points; // indices of positions
    FbxFloats weights; // one for each of `points`
} FbxBone;

typedef struct {
    const char *name;
    float weight; // 1 is the whole shape
    FbxIndices points;
    FbxFloats offsets; // three for each of `points`
} FbxBlendShape;

constexpr int FBX_MAX_UV_SETS = 8;

typedef struct {
    const char *name;
    FbxIndices polygon_sizes;
    FbxIndices polygon_materials; // indices into a node's `materials`, which may be out of range
    FbxAttribute position;
    FbxAttribute normal;
    FbxAttribute color;
    FbxAttribute uv_sets[FBX_MAX_UV_SETS];
    ARRAY(FbxBone) bones;
    ARRAY(FbxBlendShape) blend_shapes;
} FbxMesh;

typedef struct {
    const char *name;
    float color[3];
    const char *texture; // the diffuse texture's path on the author's machine, or ""
} FbxMaterial;

typedef struct {
    const char *name;
    int parent;            // an earlier node, or -1
    mat4s matrix;          // to its parent
    mat4s geometry_matrix; // from its mesh to the node; children do not inherit it
    vec3s pivot;           // what it rotates about, in its own space
    bool is_visible;
    int mesh; // or -1
    ARRAY(int) materials;
} FbxNode;

typedef struct {
    float meters_per_unit;
    mat4s axis_matrix; // from the file's axes to +X right, +Y up and +Z towards the viewer
    ARRAY(FbxNode) nodes;
    ARRAY(FbxMesh) meshes;
    ARRAY(FbxMaterial) materials;
} FbxScene;

// `file` must be followed by a zero byte. The result lives in the reader's arena, does not borrow
// `file`, and is valid only if `reader->status` is FBX_OK afterwards.
FbxScene fbx_read_scene(FbxReader *reader, Text file);

#endif
