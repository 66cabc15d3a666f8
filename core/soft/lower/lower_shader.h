// Lowers a stage's function, which describes one invocation, to code for four.
#ifndef SOFT_LOWER_LOWER_SHADER_H
#define SOFT_LOWER_LOWER_SHADER_H

#include "soft/lower/lower.h"

typedef struct {
    const IrProgram *program;
    const IrFunction *function;
    const SamplerKey *samplers;
    // Emits the value of an input at its use; may be called several times for one input.
    LaneValue (*input)(void *context, uint32_t input);
    void *context;
    LaneValue alive; // in: the covered lanes, or 0 for all; out: minus those discarded
    LaneLabel exit;  // a block to leave once every lane is discarded
    // Emits an EMIT_VERTEX of `outputs`, for the lanes of `mask`, or for all if that is 0.
    void (*emit_vertex)(void *context, LaneValue *outputs, LaneValue index,
                        LaneValue strip_position, LaneValue mask);
    LaneValue outputs[(IR_HULL_OUT_VARYINGS + LIMIT_VARYING_SCALARS + 3) / 4 * 4];
} ShaderLowering;

// Emits `shader->function` into `lanes`, and sets `shader->outputs` and `shader->alive`.
void lower_shader(LaneBuilder *lanes, ShaderLowering *shader);

// In lower_vertex.c.

// Transposes four outputs into one vector for each lane. An unset output is 0.
void transpose_outputs(LaneBuilder *lanes, const LaneValue outputs[4], LaneValue vertices[4]);
// Stores the first `vectors` of `outputs` as the item's four vertices of `shaded_vertices`.
void lower_vertex_stores(LaneBuilder *lanes, const LaneValue *outputs, int vectors);

#endif
