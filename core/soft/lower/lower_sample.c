// Texture sampling: selects the cube face or array layer and the level of detail (LOD), and blends
// mip levels and volume slices. The rules are those of OpenGL ES 3.0, section 3.8.10.
#include "soft/lower/lower_sample.h"

#include "soft/lower/lower_anisotropy.h"
#include "soft/lower/lower_filter.h"
#include "soft/lower/lower_math.h"

constexpr int MANTISSA_BITS = 23;
constexpr int EXPONENT_BIAS = 127;
constexpr int LEVEL_FRACTION_BITS = 8;

// A direction's projection onto the cube.
typedef struct {
    LaneValue is_x; // which axis is the major one; z wins ties, then y
    LaneValue is_z;
    LaneValue sign;  // of that component
    LaneValue scale; // brings the direction to a cube of side one
} CubeProjection;

typedef struct {
    LaneBuilder *lanes;
    const TextureRead *read;
    LevelReader first_level;
    SampleCoordinates location;
    CubeProjection cube;
    AnisotropicFootprint anisotropic; // zero for isotropic filtering
} Sampler;

static LaneValue load_last_level(const Sampler *sampler) {
    return lane_with_immediate(sampler->lanes, LANE_LOAD_SPLAT, sampler->first_level.image,
                               offsetof(Image, last_level));
}

static LaneValue to_float(LaneBuilder *lanes, LaneValue integer) {
    return lane_unary(lanes, LANE_INT_TO_FLOAT, integer);
}

// The nearest integer from 0 to `highest`.
static LaneValue round_to_index(LaneBuilder *lanes, LaneValue value, LaneValue highest) {
    LaneValue clamped = lane_clamp(lanes, value, lane_float(lanes, 0), to_float(lanes, highest));
    LaneValue shifted = lane_with_float(lanes, LANE_FADD, clamped, ROUNDING_BIAS);
    return lane_with_int(lanes, LANE_AND, shifted, (1U << MANTISSA_BITS) - 1);
}

static LaneValue load_last_layer(const LevelReader *reader) {
    return lane_with_int(reader->lanes, LANE_ISUB, load_level_size(reader, 2), 1);
}

static LaneValue select_major_component(LaneBuilder *lanes, const CubeProjection *cube,
                                        const LaneValue *vector) {
    LaneValue y_or_z = lane_select(lanes, cube->is_z, vector[2], vector[1]);
    return lane_select(lanes, cube->is_x, vector[0], y_or_z);
}

static CubeProjection project_on_cube(LaneBuilder *lanes, const LaneValue *direction) {
    LaneValue x = lane_abs(lanes, direction[0]);
    LaneValue y = lane_abs(lanes, direction[1]);
    LaneValue z = lane_abs(lanes, direction[2]);
    LaneValue x_or_y = lane_binary(lanes, LANE_PMAX, x, y);
    CubeProjection cube = {.is_z = lane_binary(lanes, LANE_FLE, x_or_y, z)};
    cube.is_x = lane_binary(lanes, LANE_AND_NOT, lane_binary(lanes, LANE_FLT, y, x), cube.is_z);
    // A comparison, since the sign of a NaN differs between processors.
    LaneValue major = select_major_component(lanes, &cube, direction);
    cube.sign = lane_sign_bit(lanes, lane_with_float(lanes, LANE_FLT, major, 0));
    LaneValue major_magnitude = lane_binary(lanes, LANE_PMAX, x_or_y, z);
    cube.scale = lane_binary(lanes, LANE_FDIV, lane_float(lanes, 0.5F), major_magnitude);
    return cube;
}

