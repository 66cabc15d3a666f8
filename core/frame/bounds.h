// Axis-aligned bounding boxes, and the culling tests on them.
#ifndef FRAME_BOUNDS_H
#define FRAME_BOUNDS_H

#include <math.h>

#include "base/transform.h"

// The form that suits transforms and distance tests.
typedef struct {
    vec3s center;
    vec3s extents; // half the size
} Bounds;

// The form that suits unions and intersections.
typedef struct {
    vec3s minimum;
    vec3s maximum;
} Box;

#define EMPTY_BOX ((Box){{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}})

Bounds bounds_from_box(Box box);
Box box_from_bounds(Bounds bounds);
Box box_unite(Box a, Box b);
Box box_intersect(Box a, Box b);
// A box with a NaN coordinate is empty.
bool box_is_empty(Box box);

// Returns the axis-aligned box around `bounds` transformed by the affine `matrix`.
Bounds bounds_transform(Bounds bounds, const mat4s *matrix);
bool bounds_intersects_sphere(Bounds bounds, vec3s center, float radius);
// Tests conservatively against the four side planes of the frustum of `view_projection`.
bool bounds_intersects_frustum(Bounds bounds, const mat4s *view_projection);

#endif
