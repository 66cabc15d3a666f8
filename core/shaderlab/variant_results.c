#include "shaderlab/variant_results.h"

#include <stdlib.h>

#include "base/hash.h"

struct PassResults {
    Arena arena;
    int set_count;
    ARRAY(VariantResult *) variants;
    // An include that a macro names is read during compilation, so the key does not cover it. The
    // results are then valid only for the LoadedShader with this serial. Otherwise 0.
    uint64_t owner_serial;
};

static void clear_results(PassResults *results) {
    for (int i = 0; i < results->variants.count; i++) {
        diagnostics_free(&results->variants.items[i]->diagnostics);
    }
    arena_free(&results->arena);
    *results = (PassResults){.set_count = results->set_count};
}

void pass_results_destroy([[maybe_unused]] void *context, void *results) {
    clear_results(results);
    free(results);
}

PassResults *pass_results_get(const ShaderPass *pass) {
    const PassCode *code = pass->code;
    uint64_t key = hash_number(code->owner->shader.id, code->sources_hash);
    key = hash_number(key, (uint64_t)pass->pos.line << 32 | (uint32_t)pass->pos.column);
    key = hash_number(key, (uint64_t)code->index);
    Cache *cache = get_check_cache(code->owner);
    PassResults *results = cache_find(cache, key);
    if (!results) {
        results = memory_alloc(1, sizeof(PassResults));
        results->set_count = pass->keyword_sets.count;
        cache_add(cache, key, results);
    }
    if (results->owner_serial && results->owner_serial != code->owner->serial) {
        clear_results(results);
    }
    return results;
}

static bool is_equivalent(const VariantResult *result, const int *selection, int set_count) {
    for (int set = 0; set < set_count; set++) {
        if (result->usage[set] && result->selection[set] != selection[set]) {
            return false;
        }
    }
    return true;
}

const VariantResult *pass_results_find(const PassResults *results, const int *selection) {
    for (int i = 0; i < results->variants.count; i++) {
        if (is_equivalent(results->variants.items[i], selection, results->set_count)) {
            return results->variants.items[i];
        }
    }
    return nullptr;
}

const VariantResult *pass_results_compile(PassResults *results, const ShaderPass *pass,
                                          const int *selection) {
    Arena *arena = &results->arena;
    MacroUsage *usage = ARENA_ARRAY(arena, MacroUsage, results->set_count);
    VariantResult *result = ARENA_NEW(arena, VariantResult);
    result->selection = arena_copy(arena, selection, (size_t)results->set_count, sizeof(int));
    result->usage = usage;
    verify_variant(pass, selection, usage, &result->diagnostics);
    ARRAY_PUSH(arena, &results->variants, result);
    if (pass->code->owner->has_late_includes) {
        results->owner_serial = pass->code->owner->serial;
    }
    return result;
}
