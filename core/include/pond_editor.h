// Syntactic queries for editors. Each is a task, as pond.h defines, and works on text that need
// not compile. `source` is terminated UTF-8; offsets count UTF-16 code units. The result is JSON
// whose shape web/engine/source-types.ts documents, and belongs to the Pond until its next task.
#ifndef POND_EDITOR_H
#define POND_EDITOR_H

#include "pond.h"

// The shaders, code blocks, functions and globals in `source`, which may also hold prose.
const char *pond_outline_source(Pond *pond, const char *source);

// What kind of name can stand at `offset`. `is_hlsl` is true for an include file, and false for
// ShaderLab.
const char *pond_completion_context(Pond *pond, const char *source, int offset, bool is_hlsl);

#endif
