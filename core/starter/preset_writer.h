// Builds a preset as a cJSON tree, and prints it for a person to edit.
#ifndef STARTER_PRESET_WRITER_H
#define STARTER_PRESET_WRITER_H

#include <cjson/cJSON.h>

#include "base/text.h"

// Returns a new number, rounded to three significant digits. The caller owns it.
cJSON *writer_create_number(double number);
// Adds an array of `count` such numbers to `object`.
void writer_add_numbers(cJSON *object, const char *key, const double *numbers, int count);
#define WRITER_ADD_NUMBERS(object, key, ...)                                                       \
    writer_add_numbers(object, key, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

// Appends an empty object to `array`, which owns it, and returns it.
cJSON *writer_append_object(cJSON *array);

// Returns `json` as indented text, allocated in `arena`. A value that fits on its line stays there.
const char *writer_print(Arena *arena, const cJSON *json);

#endif
