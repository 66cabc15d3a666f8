// The vertex stage: reads mesh attributes, and writes the clip-space position and varyings.
#include "hlsl/codegen/stage.h"

typedef struct {
    const char *semantic;
    int index_count;
    IrAttribute attribute; // of index 0
    int component_count;   // the others read as defaults
} AttributeSemantic;

static const AttributeSemantic ATTRIBUTE_SEMANTICS[] = {
    {"SV_POSITION", 1, IR_ATTRIBUTE_POSITION, 3},
    {"NORMAL", 1, IR_ATTRIBUTE_NORMAL, 3},
    {"TANGENT", 1, IR_ATTRIBUTE_TANGENT, 4},
    {"COLOR", 1, IR_ATTRIBUTE_COLOR, 4},
    {"TEXCOORD", IR_UV_SET_COUNT, IR_ATTRIBUTE_UV0, 4},
    {"SV_VERTEXID", 1},
    {"SV_INSTANCEID", 1},
    {"BLENDWEIGHT", 4},
    {"BLENDWEIGHTS", 4},
    {"BLENDINDICES", 4},
};

static const AttributeSemantic *find_attribute_semantic(const SignatureElement *element) {
    for (int i = 0; i < COUNT_OF(ATTRIBUTE_SEMANTICS); i++) {
        if (string_equals(element->name, ATTRIBUTE_SEMANTICS[i].semantic)) {
            return &ATTRIBUTE_SEMANTICS[i];
        }
    }
    return nullptr;
}

static bool is_valid_input(const SignatureElement *element) {
    const AttributeSemantic *semantic = find_attribute_semantic(element);
    return semantic &&
           (element->semantic_index < semantic->index_count || semantic->index_count > 1);
}

static void check_signature(StageCompiler *compiler) {
    stage_require_position(compiler);
    for (int i = 0; i < compiler->signature.inputs.count; i++) {
        const SignatureElement *element = &compiler->signature.inputs.items[i];
        if (!is_valid_input(element)) {
            unit_reject(compiler->unit, element->token->pos, "unknown-semantic",
                        "a mesh has no '%.*s', so this reads as 0; it has POSITION, NORMAL, "
                        "TANGENT, COLOR and TEXCOORD0 to TEXCOORD7",
                        TEXT_ARGS(element->token->text));
        }
    }
}

static IrValue read_attribute(StageCompiler *compiler, SignatureElement *element, int component) {
    const AttributeSemantic *semantic = find_attribute_semantic(element);
    if (!is_valid_input(element) || component >= semantic->component_count) {
        return stage_emit_default(compiler, component);
    }
    int attribute =
        (int)semantic->attribute + MIN(element->semantic_index, semantic->index_count - 1);
    return stage_read_slot(compiler, element, component, 4 * attribute + component, BASE_FLOAT);
}

static IrValue read_input(StageCompiler *compiler, SignatureElement *element, int component) {
    if (string_equals(element->name, "SV_VERTEXID")) {
        return stage_read_id(compiler, element, component, IR_VERTEX_ID);
    }
    if (string_equals(element->name, "SV_INSTANCEID")) {
        return stage_read_id(compiler, element, component, IR_VERTEX_INSTANCE_ID);
    }
    IrValue value = read_attribute(compiler, element, component);
    return emit_scalar_conversion(compiler->emitter, value, BASE_FLOAT, element->base);
}

static void write_outputs(StageCompiler *compiler) {
    SignatureElement *position =
        signature_find_element(&compiler->signature.outputs, "SV_POSITION", 0);
    IrValue w = stage_write_vertex(compiler);
    // A bare `return 0` is the usual way to disable a pass, so it gets no warning.
    bool is_member =
        position && (position->parameter >= 0 || compiler->function->result->kind == TYPE_STRUCT);
    uint32_t bits = 0;
    if (w && is_member && ir_is_constant(compiler->emitter->builder, w, &bits) && bits == 0) {
        emitter_warning(compiler->emitter, "never-set",
                        "the SV_POSITION output is never set, or its w is 0, so nothing is drawn");
    }
}

const StageDescription vertex_stage = {
    .kind = IR_STAGE_VERTEX,
    .macro = "SHADER_STAGE_VERTEX",
    .is_debugged = true,
    .check_signature = check_signature,
    .read_input = read_input,
    .emit_body = stage_emit_entry_call,
    .write_outputs = write_outputs,
};
