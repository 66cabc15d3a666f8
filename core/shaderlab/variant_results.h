// The cached diagnostics of the variants that a check has compiled. They are keyed by content, so
// they outlive a LoadedShader, and serve every shader that imports the pass with UsePass.
#ifndef SHADERLAB_VARIANT_RESULTS_H
#define SHADERLAB_VARIANT_RESULTS_H

#include "shaderlab/pass_code.h"

typedef struct {
    const int *selection;
    const MacroUsage *usage; // by keyword set: where the preprocessor looked up its keywords
    Diagnostics diagnostics;
} VariantResult;

typedef struct PassResults PassResults;

// Returns the results for `pass`, which the shader cache owns until its next sweep.
PassResults *pass_results_get(const ShaderPass *pass);
// Returns a result whose selection equals `selection` in every set that its compilation tested, and
// which therefore has the same preprocessed source. Returns null if there is none.
const VariantResult *pass_results_find(const PassResults *results, const int *selection);
// Compiles the variant of `pass`, and returns its result, which `results` owns.
const VariantResult *pass_results_compile(PassResults *results, const ShaderPass *pass,
                                          const int *selection);
// A CacheDestroy.
void pass_results_destroy(void *context, void *results);

#endif
