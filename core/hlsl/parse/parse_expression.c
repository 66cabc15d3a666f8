// Expressions and initializers.
#include "hlsl/sema/check.h"

static const Expression *parse_unary(Parser *parser);

// arguments = "(" [assignment {"," assignment}] ")", which follow `object` if there is one
static Expressions parse_arguments(Parser *parser, const Expression *object) {
    Expressions arguments = {};
    if (object) {
        ARRAY_PUSH(parser->arena, &arguments, object);
    }
    parser_expect(parser, TOKEN_LEFT_PAREN);
    if (!parser_is_at(parser, TOKEN_RIGHT_PAREN)) {
        do {
            const Expression *argument = parse_assignment(parser);
            ARRAY_PUSH(parser->arena, &arguments, argument);
        } while (parser_accept(parser, TOKEN_COMMA));
    }
    parser_expect(parser, TOKEN_RIGHT_PAREN);
    return arguments;
}

// constructor = specifier arguments
static const Expression *parse_constructor(Parser *parser) {
    const Token *token = parser->at;
    const Type *type = parse_specifier(parser).type;
    Expressions parts = parse_arguments(parser, nullptr);
    if (text_equals_string(token->text, "texture2D")) {
        report_unknown_name(parser, token, NAME_FUNCTION); // a type in HLSL, but GLSL was meant
        return check_poison(parser, token);
    }
    if (!type_is_numeric(type) && type->kind != TYPE_ERROR) {
        parser_error(parser, token, "type",
                     "HLSL has no constructor for %s; give its values in braces where a variable "
                     "is declared",
                     parser_get_type_name(parser, type));
        return check_poison(parser, token);
    }
    if (type->kind == TYPE_VECTOR && type->scalar_count > 1 && parts.count == 1 &&
        parts.items[0]->type->kind == TYPE_SCALAR) {
        // Tutorials written on OpenGL do this, since Unity's older compilers there allowed it.
        parser_reject(parser, token, "glsl-spelling",
                      "Unity now refuses one value for a %s; to repeat it, cast it: (%s)value",
                      type->name, type->name);
        return check_cast(parser, token, parts.items[0], type);
    }
    return check_compose(parser, token, type, parts);
}

static bool is_comma_expression(const Expression *expression) {
    return expression->kind == EXPRESSION_BINARY && expression->operation == TOKEN_COMMA;
}

static bool has_side_effect(const Expression *expression) {
    expression = is_comma_expression(expression) ? expression->right : expression;
    return expression->kind == EXPRESSION_ASSIGN ||
           (expression->kind == EXPRESSION_CALL && !expression->function->bindings) ||
           expression->type->kind == TYPE_VOID;
}

// parenthesized = "(" expression ")"
static const Expression *parse_parenthesized(Parser *parser) {
    const Token *token = parser_next(parser);
    const Expression *value = parse_expression(parser);
    parser_expect(parser, TOKEN_RIGHT_PAREN);
    if (is_comma_expression(value) && !has_side_effect(value->left)) {
        parser_warning(parser, token, "comma-expression",
                       "a list in brackets gives only its last value; to make a vector, put its "
                       "type in front, as in float2(1, 2)");
    }
    return value;
}

// word = "true" | "false" | constructor | name [arguments]
static const Expression *parse_identifier(Parser *parser) {
    const Token *token = parser->at;
    Keyword keyword = parser_get_keyword(parser, token);
    if (keyword == KEYWORD_TRUE || keyword == KEYWORD_FALSE) {
        return check_literal(parser, parser_next(parser), BASE_BOOL, keyword == KEYWORD_TRUE);
    }
    if (keyword != KEYWORD_SOFT_MODIFIER && parser_is_type_start(parser, token)) {
        return parse_constructor(parser);
    }
    if (keyword >= KEYWORD_MODIFIER) {
        parser_syntax_error(parser, "expected an expression before '%.*s'",
                            TEXT_ARGS(parser->at->text));
        return check_poison(parser, token);
    }
    Reference reference = parser_resolve(parser, token);
    parser->at = reference.token + 1;
    if (parser_is_at(parser, TOKEN_LEFT_PAREN)) {
        return check_call(parser, reference, parse_arguments(parser, nullptr));
    }
    return check_name(parser, reference);
}

