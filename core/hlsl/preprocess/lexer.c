// Splits text into tokens in one pass.
// Comments and strings may hold any bytes, so files in Shift-JIS or GBK need no decoding.
#include "hlsl/preprocess/lexer.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "base/map.h"
#include "hlsl/preprocess/characters.h"

constexpr int FIRST_PUNCTUATOR = TOKEN_INVALID + 1;

static const char *const TOKEN_SPELLINGS[TOKEN_KIND_COUNT] = {
    "the end of the program",         "a name", "a number", "a string", "an invalid character",
#define TOKEN_SPELLING(name, spelling) spelling,
    TOKEN_PUNCTUATORS(TOKEN_SPELLING)
#undef TOKEN_SPELLING
};

const uint8_t token_precedences[TOKEN_KIND_COUNT] = {
    [TOKEN_PIPE_PIPE] = 1,
    [TOKEN_AMPERSAND_AMPERSAND] = 2,
    [TOKEN_PIPE] = 3,
    [TOKEN_CARET] = 4,
    [TOKEN_AMPERSAND] = 5,
    [TOKEN_EQUAL_EQUAL] = 6,
    [TOKEN_BANG_EQUAL] = 6,
    [TOKEN_LESS] = 7,
    [TOKEN_LESS_EQUAL] = 7,
    [TOKEN_GREATER] = 7,
    [TOKEN_GREATER_EQUAL] = 7,
    [TOKEN_LESS_LESS] = 8,
    [TOKEN_GREATER_GREATER] = 8,
    [TOKEN_PLUS] = 9,
    [TOKEN_MINUS] = 9,
    [TOKEN_STAR] = 10,
    [TOKEN_SLASH] = 10,
    [TOKEN_PERCENT] = 10,
};

typedef struct {
    Arena *arena;
    const char *next;
    const char *end;
    SourcePos pos; // of `next`
    SourcePos unusual_space;
    TokenKind previous_kind;
} Lexer;

const char *token_kind_get_spelling(TokenKind kind) {
    return TOKEN_SPELLINGS[kind];
}

// Zero past the end.
static int peek(const Lexer *lexer, int offset) {
    return offset < lexer->end - lexer->next ? (uint8_t)lexer->next[offset] : 0;
}

static Text get_remaining_text(const Lexer *lexer) {
    return (Text){lexer->next, (int)(lexer->end - lexer->next)};
}

static bool continues_with(const Lexer *lexer, int offset, const char *string) {
    for (int i = 0; string[i]; i++) {
        if (peek(lexer, offset + i) != (uint8_t)string[i]) {
            return false;
        }
    }
    return true;
}

static bool is_digit(int character) {
    return character >= '0' && character <= '9';
}

static bool is_word_character(int character) {
    int lower = character | 0x20;
    return (lower >= 'a' && lower <= 'z') || is_digit(character) || character == '_';
}

static bool is_line_end(int character) {
    return character == '\n' || character == '\r';
}

static void skip_ascii(Lexer *lexer, int count) {
    lexer->next += count;
    lexer->pos.column += count;
}

// A line end counts as one character, whether it is LF, CRLF or CR.
static void skip_character(Lexer *lexer) {
    int character = peek(lexer, 0);
    if (is_line_end(character)) {
        lexer->next += character == '\r' && peek(lexer, 1) == '\n' ? 2 : 1;
        lexer->pos.line++;
        lexer->pos.column = 1;
    } else {
        lexer->next +=
            character < 0x80 ? 1 : decode_first_character(get_remaining_text(lexer)).length;
        lexer->pos.column++;
    }
}

// A backslash at the end of a line. Editors leave spaces after it unseen, so those are allowed.
static bool skip_continuation(Lexer *lexer) {
    if (peek(lexer, 0) != '\\') {
        return false;
    }
    int length = 1;
    while (peek(lexer, length) == ' ' || peek(lexer, length) == '\t') {
        length++;
    }
    if (!is_line_end(peek(lexer, length))) {
        return false;
    }
    skip_ascii(lexer, length);
    skip_character(lexer);
    return true;
}

static void skip_line_comment(Lexer *lexer) {
    skip_ascii(lexer, 2);
    while (lexer->next < lexer->end && !is_line_end(*lexer->next)) {
        // In Shift-JIS and GBK, the second byte of a character may look like a backslash.
        bool follows_lead_byte = (uint8_t)lexer->next[-1] >= 0x80;
        if (follows_lead_byte || !skip_continuation(lexer)) {
            skip_character(lexer);
        }
    }
}

// False, having moved nowhere, if it is never closed.
static bool skip_block_comment(Lexer *lexer) {
    Lexer inside = *lexer;
    skip_ascii(&inside, 2);
    while (inside.next < inside.end) {
        if (continues_with(&inside, 0, "*/")) {
            skip_ascii(&inside, 2);
            *lexer = inside;
            return true;
        }
        skip_character(&inside);
    }
    return false;
}

