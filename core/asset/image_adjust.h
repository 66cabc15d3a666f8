// The options of Unity's texture importer that change an image's texels.
#ifndef ASSET_IMAGE_ADJUST_H
#define ASSET_IMAGE_ADJUST_H

#include "asset/image.h"

typedef enum { ALPHA_FROM_IMAGE, ALPHA_NONE, ALPHA_FROM_GRAYSCALE } AlphaSource;

// Each changes a decoded image in place.

void image_set_alpha(Image *image, AlphaSource source);
// Takes the image's brightness as a height map that tiles, and replaces it with an RGB normal map.
// `height_scale` is the importer's Bumpiness.
void image_convert_height_to_normals(Image *image, float height_scale);

// Rearranges an RGB normal map as Unity's desktop importer does (DXT5nm): (1, y, 1, x).
void image_pack_normals(Image *image);

#endif
