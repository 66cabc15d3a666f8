// The link step. Each stage is compiled alone and numbers its own varyings; linking matches a
// consumer's inputs with its producer's outputs by semantic, and rewrites the producer to write
// exactly the consumer's varyings, in the consumer's order and types.
#include "ir/builder.h"

// One scalar that passes from the producer to the consumer.
typedef struct {
    const IrSignatureElement *input;
    const IrSignatureElement *output; // null if the producer has no such semantic or component
    int component;
} VaryingLink;

typedef struct {
    Arena *arena;
    IrStage *producer;
    IrStage *consumer;
    int first_output; // the first varying slot of each
    int first_input;
    ARRAY(VaryingLink) links; // by varying
    int first_clip_distance;  // an index into `links`
} Linker;

// Returns false if an input has no matching output.
static bool match_inputs(Linker *linker) {
    bool is_complete = true;
    for (int i = 0; i < linker->consumer->inputs.count; i++) {
        const IrSignatureElement *input = &linker->consumer->inputs.items[i];
        const IrSignatureElement *output = ir_find_signature_element(
            &linker->producer->outputs, input->semantic, input->semantic_index);
        for (int component = 0; component < input->component_count; component++) {
            if (input->slots[component] >= linker->first_input) {
                bool is_written = output && component < output->component_count;
                ARRAY_PUSH(linker->arena, &linker->links,
                           (VaryingLink){input, is_written ? output : nullptr, component});
                is_complete &= is_written;
            }
        }
    }
    return is_complete;
}

static void match_clip_distances(Linker *linker) {
    static const IrSignatureElement input = {.type = IR_FLOAT};
    for (int i = 0; i < linker->producer->outputs.count; i++) {
        const IrSignatureElement *output = &linker->producer->outputs.items[i];
        if (!string_equals(output->semantic, "SV_CLIPDISTANCE")) {
            continue;
        }
        for (int component = 0; component < output->component_count; component++) {
            ARRAY_PUSH(linker->arena, &linker->links, (VaryingLink){&input, output, component});
        }
    }
}

// Discarding by the interpolated distance covers the same pixels as clipping the triangle.
static void emit_clip_tests(const Linker *linker, IrBuilder *builder) {
    for (int i = linker->first_clip_distance; i < linker->links.count; i++) {
        IrValue distance =
            ir_emit(builder, IR_INPUT, IR_FLOAT, (uint32_t)(linker->first_input + i), 0, 0, 0);
        ir_emit_unary(builder, IR_DISCARD,
                      ir_emit_binary(builder, IR_FLT, distance, ir_const_float(builder, 0)));
    }
}

static void rewrite_consumer_instruction(void *context, IrBuilder *builder, int index,
                                         IrInstruction *copy) {
    const Linker *linker = context;
    if (index == 1) {
        emit_clip_tests(linker, builder);
    }
    int varying = ir_get_input_slot(copy->immediate) - linker->first_input;
    if (copy->op == IR_INPUT && varying >= 0 && !linker->links.items[varying].output) {
        *copy = (IrInstruction){.op = IR_CONST, .type = copy->type};
    }
}

static IrOp select_conversion(const IrSignatureElement *from, const IrSignatureElement *to) {
    if (to->type == IR_FLOAT) {
        return from->is_unsigned ? IR_UINT_TO_FLOAT : IR_INT_TO_FLOAT;
    }
    return to->is_unsigned ? IR_FLOAT_TO_UINT : IR_FLOAT_TO_INT;
}

// OUTPUTs lie outside all regions, so their operands are visible at the end of the function.
static void append_output(Linker *linker, IrInstruction output, int varying) {
    IrFunction *function = &linker->producer->function;
    VaryingLink link = linker->links.items[varying];
    if (link.output->type != link.input->type) {
        IrInstruction conversion = {select_conversion(link.output, link.input), link.input->type,
                                    .operands = {output.operands[0]}, .pos = output.pos};
        output.operands[0] = function->code.count;
        ARRAY_PUSH(linker->arena, &function->code, conversion);
    }
    output.immediate = (uint32_t)(linker->first_output + varying);
    ARRAY_PUSH(linker->arena, &function->code, output);
}

