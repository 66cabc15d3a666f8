#include "shaderlab/parser.h"

#include <float.h>
#include <stdlib.h>

#include "hlsl/preprocess/characters.h"

enum { MAX_QUOTED_LENGTH = 60 };

const Token *peek_token(const Parser *parser) {
    return &parser->source->tokens[parser->failed ? parser->source->count : parser->next];
}

const Token *take_token(Parser *parser) {
    const Token *token = peek_token(parser);
    parser->next += token->kind != TOKEN_END;
    return token;
}

bool accept_kind(Parser *parser, TokenKind kind) {
    if (peek_token(parser)->kind != kind) {
        return false;
    }
    take_token(parser);
    return true;
}

static void record_tried_word(Parser *parser, const char *word) {
    if (parser->tried_at != parser->next) {
        parser->tried_at = parser->next;
        parser->tried.count = 0;
    }
    ARRAY_PUSH(parser->arena, &parser->tried, word);
}

bool accept_word(Parser *parser, const char *word) {
    if (!text_equals_ignore_case(peek_token(parser)->text, word)) {
        record_tried_word(parser, word);
        return false;
    }
    take_token(parser);
    return true;
}

const Enumerator *accept_enumerator(Parser *parser, const Enumerator *enumerators) {
    for (const Enumerator *enumerator = enumerators; enumerator && enumerator->word; enumerator++) {
        if (accept_word(parser, enumerator->word)) {
            return enumerator;
        }
    }
    return nullptr;
}

void parser_fail(Parser *parser, SourcePos pos, const char *code, const char *format, ...) {
    if (!parser->failed) {
        va_list arguments;
        va_start(arguments, format);
        diagnostics_vreport(parser->diagnostics, SEVERITY_ERROR, pos, code, format, arguments);
        va_end(arguments);
    }
    parser->failed = true;
}

// Attaches a hint to the error just reported at `token`.
static void add_hint(Parser *parser, const Token *token) {
    Suggestion suggestion = {.misspelled = token->text};
    for (int i = 0; parser->tried_at == parser->next && i < parser->tried.count; i++) {
        suggestion_add_candidate(&suggestion, text_from(parser->tried.items[i]));
    }
    if (suggestion.best.length) {
        report_suggestion(parser->diagnostics, &suggestion);
    } else if (token->kind == TOKEN_SEMICOLON) {
        report_note(parser->diagnostics, (SourcePos){}, "ShaderLab has no semicolons");
    } else if (token->kind == TOKEN_HASH) {
        report_note(parser->diagnostics, (SourcePos){},
                    "preprocessor directives belong between CGPROGRAM and ENDCG");
    }
}

// Returns the current token's text, truncated for use in a message.
static const char *quote_token(Parser *parser) {
    Text text = peek_token(parser)->text;
    return text.length > MAX_QUOTED_LENGTH
               ? string_format(parser->arena, "%.*s...", MAX_QUOTED_LENGTH, text.chars)
               : text_copy(parser->arena, text);
}

// Reports that the current token is unexpected. `format` is used only for a valid token.
PRINTF_LIKE(2, 3) static void fail_at_token(Parser *parser, const char *format, ...) {
    const Token *token = peek_token(parser);
    if (token->kind == TOKEN_END) {
        parser_fail(parser, token->pos, "syntax", "unexpected end of file");
    } else if (token->kind == TOKEN_INVALID) {
        report_invalid_token(parser->diagnostics, token);
    } else {
        va_list arguments;
        va_start(arguments, format);
        diagnostics_vreport(parser->diagnostics, SEVERITY_ERROR, token->pos, "syntax", format,
                            arguments);
        va_end(arguments);
        add_hint(parser, token);
    }
    parser->failed = true;
}

void fail_expecting(Parser *parser, const char *format) {
    fail_at_token(parser, format, quote_token(parser));
}

