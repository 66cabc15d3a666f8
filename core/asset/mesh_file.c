// Reads a PONDMESH file: a header, one array of floats for each attribute present, the indices and,
// from version 2, the triangle count of each submesh. Numbers are little-endian, like every machine
// that the core runs on.
#include "asset/mesh_file.h"

#include <string.h>

#include "base/limits.h"

constexpr uint32_t LATEST_VERSION = 2;

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t vertex_count;
    uint32_t triangle_count;
    uint32_t attribute_bits;
    // A version 1 header ends here.
    uint32_t submesh_count;
    uint8_t uv_component_counts[IR_UV_SET_COUNT];
} Header;

// An attribute's bit is 1 << its IrAttribute. In version 2, the UV sets have no bits.
static const uint8_t FIXED_COMPONENT_COUNTS[] = {3, 3, 4, 4, 2, 2};

// What the header says about the rest of the file, for either version.
typedef struct {
    size_t header_size;
    uint32_t submesh_count;
    uint8_t component_counts[IR_ATTRIBUTE_COUNT]; // 0 for an absent attribute
} Layout;

bool mesh_file_has_signature(const File *file) {
    return string_starts_with(file_get_text(file).chars, "PONDMESH");
}

// Returns false if the header's fields are invalid.
static bool read_layout(const Header *header, Layout *layout) {
    bool is_version_1 = header->version == 1;
    int bit_count = is_version_1 ? COUNT_OF(FIXED_COMPONENT_COUNTS) : IR_ATTRIBUTE_UV0;
    *layout = (Layout){.header_size = offsetof(Header, submesh_count)};
    for (int i = 0; i < bit_count; i++) {
        layout->component_counts[i] =
            header->attribute_bits >> i & 1 ? FIXED_COMPONENT_COUNTS[i] : 0;
    }
    bool is_valid = header->version >= 1 && header->attribute_bits >> bit_count == 0 &&
                    layout->component_counts[IR_ATTRIBUTE_POSITION];
    if (is_version_1) {
        return is_valid;
    }
    layout->header_size = sizeof *header;
    layout->submesh_count = header->submesh_count;
    for (int set = 0; set < IR_UV_SET_COUNT; set++) {
        layout->component_counts[IR_ATTRIBUTE_UV0 + set] = header->uv_component_counts[set];
        is_valid &= header->uv_component_counts[set] <= 4;
    }
    return is_valid && layout->submesh_count > 0;
}

static uint64_t count_floats(const Header *header, const Layout *layout) {
    uint64_t count = 0;
    for (int i = 0; i < IR_ATTRIBUTE_COUNT; i++) {
        count += (uint64_t)header->vertex_count * layout->component_counts[i];
    }
    return count;
}

static uint64_t compute_file_size(const Header *header, const Layout *layout) {
    uint64_t word_count =
        count_floats(header, layout) + (uint64_t)header->triangle_count * 3 + layout->submesh_count;
    return layout->header_size + word_count * 4;
}

static bool check_header(const Header *header, size_t size, const char *name, Layout *layout,
                         Diagnostics *errors) {
    if (header->version > LATEST_VERSION) {
        report_error(errors, (SourcePos){}, "newer-version",
                     "\"%s\" is a mesh from a newer Shaderpond", name);
    } else if (header->triangle_count > LIMIT_TRIANGLES ||
               header->vertex_count > 3 * LIMIT_TRIANGLES) {
        report_error(errors, (SourcePos){}, "limit",
                     "\"%s\" has %u triangles and %u vertices, and the limits are %d and %d", name,
                     header->triangle_count, header->vertex_count, LIMIT_TRIANGLES,
                     3 * LIMIT_TRIANGLES);
    } else if (!read_layout(header, layout) || size != compute_file_size(header, layout)) {
        report_error(errors, (SourcePos){}, "bad-mesh", "\"%s\" is corrupt or truncated", name);
    } else if (layout->submesh_count > LIMIT_MATERIALS) {
        report_error(errors, (SourcePos){}, "limit", "\"%s\" has %u submeshes, and the limit is %d",
                     name, layout->submesh_count, LIMIT_MATERIALS);
    } else if (!header->triangle_count) {
        report_error(errors, (SourcePos){}, "bad-mesh", "\"%s\" has no triangles", name);
    } else {
        return true;
    }
    return false;
}

static bool are_finite(const uint8_t *bytes, size_t count) {
    bool all = true;
    for (size_t i = 0; i < count; i++) {
        float number;
        memcpy(&number, bytes + i * sizeof number, sizeof number);
        all &= isfinite(number) != 0;
    }
    return all;
}

static bool are_indices_in_range(const MeshBuilder *builder, uint32_t vertex_count) {
    for (int i = 0; i < builder->indices.count; i++) {
        if (builder->indices.items[i] >= vertex_count) {
            return false;
        }
    }
    return true;
}

