#include "frame/bounds.h"

Bounds bounds_from_box(Box box) {
    return (Bounds){glms_vec3_center(box.minimum, box.maximum),
                    glms_vec3_scale(glms_vec3_sub(box.maximum, box.minimum), 0.5F)};
}

Box box_from_bounds(Bounds bounds) {
    return (Box){glms_vec3_sub(bounds.center, bounds.extents),
                 glms_vec3_add(bounds.center, bounds.extents)};
}

// fminf and fmaxf ignore a NaN, so one invalid box does not invalidate the union.
Box box_unite(Box a, Box b) {
    for (int axis = 0; axis < 3; axis++) {
        a.minimum.raw[axis] = fminf(a.minimum.raw[axis], b.minimum.raw[axis]);
        a.maximum.raw[axis] = fmaxf(a.maximum.raw[axis], b.maximum.raw[axis]);
    }
    return a;
}

Box box_intersect(Box a, Box b) {
    return (Box){glms_vec3_maxv(b.minimum, a.minimum), glms_vec3_minv(b.maximum, a.maximum)};
}

bool box_is_empty(Box box) {
    return !(box.minimum.x <= box.maximum.x && box.minimum.y <= box.maximum.y &&
             box.minimum.z <= box.maximum.z);
}

Bounds bounds_transform(Bounds bounds, const mat4s *matrix) {
    Bounds result = {.center = transform_point(matrix, bounds.center)};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            result.extents.raw[row] += fabsf(matrix->raw[column][row]) * bounds.extents.raw[column];
        }
    }
    return result;
}

bool bounds_intersects_sphere(Bounds bounds, vec3s center, float radius) {
    vec3s offset = glms_vec3_abs(glms_vec3_sub(center, bounds.center));
    vec3s gap = glms_vec3_maxv(glms_vec3_sub(offset, bounds.extents), glms_vec3_zero());
    return glms_vec3_norm2(gap) < radius * radius;
}

bool bounds_intersects_frustum(Bounds bounds, const mat4s *view_projection) {
    mat4s rows = glms_mat4_transpose(*view_projection);
    for (int side = 0; side < 4; side++) {
        vec4s axis = glms_vec4_scale(rows.col[side / 2], side % 2 ? 1 : -1);
        vec4s plane = glms_vec4_add(rows.col[3], axis);
        float radius = glms_vec3_dot(glms_vec3_abs(glms_vec3(plane)), bounds.extents);
        if (glms_vec3_dot(glms_vec3(plane), bounds.center) + plane.w < -radius) {
            return false;
        }
    }
    return true;
}