// Table 3.21: s is -z, x or x, and t is -y, z or -y. The face's sign goes to s, or for y to t.
static SampleCoordinates compute_face_coordinates(LaneBuilder *lanes, const CubeProjection *cube,
                                                  const LaneValue *direction) {
    LaneValue is_side = lane_binary(lanes, LANE_OR, cube->is_x, cube->is_z);
    LaneValue minus_z = lower_math(lanes, IR_FNEG, direction[2], 0, 0);
    LaneValue s =
        lane_binary(lanes, LANE_XOR, lane_select(lanes, cube->is_x, minus_z, direction[0]),
                    lane_and_masks(lanes, is_side, cube->sign));
    LaneValue minus_t = lane_select(lanes, is_side, direction[1],
                                    lane_binary(lanes, LANE_XOR, minus_z, cube->sign));
    // The masks are -1, so this is 2 for y, 0 for x and 4 for z.
    LaneValue axis_step = lane_binary(lanes, LANE_ISUB, cube->is_x, cube->is_z);
    LaneValue pair =
        lane_with_int(lanes, LANE_IADD, lane_binary(lanes, LANE_IADD, axis_step, axis_step), 2);
    LaneValue half = lane_float(lanes, 0.5F);
    return (SampleCoordinates){
        .u = lane_add(lanes, half, lane_multiply(lanes, s, cube->scale)),
        .v = lane_subtract(lanes, half, lane_multiply(lanes, minus_t, cube->scale)),
        .layer = lane_binary(lanes, LANE_IADD, pair,
                             lane_with_immediate(lanes, LANE_USHR, cube->sign, 31)),
    };
}

static void compute_coordinates(Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    const LaneValue *coordinates = sampler->read->operands[0].parts;
    sampler->location = (SampleCoordinates){coordinates[0], coordinates[1]};
    if (sampler->read->key.shape == TEXTURE_CUBE) {
        sampler->cube = project_on_cube(lanes, coordinates);
        sampler->location = compute_face_coordinates(lanes, &sampler->cube, coordinates);
    } else if (sampler->read->key.shape == TEXTURE_2D_ARRAY) {
        sampler->location.layer =
            round_to_index(lanes, coordinates[2], load_last_layer(&sampler->first_level));
    }
}

static int get_axis_count(const Sampler *sampler) {
    TextureShape shape = sampler->read->key.shape;
    return shape == TEXTURE_CUBE || shape == TEXTURE_3D ? 3 : 2;
}

static LaneValue get_axis_size(const Sampler *sampler, int axis) {
    return to_float(sampler->lanes, load_level_size(&sampler->first_level, axis));
}

// In texels of the base level. A square texture is scaled afterwards, so that samples of different
// textures at the same coordinates share this computation.
static LaneValue compute_squared_length(const Sampler *sampler, const LaneValue *gradient) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue sum = 0;
    for (int axis = 0; axis < get_axis_count(sampler); axis++) {
        LaneValue part = sampler->read->key.is_square
                             ? gradient[axis]
                             : lane_multiply(lanes, gradient[axis], get_axis_size(sampler, axis));
        LaneValue square = lane_multiply(lanes, part, part);
        sum = sum ? lane_add(lanes, sum, square) : square;
    }
    return sum;
}

static LaneValue select_longer_axis(const Sampler *sampler, LaneValue x_squared,
                                    LaneValue y_squared) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue longer = lane_binary(lanes, LANE_PMAX, x_squared, y_squared);
    if (!sampler->read->key.is_square) {
        return longer;
    }
    LaneValue size = get_axis_size(sampler, 0);
    return lane_multiply(lanes, longer, lane_multiply(lanes, size, size));
}

// The squared size of a pixel in texels, the same for the whole quad. On a cube it is measured
// between points on the surface, which stay close together across an edge.
static LaneValue compute_implicit_footprint(const Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue gradient[3];
    for (int axis = 0; axis < get_axis_count(sampler); axis++) {
        LaneValue point = sampler->read->operands[0].parts[axis];
        point = sampler->cube.scale ? lane_multiply(lanes, point, sampler->cube.scale) : point;
        gradient[axis] = lane_subtract(lanes, point, lane_unary(lanes, LANE_BROADCAST_0, point));
    }
    LaneValue squares = compute_squared_length(sampler, gradient);
    return select_longer_axis(sampler, lane_unary(lanes, LANE_BROADCAST_1, squares),
                              lane_unary(lanes, LANE_BROADCAST_2, squares));
}