static bool skip_unusual_space(Lexer *lexer) {
    if (!is_unusual_space(decode_first_character(get_remaining_text(lexer)).code)) {
        return false;
    }
    if (!lexer->unusual_space.line) {
        lexer->unusual_space = lexer->pos;
    }
    skip_character(lexer);
    return true;
}

// Skips one space, line end or comment.
static bool skip_blank(Lexer *lexer, Token *token) {
    int character = peek(lexer, 0);
    if (character == ' ' || (character >= '\t' && character <= '\r')) {
        token->starts_line |= is_line_end(character);
        skip_character(lexer);
        return true;
    }
    if (continues_with(lexer, 0, "//")) {
        skip_line_comment(lexer);
        return true;
    }
    if (continues_with(lexer, 0, "/*")) {
        return skip_block_comment(lexer);
    }
    return character >= 0x80 ? skip_unusual_space(lexer) : skip_continuation(lexer);
}

static int skip_while(const Lexer *lexer, int offset, bool (*predicate)(int character)) {
    while (predicate(peek(lexer, offset))) {
        offset++;
    }
    return offset;
}

static Text take_ascii(Lexer *lexer, int length) {
    Text text = {lexer->next, length};
    skip_ascii(lexer, length);
    return text;
}

static bool skip_continuation_inside_word(Lexer *lexer) {
    Lexer after = *lexer;
    if (!skip_continuation(&after) || !is_word_character(peek(&after, 0))) {
        return false;
    }
    *lexer = after;
    return true;
}

static Text scan_identifier(Lexer *lexer) {
    Text word = take_ascii(lexer, skip_while(lexer, 0, is_word_character));
    if (peek(lexer, 0) != '\\') {
        return word;
    }
    TextBuilder joined = {.arena = lexer->arena};
    text_append(&joined, word);
    while (skip_continuation_inside_word(lexer)) {
        text_append(&joined, take_ascii(lexer, skip_while(lexer, 0, is_word_character)));
    }
    return (Text){joined.chars, joined.length};
}

static int measure_number(const Lexer *lexer) {
    int length = skip_while(lexer, 0, is_digit);
    int after_point = peek(lexer, length + 1);
    bool is_swizzle = after_point == 'x' || after_point == 'r';
    if (peek(lexer, length) == '.' && !is_swizzle) {
        length = skip_while(lexer, length + 1, is_digit);
        length += continues_with(lexer, length, "#INF") ? 1 : 0;
    }
    int sign = peek(lexer, length + 1);
    if ((peek(lexer, length) | 0x20) == 'e' && (sign == '+' || sign == '-')) {
        length += 2;
    }
    return skip_while(lexer, length, is_word_character);
}

// A ShaderLab property's label may span lines. It is recognized by the "," and type name after it,
// so that a missing quote is still an error on its own line.
static bool is_property_label(const Lexer *lexer) {
    const char *quote = memchr(lexer->next + 1, '"', (size_t)(lexer->end - lexer->next - 1));
    if (!quote) {
        return false;
    }
    const char *next = quote + 1;
    int comma_count = 0;
    for (; next < lexer->end && (*next == ',' || *next == ' ' || *next == '\t'); next++) {
        comma_count += *next == ',';
    }
    return comma_count == 1 && next < lexer->end && is_word_character((unsigned char)*next);
}

// There are no escapes: ShaderLab has none, and include names hold backslashes.
static TokenKind scan_string(Lexer *lexer) {
    bool may_span_lines = lexer->previous_kind == TOKEN_LEFT_PAREN && is_property_label(lexer);
    do {
        skip_character(lexer);
    } while (lexer->next < lexer->end && *lexer->next != '"' &&
             (may_span_lines || !is_line_end(*lexer->next)));
    if (peek(lexer, 0) != '"') {
        return TOKEN_INVALID;
    }
    skip_ascii(lexer, 1);
    return TOKEN_STRING;
}

static TokenKind scan_punctuator(Lexer *lexer) {
    for (int kind = FIRST_PUNCTUATOR; kind < TOKEN_KIND_COUNT; kind++) {
        const char *spelling = TOKEN_SPELLINGS[kind];
        if (spelling[0] == *lexer->next && continues_with(lexer, 0, spelling)) {
            skip_ascii(lexer, (int)strlen(spelling));
            return (TokenKind)kind;
        }
    }
    skip_character(lexer);
    return TOKEN_INVALID;
}

