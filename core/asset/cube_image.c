// Faces are copied from a strip or a cross, or resampled from a panorama.
#include "asset/cube_image.h"

#include "asset/cube.h"
#include "asset/texels.h"
#include "base/math.h"

static TexelCodec get_codec(const Image *image) {
    return (TexelCodec){image->is_float ? FORMAT_FLOAT : FORMAT_RGBA8};
}

// Faces laid out side by side, as Unity imports them

typedef struct {
    int columns;
    int rows;
    int cells[CUBE_FACES]; // in row-major order
    bool rotates_last_face;
} Layout;

static const Layout LAYOUTS[] = {
    {6, 1, {0, 1, 2, 3, 4, 5}},
    {1, 6, {0, 1, 2, 3, 4, 5}},
    {4, 3, {6, 4, 1, 9, 5, 7}},
    {3, 4, {5, 3, 1, 7, 4, 10}, true},
};

static const Layout *find_layout(const Image *image) {
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        if (image->width * LAYOUTS[i].rows == image->height * LAYOUTS[i].columns) {
            return &LAYOUTS[i];
        }
    }
    return nullptr;
}

int cube_get_face_size(const Image *image) {
    const Layout *layout = find_layout(image);
    return MAX(image->width / (layout ? layout->columns : 4), 1);
}

ROW_FUNCTION static void copy_row(const Image *image, const Layout *layout, int face, int row,
                                  void *faces) {
    TexelCodec codec = get_codec(image);
    int size = image->width / layout->columns;
    bool is_rotated = layout->rotates_last_face && face == CUBE_FACES - 1;
    int left = layout->cells[face] % layout->columns * size;
    int y = layout->cells[face] / layout->columns * size + (is_rotated ? size - 1 - row : row);
    for (int column = 0; column < size; column++) {
        int x = left + (is_rotated ? size - 1 - column : column);
        texel_store(codec, faces, ((size_t)face * size + row) * size + column,
                    texel_load(codec, image->texels, (size_t)y * image->width + x));
    }
}

// Panoramas

// atan2 in turns, to 1e-5 radians (Abramowitz and Stegun, 4.4.47): a fiftieth of a texel in the
// largest panorama, and many times faster than math_atan2().
static inline float atan2_in_turns(float y, float x) {
    float larger = glm_max(fabsf(x), fabsf(y));
    float ratio = larger > 0 ? glm_min(fabsf(x), fabsf(y)) / larger : 0;
    float square = ratio * ratio;
    float series = 0.1801410F + square * (-0.0851330F + square * 0.0208351F);
    float radians = ratio * (0.9998660F + square * (-0.3302995F + square * series));
    float turns = radians * (float)(0.5 / MATH_PI);
    turns = fabsf(y) > fabsf(x) ? 0.25F - turns : turns;
    return copysignf(x < 0 ? 0.5F - turns : turns, y);
}

static inline Rgba mix(Rgba from, Rgba to, float fraction) {
    return from + (to - from) * fraction;
}

// In turns: from +Z towards +X, and up from the horizon.
typedef struct {
    float longitude;
    float latitude;
} SphericalCoordinates;

static SphericalCoordinates get_spherical_coordinates(vec3s direction) {
    float horizontal_length = sqrtf(direction.x * direction.x + direction.z * direction.z);
    return (SphericalCoordinates){atan2_in_turns(direction.x, direction.z),
                                  atan2_in_turns(direction.y, horizontal_length)};
}

// The middle column is +Z.
static inline Rgba sample_panorama(Image image, float longitude, float latitude) {
    // Offset by one texel, so that truncation rounds down.
    float x = (0.5F + longitude) * (float)image.width + 0.5F;
    float y = (0.5F - 2 * latitude) * (float)image.height + 0.5F;
    int column = (int)x;
    int row = (int)y;
    float x_fraction = x - (float)column;
    size_t right = column < image.width ? column : column - image.width;
    size_t left = (right ? right : (size_t)image.width) - 1;
    size_t upper = (size_t)MAX(row - 1, 0) * image.width;
    size_t lower = (size_t)MIN(row, image.height - 1) * image.width;
    TexelCodec codec = get_codec(&image);
    const void *texels = image.texels;
    return mix(mix(texel_load(codec, texels, upper + left),
                   texel_load(codec, texels, upper + right), x_fraction),
               mix(texel_load(codec, texels, lower + left),
                   texel_load(codec, texels, lower + right), x_fraction),
               y - (float)row);
}

// One row of every face. The sides are a quarter turn apart and the bottom mirrors the top, so two
// coordinate conversions serve six texels.
ROW_FUNCTION static void project_row(Image image, int size, int row, void *faces) {
    constexpr int TOP = 2;
    constexpr int BOTTOM = 3;
    constexpr int FRONT = 4;
    static const struct {
        int face;
        float longitude_offset;
    } SIDES[] = {{FRONT, 0}, {0, 0.25F}, {5, 0.5F}, {1, -0.25F}};
    TexelCodec codec = get_codec(&image);
    size_t area = (size_t)size * size;
    for (int column = 0; column < size; column++) {
        size_t index = (size_t)row * size + column;
        SphericalCoordinates side =
            get_spherical_coordinates(cube_get_texel_direction(size, FRONT, column, row));
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            texel_store(
                codec, faces, SIDES[i].face * area + index,
                sample_panorama(image, side.longitude + SIDES[i].longitude_offset, side.latitude));
        }
        SphericalCoordinates top =
            get_spherical_coordinates(cube_get_texel_direction(size, TOP, column, row));
        texel_store(codec, faces, TOP * area + index,
                    sample_panorama(image, top.longitude, top.latitude));
        texel_store(codec, faces, BOTTOM * area + (size_t)(size - 1 - row) * size + column,
                    sample_panorama(image, top.longitude, -top.latitude));
    }
}

void cube_extract_faces(const Image *image, void *faces) {
    const Layout *layout = find_layout(image);
    int size = cube_get_face_size(image);
    for (int row = 0; row < size; row++) {
        for (int face = 0; layout && face < CUBE_FACES; face++) {
            copy_row(image, layout, face, row, faces);
        }
        if (!layout) {
            project_row(*image, size, row, faces);
        }
    }
}
