#include "asset/mesh_builder.h"

#include <string.h>

MeshVertex mesh_make_vertex(vec3s position, vec3s normal, vec3s tangent, double u, double v) {
    return (MeshVertex){.position = {position.x, position.y, position.z},
                        .normal = {normal.x, normal.y, normal.z},
                        .tangent = {tangent.x, tangent.y, tangent.z, -1},
                        .color = {1, 1, 1, 1},
                        .uv0 = {(float)u, (float)v},
                        .uv1 = {(float)u, (float)v}};
}

uint32_t mesh_add_vertex(MeshBuilder *builder, MeshVertex vertex) {
    ARRAY_PUSH(builder->arena, &builder->vertices, vertex);
    return (uint32_t)builder->vertices.count - 1;
}

void mesh_add_triangle(MeshBuilder *builder, uint32_t a, uint32_t b, uint32_t c) {
    ARRAY_PUSH(builder->arena, &builder->indices, a);
    ARRAY_PUSH(builder->arena, &builder->indices, b);
    ARRAY_PUSH(builder->arena, &builder->indices, c);
}

static vec3s get_position(const MeshBuilder *builder, uint32_t index) {
    return vec3_from(builder->vertices.items[index].position);
}

static bool have_same_position(const MeshBuilder *builder, uint32_t a, uint32_t b) {
    return glms_vec3_eqv(get_position(builder, a), get_position(builder, b));
}

void mesh_add_grid(MeshBuilder *builder, int columns, int rows, SurfaceFunction surface,
                   const void *context) {
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            MeshVertex vertex = surface(context, (double)column / columns, (double)row / rows);
            uint32_t top_right = mesh_add_vertex(builder, vertex);
            if (row == 0 || column == 0) {
                continue;
            }
            uint32_t top_left = top_right - 1;
            uint32_t bottom_right = top_left - (uint32_t)columns;
            uint32_t bottom_left = bottom_right - 1;
            if (!have_same_position(builder, top_left, top_right)) {
                mesh_add_triangle(builder, bottom_left, top_left, top_right);
            }
            if (!have_same_position(builder, bottom_left, bottom_right)) {
                mesh_add_triangle(builder, bottom_left, top_right, bottom_right);
            }
        }
    }
}

void mesh_add_submesh(MeshBuilder *builder, int triangle_count) {
    Submesh submesh = {.triangle_count = triangle_count};
    if (builder->submeshes.count) {
        const Submesh *previous = &builder->submeshes.items[builder->submeshes.count - 1];
        submesh.first_triangle = previous->first_triangle + previous->triangle_count;
    }
    const uint32_t *indices = builder->indices.items + 3 * (size_t)submesh.first_triangle;
    uint32_t minimum = UINT32_MAX;
    uint32_t maximum = 0;
    for (int i = 0; i < 3 * triangle_count; i++) {
        minimum = MIN(minimum, indices[i]);
        maximum = MAX(maximum, indices[i]);
    }
    if (triangle_count) {
        submesh.first_vertex = (int)minimum;
        submesh.vertex_count = (int)(maximum - minimum) + 1;
    }
    ARRAY_PUSH(builder->arena, &builder->submeshes, submesh);
}

// Scaled first, so that the sums of a very small or very large mesh neither underflow nor overflow.
static vec3s normalize_or(vec3s vector, vec3s fallback) {
    float largest = glms_vec3_max(glms_vec3_abs(vector));
    if (!glms_vec3_isvalid(vector) || largest == 0) {
        return fallback;
    }
    return glms_vec3_normalize(glms_vec3_divs(vector, largest));
}

static void compute_edges(const MeshBuilder *builder, const uint32_t *corners, vec3s *edges) {
    for (int i = 0; i < 2; i++) {
        edges[i] =
            glms_vec3_sub(get_position(builder, corners[i + 1]), get_position(builder, corners[0]));
    }
}

static void accumulate_at_corners(vec3s *sums, const uint32_t *corners, vec3s vector) {
    for (int i = 0; i < 3; i++) {
        sums[corners[i]] = glms_vec3_add(sums[corners[i]], vector);
    }
}

// Face normals are weighted by area.
void mesh_compute_normals(MeshBuilder *builder) {
    vec3s *sums = memory_alloc(builder->vertices.count, sizeof *sums);
    for (int i = 0; i < builder->indices.count; i += 3) {
        vec3s edges[2];
        compute_edges(builder, &builder->indices.items[i], edges);
        accumulate_at_corners(sums, &builder->indices.items[i],
                              glms_vec3_cross(edges[0], edges[1]));
    }
    for (int i = 0; i < builder->vertices.count; i++) {
        vec3s normal = normalize_or(sums[i], vec3_of(0, 1, 0));
        memcpy(builder->vertices.items[i].normal, normal.raw, sizeof normal.raw);
    }
    free(sums);
}

