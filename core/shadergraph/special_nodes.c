// The nodes whose code depends on their settings or types in ways that node_table.c cannot state.
#include <string.h>

#include "shadergraph/generator.h"
#include "shadergraph/names.h"

static Value evaluate_formula(Generator *generator, Function *function, const Slot *output,
                              const char *noun, const char *formula, ValueType type) {
    type = type ? type : resolve_slot_type(generator, function, output);
    return store_value(generator, function, output->node, noun,
                       expand_formula(generator, function, output->node, formula, type));
}

static Value evaluate_first_input(Generator *generator, Function *function, const Node *node) {
    Slot *input = node_find_slot_by_id(node, 0, false);
    return input ? evaluate_input(generator, function, input, VALUE_NONE, false)
                 : report_missing_slot(generator, node, text_from("In"));
}

static Value evaluate_redirect(Generator *generator, Function *function, Slot *output) {
    Slot *input = node_find_slot_by_id(output->node, 0, false);
    return input ? evaluate_source(generator, function, input)
                 : report_missing_slot(generator, output->node, text_from("In"));
}

static Value evaluate_multiply(Generator *generator, Function *function, Slot *output) {
    Node *node = output->node;
    ValueType type = resolve_slot_type(generator, function, output);
    if (!is_matrix_type(type)) {
        return evaluate_formula(generator, function, output, "product", "{A} * {B}", type);
    }
    // An operand that is not connected to a matrix is a vector of the matrix's size.
    ValueType vector_type = type - VALUE_MATRIX2 + VALUE_FLOAT2;
    Value operands[2];
    Value product = {type};
    for (int i = 0; i < 2; i++) {
        Slot *input = node_find_slot_by_id(node, i, false);
        if (!input) {
            return report_missing_slot(generator, node, text_from(i ? "B" : "A"));
        }
        operands[i] =
            read_constant(generator->arena, vector_type, field_get(input->json, "m_Value"));
        if (input->source) {
            bool is_matrix = is_matrix_type(evaluate_source(generator, function, input).type);
            operands[i] =
                evaluate_input(generator, function, input, is_matrix ? type : vector_type, false);
        }
        if (!operands[i].type) {
            return operands[i];
        }
        product.type = MIN(product.type, operands[i].type);
        product.is_spatial |= operands[i].is_spatial;
    }
    product.code =
        string_format(generator->arena, "mul(%s, %s)", operands[0].code, operands[1].code);
    return store_value(generator, function, node, "product", product);
}

static Value make_zero(Arena *arena, ValueType type) {
    return make_constant(arena, type, (float[4]){});
}

static Value evaluate_split(Generator *generator, Function *function, Slot *output) {
    Value value = evaluate_first_input(generator, function, output->node);
    if (!is_vector_type(value.type)) {
        return value;
    }
    return output->id >= 1 && output->id <= value.type
               ? swizzle_value(generator->arena, value, (Text){&"xyzw"[output->id - 1], 1})
               : make_zero(generator->arena, VALUE_FLOAT);
}

// Version 0 has a menu for each channel of the input; a channel that the input lacks reads red.
static const char *read_swizzle_mask(Arena *arena, const Node *node, ValueType input_type) {
    static const char *const FIELDS[] = {"m_RedChannel", "m_GreenChannel", "m_BlueChannel",
                                         "m_AlphaChannel"};
    char *mask = string_format(arena, "%.4s", field_get_string(node->json, "_maskInput"));
    if (!field_get_int(node->json, "m_SGVersion")) {
        mask = ARENA_ARRAY(arena, char, 5);
        for (int i = 0; i < input_type; i++) {
            unsigned channel = (unsigned)field_get_int(node->json, FIELDS[i]);
            mask[i] = "xyzw"[channel < input_type ? channel : 0];
        }
    }
    for (char *letter = mask; *letter; letter++) {
        const char *colors = "rgba";
        *letter = strchr(colors, *letter) ? "xyzw"[strchr(colors, *letter) - colors] : *letter;
    }
    return mask;
}

static Value evaluate_swizzle(Generator *generator, Function *function, Slot *output) {
    Arena *arena = generator->arena;
    Value value = evaluate_first_input(generator, function, output->node);
    if (!is_vector_type(value.type)) {
        return value;
    }
    const char *mask = read_swizzle_mask(arena, output->node, value.type);
    if (!*mask || mask[strspn(mask, string_format(arena, "%.*s", value.type, "xyzw"))]) {
        report_error(generator->diagnostics, node_get_location(output->node), "bad-graph",
                     "the mask \"%s\" of the node \"%s\" does not fit its %s input", mask,
                     output->node->title, get_type_name(value.type));
        return (Value){};
    }
    return swizzle_value(arena, value, text_from(mask));
}

