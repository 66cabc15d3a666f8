// Unity's rules for conversions, casts and the conditional operator.
#include "hlsl/sema/unity_rules.h"

static bool is_aggregate(const Type *type) {
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

// For types of one size. Unlike a numeric conversion, this tells half from float.
static bool have_same_bases(const Type *from, const Type *to) {
    int count = from->base == BASE_MIXED || to->base == BASE_MIXED ? to->scalar_count : 1;
    for (int i = 0; i < count; i++) {
        if (type_get_base_at(from, i) != type_get_base_at(to, i)) {
            return false;
        }
    }
    return true;
}

// A vector is a row, so it cannot be truncated to a column.
static bool truncates_vector_to_column(const Type *from, const Type *to) {
    return from->kind == TYPE_VECTOR && to->kind == TYPE_MATRIX && to->rows > 1 &&
           from->scalar_count > to->scalar_count;
}

static bool converts_implicitly(const Type *from, const Type *to) {
    if (is_aggregate(from) && is_aggregate(to)) {
        return from->scalar_count != to->scalar_count || have_same_bases(from, to);
    }
    return !is_aggregate(from) && !is_aggregate(to) && !truncates_vector_to_column(from, to);
}

void check_implicit_conversion(Parser *parser, const Expression *value, const Type *type) {
    const Type *from = value->type;
    const Token *token = value->token;
    if (token->in_library || from == type || from->kind == TYPE_ERROR || type->kind == TYPE_ERROR) {
        return;
    }
    if (!converts_implicitly(from, type)) {
        parser_reject(parser, token, "type",
                      "Unity cannot implicitly convert %s to %s; declare both with the same type",
                      parser_get_type_name(parser, from), parser_get_type_name(parser, type));
    } else if (type_is_numeric(from) && from->scalar_count > type->scalar_count &&
               !parser->unit->traits.allows_truncation && !token->from_library_macro) {
        parser_warning(parser, token, "implicit-truncation",
                       "implicit truncation of %s to %s; select the components with a swizzle or "
                       "a cast",
                       parser_get_type_name(parser, from), parser_get_type_name(parser, type));
    }
}

static bool drops_components(const Type *from, const Type *to) {
    return from->scalar_count > to->scalar_count && to->scalar_count > 1;
}

void check_explicit_cast(Parser *parser, const Token *token, const Type *from, const Type *to) {
    bool to_matrix = is_aggregate(from) && to->kind == TYPE_MATRIX && to->rows > 1;
    bool from_matrix =
        is_aggregate(to) && from->kind == TYPE_MATRIX && from->rows > 1 && from->columns > 1;
    if (((to_matrix || from_matrix) && drops_components(from, to)) ||
        truncates_vector_to_column(from, to)) {
        parser_reject(parser, token, "type",
                      "Unity cannot cast %s to %s; list the components in a constructor",
                      parser_get_type_name(parser, from), parser_get_type_name(parser, to));
    }
}

void check_assignment_target(Parser *parser, const Expression *target) {
    for (; target->kind == EXPRESSION_CONVERT; target = target->left) {
        if (base_get_ir_type(target->type->base) != base_get_ir_type(target->left->type->base)) {
            parser_reject(parser, target->token, "not-assignable",
                          "a cast to another component type cannot be assigned; cast the value "
                          "instead");
            return;
        }
    }
}

static bool contains_shape(const Type *outer, const Type *inner) {
    return outer->rows >= inner->rows && outer->columns >= inner->columns;
}

void check_conditional_shapes(Parser *parser, const Token *token, const Type *condition,
                              const Type *left, const Type *right, const Type *result) {
    if (left->kind == TYPE_MATRIX && right->kind == TYPE_MATRIX && !contains_shape(left, right) &&
        !contains_shape(right, left)) {
        parser_reject(parser, token, "type",
                      "'?' cannot choose between a %s and a %s; cast them to one type",
                      parser_get_type_name(parser, left), parser_get_type_name(parser, right));
    } else if (condition->scalar_count > 1 && result->scalar_count > 1 &&
               (condition->rows != result->rows || condition->columns != result->columns)) {
        parser_reject(parser, token, "type",
                      "a %s condition cannot choose between %s values; give them the same "
                      "dimensions, or use any() or all()",
                      parser_get_type_name(parser, condition),
                      parser_get_type_name(parser, result));
    }
}
