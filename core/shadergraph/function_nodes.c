// The nodes that call a function of their own: Sub Graph and Custom Function.
#include <string.h>

#include "shadergraph/generator.h"
#include "shadergraph/names.h"

constexpr int SOURCE_TYPE_FILE = 0;

typedef struct {
    int slot_id;
    const char *name;
    ValueType type;
} CallOutput;

typedef struct {
    const char *name;
    TextBuilder arguments;
    ARRAY(CallOutput) outputs;
    bool returns_output; // its one output is the return value, and not an `out` parameter
    bool is_spatial;
} Call;

static void append_item(TextBuilder *list, const char *item) {
    text_appendf(list, "%s%s", list->length ? ", " : "", item);
}

static const char *get_list_text(const TextBuilder *list) {
    return list->length ? list->chars : "";
}

// Writes the call, stores all its outputs, and returns the one for `output`.
static Value write_call(Generator *generator, Function *function, const Slot *output, Call *call) {
    Node *node = output->node;
    for (int i = 0; i < call->outputs.count; i++) {
        CallOutput item = call->outputs.items[i];
        bool is_unnamed = call->outputs.count == 1 && string_starts_with(item.name, "Out");
        const char *noun = !is_unnamed                             ? item.name
                           : string_equals(node->kind, "SubGraph") ? node->title
                                                                   : "result";
        Value value = {item.type, name_variable(generator, function, node, nullptr, noun),
                       .is_spatial = call->is_spatial};
        remember_output(generator, function, node, get_output_key(generator, item.slot_id), value);
        if (call->returns_output) {
            write_statement(generator, function, node, "%s %s = %s(%s);", get_type_name(item.type),
                            value.code, call->name, get_list_text(&call->arguments));
        } else {
            write_statement(generator, function, node, "%s %s;", get_type_name(item.type),
                            value.code);
            append_item(&call->arguments, value.code);
        }
    }
    if (!call->returns_output) {
        write_statement(generator, function, node, "%s(%s);", call->name,
                        get_list_text(&call->arguments));
    }
    const Value *value = find_output(function, node, get_output_key(generator, output->id));
    return value ? *value : report_missing_slot(generator, node, text_from(output->name));
}

static const File *find_asset(Generator *generator, const Node *node, const char *guid) {
    const char *name = find_asset_name(generator, guid);
    const File *file = name ? files_find(generator->reader->files, name) : nullptr;
    if (!file) {
        report_error(generator->diagnostics, node_get_location(node), "missing-file",
                     "the node \"%s\" needs the file whose .meta file has the GUID \"%s\"",
                     node->title, guid);
    }
    return file;
}

// Subgraphs

static void write_subgraph_body(Generator *generator, Function *callee, TextBuilder *outputs) {
    Arena *arena = generator->arena;
    Node *output_node = callee->graph->output;
    int count = output_node->slots.count;
    const char **names = ARENA_ARRAY(arena, const char *, count);
    Value *values = ARENA_ARRAY(arena, Value, count);
    for (int i = 0; i < count; i++) {
        Slot *slot = &output_node->slots.items[i];
        values[i] = evaluate_input(generator, callee, slot, VALUE_NONE, true);
        callee->has_failed |= !values[i].type;
        names[i] =
            make_unique_name(arena, &callee->names, make_camel_case(arena, slot->name, false));
    }
    for (int i = 0; i < count && !callee->has_failed; i++) {
        const char *code = get_argument_code(arena, values[i]);
        if (count == 1) {
            write_statement(generator, callee, output_node, "return %s;", code);
            continue;
        }
        write_statement(generator, callee, output_node, "%s = %s;", names[i], code);
        append_item(outputs,
                    string_format(arena, "out %s %s",
                                  get_type_name(output_node->slots.items[i].type), names[i]));
    }
}

static void write_subgraph(Generator *generator, Graph *graph, const Node *root_node) {
    Arena *arena = generator->arena;
    Function *callee = create_function(generator, graph, STAGE_SUBGRAPH);
    map_put(arena, &generator->subgraphs, text_from(graph->file), callee);
    callee->root_node = root_node;
    const char *title = make_camel_case(arena, get_file_stem(arena, graph->file), true);
    callee->name = make_unique_name(arena, &generator->global_names,
                                    string_format(arena, "%sSubgraph", title));
    TextBuilder outputs = {.arena = arena};
    write_subgraph_body(generator, callee, &outputs);
    TextBuilder parameters = {.arena = arena};
    for (int i = 0; i < callee->parameters.count; i++) {
        Value value = callee->parameters.items[i].value;
        append_item(&parameters,
                    string_format(arena, "%s %s", get_type_name(value.type), value.code));
    }
    if (outputs.length) {
        append_item(&parameters, outputs.chars);
    }
    const Node *output_node = graph->output;
    bool returns_output = output_node->slots.count == 1;
    if (!callee->has_failed) {
        text_appendf(&generator->functions, "%s%s %s(%s) {\n%s}\n\n",
                     mark_line(generator, callee, root_node),
                     returns_output ? get_type_name(output_node->slots.items[0].type) : "void",
                     callee->name, get_list_text(&parameters), callee->body.chars);
    }
    callee->is_complete = true;
}

