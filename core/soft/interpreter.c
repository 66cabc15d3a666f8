// The lane IR interpreter. Each instruction is executed for a group of quads, which amortizes the
// dispatch. A per-quad register has one cell per quad. A shared register has one cell per quad of a
// batch (the unroll factor) and a stride of zero.
//
// It also counts loop iterations exactly, on behalf of compiled code too (see routine.c).
#include "soft/interpreter.h"

#include "base/limits.h"

constexpr int BATCH = 4;
constexpr int GROUP = LANE_GROUP;
constexpr int INSTRUCTIONS_BETWEEN_POLLS = 1 << 17;

typedef union {
    Floats f;
    Ints i;
    Words u;
    HalfWords h;
    uintptr_t s;
    uint8_t *p;
} Cell;

typedef struct {
    Cell *cells;
    size_t stride; // in bytes, from batch to batch
} Operand;

typedef struct {
    const LaneProgram *program;
    const MachineCode *code;
    LaneCall *call;
    const Operand *registers; // LANE_NO_REGISTER is a valid index
    int quads;
    Ints iterations[GROUP]; // per lane
    int group_iterations;   // of the whole group
    int instructions_since_poll;
    const LaneLoop *runaway_loop;
} Interpreter;

static size_t count_cells(const MachineCode *code) {
    size_t register_count = (size_t)(code->registers.count - code->fixed_register_count);
    return (size_t)code->fixed_register_count * BATCH + register_count * GROUP;
}

static size_t get_register_file_bytes(const MachineCode *code) {
    return count_cells(code) * sizeof(Cell) + (size_t)(code->registers.count + 1) * sizeof(Operand);
}

size_t interpreter_get_scratch_bytes(const LaneProgram *program) {
    return program->private_bytes * GROUP + MAX(get_register_file_bytes(&program->prologue),
                                                get_register_file_bytes(&program->body));
}

ALWAYS_INLINE int32_t load_int(const uint8_t *address) {
    int32_t value;
    memcpy(&value, address, sizeof value);
    return value;
}

ALWAYS_INLINE float load_float(const uint8_t *address) {
    float value;
    memcpy(&value, address, sizeof value);
    return value;
}

ALWAYS_INLINE HalfWords pack_even_halves(HalfWords a, HalfWords b) {
    return SHUFFLE(a, b, 0, 2, 4, 6, 8, 10, 12, 14);
}

ALWAYS_INLINE Ints load_pair(const uint8_t *address) {
    typedef int64_t Pairs __attribute__((vector_size(16)));
    int64_t pair;
    memcpy(&pair, address, sizeof pair);
    return (Ints)(Pairs){pair, 0};
}

ALWAYS_INLINE Ints gather_words(const uint8_t *base, Words offsets) {
    return (Ints){load_int(base + offsets[0]), load_int(base + offsets[1]),
                  load_int(base + offsets[2]), load_int(base + offsets[3])};
}

ALWAYS_INLINE void scatter_words(uint8_t *base, Words offsets, Ints values) {
    for (int lane = 0; lane < 4; lane++) {
        int32_t value = values[lane];
        memcpy(base + offsets[lane], &value, sizeof value);
    }
}

ALWAYS_INLINE void store_masked(uint8_t *address, Ints values, Ints mask) {
    Ints merged = ints_select(mask, values, (Ints)floats_load(address));
    memcpy(address, &merged, sizeof merged);
}

static void record_value(const LaneCall *call, size_t quad, uint32_t tag, Words values,
                         Ints running) {
    const LaneRecorder *recorder = call->recorder;
    if (quad == 0 && running[recorder->lane]) {
        recorder->append(recorder->context, tag, values[recorder->lane]);
    }
}

ALWAYS_INLINE void advance_batch(Operand *operand) {
    operand->cells = (Cell *)((uint8_t *)operand->cells + operand->stride);
}

#define ONE_QUAD(index, ...)                                                                       \
    {                                                                                              \
        [[maybe_unused]] size_t quad = batch + (index);                                            \
        [[maybe_unused]] Cell *r = result + quad;                                                  \
        [[maybe_unused]] const Cell *a = first.cells + (index);                                    \
        [[maybe_unused]] const Cell *b = second.cells + (index);                                   \
        [[maybe_unused]] const Cell *c = third.cells + (index);                                    \
        __VA_ARGS__;                                                                               \
    }

#define EACH_QUAD(...)                                                                             \
    do {                                                                                           \
        ONE_QUAD(0, __VA_ARGS__)                                                                   \
        ONE_QUAD(1, __VA_ARGS__)                                                                   \
        ONE_QUAD(2, __VA_ARGS__)                                                                   \
        ONE_QUAD(3, __VA_ARGS__)                                                                   \
        advance_batch(&first);                                                                     \
        advance_batch(&second);                                                                    \
        advance_batch(&third);                                                                     \
    } while ((batch += BATCH) < quads);

