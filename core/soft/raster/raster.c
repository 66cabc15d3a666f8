// Rasterization with exact integer edge functions, which are negative outside. Triangle setup uses
// one SIMD lane per edge, and traversal one lane per pixel of a quad. The early depth test is fused
// into the traversal loop.
#include "soft/raster/raster.h"

// An edge function changes by less than this across a tile, so beyond it only its sign matters.
constexpr int EDGE_LIMIT = 1 << 30;
constexpr int MIN_COLUMNS_FOR_SPANS = 5;

static_assert(2LL * GUARD_PIXELS * SUBPIXELS * (TILE_WIDTH + TILE_HEIGHT + 4) < EDGE_LIMIT,
              "the guard band is too wide for the tile");

typedef enum {
    TRAVERSAL_FULL,   // the triangle covers its whole bounding box
    TRAVERSAL_BOUNDS, // every quad of the bounding box is tested
    TRAVERSAL_SPANS,  // each row's span is computed first
} Traversal;

// The corners, in subpixels from the tile's first pixel. The last lane repeats the first.
typedef struct {
    Ints x;
    Ints y;
} Corners;

typedef struct {
    int first_column; // of quads
    int last_column;
    int first_row;
    int last_row;
    Ints at_first_pixel; // each edge's function
    Ints per_x;
    Ints per_y;
    Traversal traversal;
    const TriangleSetup *setup;
    QuadCoverage setup_bits;
} EdgeWalk;

void clip_stream_triangle(const Draw *draw, Triangle triangle, Polygon *polygon) {
    const Floats positions[3] = {*triangle_get_vertex(&triangle, 0),
                                 *triangle_get_vertex(&triangle, 1),
                                 *triangle_get_vertex(&triangle, 2)};
    clip_triangle(&draw->viewport, positions, polygon);
}

ClippedTriangle get_fan_triangle(const Polygon *polygon, int index) {
    return (ClippedTriangle){
        {&polygon->corners[0], &polygon->corners[index + 1], &polygon->corners[index + 2]},
        {&polygon->weights[0], &polygon->weights[index + 1], &polygon->weights[index + 2]}};
}

ALWAYS_INLINE bool find_bounds(EdgeWalk *walk, const Tile *tile, const Ints points[3]) {
    Ints minimum = ints_min(ints_min(points[0], points[1]), points[2]);
    Ints maximum = ints_max(ints_max(points[0], points[1]), points[2]);
    Ints first =
        ints_max((Ints)((Words)minimum + (SUBPIXELS - 1)) >> (SUBPIXEL_BITS + 1), ints_splat(0));
    Ints last = ints_min(maximum >> (SUBPIXEL_BITS + 1), (Ints){tile->columns - 1, tile->rows - 1});
    walk->first_column = first[0];
    walk->first_row = first[1];
    walk->last_column = last[0];
    walk->last_row = last[1];
    return walk->first_column <= walk->last_column && walk->first_row <= walk->last_row;
}

ALWAYS_INLINE Floats to_floats(Ints integers) {
    return __builtin_convertvector(integers, Floats);
}

// Returns floor((per_x x + per_y y + bias) / SUBPIXELS). The products need 47 bits, but their low
// 32 are exact, and a float estimate detects results so large that only the sign matters.
ALWAYS_INLINE Ints evaluate_edges(Ints per_x, Ints per_y, Ints x, Ints y, Ints bias) {
    Ints whole_x = (x + SUBPIXELS / 2) >> SUBPIXEL_BITS;
    Ints whole_y = (y + SUBPIXELS / 2) >> SUBPIXEL_BITS;
    Ints remainder = per_x * (x - whole_x * SUBPIXELS) + per_y * (y - whole_y * SUBPIXELS) + bias;
    Words wrapped = (Words)per_x * (Words)whole_x + (Words)per_y * (Words)whole_y +
                    (Words)(remainder >> SUBPIXEL_BITS);
    Floats estimate = to_floats(per_x) * to_floats(whole_x) + to_floats(per_y) * to_floats(whole_y);
    Ints limit = EDGE_LIMIT | ((Ints)estimate & INT32_MIN); // with that sign
    return ints_select(floats_abs(estimate) < (float)EDGE_LIMIT, (Ints)wrapped, limit);
}

