// Statements and inlined calls to IR.
#include "hlsl/parse/parser.h"
#include "hlsl/sema/stage_rules.h"

static void emit_statements(Emitter *emitter, const Statement *statement);

static void emit_scope(Emitter *emitter, const Statement *statements) {
    int newest_variable = emitter->newest_variable;
    emit_statements(emitter, statements);
    emitter->newest_variable = newest_variable;
}

static IrValue emit_condition(Emitter *emitter, const Statement *statement, const Token *stop) {
    emit_mark(emitter, IR_MARK_STATEMENT, stop);
    IrValue condition = emit_expression(emitter, statement->expression)[0];
    emitter_set_location(emitter, statement->token);
    return condition;
}

static void bind_variable(Emitter *emitter, Variable *variable, const IrValue *values) {
    if (!values && !variable->is_indexed && !variable->name->in_library &&
        !variable->name->from_library_macro) {
        values = emit_uninitialized(emitter, variable);
    }
    Storage *storage = storage_bind(emitter, variable, values);
    if (emitter->frame->is_marked && !(variable->modifiers & MODIFIER_UNNAMED)) {
        emit_watch_start(emitter, storage, variable->name->text, variable->name->pos);
    }
}

static void emit_declaration(Emitter *emitter, const Statement *statement) {
    Variable *variable = statement->variable;
    const IrValue *values = nullptr;
    if (variable->value) {
        emit_mark(emitter, IR_MARK_STATEMENT, statement->token);
        values = emit_expression(emitter, variable->value);
    }
    emitter_set_location(emitter, statement->token);
    bind_variable(emitter, variable, values);
}

static int count_if_arms(const Statement *statement) {
    int count = 0;
    for (; statement; statement = statement_get_else_if(statement)) {
        count++;
    }
    return count;
}

// Each `else if` of a short chain nests in the previous ELSE. In a long chain each arm breaks out
// of one block instead, so that the IR's depth, on which later passes' time depends, stays bounded.
static void emit_if(Emitter *emitter, const Statement *statement) {
    constexpr int MAX_NESTED_ARMS = 16;
    IrBuilder *builder = emitter->builder;
    bool is_flat = count_if_arms(statement) > MAX_NESTED_ARMS;
    IrLabel exit = is_flat ? ir_begin_block(builder) : 0;
    int open_region_count = is_flat;
    int outer_branch_depth = emitter->branch_depth;
    for (; statement && statement->kind == STATEMENT_IF && ir_is_reachable(builder) &&
           !emitter->has_failed;
         statement = statement->else_body) {
        IrValue condition = emit_condition(emitter, statement, statement->token);
        emitter->branch_depth += !ir_is_constant(builder, condition, nullptr);
        ir_begin_if(builder, condition);
        emit_statements(emitter, statement->body);
        if (is_flat) {
            ir_emit_break(builder, exit);
            ir_end(builder);
        } else {
            open_region_count++;
            if (statement->else_body) {
                ir_begin_else(builder);
            }
        }
    }
    emit_statements(emitter, statement);
    while (open_region_count--) {
        ir_end(builder);
    }
    emitter->branch_depth = outer_branch_depth;
}

static void emit_loop_test(Emitter *emitter, const Statement *loop, IrLabel label) {
    if (loop->expression && ir_is_reachable(emitter->builder)) {
        IrValue condition = emit_condition(emitter, loop, loop->expression_start);
        ir_emit_break_if(emitter->builder, label,
                         ir_emit_unary(emitter->builder, IR_NOT, condition));
    }
}

static void emit_loop_body(Emitter *emitter, const Statement *loop) {
    if (loop->has_continue) {
        emitter->frame->continue_label = ir_begin_block(emitter->builder);
    }
    emit_statements(emitter, loop->body);
    if (loop->has_continue) {
        ir_end(emitter->builder);
    }
    if (loop->step && ir_is_reachable(emitter->builder)) {
        emit_mark(emitter, IR_MARK_STATEMENT, loop->step_start);
        emit_expression(emitter, loop->step);
    }
}

static void emit_iteration_limit(IrBuilder *builder, int counter, int32_t max_iterations,
                                 IrLabel label) {
    IrValue done = ir_emit_load(builder, counter);
    ir_emit_break_if(builder, label,
                     ir_emit_binary(builder, IR_ILE, ir_const_int(builder, max_iterations), done));
    ir_emit_store(builder, counter,
                  ir_emit_binary(builder, IR_IADD, done, ir_const_int(builder, 1)));
}

