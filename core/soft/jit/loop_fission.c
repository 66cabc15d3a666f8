// A long kernel avoids passing values through memory. But an out-of-order processor overlaps loop
// iterations only within its reorder window, so a long dependency chain stalls it. Dynamic
// programming finds the cheapest partition, under an approximate model of cycles per quad.
//
// V8's revectorizer starts from the adjacent stores of a quad frame and merges the operations that
// feed them. So a kernel gains nothing downstream of an operation that it cannot merge, nor if its
// results go elsewhere in memory. The model counts such instructions extra, which cuts there.
#include "soft/jit/loop_fission.h"

constexpr int NO_INSTRUCTION = -1;
constexpr int HARDWARE_REGISTERS = 14;
constexpr int REORDER_WINDOW = 120; // vectors in flight
constexpr int FRAME_LATENCY = 10;   // of a load from a quad frame plus a store to it

constexpr float INSTRUCTION_COST = 0.25F;
constexpr float ITERATION_COST = 1.5F;
constexpr int UNMERGED_PENALTY = 2; // in instructions
constexpr float CONSTANT_COST = 0.05F;
constexpr float KERNEL_COST = 3.5F;
// Stop extending a kernel once its cost exceeds the minimum by this many cycles.
constexpr float PRUNE_THRESHOLD = 8;
// In a divergent loop the active lists are short and their lengths unpredictable.
constexpr float DIVERGENT_KERNEL_COST = 6;

// For each operand of an instruction, the indices of the earlier instructions that access it.
typedef struct {
    int writer[LANE_MAX_OPERANDS];
    int last_seen[LANE_MAX_OPERANDS]; // written or read
} OperandSources;

// The running estimate for a candidate kernel.
typedef struct {
    int start;
    int instructions;
    int vectors;   // computed
    int transfers; // loads from and stores to the quad frame
    int constants;
    int live; // live vector registers
    int max_live;
    int latency;                        // of the critical path
    int ready[MAX_KERNEL_INSTRUCTIONS]; // the cycle at which each result is available
    int unmerged;                       // instructions that stay 128 bits wide
    bool has_memory_store;
    bool blocks_merging[MAX_KERNEL_INSTRUCTIONS]; // of the instructions that use each result
} CostEstimate;

typedef struct {
    const MachineCode *code;
    const OperandSources *sources;
    float *costs; // the minimum from each instruction to the end of its basic block
} Partitioner;

static int get_latency(LaneOp op) {
    switch (op) {
    case LANE_GATHER:
    case LANE_UDIV:
        return 20;
    case LANE_FDIV:
    case LANE_SQRT:
    case LANE_LOAD_PAIR:
        return 12;
    case LANE_LOAD:
    case LANE_LOAD_SPLAT:
    case LANE_AT_LANE:
        return 8;
    case LANE_LOAD_SCALAR:
    case LANE_LOAD_ADDRESS:
    case LANE_IMUL:
    case LANE_DOT_HALVES:
        return 4;
    case LANE_SELECT:
        return 2;
    case LANE_PMIN:
    case LANE_PMAX:
        return 1;
    default:
        return op <= LANE_UINT_TO_FLOAT ? 3 : 1; // the table starts with float arithmetic
    }
}

static bool op_blocks_merging(LaneOp op) {
    switch (op) {
    case LANE_UDIV:
    case LANE_SHL_BY:
    case LANE_ISHR_BY:
    case LANE_USHR_BY:
    case LANE_GATHER:
    case LANE_LOAD_PAIR:
    case LANE_ZIP_LOW_HALVES:
    case LANE_ZIP_HIGH_HALVES:
    case LANE_ALTERNATE_HALVES:
        return true;
    default:
        return false;
    }
}

static const OperandSources *find_sources(Arena *arena, const MachineCode *code) {
    OperandSources *sources = ARENA_ARRAY(arena, OperandSources, code->instructions.count);
    int *writers = ARENA_ARRAY(arena, int, code->registers.count);
    int *seen = ARENA_ARRAY(arena, int, code->registers.count);
    for (int id = 0; id < code->registers.count; id++) {
        writers[id] = seen[id] = NO_INSTRUCTION;
    }
    for (int index = 0; index < code->instructions.count; index++) {
        const MachineInstruction *instruction = &code->instructions.items[index];
        for (int i = 0; i < LANE_MAX_OPERANDS && instruction->operands[i] != LANE_NO_REGISTER;
             i++) {
            sources[index].writer[i] = writers[instruction->operands[i]];
            sources[index].last_seen[i] = seen[instruction->operands[i]];
            seen[instruction->operands[i]] = index;
        }
        if (instruction->result != LANE_NO_REGISTER) {
            writers[instruction->result] = seen[instruction->result] = index;
        }
    }
    return sources;
}

// Returns the cycle at which the operand is ready.
static int add_operand(CostEstimate *estimate, const Partitioner *partitioner, int index,
                       int number) {
    const MachineInstruction *instructions = partitioner->code->instructions.items;
    VirtualRegister kind = partitioner->code->registers.items[instructions[index].operands[number]];
    int writer = partitioner->sources[index].writer[number];
    int last_seen = partitioner->sources[index].last_seen[number];
    if (last_seen < estimate->start) {
        estimate->transfers += kind.per_quad;
        estimate->constants += !kind.per_quad && !kind.is_scalar;
    }
    if (!kind.per_quad || writer < estimate->start) {
        return 0;
    }
    if (instructions[writer].last_use == index && last_seen != index) {
        estimate->transfers--; // it dies in this kernel, so it is not stored
        estimate->live -= !kind.is_scalar;
    }
    return estimate->ready[writer - estimate->start];
}

