// Flattens an entry function's parameters and result to signature elements.
#include "hlsl/codegen/signature.h"

#include "base/limits.h"
#include "hlsl/preprocess/characters.h"

// Each element takes at least one of the scalars that may pass between the stages, apart from a few
// such as the position.
constexpr int MAX_SIGNATURE_ELEMENTS = 2 * LIMIT_VARYING_SCALARS;
constexpr int MAX_SEMANTIC_INDEX = 1000000;

static const struct {
    const char *old;
    const char *name;
} semantic_aliases[] = {
    {"POSITION", "SV_POSITION"},
    {"VPOS", "SV_POSITION"},
    {"WPOS", "SV_POSITION"},
    {"FACE", "VFACE"},
    {"SV_DEPTHGREATEREQUAL", "SV_DEPTH"},
    {"SV_DEPTHLESSEQUAL", "SV_DEPTH"},
};

typedef struct {
    HlslUnit *unit;
    const Function *entry;
    SignatureElements *elements;
    bool is_output;
    bool has_failed;
} Flattener;

static void read_semantic(Arena *arena, const Token *token, SignatureElement *element) {
    char *name = text_copy(arena, token->text);
    int length = token->text.length;
    while (name[length - 1] >= '0' && name[length - 1] <= '9') {
        length--;
    }
    element->semantic_index = 0;
    for (const char *digit = name + length; *digit; digit++) {
        element->semantic_index =
            MIN(element->semantic_index * 10 + (*digit - '0'), MAX_SEMANTIC_INDEX);
    }
    name[length] = '\0';
    element->name = convert_to_upper_case(name);
    element->token = token;
    for (int i = 0; i < COUNT_OF(semantic_aliases); i++) {
        element->name =
            string_equals(name, semantic_aliases[i].old) ? semantic_aliases[i].name : element->name;
    }
}

SignatureElement *signature_find_element(const SignatureElements *elements, const char *name,
                                         int semantic_index) {
    for (int i = 0; i < elements->count; i++) {
        if (elements->items[i].semantic_index == semantic_index &&
            string_equals(elements->items[i].name, name)) {
            return &elements->items[i];
        }
    }
    return nullptr;
}

static void add_element(Flattener *flattener, SignatureElement element) {
    const SignatureElement *duplicate =
        signature_find_element(flattener->elements, element.name, element.semantic_index);
    if (flattener->elements->count == MAX_SIGNATURE_ELEMENTS) {
        unit_error(flattener->unit, element.token->pos, "limit", TOO_MANY_VARYINGS_FORMAT,
                   LIMIT_VARYING_SCALARS);
        flattener->has_failed = true;
    } else if (duplicate && flattener->is_output) {
        unit_error(flattener->unit, element.token->pos, "semantic",
                   "%s%d is already taken by the output at line %d; give this one another index",
                   element.name, element.semantic_index, duplicate->token->pos.line);
        flattener->has_failed = true;
    } else {
        ARRAY_PUSH(flattener->unit->arena, flattener->elements, element);
    }
}

// A matrix takes a semantic for each column, unless it is row_major.
static void flatten_numbers(Flattener *flattener, const Type *type, SignatureElement *element) {
    bool by_column = type->kind == TYPE_MATRIX && !(element->modifiers & MODIFIER_ROW_MAJOR);
    SignatureElement row = *element;
    row.base = type->base;
    row.is_matrix_row = type->kind == TYPE_MATRIX && !by_column;
    row.count = by_column ? type->rows : type->columns;
    row.stride = by_column ? type->columns : 1;
    for (int i = 0; i < type->scalar_count / row.count && !flattener->has_failed; i++) {
        row.first = element->first + i * (by_column ? 1 : type->columns);
        row.semantic_index = element->semantic_index++;
        add_element(flattener, row);
    }
}

