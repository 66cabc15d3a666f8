// The FBX SDK defines a node's matrix as
//
//     T Roff Rp Rpre R Rpost^-1 Rp^-1 Soff Sp S Sp^-1
//
// with offsets (off) and pivots (p) for rotation and for scaling. A child inherits the whole
// matrix whatever its InheritType says, as in Unity.
#include "fbx/node_transform.h"

static vec3s read_vector(const FbxRecord *record, const char *name, float default_value) {
    vec3s vector = {{default_value, default_value, default_value}};
    fbx_read_property(record, name, vector.raw, 3);
    return vector;
}

// A value outside `minimum` to `maximum` gives the default.
static int read_integer(const FbxRecord *record, const char *name, int minimum, int maximum,
                        int default_value) {
    float number = (float)default_value;
    fbx_read_property(record, name, &number, 1);
    return number >= (float)minimum && number <= (float)maximum ? (int)number : default_value;
}

static mat4s read_rotation(const FbxRecord *model, const char *name, int order) {
    // By RotationOrder: the axes in the order in which they are applied.
    static const char AXES[][4] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    vec3s degrees = read_vector(model, name, 0);
    mat4s rotation = glms_mat4_identity();
    for (int i = 0; i < 3; i++) {
        int axis = AXES[order][i] - 'x';
        vec3s about_axis = {};
        about_axis.raw[axis] = degrees.raw[axis];
        rotation = glms_mat4_mul(rotation_from_euler(about_axis), rotation);
    }
    return rotation;
}

static mat4s read_local_rotation(const FbxRecord *model) {
    if (!read_integer(model, "RotationActive", 0, 1, 0) ||
        read_integer(model, "RotationSpaceForLimitOnly", 0, 1, 0)) {
        return read_rotation(model, "Lcl Rotation", 0);
    }
    int order = read_integer(model, "RotationOrder", 0, 5, 0);
    mat4s rotation = glms_mat4_mul(read_rotation(model, "PreRotation", 0),
                                   read_rotation(model, "Lcl Rotation", order));
    return glms_mat4_mul(rotation, glms_mat4_transpose(read_rotation(model, "PostRotation", 0)));
}

void fbx_read_node_transform(const FbxRecord *model, FbxNode *node) {
    node->pivot = read_vector(model, "RotationPivot", 0);
    vec3s scaling_pivot = read_vector(model, "ScalingPivot", 0);
    vec3s translation = glms_vec3_add(read_vector(model, "Lcl Translation", 0),
                                      read_vector(model, "RotationOffset", 0));
    mat4s matrix = glms_translate_make(glms_vec3_add(translation, node->pivot));
    matrix = glms_mat4_mul(matrix, read_local_rotation(model));
    matrix = glms_translate(matrix, glms_vec3_negate(node->pivot));
    matrix = glms_translate(matrix, read_vector(model, "ScalingOffset", 0));
    matrix = glms_translate(matrix, scaling_pivot);
    matrix = glms_scale(matrix, read_vector(model, "Lcl Scaling", 1));
    node->matrix = glms_translate(matrix, glms_vec3_negate(scaling_pivot));
    node->geometry_matrix = transform_compose(read_vector(model, "GeometricTranslation", 0),
                                              read_rotation(model, "GeometricRotation", 0),
                                              read_vector(model, "GeometricScaling", 1));
}

mat4s fbx_read_axis_matrix(const FbxRecord *settings) {
    static const char *const NAMES[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    mat4s matrix = {.m33 = 1};
    for (int row = 0; row < 3; row++) {
        int column = read_integer(settings, NAMES[row][0], 0, 2, row);
        matrix.raw[column][row] = (float)read_integer(settings, NAMES[row][1], -1, 1, 1);
    }
    return glms_mat4_det(matrix) != 0 ? matrix : glms_mat4_identity();
}
