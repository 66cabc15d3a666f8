// Expressions to IR. Every operand is evaluated, those of &&, || and ?: too, as in HLSL.
#include "hlsl/sema/stage_rules.h"

typedef struct {
    IrOp on_floats;
    IrOp on_ints;
    IrOp on_uints;
    bool swaps;
} Operation;

static const Operation operations[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = {IR_FADD, IR_IADD, IR_IADD},
    [TOKEN_MINUS] = {IR_FSUB, IR_ISUB, IR_ISUB},
    [TOKEN_STAR] = {IR_FMUL, IR_IMUL, IR_IMUL},
    [TOKEN_SLASH] = {IR_FDIV, IR_IDIV, IR_UDIV},
    [TOKEN_PERCENT] = {IR_NOP, IR_IREM, IR_UREM},
    [TOKEN_AMPERSAND] = {IR_NOP, IR_IAND, IR_IAND},
    [TOKEN_PIPE] = {IR_NOP, IR_IOR, IR_IOR},
    [TOKEN_CARET] = {IR_NOP, IR_IXOR, IR_IXOR},
    [TOKEN_LESS_LESS] = {IR_NOP, IR_SHL, IR_SHL},
    [TOKEN_GREATER_GREATER] = {IR_NOP, IR_ISHR, IR_USHR},
    [TOKEN_EQUAL_EQUAL] = {IR_FEQ, IR_IEQ, IR_IEQ},
    [TOKEN_BANG_EQUAL] = {IR_FNE, IR_INE, IR_INE},
    [TOKEN_LESS] = {IR_FLT, IR_ILT, IR_ULT},
    [TOKEN_LESS_EQUAL] = {IR_FLE, IR_ILE, IR_ULE},
    [TOKEN_GREATER] = {IR_FLT, IR_ILT, IR_ULT, .swaps = true},
    [TOKEN_GREATER_EQUAL] = {IR_FLE, IR_ILE, IR_ULE, .swaps = true},
    [TOKEN_AMPERSAND_AMPERSAND] = {.on_ints = IR_AND},
    [TOKEN_PIPE_PIPE] = {.on_ints = IR_OR},
};

// It takes the dividend's sign, and is exact for small integers.
static IrValue emit_float_remainder(IrBuilder *builder, IrValue a, IrValue b) {
    IrValue quotient = ir_emit_unary(builder, IR_TRUNC, ir_emit_binary(builder, IR_FDIV, a, b));
    return ir_emit_binary(builder, IR_FSUB, a, ir_emit_binary(builder, IR_FMUL, quotient, b));
}

IrValue emit_operation(Emitter *emitter, TokenKind operation, Base base, IrValue a, IrValue b) {
    const Operation *row = &operations[operation];
    if (base_is_float(base) && operation == TOKEN_PERCENT) {
        return emit_float_remainder(emitter->builder, a, b);
    }
    IrOp op = base == BASE_UINT ? row->on_uints : row->on_ints;
    op = base_is_float(base) ? row->on_floats : op;
    return ir_emit_binary(emitter->builder, op, row->swaps ? b : a, row->swaps ? a : b);
}

// The operands have the type of `node->right`.
static const IrValue *emit_componentwise(Emitter *emitter, const Expression *node,
                                         const IrValue *left, const IrValue *right) {
    const Type *type = node->right->type;
    bool divides_integers = (node->operation == TOKEN_SLASH || node->operation == TOKEN_PERCENT) &&
                            !base_is_float(type->base) && !node->token->in_library;
    IrValue *values = emitter_allocate_values(emitter, type->scalar_count);
    for (int i = 0; i < type->scalar_count; i++) {
        uint32_t divisor = 0;
        if (divides_integers && ir_is_constant(emitter->builder, right[i], &divisor) && !divisor) {
            emitter_reject(emitter, "division-by-zero",
                           "this integer division is by zero; change the divisor");
        }
        values[i] = emit_operation(emitter, node->operation, type->base, left[i], right[i]);
    }
    return values;
}

// A long sum is deep on its left, so that side is walked in a loop.
static const IrValue *emit_binary(Emitter *emitter, const Expression *node) {
    Expressions chain = {};
    for (; node->kind == EXPRESSION_BINARY; node = node->left) {
        ARRAY_PUSH(emitter->arena, &chain, node);
    }
    const IrValue *values = emit_expression(emitter, node);
    for (int i = chain.count - 1; i >= 0; i--) {
        const Expression *link = chain.items[i];
        const IrValue *right = emit_expression(emitter, link->right);
        emitter_set_location(emitter, link->token);
        values = link->operation == TOKEN_COMMA ? right
                                                : emit_componentwise(emitter, link, values, right);
    }
    return values;
}

