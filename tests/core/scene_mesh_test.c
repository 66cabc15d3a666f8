// The generated meshes against Unity's measurements, mesh files, and searches over meshes.
#include <string.h>

#include "asset/primitives.h"
#include "base/limits.h"
#include "base/math.h"
#include "caps.h"
#include "scene/assets.h"
#include "scene_fixture.h"

static const Mesh *load_primitive(Fixture *fixture, const char *name) {
    return &asset_load_primitive(fixture->context.cache, name)->mesh;
}

static vec3s get_corner(const Mesh *mesh, int triangle, int index) {
    return vec3_from(mesh->vertices[mesh->indices[3 * triangle + index]].position);
}

static void primitives_have_unitys_sizes(void **state) {
    static const struct {
        const char *name;
        int triangles;
        int vertices; // 0 where only the points are Unity's, not how they are shared
        float half[3];
    } SIZES[] = {
        {"quad", 2, 4, {0.5F, 0.5F, 0}},       {"plane", 200, 121, {5, 0, 5}},
        {"cube", 12, 24, {0.5F, 0.5F, 0.5F}},  {"sphere", 768, 0, {0.5F, 0.5F, 0.5F}},
        {"cylinder", 80, 88, {0.5F, 1, 0.5F}}, {"capsule", 832, 0, {0.5F, 1, 0.5F}},
    };
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const Mesh *mesh = load_primitive(*state, SIZES[i].name);
        const float *half = SIZES[i].half;
        assert_int_equal(mesh->triangle_count, SIZES[i].triangles);
        assert_true(!SIZES[i].vertices || mesh->vertex_count == SIZES[i].vertices);
        assert_numbers(mesh->bounds_max, half[0], half[1], half[2]);
        assert_numbers(mesh->bounds_min, -half[0], -half[1], -half[2]);
    }
}

static void the_sphere_has_386_points(void **state) {
    const Mesh *mesh = load_primitive(*state, "sphere");
    int distinct = 0;
    for (int i = 0; i < mesh->vertex_count; i++) {
        int first = 0;
        while (!glms_vec3_eqv(vec3_from(mesh->vertices[first].position),
                              vec3_from(mesh->vertices[i].position))) {
            first++;
        }
        distinct += first == i;
    }
    assert_int_equal(distinct, 386);
}

static vec2s get_cube_uv(vec3s p, vec3s normal) {
    if (normal.x != 0) {
        return (vec2s){{0.5F + normal.x * p.z, 0.5F + p.y}};
    }
    return (vec2s){{0.5F - p.x, normal.z != 0 ? 0.5F + normal.z * p.y : 0.5F - normal.y * p.z}};
}

static vec2s get_unity_uv(const char *name, vec3s p, vec3s normal) {
    float turns = atan2f(p.z, p.x) / (float)(2 * MATH_PI);
    if (string_equals(name, "quad")) {
        return (vec2s){{0.5F + p.x, 0.5F + p.y}};
    }
    if (string_equals(name, "plane")) {
        return (vec2s){{0.5F - p.x / 10, 0.5F - p.z / 10}};
    }
    if (string_equals(name, "cube")) {
        return get_cube_uv(p, normal);
    }
    if (string_equals(name, "sphere")) {
        return (vec2s){{0.5F + turns, 0.5F + asinf(2 * p.y) / (float)MATH_PI}};
    }
    if (string_equals(name, "cylinder") && normal.y != 0) {
        return (vec2s){{0.5F - normal.y * p.x, 0.5F - p.z}};
    }
    return (vec2s){{string_equals(name, "cylinder") ? 2 * turns : turns, (p.y + 1) / 2}};
}

static void primitives_have_unitys_uvs(void **state) {
    const char *names[] = {"quad", "plane", "cube", "sphere", "cylinder", "capsule"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Mesh *mesh = load_primitive(*state, names[i]);
        bool is_round = i >= 3;
        for (const MeshVertex *vertex = mesh->vertices;
             vertex < mesh->vertices + mesh->vertex_count; vertex++) {
            vec3s p = vec3_from(vertex->position);
            vec2s uv = get_unity_uv(names[i], p, vec3_from(vertex->normal));
            if (is_round) {
                bool is_pole = p.x == 0 && p.z == 0;
                uv.x = is_pole ? vertex->uv0[0] : uv.x + roundf(vertex->uv0[0] - uv.x);
            }
            assert_numbers(vertex->uv0, uv.x, uv.y);
            assert_numbers(vertex->uv1, uv.x, uv.y);
            assert_true(uv.x > -1e-4F && uv.x < 1.0001F && vertex->tangent[3] == -1);
        }
    }
}

