// Finds a node's row in node_table.c, and expands its placeholders.
#include <stdlib.h>
#include <string.h>

#include "shadergraph/generator.h"
#include "shadergraph/names.h"
#include "shadergraph/node_table.h"

#define SHARED_OUTPUT "#"

static bool satisfies_conditions(Arena *arena, const Node *node, const char *conditions) {
    while (conditions && *conditions) {
        const char *equals = strchr(conditions, '=');
        const char *path = text_copy(arena, (Text){conditions, (int)(equals - conditions)});
        char *end;
        if (strtol(equals + 1, &end, 10) != field_get_int(node->json, path)) {
            return false;
        }
        conditions = end + (*end == ' ');
    }
    return true;
}

// A null `output` selects the shared row.
static const NodeFormula *find_formula(Arena *arena, const Node *node, const Slot *output) {
    for (int i = 0; i < node_formula_count; i++) {
        const NodeFormula *row = &node_formulas[i];
        if (!code_mentions(row->kinds, node->kind)) {
            continue;
        }
        bool is_shared = row->output && string_equals(row->output, SHARED_OUTPUT);
        bool matches =
            is_shared ? !output
                      : output && (!row->output ||
                                   node_find_slot(node, text_from(row->output), true) == output);
        if (matches && satisfies_conditions(arena, node, row->when)) {
            return row;
        }
    }
    return nullptr;
}

static Value evaluate_row(Generator *generator, Function *function, Node *node,
                          const NodeFormula *row, ValueType type) {
    Value value = expand_formula(generator, function, node, row->formula, type);
    return store_value(generator, function, node, row->noun, value);
}

static Value evaluate_shared_row(Generator *generator, Function *function, Node *node) {
    const Value *known = find_output(function, node, SHARED_OUTPUT);
    if (known) {
        return *known;
    }
    const NodeFormula *row = find_formula(generator->arena, node, nullptr);
    Value value = evaluate_row(generator, function, node, row, row->type);
    remember_output(generator, function, node, SHARED_OUTPUT, value);
    return value;
}

bool evaluate_by_table(Generator *generator, Function *function, Slot *output, Value *result) {
    const NodeFormula *row = find_formula(generator->arena, output->node, output);
    if (row) {
        ValueType type = row->type ? row->type : resolve_slot_type(generator, function, output);
        *result = evaluate_row(generator, function, output->node, row, type);
    }
    return row;
}

static Value evaluate_slot(Generator *generator, Function *function, Node *node, Text key,
                           bool is_exact) {
    const char *bar = memchr(key.chars, '|', (size_t)key.length);
    Text name = {key.chars, bar ? (int)(bar - key.chars) : key.length};
    Slot *input = node_find_slot(node, name, false);
    if (input) {
        return evaluate_input(generator, function, input, VALUE_NONE, !is_exact);
    }
    if (bar) {
        Text fallback = {bar + 1, key.length - name.length - 1};
        return (Value){VALUE_FLOAT, text_copy(generator->arena, fallback)};
    }
    return report_missing_slot(generator, node, name);
}

static Value evaluate_tiled_uv(Generator *generator, Function *function, Node *node,
                               const char *transform) {
    const char *name = node_find_slot(node, text_from("UVs"), false) ? "UVs" : "UV";
    Value uv = evaluate_slot(generator, function, node, text_from(name), true);
    if (uv.type && transform) {
        uv.code =
            string_format(generator->arena, "%s * %s.xy + %s.zw", uv.code, transform, transform);
        uv.is_constant = false;
    }
    return uv;
}

