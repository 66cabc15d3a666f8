// The operation and stage tables, and queries on functions and programs.
#include "ir/ir.h"

const IrOpInfo ir_op_info[IR_OP_COUNT] = {
#define IR_OP_INFO(name, result, a, b, c, kind)                                                    \
    {#name, IR_##result, {IR_##a, IR_##b, IR_##c}, IR_KIND_##kind},
    IR_OPS(IR_OP_INFO)
#undef IR_OP_INFO
};

const IrStageInfo ir_stage_info[IR_STAGE_COUNT] = {
    [IR_STAGE_VERTEX] = {IR_NO_SLOT, IR_VERTEX_OUT_VARYINGS},
    [IR_STAGE_HULL] = {IR_PRIMITIVE_VARYINGS, IR_HULL_OUT_VARYINGS, .emits_vertices = true},
    [IR_STAGE_DOMAIN] = {IR_PRIMITIVE_VARYINGS, IR_VERTEX_OUT_VARYINGS},
    [IR_STAGE_GEOMETRY] = {IR_PRIMITIVE_VARYINGS, IR_VERTEX_OUT_VARYINGS, .emits_vertices = true},
    [IR_STAGE_FRAGMENT] = {IR_FRAGMENT_VARYINGS, IR_NO_SLOT},
};

const IrSignatureElement *ir_find_signature_element(const IrSignature *signature,
                                                    const char *semantic, int semantic_index) {
    for (int i = 0; i < signature->count; i++) {
        const IrSignatureElement *element = &signature->items[i];
        if (element->semantic_index == semantic_index &&
            string_equals(element->semantic, semantic)) {
            return element;
        }
    }
    return nullptr;
}

IrStage *ir_find_previous_stage(IrProgram *program, IrStageKind stage) {
    for (int kind = (int)stage - 1; kind >= 0; kind--) {
        if (program->stages[kind].function.code.count) {
            return &program->stages[kind];
        }
    }
    return nullptr;
}

int ir_count_uniform_words(const IrUniform *uniform) {
    return uniform->rows * uniform->columns * uniform->elements;
}

int ir_add_uniform(Arena *arena, IrProgram *program, IrUniform uniform) {
    uniform.offset = program->uniform_words;
    program->uniform_words += ir_count_uniform_words(&uniform);
    ARRAY_PUSH(arena, &program->uniforms, uniform);
    return program->uniforms.count - 1;
}

static bool is_same_slot(const IrTextureSlot *a, const IrTextureSlot *b) {
    bool same_sampler =
        a->sampler && b->sampler ? string_equals(a->sampler, b->sampler) : a->sampler == b->sampler;
    return same_sampler && a->shape == b->shape && a->compares == b->compares &&
           string_equals(a->name, b->name);
}

int ir_add_texture_slot(Arena *arena, IrProgram *program, IrTextureSlot slot) {
    for (int i = 0; i < program->textures.count; i++) {
        if (is_same_slot(&program->textures.items[i], &slot)) {
            return i;
        }
    }
    ARRAY_PUSH(arena, &program->textures, slot);
    return program->textures.count - 1;
}

bool ir_op_reads_texture(IrOp op) {
    return op >= IR_SAMPLE && op <= IR_TEXTURE_SIZE;
}

int ir_get_op_cost(IrOp op) {
    enum { TEXTURE_READ_COST = 32, POLYNOMIAL_COST = 12 };
    if (ir_op_reads_texture(op)) {
        return TEXTURE_READ_COST;
    }
    if (op == IR_SIN || op == IR_COS || op == IR_EXP2 || op == IR_LOG2) {
        return POLYNOMIAL_COST;
    }
    IrOpKind kind = ir_op_info[op].kind;
    bool only_names_a_value = op == IR_PACK || op == IR_CHANNEL;
    return kind == IR_KIND_MATH || kind == IR_KIND_COMPOSITE || op == IR_LOAD_AT ||
           op == IR_STORE_AT || (kind == IR_KIND_READ && !only_names_a_value);
}

bool ir_uses_op(const IrFunction *function, IrOp op) {
    for (int i = 0; i < function->code.count; i++) {
        if (function->code.items[i].op == op) {
            return true;
        }
    }
    return false;
}

bool ir_uses_immediate(const IrFunction *function, IrOp op, uint32_t immediate) {
    for (int i = 0; i < function->code.count; i++) {
        const IrInstruction *instruction = &function->code.items[i];
        if (instruction->op == op && instruction->immediate == immediate) {
            return true;
        }
    }
    return false;
}

int ir_find_region_end(const IrFunction *function, int start) {
    int end = (int)function->code.items[start].immediate;
    const IrInstruction *closer = &function->code.items[end];
    return closer->op == IR_ELSE ? (int)closer->immediate : end;
}
