#include "starter/preset_writer.h"

#include <stdio.h>
#include <stdlib.h>

constexpr int MAX_LINE_LENGTH = 100;
constexpr int INDENT_WIDTH = 2;

cJSON *writer_create_number(double number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.3g", number);
    return cJSON_CreateNumber(strtod(digits, nullptr));
}

void writer_add_numbers(cJSON *object, const char *key, const double *numbers, int count) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, writer_create_number(numbers[i]));
    }
}

cJSON *writer_append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

// Printing. cJSON_Print() indents with tabs and gives every member a line, so only scalars use
// cJSON.

static void print_unformatted(TextBuilder *text, const cJSON *json) {
    char *printed = cJSON_PrintUnformatted(json);
    if (!printed) {
        abort(); // out of memory
    }
    text_append(text, text_from(printed));
    cJSON_free(printed);
}

static void print_key(TextBuilder *text, const cJSON *member) {
    if (member->string) {
        print_unformatted(text, &(cJSON){.type = cJSON_String, .valuestring = member->string});
        text_appendf(text, ": ");
    }
}

static void print_on_one_line(TextBuilder *text, const cJSON *json) {
    print_key(text, json);
    if (!json->child) {
        print_unformatted(text, json);
        return;
    }
    text_appendf(text, "%s", cJSON_IsArray(json) ? "[" : "{ ");
    for (const cJSON *child = json->child; child; child = child->next) {
        print_on_one_line(text, child);
        text_appendf(text, "%s", child->next ? ", " : "");
    }
    text_appendf(text, "%s", cJSON_IsArray(json) ? "]" : " }");
}

static void print_indented(TextBuilder *text, const cJSON *json, int indent) {
    int start = text->length;
    print_on_one_line(text, json);
    if (!json->child || indent + text->length - start < MAX_LINE_LENGTH) {
        return;
    }
    text->length = start;
    print_key(text, json);
    text_appendf(text, "%c", cJSON_IsArray(json) ? '[' : '{');
    for (const cJSON *child = json->child; child; child = child->next) {
        text_appendf(text, "\n%*s", indent + INDENT_WIDTH, "");
        print_indented(text, child, indent + INDENT_WIDTH);
        text_appendf(text, "%s", child->next ? "," : "");
    }
    text_appendf(text, "\n%*s%c", indent, "", cJSON_IsArray(json) ? ']' : '}');
}

const char *writer_print(Arena *arena, const cJSON *json) {
    TextBuilder text = {.arena = arena};
    print_indented(&text, json, 0);
    text_appendf(&text, "\n");
    return text.chars;
}