// primary = number | parenthesized | word
static const Expression *parse_primary(Parser *parser) {
    switch (parser_peek(parser)->kind) {
    case TOKEN_NUMBER:
        return parse_number(parser);
    case TOKEN_LEFT_PAREN:
        return parse_parenthesized(parser);
    case TOKEN_IDENTIFIER:
        return parse_identifier(parser);
    default:
        parser_syntax_error(parser, "expected an expression before '%.*s'",
                            TEXT_ARGS(parser->at->text));
        return check_poison(parser, parser->at);
    }
}

// selection = "." name [arguments]
static const Expression *parse_selection(Parser *parser, const Expression *object) {
    if (!parser_is_at(parser, TOKEN_IDENTIFIER)) {
        parser_syntax_error(parser, "expected a member's name before '%.*s'",
                            TEXT_ARGS(parser->at->text));
        return check_poison(parser, object->token);
    }
    const Token *name = parser_next(parser);
    if (parser_is_at(parser, TOKEN_LEFT_PAREN)) {
        return check_method_call(parser, name, parse_arguments(parser, object));
    }
    return check_member(parser, object, name);
}

// postfix = primary {selection | "[" expression "]" | "++" | "--"}
static const Expression *parse_postfix(Parser *parser) {
    const Expression *value = parse_primary(parser);
    for (;;) {
        const Token *token = parser->at;
        if (parser_accept(parser, TOKEN_DOT)) {
            value = parse_selection(parser, value);
        } else if (parser_accept(parser, TOKEN_LEFT_BRACKET)) {
            value = check_index(parser, token, value, parse_expression(parser));
            parser_expect(parser, TOKEN_RIGHT_BRACKET);
        } else if (parser_accept(parser, TOKEN_PLUS_PLUS) ||
                   parser_accept(parser, TOKEN_MINUS_MINUS)) {
            value = check_increment(parser, token, value, true);
        } else {
            return value;
        }
    }
}

static const Expression *parse_operand(Parser *parser) {
    parser_enter_nesting(parser);
    const Expression *operand = parse_unary(parser);
    parser_leave_nesting(parser);
    return operand;
}

// A type after "(" begins a cast, unless it is a constructor's.
static bool is_at_cast(Parser *parser) {
    const Token *token = parser_peek_ahead(parser, 1);
    if (!parser_is_type_start(parser, token)) {
        return false;
    }
    while (token->kind == TOKEN_IDENTIFIER || token->kind == TOKEN_NUMBER ||
           token->kind == TOKEN_COLON_COLON || token->kind == TOKEN_COMMA ||
           token->kind == TOKEN_LESS || token->kind == TOKEN_GREATER) {
        token++;
    }
    return token->kind != TOKEN_LEFT_PAREN;
}

// "(Name)0" and "(Name)x" can only be casts, though the type is unknown.
static bool is_at_unknown_cast(Parser *parser) {
    TokenKind following = parser_peek_ahead(parser, 3)->kind;
    return (following == TOKEN_NUMBER || following == TOKEN_IDENTIFIER) &&
           parser->at[1].kind == TOKEN_IDENTIFIER && parser->at[2].kind == TOKEN_RIGHT_PAREN &&
           parser->at[3].pos.line == parser->at->pos.line &&
           parser_get_keyword(parser, parser->at + 1) == KEYWORD_NONE &&
           !parser_resolve(parser, parser->at + 1).symbol;
}

// cast = "(" specifier array-suffix ")" unary
static const Expression *parse_cast(Parser *parser) {
    const Token *token = parser_next(parser);
    const Type *type = parse_array_suffix(parser, parse_specifier(parser).type);
    parser_expect(parser, TOKEN_RIGHT_PAREN);
    if (type->kind != TYPE_VOID) {
        type = check_complete_type(parser, token, type);
    }
    return check_cast(parser, token, parse_operand(parser), type);
}

