// Variables, and the top level of a program.
#include <limits.h>

#include "hlsl/sema/check.h"
#include "hlsl/sema/intrinsics.h"

static VariableKind get_variable_kind(const Parser *parser, int modifiers) {
    if (modifiers & MODIFIER_STATIC) {
        return VARIABLE_STATIC;
    }
    return parser->scope_depth > 0 ? VARIABLE_LOCAL : VARIABLE_UNIFORM;
}

// A global's initializer runs once, so its cost is counted separately from the enclosing
// function's.
static void parse_global_value(Parser *parser, Variable *variable) {
    Function *initializer = ARENA_NEW(parser->arena, Function);
    *initializer = (Function){.name = variable->name, .is_parsed = true};
    Function *cost_owner = parser->cost_owner;
    parser->cost_owner = initializer;
    parser->allows_effect_values =
        parser_is_at(parser, TOKEN_LEFT_BRACE) ||
        (variable->type->has_objects && parser_peek_ahead(parser, 1)->kind == TOKEN_SEMICOLON);
    variable->value = parse_initializer(parser, &variable->type);
    parser->allows_effect_values = false;
    parser->cost_owner = cost_owner;
    variable->initializer = initializer;
}

// Statics are initialized before any local exists. A constant one can just as well be a local.
static void make_local(Parser *parser, Variable *variable) {
    if (parser->scope_depth == 0 || !(variable->modifiers & MODIFIER_CONST)) {
        parser_error(parser, variable->name, "not-constant",
                     "a static variable's initializer cannot use a local variable");
    }
    ARRAY_PUSH(parser->arena, &parser->cost_owner->uses,
               (Use){variable->name, variable->initializer});
    variable->kind = VARIABLE_LOCAL;
    variable->initializer = nullptr;
}

static void parse_value(Parser *parser, Variable *variable) {
    if (variable->kind == VARIABLE_LOCAL) {
        parser->initializing = variable;
        variable->value = parse_initializer(parser, &variable->type);
        parser->initializing = nullptr;
        return;
    }
    parse_global_value(parser, variable);
    if (variable->initializer->references_local) {
        make_local(parser, variable);
    }
}

// variable = declarator ["=" initializer]
static Variable *parse_variable(Parser *parser, Specifier specifier) {
    Declarator declarator = parse_declarator(parser, specifier.type);
    if (!declarator.name) {
        return nullptr;
    }
    Variable *variable = ARENA_NEW(parser->arena, Variable);
    *variable = (Variable){get_variable_kind(parser, specifier.modifiers), declarator.name,
                           declarator.type, declarator.semantic, specifier.modifiers};
    if (!parse_state_initializer(parser, variable) && parser_accept(parser, TOKEN_EQUAL)) {
        parse_value(parser, variable);
    }
    variable->type = check_complete_type(parser, variable->name, variable->type);
    check_variable_declaration(parser, variable);
    if (variable->kind == VARIABLE_UNIFORM) {
        variable->value = nullptr;
        variable->initializer = nullptr;
        variable->constant_buffer = parser->constant_buffer;
        check_bindings(parser, declarator.bindings, BINDING_OWNER_GLOBAL, variable);
    }
    Symbol *symbol = parser_declare(parser, SYMBOL_VARIABLE, variable->name);
    symbol->variable = variable;
    variable->order = symbol->order;
    return variable;
}

// variables = [variable {"," variable}] ";"
Statement *parse_variables(Parser *parser, Specifier specifier) {
    Statement *first = nullptr;
    Statement **link = &first;
    bool is_empty = parser_is_at(parser, TOKEN_SEMICOLON) && specifier.type->kind == TYPE_STRUCT;
    if (is_empty && string_equals(specifier.type->name, "struct")) {
        parser_reject(parser, parser->at, "syntax", "this struct declares nothing; give it a name");
    }
    for (bool more = !is_empty; more; more = parser_accept(parser, TOKEN_COMMA)) {
        Variable *variable = parse_variable(parser, specifier);
        if (variable && variable->kind == VARIABLE_LOCAL) {
            *link = ARENA_NEW(parser->arena, Statement);
            **link = (Statement){STATEMENT_DECLARE, variable->name, .variable = variable};
            link = &(*link)->next;
            parser->cost_owner->size += variable->type->scalar_count;
        }
    }
    parser_expect(parser, TOKEN_SEMICOLON);
    return first;
}

static void parse_global(Parser *parser);

// global-block = "{" {global} "}"
static void parse_global_block(Parser *parser) {
    parser_expect(parser, TOKEN_LEFT_BRACE);
    parser_enter_nesting(parser);
    while (parser_is_inside(parser, TOKEN_RIGHT_BRACE)) {
        parse_global(parser);
    }
    parser_leave_nesting(parser);
    parser_expect(parser, TOKEN_RIGHT_BRACE);
}