// Returns the gradient of the projected point, from that of the direction: the quotient rule.
static Tuple project_gradient(const Sampler *sampler, Tuple gradient) {
    LaneBuilder *lanes = sampler->lanes;
    const LaneValue *direction = sampler->read->operands[0].parts;
    LaneValue major_ratio =
        lane_binary(lanes, LANE_FDIV, select_major_component(lanes, &sampler->cube, gradient.parts),
                    select_major_component(lanes, &sampler->cube, direction));
    for (int axis = 0; axis < 3; axis++) {
        LaneValue radial = lane_multiply(lanes, direction[axis], major_ratio);
        LaneValue tangential = lane_subtract(lanes, gradient.parts[axis], radial);
        gradient.parts[axis] = lane_multiply(lanes, tangential, sampler->cube.scale);
    }
    return gradient;
}

static LaneValue compute_explicit_footprint(const Sampler *sampler) {
    LaneValue squares[2];
    for (int i = 0; i < 2; i++) {
        Tuple gradient = sampler->read->operands[1 + i];
        gradient = sampler->cube.scale ? project_gradient(sampler, gradient) : gradient;
        squares[i] = compute_squared_length(sampler, gradient.parts);
    }
    return select_longer_axis(sampler, squares[0], squares[1]);
}

static LaneValue compute_footprint(const Sampler *sampler) {
    if (sampler->anisotropic.tap_count) {
        return sampler->anisotropic.tap_size_squared;
    }
    return sampler->read->op == IR_SAMPLE_GRAD ? compute_explicit_footprint(sampler)
                                               : compute_implicit_footprint(sampler);
}

// Half of log2, from the float's bits and a cubic that is exact at powers of two. Good to 0.0005.
static LaneValue footprint_to_lod(LaneBuilder *lanes, LaneValue squared) {
    LaneValue bits = lane_binary(lanes, LANE_PMAX, lane_float(lanes, 0), squared);
    LaneValue from_one = lane_with_int(lanes, LANE_ISUB, bits, EXPONENT_BIAS << MANTISSA_BITS);
    LaneValue linear =
        lane_with_float(lanes, LANE_FMUL, to_float(lanes, from_one), 1.0F / (1 << MANTISSA_BITS));
    LaneValue part = lane_subtract(lanes, linear, lane_unary(lanes, LANE_FLOOR, linear));
    LaneValue parabola = lane_subtract(lanes, part, lane_multiply(lanes, part, part));
    LaneValue slope = lane_with_float(lanes, LANE_FMUL, part, -0.1555F);
    LaneValue correction = lane_with_float(lanes, LANE_FADD, slope, 0.4208F);
    LaneValue log2 = lane_add(lanes, linear, lane_multiply(lanes, parabola, correction));
    return lane_with_float(lanes, LANE_FMUL, log2, 0.5F);
}

// Returns the LOD in fixed point, clamped to the mip chain.
static LaneValue compute_lod(const Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    IrOp op = sampler->read->op;
    LaneValue argument = sampler->read->operands[1].parts[0];
    LaneValue level =
        op == IR_SAMPLE_LOD ? argument : footprint_to_lod(lanes, compute_footprint(sampler));
    level = op == IR_SAMPLE_BIAS ? lane_add(lanes, level, argument) : level;
    return round_to_index(
        lanes, lane_with_float(lanes, LANE_FMUL, level, 1 << LEVEL_FRACTION_BITS),
        lane_with_immediate(lanes, LANE_SHL, load_last_level(sampler), LEVEL_FRACTION_BITS));
}

static LaneValue fixed_lod_to_float(LaneBuilder *lanes, LaneValue fixed) {
    return lane_with_float(lanes, LANE_FMUL, to_float(lanes, fixed),
                           1.0F / (1 << LEVEL_FRACTION_BITS));
}

// Ties round down. Without a bias, the footprint's exponent alone gives the level.
static LaneValue compute_nearest_level(const Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    if (sampler->read->op == IR_SAMPLE_LOD || sampler->read->op == IR_SAMPLE_BIAS) {
        uint32_t under_half = (1 << (LEVEL_FRACTION_BITS - 1)) - 1;
        LaneValue raised = lane_with_int(lanes, LANE_IADD, compute_lod(sampler), under_half);
        return lane_with_immediate(lanes, LANE_USHR, raised, LEVEL_FRACTION_BITS);
    }
    LaneValue bits =
        lane_binary(lanes, LANE_PMAX, lane_float(lanes, 1), compute_footprint(sampler));
    LaneValue over_half = lane_with_int(lanes, LANE_ISUB, bits, ir_float_to_bits(0.5F) + 1);
    LaneValue level = lane_with_immediate(lanes, LANE_USHR, over_half, MANTISSA_BITS + 1);
    return lane_binary(lanes, LANE_IMIN, level, load_last_level(sampler));
}

