// The geometry of cube maps, in OpenGL's layout: a face's row 0 is its top.
#ifndef ASSET_CUBE_H
#define ASSET_CUBE_H

#include "base/transform.h"

constexpr int CUBE_FACES = 6;

// The axes and signs of a face's column (s) and row (t) coordinates. The face's major axis is
// face / 2, negative if `face` is odd.
typedef struct {
    int s_axis;
    int s_sign;
    int t_axis;
    int t_sign;
} CubeFaceAxes;

extern const CubeFaceAxes CUBE_FACE_AXES[CUBE_FACES];

// Returns the rotation of a camera at the centre that sees `face` upright. Its columns are right,
// up and forward.
mat4s cube_get_face_rotation(int face);

// Returns the centre of a texel on the cube from -1 to 1, whose faces are `size` texels wide.
vec3s cube_get_texel_direction(int size, int face, int column, int row);
// Returns the index of a texel within the six faces. Coordinates outside `face` select the texel of
// the adjacent face in that direction.
size_t cube_texel_index(int size, int face, int column, int row);

#endif
