// The fragment stage: reads the pixel position, the facing and varyings, and writes colour and
// depth.
#include "hlsl/codegen/stage.h"

static const char *const OUTPUT_SEMANTICS[] = {"SV_TARGET", "COLOR", "SV_DEPTH", "DEPTH",
                                               "SV_COVERAGE"};

static void check_signature(StageCompiler *compiler) {
    const SignatureElements *outputs = &compiler->signature.outputs;
    for (int i = 0; i < outputs->count; i++) {
        const SignatureElement *element = &outputs->items[i];
        bool is_known = false;
        for (int j = 0; j < COUNT_OF(OUTPUT_SEMANTICS); j++) {
            is_known |= string_equals(element->name, OUTPUT_SEMANTICS[j]);
        }
        if (!is_known) {
            unit_error(compiler->unit, element->token->pos, "semantic",
                       "a fragment function cannot output '%.*s'; its colour is SV_Target",
                       TEXT_ARGS(element->token->text));
        }
    }
}

// The render target's size may differ from _ScreenParams, so x and y are scaled to match it.
static IrValue read_pixel_position(StageCompiler *compiler, SignatureElement *element,
                                   int component) {
    Emitter *emitter = compiler->emitter;
    IrValue value =
        stage_read_slot(compiler, element, component, IR_FRAGMENT_X + component, BASE_FLOAT);
    if (component < 2) {
        const Type *float2 = type_get_vector(&compiler->unit->types, BASE_FLOAT, 2);
        IrValue scale = emit_uniform(emitter, "pond_PixelScale", float2)[component];
        value = ir_emit_binary(emitter->builder, IR_FMUL, value, scale);
    }
    return emit_scalar_conversion(emitter, value, BASE_FLOAT, element->base);
}

static IrValue read_facing(StageCompiler *compiler, SignatureElement *element, int component) {
    IrBuilder *builder = compiler->emitter->builder;
    IrValue is_front =
        stage_read_slot(compiler, element, component, IR_FRAGMENT_IS_FRONT, BASE_BOOL);
    if (string_equals(element->name, "VFACE") && base_is_float(element->base)) {
        return ir_emit_select(builder, is_front, ir_const_float(builder, 1),
                              ir_const_float(builder, -1));
    }
    return emit_scalar_conversion(compiler->emitter, is_front, BASE_BOOL, element->base);
}

static IrValue read_input(StageCompiler *compiler, SignatureElement *element, int component) {
    if (string_equals(element->name, "SV_POSITION") && element->semantic_index == 0) {
        return read_pixel_position(compiler, element, component);
    }
    if (string_equals(element->name, "VFACE") || string_equals(element->name, "SV_ISFRONTFACE")) {
        return read_facing(compiler, element, component);
    }
    return stage_read_varying(compiler, element, component);
}

static SignatureElement *find_output(StageCompiler *compiler, const char *semantic,
                                     const char *legacy_semantic) {
    SignatureElement *element = signature_find_element(&compiler->signature.outputs, semantic, 0);
    return element ? element
                   : signature_find_element(&compiler->signature.outputs, legacy_semantic, 0);
}

// Discards below a threshold that differs between antialiasing samples, which gives partial
// coverage.
static void emit_alpha_to_mask(StageCompiler *compiler, IrValue alpha) {
    IrBuilder *builder = compiler->emitter->builder;
    IrProgram *program = &compiler->emitter->program_builder->program;
    int uniform = ir_add_uniform(compiler->emitter->arena, program,
                                 (IrUniform){IR_ALPHA_TO_MASK_OFFSET, IR_FLOAT, 1, 1, 1});
    IrValue offset = ir_emit(builder, IR_UNIFORM, IR_FLOAT,
                             (uint32_t)program->uniforms.items[uniform].offset, 0, 0, 0);
    IrValue threshold = ir_emit_binary(builder, IR_FADD, ir_const_float(builder, 0.5f), offset);
    ir_emit_unary(builder, IR_DISCARD, ir_emit_binary(builder, IR_FLT, alpha, threshold));
}

static void write_outputs(StageCompiler *compiler) {
    SignatureElement *color = find_output(compiler, "SV_TARGET", "COLOR");
    SignatureElement *depth = find_output(compiler, "SV_DEPTH", "DEPTH");
    IrValue alpha = stage_write_float4(compiler, color, IR_FRAGMENT_OUT_COLOR);
    if (compiler->options->alpha_to_mask) {
        emit_alpha_to_mask(compiler, alpha);
    }
    if (depth) {
        stage_write_slot(compiler, depth, 0, IR_FRAGMENT_OUT_DEPTH, BASE_FLOAT);
    }
}

const StageDescription fragment_stage = {
    .kind = IR_STAGE_FRAGMENT,
    .macro = "SHADER_STAGE_FRAGMENT",
    .has_derivatives = true,
    .can_discard = true,
    .is_debugged = true,
    .check_signature = check_signature,
    .read_input = read_input,
    .emit_body = stage_emit_entry_call,
    .write_outputs = write_outputs,
};
