// Texel addressing and bilinear filtering. Each coordinate is rounded to fixed point, which gives
// both the texel index and the weight. Integer texels stay packed, and are filtered with 16-bit
// multiply-adds.
#include "soft/lower/lower_filter.h"

#include "soft/lower/lower_math.h"

constexpr int WEIGHT_BITS = 14; // a footprint's four weights add up to 2 to this power

// Fixed-point coordinates in the low 23 bits, counted from the start of the border.
typedef struct {
    LaneValue x;
    LaneValue y;
} Subtexels;

// Each lane's texel is at `base` plus its offset.
typedef struct {
    LaneValue base;
    LaneValue offsets;
} Addresses;

LevelReader level_reader_create(LaneBuilder *lanes, const TextureRead *read, LaneValue level,
                                bool is_quad_uniform) {
    size_t slot = offsetof(DrawArguments, images) + (size_t)read->slot * sizeof(Image *);
    return (LevelReader){
        .lanes = lanes,
        .key = read->key,
        .image = lane_argument_address(lanes, slot),
        .offset = level ? lane_with_immediate(lanes, LANE_SHL, level, IMAGE_LEVEL_SHIFT)
                        : lane_int(lanes, 0),
        .is_quad_uniform = is_quad_uniform || !level,
    };
}

static LaneValue load_level_field(const LevelReader *reader, size_t field) {
    return lane_load_indexed(reader->lanes, reader->image, reader->offset,
                             offsetof(Image, levels) + field, reader->is_quad_uniform);
}

LaneValue load_level_size(const LevelReader *reader, int axis) {
    return load_level_field(reader, offsetof(ImageLevel, size) + (size_t)axis * sizeof(int32_t));
}

// Adds the byte offset in `field` of the level, with a scalar addition if it is quad-uniform.
static Addresses add_level_offset(const LevelReader *reader, Addresses at, size_t field) {
    LaneBuilder *lanes = reader->lanes;
    if (!reader->is_quad_uniform) {
        at.offsets = lane_binary(lanes, LANE_IADD, at.offsets, load_level_field(reader, field));
        return at;
    }
    LaneValue level = lane_at_lane(lanes, reader->image, reader->offset, 0);
    LaneValue bytes =
        lane_with_immediate(lanes, LANE_LOAD_SCALAR, level, offsetof(Image, levels) + field);
    at.base = lane_binary(lanes, LANE_SCALAR_ADD, at.base, bytes);
    return at;
}

// The column is in the low half of `x`, and the row in the high half of `y`.
static Addresses compute_addresses(const LevelReader *reader, LaneValue x, LaneValue y,
                                   LaneValue layer) {
    LaneBuilder *lanes = reader->lanes;
    LaneValue pairs = lane_binary(lanes, LANE_ALTERNATE_HALVES, x, y);
    LaneValue texels = lane_binary(lanes, LANE_DOT_HALVES, pairs,
                                   load_level_field(reader, offsetof(ImageLevel, steps)));
    Addresses at = {
        lane_with_immediate(lanes, LANE_LOAD_ADDRESS, reader->image, offsetof(Image, texels)),
        lane_with_immediate(lanes, LANE_SHL, texels,
                            (size_t)image_get_texel_shift(reader->key.format)),
    };
    if (layer) {
        LaneValue layer_bytes = load_level_field(reader, offsetof(ImageLevel, layer_bytes));
        at.offsets = lane_binary(lanes, LANE_IADD, at.offsets,
                                 lane_binary(lanes, LANE_IMUL, layer, layer_bytes));
    }
    return add_level_offset(reader, at, offsetof(ImageLevel, offset));
}

static Addresses compute_subtexel_addresses(const LevelReader *reader, Subtexels at,
                                            LaneValue layer) {
    LaneValue x = lane_with_immediate(reader->lanes, LANE_USHR, at.x, SUBTEXEL_BITS);
    LaneValue y = lane_with_immediate(reader->lanes, LANE_SHL, at.y, 16 - SUBTEXEL_BITS);
    return compute_addresses(reader, x, y, layer);
}

static Addresses advance_row(const LevelReader *reader, Addresses at) {
    return add_level_offset(reader, at, offsetof(ImageLevel, row_bytes));
}

static LaneValue load_for_lane(LaneBuilder *lanes, LaneOp op, Addresses at, int lane, int offset) {
    LaneValue address = lane_at_lane(lanes, at.base, at.offsets, lane);
    return lane_with_immediate(lanes, op, address, (size_t)offset);
}

