// Version 7 identifies an object by a 64-bit id, and version 6 by its class and name together.
#include "fbx/objects.h"

#include <string.h>

#include "base/map.h"

static Text get_key(const FbxRecord *record, int index) {
    if (index < record->values.count && record->values.items[index].kind == FBX_INTEGER) {
        return (Text){(const char *)&record->values.items[index].integer, sizeof(int64_t)};
    }
    return fbx_get_string(record, index);
}

// A binary file writes "name\0\1Class", and a text file "Class::name".
static const char *copy_name(Arena *arena, Text qualified_name) {
    const char *name = text_copy(arena, qualified_name);
    const char *separator = strstr(name, "::");
    bool is_binary = (int)strlen(name) < qualified_name.length;
    return separator && !is_binary ? separator + 2 : name;
}

static void add_object(Arena *arena, Map *objects, const FbxRecord *record) {
    bool has_id = record->values.count > 0 && record->values.items[0].kind == FBX_INTEGER;
    FbxObject *object = ARENA_NEW(arena, FbxObject);
    object->record = record;
    object->name = copy_name(arena, fbx_get_string(record, has_id ? 1 : 0));
    map_put(arena, objects, get_key(record, 0), object);
}

FbxObject *fbx_connect_objects(FbxReader *reader, const FbxRecord *document) {
    static const int64_t ROOT_ID = 0;
    static const char BINARY_ROOT_NAME[] = "Scene\0\1Model";
    Arena *arena = reader->arena;
    Map objects = {};
    for (auto record = fbx_get_first_child(fbx_find_child(document, "Objects")); record;
         record = record->next_sibling) {
        add_object(arena, &objects, record);
    }
    FbxObject *root = ARENA_NEW(arena, FbxObject);
    map_put(arena, &objects, (Text){(const char *)&ROOT_ID, sizeof ROOT_ID}, root);
    map_put(arena, &objects, (Text){BINARY_ROOT_NAME, sizeof BINARY_ROOT_NAME - 1}, root);
    map_put(arena, &objects, text_from("Model::Scene"), root);

    // Each is: kind ("OO" or "OP"), child, parent, and for "OP" the parent's property.
    for (auto record = fbx_get_first_child(fbx_find_child(document, "Connections")); record;
         record = record->next_sibling) {
        FbxObject *child = map_get(&objects, get_key(record, 1));
        FbxObject *parent = map_get(&objects, get_key(record, 2));
        if (child && parent && child != root) {
            ARRAY_PUSH(arena, &parent->children, (FbxConnection){child, fbx_get_string(record, 3)});
        }
    }
    return root;
}

bool fbx_has_class(const FbxObject *object, const char *class_name) {
    return object->record && text_equals_string(object->record->name, class_name);
}

FbxObject *fbx_find_object(const FbxObject *parent, const char *class_name) {
    for (int i = 0; i < parent->children.count; i++) {
        if (fbx_has_class(parent->children.items[i].object, class_name)) {
            return parent->children.items[i].object;
        }
    }
    return nullptr;
}
