// Each record is tagged with the index of the original instruction, which determines the number and
// meaning of its records. The record_* and read_* functions must therefore match.
#include "debug/trace.h"

#include "base/limits.h"
#include "debug/rewrite.h"

static bool is_traced_read(IrOp op) {
    return ir_op_reads_texture(op) && op != IR_TEXTURE_SIZE && op != IR_IS_LIT_AROUND;
}

// The coordinates, the level or the depth to compare, and the results.
static void record_read(IrBuilder *builder, int index, const IrInstruction *read, IrValue result) {
    IrInstruction coordinates = *ir_get_instruction(builder, read->operands[0]);
    for (int i = 0; i < IR_MAX_OPERANDS && coordinates.operands[i]; i++) {
        record_value(builder, index, coordinates.operands[i]);
    }
    if (read->op == IR_SAMPLE_COMPARE) {
        record_value(builder, index, read->operands[1]);
        record_value(builder, index, result);
        return;
    }
    record_value(builder, index,
                 read->op == IR_FETCH
                     ? read->operands[1]
                     : ir_emit(builder, IR_CHANNEL, IR_FLOAT, IR_CHANNEL_LEVEL, result, 0, 0));
    for (uint32_t channel = 0; channel < 4; channel++) {
        record_value(builder, index, ir_emit(builder, IR_CHANNEL, IR_FLOAT, channel, result, 0, 0));
    }
}

static void record_instruction(void *context, IrBuilder *builder, int index,
                               const IrInstruction *copy, IrValue result) {
    (void)context;
    if (copy->op == IR_MARK) {
        record_value(builder, index, ir_const_int(builder, 0));
    } else if (copy->op == IR_WATCH) {
        record_value(builder, index, copy->operands[1]);
        record_value(builder, index, copy->operands[0]);
    } else if (is_traced_read(copy->op)) {
        record_read(builder, index, copy, result);
    }
}

const IrProgram *trace_instrument(Arena *arena, const IrProgram *program) {
    IrRewrite rewrite = {.after = record_instruction};
    IrProgram *copy = derive_program(arena, program, "trace", nullptr, 0);
    copy->stages[IR_STAGE_VERTEX].function =
        ir_rewrite(arena, &program->stages[IR_STAGE_VERTEX].function, &rewrite);
    copy->stages[IR_STAGE_FRAGMENT].function =
        ir_rewrite(arena, &program->stages[IR_STAGE_FRAGMENT].function, &rewrite);
    return copy;
}

typedef struct {
    Arena *arena;
    const IrProgram *program;
    const IrInstruction *code;
    const Recording *recording;
    int next;
    int *visits; // by mark
    int depth;
    Trace trace;
} Reader;

static TraceStep *get_current_step(Reader *reader) {
    Trace *trace = &reader->trace;
    return trace->steps.count ? &trace->steps.items[trace->steps.count - 1] : &trace->start;
}

static Scalar read_scalar(Reader *reader, IrType type) {
    return (Scalar){type, reader->recording->records.items[reader->next++].bits};
}

static Scalar read_operand(Reader *reader, const IrInstruction *instruction, int operand) {
    return read_scalar(reader, reader->code[instruction->operands[operand]].type);
}

static void read_mark(Reader *reader, const IrInstruction *instruction) {
    IrMarkKind kind = reader->program->marks.items[instruction->immediate].kind;
    read_scalar(reader, IR_INT);
    reader->depth += kind == IR_MARK_CALL;
    TraceStep step = {.pos = instruction->pos,
                      .mark = (int)instruction->immediate,
                      .visit = reader->visits[instruction->immediate]++,
                      .depth = reader->depth};
    ARRAY_PUSH(reader->arena, &reader->trace.steps, step);
    reader->depth -= kind == IR_MARK_RETURN;
}

static void read_watch(Reader *reader, const IrInstruction *instruction) {
    TraceStep *step = get_current_step(reader);
    int variable = (int)instruction->immediate;
    uint32_t last_part =
        (uint32_t)reader->program->debug_variables.items[variable].scalar_count - 1;
    uint32_t written_part = read_scalar(reader, IR_INT).bits;
    int part = (int)MIN(written_part, last_part);
    TraceWrite *write = step->writes.count ? &step->writes.items[step->writes.count - 1] : nullptr;
    if (!write || write->variable != variable || write->first_part + write->values.count != part) {
        ARRAY_PUSH(reader->arena, &step->writes, (TraceWrite){instruction->pos, variable, part});
        write = &step->writes.items[step->writes.count - 1];
    }
    ARRAY_PUSH(reader->arena, &write->values, read_operand(reader, instruction, 0));
}

static void read_texture_read(Reader *reader, const IrInstruction *instruction) {
    Arena *arena = reader->arena;
    const IrInstruction *coordinates = &reader->code[instruction->operands[0]];
    bool compares = instruction->op == IR_SAMPLE_COMPARE;
    TraceRead read = {.pos = instruction->pos,
                      .texture = reader->program->textures.items[instruction->immediate].name,
                      .level = {IR_FLOAT, 0}};
    for (int i = 0; i < IR_MAX_OPERANDS && coordinates->operands[i]; i++) {
        ARRAY_PUSH(arena, &read.coordinates, read_operand(reader, coordinates, i));
    }
    if (compares) {
        ARRAY_PUSH(arena, &read.coordinates, read_scalar(reader, IR_FLOAT));
    } else {
        read.level = read_scalar(reader, instruction->op == IR_FETCH ? IR_INT : IR_FLOAT);
    }
    for (int i = 0; i < (compares ? 1 : 4); i++) {
        ARRAY_PUSH(arena, &read.value, read_scalar(reader, IR_FLOAT));
    }
    ARRAY_PUSH(arena, &get_current_step(reader)->reads, read);
}

Trace trace_read(Arena *arena, const IrProgram *program, const IrFunction *function,
                 const Recording *recording) {
    enum { MAX_RECORDS_PER_INSTRUCTION = 8 };
    Reader reader = {arena, program, function->code.items, recording,
                     .visits = ARENA_ARRAY(arena, int, program->marks.count)};
    // A recording may be truncated in the middle of an instruction's records.
    int end =
        recording->records.count - (recording->is_truncated ? MAX_RECORDS_PER_INSTRUCTION : 0);
    while (reader.next < end) {
        const IrInstruction *instruction = &reader.code[recording->records.items[reader.next].tag];
        if (instruction->op == IR_WATCH) {
            read_watch(&reader, instruction);
        } else if (instruction->op != IR_MARK) {
            read_texture_read(&reader, instruction);
        } else if (reader.trace.steps.count < LIMIT_TRACE_STEPS) {
            read_mark(&reader, instruction);
        } else {
            break;
        }
    }
    reader.trace.is_truncated = reader.next < recording->records.count;
    return reader.trace;
}