// Returns a constant whose components are `on` for the node's enabled channels, and else `off`.
static const char *get_channel_factors(Generator *generator, Function *function, const Slot *output,
                                       float on, float off) {
    static const char *const FIELDS[] = {"m_RedChannel", "m_GreenChannel", "m_BlueChannel",
                                         "m_AlphaChannel"};
    const cJSON *json = output->node->json;
    float factors[4];
    for (int i = 0; i < 4; i++) {
        bool is_on =
            field_get_int(json, FIELDS[i]) || field_get_int(json, "m_ChannelMask") & 1 << i;
        factors[i] = is_on ? on : off;
    }
    ValueType type = resolve_slot_type(generator, function, output);
    return make_constant(generator->arena, is_vector_type(type) ? type : VALUE_FLOAT, factors).code;
}

static Value evaluate_channel_mask(Generator *generator, Function *function, Slot *output) {
    const char *formula = string_format(generator->arena, "{In} * %s",
                                        get_channel_factors(generator, function, output, 1, 0));
    return evaluate_formula(generator, function, output, "masked", formula, VALUE_NONE);
}

static Value evaluate_flip(Generator *generator, Function *function, Slot *output) {
    const char *formula = string_format(generator->arena, "{In} * %s",
                                        get_channel_factors(generator, function, output, -1, 1));
    return evaluate_formula(generator, function, output, "flipped", formula, VALUE_NONE);
}

static Value evaluate_invert_colors(Generator *generator, Function *function, Slot *output) {
    const char *formula = string_format(generator->arena, "abs(%s - {In})",
                                        get_channel_factors(generator, function, output, 1, 0));
    return evaluate_formula(generator, function, output, "inverted", formula, VALUE_NONE);
}

static Value evaluate_append(Generator *generator, Function *function, Slot *output) {
    Value parts[2];
    for (int i = 0; i < 2; i++) {
        Text name = text_from(i ? "B" : "A");
        Slot *input = node_find_slot(output->node, name, false);
        parts[i] = !input          ? report_missing_slot(generator, output->node, name)
                   : input->source ? evaluate_source(generator, function, input)
                                   : evaluate_input(generator, function, input, VALUE_FLOAT, false);
        // The result has at most four components, of which B supplies at least one.
        ValueType limit = i ? VALUE_FLOAT4 - parts[0].type : VALUE_FLOAT3;
        ValueType type = is_vector_type(parts[i].type) ? MIN(parts[i].type, limit) : VALUE_FLOAT;
        parts[i] = parts[i].type && input->source
                       ? evaluate_input(generator, function, input, type, false)
                       : parts[i];
        if (!parts[i].type) {
            return parts[i];
        }
    }
    Value value = {parts[0].type + parts[1].type,
                   .is_spatial = parts[0].is_spatial || parts[1].is_spatial};
    value.code = string_format(generator->arena, "%s(%s, %s)", get_type_name(value.type),
                               parts[0].code, parts[1].code);
    return store_value(generator, function, output->node, "appended", value);
}

static Value evaluate_matrix_split(Generator *generator, Function *function, Slot *output) {
    ValueType type = resolve_slot_type(generator, function, output);
    if (!is_vector_type(type) || output->id < 1 || output->id > type) {
        return make_zero(generator->arena, is_vector_type(type) ? type : VALUE_FLOAT);
    }
    bool is_column = field_get_int(output->node->json, "m_Axis");
    const char *formula = string_format(
        generator->arena, is_column ? "transpose({In})[%d]" : "{In}[%d]", output->id - 1);
    return evaluate_formula(generator, function, output, is_column ? "column" : "row", formula,
                            type);
}

enum { SPACE_OBJECT, SPACE_VIEW, SPACE_WORLD, SPACE_TANGENT, SPACE_ABSOLUTE_WORLD, SPACE_SCREEN };
enum { CONVERT_POSITION, CONVERT_DIRECTION, CONVERT_NORMAL };

