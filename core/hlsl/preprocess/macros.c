// Defines and expands macros as C does. An expansion is pushed in front of the input and read
// again. Until it runs out its macro is active, and the macro's own name is marked never to expand.
#include <assert.h>

#include "hlsl/preprocess/preprocess_state.h"

typedef enum { MACRO_ORDINARY, MACRO_LINE, MACRO_FILE } MacroKind;

typedef struct {
    Macro macro;
    MacroKind kind;
    bool is_active;
} Definition;

typedef struct {
    TokenArray written;
    TokenList expanded; // at first use
    bool is_expanded;
} Argument;

typedef struct {
    const Macro *macro;
    Token name;
    ARRAY(Argument) arguments;
    TokenArray result;
} Call;

// Definitions

typedef struct WatchList {
    MacroUsage *usage;
    struct WatchList *next;
} WatchList;

void preprocessor_watch(Preprocessor *preprocessor, const char *name, MacroUsage *usage) {
    WatchList *watch = ARENA_NEW(preprocessor->arena, WatchList);
    watch->usage = usage;
    watch->next = map_get(&preprocessor->watched_names, text_from(name));
    map_put(preprocessor->arena, &preprocessor->watched_names, text_from(name), watch);
}

static Definition *find_definition(const Preprocessor *preprocessor, const Token *name) {
    if (preprocessor->watched_names.count) {
        WatchList *watch = map_get_hashed(&preprocessor->watched_names, name->text, name->hash);
        for (; watch; watch = watch->next) {
            *watch->usage |= name->in_library ? MACRO_USED_BY_LIBRARY : MACRO_USED_BY_USER;
        }
    }
    return map_get_hashed(&preprocessor->macros, name->text, name->hash);
}

bool is_defined(const Preprocessor *preprocessor, const Token *name) {
    return find_definition(preprocessor, name) != nullptr;
}

static Definition *add_definition(Preprocessor *preprocessor, Macro macro) {
    Definition *definition = ARENA_NEW(preprocessor->arena, Definition);
    definition->macro = macro;
    map_put_hashed(preprocessor->arena, &preprocessor->macros, macro.name->text, macro.name->hash,
                   definition);
    return definition;
}

static Token make_library_token(TokenKind kind, const char *spelling) {
    Text text = text_from(spelling);
    return (Token){.text = text, .hash = map_hash(text), .kind = kind, .in_library = true};
}

static Definition *predefine(Preprocessor *preprocessor, const char *name, const char *number) {
    Token *tokens = ARENA_ARRAY(preprocessor->arena, Token, 2);
    tokens[0] = make_library_token(TOKEN_IDENTIFIER, name);
    tokens[1] = make_library_token(TOKEN_NUMBER, number);
    Macro macro = {.name = tokens, .body = tokens + 1, .body_count = 1};
    return add_definition(preprocessor, macro);
}

void preprocessor_define(Preprocessor *preprocessor, const char *name, const char *number) {
    assert(number[0] >= '0' && number[0] <= '9');
    predefine(preprocessor, name, number);
}

void define_builtin_macros(Preprocessor *preprocessor) {
    predefine(preprocessor, "__LINE__", "0")->kind = MACRO_LINE;
    predefine(preprocessor, "__FILE__", "0")->kind = MACRO_FILE;
}

static TokenKind get_kind_at(TokenList tokens, int index) {
    return index < tokens.count ? tokens.items[index].kind : TOKEN_END;
}

// parameters = "(" [name {"," name}] ["..."] ")"
// Returns the index of the token after them, or 0 if they are malformed.
static int read_parameters(Preprocessor *preprocessor, TokenList line, Macro *macro) {
    TokenArray parameters = {};
    int next = 2;
    while (get_kind_at(line, next) != TOKEN_RIGHT_PAREN) {
        if (macro->is_variadic || (parameters.count && get_kind_at(line, next++) != TOKEN_COMMA)) {
            return 0;
        }
        if (get_kind_at(line, next) == TOKEN_IDENTIFIER) {
            ARRAY_PUSH(preprocessor->arena, &parameters, line.items[next++]);
        } else if (get_kind_at(line, next) == TOKEN_ELLIPSIS) {
            ARRAY_PUSH(preprocessor->arena, &parameters,
                       make_library_token(TOKEN_IDENTIFIER, "__VA_ARGS__"));
        } else {
            return 0;
        }
        macro->is_variadic = get_kind_at(line, next) == TOKEN_ELLIPSIS;
        next += macro->is_variadic;
    }
    macro->parameters = parameters.items;
    macro->parameter_count = parameters.count;
    return next + 1;
}

