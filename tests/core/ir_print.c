#include "ir_print.h"

static void print_immediate(TextBuilder *output, const IrInstruction *instruction) {
    IrOp op = instruction->op;
    IrOpKind kind = ir_op_info[op].kind;
    if (op == IR_CONST && instruction->type == IR_FLOAT) {
        text_appendf(output, " %.9g", (double)ir_bits_to_float(instruction->immediate));
    } else if (op == IR_CONST) {
        text_appendf(output, " %d", (int)instruction->immediate);
    } else if (kind != IR_KIND_MATH && kind != IR_KIND_COMPOSITE) {
        text_appendf(output, " #%u", instruction->immediate);
    }
}

void ir_print(TextBuilder *output, const IrFunction *function) {
    int depth = 0;
    for (IrValue value = 1; value < function->code.count; value++) {
        const IrInstruction *instruction = &function->code.items[value];
        IrOp op = instruction->op;
        depth -= op == IR_ELSE || op == IR_END;
        text_appendf(output, "%*sv%d %s", depth * 2, "", value, ir_op_info[op].name);
        print_immediate(output, instruction);
        for (int i = 0; i < IR_MAX_OPERANDS && instruction->operands[i]; i++) {
            text_appendf(output, " v%d", instruction->operands[i]);
        }
        text_appendf(output, "\n");
        depth += op == IR_IF || op == IR_ELSE || op == IR_BLOCK || op == IR_LOOP;
    }
}
