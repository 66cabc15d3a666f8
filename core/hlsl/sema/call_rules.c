// Unity's rules for calls: the argument types of intrinsics, output arguments and ambiguity.
#include "hlsl/codegen/evaluate.h"
#include "hlsl/sema/check.h"

typedef enum {
    ACCEPTS_MATCHING_SHAPES, // the default: no vector beside a matrix
    ACCEPTS_ANY_SHAPES,
    ACCEPTS_SCALARS,
    ACCEPTS_VECTORS,  // and scalars
    ACCEPTS_MATRICES, // and scalars
    ACCEPTS_32_BIT_NUMBERS,
} ArgumentRule;

static const struct {
    const char *name;
    ArgumentRule rule;
} INTRINSIC_RULES[] = {
    {"mul", ACCEPTS_ANY_SHAPES},
    {"lit", ACCEPTS_SCALARS},
    {"cross", ACCEPTS_VECTORS},
    {"distance", ACCEPTS_VECTORS},
    {"dot", ACCEPTS_VECTORS},
    {"dst", ACCEPTS_VECTORS},
    {"faceforward", ACCEPTS_VECTORS},
    {"length", ACCEPTS_VECTORS},
    {"noise", ACCEPTS_VECTORS},
    {"normalize", ACCEPTS_VECTORS},
    {"reflect", ACCEPTS_VECTORS},
    {"refract", ACCEPTS_VECTORS},
    {"determinant", ACCEPTS_MATRICES},
    {"transpose", ACCEPTS_MATRICES},
    {"asfloat", ACCEPTS_32_BIT_NUMBERS},
    {"asint", ACCEPTS_32_BIT_NUMBERS},
    {"asuint", ACCEPTS_32_BIT_NUMBERS},
};

// The range of a texel offset, in Direct3D 11. Gather has a wider one.
constexpr int MIN_TEXEL_OFFSET = -8;
constexpr int MAX_TEXEL_OFFSET = 7;

static ArgumentRule find_argument_rule(Text name) {
    for (int i = 0; i < COUNT_OF(INTRINSIC_RULES); i++) {
        if (text_equals_string(name, INTRINSIC_RULES[i].name)) {
            return INTRINSIC_RULES[i].rule;
        }
    }
    return ACCEPTS_MATCHING_SHAPES;
}

static bool has_vector(Expressions arguments) {
    for (int i = 0; i < arguments.count; i++) {
        if (arguments.items[i]->type->kind == TYPE_VECTOR) {
            return true;
        }
    }
    return false;
}

static void check_intrinsic_argument(Parser *parser, const Token *token, ArgumentRule rule,
                                     const Type *type, Expressions arguments) {
    Text name = token->text;
    if (rule == ACCEPTS_SCALARS && type->scalar_count > 1) {
        parser_reject(parser, token, "no-overload",
                      "'%.*s' takes scalars, but is given a %s; select one component",
                      TEXT_ARGS(name), type->name);
    } else if (rule == ACCEPTS_VECTORS && type->kind == TYPE_MATRIX) {
        parser_reject(parser, token, "no-overload",
                      "'%.*s' takes vectors, but is given a %s; select one row", TEXT_ARGS(name),
                      type->name);
    } else if (rule == ACCEPTS_MATRICES && type->kind == TYPE_VECTOR) {
        parser_reject(parser, token, "no-overload",
                      "'%.*s' takes a matrix, but is given a %s; cast it to a matrix",
                      TEXT_ARGS(name), type->name);
    } else if (rule == ACCEPTS_32_BIT_NUMBERS &&
               (type->base == BASE_BOOL || type->base == BASE_DOUBLE)) {
        parser_reject(parser, token, "no-overload",
                      "'%.*s' cannot take a %s; cast it to int, uint or float", TEXT_ARGS(name),
                      type->name);
    } else if (rule == ACCEPTS_MATCHING_SHAPES && type->rows > 1 && type->columns > 1 &&
               has_vector(arguments)) {
        parser_reject(parser, token, "no-overload",
                      "'%.*s' cannot combine a %s with a vector; cast them to one type",
                      TEXT_ARGS(name), type->name);
    }
}