void define_macro(Preprocessor *preprocessor, TokenList line, SourcePos pos) {
    if (get_kind_at(line, 0) != TOKEN_IDENTIFIER) {
        preprocessor_fail(preprocessor, pos, "syntax", "#define needs a macro's name");
        return;
    }
    Macro macro = {.name = line.items};
    macro.is_function = get_kind_at(line, 1) == TOKEN_LEFT_PAREN && !line.items[1].follows_space;
    int body = macro.is_function ? read_parameters(preprocessor, line, &macro) : 1;
    if (!body) {
        preprocessor_fail(preprocessor, line.items[1].pos, "syntax",
                          "a macro's parameters are names between commas; if this is its value, "
                          "put a space before the '('");
    } else if (macro.parameter_count > LIMIT_MACRO_PARAMETERS) {
        preprocessor_fail(preprocessor, pos, "limit", "a macro may have at most %d parameters",
                          LIMIT_MACRO_PARAMETERS);
    } else {
        macro.body = line.items + body;
        macro.body_count = line.count - body;
        add_definition(preprocessor, macro);
    }
}

MacroList preprocessor_get_macros(Preprocessor *preprocessor) {
    MacroList list = {};
    for (int i = 0; i < preprocessor->macros.capacity; i++) {
        const Definition *definition = preprocessor->macros.entries[i].value;
        if (definition) {
            ARRAY_PUSH(preprocessor->arena, &list, &definition->macro);
        }
    }
    return list;
}

// Input

static void push_expansion(Preprocessor *preprocessor, Expansion expansion) {
    ARRAY_PUSH(preprocessor->arena, &preprocessor->expansions, expansion);
}

static void pop_expansion(Preprocessor *preprocessor) {
    const Expansion *expansion = &preprocessor->expansions.items[--preprocessor->expansions.count];
    if (expansion->macro_is_active) {
        *expansion->macro_is_active = false;
    }
}

static Token read_token(Preprocessor *preprocessor) {
    while (preprocessor->expansions.count) {
        Expansion *top = &preprocessor->expansions.items[preprocessor->expansions.count - 1];
        if (top->next < top->tokens.count) {
            return top->tokens.items[top->next++];
        }
        if (top->is_barrier) {
            return (Token){.kind = TOKEN_END};
        }
        pop_expansion(preprocessor);
    }
    return read_file_token(preprocessor);
}

// Reads the next token only if it is of that kind.
static bool accept_token(Preprocessor *preprocessor, TokenKind kind) {
    Token token = read_token(preprocessor);
    if (token.kind == kind || token.kind == TOKEN_END) {
        return token.kind == kind;
    }
    if (preprocessor->expansions.count) {
        preprocessor->expansions.items[preprocessor->expansions.count - 1].next--;
    } else {
        preprocessor->files[preprocessor->file_count - 1].next--;
    }
    return false;
}

TokenList expand_tokens(Preprocessor *preprocessor, TokenList tokens) {
    if (!tokens.count || !preprocessor_enter_nesting(preprocessor, tokens.items->pos)) {
        return (TokenList){};
    }
    int outer_count = preprocessor->expansions.count;
    push_expansion(preprocessor, (Expansion){.tokens = tokens, .is_barrier = true});
    TokenArray result = {};
    for (Token token; (token = read_expanded_token(preprocessor)).kind != TOKEN_END;) {
        ARRAY_PUSH(preprocessor->arena, &result, token);
    }
    while (preprocessor->expansions.count > outer_count) {
        pop_expansion(preprocessor);
    }
    preprocessor->nesting--;
    return (TokenList){result.items, result.count};
}

// Arguments

static bool check_argument_count(Preprocessor *preprocessor, Call *call) {
    const Macro *macro = call->macro;
    if (call->arguments.count == 1 && !call->arguments.items->written.count) {
        call->arguments.count = MIN(macro->parameter_count, 1);
    }
    if (macro->is_variadic && call->arguments.count == macro->parameter_count - 1) {
        ARRAY_PUSH(preprocessor->arena, &call->arguments, (Argument){});
    }
    if (call->arguments.count != macro->parameter_count) {
        preprocessor_fail(
            preprocessor, call->name.pos, "macro-arguments",
            macro->parameter_count == 1 ? "the macro %.*s takes %d argument, but is given %d"
                                        : "the macro %.*s takes %d arguments, but is given %d",
            TEXT_ARGS(call->name.text), macro->parameter_count, call->arguments.count);
    }
    return !preprocessor->failed;
}

