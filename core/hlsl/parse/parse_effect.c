// State blocks and techniques, from Microsoft's effect files. Unity parses and then ignores them,
// so they are skipped, and their errors are reported as rejected by Unity.
#include "hlsl/sema/check.h"

static const char *const STATE_FUNCTIONS[] = {
    "SetBlendState",    "SetDepthStencilState", "SetRasterizerState", "SetVertexShader",
    "SetHullShader",    "SetDomainShader",      "SetGeometryShader",  "SetPixelShader",
    "SetComputeShader", "OMSetRenderTargets",
};

// A value that starts with one of these has a syntax of its own.
static const char *const EFFECT_EXPRESSIONS[] = {"compile", "CompileShader", "ConstructGSWithSO",
                                                 "sampler_state", "asm"};

static bool is_listed(Text name, const char *const *list, int count) {
    for (int i = 0; i < count; i++) {
        if (text_equals_string(name, list[i])) {
            return true;
        }
    }
    return false;
}

// state-value = assignment | tokens up to the ";"
static void parse_state_value(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_LEFT_BRACE && token->kind != TOKEN_LESS &&
        token->kind != TOKEN_STRING &&
        !is_listed(token->text, EFFECT_EXPRESSIONS, COUNT_OF(EFFECT_EXPRESSIONS))) {
        parse_assignment(parser);
        return;
    }
    while (parser_is_inside(parser, TOKEN_SEMICOLON) && !parser_is_at(parser, TOKEN_RIGHT_BRACE)) {
        parser_skip_group(parser, TOKEN_LEFT_BRACE, TOKEN_RIGHT_BRACE); // or one other token
    }
}

// state = (name ["[" number "]"] "=" state-value | name "(" ... ")") ";"
static void parse_state(Parser *parser) {
    if (!parser_is_at(parser, TOKEN_IDENTIFIER)) {
        parser_syntax_error(parser, "expected a name before '%.*s'", TEXT_ARGS(parser->at->text));
        return;
    }
    const Token *name = parser_next(parser);
    if (parser_is_at(parser, TOKEN_LEFT_PAREN) &&
        is_listed(name->text, STATE_FUNCTIONS, COUNT_OF(STATE_FUNCTIONS))) {
        parser_skip_group(parser, TOKEN_LEFT_PAREN, TOKEN_RIGHT_PAREN);
    } else {
        if (parser_accept(parser, TOKEN_LEFT_BRACKET)) {
            if (!parser_accept(parser, TOKEN_NUMBER)) {
                parser_syntax_error(parser, "expected a number before '%.*s'",
                                    TEXT_ARGS(parser->at->text));
            }
            parser_expect(parser, TOKEN_RIGHT_BRACKET);
        }
        parser_expect(parser, TOKEN_EQUAL);
        parse_state_value(parser);
    }
    parser_expect(parser, TOKEN_SEMICOLON);
}

// states = {state} "}"
static void parse_states(Parser *parser) {
    while (parser_is_inside(parser, TOKEN_RIGHT_BRACE)) {
        parse_state(parser);
    }
    parser_expect(parser, TOKEN_RIGHT_BRACE);
}

// Skips a group in braces, and returns a parser for its inside, in which any name is a value.
static Parser enter_block(Parser *outer) {
    const Token *opening = outer->at;
    const Token *closing = parser_skip_group(outer, TOKEN_LEFT_BRACE, TOKEN_RIGHT_BRACE);
    Parser parser = parser_fork(outer, MIN(opening + 1, closing), closing);
    parser.is_in_state_block = true;
    return parser;
}

// state-block = "{" (states | "{" states {"," "{" states} "}")
static void parse_state_block(Parser *outer, const Variable *variable) {
    Parser parser = enter_block(outer);
    if (!parser_is_at(&parser, TOKEN_LEFT_BRACE)) {
        parse_states(&parser);
        return;
    }
    int count = 0;
    do {
        parser_expect(&parser, TOKEN_LEFT_BRACE);
        parse_states(&parser);
        count++;
    } while (parser_accept(&parser, TOKEN_COMMA));
    parser_expect(&parser, TOKEN_RIGHT_BRACE);
    if (count != variable->type->scalar_count) {
        parser_error(&parser, variable->name, "type", "'%.*s' needs %d state blocks, but has %d",
                     TEXT_ARGS(variable->name->text), variable->type->scalar_count, count);
    }
}

// state-initializer = ["=" "sampler_state"] state-block
bool parse_state_initializer(Parser *parser, const Variable *variable) {
    const Token *keyword = parser_peek_ahead(parser, 1);
    if (parser_is_at(parser, TOKEN_EQUAL) && text_equals_string(keyword->text, "sampler_state")) {
        parser->at += 2;
        TypeKind kind = variable->type->kind;
        if (parser->scope_depth > 0 || (kind != TYPE_SAMPLER && kind != TYPE_SAMPLER_STATE) ||
            !parser_is_at(parser, TOKEN_LEFT_BRACE)) {
            parser_reject(parser, keyword, "syntax",
                          "only a global sampler can be a sampler_state { ... }; remove it, since "
                          "Unity ignores it");
        }
    }
    if (!parser_is_at(parser, TOKEN_LEFT_BRACE)) {
        return false;
    }
    parse_state_block(parser, variable);
    return true;
}

// technique = "technique" [name] [annotations] "{" {"pass" [name] [annotations] "{" states} "}"
void parse_technique(Parser *outer) {
    parser_accept(outer, TOKEN_IDENTIFIER);
    parse_annotations(outer);
    Parser parser = enter_block(outer);
    while (parser_accept(&parser, TOKEN_IDENTIFIER)) {
        parser_accept(&parser, TOKEN_IDENTIFIER);
        parse_annotations(&parser);
        parser_expect(&parser, TOKEN_LEFT_BRACE);
        parse_states(&parser);
    }
}