// By space and conversion: the text before and after the operand.
static const char *const TO_WORLD[][3][2] = {
    [SPACE_OBJECT] = {{"TransformObjectToWorld(", ")"},
                      {"TransformObjectToWorldDir(", ", false)"},
                      {"TransformObjectToWorldNormal(", ", false)"}},
    [SPACE_VIEW] = {{"mul(UNITY_MATRIX_I_V, float4(", ", 1)).xyz"},
                    {"mul((float3x3)UNITY_MATRIX_I_V, ", ")"},
                    {"mul((float3x3)UNITY_MATRIX_I_V, ", ")"}},
    [SPACE_TANGENT] = {{"({@positionWS} + mul(", ", {@tangentToWorld}))"},
                       {"mul(", ", {@tangentToWorld})"},
                       {"mul(", ", {@tangentToWorld})"}},
    [SPACE_SCREEN] = {{"GraphScreenToWorld(", ")"},
                      {"GraphScreenToWorld(", ")"},
                      {"GraphScreenToWorld(", ")"}},
};
static const char *const FROM_WORLD[][3][2] = {
    [SPACE_OBJECT] = {{"TransformWorldToObject(", ")"},
                      {"TransformWorldToObjectDir(", ", false)"},
                      {"TransformWorldToObjectNormal(", ", false)"}},
    [SPACE_VIEW] = {{"TransformWorldToView(", ")"},
                    {"TransformWorldToViewDir(", ")"},
                    {"TransformWorldToViewDir(", ")"}},
    [SPACE_TANGENT] = {{"mul({@tangentToWorld}, ", " - {@positionWS})"},
                       {"mul({@tangentToWorld}, ", ")"},
                       {"mul({@tangentToWorld}, ", ")"}},
    [SPACE_SCREEN] = {{"GraphWorldToScreen(", ")"},
                      {"GraphWorldToScreen(", ")"},
                      {"GraphWorldToScreen(", ")"}},
};

static const char *wrap_formula(Arena *arena, const char *formula, const char *const step[2]) {
    return step[0] ? string_format(arena, "%s%s%s", step[0], formula, step[1]) : formula;
}

// Before version 2, the spaces decide whether the result is normalized, and tangent space has no
// origin.
static Value evaluate_transform(Generator *generator, Function *function, Slot *output) {
    Arena *arena = generator->arena;
    const cJSON *json = output->node->json;
    unsigned from = (unsigned)field_get_int(json, "m_Conversion.from") % COUNT_OF(TO_WORLD);
    unsigned to = (unsigned)field_get_int(json, "m_Conversion.to") % COUNT_OF(TO_WORLD);
    unsigned conversion = (unsigned)field_get_int(json, "m_ConversionType") % 3;
    bool is_legacy = field_get_int(json, "m_SGVersion") < 2;
    bool is_normalized = conversion != CONVERT_POSITION && field_get_int(json, "m_Normalize");
    if (is_legacy) {
        bool scales = from == SPACE_OBJECT || to == SPACE_OBJECT ||
                      (from == SPACE_TANGENT && to == SPACE_WORLD);
        is_normalized = to == SPACE_TANGENT || (conversion == CONVERT_DIRECTION && scales);
    }
    const char *formula = "{!In}";
    if (from != to) {
        unsigned first = is_legacy && from == SPACE_TANGENT ? CONVERT_DIRECTION : conversion;
        unsigned second = is_legacy && to == SPACE_TANGENT ? CONVERT_DIRECTION : conversion;
        formula = wrap_formula(arena, formula, TO_WORLD[from][first]);
        formula = wrap_formula(arena, formula, FROM_WORLD[to][second]);
        formula = is_normalized ? string_format(arena, "normalize(%s)", formula) : formula;
    }
    return evaluate_formula(generator, function, output, "transformed", formula, VALUE_FLOAT3);
}

static Value evaluate_texture_asset(Generator *generator, Function *, Slot *output) {
    return is_texture_type(output->type)
               ? declare_texture(generator, output->type, output->node->json, "Texture")
               : report_missing_slot(generator, output->node, text_from("Out"));
}

static Value evaluate_sampler_state(Generator *generator, Function *, Slot *output) {
    return declare_sampler(generator, output->node->json);
}

static Value evaluate_gradient(Generator *generator, Function *, Slot *output) {
    return declare_gradient(generator, output->node->json, "");
}

static Value evaluate_texture_transform(Generator *generator, Function *function, Slot *output) {
    Value value;
    if (evaluate_by_table(generator, function, output, &value)) {
        return value;
    }
    value = evaluate_first_input(generator, function, output->node);
    if (!value.type || !get_texture_transform(generator->arena, value)) {
        return value;
    }
    value.code = string_format(generator->arena, "GraphRemoveTiling(%s)",
                               get_argument_code(generator->arena, value));
    return store_value(generator, function, output->node, "untiled", value);
}