// From after the "(" to after the ")".
static bool read_arguments(Preprocessor *preprocessor, Call *call) {
    const Macro *macro = call->macro;
    ARRAY_PUSH(preprocessor->arena, &call->arguments, (Argument){});
    for (int depth = 0; preprocessor_charge_tokens(preprocessor, 1, call->name.pos);) {
        Token token = read_token(preprocessor);
        depth += (token.kind == TOKEN_LEFT_PAREN) - (token.kind == TOKEN_RIGHT_PAREN);
        if (token.kind == TOKEN_END) {
            preprocessor_fail(preprocessor, call->name.pos, "syntax",
                              "this call of the macro %.*s has no closing ')'",
                              TEXT_ARGS(call->name.text));
            return false;
        }
        if (depth < 0) {
            return check_argument_count(preprocessor, call);
        }
        bool takes_rest = macro->is_variadic && call->arguments.count == macro->parameter_count;
        if (token.kind == TOKEN_COMMA && !depth && !takes_rest) {
            ARRAY_PUSH(preprocessor->arena, &call->arguments, (Argument){});
        } else {
            Argument *last = &call->arguments.items[call->arguments.count - 1];
            ARRAY_PUSH(preprocessor->arena, &last->written, token);
        }
    }
    return false;
}

// Null unless the body's token at `index` is a parameter.
static Argument *find_argument_at(const Call *call, int index) {
    const Macro *macro = call->macro;
    if (index >= macro->body_count || macro->body[index].kind != TOKEN_IDENTIFIER) {
        return nullptr;
    }
    for (int i = 0; i < call->arguments.count; i++) {
        const Token *parameter = &macro->parameters[i];
        if (parameter->hash == macro->body[index].hash &&
            text_equals(parameter->text, macro->body[index].text)) {
            return &call->arguments.items[i];
        }
    }
    return nullptr;
}

static TokenList get_raw_tokens(const Argument *argument) {
    return (TokenList){argument->written.items, argument->written.count};
}

static TokenList get_expanded_tokens(Preprocessor *preprocessor, Argument *argument) {
    if (!argument->is_expanded) {
        argument->expanded = expand_tokens(preprocessor, get_raw_tokens(argument));
        argument->is_expanded = true;
    }
    return argument->expanded;
}

// Substitution

static void append_tokens(Preprocessor *preprocessor, Call *call, TokenList tokens, int first) {
    if (preprocessor_charge_tokens(preprocessor, tokens.count, call->name.pos)) {
        for (int i = first; i < tokens.count; i++) {
            ARRAY_PUSH(preprocessor->arena, &call->result, tokens.items[i]);
        }
    }
}

static Token get_body_token(const Call *call, int index) {
    Token token = call->macro->body[index];
    if (call->macro->name->in_library) {
        token.pos = call->name.pos;
        token.from_library_macro = true;
    }
    token.in_library = call->name.in_library;
    return token;
}

// Text that a macro builds can double at each level, so each character counts as a token.
static bool charge_characters(Preprocessor *preprocessor, TokenList tokens, SourcePos pos) {
    for (int i = 0; i < tokens.count && !preprocessor->failed; i++) {
        preprocessor_charge_tokens(preprocessor, tokens.items[i].text.length, pos);
    }
    return !preprocessor->failed;
}

static Token stringify(Preprocessor *preprocessor, Token hash, TokenList tokens) {
    int count = charge_characters(preprocessor, tokens, hash.pos) ? tokens.count : 0;
    const char *spelling = spell_tokens(preprocessor->arena, tokens.items, count);
    hash.kind = TOKEN_STRING;
    hash.text = text_from(string_format(preprocessor->arena, "\"%s\"", spelling));
    return hash;
}

// Joins the result's last token to `right`. As in Microsoft's compiler, and unlike C, the two need
// not make one token: "a##.b" is three.
static void paste(Preprocessor *preprocessor, Call *call, const Token *right) {
    Token left = call->result.items[--call->result.count];
    Token both[] = {left, *right};
    both[1].follows_space = false;
    if (!charge_characters(preprocessor, (TokenList){both, 2}, call->name.pos)) {
        return;
    }
    Text text = text_from(spell_tokens(preprocessor->arena, both, 2));
    const Source *joined = lex_generated(preprocessor->arena, text, left.pos);
    for (int i = 0; i < joined->count; i++) {
        Token token = joined->tokens[i];
        token.in_library = left.in_library;
        token.follows_space = !i && left.follows_space;
        ARRAY_PUSH(preprocessor->arena, &call->result, token);
    }
}