static Value evaluate_texture_part(Generator *generator, Function *function, Node *node,
                                   Text part) {
    Arena *arena = generator->arena;
    Slot *input = node_find_input_of_type(node, VALUE_TEXTURE2D, VALUE_CUBEMAP);
    Slot *sampler = node_find_input_of_type(node, VALUE_SAMPLER, VALUE_SAMPLER);
    bool is_sampler = text_equals_string(part, "sampler");
    input = is_sampler && sampler && sampler->source ? sampler : input;
    Value value = input ? evaluate_input(generator, function, input, VALUE_NONE, false)
                        : report_missing_slot(generator, node, text_from("Texture"));
    if (!value.type) {
        return value;
    }
    const char *transform = get_texture_transform(arena, value);
    if (text_equals_string(part, "uv")) {
        return evaluate_tiled_uv(generator, function, node, transform);
    }
    if (text_equals_string(part, "transform")) {
        return transform ? (Value){VALUE_FLOAT4, transform, .title = value.title}
                         : make_constant(arena, VALUE_FLOAT4, (float[]){1, 1, 0, 0});
    }
    if (text_equals_string(part, "size")) {
        return (Value){VALUE_FLOAT4, get_texel_size(arena, value), .title = value.title};
    }
    value.code = is_sampler ? get_sampler_object(arena, value) : get_texture_object(arena, value);
    return value;
}

static Value read_stored_field(Arena *arena, const Node *node, Text path) {
    const cJSON *field = field_get(node->json, text_copy(arena, path));
    int component_count = cJSON_IsObject(field) ? cJSON_GetArraySize(field) : 1;
    return read_constant(arena, (ValueType)MAX(1, MIN(component_count, 4)), field);
}

static Value evaluate_placeholder(Generator *generator, Function *function, Node *node, Text key,
                                  bool is_exact) {
    Text rest = {key.chars + 1, key.length - 1};
    switch (key.chars[0]) {
    case '@':
        return evaluate_geometry(generator, function, text_copy(generator->arena, rest));
    case '#':
        return evaluate_shared_row(generator, function, node);
    case '.':
        return read_stored_field(generator->arena, node, rest);
    case ':':
        return evaluate_texture_part(generator, function, node, rest);
    case '!':
        return evaluate_slot(generator, function, node, rest, true);
    default:
        return evaluate_slot(generator, function, node, key, is_exact);
    }
}

// Returns the swizzle that `code` begins with, if `value` has its components.
static Text read_swizzle(const char *code, Value value) {
    static const char *const LETTERS[] = {"", "x", "xy", "xyz", "xyzw"};
    int length =
        *code == '.' && is_vector_type(value.type) ? (int)strspn(code + 1, LETTERS[value.type]) : 0;
    return (Text){code + 1, length && !is_identifier_char(code[1 + length]) ? length : 0};
}

static void append_operand(TextBuilder *code, const char *operand) {
    bool follows_minus = code->length && code->chars[code->length - 1] == '-';
    text_appendf(code, follows_minus && *operand == '-' ? "(%s)" : "%s", operand);
}

Value expand_formula(Generator *generator, Function *function, Node *node, const char *formula,
                     ValueType type) {
    Arena *arena = generator->arena;
    TextBuilder code = {.arena = arena};
    Value result = {type};
    const char *cursor = formula;
    for (const char *open; (open = strchr(cursor, '{'));) {
        text_append(&code, (Text){cursor, (int)(open - cursor)});
        cursor = strchr(open, '}') + 1;
        Text key = {open + 1, (int)(cursor - open) - 2};
        Value value = evaluate_placeholder(generator, function, node, key, *cursor == '.');
        if (!value.type) {
            return value;
        }
        Text mask = read_swizzle(cursor, value);
        if (mask.length) {
            value = swizzle_value(arena, value, mask);
            cursor += 1 + mask.length;
        }
        if (open == formula && !*cursor) {
            return convert_value(arena, value, type).type ? convert_value(arena, value, type)
                                                          : value;
        }
        append_operand(&code, value.code);
        result.title = result.title ? result.title : value.title;
        result.is_spatial |= value.is_spatial;
    }
    text_append(&code, text_from(cursor));
    result.code = code.chars;
    return result;
}
