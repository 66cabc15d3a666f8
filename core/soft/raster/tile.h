// A thread's working copy of one tile of the target, which stays in cache through all the draws of
// a pass. Fragment routines address it as their workspace.
//
// Pixels are stored in 2x2 quads, one vector per channel, with lanes in row-major order.
#ifndef SOFT_RASTER_TILE_H
#define SOFT_RASTER_TILE_H

#include "soft/image.h"
#include "soft/simd.h"

constexpr int TILE_COLUMN_BITS = 6;
constexpr int TILE_ROW_BITS = 4;
constexpr int TILE_COLUMNS = 1 << TILE_COLUMN_BITS; // of quads
constexpr int TILE_ROWS = 1 << TILE_ROW_BITS;
constexpr int TILE_QUADS = TILE_COLUMNS * TILE_ROWS;
constexpr int TILE_WIDTH = 2 * TILE_COLUMNS;
constexpr int TILE_HEIGHT = 2 * TILE_ROWS;
constexpr int TILE_SHADED_QUADS = 128;
constexpr int TILE_SETUP_VECTORS = 4096;
constexpr int TILE_QUEUE_LENGTH = 12 * TILE_QUADS;

static inline int count_tile_columns(int width) {
    return (width + TILE_WIDTH - 1) / TILE_WIDTH;
}

static inline int count_tile_rows(int height) {
    return (height + TILE_HEIGHT - 1) / TILE_HEIGHT;
}

// One triangle's coverage of one quad, packed in a word: the 4-bit pixel mask, the quad's index in
// the tile, and the offset of the triangle's TriangleSetup in `Tile.setups`.
typedef uint32_t QuadCoverage;
constexpr int COVERAGE_QUAD_SHIFT = 4;
constexpr int COVERAGE_SETUP_SHIFT = 16;
constexpr int COVERAGE_ALL_PIXELS = 15;

static inline uint32_t coverage_get_quad(QuadCoverage fragment) {
    return (fragment >> COVERAGE_QUAD_SHIFT) & (TILE_QUADS - 1);
}

// The attributes that are linear in screen space. The weights are the barycentric coordinates of
// the second and third vertices, divided by w.
enum { PLANE_INVERSE_W, PLANE_WEIGHT_1, PLANE_WEIGHT_2, PLANE_DEPTH };

// Four varyings: their values at the first vertex, and their deltas to the other two.
typedef struct {
    Floats first;
    Floats to_second;
    Floats to_third;
} VaryingSetup;

// A triangle's plane equations and varyings, relative to the tile.
typedef struct {
    Floats at_origin; // each plane, at the centre of the tile's first pixel
    Floats per_column;
    Floats per_row;
    float w[2];       // of the second and third vertices
    int32_t is_front; // a mask
    VaryingSetup varyings[];
} TriangleSetup;

// A shaded quad that awaits the late depth and stencil tests.
typedef struct {
    Floats color[4];
    Floats depth;
    Ints alive;
} ShadedQuad;

typedef struct {
    Floats color[TILE_QUADS][4];
    Floats depth[TILE_QUADS];
    Ints masks[COVERAGE_ALL_PIXELS + 1]; // the lane mask of each pixel mask
    Floats column_x[TILE_COLUMNS];       // pixel coordinates relative to the tile
    Floats row_y[TILE_ROWS];
    float origin[2]; // the centre of the tile's first pixel
    int x;
    int y;
    int columns; // of the quads that lie on the target
    int rows;
    Floats setups[TILE_SETUP_VECTORS];
    ShadedQuad shaded[TILE_SHADED_QUADS];
    Ints stencil[TILE_QUADS];
    QuadCoverage queue[TILE_QUEUE_LENGTH];
} Tile;

// A pass's attachments: where tiles are loaded from and stored to.
typedef struct {
    int width;
    int height;
    uint64_t version; // unique to the pass; marks the tiles that it writes
    bool has_color;
    bool has_depth;
    bool has_stencil; // kept as a second layer of the depth images
    bool records_history;
    float clear_color[4];
    const Image *color_source; // null to clear
    const Image *depth_source;
    Image *color_destination; // null to discard
    Image *depth_destination;
    uint8_t *output;           // RGBA8 with the top row first, or null
    const uint8_t *srgb_table; // to encode the output, or null
} PassTargets;

constexpr int SRGB_TABLE_SIZE = (13 << 10) + 1;
// Fills the linear-to-sRGB table, which is indexed by a float's exponent and high mantissa bits.
void tile_fill_srgb_table(uint8_t table[SRGB_TABLE_SIZE]);

// Returns a tile, which the caller releases with free().
Tile *tile_create();
// Positions the tile with its first pixel at (`x`, `y`).
void tile_set_origin(Tile *tile, const PassTargets *targets, int x, int y);
// Loads or clears colour. May skip the quads whose `occluded` mask is COVERAGE_ALL_PIXELS.
void tile_load_color(Tile *tile, const PassTargets *targets, const uint8_t occluded[TILE_QUADS]);
// Loads or clears depth, and stencil if the pass has it.
void tile_load_depth(Tile *tile, const PassTargets *targets);
// Writes the tile to each non-null destination of `targets`.
void tile_store(const Tile *tile, const PassTargets *targets);

static inline const TriangleSetup *coverage_get_setup(const Tile *tile, QuadCoverage fragment) {
    return (const TriangleSetup *)&tile->setups[fragment >> COVERAGE_SETUP_SHIFT];
}

#endif