static Tuple lerp_channels(LaneBuilder *lanes, Tuple from, Tuple to, LaneValue fraction) {
    for (int channel = 0; channel < 4; channel++) {
        from.parts[channel] = lane_lerp(lanes, from.parts[channel], to.parts[channel], fraction);
    }
    return from;
}

// `slice` is a whole number, at most one outside the volume.
static Tuple filter_slice(const Sampler *sampler, const LevelReader *reader, LaneValue slice) {
    LaneBuilder *lanes = sampler->lanes;
    if (reader->key.wraps[2] == WRAP_REPEAT) {
        LaneValue count = to_float(lanes, load_level_size(reader, 2));
        LaneValue period_count =
            lane_unary(lanes, LANE_FLOOR, lane_binary(lanes, LANE_FDIV, slice, count));
        slice = lane_subtract(lanes, slice, lane_multiply(lanes, period_count, count));
    }
    SampleCoordinates location = sampler->location;
    location.layer = round_to_index(lanes, slice, load_last_layer(reader));
    return filter_level(reader, location);
}

static Tuple filter_volume(const Sampler *sampler, const LevelReader *reader) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue wrapped =
        wrap_coordinate(lanes, sampler->read->operands[0].parts[2], reader->key.wraps[2]);
    LaneValue depth = lane_multiply(lanes, lane_saturate(lanes, wrapped),
                                    to_float(lanes, load_level_size(reader, 2)));
    if (reader->key.filter == FILTER_POINT) {
        return filter_slice(sampler, reader, lane_unary(lanes, LANE_FLOOR, depth));
    }
    depth = lane_with_float(lanes, LANE_FSUB, depth, 0.5F);
    LaneValue slice = lane_unary(lanes, LANE_FLOOR, depth);
    Tuple first = filter_slice(sampler, reader, slice);
    Tuple second = filter_slice(sampler, reader, lane_with_float(lanes, LANE_FADD, slice, 1));
    return lerp_channels(lanes, first, second, lane_subtract(lanes, depth, slice));
}

static bool is_level_quad_uniform(const Sampler *sampler) {
    bool is_quad_uniform = true;
    for (int i = 1; i < IR_MAX_OPERANDS; i++) {
        for (int part = 0; part < 3; part++) {
            is_quad_uniform &=
                lane_get_rate(sampler->lanes, sampler->read->operands[i].parts[part]) < RATE_QUAD;
        }
    }
    return is_quad_uniform && !(sampler->read->op == IR_SAMPLE_GRAD && sampler->cube.scale);
}

static Tuple sample_level(const Sampler *sampler, LaneValue level) {
    LevelReader reader =
        level_reader_create(sampler->lanes, sampler->read, level, is_level_quad_uniform(sampler));
    return reader.key.shape == TEXTURE_3D ? filter_volume(sampler, &reader)
                                          : filter_level(&reader, sampler->location);
}

static Tuple blend_next_level(const Sampler *sampler, Tuple first, LaneValue level,
                              LaneValue fraction) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue next = lane_with_int(lanes, LANE_IADD, level, 1);
    Tuple second =
        sample_level(sampler, lane_binary(lanes, LANE_IMIN, next, load_last_level(sampler)));
    Tuple mixed = lerp_channels(lanes, first, second, fixed_lod_to_float(lanes, fraction));
    // A lane with zero weight must not get NaN from an infinite texel of the second level.
    for (int channel = 0; channel < 4 && sampler->read->key.format == FORMAT_FLOAT; channel++) {
        mixed.parts[channel] = lane_select(lanes, lane_with_int(lanes, LANE_IEQ, fraction, 0),
                                           first.parts[channel], mixed.parts[channel]);
    }
    return mixed;
}

