// Type-checks the expressions that name a variable or a part of one.
#include <string.h>

#include "base/limits.h"
#include "hlsl/codegen/evaluate.h"
#include "hlsl/sema/check.h"

const Expression *check_variable(Parser *parser, const Token *token, Variable *variable) {
    if (variable->type->kind == TYPE_ERROR) {
        return check_poison(parser, token);
    }
    if (variable->kind == VARIABLE_UNIFORM || variable->kind == VARIABLE_STATIC) {
        ARRAY_PUSH(parser->arena, &parser->cost_owner->uses, (Use){token, .variable = variable});
    } else if (parser->cost_owner != parser->function) {
        parser->cost_owner->references_local = true;
    }
    // Evaluating a constant descends into those that it is made of, so they add to its depth.
    const Expression *value = variable->value;
    bool is_constant = (variable->modifiers & MODIFIER_CONST) && value && value->is_constant &&
                       variable->kind != VARIABLE_PARAMETER && value->depth < LIMIT_NESTING / 2;
    return check_node(parser,
                      (Expression){EXPRESSION_VARIABLE, .type = variable->type, .token = token,
                                   .depth = is_constant ? value->depth + 1 : 0,
                                   .is_constant = is_constant, .variable = variable});
}

const Expression *check_name(Parser *parser, Reference reference) {
    const Token *token = reference.token;
    const Symbol *symbol = reference.symbol;
    const Type *owner = parser->function->owner;
    if (owner && !reference.is_qualified && !(symbol && symbol->local_to)) {
        Variable *self = parser->function->parameters.items[0];
        if (reference.name->keyword == KEYWORD_THIS) {
            return check_variable(parser, token, self);
        }
        if (map_get_hashed(&owner->members_by_name, token->text, token->hash)) {
            return check_member(parser, check_variable(parser, token, self), token);
        }
    }
    if (symbol && symbol->variable) {
        return check_variable(parser, token, symbol->variable);
    }
    if (parser->is_in_state_block) {
        return check_literal(parser, token, BASE_INT, 0);
    }
    const Variable *uninitialized = parser->initializing;
    if (uninitialized && text_equals(uninitialized->name->text, token->text) &&
        uninitialized->type->kind != TYPE_ARRAY) {
        parser_warning(parser, token, "never-set", "'%.*s' has no value yet, so this reads as 0",
                       TEXT_ARGS(token->text));
        return check_cast(parser, token, check_literal(parser, token, BASE_INT, 0),
                          uninitialized->type);
    }
    report_unknown_name(parser, token, NAME_VALUE);
    return check_poison(parser, token);
}

// These two give the number of components, or 0 if the name is no swizzle of that type.

static int read_vector_swizzle(Text name, const Type *type, uint8_t components[4]) {
    const char *letters = strchr("xyzw", name.chars[0]) ? "xyzw" : "rgba";
    for (int i = 0; i < name.length; i++) {
        const char *letter = strchr(letters, name.chars[i]);
        if (i == 4 || !letter || letter - letters >= type->columns) {
            return 0;
        }
        components[i] = (uint8_t)(letter - letters);
    }
    return name.length;
}

// _m01 counts rows and columns from 0, and _12 from 1.
static int read_matrix_swizzle(Text name, const Type *type, uint8_t components[4]) {
    bool from_zero = name.length > 1 && name.chars[1] == 'm';
    int width = from_zero ? 4 : 3;
    int count = name.length / width;
    if (name.length % width != 0 || count > 4) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        const char *part = name.chars + i * width;
        int row = part[width - 2] - (from_zero ? '0' : '1');
        int column = part[width - 1] - (from_zero ? '0' : '1');
        if (part[0] != '_' || (from_zero && part[1] != 'm') || row < 0 || row >= type->rows ||
            column < 0 || column >= type->columns) {
            return 0;
        }
        components[i] = (uint8_t)(row * type->columns + column);
    }
    return count;
}

static const Expression *check_swizzle(Parser *parser, const Expression *object,
                                       const Token *name) {
    const Type *type = object->type;
    Expression node = {EXPRESSION_SWIZZLE, .token = name, .left = object, .is_constant = true};
    int count = type->kind == TYPE_MATRIX ? read_matrix_swizzle(name->text, type, node.components)
                                          : read_vector_swizzle(name->text, type, node.components);
    if (count == 0) {
        report_unknown_member(parser, name, type);
        return check_poison(parser, name);
    }
    node.type = type_get_vector(&parser->unit->types, type->base, count);
    return check_node(parser, node);
}

const Expression *check_member(Parser *parser, const Expression *object, const Token *name) {
    const Type *type = object->type;
    if (is_poison(object)) {
        return object;
    }
    if (type_is_numeric(type)) {
        return check_swizzle(parser, object, name);
    }
    if (type->kind == TYPE_ARRAY && text_equals_string(name->text, "Length")) {
        return check_literal(parser, name, BASE_UINT, (uint32_t)type->length);
    }
    if (type->kind == TYPE_TEXTURE && text_equals_string(name->text, "Length")) {
        return check_texture_syntax(parser, name, "_length", object, nullptr);
    }
    const Member *member = map_get_hashed(&type->members_by_name, name->text, name->hash);
    if (!member) {
        report_unknown_member(parser, name, type);
        return check_poison(parser, name);
    }
    return check_node(parser,
                      (Expression){EXPRESSION_MEMBER, .type = member->type, .token = name,
                                   .left = object, .is_constant = true, .offset = member->offset});
}

