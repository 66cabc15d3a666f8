// Follows section 11.7 of the Direct3D 11.3 Functional Specification. A patch is an outer ring of
// points, subdivided by the edge factors, that is stitched to a regular interior.
//
// Locations are in 16.16 fixed point and symmetric about an edge's midpoint. So two patches that
// traverse a shared edge in opposite directions get exactly complementary coordinates.
#include "soft/stages/tessellator.h"

#include <math.h>

constexpr int32_t ONE = 1 << 16;

// A side of a ring, as indices of points. It includes both corners.
typedef struct {
    uint16_t points[MAX_TESSELLATION_FACTOR + 1];
    int segment_count;
} RingSide;

typedef struct {
    const IrTessellation *mode;
    const PatchPartitions *partitions;
    TessellationPattern *pattern;
} Tessellator;

// Factors

static int count_edges(IrDomain domain) {
    return domain == IR_DOMAIN_QUAD ? 4 : domain == IR_DOMAIN_TRIANGLE ? 3 : 2;
}

// A NaN `factor` is clamped to the minimum.
static Partition create_partition(IrPartitioning partitioning, float factor) {
    bool is_odd = partitioning == IR_PARTITIONING_FRACTIONAL_ODD;
    float minimum = partitioning == IR_PARTITIONING_FRACTIONAL_EVEN ? 2 : 1;
    factor = factor > minimum ? MIN(factor, (float)(MAX_TESSELLATION_FACTOR - is_odd)) : minimum;
    if (partitioning == IR_PARTITIONING_INTEGER) {
        return (Partition){(int32_t)ceilf(factor) * ONE, (int32_t)ceilf(factor)};
    }
    int32_t fixed = (int32_t)rintf(factor * ONE);
    int32_t segment_count = (fixed + ONE - 1) / ONE;
    return (Partition){fixed, segment_count + (segment_count % 2 != is_odd)};
}

static bool is_subdivided(const PatchPartitions *partitions) {
    bool result =
        partitions->inside[0].segment_count > 1 || partitions->inside[1].segment_count > 1;
    for (int edge = 0; edge < 4; edge++) {
        result |= partitions->edges[edge].segment_count > 1;
    }
    return result;
}

PatchPartitions partition_patch(const IrTessellation *mode, const float factors[6]) {
    PatchPartitions partitions = {};
    int edge_count = count_edges(mode->domain);
    for (int edge = 0; edge < edge_count; edge++) {
        if (!(factors[edge] > 0)) {
            return (PatchPartitions){};
        }
        bool is_line_count = mode->domain == IR_DOMAIN_ISOLINE && edge == 0;
        partitions.edges[edge] = create_partition(
            is_line_count ? IR_PARTITIONING_INTEGER : mode->partitioning, factors[edge]);
    }
    int inside_count = edge_count - 2;
    for (int axis = 0; axis < inside_count; axis++) {
        partitions.inside[axis] = create_partition(mode->partitioning, factors[4 + axis]);
    }
    // A subdivided patch needs an interior, so an inside factor of 1 counts as just above 1.
    for (int axis = 0; axis < inside_count && is_subdivided(&partitions); axis++) {
        if (partitions.inside[axis].segment_count == 1) {
            partitions.inside[axis] = create_partition(mode->partitioning, 1 + 1.0F / ONE);
        }
    }
    return partitions;
}

static int count_interior_points(IrDomain domain, const Partition inside[2]) {
    int count = inside[0].segment_count;
    if (domain == IR_DOMAIN_QUAD) {
        return (count - 1) * (inside[1].segment_count - 1);
    }
    // The rings have count - 2, count - 4, ... segments a side, and an even count ends in a point.
    int ring_count = (count - 1) / 2;
    return 3 * ring_count * (count - ring_count - 1) + (count % 2 == 0);
}

PatternSize measure_pattern(const IrTessellation *mode, const PatchPartitions *partitions) {
    const Partition *edges = partitions->edges;
    PatternSize size = {};
    if (mode->domain == IR_DOMAIN_ISOLINE) {
        size.primitive_count = edges[0].segment_count * edges[1].segment_count;
        size.point_count = size.primitive_count + edges[0].segment_count;
    } else if (edges[0].segment_count) {
        int boundary_count = edges[0].segment_count + edges[1].segment_count +
                             edges[2].segment_count + edges[3].segment_count;
        int interior_count = count_interior_points(mode->domain, partitions->inside);
        // Euler's formula for a triangulated disc.
        size =
            (PatternSize){boundary_count + interior_count, boundary_count + 2 * interior_count - 2};
    }
    size.primitive_count = mode->corner_count == 1 ? size.point_count : size.primitive_count;
    return size;
}

