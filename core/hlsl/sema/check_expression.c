// Type-checks operators, conversions and constructors.
#include <string.h>

#include "base/limits.h"
#include "hlsl/codegen/evaluate.h"
#include "hlsl/sema/check.h"

bool is_poison(const Expression *expression) {
    return expression->type->kind == TYPE_ERROR;
}

const Expression *check_poison(Parser *parser, const Token *token) {
    Expression *poison = ARENA_NEW(parser->arena, Expression);
    *poison = (Expression){EXPRESSION_LITERAL, .type = &type_error, .token = token};
    return poison;
}

static void merge_operand(Expression *node, const Expression *operand, int step) {
    if (operand) {
        node->depth = MAX(node->depth, operand->depth + step);
        node->is_constant &= operand->is_constant;
    }
}

// The emitter walks a chain such as a + b + c in a loop, so its length adds no depth. Nor does a
// conversion count, which the user never wrote: there is at most one for each node that does.
static void merge_operands(Expression *node) {
    bool is_chain = node->kind == EXPRESSION_BINARY && node->left->kind == EXPRESSION_BINARY;
    bool is_implicit = node->kind == EXPRESSION_CONVERT && node->token == node->left->token;
    merge_operand(node, node->left, is_chain || is_implicit ? 0 : 1);
    merge_operand(node, node->right, 1);
    merge_operand(node, node->condition, 1);
    for (int i = 0; i < node->arguments.count; i++) {
        merge_operand(node, node->arguments.items[i], 1);
    }
}

// About the number of scalar operations. Naming part of a variable costs nothing by itself.
static int estimate_cost(const Expression *node) {
    switch (node->kind) {
    case EXPRESSION_LITERAL:
    case EXPRESSION_VARIABLE:
    case EXPRESSION_MEMBER:
    case EXPRESSION_SWIZZLE:
        return 0;
    case EXPRESSION_INDEX:
        return !node->right->is_constant;
    default:
        return MAX(node->type->scalar_count, 1);
    }
}

const Expression *check_node(Parser *parser, Expression node) {
    merge_operands(&node);
    if (node.depth > LIMIT_NESTING) {
        parser_report_nesting_limit(parser, node.token);
        return check_poison(parser, node.token);
    }
    if (node.type->is_open) {
        parser_error(parser, node.token, "type",
                     "'%s' cannot be used until all its members are declared", node.type->name);
        return check_poison(parser, node.token);
    }
    parser_charge_work(parser, node.token, estimate_cost(&node));
    parser->cost_owner->size += estimate_cost(&node);
    parser->cost_owner->depth = MAX(parser->cost_owner->depth, parser->nesting + node.depth);
    return arena_copy(parser->arena, &node, 1, sizeof(node));
}

const Expression *check_literal(Parser *parser, const Token *token, Base base, uint32_t bits) {
    const Type *type = type_get_scalar(&parser->unit->types, base);
    return check_node(parser, (Expression){EXPRESSION_LITERAL, .type = type, .token = token,
                                           .is_constant = true, .bits = bits});
}

static const Expression *build_conversion(Parser *parser, const Token *token,
                                          const Expression *value, const Type *type) {
    if (is_poison(value) || type->kind == TYPE_ERROR) {
        return check_poison(parser, token);
    }
    if (type_equal(value->type, type)) {
        return value;
    }
    return check_node(parser, (Expression){EXPRESSION_CONVERT, .type = type, .token = token,
                                           .left = value, .is_constant = true});
}

static const Expression *report_invalid_conversion(Parser *parser, const Expression *value,
                                                   const Type *type) {
    const char *from = parser_get_type_name(parser, value->type);
    const char *to = parser_get_type_name(parser, type);
    int missing = type->scalar_count - value->type->scalar_count;
    if (value->type->kind == TYPE_VECTOR && type->kind == TYPE_VECTOR) {
        parser_error(parser, value->token, "type",
                     "cannot convert %s to %s; supply what is missing, as in %s(value, %s)", from,
                     to, to, missing == 1 ? "1" : "0, 1");
    } else if (value->type->kind == TYPE_VOID) {
        parser_error(parser, value->token, "type", "a %s is needed here, but this has no value",
                     to);
    } else {
        parser_error(parser, value->token, "type", "cannot convert %s to %s", from, to);
    }
    return check_poison(parser, value->token);
}

