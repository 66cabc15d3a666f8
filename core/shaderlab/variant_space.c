#include "shaderlab/variant_space.h"

#include "shaderlab/pass_code.h"

enum { MAX_REQUIRED_KEYWORDS = 4 };

// Each applies only within the keyword sets of shortcuts.
static const struct {
    const char *keyword;
    const char *required[MAX_REQUIRED_KEYWORDS];
} CONSTRAINTS[] = {
    {"DIRLIGHTMAP_COMBINED", {"LIGHTMAP_ON", "DYNAMICLIGHTMAP_ON"}},
    {"LIGHTMAP_SHADOW_MIXING", {"LIGHTMAP_ON", "SHADOWS_SCREEN", "SHADOWS_DEPTH", "SHADOWS_CUBE"}},
    {"SHADOWS_SCREEN", {"DIRECTIONAL", "DIRECTIONAL_COOKIE"}},
    {"SHADOWS_DEPTH", {"SPOT"}},
    {"SHADOWS_CUBE", {"POINT", "POINT_COOKIE"}},
    {"SHADOWS_SOFT", {"SHADOWS_DEPTH", "SHADOWS_CUBE"}},
};

// Lightmapped objects get no vertex lights, so `keyword` requires the other's set to be off.
static const struct {
    const char *keyword;
    const char *excluded;
} EXCLUSIONS[] = {{"VERTEXLIGHT_ON", "LIGHTMAP_ON"}};

// The space

// Searches the sets of `origin`, or all sets for KEYWORDS_DECLARED. Returns false if it is absent.
static bool find_keyword(const VariantSpace *space, const char *name, KeywordOrigin origin,
                         KeywordRef *keyword) {
    for (int set = 0; name && set < space->set_count; set++) {
        const KeywordSet *keywords = &space->sets[set];
        bool is_searched = origin == KEYWORDS_DECLARED || keywords->origin == origin;
        for (int index = 0; is_searched && index < keywords->count; index++) {
            if (string_equals(keywords->items[index], name)) {
                *keyword = (KeywordRef){set, index};
                return true;
            }
        }
    }
    return false;
}

static void add_constraints(VariantSpace *space) {
    for (int i = 0; i < COUNT_OF(CONSTRAINTS); i++) {
        KeywordConstraint constraint = {};
        if (!find_keyword(space, CONSTRAINTS[i].keyword, KEYWORDS_LIGHTING, &constraint.keyword)) {
            continue;
        }
        for (int j = 0; j < MAX_REQUIRED_KEYWORDS; j++) {
            KeywordRef required;
            if (find_keyword(space, CONSTRAINTS[i].required[j], KEYWORDS_LIGHTING, &required)) {
                ARRAY_PUSH(space->arena, &constraint.required, required);
            }
        }
        ARRAY_PUSH(space->arena, &space->constraints, constraint);
    }
    for (int i = 0; i < COUNT_OF(EXCLUSIONS); i++) {
        KeywordConstraint constraint = {};
        KeywordRef excluded;
        if (find_keyword(space, EXCLUSIONS[i].keyword, KEYWORDS_LIGHTING, &constraint.keyword) &&
            find_keyword(space, EXCLUSIONS[i].excluded, KEYWORDS_LIGHTING, &excluded)) {
            ARRAY_PUSH(space->arena, &constraint.required, (KeywordRef){excluded.set, 0});
            ARRAY_PUSH(space->arena, &space->constraints, constraint);
        }
    }
}

VariantSpace variant_space_create(Arena *arena, const ShaderPass *pass,
                                  const VariantOptions *defaults) {
    VariantSpace space = {arena, pass->keyword_sets.items, pass->keyword_sets.count};
    int *baseline = ARENA_ARRAY(arena, int, space.set_count);
    for (int set = 0; set < space.set_count; set++) {
        baseline[set] = select_keyword(pass, set, defaults);
    }
    space.baseline = baseline;
    add_constraints(&space);
    return space;
}

int *variant_space_copy_selection(const VariantSpace *space, const int *selection) {
    return arena_copy(space->arena, selection, (size_t)space->set_count, sizeof(int));
}

static bool is_selected(const int *selection, KeywordRef keyword) {
    return selection[keyword.set] == keyword.index;
}