// Locations

// Returns the location of point `index`, from 0 to `partition.segment_count`. A fractional factor
// blends its subdivision with the one of two segments fewer, in which one segment of each half has
// length 0. Successive factors split the segments of the previous power of two in order.
static int32_t locate_point(Partition partition, int index) {
    int count = partition.segment_count;
    if (2 * index >= count) {
        return 2 * index == count ? ONE / 2 : ONE - locate_point(partition, count - index);
    }
    int32_t fine = (index * ONE + count / 2) / count;
    int32_t coarse_weight = (count * ONE - partition.factor) / 2;
    if (!coarse_weight) {
        return fine;
    }
    int coarse_count = count - 2;
    int half_count = coarse_count / 2;
    int split = half_count ? 2 * (half_count - (1 << (31 - __builtin_clz(half_count)))) + 1 : 0;
    int32_t coarse = ((index - (index > split)) * ONE + half_count) / coarse_count;
    return fine + (int32_t)((int64_t)(coarse - fine) * coarse_weight / ONE);
}

static uint16_t add_point(Tessellator *tessellator, int32_t u, int32_t v) {
    TessellationPattern *pattern = tessellator->pattern;
    float *point = pattern->points[pattern->point_count];
    point[0] = (float)u / ONE;
    point[1] = (float)v / ONE;
    point[2] = tessellator->mode->domain == IR_DOMAIN_TRIANGLE ? (float)(ONE - u - v) / ONE : 0;
    return (uint16_t)pattern->point_count++;
}

// Adds the point at `location` along `edge`. A triangle's point is `depth` inside the edge.
static uint16_t add_ring_point(Tessellator *tessellator, int edge, int32_t location,
                               int32_t depth) {
    if (tessellator->mode->domain == IR_DOMAIN_QUAD) {
        const int32_t points[4][2] = {
            {0, ONE - location}, {location, 0}, {ONE, location}, {ONE - location, ONE}};
        return add_point(tessellator, points[edge][0], points[edge][1]);
    }
    int32_t weights[3];
    weights[edge] = depth;
    weights[(edge + 2) % 3] = location - depth / 2;
    weights[(edge + 1) % 3] = ONE - depth - weights[(edge + 2) % 3];
    return add_point(tessellator, weights[0], weights[1]);
}

// Ring 0 is the boundary. Ring n of a triangle omits n segments at both ends of each side.
static void add_ring(Tessellator *tessellator, int ring, RingSide sides[4]) {
    int edge_count = count_edges(tessellator->mode->domain);
    const PatchPartitions *partitions = tessellator->partitions;
    for (int edge = 0; edge < edge_count; edge++) {
        Partition partition = ring ? partitions->inside[0] : partitions->edges[edge];
        int32_t depth = (2 * locate_point(partition, ring) + 1) / 3;
        sides[edge].segment_count = partition.segment_count - 2 * ring;
        for (int i = 0; i < sides[edge].segment_count; i++) {
            sides[edge].points[i] =
                add_ring_point(tessellator, edge, locate_point(partition, ring + i), depth);
        }
    }
    if (!sides[0].segment_count) {
        sides[0].points[0] = sides[1].points[0] = sides[2].points[0] =
            add_point(tessellator, ONE / 3, ONE / 3);
    }
    for (int edge = 0; edge < edge_count; edge++) {
        sides[edge].points[sides[edge].segment_count] = sides[(edge + 1) % edge_count].points[0];
    }
}

// Connectivity

// The corners are clockwise with u to the right and v downwards.
static void add_triangle(Tessellator *tessellator, int a, int b, int c) {
    TessellationPattern *pattern = tessellator->pattern;
    bool is_reversed = tessellator->mode->is_counterclockwise;
    pattern->indices[pattern->index_count++] = (uint16_t)a;
    pattern->indices[pattern->index_count++] = (uint16_t)(is_reversed ? c : b);
    pattern->indices[pattern->index_count++] = (uint16_t)(is_reversed ? b : c);
}

// Merges the segments of two parallel sides in the order of their midpoints. Ties are broken
// symmetrically about the middle.
static void stitch_sides(Tessellator *tessellator, const RingSide *outer, const RingSide *inner) {
    int i = 0;
    int j = 0;
    while (i < outer->segment_count || j < inner->segment_count) {
        int order = (2 * i + 1) * (inner->segment_count + 2) - (2 * j + 3) * outer->segment_count;
        bool is_outer_first = order ? order < 0 : 2 * i >= outer->segment_count;
        if (j == inner->segment_count || (i < outer->segment_count && is_outer_first)) {
            add_triangle(tessellator, outer->points[i], outer->points[i + 1], inner->points[j]);
            i++;
        } else {
            add_triangle(tessellator, inner->points[j], outer->points[i], inner->points[j + 1]);
            j++;
        }
    }
}

