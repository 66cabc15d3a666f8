// Selects the values that a starter preset assigns to the properties of a bare shader.
#ifndef STARTER_PROPERTY_RULES_H
#define STARTER_PROPERTY_RULES_H

#include <cjson/cJSON.h>

#include "starter/shader_traits.h"

// Returns a material's `properties` object, which the caller owns. It omits the properties whose
// defaults are suitable. `arena` is for temporary strings.
cJSON *starter_create_properties(Arena *arena, const ShaderTraits *traits);

// Returns the built-in environment for the background and for every cube map, so that reflections
// agree with the background.
const char *starter_select_environment(const ShaderTraits *traits);

#endif
