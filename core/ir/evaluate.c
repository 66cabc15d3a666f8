// The meaning of each MATH operation, on the bits of constants.
#include <assert.h>
#include <math.h>
#include <string.h>

#include "ir/builder.h"

constexpr uint32_t SIGN_BIT = 0x80000000U;
constexpr uint32_t QUIET_NAN = 0x7fc00000U;

float ir_bits_to_float(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

uint32_t ir_float_to_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t canonicalize_float(float value) {
    return isnan(value) ? QUIET_NAN : ir_float_to_bits(value);
}

// In 64 bits, so that INT_MIN / -1 wraps instead of trapping.
static uint32_t divide(int64_t dividend, int64_t divisor) {
    return divisor ? (uint32_t)(dividend / divisor) : UINT32_MAX;
}

static uint32_t compute_remainder(int64_t dividend, int64_t divisor) {
    return divisor ? (uint32_t)(dividend % divisor) : UINT32_MAX;
}

static uint32_t saturating_truncate(double value, double lowest, double highest) {
    return isnan(value) ? 0 : (uint32_t)(int64_t)fmin(fmax(value, lowest), highest);
}

uint32_t ir_evaluate(IrOp op, uint32_t a, uint32_t b, uint32_t c) {
    float x = ir_bits_to_float(a);
    float y = ir_bits_to_float(b);
    int32_t i = (int32_t)a;
    int32_t j = (int32_t)b;
    // clang-format off
    switch (op) {
    case IR_FADD: return canonicalize_float(x + y);
    case IR_FSUB: return canonicalize_float(x - y);
    case IR_FMUL: return canonicalize_float(x * y);
    case IR_FDIV: return canonicalize_float(x / y);
    case IR_FMIN: return y < x || isnan(x) ? b : a;
    case IR_FMAX: return y > x || isnan(x) ? b : a;
    case IR_SATURATE: return canonicalize_float(x > 0 ? MIN(x, 1) : 0);
    case IR_FNEG: return a ^ SIGN_BIT;
    case IR_FABS: return a & ~SIGN_BIT;
    case IR_SQRT: return canonicalize_float(sqrtf(x));
    case IR_FLOOR: return canonicalize_float(floorf(x));
    case IR_CEIL: return canonicalize_float(ceilf(x));
    case IR_TRUNC: return canonicalize_float(truncf(x));
    case IR_ROUND: return canonicalize_float(rintf(x));
    case IR_IADD: return a + b;
    case IR_ISUB: return a - b;
    case IR_IMUL: return a * b;
    case IR_IDIV: return divide(i, j);
    case IR_IREM: return compute_remainder(i, j);
    case IR_UDIV: return divide(a, b);
    case IR_UREM: return compute_remainder(a, b);
    case IR_IMIN: return i < j ? a : b;
    case IR_IMAX: return i > j ? a : b;
    case IR_UMIN: return MIN(a, b);
    case IR_UMAX: return MAX(a, b);
    case IR_IAND: case IR_AND: return a & b;
    case IR_IOR: case IR_OR: return a | b;
    case IR_IXOR: case IR_XOR: return a ^ b;
    case IR_SHL: return a << (b & 31);
    case IR_ISHR: return (uint32_t)(i >> (b & 31));
    case IR_USHR: return a >> (b & 31);
    case IR_FEQ: return x == y;
    case IR_FNE: return x != y;
    case IR_FLT: return x < y;
    case IR_FLE: return x <= y;
    case IR_IEQ: return a == b;
    case IR_INE: return a != b;
    case IR_ILT: return i < j;
    case IR_ILE: return i <= j;
    case IR_ULT: return a < b;
    case IR_ULE: return a <= b;
    case IR_NOT: return !a;
    case IR_SELECT: return a ? b : c;
    case IR_INT_TO_FLOAT: return canonicalize_float((float)i);
    case IR_UINT_TO_FLOAT: return canonicalize_float((float)a);
    case IR_FLOAT_TO_INT: return saturating_truncate(x, INT32_MIN, INT32_MAX);
    case IR_FLOAT_TO_UINT: return saturating_truncate(x, 0, UINT32_MAX);
    case IR_FLOAT_FROM_BITS: case IR_FLOAT_TO_BITS: return a;
    default: assert(!"not a MATH operation"); return 0;
    }
    // clang-format on
}