bool variant_space_contains(const VariantSpace *space, const int *selection) {
    for (int i = 0; i < space->constraints.count; i++) {
        const KeywordConstraint *constraint = &space->constraints.items[i];
        bool is_satisfied = !is_selected(selection, constraint->keyword);
        for (int j = 0; j < constraint->required.count; j++) {
            is_satisfied |= is_selected(selection, constraint->required.items[j]);
        }
        if (!is_satisfied) {
            return false;
        }
    }
    return true;
}

bool variant_space_is_constrained(const VariantSpace *space, int set) {
    bool is_constrained = false;
    for (int i = 0; i < space->constraints.count; i++) {
        const KeywordConstraint *constraint = &space->constraints.items[i];
        is_constrained |= constraint->keyword.set == set;
        for (int j = 0; j < constraint->required.count; j++) {
            is_constrained |= constraint->required.items[j].set == set;
        }
    }
    return is_constrained;
}

bool variant_space_advance(const VariantSpace *space, const bool *is_varied, int *selection) {
    for (int set = 0; set < space->set_count; set++) {
        if (is_varied[set]) {
            selection[set] = (selection[set] + 1) % space->sets[set].count;
            if (selection[set]) {
                return true;
            }
        }
    }
    return false;
}

// The constrained sets are few and small, so their combinations are enumerated.
double variant_space_count(const VariantSpace *space) {
    bool *is_constrained = ARENA_ARRAY(space->arena, bool, space->set_count);
    double unconstrained_count = 1;
    for (int set = 0; set < space->set_count; set++) {
        is_constrained[set] = variant_space_is_constrained(space, set);
        unconstrained_count *= is_constrained[set] ? 1 : space->sets[set].count;
    }
    int *selection = ARENA_ARRAY(space->arena, int, space->set_count);
    int constrained_count = 0;
    do {
        constrained_count += variant_space_contains(space, selection);
    } while (variant_space_advance(space, is_constrained, selection));
    return unconstrained_count * constrained_count;
}

// Building a valid selection

// Starts as the baseline. A pinned set no longer changes.
typedef struct {
    const VariantSpace *space;
    int *selection;
    bool *is_pinned;
} SelectionBuilder;

static SelectionBuilder create_builder(const VariantSpace *space) {
    return (SelectionBuilder){space, variant_space_copy_selection(space, space->baseline),
                              ARENA_ARRAY(space->arena, bool, space->set_count)};
}

static const KeywordConstraint *find_constraint(const VariantSpace *space, KeywordRef keyword) {
    for (int i = 0; i < space->constraints.count; i++) {
        const KeywordConstraint *constraint = &space->constraints.items[i];
        if (constraint->keyword.set == keyword.set && constraint->keyword.index == keyword.index) {
            return constraint;
        }
    }
    return nullptr;
}

// Pins `keyword` and a keyword that it requires. Returns false, changing nothing, on a conflict.
static bool pin_keyword(SelectionBuilder *builder, KeywordRef keyword) {
    if (builder->is_pinned[keyword.set]) {
        return is_selected(builder->selection, keyword);
    }
    const KeywordConstraint *constraint = find_constraint(builder->space, keyword);
    bool is_satisfied = !constraint;
    for (int i = 0; !is_satisfied && i < constraint->required.count; i++) {
        is_satisfied = pin_keyword(builder, constraint->required.items[i]);
    }
    if (is_satisfied) {
        builder->selection[keyword.set] = keyword.index;
        builder->is_pinned[keyword.set] = true;
    }
    return is_satisfied;
}

int *variant_space_enable(const VariantSpace *space, const char *const *keywords, int count) {
    SelectionBuilder builder = create_builder(space);
    for (int i = 0; i < count; i++) {
        KeywordRef keyword;
        if (find_keyword(space, keywords[i], KEYWORDS_DECLARED, &keyword)) {
            pin_keyword(&builder, keyword);
        }
    }
    return builder.selection;
}

// Covering every keyword

KeywordCoverage keyword_coverage_create(const VariantSpace *space) {
    KeywordCoverage coverage = {space, ARENA_ARRAY(space->arena, bool *, space->set_count)};
    for (int set = 0; set < space->set_count; set++) {
        coverage.is_covered[set] = ARENA_ARRAY(space->arena, bool, space->sets[set].count);
    }
    return coverage;
}

