// Functions and methods. A header is read at once, but a body is only bracketed, to be parsed
// when it is needed: straight away for the user's, and if it is reached for the library's.
#include "base/limits.h"
#include "hlsl/sema/check.h"

static const Token this_token = {.kind = TOKEN_IDENTIFIER, .text = {"this", 4}};

bool parser_is_at_function(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_IDENTIFIER) {
        return false;
    }
    if (token[1].kind == TOKEN_COLON_COLON) {
        token = parser_resolve(parser, token).token;
    }
    return token[1].kind == TOKEN_LEFT_PAREN;
}

static void add_parameter(Parser *parser, Function *function, Variable parameter) {
    parameter.kind = VARIABLE_PARAMETER;
    if (!(parameter.modifiers & MODIFIER_OUT)) {
        parameter.modifiers |= MODIFIER_IN;
    }
    function->size += parameter.type->scalar_count;
    function->parameter_scalars += MAX(parameter.type->scalar_count, 1);
    Variable *copy = arena_copy(parser->arena, &parameter, 1, sizeof(Variable));
    ARRAY_PUSH(parser->arena, &function->parameters, copy);
}

// parameter = attributes specifier [declarator] ["=" initializer]
static void parse_parameter(Parser *parser, Function *function) {
    parse_attributes(parser);
    const Token *start = parser->at;
    Specifier specifier = parse_specifier(parser);
    Declarator declarator = {start, specifier.type};
    if (!parser_is_at(parser, TOKEN_COMMA) && !parser_is_at(parser, TOKEN_RIGHT_PAREN)) {
        declarator = parse_declarator(parser, specifier.type);
    } else {
        specifier.modifiers |= MODIFIER_UNNAMED;
    }
    if (!declarator.name) {
        return;
    }
    check_bindings(parser, declarator.bindings, BINDING_OWNER_OTHER, nullptr);
    Variable parameter = {
        .name = declarator.name,
        .type = declarator.type->is_open
                    ? declarator.type
                    : check_complete_type(parser, declarator.name, declarator.type),
        .semantic = declarator.semantic,
        .modifiers = specifier.modifiers,
    };
    if (parser_accept(parser, TOKEN_EQUAL)) {
        parameter.value = parse_initializer(parser, &parameter.type);
        if (function->references_local) {
            parser_error(parser, parameter.name, "not-constant",
                         "a default cannot use a local variable");
        }
        if (parameter.modifiers & MODIFIER_OUT) {
            parser_error(parser, parameter.name, "type",
                         "an 'out' parameter cannot have a default");
        }
    }
    add_parameter(parser, function, parameter);
}

// parameters = "(" ["void" | parameter {"," parameter}] ")"
static void parse_parameters(Parser *parser, Function *function) {
    parser_expect(parser, TOKEN_LEFT_PAREN);
    if (parser_peek_ahead(parser, 1)->kind == TOKEN_RIGHT_PAREN) {
        parser_accept_keyword(parser, KEYWORD_VOID);
    }
    Function *cost_owner = parser->cost_owner;
    parser->cost_owner = function;
    if (!parser_is_at(parser, TOKEN_RIGHT_PAREN)) {
        do {
            parse_parameter(parser, function);
        } while (parser_accept(parser, TOKEN_COMMA));
    }
    parser->cost_owner = cost_owner;
    parser_expect(parser, TOKEN_RIGHT_PAREN);
}

// function = name parameters array-suffix semantic (";" | "{" ... "}")
Function *parse_function_header(Parser *parser, Specifier result, const Type *owner) {
    Function *function = ARENA_NEW(parser->arena, Function);
    *function = (Function){
        .name = parser_expect_name(parser),
        .modifiers = result.modifiers,
        .owner = owner,
        .space = parser->space,
        .bindings = parser->function->bindings,
    };
    if (owner) {
        add_parameter(parser, function,
                      (Variable){.name = &this_token,
                                 .type = owner,
                                 .modifiers = MODIFIER_IN | MODIFIER_OUT});
    }
    parse_parameters(parser, function);
    function->result = parse_array_suffix(parser, result.type);
    if (function->name && function->result->kind == TYPE_ARRAY) {
        function->result = check_complete_type(parser, function->name, function->result);
    }
    TokenList bindings;
    function->semantic = parse_semantic(parser, &bindings);
    check_bindings(parser, bindings, BINDING_OWNER_OTHER, nullptr);
    if (parser_is_at(parser, TOKEN_LEFT_BRACE)) {
        function->open_brace = parser->at;
        function->close_brace = parser_skip_group(parser, TOKEN_LEFT_BRACE, TOKEN_RIGHT_BRACE);
    } else if (!parser_accept(parser, TOKEN_SEMICOLON)) {
        parser_expect(parser, TOKEN_LEFT_BRACE);
    }
    return function;
}

static bool have_same_parameters(const Function *a, const Function *b) {
    if (a->parameters.count != b->parameters.count) {
        return false;
    }
    for (int i = 0; i < a->parameters.count; i++) {
        const Variable *first = a->parameters.items[i];
        const Variable *second = b->parameters.items[i];
        if (!type_equal(first->type, second->type) || first->type->kind == TYPE_ERROR ||
            (first->modifiers & MODIFIER_OUT) != (second->modifiers & MODIFIER_OUT)) {
            return false;
        }
    }
    return true;
}