static const Function *load_subgraph(Generator *generator, const Function *caller,
                                     const Node *node) {
    const char *guid =
        json_find_guid(generator->arena, field_get(node->json, "m_SerializedSubGraph"));
    const File *file = find_asset(generator, node, guid);
    Graph *graph = file ? graph_read(generator->reader, file) : nullptr;
    if (!graph) {
        return nullptr;
    }
    if (!graph->output || !string_equals(graph->output->kind, "SubGraphOutput")) {
        report_error(generator->diagnostics, node_get_location(node), "bad-graph",
                     "the node \"%s\" refers to \"%s\", which is not a subgraph", node->title,
                     graph->file);
        return nullptr;
    }
    if (!map_get(&generator->subgraphs, text_from(graph->file))) {
        write_subgraph(generator, graph, caller->root_node ? caller->root_node : node);
    }
    const Function *callee = map_get(&generator->subgraphs, text_from(graph->file));
    if (!callee->is_complete) {
        report_error(generator->diagnostics, node_get_location(node), "bad-graph",
                     "the subgraph \"%s\" contains itself", graph->file);
    }
    return callee->is_complete && !callee->has_failed ? callee : nullptr;
}

// Returns the item of the list `values` that is at the index of `key` in the list `keys`.
static const cJSON *find_paired_item(const Node *node, const char *keys, const char *values,
                                     const char *key) {
    const cJSON *value = field_get_first_item(node->json, values);
    for (auto item = field_get_first_item(node->json, keys); item && value; item = item->next) {
        if (string_equals(field_get_string(item, ""), key)) {
            return value;
        }
        value = value->next;
    }
    return nullptr;
}

static Value get_dropdown_index(Arena *arena, const Node *node, const Property *dropdown) {
    const cJSON *selection =
        find_paired_item(node, "m_Dropdowns", "m_DropdownSelectedEntries", dropdown->name);
    float selected = field_get_float(dropdown->json, "m_Value");
    int index = 0;
    FOR_EACH_ITEM(entry, dropdown->json, "m_Entries") {
        if (string_equals(field_get_string(entry, "displayName"),
                          field_get_string(selection, ""))) {
            selected = (float)index;
        }
        index++;
    }
    return make_constant(arena, VALUE_FLOAT, (float[4]){selected});
}

static Value evaluate_argument(Generator *generator, Function *function, Node *node,
                               const Parameter *parameter) {
    Arena *arena = generator->arena;
    const Property *property = parameter->property;
    if (parameter->kind == PARAMETER_GEOMETRY) {
        return evaluate_geometry(generator, function, parameter->value.code);
    }
    if (parameter->kind == PARAMETER_DROPDOWN) {
        return get_dropdown_index(arena, node, property);
    }
    const cJSON *id = find_paired_item(node, "m_PropertyGuids", "m_PropertyIds", property->guid);
    Slot *input = id ? node_find_slot_by_id(node, field_get_int(id, ""), false)
                     : node_find_slot(node, text_from(property->name), false);
    if (parameter->kind == PARAMETER_IS_CONNECTED) {
        return make_constant(arena, VALUE_BOOL, (float[4]){input && input->source});
    }
    // The caller may have been saved before the subgraph had this property.
    Slot default_input = {property->json, node, "", property->title, .type = property->type};
    return evaluate_input(generator, function, input ? input : &default_input, property->type,
                          true);
}

Value evaluate_subgraph_node(Generator *generator, Function *function, Slot *output) {
    Node *node = output->node;
    const Function *callee = load_subgraph(generator, function, node);
    if (!callee) {
        return (Value){};
    }
    Call call = {callee->name, {.arena = generator->arena}};
    for (int i = 0; i < callee->parameters.count; i++) {
        Value value = evaluate_argument(generator, function, node, &callee->parameters.items[i]);
        if (!value.type) {
            return value;
        }
        append_item(&call.arguments, get_argument_code(generator->arena, value));
        call.is_spatial |= value.is_spatial;
    }
    const Node *output_node = callee->graph->output;
    for (int i = 0; i < output_node->slots.count; i++) {
        const Slot *slot = &output_node->slots.items[i];
        ARRAY_PUSH(generator->arena, &call.outputs, (CallOutput){slot->id, slot->name, slot->type});
    }
    call.returns_output = call.outputs.count == 1;
    return write_call(generator, function, output, &call);
}

// Custom functions

static bool is_bare_resource(const Slot *slot) {
    return (is_texture_type(slot->type) || slot->type == VALUE_SAMPLER) &&
           field_get_int_or(slot->json, "m_BareResource", true);
}

// Unity passes a boolean as a float.
static ValueType get_parameter_type(const Slot *slot) {
    return slot->type == VALUE_BOOL ? VALUE_FLOAT : slot->type;
}

