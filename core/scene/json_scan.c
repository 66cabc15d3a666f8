// Recursive descent over the grammar of RFC 8259, stopping at the first error. Most of the code
// diagnoses the errors that are common in typed or pasted JSON.
#include "scene/json_scan.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    JsonLocations *locations;
    char *next;
    const char *end;
    const char *pos_cursor; // the character that `pos` is the location of
    SourcePos pos;
    int depth;
} Scanner;

typedef struct {
    const char *character;
    const char *replacement;
} Lookalike;

static const Lookalike LOOKALIKES[] = {
    {"“", "\""}, {"”", "\""}, {"„", "\""}, {"‘", "\""}, {"’", "\""}, {"'", "\""}, {"＂", "\""},
    {"，", ","}, {"、", ","}, {"；", ","}, {";", ","},  {"：", ":"}, {"=", ":"},  {"｛", "{"},
    {"｝", "}"}, {"［", "["}, {"］", "]"}, {"【", "["}, {"】", "]"}, {"（", "["}, {"(", "["},
    {"。", "."}, {"．", "."}, {"−", "-"},  {"–", "-"},  {"－", "-"},
};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

// No-break, ideographic and zero-width spaces, which are common in text pasted from the web.
static const char *const WIDE_SPACES[] = {"\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B",
                                          BYTE_ORDER_MARK};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(char character) {
    return character == '_' || ((character | ' ') >= 'a' && (character | ' ') <= 'z');
}

static bool is_continuation_byte(char byte) {
    return (byte & 0xC0) == 0x80;
}

static SourcePos get_position(Scanner *scanner) {
    for (; scanner->pos_cursor < scanner->next; scanner->pos_cursor++) {
        const char *byte = scanner->pos_cursor;
        if (*byte == '\n' || (*byte == '\r' && byte[1] != '\n')) {
            scanner->pos.line++;
            scanner->pos.column = 1;
        } else {
            scanner->pos.column += !is_continuation_byte(*byte);
        }
    }
    return scanner->pos;
}

// Reports a syntax error, and returns false.
PRINTF_LIKE(3, 4) static bool fail(Scanner *scanner, SourcePos pos, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vreport(scanner->diagnostics, SEVERITY_ERROR, pos, "json-syntax", format,
                        arguments);
    va_end(arguments);
    return false;
}

static Text get_word_at(const char *start) {
    Text word = {start, 0};
    while (word.length < 40 && (is_letter(start[word.length]) || is_digit(start[word.length]))) {
        word.length++;
    }
    return word;
}

// Returns the next word or character.
static const char *format_next_token(Scanner *scanner) {
    const char *next = scanner->next;
    if ((unsigned char)*next < ' ') {
        return string_format(scanner->arena, "\\x%02x", *next);
    }
    Text token = get_word_at(next);
    if (!token.length) {
        for (token.length = 1; token.length < 4 && is_continuation_byte(next[token.length]);) {
            token.length++;
        }
    }
    return text_copy(scanner->arena, token);
}

// Reports the next token as unexpected, and returns false. `format` has one %s, for the token.
static bool fail_unexpected(Scanner *scanner, const char *format) {
    if (scanner->next == scanner->end) {
        return fail(scanner, get_position(scanner), "the file ends before the JSON is complete");
    }
    fail(scanner, get_position(scanner), format, format_next_token(scanner));
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (string_starts_with(scanner->next, LOOKALIKES[i].character)) {
            report_note(scanner->diagnostics, (SourcePos){},
                        "replace %s with the ASCII character %s", LOOKALIKES[i].character,
                        LOOKALIKES[i].replacement);
        }
    }
    if (string_starts_with(scanner->next, "```")) {
        report_note(scanner->diagnostics, (SourcePos){},
                    "remove the two lines of the Markdown code fence");
    }
    return false;
}

// Advances `pos` first, since blanking a multi-byte character changes the character count.
static void blank_out(Scanner *scanner, size_t length) {
    char *start = scanner->next;
    scanner->next += length;
    get_position(scanner);
    memset(start, ' ', length);
}

static size_t get_wide_space_length(const char *text) {
    for (int i = 0; (unsigned char)*text > 127 && i < COUNT_OF(WIDE_SPACES); i++) {
        if (string_starts_with(text, WIDE_SPACES[i])) {
            return strlen(WIDE_SPACES[i]);
        }
    }
    return 0;
}