static void report_missing(Flattener *flattener, const Token *name, const Type *type) {
    const Token *entry = flattener->entry->name;
    if (type->has_objects) {
        unit_error(flattener->unit, name->pos, flattener->is_output ? "semantic" : "unsupported",
                   "a texture or a sampler cannot pass into or out of '%.*s'",
                   TEXT_ARGS(entry->text));
    } else if (name == entry) {
        unit_error(
            flattener->unit, name->pos, "semantic",
            "the result of '%.*s' needs a semantic after its parameters: ': SV_Target' for a "
            "colour, or ': SV_POSITION' for a position",
            TEXT_ARGS(name->text));
    } else {
        unit_error(
            flattener->unit, name->pos, "semantic",
            flattener->is_output
                ? "'%.*s' is an output of '%.*s', so it needs a semantic, such as ': TEXCOORD1'"
                : "'%.*s' is an input of '%.*s', so it needs a semantic, such as ': TEXCOORD1'",
            TEXT_ARGS(name->text), TEXT_ARGS(entry->text));
    }
    flattener->has_failed = true;
}

static void flatten(Flattener *flattener, const Token *name, const Type *type,
                    SignatureElement *element);

// A semantic on the struct itself overrides its members', and counts up through them.
static void flatten_members(Flattener *flattener, const Type *type, SignatureElement *element) {
    for (int i = 0; i < type->members.count; i++) {
        const Member *member = type->members.items[i];
        SignatureElement inner = *element;
        inner.first += member->offset;
        inner.modifiers |= member->modifiers;
        if (!element->name && member->semantic) {
            read_semantic(flattener->unit->arena, member->semantic, &inner);
        }
        flatten(flattener, member->name, member->type, &inner);
        element->semantic_index = inner.semantic_index;
    }
}

static void flatten(Flattener *flattener, const Token *name, const Type *type,
                    SignatureElement *element) {
    if (flattener->has_failed || type->scalar_count == 0) {
        return;
    }
    if (type->kind == TYPE_STRUCT) {
        flatten_members(flattener, type, element);
    } else if (type->kind == TYPE_ARRAY) {
        for (int i = 0; i < type->length; i++) {
            SignatureElement item = *element;
            item.first += i * type->element->scalar_count;
            flatten(flattener, name, type->element, &item);
            element->semantic_index = item.semantic_index;
        }
    } else if (element->name && type_is_numeric(type)) {
        flatten_numbers(flattener, type, element);
    } else {
        report_missing(flattener, name, type);
    }
}

static void flatten_variable(Flattener *flattener, const Variable *variable, int parameter) {
    SignatureElement element = {.parameter = parameter,
                                .modifiers = variable->modifiers,
                                .slots = {IR_NO_SLOT, IR_NO_SLOT, IR_NO_SLOT, IR_NO_SLOT}};
    if (variable->semantic) {
        read_semantic(flattener->unit->arena, variable->semantic, &element);
    }
    const Type *type = variable->type;
    if (parameter_is_per_vertex(variable)) {
        element.vertex_count = type->length;
        type = type->element;
        element.vertex_stride = type->scalar_count;
    } else if (type_is_stream(type) && flattener->is_output) {
        element.parameter = -1;
        type = type->element;
    }
    flatten(flattener, variable->name, type, &element);
}

bool parameter_is_per_vertex(const Variable *parameter) {
    return parameter->type->kind == TYPE_ARRAY &&
           ((parameter->modifiers & MODIFIER_ANY_PRIMITIVE) || parameter->type->stage_type);
}

bool parameter_is_uniform(const Variable *parameter) {
    return (parameter->modifiers & MODIFIER_UNIFORM) || parameter->type->base == BASE_OBJECT;
}

Signature build_signature(HlslUnit *unit, const Function *entry) {
    Signature signature = {};
    Flattener inputs = {unit, entry, &signature.inputs};
    Flattener outputs = {unit, entry, &signature.outputs, .is_output = true};
    Variable result = {.name = entry->name,
                       .type = entry->result,
                       .semantic = entry->semantic,
                       .modifiers = entry->modifiers};
    flatten_variable(&outputs, &result, -1);
    int stream_count = 0;
    for (int i = 0; i < entry->parameters.count; i++) {
        const Variable *parameter = entry->parameters.items[i];
        if ((parameter->modifiers & MODIFIER_IN) && !parameter_is_uniform(parameter)) {
            flatten_variable(&inputs, parameter, i);
        }
        // The geometry stage reports a second stream.
        bool is_stream = type_is_stream(parameter->type);
        if (is_stream ? stream_count++ == 0 : parameter->modifiers & MODIFIER_OUT) {
            flatten_variable(&outputs, parameter, i);
        }
    }
    return signature;
}
