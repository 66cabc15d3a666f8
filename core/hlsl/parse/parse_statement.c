// Statements. Each rule returns a list, since a declaration or a `for` makes several, and an empty
// statement none.
#include "hlsl/sema/check.h"

static Statement *parse_statement(Parser *parser);

static Statement *create_statement(Parser *parser, StatementKind kind, const Token *token) {
    Statement *statement = ARENA_NEW(parser->arena, Statement);
    statement->kind = kind;
    statement->token = token;
    parser->cost_owner->size++;
    parser->cost_owner->depth = MAX(parser->cost_owner->depth, parser->nesting);
    return statement;
}

// Returns the new end of the list.
static Statement **append(Statement **link, Statement *statements) {
    *link = statements;
    while (*link) {
        link = &(*link)->next;
    }
    return link;
}

static bool switch_can_complete(const Statement *statement) {
    bool has_default = false;
    const Statement *last = nullptr;
    for (const Statement *label = statement->body; label; label = label->next) {
        has_default |= label->is_default;
        last = label;
    }
    return !has_default || statement->has_break || can_complete_normally(last->body);
}

static bool if_can_complete(const Statement *statement) {
    while (!can_complete_normally(statement->body)) {
        const Expression *condition = statement->expression;
        if (condition->kind == EXPRESSION_LITERAL && condition->bits) {
            return false;
        }
        if (!statement_get_else_if(statement)) {
            return can_complete_normally(statement->else_body);
        }
        statement = statement->else_body;
    }
    return true;
}

bool can_complete_normally(const Statement *statement) {
    bool completes = true;
    for (; statement && completes; statement = statement->next) {
        switch (statement->kind) {
        case STATEMENT_BREAK:
        case STATEMENT_CONTINUE:
        case STATEMENT_RETURN:
            return false;
        case STATEMENT_BLOCK:
            completes = can_complete_normally(statement->body);
            break;
        case STATEMENT_IF:
            completes = if_can_complete(statement);
            break;
        case STATEMENT_LOOP:
            completes = statement->has_break ||
                        (statement->expression && !statement->expression->is_constant);
            break;
        case STATEMENT_SWITCH:
            completes = switch_can_complete(statement);
            break;
        default:
            break;
        }
    }
    return completes;
}

static Statement *parse_statement_with_recovery(Parser *parser) {
    const Token *start = parser->at;
    Statement *statement = parse_statement(parser);
    if (parser->in_panic_mode) {
        parser_recover(parser, start);
    }
    return statement;
}

// Parses one statement of the list at `*link`, and returns the new end of the list. `*is_reachable`
// says whether that end is reachable: a `break` after a `return` leaves nothing.
static Statement **parse_list_item(Parser *parser, Statement **link, bool *is_reachable) {
    bool had_break = parser->breakable && parser->breakable->has_break;
    Statement *statement = parse_statement_with_recovery(parser);
    if (parser->breakable && *is_reachable) {
        *is_reachable = can_complete_normally(statement);
    } else if (parser->breakable) {
        parser->breakable->has_break = had_break;
    }
    return append(link, statement);
}

Statement *parse_statements(Parser *parser) {
    Statement *first = nullptr;
    Statement **link = &first;
    bool is_reachable = true;
    while (parser_is_inside(parser, TOKEN_RIGHT_BRACE)) {
        link = parse_list_item(parser, link, &is_reachable);
    }
    return first;
}

// block = "{" {statement} "}" | statement
// It adds no nesting of its own, so `if (a) {` is one level and not two.
static Statement *parse_block(Parser *parser) {
    Statement *block = create_statement(parser, STATEMENT_BLOCK, parser->at);
    parser_open_scope(parser);
    if (parser_accept(parser, TOKEN_LEFT_BRACE)) {
        block->body = parse_statements(parser);
        parser_expect(parser, TOKEN_RIGHT_BRACE);
    } else {
        block->body = parse_statement(parser);
    }
    parser_close_scope(parser);
    return block;
}

