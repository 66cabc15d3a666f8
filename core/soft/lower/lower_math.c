// Lowers the IR's arithmetic to lane operations, bit-exact with ir_evaluate().
#include "soft/lower/lower_math.h"

constexpr uint32_t SIGN_BIT = 0x80000000U;

constexpr int MAX_SEARCH_DEPTH = 4;

LaneValue lane_add(LaneBuilder *lanes, LaneValue a, LaneValue b) {
    return lane_binary(lanes, LANE_FADD, a, b);
}

LaneValue lane_subtract(LaneBuilder *lanes, LaneValue a, LaneValue b) {
    return lane_binary(lanes, LANE_FSUB, a, b);
}

LaneValue lane_multiply(LaneBuilder *lanes, LaneValue a, LaneValue b) {
    return lane_binary(lanes, LANE_FMUL, a, b);
}

LaneValue lane_abs(LaneBuilder *lanes, LaneValue a) {
    return lane_with_int(lanes, LANE_AND, a, ~SIGN_BIT);
}

LaneValue lane_sign_bit(LaneBuilder *lanes, LaneValue a) {
    return lane_with_int(lanes, LANE_AND, a, SIGN_BIT);
}

LaneValue lane_lerp(LaneBuilder *lanes, LaneValue from, LaneValue to, LaneValue fraction) {
    return lane_add(lanes, from, lane_multiply(lanes, lane_subtract(lanes, to, from), fraction));
}

LaneValue lane_clamp(LaneBuilder *lanes, LaneValue a, LaneValue lowest, LaneValue highest) {
    return lane_binary(lanes, LANE_PMIN, lane_binary(lanes, LANE_PMAX, lowest, a), highest);
}

LaneValue lane_saturate(LaneBuilder *lanes, LaneValue a) {
    return lane_clamp(lanes, a, lane_float(lanes, 0), lane_float(lanes, 1));
}

static bool has_bits(const LaneBuilder *lanes, LaneValue value, uint32_t expected) {
    uint32_t bits;
    return lane_is_literal(lanes, value, &bits) && bits == expected;
}

// A general select is three instructions on x86, and these special ones are one.
LaneValue lane_select(LaneBuilder *lanes, LaneValue mask, LaneValue if_set, LaneValue if_clear) {
    LaneInstruction test = lanes->code.items[mask];
    if (test.op == LANE_FLT && test.operands[0] == if_set && test.operands[1] == if_clear) {
        return lane_binary(lanes, LANE_PMIN, if_clear, if_set);
    }
    if (test.op == LANE_FLT && test.operands[0] == if_clear && test.operands[1] == if_set) {
        return lane_binary(lanes, LANE_PMAX, if_clear, if_set);
    }
    if (has_bits(lanes, if_clear, 0)) {
        return lane_binary(lanes, LANE_AND, if_set, mask);
    }
    if (has_bits(lanes, if_set, 0)) {
        return lane_binary(lanes, LANE_AND_NOT, if_clear, mask);
    }
    if (has_bits(lanes, if_set, UINT32_MAX)) {
        return lane_binary(lanes, LANE_OR, if_clear, mask);
    }
    return lane_emit(lanes, LANE_SELECT, 0, if_set, if_clear, mask);
}

LaneValue lane_and_masks(LaneBuilder *lanes, LaneValue mask, LaneValue other) {
    if (!mask || !other) {
        return mask ? mask : other;
    }
    return has_bits(lanes, other, UINT32_MAX) ? mask : lane_binary(lanes, LANE_AND, mask, other);
}

void lane_transpose(LaneBuilder *lanes, const LaneValue rows[4], LaneValue columns[4]) {
    for (int half = 0; half < 2; half++) {
        LaneOp zip = half ? LANE_ZIP_HIGH : LANE_ZIP_LOW;
        LaneValue upper = lane_binary(lanes, zip, rows[0], rows[1]);
        LaneValue lower = lane_binary(lanes, zip, rows[2], rows[3]);
        columns[2 * half] = lane_binary(lanes, LANE_LOW_PAIRS, upper, lower);
        columns[2 * half + 1] = lane_binary(lanes, LANE_HIGH_PAIRS, upper, lower);
    }
}

