#include "hosts/wasm/request.h"

static const cJSON *get_field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const char *get_string(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(get_field(object, key));
}

int get_int(const cJSON *object, const char *key) {
    const cJSON *item = get_field(object, key);
    return cJSON_IsNumber(item) ? item->valueint : 0;
}

static float to_float(const cJSON *item) {
    return cJSON_IsNumber(item) ? (float)item->valuedouble : 0;
}

float get_float(const cJSON *object, const char *key) {
    return to_float(get_field(object, key));
}

bool get_bool(const cJSON *object, const char *key) {
    return cJSON_IsTrue(get_field(object, key));
}

bool string_field_equals(const cJSON *object, const char *key, const char *expected) {
    const char *text = get_string(object, key);
    return text && string_equals(text, expected);
}

void *get_address(const cJSON *request) {
    return (void *)(uintptr_t)get_int(request, "address");
}

static void read_floats(const cJSON *array, float *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = to_float(cJSON_GetArrayItem(array, i));
    }
}

PondOverrides read_overrides(Arena *arena, const cJSON *request) {
    const cJSON *item;
    ARRAY(PondSetting) settings = {};
    cJSON_ArrayForEach(item, get_field(request, "settings")) {
        ARRAY_PUSH(arena, &settings,
                   (PondSetting){get_string(item, "name"), get_string(item, "json")});
    }
    ARRAY(PondClick) clicks = {};
    cJSON_ArrayForEach(item, get_field(request, "clicks")) {
        float at[2];
        read_floats(get_field(item, "at"), at, 2);
        ARRAY_PUSH(arena, &clicks,
                   (PondClick){.time = get_float(item, "time"), .x = at[0], .y = at[1]});
    }
    return (PondOverrides){get_string(request, "mesh"), settings.items, settings.count,
                           clicks.items, clicks.count};
}

static PondView read_view(const cJSON *request) {
    static const char *const names[] = {[POND_VIEW_COLOR] = "color",
                                        [POND_VIEW_DEPTH] = "depth",
                                        [POND_VIEW_SHADOW] = "shadow",
                                        [POND_VIEW_GRAB] = "grab"};
    for (int view = 0; view < COUNT_OF(names); view++) {
        if (string_field_equals(request, "view", names[view])) {
            return (PondView)view;
        }
    }
    return POND_VIEW_COLOR;
}

PondFrame read_frame(const Pond *pond, const cJSON *request, PondCamera *camera) {
    const cJSON *pose = get_field(request, "camera");
    read_floats(get_field(pose, "position"), camera->position, 3);
    read_floats(get_field(pose, "target"), camera->target, 3);
    camera->orthographic_size = get_float(pose, "orthographicSize");
    const cJSON *time = get_field(request, "time");
    return (PondFrame){
        .width = get_int(request, "width"),
        .height = get_int(request, "height"),
        .screen_width = get_int(request, "screenWidth"),
        .screen_height = get_int(request, "screenHeight"),
        .time = cJSON_IsNumber(time) ? to_float(time) : pond_start_time(pond),
        .samples = get_int(request, "samples"),
        .first_sample = get_int(request, "firstSample"),
        .view = read_view(request),
        .camera = cJSON_IsObject(pose) ? camera : nullptr,
        .unoptimised = get_bool(request, "unoptimised"),
        .disables_pass_reuse = get_bool(request, "disablesPassReuse"),
    };
}

PondWatch read_watch(const cJSON *request) {
    const cJSON *watch = get_field(request, "watch");
    return (PondWatch){
        .draw = get_int(watch, "draw"),
        .is_vertex = get_bool(watch, "isVertex"),
        .mark = get_int(watch, "mark"),
        .visit = get_int(watch, "visit"),
        .variable = get_int(watch, "variable"),
        .first_part = get_int(watch, "firstPart"),
        .part_count = get_int(watch, "partCount"),
        .low = get_float(watch, "low"),
        .high = get_float(watch, "high"),
    };
}