static void check_texel_offset(Parser *parser, const Expression *offset) {
    for (int i = 0; i < offset->type->scalar_count; i++) {
        uint32_t bits = 0;
        if (offset->is_constant && offset->type->base == BASE_INT &&
            evaluate_constant_component(parser->unit, offset, i, &bits) &&
            ((int32_t)bits < MIN_TEXEL_OFFSET || (int32_t)bits > MAX_TEXEL_OFFSET)) {
            parser_reject(parser, offset->token, "out-of-range",
                          "a texel offset must be from %d to %d; add it to the coordinates instead",
                          MIN_TEXEL_OFFSET, MAX_TEXEL_OFFSET);
        }
    }
}

static void check_texture_method(Parser *parser, const Token *token, const Function *function,
                                 Expressions arguments) {
    const Type *texture = arguments.items[0]->type;
    const Variable *last = function->parameters.items[function->parameters.count - 1];
    const Expression *argument = arguments.items[arguments.count - 1];
    if (text_equals_string(token->text, "_texel") &&
        argument->type->scalar_count > last->type->scalar_count) {
        parser_reject(parser, argument->token, "type",
                      "the index of a %s is a %s, but this is a %s; select the components",
                      texture->name, last->type->name, argument->type->name);
    } else if (text_equals_string(token->text, "_length") && texture->shape == TEXTURE_CUBE) {
        parser_reject(parser, token, "unknown-member",
                      "a TextureCube has no Length; use GetDimensions()");
    } else if (text_equals_string(last->name->text, "offset") && token->text.chars[0] != 'G') {
        check_texel_offset(parser, argument);
    }
}

static void check_output_argument(Parser *parser, const Variable *parameter,
                                  const Expression *argument) {
    if (parameter->type->scalar_count != argument->type->scalar_count &&
        type_is_numeric(argument->type)) {
        parser_reject(parser, argument->token, "type",
                      "the output parameter '%.*s' is a %s, but its argument is a %s; pass a "
                      "variable of the same size",
                      TEXT_ARGS(parameter->name->text),
                      parser_get_type_name(parser, parameter->type),
                      parser_get_type_name(parser, argument->type));
    } else if (!type_is_numeric(argument->type)) {
        check_implicit_conversion(parser, argument, parameter->type);
    }
}

void check_call_arguments(Parser *parser, const Token *token, const Function *function,
                          Expressions arguments) {
    if (token->in_library || !arguments.count) {
        return;
    }
    if (!function->bindings) {
        for (int i = function->owner ? 1 : 0; i < arguments.count; i++) {
            if (function->parameters.items[i]->modifiers & MODIFIER_OUT) {
                check_output_argument(parser, function->parameters.items[i], arguments.items[i]);
            }
        }
    } else if (arguments.items[0]->type->kind == TYPE_TEXTURE) {
        check_texture_method(parser, token, function, arguments);
    } else {
        ArgumentRule rule = find_argument_rule(token->text);
        for (int i = 0; i < arguments.count; i++) {
            check_intrinsic_argument(parser, token, rule, arguments.items[i]->type, arguments);
        }
    }
}

static bool has_same_ranks(const Function *a, const Function *b, Expressions arguments) {
    if (a->parameters.count != arguments.count || b->parameters.count != arguments.count) {
        return false;
    }
    bool differs = false;
    for (int i = 0; i < arguments.count; i++) {
        const Variable *first = a->parameters.items[i];
        const Variable *second = b->parameters.items[i];
        if (type_equal(first->type, second->type)) {
            continue;
        }
        if (((first->modifiers | second->modifiers) & MODIFIER_OUT) ||
            !type_conversions_tie(arguments.items[i]->type, first->type, second->type)) {
            return false;
        }
        differs = true;
    }
    return differs;
}

void check_overload_is_unique(Parser *parser, const Token *token, const Name *name,
                              const Function *selected, Expressions arguments) {
    if (selected->name->in_library) {
        return;
    }
    for (const Symbol *symbol = name->globals; symbol; symbol = symbol->shadowed) {
        const Function *other = symbol->function;
        if (other && !other->name->in_library && parser_is_visible(parser, symbol) &&
            has_same_ranks(selected, other, arguments)) {
            parser_reject(parser, token, "ambiguous-call",
                          "in Unity this call could mean %s or %s; cast the arguments",
                          format_function_signature(parser->arena, selected),
                          format_function_signature(parser->arena, other));
            return;
        }
    }
}
