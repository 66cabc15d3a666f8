// Finds the uniforms that only a script would set in Unity.
#ifndef STARTER_SCRIPT_UNIFORMS_H
#define STARTER_SCRIPT_UNIFORMS_H

#include "starter/shader_traits.h"

typedef struct {
    const char *name; // points into a compiled program
    SourcePos pos;    // of its declaration
    // Exactly one of these is not null.
    const IrUniform *uniform;
    const IrTextureSlot *texture;
} ScriptUniform;

typedef ARRAY(ScriptUniform) ScriptUniforms;

// Returns the uniforms and textures that the user's code declares and a colour pass reads, and that
// are neither properties nor set by the engine. The array is allocated in `arena`.
ScriptUniforms script_uniforms_find(Arena *arena, const ShaderTraits *traits);

#endif
