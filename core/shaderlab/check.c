// Checks the baseline variant of every pass, then as many other variants as the coverage asks for.
// A new diagnostic is attributed to its keywords by delta debugging against the baseline.
#include "shaderlab/check.h"

#include <string.h>

#include "base/limits.h"
#include "shaderlab/variant_results.h"
#include "shaderlab/variant_space.h"

// For each pass. Past the first, a diagnostic names keywords that are sufficient but not minimal.
// Past the second, the pass has failed often enough, and its other variants are not checked.
enum { MAX_ATTRIBUTION_VARIANTS = 128, MAX_FAILING_VARIANTS = 32 };

static const char *const DEFAULT_SCENE_KEYWORDS[] = {"LIGHTPROBE_SH", "SHADOWS_SCREEN",
                                                     "_MAIN_LIGHT_SHADOWS"};

typedef struct {
    Diagnostics *diagnostics;
    const ShaderPass *pass;
    VariantSpace space;
    PassResults *results;
    Map visited; // keyed by the bytes of each selection checked
    ARRAY(const int *) passing_selections;
    MacroUsage *usage; // by set, over all variants checked
    bool **is_failing; // by set, then index: the keyword alone causes an error
    int attribution_count;
    int failing_count;
    bool is_drawn; // the pass is in the selected SubShader
    bool has_baseline_error;
} PassChecker;

// Compiling

static const VariantResult *get_result(PassChecker *checker, const int *selection) {
    const VariantResult *result = pass_results_find(checker->results, selection);
    if (!result) {
        result = pass_results_compile(checker->results, checker->pass, selection);
    }
    const VariantSpace *space = &checker->space;
    Text key = {(const char *)selection, space->set_count * (int)sizeof(int)};
    if (!map_get(&checker->visited, key)) {
        key.chars = (const char *)variant_space_copy_selection(space, selection);
        map_put(space->arena, &checker->visited, key, checker);
    }
    for (int set = 0; set < space->set_count; set++) {
        checker->usage[set] |= result->usage[set];
    }
    return result;
}

// Attribution

static bool produces_diagnostic(PassChecker *checker, const int *selection,
                                const Diagnostic *diagnostic) {
    if (checker->attribution_count >= MAX_ATTRIBUTION_VARIANTS ||
        !variant_space_contains(&checker->space, selection)) {
        return false;
    }
    int visited_count = checker->visited.count;
    const VariantResult *result = get_result(checker, selection);
    checker->attribution_count += checker->visited.count - visited_count;
    return diagnostics_find(&result->diagnostics, diagnostic);
}

// Resets runs of `run_length` changed sets in `selection` to the baseline, wherever `diagnostic`
// persists. Returns whether any run was reset.
static bool reset_runs(PassChecker *checker, int *selection, int run_length,
                       const Diagnostic *diagnostic) {
    const VariantSpace *space = &checker->space;
    size_t size = (size_t)space->set_count * sizeof(int);
    int *trial = variant_space_copy_selection(space, selection);
    bool has_reset = false;
    for (int set = 0; set < space->set_count;) {
        int reset_count = 0;
        for (; set < space->set_count && reset_count < run_length; set++) {
            reset_count += trial[set] != space->baseline[set];
            trial[set] = space->baseline[set];
        }
        if (reset_count && produces_diagnostic(checker, trial, diagnostic)) {
            memcpy(selection, trial, size);
            has_reset = true;
        }
        memcpy(trial, selection, size);
    }
    return has_reset;
}

static int count_changed_sets(const VariantSpace *space, const int *selection) {
    int count = 0;
    for (int set = 0; set < space->set_count; set++) {
        count += selection[set] != space->baseline[set];
    }
    return count;
}

// Returns a selection that produces `diagnostic`, and differs from the baseline in few sets.
static const int *minimize_selection(PassChecker *checker, const int *selection,
                                     const Diagnostic *diagnostic) {
    int *minimal = variant_space_copy_selection(&checker->space, selection);
    for (int length = count_changed_sets(&checker->space, selection) / 2; length > 1; length /= 2) {
        reset_runs(checker, minimal, length, diagnostic);
    }
    // Resetting a constrained keyword frees the keyword that it requires.
    while (reset_runs(checker, minimal, 1, diagnostic)) {
    }
    return minimal;
}