static bool skip_spaces(Scanner *scanner) {
    for (;;) {
        const char *next = scanner->next;
        if (*next == ' ' || *next == '\n' || *next == '\t' || *next == '\r') {
            scanner->next++;
        } else if (next[0] == '/' && next[1] == '/') {
            blank_out(scanner, strcspn(next, "\r\n"));
        } else if (next[0] == '/' && next[1] == '*') {
            const char *close = strstr(next + 2, "*/");
            if (!close) {
                return fail(scanner, get_position(scanner), "this comment is never closed with */");
            }
            blank_out(scanner, (size_t)(close + 2 - next));
        } else if (get_wide_space_length(next)) {
            blank_out(scanner, get_wide_space_length(next));
        } else {
            return true;
        }
    }
}

// The code unit of a \uXXXX escape, or -1.
static long parse_escaped_unit(const char *text) {
    char digits[5] = {};
    for (int i = 0; i < 4 && string_starts_with(text, "\\u") && text[2 + i]; i++) {
        digits[i] = text[2 + i];
    }
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, nullptr, 16) : -1;
}

// escape = '\' ["\/bfnrt] | '\u' hex hex hex hex
static bool scan_escape(Scanner *scanner) {
    const char *escape = scanner->next;
    if (escape[1] && strchr("\"\\/bfnrt", escape[1])) {
        scanner->next += 2;
        return true;
    }
    long unit = parse_escaped_unit(escape);
    if (unit < 0) {
        return fail(scanner, get_position(scanner),
                    "invalid escape sequence: write \\\\ for a backslash, or / in a path");
    }
    bool is_pair =
        unit >> 10 == 0xD800 >> 10 && parse_escaped_unit(escape + 6) >> 10 == 0xDC00 >> 10;
    if (unit == 0 || (unit >> 11 == 0xD800 >> 11 && !is_pair)) {
        return fail(scanner, get_position(scanner),
                    "this escape is a null character or an unpaired surrogate");
    }
    scanner->next += is_pair ? 12 : 6;
    return true;
}

static bool fail_unclosed_string(Scanner *scanner, SourcePos pos, const char *start) {
    const char *rest = text_copy(scanner->arena, (Text){start, (int)(scanner->next - start)});
    if (strstr(rest, "”") || strstr(rest, "“")) {
        return fail(scanner, pos, "this string ends in a curly quote (”); JSON needs a plain \"");
    }
    return fail(scanner, pos,
                "this string is not closed on its line: add a quote, or write a line break as \\n");
}

// string = '"' (escape | character)* '"'
static bool scan_string(Scanner *scanner) {
    SourcePos pos = get_position(scanner);
    const char *start = scanner->next++;
    for (;;) {
        scanner->next += strcspn(scanner->next, "\"\\\r\n");
        if (*scanner->next == '"') {
            scanner->next++;
            return true;
        }
        if (*scanner->next != '\\') {
            return fail_unclosed_string(scanner, pos, start);
        }
        if (!scan_escape(scanner)) {
            return false;
        }
    }
}

static bool accept(Scanner *scanner, char character) {
    bool matches = *scanner->next == character;
    scanner->next += matches;
    return matches;
}

static bool scan_digits(Scanner *scanner) {
    if (!is_digit(*scanner->next)) {
        return fail_unexpected(scanner, "expected a digit, but found '%s'");
    }
    while (is_digit(*scanner->next)) {
        scanner->next++;
    }
    return true;
}

// number = '-'? digits ('.' digits)? ([eE] [+-]? digits)?
static bool scan_number(Scanner *scanner) {
    constexpr int MAX_CJSON_NUMBER_LENGTH = 63;
    SourcePos pos = get_position(scanner);
    const char *start = scanner->next;
    accept(scanner, '-');
    if (*scanner->next == '.') {
        return fail(scanner, pos, "a number needs a digit before its point, as in 0.5");
    }
    if (!scan_digits(scanner) || (accept(scanner, '.') && !scan_digits(scanner))) {
        return false;
    }
    if (accept(scanner, 'e') || accept(scanner, 'E')) {
        scanner->next += *scanner->next == '+' || *scanner->next == '-';
        if (!scan_digits(scanner)) {
            return false;
        }
    }
    if (is_letter(*scanner->next)) {
        return fail(scanner, get_position(scanner), "a number takes no suffix or unit in JSON");
    }
    return scanner->next - start <= MAX_CJSON_NUMBER_LENGTH ||
           fail(scanner, pos, "this number has too many digits");
}

// word = 'true' | 'false' | 'null'
static bool scan_word(Scanner *scanner) {
    Text word = get_word_at(scanner->next);
    if (text_equals_string(word, "true") || text_equals_string(word, "false") ||
        text_equals_string(word, "null")) {
        scanner->next += word.length;
        return true;
    }
    return word.length ? fail_unexpected(
                             scanner, "expected true, false, a number or a string, but found '%s'")
                       : fail_unexpected(scanner, "expected a value, but found '%s'");
}