// The second level is skipped where it has no weight, as it is in all magnification.
static Tuple sample_two_levels(const Sampler *sampler, LaneValue lod) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue level = lane_with_immediate(lanes, LANE_USHR, lod, LEVEL_FRACTION_BITS);
    LaneValue fraction = lane_with_int(lanes, LANE_AND, lod, (1 << LEVEL_FRACTION_BITS) - 1);
    Tuple color = sample_level(sampler, level);
    LaneRate rate = lane_get_rate(lanes, color.parts[0]);
    if (rate <= RATE_DRAW) {
        return blend_next_level(sampler, color, level, fraction);
    }
    LaneVariable channels[4];
    for (int channel = 0; channel < 4; channel++) {
        channels[channel] = lane_add_variable(lanes, rate, color.parts[channel]);
    }
    lane_begin(lanes, LANE_IF_ANY, lane_with_int(lanes, LANE_INE, fraction, 0));
    color = blend_next_level(sampler, color, level, fraction);
    for (int channel = 0; channel < 4; channel++) {
        lane_store_variable(lanes, channels[channel], color.parts[channel]);
    }
    lane_end(lanes);
    for (int channel = 0; channel < 4; channel++) {
        color.parts[channel] = lane_load_variable(lanes, channels[channel]);
    }
    return color;
}

static Tuple with_level(Tuple color, LaneValue level) {
    color.parts[IR_CHANNEL_LEVEL] = level;
    return color;
}

// Adds the tap at `position`, which counts from 0.5, to `sums` in the lanes that have that many.
static void accumulate_tap(const Sampler *sampler, LaneValue lod, LaneValue position,
                           const LaneVariable sums[4]) {
    LaneBuilder *lanes = sampler->lanes;
    const AnisotropicFootprint *footprint = &sampler->anisotropic;
    LaneValue offset = lane_with_float(
        lanes, LANE_FSUB, lane_binary(lanes, LANE_FDIV, position, footprint->tap_count), 0.5F);
    Sampler tap = *sampler;
    tap.location.u =
        lane_add(lanes, tap.location.u, lane_multiply(lanes, offset, footprint->major_axis[0]));
    tap.location.v =
        lane_add(lanes, tap.location.v, lane_multiply(lanes, offset, footprint->major_axis[1]));
    Tuple color = sample_two_levels(&tap, lod);
    LaneValue is_active = lane_binary(lanes, LANE_FLT, position, footprint->tap_count);
    for (int channel = 0; channel < 4; channel++) {
        LaneValue sum = lane_load_variable(lanes, sums[channel]);
        lane_store_variable(
            lanes, sums[channel],
            lane_add(lanes, sum, lane_and_masks(lanes, is_active, color.parts[channel])));
    }
}

// Each quad loops only over its own taps.
static Tuple sample_anisotropically(Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    const LaneValue size[2] = {get_axis_size(sampler, 0), get_axis_size(sampler, 1)};
    sampler->anisotropic = compute_anisotropic_footprint(lanes, sampler->read, size);
    LaneValue tap_count = sampler->anisotropic.tap_count;
    LaneValue lod = compute_lod(sampler);
    LaneVariable sums[4];
    for (int channel = 0; channel < 4; channel++) {
        sums[channel] = lane_add_variable(lanes, RATE_QUAD, lane_float(lanes, 0));
    }
    LaneVariable position = lane_add_variable(lanes, RATE_GROUP, lane_float(lanes, 0.5F));
    LaneLabel loop = lane_begin(lanes, LANE_LOOP, 0);
    LaneValue current = lane_load_variable(lanes, position);
    accumulate_tap(sampler, lod, current, sums);
    LaneValue next = lane_with_float(lanes, LANE_FADD, current, 1);
    lane_store_variable(lanes, position, next);
    lane_break(lanes, LANE_BREAK_IF_NONE, lane_binary(lanes, LANE_FLT, next, tap_count), loop);
    lane_end(lanes);
    Tuple color = {};
    for (int channel = 0; channel < 4; channel++) {
        color.parts[channel] =
            lane_binary(lanes, LANE_FDIV, lane_load_variable(lanes, sums[channel]), tap_count);
    }
    return with_level(color, fixed_lod_to_float(lanes, lod));
}

