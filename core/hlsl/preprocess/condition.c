// The integer arithmetic of #if and #elif, in 64 bits as in C. Names that are not macros are 0.
#include <stdlib.h>
#include <string.h>

#include "hlsl/preprocess/characters.h"
#include "hlsl/preprocess/preprocess_state.h"

typedef struct {
    uint64_t bits;
    bool is_unsigned;
} Integer;

typedef struct {
    Preprocessor *preprocessor;
    TokenList tokens;
    int next;
    Token end;
    bool is_unevaluated; // in an operand that &&, || or ?: short-circuits
} Condition;

static Integer parse_conditional(Condition *condition);

static Integer make_boolean(bool value) {
    return (Integer){value, false};
}

static const Token *peek(const Condition *condition) {
    bool has_more = condition->next < condition->tokens.count && !condition->preprocessor->failed;
    return has_more ? &condition->tokens.items[condition->next] : &condition->end;
}

static bool accept(Condition *condition, TokenKind kind) {
    bool matches = peek(condition)->kind == kind;
    condition->next += matches;
    return matches;
}

// Returns the current token's text, for a syntax error. An invalid token, or the end of the line,
// is reported here instead, and so takes precedence.
static const char *get_unexpected_text(Condition *condition) {
    Preprocessor *preprocessor = condition->preprocessor;
    const Token *token = peek(condition);
    if (token->kind == TOKEN_INVALID) {
        report_invalid_token(preprocessor->diagnostics, token);
        preprocessor->failed = true;
    } else if (token->kind == TOKEN_END) {
        preprocessor_fail(preprocessor, token->pos, "syntax",
                          "this condition is incomplete at the end of the line");
    }
    return text_copy(preprocessor->arena, token->text);
}

static Integer parse_number(Condition *condition) {
    char *suffix = nullptr;
    const char *digits = text_copy(condition->preprocessor->arena, peek(condition)->text);
    uint64_t bits = strtoull(digits, &suffix, 0);
    if (suffix[strspn(suffix, "uUlL")]) {
        preprocessor_fail(condition->preprocessor, peek(condition)->pos, "syntax",
                          "expected an integer in this condition, but found '%s'",
                          get_unexpected_text(condition));
    }
    condition->next++;
    return (Integer){bits, strpbrk(suffix, "uU") != nullptr};
}

// primary = number | name | "(" conditional ")"
static Integer parse_primary(Condition *condition) {
    const Token *token = peek(condition);
    if (token->kind == TOKEN_NUMBER) {
        return parse_number(condition);
    }
    if (accept(condition, TOKEN_IDENTIFIER)) {
        if (peek(condition)->kind == TOKEN_LEFT_PAREN) {
            preprocessor_fail(condition->preprocessor, token->pos, "unknown-name",
                              "%.*s is not a macro, so a condition cannot call it",
                              TEXT_ARGS(token->text));
        }
        return make_boolean(text_equals_string(token->text, "true"));
    }
    if (!accept(condition, TOKEN_LEFT_PAREN)) {
        preprocessor_fail(condition->preprocessor, peek(condition)->pos, "syntax",
                          "expected a value in this condition, but found '%s'",
                          get_unexpected_text(condition));
        return make_boolean(false);
    }
    Integer value = parse_conditional(condition);
    if (!accept(condition, TOKEN_RIGHT_PAREN)) {
        preprocessor_fail(condition->preprocessor, peek(condition)->pos, "syntax",
                          "expected ')' in this condition, but found '%s'",
                          get_unexpected_text(condition));
    }
    return value;
}

static Integer parse_nested(Condition *condition, Integer (*parse)(Condition *condition)) {
    if (!preprocessor_enter_nesting(condition->preprocessor, peek(condition)->pos)) {
        return make_boolean(false);
    }
    Integer value = parse(condition);
    condition->preprocessor->nesting--;
    return value;
}

// unary = ("!" | "-" | "+" | "~") unary | primary
static Integer parse_unary(Condition *condition) {
    TokenKind kind = peek(condition)->kind;
    if (kind == TOKEN_LEFT_PAREN) {
        return parse_nested(condition, parse_primary);
    }
    if (kind != TOKEN_BANG && kind != TOKEN_MINUS && kind != TOKEN_PLUS && kind != TOKEN_TILDE) {
        return parse_primary(condition);
    }
    condition->next++;
    Integer value = parse_nested(condition, parse_unary);
    if (kind == TOKEN_MINUS || kind == TOKEN_TILDE) {
        value.bits = ~value.bits + (kind == TOKEN_MINUS);
    }
    return kind == TOKEN_BANG ? make_boolean(!value.bits) : value;
}

static bool is_less(Integer a, Integer b) {
    return a.is_unsigned || b.is_unsigned ? a.bits < b.bits : (int64_t)a.bits < (int64_t)b.bits;
}

