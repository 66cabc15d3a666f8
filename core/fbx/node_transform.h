// Composes an FBX node's transform properties into matrices.
#ifndef FBX_NODE_TRANSFORM_H
#define FBX_NODE_TRANSFORM_H

#include "fbx/fbx.h"

// Sets the node's `matrix`, `geometry_matrix` and `pivot` from its Model record.
void fbx_read_node_transform(const FbxRecord *model, FbxNode *node);
// The scene's `axis_matrix`, from its GlobalSettings record, which may be null.
mat4s fbx_read_axis_matrix(const FbxRecord *settings);

#endif
