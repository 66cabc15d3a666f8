// The built-in uniforms, textures and keywords that a draw receives, like Unity's global shader
// properties. Sets nest: a light's is a child of a view's, and the innermost that defines a name
// takes precedence.
#ifndef FRAME_SHADER_GLOBALS_H
#define FRAME_SHADER_GLOBALS_H

#include "frame/graph.h"
#include "scene/value.h"

// A texture with its sampler state.
typedef struct {
    const Texture *texture;
    TextureHandle handle; // the version to read if passes produce the texture, else null
    TextureFilter filter;
    TextureWrap wrap;
    int anisotropy;
    // The size that shaders see in NAME_TexelSize. Dynamic resolution does not change it.
    float width;
    float height;
    bool overrides_material; // takes precedence over a texture that the preset assigns
} SampledTexture;

typedef struct ShaderGlobals {
    Arena *arena;
    const struct ShaderGlobals *parent;
    Map values;
    Map textures;
    ARRAY(const char *) keywords;
    // If not null, is called with `provider_context` for a name that `values` lacks. It returns a
    // set that may define the name, or null. This defers values that are expensive and often
    // unused.
    const struct ShaderGlobals *(*provider)(void *context, Text name);
    void *provider_context;
} ShaderGlobals;

// Returns an empty set in `arena`. `parent` may be null.
[[nodiscard]] ShaderGlobals *globals_create(Arena *arena, const ShaderGlobals *parent);
// Returns an empty child of `parent`, in the same arena.
[[nodiscard]] ShaderGlobals *globals_create_child(const ShaderGlobals *parent);
// Returns a child of `parent` with the textures that `source` itself defines, and nothing else.
[[nodiscard]] ShaderGlobals *globals_copy_textures(const ShaderGlobals *source,
                                                   const ShaderGlobals *parent);

// The setters borrow `name` and `keyword`, and copy the value.
void globals_set_vectors(ShaderGlobals *globals, const char *name, const vec4s *vectors, int count);
void globals_set_vector(ShaderGlobals *globals, const char *name, vec4s vector);
void globals_set_floats(ShaderGlobals *globals, const char *name, float x, float y, float z,
                        float w);
void globals_set_matrix(ShaderGlobals *globals, const char *name, mat4s matrix);
void globals_set_matrices(ShaderGlobals *globals, const char *name, const mat4s *matrices,
                          int count);
void globals_set_texture(ShaderGlobals *globals, const char *name, SampledTexture texture);
void globals_enable_keyword(ShaderGlobals *globals, const char *keyword);
// Adds everything that `source` itself defines.
void globals_set_all(ShaderGlobals *globals, const ShaderGlobals *source);

// These search `globals`, which may be null, and its ancestors. They return null if none defines
// `name`. `hash` is map_hash(name).
const Value *globals_find_value(const ShaderGlobals *globals, Text name, uint32_t hash);
const SampledTexture *globals_find_texture(const ShaderGlobals *globals, const char *name);

// These return the texture with clamped addressing and its actual size.
SampledTexture sampled_texture_from_image(const Texture *texture, TextureFilter filter);
SampledTexture sampled_texture_from_handle(TextureHandle handle, TextureFilter filter);

// Returns a value that points to `row_major`, which receives the transposed `matrix`.
Value value_from_matrix(mat4s matrix, mat4s *row_major);

#endif
