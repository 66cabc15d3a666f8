// Lists a source's directives once it is lexed, and links each #if to its branches.
#include "hlsl/preprocess/lexer.h"

const char *const directive_names[DIRECTIVE_UNKNOWN] = {
#define DIRECTIVE_NAME(name, spelling) spelling,
    DIRECTIVES(DIRECTIVE_NAME)
#undef DIRECTIVE_NAME
};

static Directive parse_directive(const Source *source, int first) {
    Directive directive = {.first = first, .end = first + 1};
    while (directive.end < source->count && !source->tokens[directive.end].starts_line) {
        directive.end++;
    }
    if (directive.end == first + 1) {
        directive.kind = DIRECTIVE_EMPTY;
        return directive;
    }
    while (directive.kind < DIRECTIVE_UNKNOWN &&
           !text_equals_string(source->tokens[first + 1].text, directive_names[directive.kind])) {
        directive.kind++;
    }
    return directive;
}

static void link_branches(Arena *arena, Source *source) {
    ARRAY(Directive *) open = {}; // the latest branch of each unfinished #if
    for (int i = 0; i < source->directives.count; i++) {
        Directive *directive = &source->directives.items[i];
        DirectiveKind kind = directive->kind;
        if (kind >= DIRECTIVE_ELIF && kind <= DIRECTIVE_ENDIF) {
            Directive *previous = open.count ? open.items[open.count - 1] : nullptr;
            if (!previous || (previous->kind == DIRECTIVE_ELSE && kind != DIRECTIVE_ENDIF)) {
                directive->kind = DIRECTIVE_STRAY;
                continue;
            }
            previous->next_branch = i;
            open.count--;
        }
        if (kind >= DIRECTIVE_IF && kind <= DIRECTIVE_ELSE) {
            ARRAY_PUSH(arena, &open, directive);
        }
    }
}

void list_directives(Arena *arena, Source *source) {
    for (int i = 0; i < source->count; i++) {
        if (source->tokens[i].kind == TOKEN_HASH && source->tokens[i].starts_line) {
            ARRAY_PUSH(arena, &source->directives, parse_directive(source, i));
        }
    }
    link_branches(arena, source);
}

Text directive_get_include_name(const Source *source, int index) {
    const Directive *directive = &source->directives.items[index];
    if (directive->kind != DIRECTIVE_INCLUDE && directive->kind != DIRECTIVE_INCLUDE_WITH_PRAGMAS) {
        return text_from("");
    }
    const Token *name = &source->tokens[directive->first + 2];
    return name->kind == TOKEN_STRING ? token_get_string(name) : text_from("");
}
