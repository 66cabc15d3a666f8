// The FBX reader's WebAssembly entry point. It describes the scene as JSON, in which each large
// array is its address and length; web/import/models/fbx.ts has the types. An instance reads one
// file and is then discarded, so nothing is freed.
#include <cjson/cJSON.h>
#include <emscripten.h>

#include "fbx/fbx.h"

#define ADD_ARRAY(object, name, array) add_array(object, name, (array).items, (array).count)

static void add_array(cJSON *object, const char *name, const void *items, int count) {
    const double location[] = {(double)(uintptr_t)items, count};
    cJSON_AddItemToObject(object, name, cJSON_CreateDoubleArray(location, 2));
}

static void add_floats(cJSON *object, const char *name, const float *numbers, int count) {
    cJSON_AddItemToObject(object, name, cJSON_CreateFloatArray(numbers, count));
}

static cJSON *append_object(cJSON *list) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static void write_attribute(cJSON *json, const FbxAttribute *attribute) {
    cJSON_AddNumberToObject(json, "componentCount", attribute->component_count);
    ADD_ARRAY(json, "values", attribute->values);
    ADD_ARRAY(json, "indices", attribute->indices);
}

static void write_deformers(cJSON *json, const FbxMesh *mesh) {
    cJSON *bones = cJSON_AddArrayToObject(json, "bones");
    for (int i = 0; i < mesh->bones.count; i++) {
        const FbxBone *bone = &mesh->bones.items[i];
        cJSON *item = append_object(bones);
        cJSON_AddNumberToObject(item, "node", bone->node);
        add_floats(item, "bindMatrix", &bone->bind_matrix.m00, 16);
        ADD_ARRAY(item, "points", bone->points);
        ADD_ARRAY(item, "weights", bone->weights);
    }
    cJSON *shapes = cJSON_AddArrayToObject(json, "blendShapes");
    for (int i = 0; i < mesh->blend_shapes.count; i++) {
        const FbxBlendShape *shape = &mesh->blend_shapes.items[i];
        cJSON *item = append_object(shapes);
        cJSON_AddNumberToObject(item, "weight", shape->weight);
        ADD_ARRAY(item, "points", shape->points);
        ADD_ARRAY(item, "offsets", shape->offsets);
    }
}

static void write_mesh(cJSON *json, const FbxMesh *mesh) {
    cJSON_AddStringToObject(json, "name", mesh->name);
    ADD_ARRAY(json, "polygonSizes", mesh->polygon_sizes);
    ADD_ARRAY(json, "polygonMaterials", mesh->polygon_materials);
    write_attribute(cJSON_AddObjectToObject(json, "position"), &mesh->position);
    write_attribute(cJSON_AddObjectToObject(json, "normal"), &mesh->normal);
    write_attribute(cJSON_AddObjectToObject(json, "color"), &mesh->color);
    cJSON *uv_sets = cJSON_AddArrayToObject(json, "uvSets");
    for (int i = 0; i < FBX_MAX_UV_SETS; i++) {
        write_attribute(append_object(uv_sets), &mesh->uv_sets[i]);
    }
    write_deformers(json, mesh);
}

static void write_node(cJSON *json, const FbxNode *node) {
    cJSON_AddStringToObject(json, "name", node->name);
    cJSON_AddNumberToObject(json, "parent", node->parent);
    add_floats(json, "matrix", &node->matrix.m00, 16);
    add_floats(json, "geometryMatrix", &node->geometry_matrix.m00, 16);
    add_floats(json, "pivot", node->pivot.raw, 3);
    cJSON_AddBoolToObject(json, "isVisible", node->is_visible);
    cJSON_AddNumberToObject(json, "mesh", node->mesh);
    ADD_ARRAY(json, "materials", node->materials);
}

static void write_material(cJSON *json, const FbxMaterial *material) {
    cJSON_AddStringToObject(json, "name", material->name);
    add_floats(json, "color", material->color, 3);
    cJSON_AddStringToObject(json, "texture", material->texture);
}

static void write_scene(cJSON *json, const FbxScene *scene) {
    cJSON_AddNumberToObject(json, "metersPerUnit", scene->meters_per_unit);
    add_floats(json, "axisMatrix", &scene->axis_matrix.m00, 16);
    cJSON *nodes = cJSON_AddArrayToObject(json, "nodes");
    for (int i = 0; i < scene->nodes.count; i++) {
        write_node(append_object(nodes), &scene->nodes.items[i]);
    }
    cJSON *meshes = cJSON_AddArrayToObject(json, "meshes");
    for (int i = 0; i < scene->meshes.count; i++) {
        write_mesh(append_object(meshes), &scene->meshes.items[i]);
    }
    cJSON *materials = cJSON_AddArrayToObject(json, "materials");
    for (int i = 0; i < scene->materials.count; i++) {
        write_material(append_object(materials), &scene->materials.items[i]);
    }
}

// `bytes` has `size` bytes and then a zero byte. Returns {status, errorLine, scene}.
const char *read_fbx(const char *bytes, int size);

EMSCRIPTEN_KEEPALIVE const char *read_fbx(const char *bytes, int size) {
    Arena arena = {};
    FbxReader reader = {.arena = &arena};
    FbxScene scene = fbx_read_scene(&reader, (Text){bytes, size});
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "status", reader.status);
    cJSON_AddNumberToObject(json, "errorLine", reader.error_line);
    if (reader.status == FBX_OK) {
        write_scene(cJSON_AddObjectToObject(json, "scene"), &scene);
    }
    return cJSON_PrintUnformatted(json);
}
