// Projection, and Sutherland-Hodgman clipping. Adjacent triangles get bit-identical points on a
// shared edge, because it is always intersected from its inner end, with the planes in one order.
#include "soft/raster/clip.h"

#include <float.h>

#include "base/memory.h"

constexpr float SIGNED_ROUNDING_BIAS = 1.5F * ROUNDING_BIAS;
constexpr float MIN_W = 1e-18F;

enum { X, Y, Z, W, WEIGHT_1, WEIGHT_2, POINT_SIZE };
// The w > 0 plane comes last, since the others nearly always make it redundant.
enum { PLANE_NEAR, PLANE_FAR, PLANE_SIDES, PLANE_EYE = PLANE_SIDES + 4, PLANE_COUNT };

typedef struct {
    double components[POINT_SIZE];
} ClipVertex;

typedef struct {
    ClipVertex points[MAX_POLYGON_CORNERS];
    int count;
} ClipPolygon;

Viewport viewport_create(int width, int height, bool clips_depth) {
    return (Viewport){
        .half_size = {(float)width * SUBPIXELS / 2, (float)height * SUBPIXELS / 2},
        .guard = {2 * GUARD_PIXELS / (float)width - 1, 2 * GUARD_PIXELS / (float)height - 1},
        .clips_depth = clips_depth,
    };
}

// Clamped, since rounding can leave a clipped point just outside the guard band.
ALWAYS_INLINE Ints snap_to_subpixels(Floats position, float half_size) {
    const Floats limit = floats_splat(GUARD_PIXELS * SUBPIXELS);
    Floats subpixels = position * half_size + (half_size - SUBPIXELS / 2.0F);
    Floats clamped = floats_min(floats_max(-limit, subpixels), limit);
    return (Ints)(clamped + SIGNED_ROUNDING_BIAS) - (Ints)floats_splat(SIGNED_ROUNDING_BIAS);
}

ALWAYS_INLINE Ints is_within(Floats value, Floats limit) {
    return (value <= limit) & (-limit <= value);
}

ALWAYS_INLINE Ints is_inside(const Viewport *viewport, const Floats clip[4]) {
    Floats w = clip[W];
    Ints is_z_inside = viewport->clips_depth ? (clip[Z] >= 0) & (clip[Z] <= w)
                                             : is_within(clip[Z], floats_splat(FLT_MAX));
    return is_z_inside & (w >= MIN_W) & (w <= FLT_MAX / GUARD_PIXELS / 2) &
           is_within(clip[X], w * viewport->guard[0]) & is_within(clip[Y], w * viewport->guard[1]);
}

ALWAYS_INLINE void project_four_vertices(const Viewport *viewport, const Floats *positions,
                                         int stride, bool is_clipped, ScreenVertex *screen) {
    const Floats rows[4] = {positions[0], positions[stride], positions[2 * stride],
                            positions[3 * stride]};
    Floats clip[4];
    floats_transpose(rows, clip);
    Floats inverse_w = 1 / clip[W];
    Ints x = snap_to_subpixels(clip[X] * inverse_w, viewport->half_size[0]);
    Ints y = snap_to_subpixels(-clip[Y] * inverse_w, viewport->half_size[1]);
    if (!is_clipped) {
        x = ints_select(is_inside(viewport, clip), x, ints_splat(NEEDS_CLIPPING));
    }
    const Floats fields[4] = {(Floats)x, (Floats)y, clip[Z] / clip[W], inverse_w};
    Floats vertices[4];
    floats_transpose(fields, vertices);
    for (int i = 0; i < 4; i++) {
        memcpy(&screen[i], &vertices[i], sizeof(ScreenVertex));
    }
}

void project_vertices(const Viewport *viewport, const Floats *positions, int stride, int count,
                      ScreenVertex *screen) {
    const Viewport local = *viewport;
    for (int i = 0; i < count; i += 4) {
        project_four_vertices(&local, positions + (size_t)i * stride, stride, false, screen + i);
    }
}

