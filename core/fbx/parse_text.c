// Parses text FBX. Line breaks have no meaning, except that they end comments.
//
//     record = NAME ":" (value | ",")* ("{" record* "}")?
//     value  = NUMBER | STRING | WORD | "*" NUMBER
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "fbx/document.h"

typedef struct {
    FbxReader *reader;
    Text file;
    const char *cursor;
} Parser;

static void fail_at_cursor(Parser *parser) {
    if (parser->reader->status != FBX_OK) {
        return;
    }
    fbx_fail(parser->reader, FBX_DAMAGED);
    parser->reader->error_line = 1;
    for (const char *character = parser->file.chars; character < parser->cursor; character++) {
        parser->reader->error_line += *character == '\n';
    }
}

// Skips white space, commas and comments, and returns the next character: 0 at the end of the file
// and after a failure.
static char peek_token(Parser *parser) {
    while (parser->reader->status == FBX_OK) {
        parser->cursor += strspn(parser->cursor, " \t\r\n,");
        if (*parser->cursor != ';') {
            return *parser->cursor;
        }
        parser->cursor += strcspn(parser->cursor, "\r\n");
    }
    return 0;
}

static Text peek_word(const Parser *parser) {
    return (Text){parser->cursor, (int)strcspn(parser->cursor, " \t\r\n,;:{}\"")};
}

static FbxValue read_string(Parser *parser) {
    const char *start = parser->cursor + 1;
    const char *end = strchr(start, '"');
    if (!end) {
        fail_at_cursor(parser);
        return (FbxValue){};
    }
    parser->cursor = end + 1;
    return (FbxValue){FBX_STRING, .string = {start, (int)(end - start)}};
}

// An object's id needs all 64 bits, so integers do not pass through a double.
static FbxValue convert_word(Text word) {
    char *end;
    int64_t integer = strtoll(word.chars, &end, 10);
    if (end == word.chars + word.length) {
        return (FbxValue){FBX_INTEGER, .integer = integer};
    }
    double real = strtod(word.chars, &end);
    return end == word.chars ? (FbxValue){FBX_STRING, .string = word}
                             : (FbxValue){FBX_REAL, .real = real};
}

static void read_values(Parser *parser, FbxRecord *record) {
    Arena *arena = parser->reader->arena;
    for (char next = peek_token(parser); next; next = peek_token(parser)) {
        if (next == '"') {
            FbxValue string = read_string(parser);
            ARRAY_PUSH(arena, &record->values, string);
            continue;
        }
        Text word = peek_word(parser);
        if (word.length == 0 || word.chars[word.length] == ':') {
            return;
        }
        parser->cursor += word.length;
        if (next != '*') {
            ARRAY_PUSH(arena, &record->values, convert_word(word));
        }
    }
}

static FbxRecord *read_records(Parser *parser, int depth);

static FbxRecord *read_record(Parser *parser, int depth) {
    FbxRecord *record = ARENA_NEW(parser->reader->arena, FbxRecord);
    record->name = peek_word(parser);
    if (parser->cursor[record->name.length] != ':' || depth > LIMIT_NESTING) {
        fail_at_cursor(parser);
        return record;
    }
    parser->cursor += record->name.length + 1;
    read_values(parser, record);
    if (peek_token(parser) == '{') {
        parser->cursor++;
        record->first_child = read_records(parser, depth + 1);
        if (peek_token(parser) == '}') {
            parser->cursor++;
        } else {
            fail_at_cursor(parser);
        }
    }
    return record;
}

static FbxRecord *read_records(Parser *parser, int depth) {
    FbxRecord *first = nullptr;
    FbxRecord **link = &first;
    for (char next = peek_token(parser); next && next != '}'; next = peek_token(parser)) {
        *link = read_record(parser, depth);
        link = &(*link)->next_sibling;
    }
    return first;
}

const FbxRecord *fbx_parse_text(FbxReader *reader, Text file) {
    Parser parser = {reader, file, file.chars};
    FbxRecord *root = ARENA_NEW(reader->arena, FbxRecord);
    if (strstr(file.chars, "FBXHeaderExtension") || strstr(file.chars, "Objects:")) {
        root->first_child = read_records(&parser, 0);
    } else {
        fbx_fail(reader, FBX_NOT_FBX);
    }
    return root;
}
