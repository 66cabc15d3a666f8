// Writes a function's statements: their comments, their variables' names and their line marks.
#include <string.h>

#include "shadergraph/generator.h"
#include "shadergraph/names.h"

#define INDENT "    "

const char *mark_line(Generator *generator, const Function *function, const Node *node) {
    if (!node) {
        return "";
    }
    MarkedNode marked = {node, function->root_node ? function->root_node : node};
    ARRAY_PUSH(generator->arena, &generator->marked_nodes, marked);
    return string_format(generator->arena, LINE_MARK "%d" LINE_MARK,
                         generator->marked_nodes.count - 1);
}

static void write_notes(Generator *generator, Function *function, const Node *node) {
    if (!node->notes.count || find_output(function, node, "notes")) {
        return;
    }
    remember_output(generator, function, node, "notes", (Value){});
    for (int i = 0; i < node->notes.count; i++) {
        StickyNote note = node->notes.items[i];
        bool has_title = *note.title && !string_equals(note.title, "New Note");
        const char *separator = has_title && *note.content ? ": " : "";
        append_comment(&function->body, INDENT,
                       string_format(generator->arena, "%s%s%s", has_title ? note.title : "",
                                     separator, note.content));
    }
}

static void write_comments(Generator *generator, Function *function, const Node *node) {
    if (node->group != function->current_group) {
        function->current_group = node->group;
        text_append(&function->body, text_from(function->body.length ? "\n" : ""));
        append_comment(&function->body, INDENT, node->group ? node->group->title : "");
    }
    // An input such as a property has no statement of its own to carry its notes.
    for (int i = 0; i < node->slots.count; i++) {
        if (node->slots.items[i].source) {
            write_notes(generator, function, node->slots.items[i].source->node);
        }
    }
    write_notes(generator, function, node);
}

void write_statement(Generator *generator, Function *function, Node *node, const char *code_format,
                     ...) {
    if (node) {
        write_comments(generator, function, node);
    }
    va_list arguments;
    va_start(arguments, code_format);
    const char *statement = string_vformat(generator->arena, code_format, arguments);
    va_end(arguments);
    text_appendf(&function->body, "%s" INDENT "%s\n", mark_line(generator, function, node),
                 statement);
}

const char *name_variable(Generator *generator, Function *function, const Node *node,
                          const char *subject, const char *noun) {
    Arena *arena = generator->arena;
    const char *name = "";
    if (node->group && node->group->result == node) {
        name = make_camel_case(arena, node->group->title, false);
    }
    if (!*name) {
        name = make_camel_case(arena, string_format(arena, "%s %s", subject ? subject : "", noun),
                               false);
    }
    return make_unique_name(arena, &function->names, name);
}

// A variable, with any members, swizzles and indices.
static bool is_trivial(const char *code) {
    while (is_identifier_char(*code) || (*code && strchr(".[]", *code))) {
        code++;
    }
    return !*code;
}

Value store_value(Generator *generator, Function *function, Node *node, const char *noun,
                  Value value) {
    if (!value.type || value.is_constant || is_trivial(value.code)) {
        return value;
    }
    const char *name = name_variable(generator, function, node, value.title, noun);
    write_statement(generator, function, node, "%s %s = %s;", get_type_name(value.type), name,
                    value.code);
    return (Value){value.type, name, .is_spatial = value.is_spatial};
}