static double get_plane_distance(const Viewport *viewport, int plane, const ClipVertex *point) {
    const double *components = point->components;
    switch (plane) {
    case PLANE_EYE:
        return components[W] - MIN_W;
    case PLANE_NEAR:
        return viewport->clips_depth ? components[W] - components[Z] : 0;
    case PLANE_FAR:
        return viewport->clips_depth ? components[Z] : 0;
    default: {
        int axis = (plane - PLANE_SIDES) / 2;
        return viewport->guard[axis] * components[W] +
               ((plane - PLANE_SIDES) % 2 ? components[axis] : -components[axis]);
    }
    }
}

static ClipVertex intersect_edge(const ClipVertex *inner, const ClipVertex *outer, double inside,
                                 double outside) {
    double fraction = inside / (inside - outside);
    ClipVertex point;
    for (int i = 0; i < POINT_SIZE; i++) {
        point.components[i] =
            inner->components[i] + (outer->components[i] - inner->components[i]) * fraction;
    }
    return point;
}

// Rounding can make a polygon cross a plane more than twice, so the capacity is checked.
static void append_vertex(ClipPolygon *input, ClipVertex point) {
    if (input->count < MAX_POLYGON_CORNERS) {
        input->points[input->count++] = point;
    }
}

static void clip_to_plane(const Viewport *viewport, int plane, ClipPolygon *input) {
    double distances[MAX_POLYGON_CORNERS];
    bool crosses = false;
    for (int i = 0; i < input->count; i++) {
        distances[i] = get_plane_distance(viewport, plane, &input->points[i]);
        crosses |= distances[i] < 0;
    }
    if (!crosses) {
        return;
    }
    const ClipPolygon unclipped = *input;
    input->count = 0;
    for (int i = 0; i < unclipped.count; i++) {
        int next = (i + 1) % unclipped.count;
        if (distances[i] >= 0) {
            append_vertex(input, unclipped.points[i]);
        }
        if ((distances[i] >= 0) != (distances[next] >= 0)) {
            int inner = distances[i] >= 0 ? i : next;
            int outer = i + next - inner;
            append_vertex(input, intersect_edge(&unclipped.points[inner], &unclipped.points[outer],
                                                distances[inner], distances[outer]));
        }
    }
}

// True if all three vertices are outside one side plane or behind the eye, or any is not finite.
static bool is_trivially_rejected(const Floats positions[3]) {
    Ints all_above = {-1, -1, 0, 0};
    Ints all_below = {-1, -1, 0, -1};
    Ints is_finite = ints_splat(-1);
    for (int i = 0; i < 3; i++) {
        Floats w = floats_splat(positions[i][W]);
        all_above &= positions[i] > w;
        all_below &= positions[i] < -w;
        is_finite &= is_within(positions[i], floats_splat(FLT_MAX));
    }
    return ints_bitmask(all_above | all_below | ~is_finite) != 0;
}

// Plane equations are relative to the first vertex. At the near plane 1/w may be thousands of times
// its value in the distance, where its rounding error would show, so the farthest vertex comes
// first.
static void project_polygon(const Viewport *viewport, const ClipPolygon *input, Polygon *polygon) {
    int farthest = 0;
    for (int i = 1; i < input->count; i++) {
        farthest =
            input->points[i].components[W] > input->points[farthest].components[W] ? i : farthest;
    }
    Floats positions[MAX_POLYGON_CORNERS] = {};
    for (int i = 0; i < input->count; i++) {
        const double *components = input->points[(farthest + i) % input->count].components;
        positions[i] = (Floats){(float)components[X], (float)components[Y], (float)components[Z],
                                MAX((float)components[W], MIN_W)};
        polygon->weights[i] =
            (Floats){1, (float)components[WEIGHT_1], (float)components[WEIGHT_2], 1};
    }
    for (int i = 0; i < input->count; i += 4) {
        project_four_vertices(viewport, positions + i, 1, true, polygon->corners + i);
    }
    polygon->count = input->count;
}

void clip_triangle(const Viewport *viewport, const Floats positions[3], Polygon *polygon) {
    polygon->count = 0;
    if (is_trivially_rejected(positions)) {
        return;
    }
    ClipPolygon input;
    input.count = 3;
    for (int i = 0; i < 3; i++) {
        Floats p = positions[i];
        input.points[i] = (ClipVertex){{p[X], p[Y], p[Z], p[W], i == 1, i == 2}};
    }
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        clip_to_plane(viewport, plane, &input);
    }
    project_polygon(viewport, &input, polygon);
}
