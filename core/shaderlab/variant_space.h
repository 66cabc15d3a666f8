// The variants of one pass, as a space of keyword selections, and the greedy construction of a
// covering array over it. Nothing here compiles. Everything is allocated in the space's arena.
#ifndef SHADERLAB_VARIANT_SPACE_H
#define SHADERLAB_VARIANT_SPACE_H

#include "shaderlab/shader.h"

// One keyword of a pass. A "selection" is an array with one `index` for each keyword set.
typedef struct {
    int set;
    int index;
} KeywordRef;

// Unity's multi_compile_* shortcuts generate only some combinations of their keywords: a variant
// with `keyword` also has one of `required`.
typedef struct {
    KeywordRef keyword;
    ARRAY(KeywordRef) required;
} KeywordConstraint;

typedef struct {
    Arena *arena;
    const KeywordSet *sets;
    int set_count;
    ARRAY(KeywordConstraint) constraints;
    const int *baseline; // the selection of a material with default property values
} VariantSpace;

// `defaults` holds the keywords of the baseline. The result borrows the keyword sets of `pass`.
VariantSpace variant_space_create(Arena *arena, const ShaderPass *pass,
                                  const VariantOptions *defaults);
// Returns the number of valid selections, which can exceed any integer type.
double variant_space_count(const VariantSpace *space);
// Whether `selection` satisfies every constraint.
bool variant_space_contains(const VariantSpace *space, const int *selection);
bool variant_space_is_constrained(const VariantSpace *space, int set);
int *variant_space_copy_selection(const VariantSpace *space, const int *selection);
// Returns the baseline, with each of `keywords` enabled that the pass declares.
int *variant_space_enable(const VariantSpace *space, const char *const *keywords, int count);
// Advances `selection` as an odometer over the sets marked in `is_varied`, starting from index 0 in
// each. Returns false when it wraps. The result may violate a constraint.
bool variant_space_advance(const VariantSpace *space, const bool *is_varied, int *selection);

// Covering every keyword

typedef struct {
    const VariantSpace *space;
    bool **is_covered; // by set, then index
} KeywordCoverage;

KeywordCoverage keyword_coverage_create(const VariantSpace *space);
void keyword_coverage_add(KeywordCoverage *coverage, const int *selection);
// Returns a valid selection with as many uncovered keywords as fit, or null if none remains.
int *keyword_coverage_next(const KeywordCoverage *coverage);

// Covering pairs of keywords

typedef struct {
    const VariantSpace *space;
    ARRAY(KeywordRef) keywords; // ordered by set
    bool *is_pending;           // by pair of indices into `keywords`
} PairCoverage;

// Covers each pair of `keywords`, from different sets, of which at least one set is marked in
// `is_primary`. `keywords` is ordered by set.
PairCoverage pair_coverage_create(const VariantSpace *space, const KeywordRef *keywords, int count,
                                  const bool *is_primary);
void pair_coverage_add(PairCoverage *coverage, const int *selection);
// Returns a valid selection that greedily maximizes the uncovered pairs, or null if none remains.
int *pair_coverage_next(PairCoverage *coverage);

#endif