static void report_with_keywords(PassChecker *checker, Diagnostic diagnostic, const int *cause) {
    const VariantSpace *space = &checker->space;
    ARRAY(const char *) enabled = {};
    ARRAY(const char *) disabled = {};
    for (int set = 0; set < space->set_count; set++) {
        const char *const *keywords = space->sets[set].items;
        if (cause[set] == space->baseline[set]) {
            continue;
        }
        if (keywords[cause[set]][0]) {
            ARRAY_PUSH(space->arena, &enabled, keywords[cause[set]]);
        } else {
            ARRAY_PUSH(space->arena, &disabled, keywords[space->baseline[set]]);
        }
    }
    diagnostic.keywords = enabled.items;
    diagnostic.keyword_count = enabled.count;
    bool is_default_variant = checker->is_drawn && !enabled.count && !disabled.count;
    if (!is_default_variant && string_equals(diagnostic.code, DIAGNOSTIC_UNSUPPORTED)) {
        // The shader is valid and still draws: only this variant is skipped.
        diagnostic.severity = SEVERITY_WARNING;
    }
    diagnostics_add(checker->diagnostics, &diagnostic);
    for (int i = 0; i < disabled.count; i++) {
        report_note(checker->diagnostics, (SourcePos){}, "this occurs when %s is disabled",
                    disabled.items[i]);
    }
}

static void record_failure(PassChecker *checker, const int *cause) {
    const VariantSpace *space = &checker->space;
    bool has_one_cause = count_changed_sets(space, cause) == 1;
    for (int set = 0; has_one_cause && set < space->set_count; set++) {
        checker->is_failing[set][cause[set]] |= cause[set] != space->baseline[set];
    }
    checker->failing_count++;
}

// Reports the new diagnostics of a variant. Returns the part of `selection` that is now covered:
// all of it, or if it has an error, the error's cause, since the error may hide the rest.
static const int *check_variant(PassChecker *checker, const int *selection) {
    const VariantResult *result = get_result(checker, selection);
    const int *error_cause = nullptr;
    for (int i = 0; i < result->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = &result->diagnostics.list.items[i];
        bool is_error = diagnostic->severity == SEVERITY_ERROR;
        bool is_first_error = is_error && !error_cause;
        if (!is_first_error && diagnostics_find(checker->diagnostics, diagnostic)) {
            continue;
        }
        const int *cause = minimize_selection(checker, selection, diagnostic);
        report_with_keywords(checker, *diagnostic, cause);
        error_cause = is_first_error ? cause : error_cause;
        if (is_error && string_equals(diagnostic->code, DIAGNOSTIC_UNSUPPORTED)) {
            break; // later errors may be its consequences
        }
    }
    if (error_cause) {
        record_failure(checker, error_cause);
        return error_cause;
    }
    ARRAY_PUSH(checker->space.arena, &checker->passing_selections, selection);
    return selection;
}

// Coverage

static bool should_continue(const PassChecker *checker) {
    return checker->failing_count < MAX_FAILING_VARIANTS;
}

static bool adds_keyword(const KeywordCoverage *coverage, const int *selection) {
    for (int set = 0; set < coverage->space->set_count; set++) {
        if (!coverage->is_covered[set][selection[set]]) {
            return true;
        }
    }
    return false;
}

static void cover_keywords(PassChecker *checker) {
    KeywordCoverage coverage = keyword_coverage_create(&checker->space);
    for (int i = 0; i < checker->passing_selections.count; i++) {
        keyword_coverage_add(&coverage, checker->passing_selections.items[i]);
    }
    const int *selection = nullptr;
    while (should_continue(checker) && (selection = keyword_coverage_next(&coverage))) {
        const int *covered = check_variant(checker, selection);
        keyword_coverage_add(&coverage, adds_keyword(&coverage, covered) ? covered : selection);
    }
}

// A pair that only the library tests cannot expose an error in the user's code that its keywords
// do not expose separately, so one keyword of each pair is tested by the user's code.
static PairCoverage create_pair_coverage(const PassChecker *checker) {
    const VariantSpace *space = &checker->space;
    ARRAY(KeywordRef) keywords = {};
    bool *is_primary = ARENA_ARRAY(space->arena, bool, space->set_count);
    for (int set = 0; set < space->set_count; set++) {
        is_primary[set] = checker->usage[set] & MACRO_USED_BY_USER;
        for (int index = 0; checker->usage[set] && index < space->sets[set].count; index++) {
            if (!checker->is_failing[set][index]) {
                ARRAY_PUSH(space->arena, &keywords, (KeywordRef){set, index});
            }
        }
    }
    PairCoverage coverage = pair_coverage_create(space, keywords.items, keywords.count, is_primary);
    for (int i = 0; i < checker->passing_selections.count; i++) {
        pair_coverage_add(&coverage, checker->passing_selections.items[i]);
    }
    return coverage;
}

// A keyword may be tested only inside another's branch, so this repeats while variants reveal more.
static void cover_pairs(PassChecker *checker) {
    const VariantSpace *space = &checker->space;
    size_t usage_size = (size_t)space->set_count * sizeof(MacroUsage);
    MacroUsage *covered_usage = arena_alloc(space->arena, 1, usage_size);
    PairCoverage coverage = {space};
    for (int i = 0; i < LIMIT_PAIR_VARIANTS && should_continue(checker); i++) {
        if (memcmp(covered_usage, checker->usage, usage_size) != 0) {
            memcpy(covered_usage, checker->usage, usage_size);
            coverage = create_pair_coverage(checker);
        }
        const int *selection = pair_coverage_next(&coverage);
        if (!selection) {
            return;
        }
        check_variant(checker, selection);
        pair_coverage_add(&coverage, selection);
    }
}

