// Evaluates nodes on demand, from an output towards the inputs, so that unused nodes get no code.
// Each output is evaluated once in a function.
#include "base/limits.h"
#include "shadergraph/generator.h"
#include "shadergraph/names.h"

Function *create_function(Generator *generator, Graph *graph, Stage stage) {
    Arena *arena = generator->arena;
    Function *function = ARENA_NEW(arena, Function);
    *function = (Function){
        .stage = stage,
        .graph = graph,
        .body = {.arena = arena},
        .states = ARENA_ARRAY(arena, NodeState, graph->nodes.count),
    };
    text_append(&function->body, text_from(""));
    reserve_geometry_names(arena, &function->names);
    // A local variable must not hide a uniform. A subgraph reads none that its author named.
    for (int i = 0; stage != STAGE_SUBGRAPH && i < graph->properties.count; i++) {
        make_unique_name(arena, &function->names, graph->properties.items[i]->name);
    }
    return function;
}

const char *get_output_key(Generator *generator, int slot_id) {
    return string_format(generator->arena, "%d", slot_id);
}

const Value *find_output(const Function *function, const Node *node, const char *key) {
    return map_get(&function->states[node->index].outputs, text_from(key));
}

void remember_output(Generator *generator, Function *function, const Node *node, const char *key,
                     Value value) {
    map_put(generator->arena, &function->states[node->index].outputs, text_from(key),
            arena_copy(generator->arena, &value, 1, sizeof value));
}

Value report_missing_slot(Generator *generator, const Node *node, Text slot_name) {
    report_error(generator->diagnostics, node_get_location(node), "bad-graph",
                 "the node \"%s\" has no slot \"%.*s\"", node->title, TEXT_ARGS(slot_name));
    return (Value){};
}

static Value evaluate_node(Generator *generator, Function *function, Slot *output) {
    const Node *node = output->node;
    NodeEvaluator *evaluator = find_node_evaluator(node->kind);
    if (evaluator) {
        return evaluator(generator, function, output);
    }
    const char *geometry = get_geometry_name(generator->arena, node->kind, node->json);
    if (geometry) {
        return evaluate_geometry(generator, function, geometry);
    }
    Value value = {};
    if (!evaluate_by_table(generator, function, output, &value)) {
        report_unsupported(generator->diagnostics, node_get_location(node),
                           "the node \"%s\" (%s) is not supported", node->title,
                           field_get_string(node->json, "m_Type"));
    }
    return value;
}

Value evaluate_output(Generator *generator, Function *function, Slot *output) {
    Node *node = output->node;
    const char *key = get_output_key(generator, output->id);
    const Value *known = find_output(function, node, key);
    if (known) {
        return *known;
    }
    Value value = {};
    if (generator->depth == LIMIT_GRAPH_DEPTH) {
        report_error(generator->diagnostics, node_get_location(node), "limit",
                     "a chain of nodes may be at most %d long", LIMIT_GRAPH_DEPTH);
    } else {
        generator->depth++;
        value = evaluate_node(generator, function, output);
        generator->depth--;
    }
    if (!value.type && !generator->diagnostics->error_count) {
        report_error(generator->diagnostics, node_get_location(node), "bad-graph",
                     "the slots of the node \"%s\" have types that it cannot use", node->title);
    }
    node->is_used |= !generator->is_preview;
    remember_output(generator, function, node, key, value);
    return value;
}

static Value evaluate_edge(Generator *generator, Function *function, const Slot *input);

static bool always_reads_inputs(const Node *node) {
    return !code_mentions("BranchOnInputConnection Combine Dropdown MatrixConstruction SubGraph",
                          node->kind);
}

// Evaluates what `node` needs from outside its group, so that the group's statements are adjacent.
static void evaluate_group_inputs(Generator *generator, Function *function, const Node *node) {
    if (find_output(function, node, "group") || !always_reads_inputs(node) ||
        generator->depth == LIMIT_GRAPH_DEPTH) {
        return;
    }
    remember_output(generator, function, node, "group", (Value){});
    generator->depth++;
    for (int i = 0; i < node->slots.count; i++) {
        const Slot *input = &node->slots.items[i];
        if (input->source && input->source->node->group == node->group) {
            evaluate_group_inputs(generator, function, input->source->node);
        } else if (input->source) {
            evaluate_edge(generator, function, input);
        }
    }
    generator->depth--;
}

// Follows an edge. Only edges can form a cycle: a node's outputs may use each other.
static Value evaluate_edge(Generator *generator, Function *function, const Slot *input) {
    NodeState *state = &function->states[input->node->index];
    if (state->is_evaluating) {
        report_error(generator->diagnostics, node_get_location(input->node), "bad-graph",
                     "the node \"%s\" depends on its own output", input->node->title);
        return (Value){};
    }
    state->is_evaluating = true;
    if (input->source->node->group) {
        evaluate_group_inputs(generator, function, input->source->node);
    }
    Value value = evaluate_output(generator, function, input->source);
    state->is_evaluating = false;
    return value;
}

