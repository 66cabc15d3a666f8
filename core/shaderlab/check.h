// Checks a shader as a Unity build would: every pass of every SubShader, in many variants.
#ifndef SHADERLAB_CHECK_H
#define SHADERLAB_CHECK_H

#include "shaderlab/shader.h"

typedef enum {
    COVERAGE_DEFAULT, // a new material's keywords, alone and in Unity's default scene
    COVERAGE_PAIRS,   // also each keyword, then pairs in up to LIMIT_PAIR_VARIANTS variants
    COVERAGE_ALL,
} VariantCoverage;

// Set `coverage` and zero the rest. One ShaderCheck accumulates over several shaders.
typedef struct {
    VariantCoverage coverage;

    // Results. Variants that differ only in keywords that the preprocessor never tests are compiled
    // once, and each counts in `checked_count`.
    double checked_count;
    double total_count;
} ShaderCheck;

// Reports what `shader_load` has not. A diagnostic that the default variant lacks carries a minimal
// set of keywords that produces it.
void shader_check_variants(const Shader *shader, ShaderCheck *check, Diagnostics *diagnostics);

#endif