static uint64_t divide(Condition *condition, SourcePos pos, Integer a, Integer b) {
    if (!b.bits) {
        if (!condition->is_unevaluated) {
            preprocessor_fail(condition->preprocessor, pos, "syntax",
                              "this condition divides by zero");
        }
        return 0;
    }
    if (a.is_unsigned || b.is_unsigned) {
        return a.bits / b.bits;
    }
    // The most negative number over -1 would overflow.
    return (int64_t)b.bits == -1 ? 0 - a.bits : (uint64_t)((int64_t)a.bits / (int64_t)b.bits);
}

static uint64_t shift_right(Integer value, uint64_t count) {
    bool is_negative = !value.is_unsigned && (int64_t)value.bits < 0;
    return is_negative ? ~(~value.bits >> count) : value.bits >> count;
}

static Integer apply(Condition *condition, const Token *operation, Integer a, Integer b) {
    bool is_unsigned = a.is_unsigned || b.is_unsigned;
    switch (operation->kind) {
    case TOKEN_PIPE_PIPE:
        return make_boolean(a.bits || b.bits);
    case TOKEN_AMPERSAND_AMPERSAND:
        return make_boolean(a.bits && b.bits);
    case TOKEN_EQUAL_EQUAL:
        return make_boolean(a.bits == b.bits);
    case TOKEN_BANG_EQUAL:
        return make_boolean(a.bits != b.bits);
    case TOKEN_LESS:
        return make_boolean(is_less(a, b));
    case TOKEN_LESS_EQUAL:
        return make_boolean(!is_less(b, a));
    case TOKEN_GREATER:
        return make_boolean(is_less(b, a));
    case TOKEN_GREATER_EQUAL:
        return make_boolean(!is_less(a, b));
    case TOKEN_PIPE:
        return (Integer){a.bits | b.bits, is_unsigned};
    case TOKEN_CARET:
        return (Integer){a.bits ^ b.bits, is_unsigned};
    case TOKEN_AMPERSAND:
        return (Integer){a.bits & b.bits, is_unsigned};
    case TOKEN_LESS_LESS:
        return (Integer){a.bits << (b.bits & 63), a.is_unsigned};
    case TOKEN_GREATER_GREATER:
        return (Integer){shift_right(a, b.bits & 63), a.is_unsigned};
    case TOKEN_PLUS:
        return (Integer){a.bits + b.bits, is_unsigned};
    case TOKEN_MINUS:
        return (Integer){a.bits - b.bits, is_unsigned};
    case TOKEN_STAR:
        return (Integer){a.bits * b.bits, is_unsigned};
    case TOKEN_SLASH:
        return (Integer){divide(condition, operation->pos, a, b), is_unsigned};
    default:
        return (Integer){a.bits - divide(condition, operation->pos, a, b) * b.bits, is_unsigned};
    }
}

// binary = unary {operator unary}, by precedence climbing
static Integer parse_binary(Condition *condition, int lowest_precedence) {
    Integer left = parse_unary(condition);
    while (token_precedences[peek(condition)->kind] >= lowest_precedence) {
        const Token *operation = peek(condition);
        condition->next++;
        bool was_unevaluated = condition->is_unevaluated;
        condition->is_unevaluated |=
            operation->kind == (left.bits ? TOKEN_PIPE_PIPE : TOKEN_AMPERSAND_AMPERSAND);
        Integer right = parse_binary(condition, token_precedences[operation->kind] + 1);
        condition->is_unevaluated = was_unevaluated;
        left = apply(condition, operation, left, right);
    }
    return left;
}

static Integer parse_branch(Condition *condition, bool is_chosen) {
    bool was_unevaluated = condition->is_unevaluated;
    condition->is_unevaluated |= !is_chosen;
    Integer value = parse_nested(condition, parse_conditional);
    condition->is_unevaluated = was_unevaluated;
    return value;
}

// conditional = binary ["?" conditional ":" conditional]
static Integer parse_conditional(Condition *condition) {
    Integer test = parse_binary(condition, 1);
    if (!accept(condition, TOKEN_QUESTION)) {
        return test;
    }
    Integer if_true = parse_branch(condition, test.bits != 0);
    if (!accept(condition, TOKEN_COLON)) {
        preprocessor_fail(condition->preprocessor, peek(condition)->pos, "syntax",
                          "expected ':' in this condition, but found '%s'",
                          get_unexpected_text(condition));
    }
    Integer if_false = parse_branch(condition, test.bits == 0);
    return test.bits ? if_true : if_false;
}

bool evaluate_condition(Preprocessor *preprocessor, TokenList line, SourcePos pos) {
    Condition condition = {.preprocessor = preprocessor};
    condition.end = (Token){.kind = TOKEN_END, .text = text_from(""), .pos = pos};
    preprocessor->in_condition = true;
    condition.tokens = expand_tokens(preprocessor, line);
    preprocessor->in_condition = false;
    Integer value = parse_conditional(&condition);
    if (peek(&condition)->kind != TOKEN_END) {
        preprocessor_fail(preprocessor, peek(&condition)->pos, "syntax",
                          "expected an operator in this condition, but found '%s'",
                          get_unexpected_text(&condition));
    }
    return value.bits && !preprocessor->failed;
}
