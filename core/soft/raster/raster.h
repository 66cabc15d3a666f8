// Triangle setup and rasterization within one tile.
#ifndef SOFT_RASTER_RASTER_H
#define SOFT_RASTER_RASTER_H

#include "soft/draw.h"

// An unclipped triangle, or one triangle of a clipped polygon's fan. It borrows its vertices.
typedef struct {
    const ScreenVertex *corners[3];
    const Floats *weights[3]; // as in a Polygon
} ClippedTriangle;

// Returns twice the signed area in subpixels: positive if the vertices wind from +x towards +y.
static inline int64_t compute_screen_area(const ScreenVertex *a, const ScreenVertex *b,
                                          const ScreenVertex *c) {
    return (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(c->x - a->x) * (b->y - a->y);
}

static inline bool is_culled(const Draw *draw, int64_t area) {
    return (area == 0) | ((area > 0 ? 1 : -1) == draw->culled_winding);
}

static inline ClippedTriangle get_unclipped_triangle(const Triangle *triangle) {
    static const Floats weights[3] = {{1, 0, 0, 1}, {1, 1, 0, 1}, {1, 0, 1, 1}};
    return (ClippedTriangle){{triangle_get_screen_vertex(triangle, 0),
                              triangle_get_screen_vertex(triangle, 1),
                              triangle_get_screen_vertex(triangle, 2)},
                             {&weights[0], &weights[1], &weights[2]}};
}

// Clips `triangle` to the draw's viewport, into `polygon`.
void clip_stream_triangle(const Draw *draw, Triangle triangle, Polygon *polygon);
// Returns triangle `index` of the fan of `polygon`, which has `count - 2` of them.
ClippedTriangle get_fan_triangle(const Polygon *polygon, int index);

// Rasterizes `triangle`, applies the draw's early tests, and writes the surviving quads to
// `fragments`, which needs capacity for TILE_QUADS + 1. Returns their count. Sets the plane
// equations and the facing of the TriangleSetup at `tile->setups[setup_offset]`.
int rasterize_triangle(Tile *tile, const Draw *draw, const ClippedTriangle *triangle,
                       int setup_offset, QuadCoverage *fragments);
// Completes `setup` with the varyings of `triangle`.
void set_up_varyings(TriangleSetup *setup, const Triangle *triangle);
// Returns the triangle's depth at the pixels of `quad`, clamped to [0, 1].
Floats interpolate_depth(const Tile *tile, const TriangleSetup *setup, uint32_t quad);

#endif