// operand = "#" parameter | parameter | token
// Reads one from the body at `*index`. `single` is room for a result of one token.
static TokenList read_operand(Preprocessor *preprocessor, Call *call, int *index, bool is_pasted,
                              Token *single) {
    TokenList body = {call->macro->body, call->macro->body_count};
    Argument *argument = find_argument_at(call, *index);
    *single = get_body_token(call, (*index)++);
    if (argument) {
        is_pasted |= get_kind_at(body, *index) == TOKEN_HASH_HASH;
        return is_pasted ? get_raw_tokens(argument) : get_expanded_tokens(preprocessor, argument);
    }
    argument = single->kind == TOKEN_HASH ? find_argument_at(call, *index) : nullptr;
    if (argument) {
        *single = stringify(preprocessor, *single, get_raw_tokens(argument));
        (*index)++;
    }
    return (TokenList){single, 1};
}

// body = {operand {"##" operand}}
static void substitute(Preprocessor *preprocessor, Call *call) {
    const Macro *macro = call->macro;
    int chain_start = 0; // where the operands that are being pasted together begin in the result
    for (int index = 0; index < macro->body_count && !preprocessor->failed;) {
        bool is_pasted =
            macro->body[index].kind == TOKEN_HASH_HASH && index + 1 < macro->body_count;
        index += is_pasted;
        chain_start = is_pasted ? chain_start : call->result.count;
        Token single;
        TokenList operand = read_operand(preprocessor, call, &index, is_pasted, &single);
        bool has_left = call->result.count > chain_start;
        if (has_left && operand.count) {
            paste(preprocessor, call, operand.items);
        } else if (has_left && macro->is_variadic &&
                   call->result.items[call->result.count - 1].kind == TOKEN_COMMA) {
            call->result.count--; // ", ## __VA_ARGS__" loses its comma when there are none
        }
        preprocessor_charge_tokens(preprocessor, !operand.count, call->name.pos);
        append_tokens(preprocessor, call, operand, has_left);
    }
}

// False if it is a function-like macro that is not being called.
static bool expand_macro(Preprocessor *preprocessor, Definition *definition, const Token *name) {
    Call call = {.macro = &definition->macro, .name = *name};
    if (call.macro->is_function) {
        if (!accept_token(preprocessor, TOKEN_LEFT_PAREN)) {
            return false;
        }
        if (!read_arguments(preprocessor, &call)) {
            return true;
        }
    }
    call.result.capacity = call.macro->body_count;
    call.result.items = ARENA_ARRAY(preprocessor->arena, Token, call.result.capacity);
    substitute(preprocessor, &call);
    if (call.result.count) {
        call.result.items->follows_space = name->follows_space;
    }
    definition->is_active = true;
    push_expansion(preprocessor, (Expansion){.tokens = {call.result.items, call.result.count},
                                             .macro_is_active = &definition->is_active});
    return true;
}

static Token expand_builtin(Preprocessor *preprocessor, MacroKind kind, Token token) {
    Arena *arena = preprocessor->arena;
    SourcePos pos = get_current_pos(preprocessor); // not that of a macro's body
    token.kind = kind == MACRO_LINE ? TOKEN_NUMBER : TOKEN_STRING;
    token.text = text_from(kind == MACRO_LINE ? string_format(arena, "%d", pos.line)
                                              : string_format(arena, "\"%s\"", pos.file));
    charge_characters(preprocessor, (TokenList){&token, 1}, token.pos);
    return token;
}

// "defined" (name | "(" name ")"), which becomes 1 or 0 before its name can expand.
static Token read_defined(Preprocessor *preprocessor, Token defined) {
    bool has_parentheses = accept_token(preprocessor, TOKEN_LEFT_PAREN);
    Token name = read_token(preprocessor);
    if (name.kind != TOKEN_IDENTIFIER ||
        (has_parentheses && !accept_token(preprocessor, TOKEN_RIGHT_PAREN))) {
        preprocessor_fail(preprocessor, defined.pos, "syntax", "expected defined(NAME)");
    }
    defined.kind = TOKEN_NUMBER;
    defined.text = text_from(!preprocessor->failed && is_defined(preprocessor, &name) ? "1" : "0");
    return defined;
}

Token read_expanded_token(Preprocessor *preprocessor) {
    while (!preprocessor->failed) {
        Token token = read_token(preprocessor);
        if (token.kind != TOKEN_IDENTIFIER || token.never_expands) {
            return token;
        }
        if (preprocessor->in_condition && text_equals_string(token.text, "defined")) {
            return read_defined(preprocessor, token);
        }
        Definition *definition = find_definition(preprocessor, &token);
        if (!definition || definition->is_active) {
            token.never_expands = definition != nullptr;
            return token;
        }
        if (definition->kind != MACRO_ORDINARY) {
            return expand_builtin(preprocessor, definition->kind, token);
        }
        if (!expand_macro(preprocessor, definition, &token)) {
            return token;
        }
    }
    return (Token){.kind = TOKEN_END};
}