void keyword_coverage_add(KeywordCoverage *coverage, const int *selection) {
    for (int set = 0; set < coverage->space->set_count; set++) {
        coverage->is_covered[set][selection[set]] = true;
    }
}

// Goes from the last set, since a shortcut declares a keyword after those that it requires.
int *keyword_coverage_next(const KeywordCoverage *coverage) {
    const VariantSpace *space = coverage->space;
    SelectionBuilder builder = create_builder(space);
    bool has_new_keyword = false;
    for (int set = space->set_count - 1; set >= 0; set--) {
        for (int index = 0; index < space->sets[set].count && !builder.is_pinned[set]; index++) {
            has_new_keyword |= !coverage->is_covered[set][index] &&
                               pin_keyword(&builder, (KeywordRef){set, index});
        }
    }
    return has_new_keyword ? builder.selection : nullptr;
}

// Covering pairs of keywords

static bool *get_pending_flag(const PairCoverage *coverage, int a, int b) {
    return &coverage->is_pending[MIN(a, b) * coverage->keywords.count + MAX(a, b)];
}

PairCoverage pair_coverage_create(const VariantSpace *space, const KeywordRef *keywords, int count,
                                  const bool *is_primary) {
    PairCoverage coverage = {space, .is_pending = ARENA_ARRAY(space->arena, bool, count *count)};
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(space->arena, &coverage.keywords, keywords[i]);
    }
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            int first = keywords[a].set;
            int second = keywords[b].set;
            *get_pending_flag(&coverage, a, b) =
                first != second && (is_primary[first] || is_primary[second]);
        }
    }
    return coverage;
}

void pair_coverage_add(PairCoverage *coverage, const int *selection) {
    const KeywordRef *keywords = coverage->keywords.items;
    for (int a = 0; a < coverage->keywords.count; a++) {
        for (int b = a + 1; b < coverage->keywords.count && is_selected(selection, keywords[a]);
             b++) {
            *get_pending_flag(coverage, a, b) &= !is_selected(selection, keywords[b]);
        }
    }
}

// Returns the expected number of pending pairs that the keyword at `candidate` covers, if each
// unpinned set takes a random keyword. Maximizing it makes the variant count logarithmic in the
// sets.
static double estimate_new_pairs(const PairCoverage *coverage, const SelectionBuilder *builder,
                                 int candidate) {
    double count = 0;
    for (int other = 0; other < coverage->keywords.count; other++) {
        KeywordRef keyword = coverage->keywords.items[other];
        if (*get_pending_flag(coverage, candidate, other)) {
            count += builder->is_pinned[keyword.set]
                         ? is_selected(builder->selection, keyword)
                         : 1.0 / coverage->space->sets[keyword.set].count;
        }
    }
    return count;
}

static void pin_best_keywords(const PairCoverage *coverage, SelectionBuilder *builder) {
    const KeywordRef *keywords = coverage->keywords.items;
    int best = 0;
    double best_count = 0;
    for (int i = 0; i < coverage->keywords.count; i++) {
        double count = estimate_new_pairs(coverage, builder, i);
        if (count > best_count) {
            best = i;
            best_count = count;
        }
        bool ends_set = i + 1 == coverage->keywords.count || keywords[i + 1].set != keywords[i].set;
        if (ends_set && best_count > 0) {
            pin_keyword(builder, keywords[best]);
            best_count = 0;
        }
    }
}

int *pair_coverage_next(PairCoverage *coverage) {
    const KeywordRef *keywords = coverage->keywords.items;
    for (int a = 0; a < coverage->keywords.count; a++) {
        for (int b = a + 1; b < coverage->keywords.count; b++) {
            if (!*get_pending_flag(coverage, a, b)) {
                continue;
            }
            SelectionBuilder builder = create_builder(coverage->space);
            if (pin_keyword(&builder, keywords[a]) && pin_keyword(&builder, keywords[b])) {
                pin_best_keywords(coverage, &builder);
                return builder.selection;
            }
            *get_pending_flag(coverage, a, b) = false; // no variant has this pair
        }
    }
    return nullptr;
}
