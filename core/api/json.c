#include "api/json.h"

#include <stdio.h>
#include <stdlib.h>

const char *print_json(Arena *arena, cJSON *json) {
    char *printed = cJSON_PrintUnformatted(json);
    const char *text = printed ? string_copy(arena, printed) : nullptr;
    cJSON_free(printed);
    cJSON_Delete(json);
    return text;
}

cJSON *append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

cJSON *create_string_array(const char *const *strings, int count) {
    return count ? cJSON_CreateStringArray(strings, count) : cJSON_CreateArray();
}

cJSON *float_json(float value) {
    char text[32];
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((float)strtod(text, nullptr) == value) {
            break;
        }
    }
    return cJSON_CreateNumber(strtod(text, nullptr));
}

void add_float(cJSON *object, const char *key, float value) {
    cJSON_AddItemToObject(object, key, float_json(value));
}

void add_floats(cJSON *object, const char *key, const float *values, int count) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, float_json(values[i]));
    }
}

void add_message(cJSON *object, const char *text, MessageTemplate message) {
    cJSON_AddStringToObject(object, "message", text);
    cJSON_AddStringToObject(object, "template", message.format);
    cJSON_AddItemToObject(object, "arguments",
                          create_string_array(message.arguments, message.argument_count));
}

void add_location(cJSON *object, SourcePos pos) {
    cJSON_AddStringToObject(object, "file", pos.file ? pos.file : "");
    cJSON_AddNumberToObject(object, "line", pos.line);
    cJSON_AddNumberToObject(object, "column", pos.column);
}
