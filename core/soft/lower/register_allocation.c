// Register allocation by linear scan. It also eliminates dead code, fuses superinstructions for the
// interpreter, and splits the prologue from the body.
#include "soft/lower/lane_builder.h"

// Each instruction has a live interval, and so has each variable, numbered after the instructions.
typedef struct {
    int uses; // a side effect counts as a use
    int register_id;
    int constant;    // 1 + its index among the prologue's results, or 0
    int first;       // for a variable: the start of the interval
    int last;        // the end of the interval
    int next;        // for a variable's write: the previous write; for a variable: the last one
    int next_freed;  // the next interval with the same `last`
    int first_freed; // the first interval whose `last` is this instruction
    int emitted;
    bool is_coalesced; // a variable's load that needs no copy, and uses the variable's register
} LiveInterval;

typedef ARRAY(int) Indices;

typedef struct {
    const LaneBuilder *lanes;
    LaneInstruction *code;
    int count;
    LiveInterval *intervals;
    Arena *arena;
    LaneProgram *program;
    MachineCode *output;
    Indices free_registers[2][2]; // by is_scalar and per_quad
} Allocator;

static bool writes_variable(const LaneInstruction *instruction) {
    return instruction->op == LANE_COPY && instruction->operands[0];
}

static int get_variable_interval(const Allocator *allocator, const LaneInstruction *copy) {
    return allocator->count + (int)copy->immediate;
}

static void mark_live(Allocator *allocator, Indices *pending, int interval) {
    if (interval && allocator->intervals[interval].uses++ == 0) {
        ARRAY_PUSH(allocator->lanes->arena, pending, interval);
    }
}

static void mark_sources_live(Allocator *allocator, Indices *pending, int interval) {
    if (interval >= allocator->count) {
        for (int write = allocator->intervals[interval].next; write;
             write = allocator->intervals[write].next) {
            mark_live(allocator, pending, write);
        }
        return;
    }
    const LaneInstruction *instruction = &allocator->code[interval];
    for (int i = 0; i < LANE_MAX_OPERANDS; i++) {
        mark_live(allocator, pending, instruction->operands[i]);
    }
    if (instruction->op == LANE_COPY) {
        mark_live(allocator, pending, get_variable_interval(allocator, instruction));
    }
}

static void eliminate_dead_code(Allocator *allocator) {
    Indices pending = {};
    for (int i = 1; i < allocator->count; i++) {
        const LaneInstruction *instruction = &allocator->code[i];
        if (writes_variable(instruction)) {
            LiveInterval *variable =
                &allocator->intervals[get_variable_interval(allocator, instruction)];
            allocator->intervals[i].next = variable->next;
            variable->next = i;
        } else if (lane_get_result_kind(instruction->op) == LANE_RESULT_NONE) {
            mark_live(allocator, &pending, i);
        }
    }
    while (pending.count) {
        mark_sources_live(allocator, &pending, pending.items[--pending.count]);
    }
}

// If `operand` of `user` is the only use of an `op` instruction, removes and returns it.
static const LaneInstruction *absorb_operand(Allocator *allocator, const LaneInstruction *user,
                                             int operand, LaneOp op) {
    const LaneInstruction *source = &allocator->code[user->operands[operand]];
    LiveInterval *interval = &allocator->intervals[user->operands[operand]];
    if (source->op != op || interval->uses != 1 || source->rate != user->rate ||
        source->region != user->region) {
        return nullptr;
    }
    interval->uses = 0;
    return source;
}

static void replace_instruction(LaneInstruction *instruction, LaneOp op, uint32_t immediate,
                                LaneValue a, LaneValue b, LaneValue c) {
    *instruction =
        (LaneInstruction){op, instruction->rate, {a, b, c}, immediate, instruction->region};
}