// Marks the sets that any variant so far has tested. Returns the number of their combinations.
static double mark_varied_sets(const PassChecker *checker, bool *is_varied) {
    const VariantSpace *space = &checker->space;
    double count = 1;
    for (int set = 0; set < space->set_count; set++) {
        is_varied[set] = checker->usage[set] || variant_space_is_constrained(space, set);
        count *= is_varied[set] ? space->sets[set].count : 1;
    }
    return count;
}

// Enumerates the tested sets, again whenever that reveals more. Returns false past the limit.
static bool cover_all(PassChecker *checker) {
    const VariantSpace *space = &checker->space;
    bool *is_varied = ARENA_ARRAY(space->arena, bool, space->set_count);
    double enumerated_count = 0;
    for (double count; (count = mark_varied_sets(checker, is_varied)) > enumerated_count;) {
        if (count > LIMIT_ALL_VARIANTS) {
            report_error(checker->diagnostics, checker->pass->pos, "limit",
                         "the keywords that this pass tests have %g combinations, and at most %d "
                         "can be checked; use --variants cover",
                         count, LIMIT_ALL_VARIANTS);
            return false;
        }
        int *selection = variant_space_copy_selection(space, space->baseline);
        for (int set = 0; set < space->set_count; set++) {
            selection[set] = is_varied[set] ? 0 : selection[set];
        }
        do {
            if (variant_space_contains(space, selection)) {
                check_variant(checker, variant_space_copy_selection(space, selection));
            }
        } while (variant_space_advance(space, is_varied, selection));
        enumerated_count = count;
    }
    return true;
}

// Returns the number of variants checked. An error in the baseline would repeat in every variant.
static double check_other_variants(PassChecker *checker, VariantCoverage coverage) {
    const VariantSpace *space = &checker->space;
    if (checker->has_baseline_error) {
        return checker->visited.count;
    }
    const int *lit =
        variant_space_enable(space, DEFAULT_SCENE_KEYWORDS, COUNT_OF(DEFAULT_SCENE_KEYWORDS));
    check_variant(checker, lit);
    if (coverage == COVERAGE_ALL && cover_all(checker)) {
        return variant_space_count(space);
    }
    if (coverage == COVERAGE_PAIRS) {
        cover_keywords(checker);
        cover_pairs(checker);
    }
    return checker->visited.count;
}

// The shader

static bool contains_pass(const Shader *shader, const ShaderPass *pass) {
    for (int i = 0; i < shader->passes.count; i++) {
        if (shader->passes.items[i].code == pass->code) {
            return true;
        }
    }
    return false;
}

static PassChecker create_checker(Arena *arena, const ShaderPass *pass,
                                  const VariantOptions *defaults) {
    PassChecker checker = {.pass = pass,
                           .space = variant_space_create(arena, pass, defaults),
                           .results = pass_results_get(pass)};
    checker.usage = ARENA_ARRAY(arena, MacroUsage, checker.space.set_count);
    checker.is_failing = keyword_coverage_create(&checker.space).is_covered;
    return checker;
}

void shader_check_variants(const Shader *shader, ShaderCheck *check, Diagnostics *diagnostics) {
    LoadedShader *loaded = (LoadedShader *)shader;
    ShaderPasses passes = list_all_passes(loaded, diagnostics);
    Arena arena = {};
    VariantOptions defaults = shader_get_default_variant(&arena, shader);
    ARRAY(PassChecker) checkers = {};
    bool compiles = !shader->failed;
    int first_index = diagnostics->list.count;
    // The passes share code, so after one exceeds a limit, each would take as long to fail.
    for (int i = 0; i < passes.count && !has_limit_error(diagnostics, first_index); i++) {
        PassChecker checker = create_checker(&arena, &passes.items[i], &defaults);
        checker.diagnostics = diagnostics;
        checker.is_drawn = contains_pass(shader, checker.pass);
        check_variant(&checker, checker.space.baseline);
        checker.has_baseline_error = checker.failing_count > 0;
        compiles &= !checker.has_baseline_error || !checker.is_drawn;
        ARRAY_PUSH(&arena, &checkers, checker);
    }
    if (compiles) {
        report_unused_properties(loaded, diagnostics);
    }
    for (int i = 0; i < checkers.count; i++) {
        check->checked_count += check_other_variants(&checkers.items[i], check->coverage);
        check->total_count += variant_space_count(&checkers.items[i].space);
    }
    arena_free(&arena);
}
