#include "asset/cube.h"

#include "base/memory.h"

// OpenGL ES 3.0, table 3.21.
const CubeFaceAxes CUBE_FACE_AXES[CUBE_FACES] = {{2, -1, 1, -1}, {2, 1, 1, -1}, {0, 1, 2, 1},
                                                 {0, 1, 2, -1},  {0, 1, 1, -1}, {0, -1, 1, -1}};

static vec3s get_face_point(int face, float s, float t, float major) {
    const CubeFaceAxes *axes = &CUBE_FACE_AXES[face];
    vec3s point;
    point.raw[axes->s_axis] = (float)axes->s_sign * s;
    point.raw[axes->t_axis] = (float)axes->t_sign * t;
    point.raw[face / 2] = face % 2 ? -major : major;
    return point;
}

mat4s cube_get_face_rotation(int face) {
    mat4s rotation = glms_mat4_identity();
    rotation.col[0] = glms_vec4(get_face_point(face, 1, 0, 0), 0);
    rotation.col[1] = glms_vec4(get_face_point(face, 0, -1, 0), 0);
    rotation.col[2] = glms_vec4(get_face_point(face, 0, 0, 1), 0);
    return rotation;
}

vec3s cube_get_texel_direction(int size, int face, int column, int row) {
    return get_face_point(face, (float)(2 * column + 1 - size) / (float)size,
                          (float)(2 * row + 1 - size) / (float)size, 1);
}

static int get_texel_coordinate(int size, float coordinate) {
    return MIN(MAX((int)((coordinate + 1) / 2 * (float)size), 0), size - 1);
}

size_t cube_texel_index(int size, int face, int column, int row) {
    if (column < 0 || column >= size || row < 0 || row >= size) {
        vec3s direction = cube_get_texel_direction(size, face, column, row);
        vec3s lengths = glms_vec3_abs(direction);
        float longest = glms_vec3_max(lengths);
        int axis = lengths.x == longest ? 0 : 1 + (lengths.y != longest);
        face = 2 * axis + (direction.raw[axis] < 0);
        const CubeFaceAxes *axes = &CUBE_FACE_AXES[face];
        column =
            get_texel_coordinate(size, (float)axes->s_sign * direction.raw[axes->s_axis] / longest);
        row =
            get_texel_coordinate(size, (float)axes->t_sign * direction.raw[axes->t_axis] / longest);
    }
    return ((size_t)face * size + row) * size + column;
}
