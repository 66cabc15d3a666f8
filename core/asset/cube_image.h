// Converts a single image to a cube map. Its aspect ratio selects the layout: a strip of six faces,
// a cross, or else an equirectangular panorama.
#ifndef ASSET_CUBE_IMAGE_H
#define ASSET_CUBE_IMAGE_H

#include "asset/image.h"

// Returns the side of a face, in texels. Needs only the image's size.
int cube_get_face_size(const Image *image);
// Writes the six faces to the caller's buffer `faces`, in the texel format of `image`.
void cube_extract_faces(const Image *image, void *faces);

#endif
