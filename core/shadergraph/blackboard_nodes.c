// The nodes that read the blackboard: properties, keywords and dropdowns.
#include "shadergraph/generator.h"
#include "shadergraph/names.h"

constexpr int KEYWORD_ON_SLOT = 1;
constexpr int KEYWORD_OFF_SLOT = 2;

static Value report_missing_item(Generator *generator, const Node *node) {
    report_error(generator->diagnostics, node_get_location(node), "bad-graph",
                 "the node \"%s\" reads an item that is not on the blackboard", node->title);
    return (Value){};
}

// Returns the subgraph's parameter for `property`, which is added on first use.
static Value use_parameter(Generator *generator, Function *function, ParameterKind kind,
                           const Property *property, ValueType type) {
    Arena *arena = generator->arena;
    for (int i = 0; i < function->parameters.count; i++) {
        const Parameter *parameter = &function->parameters.items[i];
        if (parameter->kind == kind && parameter->property == property) {
            return parameter->value;
        }
    }
    const char *words = kind == PARAMETER_IS_CONNECTED
                            ? string_format(arena, "has %s", property->title)
                            : property->title;
    const char *name =
        make_unique_name(arena, &function->names, make_camel_case(arena, words, false));
    Parameter parameter = {kind, property, {type, name, .title = property->title}};
    ARRAY_PUSH(arena, &function->parameters, parameter);
    return parameter.value;
}

// Versions 1 and 3 of an HDR color hold linear values, whatever the project's color space.
static bool is_linear_color(const Property *property) {
    return string_equals(property->kind, "Color") && field_get_int(property->json, "m_ColorMode") &&
           field_get_int(property->json, "m_SGVersion") % 2;
}

static Value read_uniform(Generator *generator, Property *property) {
    if (property->type == VALUE_SAMPLER) {
        return declare_sampler(generator, property->value);
    }
    if (property->type == VALUE_GRADIENT) {
        return declare_gradient(generator, property->json, property->title);
    }
    property = declare_property(generator, &generator->properties, property);
    property->is_used = true;
    return (Value){property->type, property->name, .property = property, .title = property->title};
}

Value evaluate_property_node(Generator *generator, Function *function, Slot *output) {
    Node *node = output->node;
    Property *property = node_find_property(node);
    if (!property) {
        return report_missing_item(generator, node);
    }
    bool is_parameter = function->stage == STAGE_SUBGRAPH;
    if (!property->type || (is_parameter && property->type == VALUE_VIRTUAL_TEXTURE)) {
        report_unsupported(generator->diagnostics, node_get_location(node),
                           "the node \"%s\" (%s) is not supported", node->title,
                           get_class_name(property->json));
        return (Value){};
    }
    Value value = is_parameter ? use_parameter(generator, function, PARAMETER_PROPERTY, property,
                                               property->type)
                               : read_uniform(generator, property);
    if (!is_linear_color(property)) {
        return value;
    }
    Value color = {value.type, string_format(generator->arena, "GraphHdrColor(%s)", value.code)};
    return store_value(generator, function, node, property->title, color);
}

Value evaluate_connection_branch_node(Generator *generator, Function *function, Slot *output) {
    Node *node = output->node;
    const Slot *input = node_find_slot_by_id(node, 0, false);
    const Property *property =
        input && input->source ? node_find_property(input->source->node) : nullptr;
    const char *formula = property ? "{1}" : "{2}";
    if (property && function->stage == STAGE_SUBGRAPH) {
        Value flag =
            use_parameter(generator, function, PARAMETER_IS_CONNECTED, property, VALUE_BOOL);
        formula = string_format(generator->arena, "%s ? {1} : {2}", flag.code);
    }
    ValueType type = resolve_slot_type(generator, function, output);
    return store_value(generator, function, node, "chosen",
                       expand_formula(generator, function, node, formula, type));
}

Value evaluate_dropdown_node(Generator *generator, Function *function, Slot *output) {
    Node *node = output->node;
    const Property *dropdown = node_find_property(node);
    if (!dropdown || function->stage != STAGE_SUBGRAPH ||
        !field_get_first_item(dropdown->json, "m_Entries")) {
        return report_missing_item(generator, node);
    }
    Value choice = use_parameter(generator, function, PARAMETER_DROPDOWN, dropdown, VALUE_FLOAT);
    TextBuilder formula = {.arena = generator->arena};
    int index = 0;
    FOR_EACH_ITEM(entry, dropdown->json, "m_Entries") {
        if (entry->next) {
            text_appendf(&formula, "%s == %d ? ", choice.code, index++);
        }
        text_appendf(&formula, "{%d}%s", field_get_int(entry, "id"), entry->next ? " : " : "");
    }
    ValueType type = resolve_slot_type(generator, function, output);
    return store_value(generator, function, node, "chosen",
                       expand_formula(generator, function, node, formula.chars, type));
}

typedef struct {
    const char *keyword;
    int slot_id;
    Value value;
} KeywordCase;

typedef ARRAY(KeywordCase) KeywordCases;

static KeywordCases list_keyword_cases(Arena *arena, const Property *keyword) {
    KeywordCases cases = {};
    if (!field_get_int(keyword->json, "m_KeywordType")) {
        ARRAY_PUSH(arena, &cases, (KeywordCase){keyword->name, KEYWORD_ON_SLOT});
        ARRAY_PUSH(arena, &cases, (KeywordCase){"", KEYWORD_OFF_SLOT});
        return cases;
    }
    FOR_EACH_ITEM(entry, keyword->json, "m_Entries") {
        KeywordCase item = {get_entry_keyword(arena, keyword, entry), field_get_int(entry, "id")};
        ARRAY_PUSH(arena, &cases, item);
    }
    return cases;
}

Value evaluate_keyword_node(Generator *generator, Function *function, Slot *output) {
    Arena *arena = generator->arena;
    Node *node = output->node;
    Property *keyword = node_find_property(node);
    KeywordCases cases = keyword ? list_keyword_cases(arena, keyword) : (KeywordCases){};
    if (!cases.count) {
        return report_missing_item(generator, node);
    }
    declare_property(generator, &generator->keywords, keyword);
    Value result = {resolve_slot_type(generator, function, output)};
    for (int i = 0; i < cases.count; i++) {
        const char *formula = string_format(arena, "{%d}", cases.items[i].slot_id);
        cases.items[i].value = expand_formula(generator, function, node, formula, result.type);
        if (!cases.items[i].value.type || cases.count == 1) {
            return cases.items[i].value;
        }
        result.is_spatial |= cases.items[i].value.is_spatial;
    }
    result.code = name_variable(generator, function, node, keyword->title, "choice");
    for (int i = 0; i < cases.count; i++) {
        if (i == cases.count - 1) {
            write_statement(generator, function, node, "#else");
        } else {
            write_statement(generator, function, node, "#%s defined(%s)", i ? "elif" : "if",
                            cases.items[i].keyword);
        }
        write_statement(generator, function, node, "%s %s = %s;", get_type_name(result.type),
                        result.code, cases.items[i].value.code);
    }
    write_statement(generator, function, node, "#endif");
    return result;
}
