// Peephole simplification of one instruction at a time.
#include "ir/simplify.h"

#include <math.h>

static bool is_commutative(IrOp op) {
    switch (op) {
    case IR_FADD:
    case IR_FMUL:
    case IR_IADD:
    case IR_IMUL:
    case IR_IAND:
    case IR_IOR:
    case IR_IXOR:
    case IR_FEQ:
    case IR_FNE:
    case IR_IEQ:
    case IR_INE:
    case IR_AND:
    case IR_OR:
    case IR_XOR:
        return true;
    default:
        return false;
    }
}

// A constant goes last, and otherwise the later value, so that a + b merges with b + a.
static void order_operands(const IrBuilder *builder, IrValue *operands) {
    IrValue a = operands[0];
    IrValue b = operands[1];
    if (ir_is_constant(builder, a, nullptr) || (a > b && !ir_is_constant(builder, b, nullptr))) {
        operands[0] = b;
        operands[1] = a;
    }
}

static IrValue simplify_unary(IrBuilder *builder, IrOp op, IrValue a) {
    IrInstruction inner = *ir_get_instruction(builder, a);
    switch (op) {
    case IR_FNEG:
        return inner.op == IR_FNEG ? inner.operands[0] : 0;
    case IR_FABS:
    case IR_SATURATE:
    case IR_FLOOR:
        return inner.op == op ? a : 0;
    case IR_FLOAT_TO_BITS:
        return inner.op == IR_FLOAT_FROM_BITS ? inner.operands[0] : 0;
    case IR_NOT:
        if (inner.op == IR_ILT || inner.op == IR_ULT) {
            IrOp opposite = inner.op == IR_ILT ? IR_ILE : IR_ULE;
            return ir_emit_binary(builder, opposite, inner.operands[1], inner.operands[0]);
        }
        return inner.op == IR_NOT ? inner.operands[0] : 0;
    default:
        return 0;
    }
}

// Comparing `condition ? 1 : 0` with a constant gives back the condition.
static IrValue fold_select_comparison(IrBuilder *builder, IrOp op, IrValue a, IrValue b) {
    IrInstruction choice = *ir_get_instruction(builder, a);
    if (choice.op != IR_SELECT || !ir_is_constant(builder, choice.operands[1], nullptr) ||
        !ir_is_constant(builder, choice.operands[2], nullptr)) {
        return 0;
    }
    IrValue if_true = ir_emit_binary(builder, op, choice.operands[1], b);
    IrValue if_false = ir_emit_binary(builder, op, choice.operands[2], b);
    return ir_emit_select(builder, choice.operands[0], if_true, if_false);
}

static bool has_exact_reciprocal(float value) {
    int exponent;
    return fabsf(frexpf(value, &exponent)) == 0.5F && isnormal(value) && isnormal(1 / value);
}

static IrValue simplify_with_constant(IrBuilder *builder, IrOp op, IrValue a, IrValue b) {
    uint32_t bits = ir_get_instruction(builder, b)->immediate;
    float value = ir_bits_to_float(bits);
    bool is_power_of_two = bits && !(bits & (bits - 1));
    switch (op) {
    case IR_FMUL:
        if (value == -1) {
            return ir_emit_unary(builder, IR_FNEG, a);
        }
        return value == 1 ? a : 0;
    case IR_FDIV:
        return has_exact_reciprocal(value)
                   ? ir_emit_binary(builder, IR_FMUL, a, ir_const_float(builder, 1 / value))
                   : 0;
    case IR_FSUB:
    case IR_IADD:
    case IR_ISUB:
    case IR_IOR:
    case IR_IXOR:
    case IR_SHL:
    case IR_ISHR:
    case IR_USHR:
        return bits == 0 ? a : 0;
    case IR_IMUL:
        if (bits == 0) {
            return b;
        }
        return bits == 1 ? a : 0;
    case IR_UDIV:
        return is_power_of_two
                   ? ir_emit_binary(builder, IR_USHR, a, ir_const_int(builder, __builtin_ctz(bits)))
                   : 0;
    case IR_UREM:
        return is_power_of_two
                   ? ir_emit_binary(builder, IR_IAND, a, ir_const_bits(builder, IR_INT, bits - 1))
                   : 0;
    case IR_AND:
        return bits ? a : b;
    case IR_OR:
        return bits ? b : a;
    case IR_XOR:
        return bits ? ir_emit_unary(builder, IR_NOT, a) : a;
    case IR_FEQ:
    case IR_FNE:
    case IR_IEQ:
    case IR_INE:
        return fold_select_comparison(builder, op, a, b);
    default:
        return 0;
    }
}

static IrValue simplify_select(IrBuilder *builder, const IrValue *operands) {
    uint32_t bits;
    if (ir_is_constant(builder, operands[0], &bits)) {
        return bits ? operands[1] : operands[2];
    }
    if (operands[1] == operands[2]) {
        return operands[1];
    }
    if (ir_get_type(builder, operands[1]) == IR_BOOL &&
        ir_is_constant(builder, operands[2], nullptr) &&
        ir_is_constant(builder, operands[1], &bits)) {
        return bits ? operands[0] : ir_emit_unary(builder, IR_NOT, operands[0]);
    }
    return 0;
}

IrValue ir_simplify(IrBuilder *builder, IrInstruction *instruction) {
    IrOp op = instruction->op;
    IrValue *operands = instruction->operands;
    if (op == IR_SELECT) {
        return simplify_select(builder, operands);
    }
    if (!operands[1]) {
        return simplify_unary(builder, op, operands[0]);
    }
    if (is_commutative(op)) {
        order_operands(builder, operands);
    }
    if (ir_is_constant(builder, operands[1], nullptr)) {
        return simplify_with_constant(builder, op, operands[0], operands[1]);
    }
    return 0;
}