// Copies one attribute's array into its member of MeshVertex, as many components as fit.
static void interleave_attribute(MeshBuilder *builder, IrAttribute attribute, const uint8_t *array,
                                 int component_count) {
    const Mesh mesh = {.vertices = builder->vertices.items};
    VertexStream stream = mesh_get_stream(&mesh, attribute);
    size_t size = MIN(component_count, stream.component_count) * sizeof(float);
    for (size_t i = 0; i < (size_t)builder->vertices.count; i++) {
        memcpy((float *)stream.values + i * stream.stride,
               array + i * component_count * sizeof(float), size);
    }
}

static const float *widen_texcoords(MeshBuilder *builder, const uint8_t *array,
                                    int component_count) {
    size_t size = component_count * sizeof(float);
    float *values = arena_alloc(builder->arena, builder->vertices.count, sizeof(vec4s));
    for (size_t i = 0; i < (size_t)builder->vertices.count; i++) {
        values[4 * i + 3] = 1;
        memcpy(&values[4 * i], array + i * size, size);
    }
    return values;
}

static bool fits_in_vertex(IrAttribute attribute, int component_count) {
    const Mesh mesh = {.vertices = &(MeshVertex){}};
    return attribute <= IR_ATTRIBUTE_UV0 + 1 &&
           component_count <= mesh_get_stream(&mesh, attribute).component_count;
}

static void read_vertices(MeshBuilder *builder, const Layout *layout, const uint8_t *array,
                          int vertex_count) {
    MeshVertex *vertices = ARENA_ARRAY(builder->arena, MeshVertex, vertex_count);
    builder->vertices = (typeof(builder->vertices)){vertices, vertex_count, vertex_count};
    for (IrAttribute attribute = 0; attribute < IR_ATTRIBUTE_COUNT; attribute++) {
        int component_count = layout->component_counts[attribute];
        if (!component_count) {
            continue;
        }
        // Tangents and picking read the interleaved copy of a wide set.
        if (attribute <= IR_ATTRIBUTE_UV0 + 1) {
            interleave_attribute(builder, attribute, array, component_count);
        }
        if (!fits_in_vertex(attribute, component_count)) {
            builder->wide_texcoords[attribute - IR_ATTRIBUTE_UV0] =
                widen_texcoords(builder, array, component_count);
        }
        array += (size_t)vertex_count * component_count * sizeof(float);
    }
    for (int i = 0; i < vertex_count; i++) {
        if (!layout->component_counts[IR_ATTRIBUTE_COLOR]) {
            glm_vec4_one(vertices[i].color);
        }
        if (!layout->component_counts[IR_ATTRIBUTE_UV0 + 1]) {
            memcpy(vertices[i].uv1, vertices[i].uv0, sizeof vertices[i].uv1);
        }
    }
}

// Returns false unless the counts add up to the mesh's triangle count.
static bool read_submeshes(MeshBuilder *builder, const Layout *layout, const uint8_t *counts) {
    uint32_t remaining = (uint32_t)builder->indices.count / 3;
    for (size_t i = 0; i < layout->submesh_count; i++) {
        uint32_t triangle_count;
        memcpy(&triangle_count, counts + i * sizeof triangle_count, sizeof triangle_count);
        if (triangle_count > remaining) {
            return false;
        }
        mesh_add_submesh(builder, (int)triangle_count);
        remaining -= triangle_count;
    }
    return !layout->submesh_count || !remaining;
}

bool mesh_file_read(MeshBuilder *builder, const File *file, const char *name, Diagnostics *errors) {
    Header header = {};
    Layout layout;
    memcpy(&header, file->bytes, MIN(file->size, sizeof header));
    if (!check_header(&header, file->size, name, &layout, errors)) {
        return false;
    }
    const uint8_t *arrays = file->bytes + layout.header_size;
    size_t float_count = (size_t)count_floats(&header, &layout);
    if (!are_finite(arrays, float_count)) {
        report_error(errors, (SourcePos){}, "bad-mesh",
                     "\"%s\" has a number that is infinite or NaN", name);
        return false;
    }
    const uint8_t *indices = arrays + float_count * sizeof(float);
    size_t index_count = (size_t)header.triangle_count * 3;
    builder->indices.items = arena_copy(builder->arena, indices, index_count, sizeof(uint32_t));
    builder->indices.count = builder->indices.capacity = (int)index_count;
    if (!are_indices_in_range(builder, header.vertex_count)) {
        report_error(errors, (SourcePos){}, "bad-mesh",
                     "\"%s\" has a vertex index that is out of range", name);
        return false;
    }
    if (!read_submeshes(builder, &layout, indices + index_count * sizeof(uint32_t))) {
        report_error(errors, (SourcePos){}, "bad-mesh",
                     "the submeshes of \"%s\" do not add up to its %u triangles", name,
                     header.triangle_count);
        return false;
    }
    read_vertices(builder, &layout, arrays, (int)header.vertex_count);
    if (!layout.component_counts[IR_ATTRIBUTE_NORMAL]) {
        mesh_compute_normals(builder);
    }
    if (!layout.component_counts[IR_ATTRIBUTE_TANGENT]) {
        mesh_compute_tangents(builder);
    }
    return true;
}
