#include "shaderlab/template.h"

#include <assert.h>
#include <string.h>

static const char NAME_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz_";

typedef struct {
    const char *text;
    ARRAY(TemplateValues *) items;
} Value;

static Value *get_or_add_value(TemplateValues *values, const char *name) {
    Value *value = map_get(&values->by_name, text_from(name));
    if (!value) {
        value = ARENA_NEW(values->arena, Value);
        map_put(values->arena, &values->by_name, text_from(name), value);
    }
    return value;
}

void template_set(TemplateValues *values, const char *name, const char *value) {
    if (value) {
        get_or_add_value(values, name)->text = value;
    }
}

void template_set_flag(TemplateValues *values, const char *name, bool is_set) {
    template_set(values, name, is_set ? "" : nullptr);
}

TemplateValues *template_add(TemplateValues *values, const char *list) {
    TemplateValues *item = ARENA_NEW(values->arena, TemplateValues);
    *item = (TemplateValues){.arena = values->arena, .outer = values};
    Value *value = get_or_add_value(values, list);
    ARRAY_PUSH(values->arena, &value->items, item);
    return item;
}

// Reads the name at `*next`. null if it is not set.
static const Value *read_value(const TemplateValues *values, const char **next) {
    Text name = {*next, (int)strspn(*next, NAME_CHARACTERS)};
    *next += name.length;
    const Value *value = nullptr;
    for (; values && !value; values = values->outer) {
        value = map_get(&values->by_name, name);
    }
    return value;
}

static const char *get_next_line(const char *line) {
    const char *end = strchr(line, '\n');
    assert(end);
    return end + 1;
}

static void fill_line(TextBuilder *output, const TemplateValues *values, const char *next) {
    for (;;) {
        Text plain = {next, (int)strcspn(next, "$\n")};
        text_append(output, plain);
        next += plain.length;
        if (*next++ != '$') {
            break;
        }
        bool has_braces = *next == '{';
        next += has_braces;
        const Value *value = read_value(values, &next);
        assert(value && value->text);
        text_append(output, text_from(value->text));
        next += has_braces;
    }
    text_append(output, text_from("\n"));
}

static bool evaluate_condition(const TemplateValues *values, const char *next) {
    bool is_true = false;
    while (*next++ == ' ') {
        bool is_negated = *next == '!';
        next += is_negated;
        is_true |= (read_value(values, &next) != nullptr) != is_negated;
    }
    return is_true;
}

static const char *fill_block(TextBuilder *output, const TemplateValues *values, const char *line);

// These two return the line of the @end.
static const char *fill_if(TextBuilder *output, const TemplateValues *values, const char *line) {
    bool is_true = evaluate_condition(values, line + strlen("@if"));
    line = fill_block(is_true ? output : nullptr, values, get_next_line(line));
    if (string_starts_with(line, "@else")) {
        line = fill_block(is_true ? nullptr : output, values, get_next_line(line));
    }
    return line;
}

static const char *fill_each(TextBuilder *output, const TemplateValues *values, const char *line) {
    const char *name = line + strlen("@each ");
    const Value *list = read_value(values, &name);
    for (int i = 0; output && list && i < list->items.count; i++) {
        fill_block(output, list->items.items[i], get_next_line(line));
    }
    return fill_block(nullptr, values, get_next_line(line));
}

// Returns the line of the @else or @end that stops it. With no `output`, only skips.
static const char *fill_block(TextBuilder *output, const TemplateValues *values, const char *line) {
    for (; *line; line = get_next_line(line)) {
        if (*line != '@') {
            if (output) {
                fill_line(output, values, line);
            }
        } else if (string_starts_with(line, "@if")) {
            line = fill_if(output, values, line);
        } else if (string_starts_with(line, "@each")) {
            line = fill_each(output, values, line);
        } else if (line[1] != '@') {
            break;
        }
    }
    return line;
}

const char *template_fill(const TemplateValues *values, LibrarySources *library, const char *path) {
    TextBuilder output = {.arena = values->arena};
    fill_block(&output, values, library_get_text(library, path));
    return output.chars;
}
