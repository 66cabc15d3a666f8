// The emitter's state, its limits, and conversions between types.
#include "base/limits.h"
#include "hlsl/codegen/evaluate.h"
#include "hlsl/codegen/stage.h"

enum {
    // Values that are only passed along make no instructions, but still take time.
    WORK_PER_INSTRUCTION = 16,
    // Marks and watches must not push a shader that runs over the limit.
    DEBUG_LIMIT_FACTOR = 4,
    CANONICAL_NAN = 0x7fc00000,
};

Emitter *emitter_create(HlslUnit *unit, ProgramBuilder *program_builder,
                        const StageDescription *stage, bool debug) {
    Emitter *emitter = ARENA_NEW(unit->arena, Emitter);
    *emitter = (Emitter){
        .unit = unit,
        .arena = unit->arena,
        .program_builder = program_builder,
        .function = &program_builder->program.stages[stage->kind].function,
        .stage = stage,
        .debug = debug,
        .frame = ARENA_NEW(unit->arena, InlineFrame),
        .newest_variable = -1,
        .newest_global = -1,
    };
    emitter->builder = ir_builder_create(unit->arena, emitter->function, debug);
    return emitter;
}

void emitter_set_location(Emitter *emitter, const Token *token) {
    emitter->pos = token->in_library && emitter->site ? emitter->site->pos : token->pos;
    ir_set_pos(emitter->builder, emitter->pos);
}

PRINTF_LIKE(4, 0)
static void report(Emitter *emitter, Severity severity, const char *code, const char *format,
                   va_list arguments) {
    if (!emitter->has_failed && ir_is_reachable(emitter->builder)) {
        unit_vreport(emitter->unit, severity, emitter->pos, code, format, arguments);
        emitter->has_failed = severity == SEVERITY_ERROR;
    }
}

void emitter_error(Emitter *emitter, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(emitter, SEVERITY_ERROR, code, format, arguments);
    va_end(arguments);
}

void emitter_reject(Emitter *emitter, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(emitter, SEVERITY_REJECTED, code, format, arguments);
    va_end(arguments);
}

void emitter_warning(Emitter *emitter, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(emitter, SEVERITY_WARNING, code, format, arguments);
    va_end(arguments);
}

bool emitter_charge_work(Emitter *emitter, int64_t work) {
    int64_t limit = (int64_t)LIMIT_INSTRUCTIONS * (emitter->debug ? DEBUG_LIMIT_FACTOR : 1);
    emitter->work += work;
    bool is_over =
        emitter->function->code.count > limit || emitter->work > limit * WORK_PER_INSTRUCTION;
    if (is_over && !emitter->has_failed) {
        unit_error(emitter->unit, emitter->pos, "limit", TOO_LARGE_FORMAT, LIMIT_INSTRUCTIONS);
        emitter->has_failed = true;
    }
    return !emitter->has_failed;
}

IrValue *emitter_allocate_values(Emitter *emitter, int count) {
    emitter_charge_work(emitter, count);
    return ARENA_ARRAY(emitter->arena, IrValue, count);
}

IrValue emit_zero(Emitter *emitter, Base base) {
    return base == BASE_OBJECT ? 0 : ir_const_bits(emitter->builder, base_get_ir_type(base), 0);
}

IrValue *emit_zeros(Emitter *emitter, const Type *type) {
    IrValue *values = emitter_allocate_values(emitter, type->scalar_count);
    for (int i = 0; i < type->scalar_count; i++) {
        values[i] = emit_zero(emitter, type_get_base_at(type, i));
    }
    return values;
}

IrValue emit_scalar_conversion(Emitter *emitter, IrValue value, Base from, Base to) {
    IrBuilder *builder = emitter->builder;
    if (from == BASE_OBJECT || to == BASE_OBJECT) {
        return from == to ? value : emit_zero(emitter, to);
    }
    if (base_get_ir_type(from) == base_get_ir_type(to)) {
        return value;
    }
    if (to == BASE_BOOL) {
        IrOp differs = base_is_float(from) ? IR_FNE : IR_INE;
        return ir_emit_binary(builder, differs, value, emit_zero(emitter, from));
    }
    if (from == BASE_BOOL) {
        IrValue one = base_is_float(to) ? ir_const_float(builder, 1) : ir_const_int(builder, 1);
        return ir_emit_select(builder, value, one, emit_zero(emitter, to));
    }
    if (base_is_float(to)) {
        return ir_emit_unary(builder, from == BASE_UINT ? IR_UINT_TO_FLOAT : IR_INT_TO_FLOAT,
                             value);
    }
    return ir_emit_unary(builder, to == BASE_UINT ? IR_FLOAT_TO_UINT : IR_FLOAT_TO_INT, value);
}

// The bits of a NaN that arithmetic made differ between processors, so they are replaced. Those
// that the shader put there with asfloat() come back unchanged.
IrValue emit_float_to_bits(IrBuilder *builder, IrValue value) {
    IrInstruction source = *ir_get_instruction(builder, value);
    if (source.op == IR_FLOAT_FROM_BITS) {
        return source.operands[0];
    }
    bool is_plain_constant =
        source.op == IR_CONST && (source.immediate & INT32_MAX) != CANONICAL_NAN;
    if (is_plain_constant || source.op == IR_UNIFORM) {
        return ir_emit_unary(builder, IR_FLOAT_TO_BITS, value);
    }
    return ir_emit_select(builder, ir_emit_binary(builder, IR_FEQ, value, value),
                          ir_emit_unary(builder, IR_FLOAT_TO_BITS, value),
                          ir_const_int(builder, CANONICAL_NAN));
}

const IrValue *emit_conversion(Emitter *emitter, const IrValue *values, const Type *from,
                               const Type *to) {
    if (from == to) {
        return values;
    }
    IrValue *converted = emitter_allocate_values(emitter, to->scalar_count);
    for (int i = 0; i < to->scalar_count; i++) {
        int source = type_get_source_scalar(from, to, i);
        converted[i] = emit_scalar_conversion(
            emitter, values[source], type_get_base_at(from, source), type_get_base_at(to, i));
    }
    return converted;
}

IrValue emit_select(Emitter *emitter, IrValue condition, IrValue if_true, IrValue if_false) {
    if (if_true > 0) {
        return ir_emit_select(emitter->builder, condition, if_true, if_false);
    }
    uint32_t holds = true;
    if (if_true != if_false && !ir_is_constant(emitter->builder, condition, &holds)) {
        emitter_error(emitter, "dynamic-texture", DYNAMIC_TEXTURE_MESSAGE);
    }
    return holds ? if_true : if_false;
}

bool evaluate_constant(HlslUnit *unit, const Expression *expression, uint32_t *bits) {
    return evaluate_constant_component(unit, expression, 0, bits);
}

bool evaluate_constant_component(HlslUnit *unit, const Expression *expression, int component,
                                 uint32_t *bits) {
    if (expression->kind == EXPRESSION_LITERAL) {
        *bits = expression->bits;
        return true;
    }
    if (!unit->evaluator) {
        unit->evaluator =
            emitter_create(unit, ARENA_NEW(unit->arena, ProgramBuilder), &fragment_stage, false);
    }
    IrValue value = emit_expression(unit->evaluator, expression)[component];
    return ir_is_constant(unit->evaluator->builder, value, bits);
}