LaneValue lane_argument_address(LaneBuilder *lanes, size_t offset) {
    return lane_with_immediate(lanes, LANE_LOAD_ADDRESS, lane_leaf(lanes, LANE_ARGUMENTS), offset);
}

LaneValue lane_at_lane(LaneBuilder *lanes, LaneValue address, LaneValue offsets, int lane) {
    return lane_emit(lanes, LANE_AT_LANE, (uint32_t)lane, address, offsets, 0);
}

LaneValue lane_load_indexed(LaneBuilder *lanes, LaneValue address, LaneValue offsets,
                            size_t fixed_offset, bool is_quad_uniform) {
    if (is_quad_uniform) {
        LaneValue element = lane_at_lane(lanes, address, offsets, 0);
        return lane_with_immediate(lanes, LANE_LOAD_SPLAT, element, fixed_offset);
    }
    return lane_emit(lanes, LANE_GATHER, (uint32_t)fixed_offset, address, offsets, 0);
}

static bool is_never_nan(const LaneBuilder *lanes, LaneValue value, int depth) {
    const LaneInstruction *definition = &lanes->code.items[value];
    switch (depth ? definition->op : LANE_COPY) {
    case LANE_LITERAL:
        return !isnan(ir_bits_to_float(definition->immediate));
    case LANE_INT_TO_FLOAT:
        return true;
    case LANE_PMIN:
    case LANE_PMAX:
        return is_never_nan(lanes, definition->operands[0], depth - 1);
    default:
        return false;
    }
}

// `op` is PMIN or PMAX, which already ignores a NaN in its second operand.
static LaneValue lower_min_max(LaneBuilder *lanes, LaneOp op, LaneValue a, LaneValue b) {
    if (is_never_nan(lanes, a, MAX_SEARCH_DEPTH)) {
        return lane_binary(lanes, op, a, b);
    }
    if (!is_never_nan(lanes, b, MAX_SEARCH_DEPTH)) {
        LaneValue is_nan = lane_binary(lanes, LANE_FNE, a, a);
        return lane_select(lanes, is_nan, b, lane_binary(lanes, op, a, b));
    }
    uint32_t bits;
    if (lane_is_literal(lanes, b, &bits) && (bits & ~SIGN_BIT)) {
        return lane_binary(lanes, op, b, a); // order matters only between the two zeros
    }
    LaneValue identity = lane_float(lanes, op == LANE_PMIN ? INFINITY : -INFINITY);
    return lane_binary(lanes, op, lane_binary(lanes, op, identity, a), b);
}

static LaneValue negate_where(LaneBuilder *lanes, LaneValue a, LaneValue mask) {
    return lane_binary(lanes, LANE_ISUB, lane_binary(lanes, LANE_XOR, a, mask), mask);
}

static LaneValue divide_unsigned(LaneBuilder *lanes, LaneValue a, LaneValue b) {
    uint32_t bits;
    if (lane_is_literal(lanes, b, &bits) && bits && (bits & (bits - 1)) == 0) {
        return lane_with_immediate(lanes, LANE_USHR, a, (size_t)__builtin_ctz(bits));
    }
    return lane_binary(lanes, LANE_UDIV, a, lane_with_int(lanes, LANE_UMAX, b, 1));
}

static LaneValue divide_signed(LaneBuilder *lanes, LaneValue a, LaneValue b) {
    LaneValue a_sign = lane_with_immediate(lanes, LANE_ISHR, a, 31);
    LaneValue a_magnitude = negate_where(lanes, a, a_sign);
    uint32_t bits;
    if (lane_is_literal(lanes, b, &bits) && bits < SIGN_BIT) {
        return negate_where(lanes, divide_unsigned(lanes, a_magnitude, b), a_sign);
    }
    LaneValue b_sign = lane_with_immediate(lanes, LANE_ISHR, b, 31);
    LaneValue magnitude = divide_unsigned(lanes, a_magnitude, negate_where(lanes, b, b_sign));
    return negate_where(lanes, magnitude, lane_binary(lanes, LANE_XOR, a_sign, b_sign));
}

