// Classifies a shader by its tags, its render state, the inputs of its compiled passes and its
// names. The starter's rule tables are conditions on these traits.
#ifndef STARTER_SHADER_TRAITS_H
#define STARTER_SHADER_TRAITS_H

#include "shaderlab/shader.h"

typedef enum : uint64_t {
    TRAIT_NONE = 0,

    // The role. Exactly one of these is set.
    ROLE_SOLID = 1 << 0, // shades a 3D object
    ROLE_FLAT = 1 << 1,  // a sprite, a UI element or an effect on UVs
    ROLE_WATER = 1 << 2,
    ROLE_SKY = 1 << 3,
    ROLE_IMAGE_EFFECT = 1 << 4,

    // Tags and properties
    TRAIT_PREVIEWS_AS_SKYBOX = 1 << 5,
    TRAIT_PREVIEWS_AS_PLANE = 1 << 6,
    TRAIT_BACKGROUND_QUEUE = 1 << 7,
    TRAIT_TRANSPARENT_QUEUE = 1 << 8,
    TRAIT_HAS_CUBE = 1 << 9,
    TRAIT_HAS_NORMAL_MAP = 1 << 10,
    TRAIT_HAS_NON_COLOR_PASS = 1 << 11, // such as a ShadowCaster

    // The render state of the first colour pass
    TRAIT_TRANSPARENT = 1 << 12, // by its queue or its blend state
    TRAIT_ADDITIVE = 1 << 13,
    TRAIT_CULLS_FRONT = 1 << 14,
    TRAIT_IGNORES_DEPTH = 1 << 15,
    TRAIT_BLIT_STATE = 1 << 16, // Cull Off, ZWrite Off and ZTest Always
    TRAIT_FAILS_CLEAR_STENCIL = 1 << 17,
    TRAIT_WRITES_STENCIL = 1 << 18,

    // Any colour pass
    TRAIT_WRITES_COLOR = 1 << 19,
    TRAIT_DRAWS_WHEN_OCCLUDED = 1 << 20, // ZTest Greater or GEqual
    TRAIT_MOVES_VERTICES = 1 << 21,
    TRAIT_READS_NORMALS = 1 << 22,
    TRAIT_READS_UV = 1 << 23,
    TRAIT_READS_VERTEX_COLORS = 1 << 24,
    TRAIT_READS_MAIN_TEXTURE = 1 << 25,
    TRAIT_READS_BLIT_TEXTURE = 1 << 26,
    TRAIT_READS_DEPTH = 1 << 27,
    TRAIT_READS_SCENE = 1 << 28, // through a GrabPass or a camera texture
    TRAIT_READS_CAMERA_POSITION = 1 << 29,
    TRAIT_PROJECTS_VERTICES = 1 << 30,     // the vertex stage applies the projection matrix
    TRAIT_GENERATES_PRIMITIVES = 1U << 31, // it has a geometry or tessellation stage
} TraitFlags;

typedef struct {
    const Shader *shader;
    VariantOptions variant; // for the default property values, in the starter's colour space
    TraitFlags flags;
    const char *title;          // search text of the shader's name and file name
    const char *property_names; // search text of all its properties' names
    int first_color_pass;       // -1 if there is none
    RenderState state;          // of that pass
    const File *graph_defaults; // of a Shader Graph: the host's JSON object of properties
} ShaderTraits;

// A conjunction of tests. A zero member tests nothing, so a zeroed condition always holds.
typedef struct {
    TraitFlags all;
    TraitFlags any;
    TraitFlags none;
    // Patterns for search_text_matches()
    const char *title;
    const char *not_title;
    const char *properties;
} Condition;

// Returns the traits of `shader`, with their strings allocated in `arena`.
ShaderTraits traits_analyze(Arena *arena, const Shader *shader);

// Returns whether `traits` meets every part of `condition`.
bool traits_satisfy(const ShaderTraits *traits, const Condition *condition);

// Returns the first of the rules, which are `stride` bytes apart and each start with a Condition,
// that `traits` satisfy. The last rule's condition must always hold.
const void *traits_find_rule(const ShaderTraits *traits, const void *rules, size_t stride);
#define FIND_RULE(traits, rules)                                                                   \
    ((const typeof((rules)[0]) *)traits_find_rule(traits, rules, sizeof(rules)[0]))

// Returns whether a `pass` with a custom LightMode belongs in the camera's image. One that would
// cover the usual pass is more likely meant for a mask or another render target.
bool pass_is_for_camera(Arena *arena, const Shader *shader, const ShaderPass *pass);
// Returns the program of `pass` in the traits' variant. Returns null for a GrabPass or after an
// error.
const IrProgram *traits_get_program(const ShaderTraits *traits, const ShaderPass *pass);

#endif
