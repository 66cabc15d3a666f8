// Numeric literals.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hlsl/sema/check.h"

static const Expression *make_float_literal(Parser *parser, const Token *token, Base base,
                                            float value) {
    return check_literal(parser, token, base, ir_float_to_bits(value));
}

static const Expression *parse_float(Parser *parser, const Token *token, const char *digits) {
    char *suffix;
    float value = strtof(digits, &suffix);
    if (string_starts_with(suffix, "#INF")) {
        value = INFINITY;
        suffix += strlen("#INF");
    }
    if (string_equals_ignore_case(suffix, "h")) {
        return make_float_literal(parser, token, BASE_HALF, value);
    }
    bool is_valid = !*suffix || string_equals_ignore_case(suffix, "f") ||
                    string_equals_ignore_case(suffix, "l") ||
                    string_equals_ignore_case(suffix, "lf");
    return is_valid ? make_float_literal(parser, token, BASE_FLOAT, value) : nullptr;
}

// As with Microsoft's compiler, 3000000000 wraps to a negative int.
static const Expression *parse_integer(Parser *parser, const Token *token, const char *digits) {
    char *suffix;
    unsigned long long value = strtoull(digits, &suffix, 0);
    if (strlen(suffix) > 3 || suffix[strspn(suffix, "uUlL")]) {
        return nullptr;
    }
    bool is_unsigned = strpbrk(suffix, "uU") != nullptr;
    if (value > UINT32_MAX && !is_unsigned) {
        return make_float_literal(parser, token, BASE_FLOAT, strtof(digits, nullptr));
    }
    Base base = is_unsigned || (value > INT32_MAX && digits[0] == '0') ? BASE_UINT : BASE_INT;
    return check_literal(parser, token, base, (uint32_t)value);
}

const Expression *parse_number(Parser *parser) {
    const Token *token = parser_next(parser);
    const char *digits = text_copy(parser->arena, token->text);
    bool is_hexadecimal = digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X');
    bool is_float = !is_hexadecimal && strpbrk(digits, ".eEfFhH");
    const Expression *literal =
        is_float ? parse_float(parser, token, digits) : parse_integer(parser, token, digits);
    if (!literal) {
        parser_error(parser, token, "syntax", "'%s' is not a number", digits);
        return check_poison(parser, token);
    }
    return literal;
}
