// object = { "mesh", "material" | "materials", "parent", "position", "properties", ... }
#include <string.h>

#include "asset/primitives.h"
#include "base/limits.h"
#include "scene/loader.h"

constexpr float DEFAULT_BOUNDS_SIZE = 1000;

static void report_unknown_mesh(Loader *loader, const Json *json) {
    const char *name = strip_builtin_prefix(json->string);
    Reader *reader = &loader->reader;
    if (strpbrk(name, "./\\")) {
        report_missing_file(loader, json);
        return;
    }
    ARRAY(const char *) names = {};
    for (const Primitive *primitive = PRIMITIVES; primitive->name; primitive++) {
        ARRAY_PUSH(&reader->scratch, &names, primitive->name);
    }
    ARRAY_PUSH(&reader->scratch, &names, nullptr);
    read_error(reader, json, "unknown-mesh", "there is no mesh \"%.100s\"", json->string);
    reader_note_choices(reader, names.items, name);
}

static Asset *read_mesh(Loader *loader, const Json *json) {
    const SceneContext *context = loader->context;
    const char *name = read_string(&loader->reader, json);
    if (!name) {
        return nullptr;
    }
    Asset *asset = asset_load_primitive(context->cache, strip_builtin_prefix(name));
    if (asset) {
        return asset;
    }
    const File *file = read_file(loader, json, report_unknown_mesh);
    if (!file) {
        return nullptr;
    }
    Diagnostics errors = {};
    asset = asset_load_mesh_file(context->cache, context->files, file, &errors);
    if (asset) {
        ARRAY_PUSH(loader->reader.arena, &loader->scene->asset_ids, asset->mesh.id);
    } else {
        reader_forward(&loader->reader, json, &errors);
    }
    return asset;
}

// The override of the command line replaces the first mesh of the preset.
static Asset *read_object_mesh(Loader *loader, const Json *json) {
    const Json *name = json_find_member(json, "mesh");
    const Json override = {
        .type = JSON_STRING, .string = loader->overrides->mesh, .pos = {"--mesh", 1, 1}};
    Asset *asset = read_mesh(loader, override.string && !loader->has_read_mesh ? &override : name);
    loader->has_read_mesh = true;
    if (read_bool(&loader->reader, json_find_member(json, "fit"), false) && asset) {
        asset = asset_load_fitted_mesh(loader->context->cache, &asset->mesh);
        ARRAY_PUSH(loader->reader.arena, &loader->scene->asset_ids, asset->mesh.id);
    }
    return asset;
}

// procedural = { "topology", "vertexCount" }. An incomplete last primitive is dropped.
static Asset *read_procedural_mesh(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json, NAMES("topology", "vertexCount"));
    if (!json) {
        return nullptr;
    }
    int corner_count = 1 + read_choice(reader, json_find_member(json, "topology"),
                                       NAMES("points", "lines", "triangles"), 2);
    int vertex_count =
        read_integer(reader, read_required(reader, json, "vertexCount"), corner_count,
                     (Range){(float)corner_count, 3 * LIMIT_TRIANGLES});
    Asset *asset = asset_load_procedural_mesh(loader->context->cache, corner_count,
                                              vertex_count / corner_count);
    ARRAY_PUSH(reader->arena, &loader->scene->asset_ids, asset->mesh.id);
    return asset;
}

// Only the shader knows where instances and procedural vertices are, so by default they get bounds
// that hold any ordinary scene.
static vec3s read_bounds_size(Reader *reader, const Json *json, bool is_shader_positioned) {
    vec3s size = glms_vec3_fill(is_shader_positioned ? DEFAULT_BOUNDS_SIZE : 0);
    if (json) {
        read_vector(reader, json, 3, size.raw);
    }
    return glms_vec3_abs(size);
}

// Materials

static void add_slot(Loader *loader, ObjectSpec *object, int material, Submesh submesh) {
    if (material >= 0 && submesh.triangle_count) {
        ARRAY_PUSH(loader->reader.arena, &object->slots, (SlotSpec){material, submesh});
    }
}

static void read_slots(Loader *loader, const Json *json, ObjectSpec *object) {
    Reader *reader = &loader->reader;
    // After an error in the mesh, a placeholder lets the materials and overrides be checked.
    const Mesh *mesh = object->mesh ? &object->mesh->mesh : &(Mesh){.triangle_count = 1};
    const Json *names = json_find_member(json, "materials");
    if (!names) {
        int material = read_material_name(loader, read_required(reader, json, "material"));
        add_slot(loader, object, material, mesh_get_whole_range(mesh));
        return;
    }
    if (json_find_member(json, "material")) {
        read_error(reader, names, "bad-value",
                   "an object has either \"material\" or \"materials\", not both");
    }
    int count = read_count(reader, read_array(reader, names), LIMIT_MATERIALS);
    for (int i = 0; i < count; i++) {
        if (names->children[i].type != JSON_NULL) {
            add_slot(loader, object, read_material_name(loader, &names->children[i]),
                     mesh_get_submesh(mesh, i));
        }
    }
}

// Returns the material that gives the override `name` its type: the first whose shader lists the
// property, else the first that declares the uniform, else the first.
static const MaterialSpec *find_overridden_material(Loader *loader, const ObjectSpec *object,
                                                    const char *name) {
    const MaterialSpec *materials = loader->scene->materials;
    const SlotSpec *slots = object->slots.items;
    for (int i = 0; i < object->slots.count; i++) {
        if (shader_find_property(materials[slots[i].material].shader, name)) {
            return &materials[slots[i].material];
        }
    }
    for (int i = 0; i < object->slots.count; i++) {
        if (material_declares(loader, &materials[slots[i].material], name)) {
            return &materials[slots[i].material];
        }
    }
    return &materials[slots->material];
}

