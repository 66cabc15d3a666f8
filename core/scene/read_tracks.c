// track = value | { "keys": [[time, value], ...], "loop", "step" }
#include <string.h>

#include "base/limits.h"
#include "scene/reader.h"

typedef enum { VALUE_NUMBER, VALUE_VECTOR, VALUE_COLOR, VALUE_ARRAY } ValueKind;

constexpr int MAX_ARRAY_DEPTH = 3;

// The required type of each value of a track.
typedef struct {
    ValueKind kind;
    int width;
    vec4s fallback;
    Range range;                  // of a number
    int minimum;                  // of a vector or a colour
    int lengths[MAX_ARRAY_DEPTH]; // of the nested arrays, outermost first
    int depth;
} ValueType;

static bool parse_hex_color(const char *text, float *color) {
    size_t length = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((length != 6 && length != 8) || text[length + 1]) {
        return false;
    }
    for (size_t i = 0; i < length / 2; i++) {
        char digits[] = {text[1 + 2 * i], text[2 + 2 * i], 0};
        color[i] = (float)strtol(digits, nullptr, 16) / 255;
    }
    return true;
}

static void read_color(Reader *reader, const Json *json, float *color) {
    color[3] = 1;
    if (json->type == JSON_ARRAY && (json->count == 3 || json->count == 4)) {
        read_components(reader, json, 3, 4, color);
    } else if (!parse_hex_color(json->string, color)) {
        report_wrong_type(
            reader, json,
            "expected a colour ([r, g, b], [r, g, b, a] or \"#rrggbb\"), but found %s");
    }
}

// A toggle is a number to the shader, but may be written as true or false.
static float read_scalar(Reader *reader, const Json *json, float fallback, Range range) {
    bool is_toggle = json->type == JSON_BOOL && range.minimum < 0;
    return is_toggle ? (float)json->number : read_number(reader, json, fallback, range);
}

static void read_nested(Reader *reader, const Json *json, const ValueType *type, int depth,
                        int width, float *numbers) {
    if (depth == type->depth) {
        *numbers = read_scalar(reader, json, 0, RANGE_ANY);
    } else if (json->type != JSON_ARRAY || json->count != type->lengths[depth]) {
        read_error(reader, json, "wrong-type",
                   "expected an array of length %d, like the first, but found %s",
                   type->lengths[depth], json_format_excerpt(&reader->scratch, json));
    } else {
        int stride = width / json->count;
        for (int i = 0; i < json->count; i++) {
            read_nested(reader, &json->children[i], type, depth + 1, stride,
                        numbers + (size_t)i * stride);
        }
    }
}

static void read_value(Reader *reader, const Json *json, const ValueType *type, float *numbers) {
    if (type->kind == VALUE_ARRAY) {
        read_nested(reader, json, type, 0, type->width, numbers);
        return;
    }
    memcpy(numbers, type->fallback.raw, sizeof(float) * type->width);
    if (type->kind == VALUE_NUMBER) {
        *numbers = read_scalar(reader, json, *numbers, type->range);
    } else if (type->kind == VALUE_COLOR) {
        read_color(reader, json, numbers);
    } else {
        read_components(reader, json, type->minimum, type->width, numbers);
    }
}

static bool is_keyframe(const Json *json) {
    return json->type == JSON_ARRAY && json->count == 2;
}

static void read_keys(Reader *reader, const Json *keys, const ValueType *type, Track *track) {
    float *times = ARENA_ARRAY(reader->arena, float, keys->count);
    float *numbers = ARENA_ARRAY(reader->arena, float, (size_t)keys->count * type->width);
    for (int i = 0; i < keys->count; i++) {
        const Json *key = &keys->children[i];
        if (!is_keyframe(key)) {
            report_wrong_type(reader, key, "expected a keyframe, [time, value], but found %s");
            continue;
        }
        times[i] = read_number(reader, &key->children[0], 0, RANGE_ANY);
        if (i > 0 && times[i] < times[i - 1]) {
            read_error(reader, key, "bad-value",
                       "keyframes must be in order of time, but %g follows %g", times[i],
                       times[i - 1]);
        }
        read_value(reader, &key->children[1], type, numbers + (size_t)i * type->width);
    }
    track->key_count = keys->count;
    track->times = times;
    track->numbers = numbers;
}

static Track read_keyframes(Reader *reader, const Json *json, const ValueType *type) {
    Track track = track_create_constant(reader->arena, type->fallback.raw, MIN(type->width, 4));
    read_object(reader, json, NAMES("keys", "loop", "step"));
    track.loops = read_bool(reader, json_find_member(json, "loop"), false);
    track.steps = read_bool(reader, json_find_member(json, "step"), false);
    const Json *keys = read_array(reader, read_required(reader, json, "keys"));
    if (!keys) {
        return track;
    }
    if (!keys->count) {
        report_wrong_type(reader, keys, "expected at least one keyframe, but found %s");
    } else if (type->kind == VALUE_ARRAY && keys->count > LIMIT_PRESET_VALUES / type->width) {
        read_error(reader, keys, "limit", "a preset may hold at most %d values",
                   LIMIT_PRESET_VALUES);
    } else {
        track.width = type->width;
        read_keys(reader, keys, type, &track);
    }
    if (track_is_animated(&track)) {
        float end = track.loops ? INFINITY : track.times[track.key_count - 1];
        reader->animated_until = fmaxf(reader->animated_until, end);
    }
    return track;
}

static Track read_track(Reader *reader, const Json *json, const ValueType *type) {
    if (!json) {
        return track_create_constant(reader->arena, type->fallback.raw, type->width);
    }
    if (json->type == JSON_OBJECT) {
        return read_keyframes(reader, json, type);
    }
    float *numbers = ARENA_ARRAY(reader->arena, float, type->width);
    read_value(reader, json, type, numbers);
    return (Track){.width = type->width, .key_count = 1, .numbers = numbers};
}

Track read_number_track(Reader *reader, const Json *json, float fallback, Range range) {
    return read_track(reader, json, &(ValueType){VALUE_NUMBER, 1, {{fallback}}, .range = range});
}

Track read_vector_track(Reader *reader, const Json *json, int minimum, int width, vec4s fallback) {
    return read_track(reader, json,
                      &(ValueType){VALUE_VECTOR, width, fallback, .minimum = minimum});
}

Track read_color_track(Reader *reader, const Json *json, vec4s fallback) {
    return read_track(reader, json, &(ValueType){VALUE_COLOR, 4, fallback});
}

const Json *get_first_value(const Json *json) {
    const Json *keys = json_find_member(json, "keys");
    bool has_key = json_is(keys, JSON_ARRAY) && keys->count && is_keyframe(&keys->children[0]);
    return has_key ? &keys->children[0].children[1] : json;
}

Track read_array_track(Reader *reader, const Json *json, int *columns, int *rows) {
    ValueType type = {.kind = VALUE_ARRAY, .width = 1};
    for (const Json *list = get_first_value(json);
         list->type == JSON_ARRAY && list->count && type.depth < MAX_ARRAY_DEPTH;
         list = list->children) {
        if (list->count > LIMIT_UNIFORM_SCALARS / type.width) {
            read_error(reader, json, "limit", "a uniform may hold at most %d numbers",
                       LIMIT_UNIFORM_SCALARS);
            return track_create_constant(reader->arena, type.fallback.raw, 1);
        }
        type.lengths[type.depth++] = list->count;
        type.width *= list->count;
    }
    *columns = type.depth > 1 ? type.lengths[type.depth - 1] : 0;
    *rows = type.depth > 2 ? type.lengths[1] : 0;
    return read_track(reader, json, &type);
}
