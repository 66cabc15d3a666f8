// Generated meshes: Unity's six primitives, and further test shapes.
#ifndef ASSET_PRIMITIVES_H
#define ASSET_PRIMITIVES_H

#include "asset/mesh_builder.h"

typedef struct {
    const char *name;
    void (*build)(MeshBuilder *builder);
} Primitive;

// Terminated by an entry with a null name.
extern const Primitive PRIMITIVES[];

// Returns the entry of PRIMITIVES called `name`, or null.
const Primitive *primitive_find(const char *name);

#endif
