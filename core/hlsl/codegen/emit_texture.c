// Texture reads to IR: finds the slot, and packs the operands.
#include "base/limits.h"
#include "hlsl/sema/stage_rules.h"

// Those that turn out to be unused are dropped before the real limit is applied.
constexpr int MAX_UNOPTIMIZED_SLOTS = 16 * LIMIT_TEXTURE_SLOTS;

static ResourceHandle get_resource(const Emitter *emitter, IrValue handle) {
    return handle ? emitter->program_builder->resources.items[-handle - 1]
                  : (ResourceHandle){"", .count = 1};
}

IrValue emit_handle(Emitter *emitter, ResourceHandle object) {
    ARRAY_PUSH(emitter->arena, &emitter->program_builder->resources, object);
    return -emitter->program_builder->resources.count;
}

IrValue emit_handle_choice(Emitter *emitter, IrValue condition, IrValue if_true, IrValue if_false) {
    int count = get_resource(emitter, if_true).count + get_resource(emitter, if_false).count;
    if (if_true == if_false) {
        return if_true;
    }
    if (count > LIMIT_TEXTURE_SLOTS) {
        emitter_error(emitter, "limit", TOO_MANY_TEXTURES_FORMAT, LIMIT_TEXTURE_SLOTS);
        return if_true;
    }
    int variable = ir_add_variable(emitter->builder, IR_BOOL);
    ir_emit_store(emitter->builder, variable, condition);
    return emit_handle(emitter, (ResourceHandle){nullptr, variable, if_true, if_false, count});
}

// Unity gives "sampler" + a texture's name that texture's own settings.
static bool is_own_sampler(const char *sampler, const char *texture) {
    const char prefix[] = "sampler";
    return string_starts_with(sampler, prefix) &&
           string_equals(sampler + sizeof(prefix) - 1, texture);
}

static bool compares_depths(IrOp op) {
    return op == IR_SAMPLE_COMPARE || op == IR_IS_LIT_AROUND;
}

// Negative after an error.
static int get_texture_slot(Emitter *emitter, IrOp op, TextureShape shape, IrValue texture,
                            IrValue sampler) {
    IrProgram *program = &emitter->program_builder->program;
    if (!texture || !sampler) {
        emitter_error(emitter, "dynamic-texture", "this texture or sampler has not been assigned");
        return -1;
    }
    if (compares_depths(op) && shape != TEXTURE_2D) {
        emitter_error(emitter, "unsupported", "only a Texture2D supports comparison sampling");
        return -1;
    }
    if (op == IR_FETCH && shape == TEXTURE_CUBE) {
        emitter_error(emitter, "type", "a TextureCube can only be sampled");
        return -1;
    }
    if (program->textures.count > MAX_UNOPTIMIZED_SLOTS) {
        emitter_error(emitter, "limit", TOO_MANY_TEXTURES_FORMAT, LIMIT_TEXTURE_SLOTS);
        return -1;
    }
    IrTextureSlot slot = {get_resource(emitter, texture).name, get_resource(emitter, sampler).name,
                          shape, .compares = compares_depths(op)};
    if (sampler == texture || is_own_sampler(slot.sampler, slot.name)) {
        slot.sampler = nullptr;
    }
    return ir_add_texture_slot(emitter->arena, program, slot);
}

// An array's gradients have no third component, but the IR packs them like its coordinates.
static IrValue emit_operand(Emitter *emitter, const Type *type, const IrValue *values,
                            TextureShape shape) {
    if (type->kind == TYPE_SCALAR) {
        return values[0];
    }
    IrValue third = shape == TEXTURE_2D ? 0 : emit_zero(emitter, type->base);
    third = type->scalar_count > 2 ? values[2] : third;
    return ir_emit(emitter->builder, IR_PACK, IR_VOID, 0, values[0], values[1], third);
}

// One call of an intrinsic, without its texture and sampler.
typedef struct {
    IrOp op;
    const Function *function;
    const IrValue *const *arguments;
    int first_operand;
} TextureRead;

static const IrValue *emit_named_read(Emitter *emitter, TextureRead call, IrValue texture,
                                      IrValue sampler) {
    IrOp op = call.op;
    const Function *function = call.function;
    IrBuilder *builder = emitter->builder;
    Variable *const *parameters = function->parameters.items;
    TextureShape shape = parameters[0]->type->shape;
    int slot = get_texture_slot(emitter, op, shape, texture, sampler);
    if (slot < 0) {
        return emit_zeros(emitter, function->result);
    }
    IrValue operands[IR_MAX_OPERANDS] = {};
    for (int i = call.first_operand; i < function->parameters.count; i++) {
        operands[i - call.first_operand] =
            emit_operand(emitter, parameters[i]->type, call.arguments[i], shape);
    }
    bool lacks_gradients =
        !emitter->stage->has_derivatives && (op == IR_SAMPLE || op == IR_SAMPLE_BIAS);
    if (lacks_gradients) {
        operands[1] = op == IR_SAMPLE ? ir_const_float(builder, 0) : operands[1];
        op = IR_SAMPLE_LOD;
    }
    IrValue read =
        ir_emit(builder, op, IR_VOID, (uint32_t)slot, operands[0], operands[1], operands[2]);
    if (lacks_gradients) {
        record_rule_site(emitter, (RuleSite){RULE_IMPLICIT_GRADIENT, read});
    }
    IrValue *values = emitter_allocate_values(emitter, function->result->scalar_count);
    if (compares_depths(op)) {
        values[0] = read;
        return values;
    }
    for (int i = 0; i < function->result->scalar_count; i++) {
        IrValue channel = ir_emit(builder, IR_CHANNEL, IR_VOID, (uint32_t)i, read, 0, 0);
        values[i] = emit_scalar_conversion(emitter, channel, BASE_FLOAT, function->result->base);
    }
    return values;
}

static const IrValue *emit_read(Emitter *emitter, TextureRead call, IrValue texture,
                                IrValue sampler) {
    IrValue open = get_resource(emitter, texture).name ? sampler : texture;
    ResourceHandle choice = get_resource(emitter, open);
    if (choice.name) {
        return emit_named_read(emitter, call, texture, sampler);
    }
    const IrValue *if_true = emit_read(emitter, call, texture == open ? choice.if_true : texture,
                                       sampler == open ? choice.if_true : sampler);
    const IrValue *if_false = emit_read(emitter, call, texture == open ? choice.if_false : texture,
                                        sampler == open ? choice.if_false : sampler);
    IrValue condition = ir_emit_load(emitter->builder, choice.condition);
    IrValue *values = emitter_allocate_values(emitter, call.function->result->scalar_count);
    for (int i = 0; i < call.function->result->scalar_count; i++) {
        values[i] = ir_emit_select(emitter->builder, condition, if_true[i], if_false[i]);
    }
    return values;
}

const IrValue *emit_texture_read(Emitter *emitter, IrOp op, const Function *function,
                                 const IrValue *const *arguments) {
    int first = function->parameters.items[1]->type->kind == TYPE_SAMPLER_STATE ? 2 : 1;
    return emit_read(emitter, (TextureRead){op, function, arguments, first}, arguments[0][0],
                     arguments[first - 1][0]);
}
