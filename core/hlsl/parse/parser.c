// What every grammar rule relies on: the token cursor, diagnostics, error recovery and scopes.
#include "hlsl/parse/parser.h"

#include "base/limits.h"
#include "hlsl/sema/unity_rules.h"

// Past either budget, the rest of the source is skipped.
constexpr int MAX_ERROR_COUNT = 2 * LIMIT_DIAGNOSTICS;
constexpr int MAX_CHECKING_WORK = 25 * LIMIT_INSTRUCTIONS;

static const Token end_of_input = {.kind = TOKEN_END, .text = {"", 0}};

Parser parser_fork(const Parser *parser, const Token *first, const Token *end) {
    Parser fork = *parser;
    fork.at = first;
    fork.end = end;
    fork.cost_owner = ARENA_NEW(parser->arena, Function);
    fork.locals = (typeof(fork.locals)){};
    fork.is_fork = true;
    fork.in_panic_mode |= first->in_library || parser->unit->rejection_count > MAX_ERROR_COUNT;
    fork.suppresses_diagnostics |= fork.in_panic_mode;
    return fork;
}

const Token *parser_peek_ahead(const Parser *parser, int distance) {
    if (parser->in_panic_mode || distance > parser->end - parser->at) {
        return &end_of_input;
    }
    return parser->at + distance;
}

const Token *parser_peek(const Parser *parser) {
    return parser->in_panic_mode ? &end_of_input : parser->at;
}

const Token *parser_next(Parser *parser) {
    const Token *token = parser->at;
    if (!parser->in_panic_mode && parser->at < parser->end) {
        parser->at++;
    }
    return token;
}

bool parser_is_at(const Parser *parser, TokenKind kind) {
    return parser_peek(parser)->kind == kind;
}

bool parser_accept(Parser *parser, TokenKind kind) {
    if (!parser_is_at(parser, kind)) {
        return false;
    }
    parser_next(parser);
    return true;
}

bool parser_is_inside(const Parser *parser, TokenKind closer) {
    return !parser->in_panic_mode && parser->at < parser->end && parser->at->kind != closer;
}

bool parser_diagnostics_enabled(const Parser *parser) {
    return !parser->suppresses_diagnostics && !parser->unit->suppresses_diagnostics;
}

static bool has_exceeded_budget(const HlslUnit *unit) {
    return unit->error_count > MAX_ERROR_COUNT || unit->checking_work > MAX_CHECKING_WORK;
}

// An error inside a library function is reported at the user's call that led to it.
PRINTF_LIKE(4, 0)
static void report_error_at(Parser *parser, SourcePos pos, const char *code, const char *format,
                            va_list arguments) {
    HlslUnit *unit = parser->unit;
    if (parser->is_fork) {
        unit->accepts_notes = false;
        if (!parser->suppresses_diagnostics) {
            unit_vreport(unit, SEVERITY_REJECTED, pos, code, format, arguments);
        }
        parser_enter_panic_mode(parser);
    } else if (parser->suppresses_diagnostics) {
        unit->error_count++;
        unit->accepts_notes = false;
    } else {
        unit_vreport(unit, SEVERITY_ERROR, parser->use_site ? parser->use_site->pos : pos, code,
                     format, arguments);
    }
    if (parser->use_site) {
        unit_note(unit, pos, "inside '%.*s'", TEXT_ARGS(parser->function->name->text));
    }
    if (has_exceeded_budget(unit)) {
        parser_enter_panic_mode(parser);
    }
}

void parser_error(Parser *parser, const Token *token, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_at(parser, token->pos, code, format, arguments);
    va_end(arguments);
}

// Library code gets only errors.
PRINTF_LIKE(5, 0)
static void report_in_user_code(Parser *parser, Severity severity, const Token *token,
                                const char *code, const char *format, va_list arguments) {
    parser->unit->accepts_notes = false;
    if (!token->in_library && parser_diagnostics_enabled(parser)) {
        unit_vreport(parser->unit, severity, token->pos, code, format, arguments);
    }
}

void parser_reject(Parser *parser, const Token *token, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_in_user_code(parser, SEVERITY_REJECTED, token, code, format, arguments);
    va_end(arguments);
}

void parser_warning(Parser *parser, const Token *token, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_in_user_code(parser, SEVERITY_WARNING, token, code, format, arguments);
    va_end(arguments);
}

void parser_enter_panic_mode(Parser *parser) {
    parser->in_panic_mode = true;
    parser->suppresses_diagnostics = true;
}

// The position for a missing token. The next token may be lines away.
static SourcePos get_position_after_previous(const Parser *parser) {
    const Token *previous = parser->at - 1;
    if (previous->in_library && !parser->at->in_library) {
        return parser->at->pos;
    }
    SourcePos pos = previous->pos;
    pos.column += previous->text.length;
    pos.length = 0;
    return pos;
}