// Solves edge = du * along_u + dv * along_v for both edges. Not dividing by the determinant
// weights each triangle by its area.
static void accumulate_uv_derivatives(const MeshBuilder *builder, const uint32_t *corners,
                                      vec3s *along_u, vec3s *along_v) {
    vec3s edges[2];
    compute_edges(builder, corners, edges);
    float du[2];
    float dv[2];
    const MeshVertex *vertices = builder->vertices.items;
    for (int i = 0; i < 2; i++) {
        du[i] = vertices[corners[i + 1]].uv0[0] - vertices[corners[0]].uv0[0];
        dv[i] = vertices[corners[i + 1]].uv0[1] - vertices[corners[0]].uv0[1];
    }
    float sign = glm_signf(du[0] * dv[1] - du[1] * dv[0]);
    accumulate_at_corners(along_u, corners,
                          glms_vec3_sub(glms_vec3_scale(edges[0], sign * dv[1]),
                                        glms_vec3_scale(edges[1], sign * dv[0])));
    accumulate_at_corners(along_v, corners,
                          glms_vec3_sub(glms_vec3_scale(edges[1], sign * du[0]),
                                        glms_vec3_scale(edges[0], sign * du[1])));
}

static void set_tangent(MeshVertex *vertex, vec3s along_u, vec3s along_v) {
    vec3s normal = vec3_from(vertex->normal);
    vec3s axis = fabsf(normal.y) < 0.9F ? vec3_of(0, 1, 0) : vec3_of(0, 0, 1);
    vec3s perpendicular = normalize_or(glms_vec3_cross(normal, axis), vec3_of(1, 0, 0));
    vec3s projected =
        glms_vec3_sub(along_u, glms_vec3_scale(normal, glms_vec3_dot(normal, along_u)));
    vec3s tangent = normalize_or(projected, perpendicular);
    memcpy(vertex->tangent, tangent.raw, sizeof tangent.raw);
    vertex->tangent[3] = glms_vec3_dot(glms_vec3_cross(normal, tangent), along_v) > 0 ? 1 : -1;
}

void mesh_compute_tangents(MeshBuilder *builder) {
    vec3s *along_u = memory_alloc(builder->vertices.count, sizeof *along_u);
    vec3s *along_v = memory_alloc(builder->vertices.count, sizeof *along_v);
    for (int i = 0; i < builder->indices.count; i += 3) {
        accumulate_uv_derivatives(builder, &builder->indices.items[i], along_u, along_v);
    }
    for (int i = 0; i < builder->vertices.count; i++) {
        set_tangent(&builder->vertices.items[i], along_u[i], along_v[i]);
    }
    free(along_u);
    free(along_v);
}

Mesh mesh_finish(const MeshBuilder *builder) {
    Mesh mesh = {.vertices = builder->vertices.items,
                 .vertex_count = builder->vertices.count,
                 .indices = builder->indices.items,
                 .triangle_count = builder->indices.count / 3,
                 .submeshes = builder->submeshes.items,
                 .submesh_count = builder->submeshes.count};
    for (int set = 0; set < IR_UV_SET_COUNT; set++) {
        mesh.wide_texcoords[set] = builder->wide_texcoords[set];
    }
    vec3s minimum = get_position(builder, 0);
    vec3s maximum = minimum;
    for (int i = 1; i < mesh.vertex_count; i++) {
        minimum = glms_vec3_minv(minimum, get_position(builder, i));
        maximum = glms_vec3_maxv(maximum, get_position(builder, i));
    }
    memcpy(mesh.bounds_min, minimum.raw, sizeof minimum.raw);
    memcpy(mesh.bounds_max, maximum.raw, sizeof maximum.raw);
    return mesh;
}

Mesh mesh_create_fitted(Arena *arena, const Mesh *mesh) {
    MeshBuilder copy = {
        .vertices = {arena_copy(arena, mesh->vertices, mesh->vertex_count, sizeof(MeshVertex)),
                     mesh->vertex_count},
        .indices = {arena_copy(arena, mesh->indices, mesh->triangle_count, 3 * sizeof(uint32_t)),
                    3 * mesh->triangle_count},
        .submeshes = {arena_copy(arena, mesh->submeshes, mesh->submesh_count, sizeof(Submesh)),
                      mesh->submesh_count},
    };
    for (int set = 0; set < IR_UV_SET_COUNT; set++) {
        if (mesh->wide_texcoords[set]) {
            copy.wide_texcoords[set] =
                arena_copy(arena, mesh->wide_texcoords[set], mesh->vertex_count, sizeof(vec4s));
        }
    }
    double longest = DBL_MIN;
    for (int axis = 0; axis < 3; axis++) {
        longest = fmax(longest, (double)mesh->bounds_max[axis] - mesh->bounds_min[axis]);
    }
    for (int axis = 0; axis < 3; axis++) {
        double centre = ((double)mesh->bounds_min[axis] + mesh->bounds_max[axis]) / 2;
        for (int i = 0; i < mesh->vertex_count; i++) {
            float *coordinate = &copy.vertices.items[i].position[axis];
            *coordinate = (float)((*coordinate - centre) / longest);
        }
    }
    return mesh_finish(&copy);
}
