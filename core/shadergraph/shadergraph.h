// Translates a Shader Graph asset to ShaderLab text.
//
// read_graph.c reads either file format into a Graph. evaluate.c walks from each output block to
// its inputs and writes one statement for each node, using the formulas of node_table.c.
// write_shader.c puts that code between the declarations and passes of the graph's target.
//
// A graph names other assets by GUID. For each, the translator requests the file "guid:GUID", whose
// content is the asset's file name, and then that file if it needs the text.
#ifndef SHADERGRAPH_SHADERGRAPH_H
#define SHADERGRAPH_SHADERGRAPH_H

#include <cjson/cJSON.h>

#include "base/diagnostics.h"
#include "base/files.h"

// Returns a JSON object that the caller owns; web/import/shadergraph/types.ts declares its fields.
// It has no "code" if an error was reported to `diagnostics`. With `includes_view`, it also has the
// node layout and a shader that draws each node's value.
cJSON *shadergraph_translate(FileStore *files, const File *file, bool includes_view,
                             Diagnostics *diagnostics);

#endif