static void count_unmerged(CostEstimate *estimate, const Partitioner *partitioner, int index) {
    const MachineInstruction *instruction = &partitioner->code->instructions.items[index];
    bool is_blocked = op_blocks_merging(instruction->op);
    for (int i = 0; i < LANE_MAX_OPERANDS && instruction->operands[i] != LANE_NO_REGISTER; i++) {
        int writer = partitioner->sources[index].writer[i];
        is_blocked |=
            writer >= estimate->start && estimate->blocks_merging[writer - estimate->start];
    }
    estimate->blocks_merging[index - estimate->start] = is_blocked;
    if (instruction->result == LANE_NO_REGISTER) {
        estimate->has_memory_store = true;
        return;
    }
    estimate->unmerged += is_blocked || instruction->op == LANE_LOAD ||
                          instruction->op == LANE_LOAD_SPLAT ||
                          partitioner->code->registers.items[instruction->result].is_scalar;
}

static void add_instruction(CostEstimate *estimate, const Partitioner *partitioner, int index) {
    const MachineInstruction *instruction = &partitioner->code->instructions.items[index];
    int issue_cycle = 0;
    for (int i = 0; i < LANE_MAX_OPERANDS && instruction->operands[i] != LANE_NO_REGISTER; i++) {
        int ready = add_operand(estimate, partitioner, index, i);
        issue_cycle = MAX(issue_cycle, ready);
    }
    estimate->ready[index - estimate->start] = issue_cycle + get_latency(instruction->op);
    estimate->latency = MAX(estimate->latency, estimate->ready[index - estimate->start]);
    estimate->instructions++;
    count_unmerged(estimate, partitioner, index);
    if (instruction->result != LANE_NO_REGISTER) {
        bool is_vector = !partitioner->code->registers.items[instruction->result].is_scalar;
        estimate->transfers++;
        estimate->vectors += is_vector;
        estimate->live += is_vector;
        estimate->max_live = MAX(estimate->max_live, estimate->live);
    }
}

static float estimate_cycles(const CostEstimate *estimate) {
    int spills = MAX(estimate->max_live + estimate->constants - HARDWARE_REGISTERS, 0);
    int unmerged = estimate->has_memory_store ? estimate->instructions : estimate->unmerged;
    int operation_count =
        estimate->instructions + estimate->transfers + 2 * spills + UNMERGED_PENALTY * unmerged;
    int in_flight = estimate->vectors + estimate->transfers / 2;
    float busy = (float)operation_count * INSTRUCTION_COST + ITERATION_COST;
    float stalled = (float)(in_flight * (estimate->latency + FRAME_LATENCY)) / REORDER_WINDOW;
    return MAX(busy, stalled) + MIN(busy, stalled) / 4 + (float)estimate->constants * CONSTANT_COST;
}

// Returns the end of the cheapest kernel from `start`, or 0 for a control instruction.
static int find_best_end(const Partitioner *partitioner, int start, float kernel_cost) {
    const MachineCode *code = partitioner->code;
    CostEstimate estimate = {.start = start};
    int best = 0;
    for (int end = start + 1; end <= MIN(start + MAX_KERNEL_INSTRUCTIONS, code->instructions.count);
         end++) {
        const MachineInstruction *instruction = &code->instructions.items[end - 1];
        if (lane_is_control(instruction->op)) {
            break;
        }
        if (lane_is_per_quad(code, instruction)) {
            add_instruction(&estimate, partitioner, end - 1);
        }
        float cost = kernel_cost + estimate_cycles(&estimate) + partitioner->costs[end];
        if (!best || cost < partitioner->costs[start]) {
            partitioner->costs[start] = cost;
            best = end;
        } else if (cost > partitioner->costs[start] + PRUNE_THRESHOLD) {
            break;
        }
    }
    return best;
}

// The result is indexed by LOOP instruction.
static const bool *find_divergent_loops(Arena *arena, const MachineCode *code) {
    bool *is_divergent = ARENA_ARRAY(arena, bool, code->instructions.count);
    for (int i = 0; i < code->instructions.count; i++) {
        const MachineInstruction *instruction = &code->instructions.items[i];
        if (instruction->op == LANE_BREAK_IF_NONE &&
            code->instructions.items[instruction->immediate].op == LANE_LOOP) {
            is_divergent[instruction->immediate] = true;
        }
    }
    return is_divergent;
}

const int *partition_into_kernels(Arena *arena, const MachineCode *code) {
    int count = code->instructions.count;
    int *ends = ARENA_ARRAY(arena, int, count);
    Partitioner partitioner = {code, find_sources(arena, code),
                               ARENA_ARRAY(arena, float, count + 1)};
    const bool *is_divergent = find_divergent_loops(arena, code);
    for (int start = count - 1, divergent_from = count; start >= 0; start--) {
        const MachineInstruction *instruction = &code->instructions.items[start];
        if (instruction->op == LANE_END && is_divergent[instruction->immediate]) {
            divergent_from = MIN(divergent_from, (int)instruction->immediate);
        }
        ends[start] = find_best_end(&partitioner, start,
                                    start > divergent_from ? DIVERGENT_KERNEL_COST : KERNEL_COST);
    }
    return ends;
}
