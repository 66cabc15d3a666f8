// sin, cos, exp2 and log2 in plain arithmetic, so that every platform gives the same bits. Each
// reduces its argument and evaluates a polynomial interpolated at Chebyshev nodes, good to 3e-7.
#include <float.h>
#include <math.h>

#include "base/math.h"
#include "ir/builder.h"

constexpr int MANTISSA_BITS = 23;
constexpr int EXPONENT_BIAS = 127;

// Added to a whole number of magnitude below 2^22, it leaves that number in the low bits.
constexpr float LOW_BITS_SHIFTER = 12582912.0F;

static IrValue emit_with_float(IrBuilder *builder, IrOp op, IrValue a, float b) {
    return ir_emit_binary(builder, op, a, ir_const_float(builder, b));
}

static IrValue emit_with_int(IrBuilder *builder, IrOp op, IrValue a, int32_t b) {
    return ir_emit_binary(builder, op, a, ir_const_int(builder, b));
}

// Coefficients run from the constant term up.
static IrValue emit_polynomial(IrBuilder *builder, IrValue x, const float *coefficients,
                               int count) {
    IrValue sum = ir_const_float(builder, coefficients[count - 1]);
    for (int i = count - 2; i >= 0; i--) {
        sum = emit_with_float(builder, IR_FADD, ir_emit_binary(builder, IR_FMUL, sum, x),
                              coefficients[i]);
    }
    return sum;
}

static IrValue emit_odd_polynomial(IrBuilder *builder, IrValue x, const float *coefficients,
                                   int count) {
    IrValue square = ir_emit_binary(builder, IR_FMUL, x, x);
    return ir_emit_binary(builder, IR_FMUL, x,
                          emit_polynomial(builder, square, coefficients, count));
}

// (whole + bias) << shift, without a slow float-to-int conversion.
static IrValue emit_shifted_integer(IrBuilder *builder, IrValue whole, float bias, int shift) {
    IrValue shifted = emit_with_float(builder, IR_FADD, whole, LOW_BITS_SHIFTER + bias);
    return emit_with_int(builder, IR_SHL, ir_emit_unary(builder, IR_FLOAT_TO_BITS, shifted), shift);
}

// sin(pi x) for |x| <= 1/2. The last bits are chosen so that it reaches 1 and never exceeds it.
static IrValue emit_sin_pi(IrBuilder *builder, IrValue x) {
    static const float coefficients[] = {3.14159274F, -5.16771078F, 2.55007768F, -0.598289907F,
                                         0.0776559114F};
    return emit_odd_polynomial(builder, x, coefficients, COUNT_OF(coefficients));
}

// As on a GPU, the error grows with the argument but the result stays in range.
static IrValue expand_sin(IrBuilder *builder, IrValue x) {
    IrValue half_turns = emit_with_float(builder, IR_FMUL, x, (float)(1 / MATH_PI));
    IrValue whole = ir_emit_unary(builder, IR_ROUND, half_turns);
    IrValue value = emit_sin_pi(builder, ir_emit_binary(builder, IR_FSUB, half_turns, whole));
    IrValue sign_if_odd = emit_shifted_integer(builder, whole, 0, 31);
    IrValue bits = ir_emit_unary(builder, IR_FLOAT_TO_BITS, value);
    return ir_emit_unary(builder, IR_FLOAT_FROM_BITS,
                         ir_emit_binary(builder, IR_IXOR, bits, sign_if_odd));
}

// cos(2 pi t) = sin(pi (1/2 - 2 |t|))
static IrValue expand_cos(IrBuilder *builder, IrValue x) {
    IrValue turns = emit_with_float(builder, IR_FMUL, x, (float)(0.5 / MATH_PI));
    IrValue rest = ir_emit_binary(builder, IR_FSUB, turns, ir_emit_unary(builder, IR_ROUND, turns));
    IrValue twice = emit_with_float(builder, IR_FMUL, ir_emit_unary(builder, IR_FABS, rest), -2);
    return emit_sin_pi(builder, emit_with_float(builder, IR_FADD, twice, 0.5F));
}

// Unlike FMIN and FMAX, this lets NaN through.
static IrValue clamp_keeping_nan(IrBuilder *builder, IrValue x, float lowest, float highest) {
    IrValue low = ir_const_float(builder, lowest);
    IrValue high = ir_const_float(builder, highest);
    x = ir_emit_select(builder, ir_emit_binary(builder, IR_FLT, x, low), low, x);
    return ir_emit_select(builder, ir_emit_binary(builder, IR_FLT, high, x), high, x);
}