static void fuse_instruction(Allocator *allocator, LaneInstruction *instruction) {
    const LaneValue *operands = instruction->operands;
    for (int i = 0; i < 2 && instruction->op == LANE_FADD; i++) {
        const LaneInstruction *product = absorb_operand(allocator, instruction, i, LANE_FMUL);
        if (product) {
            replace_instruction(instruction, LANE_MULTIPLY_ADD, 0, product->operands[0],
                                product->operands[1], operands[1 - i]);
        }
    }
    if (instruction->op == LANE_MULTIPLY_ADD) {
        const LaneInstruction *load = absorb_operand(allocator, instruction, 0, LANE_LOAD_SPLAT);
        if (load) {
            replace_instruction(instruction, LANE_LOAD_MULTIPLY, load->immediate, load->operands[0],
                                operands[1], operands[2]);
        }
    } else if (instruction->op == LANE_SCALAR_ADD) {
        const LaneInstruction *mask = absorb_operand(allocator, instruction, 1, LANE_SCALAR_AND);
        if (mask) {
            replace_instruction(instruction, LANE_ADD_MASKED, mask->immediate, operands[0],
                                mask->operands[0], 0);
        }
    } else if (instruction->op == LANE_LOAD_PAIR && instruction->immediate == 0) {
        const LaneInstruction *address = absorb_operand(allocator, instruction, 0, LANE_AT_LANE);
        if (address) {
            replace_instruction(instruction, LANE_PAIR_AT_LANE, address->immediate,
                                address->operands[0], address->operands[1], 0);
        }
    }
}

static bool belongs_to_section(const Allocator *allocator, int index, bool in_body) {
    LaneRate rate = allocator->code[index].rate;
    return allocator->intervals[index].uses && (in_body ? rate > RATE_DRAW : rate == RATE_DRAW);
}

// A value defined before a loop and used inside it is live to the loop's end.
static int find_end_of_use(const Allocator *allocator, int definition, int use) {
    int end = use;
    for (int region = allocator->code[use].region; region > definition;
         region = allocator->code[region].region) {
        if (allocator->code[region].op == LANE_LOOP) {
            end = (int)allocator->code[region].immediate;
        }
    }
    return end;
}

static void extend_operand_interval(Allocator *allocator, LaneValue operand, int user) {
    LiveInterval *interval = &allocator->intervals[operand];
    if (allocator->code[operand].rate == RATE_DRAW && allocator->code[user].rate > RATE_DRAW) {
        interval->constant =
            interval->constant ? interval->constant : ++allocator->program->constant_count;
    } else {
        interval->last = MAX(interval->last, find_end_of_use(allocator, operand, user));
    }
}

// A variable's first store is in a region that contains all its uses, so it is not live earlier.
static void extend_variable_interval(Allocator *allocator, int user) {
    LiveInterval *variable =
        &allocator->intervals[get_variable_interval(allocator, &allocator->code[user])];
    variable->first = variable->first ? variable->first : user;
    variable->last = MAX(variable->last, find_end_of_use(allocator, variable->first, user));
}

static void compute_live_intervals(Allocator *allocator) {
    for (int i = 1; i < allocator->count; i++) {
        if (!allocator->intervals[i].uses) {
            continue;
        }
        allocator->intervals[i].last = i;
        for (int k = 0; k < LANE_MAX_OPERANDS && allocator->code[i].operands[k]; k++) {
            extend_operand_interval(allocator, allocator->code[i].operands[k], i);
        }
        if (allocator->code[i].op == LANE_COPY) {
            extend_variable_interval(allocator, i);
        }
    }
}

// Copy coalescing: a load of a per-quad variable needs no register of its own if no store to that
// variable comes before the load's last use.
static void coalesce_variable_loads(Allocator *allocator) {
    int *next_store = ARENA_ARRAY(allocator->lanes->arena, int, allocator->lanes->variables.count);
    for (int i = allocator->count - 1; i > 0; i--) {
        const LaneInstruction *copy = &allocator->code[i];
        LiveInterval *interval = &allocator->intervals[i];
        if (copy->op != LANE_COPY || copy->rate != RATE_QUAD || !interval->uses) {
            continue;
        }
        if (writes_variable(copy)) {
            next_store[copy->immediate] = i;
        } else if (!next_store[copy->immediate] || next_store[copy->immediate] >= interval->last) {
            LiveInterval *variable = &allocator->intervals[get_variable_interval(allocator, copy)];
            variable->last = MAX(variable->last, interval->last);
            interval->is_coalesced = true;
        }
    }
}