// Returns false if every pixel in the bounds is outside some edge.
ALWAYS_INLINE bool set_up_edges(EdgeWalk *walk, Corners corners, int64_t area) {
    Ints flip = ints_splat((int32_t)(area >> 63));
    Ints per_x = ((corners.y - SHUFFLE(corners.y, corners.y, 1, 2, 0, 1)) ^ flip) - flip;
    Ints per_y = ((SHUFFLE(corners.x, corners.x, 1, 2, 0, 1) - corners.x) ^ flip) - flip;
    Ints fill_rule_bias = per_x - (per_y > 0) <= 0; // neither a left nor a top edge
    Ints values = evaluate_edges(per_x, per_y, walk->first_column * 2 * SUBPIXELS - corners.x,
                                 walk->first_row * 2 * SUBPIXELS - corners.y, fill_rule_bias);
    walk->at_first_pixel = values;
    walk->per_x = per_x;
    walk->per_y = per_y;
    int columns = walk->last_column - walk->first_column + 1;
    walk->traversal = TRAVERSAL_BOUNDS;
    if (columns < MIN_COLUMNS_FOR_SPANS) {
        return true;
    }
    const Ints zero = {};
    Ints x_extent = per_x * (2 * columns - 1);
    Ints y_extent = per_y * (2 * (walk->last_row - walk->first_row) + 1);
    bool is_full = !ints_bitmask(values + ints_min(x_extent, zero) + ints_min(y_extent, zero));
    walk->traversal = is_full ? TRAVERSAL_FULL : TRAVERSAL_SPANS;
    return !ints_bitmask(values + ints_max(x_extent, zero) + ints_max(y_extent, zero));
}

ALWAYS_INLINE Floats get_corner_attributes(const ClippedTriangle *triangle, int corner) {
    Floats vertex = floats_load(triangle->corners[corner]);
    return SHUFFLE(vertex, vertex, 3, 3, 3, 2) * *triangle->weights[corner];
}

ALWAYS_INLINE void set_up_planes(TriangleSetup *setup, const ClippedTriangle *triangle,
                                 Corners corners, int64_t area) {
    Floats first = get_corner_attributes(triangle, 0);
    Floats to_second = get_corner_attributes(triangle, 1) - first;
    Floats to_third = get_corner_attributes(triangle, 2) - first;
    Floats x = to_floats(corners.x); // exactly, and so are their differences
    Floats y = to_floats(corners.y);
    Floats scale = floats_splat(SUBPIXELS / (float)area);
    Floats x_extent = (x - x[0]) * scale;
    Floats y_extent = (y - y[0]) * scale;
    setup->per_column = to_second * y_extent[2] - to_third * y_extent[1];
    setup->per_row = to_third * x_extent[1] - to_second * x_extent[2];
    setup->at_origin = first - (setup->per_column * x[0] + setup->per_row * y[0]) / SUBPIXELS;
}

static void apply_depth_bias(TriangleSetup *setup, const RenderState *state) {
    float slope = MAX(fabsf(setup->per_column[PLANE_DEPTH]), fabsf(setup->per_row[PLANE_DEPTH]));
    setup->at_origin[PLANE_DEPTH] += state->offset_factor * slope + state->offset_units * 0x1p-24F;
}

ALWAYS_INLINE Floats get_row_depth(const Tile *tile, const TriangleSetup *setup, int row) {
    return setup->at_origin[PLANE_DEPTH] + setup->per_row[PLANE_DEPTH] * tile->row_y[row];
}

Floats interpolate_depth(const Tile *tile, const TriangleSetup *setup, uint32_t quad) {
    Floats x_extent = setup->per_column[PLANE_DEPTH] * tile->column_x[quad % TILE_COLUMNS];
    return floats_saturate(get_row_depth(tile, setup, (int)(quad / TILE_COLUMNS)) + x_extent);
}

