#include "scene/reader.h"

#include "base/limits.h"

// Diagnostics

// Reports a copy of `source` at `json`, with the JSON path before its message.
static void add_diagnostic(Reader *reader, const Json *json, const Diagnostic *source) {
    Arena arena = {};
    Diagnostic diagnostic = *source;
    diagnostic.pos = source->severity == SEVERITY_ERROR ? json->pos : json->key_pos;
    const char *path = json_format_path(&arena, json);
    if (*path) {
        const MessageTemplate *original = &source->message_template;
        const char **arguments = ARENA_ARRAY(&arena, const char *, original->argument_count + 1);
        arguments[0] = path;
        for (int i = 0; i < original->argument_count; i++) {
            arguments[i + 1] = original->arguments[i];
        }
        diagnostic.message = string_format(&arena, "%s: %s", path, source->message);
        diagnostic.message_template =
            (MessageTemplate){string_format(&arena, "%%s: %s", original->format), arguments,
                              original->argument_count + 1};
    }
    diagnostics_add(reader->diagnostics, &diagnostic);
    reader->report_count++;
    arena_free(&arena);
}

void reader_forward(Reader *reader, const Json *json, Diagnostics *unlocated) {
    for (int i = 0; i < unlocated->list.count; i++) {
        add_diagnostic(reader, json, &unlocated->list.items[i]);
    }
    diagnostics_free(unlocated);
}

PRINTF_LIKE(5, 0)
static void report(Reader *reader, Severity severity, const Json *json, const char *code,
                   const char *format, va_list arguments) {
    Diagnostics unlocated = {};
    diagnostics_vreport(&unlocated, severity, (SourcePos){}, code, format, arguments);
    reader_forward(reader, json, &unlocated);
}

void read_error(Reader *reader, const Json *json, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(reader, SEVERITY_ERROR, json, code, format, arguments);
    va_end(arguments);
}

void read_warning(Reader *reader, const Json *json, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(reader, SEVERITY_WARNING, json, code, format, arguments);
    va_end(arguments);
}

void report_wrong_type(Reader *reader, const Json *json, const char *format) {
    read_error(reader, json, "wrong-type", format, json_format_excerpt(&reader->scratch, json));
}

static bool is_past_listing_limit(const Reader *reader) {
    return reader->report_count > 2 * LIMIT_DIAGNOSTICS;
}

void reader_add_candidate(const Reader *reader, Suggestion *suggestion, const char *name) {
    if (!is_past_listing_limit(reader)) {
        suggestion_add_candidate(suggestion, text_from(name));
    }
}

void reader_note_suggestion(Reader *reader, const Suggestion *suggestion) {
    if (suggestion->best.length) {
        report_note(reader->diagnostics, (SourcePos){}, "did you mean \"%.*s\"?",
                    TEXT_ARGS(suggestion->best));
    }
}

void reader_note_choices(Reader *reader, const char *const *names, const char *misspelled) {
    if (!reader->diagnostics->accepts_notes) {
        return;
    }
    Suggestion suggestion = {.misspelled = text_from(misspelled)};
    TextBuilder choices = {.arena = &reader->scratch};
    for (int i = 0; names[i]; i++) {
        suggestion_add_candidate(&suggestion, text_from(names[i]));
        text_appendf(&choices, "%s%s", i ? ", " : "", names[i]);
    }
    reader_note_suggestion(reader, &suggestion);
    if (!suggestion.best.length) {
        report_note(reader->diagnostics, (SourcePos){}, "the choices are %s", choices.chars);
    }
}

static int find_name(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++) {
        if (string_equals(names[i], name)) {
            return i;
        }
    }
    return -1;
}

// Containers

static const Json *read_typed(Reader *reader, const Json *json, JsonType type, const char *format) {
    if (json && json->type != type) {
        report_wrong_type(reader, json, format);
        return nullptr;
    }
    return json;
}

const Json *read_object(Reader *reader, const Json *json, const char *const *keys) {
    json = read_typed(reader, json, JSON_OBJECT, "expected an object, but found %s");
    for (int i = 0; json && keys && i < json->count; i++) {
        const Json *member = &json->children[i];
        if (find_name(keys, member->key) < 0) {
            read_warning(reader, member, "unknown-key", "this key is unknown and is ignored");
            reader_note_choices(reader, keys, member->key);
        }
    }
    return json;
}

