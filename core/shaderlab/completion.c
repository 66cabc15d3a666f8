// Finds a position's CompletionContext from the tokens before it, since the code after it is
// usually unfinished.
#include "shaderlab/completion.h"

#include <string.h>

#include "base/map.h"
#include "shaderlab/outline.h"

static bool is_spelled(const Token *token, const char *spelling) {
    return text_equals_string(token->text, spelling);
}

// Whether `gap`, which holds no token, ends inside a comment.
static bool ends_in_comment(Text gap) {
    const char *terminator = nullptr;
    for (int i = 0; i < gap.length; i++) {
        Text pair = {gap.chars + i, MIN(2, gap.length - i)};
        if (terminator && *terminator == '\n') {
            terminator = gap.chars[i] == '\n' ? nullptr : terminator;
        } else if (terminator && text_equals_string(pair, terminator)) {
            terminator = nullptr;
            i++;
        } else if (!terminator && gap.chars[i] == '/') {
            terminator = text_equals_string(pair, "/*") ? "*/" : "\n";
            i++;
        }
    }
    return terminator != nullptr;
}

// The index of the bracket that the one at `closing` matches, or 0.
static int find_opening(const Token *tokens, int closing) {
    int depth = 0;
    for (int i = closing; i > 0; i--) {
        depth += tokens[i].kind == TOKEN_RIGHT_PAREN || tokens[i].kind == TOKEN_RIGHT_BRACKET;
        depth -= tokens[i].kind == TOKEN_LEFT_PAREN || tokens[i].kind == TOKEN_LEFT_BRACKET;
        if (depth == 0) {
            return i;
        }
    }
    return 0;
}

// owner = name {"(" ... ")" | "[" ... "]"} {"." owner}, read backwards from the '.' at `dot`
static void parse_owner_path(Arena *arena, const Token *tokens, int dot,
                             CompletionContext *context) {
    ARRAY(Text) reversed = {};
    for (int i = dot; i > 0 && tokens[i].kind == TOKEN_DOT; i--) {
        i--;
        while (i > 0 &&
               (tokens[i].kind == TOKEN_RIGHT_PAREN || tokens[i].kind == TOKEN_RIGHT_BRACKET)) {
            i = MAX(find_opening(tokens, i) - 1, 0);
        }
        ARRAY_PUSH(arena, &reversed, tokens[i].text);
    }
    while (reversed.count) {
        reversed.count--;
        ARRAY_PUSH(arena, &context->owner_path, reversed.items[reversed.count]);
    }
}

// Whether the ':' at `colon` introduces a semantic, and is no part of `a ? b : c` or `case 1:`.
static bool is_semantic_colon(const Token *tokens, int colon) {
    for (int i = colon - 1; i >= 0; i--) {
        TokenKind kind = tokens[i].kind;
        if (kind == TOKEN_QUESTION || is_spelled(&tokens[i], "case") ||
            is_spelled(&tokens[i], "default")) {
            return false;
        }
        if (kind == TOKEN_SEMICOLON || kind == TOKEN_LEFT_BRACE || kind == TOKEN_RIGHT_BRACE) {
            break;
        }
    }
    return true;
}

// Whether the ',' at `comma` separates declarators, as in `float a, b`.
static bool is_declarator_comma(const Token *tokens, int comma) {
    for (int i = comma - 1; i > 0; i--) {
        TokenKind kind = tokens[i].kind;
        if (kind == TOKEN_RIGHT_PAREN || kind == TOKEN_RIGHT_BRACKET) {
            i = find_opening(tokens, i);
        } else if (kind == TOKEN_SEMICOLON || kind == TOKEN_LEFT_BRACE ||
                   kind == TOKEN_LEFT_PAREN || kind == TOKEN_LEFT_BRACKET) {
            return (kind == TOKEN_SEMICOLON || kind == TOKEN_LEFT_BRACE) &&
                   token_is_name(&tokens[i + 1]) && token_is_name(&tokens[i + 2]);
        }
    }
    return token_is_name(&tokens[0]) && token_is_name(&tokens[1]);
}

// After these a type follows, not a new name.
static bool precedes_type(const Token *token) {
    static const char *const words[] = {"const", "static", "uniform", "inline", "in",
                                        "out",   "inout",  "typedef", "precise"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (is_spelled(token, words[i])) {
            return true;
        }
    }
    return false;
}

// `previous` is the index of the last token before the word, or -1.
static CompletionContextKind classify_hlsl(const Token *tokens, int previous, bool starts_line) {
    if (previous < 0) {
        return CONTEXT_EXPRESSION;
    }
    const Token *token = &tokens[previous];
    if (token->kind == TOKEN_DOT) {
        return CONTEXT_MEMBER;
    }
    if (token->kind == TOKEN_COLON && is_semantic_colon(tokens, previous)) {
        return CONTEXT_SEMANTIC;
    }
    // A name that ends the previous line is a macro or the end of a directive, not a type.
    bool follows_type = !starts_line && token_is_name(token) && !precedes_type(token);
    bool follows_comma = token->kind == TOKEN_COMMA && is_declarator_comma(tokens, previous);
    return follows_type || follows_comma ? CONTEXT_DECLARATION : CONTEXT_EXPRESSION;
}

