#include "shadergraph/json_fields.h"

#include <string.h>

constexpr int GUID_LENGTH = 32;

static const cJSON *find_child(const cJSON *object, Text key) {
    const cJSON *child = cJSON_IsObject(object) ? object->child : nullptr;
    while (child && !text_equals_string(key, child->string)) {
        child = child->next;
    }
    return child;
}

const cJSON *field_get(const cJSON *object, const char *path) {
    while (object && *path) {
        int length = (int)strcspn(path, ".");
        object = find_child(object, (Text){path, length});
        path += length + (path[length] == '.');
    }
    return object;
}

const cJSON *field_get_first_item(const cJSON *object, const char *path) {
    const cJSON *array = field_get(object, path);
    return cJSON_IsArray(array) ? array->child : nullptr;
}

const char *field_get_string(const cJSON *object, const char *path) {
    const cJSON *field = field_get(object, path);
    return cJSON_IsString(field) ? field->valuestring : "";
}

float field_get_float(const cJSON *object, const char *path) {
    const cJSON *field = field_get(object, path);
    return cJSON_IsNumber(field) ? (float)field->valuedouble : (float)cJSON_IsTrue(field);
}

int field_get_int_or(const cJSON *object, const char *path, int fallback) {
    const cJSON *field = field_get(object, path);
    if (cJSON_IsBool(field)) {
        return cJSON_IsTrue(field);
    }
    return cJSON_IsNumber(field) ? field->valueint : fallback;
}

int field_get_int(const cJSON *object, const char *path) {
    return field_get_int_or(object, path, 0);
}

void json_read_vector(const cJSON *json, float components[4]) {
    static const char *const KEYS[][4] = {
        {"x", "y", "z", "w"}, {"r", "g", "b", "a"}, {"e00", "e01", "e02", "e03"}};
    for (int i = 0; i < 4; i++) {
        components[i] = field_get_float(json, "");
        for (int j = 0; j < COUNT_OF(KEYS); j++) {
            if (field_get(json, KEYS[j][i])) {
                components[i] = field_get_float(json, KEYS[j][i]);
            }
        }
    }
}

const char *json_find_guid(Arena *arena, const cJSON *json) {
    const char *text = field_get_string(cJSON_IsObject(json) ? json->child : json, "");
    const char *key = strstr(text, "\"guid\"");
    const char *start = key ? key + strlen("\"guid\"") : text;
    start += strspn(start, " :\"");
    bool is_guid = strspn(start, "0123456789abcdef") == GUID_LENGTH;
    return is_guid ? text_copy(arena, (Text){start, GUID_LENGTH}) : "";
}
