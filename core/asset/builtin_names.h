// The prefix of built-in resources, and the names of the built-in images, which hosts supply.
#ifndef ASSET_BUILTIN_NAMES_H
#define ASSET_BUILTIN_NAMES_H

#include "base/text.h"

#define BUILTIN_PREFIX "builtin:"

// Returns a pointer into `name`.
static inline const char *strip_builtin_prefix(const char *name) {
    return string_starts_with(name, BUILTIN_PREFIX) ? name + sizeof BUILTIN_PREFIX - 1 : name;
}

#define BUILTIN_IMAGES                                                                             \
    "bricks", "bricks-normal", "bricks-height", "bricks-mask", "tiles", "tiles-normal", "wood",    \
        "wood-normal", "pebbles", "pebbles-normal", "checker", "uv-grid", "picture", "foam",       \
        "caustics", "water-normal", "bumps-normal", "noise", "voronoi", "color-noise", "noise-3d", \
        "ramp-toon", "ramp-warm", "ramp-smooth", "ramp-fire", "mask", "sprite", "sprite-sheet",    \
        "particle", "matcap"

#define BUILTIN_ENVIRONMENTS "sky", "studio", "sunset", "park", "night"

#endif