// cbuffer = ["single"] "cbuffer" name semantic global-block. Its variables are plain uniforms.
static void parse_cbuffer(Parser *parser) {
    const Token *keyword = parser->at - 1;
    TokenList bindings;
    parser_accept(parser, TOKEN_IDENTIFIER);
    parse_semantic(parser, &bindings);
    check_bindings(parser, bindings, BINDING_OWNER_CBUFFER, nullptr);
    parse_annotations(parser);
    parser->constant_buffer = keyword;
    parser->first_cbuffer_variable = nullptr;
    parse_global_block(parser);
    parser->constant_buffer = nullptr;
}

// namespace = "namespace" name global-block
static void parse_namespace(Parser *parser) {
    const Token *name = parser_expect_name(parser);
    if (!name) {
        return;
    }
    Namespace *outer = parser->space;
    Symbol *symbol = unit_intern_name(parser->unit, outer, name)->globals;
    if (!symbol || symbol->kind != SYMBOL_NAMESPACE) {
        symbol = parser_declare(parser, SYMBOL_NAMESPACE, name);
        symbol->space = ARENA_NEW(parser->arena, Namespace);
        symbol->space->outer = outer;
    }
    parser->space = symbol->space;
    parse_global_block(parser);
    parser->space = outer;
}

// At the top level, "NAME(" or "NAME;" is most likely a macro that no include has defined.
static bool is_at_unknown_macro(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_IDENTIFIER || parser_get_keyword(parser, token) != KEYWORD_NONE) {
        return false;
    }
    bool stands_alone = token[1].kind == TOKEN_LEFT_PAREN || token[1].kind == TOKEN_SEMICOLON;
    return stands_alone && !parser_is_type_start(parser, token);
}

// declaration = specifier (function | variables)
static void parse_declaration(Parser *parser, Attributes attributes) {
    if (is_at_unknown_macro(parser)) {
        report_unknown_name(parser, parser->at, NAME_TYPE);
        parser_enter_panic_mode(parser);
        return;
    }
    const Token *start = parser->at;
    Specifier specifier = parse_specifier(parser);
    bool defines_struct = parser->at > start && parser->at[-1].kind == TOKEN_RIGHT_BRACE;
    if (defines_struct && parser_is_at_declaration(parser)) {
        parser_expect(parser, TOKEN_SEMICOLON);
    } else if (parser_is_at_function(parser)) {
        Function *function = parse_function(parser, specifier, nullptr);
        if (function) {
            function->attributes = attributes.entry;
            parse_user_function_body(parser, function);
        }
    } else {
        if (attributes.token) {
            parser_reject(parser, attributes.token, "attribute",
                          "a global variable cannot have an attribute; a property's attributes "
                          "belong in the Properties block");
        }
        parse_variables(parser, specifier);
    }
}

// global = attributes (";" | cbuffer | namespace | typedef | technique | declaration)
static void parse_global(Parser *parser) {
    Attributes attributes = parse_attributes(parser);
    if (parser_accept(parser, TOKEN_SEMICOLON)) {
        return;
    }
    if (text_equals_string(parser_peek(parser)->text, "single") &&
        parser_get_keyword(parser, parser->at + 1) == KEYWORD_CBUFFER &&
        !parser_is_type_start(parser, parser->at)) {
        parser_next(parser);
    }
    if (parser_accept_keyword(parser, KEYWORD_CBUFFER)) {
        parse_cbuffer(parser);
    } else if (parser_accept_keyword(parser, KEYWORD_NAMESPACE)) {
        parse_namespace(parser);
    } else if (parser_accept_keyword(parser, KEYWORD_TYPEDEF)) {
        parse_typedef(parser);
    } else if (parser_accept_keyword(parser, KEYWORD_TECHNIQUE)) {
        parse_technique(parser);
    } else {
        parse_declaration(parser, attributes);
    }
}

void hlsl_parse_more(HlslUnit *unit, TokenList tokens) {
    unit->traits = tokens.traits;
    Function *top_level = ARENA_NEW(unit->arena, Function);
    Parser parser = {
        .unit = unit,
        .arena = unit->arena,
        .at = tokens.items,
        .end = tokens.items + tokens.count,
        .space = &unit->root,
        .visible_symbol_count = INT_MAX,
        .function = top_level,
        .cost_owner = top_level,
    };
    while (parser.at < parser.end) {
        const Token *start = parser.at;
        parse_global(&parser);
        if (parser.in_panic_mode) {
            // Parsing continues for the editor's symbols, but skipped names would seem undeclared.
            unit->suppresses_diagnostics = true;
            parser_recover(&parser, start);
        }
    }
}

HlslUnit *hlsl_parse(Arena *arena, TokenList tokens, LibrarySources *library,
                     Diagnostics *diagnostics) {
    HlslUnit *unit = unit_create(arena, library, diagnostics);
    intrinsics_declare(unit);
    hlsl_parse_more(unit, tokens);
    return unit;
}
