// As in EXT_texture_filter_anisotropic, the ratio of the two gradients' lengths gives the tap
// count. The LOD uses that ratio before it is rounded up, so that it varies continuously.
#include "soft/lower/lower_anisotropy.h"

#include "soft/lower/lower_math.h"

// Rounding error alone must not turn an isotropic footprint into two taps.
constexpr float RATIO_TOLERANCE = 1.0F / 16;

// Returns the derivative of coordinate `axis` along screen x (`direction` 0) or y (1).
static LaneValue get_gradient(LaneBuilder *lanes, const TextureRead *read, int direction,
                              int axis) {
    if (read->op == IR_SAMPLE_GRAD) {
        return read->operands[1 + direction].parts[axis];
    }
    LaneValue coordinate = read->operands[0].parts[axis];
    return lane_subtract(lanes, lane_unary(lanes, LANE_BROADCAST_1 + direction, coordinate),
                         lane_unary(lanes, LANE_BROADCAST_0, coordinate));
}

static LaneValue compute_squared_gradient(LaneBuilder *lanes, const TextureRead *read,
                                          int direction, const LaneValue size[2]) {
    LaneValue u = lane_multiply(lanes, get_gradient(lanes, read, direction, 0), size[0]);
    LaneValue v = lane_multiply(lanes, get_gradient(lanes, read, direction, 1), size[1]);
    return lane_add(lanes, lane_multiply(lanes, u, u), lane_multiply(lanes, v, v));
}

AnisotropicFootprint compute_anisotropic_footprint(LaneBuilder *lanes, const TextureRead *read,
                                                   const LaneValue size[2]) {
    LaneValue one = lane_float(lanes, 1);
    LaneValue x = compute_squared_gradient(lanes, read, 0, size);
    LaneValue y = compute_squared_gradient(lanes, read, 1, size);
    LaneValue major = lane_binary(lanes, LANE_PMAX, x, y);
    // A tap is at least one texel wide, so magnification needs only one.
    LaneValue minor = lane_binary(lanes, LANE_PMAX, one, lane_binary(lanes, LANE_PMIN, x, y));
    LaneValue squared_ratio =
        lane_clamp(lanes, lane_binary(lanes, LANE_FDIV, major, minor), one,
                   lane_float(lanes, (float)(read->key.anisotropy * read->key.anisotropy)));
    LaneValue ratio = lane_unary(lanes, LANE_SQRT, squared_ratio);
    AnisotropicFootprint footprint = {
        .tap_count =
            lane_unary(lanes, LANE_CEIL, lane_with_float(lanes, LANE_FSUB, ratio, RATIO_TOLERANCE)),
        .tap_size_squared = lane_binary(lanes, LANE_FDIV, major, squared_ratio),
    };
    LaneValue is_y_major = lane_binary(lanes, LANE_FLT, x, y);
    LaneValue has_several_taps = lane_binary(lanes, LANE_FLT, one, footprint.tap_count);
    for (int axis = 0; axis < 2; axis++) {
        LaneValue gradient = lane_select(lanes, is_y_major, get_gradient(lanes, read, 1, axis),
                                         get_gradient(lanes, read, 0, axis));
        footprint.major_axis[axis] = lane_and_masks(lanes, has_several_taps, gradient);
    }
    return footprint;
}