const Expression *check_convert(Parser *parser, const Expression *value, const Type *type) {
    if (type_get_conversion_cost(value->type, type) == CONVERSION_IMPOSSIBLE) {
        return report_invalid_conversion(parser, value, type);
    }
    check_implicit_conversion(parser, value, type);
    return build_conversion(parser, value->token, value, type);
}

const Expression *check_cast(Parser *parser, const Token *token, const Expression *value,
                             const Type *type) {
    if (!type_can_cast(value->type, type)) {
        return report_invalid_conversion(parser, value, type);
    }
    check_explicit_cast(parser, token, value->type, type);
    return build_conversion(parser, token, value, type);
}

const Expression *check_condition(Parser *parser, const Expression *value) {
    if (type_is_numeric(value->type) && value->type->scalar_count > 1) {
        parser_error(parser, value->token, "type",
                     "a condition must be a scalar, but this is a %s; use any() or all()",
                     parser_get_type_name(parser, value->type));
        return check_poison(parser, value->token);
    }
    return check_convert(parser, value, type_get_scalar(&parser->unit->types, BASE_BOOL));
}

static bool needs_integers(TokenKind operation) {
    return operation == TOKEN_AMPERSAND || operation == TOKEN_PIPE || operation == TOKEN_CARET ||
           operation == TOKEN_TILDE || operation == TOKEN_LESS_LESS ||
           operation == TOKEN_GREATER_GREATER;
}

static bool is_comparison(TokenKind operation) {
    return operation == TOKEN_EQUAL_EQUAL || operation == TOKEN_BANG_EQUAL ||
           operation == TOKEN_LESS || operation == TOKEN_LESS_EQUAL || operation == TOKEN_GREATER ||
           operation == TOKEN_GREATER_EQUAL;
}

static bool check_operand(Parser *parser, const Token *token, TokenKind operation,
                          const Expression *operand) {
    const Type *type = operand->type;
    if (is_poison(operand)) {
        return false;
    }
    if (!type_is_numeric(type)) {
        parser_error(parser, token, "type", "'%.*s' needs numbers, but is given a %s",
                     TEXT_ARGS(token->text), parser_get_type_name(parser, type));
        return false;
    }
    if (needs_integers(operation) && base_is_float(type->base)) {
        parser_error(parser, token, "type",
                     operation == TOKEN_CARET
                         ? "'%.*s' needs integers, but is given a %s; for a power, use pow()"
                         : "'%.*s' needs integers, but is given a %s",
                     TEXT_ARGS(token->text), parser_get_type_name(parser, type));
        return false;
    }
    return true;
}

const Expression *check_unary(Parser *parser, const Token *token, const Expression *operand) {
    if (!check_operand(parser, token, token->kind, operand)) {
        return check_poison(parser, token);
    }
    Base base = token->kind == TOKEN_BANG ? BASE_BOOL : MAX(operand->type->base, BASE_INT);
    const Type *type = type_with_base(&parser->unit->types, operand->type, base);
    return check_node(parser, (Expression){EXPRESSION_UNARY, token->kind, type, token,
                                           .left = check_convert(parser, operand, type),
                                           .is_constant = true});
}

static Base get_operation_base(TokenKind operation, Base left, Base right) {
    if (operation == TOKEN_AMPERSAND_AMPERSAND || operation == TOKEN_PIPE_PIPE) {
        return BASE_BOOL;
    }
    bool is_shift = operation == TOKEN_LESS_LESS || operation == TOKEN_GREATER_GREATER;
    return MAX(is_shift ? left : MAX(left, right), BASE_INT);
}

