// The optimization pipeline of a linked program. Stages are optimized from last to first, so that
// a varying that its consumer no longer reads becomes dead code in its producer. Unread uniforms
// and textures are then dropped, and what remains is copied into the program's own arena.
#include <assert.h>

#include "ir/passes.h"

typedef struct {
    Arena *arena;
    Arena scratch;
    const IrProgram *source;
    IrProgram *program;
    // By the draft's index: the new index + 1, or 0 while unused.
    int *uniform_ordinals;
    int *texture_ordinals;
    int *uniform_of_word;
    ARRAY(const char *) source_files;
    ARRAY(const char *) files;
} Optimizer;

static IrFunction optimize_function(Optimizer *optimizer, const IrFunction *source, bool unroll) {
    IrFunction function = ir_eliminate_dead_code(&optimizer->scratch, source);
    if (unroll && ir_uses_op(&function, IR_LOOP)) {
        function = ir_unroll_and_scalarize(&optimizer->scratch, optimizer->source, &function);
    }
    // After unrolling, which is what makes most indices constant.
    if (unroll && (ir_uses_op(&function, IR_STORE_AT) || ir_uses_op(&function, IR_UNIFORM_AT))) {
        function = ir_unroll_and_scalarize(&optimizer->scratch, optimizer->source, &function);
    }
    return ir_eliminate_dead_code(optimizer->arena, &function);
}

static const char *copy_string(Optimizer *optimizer, const char *string) {
    return string ? string_copy(optimizer->arena, string) : nullptr;
}

static SourcePos copy_pos(Optimizer *optimizer, SourcePos pos) {
    int index = optimizer->files.count - 1;
    while (index >= 0 && optimizer->source_files.items[index] != pos.file) {
        index--;
    }
    if (index < 0) {
        index = optimizer->files.count;
        ARRAY_PUSH(&optimizer->scratch, &optimizer->source_files, pos.file);
        ARRAY_PUSH(&optimizer->scratch, &optimizer->files, copy_string(optimizer, pos.file));
    }
    pos.file = optimizer->files.items[index];
    return pos;
}

// Maps the varyings between two stages to their numbers after elimination.
typedef struct {
    int *ordinals; // by old number: the new number + 1, or 0 if it is eliminated
    int count;
    int kept_count;
} VaryingMap;

// Returns IR_NO_SLOT for an eliminated varying. Slots below `first_varying` are unchanged.
static int remap_slot(VaryingMap map, int first_varying, int slot) {
    if (first_varying == IR_NO_SLOT || slot < first_varying) {
        return slot;
    }
    int ordinal = slot - first_varying < map.count ? map.ordinals[slot - first_varying] : 0;
    return ordinal ? first_varying + ordinal - 1 : IR_NO_SLOT;
}

static IrSignature copy_signature(Optimizer *optimizer, IrSignature source, VaryingMap map,
                                  int first_varying) {
    IrSignature signature = {};
    for (int i = 0; i < source.count; i++) {
        IrSignatureElement element = source.items[i];
        element.semantic = copy_string(optimizer, element.semantic);
        for (int component = 0; component < element.component_count; component++) {
            element.slots[component] = remap_slot(map, first_varying, element.slots[component]);
        }
        ARRAY_PUSH(optimizer->arena, &signature, element);
    }
    return signature;
}

