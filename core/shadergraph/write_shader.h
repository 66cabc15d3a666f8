// Assembles a whole shader from a graph. Each function uses up `generator`, which the caller
// initializes with its arena, reader, diagnostics, graph and target.
#ifndef SHADERGRAPH_WRITE_SHADER_H
#define SHADERGRAPH_WRITE_SHADER_H

#include "shadergraph/generator.h"

// Returns text whose lines have the marks of generator.h, or null after an error.
const char *write_shader(Generator *generator);

// Returns a shader that draws the first output of each node in a square of a grid, which covers the
// UVs from 0 to 1 and is filled by rows from the top. Sets `cells[i]` to the square of node i, or
// to -1 if it has none, and `*column_count`.
const char *write_preview_shader(Generator *generator, int *cells, int *column_count);

#endif
