// The rules by which each render pipeline selects a shader's passes.
#ifndef FRAME_PIPELINE_H
#define FRAME_PIPELINE_H

#include "frame/world.h"

// Returns the pipeline whose rules draw `shader`: the preset's, or without one the shader's own.
Pipeline pipeline_select(const Snapshot *snapshot, const Shader *shader);

// Returns whether Unity draws `shader` with the magenta error material under the preset's
// pipeline. If so, reports a warning that gives the reason.
bool pipeline_check_incompatible(const World *world, const Shader *shader);

// Reports the passes of `shader` that no camera draws. `is_drawn` says whether any pass is.
void pipeline_report_undrawn_passes(const World *world, const Shader *shader, bool is_drawn);

// Warns if the preset has no `pipeline` and uses shader files of both pipelines.
void pipeline_report_mixed_shaders(const World *world);

// Returns `pass`, or null if it is null or `material` disables it.
const ShaderPass *material_filter_pass(const Material *material, const ShaderPass *pass);

// Returns the first pass of `shader` that has the LightMode `mode`, or null.
const ShaderPass *shader_find_pass(const Shader *shader, LightMode mode);

// Returns the pass that URP draws as SRPDefaultUnlit, or null.
const ShaderPass *shader_find_default_unlit_pass(const Shader *shader);

#endif
