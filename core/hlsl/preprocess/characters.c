// UTF-8 decoding, and diagnostics for characters that HLSL does not allow.
#include "hlsl/preprocess/characters.h"

#include "base/limits.h"

enum {
    FIRST_CJK_PUNCTUATION = 0x3000,
    FULL_WIDTH_FIRST = 0xff01, // these mirror ASCII from '!' to '~'
    FULL_WIDTH_LAST = 0xff5e,
};

typedef struct {
    uint32_t first;
    uint32_t last;
    char plain;
} Confusable;

static const Confusable CONFUSABLES[] = {
    {0x2018, 0x201f, '"'}, {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'}, {0x00d7, 0x00d7, '*'},
    {0x00f7, 0x00f7, '/'}, {0x037e, 0x037e, ';'}, {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'},
    {0x3010, 0x3010, '['}, {0x3011, 0x3011, ']'}, {0xff0c, 0xff0c, ','}, {0xff1b, 0xff1b, ';'},
};

Character decode_first_character(Text text) {
    const uint8_t *bytes = (const uint8_t *)text.chars;
    if (bytes[0] < 0x80) {
        return (Character){bytes[0], 1};
    }
    int length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > text.length) {
        return (Character){0, 1};
    }
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return (Character){0, 1};
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    return (Character){code, length};
}

bool is_unusual_space(uint32_t code) {
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200f) || code == 0x202f || code == 0x205f ||
           code == 0x2060 || code == 0x3000 || code == 0xfeff;
}

static Confusable find_confusable(uint32_t code) {
    for (int i = 0; i < COUNT_OF(CONFUSABLES); i++) {
        if (code >= CONFUSABLES[i].first && code <= CONFUSABLES[i].last) {
            return CONFUSABLES[i];
        }
    }
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        return (Confusable){.plain = (char)(code - FULL_WIDTH_FIRST + '!')};
    }
    return (Confusable){};
}

static void report_invalid_character(Diagnostics *diagnostics, SourcePos pos, Text text) {
    uint32_t code = decode_first_character(text).code;
    Confusable confusable = find_confusable(code);
    if (confusable.plain == '"') {
        report_error(diagnostics, pos, "invalid-character",
                     "%.*s is a curly quote; type a plain %c instead", TEXT_ARGS(text),
                     confusable.plain);
    } else if (confusable.plain) {
        report_error(diagnostics, pos, "invalid-character",
                     code >= FIRST_CJK_PUNCTUATION
                         ? "%.*s is a full-width character; type a plain %c instead"
                         : "%.*s is a typographic character; type a plain %c instead",
                     TEXT_ARGS(text), confusable.plain);
    } else if (code < ' ' || code == 0x7f) {
        report_error(diagnostics, pos, "invalid-character",
                     "byte 0x%02X is not text; save the file as UTF-8", (uint8_t)text.chars[0]);
    } else {
        report_error(diagnostics, pos, "invalid-character",
                     "'%.*s' (U+%04X) is allowed only in a comment or a string", TEXT_ARGS(text),
                     code);
    }
}

// A string that opens with a plain quote and closes with a curly one is the usual cause.
static void report_unterminated_string(Diagnostics *diagnostics, const Token *token) {
    SourcePos pos = token->pos;
    for (int i = 0; i < token->text.length; pos.column++) {
        Text rest = {token->text.chars + i, token->text.length - i};
        Character character = decode_first_character(rest);
        if (find_confusable(character.code).plain == '"') {
            report_invalid_character(diagnostics, pos, (Text){rest.chars, character.length});
            return;
        }
        i += character.length;
    }
    report_error(diagnostics, token->pos, "syntax", "this string has no closing \" on its line");
}

void report_invalid_token(Diagnostics *diagnostics, const Token *token) {
    if (token->text.chars[0] == '/') {
        report_error(diagnostics, token->pos, "syntax", "this comment has no closing */");
    } else if (token->text.chars[0] == '"') {
        report_unterminated_string(diagnostics, token);
    } else if (token->text.length > LIMIT_NAME_LENGTH) {
        report_error(diagnostics, token->pos, "limit",
                     "a name or a number may have at most %d characters", LIMIT_NAME_LENGTH);
    } else {
        report_invalid_character(diagnostics, token->pos, token->text);
    }
}

void report_unusual_space(Diagnostics *diagnostics, const Source *source) {
    if (source->unusual_space.line) {
        report_warning(diagnostics, source->unusual_space, "unusual-space",
                       "this file has non-breaking, wide or invisible spaces, as text copied from "
                       "web pages does; they work here, but Unity may not accept them");
    }
}

char *convert_to_upper_case(char *string) {
    for (char *next = string; *next; next++) {
        *next = (char)(*next >= 'a' && *next <= 'z' ? *next - 'a' + 'A' : *next);
    }
    return string;
}
