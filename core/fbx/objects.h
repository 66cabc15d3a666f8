// The object graph of an FBX file: the records under Objects, linked as Connections says.
#ifndef FBX_OBJECTS_H
#define FBX_OBJECTS_H

#include "fbx/document.h"

typedef struct FbxObject FbxObject;

typedef struct {
    FbxObject *object;
    Text property; // of the parent, such as "DiffuseColor"; empty for the parent itself
} FbxConnection;

struct FbxObject {
    const FbxRecord *record; // its name is the class, such as Model or Geometry
    const char *name;
    ARRAY(FbxConnection) children; // in the order of Connections
    // 1 + its index in the FbxScene's list of nodes, meshes or materials; 0 until it is listed.
    int node_number;
    int mesh_number;
    int material_number;
};

// Returns the scene's root, which has no record. All objects live in the reader's arena.
FbxObject *fbx_connect_objects(FbxReader *reader, const FbxRecord *document);

bool fbx_has_class(const FbxObject *object, const char *class_name);
// The first child of that class, or null.
FbxObject *fbx_find_object(const FbxObject *parent, const char *class_name);

#endif