LaneValue wrap_coordinate(LaneBuilder *lanes, LaneValue coordinate, TextureWrap wrap) {
    if (wrap == WRAP_REPEAT) {
        LaneValue integer = lane_unary(lanes, LANE_FLOOR, coordinate);
        LaneValue fraction = lane_subtract(lanes, coordinate, integer);
        return lane_binary(lanes, LANE_PMAX, lane_float(lanes, 0), fraction); // for NaN
    }
    if (wrap == WRAP_MIRROR) {
        LaneValue half = lane_with_float(lanes, LANE_FMUL, coordinate, 0.5F);
        LaneValue fraction = lane_subtract(lanes, half, lane_unary(lanes, LANE_ROUND, half));
        return lane_abs(lanes, lane_add(lanes, fraction, fraction));
    }
    return wrap == WRAP_MIRROR_ONCE ? lane_abs(lanes, coordinate) : coordinate;
}

// A filtered coordinate is that of the footprint's first texel, half a texel before the point.
static LaneValue convert_axis_to_subtexels(const LevelReader *reader, LaneValue coordinate,
                                           int axis, bool filters) {
    LaneBuilder *lanes = reader->lanes;
    const float half = SUBTEXELS / 2.0F;
    bool is_cube = reader->key.shape == TEXTURE_CUBE;
    TextureWrap wrap = is_cube ? WRAP_CLAMP : reader->key.wraps[axis];
    LaneValue size =
        load_level_field(reader, offsetof(ImageLevel, subtexels) + axis * sizeof(float));
    LaneValue scaled = lane_multiply(lanes, wrap_coordinate(lanes, coordinate, wrap), size);
    if (is_cube && filters) {
        scaled = lane_clamp(lanes, scaled, lane_float(lanes, 0), size);
    } else if (wrap != WRAP_REPEAT) {
        scaled = lane_clamp(lanes, scaled, lane_float(lanes, half),
                            lane_with_float(lanes, LANE_FSUB, size, half));
    }
    return lane_with_float(lanes, LANE_FADD, scaled, ROUNDING_BIAS + (filters ? half : SUBTEXELS));
}

static Subtexels convert_to_subtexels(const LevelReader *reader, SampleCoordinates location,
                                      bool filters) {
    LaneValue x = convert_axis_to_subtexels(reader, location.u, 0, filters);
    return (Subtexels){x, convert_axis_to_subtexels(reader, location.v, 1, filters)};
}

static LaneValue get_fixed_fraction(LaneBuilder *lanes, LaneValue subtexels) {
    return lane_with_int(lanes, LANE_AND, subtexels, SUBTEXELS - 1);
}

static LaneValue normalize_integer(LaneBuilder *lanes, LaneValue integer, float one) {
    return lane_with_float(lanes, LANE_FMUL, lane_unary(lanes, LANE_INT_TO_FLOAT, integer),
                           1 / one);
}

static LaneValue get_float_fraction(LaneBuilder *lanes, LaneValue subtexels) {
    return normalize_integer(lanes, get_fixed_fraction(lanes, subtexels), SUBTEXELS);
}

// Computes the weights of the footprint's two columns, each as two 16-bit halves, one per row.
static void compute_bilinear_weights(LaneBuilder *lanes, Subtexels at, LaneValue weights[2]) {
    LaneValue spread = lane_with_int(lanes, LANE_IMUL, get_fixed_fraction(lanes, at.y), UINT16_MAX);
    LaneValue rows = lane_with_int(lanes, LANE_IADD, spread, SUBTEXELS); // (1 - y, y)
    LaneValue products = lane_binary(lanes, LANE_IMUL, rows, get_fixed_fraction(lanes, at.x));
    LaneValue both = lane_with_immediate(lanes, LANE_SHL, rows, WEIGHT_BITS - SUBTEXEL_BITS);
    weights[1] =
        lane_with_immediate(lanes, LANE_USHR_HALVES, products, 2 * SUBTEXEL_BITS - WEIGHT_BITS);
    weights[0] = lane_binary(lanes, LANE_ISUB, both, weights[1]);
}

static LaneValue sum_weighted_columns(LaneBuilder *lanes, const LaneValue columns[2],
                                      const LaneValue weights[2]) {
    LaneValue first = lane_binary(lanes, LANE_DOT_HALVES, columns[0], weights[0]);
    LaneValue second = lane_binary(lanes, LANE_DOT_HALVES, columns[1], weights[1]);
    return lane_binary(lanes, LANE_IADD, first, second);
}

