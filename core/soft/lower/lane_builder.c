// Appends lane instructions, computing each one's rate and applying value numbering.
#include "soft/lower/lane_builder.h"

#include <assert.h>

#include "ir/ir.h"

constexpr int FIRST_BUCKET_COUNT = 1024;

LaneResult lane_get_result_kind(LaneOp op) {
    static const uint8_t results[LANE_OP_COUNT] = {
#define COMPUTING_RESULT(name, result, ...) [LANE_##name] = LANE_RESULT_##result,
#define SHUFFLE_RESULT(name, ...) [LANE_##name] = LANE_RESULT_VECTOR,
        [LANE_LITERAL] = LANE_RESULT_VECTOR,
        LANE_COMPUTING_OPS(COMPUTING_RESULT) LANE_SHUFFLE_OPS(SHUFFLE_RESULT)};
    return results[op];
}

static LaneValue append_instruction(LaneBuilder *lanes, LaneInstruction instruction) {
    instruction.region = instruction.rate <= RATE_DRAW ? 0 : lanes->region;
    ARRAY_PUSH(lanes->arena, &lanes->code, instruction);
    return lanes->code.count - 1;
}

LaneBuilder *lane_builder_create(Arena *arena) {
    LaneBuilder *lanes = ARENA_NEW(arena, LaneBuilder);
    lanes->arena = arena;
    lanes->bucket_count = FIRST_BUCKET_COUNT;
    lanes->buckets = ARENA_ARRAY(arena, LaneValue, lanes->bucket_count);
    append_instruction(lanes, (LaneInstruction){.op = LANE_LITERAL});
    return lanes;
}

LaneRate lane_get_rate(const LaneBuilder *lanes, LaneValue value) {
    return lanes->code.items[value].rate;
}

bool lane_is_literal(const LaneBuilder *lanes, LaneValue value, uint32_t *bits) {
    const LaneInstruction *instruction = &lanes->code.items[value];
    if (bits) {
        *bits = instruction->immediate;
    }
    return instruction->op == LANE_LITERAL;
}

static bool are_equal(const LaneInstruction *a, const LaneInstruction *b) {
    return a->op == b->op && a->immediate == b->immediate &&
           memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

static LaneValue *find_bucket(const LaneBuilder *lanes, const LaneInstruction *instruction) {
    const uint32_t golden_ratio = 0x9e3779b1U;
    uint32_t hash = instruction->op + instruction->immediate * golden_ratio;
    for (int i = 0; i < LANE_MAX_OPERANDS; i++) {
        hash = ((hash ^ hash >> 15) + (uint32_t)instruction->operands[i]) * golden_ratio;
    }
    for (hash ^= hash >> 15;; hash++) {
        LaneValue *bucket = &lanes->buckets[hash & (uint32_t)(lanes->bucket_count - 1)];
        if (!*bucket || are_equal(&lanes->code.items[*bucket], instruction)) {
            return bucket;
        }
    }
}

static void grow_buckets(LaneBuilder *lanes) {
    const LaneValue *old = lanes->buckets;
    int old_count = lanes->bucket_count;
    lanes->bucket_count *= 4;
    lanes->buckets = ARENA_ARRAY(lanes->arena, LaneValue, lanes->bucket_count);
    for (int i = 0; i < old_count; i++) {
        if (old[i]) {
            *find_bucket(lanes, &lanes->code.items[old[i]]) = old[i];
        }
    }
}

// A region's opening instruction gets its immediate when the region closes.
bool lane_is_visible(const LaneBuilder *lanes, LaneValue value) {
    return lanes->code.items[lanes->code.items[value].region].immediate == 0;
}

static LaneRate get_intrinsic_rate(LaneOp op) {
    switch (op) {
    case LANE_LITERAL:
        return RATE_LITERAL;
    case LANE_WORKSPACE:
        return RATE_GROUP;
    case LANE_ITEM:
    case LANE_ITEM_INDEX:
    case LANE_PRIVATE:
        return RATE_QUAD;
    default:
        return RATE_DRAW;
    }
}

LaneValue lane_emit(LaneBuilder *lanes, LaneOp op, uint32_t immediate, LaneValue a, LaneValue b,
                    LaneValue c) {
    LaneInstruction instruction = {op, get_intrinsic_rate(op), {a, b, c}, immediate};
    for (int i = 0; i < LANE_MAX_OPERANDS; i++) {
        assert(lane_is_visible(lanes, instruction.operands[i]));
        instruction.rate = MAX(instruction.rate, lane_get_rate(lanes, instruction.operands[i]));
    }
    if (lanes->code.count * 2 > lanes->bucket_count) {
        grow_buckets(lanes);
    }
    LaneValue *bucket = find_bucket(lanes, &instruction);
    if (!*bucket || !lane_is_visible(lanes, *bucket)) {
        *bucket = append_instruction(lanes, instruction);
    }
    return *bucket;
}

LaneValue lane_access(LaneBuilder *lanes, LaneOp op, uint32_t immediate, LaneValue a, LaneValue b,
                      LaneValue c) {
    return append_instruction(lanes, (LaneInstruction){op, RATE_QUAD, {a, b, c}, immediate});
}

LaneValue lane_int(LaneBuilder *lanes, uint32_t bits) {
    return lane_emit(lanes, LANE_LITERAL, bits, 0, 0, 0);
}

LaneValue lane_float(LaneBuilder *lanes, float value) {
    return lane_int(lanes, ir_float_to_bits(value));
}

LaneValue lane_leaf(LaneBuilder *lanes, LaneOp op) {
    return lane_emit(lanes, op, 0, 0, 0, 0);
}

LaneValue lane_unary(LaneBuilder *lanes, LaneOp op, LaneValue a) {
    return lane_emit(lanes, op, 0, a, 0, 0);
}

LaneValue lane_binary(LaneBuilder *lanes, LaneOp op, LaneValue a, LaneValue b) {
    return lane_emit(lanes, op, 0, a, b, 0);
}

LaneValue lane_with_float(LaneBuilder *lanes, LaneOp op, LaneValue a, float b) {
    return lane_binary(lanes, op, a, lane_float(lanes, b));
}

LaneValue lane_with_int(LaneBuilder *lanes, LaneOp op, LaneValue a, uint32_t b) {
    return lane_binary(lanes, op, a, lane_int(lanes, b));
}

LaneValue lane_with_immediate(LaneBuilder *lanes, LaneOp op, LaneValue a, size_t immediate) {
    return lane_emit(lanes, op, (uint32_t)immediate, a, 0, 0);
}

LaneValue lane_add_table(LaneBuilder *lanes, const uint32_t *words, int count) {
    int start = lanes->tables.count;
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(lanes->arena, &lanes->tables, words[i]);
    }
    return lane_emit(lanes, LANE_TABLE, (uint32_t)start, 0, 0, 0);
}

