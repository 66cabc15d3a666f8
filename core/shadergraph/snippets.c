#include "shadergraph/snippets.h"

#include <string.h>

#include "shadergraph/names.h"

static const unsigned char NODE_FUNCTIONS[] = {
#embed "hlsl/nodes.hlsl" suffix(, )
    0};
static const unsigned char URP_FUNCTIONS[] = {
#embed "hlsl/urp.hlsl" suffix(, )
    0};
static const unsigned char BUILTIN_FUNCTIONS[] = {
#embed "hlsl/builtin.hlsl" suffix(, )
    0};
static const unsigned char SHADER_TEMPLATE[] = {
#embed "hlsl/shader.template" suffix(, )
    0};

// A definition with this type is written once for each vector size.
#define GENERIC_TYPE "floatN"
// A definition with this word exists for each of a noise node's two hashes.
#define VARIANT_WORD "Variant"

typedef struct {
    const char *name;
    const char *text;
    bool is_used;
} Snippet;

typedef ARRAY(Snippet) SnippetList;

static const char *replace_all(Arena *arena, const char *text, const char *old,
                               const char *new_text) {
    TextBuilder result = {.arena = arena};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        text_appendf(&result, "%.*s%s", (int)(found - text), text, new_text);
    }
    text_append(&result, text_from(text));
    return result.chars;
}

// The name is the second word of the first line that is not a comment.
static const char *read_snippet_name(Arena *arena, const char *text) {
    while (string_starts_with(text, "//")) {
        text = strchr(text, '\n') + 1;
    }
    return text_copy(arena, read_identifier(strchr(text, ' ') + 1));
}

// Definitions are separated by empty lines, and follow those that they use. The first paragraph
// describes the file.
static void split_snippets(Arena *arena, SnippetList *snippets, const unsigned char *file) {
    for (const char *start = strstr((const char *)file, "\n\n"); start;) {
        start += 2;
        const char *end = strstr(start, "\n\n");
        const char *text =
            text_copy(arena, (Text){start, end ? (int)(end - start) : (int)strlen(start) - 1});
        for (int i = 0; i < (strstr(text, VARIANT_WORD) ? 2 : 1); i++) {
            const char *variant = replace_all(arena, text, VARIANT_WORD, i ? "Legacy" : "");
            ARRAY_PUSH(arena, snippets, (Snippet){read_snippet_name(arena, variant), variant});
        }
        start = end;
    }
}

static void add_identifiers(Arena *arena, Map *identifiers, const char *code) {
    while (*code) {
        Text name = read_identifier(code);
        if (name.length) {
            map_put(arena, identifiers, name, identifiers);
        }
        code += string_starts_with(code, "//") ? (int)strcspn(code, "\n") : MAX(name.length, 1);
    }
}

// A definition is a name that follows a type or #define at the start of a line.
static bool code_defines(const char *code, const char *name) {
    for (const char *line = code; line; line = strchr(line + 1, '\n')) {
        const char *first = line + strspn(line, "\n#");
        Text type = read_identifier(first);
        if (type.length && first[type.length] == ' ' && !text_equals_string(type, "return") &&
            text_equals_string(read_identifier(first + type.length + 1), name)) {
            return true;
        }
        if (!*line) {
            break;
        }
    }
    return false;
}

// Generic calls are always in a statement that declares their type, so other sizes are left out.
static bool is_called_with_type(const char *code, const char *name, const char *type) {
    for (const char *call = strstr(code, name); call; call = strstr(call + 1, name)) {
        const char *line = call;
        while (line > code && line[-1] != '\n') {
            line--;
        }
        line += strcspn(line, " ");
        if (text_equals_string(read_identifier(line + strspn(line, " ")), type)) {
            return true;
        }
    }
    return false;
}

static void append_snippet(TextBuilder *output, const Snippet *snippet, const char *code) {
    static const char *const TYPES[] = {"float", "float2", "float3", "float4"};
    if (!strstr(snippet->text, GENERIC_TYPE)) {
        text_appendf(output, "%s\n\n", snippet->text);
        return;
    }
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (is_called_with_type(code, snippet->name, TYPES[i])) {
            text_appendf(output, "%s\n\n",
                         replace_all(output->arena, snippet->text, GENERIC_TYPE, TYPES[i]));
        }
    }
}

void append_used_functions(TextBuilder *output, bool is_builtin, const char *code,
                           const char *user_code) {
    Arena *arena = output->arena;
    SnippetList snippets = {};
    split_snippets(arena, &snippets, is_builtin ? BUILTIN_FUNCTIONS : URP_FUNCTIONS);
    split_snippets(arena, &snippets, NODE_FUNCTIONS);
    Map identifiers = {};
    add_identifiers(arena, &identifiers, code);
    add_identifiers(arena, &identifiers, user_code);
    for (int i = snippets.count - 1; i >= 0; i--) {
        Snippet *snippet = &snippets.items[i];
        snippet->is_used = map_get(&identifiers, text_from(snippet->name)) &&
                           !code_defines(user_code, snippet->name);
        if (snippet->is_used) {
            add_identifiers(arena, &identifiers, snippet->text);
        }
    }
    for (int i = 0; i < snippets.count; i++) {
        if (snippets.items[i].is_used) {
            append_snippet(output, &snippets.items[i], code);
        }
    }
}

static void append_template_line(TextBuilder *output, const char *line, const Map *variables) {
    while (*line == '?') {
        bool is_negated = line[1] == '!';
        Text name = read_identifier(line + 1 + is_negated);
        if ((map_get(variables, name) != nullptr) == is_negated) {
            return;
        }
        line = name.chars + name.length + (name.chars[name.length] == ' ');
    }
    for (;;) {
        Text literal = {line, (int)strcspn(line, "$\n")};
        text_append(output, literal);
        if (line[literal.length] != '$') {
            break;
        }
        Text name = read_identifier(line + literal.length + 1);
        const char *value = map_get(variables, name);
        text_append(output, text_from(value ? value : ""));
        // A second dollar sign separates the name from letters that follow it.
        line = name.chars + name.length + (name.chars[name.length] == '$');
    }
    text_append(output, text_from("\n"));
}

void append_template(TextBuilder *output, const char *name, const Map *variables) {
    const char *heading = string_format(output->arena, "\n@@ %s\n", name);
    const char *line = strstr((const char *)SHADER_TEMPLATE, heading) + strlen(heading);
    for (; *line && !string_starts_with(line, "@@"); line = strchr(line, '\n') + 1) {
        append_template_line(output, line, variables);
    }
}