static IrValue emit_prefix(IrBuilder *builder, TokenKind operation, Base base, IrValue value) {
    switch (operation) {
    case TOKEN_BANG:
        return ir_emit_unary(builder, IR_NOT, value);
    case TOKEN_TILDE:
        return ir_emit_binary(builder, IR_IXOR, value, ir_const_int(builder, -1));
    case TOKEN_MINUS:
        return base_is_float(base)
                   ? ir_emit_unary(builder, IR_FNEG, value)
                   : ir_emit_binary(builder, IR_ISUB, ir_const_int(builder, 0), value);
    default:
        return value;
    }
}

static const IrValue *emit_unary(Emitter *emitter, const Expression *node) {
    const IrValue *operand = emit_expression(emitter, node->left);
    emitter_set_location(emitter, node->token);
    IrValue *values = emitter_allocate_values(emitter, node->type->scalar_count);
    for (int i = 0; i < node->type->scalar_count; i++) {
        values[i] = emit_prefix(emitter->builder, node->operation, node->type->base, operand[i]);
    }
    return values;
}

static const IrValue *emit_conditional(Emitter *emitter, const Expression *node) {
    const IrValue *condition = emit_expression(emitter, node->condition);
    const IrValue *if_true = emit_expression(emitter, node->left);
    const IrValue *if_false = emit_expression(emitter, node->right);
    emitter_set_location(emitter, node->token);
    bool is_shared = node->condition->type->scalar_count == 1;
    IrValue *values = emitter_allocate_values(emitter, node->type->scalar_count);
    for (int i = 0; i < node->type->scalar_count; i++) {
        values[i] = emit_select(emitter, condition[is_shared ? 0 : i], if_true[i], if_false[i]);
    }
    return values;
}

static void check_constant_index(Emitter *emitter, const Expression *node, IrValue index) {
    const Type *type = node->left->type;
    uint32_t value = 0;
    if (node->right->is_constant && ir_is_constant(emitter->builder, index, &value) &&
        value >= (uint32_t)type_get_index_count(type)) {
        emitter_error(emitter, "out-of-range", OUT_OF_RANGE_FORMAT, (int)value,
                      type_get_name(emitter->arena, type), type_get_index_count(type) - 1);
    }
}

static LValue emit_lvalue(Emitter *emitter, const Expression *node) {
    switch (node->kind) {
    case EXPRESSION_VARIABLE:
        return lvalue_from_storage(storage_get(emitter, node->variable));
    case EXPRESSION_MEMBER:
        return lvalue_select_member(emit_lvalue(emitter, node->left), node->type, node->offset);
    case EXPRESSION_SWIZZLE:
        return lvalue_apply_swizzle(emit_lvalue(emitter, node->left), node->type, node->components);
    case EXPRESSION_INDEX: {
        // The index comes first, as with Microsoft's compiler.
        IrValue index = emit_expression(emitter, node->right)[0];
        LValue whole = emit_lvalue(emitter, node->left);
        emitter_set_location(emitter, node->token);
        check_constant_index(emitter, node, index);
        return lvalue_select_element(emitter, whole, node->type, index);
    }
    default:
        return lvalue_from_storage(
            storage_from_values(emitter, node->type, emit_expression(emitter, node)));
    }
}

// An assignment target: an l-value, possibly under casts.
typedef struct {
    const Expression *node;
    LValue lvalue;
} Target;

static Target emit_target(Emitter *emitter, const Expression *node) {
    const Expression *inner = node;
    while (inner->kind == EXPRESSION_CONVERT) {
        inner = inner->left;
    }
    return (Target){node, emit_lvalue(emitter, inner)};
}

static const IrValue *read_target(Emitter *emitter, Target target) {
    const Expression *node = target.node;
    if (node->kind != EXPRESSION_CONVERT) {
        return lvalue_load(emitter, target.lvalue);
    }
    const IrValue *values = read_target(emitter, (Target){node->left, target.lvalue});
    return emit_conversion(emitter, values, node->left->type, node->type);
}

static void write_through_casts(Emitter *emitter, Target target, int scalar, IrValue value) {
    const Expression *node = target.node;
    for (; node->kind == EXPRESSION_CONVERT; node = node->left) {
        int source = type_get_source_scalar(node->left->type, node->type, scalar);
        value = emit_scalar_conversion(emitter, value, type_get_base_at(node->type, scalar),
                                       type_get_base_at(node->left->type, source));
        scalar = source;
    }
    const Type *any_scalar = type_get_scalar(&emitter->unit->types, BASE_FLOAT);
    lvalue_store(emitter, lvalue_select_member(target.lvalue, any_scalar, scalar), &value);
}

static void write_target(Emitter *emitter, Target target, const IrValue *values) {
    if (target.lvalue.component_index && !target.node->token->in_library) {
        record_rule_site(emitter,
                         (RuleSite){RULE_INDEXED_COMPONENT_STORE, target.lvalue.component_index});
    }
    if (target.node->kind != EXPRESSION_CONVERT) {
        lvalue_store(emitter, target.lvalue, values);
        return;
    }
    for (int i = 0; i < target.node->type->scalar_count && !emitter->has_failed; i++) {
        write_through_casts(emitter, target, i, values[i]);
    }
}

