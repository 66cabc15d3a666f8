// Attributes, such as [unroll(4)]. [unroll(N)] ends its loop after N iterations, and those of entry
// functions configure their stages. What is wrong with any other is reported as rejected by Unity.
#include "hlsl/codegen/evaluate.h"
#include "hlsl/sema/check.h"

const char *const entry_attribute_names[ENTRY_ATTRIBUTE_COUNT] = {
    "maxvertexcount", "instance",     "outputcontrolpoints", "maxtessfactor",
    "domain",         "partitioning", "outputtopology",      "patchconstantfunc",
};

typedef enum {
    ATTRIBUTE_UNROLL = 1 << 0,
    ATTRIBUTE_LOOP = 1 << 1,
    ATTRIBUTE_FASTOPT = 1 << 2,
    ATTRIBUTE_BRANCH = 1 << 3,
    ATTRIBUTE_FLATTEN = 1 << 4,
} AttributeFlag;

static int get_attribute_flag(Text name) {
    static const char *const NAMES[] = {"unroll", "loop", "fastopt", "branch", "flatten"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (text_equals_ignore_case(name, NAMES[i])) {
            return 1 << i;
        }
    }
    return 0;
}

// attribute = "[" name ["(" (string | assignment) {"," (string | assignment)} ")"] "]"
static void check_attribute_syntax(Parser *outer, const Token *opening, const Token *closing) {
    Parser parser = parser_fork(outer, opening + 1, closing);
    parser_accept(&parser, TOKEN_IDENTIFIER);
    if (parser_accept(&parser, TOKEN_LEFT_PAREN)) {
        do {
            if (!parser_accept(&parser, TOKEN_STRING)) {
                parse_assignment(&parser);
            }
        } while (parser_accept(&parser, TOKEN_COMMA));
        parser_expect(&parser, TOKEN_RIGHT_PAREN);
    }
    parser_expect(&parser, TOKEN_RIGHT_BRACKET);
}

// An argument that is not a constant of the right kind reads as 0 or "", which the stage reports.
static EntryAttribute parse_entry_argument(Parser *parser) {
    EntryAttribute attribute = {parser->at, .string = ""};
    if (parser_accept(parser, TOKEN_STRING)) {
        Text quoted = attribute.token->text;
        attribute.string = text_copy(parser->arena, (Text){quoted.chars + 1, quoted.length - 2});
        return attribute;
    }
    const Type *type = type_get_scalar(&parser->unit->types, BASE_FLOAT);
    const Expression *value = check_convert(parser, parse_assignment(parser), type);
    uint32_t bits = 0;
    if (!is_poison(value) && value->is_constant && evaluate_constant(parser->unit, value, &bits)) {
        attribute.number = ir_bits_to_float(bits);
    }
    return attribute;
}

// entry-attribute = "[" name "(" (string | assignment) ")" "]". Returns false at any other.
static bool parse_entry_attribute(Parser *parser, Attributes *attributes) {
    for (int kind = 0; kind < ENTRY_ATTRIBUTE_COUNT; kind++) {
        if (text_equals_ignore_case(parser_peek_ahead(parser, 1)->text,
                                    entry_attribute_names[kind]) &&
            parser_peek_ahead(parser, 2)->kind == TOKEN_LEFT_PAREN) {
            if (!attributes->entry) {
                attributes->entry =
                    ARENA_ARRAY(parser->arena, EntryAttribute, ENTRY_ATTRIBUTE_COUNT);
            }
            parser->at += 3;
            attributes->entry[kind] = parse_entry_argument(parser);
            parser_expect(parser, TOKEN_RIGHT_PAREN);
            parser_expect(parser, TOKEN_RIGHT_BRACKET);
            return true;
        }
    }
    return false;
}

static void parse_attribute(Parser *parser, int flag, Attributes *attributes) {
    const Token *opening = parser->at;
    bool has_arguments = parser_peek_ahead(parser, 2)->kind == TOKEN_LEFT_PAREN;
    if (flag == ATTRIBUTE_UNROLL && has_arguments &&
        parser_peek_ahead(parser, 3)->kind != TOKEN_RIGHT_PAREN) {
        parser->at += 3;
        check_constant_integer(parser, parse_expression(parser), &attributes->max_iterations);
        parser_expect(parser, TOKEN_RIGHT_PAREN);
        parser_expect(parser, TOKEN_RIGHT_BRACKET);
        return;
    }
    const Token *closing = parser_skip_group(parser, TOKEN_LEFT_BRACKET, TOKEN_RIGHT_BRACKET);
    if (!opening->in_library && !flag && closing->kind == TOKEN_RIGHT_BRACKET) {
        check_attribute_syntax(parser, opening, closing);
    }
}

static void check_conflicts(Parser *parser, const Token *token, int flags) {
    if ((flags & ATTRIBUTE_UNROLL) && (flags & (ATTRIBUTE_LOOP | ATTRIBUTE_FASTOPT))) {
        parser_reject(parser, token, "attribute",
                      "[unroll] cannot be combined with [loop] or [fastopt]; remove one");
    } else if ((flags & ATTRIBUTE_BRANCH) && (flags & ATTRIBUTE_FLATTEN)) {
        parser_reject(parser, token, "attribute",
                      "[branch] cannot be combined with [flatten]; remove one");
    }
}

// attributes = {attribute}
Attributes parse_attributes(Parser *parser) {
    Attributes attributes = {};
    Map names = {};
    int flags = 0;
    while (parser_is_at(parser, TOKEN_LEFT_BRACKET)) {
        const Token *name = parser_peek_ahead(parser, 1);
        if (map_get(&names, name->text)) {
            parser_reject(parser, name, "attribute", "[%.*s] is repeated; remove one",
                          TEXT_ARGS(name->text));
        }
        map_put(parser->arena, &names, name->text, parser);
        attributes.token = attributes.token ? attributes.token : parser->at;
        int flag = get_attribute_flag(name->text);
        flags |= flag;
        if (!parse_entry_attribute(parser, &attributes)) {
            parse_attribute(parser, flag, &attributes);
        }
    }
    check_conflicts(parser, attributes.token, flags);
    if (flags & (ATTRIBUTE_LOOP | ATTRIBUTE_FASTOPT)) {
        attributes.unroll_mode = UNROLL_NEVER;
    } else if (flags & ATTRIBUTE_UNROLL) {
        attributes.unroll_mode = UNROLL_ALWAYS;
    }
    return attributes;
}
