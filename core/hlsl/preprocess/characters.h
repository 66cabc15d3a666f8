// UTF-8 decoding, and the confusable characters that web pages and input methods put into code.
#ifndef HLSL_PREPROCESS_CHARACTERS_H
#define HLSL_PREPROCESS_CHARACTERS_H

#include "hlsl/preprocess/lexer.h"

typedef struct {
    uint32_t code; // 0 if the bytes are not UTF-8
    int length;
} Character;

// `text` must not be empty.
Character decode_first_character(Text text);
bool is_unusual_space(uint32_t code);
// Converts ASCII letters in place, and returns `string`.
char *convert_to_upper_case(char *string);

void report_invalid_token(Diagnostics *diagnostics, const Token *token);
// Warns if the source has spaces that Unity may not accept.
void report_unusual_space(Diagnostics *diagnostics, const Source *source);

#endif
