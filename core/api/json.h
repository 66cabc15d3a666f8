// Helpers for writing JSON with cJSON.
#ifndef API_JSON_H
#define API_JSON_H

#include <cjson/cJSON.h>

#include "base/diagnostics.h"

// Returns the text of `json`, allocated in `arena`, and deletes `json`.
const char *print_json(Arena *arena, cJSON *json);

// Returns a new object, which `array` owns.
cJSON *append_object(cJSON *array);
// The caller owns the results of these two.
cJSON *create_string_array(const char *const *strings, int count);
// The shortest decimal that reads back as the same float, so that 0.1 stays 0.1.
cJSON *float_json(float value);

void add_float(cJSON *object, const char *key, float value);
void add_floats(cJSON *object, const char *key, const float *values, int count);
// As "message", "template" and "arguments".
void add_message(cJSON *object, const char *text, MessageTemplate message);
// As "file", "line" and "column".
void add_location(cJSON *object, SourcePos pos);

#endif