// Zipping a footprint's rows and transposing leaves four words for each lane: red and green of
// the first column's two rows, then their blue and alpha, and the same for the second column.
static Tuple filter_bytes(LaneBuilder *lanes, const Addresses rows[2], Subtexels at) {
    LaneValue footprints[4];
    for (int lane = 0; lane < 4; lane++) {
        LaneValue first = load_for_lane(lanes, LANE_LOAD_PAIR, rows[0], lane, 0);
        LaneValue second = load_for_lane(lanes, LANE_LOAD_PAIR, rows[1], lane, 0);
        footprints[lane] = lane_binary(lanes, LANE_ZIP_LOW_HALVES, first, second);
    }
    LaneValue words[4];
    LaneValue weights[2];
    lane_transpose(lanes, footprints, words);
    compute_bilinear_weights(lanes, at, weights);
    Tuple color = {};
    for (int channel = 0; channel < 4; channel++) {
        LaneValue columns[2];
        for (int column = 0; column < 2; column++) {
            LaneValue word = words[2 * column + channel / 2];
            columns[column] = channel % 2 ? lane_with_immediate(lanes, LANE_USHR_HALVES, word, 8)
                                          : lane_with_int(lanes, LANE_AND, word, 0x00ff00ff);
        }
        LaneValue sum = sum_weighted_columns(lanes, columns, weights);
        color.parts[channel] = normalize_integer(lanes, sum, 255 << WEIGHT_BITS);
    }
    return color;
}

static LaneValue broadcast_lane(LaneBuilder *lanes, LaneValue value, int lane) {
    return lane_unary(lanes, LANE_BROADCAST_0 + lane, value);
}

static Tuple transpose_to_channels(LaneBuilder *lanes, const LaneValue pixels[4]) {
    Tuple color = {};
    lane_transpose(lanes, pixels, color.parts);
    return color;
}

static Tuple normalize_channels(LaneBuilder *lanes, Tuple color, float one) {
    for (int channel = 0; channel < 4; channel++) {
        color.parts[channel] = normalize_integer(lanes, color.parts[channel], one);
    }
    return color;
}

static Tuple filter_decoded(LaneBuilder *lanes, const Addresses rows[2], Subtexels at) {
    LaneValue weights[2];
    LaneValue pixels[4];
    compute_bilinear_weights(lanes, at, weights);
    for (int lane = 0; lane < 4; lane++) {
        LaneValue first = load_for_lane(lanes, LANE_LOAD, rows[0], lane, 0);
        LaneValue second = load_for_lane(lanes, LANE_LOAD, rows[1], lane, 0);
        LaneValue columns[2] = {lane_binary(lanes, LANE_ZIP_LOW_HALVES, first, second),
                                lane_binary(lanes, LANE_ZIP_HIGH_HALVES, first, second)};
        LaneValue lane_weights[2] = {broadcast_lane(lanes, weights[0], lane),
                                     broadcast_lane(lanes, weights[1], lane)};
        pixels[lane] = sum_weighted_columns(lanes, columns, lane_weights);
    }
    return normalize_channels(lanes, transpose_to_channels(lanes, pixels),
                              DECODED_ONE << WEIGHT_BITS);
}

static Tuple filter_floats(LaneBuilder *lanes, const Addresses rows[2], Subtexels at) {
    LaneValue x_fraction = get_float_fraction(lanes, at.x);
    LaneValue y_fraction = get_float_fraction(lanes, at.y);
    LaneValue pixels[4];
    for (int lane = 0; lane < 4; lane++) {
        LaneValue mixed[2];
        for (int row = 0; row < 2; row++) {
            LaneValue first = load_for_lane(lanes, LANE_LOAD, rows[row], lane, 0);
            LaneValue second = load_for_lane(lanes, LANE_LOAD, rows[row], lane, sizeof(Floats));
            mixed[row] = lane_lerp(lanes, first, second, broadcast_lane(lanes, x_fraction, lane));
        }
        pixels[lane] =
            lane_lerp(lanes, mixed[0], mixed[1], broadcast_lane(lanes, y_fraction, lane));
    }
    return transpose_to_channels(lanes, pixels);
}

