// Resolves the texture names of a draw to textures and sampler states.
#ifndef FRAME_TEXTURE_BINDING_H
#define FRAME_TEXTURE_BINDING_H

#include "frame/view.h"

// The sources of a draw's values.
typedef struct {
    const PassContext *context;
    const ShaderGlobals *globals;
    const SceneObject *object; // may be null
    const Material *material;
} BindingSources;

// Returns the texture that `name` refers to. Its `texture` member is null if nothing defines the
// name. It declares no read.
SampledTexture binding_find_texture(const BindingSources *sources, const char *name);

// Returns the binding of `slot`, with a default texture if the name is undefined or has another
// shape. Declares a read in the context's pass if the texture belongs to the graph.
TextureBinding binding_resolve_slot(const BindingSources *sources, const IrTextureSlot *slot);

#endif
