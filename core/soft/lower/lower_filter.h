// Reading and filtering the texels of one level of an image.
#ifndef SOFT_LOWER_LOWER_FILTER_H
#define SOFT_LOWER_LOWER_FILTER_H

#include "soft/lower/lower_sample.h"

typedef struct {
    LaneBuilder *lanes;
    SamplerKey key;
    LaneValue image;      // the Image's address
    LaneValue offset;     // per lane: the byte offset of its ImageLevel
    bool is_quad_uniform; // a quad's four lanes have the same level
} LevelReader;

// `u` and `v` may have any value. `layer` is an integer in range, or 0 (no value) for a 2D image.
typedef struct {
    LaneValue u;
    LaneValue v;
    LaneValue layer;
} SampleCoordinates;

// Returns a reader of mip `level`: an integer in range, or 0 (no value) for the base level.
LevelReader level_reader_create(LaneBuilder *lanes, const TextureRead *read, LaneValue level,
                                bool is_quad_uniform);
// Returns the level's width, height or layer count (`axis` 0, 1 or 2), as an integer.
LaneValue load_level_size(const LevelReader *reader, int axis);

// Applies `wrap`. The result is in [0, 1] for repeat, and otherwise only needs clamping.
LaneValue wrap_coordinate(LaneBuilder *lanes, LaneValue coordinate, TextureWrap wrap);

// Returns the point or bilinear sample of the level, as RGBA.
Tuple filter_level(const LevelReader *reader, SampleCoordinates location);
// Returns the bilinearly weighted fraction of depths that are at most `reference`.
LaneValue compare_level(const LevelReader *reader, SampleCoordinates location, LaneValue reference);
// Returns unfiltered texels. Here `u` and `v` are integers in range.
Tuple fetch_texels(const LevelReader *reader, SampleCoordinates location);

#endif
