// The cursor that the parts of the ShaderLab parser share. ShaderLab's words ignore case. After
// an error every token reads as the end, so the callers' loops terminate. Returned strings are
// allocated in the parser's arena.
#ifndef SHADERLAB_PARSER_H
#define SHADERLAB_PARSER_H

#include "shaderlab/syntax.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    const Source *source;
    int next;
    bool failed;
    int pass_count;
    int item_count;            // tags and include blocks, which every pass inherits
    ARRAY(const char *) tried; // the words that did not match, from which to suggest one
    int tried_at;              // the token at which they were tried
} Parser;

// A keyword and its value. A table of them ends with a null `word`.
typedef struct {
    const char *word;
    int value;
} Enumerator;

// parser.c

// Both return the next token, and take_token() consumes it.
const Token *peek_token(const Parser *parser);
const Token *take_token(Parser *parser);
// These consume the next token if it matches, and return whether it did.
bool accept_kind(Parser *parser, TokenKind kind);
bool accept_word(Parser *parser, const char *word);
// Consumes the token and returns its entry, or returns null.
const Enumerator *accept_enumerator(Parser *parser, const Enumerator *enumerators);

void parser_fail(Parser *parser, SourcePos pos, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Reports an unexpected token. `format` has one %s, for the text of the token. Suggests the nearest
// of the words that were tried at this token.
void fail_expecting(Parser *parser, const char *format);
void expect_kind(Parser *parser, TokenKind kind);
// These return "" or 0 after an error. `format` is as for fail_expecting.
const char *expect_string(Parser *parser, const char *format);
const char *expect_name(Parser *parser, const char *format);
float expect_number(Parser *parser);
// "[" name "]"
const char *expect_property(Parser *parser);
// A number, [_Property], or one of `choices` if there are any.
StateValue expect_value(Parser *parser, const Enumerator *enumerators);

// The #warning lines that old versions of Unity wrote into the shaders that they upgraded.
void skip_upgrade_notes(Parser *parser);
// Expects "{" and returns it.
const Token *open_block(Parser *parser);
// Returns false once it has consumed the closing "}", or after an error.
bool block_continues(Parser *parser, const Token *opening);
void skip_block(Parser *parser);

// properties.c

// Parses a Properties block, and appends its declarations to `shader->properties`.
void parse_properties(Parser *parser, Shader *shader);

// state_commands.c and fixed_commands.c. The functions return false, having read nothing, if the
// next word is not one of their commands.

extern const Enumerator BOOLEAN_VALUES[];
extern const Enumerator COMPARE_FUNCTIONS[];

bool parse_state_command(Parser *parser, Scope *scope);
bool parse_fixed_command(Parser *parser, Scope *scope);

// foreign.c

// Reports an error for a source that does not begin with "Shader", naming its detected type.
void report_foreign_source(Parser *parser);

#endif