// By the triangle's own UVs, u must grow along the tangent and v along the bitangent.
static void assert_frames_follow_uvs(const Mesh *mesh, int triangle) {
    const MeshVertex *vertices[3];
    for (int i = 0; i < 3; i++) {
        vertices[i] = &mesh->vertices[mesh->indices[3 * triangle + i]];
    }
    vec3s first = get_corner(mesh, triangle, 0);
    vec3s face = glms_vec3_cross(glms_vec3_sub(get_corner(mesh, triangle, 1), first),
                                 glms_vec3_sub(get_corner(mesh, triangle, 2), first));
    vec3s gradients[2] = {};
    for (int i = 0; i < 3; i++) {
        vec3s opposite = glms_vec3_sub(get_corner(mesh, triangle, (i + 2) % 3),
                                       get_corner(mesh, triangle, (i + 1) % 3));
        for (int axis = 0; axis < 2; axis++) {
            gradients[axis] = glms_vec3_muladds(glms_vec3_cross(face, opposite),
                                                vertices[i]->uv0[axis], gradients[axis]);
        }
    }
    for (int i = 0; i < 3; i++) {
        vec3s normal = vec3_from(vertices[i]->normal);
        vec3s tangent = vec3_from(vertices[i]->tangent);
        assert_numbers(((float[]){glms_vec3_norm(normal), glms_vec3_norm(tangent),
                                  glms_vec3_dot(normal, tangent)}),
                       1, 1, 0);
        assert_true(glms_vec3_dot(face, normal) > 0);
        assert_true(glms_vec3_dot(gradients[0], tangent) > 0);
        assert_true(glms_vec3_dot(gradients[1], glms_vec3_cross(normal, tangent)) *
                        vertices[i]->tangent[3] >
                    0);
    }
}

static void every_primitive_has_outward_normals_and_valid_tangents(void **state) {
    for (const Primitive *entry = PRIMITIVES; entry->name; entry++) {
        const Mesh *mesh = load_primitive(*state, entry->name);
        float volume = 0;
        for (int i = 0; i < mesh->triangle_count; i++) {
            assert_frames_follow_uvs(mesh, i);
            volume +=
                glms_vec3_dot(get_corner(mesh, i, 0),
                              glms_vec3_cross(get_corner(mesh, i, 1), get_corner(mesh, i, 2))) /
                6;
        }
        bool is_flat = strstr(entry->name, "plane") || string_equals(entry->name, "quad");
        assert_true(is_flat ? volume == 0 : volume > 0.1F);
    }
}

static void ray_casts_are_watertight(void **state) {
    Asset *asset = asset_load_primitive(((Fixture *)*state)->context.cache, "smooth-sphere");
    for (int i = 0; i < asset->mesh.vertex_count; i++) {
        vec3s point = vec3_from(asset->mesh.vertices[i].position);
        Ray ray = {glms_vec3_scale(point, 41), glms_vec3_scale(point, -10), 0, 100};
        MeshPoint hit;
        assert_true(
            mesh_bvh_raycast(asset_get_bvh(asset), mesh_get_whole_range(&asset->mesh), &ray, &hit));
        assert_numbers(&hit.t, 4);
        assert_numbers(
            mesh_bvh_find_nearest(asset_get_bvh(asset), glms_vec3_scale(point, 1.5F)).position.raw,
            point.x, point.y, point.z);
    }
}

// Mesh files

typedef struct {
    [[gnu::nonstring]] char magic[8];
    uint32_t version, vertex_count, triangle_count, attributes;
    float positions[9];
    float uvs[6];
    uint32_t indices[3];
} TriangleFile;

// It faces -Z, and its u runs up while its v runs to the right: a mirrored mapping.
static const TriangleFile TRIANGLE = {{'P', 'O', 'N', 'D', 'M', 'E', 'S', 'H'},
                                      1,
                                      3,
                                      1,
                                      1 | 16,
                                      {2, 0, 1, 2, 4, 1, 4, 0, 1},
                                      {0, 0, 1, 0, 0, 1},
                                      {0, 1, 2}};

