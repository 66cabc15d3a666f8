// The embedded text of the hlsl directory, from which a shader takes only what it needs.
#ifndef SHADERGRAPH_SNIPPETS_H
#define SHADERGRAPH_SNIPPETS_H

#include "base/map.h"

// Appends the definitions that `code` uses from hlsl/nodes.hlsl and from the pipeline's own file,
// directly or through each other, except those that `user_code` defines itself.
void append_used_functions(TextBuilder *output, bool is_builtin, const char *code,
                           const char *user_code);

// Appends the section of hlsl/shader.template that begins with "@@ name". There, "$name" is
// replaced by that string of `variables`, and a line that begins with "?name" or "?!name" is kept
// only if that variable is set, or is not.
void append_template(TextBuilder *output, const char *name, const Map *variables);

#endif