LaneVariable lane_add_variable(LaneBuilder *lanes, LaneRate rate, LaneValue initial) {
    ARRAY_PUSH(lanes->arena, &lanes->variables, (LaneVariableState){.rate = MAX(rate, RATE_GROUP)});
    LaneVariable variable = lanes->variables.count - 1;
    if (initial) {
        lane_store_variable(lanes, variable, initial);
    }
    return variable;
}

static LaneValue append_copy(LaneBuilder *lanes, LaneVariable variable, LaneValue stored) {
    LaneVariableState *state = &lanes->variables.items[variable];
    assert(lane_get_rate(lanes, stored) <= state->rate);
    LaneValue copy = append_instruction(
        lanes, (LaneInstruction){LANE_COPY, state->rate, {stored}, (uint32_t)variable});
    state->known = stored ? stored : copy;
    state->known_since = copy;
    return copy;
}

LaneValue lane_load_variable(LaneBuilder *lanes, LaneVariable variable) {
    const LaneVariableState *state = &lanes->variables.items[variable];
    return state->known_since > lanes->last_join ? state->known : append_copy(lanes, variable, 0);
}

void lane_store_variable(LaneBuilder *lanes, LaneVariable variable, LaneValue value) {
    append_copy(lanes, variable, value);
}

static LaneValue append_control(LaneBuilder *lanes, LaneOp op, LaneValue mask, int immediate) {
    return append_instruction(lanes,
                              (LaneInstruction){op, RATE_GROUP, {mask}, (uint32_t)immediate});
}

LaneLabel lane_begin(LaneBuilder *lanes, LaneOp op, LaneValue condition) {
    lanes->region = append_control(lanes, op, condition, 0);
    if (op == LANE_LOOP) {
        lanes->last_join = lanes->region;
    }
    return lanes->region;
}

// Returns the ELSE or END.
static LaneValue close_region(LaneBuilder *lanes, LaneOp op) {
    LaneValue opener = lanes->region;
    lanes->region = lanes->code.items[opener].region;
    lanes->last_join = append_control(lanes, op, 0, op == LANE_END ? opener : 0);
    lanes->code.items[opener].immediate = (uint32_t)lanes->last_join;
    return lanes->last_join;
}

void lane_else(LaneBuilder *lanes) {
    lanes->region = close_region(lanes, LANE_ELSE);
}

void lane_end(LaneBuilder *lanes) {
    close_region(lanes, LANE_END);
}

void lane_break(LaneBuilder *lanes, LaneOp op, LaneValue condition, LaneLabel label) {
    append_control(lanes, op, condition, label);
}

void lane_count_iteration(LaneBuilder *lanes, LaneValue mask, SourcePos pos) {
    LaneLoop loop = {.pos = pos, .size = lanes->code.count - lanes->region};
    const LaneInstruction *code = lanes->code.items;
    for (LaneValue outer = code[lanes->region].region; outer; outer = code[outer].region) {
        loop.depth += code[outer].op == LANE_LOOP;
    }
    ARRAY_PUSH(lanes->arena, &lanes->loops, loop);
    append_control(lanes, LANE_COUNT_ITERATION, mask, lanes->loops.count - 1);
}
