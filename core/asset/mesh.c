#include "asset/mesh.h"

#include "base/memory.h"

#define INTERLEAVED_STREAM(mesh, member)                                                           \
    ((VertexStream){(mesh)->vertices->member, sizeof(MeshVertex) / sizeof(float),                  \
                    COUNT_OF((mesh)->vertices->member)})

static VertexStream get_texcoord_stream(const Mesh *mesh, int set) {
    while (set > 1 && !mesh->wide_texcoords[set]) {
        set--;
    }
    if (mesh->wide_texcoords[set]) {
        return (VertexStream){mesh->wide_texcoords[set], .stride = 4, .component_count = 4};
    }
    return set == 0 ? INTERLEAVED_STREAM(mesh, uv0) : INTERLEAVED_STREAM(mesh, uv1);
}

VertexStream mesh_get_stream(const Mesh *mesh, IrAttribute attribute) {
    if (mesh->procedural_corner_count) {
        return (VertexStream){};
    }
    switch (attribute) {
    case IR_ATTRIBUTE_POSITION:
        return INTERLEAVED_STREAM(mesh, position);
    case IR_ATTRIBUTE_NORMAL:
        return INTERLEAVED_STREAM(mesh, normal);
    case IR_ATTRIBUTE_TANGENT:
        return INTERLEAVED_STREAM(mesh, tangent);
    case IR_ATTRIBUTE_COLOR:
        return INTERLEAVED_STREAM(mesh, color);
    default:
        return get_texcoord_stream(mesh, (int)attribute - IR_ATTRIBUTE_UV0);
    }
}

Submesh mesh_get_whole_range(const Mesh *mesh) {
    return (Submesh){.triangle_count = mesh->triangle_count, .vertex_count = mesh->vertex_count};
}

Submesh mesh_get_submesh(const Mesh *mesh, int index) {
    return mesh->submesh_count ? mesh->submeshes[MIN(index, mesh->submesh_count - 1)]
                               : mesh_get_whole_range(mesh);
}