static const Type *check_common_shape(Parser *parser, const Token *token, const Type *a,
                                      const Type *b, Base base) {
    const Type *type = type_get_common_shape(&parser->unit->types, a, b, base);
    if (!type) {
        parser_error(parser, token, "type",
                     token->text.chars[0] == '*'
                         ? "'%.*s' cannot combine a %s with a %s; for a matrix product, use mul()"
                         : "'%.*s' cannot combine a %s with a %s",
                     TEXT_ARGS(token->text), parser_get_type_name(parser, a),
                     parser_get_type_name(parser, b));
    }
    return type;
}

// The type to which both operands are converted, or null.
static const Type *check_operation_type(Parser *parser, const Token *token, TokenKind operation,
                                        const Expression *left, const Expression *right) {
    if (!check_operand(parser, token, operation, left) ||
        !check_operand(parser, token, operation, right)) {
        return nullptr;
    }
    Base base = get_operation_base(operation, left->type->base, right->type->base);
    return check_common_shape(parser, token, left->type, right->type, base);
}

const Expression *check_binary(Parser *parser, const Token *token, const Expression *left,
                               const Expression *right) {
    const Type *type = right->type;
    if (token->kind != TOKEN_COMMA) {
        type = check_operation_type(parser, token, token->kind, left, right);
        if (!type) {
            return check_poison(parser, token);
        }
        left = check_convert(parser, left, type);
        right = check_convert(parser, right, type);
    }
    if (is_comparison(token->kind)) {
        type = type_with_base(&parser->unit->types, type, BASE_BOOL);
    }
    return check_node(parser, (Expression){EXPRESSION_BINARY, token->kind, type, token,
                                           .left = left, .right = right, .is_constant = true});
}

static const Type *check_select_type(Parser *parser, const Token *token, const Type *condition,
                                     const Type *a, const Type *b) {
    if (!type_is_numeric(a) || !type_is_numeric(b)) {
        return a;
    }
    Base base = MAX(a->base, b->base);
    const Type *type = check_common_shape(parser, token, a, b, base);
    if (type) {
        check_conditional_shapes(parser, token, condition, a, b, type);
    }
    return type && condition->scalar_count > 1
               ? check_common_shape(parser, token, type, condition, base)
               : type;
}

const Expression *check_select(Parser *parser, const Token *token, const Expression *condition,
                               const Expression *left, const Expression *right) {
    if (!check_operand(parser, token, TOKEN_QUESTION, condition) || is_poison(left) ||
        is_poison(right)) {
        return check_poison(parser, token);
    }
    const Type *type = check_select_type(parser, token, condition->type, left->type, right->type);
    if (!type) {
        return check_poison(parser, token);
    }
    if (type_is_numeric(type) && condition->type->scalar_count > 1) {
        condition =
            check_convert(parser, condition, type_with_base(&parser->unit->types, type, BASE_BOOL));
    } else {
        condition = check_condition(parser, condition);
    }
    left = check_convert(parser, left, type);
    right = check_convert(parser, right, type);
    return check_node(parser, (Expression){EXPRESSION_SELECT, .type = type, .token = token,
                                           .condition = condition, .left = left, .right = right,
                                           .is_constant = true});
}

TokenKind get_assignment_operation(TokenKind kind) {
    static const TokenKind operations[TOKEN_KIND_COUNT] = {
        [TOKEN_EQUAL] = TOKEN_EQUAL,
        [TOKEN_PLUS_EQUAL] = TOKEN_PLUS,
        [TOKEN_MINUS_EQUAL] = TOKEN_MINUS,
        [TOKEN_STAR_EQUAL] = TOKEN_STAR,
        [TOKEN_SLASH_EQUAL] = TOKEN_SLASH,
        [TOKEN_PERCENT_EQUAL] = TOKEN_PERCENT,
        [TOKEN_AMPERSAND_EQUAL] = TOKEN_AMPERSAND,
        [TOKEN_PIPE_EQUAL] = TOKEN_PIPE,
        [TOKEN_CARET_EQUAL] = TOKEN_CARET,
        [TOKEN_LESS_LESS_EQUAL] = TOKEN_LESS_LESS,
        [TOKEN_GREATER_GREATER_EQUAL] = TOKEN_GREATER_GREATER,
    };
    return operations[kind];
}

