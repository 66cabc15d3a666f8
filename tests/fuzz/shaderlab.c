// Fuzzes whole shaders: ShaderLab, pragmas, generated passes and the cache.
#include "input.h"
#include "shaderlab/check.h"

static float look_up(const void *context, const char *name) {
    const ShaderProperty *property = shader_find_property(context, name);
    return property ? property->value[0] : 0;
}

static void run_queries(Arena *arena, const Shader *shader, size_t size) {
    for (int i = 0; i < shader->passes.count; i++) {
        pass_resolve_render_state(&shader->passes.items[i], look_up, shader);
    }
    if (tests_editor_queries(size)) {
        shader_get_generated_source(arena, shader);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static FileStore files;
    static ShaderCache *cache;
    cache = cache ? cache : shader_cache_create(&files);
    Diagnostics diagnostics = {};
    const Shader *shader = shader_load(cache, put_input(&files, data, size), &diagnostics);
    Arena arena = {};
    VariantOptions options = shader_get_default_variant(&arena, shader);
    check_diagnostics(&diagnostics, !shader_check(shader, &options, &diagnostics));
    Diagnostics variant_diagnostics = {};
    shader_check_variants(shader, &(ShaderCheck){COVERAGE_PAIRS}, &variant_diagnostics);
    diagnostics_free(&variant_diagnostics);
    run_queries(&arena, shader, size);
    arena_free(&arena);
    shader_cache_sweep(cache, 1);
    files_free(&files);
    return 0;
}