// The ends of the clamp give the exponents of zero and infinity, so no denormal results.
static IrValue expand_exp2(IrBuilder *builder, IrValue x) {
    static const float coefficients[] = {
        1, 0.693147540F, 0.240207195F, 0.0556570552F, 0.00919938739F, 0.00178836880F};
    x = clamp_keeping_nan(builder, x, -EXPONENT_BIAS, EXPONENT_BIAS + 1);
    IrValue whole = ir_emit_unary(builder, IR_FLOOR, x);
    IrValue fraction = ir_emit_binary(builder, IR_FSUB, x, whole);
    IrValue mantissa = emit_polynomial(builder, fraction, coefficients, COUNT_OF(coefficients));
    IrValue scale = emit_shifted_integer(builder, whole, EXPONENT_BIAS, MANTISSA_BITS);
    return ir_emit_binary(builder, IR_FMUL, mantissa,
                          ir_emit_unary(builder, IR_FLOAT_FROM_BITS, scale));
}

// With x = m 2^e and m between sqrt(1/2) and sqrt(2), log2(m) is odd in (m - 1) / (m + 1).
static IrValue emit_log2_normalized(IrBuilder *builder, IrValue bits) {
    static const float coefficients[] = {2.88539052F, 0.961588919F, 0.595761418F};
    const int32_t root_half_bits = 0x3f3504f3;
    IrValue offset = emit_with_int(builder, IR_ISUB, bits, root_half_bits);
    IrValue exponent = emit_with_int(builder, IR_ISHR, offset, MANTISSA_BITS);
    IrValue scale = emit_with_int(builder, IR_SHL, exponent, MANTISSA_BITS);
    IrValue m =
        ir_emit_unary(builder, IR_FLOAT_FROM_BITS, ir_emit_binary(builder, IR_ISUB, bits, scale));
    IrValue below = emit_with_float(builder, IR_FSUB, m, 1);
    IrValue ratio =
        ir_emit_binary(builder, IR_FDIV, below, emit_with_float(builder, IR_FADD, m, 1));
    IrValue fraction = emit_odd_polynomial(builder, ratio, coefficients, COUNT_OF(coefficients));
    return ir_emit_binary(builder, IR_FADD, fraction,
                          ir_emit_unary(builder, IR_INT_TO_FLOAT, exponent));
}

// Zero and denormals give minus infinity, a negative number NaN, and infinity and NaN themselves.
// Each choice is of a kind that takes one instruction.
static IrValue expand_log2(IrBuilder *builder, IrValue x) {
    IrValue normal = emit_log2_normalized(builder, ir_emit_unary(builder, IR_FLOAT_TO_BITS, x));
    IrValue excess = emit_with_float(builder, IR_FSUB, x, FLT_MAX); // below `normal` if x is finite
    IrValue large =
        ir_emit_select(builder, ir_emit_binary(builder, IR_FLT, excess, normal), normal, excess);
    IrValue drop = ir_emit_select(builder, emit_with_float(builder, IR_FLT, x, FLT_MIN),
                                  ir_const_float(builder, -INFINITY), ir_const_float(builder, 0));
    IrValue not_a_number = ir_const_bits(builder, IR_FLOAT, UINT32_MAX);
    return ir_emit_select(builder, emit_with_float(builder, IR_FLE, x, -FLT_MIN), not_a_number,
                          ir_emit_binary(builder, IR_FADD, large, drop));
}

IrValue ir_expand_composite(IrBuilder *builder, IrOp op, IrValue operand) {
    switch (op) {
    case IR_RSQRT: {
        IrValue root = ir_emit_unary(builder, IR_SQRT, operand);
        return ir_emit_binary(builder, IR_FDIV, ir_const_float(builder, 1), root);
    }
    case IR_FRAC:
        return ir_emit_binary(builder, IR_FSUB, operand, ir_emit_unary(builder, IR_FLOOR, operand));
    case IR_SIN:
        return expand_sin(builder, operand);
    case IR_COS:
        return expand_cos(builder, operand);
    case IR_EXP2:
        return expand_exp2(builder, operand);
    default:
        return expand_log2(builder, operand);
    }
}