static void read_overrides(Loader *loader, const Json *json, ObjectSpec *object) {
    const Json *properties = read_object(&loader->reader, json, nullptr);
    for (int i = 0; i < object->slots.count; i++) {
        if (!loader->scene->materials[object->slots.items[i].material].shader) {
            return;
        }
    }
    for (int i = 0; properties && object->slots.count && i < properties->count; i++) {
        const Json *member = &properties->children[i];
        const MaterialSpec *material = find_overridden_material(loader, object, member->key);
        read_property(loader, material, member->key, member, &object->values);
        check_property_name(loader, material, member);
    }
}

// Transforms

// A single number scales every axis.
static Track read_scale(Reader *reader, const Json *json) {
    if (json_is(get_first_value(json), JSON_NUMBER)) {
        return read_number_track(reader, json, 1, RANGE_ANY);
    }
    return read_vector_track(reader, json, 3, 3, glms_vec4_one());
}

int read_object_index(Loader *loader, const Json *json) {
    int index = read_integer(&loader->reader, json, -1, RANGE_NON_NEGATIVE);
    if (index >= loader->scene->object_count) {
        read_error(&loader->reader, json, "bad-value",
                   "object index %d is out of range: indices start at 0, and the count is %d",
                   index, loader->scene->object_count);
        return -1;
    }
    return index;
}

static void read_scene_object(Loader *loader, const Json *json, ObjectSpec *object) {
    Reader *reader = &loader->reader;
    object->pos = json->pos;
    json = read_object(reader, json,
                       NAMES("name", "mesh", "procedural", "instances", "bounds", "fit", "material",
                             "materials", "parent", "position", "rotation", "scale", "properties",
                             "castShadows", "receiveShadows"));
    const char *name = read_string(reader, json_find_member(json, "name"));
    object->name = name ? string_copy(reader->arena, name) : nullptr;
    bool is_drawn = json_find_member(json, "mesh") || json_find_member(json, "material") ||
                    json_find_member(json, "materials");
    const Json *procedural = json_find_member(json, "procedural");
    if (procedural && json_find_member(json, "mesh")) {
        read_error(reader, procedural, "bad-value",
                   "an object has either \"mesh\" or \"procedural\", not both");
    } else if (procedural) {
        object->mesh = read_procedural_mesh(loader, procedural);
        read_slots(loader, json, object);
    } else if (is_drawn && read_required(reader, json, "mesh")) {
        object->mesh = read_object_mesh(loader, json);
        read_slots(loader, json, object);
    }
    object->instance_count =
        read_integer(reader, json_find_member(json, "instances"), 1, (Range){1, LIMIT_INSTANCES});
    object->bounds_size = read_bounds_size(reader, json_find_member(json, "bounds"),
                                           procedural || object->instance_count > 1);
    object->parent = read_object_index(loader, json_find_member(json, "parent"));
    object->position =
        read_vector_track(reader, json_find_member(json, "position"), 3, 3, (vec4s){});
    object->rotation =
        read_vector_track(reader, json_find_member(json, "rotation"), 3, 3, (vec4s){});
    object->scale = read_scale(reader, json_find_member(json, "scale"));
    object->casts_shadows = read_bool(reader, json_find_member(json, "castShadows"), true);
    object->receives_shadows = read_bool(reader, json_find_member(json, "receiveShadows"), true);
    read_overrides(loader, json_find_member(json, "properties"), object);
}

// Every instance also shades the unused vertices of its submesh, so those count too.
static int64_t count_slot_triangles(const ObjectSpec *object, int slot) {
    Submesh submesh = object->slots.items[slot].submesh;
    int64_t per_instance = MAX(submesh.triangle_count, submesh.vertex_count / 3);
    return object->instance_count > 1 ? per_instance * object->instance_count
                                      : submesh.triangle_count;
}

void read_objects(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    Scene *scene = loader->scene;
    json = read_array(reader, json);
    scene->object_count = read_count(reader, json, LIMIT_OBJECTS);
    scene->objects = ARENA_ARRAY(reader->arena, ObjectSpec, scene->object_count);
    int64_t triangle_count = 0;
    int64_t instance_count = 0;
    for (int i = 0; i < scene->object_count; i++) {
        ObjectSpec *object = &scene->objects[i];
        read_scene_object(loader, &json->children[i], object);
        scene->slot_count += object->slots.count;
        for (int j = 0; j < object->slots.count; j++) {
            triangle_count += count_slot_triangles(object, j);
        }
        instance_count += object->instance_count;
        if (instance_count > LIMIT_INSTANCES) {
            read_error(reader, &json->children[i], "limit",
                       "with this object the scene has more than %d instances", LIMIT_INSTANCES);
            return;
        }
        if (triangle_count > LIMIT_TRIANGLES) {
            read_error(reader, &json->children[i], "limit",
                       "with this object the scene has %.0f triangles, and the limit is %d",
                       (double)triangle_count, LIMIT_TRIANGLES);
            return;
        }
    }
    int cyclic_object = hierarchy_sort(scene);
    if (cyclic_object >= 0) {
        read_error(reader, json_find_member(&json->children[cyclic_object], "parent"), "bad-value",
                   "object %d is its own ancestor", cyclic_object);
        return;
    }
    evaluate_start_objects(scene);
}
