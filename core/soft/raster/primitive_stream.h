// The primitive stream: the output of a draw's vertex processing, and the only input of binning
// and rasterization. It is an ordered list of batches of indexed triangles. The vertex stage
// produces one batch per instance; a stage that generates primitives appends its own batches.
#ifndef SOFT_RASTER_PRIMITIVE_STREAM_H
#define SOFT_RASTER_PRIMITIVE_STREAM_H

#include "soft/raster/clip.h"

// A batch owns none of its arrays.
typedef struct {
    Floats *vertices; // `vertex_vectors` each: the clip position, then the varyings
    ScreenVertex *screen_vertices;
    int vertex_vectors;
    const uint32_t *indices; // three per triangle
    uint32_t base_vertex;    // the value in `indices` that refers to the first of `vertices`
    int triangle_count;
} PrimitiveBatch;

typedef struct {
    PrimitiveBatch *batches; // in drawing order
    int batch_count;
} PrimitiveStream;

// A triangle of a batch, as indices into the batch's own vertices.
typedef struct {
    const PrimitiveBatch *batch;
    uint32_t indices[3];
} Triangle;

// Primitive assembly: returns triangle `index` of `batch`.
static inline Triangle batch_get_triangle(const PrimitiveBatch *batch, int index) {
    const uint32_t *indices = batch->indices + (size_t)index * 3;
    uint32_t base = batch->base_vertex;
    return (Triangle){batch, {indices[0] - base, indices[1] - base, indices[2] - base}};
}

// Returns the clip position of vertex `corner` (0 to 2), which its varyings follow.
static inline const Floats *triangle_get_vertex(const Triangle *triangle, int corner) {
    const PrimitiveBatch *batch = triangle->batch;
    return batch->vertices + (size_t)triangle->indices[corner] * batch->vertex_vectors;
}

static inline const ScreenVertex *triangle_get_screen_vertex(const Triangle *triangle, int corner) {
    return &triangle->batch->screen_vertices[triangle->indices[corner]];
}

static inline bool triangle_needs_clipping(const Triangle *triangle) {
    const ScreenVertex *screen = triangle->batch->screen_vertices;
    const uint32_t *indices = triangle->indices;
    return (screen[indices[0]].x == NEEDS_CLIPPING) | (screen[indices[1]].x == NEEDS_CLIPPING) |
           (screen[indices[2]].x == NEEDS_CLIPPING);
}

#endif