// The word follows the token at `previous`, on the line of `directive`.
static CompletionContextKind classify_directive(const Token *tokens, const Directive *directive,
                                                int previous) {
    if (previous == directive->first) {
        return CONTEXT_DIRECTIVE;
    }
    switch (directive->kind) {
    case DIRECTIVE_IF:
    case DIRECTIVE_IFDEF:
    case DIRECTIVE_IFNDEF:
    case DIRECTIVE_ELIF:
    case DIRECTIVE_UNDEF:
        return CONTEXT_MACRO;
    // A macro's body may name what is declared later, or nowhere.
    case DIRECTIVE_DEFINE:
        if (tokens[previous].kind == TOKEN_DOT) {
            return CONTEXT_MEMBER;
        }
        return previous == directive->first + 1 ? CONTEXT_DECLARATION : CONTEXT_MACRO;
    default:
        return CONTEXT_DECLARATION;
    }
}

// The directive that holds the token at `index`, or null.
static const Directive *find_directive(const Source *source, int index) {
    for (int i = 0; i < source->directives.count; i++) {
        const Directive *directive = &source->directives.items[i];
        if (directive->first <= index && index < directive->end) {
            return directive;
        }
    }
    return nullptr;
}

static bool is_in_hlsl(const Token *tokens, int previous, bool starts_in_hlsl) {
    for (int i = previous; i >= 0; i--) {
        BlockMarker marker = token_get_block_marker(&tokens[i]);
        if (marker != MARKER_NONE) {
            return marker != MARKER_END;
        }
    }
    return starts_in_hlsl;
}

static void collect_other_names(Arena *arena, const Source *source, CompletionContext *context) {
    Map seen = {};
    for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_IDENTIFIER && !map_get(&seen, token->text) &&
            token_get_range(source, token).start != context->word_start) {
            map_put(arena, &seen, token->text, context);
            ARRAY_PUSH(arena, &context->other_names, token->text);
        }
    }
}

// The position lies in the string at `index`, which may lack its closing quote.
static CompletionContext get_string_context(const Source *source, int index, int offset) {
    const Token *token = &source->tokens[index];
    const Directive *directive = find_directive(source, index);
    if (!directive || (directive->kind != DIRECTIVE_INCLUDE &&
                       directive->kind != DIRECTIVE_INCLUDE_WITH_PRAGMAS)) {
        return (CompletionContext){CONTEXT_LITERAL, offset, offset};
    }
    OutlineRange range = token_get_range(source, token);
    return (CompletionContext){CONTEXT_INCLUDE_PATH, range.start + 1,
                               range.end - (token->kind == TOKEN_STRING)};
}

CompletionContext completion_get_context(Arena *arena, Text text, int offset, bool starts_in_hlsl) {
    const Source *source = outline_lex(arena, text);
    const Token *tokens = source->tokens;
    int previous = -1;
    while (previous + 1 < source->count &&
           token_get_range(source, &tokens[previous + 1]).start < offset) {
        previous++;
    }
    CompletionContext context = {CONTEXT_LITERAL, offset, offset};
    if (previous >= 0) {
        const Token *token = &tokens[previous];
        OutlineRange range = token_get_range(source, token);
        bool is_open_string = token->kind == TOKEN_INVALID && token->text.chars[0] == '"';
        if (token->kind == TOKEN_STRING ? offset < range.end
                                        : is_open_string && offset <= range.end) {
            return get_string_context(source, previous, offset);
        }
        if (token->kind == TOKEN_NUMBER && offset <= range.end) {
            return context;
        }
        if (token->kind == TOKEN_IDENTIFIER && offset <= range.end) {
            context = (CompletionContext){CONTEXT_LITERAL, range.start, range.end};
            previous--;
        }
    }

    int gap_start = previous < 0 ? 0 : token_get_range(source, &tokens[previous]).end;
    Text gap = {source->text.chars + gap_start, MAX(context.word_start - gap_start, 0)};
    if (ends_in_comment(gap)) {
        return context;
    }
    bool starts_line = memchr(gap.chars, '\n', (size_t)gap.length) != nullptr;
    const Directive *directive = starts_line ? nullptr : find_directive(source, previous);
    if (!is_in_hlsl(tokens, previous, starts_in_hlsl)) {
        context.kind = CONTEXT_SHADERLAB;
    } else if (directive) {
        context.kind = classify_directive(tokens, directive, previous);
    } else {
        context.kind = classify_hlsl(tokens, previous, starts_line);
    }
    if (context.kind == CONTEXT_MEMBER) {
        parse_owner_path(arena, tokens, previous, &context);
    }
    collect_other_names(arena, source, &context);
    return context;
}
