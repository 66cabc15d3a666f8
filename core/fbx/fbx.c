// Walks the object graph from its root, listing nodes first, and then their meshes and materials.
#include "fbx/fbx.h"

#include "base/limits.h"
#include "fbx/mesh.h"
#include "fbx/node_transform.h"

typedef ARRAY(FbxObject *) ObjectList;

// Appends the models under `parent`, whose node is `parent_index`, that are not listed yet.
static void add_child_nodes(Arena *arena, FbxScene *scene, ObjectList *models,
                            const FbxObject *parent, int parent_index) {
    for (int i = 0; i < parent->children.count; i++) {
        FbxConnection connection = parent->children.items[i];
        FbxObject *model = connection.object;
        if (!fbx_has_class(model, "Model") || connection.property.length || model->node_number) {
            continue;
        }
        float visibility = 1;
        fbx_read_property(model->record, "Visibility", &visibility, 1);
        FbxNode node = {model->name, parent_index, .is_visible = visibility > 0, .mesh = -1};
        fbx_read_node_transform(model->record, &node);
        ARRAY_PUSH(arena, &scene->nodes, node);
        ARRAY_PUSH(arena, models, model);
        model->node_number = models->count;
    }
}

// Version 7 connects a texture to a material's property, and version 6 to the model.
static const char *find_diffuse_texture(Arena *arena, const FbxObject *material,
                                        const FbxObject *model) {
    const FbxObject *texture = fbx_find_object(model, "Texture");
    for (int i = 0; i < material->children.count; i++) {
        if (text_equals_string(material->children.items[i].property, "DiffuseColor")) {
            texture = material->children.items[i].object;
        }
    }
    const FbxRecord *record = texture ? texture->record : nullptr;
    Text path = fbx_get_string(fbx_find_child(record, "RelativeFilename"), 0);
    return text_copy(arena,
                     path.length ? path : fbx_get_string(fbx_find_child(record, "FileName"), 0));
}

static void add_materials(Arena *arena, FbxScene *scene, const FbxObject *model, FbxNode *node) {
    for (int i = 0; i < model->children.count; i++) {
        FbxObject *object = model->children.items[i].object;
        if (!fbx_has_class(object, "Material")) {
            continue;
        }
        if (!object->material_number) {
            FbxMaterial material = {
                object->name, {0.8F, 0.8F, 0.8F}, find_diffuse_texture(arena, object, model)};
            fbx_read_property(object->record, "DiffuseColor", material.color, 3);
            ARRAY_PUSH(arena, &scene->materials, material);
            object->material_number = scene->materials.count;
        }
        ARRAY_PUSH(arena, &node->materials, object->material_number - 1);
    }
}

// Returns the number of polygon corners that it read.
static int add_mesh(FbxReader *reader, FbxScene *scene, FbxObject *model, FbxNode *node) {
    FbxObject *geometry = fbx_find_object(model, "Geometry");
    geometry = geometry && fbx_find_child(geometry->record, "Vertices") ? geometry : model;
    if (!fbx_find_child(geometry->record, "PolygonVertexIndex")) {
        return 0;
    }
    int corner_count = 0;
    if (!geometry->mesh_number) {
        FbxMesh mesh = fbx_read_mesh(reader, geometry);
        ARRAY_PUSH(reader->arena, &scene->meshes, mesh);
        geometry->mesh_number = scene->meshes.count;
        corner_count = mesh.position.indices.count;
    }
    node->mesh = geometry->mesh_number - 1;
    return corner_count;
}

static void read_settings(const FbxRecord *document, FbxScene *scene) {
    const FbxRecord *settings = fbx_find_child(document, "GlobalSettings");
    if (!settings) {
        settings = fbx_find_child(fbx_find_child(document, "Objects"), "GlobalSettings");
    }
    float centimeters_per_unit = 1;
    fbx_read_property(settings, "UnitScaleFactor", &centimeters_per_unit, 1);
    scene->meters_per_unit = (centimeters_per_unit > 0 ? centimeters_per_unit : 1) / 100;
    scene->axis_matrix = fbx_read_axis_matrix(settings);
}

FbxScene fbx_read_scene(FbxReader *reader, Text file) {
    const FbxRecord *document =
        fbx_is_binary(file) ? fbx_parse_binary(reader, file) : fbx_parse_text(reader, file);
    if (!fbx_find_child(document, "Objects")) {
        // Versions before 6 have their models at the top level.
        bool is_old = fbx_find_child(document, "Model") || fbx_find_child(document, "Version5");
        fbx_fail(reader, is_old ? FBX_UNSUPPORTED_VERSION : FBX_DAMAGED);
    }
    FbxScene scene = {};
    if (reader->status != FBX_OK) {
        return scene;
    }
    read_settings(document, &scene);
    ObjectList models = {};
    add_child_nodes(reader->arena, &scene, &models, fbx_connect_objects(reader, document), -1);
    for (int i = 0; i < models.count; i++) {
        add_child_nodes(reader->arena, &scene, &models, models.items[i], i);
    }
    int corner_count = 0;
    for (int i = 0; i < models.count && reader->status == FBX_OK; i++) {
        add_materials(reader->arena, &scene, models.items[i], &scene.nodes.items[i]);
        corner_count += add_mesh(reader, &scene, models.items[i], &scene.nodes.items[i]);
        if (corner_count > 3 * LIMIT_TRIANGLES) {
            fbx_fail(reader, FBX_TOO_LARGE);
        }
    }
    return scene;
}
