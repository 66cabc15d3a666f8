// PONDMESH, the only mesh format that the core reads; docs/presets.md describes it.
#ifndef ASSET_MESH_FILE_H
#define ASSET_MESH_FILE_H

#include "asset/mesh_builder.h"
#include "base/diagnostics.h"
#include "base/files.h"

// Returns whether `file` starts with "PONDMESH".
bool mesh_file_has_signature(const File *file);
// Fills the empty `builder` with at least one triangle. Returns false after reporting to `errors`,
// without a location; `name` is the file's name in those messages.
[[nodiscard]] bool mesh_file_read(MeshBuilder *builder, const File *file, const char *name,
                                  Diagnostics *errors);

#endif
