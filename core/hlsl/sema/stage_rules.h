// The rules of Unity and of Microsoft's compiler that depend on a stage's code after inlining and
// constant folding. The emitter records the sites that may break one, and check_stage_rules()
// decides once it knows which values are live and which are constant.
#ifndef HLSL_SEMA_STAGE_RULES_H
#define HLSL_SEMA_STAGE_RULES_H

#include "hlsl/codegen/stage.h"

// stage_rules.c

// Records a site at the emitter's position, unless that is unreachable.
void record_rule_site(Emitter *emitter, RuleSite site);
// Reports every violation in the stage that `compiler` has emitted.
void check_stage_rules(const StageCompiler *compiler);

// definite_assignment.c

// Returns the initial values of a local without an initializer, or of an `out` parameter: zeros
// whose uses are recorded as rule sites.
const IrValue *emit_uninitialized(Emitter *emitter, const Variable *variable);
// Reports the `out` parameters that the inlined `function` has left unassigned on every path.
void check_outputs_are_assigned(Emitter *emitter, const Function *function);
// Warns if `value`, which an entry function outputs as `element`, is unassigned.
void check_output_is_initialized(Emitter *emitter, const SignatureElement *element, IrValue value);

// value_analysis.c

// What a value may depend on. Zero is a value that is constant once its loops are unrolled.
typedef enum : uint8_t {
    VALUE_DYNAMIC = 1 << 0,   // on a uniform, an input or a texture
    VALUE_VARYING = 1 << 1,   // on an input
    VALUE_UNBOUNDED = 1 << 2, // its range is unknown; for a bool, that of a number it compares
} ValueFlags;

// Returns the flags of each value of `function`, in `arena`.
const ValueFlags *analyze_values(Arena *arena, const IrFunction *function);

// loop_rules.c

// Reports the loop at `site` if it must be unrolled and has no constant bound.
void check_loop_unrolling(HlslUnit *unit, const IrFunction *function, const bool *live,
                          const ValueFlags *flags, const RuleSite *site);

// sampler_rules.c

// Reports the samplers of the live texture reads that Unity cannot bind.
void check_samplers(const Emitter *emitter, const bool *live);

// semantic_rules.c

// Reports invalid semantics in the stage's signature, and too many interpolators.
void check_semantics(const StageCompiler *compiler);

#endif