const Json *read_array(Reader *reader, const Json *json) {
    return read_typed(reader, json, JSON_ARRAY, "expected an array, but found %s");
}

int read_count(Reader *reader, const Json *json, int limit) {
    if (json && json->count > limit) {
        read_error(reader, json, "limit", "there are %d items, and the limit is %d", json->count,
                   limit);
        return 0;
    }
    return json ? json->count : 0;
}

const Json *read_required(Reader *reader, const Json *object, const char *key) {
    const Json *member = json_find_member(object, key);
    if (object && !member) {
        read_error(reader, object, "missing-key", "\"%s\" is missing", key);
    }
    return member;
}

// Constants

const char *read_string(Reader *reader, const Json *json) {
    json = read_typed(reader, json, JSON_STRING, "expected a string, but found %s");
    return json ? json->string : nullptr;
}

bool read_bool(Reader *reader, const Json *json, bool fallback) {
    json = read_typed(reader, json, JSON_BOOL, "expected true or false, but found %s");
    return json ? json->number != 0 : fallback;
}

static void report_out_of_range(Reader *reader, const Json *json, Range range) {
    double number = json->number;
    if (range.minimum == -FLT_MAX) {
        read_error(reader, json, "bad-value",
                   "expected a number that fits in a 32-bit float, but found %g", number);
    } else if (number > range.maximum) {
        read_error(reader, json, "bad-value", "expected a number of at most %g, but found %g",
                   range.maximum, number);
    } else if (range.minimum == FLT_MIN) {
        read_error(reader, json, "bad-value", "expected a number above 0, but found %g", number);
    } else {
        read_error(reader, json, "bad-value", "expected a number of at least %g, but found %g",
                   range.minimum, number);
    }
}

float read_number(Reader *reader, const Json *json, float fallback, Range range) {
    if (!read_typed(reader, json, JSON_NUMBER, "expected a number, but found %s")) {
        return fallback;
    }
    float number = fabs(json->number) <= FLT_MAX ? (float)json->number : INFINITY;
    if (number < range.minimum || number > range.maximum) {
        report_out_of_range(reader, json, isinf(number) ? RANGE_ANY : range);
        return fallback;
    }
    return number;
}

int read_integer(Reader *reader, const Json *json, int fallback, Range range) {
    if (json && (json->type != JSON_NUMBER || json->number != floor(json->number))) {
        report_wrong_type(reader, json, "expected an integer, but found %s");
        return fallback;
    }
    return (int)fmin(read_number(reader, json, (float)fallback, range), INT32_MAX);
}

int read_choice(Reader *reader, const Json *json, const char *const *choices, int fallback) {
    const char *name = read_string(reader, json);
    int index = name ? find_name(choices, name) : fallback;
    if (name && index < 0) {
        read_error(reader, json, "bad-value", "\"%.60s\" is unknown", name);
        reader_note_choices(reader, choices, name);
        return fallback;
    }
    return index;
}

StringArray read_strings(Reader *reader, const Json *json, int limit) {
    StringArray strings = {};
    int count = read_count(reader, read_array(reader, json), limit);
    for (int i = 0; i < count; i++) {
        const char *string = read_string(reader, &json->children[i]);
        if (string) {
            ARRAY_PUSH(reader->arena, &strings, string_copy(reader->arena, string));
        }
    }
    return strings;
}

void read_components(Reader *reader, const Json *json, int minimum, int maximum, float *numbers) {
    if (!json) {
        return;
    }
    if (json->type == JSON_ARRAY && json->count >= minimum && json->count <= maximum) {
        for (int i = 0; i < json->count; i++) {
            numbers[i] = read_number(reader, &json->children[i], numbers[i], RANGE_ANY);
        }
        return;
    }
    const char *excerpt = json_format_excerpt(&reader->scratch, json);
    if (minimum == maximum) {
        read_error(reader, json, "wrong-type", "expected an array of %d numbers, but found %s",
                   maximum, excerpt);
    } else {
        read_error(reader, json, "wrong-type",
                   "expected an array of %d to %d numbers, but found %s", minimum, maximum,
                   excerpt);
    }
}

void read_vector(Reader *reader, const Json *json, int count, float *numbers) {
    read_components(reader, json, count, count, numbers);
}
