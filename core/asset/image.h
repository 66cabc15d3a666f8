// Decodes image files.
#ifndef ASSET_IMAGE_H
#define ASSET_IMAGE_H

#include "asset/texture.h"
#include "base/diagnostics.h"
#include "base/files.h"

typedef struct {
    int width;
    int height;
    bool is_float; // four floats a texel, as for a 16-bit or HDR file; otherwise four bytes
    bool is_hdr;   // the floats are linear light
    void *texels;  // top row first
} Image;

// Whether the host must first convert the file to a PONDIMAG: true for TIFF, PSD, OpenEXR and
// Unity's serialized textures.
bool image_needs_conversion(const File *file);
bool image_is_converted(const File *file);

// Sets the size and `is_hdr` of `image`. Returns false, after reporting to `errors` without a
// location, if the format is unknown or the size exceeds LIMIT_TEXTURE_SIZE.
[[nodiscard]] bool image_read_header(const File *file, Image *image, Diagnostics *errors);
// Sets the texels of an image whose header was read; the caller releases them with free(). Fails as
// image_read_header() does.
[[nodiscard]] bool image_decode(const File *file, Image *image, Diagnostics *errors);

#endif