// Anything but an identifier.
static TokenKind scan_symbol(Lexer *lexer) {
    int character = peek(lexer, 0);
    if (lexer->next == lexer->end) {
        return TOKEN_END;
    }
    if (is_digit(character) || (character == '.' && is_digit(peek(lexer, 1)))) {
        skip_ascii(lexer, measure_number(lexer));
        return TOKEN_NUMBER;
    }
    if (character == '"') {
        return scan_string(lexer);
    }
    if (character == '\'' && peek(lexer, 1) >= ' ' && peek(lexer, 2) == '\'') {
        skip_ascii(lexer, 3);
        return TOKEN_STRING;
    }
    if (continues_with(lexer, 0, "/*")) {
        lexer->next = lexer->end;
        return TOKEN_INVALID;
    }
    return scan_punctuator(lexer);
}

static void scan_token(Lexer *lexer, Token *token) {
    while (skip_blank(lexer, token)) {
        token->follows_space = true;
    }
    token->pos = lexer->pos;
    if (is_word_character(peek(lexer, 0)) && !is_digit(peek(lexer, 0))) {
        token->kind = TOKEN_IDENTIFIER;
        token->text = scan_identifier(lexer);
        token->hash = map_hash(token->text);
    } else {
        const char *start = lexer->next;
        token->kind = scan_symbol(lexer);
        token->text = (Text){start, (int)(lexer->next - start)};
    }
    token->pos.length =
        lexer->pos.line == token->pos.line ? lexer->pos.column - token->pos.column : 0;
    if (token->text.length > LIMIT_NAME_LENGTH && token->kind != TOKEN_STRING) {
        token->kind = TOKEN_INVALID;
    }
    lexer->previous_kind = token->kind;
}

// Takes a copy of `tokens`, whose last is to be the end.
static Source *create_source(Arena *arena, const Token *tokens, int count,
                             const SourcePos *origin) {
    Token *copy = arena_copy(arena, tokens, (size_t)count + 1, sizeof(Token));
    for (int i = 0; origin && i <= count; i++) {
        copy[i].pos = *origin;
    }
    copy[0].starts_line = true;
    copy[count].kind = TOKEN_END;
    Source *source = ARENA_NEW(arena, Source);
    source->name = copy[0].pos.file;
    source->in_library = copy[0].in_library;
    source->tokens = copy;
    source->count = count;
    list_directives(arena, source);
    return source;
}

static Source *scan_source(Lexer *lexer, bool in_library, const SourcePos *origin) {
    Text text = get_remaining_text(lexer);
    Token *tokens = nullptr;
    size_t capacity = 0;
    size_t count = 0;
    do {
        if (count == capacity) {
            capacity = MAX(256, capacity * 2);
            tokens = memory_resize(tokens, capacity, sizeof(Token));
        }
        tokens[count] = (Token){.in_library = in_library};
        scan_token(lexer, &tokens[count]);
    } while (tokens[count++].kind != TOKEN_END);
    Source *source = create_source(lexer->arena, tokens, (int)count - 1, origin);
    source->text = text;
    source->text_hash = hash_bytes(0, text.chars, (size_t)text.length);
    source->unusual_space = lexer->unusual_space;
    free(tokens);
    return source;
}

Source *lex(Arena *arena, Text text, SourcePos start, bool in_library) {
    Lexer lexer = {arena, text.chars, text.chars + text.length, start, {0}};
    const char *byte_order_mark = "\xef\xbb\xbf";
    if (continues_with(&lexer, 0, byte_order_mark)) {
        lexer.next += strlen(byte_order_mark);
    }
    return scan_source(&lexer, in_library, nullptr);
}

Source *lex_generated(Arena *arena, Text text, SourcePos origin) {
    Lexer lexer = {arena, text.chars, text.chars + text.length, origin, {0}};
    return scan_source(&lexer, true, &origin);
}

// Not so for a name that was joined across lines.
static bool points_into_text(const Source *source, const Token *token) {
    uintptr_t offset = (uintptr_t)token->text.chars - (uintptr_t)source->text.chars;
    return offset <= (uintptr_t)source->text.length;
}

Source *source_slice(Arena *arena, const Source *source, int opening, int closing) {
    const Token *before = &source->tokens[opening];
    const Token *after = &source->tokens[closing];
    Source *slice = create_source(arena, before + 1, closing - opening - 1, nullptr);
    slice->text = text_from("");
    if (points_into_text(source, before) && points_into_text(source, after)) {
        const char *start = before->text.chars + before->text.length;
        slice->text = (Text){start, (int)(after->text.chars - start)};
    }
    return slice;
}

Text token_get_string(const Token *token) {
    return (Text){token->text.chars + 1, token->text.length - 2};
}

char *spell_tokens(Arena *arena, const Token *tokens, int count) {
    TextBuilder spelling = {.arena = arena};
    text_append(&spelling, text_from(""));
    for (int i = 0; i < count; i++) {
        text_append(&spelling, text_from(i && tokens[i].follows_space ? " " : ""));
        text_append(&spelling, tokens[i].text);
    }
    return spelling.chars;
}