// Of the connected dynamic inputs: the smallest matrix, or else the smallest vector, in which a
// scalar counts only if there is nothing else.
static ValueType resolve_dynamic_type(Generator *generator, Function *function, const Node *node) {
    ValueType vector = VALUE_FLOAT;
    ValueType matrix = VALUE_NONE;
    for (int i = 0; i < node->slots.count; i++) {
        const Slot *slot = &node->slots.items[i];
        if (!slot->source || slot->type < VALUE_DYNAMIC_VECTOR) {
            continue;
        }
        ValueType type = evaluate_edge(generator, function, slot).type;
        if (is_matrix_type(type)) {
            matrix = matrix ? MIN(matrix, type) : type;
        } else if (is_vector_type(type) && type != VALUE_FLOAT) {
            vector = vector == VALUE_FLOAT ? type : MIN(vector, type);
        }
    }
    if (!matrix && node_find_input_of_type(node, VALUE_DYNAMIC_MATRIX, VALUE_DYNAMIC_MATRIX)) {
        return VALUE_MATRIX2;
    }
    return matrix ? matrix : vector;
}

ValueType resolve_slot_type(Generator *generator, Function *function, const Slot *slot) {
    if (slot->type < VALUE_DYNAMIC_VECTOR) {
        return slot->type;
    }
    NodeState *state = &function->states[slot->node->index];
    if (!state->dynamic_type) {
        // Set first, so that a cycle ends the recursion.
        state->dynamic_type = VALUE_FLOAT;
        state->dynamic_type = resolve_dynamic_type(generator, function, slot->node);
    }
    bool is_row = slot->type == VALUE_DYNAMIC_VECTOR && is_matrix_type(state->dynamic_type);
    return is_row ? state->dynamic_type - VALUE_MATRIX2 + VALUE_FLOAT2 : state->dynamic_type;
}

// Black and white are the same in both color spaces.
static Value convert_picked_color(Arena *arena, Value color) {
    for (int i = 0; i < 3; i++) {
        if (color.components[i] != 0 && color.components[i] != 1) {
            const char *function = color.type == VALUE_FLOAT4 ? "GraphColorAlpha" : "GraphColor";
            return (Value){color.type, string_format(arena, "%s(%s)", function, color.code)};
        }
    }
    return color;
}

static Value evaluate_default(Generator *generator, Function *function, const Slot *input) {
    const char *geometry = get_geometry_name(generator->arena, input->kind, input->json);
    if (geometry) {
        return evaluate_geometry(generator, function, geometry);
    }
    if (is_texture_type(input->type)) {
        return declare_texture(generator, input->type, input->json, input->name);
    }
    if (input->type == VALUE_SAMPLER) {
        return declare_sampler(generator, nullptr);
    }
    if (input->type == VALUE_GRADIENT) {
        return declare_gradient(generator, input->json, "");
    }
    ValueType type = resolve_slot_type(generator, function, input);
    Value value = read_constant(generator->arena, type, field_get(input->json, "m_Value"));
    if (!value.type) {
        report_error(generator->diagnostics, node_get_location(input->node), "bad-graph",
                     "the input \"%s\" of the node \"%s\" must be connected", input->name,
                     input->node->title);
    } else if (string_starts_with(input->kind, "ColorRGB")) {
        value = convert_picked_color(generator->arena, value);
    }
    return value;
}

Value evaluate_source(Generator *generator, Function *function, Slot *input) {
    return input->source ? evaluate_edge(generator, function, input)
                         : evaluate_default(generator, function, input);
}

// A dynamic slot's constant is written as a scalar if all its components are equal.
static Value narrow_constant(Arena *arena, Value value) {
    for (int i = 1; i < value.type; i++) {
        if (value.components[i] != value.components[0]) {
            return value;
        }
    }
    return make_constant(arena, VALUE_FLOAT, value.components);
}

Value evaluate_input(Generator *generator, Function *function, Slot *input, ValueType type,
                     bool is_implicit) {
    Arena *arena = generator->arena;
    type = type ? type : resolve_slot_type(generator, function, input);
    Value source = evaluate_source(generator, function, input);
    if (!source.type) {
        return source;
    }
    Value value = is_implicit ? convert_value_implicitly(arena, source, type)
                              : convert_value(arena, source, type);
    if (!value.type) {
        report_error(generator->diagnostics, node_get_location(input->node), "bad-graph",
                     "the input \"%s\" of the node \"%s\" takes %s, but is connected to %s",
                     input->name, input->node->title, get_type_name(type),
                     get_type_name(source.type));
    }
    bool can_narrow = is_implicit && input->type >= VALUE_DYNAMIC_VECTOR && value.is_constant;
    return can_narrow && is_vector_type(value.type) ? narrow_constant(arena, value) : value;
}