// The JIT hoists shared instructions above per-quad ones within a basic block, so shared registers
// stay live to the block's end.
static void extend_shared_intervals(Allocator *allocator) {
    int *next_branch = ARENA_ARRAY(allocator->lanes->arena, int, allocator->count);
    for (int i = allocator->count - 1, next = i; i > 0; i--) {
        next = lane_is_control(allocator->code[i].op) ? i : next;
        next_branch[i] = next;
        if (allocator->code[i].rate == RATE_GROUP) {
            allocator->intervals[i].last = next_branch[allocator->intervals[i].last];
        }
    }
}

static void collect_literals(Allocator *allocator) {
    ARRAY(Words) literals = {};
    for (int i = 1; i < allocator->count; i++) {
        if (allocator->intervals[i].uses && allocator->code[i].op == LANE_LITERAL) {
            allocator->intervals[i].register_id = literals.count;
            ARRAY_PUSH(allocator->arena, &literals,
                       (Words)ints_splat((int32_t)allocator->code[i].immediate));
        }
    }
    allocator->program->literals = literals.items;
    allocator->program->literal_count = literals.count;
}

static VirtualRegister get_register_class(const LaneInstruction *instruction) {
    return (VirtualRegister){.is_scalar =
                                 lane_get_result_kind(instruction->op) == LANE_RESULT_SCALAR,
                             .per_quad = instruction->rate == RATE_QUAD};
}

static int allocate_register(Allocator *allocator, int index, VirtualRegister kind) {
    LiveInterval *interval = &allocator->intervals[index];
    Indices *free_registers = &allocator->free_registers[kind.is_scalar][kind.per_quad];
    if (free_registers->count) {
        interval->register_id = free_registers->items[--free_registers->count];
    } else {
        interval->register_id = allocator->output->registers.count;
        ARRAY_PUSH(allocator->arena, &allocator->output->registers, kind);
    }
    interval->next_freed = allocator->intervals[interval->last].first_freed;
    allocator->intervals[interval->last].first_freed = index;
    return interval->register_id;
}

static void free_registers_after(Allocator *allocator, int index) {
    LiveInterval *intervals = allocator->intervals;
    for (int freed = intervals[index].first_freed; freed; freed = intervals[freed].next_freed) {
        VirtualRegister kind = allocator->output->registers.items[intervals[freed].register_id];
        ARRAY_PUSH(allocator->lanes->arena,
                   &allocator->free_registers[kind.is_scalar][kind.per_quad],
                   intervals[freed].register_id);
    }
    intervals[index].first_freed = 0;
}

static int get_operand_register(const Allocator *allocator, LaneValue operand, bool in_body) {
    const LiveInterval *interval = &allocator->intervals[operand];
    if (in_body && interval->constant) {
        return allocator->program->literal_count + interval->constant - 1;
    }
    return operand ? interval->register_id : LANE_NO_REGISTER;
}

static void emit_instruction(Allocator *allocator, int index, bool in_body) {
    const LaneInstruction *instruction = &allocator->code[index];
    if (allocator->intervals[index].is_coalesced) {
        allocator->intervals[index].register_id =
            allocator->intervals[get_variable_interval(allocator, instruction)].register_id;
        allocator->intervals[index].emitted = allocator->output->instructions.count;
        return;
    }
    MachineInstruction emitted = {instruction->op, LANE_NO_REGISTER,
                                  .immediate = instruction->immediate};
    for (int i = 0; i < LANE_MAX_OPERANDS; i++) {
        emitted.operands[i] = get_operand_register(allocator, instruction->operands[i], in_body);
    }
    free_registers_after(allocator, index);
    emitted.last_use = allocator->intervals[index].last;
    if (writes_variable(instruction)) {
        int interval = get_variable_interval(allocator, instruction);
        emitted.last_use = allocator->intervals[interval].last;
        emitted.result =
            allocator->intervals[interval].first == index
                ? allocate_register(allocator, interval, get_register_class(instruction))
                : allocator->intervals[interval].register_id;
    } else if (lane_get_result_kind(instruction->op) != LANE_RESULT_NONE) {
        emitted.result = allocate_register(allocator, index, get_register_class(instruction));
        if (instruction->op == LANE_COPY) {
            emitted.operands[0] =
                allocator->intervals[get_variable_interval(allocator, instruction)].register_id;
        }
    }
    allocator->intervals[index].emitted = allocator->output->instructions.count;
    ARRAY_PUSH(allocator->arena, &allocator->output->instructions, emitted);
}

