// Decides the rule sites of one stage.
#include "hlsl/sema/stage_rules.h"

#include "hlsl/sema/unity_rules.h"
#include "ir/passes.h"

void record_rule_site(Emitter *emitter, RuleSite site) {
    if (ir_is_reachable(emitter->builder)) {
        site.pos = site.pos.file ? site.pos : emitter->pos;
        ARRAY_PUSH(emitter->arena, &emitter->rule_sites, site);
    }
}

typedef struct {
    HlslUnit *unit;
    Arena scratch;
    const IrFunction *function;
    const bool *live;
    const ValueFlags *flags; // computed on first use
} StageAnalysis;

static const ValueFlags *get_value_flags(StageAnalysis *analysis) {
    if (!analysis->flags) {
        analysis->flags = analyze_values(&analysis->scratch, analysis->function);
    }
    return analysis->flags;
}

static bool is_dynamic(StageAnalysis *analysis, IrValue value) {
    return get_value_flags(analysis)[value] & VALUE_DYNAMIC;
}

static void check_site(StageAnalysis *analysis, const RuleSite *site) {
    HlslUnit *unit = analysis->unit;
    bool is_live = analysis->live[site->value];
    if (site->rule == RULE_UNINITIALIZED_USE && is_live) {
        unit_reject(unit, site->pos, "never-set",
                    "'%.*s' is used before it is completely initialized; give it an initial value, "
                    "such as (%s)0",
                    TEXT_ARGS(site->variable->name->text),
                    type_get_name(unit->arena, site->variable->type));
    } else if (site->rule == RULE_IMPLICIT_GRADIENT && is_live) {
        unit_reject(unit, site->pos, "wrong-stage",
                    "Unity refuses this in a vertex function, which has no neighbouring pixels to "
                    "choose a mip level by; use tex2Dlod() or SampleLevel()");
    } else if (site->rule == RULE_INDEXED_COMPONENT_STORE && is_dynamic(analysis, site->value)) {
        unit_reject(unit, site->pos, "dynamic-index",
                    "Unity cannot assign to a component or a row whose index is only known at run "
                    "time; use an array, or select with '?'");
    } else if (site->rule == RULE_INDEXED_RESOURCE && is_dynamic(analysis, site->value)) {
        unit_reject(unit, site->pos, "dynamic-index",
                    "in Unity, the index of a texture or a sampler must be constant; use a "
                    "Texture2DArray, or sample each one and select the result");
    } else if (site->rule == RULE_LOOP && is_live) {
        check_loop_unrolling(unit, analysis->function, analysis->live, get_value_flags(analysis),
                             site);
    }
}

void check_stage_rules(const StageCompiler *compiler) {
    const Emitter *emitter = compiler->emitter;
    check_semantics(compiler);
    check_binding_overlaps(compiler->unit, compiler->globals.items, compiler->globals.count);
    if (!emitter->rule_sites.count && !emitter->program_builder->program.textures.count) {
        return;
    }
    StageAnalysis analysis = {compiler->unit, .function = emitter->function};
    analysis.live = ir_find_live(&analysis.scratch, emitter->function, false);
    for (int i = 0; i < emitter->rule_sites.count; i++) {
        check_site(&analysis, &emitter->rule_sites.items[i]);
    }
    check_samplers(emitter, analysis.live);
    arena_free(&analysis.scratch);
}