// Outside HDRP, Unity samples each layer of a virtual texture as an ordinary texture.
static Value evaluate_virtual_texture(Generator *generator, Function *function, Slot *output) {
    constexpr int FIRST_LAYER_SLOT = 11;
    static const char *const CALLS[][2] = {{"Sample", ""},
                                           {"SampleLevel", ", {2}"},
                                           {"SampleBias", ", {3}"},
                                           {"SampleGrad", ", {!4}, {!5}"}};
    static const char *const DECODERS[] = {"", "TangentNormalNode", "ObjectNormalNode"};
    Node *node = output->node;
    Slot *input = node_find_input_of_type(node, VALUE_VIRTUAL_TEXTURE, VALUE_VIRTUAL_TEXTURE);
    Value stack = input ? evaluate_input(generator, function, input, VALUE_NONE, false)
                        : report_missing_slot(generator, node, text_from("VT"));
    if (!stack.property) {
        return (Value){};
    }
    const cJSON *layers = field_get(stack.property->value, "layers");
    const cJSON *layer = output->id < FIRST_LAYER_SLOT
                             ? nullptr
                             : cJSON_GetArrayItem(layers, output->id - FIRST_LAYER_SLOT);
    if (!layer) {
        return report_missing_slot(generator, node, text_from(output->name));
    }
    const Property *texture = declare_layer(generator, layer);
    auto call = CALLS[(unsigned)field_get_int(node->json, "m_LodCalculation") % COUNT_OF(CALLS)];
    const char *formula = string_format(
        generator->arena, "%s(%s.%s(sampler%s, {!0}%s))",
        DECODERS[(unsigned)field_get_int(layer, "layerTextureType") % COUNT_OF(DECODERS)],
        texture->name, call[0], texture->name, call[1]);
    return evaluate_formula(generator, function, output, texture->title, formula, VALUE_FLOAT4);
}

static Value evaluate_custom_interpolator(Generator *generator, Function *function, Slot *output) {
    const Node *node = output->node;
    const char *name = field_get_string(node->json, "customBlockNodeName");
    for (int i = 0;
         function->graph == generator->graph && i < generator->target->interpolators.count; i++) {
        const Output *block = &generator->target->interpolators.items[i];
        if (!string_equals(block->slot->name, name)) {
            continue;
        }
        if (function->stage != STAGE_FRAGMENT) {
            return evaluate_input(generator, function, block->slot, VALUE_NONE, false);
        }
        return (Value){block->type, string_format(generator->arena, "input.%s", block->name)};
    }
    report_error(generator->diagnostics, node_get_location(node), "bad-graph",
                 "the node \"%s\" reads the custom interpolator \"%s\", which does not exist",
                 node->title, name);
    return (Value){};
}

NodeEvaluator *find_node_evaluator(const char *kind) {
    static const struct {
        const char *kinds;
        NodeEvaluator *evaluator;
    } EVALUATORS[] = {
        {"Property", evaluate_property_node},
        {"Keyword", evaluate_keyword_node},
        {"Dropdown", evaluate_dropdown_node},
        {"BranchOnInputConnection", evaluate_connection_branch_node},
        {"SubGraph", evaluate_subgraph_node},
        {"CustomFunction", evaluate_custom_function_node},
        {"CustomInterpolator", evaluate_custom_interpolator},
        {"Redirect", evaluate_redirect},
        {"Multiply", evaluate_multiply},
        {"Split", evaluate_split},
        {"Swizzle", evaluate_swizzle},
        {"AppendVector", evaluate_append},
        {"ChannelMask", evaluate_channel_mask},
        {"Flip", evaluate_flip},
        {"InvertColors", evaluate_invert_colors},
        {"MatrixSplit", evaluate_matrix_split},
        {"Transform", evaluate_transform},
        {"Texture2DAsset Texture2DArrayAsset Texture3DAsset CubemapAsset", evaluate_texture_asset},
        {"SamplerState", evaluate_sampler_state},
        {"Gradient", evaluate_gradient},
        {"SplitTextureTransform", evaluate_texture_transform},
        {"SampleVirtualTexture", evaluate_virtual_texture},
    };
    for (int i = 0; i < COUNT_OF(EVALUATORS); i++) {
        if (code_mentions(EVALUATORS[i].kinds, kind)) {
            return EVALUATORS[i].evaluator;
        }
    }
    return nullptr;
}