// Earlier calls point to the prototype, so the definition moves into it.
static void define_prototype(Parser *parser, Function *prototype, Function *definition) {
    for (int i = 0; i < prototype->parameters.count; i++) {
        Variable *parameter = definition->parameters.items[i];
        if (!parameter->value) {
            parameter->value = prototype->parameters.items[i]->value;
        }
    }
    for (int i = 0; i < prototype->uses.count; i++) {
        ARRAY_PUSH(parser->arena, &definition->uses, prototype->uses.items[i]);
    }
    definition->size += prototype->size;
    definition->depth = MAX(definition->depth, prototype->depth);
    *prototype = *definition;
}

// The function that `function` repeats or defines, if any.
static Function *find_previous_declaration(Parser *parser, const Function *function) {
    const Name *name = unit_intern_name(parser->unit, parser->space, function->name);
    for (const Symbol *symbol = name->globals; symbol; symbol = symbol->shadowed) {
        if (symbol->function && have_same_parameters(symbol->function, function)) {
            return symbol->function;
        }
    }
    return nullptr;
}

static Function *declare_function(Parser *parser, Function *function) {
    Function *earlier = find_previous_declaration(parser, function);
    bool replaces_library = earlier && earlier->open_brace && function->open_brace &&
                            (earlier->name->in_library || function->name->in_library);
    function->visible_symbol_count = parser->unit->symbols.count + 1;
    check_function_declaration(parser, function);
    if (replaces_library) {
        report_library_redefinition(parser, earlier->name, function->name);
    }
    if (!earlier || replaces_library) {
        parser_declare(parser, SYMBOL_FUNCTION, function->name)->function = function;
        return function;
    }
    if (earlier->open_brace && function->open_brace) {
        parser_error(parser, function->name, "redefinition",
                     "'%.*s' is already defined with these parameters, at line %d",
                     TEXT_ARGS(function->name->text), earlier->name->pos.line);
    } else if (!type_equal(earlier->result, function->result)) {
        parser_error(parser, function->name, "redefinition",
                     "'%.*s' was declared at line %d with another result type",
                     TEXT_ARGS(function->name->text), earlier->name->pos.line);
    } else if (function->open_brace) {
        function->visible_symbol_count--;
        define_prototype(parser, earlier, function);
        return earlier;
    }
    return function;
}

// The name may be that of a method or a namespace's function, declared there: Owner::name.
Function *parse_function(Parser *parser, Specifier result, const Type *owner) {
    Namespace *space = parser->space;
    if (parser->at[1].kind == TOKEN_COLON_COLON) {
        Reference reference = parser_resolve(parser, parser->at);
        if (!reference.symbol || !reference.symbol->function) {
            report_unknown_name(parser, reference.token, NAME_FUNCTION);
            parser_enter_panic_mode(parser);
            return nullptr;
        }
        parser->at = reference.token;
        parser->space = reference.symbol->function->space;
        owner = reference.symbol->function->owner;
    }
    Function *function = parse_function_header(parser, result, owner);
    function = parser->in_panic_mode ? nullptr : declare_function(parser, function);
    parser->space = space;
    return function;
}

static void check_returns(Parser *parser, const Function *function) {
    if (function->result->kind == TYPE_VOID || function->result->kind == TYPE_ERROR) {
        return;
    }
    if (function->return_count == 0) {
        parser_error(parser, function->name, "missing-return", "'%.*s' must return a %s",
                     TEXT_ARGS(function->name->text),
                     parser_get_type_name(parser, function->result));
    }
}

static void parse_body(HlslUnit *unit, Function *function, const Token *use_site, int nesting) {
    if (function->is_parsed || !function->open_brace) {
        return;
    }
    function->is_parsed = true;
    Parser parser = {
        .unit = unit,
        .arena = unit->arena,
        .at = function->open_brace + 1,
        .end = function->close_brace,
        .nesting = nesting,
        .space = function->space,
        .visible_symbol_count = function->visible_symbol_count,
        .function = function,
        .cost_owner = function,
        .use_site = use_site,
    };
    parser_open_scope(&parser);
    for (int i = function->owner ? 1 : 0; i < function->parameters.count; i++) {
        Variable *parameter = function->parameters.items[i];
        if (!(parameter->modifiers & MODIFIER_UNNAMED)) {
            parser_declare(&parser, SYMBOL_VARIABLE, parameter->name)->variable = parameter;
        }
    }
    function->body = parse_statements(&parser);
    parser_expect(&parser, TOKEN_RIGHT_BRACE);
    parser.at = function->close_brace + 1; // locals are in scope as far as the brace
    parser_close_scope(&parser);
    check_returns(&parser, function);
    // After a syntax error the braces may not pair up, which would cause cascading errors at the
    // top level.
    unit->suppresses_diagnostics |= parser.suppresses_diagnostics && !use_site;
}

void parse_function_body(HlslUnit *unit, Function *function, const Token *use_site) {
    parse_body(unit, function, use_site, 0);
}

void parse_user_function_body(Parser *parser, Function *function) {
    if (!function->name->in_library) {
        parse_body(parser->unit, function, nullptr, parser->nesting);
    }
}
