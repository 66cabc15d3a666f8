// JSON with comments, as a tree in which every value has its source location.
#ifndef SCENE_JSON_H
#define SCENE_JSON_H

#include "base/diagnostics.h"

typedef enum { JSON_NULL, JSON_BOOL, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT } JsonType;

typedef struct Json {
    JsonType type;
    int count;     // of children
    double number; // 0 or 1 for a bool
    const char *string;
    const char *key; // in an object; at the root, null or the document's name in messages
    const struct Json *parent;
    const struct Json *children;
    SourcePos pos;
    SourcePos key_pos;
} Json;

// Returns the tree of `text`, allocated in `arena`, or null after reporting an error. The tree
// borrows `file`, the name in its locations.
Json *json_parse(Arena *arena, const char *file, Text text, Diagnostics *diagnostics);

// Returns null if the member is absent, or if `object` is null or not an object.
const Json *json_find_member(const Json *object, const char *key);
// Returns false for a null `json`.
bool json_is(const Json *json, JsonType type);
// Returns a path such as "objects[2].mesh", allocated in `arena`; empty for the root.
const char *json_format_path(Arena *arena, const Json *json);
// Returns `json` as abbreviated source text for a message, allocated in `arena`.
const char *json_format_excerpt(Arena *arena, const Json *json);

#endif