#define COMPUTING_CASE(name, result, form, opcode, ...)                                            \
    case LANE_##name:                                                                              \
        EACH_QUAD(__VA_ARGS__)                                                                     \
        break;

#define SHUFFLE_CASE(name, ...)                                                                    \
    case LANE_##name:                                                                              \
        EACH_QUAD(r->h = SHUFFLE(a->h, b->h, __VA_ARGS__))                                         \
        break;

// A partial batch is padded with the last quad, whose repeated stores are idempotent.
ALWAYS_INLINE size_t get_item_index(const Interpreter *interpreter, size_t quad) {
    return (size_t)interpreter->call->done + MIN(quad, (size_t)interpreter->quads - 1);
}

// Executes instructions up to the first control instruction, which it returns, or else to `end`.
static const MachineInstruction *run_straight_line(const Interpreter *interpreter,
                                                   const MachineInstruction *instruction,
                                                   const MachineInstruction *end) {
    const LaneProgram *program = interpreter->program;
    const LaneCall *call = interpreter->call;
    const Operand *registers = interpreter->registers;
    for (; instruction < end; instruction++) {
        size_t batch = 0;
        size_t quads = registers[instruction->result].stride ? (size_t)interpreter->quads : 1;
        Cell *result = registers[instruction->result].cells;
        Operand first = registers[instruction->operands[0]];
        Operand second = registers[instruction->operands[1]];
        Operand third = registers[instruction->operands[2]];
        uint32_t n = instruction->immediate;
        switch (instruction->op) {
            LANE_COMPUTING_OPS(COMPUTING_CASE)
            LANE_SHUFFLE_OPS(SHUFFLE_CASE)
        default:
            return instruction;
        }
    }
    return end;
}

static Ints get_quad_mask(Operand mask, int quad) {
    return mask.cells[mask.stride ? quad : 0].i;
}

static bool is_any_lane_set(const Interpreter *interpreter, const MachineInstruction *instruction) {
    Operand mask = interpreter->registers[instruction->operands[0]];
    Ints any = {};
    for (int quad = 0; quad < interpreter->quads; quad++) {
        any |= get_quad_mask(mask, quad);
    }
    return ints_bitmask(any) != 0;
}

// An overflow is attributed to the outermost loop that iterates in the second half of the limit.
static InterpretStatus count_iteration(Interpreter *interpreter,
                                       const MachineInstruction *instruction,
                                       InterpretMonitor *monitor) {
    const LaneLoop *loop = &interpreter->program->loops[instruction->immediate];
    Operand mask = interpreter->registers[instruction->operands[0]];
    Ints over_limit = {};
    for (int quad = 0; quad < interpreter->quads; quad++) {
        interpreter->iterations[quad] -= get_quad_mask(mask, quad);
        over_limit |= interpreter->iterations[quad] > LIMIT_LOOP_ITERATIONS;
    }
    if (++interpreter->group_iterations <= LIMIT_LOOP_ITERATIONS / 2 ||
        loop->depth <= interpreter->runaway_loop->depth) {
        interpreter->runaway_loop = loop;
    }
    if (ints_bitmask(over_limit)) {
        monitor->overflowed_loop = interpreter->runaway_loop;
        return INTERPRET_LOOP_OVERFLOW;
    }
    interpreter->instructions_since_poll += loop->size;
    if (interpreter->instructions_since_poll < INSTRUCTIONS_BETWEEN_POLLS) {
        return INTERPRET_DONE;
    }
    interpreter->instructions_since_poll = 0;
    return monitor->should_stop(monitor->context) ? INTERPRET_STOPPED : INTERPRET_DONE;
}

// Returns the instruction after which execution continues.
static const MachineInstruction *take_branch(const Interpreter *interpreter,
                                             const MachineInstruction *instruction) {
    const MachineInstruction *instructions = interpreter->code->instructions.items;
    const MachineInstruction *target = &instructions[instruction->immediate];
    switch (instruction->op) {
    case LANE_IF_ANY:
        return is_any_lane_set(interpreter, instruction) ? instruction : target;
    case LANE_ELSE:
        return target;
    case LANE_END:
        return target->op == LANE_LOOP ? target : instruction;
    case LANE_BREAK_IF_ANY:
        return is_any_lane_set(interpreter, instruction) ? &instructions[target->immediate]
                                                         : instruction;
    case LANE_BREAK_IF_NONE:
        return is_any_lane_set(interpreter, instruction) ? instruction
                                                         : &instructions[target->immediate];
    default:
        return instruction;
    }
}

