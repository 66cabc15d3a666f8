// Variables and regions. Store-to-load forwarding tracks the value of each scalar variable, so
// most loads are eliminated. Changes to that state are logged, and undone when their region closes;
// whatever the region stored to is unknown after it.
#include "ir/builder_state.h"

static IrInstruction *get_mutable_instruction(IrBuilder *builder, IrValue value) {
    return &builder->function->code.items[value];
}

static void erase(IrBuilder *builder, IrValue value) {
    *get_mutable_instruction(builder, value) = (IrInstruction){.op = IR_NOP};
}

static int add_variable(IrBuilder *builder, IrVariable variable) {
    VariableState zero = {.value = ir_const_bits(builder, variable.type, 0)};
    ARRAY_PUSH(builder->arena, &builder->function->variables, variable);
    ARRAY_PUSH(builder->arena, &builder->states, zero);
    return builder->function->variables.count - 1;
}

int ir_add_variable(IrBuilder *builder, IrType type) {
    return add_variable(builder, (IrVariable){.type = type});
}

int ir_add_array(IrBuilder *builder, IrType type, int length) {
    return add_variable(builder, (IrVariable){.type = type, .length = length});
}

int ir_add_table(IrBuilder *builder, IrType type, const uint32_t *contents, int length) {
    const uint32_t *table = arena_copy(builder->arena, contents, (size_t)length, sizeof *table);
    return add_variable(builder, (IrVariable){.type = type, .length = length, .table = table});
}

// A store is recorded even where it leaves the value unknown.
static void set_variable_state(IrBuilder *builder, int variable, IrValue value, IrValue store,
                               bool is_store) {
    VariableState *states = &builder->states.items[variable];
    if (builder->regions.count) {
        StateChange change = {variable, *states, is_store};
        ARRAY_PUSH(builder->arena, &builder->changes, change);
    }
    *states = (VariableState){value, builder->function->code.count, store};
}

static IrValue append_access(IrBuilder *builder, IrOp op, int variable, IrValue a, IrValue b) {
    bool loads = op == IR_LOAD || op == IR_LOAD_AT;
    IrType type = loads ? builder->function->variables.items[variable].type : IR_VOID;
    IrInstruction access = {
        .op = op, .type = type, .operands = {a, b}, .immediate = (uint32_t)variable};
    return ir_append(builder, access);
}

IrValue ir_emit_load(IrBuilder *builder, int variable) {
    VariableState states = builder->states.items[variable];
    if (states.value && states.known_since >= builder->opaque_loop) {
        return states.value;
    }
    IrValue value = append_access(builder, IR_LOAD, variable, 0, 0);
    set_variable_state(builder, variable, value, 0, false);
    return value;
}

void ir_emit_store(IrBuilder *builder, int variable, IrValue value) {
    if (!builder->reachable) {
        return;
    }
    // Every load since an earlier store in this basic block was forwarded, so that store is dead.
    IrValue previous = builder->states.items[variable].last_store;
    if (previous > builder->last_control) {
        erase(builder, previous);
    }
    set_variable_state(builder, variable, value,
                       append_access(builder, IR_STORE, variable, value, 0), true);
}

IrValue ir_emit_load_at(IrBuilder *builder, int variable, IrValue index) {
    IrVariable array = builder->function->variables.items[variable];
    uint32_t element;
    if (array.table && ir_is_constant(builder, index, &element)) {
        element = MIN(element, (uint32_t)array.length - 1);
        return ir_const_bits(builder, array.type, array.table[element]);
    }
    return append_access(builder, IR_LOAD_AT, variable, index, 0);
}

void ir_emit_store_at(IrBuilder *builder, int variable, IrValue index, IrValue value) {
    if (builder->reachable) {
        append_access(builder, IR_STORE_AT, variable, value, index);
    }
}

bool ir_is_reachable(const IrBuilder *builder) {
    return builder->reachable;
}

static Region *get_innermost_region(IrBuilder *builder) {
    return &builder->regions.items[builder->regions.count - 1];
}

static IrLabel begin_region(IrBuilder *builder, IrOp op, IrValue condition) {
    uint32_t bits = 0;
    bool is_constant = condition && ir_is_constant(builder, condition, &bits);
    Region region = {
        .op = op,
        .entered = builder->reachable,
        .skips_then = is_constant && !bits,
        .skips_else = is_constant && bits,
        .change_mark = builder->changes.count,
        .visible_mark = builder->visible.count,
        .outer_opaque_loop = builder->opaque_loop,
    };
    if (builder->reachable && !is_constant) {
        region.start = ir_append(builder, (IrInstruction){.op = op, .operands = {condition}});
        region.arm = region.start;
    }
    builder->reachable = region.entered && !region.skips_then;
    ARRAY_PUSH(builder->arena, &builder->regions, region);
    return builder->regions.count - 1;
}

void ir_begin_if(IrBuilder *builder, IrValue condition) {
    begin_region(builder, IR_IF, condition);
}

IrLabel ir_begin_block(IrBuilder *builder) {
    return begin_region(builder, IR_BLOCK, 0);
}

