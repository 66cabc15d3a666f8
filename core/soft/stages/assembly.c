// Turns a list of primitives into a batch of triangles for the rasterizer. A point becomes a square
// of one pixel. A line becomes a parallelogram that is one pixel thick along its minor axis, so it
// covers one pixel in each column or row, as Direct3D's aliased lines do.
#include <math.h>

#include "soft/stages/generator.h"

uint64_t get_list_bytes(const PrimitiveList *list) {
    return get_vertex_bytes(list->vertex_count, list->vertex_vectors) +
           (uint64_t)list->primitive_count * (uint64_t)list->corner_count * sizeof(uint32_t) +
           2 * STAGE_MEMORY_ALIGNMENT;
}

static PrimitiveList get_expanded_size(const PrimitiveList *list) {
    return (PrimitiveList){.vertex_vectors = list->vertex_vectors,
                           .vertex_count = 4 * list->primitive_count,
                           .corner_count = 3,
                           .primitive_count = 2 * list->primitive_count};
}

uint64_t get_batch_bytes(const PrimitiveList *list) {
    static_assert(sizeof(ScreenVertex) == sizeof(Floats));
    if (list->corner_count == 3) {
        return get_vertex_bytes(list->vertex_count, 1) + STAGE_MEMORY_ALIGNMENT;
    }
    PrimitiveList triangles = get_expanded_size(list);
    return get_list_bytes(&triangles) + get_batch_bytes(&triangles);
}

// Returns half a pixel towards the left of the line, as a clip-space offset per unit of w. The
// direction is homogeneous, so it also holds for a line that passes behind the eye.
static Floats get_line_offset(Floats start, Floats end, Floats half_pixel) {
    Floats direction = end * start[3] - start * end[3];
    if (fabsf(direction[0]) * half_pixel[1] >= fabsf(direction[1]) * half_pixel[0]) {
        return (Floats){0, direction[0] < 0 ? -half_pixel[1] : half_pixel[1]};
    }
    return (Floats){direction[1] < 0 ? half_pixel[0] : -half_pixel[0]};
}

// Writes the four vertices of one point or line, in front-facing order.
static void expand_primitive(const Draw *draw, const PrimitiveList *list, int primitive,
                             Floats *vertices) {
    const float *half_size = draw->viewport.half_size;
    const Floats half_pixel = {SUBPIXELS / 2.0F / half_size[0], SUBPIXELS / 2.0F / half_size[1]};
    const Floats *ends[2];
    for (int i = 0; i < 2; i++) {
        uint32_t offset = list_get_vertex_offset(list, primitive, i % list->corner_count);
        ends[i] = list->vertices + offset / sizeof(Floats);
    }
    Floats along = {list->corner_count == 1 ? half_pixel[0] : 0};
    Floats across = get_line_offset(*ends[0], *ends[1], half_pixel);
    across = list->corner_count == 1 ? (Floats){0, half_pixel[1]} : across;
    across = draw->command->mirrored ? -across : across;
    for (int corner = 0; corner < 4; corner++, vertices += list->vertex_vectors) {
        bool is_end = corner == 1 || corner == 2;
        memcpy(vertices, ends[is_end], (size_t)list->vertex_vectors * sizeof(Floats));
        *vertices += ((is_end ? along : -along) + (corner < 2 ? -across : across)) * (*vertices)[3];
    }
}

// Both triangles begin at the primitive's first vertex, which gives the flat varyings.
static PrimitiveList expand_to_triangles(const Generator *generator, const PrimitiveList *list) {
    static const uint32_t CORNERS[6] = {0, 1, 2, 0, 2, 3};
    PrimitiveList triangles = get_expanded_size(list);
    triangles.vertices = stage_memory_allocate(
        generator->memory, get_vertex_bytes(triangles.vertex_count, list->vertex_vectors));
    uint32_t *indices =
        stage_memory_allocate(generator->memory, (size_t)list->primitive_count * sizeof CORNERS);
    triangles.indices = indices;
    for (int i = 0; i < list->primitive_count; i++) {
        expand_primitive(generator->draw, list, i,
                         triangles.vertices + 4 * i * list->vertex_vectors);
        for (int corner = 0; corner < COUNT_OF(CORNERS); corner++) {
            *indices++ = 4 * (uint32_t)i + CORNERS[corner];
        }
    }
    return triangles;
}

PrimitiveBatch assemble_batch(const Generator *generator, const PrimitiveList *list) {
    PrimitiveList triangles =
        list->corner_count == 3 ? *list : expand_to_triangles(generator, list);
    ScreenVertex *screen_vertices =
        stage_memory_allocate(generator->memory, get_vertex_bytes(triangles.vertex_count, 1));
    project_vertices(&generator->draw->viewport, triangles.vertices, triangles.vertex_vectors,
                     triangles.vertex_count, screen_vertices);
    return (PrimitiveBatch){
        .vertices = triangles.vertices,
        .screen_vertices = screen_vertices,
        .vertex_vectors = triangles.vertex_vectors,
        .indices = triangles.indices,
        .base_vertex = triangles.base_vertex,
        .triangle_count = triangles.primitive_count,
    };
}