static bool load_mesh(Fixture *fixture, const void *bytes, size_t size, bool fits) {
    files_put(&fixture->files, "t.mesh", bytes, size);
    return fixture_try_load(
        fixture, WITH_MATERIAL "'objects': [{'mesh': 't.mesh', 'material': 'm', 'fit': %s}]}",
        fits ? "true" : "false");
}

static void computes_missing_attributes(void **state) {
    assert_true(load_mesh(*state, &TRIANGLE, sizeof TRIANGLE, false));
    const MeshVertex *vertex = &fixture_evaluate(*state, 0)->objects[0].mesh->vertices[1];
    assert_numbers(vertex->position, 2, 4, 1);
    assert_numbers(vertex->normal, 0, 0, -1);
    assert_numbers(vertex->tangent, 0, 1, 0, 1);
    assert_numbers(vertex->color, 1, 1, 1, 1);
    assert_numbers(vertex->uv1, 1, 0);
    assert_true(load_mesh(*state, &TRIANGLE, sizeof TRIANGLE, true));
    assert_numbers(fixture_evaluate(*state, 0)->objects[0].mesh->vertices[1].position, -0.25F, 0.5F,
                   0);
}

static void rejects_a_corrupt_mesh_file(void **state) {
    for (size_t size = 0; size < sizeof TRIANGLE; size++) {
        assert_false(load_mesh(*state, &TRIANGLE, size, false));
        assert_diagnostic(*state, "bad-mesh", "objects[0].mesh");
    }
    TriangleFile files[] = {TRIANGLE, TRIANGLE, TRIANGLE, TRIANGLE, TRIANGLE, TRIANGLE, TRIANGLE};
    files[0].indices[2] = 3;
    files[1].positions[4] = NAN;
    files[2].version = 3;
    files[3].triangle_count = LIMIT_TRIANGLES;
    files[4].triangle_count = LIMIT_TRIANGLES + 1;
    files[5].vertex_count = 3 * LIMIT_TRIANGLES;
    files[6].vertex_count = 3 * LIMIT_TRIANGLES + 1;
    const char *codes[] = {"bad-mesh", "bad-mesh", "newer-version", "bad-mesh",
                           "limit",    "bad-mesh", "limit"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_false(load_mesh(*state, &files[i], sizeof TRIANGLE, false));
        assert_diagnostic(*state, codes[i], "\"t.mesh\"");
    }
}

// Two triangles side by side, in submeshes 0 and 2, with four components in UV set 0 and one in
// set 2.
typedef struct {
    [[gnu::nonstring]] char magic[8];
    uint32_t version, vertex_count, triangle_count, attributes, submesh_count;
    uint8_t uv_component_counts[8];
    float positions[6][3];
    float uv0[6][4];
    float uv2[6];
    uint32_t indices[6];
    uint32_t submesh_triangle_counts[3];
} SubmeshFile;

static const SubmeshFile SUBMESHES = {
    "PONDMESH",
    2,
    6,
    2,
    1,
    3,
    {4, 0, 1},
    .positions = {{-2, 0, 0}, {-2, 2, 0}, {0, 0, 0}, {0, 0, 0}, {0, 2, 0}, {2, 0, 0}},
    .uv0 = {[4] = {1, 2, 3, 4}},
    .uv2 = {[4] = 5},
    .indices = {0, 1, 2, 3, 4, 5},
    .submesh_triangle_counts = {1, 0, 1}};

static vec4s fetch_attribute(const Mesh *mesh, IrAttribute attribute, int vertex) {
    VertexStream stream = mesh_get_stream(mesh, attribute);
    vec4s value = {{0, 0, 0, 1}};
    memcpy(value.raw, stream.values + vertex * stream.stride,
           stream.component_count * sizeof(float));
    return value;
}

static void reads_eight_uv_sets(void **state) {
    for (int is_fitted = 0; is_fitted < 2; is_fitted++) {
        assert_true(load_mesh(*state, &SUBMESHES, sizeof SUBMESHES, is_fitted));
        const Mesh *mesh = fixture_evaluate(*state, 0)->objects[0].mesh;
        assert_numbers(fetch_attribute(mesh, IR_ATTRIBUTE_UV0, 4).raw, 1, 2, 3, 4);
        assert_numbers(fetch_attribute(mesh, IR_ATTRIBUTE_UV0 + 1, 4).raw, 1, 2, 0, 1);
        assert_numbers(fetch_attribute(mesh, IR_ATTRIBUTE_UV0 + 2, 4).raw, 5, 0, 0, 1);
        assert_numbers(fetch_attribute(mesh, IR_ATTRIBUTE_UV0 + 7, 4).raw, 5, 0, 0, 1);
        assert_int_equal(mesh->submesh_count, 3);
    }
    assert_true(load_mesh(*state, &TRIANGLE, sizeof TRIANGLE, false));
    const Mesh *mesh = fixture_evaluate(*state, 0)->objects[0].mesh;
    assert_memory_equal(mesh->wide_texcoords, (&(Mesh){})->wide_texcoords,
                        sizeof mesh->wide_texcoords);
    assert_numbers(fetch_attribute(mesh, IR_ATTRIBUTE_UV0 + 7, 1).raw, 1, 0, 0, 1);
}