// unary = ("+" | "-" | "!" | "~" | "++" | "--") unary | cast | postfix
static const Expression *parse_unary(Parser *parser) {
    const Token *token = parser_peek(parser);
    switch (token->kind) {
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_BANG:
    case TOKEN_TILDE:
        parser_next(parser);
        return check_unary(parser, token, parse_operand(parser));
    case TOKEN_PLUS_PLUS:
    case TOKEN_MINUS_MINUS:
        parser_next(parser);
        return check_increment(parser, token, parse_operand(parser), false);
    case TOKEN_LEFT_PAREN:
        return is_at_cast(parser) || is_at_unknown_cast(parser) ? parse_cast(parser)
                                                                : parse_postfix(parser);
    default:
        return parse_postfix(parser);
    }
}

// binary = unary {operator binary}, of operators that bind tighter than `floor`
static const Expression *parse_binary(Parser *parser, int floor) {
    const Expression *left = parse_unary(parser);
    while (token_precedences[parser_peek(parser)->kind] > floor) {
        const Token *token = parser_next(parser);
        left =
            check_binary(parser, token, left, parse_binary(parser, token_precedences[token->kind]));
    }
    return left;
}

// template-argument = binary, without the operators that could be taken for the closing ">"
const Expression *parse_template_argument(Parser *parser) {
    return parse_binary(parser, token_precedences[TOKEN_GREATER_GREATER]);
}

// assignment = binary ["?" expression ":" assignment | assignment-operator assignment]
const Expression *parse_assignment(Parser *parser) {
    parser_enter_nesting(parser);
    const Expression *value = parse_binary(parser, 0);
    const Token *token = parser_peek(parser);
    if (parser_accept(parser, TOKEN_QUESTION)) {
        const Expression *if_true = parse_expression(parser);
        parser_expect(parser, TOKEN_COLON);
        value = check_select(parser, token, value, if_true, parse_assignment(parser));
    } else if (get_assignment_operation(token->kind) != TOKEN_END) {
        parser_next(parser);
        value = check_assign(parser, token, value, parse_assignment(parser));
    }
    parser_leave_nesting(parser);
    return value;
}

// expression = assignment {"," assignment}
const Expression *parse_expression(Parser *parser) {
    const Expression *value = parse_assignment(parser);
    while (parser_is_at(parser, TOKEN_COMMA)) {
        const Token *token = parser_next(parser);
        value = check_binary(parser, token, value, parse_assignment(parser));
    }
    return value;
}

// braces = "{" [(braces | assignment) {"," (braces | assignment)} [","]] "}"
// Inner braces are ignored: the scalars are taken in order.
static void parse_braces(Parser *parser, Expressions *parts) {
    parser_next(parser);
    parser_enter_nesting(parser);
    while (parser_is_inside(parser, TOKEN_RIGHT_BRACE)) {
        if (parser_is_at(parser, TOKEN_LEFT_BRACE)) {
            parse_braces(parser, parts);
        } else {
            const Expression *part = parse_assignment(parser);
            ARRAY_PUSH(parser->arena, parts, part);
        }
        if (!parser_accept(parser, TOKEN_COMMA)) {
            break;
        }
    }
    parser_leave_nesting(parser);
    parser_expect(parser, TOKEN_RIGHT_BRACE);
}

static const Type *infer_array_type(Parser *parser, const Token *token, const Type *unsized,
                                    Expressions parts) {
    int64_t scalar_count = 0;
    for (int i = 0; i < parts.count; i++) {
        scalar_count += parts.items[i]->type->scalar_count;
    }
    int each = MAX(unsized->element->scalar_count, 1);
    return check_array_type(parser, token, unsized->element,
                            MAX((scalar_count + each - 1) / each, 1));
}

// initializer = braces | assignment
const Expression *parse_initializer(Parser *parser, const Type **type) {
    const Token *token = parser->at;
    bool has_braces = parser_is_at(parser, TOKEN_LEFT_BRACE);
    Expressions parts = {};
    if (has_braces) {
        parse_braces(parser, &parts);
    } else {
        const Expression *value = parse_assignment(parser);
        ARRAY_PUSH(parser->arena, &parts, value);
    }
    if ((*type)->kind == TYPE_ARRAY && (*type)->length == 0) {
        *type = infer_array_type(parser, token, *type, parts);
    }
    *type = check_complete_type(parser, token, *type);
    return has_braces ? check_compose(parser, token, *type, parts)
                      : check_convert(parser, parts.items[0], *type);
}
