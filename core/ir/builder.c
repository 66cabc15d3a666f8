// Values: constant folding, and common subexpression elimination by value numbering.
#include <math.h>

#include "base/hash.h"
#include "ir/builder_state.h"
#include "ir/simplify.h"

constexpr int INITIAL_VALUE_TABLE_CAPACITY = 256;

IrBuilder *ir_builder_create(Arena *arena, IrFunction *function, bool debug) {
    IrBuilder *builder = ARENA_NEW(arena, IrBuilder);
    builder->arena = arena;
    builder->function = function;
    builder->debug = debug;
    builder->reachable = true;
    builder->value_table_capacity = INITIAL_VALUE_TABLE_CAPACITY;
    builder->value_table = ARENA_ARRAY(arena, IrValue, INITIAL_VALUE_TABLE_CAPACITY);
    *function = (IrFunction){};
    ir_append(builder, (IrInstruction){.op = IR_NOP});
    return builder;
}

void ir_set_pos(IrBuilder *builder, SourcePos pos) {
    builder->pos = pos;
}

void ir_set_intrinsic(IrBuilder *builder, uint16_t intrinsic) {
    builder->intrinsic = intrinsic;
}

IrValue ir_append(IrBuilder *builder, IrInstruction instruction) {
    IrValue value = builder->function->code.count;
    instruction.pos = builder->pos;
    instruction.intrinsic = builder->intrinsic;
    ARRAY_PUSH(builder->arena, &builder->function->code, instruction);
    ARRAY_PUSH(builder->arena, &builder->is_out_of_scope, false);
    if (instruction.type == IR_VOID) {
        builder->last_effect = value;
    }
    if (ir_op_info[instruction.op].kind == IR_KIND_CONTROL) {
        builder->last_control = value;
    }
    return value;
}

const IrInstruction *ir_get_instruction(const IrBuilder *builder, IrValue value) {
    return &builder->function->code.items[value];
}

IrType ir_get_type(const IrBuilder *builder, IrValue value) {
    return ir_get_instruction(builder, value)->type;
}

bool ir_is_constant(const IrBuilder *builder, IrValue value, uint32_t *bits) {
    const IrInstruction *instruction = ir_get_instruction(builder, value);
    if (instruction->op == IR_CONST && bits) {
        *bits = instruction->immediate;
    }
    return instruction->op == IR_CONST;
}

static bool is_same_instruction(const IrInstruction *a, const IrInstruction *b) {
    return a->op == b->op && a->type == b->type && a->immediate == b->immediate &&
           a->operands[0] == b->operands[0] && a->operands[1] == b->operands[1] &&
           a->operands[2] == b->operands[2];
}

static IrValue *find_value_table_entry(const IrBuilder *builder, const IrInstruction *instruction) {
    const IrValue *operands = instruction->operands;
    uint64_t head = (uint64_t)instruction->immediate << 32 | (uint64_t)operands[2] << 8;
    uint64_t tail = (uint64_t)operands[0] << 32 | (uint64_t)operands[1];
    uint32_t mask = (uint32_t)builder->value_table_capacity - 1;
    for (uint32_t i = (uint32_t)hash_number(head | instruction->op, tail);; i++) {
        IrValue *entry = &builder->value_table[i & mask];
        if (!*entry || is_same_instruction(ir_get_instruction(builder, *entry), instruction)) {
            return entry;
        }
    }
}

static void grow_value_table(IrBuilder *builder) {
    const IrValue *old = builder->value_table;
    int old_capacity = builder->value_table_capacity;
    builder->value_table_capacity *= 4;
    builder->value_table = ARENA_ARRAY(builder->arena, IrValue, builder->value_table_capacity);
    for (int i = 0; i < old_capacity; i++) {
        if (old[i]) {
            *find_value_table_entry(builder, ir_get_instruction(builder, old[i])) = old[i];
        }
    }
}

static IrValue append_or_reuse(IrBuilder *builder, IrInstruction instruction) {
    if (builder->value_table_count * 2 >= builder->value_table_capacity) {
        grow_value_table(builder);
    }
    IrValue *entry = find_value_table_entry(builder, &instruction);
    if (*entry && !builder->is_out_of_scope.items[*entry]) {
        return *entry;
    }
    builder->value_table_count += !*entry;
    *entry = ir_append(builder, instruction);
    if (ir_op_info[instruction.op].kind != IR_KIND_LEAF) {
        ARRAY_PUSH(builder->arena, &builder->visible, *entry);
    }
    return *entry;
}

IrValue ir_const_bits(IrBuilder *builder, IrType type, uint32_t bits) {
    return append_or_reuse(builder,
                           (IrInstruction){.op = IR_CONST, .type = type, .immediate = bits});
}

IrValue ir_const_float(IrBuilder *builder, float value) {
    return ir_const_bits(builder, IR_FLOAT, ir_float_to_bits(value));
}

IrValue ir_const_int(IrBuilder *builder, int32_t value) {
    return ir_const_bits(builder, IR_INT, (uint32_t)value);
}