void parser_syntax_error(Parser *parser, const char *format, ...) {
    if (parser->at->kind == TOKEN_END) {
        parser_error(parser, &(Token){.pos = get_position_after_previous(parser)}, "syntax",
                     "the program ends in the middle of a declaration or a statement");
    } else {
        va_list arguments;
        va_start(arguments, format);
        report_error_at(parser, parser->at->pos, "syntax", format, arguments);
        va_end(arguments);
    }
    parser_enter_panic_mode(parser);
}

void parser_expect(Parser *parser, TokenKind kind) {
    if (parser_accept(parser, kind) || parser->in_panic_mode) {
        return;
    }
    Token missing = {.pos = get_position_after_previous(parser)};
    const char *expected = token_kind_get_spelling(kind);
    if (parser->at->kind == TOKEN_END) {
        parser_error(parser, &missing, "syntax", "expected '%s' before the end of the program",
                     expected);
    } else {
        parser_error(parser, &missing, "syntax", "expected '%s' before '%.*s'", expected,
                     TEXT_ARGS(parser->at->text));
    }
    parser_enter_panic_mode(parser);
}

Keyword parser_get_keyword(const Parser *parser, const Token *token) {
    if (token->kind != TOKEN_IDENTIFIER) {
        return KEYWORD_NONE;
    }
    return unit_intern_name(parser->unit, &parser->unit->root, token)->keyword;
}

bool parser_accept_keyword(Parser *parser, Keyword keyword) {
    if (parser_get_keyword(parser, parser_peek(parser)) != keyword) {
        return false;
    }
    parser_next(parser);
    return true;
}

const Token *parser_expect_name(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_IDENTIFIER) {
        parser_syntax_error(parser, "expected a name before '%.*s'", TEXT_ARGS(parser->at->text));
        return nullptr;
    }
    if (parser_get_keyword(parser, token) >= KEYWORD_MODIFIER) {
        parser_error(parser, token, "syntax", "expected a name, but '%.*s' is a reserved word",
                     TEXT_ARGS(token->text));
        parser_enter_panic_mode(parser);
        return nullptr;
    }
    check_declared_name(parser, token);
    return parser_next(parser);
}

const Token *parser_skip_group(Parser *parser, TokenKind opener, TokenKind closer) {
    int depth = 0;
    for (; parser->at < parser->end; parser->at++) {
        depth += (parser->at->kind == opener) - (parser->at->kind == closer);
        if (depth == 0) {
            return parser->at++;
        }
    }
    return parser->at;
}

void parser_recover(Parser *parser, const Token *start) {
    const Token *error = parser->at;
    int depth = 0;
    const Token *token = start;
    for (; token < parser->end; token++) {
        depth += (token->kind == TOKEN_LEFT_BRACE) - (token->kind == TOKEN_RIGHT_BRACE);
        bool ends = token->kind == TOKEN_SEMICOLON || token->kind == TOKEN_RIGHT_BRACE;
        if (depth < 0 || (depth == 0 && ends && token >= error)) {
            token += depth == 0 || token == start;
            break;
        }
    }
    parser->at = has_exceeded_budget(parser->unit) ? parser->end : token;
    parser->in_panic_mode = false;
}

void parser_charge_work(Parser *parser, const Token *token, int64_t work) {
    parser->unit->checking_work += work;
    if (parser->unit->checking_work > MAX_CHECKING_WORK) {
        parser_error(parser, token, "limit", TOO_LARGE_FORMAT, LIMIT_INSTRUCTIONS);
    }
}

void parser_report_nesting_limit(Parser *parser, const Token *token) {
    parser_error(parser, token, "limit", "this is nested more than %d deep", LIMIT_NESTING);
    parser_enter_panic_mode(parser);
}

void parser_enter_nesting(Parser *parser) {
    if (++parser->nesting > LIMIT_NESTING && !parser->in_panic_mode) {
        parser_report_nesting_limit(parser, parser->at);
    }
}

void parser_leave_nesting(Parser *parser) {
    parser->nesting--;
}

const char *parser_get_type_name(const Parser *parser, const Type *type) {
    return parser_diagnostics_enabled(parser) ? type_get_name(parser->arena, type) : "";
}

void parser_open_scope(Parser *parser) {
    parser->scope_depth++;
}

void parser_close_scope(Parser *parser) {
    while (parser->locals.count > 0) {
        Symbol *symbol = parser->locals.items[parser->locals.count - 1];
        if (symbol->scope_depth < parser->scope_depth) {
            break;
        }
        symbol->name->locals = symbol->shadowed;
        symbol->last_line = parser->at[-1].pos.line;
        parser->locals.count--;
    }
    parser->scope_depth--;
}