// condition = "(" expression ")"
static void parse_condition(Parser *parser, Statement *statement) {
    parser_expect(parser, TOKEN_LEFT_PAREN);
    statement->expression_start = parser->at;
    statement->expression = check_condition(parser, parse_expression(parser));
    parser_expect(parser, TOKEN_RIGHT_PAREN);
}

// if = "if" condition block {"else" "if" condition block} ["else" block]
// A chain of any length is one level of nesting.
static Statement *parse_if(Parser *parser, const Token *token) {
    Statement *first = nullptr;
    for (Statement **link = &first;; token = parser_next(parser)) {
        Statement *statement = *link = create_statement(parser, STATEMENT_IF, token);
        parse_condition(parser, statement);
        statement->body = parse_block(parser);
        link = &statement->else_body;
        if (!parser_accept_keyword(parser, KEYWORD_ELSE)) {
            return first;
        }
        if (parser_get_keyword(parser, parser_peek(parser)) != KEYWORD_IF) {
            *link = parse_block(parser);
            return first;
        }
    }
}

static void parse_loop_body(Parser *parser, Statement *loop) {
    Statement *outer_breakable = parser->breakable;
    Statement *outer_loop = parser->loop;
    parser->breakable = parser->loop = loop;
    loop->body = parse_block(parser);
    parser->breakable = outer_breakable;
    parser->loop = outer_loop;
}

// while = "while" condition block
static Statement *parse_while(Parser *parser, const Token *token) {
    Statement *loop = create_statement(parser, STATEMENT_LOOP, token);
    parse_condition(parser, loop);
    parse_loop_body(parser, loop);
    return loop;
}

// do = "do" block "while" condition ";"
static Statement *parse_do(Parser *parser, const Token *token) {
    Statement *loop = create_statement(parser, STATEMENT_LOOP, token);
    loop->is_do_while = true;
    parse_loop_body(parser, loop);
    if (!parser_accept_keyword(parser, KEYWORD_WHILE)) {
        parser_syntax_error(parser, "expected 'while' before '%.*s'", TEXT_ARGS(parser->at->text));
    }
    parse_condition(parser, loop);
    parser_expect(parser, TOKEN_SEMICOLON);
    return loop;
}

// simple = ";" | specifier variables | expression ";"
static Statement *parse_simple(Parser *parser) {
    if (parser_accept(parser, TOKEN_SEMICOLON)) {
        return nullptr;
    }
    if (parser_is_at_declaration(parser)) {
        Specifier specifier = parse_specifier(parser);
        if (parser_is_at_function(parser)) {
            parser_error(parser, parser->at, "syntax",
                         "a function cannot be declared inside another; is a '}' missing above?");
            parser_enter_panic_mode(parser);
        }
        return parse_variables(parser, specifier);
    }
    Statement *statement = create_statement(parser, STATEMENT_EXPRESSION, parser->at);
    statement->expression = parse_expression(parser);
    if (is_poison(statement->expression) && !parser_is_at(parser, TOKEN_SEMICOLON)) {
        parser_enter_panic_mode(
            parser); // most likely an unknown macro, which would have had its own
    }
    parser_expect(parser, TOKEN_SEMICOLON);
    return statement;
}

// for = "for" "(" simple [expression] ";" [expression] ")" block
// As in Microsoft's compiler, what it declares stays in scope after the loop.
static Statement *parse_for(Parser *parser, const Token *token) {
    Statement *loop = create_statement(parser, STATEMENT_LOOP, token);
    parser_expect(parser, TOKEN_LEFT_PAREN);
    parser->is_in_loop_header = true;
    Statement *first = nullptr;
    append(append(&first, parse_simple(parser)), loop);
    parser->is_in_loop_header = false;
    if (!parser_is_at(parser, TOKEN_SEMICOLON)) {
        loop->expression_start = parser->at;
        loop->expression = check_condition(parser, parse_expression(parser));
    }
    parser_expect(parser, TOKEN_SEMICOLON);
    if (!parser_is_at(parser, TOKEN_RIGHT_PAREN)) {
        loop->step_start = parser->at;
        loop->step = parse_expression(parser);
    }
    parser_expect(parser, TOKEN_RIGHT_PAREN);
    parse_loop_body(parser, loop);
    return first;
}