static const IrValue *emit_assignment(Emitter *emitter, const Expression *node) {
    const IrValue *values = emit_expression(emitter, node->right);
    Target target = emit_target(emitter, node->left);
    emitter_set_location(emitter, node->token);
    const IrValue *old = nullptr;
    if (node->operation != TOKEN_EQUAL) {
        const Type *working = node->right->type;
        old = read_target(emitter, target);
        values = emit_componentwise(emitter, node,
                                    emit_conversion(emitter, old, node->type, working), values);
        values = emit_conversion(emitter, values, working, node->type);
    }
    write_target(emitter, target, values);
    return node->is_postfix ? old : values;
}

static const IrValue *emit_compose(Emitter *emitter, const Expression *node) {
    IrValue *values = emitter_allocate_values(emitter, node->type->scalar_count);
    int count = 0;
    for (int i = 0; i < node->arguments.count; i++) {
        const Expression *part = node->arguments.items[i];
        const IrValue *scalar_count = emit_expression(emitter, part);
        for (int j = 0; j < part->type->scalar_count; j++, count++) {
            values[count] =
                emit_scalar_conversion(emitter, scalar_count[j], type_get_base_at(part->type, j),
                                       type_get_base_at(node->type, count));
        }
    }
    return values;
}

static void copy_out(Emitter *emitter, const Function *function, const Target *outputs) {
    for (int i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        if (outputs[i].node) {
            const IrValue *values = lvalue_load(emitter, lvalue_from_storage(parameter->storage));
            write_target(emitter, outputs[i],
                         emit_conversion(emitter, values, parameter->type, outputs[i].node->type));
        }
    }
}

// Only a method's object can be an output that is not writable, and then it changes only a copy.
static const IrValue *emit_argument(Emitter *emitter, const Variable *parameter,
                                    const Expression *argument, Target *output) {
    if (!(parameter->modifiers & MODIFIER_OUT) || !expression_is_writable(argument)) {
        return emit_expression(emitter, argument);
    }
    *output = emit_target(emitter, argument);
    if (!(parameter->modifiers & MODIFIER_IN)) {
        return nullptr;
    }
    return emit_conversion(emitter, read_target(emitter, *output), argument->type, parameter->type);
}

static const IrValue *emit_call(Emitter *emitter, const Expression *node) {
    const Function *function = node->function;
    int count = node->arguments.count;
    const IrValue **arguments = ARENA_ARRAY(emitter->arena, const IrValue *, count);
    Target *outputs = ARENA_ARRAY(emitter->arena, Target, count);
    for (int i = 0; i < count; i++) {
        arguments[i] = emit_argument(emitter, function->parameters.items[i],
                                     node->arguments.items[i], &outputs[i]);
    }
    emitter_set_location(emitter, node->token);
    bool names_intrinsic = emitter->debug && function->bindings &&
                           !(emitter->frame->function && emitter->frame->function->bindings);
    if (names_intrinsic) {
        emit_intrinsic_name(emitter, function->name->text);
    }
    const IrValue *result = function->primitive
                                ? emit_primitive(emitter, function, arguments)
                                : emit_inlined(emitter, function, node->token, arguments);
    if (names_intrinsic) {
        ir_set_intrinsic(emitter->builder, 0);
    }
    emitter_set_location(emitter, node->token);
    if (!function->primitive) {
        copy_out(emitter, function, outputs);
    }
    return result;
}

const IrValue *emit_expression(Emitter *emitter, const Expression *expression) {
    if (emitter->has_failed) {
        return emit_zeros(emitter, expression->type);
    }
    switch (expression->kind) {
    case EXPRESSION_LITERAL: {
        IrValue *value = emitter_allocate_values(emitter, 1);
        *value = ir_const_bits(emitter->builder, base_get_ir_type(expression->type->base),
                               expression->bits);
        return value;
    }
    case EXPRESSION_CONVERT: {
        const IrValue *values = emit_expression(emitter, expression->left);
        return emit_conversion(emitter, values, expression->left->type, expression->type);
    }
    case EXPRESSION_UNARY:
        return emit_unary(emitter, expression);
    case EXPRESSION_BINARY:
        return emit_binary(emitter, expression);
    case EXPRESSION_SELECT:
        return emit_conditional(emitter, expression);
    case EXPRESSION_ASSIGN:
        return emit_assignment(emitter, expression);
    case EXPRESSION_COMPOSE:
        return emit_compose(emitter, expression);
    case EXPRESSION_CALL:
        return emit_call(emitter, expression);
    default:
        emitter_set_location(emitter, expression->token);
        return lvalue_load(emitter, emit_lvalue(emitter, expression));
    }
}
