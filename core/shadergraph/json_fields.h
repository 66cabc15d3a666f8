// Typed access to the fields of Unity's JSON. A path is a list of keys joined by dots. Each
// function accepts a null object, and treats a field of the wrong type as absent.
#ifndef SHADERGRAPH_JSON_FIELDS_H
#define SHADERGRAPH_JSON_FIELDS_H

#include <cjson/cJSON.h>

#include "base/text.h"

// Iterates over the array at `path`, declaring `item`.
#define FOR_EACH_ITEM(item, object, path)                                                          \
    for (const cJSON *item = field_get_first_item(object, path); item; item = item->next)

// Returns null if the field is absent.
const cJSON *field_get(const cJSON *object, const char *path);
const cJSON *field_get_first_item(const cJSON *object, const char *path);
// Returns "" if the field is absent.
const char *field_get_string(const cJSON *object, const char *path);
// A boolean reads as 0 or 1, and an absent field as 0.
float field_get_float(const cJSON *object, const char *path);
int field_get_int(const cJSON *object, const char *path);
int field_get_int_or(const cJSON *object, const char *path, int fallback);
// Reads {x, y, z, w}, {r, g, b, a} or the first row of a matrix. A number fills all components.
void json_read_vector(const cJSON *json, float components[4]);
// Returns the GUID in an asset reference, which is JSON inside a string of `json`, or "".
const char *json_find_guid(Arena *arena, const cJSON *json);

#endif
