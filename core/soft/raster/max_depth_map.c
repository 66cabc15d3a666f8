// Each texel is the maximum depth over a 4x4 cell of the shadow map and a 2-texel margin around it.
#include "soft/raster/max_depth_map.h"

#include "soft/simd.h"

constexpr int CELL_SIZE = 4;
constexpr int MARGIN = 2;

static Image *create_max_depth_map(const ImageLevel *map) {
    Image *image = image_create(&(Texture){.shape = TEXTURE_2D,
                                           .format = FORMAT_DEPTH,
                                           .width = (map->size[0] + CELL_SIZE - 1) / CELL_SIZE,
                                           .height = (map->size[1] + CELL_SIZE - 1) / CELL_SIZE,
                                           .layers = 1,
                                           .level_count = 1});
    // The last cells may extend past the map's edge.
    for (int axis = 0; axis < 2; axis++) {
        image->levels[0].subtexels[axis] = MAX(map->subtexels[axis] / CELL_SIZE, SUBTEXELS);
    }
    return image;
}

// Returns the maximum over `rows` for each of four columns.
ALWAYS_INLINE Floats get_column_maxima(const uint8_t *const rows[CELL_SIZE + 2 * MARGIN],
                                       int column) {
    Floats maxima = {};
#pragma GCC unroll 8
    for (int i = 0; i < CELL_SIZE + 2 * MARGIN; i++) {
        maxima = floats_max(maxima, floats_load(rows[i] + column * (int)sizeof(float)));
    }
    return maxima;
}

// At the ends of a row this also reads border texels, which keeps the maximum conservative.
ROW_FUNCTION static void fill_row(const Image *map, int row) {
    const uint8_t *rows[CELL_SIZE + 2 * MARGIN];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int y = MIN(MAX(CELL_SIZE * row - MARGIN + i, 0), map->levels[0].size[1] - 1);
        rows[i] = image_get_texel(map, 0, 0, 0, y);
    }
    float *max_depth_map = (float *)image_get_texel(map->max_depth_map, 0, 0, 0, row);
    int count = map->max_depth_map->levels[0].size[0];
    int last_column = map->levels[0].size[0] - 3;
    Floats left = get_column_maxima(rows, -MARGIN);
    for (int cell = 0; cell < count; cell++) {
        Floats right = get_column_maxima(rows, MIN(CELL_SIZE * (cell + 1) - MARGIN, last_column));
        Floats four = floats_max(left, right);
        Floats two = floats_max(four, SHUFFLE(four, four, 2, 3, 0, 1));
        max_depth_map[cell] = floats_max(two, SHUFFLE(two, two, 1, 0, 3, 2))[0];
        left = right;
    }
}

void max_depth_map_update(Image *map) {
    if (!map->max_depth_map) {
        map->max_depth_map = create_max_depth_map(&map->levels[0]);
    }
    for (int row = 0; row < map->max_depth_map->levels[0].size[1]; row++) {
        fill_row(map, row);
    }
}
