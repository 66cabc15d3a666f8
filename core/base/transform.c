#include "base/transform.h"

#include "base/math.h"

static double to_radians(double degrees) {
    return degrees / 180 * MATH_PI;
}

static mat4s create_axis_rotation(int axis, float degrees) {
    mat4s rotation = glms_mat4_identity();
    if (degrees == 0) {
        return rotation;
    }
    float sine = (float)math_sin(to_radians(degrees));
    float cosine = (float)math_cos(to_radians(degrees));
    int from = (axis + 1) % 3;
    int to = (axis + 2) % 3;
    rotation.raw[from][from] = cosine;
    rotation.raw[from][to] = sine;
    rotation.raw[to][from] = -sine;
    rotation.raw[to][to] = cosine;
    return rotation;
}

mat4s rotation_from_euler(vec3s degrees) {
    mat4s yaw_and_pitch =
        glms_mat4_mul(create_axis_rotation(1, degrees.y), create_axis_rotation(0, degrees.x));
    return glms_mat4_mul(yaw_and_pitch, create_axis_rotation(2, degrees.z));
}

mat4s rotation_from_forward(vec3s forward) {
    mat4s rotation = glms_mat4_identity();
    if (glms_vec3_norm(forward) == 0) {
        return rotation;
    }
    forward = glms_vec3_normalize(forward);
    vec3s right = glms_vec3_cross(vec3_of(0, 1, 0), forward);
    right = glms_vec3_norm(right) == 0 ? vec3_of(1, 0, 0) : glms_vec3_normalize(right);
    rotation.col[0] = glms_vec4(right, 0);
    rotation.col[1] = glms_vec4(glms_vec3_cross(forward, right), 0);
    rotation.col[2] = glms_vec4(forward, 0);
    return rotation;
}

mat4s transform_compose(vec3s position, mat4s rotation, vec3s scale) {
    mat4s matrix = glms_scale(rotation, scale);
    matrix.col[3] = glms_vec4(position, 1);
    return matrix;
}

mat4s transform_invert(vec3s position, mat4s rotation, vec3s scale) {
    for (int axis = 0; axis < 3; axis++) {
        scale.raw[axis] = scale.raw[axis] == 0 ? 0 : 1 / scale.raw[axis];
    }
    mat4s inverse = glms_mat4_transpose(glms_scale(rotation, scale));
    return glms_translate(inverse, glms_vec3_negate(position));
}

vec3s transform_point(const mat4s *matrix, vec3s point) {
    return glms_mat4_mulv3(*matrix, point, 1);
}

vec3s transform_direction(const mat4s *matrix, vec3s direction) {
    return glms_mat4_mulv3(*matrix, direction, 0);
}

float compute_half_fov_tangent(float degrees) {
    double half = to_radians(degrees) / 2;
    return (float)(math_sin(half) / math_cos(half));
}
