// Reads one mesh of an FBX file.
#ifndef FBX_MESH_H
#define FBX_MESH_H

#include "fbx/fbx.h"
#include "fbx/objects.h"

// `geometry` is a Geometry or, in version 6, a Model that holds its own vertices. The nodes must be
// numbered already, since bones refer to them. The result lives in the reader's arena.
FbxMesh fbx_read_mesh(FbxReader *reader, const FbxObject *geometry);

#endif