IrValue ir_const_bool(IrBuilder *builder, bool value) {
    return ir_const_bits(builder, IR_BOOL, value);
}

IrValue ir_emit_undefined(IrBuilder *builder, IrType type, int tag) {
    IrValue value = ir_append(builder, (IrInstruction){.op = IR_CONST, .type = type});
    while (builder->undefined_tags.count <= value) {
        ARRAY_PUSH(builder->arena, &builder->undefined_tags, 0);
    }
    builder->undefined_tags.items[value] = tag;
    return value;
}

int ir_get_undefined_tag(const IrBuilder *builder, IrValue value) {
    return value < builder->undefined_tags.count ? builder->undefined_tags.items[value] : 0;
}

void ir_set_undefined_handler(IrBuilder *builder, IrUndefinedHandler *handler, void *context) {
    builder->undefined_handler = handler;
    builder->undefined_context = context;
}

// Replaces each undefined operand by the constant zero, since simplification assumes that equal
// constants are one value. Returns the tag of one that the operation uses: a SELECT only copies
// its second and third.
static int replace_undefined_operands(IrBuilder *builder, IrInstruction *instruction) {
    int used_tag = 0;
    for (int i = 0; i < IR_MAX_OPERANDS; i++) {
        IrValue *operand = &instruction->operands[i];
        int tag = ir_get_undefined_tag(builder, *operand);
        if (tag) {
            *operand = ir_const_bits(builder, ir_get_type(builder, *operand), 0);
            used_tag = instruction->op != IR_SELECT || i == 0 ? tag : used_tag;
        }
    }
    return used_tag;
}

static uint32_t evaluate_composite(IrBuilder *builder, const IrInstruction *instruction) {
    // The expansion passes through infinities of its own, which must fold in debug mode too.
    bool debug = builder->debug;
    builder->debug = false;
    IrValue result = ir_expand_composite(builder, instruction->op, instruction->operands[0]);
    builder->debug = debug;
    return ir_get_instruction(builder, result)->immediate;
}

static IrValue fold(IrBuilder *builder, const IrInstruction *instruction) {
    uint32_t bits[IR_MAX_OPERANDS] = {};
    for (int i = 0; i < IR_MAX_OPERANDS && instruction->operands[i]; i++) {
        if (!ir_is_constant(builder, instruction->operands[i], &bits[i])) {
            return 0;
        }
    }
    uint32_t result = ir_op_info[instruction->op].kind == IR_KIND_COMPOSITE
                          ? evaluate_composite(builder, instruction)
                          : ir_evaluate(instruction->op, bits[0], bits[1], bits[2]);
    if (builder->debug && instruction->type == IR_FLOAT && !isfinite(ir_bits_to_float(result))) {
        return 0;
    }
    return ir_const_bits(builder, instruction->type, result);
}

static IrValue emit_effect(IrBuilder *builder, IrInstruction instruction) {
    uint32_t condition = true;
    if (instruction.op == IR_DISCARD) {
        ir_is_constant(builder, instruction.operands[0], &condition);
    }
    // The back ends require the outputs even after a loop that never ends.
    bool is_needed = instruction.op == IR_OUTPUT || (builder->reachable && condition);
    return is_needed ? ir_append(builder, instruction) : 0;
}

IrValue ir_emit(IrBuilder *builder, IrOp op, IrType type, uint32_t immediate, IrValue a, IrValue b,
                IrValue c) {
    const IrOpInfo *info = &ir_op_info[op];
    if (op == IR_SELECT) {
        type = ir_get_type(builder, b);
    } else if (info->result != IR_ANY) {
        type = info->result;
    }
    IrInstruction instruction = {
        .op = op, .type = type, .operands = {a, b, c}, .immediate = immediate};
    if (info->kind == IR_KIND_EFFECT) {
        return emit_effect(builder, instruction);
    }
    int undefined_tag = replace_undefined_operands(builder, &instruction);
    IrValue result = 0;
    if (info->kind == IR_KIND_MATH || info->kind == IR_KIND_COMPOSITE) {
        result = fold(builder, &instruction);
        result = result ? result : ir_simplify(builder, &instruction);
    }
    result = result ? result : append_or_reuse(builder, instruction);
    if (undefined_tag) {
        builder->undefined_handler(builder->undefined_context, undefined_tag, result);
    }
    return result;
}

IrValue ir_emit_unary(IrBuilder *builder, IrOp op, IrValue a) {
    return ir_emit(builder, op, IR_VOID, 0, a, 0, 0);
}

IrValue ir_emit_binary(IrBuilder *builder, IrOp op, IrValue a, IrValue b) {
    return ir_emit(builder, op, IR_VOID, 0, a, b, 0);
}

IrValue ir_emit_select(IrBuilder *builder, IrValue condition, IrValue if_true, IrValue if_false) {
    return ir_emit(builder, IR_SELECT, IR_VOID, 0, condition, if_true, if_false);
}