ALWAYS_INLINE Ints apply_early_tests(Tile *tile, const DepthStencilTests *tests,
                                     DepthStencilPath kind, const TriangleSetup *setup,
                                     uint32_t quad, Floats depth, Ints covered) {
    if (kind == TESTS_NONE) {
        return covered;
    }
    if (kind == TESTS_GENERAL) {
        return ints_bitmask(covered)
                   ? apply_depth_stencil(tile, tests, setup->is_front, quad, depth, covered)
                   : covered;
    }
    Floats stored = tile->depth[quad];
    if (kind != TESTS_DEPTH_READ) {
        tile->depth[quad] = floats_max(stored, (Floats)((Ints)depth & covered));
    }
    return covered & (depth >= stored);
}

ALWAYS_INLINE Ints evaluate_edge_in_quad(const EdgeWalk *walk, int edge) {
    const Ints second_column = {0, -1, 0, -1};
    const Ints second_row = {0, 0, -1, -1};
    return walk->at_first_pixel[edge] + (walk->per_x[edge] & second_column) +
           (walk->per_y[edge] & second_row);
}

// Sets span[0] to the first quad of `row` that may be covered, and narrows span[1] to the end.
ALWAYS_INLINE void find_span(const EdgeWalk *walk, int row, Floats reciprocals, int span[2]) {
    const Ints zero = {};
    Ints quad_maximum = walk->at_first_pixel + walk->per_y * (2 * (row - walk->first_row)) +
                        ints_max(walk->per_x, zero) + ints_max(walk->per_y, zero);
    Floats crossings = to_floats(quad_maximum) * reciprocals;
    crossings = floats_min(floats_max(floats_splat(0), crossings), floats_splat(TILE_COLUMNS));
    Ints nearest = (Ints)(crossings + ROUNDING_BIAS) - (Ints)floats_splat(ROUNDING_BIAS);
    Ints starts = nearest & (walk->per_x > 0);
    Ints ends = nearest | ((walk->per_x >= 0) & TILE_COLUMNS);
    span[0] = MAX(MAX(starts[0], starts[1]), starts[2]);
    span[1] = MIN(span[1], MIN(MIN(ends[0], ends[1]), ends[2]) + 1);
}

// Branch-free on coverage, which is unpredictable for small triangles.
ALWAYS_INLINE int walk_quads(Tile *tile, const DepthStencilTests *tests, DepthStencilPath kind,
                             Traversal traversal, const EdgeWalk *walk, QuadCoverage *fragments) {
    const Floats depth_per_column = floats_splat(walk->setup->per_column[PLANE_DEPTH]);
    const Floats reciprocals = -0.5F / to_floats(walk->per_x);
    Ints row_start[3] = {evaluate_edge_in_quad(walk, 0), evaluate_edge_in_quad(walk, 1),
                         evaluate_edge_in_quad(walk, 2)};
    QuadCoverage *next = fragments;
    for (int row = walk->first_row; row <= walk->last_row; row++) {
        int span[2] = {0, walk->last_column - walk->first_column + 1};
        if (traversal == TRAVERSAL_SPANS) {
            find_span(walk, row, reciprocals, span);
        }
        Ints inside[3];
        for (int i = 0; i < 3; i++) {
            inside[i] = row_start[i] + ints_splat(2 * walk->per_x[i]) * span[0];
            row_start[i] += 2 * walk->per_y[i];
        }
        Floats row_depth = get_row_depth(tile, walk->setup, row);
        uint32_t quad = (uint32_t)(row * TILE_COLUMNS + walk->first_column + span[0]);
        const Floats *x = tile->column_x + MIN(walk->first_column + span[0], TILE_COLUMNS);
        for (int count = span[1] - span[0]; count > 0; count--, quad++, x++) {
            Ints covered = traversal == TRAVERSAL_FULL ? ints_splat(-1)
                                                       : (inside[0] | inside[1] | inside[2]) >= 0;
            Floats depth = floats_saturate(row_depth + depth_per_column * *x);
            uint32_t pixels = ints_bitmask(
                apply_early_tests(tile, tests, kind, walk->setup, quad, depth, covered));
            if (kind != TESTS_DEPTH_ONLY) {
                *next = walk->setup_bits + (quad << COVERAGE_QUAD_SHIFT) + pixels;
                next += pixels != 0;
            }
            for (int i = 0; i < 3; i++) {
                inside[i] += 2 * walk->per_x[i];
            }
        }
    }
    return (int)(next - fragments);
}

