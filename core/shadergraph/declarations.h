// Writes the declarations that follow from what the nodes' code uses.
#ifndef SHADERGRAPH_DECLARATIONS_H
#define SHADERGRAPH_DECLARATIONS_H

#include "shadergraph/generator.h"

// The lines of ShaderLab's Properties block.
void write_properties(const Generator *generator, TextBuilder *output);
void write_keyword_pragmas(const Generator *generator, TextBuilder *output);
// The uniforms, textures and samplers that nodes or custom code read.
void write_uniforms(const Generator *generator, TextBuilder *output);

#endif
