// Reads sources token by token, executing their directives. The lexer has linked
// each #if to its branches, so there is no stack of conditions: a false branch is one jump.
#include "hlsl/preprocess/preprocess.h"

#include <stdlib.h>

#include "hlsl/preprocess/characters.h"
#include "hlsl/preprocess/preprocess_state.h"

constexpr int MAX_LINE_NUMBER = 1 << 30;

// A directive's tokens, with positions remapped by #line.
typedef struct {
    SourcePos pos;
    const Token *name;
    TokenList operands;
} DirectiveLine;

void preprocessor_fail(Preprocessor *preprocessor, SourcePos pos, const char *code,
                       const char *format, ...) {
    if (!preprocessor->failed) {
        va_list arguments;
        va_start(arguments, format);
        diagnostics_vreport(preprocessor->diagnostics, SEVERITY_ERROR, pos, code, format,
                            arguments);
        va_end(arguments);
    }
    preprocessor->failed = true;
}

bool preprocessor_charge_tokens(Preprocessor *preprocessor, int tokens, SourcePos pos) {
    if (tokens > LIMIT_EXPANDED_TOKENS - preprocessor->tokens_produced) {
        preprocessor->tokens_produced = LIMIT_EXPANDED_TOKENS;
        preprocessor_fail(preprocessor, pos, "limit",
                          "includes and macros produce more than the limit of %d tokens",
                          LIMIT_EXPANDED_TOKENS);
        return false;
    }
    preprocessor->tokens_produced += tokens;
    return true;
}

bool preprocessor_enter_nesting(Preprocessor *preprocessor, SourcePos pos) {
    if (preprocessor->nesting == LIMIT_NESTING) {
        preprocessor_fail(preprocessor, pos, "limit", "this is nested more than %d deep",
                          LIMIT_NESTING);
        return false;
    }
    preprocessor->nesting++;
    return true;
}

// Open files

static OpenFile *get_current_file(Preprocessor *preprocessor) {
    return &preprocessor->files[preprocessor->file_count - 1];
}

// Continues from token `next`, after which the first directive is `next_directive`.
static void move_to(OpenFile *file, int next, int next_directive) {
    const Source *source = file->source;
    file->next = next;
    file->next_directive = next_directive;
    file->run_end = next_directive < source->directives.count
                        ? source->directives.items[next_directive].first
                        : source->count;
}

static void move_past(OpenFile *file, int directive) {
    move_to(file, file->source->directives.items[directive].end, directive + 1);
}

static void open_file(Preprocessor *preprocessor, const Source *source) {
    OpenFile *file = &preprocessor->files[preprocessor->file_count++];
    *file = (OpenFile){.source = source};
    move_to(file, 0, 0);
}

static Token get_remapped_token(const OpenFile *file, int index) {
    Token token = file->source->tokens[index];
    if (file->file) {
        token.pos.file = file->file;
        token.pos.line += file->line_offset;
    }
    return token;
}

SourcePos get_current_pos(Preprocessor *preprocessor) {
    const OpenFile *file = get_current_file(preprocessor);
    return get_remapped_token(file, MAX(file->next - 1, 0)).pos;
}

// Where the user's own code led to this point, for errors that arise inside the library.
static SourcePos get_user_pos(const Preprocessor *preprocessor, SourcePos pos) {
    for (int i = preprocessor->file_count - 1; i > 0; i--) {
        if (!preprocessor->files[i].source->in_library) {
            break;
        }
        const OpenFile *includer = &preprocessor->files[i - 1];
        int include = includer->next_directive - 1;
        pos = get_remapped_token(includer, includer->source->directives.items[include].first).pos;
    }
    return pos;
}