static void emit_loop(Emitter *emitter, const Statement *loop) {
    InlineFrame *frame = emitter->frame;
    IrLabel outer_break = frame->break_label;
    IrLabel outer_continue = frame->continue_label;
    emitter->branch_depth++;
    emitter_set_location(emitter, loop->token);
    int counter = 0;
    if (loop->max_iterations) {
        counter = ir_add_variable(emitter->builder, IR_INT);
        ir_emit_store(emitter->builder, counter, ir_const_int(emitter->builder, 0));
    }
    IrLabel label = frame->break_label = ir_begin_loop(emitter->builder);
    if (!loop->max_iterations && loop->unroll_mode != UNROLL_NEVER && !loop->token->in_library) {
        record_rule_site(emitter,
                         (RuleSite){RULE_LOOP, ir_get_region_start(emitter->builder, label),
                                    .unroll_mode = loop->unroll_mode});
    }
    if (loop->max_iterations) {
        emit_iteration_limit(emitter->builder, counter, loop->max_iterations, label);
    }
    if (!loop->is_do_while) {
        emit_loop_test(emitter, loop, label);
    }
    emit_loop_body(emitter, loop);
    if (loop->is_do_while) {
        emit_loop_test(emitter, loop, label);
    }
    emitter_set_location(emitter, loop->token);
    ir_end(emitter->builder);
    emitter->branch_depth--;
    frame->break_label = outer_break;
    frame->continue_label = outer_continue;
}

static IrValue emit_case_match(IrBuilder *builder, IrValue selector, const Statement *label) {
    return ir_emit_binary(builder, IR_IEQ, selector, ir_const_bits(builder, IR_INT, label->value));
}

static IrValue emit_default_match(IrBuilder *builder, IrValue selector, const Statement *labels) {
    IrValue any = ir_const_bool(builder, false);
    for (const Statement *label = labels; label; label = label->next) {
        if (!label->is_default) {
            any = ir_emit_binary(builder, IR_OR, any, emit_case_match(builder, selector, label));
        }
    }
    return ir_emit_unary(builder, IR_NOT, any);
}

// Each case is an `if` on its own value or on any before it: had one of those been entered and
// not fallen through, it would have left the block.
static void emit_switch(Emitter *emitter, const Statement *statement) {
    IrBuilder *builder = emitter->builder;
    IrValue selector = emit_condition(emitter, statement, statement->token);
    bool is_dynamic = !ir_is_constant(builder, selector, nullptr);
    IrLabel outer_break = emitter->frame->break_label;
    emitter->frame->break_label = ir_begin_block(builder);
    emitter->branch_depth += is_dynamic;
    IrValue is_entered = ir_const_bool(builder, false);
    for (const Statement *label = statement->body; label; label = label->next) {
        IrValue matches = label->is_default ? emit_default_match(builder, selector, statement->body)
                                            : emit_case_match(builder, selector, label);
        is_entered = ir_emit_binary(builder, IR_OR, is_entered, matches);
        if (label->body) {
            ir_begin_if(builder, is_entered);
            emit_scope(emitter, label->body);
            bool falls_through = ir_is_reachable(builder);
            ir_end(builder);
            is_entered = falls_through ? is_entered : ir_const_bool(builder, false);
        }
    }
    ir_end(builder);
    emitter->branch_depth -= is_dynamic;
    emitter->frame->break_label = outer_break;
}

static void emit_return(Emitter *emitter, const Statement *statement) {
    InlineFrame *frame = emitter->frame;
    const Expression *expression = statement->expression;
    const IrValue *values = expression ? emit_expression(emitter, expression) : nullptr;
    if (!frame->result_storage) {
        frame->result = values;
        return;
    }
    emitter_set_location(emitter, statement->token);
    if (values) {
        lvalue_store(emitter, lvalue_from_storage(frame->result_storage), values);
    }
    ir_emit_break(emitter->builder, frame->exit);
}