static const Expression *assign(Parser *parser, Expression node) {
    const Type *value_type = node.left->type;
    if (node.operation != TOKEN_EQUAL) {
        value_type =
            check_operation_type(parser, node.token, node.operation, node.left, node.right);
    }
    if (!value_type || is_poison(node.left) || !check_writable(parser, node.left)) {
        return check_poison(parser, node.token);
    }
    check_assignment_target(parser, node.left);
    node.kind = EXPRESSION_ASSIGN;
    node.type = node.left->type;
    node.right = check_convert(parser, node.right, value_type);
    if (type_get_conversion_cost(value_type, node.type) == CONVERSION_IMPOSSIBLE) {
        return report_invalid_conversion(parser, node.right, node.type);
    }
    return check_node(parser, node);
}

const Expression *check_assign(Parser *parser, const Token *token, const Expression *target,
                               const Expression *value) {
    return assign(parser, (Expression){.operation = get_assignment_operation(token->kind),
                                       .token = token,
                                       .left = target,
                                       .right = value});
}

const Expression *check_increment(Parser *parser, const Token *token, const Expression *target,
                                  bool is_postfix) {
    TokenKind operation = token->kind == TOKEN_PLUS_PLUS ? TOKEN_PLUS : TOKEN_MINUS;
    return assign(parser, (Expression){.operation = operation,
                                       .token = token,
                                       .left = target,
                                       .right = check_literal(parser, token, BASE_INT, 1),
                                       .is_postfix = is_postfix});
}

// Whether textures and samplers are at the same offsets as in `type`.
static bool objects_match(const Type *type, Expressions parts) {
    int offset = 0;
    for (int i = 0; i < parts.count; i++) {
        const Type *part = parts.items[i]->type;
        if (!type_objects_match(type, offset, part, part->scalar_count)) {
            return false;
        }
        offset += part->scalar_count;
    }
    return true;
}

static void report_count(Parser *parser, const Token *token, const Type *type, int64_t given) {
    const char *name = parser_get_type_name(parser, type);
    if (given == 1) {
        parser_error(parser, token, "type",
                     "%s needs %d values, but is given 1; to repeat one value, cast it: (%s)value",
                     name, type->scalar_count, name);
    } else {
        parser_error(parser, token, "type",
                     type->scalar_count == 1 ? "%s needs %d value, but is given %lld"
                                             : "%s needs %d values, but is given %lld",
                     name, type->scalar_count, (long long)given);
    }
}

const Expression *check_compose(Parser *parser, const Token *token, const Type *type,
                                Expressions parts) {
    int64_t given = 0;
    bool is_reported = type->kind == TYPE_ERROR;
    for (int i = 0; i < parts.count; i++) {
        given += parts.items[i]->type->scalar_count;
        is_reported |= is_poison(parts.items[i]);
    }
    if (is_reported) {
        return check_poison(parser, token);
    }
    if (given != type->scalar_count) {
        report_count(parser, token, type, given);
        return check_poison(parser, token);
    }
    if (!objects_match(type, parts)) {
        parser_error(parser, token, "type", "cannot convert between a texture and a number");
        return check_poison(parser, token);
    }
    return check_node(parser, (Expression){EXPRESSION_COMPOSE, .type = type, .token = token,
                                           .is_constant = true, .arguments = parts});
}

bool check_constant_integer(Parser *parser, const Expression *value, int32_t *result) {
    if (is_poison(value)) {
        return false;
    }
    uint32_t bits = 0;
    if (value->is_constant && type_is_numeric(value->type) && value->type->scalar_count == 1) {
        value = check_convert(parser, value, type_get_scalar(&parser->unit->types, BASE_INT));
        if (evaluate_constant(parser->unit, value, &bits)) {
            memcpy(result, &bits, sizeof(bits));
            return true;
        }
    }
    parser_error(parser, value->token, "not-constant",
                 "this must be a constant number; a global is one only if it is 'static const'");
    return false;
}
