// Checks a function against the rules in ir.h and the types in ops.h.
#include "ir/ir.h"

typedef struct {
    const IrFunction *function;
    int *arm_of;   // by value: the instruction that opened its region or arm, or 0
    bool *is_open; // by the instruction that opened it
    int arm;
} Verifier;

static const char *check_operands(const Verifier *verifier, IrValue value) {
    const IrInstruction *code = verifier->function->code.items;
    const IrInstruction *instruction = &code[value];
    const IrOpInfo *info = &ir_op_info[instruction->op];
    IrType shared = info->result == IR_ANY ? instruction->type : IR_ANY;
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        IrValue operand = instruction->operands[i];
        if (operand < 0 || operand >= value || !verifier->is_open[verifier->arm_of[operand]]) {
            return "an operand is not visible here";
        }
        if (instruction->op == IR_PACK && i == 2 && !operand) {
            continue;
        }
        if (info->operands[i] == IR_ANY && shared == IR_ANY && operand) {
            shared = code[operand].type;
        }
        if (code[operand].type != (info->operands[i] == IR_ANY ? shared : info->operands[i])) {
            return "an operand has the wrong type";
        }
    }
    return nullptr;
}

static const char *check_access(const IrFunction *function, const IrInstruction *access) {
    if (access->immediate >= (uint32_t)function->variables.count) {
        return "no such variable";
    }
    const IrVariable *variable = &function->variables.items[access->immediate];
    bool stores = access->type == IR_VOID;
    bool is_indexed = access->op == IR_LOAD_AT || access->op == IR_STORE_AT;
    IrType type = stores ? function->code.items[access->operands[0]].type : access->type;
    bool fits = type == variable->type && is_indexed == (variable->length > 0) &&
                !(stores && variable->table);
    return fits ? nullptr : "the access does not match the variable";
}

static const char *check_control_flow(Verifier *verifier, IrValue value) {
    const IrInstruction *code = verifier->function->code.items;
    IrOp op = code[value].op;
    if (op == IR_BREAK) {
        uint32_t target = code[value].immediate;
        bool encloses = target < (uint32_t)value && verifier->is_open[target] &&
                        (code[target].op == IR_BLOCK || code[target].op == IR_LOOP);
        return encloses ? nullptr : "the target does not enclose the break";
    }
    if (op == IR_ELSE || op == IR_END) {
        if (!verifier->arm || code[verifier->arm].immediate != (uint32_t)value) {
            return "it does not match the open region";
        }
        verifier->is_open[verifier->arm] = false;
        verifier->arm = verifier->arm_of[verifier->arm];
    }
    verifier->arm_of[value] = verifier->arm;
    if (op != IR_END) {
        verifier->arm = value;
        verifier->is_open[value] = true;
    }
    return nullptr;
}

static const char *check_instruction(Verifier *verifier, IrValue value) {
    const IrInstruction *instruction = &verifier->function->code.items[value];
    IrOpKind kind = ir_op_info[instruction->op].kind;
    verifier->arm_of[value] = kind == IR_KIND_LEAF ? 0 : verifier->arm;
    const char *error = check_operands(verifier, value);
    if (error) {
        return error;
    }
    if (kind == IR_KIND_VARIABLE) {
        return check_access(verifier->function, instruction);
    }
    if (kind == IR_KIND_CONTROL) {
        return check_control_flow(verifier, value);
    }
    return instruction->op == IR_OUTPUT && verifier->arm ? "it is inside a region" : nullptr;
}

const char *ir_verify(Arena *arena, const IrFunction *function) {
    Verifier verifier = {
        .function = function,
        .arm_of = ARENA_ARRAY(arena, int, function->code.count),
        .is_open = ARENA_ARRAY(arena, bool, function->code.count),
    };
    if (!function->code.count) {
        return nullptr; // a stage that the program does not have
    }
    verifier.is_open[0] = true;
    for (IrValue value = 1; value < function->code.count; value++) {
        const char *error = check_instruction(&verifier, value);
        if (error) {
            const IrInstruction *instruction = &function->code.items[value];
            return string_format(arena, "v%d (%s, line %d): %s", value,
                                 ir_op_info[instruction->op].name, instruction->pos.line, error);
        }
    }
    return verifier.arm ? "a region is left open" : nullptr;
}
