// The named values that materials, objects and the scene assign to uniforms and textures.
#ifndef SCENE_VALUE_H
#define SCENE_VALUE_H

#include "asset/texture.h"
#include "base/map.h"
#include "base/transform.h"

typedef enum {
    SOURCE_IMAGE,
    SOURCE_SKY,   // a cube map of the built-in sky
    SOURCE_PROBE, // a cube map of the scene, seen from a point
} TextureSource;

typedef struct {
    TextureSource source;
    const Texture *image; // for SOURCE_IMAGE; of any shape if Properties does not list the uniform
    vec3s probe;          // for SOURCE_PROBE
    TextureFilter filter;
    TextureWrap wrap;
    int anisotropy;  // the maximum sample count along the axis of anisotropy; 0 and 1 disable it
    bool is_default; // the preset assigned nothing, and `image` is the property's default
} TextureValue;

// Colours are already in the scene's colour space. A texture's tiling and offset are a separate
// value, NAME_ST.
typedef struct {
    const char *name;
    const TextureValue *texture; // null for numbers
    const float *numbers;
    int count;
    int columns; // the length of the innermost arrays, if written as nested arrays; otherwise 0
    int rows;    // the length of the arrays around those, if nested three deep; otherwise 0
} Value;

// Zeroed is empty.
typedef struct {
    const Value *items;
    int count;
    Map indices; // from a name to its item's index
} ValueSet;

// Returns the item called `name`, or null. `hash` is map_hash(name).
const Value *values_find(const ValueSet *values, Text name, uint32_t hash);

// Writes `value` to the words of `uniform` in a program's uniform `block`, converted to the
// uniform's type. Components that the value lacks are zero.
void value_write(const Value *value, const IrUniform *uniform, uint32_t *block);

#endif
