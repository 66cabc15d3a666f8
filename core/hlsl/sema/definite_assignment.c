// Finds values that are used or output before they are assigned. An uninitialized variable starts
// as a tagged zero, which the IR builder forwards through copies, calls and returns as it does any
// value. A tag that reaches an operation is unassigned on every path, so there are no false alarms;
// a variable that only some paths assign is not reported.
#include "hlsl/sema/stage_rules.h"

static const Variable *find_uninitialized_variable(const Emitter *emitter, IrValue value) {
    int tag = value > 0 ? ir_get_undefined_tag(emitter->builder, value) : 0;
    return tag ? emitter->uninitialized.items[tag - 1].variable : nullptr;
}

// The use may lie in a callee. It is reported in the function that declares the variable.
static void record_use(void *context, int tag, IrValue result) {
    Emitter *emitter = context;
    UninitializedVariable source = emitter->uninitialized.items[tag - 1];
    const InlineFrame *frame = emitter->frame;
    SourcePos pos = emitter->pos;
    for (; frame && frame->function != source.function; frame = frame->caller) {
        pos = frame->call_pos;
    }
    record_rule_site(emitter, (RuleSite){RULE_UNINITIALIZED_USE, result, frame ? pos : emitter->pos,
                                         source.variable});
}

const IrValue *emit_uninitialized(Emitter *emitter, const Variable *variable) {
    ir_set_undefined_handler(emitter->builder, record_use, emitter);
    ARRAY_PUSH(emitter->arena, &emitter->uninitialized,
               (UninitializedVariable){variable, emitter->frame->function});
    IrValue by_type[IR_FLOAT + 1] = {};
    IrValue *values = emitter_allocate_values(emitter, variable->type->scalar_count);
    for (int i = 0; i < variable->type->scalar_count; i++) {
        Base base = type_get_base_at(variable->type, i);
        IrType type = base_get_ir_type(base);
        if (base != BASE_OBJECT && !by_type[type]) {
            by_type[type] = ir_emit_undefined(emitter->builder, type, emitter->uninitialized.count);
        }
        values[i] = base == BASE_OBJECT ? 0 : by_type[type];
    }
    return values;
}

static bool is_unassigned(Emitter *emitter, const Variable *parameter) {
    const IrValue *values = lvalue_load(emitter, lvalue_from_storage(parameter->storage));
    for (int i = 0; i < parameter->type->scalar_count; i++) {
        if (find_uninitialized_variable(emitter, values[i]) == parameter) {
            return true;
        }
    }
    return false;
}

void check_outputs_are_assigned(Emitter *emitter, const Function *function) {
    if (function->name->in_library || !ir_is_reachable(emitter->builder)) {
        return;
    }
    for (int i = 0; i < function->parameters.count && !emitter->has_failed; i++) {
        const Variable *parameter = function->parameters.items[i];
        if (!(parameter->modifiers & MODIFIER_IN) && !parameter->is_indexed &&
            is_unassigned(emitter, parameter)) {
            unit_reject(emitter->unit, parameter->name->pos, "never-set",
                        "the output parameter '%.*s' is not completely initialized; start the "
                        "function with %.*s = (%s)0;",
                        TEXT_ARGS(parameter->name->text), TEXT_ARGS(parameter->name->text),
                        type_get_name(emitter->arena, parameter->type));
        }
    }
}

void check_output_is_initialized(Emitter *emitter, const SignatureElement *element, IrValue value) {
    const Variable *variable = find_uninitialized_variable(emitter, value);
    const Token *semantic = element->token;
    // A position that is never set has a warning of its own.
    if (variable && !string_equals(element->name, "SV_POSITION") && !semantic->in_library &&
        !semantic->from_library_macro && !emitter->has_uninitialized_output) {
        emitter->has_uninitialized_output = true;
        unit_warning(emitter->unit, variable->name->pos, "incomplete-output",
                     "the output %.*s is not completely initialized; give '%.*s' an initial value, "
                     "such as (%s)0",
                     TEXT_ARGS(semantic->text), TEXT_ARGS(variable->name->text),
                     type_get_name(emitter->arena, variable->type));
    }
}
