// The compiler's driver: resolves each entry point, compiles each stage alone, links the stages
// and optimizes the program.
#include "base/limits.h"
#include "hlsl/codegen/stage.h"

static const StageDescription *const STAGE_DESCRIPTIONS[IR_STAGE_COUNT] = {
    [IR_STAGE_VERTEX] = &vertex_stage,     [IR_STAGE_HULL] = &hull_stage,
    [IR_STAGE_DOMAIN] = &domain_stage,     [IR_STAGE_GEOMETRY] = &geometry_stage,
    [IR_STAGE_FRAGMENT] = &fragment_stage,
};

typedef struct {
    const HlslOptions *options;
    StageCompiler stages[IR_STAGE_COUNT]; // by entry point
    int stage_count;
    ProgramBuilder program_builder;
} Compilation;

const char *hlsl_get_stage_macro(IrStageKind stage) {
    return STAGE_DESCRIPTIONS[stage]->macro;
}

static bool has_errors(const Compilation *compilation) {
    for (int i = 0; i < compilation->stage_count; i++) {
        if (hlsl_has_errors(compilation->stages[i].unit)) {
            return true;
        }
    }
    return false;
}

static void resolve_entry_points(Compilation *compilation) {
    for (int i = 0; i < compilation->stage_count; i++) {
        stage_resolve_entry(&compilation->stages[i],
                            compilation->options->entry_points[i].function);
    }
}

static void check_signatures(Compilation *compilation) {
    for (int i = 0; i < compilation->stage_count; i++) {
        compilation->stages[i].description->check_signature(&compilation->stages[i]);
    }
}

static void emit_stages(Compilation *compilation) {
    for (int i = 0; i < compilation->stage_count && !has_errors(compilation); i++) {
        stage_emit(&compilation->stages[i], &compilation->program_builder);
    }
}

static void report_unmatched_input(HlslUnit *unit, const SignatureElement *input,
                                   const Function *producer) {
    if (string_equals(input->name, "SV_PRIMITIVEID")) {
        unit_error(unit, input->token->pos, "unsupported", "SV_PrimitiveID is not supported");
    } else if (!string_equals(input->name, "SV_SAMPLEINDEX") && !input->token->in_library) {
        report_warning(unit->diagnostics, input->token->pos, "unknown-semantic",
                       "'%.*s' has no output '%.*s', so this reads as 0",
                       TEXT_ARGS(producer->name->text), TEXT_ARGS(input->token->text));
    }
}

static void check_linkage(const StageCompiler *producer, const StageCompiler *consumer) {
    int first_varying = ir_stage_info[consumer->description->kind].first_input_varying;
    for (int i = 0; i < consumer->signature.inputs.count; i++) {
        const SignatureElement *input = &consumer->signature.inputs.items[i];
        if (input->slots[0] >= first_varying &&
            !signature_find_element(&producer->signature.outputs, input->name,
                                    input->semantic_index)) {
            report_unmatched_input(consumer->unit, input, producer->function);
        }
    }
}

static void link_stages(Compilation *compilation) {
    for (int i = 1; i < compilation->stage_count; i++) {
        check_linkage(&compilation->stages[i - 1], &compilation->stages[i]);
    }
    ir_link_program(compilation->stages->unit->arena, &compilation->program_builder.program);
}

// A texture's own sampler is the same as the one that is named "sampler" + its name.
static int count_samplers(Arena *arena, const IrProgram *program, const IrFunction *function) {
    Map samplers = {};
    bool is_counted[LIMIT_TEXTURE_SLOTS] = {};
    for (int i = 0; i < function->code.count; i++) {
        const IrInstruction *read = &function->code.items[i];
        if (ir_op_reads_texture(read->op) && read->op != IR_FETCH && read->op != IR_TEXTURE_SIZE &&
            !is_counted[read->immediate]) {
            is_counted[read->immediate] = true;
            const IrTextureSlot *slot = &program->textures.items[read->immediate];
            const char *name =
                slot->sampler ? slot->sampler : string_format(arena, "sampler%s", slot->name);
            // The library's private shadow textures stand for Unity's one shadow map.
            bool is_private = string_starts_with(slot->name, "pond_");
            map_put(arena, &samplers, text_from(is_private ? "pond_" : name), &samplers);
        }
    }
    return samplers.count;
}

static void check_sampler_count(const StageCompiler *stage, const IrProgram *program) {
    int count = count_samplers(stage->unit->arena, program,
                               &program->stages[stage->description->kind].function);
    if (count > LIMIT_SAMPLERS) {
        unit_reject(stage->unit, stage->site.pos, "too-many-samplers",
                    "this function uses %d samplers, and Direct3D 11 allows %d; share a "
                    "SamplerState between textures",
                    count, LIMIT_SAMPLERS);
    }
}

// Only what survives optimization counts towards these limits.
static void check_limits(Compilation *compilation, const IrProgram *program) {
    const StageCompiler *last = &compilation->stages[compilation->stage_count - 1];
    for (const StageCompiler *stage = compilation->stages; stage < last; stage++) {
        if (program->stages[stage->description->kind].output_varying_count >
            LIMIT_VARYING_SCALARS) {
            unit_error(stage[1].unit, stage[1].site.pos, "limit", TOO_MANY_VARYINGS_FORMAT,
                       LIMIT_VARYING_SCALARS);
        }
    }
    if (program->textures.count > LIMIT_TEXTURE_SLOTS) {
        unit_error(last->unit, last->site.pos, "limit", TOO_MANY_TEXTURES_FORMAT,
                   LIMIT_TEXTURE_SLOTS);
    } else if (program->textures.count > LIMIT_SAMPLERS) {
        for (int i = 0; i < compilation->stage_count; i++) {
            check_sampler_count(&compilation->stages[i], program);
        }
    }
}

IrProgram *hlsl_compile(Arena *arena, const HlslOptions *options) {
    static void (*const steps[])(Compilation *) = {resolve_entry_points, check_signatures,
                                                   emit_stages, link_stages};
    Compilation compilation = {options, .stage_count = options->entry_point_count};
    for (int i = 0; i < options->entry_point_count; i++) {
        const HlslEntryPoint *entry_point = &options->entry_points[i];
        compilation.stages[i] =
            (StageCompiler){STAGE_DESCRIPTIONS[entry_point->stage], options, entry_point->unit,
                            &compilation.program_builder.program,
                            .is_rasterized = i == options->entry_point_count - 2};
    }
    for (int i = 0; i < COUNT_OF(steps) && !has_errors(&compilation); i++) {
        steps[i](&compilation);
    }
    if (has_errors(&compilation)) {
        return nullptr;
    }
    IrProgram *program =
        ir_optimize_program(arena, &compilation.program_builder.program, options->optimize);
    check_limits(&compilation, program);
    return has_errors(&compilation) ? nullptr : program;
}