static LaneValue lower_division(LaneBuilder *lanes, IrOp op, LaneValue a, LaneValue b) {
    bool is_signed = op == IR_IDIV || op == IR_IREM;
    LaneValue result = is_signed ? divide_signed(lanes, a, b) : divide_unsigned(lanes, a, b);
    if (op == IR_IREM || op == IR_UREM) {
        result = lane_binary(lanes, LANE_ISUB, a, lane_binary(lanes, LANE_IMUL, result, b));
    }
    return lane_binary(lanes, LANE_OR, result, lane_with_int(lanes, LANE_IEQ, b, 0));
}

static LaneValue lower_shift(LaneBuilder *lanes, LaneOp fixed, LaneOp by_lane, LaneValue a,
                             LaneValue b) {
    uint32_t count;
    if (lane_is_literal(lanes, b, &count)) {
        return lane_with_immediate(lanes, fixed, a, count & 31);
    }
    return lane_binary(lanes, by_lane, a, b);
}

#define SAME_NAME(name) [IR_##name] = LANE_##name

static const LaneOp DIRECT_OPS[IR_OP_COUNT] = {
    SAME_NAME(FADD),         SAME_NAME(FSUB),
    SAME_NAME(FMUL),         SAME_NAME(FDIV),
    SAME_NAME(SQRT),         SAME_NAME(FLOOR),
    SAME_NAME(CEIL),         SAME_NAME(TRUNC),
    SAME_NAME(ROUND),        SAME_NAME(IADD),
    SAME_NAME(ISUB),         SAME_NAME(IMUL),
    SAME_NAME(IMIN),         SAME_NAME(IMAX),
    SAME_NAME(UMIN),         SAME_NAME(UMAX),
    SAME_NAME(FEQ),          SAME_NAME(FNE),
    SAME_NAME(FLT),          SAME_NAME(FLE),
    SAME_NAME(IEQ),          SAME_NAME(INE),
    SAME_NAME(ILT),          SAME_NAME(ILE),
    SAME_NAME(ULT),          SAME_NAME(ULE),
    SAME_NAME(AND),          SAME_NAME(OR),
    SAME_NAME(XOR),          SAME_NAME(NOT),
    SAME_NAME(INT_TO_FLOAT), SAME_NAME(UINT_TO_FLOAT),
    SAME_NAME(FLOAT_TO_INT), SAME_NAME(FLOAT_TO_UINT),
    [IR_IAND] = LANE_AND,    [IR_IOR] = LANE_OR,
    [IR_IXOR] = LANE_XOR,
};

LaneValue lower_math(LaneBuilder *lanes, IrOp op, LaneValue a, LaneValue b, LaneValue c) {
    switch (op) {
    case IR_FMIN:
        return lower_min_max(lanes, LANE_PMIN, a, b);
    case IR_FMAX:
        return lower_min_max(lanes, LANE_PMAX, a, b);
    case IR_SATURATE:
        return lane_saturate(lanes, a);
    case IR_FNEG:
        return lane_with_int(lanes, LANE_XOR, a, SIGN_BIT);
    case IR_FABS:
        return lane_abs(lanes, a);
    case IR_IDIV:
    case IR_IREM:
    case IR_UDIV:
    case IR_UREM:
        return lower_division(lanes, op, a, b);
    case IR_SHL:
        return lower_shift(lanes, LANE_SHL, LANE_SHL_BY, a, b);
    case IR_ISHR:
        return lower_shift(lanes, LANE_ISHR, LANE_ISHR_BY, a, b);
    case IR_USHR:
        return lower_shift(lanes, LANE_USHR, LANE_USHR_BY, a, b);
    case IR_SELECT:
        return lane_select(lanes, a, b, c);
    case IR_FLOAT_FROM_BITS:
    case IR_FLOAT_TO_BITS:
        return a;
    default:
        return lane_binary(lanes, DIRECT_OPS[op], a, b);
    }
}
