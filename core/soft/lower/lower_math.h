// Arithmetic in the lane IR. Each function emits into `lanes`. A boolean is a lane mask.
#ifndef SOFT_LOWER_LOWER_MATH_H
#define SOFT_LOWER_LOWER_MATH_H

#include "ir/ir.h"
#include "soft/lower/lane_builder.h"

// Lowers any operation of kind IR_KIND_MATH. Unused operands are 0.
LaneValue lower_math(LaneBuilder *lanes, IrOp op, LaneValue a, LaneValue b, LaneValue c);

LaneValue lane_add(LaneBuilder *lanes, LaneValue a, LaneValue b);
LaneValue lane_subtract(LaneBuilder *lanes, LaneValue a, LaneValue b);
LaneValue lane_multiply(LaneBuilder *lanes, LaneValue a, LaneValue b);
LaneValue lane_abs(LaneBuilder *lanes, LaneValue a);
LaneValue lane_sign_bit(LaneBuilder *lanes, LaneValue a);
LaneValue lane_lerp(LaneBuilder *lanes, LaneValue from, LaneValue to, LaneValue fraction);
// NaN gives `lowest`.
LaneValue lane_clamp(LaneBuilder *lanes, LaneValue a, LaneValue lowest, LaneValue highest);
LaneValue lane_saturate(LaneBuilder *lanes, LaneValue a);
LaneValue lane_select(LaneBuilder *lanes, LaneValue mask, LaneValue if_set, LaneValue if_clear);
// Returns the intersection, in which an absent mask (0) means every lane.
LaneValue lane_and_masks(LaneBuilder *lanes, LaneValue mask, LaneValue other);
void lane_transpose(LaneBuilder *lanes, const LaneValue rows[4], LaneValue columns[4]);

// Loads the pointer at byte `offset` of the DrawArguments.
LaneValue lane_argument_address(LaneBuilder *lanes, size_t offset);
// Returns `address` plus lane `lane` of `offsets`, as a scalar.
LaneValue lane_at_lane(LaneBuilder *lanes, LaneValue address, LaneValue offsets, int lane);
// Loads the word at address + offsets + fixed_offset: one broadcast load if `is_quad_uniform` (the
// four offsets are equal), else a gather.
LaneValue lane_load_indexed(LaneBuilder *lanes, LaneValue address, LaneValue offsets,
                            size_t fixed_offset, bool is_quad_uniform);

#endif