// A body may be parsed in the middle of another, whose locals it must not see.
static Symbol *find_visible_local(const Parser *parser, const Name *name) {
    Symbol *local = name->locals;
    return local && local->local_to == parser->function ? local : nullptr;
}

static bool is_redefinition(const Parser *parser, const Symbol *old, const Symbol *symbol) {
    if (!old) {
        return false;
    }
    if (parser->scope_depth > 0) {
        // A `for` declares its counter in the enclosing scope, and may do so again.
        bool involves_loop = old->is_loop_counter || parser->is_in_loop_header;
        return old->scope_depth == parser->scope_depth && !involves_loop;
    }
    return old->kind == symbol->kind && old->kind != SYMBOL_FUNCTION &&
           !(old->token->in_library && symbol->token->in_library);
}

// A later declaration hides the library's, so that the code still compiles.
static void report_redefinition(Parser *parser, const Token *previous, const Token *name) {
    if (parser->scope_depth == 0 && (previous->in_library || name->in_library)) {
        report_library_redefinition(parser, previous, name);
    } else {
        parser_error(parser, name, "redefinition", "'%.*s' is already declared, at line %d",
                     TEXT_ARGS(name->text), previous->pos.line);
    }
}

Symbol *parser_declare(Parser *parser, SymbolKind kind, const Token *name) {
    HlslUnit *unit = parser->unit;
    bool is_local = parser->scope_depth > 0;
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    *symbol = (Symbol){kind, .token = name, .order = unit->symbols.count};
    symbol->name = unit_intern_name(unit, is_local ? &unit->root : parser->space, name);
    ARRAY_PUSH(parser->arena, &unit->symbols, symbol);

    const Symbol *old = is_local ? find_visible_local(parser, symbol->name) : symbol->name->globals;
    if (is_redefinition(parser, old, symbol)) {
        report_redefinition(parser, old->token, name);
    } else if (kind != SYMBOL_TYPE && symbol->name->builtin_type &&
               !(is_local && symbol->name->builtin_type->kind == TYPE_SCALAR)) {
        parser_error(parser, name, "syntax", "'%.*s' is a type, so it cannot be used as a name",
                     TEXT_ARGS(name->text));
    }
    if (!is_local && ++symbol->name->global_count > LIMIT_OVERLOADS) {
        parser_error(parser, name, "limit", "more than %d functions are named '%.*s'",
                     LIMIT_OVERLOADS, TEXT_ARGS(name->text));
    }
    Symbol **newest = is_local ? &symbol->name->locals : &symbol->name->globals;
    symbol->shadowed = *newest;
    *newest = symbol;
    if (is_local) {
        symbol->local_to = parser->function;
        symbol->scope_depth = parser->scope_depth;
        symbol->is_loop_counter = parser->is_in_loop_header;
        ARRAY_PUSH(parser->arena, &parser->locals, symbol);
    }
    return symbol;
}

bool parser_is_visible(const Parser *parser, const Symbol *global) {
    return global->order < parser->visible_symbol_count;
}

// Prefers any other symbol to a function of the same name: calls look functions up separately.
static Symbol *find_visible_global(const Parser *parser, const Name *name) {
    Symbol *function = nullptr;
    for (Symbol *symbol = name ? name->globals : nullptr; symbol; symbol = symbol->shadowed) {
        if (!parser_is_visible(parser, symbol)) {
            continue;
        }
        if (symbol->kind != SYMBOL_FUNCTION) {
            return symbol;
        }
        function = function ? function : symbol;
    }
    return function;
}

static Reference resolve_unqualified(Parser *parser, const Token *token) {
    Name *root_name = unit_intern_name(parser->unit, &parser->unit->root, token);
    Symbol *local = find_visible_local(parser, root_name);
    for (Namespace *space = parser->space; space->outer; space = space->outer) {
        Name *name = map_get_hashed(&space->names, token->text, token->hash);
        Symbol *global = find_visible_global(parser, name);
        if (global) {
            return (Reference){token, name, local ? local : global};
        }
    }
    return (Reference){token, root_name, local ? local : find_visible_global(parser, root_name)};
}

Reference parser_resolve(Parser *parser, const Token *token) {
    Reference reference = resolve_unqualified(parser, token);
    while (reference.symbol && reference.symbol->space && token[1].kind == TOKEN_COLON_COLON &&
           token[2].kind == TOKEN_IDENTIFIER) {
        token += 2;
        Name *name = unit_intern_name(parser->unit, reference.symbol->space, token);
        reference =
            (Reference){token, name, find_visible_global(parser, name), .is_qualified = true};
    }
    return reference;
}
