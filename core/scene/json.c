// Scans the text, has cJSON parse it, and combines cJSON's values with the scanner's locations.
#include "scene/json.h"

#include <assert.h>
#include <cjson/cJSON.h>
#include <stdlib.h>

#include "base/map.h"
#include "scene/json_scan.h"

typedef struct {
    Arena *arena;
    const char *file;
    const JsonLocation *next_location;
} TreeBuilder;

static JsonType get_type(const cJSON *item) {
    if (cJSON_IsNumber(item)) {
        return JSON_NUMBER;
    }
    if (cJSON_IsString(item)) {
        return JSON_STRING;
    }
    if (cJSON_IsArray(item)) {
        return JSON_ARRAY;
    }
    if (cJSON_IsObject(item)) {
        return JSON_OBJECT;
    }
    return cJSON_IsBool(item) ? JSON_BOOL : JSON_NULL;
}

static void build_node(TreeBuilder *builder, const cJSON *item, const Json *parent, Json *json) {
    JsonLocation location = *builder->next_location++;
    *json = (Json){
        .type = get_type(item),
        .count = cJSON_GetArraySize(item),
        .number = cJSON_IsTrue(item) ? 1 : item->valuedouble,
        .string = item->valuestring ? string_copy(builder->arena, item->valuestring) : "",
        .key = item->string ? string_copy(builder->arena, item->string) : nullptr,
        .parent = parent,
        .pos = {builder->file, location.line, location.column, location.length},
        .key_pos = {builder->file, location.key_line, location.key_column, location.key_length}};
    if (!json->count) {
        return;
    }
    Json *children = ARENA_ARRAY(builder->arena, Json, json->count);
    json->children = children;
    for (const cJSON *child = item->child; child; child = child->next) {
        build_node(builder, child, json, children++);
    }
}

static bool has_unique_keys(const Json *object, Diagnostics *diagnostics) {
    Arena arena = {};
    Map seen = {};
    const Json *earlier = nullptr;
    for (int i = 0; i < object->count && !earlier; i++) {
        const Json *member = &object->children[i];
        earlier = map_get(&seen, text_from(member->key));
        map_put(&arena, &seen, text_from(member->key), (void *)member);
        if (earlier) {
            report_error(diagnostics, member->key_pos, "duplicate-key",
                         "%s: duplicate key, first given on line %d; keep one of the two",
                         json_format_path(&arena, member), earlier->key_pos.line);
        }
    }
    arena_free(&arena);
    return !earlier;
}

static bool check_keys(const Json *json, Diagnostics *diagnostics) {
    bool is_valid = json->type != JSON_OBJECT || has_unique_keys(json, diagnostics);
    for (int i = 0; i < json->count && is_valid; i++) {
        is_valid = check_keys(&json->children[i], diagnostics);
    }
    return is_valid;
}

static Json *parse_scanned(TreeBuilder *builder, Text text) {
    cJSON *root = cJSON_ParseWithLength(text.chars, (size_t)text.length + 1);
    if (!root) {
        abort(); // The syntax has been checked, so memory ran out.
    }
    Json *json = ARENA_NEW(builder->arena, Json);
    build_node(builder, root, nullptr, json);
    cJSON_Delete(root);
    return json;
}

Json *json_parse(Arena *arena, const char *file, Text text, Diagnostics *diagnostics) {
    Arena scratch = {};
    char *stripped = text_copy(&scratch, text);
    JsonLocations locations = {};
    Json *json = nullptr;
    if (json_scan(&scratch, file, stripped, text.length, &locations, diagnostics)) {
        TreeBuilder builder = {arena, file, locations.items};
        json = parse_scanned(&builder, (Text){stripped, text.length});
        assert(builder.next_location == locations.items + locations.count);
    }
    arena_free(&scratch);
    return json && check_keys(json, diagnostics) ? json : nullptr;
}

bool json_is(const Json *json, JsonType type) {
    return json && json->type == type;
}

const Json *json_find_member(const Json *object, const char *key) {
    for (int i = 0; json_is(object, JSON_OBJECT) && i < object->count; i++) {
        if (string_equals(object->children[i].key, key)) {
            return &object->children[i];
        }
    }
    return nullptr;
}

const char *json_format_path(Arena *arena, const Json *json) {
    if (!json->parent) {
        return json->key ? json->key : "";
    }
    const char *outer = json_format_path(arena, json->parent);
    if (json->parent->type == JSON_ARRAY) {
        return string_format(arena, "%s[%d]", outer, (int)(json - json->parent->children));
    }
    return string_format(arena, "%s%s%.100s", outer, *outer ? "." : "", json->key);
}

static const char *format_shallow(Arena *arena, const Json *json) {
    switch (json->type) {
    case JSON_NULL:
        return "null";
    case JSON_BOOL:
        return json->number != 0 ? "true" : "false";
    case JSON_NUMBER:
        return string_format(arena, "%g", json->number);
    case JSON_STRING:
        return string_format(arena, "\"%.60s\"", json->string);
    case JSON_ARRAY:
        return json->count ? "[...]" : "[]";
    default:
        return json->count ? "{...}" : "{}";
    }
}

const char *json_format_excerpt(Arena *arena, const Json *json) {
    constexpr int MAX_ITEMS = 6;
    if (json->type != JSON_ARRAY) {
        return format_shallow(arena, json);
    }
    TextBuilder text = {.arena = arena};
    text_appendf(&text, "[");
    for (int i = 0; i < MIN(json->count, MAX_ITEMS); i++) {
        text_appendf(&text, "%s%s", i ? ", " : "", format_shallow(arena, &json->children[i]));
    }
    text_appendf(&text, "%s]", json->count > MAX_ITEMS ? ", ..." : "");
    return text.chars;
}