static bool is_at_label(const Parser *parser) {
    Keyword keyword = parser_get_keyword(parser, parser_peek(parser));
    return keyword == KEYWORD_CASE || keyword == KEYWORD_DEFAULT;
}

// label = "case" expression ":" | "default" ":"
static void parse_label(Parser *parser, Statement *label, Map *seen) {
    label->is_default = parser_get_keyword(parser, parser_next(parser)) == KEYWORD_DEFAULT;
    int32_t value = 0;
    bool is_valid =
        label->is_default || check_constant_integer(parser, parse_assignment(parser), &value);
    label->value = (uint32_t)value;
    parser_expect(parser, TOKEN_COLON);

    Text key = {(const char *)&label->value, label->is_default ? 0 : sizeof(label->value)};
    const Statement *duplicate = map_get(seen, key);
    if (is_valid && duplicate) {
        parser_error(parser, label->token, "redefinition", "this case repeats the one at line %d",
                     duplicate->token->pos.line);
    }
    map_put(parser->arena, seen, key, label);
}

// case = label {statement}
static Statement *parse_case(Parser *parser, Map *seen) {
    Statement *label = create_statement(parser, STATEMENT_CASE, parser->at);
    parse_label(parser, label, seen);
    Statement **link = &label->body;
    bool is_reachable = true;
    while (parser_is_inside(parser, TOKEN_RIGHT_BRACE) && !is_at_label(parser)) {
        link = parse_list_item(parser, link, &is_reachable);
    }
    if (is_at_label(parser) && label->body && can_complete_normally(label->body)) {
        parser_reject(parser, label->token, "fall-through",
                      "this case runs on into the next, which Unity refuses; end it with 'break;'");
    } else if (!is_at_label(parser) && can_complete_normally(label->body)) {
        parser_reject(parser, label->token, "fall-through",
                      "Unity needs the last case to end with 'break;' too");
    }
    for (const Statement *statement = label->body; statement; statement = statement->next) {
        if (statement->kind == STATEMENT_DECLARE) {
            statement->variable->is_assigned = true; // later cases see it, though this is skipped
        }
    }
    return label;
}

static const Expression *check_selector(Parser *parser, const Expression *value) {
    if (value->type->scalar_count > 1) {
        parser_error(parser, value->token, "type", "a switch needs a scalar, but this is a %s",
                     parser_get_type_name(parser, value->type));
        return value;
    }
    Base base = value->type->base == BASE_UINT ? BASE_UINT : BASE_INT;
    return check_convert(parser, value, type_get_scalar(&parser->unit->types, base));
}

// switch = "switch" "(" expression ")" "{" {case} "}"
static Statement *parse_switch(Parser *parser, const Token *token) {
    Statement *statement = create_statement(parser, STATEMENT_SWITCH, token);
    parser_expect(parser, TOKEN_LEFT_PAREN);
    statement->expression = check_selector(parser, parse_expression(parser));
    parser_expect(parser, TOKEN_RIGHT_PAREN);
    parser_expect(parser, TOKEN_LEFT_BRACE);

    Statement *outer = parser->breakable;
    parser->breakable = statement;
    parser_open_scope(parser);
    Map seen = {};
    for (Statement **link = &statement->body; is_at_label(parser);) {
        link = append(link, parse_case(parser, &seen));
    }
    if (!parser_accept(parser, TOKEN_RIGHT_BRACE)) {
        parser_syntax_error(parser, "expected 'case' before '%.*s'", TEXT_ARGS(parser->at->text));
    }
    parser_close_scope(parser);
    parser->breakable = outer;
    return statement;
}