static void emit_discard(Emitter *emitter) {
    if (!emitter->stage->can_discard) {
        emitter_error(emitter, "wrong-stage", "only a fragment function can discard or clip()");
    }
    ir_emit_unary(emitter->builder, IR_DISCARD, ir_const_bool(emitter->builder, true));
}

static void emit_simple(Emitter *emitter, const Statement *statement) {
    emit_mark(emitter, IR_MARK_STATEMENT, statement->token);
    emitter_set_location(emitter, statement->token);
    switch (statement->kind) {
    case STATEMENT_BREAK:
        ir_emit_break(emitter->builder, emitter->frame->break_label);
        break;
    case STATEMENT_CONTINUE:
        ir_emit_break(emitter->builder, emitter->frame->continue_label);
        break;
    case STATEMENT_RETURN:
        emit_return(emitter, statement);
        break;
    case STATEMENT_DISCARD:
        emit_discard(emitter);
        break;
    default:
        emit_expression(emitter, statement->expression);
    }
}

static void emit_statements(Emitter *emitter, const Statement *statement) {
    for (; statement && ir_is_reachable(emitter->builder) && emitter_charge_work(emitter, 1);
         statement = statement->next) {
        switch (statement->kind) {
        case STATEMENT_BLOCK:
            emit_scope(emitter, statement->body);
            break;
        case STATEMENT_DECLARE:
            emit_declaration(emitter, statement);
            break;
        case STATEMENT_IF:
            emit_if(emitter, statement);
            break;
        case STATEMENT_LOOP:
            emit_loop(emitter, statement);
            break;
        case STATEMENT_SWITCH:
            emit_switch(emitter, statement);
            break;
        default:
            emit_simple(emitter, statement);
        }
    }
}

static bool returns_early(const Function *function) {
    const Statement *last = function->body;
    while (last && last->next) {
        last = last->next;
    }
    return function->return_count > (last && last->kind == STATEMENT_RETURN ? 1 : 0);
}

// Call at the end of the body. A path that a constant condition rules out does not count.
static void check_all_paths_return(Emitter *emitter, const Function *function) {
    if (function->result->kind != TYPE_VOID && !function->name->in_library &&
        can_complete_normally(function->body)) {
        emitter_set_location(emitter, function->name);
        emitter_reject(emitter, "missing-return",
                       "not every path of '%.*s' returns a value; end it with a return statement",
                       TEXT_ARGS(function->name->text));
    }
}

static const IrValue *emit_body(Emitter *emitter, InlineFrame *frame) {
    const Function *function = frame->function;
    if (!returns_early(function)) {
        emit_statements(emitter, function->body);
        return frame->result ? frame->result : emit_zeros(emitter, function->result);
    }
    frame->result_storage = storage_create(emitter, function->result);
    LValue result = lvalue_from_storage(frame->result_storage);
    lvalue_store(emitter, result, emit_zeros(emitter, function->result));
    frame->exit = ir_begin_block(emitter->builder);
    emit_statements(emitter, function->body);
    check_all_paths_return(emitter, function);
    ir_end(emitter->builder);
    return lvalue_load(emitter, result);
}

const IrValue *emit_inlined(Emitter *emitter, const Function *function, const Token *call,
                            const IrValue *const *arguments) {
    InlineFrame *caller = emitter->frame;
    const Token *outer_site = emitter->site;
    int outer_variable = emitter->newest_variable;
    InlineFrame frame = {function, caller, emitter->pos,
                         .is_marked = emitter->debug && !function->bindings};
    emitter->frame = &frame;
    emitter->site = call->in_library && outer_site ? outer_site : call;
    emitter->newest_variable = emitter->newest_global;

    for (int i = 0; i < function->parameters.count; i++) {
        bind_variable(emitter, function->parameters.items[i], arguments[i]);
    }
    emit_mark(emitter, IR_MARK_CALL, call);
    const IrValue *result = emit_body(emitter, &frame);
    if (caller->function) {
        check_outputs_are_assigned(emitter, function);
    }
    if (frame.is_marked && function->result->scalar_count > 0) {
        emit_watch_start(emitter, storage_from_values(emitter, function->result, result),
                         text_from("return"), function->close_brace->pos);
    }
    emit_mark(emitter, IR_MARK_RETURN, function->close_brace);

    emitter->frame = caller;
    emitter->site = outer_site;
    emitter->newest_variable = outer_variable;
    return result;
}
