// Turns the author's free text into identifiers, comments and strings that are safe in a shader.
// Results are allocated in `arena`.
#ifndef SHADERGRAPH_NAMES_H
#define SHADERGRAPH_NAMES_H

#include "base/map.h"

bool is_identifier_char(char character);
// Returns the identifier characters that `code` begins with.
Text read_identifier(const char *code);
// Replaces each character that an identifier cannot have with an underscore.
const char *make_identifier(Arena *arena, const char *text);
// Joins the ASCII words of `text`: "Base color" gives "baseColor" or "BaseColor". May return "".
const char *make_camel_case(Arena *arena, const char *text, bool is_capitalized);
// Returns `base`, with a suffix if HLSL reserves it or `used` has it, and adds it to `used`.
const char *make_unique_name(Arena *arena, Map *used, const char *base);
// Returns `text` on one line, without quotes, backslashes or the words that end a program.
const char *make_plain_text(Arena *arena, Text text);
// Returns a file's name without its directory and extension.
const char *get_file_stem(Arena *arena, const char *path);
// Returns whether `code` has `name` as a whole word.
bool code_mentions(const char *code, const char *name);
// Appends `text` as wrapped `//` lines, each preceded by `indent`.
void append_comment(TextBuilder *builder, const char *indent, const char *text);

#endif