IrLabel ir_begin_loop(IrBuilder *builder) {
    IrLabel label = begin_region(builder, IR_LOOP, 0);
    builder->opaque_loop = builder->function->code.count;
    return label;
}

IrLabel ir_begin_loop_storing(IrBuilder *builder, const int *variables, int count) {
    IrLabel label = begin_region(builder, IR_LOOP, 0);
    for (int i = 0; i < count && builder->reachable; i++) {
        set_variable_state(builder, variables[i], 0, 0, false);
    }
    return label;
}

IrValue ir_get_region_start(const IrBuilder *builder, IrLabel label) {
    return builder->regions.items[label].start;
}

void ir_emit_break_if(IrBuilder *builder, IrLabel label, IrValue condition) {
    uint32_t bits = true;
    bool is_constant = ir_is_constant(builder, condition, &bits);
    if (!builder->reachable || !bits) {
        return;
    }
    Region *target = &builder->regions.items[label];
    IrInstruction jump = {
        .op = IR_BREAK, .operands = {condition}, .immediate = (uint32_t)target->start};
    ir_append(builder, jump);
    target->break_count++;
    builder->reachable = !is_constant;
}

void ir_emit_break(IrBuilder *builder, IrLabel label) {
    ir_emit_break_if(builder, label, ir_const_bool(builder, true));
}

// Takes the arm's values out of scope and undoes its state changes, then appends the ELSE or END
// after it.
static void close_arm(IrBuilder *builder, Region *region, IrOp closer) {
    while (builder->visible.count > region->visible_mark) {
        builder->is_out_of_scope.items[builder->visible.items[--builder->visible.count]] = true;
    }
    while (builder->changes.count > region->change_mark) {
        StateChange change = builder->changes.items[--builder->changes.count];
        builder->states.items[change.variable] = change.before;
        if (change.is_store) {
            ARRAY_PUSH(builder->arena, &region->stored, change.variable);
        }
    }
    IrValue next =
        ir_append(builder, (IrInstruction){.op = closer, .immediate = (uint32_t)region->start});
    get_mutable_instruction(builder, region->arm)->immediate = (uint32_t)next;
    region->arm = next;
}

static void switch_to_else(IrBuilder *builder, Region *region) {
    region->in_else = true;
    region->then_completes = builder->reachable;
    builder->reachable = region->entered && !region->skips_else;
}

void ir_begin_else(IrBuilder *builder) {
    Region *region = get_innermost_region(builder);
    if (region->start) {
        close_arm(builder, region, IR_ELSE);
    }
    switch_to_else(builder, region);
}

// `if (c) break;` and `if (c) discard;` need no region.
static void fold_conditional_exit(IrBuilder *builder, Region *region) {
    IrValue exit = builder->last_effect;
    IrInstruction *instruction = get_mutable_instruction(builder, exit);
    if ((instruction->op != IR_BREAK && instruction->op != IR_DISCARD) ||
        !ir_is_constant(builder, instruction->operands[0], nullptr)) {
        return;
    }
    for (IrValue value = exit - 1; value > region->start; value--) {
        if (ir_op_info[get_mutable_instruction(builder, value)->op].kind != IR_KIND_LEAF) {
            return;
        }
    }
    instruction->operands[0] = get_mutable_instruction(builder, region->start)->operands[0];
    erase(builder, region->start);
    region->start = 0;
}

static void end_if(IrBuilder *builder, Region *region) {
    if (!region->in_else) {
        if (region->start) {
            fold_conditional_exit(builder, region);
        }
        switch_to_else(builder, region);
    }
    builder->reachable |= region->then_completes;
}

// A block that nothing leaves early, as most inlined functions are, needs no region.
static void end_block(IrBuilder *builder, Region *region) {
    builder->reachable |= region->break_count > 0;
    const IrInstruction *last = get_mutable_instruction(builder, builder->last_effect);
    if (last->op == IR_BREAK && last->immediate == (uint32_t)region->start) {
        erase(builder, builder->last_effect);
        region->break_count--;
    }
    if (!region->break_count) {
        erase(builder, region->start);
        region->start = 0;
    }
}

void ir_end(IrBuilder *builder) {
    Region region = *get_innermost_region(builder);
    builder->regions.count--;
    builder->opaque_loop = region.outer_opaque_loop;
    if (region.op == IR_IF) {
        end_if(builder, &region);
    } else if (region.op == IR_LOOP && builder->reachable) {
        builder->reachable = region.break_count > 0;
    } else if (region.start) {
        // A loop that cannot reach its end, such as do ... while (false), is a block too.
        get_mutable_instruction(builder, region.start)->op = IR_BLOCK;
        end_block(builder, &region);
    }
    if (!region.start) {
        return;
    }
    close_arm(builder, &region, IR_END);
    for (int i = 0; i < region.stored.count; i++) {
        int variable = region.stored.items[i];
        bool is_done = builder->states.items[variable].known_since == builder->function->code.count;
        if (!is_done) {
            set_variable_state(builder, variable, 0, 0, true);
        }
    }
}