static DirectiveLine get_directive_line(Preprocessor *preprocessor, int index) {
    const OpenFile *file = get_current_file(preprocessor);
    const Directive *directive = &file->source->directives.items[index];
    const Token *tokens = file->source->tokens + directive->first;
    int count = directive->end - directive->first;
    if (file->file) {
        Token *remapped = ARENA_ARRAY(preprocessor->arena, Token, count);
        for (int i = 0; i < count; i++) {
            remapped[i] = get_remapped_token(file, directive->first + i);
        }
        tokens = remapped;
    }
    if (preprocessor->file_count > 1) {
        preprocessor_charge_tokens(preprocessor, count, tokens->pos);
    }
    int skipped = MIN(count, 2);
    return (DirectiveLine){tokens->pos, tokens + 1, {tokens + skipped, count - skipped}};
}

// Directives

static const Token *get_macro_operand(Preprocessor *preprocessor, const DirectiveLine *line) {
    if (!line->operands.count || line->operands.items->kind != TOKEN_IDENTIFIER) {
        preprocessor_fail(preprocessor, line->pos, "syntax", "#%.*s needs a macro's name",
                          TEXT_ARGS(line->name->text));
        return nullptr;
    }
    return line->operands.items;
}

static bool branch_is_taken(Preprocessor *preprocessor, DirectiveKind kind,
                            const DirectiveLine *line) {
    if (kind == DIRECTIVE_IFDEF || kind == DIRECTIVE_IFNDEF) {
        const Token *name = get_macro_operand(preprocessor, line);
        return name && is_defined(preprocessor, name) == (kind == DIRECTIVE_IFDEF);
    }
    return kind == DIRECTIVE_ELSE || evaluate_condition(preprocessor, line->operands, line->pos);
}

// From an #if, enters the first true branch. From the end of a branch, goes past the #endif.
static void choose_branch(Preprocessor *preprocessor, int index, bool is_searching) {
    OpenFile *file = get_current_file(preprocessor);
    const Directive *directives = file->source->directives.items;
    for (; directives[index].kind != DIRECTIVE_ENDIF; index = directives[index].next_branch) {
        DirectiveLine line = get_directive_line(preprocessor, index);
        if (!directives[index].next_branch) {
            preprocessor_fail(preprocessor, line.pos, "syntax", "this #%.*s has no #endif",
                              TEXT_ARGS(line.name->text));
            break;
        }
        move_past(file, index);
        if (is_searching && branch_is_taken(preprocessor, directives[index].kind, &line)) {
            break;
        }
    }
    move_past(file, index);
}

// Empty, with an error, unless it is "name" or <name>.
static Text parse_include_name(Preprocessor *preprocessor, const DirectiveLine *line) {
    TokenList tokens = line->operands;
    if (tokens.count && tokens.items->kind == TOKEN_IDENTIFIER) {
        tokens = expand_tokens(preprocessor, tokens);
    }
    TokenKind first = tokens.count ? tokens.items->kind : TOKEN_END;
    if (first == TOKEN_STRING && token_get_string(tokens.items).length) {
        return token_get_string(tokens.items);
    }
    if (first == TOKEN_LESS && tokens.count > 2 &&
        tokens.items[tokens.count - 1].kind == TOKEN_GREATER) {
        return text_from(spell_tokens(preprocessor->arena, tokens.items + 1, tokens.count - 2));
    }
    if (first == TOKEN_INVALID) {
        report_invalid_token(preprocessor->diagnostics, tokens.items);
        preprocessor->failed = true;
    }
    preprocessor_fail(preprocessor, line->pos, "syntax", "#include needs a file's name in quotes");
    return text_from("");
}

// By its text, since one file can be reached under several names.
static bool is_once_only(const Preprocessor *preprocessor, const Source *source) {
    for (int i = 0; i < preprocessor->once_only.count; i++) {
        const Source *once = preprocessor->once_only.items[i];
        if (once->text_hash == source->text_hash) {
            return true;
        }
    }
    return false;
}