static bool is_subobject(const Expression *expression) {
    return expression->kind == EXPRESSION_MEMBER || expression->kind == EXPRESSION_INDEX ||
           expression->kind == EXPRESSION_SWIZZLE;
}

static const Expression *get_root_expression(const Expression *expression) {
    while (is_subobject(expression)) {
        expression = expression->left;
    }
    return expression;
}

// An array's bounds are left to the emitter, since they matter only in code that can run.
static void check_bounds(Parser *parser, const Type *type, const Expression *index) {
    uint32_t value = 0;
    if (evaluate_constant(parser->unit, index, &value) &&
        value >= (uint32_t)type_get_index_count(type)) {
        parser_error(parser, index->token, "out-of-range", OUT_OF_RANGE_FORMAT, (int)value,
                     parser_get_type_name(parser, type), type_get_index_count(type) - 1);
    }
}

const Expression *check_index(Parser *parser, const Token *token, const Expression *object,
                              const Expression *index) {
    const Type *type = object->type;
    if (is_poison(object) || is_poison(index)) {
        return check_poison(parser, token);
    }
    if (type->kind == TYPE_TEXTURE) {
        return check_texture_syntax(parser, token, "_texel", object, index);
    }
    if (!type_is_numeric(type) && type->kind != TYPE_ARRAY) {
        parser_error(parser, token, "type", "a %s cannot be indexed",
                     parser_get_type_name(parser, type));
        return check_poison(parser, token);
    }
    if (index->type->scalar_count > 1) {
        parser_error(parser, index->token, "type", "an index must be a scalar, but this is a %s",
                     parser_get_type_name(parser, index->type));
        return check_poison(parser, token);
    }
    if (type->kind == TYPE_SCALAR) {
        parser_reject(parser, token, "type", "Unity cannot index a %s; remove the index",
                      parser_get_type_name(parser, type));
    } else if (type->kind == TYPE_VECTOR && index->type->kind == TYPE_VECTOR) {
        parser_reject(parser, index->token, "type", "an index must be a scalar, but this is a %s",
                      parser_get_type_name(parser, index->type));
    }
    index = check_convert(parser, index, type_get_scalar(&parser->unit->types, BASE_INT));
    const Expression *whole = get_root_expression(object);
    if (index->is_constant && type->kind != TYPE_ARRAY) {
        check_bounds(parser, type, index);
    } else if (!index->is_constant && type->kind == TYPE_ARRAY &&
               whole->kind == EXPRESSION_VARIABLE) {
        whole->variable->is_indexed = true;
    }
    return check_node(
        parser, (Expression){EXPRESSION_INDEX, .type = type_get_indexed(&parser->unit->types, type),
                             .token = token, .left = object, .right = index, .is_constant = true});
}

static bool repeats_component(const Expression *swizzle) {
    unsigned seen = 0;
    for (int i = 0; i < swizzle->type->scalar_count; i++) {
        unsigned bit = 1u << swizzle->components[i];
        if (seen & bit) {
            return true;
        }
        seen |= bit;
    }
    return false;
}

// A cast can be assigned to, unless it repeats a value.
static bool is_transparent_cast(const Expression *expression) {
    return expression->kind == EXPRESSION_CONVERT &&
           expression->left->type->scalar_count >= expression->type->scalar_count;
}

// The variable that the target is part of, or null if it is a temporary value.
static Variable *get_target_variable(const Expression *target) {
    while (is_transparent_cast(target)) {
        target = target->left;
    }
    for (; is_subobject(target); target = target->left) {
        if (target->kind == EXPRESSION_SWIZZLE && repeats_component(target)) {
            return nullptr;
        }
    }
    return target->kind == EXPRESSION_VARIABLE ? target->variable : nullptr;
}

// A uniform can be assigned even if it is const: Unity compiles in a compatibility mode that gives
// each invocation its own copy.
static bool is_read_only(const Variable *variable) {
    return (variable->modifiers & MODIFIER_CONST) && variable->kind != VARIABLE_UNIFORM;
}

bool expression_is_writable(const Expression *target) {
    const Variable *variable = get_target_variable(target);
    return variable && !is_read_only(variable);
}

bool check_writable(Parser *parser, const Expression *target) {
    Variable *variable = get_target_variable(target);
    if (variable && !is_read_only(variable)) {
        variable->is_assigned = true;
        ARRAY_PUSH(parser->arena, &parser->cost_owner->targets, target);
        return true;
    }
    if (variable) {
        parser_error(parser, target->token, "not-assignable",
                     "'%.*s' is const, so it cannot change", TEXT_ARGS(variable->name->text));
    } else if (target->kind == EXPRESSION_SWIZZLE && repeats_component(target)) {
        parser_error(parser, target->token, "not-assignable",
                     "'.%.*s' repeats a component, so it cannot be assigned",
                     TEXT_ARGS(target->token->text));
    } else {
        parser_error(parser, target->token, "not-assignable",
                     "this is not a variable, so it cannot be assigned");
    }
    return false;
}