void expect_kind(Parser *parser, TokenKind kind) {
    if (!accept_kind(parser, kind)) {
        fail_at_token(parser, "expected '%s', but found '%s'", token_kind_get_spelling(kind),
                      quote_token(parser));
    }
}

const char *expect_string(Parser *parser, const char *format) {
    if (peek_token(parser)->kind != TOKEN_STRING) {
        fail_expecting(parser, format);
        return "";
    }
    return text_copy(parser->arena, token_get_string(take_token(parser)));
}

const char *expect_name(Parser *parser, const char *format) {
    if (peek_token(parser)->kind != TOKEN_IDENTIFIER) {
        fail_expecting(parser, format);
        return "";
    }
    return text_copy(parser->arena, take_token(parser)->text);
}

float expect_number(Parser *parser) {
    bool is_negative = !accept_kind(parser, TOKEN_PLUS) && accept_kind(parser, TOKEN_MINUS);
    char *suffix = nullptr;
    double number = 0;
    if (peek_token(parser)->kind == TOKEN_NUMBER) {
        number = strtod(text_copy(parser->arena, peek_token(parser)->text), &suffix);
    }
    if (!suffix || (*suffix && !string_equals_ignore_case(suffix, "f"))) {
        fail_expecting(parser, "expected a number, but found '%s'");
        return 0;
    }
    take_token(parser);
    return (float)MIN(number, FLT_MAX) * (is_negative ? -1.0f : 1.0f);
}

const char *expect_property(Parser *parser) {
    expect_kind(parser, TOKEN_LEFT_BRACKET);
    const char *name = expect_name(parser, "expected a property name, but found '%s'");
    expect_kind(parser, TOKEN_RIGHT_BRACKET);
    return name;
}

static const char *join_enumerators(Arena *arena, const Enumerator *enumerators) {
    TextBuilder list = {.arena = arena};
    for (const Enumerator *enumerator = enumerators; enumerator->word; enumerator++) {
        text_appendf(&list, "%s%s", enumerator->word, enumerator[1].word ? ", " : "");
    }
    return list.chars;
}

StateValue expect_value(Parser *parser, const Enumerator *enumerators) {
    StateValue value = {.is_set = true};
    TokenKind kind = peek_token(parser)->kind;
    const Enumerator *enumerator = accept_enumerator(parser, enumerators);
    if (enumerator) {
        value.number = (float)enumerator->value;
    } else if (kind == TOKEN_LEFT_BRACKET) {
        value.property = expect_property(parser);
    } else if (enumerators && kind != TOKEN_NUMBER) {
        fail_at_token(parser, "expected %s or a [_Property], but found '%s'",
                      join_enumerators(parser->arena, enumerators), quote_token(parser));
    } else {
        value.number = expect_number(parser);
    }
    return value;
}

void skip_upgrade_notes(Parser *parser) {
    while (peek_token(parser)->kind == TOKEN_HASH &&
           text_equals_string(peek_token(parser)[1].text, "warning")) {
        do {
            take_token(parser);
        } while (!peek_token(parser)->starts_line && peek_token(parser)->kind != TOKEN_END);
    }
}

const Token *open_block(Parser *parser) {
    const Token *opening = peek_token(parser);
    expect_kind(parser, TOKEN_LEFT_BRACE);
    return opening;
}

bool block_continues(Parser *parser, const Token *opening) {
    skip_upgrade_notes(parser);
    if (peek_token(parser)->kind == TOKEN_END) {
        parser_fail(parser, opening->pos, "syntax", "this '{' has no closing '}'");
        return false;
    }
    return !accept_kind(parser, TOKEN_RIGHT_BRACE);
}

void skip_block(Parser *parser) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        take_token(parser);
    }
}

void report_suggestion(Diagnostics *diagnostics, const Suggestion *suggestion) {
    if (suggestion->best.length) {
        report_note(diagnostics, (SourcePos){}, "did you mean '%.*s'?",
                    TEXT_ARGS(suggestion->best));
    }
}