static InterpretStatus run_group(Interpreter *interpreter, InterpretMonitor *monitor) {
    const MachineInstruction *instruction = interpreter->code->instructions.items;
    const MachineInstruction *end = instruction + interpreter->code->instructions.count;
    interpreter->group_iterations = 0;
    memset(interpreter->iterations, 0, sizeof interpreter->iterations);
    for (; (instruction = run_straight_line(interpreter, instruction, end)) < end; instruction++) {
        if (instruction->op != LANE_COUNT_ITERATION) {
            instruction = take_branch(interpreter, instruction);
            continue;
        }
        InterpretStatus status = count_iteration(interpreter, instruction, monitor);
        if (status != INTERPRET_DONE) {
            return status;
        }
    }
    return INTERPRET_DONE;
}

static const Operand *lay_out_registers(const LaneProgram *program, const MachineCode *code,
                                        const LaneCall *call) {
    Cell *cells = (Cell *)(call->scratch + program->private_bytes * GROUP);
    Operand *registers = (Operand *)(cells + count_cells(code)) - LANE_NO_REGISTER;
    registers[LANE_NO_REGISTER] = (Operand){cells, sizeof(Cell)}; // a store runs per quad
    for (int id = 0; id < code->fixed_register_count; id++) {
        int constant = id - program->literal_count;
        Words value = constant < 0 ? program->literals[id] : call->constants[constant];
        registers[id] = (Operand){cells, 0};
        for (int quad = 0; quad < BATCH; quad++) {
            cells++->u = value;
        }
    }
    for (int id = code->fixed_register_count; id < code->registers.count; id++) {
        bool per_quad = code->registers.items[id].per_quad;
        registers[id] = (Operand){cells, per_quad ? BATCH * sizeof(Cell) : 0};
        cells += per_quad ? GROUP : BATCH;
    }
    return registers;
}

static void init_interpreter(Interpreter *interpreter, const LaneProgram *program,
                             const MachineCode *code, LaneCall *call) {
    interpreter->program = program;
    interpreter->code = code;
    interpreter->call = call;
    interpreter->registers = lay_out_registers(program, code, call);
    interpreter->quads = 1;
    interpreter->instructions_since_poll = 0;
}

#define PROLOGUE_COMPUTING_CASE(name, result, form, opcode, ...)                                   \
    case LANE_##name: {                                                                            \
        __VA_ARGS__;                                                                               \
        break;                                                                                     \
    }

#define PROLOGUE_SHUFFLE_CASE(name, ...)                                                           \
    case LANE_##name:                                                                              \
        r->h = SHUFFLE(a->h, b->h, __VA_ARGS__);                                                   \
        break;

// A prologue runs once per draw and for one quad, so each register is a single cell.
void interpret_prologue(const LaneProgram *program, LaneCall *call) {
    const MachineCode *code = &program->prologue;
    const Interpreter *interpreter = &(Interpreter){.call = call, .quads = 1};
    const size_t quad = 0;
    Cell *cells = (Cell *)(call->scratch + program->private_bytes * GROUP) - LANE_NO_REGISTER;
    for (int id = 0; id < code->fixed_register_count; id++) {
        cells[id].u = program->literals[id];
    }
    const MachineInstruction *instruction = code->instructions.items;
    for (int count = code->instructions.count; count > 0; count--, instruction++) {
        Cell *r = &cells[instruction->result];
        const Cell *a = &cells[instruction->operands[0]];
        const Cell *b = &cells[instruction->operands[1]];
        const Cell *c = &cells[instruction->operands[2]];
        uint32_t n = instruction->immediate;
        // Most of a prologue broadcasts uniforms, and these tests cost less than the jump table.
        if (instruction->op == LANE_EXPORT) {
            call->constants[n] = a->u;
            continue;
        }
        if (instruction->op == LANE_LOAD_SPLAT) {
            r->i = ints_splat(load_int(a->p + n));
            continue;
        }
        switch (instruction->op) {
            LANE_COMPUTING_OPS(PROLOGUE_COMPUTING_CASE)
            LANE_SHUFFLE_OPS(PROLOGUE_SHUFFLE_CASE)
        default:
            break;
        }
    }
}

InterpretStatus interpret_body(const LaneProgram *program, LaneCall *call,
                               InterpretMonitor *monitor) {
    Interpreter interpreter;
    init_interpreter(&interpreter, program, &program->body, call);
    for (; call->done < call->count; call->done += interpreter.quads) {
        interpreter.quads = MIN(call->count - call->done, GROUP);
        InterpretStatus status = run_group(&interpreter, monitor);
        if (status != INTERPRET_DONE) {
            return status;
        }
    }
    return INTERPRET_DONE;
}