static Tuple unpack_bytes(LaneBuilder *lanes, LaneValue words) {
    Tuple color = {};
    for (int channel = 0; channel < 4; channel++) {
        LaneValue low = channel ? lane_with_immediate(lanes, LANE_USHR, words, 8 * channel) : words;
        color.parts[channel] = channel < 3 ? lane_with_int(lanes, LANE_AND, low, UINT8_MAX) : low;
    }
    return normalize_channels(lanes, color, 255);
}

static Tuple read_wide_texels(LaneBuilder *lanes, Addresses at, bool is_float) {
    LaneValue pixels[4];
    for (int lane = 0; lane < 4; lane++) {
        LaneValue texel = load_for_lane(lanes, is_float ? LANE_LOAD : LANE_LOAD_PAIR, at, lane, 0);
        pixels[lane] = is_float ? texel : lane_with_int(lanes, LANE_ZIP_LOW_HALVES, texel, 0);
    }
    Tuple color = transpose_to_channels(lanes, pixels);
    return is_float ? color : normalize_channels(lanes, color, DECODED_ONE);
}

static Tuple read_texels(const LevelReader *reader, Addresses at) {
    LaneBuilder *lanes = reader->lanes;
    TextureFormat format = reader->key.format;
    if (format == FORMAT_FLOAT || format == FORMAT_SRGB8) {
        return read_wide_texels(lanes, at, format == FORMAT_FLOAT);
    }
    LaneValue words = lane_binary(lanes, LANE_GATHER, at.base, at.offsets);
    if (format == FORMAT_RGBA8) {
        return unpack_bytes(lanes, words);
    }
    return (Tuple){{words, lane_float(lanes, 0), lane_float(lanes, 0), lane_float(lanes, 1)}};
}

Tuple filter_level(const LevelReader *reader, SampleCoordinates location) {
    TextureFormat format = reader->key.format;
    bool filters = reader->key.filter != FILTER_POINT && format != FORMAT_DEPTH;
    Subtexels at = convert_to_subtexels(reader, location, filters);
    Addresses first = compute_subtexel_addresses(reader, at, location.layer);
    if (!filters) {
        return read_texels(reader, first);
    }
    Addresses rows[2] = {first, advance_row(reader, first)};
    if (format == FORMAT_FLOAT) {
        return filter_floats(reader->lanes, rows, at);
    }
    return format == FORMAT_SRGB8 ? filter_decoded(reader->lanes, rows, at)
                                  : filter_bytes(reader->lanes, rows, at);
}

// Percentage-closer filtering: compares texel pairs in place, and sums the weighted masks (-1).
LaneValue compare_level(const LevelReader *reader, SampleCoordinates location,
                        LaneValue reference) {
    LaneBuilder *lanes = reader->lanes;
    Subtexels at = convert_to_subtexels(reader, location, true);
    Addresses first = compute_subtexel_addresses(reader, at, 0);
    Addresses rows[2] = {first, advance_row(reader, first)};
    LaneValue lit[2];
    for (int row = 0; row < 2; row++) {
        LaneValue masks[2];
        for (int half = 0; half < 2; half++) {
            LaneValue even = load_for_lane(lanes, LANE_LOAD_PAIR, rows[row], 2 * half, 0);
            LaneValue odd = load_for_lane(lanes, LANE_LOAD_PAIR, rows[row], 2 * half + 1, 0);
            LaneValue depths = lane_binary(lanes, LANE_LOW_PAIRS, even, odd);
            LaneOp duplicate = half ? LANE_ZIP_HIGH : LANE_ZIP_LOW;
            masks[half] = lane_binary(lanes, LANE_FLE, depths,
                                      lane_binary(lanes, duplicate, reference, reference));
        }
        lit[row] = lane_binary(lanes, LANE_NARROW_MASKS, masks[0], masks[1]);
    }
    LaneValue weights[2];
    compute_bilinear_weights(lanes, (Subtexels){at.y, at.x}, weights);
    LaneValue sum = sum_weighted_columns(lanes, lit, weights);
    return normalize_integer(lanes, lane_binary(lanes, LANE_ISUB, lane_int(lanes, 0), sum),
                             1 << WEIGHT_BITS);
}

Tuple fetch_texels(const LevelReader *reader, SampleCoordinates location) {
    LaneBuilder *lanes = reader->lanes;
    LaneValue x = lane_with_int(lanes, LANE_IADD, location.u, 1);
    LaneValue y = lane_with_int(lanes, LANE_IADD, location.v, 1);
    LaneValue high_y = lane_with_immediate(lanes, LANE_SHL, y, 16);
    return read_texels(reader, compute_addresses(reader, x, high_y, location.layer));
}