static const SceneObject *load_materials(Fixture *fixture, const char *materials) {
    files_put(&fixture->files, "t.mesh", &SUBMESHES, sizeof SUBMESHES);
    fixture_put_shader(fixture, "b.shader", "_Tint ('', Color) = (1, 1, 1, 1)", "", "float4 _Tint;",
                       "_Tint");
    return fixture_load(fixture,
                        "{'materials': {'a': {'shader': 'a.shader'}, 'b': {'shader': 'b.shader'}},"
                        "'camera': {'position': [0, 0, -3], 'orthographicSize': 2},"
                        "'objects': [{'mesh': 't.mesh', %s}]}",
                        materials)
        ->objects;
}

static void assert_slot(const MaterialSlot *slot, const char *material, Submesh submesh) {
    assert_string_equal(slot->material->name, material);
    assert_memory_equal(&slot->submesh, &submesh, sizeof submesh);
}

static void assigns_materials_to_submeshes(void **state) {
    const SceneObject *object = load_materials(*state, "'material': 'b'");
    assert_int_equal(object->slot_count, 1);
    assert_slot(&object->slots[0], "b", (Submesh){0, 2, 0, 6});
    // The empty submesh gets no slot, and the extra material draws the last submesh again.
    object = load_materials(
        *state, "'materials': ['a', 'a', 'b', 'a'], 'properties': {'_Tint': [1, 0, 0]}");
    assert_int_equal(object->slot_count, 3);
    assert_slot(&object->slots[0], "a", (Submesh){0, 1, 0, 3});
    assert_slot(&object->slots[1], "b", (Submesh){1, 1, 3, 3});
    assert_slot(&object->slots[2], "a", (Submesh){1, 1, 3, 3});
    assert_int_equal(object->values.items[0].count, 4); // read as the colour that "b" lists
}

static void picks_only_drawn_submeshes(void **state) {
    Fixture *fixture = *state;
    SceneHit hit;
    load_materials(fixture, "'materials': [null, null, 'b']");
    assert_false(scene_pick(fixture->scene, &(SceneView){0, 1}, 0.1F, 0.4F, &hit));
    assert_true(scene_pick(fixture->scene, &(SceneView){0, 1}, 0.6F, 0.4F, &hit));
    assert_string_equal(hit.material, "b");
}

static void rejects_invalid_submeshes(void **state) {
    for (size_t size = 0; size < sizeof SUBMESHES; size++) {
        assert_false(load_mesh(*state, &SUBMESHES, size, false));
    }
    SubmeshFile files[] = {SUBMESHES, SUBMESHES, SUBMESHES, SUBMESHES};
    files[0].submesh_triangle_counts[1] = UINT32_MAX;
    files[1].submesh_triangle_counts[2] = 0;
    files[2].attributes = 1 | 16;
    memcpy(files[3].uv_component_counts, (uint8_t[]){5, 0, 0}, 3);
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_false(load_mesh(*state, &files[i], sizeof SUBMESHES, false));
        assert_diagnostic(*state, "bad-mesh", "\"t.mesh\"");
    }
}

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        SCENE_TEST(primitives_have_unitys_sizes),
        SCENE_TEST(the_sphere_has_386_points),
        SCENE_TEST(primitives_have_unitys_uvs),
        SCENE_TEST(every_primitive_has_outward_normals_and_valid_tangents),
        SCENE_TEST(ray_casts_are_watertight),
        SCENE_TEST(computes_missing_attributes),
        SCENE_TEST(rejects_a_corrupt_mesh_file),
        SCENE_TEST(reads_eight_uv_sets),
        SCENE_TEST(assigns_materials_to_submeshes),
        SCENE_TEST(picks_only_drawn_submeshes),
        SCENE_TEST(rejects_invalid_submeshes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