// Numbers the varyings that an optimized stage still reads consecutively.
static VaryingMap compact_inputs(Optimizer *optimizer, IrStageKind kind) {
    IrFunction *function = &optimizer->program->stages[kind].function;
    int first = ir_stage_info[kind].first_input_varying;
    VaryingMap map = {};
    for (int i = 0; i < function->code.count && first != IR_NO_SLOT; i++) {
        if (function->code.items[i].op == IR_INPUT) {
            map.count =
                MAX(map.count, ir_get_input_slot(function->code.items[i].immediate) - first + 1);
        }
    }
    map.ordinals = ARENA_ARRAY(&optimizer->scratch, int, map.count);
    for (int i = 0; i < function->code.count && map.count; i++) {
        IrInstruction *input = &function->code.items[i];
        int varying = ir_get_input_slot(input->immediate) - first;
        if (input->op != IR_INPUT || varying < 0) {
            continue;
        }
        if (!map.ordinals[varying]) {
            map.ordinals[varying] = ++map.kept_count;
        }
        input->immediate = ir_encode_input(first + map.ordinals[varying] - 1,
                                           ir_get_input_vertex(input->immediate));
        if (kind == IR_STAGE_FRAGMENT) {
            ARRAY_PUSH(optimizer->arena, &optimizer->program->varyings,
                       optimizer->source->varyings.items[varying]);
        }
    }
    return map;
}

// Returns a copy of the stage's function that writes only the varyings in `map`.
static IrFunction compact_outputs(Optimizer *optimizer, IrStageKind kind, VaryingMap map) {
    IrFunction function = optimizer->source->stages[kind].function;
    int first = ir_stage_info[kind].first_output_varying;
    if (first == IR_NO_SLOT) {
        return function;
    }
    function.code.items = arena_copy(&optimizer->scratch, function.code.items,
                                     (size_t)function.code.count, sizeof(IrInstruction));
    for (int i = 0; i < function.code.count; i++) {
        IrInstruction *output = &function.code.items[i];
        if (output->op == IR_OUTPUT || output->op == IR_STREAM_OUTPUT) {
            int slot = remap_slot(map, first, (int)output->immediate);
            output->immediate = (uint32_t)slot;
            output->op = slot == IR_NO_SLOT ? IR_NOP : output->op;
        }
    }
    return function;
}

// `outputs` maps the varyings that the next stage reads. Returns the map of this stage's inputs.
static VaryingMap optimize_stage(Optimizer *optimizer, IrStageKind kind, VaryingMap outputs,
                                 bool unroll) {
    const IrStage *source = &optimizer->source->stages[kind];
    const IrStageInfo *info = &ir_stage_info[kind];
    IrStage *stage = &optimizer->program->stages[kind];
    IrFunction function = compact_outputs(optimizer, kind, outputs);
    stage->function = optimize_function(optimizer, &function, unroll);
    VaryingMap inputs = compact_inputs(optimizer, kind);
    stage->inputs = copy_signature(optimizer, source->inputs, inputs, info->first_input_varying);
    stage->outputs =
        copy_signature(optimizer, source->outputs, outputs, info->first_output_varying);
    stage->output_varying_count = outputs.kept_count;
    return inputs;
}

static int keep_uniform(Optimizer *optimizer, int index) {
    int *ordinal = &optimizer->uniform_ordinals[index];
    if (!*ordinal) {
        IrUniform uniform = optimizer->source->uniforms.items[index];
        uniform.name = copy_string(optimizer, uniform.name);
        *ordinal = ir_add_uniform(optimizer->arena, optimizer->program, uniform) + 1;
    }
    return *ordinal - 1;
}

static int keep_uniform_word(Optimizer *optimizer, int word) {
    int index = optimizer->uniform_of_word[word];
    int kept = keep_uniform(optimizer, index);
    return word - optimizer->source->uniforms.items[index].offset +
           optimizer->program->uniforms.items[kept].offset;
}

static int keep_texture(Optimizer *optimizer, int index) {
    int *ordinal = &optimizer->texture_ordinals[index];
    if (!*ordinal) {
        IrTextureSlot slot = optimizer->source->textures.items[index];
        slot.name = copy_string(optimizer, slot.name);
        slot.sampler = copy_string(optimizer, slot.sampler);
        *ordinal = ir_add_texture_slot(optimizer->arena, optimizer->program, slot) + 1;
    }
    return *ordinal - 1;
}