ALWAYS_INLINE int walk_with_tests(Tile *tile, const DepthStencilTests *tests, DepthStencilPath kind,
                                  const EdgeWalk *walk, QuadCoverage *fragments) {
    if (walk->traversal == TRAVERSAL_BOUNDS) {
        return walk_quads(tile, tests, kind, TRAVERSAL_BOUNDS, walk, fragments);
    }
    return walk->traversal == TRAVERSAL_FULL
               ? walk_quads(tile, tests, kind, TRAVERSAL_FULL, walk, fragments)
               : walk_quads(tile, tests, kind, TRAVERSAL_SPANS, walk, fragments);
}

ALWAYS_INLINE int walk_triangle(Tile *tile, const DepthStencilTests *tests, const EdgeWalk *walk,
                                QuadCoverage *fragments) {
    switch (tests->kind) {
    case TESTS_NONE:
        return walk_with_tests(tile, tests, TESTS_NONE, walk, fragments);
    case TESTS_DEPTH_READ:
        return walk_with_tests(tile, tests, TESTS_DEPTH_READ, walk, fragments);
    case TESTS_DEPTH_READ_WRITE:
        return walk_with_tests(tile, tests, TESTS_DEPTH_READ_WRITE, walk, fragments);
    case TESTS_DEPTH_ONLY:
        return walk_with_tests(tile, tests, TESTS_DEPTH_ONLY, walk, fragments);
    default:
        return walk_quads(tile, tests, TESTS_GENERAL, TRAVERSAL_SPANS, walk, fragments);
    }
}

int rasterize_triangle(Tile *tile, const Draw *draw, const ClippedTriangle *triangle,
                       int setup_offset, QuadCoverage *fragments) {
    int64_t area =
        compute_screen_area(triangle->corners[0], triangle->corners[1], triangle->corners[2]);
    const Ints origin = {tile->x * SUBPIXELS, tile->y * SUBPIXELS};
    Ints points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = (Ints)((Words)floats_load(triangle->corners[i]) - (Words)origin);
    }
    Ints first_two = SHUFFLE(points[0], points[1], 0, 4, 1, 5);
    Ints last_two = SHUFFLE(points[2], points[0], 0, 4, 1, 5);
    Corners corners = {SHUFFLE(first_two, last_two, 0, 1, 4, 5),
                       SHUFFLE(first_two, last_two, 2, 3, 6, 7)};
    TriangleSetup *setup = (TriangleSetup *)&tile->setups[setup_offset];
    EdgeWalk walk = {.setup = setup,
                     .setup_bits = (QuadCoverage)setup_offset << COVERAGE_SETUP_SHIFT};
    if (is_culled(draw, area) || !find_bounds(&walk, tile, points) ||
        !set_up_edges(&walk, corners, area)) {
        return 0;
    }
    set_up_planes(setup, triangle, corners, area);
    setup->is_front = -(int32_t)draw_is_front(draw, area);
    if (draw->has_depth_bias) {
        apply_depth_bias(setup, &draw->command->state);
    }
    return walk_triangle(tile, &draw->early_tests, &walk, fragments);
}

void set_up_varyings(TriangleSetup *setup, const Triangle *triangle) {
    const Floats *first = triangle_get_vertex(triangle, 0);
    const Floats *second = triangle_get_vertex(triangle, 1);
    const Floats *third = triangle_get_vertex(triangle, 2);
    setup->w[0] = second[0][3];
    setup->w[1] = third[0][3];
    for (int i = 1; i < triangle->batch->vertex_vectors; i++) {
        setup->varyings[i - 1] =
            (VaryingSetup){first[i], second[i] - first[i], third[i] - first[i]};
    }
}