static bool scan_value(Scanner *scanner, SourcePos key_pos);

// member = string ':' value
static bool scan_member(Scanner *scanner) {
    SourcePos key_pos = get_position(scanner);
    if (*scanner->next != '"') {
        return fail_unexpected(scanner, "expected a key in double quotes, but found '%s'");
    }
    if (!scan_string(scanner)) {
        return false;
    }
    key_pos.length = get_position(scanner).column - key_pos.column;
    if (!skip_spaces(scanner)) {
        return false;
    }
    if (!accept(scanner, ':')) {
        return fail_unexpected(scanner, "expected ':' after the key, but found '%s'");
    }
    return skip_spaces(scanner) && scan_value(scanner, key_pos);
}

static bool fail_after_item(Scanner *scanner, SourcePos opening, char closer) {
    if (scanner->next == scanner->end) {
        return fail(scanner, opening, "this '%c' is never closed", closer == '}' ? '{' : '[');
    }
    if (strchr("\"{[-", *scanner->next) || is_digit(*scanner->next)) {
        return fail(scanner, get_position(scanner), "a comma is missing before this");
    }
    return closer == '}' ? fail_unexpected(scanner, "expected ',' or '}', but found '%s'")
                         : fail_unexpected(scanner, "expected ',' or ']', but found '%s'");
}

// object = '{' (member (',' member)*)? '}'
// array = '[' (value (',' value)*)? ']'
static bool scan_items(Scanner *scanner, char closer) {
    SourcePos opening = get_position(scanner);
    scanner->next++;
    if (!skip_spaces(scanner)) {
        return false;
    }
    while (*scanner->next != closer) {
        bool is_valid =
            closer == '}' ? scan_member(scanner) : scan_value(scanner, get_position(scanner));
        if (!is_valid || !skip_spaces(scanner)) {
            return false;
        }
        if (*scanner->next == closer) {
            break;
        }
        SourcePos comma = get_position(scanner);
        if (!accept(scanner, ',')) {
            return fail_after_item(scanner, opening, closer);
        }
        if (!skip_spaces(scanner)) {
            return false;
        }
        if (*scanner->next == closer) {
            return fail(scanner, comma, "JSON allows no trailing comma: remove this one");
        }
    }
    scanner->next++;
    return true;
}

static bool scan_nested(Scanner *scanner, char closer) {
    if (scanner->depth == LIMIT_NESTING) {
        report_error(scanner->diagnostics, get_position(scanner), "limit",
                     "brackets are nested more than %d deep", LIMIT_NESTING);
        return false;
    }
    scanner->depth++;
    bool is_valid = scan_items(scanner, closer);
    scanner->depth--;
    return is_valid;
}

static bool scan_scalar(Scanner *scanner) {
    char first = *scanner->next;
    if (first == '"') {
        return scan_string(scanner);
    }
    return first == '-' || first == '.' || is_digit(first) ? scan_number(scanner)
                                                           : scan_word(scanner);
}

// value = object | array | string | number | word
static bool scan_value(Scanner *scanner, SourcePos key_pos) {
    SourcePos pos = get_position(scanner);
    if (scanner->locations->count == LIMIT_PRESET_VALUES) {
        report_error(scanner->diagnostics, pos, "limit", "a preset may hold at most %d values",
                     LIMIT_PRESET_VALUES);
        return false;
    }
    ARRAY_PUSH(
        scanner->arena, scanner->locations,
        (JsonLocation){pos.line, pos.column, 0, key_pos.line, key_pos.column, key_pos.length});
    char first = *scanner->next;
    if (first == '{' || first == '[') {
        return scan_nested(scanner, first == '{' ? '}' : ']');
    }
    bool is_valid = scan_scalar(scanner);
    scanner->locations->items[scanner->locations->count - 1].length =
        get_position(scanner).column - pos.column;
    return is_valid;
}

bool json_scan(Arena *arena, const char *file, char *text, int length, JsonLocations *locations,
               Diagnostics *diagnostics) {
    size_t mark = string_starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    memset(text, ' ', mark);
    Scanner scanner = {.arena = arena,
                       .diagnostics = diagnostics,
                       .locations = locations,
                       .next = text + mark,
                       .end = text + length,
                       .pos_cursor = text + mark,
                       .pos = {file, 1, 1}};
    if (!skip_spaces(&scanner) || !scan_value(&scanner, get_position(&scanner)) ||
        !skip_spaces(&scanner)) {
        return false;
    }
    return scanner.next == scanner.end ||
           fail_unexpected(&scanner, "expected the end of the file, but found '%s'");
}