static const char *list_parameters(Arena *arena, const Node *node) {
    TextBuilder list = {.arena = arena};
    for (int is_output = 0; is_output < 2; is_output++) {
        for (int i = 0; i < node->slots.count; i++) {
            const Slot *slot = &node->slots.items[i];
            const char *type = is_bare_resource(slot) ? get_object_type_name(slot->type)
                                                      : get_type_name(get_parameter_type(slot));
            if (slot->is_output == is_output) {
                append_item(&list, string_format(arena, "%s%s %s", is_output ? "out " : "", type,
                                                 make_identifier(arena, slot->name)));
            }
        }
    }
    return get_list_text(&list);
}

// Appends one line of a body, with Unity's token for the node's precision replaced.
static void append_body_line(TextBuilder *code, Text line) {
    static const char TOKEN[] = "$precision";
    for (int i = 0; i < line.length; i++) {
        if (string_starts_with(line.chars + i, TOKEN)) {
            text_append(code, text_from("float"));
            i += (int)strlen(TOKEN) - 1;
        } else if ((uint8_t)line.chars[i] >= ' ' || line.chars[i] == '\t') {
            text_append(code, (Text){line.chars + i, 1});
        }
    }
    text_append(code, text_from("\n"));
}

// Returns the function's name. Nodes with the same name but different code get different names.
static const char *write_inline_function(Generator *generator, const Function *function,
                                         const Node *node, const char *name) {
    Arena *arena = generator->arena;
    const char *parameters = list_parameters(arena, node);
    const char *body = field_get_string(node->json, "m_FunctionBody");
    Text key = text_from(string_format(arena, "%s(%s) %s", name, parameters, body));
    const char *known = map_get(&generator->declared, key);
    if (known) {
        return known;
    }
    char *unique_name = string_copy(arena, make_unique_name(arena, &generator->global_names, name));
    map_put(arena, &generator->declared, key, unique_name);
    const char *mark = mark_line(generator, function, node);
    text_appendf(&generator->functions, "%svoid %s(%s) {\n", mark, unique_name, parameters);
    while (*body) {
        Text line = {body, (int)strcspn(body, "\n")};
        text_appendf(&generator->functions, "%s    ", mark);
        append_body_line(&generator->functions, line);
        body += line.length + (body[line.length] != '\0');
    }
    text_appendf(&generator->functions, "}\n\n");
    return unique_name;
}

// Includes the node's file, and returns the name of the function in it, or null.
static const char *include_function_file(Generator *generator, const Function *function,
                                         const Node *node, const char *stem) {
    Arena *arena = generator->arena;
    const File *file =
        find_asset(generator, node, field_get_string(node->json, "m_FunctionSource"));
    if (!file) {
        return nullptr;
    }
    const char *text = file_get_text(file).chars;
    char *path =
        string_format(arena, "#include \"%s\"",
                      make_plain_text(arena, text_from(get_relative_path(generator, file->name))));
    if (!map_get(&generator->declared, text_from(path))) {
        map_put(arena, &generator->declared, text_from(path), path);
        text_appendf(&generator->functions, "%s%s\n\n", mark_line(generator, function, node), path);
        text_appendf(&generator->included_code, "%s\n", text);
        generator->has_nested_includes |= strstr(text, "#include") != nullptr;
    }
    // The suffix is the node's precision. Both compute alike here, so either serves.
    const char *single = string_format(arena, "%s_float", stem);
    const char *half = string_format(arena, "%s_half", stem);
    return !code_mentions(text, single) && code_mentions(text, half) ? half : single;
}

static bool append_custom_arguments(Generator *generator, Function *function, Node *node,
                                    Call *call) {
    Arena *arena = generator->arena;
    for (int i = 0; i < node->slots.count; i++) {
        Slot *slot = &node->slots.items[i];
        if (slot->is_output) {
            CallOutput output = {slot->id, slot->name, get_parameter_type(slot)};
            ARRAY_PUSH(arena, &call->outputs, output);
            continue;
        }
        Value value = evaluate_input(generator, function, slot, VALUE_NONE, false);
        if (!value.type) {
            return false;
        }
        append_item(&call->arguments, !is_bare_resource(slot) ? get_argument_code(arena, value)
                                      : slot->type == VALUE_SAMPLER
                                          ? get_sampler_object(arena, value)
                                          : get_texture_object(arena, value));
        call->is_spatial |= value.is_spatial;
    }
    return true;
}

Value evaluate_custom_function_node(Generator *generator, Function *function, Slot *output) {
    Arena *arena = generator->arena;
    Node *node = output->node;
    Call call = {.arguments = {.arena = arena}};
    // Code that the shader does not use may not compile, and would then fail every preview.
    if ((generator->is_preview && !node->is_used) ||
        !append_custom_arguments(generator, function, node, &call)) {
        return (Value){};
    }
    generator->has_custom_code = true;
    const char *stem = make_identifier(arena, field_get_string(node->json, "m_FunctionName"));
    call.name = field_get_int(node->json, "m_SourceType") == SOURCE_TYPE_FILE
                    ? include_function_file(generator, function, node, stem)
                    : write_inline_function(generator, function, node,
                                            string_format(arena, "%s_float", stem));
    return call.name ? write_call(generator, function, output, &call) : (Value){};
}