static void run_include(Preprocessor *preprocessor, const DirectiveLine *line) {
    Text name = parse_include_name(preprocessor, line);
    // A macro can give a long name again and again, so its characters count as tokens.
    if (!name.length || !preprocessor_charge_tokens(preprocessor, name.length, line->pos)) {
        return;
    }
    SourcePos pos = get_user_pos(preprocessor, line->operands.items->pos);
    const Source *source =
        sources_include(preprocessor->sources, get_current_file(preprocessor)->source, name, pos,
                        preprocessor->diagnostics);
    preprocessor->failed |= !source;
    if (!source || is_once_only(preprocessor, source)) {
        return;
    }
    if (preprocessor->file_count > LIMIT_INCLUDE_DEPTH) {
        preprocessor_fail(preprocessor, pos, "limit",
                          "includes are nested more than %d deep; does \"%.*s\" include itself?",
                          LIMIT_INCLUDE_DEPTH, TEXT_ARGS(name));
        preprocessor->tokens_produced = LIMIT_EXPANDED_TOKENS; // ends a scan for pragmas too
        return;
    }
    report_unusual_space(preprocessor->diagnostics, source);
    open_file(preprocessor, source);
}

// #pragma warning "(" "disable" ":" {number} ")"
static void run_warning_pragma(Preprocessor *preprocessor, TokenList operands) {
    static const char TRUNCATION_WARNING[] = "3206";
    for (int i = 4; i < operands.count; i++) {
        preprocessor->disables_truncation_warning |=
            text_equals_string(operands.items[2].text, "disable") &&
            text_equals_string(operands.items[i].text, TRUNCATION_WARNING);
    }
}

static void run_pragma(Preprocessor *preprocessor, const DirectiveLine *line) {
    if (!line->operands.count) {
        return;
    }
    if (text_equals_string(line->operands.items->text, "once")) {
        const Source *source = get_current_file(preprocessor)->source;
        if (!is_once_only(preprocessor, source)) {
            ARRAY_PUSH(preprocessor->arena, &preprocessor->once_only, source);
        }
    } else if (text_equals_string(line->operands.items->text, "warning")) {
        run_warning_pragma(preprocessor, line->operands);
    } else if (preprocessor->pragmas) {
        Pragma pragma = {line->operands.items, line->operands.count};
        ARRAY_PUSH(preprocessor->arena, preprocessor->pragmas, pragma);
    }
}

// #line number ["file"]
static void run_line(Preprocessor *preprocessor, const DirectiveLine *line) {
    TokenList tokens = expand_tokens(preprocessor, line->operands);
    char *end = nullptr;
    long long number = 0;
    if (tokens.count && tokens.items->kind == TOKEN_NUMBER) {
        number = strtoll(text_copy(preprocessor->arena, tokens.items->text), &end, 10);
    }
    if (!end || *end || number > MAX_LINE_NUMBER) {
        preprocessor_fail(preprocessor, line->pos, "syntax", "#line needs a line number");
        return;
    }
    OpenFile *file = get_current_file(preprocessor);
    file->line_offset = (int)MAX(number, 1) - file->source->tokens[file->next - 1].pos.line - 1;
    file->file = line->pos.file;
    if (tokens.count > 1 && tokens.items[1].kind == TOKEN_STRING &&
        preprocessor_charge_tokens(preprocessor, tokens.items[1].text.length, line->pos)) {
        file->file = text_copy(preprocessor->sources->arena, token_get_string(&tokens.items[1]));
    }
}

static void run_message(Preprocessor *preprocessor, DirectiveKind kind, const DirectiveLine *line) {
    const char *text =
        spell_tokens(preprocessor->arena, line->operands.items, line->operands.count);
    SourcePos pos = get_user_pos(preprocessor, line->pos);
    if (kind == DIRECTIVE_ERROR) {
        preprocessor_fail(preprocessor, pos, "error-directive", "#error %s", text);
    } else {
        report_warning(preprocessor->diagnostics, pos, "warning-directive", "#warning %s", text);
    }
}