// return = "return" [expression] ";"
static Statement *parse_return(Parser *parser, const Token *token) {
    Statement *statement = create_statement(parser, STATEMENT_RETURN, token);
    Function *function = parser->function;
    const Type *result = function->result;
    function->return_count++;
    function->size += result->scalar_count;
    const Expression *value =
        parser_is_at(parser, TOKEN_SEMICOLON) ? nullptr : parse_expression(parser);
    if (value && result->kind == TYPE_VOID && value->type->kind > TYPE_VOID) {
        parser_error(parser, token, "type", "'%.*s' is void, so it cannot return a value",
                     TEXT_ARGS(function->name->text));
    } else if (value) {
        if (result->kind == TYPE_VOID && !is_poison(value)) {
            parser_reject(
                parser, token, "type",
                "a void function cannot return an expression; make it a statement of its own");
        }
        statement->expression = check_convert(parser, value, result);
    } else if (result->kind > TYPE_VOID) {
        parser_error(parser, token, "missing-return", "'%.*s' must return a %s",
                     TEXT_ARGS(function->name->text), parser_get_type_name(parser, result));
    }
    parser_expect(parser, TOKEN_SEMICOLON);
    return statement;
}

// jump = ("break" | "continue" | "discard") ";"
static Statement *parse_jump(Parser *parser, const Token *token, StatementKind kind) {
    if (kind == STATEMENT_BREAK && parser->breakable) {
        parser->breakable->has_break = true;
    } else if (kind == STATEMENT_CONTINUE && parser->loop) {
        parser->loop->has_continue = true;
        if (parser->breakable != parser->loop) {
            parser_reject(parser, token, "continue-in-switch",
                          "Unity refuses 'continue' inside a switch; use 'if' statements instead");
        }
    } else if (kind != STATEMENT_DISCARD) {
        parser_error(parser, token, "syntax", "'%.*s' is not inside a loop",
                     TEXT_ARGS(token->text));
    }
    parser_expect(parser, TOKEN_SEMICOLON);
    return create_statement(parser, kind, token);
}

static Statement *parse_statement_body(Parser *parser) {
    switch (parser_get_keyword(parser, parser_peek(parser))) {
    case KEYWORD_IF:
        return parse_if(parser, parser_next(parser));
    case KEYWORD_WHILE:
        return parse_while(parser, parser_next(parser));
    case KEYWORD_DO:
        return parse_do(parser, parser_next(parser));
    case KEYWORD_FOR:
        return parse_for(parser, parser_next(parser));
    case KEYWORD_SWITCH:
        return parse_switch(parser, parser_next(parser));
    case KEYWORD_RETURN:
        return parse_return(parser, parser_next(parser));
    case KEYWORD_BREAK:
        return parse_jump(parser, parser_next(parser), STATEMENT_BREAK);
    case KEYWORD_CONTINUE:
        return parse_jump(parser, parser_next(parser), STATEMENT_CONTINUE);
    case KEYWORD_DISCARD:
        return parse_jump(parser, parser_next(parser), STATEMENT_DISCARD);
    case KEYWORD_TYPEDEF:
        parser_next(parser);
        parse_typedef(parser);
        return nullptr;
    default:
        return parser_is_at(parser, TOKEN_LEFT_BRACE) ? parse_block(parser) : parse_simple(parser);
    }
}

// statement = attributes (if | while | do | for | switch | return | jump | typedef | block |
// simple)
static Statement *parse_statement(Parser *parser) {
    Attributes attributes = parse_attributes(parser);
    parser_enter_nesting(parser);
    Statement *statement = parse_statement_body(parser);
    parser_leave_nesting(parser);
    for (Statement *part = statement; part && attributes.token; part = part->next) {
        part->max_iterations = MAX(attributes.max_iterations, 0);
        part->unroll_mode = attributes.unroll_mode;
    }
    return statement;
}
