// Clipping and the viewport transform. Triangles are clipped only by the near and far planes and by
// a guard band far outside the target, so most need no clipping.
#ifndef SOFT_RASTER_CLIP_H
#define SOFT_RASTER_CLIP_H

#include "soft/simd.h"

constexpr int SUBPIXEL_BITS = 8;
constexpr int SUBPIXELS = 1 << SUBPIXEL_BITS;
constexpr int GUARD_PIXELS = 12000; // in each direction from pixel (0, 0)
constexpr int NEEDS_CLIPPING = INT32_MIN;
constexpr int MAX_POLYGON_CORNERS =
    12; // each of seven planes adds one; rounded up to whole vectors

// The position is in subpixels from the centre of the first pixel.
typedef struct {
    alignas(16) int32_t x; // or NEEDS_CLIPPING
    int32_t y;
    float z;
    float inverse_w;
} ScreenVertex;

typedef struct {
    float half_size[2]; // in subpixels
    float guard[2];     // the largest x / w and y / w
    bool clips_depth;
} Viewport;

// A clipped triangle. Varyings are not clipped: each corner carries its barycentric weights for the
// original second and third vertices.
typedef struct {
    ScreenVertex corners[MAX_POLYGON_CORNERS];
    Floats weights[MAX_POLYGON_CORNERS]; // (1, second weight, third weight, 1)
    int count;
} Polygon;

// Returns the viewport of a target of `width` by `height` pixels.
Viewport viewport_create(int width, int height, bool clips_depth);
// Projects `count` clip positions, `stride` vectors apart, to `screen`. Both arrays must have
// capacity for `count` rounded up to a multiple of 4.
void project_vertices(const Viewport *viewport, const Floats *positions, int stride, int count,
                      ScreenVertex *screen);
// Clips and projects a triangle into `polygon`, which is empty if any position is not finite.
void clip_triangle(const Viewport *viewport, const Floats positions[3], Polygon *polygon);

#endif