static void tessellate_triangle(Tessellator *tessellator) {
    RingSide rings[2][4] = {};
    add_ring(tessellator, 0, rings[0]);
    int ring_count = tessellator->partitions->inside[0].segment_count / 2;
    for (int ring = 1; ring <= ring_count; ring++) {
        add_ring(tessellator, ring, rings[ring % 2]);
        for (int edge = 0; edge < 3; edge++) {
            stitch_sides(tessellator, &rings[(ring - 1) % 2][edge], &rings[ring % 2][edge]);
        }
    }
    const RingSide *last = rings[ring_count % 2];
    if (last->segment_count) {
        add_triangle(tessellator, last[0].points[0], last[1].points[0], last[2].points[0]);
    }
}

static RingSide create_grid_side(int first_point, int step, int point_count) {
    RingSide side = {.segment_count = point_count - 1};
    for (int i = 0; i < point_count; i++) {
        side.points[i] = (uint16_t)(first_point + i * step);
    }
    return side;
}

// Adds the cell whose last corner is `point`, split from its first corner or else across that.
static void add_cell(Tessellator *tessellator, int point, int column_count,
                     bool is_split_at_first) {
    const int corners[5] = {point - 1, point - column_count - 1, point - column_count, point,
                            point - 1};
    const int *first = corners + is_split_at_first;
    add_triangle(tessellator, first[0], first[1], first[2]);
    add_triangle(tessellator, first[0], first[2], first[3]);
}

static void tessellate_quad(Tessellator *tessellator) {
    RingSide outer[4] = {};
    add_ring(tessellator, 0, outer);
    const Partition *inside = tessellator->partitions->inside;
    int column_count = inside[0].segment_count - 1;
    int row_count = inside[1].segment_count - 1;
    if (!column_count) {
        add_triangle(tessellator, 1, 2, 0);
        add_triangle(tessellator, 2, 3, 0);
        return;
    }
    int first = tessellator->pattern->point_count;
    for (int row = 0; row < row_count; row++) {
        for (int column = 0; column < column_count; column++) {
            int point = add_point(tessellator, locate_point(inside[0], column + 1),
                                  locate_point(inside[1], row + 1));
            if (row && column) {
                // The diagonals point at the centre of the patch.
                add_cell(tessellator, point, column_count,
                         (2 * column <= column_count) == (2 * row <= row_count));
            }
        }
    }
    int last = tessellator->pattern->point_count - 1;
    const RingSide inner[4] = {
        create_grid_side(last - column_count + 1, -column_count, row_count),
        create_grid_side(first, 1, column_count),
        create_grid_side(first + column_count - 1, column_count, row_count),
        create_grid_side(last, -1, column_count),
    };
    for (int edge = 0; edge < 4; edge++) {
        stitch_sides(tessellator, &outer[edge], &inner[edge]);
    }
}

// There is no line at v = 1.
static void tessellate_isolines(Tessellator *tessellator) {
    const Partition *edges = tessellator->partitions->edges;
    TessellationPattern *pattern = tessellator->pattern;
    for (int line = 0; line < edges[0].segment_count; line++) {
        for (int i = 0; i <= edges[1].segment_count; i++) {
            uint16_t point =
                add_point(tessellator, locate_point(edges[1], i), locate_point(edges[0], line));
            if (i) {
                pattern->indices[pattern->index_count++] = point - 1;
                pattern->indices[pattern->index_count++] = point;
            }
        }
    }
}

void tessellate_patch(const IrTessellation *mode, const PatchPartitions *partitions,
                      TessellationPattern *pattern) {
    Tessellator tessellator = {mode, partitions, pattern};
    pattern->point_count = 0;
    pattern->index_count = 0;
    if (!partitions->edges[0].segment_count) {
        return;
    }
    if (mode->domain == IR_DOMAIN_TRIANGLE) {
        tessellate_triangle(&tessellator);
    } else if (mode->domain == IR_DOMAIN_QUAD) {
        tessellate_quad(&tessellator);
    } else {
        tessellate_isolines(&tessellator);
    }
    if (mode->corner_count == 1) {
        pattern->index_count = pattern->point_count;
        for (int i = 0; i < pattern->point_count; i++) {
            pattern->indices[i] = (uint16_t)i;
        }
    }
}