static void export_constant(Allocator *allocator, int index) {
    const LiveInterval *interval = &allocator->intervals[index];
    MachineInstruction emitted = {LANE_EXPORT,
                                  LANE_NO_REGISTER,
                                  {interval->register_id, LANE_NO_REGISTER, LANE_NO_REGISTER},
                                  (uint32_t)interval->constant - 1};
    ARRAY_PUSH(allocator->arena, &allocator->output->instructions, emitted);
    allocator->program->body.registers.items[get_operand_register(allocator, index, true)] =
        get_register_class(&allocator->code[index]);
}

static void reserve_fixed_registers(Allocator *allocator, MachineCode *code, int count) {
    code->fixed_register_count = count;
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(allocator->arena, &code->registers, (VirtualRegister){});
    }
}

static void emit_section(Allocator *allocator, MachineCode *output, bool in_body) {
    allocator->output = output;
    memset(allocator->free_registers, 0, sizeof allocator->free_registers);
    for (int i = 1; i < allocator->count; i++) {
        if (belongs_to_section(allocator, i, in_body)) {
            emit_instruction(allocator, i, in_body);
            if (allocator->intervals[i].constant) {
                export_constant(allocator, i);
            }
            free_registers_after(allocator, i);
        }
    }
}

static void resolve_indices(Allocator *allocator) {
    MachineCode *body = &allocator->program->body;
    int depth = 0;
    for (MachineInstruction *emitted = body->instructions.items;
         emitted < body->instructions.items + body->instructions.count; emitted++) {
        depth +=
            emitted->op == LANE_BLOCK || emitted->op == LANE_LOOP || emitted->op == LANE_IF_ANY;
        depth -= emitted->op == LANE_END;
        allocator->program->depth = MAX(allocator->program->depth, depth);
        emitted->last_use = allocator->intervals[emitted->last_use].emitted;
        if (lane_is_control(emitted->op) && emitted->op != LANE_COUNT_ITERATION) {
            emitted->immediate = (uint32_t)allocator->intervals[emitted->immediate].emitted;
        }
    }
}

static void copy_tables_and_loops(Arena *arena, const LaneBuilder *lanes, LaneProgram *program) {
    LaneLoop *loops = ARENA_ARRAY(arena, LaneLoop, lanes->loops.count);
    for (int i = 0; i < lanes->loops.count; i++) {
        loops[i] = lanes->loops.items[i];
        loops[i].pos.file = loops[i].pos.file ? string_copy(arena, loops[i].pos.file) : nullptr;
    }
    program->loops = loops;
    program->loop_count = lanes->loops.count;
    program->tables =
        arena_copy(arena, lanes->tables.items, (size_t)lanes->tables.count, sizeof(uint32_t));
    program->private_bytes = lanes->private_bytes;
}

LaneProgram lane_allocate_registers(Arena *arena, LaneBuilder *lanes, bool fuses) {
    LaneProgram program = {};
    Allocator allocator = {
        .lanes = lanes,
        .code = lanes->code.items,
        .count = lanes->code.count,
        .intervals =
            ARENA_ARRAY(lanes->arena, LiveInterval, lanes->code.count + lanes->variables.count),
        .arena = arena,
        .program = &program,
    };
    eliminate_dead_code(&allocator);
    for (int i = 1; i < allocator.count && fuses; i++) {
        if (allocator.intervals[i].uses) {
            fuse_instruction(&allocator, &allocator.code[i]);
        }
    }
    compute_live_intervals(&allocator);
    coalesce_variable_loads(&allocator);
    extend_shared_intervals(&allocator);
    collect_literals(&allocator);
    reserve_fixed_registers(&allocator, &program.prologue, program.literal_count);
    reserve_fixed_registers(&allocator, &program.body,
                            program.literal_count + program.constant_count);
    emit_section(&allocator, &program.prologue, false);
    emit_section(&allocator, &program.body, true);
    resolve_indices(&allocator);
    copy_tables_and_loops(arena, lanes, &program);
    return program;
}