static void keep_resources(Optimizer *optimizer, IrFunction *function) {
    for (int i = 0; i < function->code.count; i++) {
        IrInstruction *instruction = &function->code.items[i];
        int index = (int)instruction->immediate;
        if (instruction->op == IR_UNIFORM) {
            index = keep_uniform_word(optimizer, index);
        } else if (instruction->op == IR_UNIFORM_AT) {
            index = keep_uniform(optimizer, index);
        } else if (ir_op_reads_texture(instruction->op)) {
            index = keep_texture(optimizer, index);
        }
        instruction->immediate = (uint32_t)index;
        instruction->pos = copy_pos(optimizer, instruction->pos);
    }
    assert(!ir_verify(&optimizer->scratch, function));
}

static void keep_debug_tables(Optimizer *optimizer) {
    Arena *arena = optimizer->arena;
    for (int i = 0; i < optimizer->source->marks.count; i++) {
        IrMark mark = optimizer->source->marks.items[i];
        mark.function = copy_string(optimizer, mark.function);
        ARRAY_PUSH(arena, &optimizer->program->marks, mark);
    }
    for (int i = 0; i < optimizer->source->intrinsic_names.count; i++) {
        ARRAY_PUSH(arena, &optimizer->program->intrinsic_names,
                   copy_string(optimizer, optimizer->source->intrinsic_names.items[i]));
    }
    for (int i = 0; i < optimizer->source->debug_variables.count; i++) {
        IrDebugVariable variable = optimizer->source->debug_variables.items[i];
        const char **paths = ARENA_ARRAY(arena, const char *, variable.scalar_count);
        for (int scalar = 0; scalar < variable.scalar_count; scalar++) {
            paths[scalar] = copy_string(optimizer, variable.scalar_paths[scalar]);
        }
        variable.name = copy_string(optimizer, variable.name);
        variable.type_name = copy_string(optimizer, variable.type_name);
        variable.pos = copy_pos(optimizer, variable.pos);
        variable.scalar_paths = paths;
        variable.scalar_is_unsigned = arena_copy(arena, variable.scalar_is_unsigned,
                                                 (size_t)variable.scalar_count, sizeof(bool));
        ARRAY_PUSH(arena, &optimizer->program->debug_variables, variable);
    }
}

static void allocate_maps(Optimizer *optimizer) {
    Arena *scratch = &optimizer->scratch;
    const IrProgram *source = optimizer->source;
    optimizer->uniform_ordinals = ARENA_ARRAY(scratch, int, source->uniforms.count);
    optimizer->texture_ordinals = ARENA_ARRAY(scratch, int, source->textures.count);
    optimizer->uniform_of_word = ARENA_ARRAY(scratch, int, source->uniform_words);
    for (int i = 0; i < source->uniforms.count; i++) {
        const IrUniform *uniform = &source->uniforms.items[i];
        for (int word = 0; word < ir_count_uniform_words(uniform); word++) {
            optimizer->uniform_of_word[uniform->offset + word] = i;
        }
    }
}

IrProgram *ir_optimize_program(Arena *arena, const IrProgram *source, bool unroll) {
    IrProgram *program = ARENA_NEW(arena, IrProgram);
    Optimizer optimizer = {.arena = arena, .source = source, .program = program};
    allocate_maps(&optimizer);
    program->id = source->id;
    program->tessellation = source->tessellation;
    program->geometry = source->geometry;
    VaryingMap varyings = {};
    for (int kind = IR_STAGE_COUNT - 1; kind >= 0; kind--) {
        if (source->stages[kind].function.code.count) {
            varyings = optimize_stage(&optimizer, (IrStageKind)kind, varyings, unroll);
        }
    }
    for (int kind = 0; kind < IR_STAGE_COUNT; kind++) {
        keep_resources(&optimizer, &program->stages[kind].function);
    }
    keep_debug_tables(&optimizer);
    arena_free(&optimizer.scratch);
    return program;
}
