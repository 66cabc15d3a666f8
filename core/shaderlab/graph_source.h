// Shader Graph files, which the host translates to ShaderLab with core/shadergraph. For the graph
// "NAME", the core requests "NAME (generated)", and compiles that under its own name.
#ifndef SHADERLAB_GRAPH_SOURCE_H
#define SHADERLAB_GRAPH_SOURCE_H

#include "base/diagnostics.h"
#include "base/files.h"

bool is_graph_file_name(const char *name);
// Whether `name` is that of a .shader or a .shadergraph file.
bool is_shader_file_name(const char *name);

// Returns the file to pass to shader_load(): `file` itself, or its code if it is a graph. Returns
// null, with an error of the code "untranslated-graph", if the host has not supplied that.
const File *find_shader_source(FileStore *files, const File *file, Diagnostics *diagnostics);

#endif