// Returns the producer's OUTPUTs by slot, and deletes those of varyings from its function.
static const IrInstruction *extract_outputs(Linker *linker) {
    IrFunction *function = &linker->producer->function;
    int slot_count = linker->first_output + 4 * linker->producer->outputs.count;
    IrInstruction *outputs = ARENA_ARRAY(linker->arena, IrInstruction, slot_count);
    for (int i = 0; i < function->code.count; i++) {
        IrInstruction *instruction = &function->code.items[i];
        if (instruction->op == IR_OUTPUT) {
            outputs[instruction->immediate] = *instruction;
            if ((int)instruction->immediate >= linker->first_output) {
                *instruction = (IrInstruction){.op = IR_NOP};
            }
        }
    }
    return outputs;
}

static void renumber_output_slots(Linker *linker) {
    for (int i = 0; i < linker->producer->outputs.count; i++) {
        IrSignatureElement *output = &linker->producer->outputs.items[i];
        for (int component = 0; component < output->component_count; component++) {
            if (output->slots[component] >= linker->first_output) {
                output->slots[component] = IR_NO_SLOT;
            }
        }
        for (int varying = 0; varying < linker->links.count; varying++) {
            VaryingLink link = linker->links.items[varying];
            if (link.output == output && output->slots[link.component] == IR_NO_SLOT) {
                output->slots[link.component] = linker->first_output + varying;
            }
        }
    }
}

static void rewrite_outputs(Linker *linker) {
    const IrInstruction *outputs = extract_outputs(linker);
    for (int varying = 0; varying < linker->links.count; varying++) {
        VaryingLink link = linker->links.items[varying];
        if (link.output) {
            append_output(linker, outputs[link.output->slots[link.component]], varying);
        }
    }
}

// A stream output occurs once for each emitted vertex, so each is replaced where it stands.
static void rewrite_stream_output(void *context, IrBuilder *builder, [[maybe_unused]] int index,
                                  IrInstruction *copy) {
    const Linker *linker = context;
    if (copy->op != IR_STREAM_OUTPUT) {
        return;
    }
    for (int varying = 0; varying < linker->links.count; varying++) {
        VaryingLink link = linker->links.items[varying];
        if (link.output && link.output->slots[link.component] == (int)copy->immediate) {
            IrValue value = copy->operands[0];
            if (link.output->type != link.input->type) {
                value = ir_emit_unary(builder, select_conversion(link.output, link.input), value);
            }
            ir_emit(builder, IR_STREAM_OUTPUT, IR_VOID, (uint32_t)(linker->first_output + varying),
                    value, 0, 0);
        }
    }
    if ((int)copy->immediate >= linker->first_output) {
        copy->op = IR_NOP;
    }
}

static void link_stages(Arena *arena, IrProgram *program, IrStage *producer, IrStageKind kind) {
    Linker linker = {
        .arena = arena,
        .producer = producer,
        .consumer = &program->stages[kind],
        .first_output = ir_stage_info[producer - program->stages].first_output_varying,
        .first_input = ir_stage_info[kind].first_input_varying,
    };
    bool is_complete = match_inputs(&linker);
    linker.first_clip_distance = linker.links.count;
    if (kind == IR_STAGE_FRAGMENT) {
        match_clip_distances(&linker);
        for (int i = 0; i < linker.links.count; i++) {
            const IrSignatureElement *input = linker.links.items[i].input;
            ARRAY_PUSH(arena, &program->varyings, (IrVarying){input->type, input->interpolation});
        }
    }
    if (!is_complete || linker.links.count > linker.first_clip_distance) {
        IrRewrite rewrite = {&linker, .before = rewrite_consumer_instruction};
        linker.consumer->function = ir_rewrite(arena, &linker.consumer->function, &rewrite);
    }
    if (ir_stage_info[producer - program->stages].emits_vertices) {
        IrRewrite rewrite = {&linker, .before = rewrite_stream_output};
        producer->function = ir_rewrite(arena, &producer->function, &rewrite);
    } else {
        rewrite_outputs(&linker);
    }
    renumber_output_slots(&linker);
}

void ir_link_program(Arena *arena, IrProgram *program) {
    for (IrStageKind kind = 0; kind < IR_STAGE_COUNT; kind++) {
        IrStage *producer = ir_find_previous_stage(program, kind);
        if (producer && program->stages[kind].function.code.count) {
            link_stages(arena, program, producer, kind);
        }
    }
}