static void report_unknown(Preprocessor *preprocessor, const DirectiveLine *line) {
    Text name = line->name->text;
    Suggestion suggestion = {.misspelled = name};
    for (int i = 0; i < DIRECTIVE_UNKNOWN; i++) {
        suggestion_add_candidate(&suggestion, text_from(directive_names[i]));
    }
    if (text_equals_string(name, "elseif")) {
        suggestion.best = text_from("elif");
    }
    if (suggestion.best.length) {
        preprocessor_fail(preprocessor, line->pos, "syntax",
                          "unknown directive #%.*s; did you mean #%.*s?", TEXT_ARGS(name),
                          TEXT_ARGS(suggestion.best));
    }
    preprocessor_fail(preprocessor, line->pos, "syntax", "unknown directive #%.*s",
                      TEXT_ARGS(name));
}

static void run_undef(Preprocessor *preprocessor, const DirectiveLine *line) {
    const Token *name = get_macro_operand(preprocessor, line);
    if (name) {
        map_put_hashed(preprocessor->arena, &preprocessor->macros, name->text, name->hash, nullptr);
    }
}

static void run_directive(Preprocessor *preprocessor) {
    OpenFile *file = get_current_file(preprocessor);
    int index = file->next_directive;
    DirectiveKind kind = file->source->directives.items[index].kind;
    if (kind >= DIRECTIVE_IF && kind <= DIRECTIVE_ENDIF) {
        choose_branch(preprocessor, index, kind < DIRECTIVE_ELIF);
        return;
    }
    DirectiveLine line = get_directive_line(preprocessor, index);
    move_past(file, index);
    switch (kind) {
    case DIRECTIVE_DEFINE:
        define_macro(preprocessor, line.operands, line.pos);
        break;
    case DIRECTIVE_UNDEF:
        run_undef(preprocessor, &line);
        break;
    case DIRECTIVE_INCLUDE:
    case DIRECTIVE_INCLUDE_WITH_PRAGMAS:
        if (!preprocessor->pragmas || preprocessor->scans_all_includes ||
            kind == DIRECTIVE_INCLUDE_WITH_PRAGMAS) {
            run_include(preprocessor, &line);
        }
        break;
    case DIRECTIVE_PRAGMA:
        run_pragma(preprocessor, &line);
        break;
    case DIRECTIVE_LINE:
        run_line(preprocessor, &line);
        break;
    case DIRECTIVE_ERROR:
    case DIRECTIVE_WARNING:
        run_message(preprocessor, kind, &line);
        break;
    case DIRECTIVE_STRAY:
        preprocessor_fail(preprocessor, line.pos, "syntax", "this #%.*s has no #if to belong to",
                          TEXT_ARGS(line.name->text));
        break;
    case DIRECTIVE_UNKNOWN:
        report_unknown(preprocessor, &line);
        break;
    default:
        break;
    }
}

// Runs the directive at which the current file stands, or closes it. False at the very end.
static bool start_next_run(Preprocessor *preprocessor) {
    const OpenFile *file = get_current_file(preprocessor);
    if (file->next < file->source->count) {
        run_directive(preprocessor);
    } else if (preprocessor->file_count > 1) {
        preprocessor->file_count--;
    } else {
        return false;
    }
    file = get_current_file(preprocessor);
    if (preprocessor->file_count > 1) {
        SourcePos pos = get_user_pos(preprocessor, get_remapped_token(file, file->next).pos);
        preprocessor_charge_tokens(preprocessor, file->run_end - file->next, pos);
    }
    return true;
}

Token read_file_token(Preprocessor *preprocessor) {
    OpenFile *file = get_current_file(preprocessor);
    while (file->next == file->run_end) {
        if (preprocessor->failed || !start_next_run(preprocessor)) {
            return get_remapped_token(preprocessor->files, preprocessor->files->source->count);
        }
        file = get_current_file(preprocessor);
    }
    return get_remapped_token(file, file->next++);
}

// The public calls