static Tuple sample_texture(Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    const SamplerKey *key = &sampler->read->key;
    LaneValue zero = lane_int(lanes, 0);
    if (key->is_constant) {
        return with_level(fetch_texels(&sampler->first_level, (SampleCoordinates){zero, zero}),
                          zero);
    }
    compute_coordinates(sampler);
    if (!key->has_mipmaps) {
        return with_level(sample_level(sampler, 0), zero);
    }
    if (key->anisotropy > 1 && sampler->read->op != IR_SAMPLE_LOD) {
        return sample_anisotropically(sampler);
    }
    if (key->filter != FILTER_TRILINEAR) {
        LaneValue level = compute_nearest_level(sampler);
        return with_level(sample_level(sampler, level), to_float(lanes, level));
    }
    LaneValue lod = compute_lod(sampler);
    return with_level(sample_two_levels(sampler, lod), fixed_lod_to_float(lanes, lod));
}

static LevelReader create_clamped_reader(const Sampler *sampler, LaneValue level) {
    LaneBuilder *lanes = sampler->lanes;
    LaneValue in_range = lane_binary(lanes, LANE_UMIN, level, load_last_level(sampler));
    return level_reader_create(lanes, sampler->read, in_range,
                               lane_get_rate(lanes, level) < RATE_QUAD);
}

static Tuple fetch_texture(const Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    Tuple at = sampler->read->operands[0];
    LaneValue level = sampler->read->operands[1].parts[0];
    LevelReader reader = create_clamped_reader(sampler, level);
    LaneValue inside = lane_binary(lanes, LANE_ULE, level, load_last_level(sampler));
    for (int axis = 0; axis < 3 && at.parts[axis]; axis++) {
        LaneValue fits =
            lane_binary(lanes, LANE_ULT, at.parts[axis], load_level_size(&reader, axis));
        at.parts[axis] = lane_and_masks(lanes, fits, at.parts[axis]);
        inside = lane_and_masks(lanes, inside, fits);
    }
    Tuple color = fetch_texels(&reader, (SampleCoordinates){at.parts[0], at.parts[1], at.parts[2]});
    for (int channel = 0; channel < 4; channel++) {
        color.parts[channel] = lane_and_masks(lanes, inside, color.parts[channel]);
    }
    return color;
}

static Tuple query_texture_size(const Sampler *sampler) {
    LaneBuilder *lanes = sampler->lanes;
    LevelReader reader = create_clamped_reader(sampler, sampler->read->operands[0].parts[0]);
    Tuple size = {};
    for (int axis = 0; axis < 3; axis++) {
        size.parts[axis] = to_float(lanes, load_level_size(&reader, axis));
    }
    size.parts[3] = to_float(lanes, lane_with_int(lanes, LANE_IADD, load_last_level(sampler), 1));
    return size;
}

static LaneValue is_lit_around(const Sampler *sampler) {
    LevelReader max_depth_map = sampler->first_level;
    max_depth_map.image = lane_with_immediate(sampler->lanes, LANE_LOAD_ADDRESS,
                                              max_depth_map.image, offsetof(Image, max_depth_map));
    LaneValue max_depth = filter_level(&max_depth_map, sampler->location).parts[0];
    return lane_binary(sampler->lanes, LANE_FLE, max_depth, sampler->read->operands[1].parts[0]);
}

Tuple lower_texture_read(LaneBuilder *lanes, const TextureRead *read) {
    Sampler sampler = {lanes, read, level_reader_create(lanes, read, 0, true)};
    switch (read->op) {
    case IR_FETCH:
        return fetch_texture(&sampler);
    case IR_TEXTURE_SIZE:
        return query_texture_size(&sampler);
    case IR_SAMPLE_COMPARE:
        compute_coordinates(&sampler);
        return (Tuple){
            {compare_level(&sampler.first_level, sampler.location, read->operands[1].parts[0])}};
    case IR_IS_LIT_AROUND:
        compute_coordinates(&sampler);
        return (Tuple){{is_lit_around(&sampler)}};
    default:
        return sample_texture(&sampler);
    }
}