Preprocessor *preprocessor_create(Arena *arena, SourceSet *sources, Diagnostics *diagnostics) {
    Preprocessor *preprocessor = ARENA_NEW(arena, Preprocessor);
    preprocessor->arena = arena;
    preprocessor->sources = sources;
    preprocessor->diagnostics = diagnostics;
    define_builtin_macros(preprocessor);
    preprocessor_restart_output(preprocessor);
    return preprocessor;
}

void preprocessor_restart_output(Preprocessor *preprocessor) {
    preprocessor->output = (TokenArray){};
    // The output always ends in TOKEN_END, which a feed takes off and puts back.
    ARRAY_PUSH(preprocessor->arena, &preprocessor->output, (Token){.kind = TOKEN_END});
}

static void start_source(Preprocessor *preprocessor, const Source *source) {
    preprocessor->file_count = 0;
    preprocessor->expansions.count = 0;
    open_file(preprocessor, source);
}

void preprocessor_assume_false(Preprocessor *preprocessor, const char *name) {
    map_put(preprocessor->arena, &preprocessor->false_names, text_from(name), preprocessor);
}

static bool is_tested_false_name(const Preprocessor *preprocessor, const Token *token) {
    const TokenArray *output = &preprocessor->output;
    if (token->in_library || token->kind != TOKEN_IDENTIFIER || !output->count) {
        return false;
    }
    TokenKind before = output->items[output->count - 1].kind;
    return (before == TOKEN_LEFT_PAREN || before == TOKEN_BANG ||
            before == TOKEN_AMPERSAND_AMPERSAND || before == TOKEN_PIPE_PIPE) &&
           map_get_hashed(&preprocessor->false_names, token->text, token->hash);
}

bool preprocessor_feed(Preprocessor *preprocessor, const Source *source) {
    start_source(preprocessor, source);
    report_unusual_space(preprocessor->diagnostics, source);
    preprocessor->output.count--;
    Token token;
    do {
        token = read_expanded_token(preprocessor);
        if (token.kind == TOKEN_INVALID) {
            report_invalid_token(preprocessor->diagnostics, &token);
            preprocessor->failed = true;
            token.kind = TOKEN_END;
        } else if (is_tested_false_name(preprocessor, &token)) {
            token.kind = TOKEN_NUMBER;
            token.text = text_from("0");
        }
        ARRAY_PUSH(preprocessor->arena, &preprocessor->output, token);
    } while (token.kind != TOKEN_END);
    return !preprocessor->failed;
}

TokenList preprocessor_get_tokens(Preprocessor *preprocessor) {
    // Unity's HLSLSupport.cginc disables the warning too.
    bool has_cg_types = map_get(&preprocessor->macros, text_from("HLSL_SUPPORT_INCLUDED"));
    SourceTraits traits = {has_cg_types, has_cg_types || preprocessor->disables_truncation_warning};
    return (TokenList){preprocessor->output.items, preprocessor->output.count - 1, traits};
}

void preprocessor_scan_all_includes(Preprocessor *preprocessor) {
    preprocessor->scans_all_includes = true;
}

void preprocessor_scan_pragmas(Preprocessor *preprocessor, const Source *source,
                               PragmaList *pragmas) {
    Diagnostics *diagnostics = preprocessor->diagnostics;
    Diagnostics ignored = {};
    preprocessor->diagnostics = &ignored;
    preprocessor->pragmas = pragmas;
    start_source(preprocessor, source);
    do {
        // Includes are not followed, so a directive that fails here may be fine in the real run.
        preprocessor->failed = false;
        preprocessor->expansions.count = 0;
        OpenFile *file = get_current_file(preprocessor);
        file->next = file->run_end;
    } while (preprocessor->tokens_produced < LIMIT_EXPANDED_TOKENS && start_next_run(preprocessor));
    preprocessor->pragmas = nullptr;
    preprocessor->diagnostics = diagnostics;
    diagnostics_free(&ignored);
}
