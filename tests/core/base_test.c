// The base library, against libm and against values worked out by hand.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/cache.h"
#include "base/diagnostics.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/map.h"
#include "base/math.h"

static void maths_agrees_with_libm(void **state) {
    (void)state;
    for (int i = -400; i <= 400; i++) {
        double x = i * 0.0731;
        assert_true(fabs(math_sin(x) - sin(x)) < 1e-12);
        assert_true(fabs(math_cos(x) - cos(x)) < 1e-12);
        assert_true(fabs(math_atan2(sin(x), cos(x)) - atan2(sin(x), cos(x))) < 1e-10);
        assert_true(fabs(math_exp2(x) / exp2(x) - 1) < 1e-12);
        assert_true(fabs(math_log2(exp2(x)) - x) < 1e-12);
    }
    assert_true(fabsf(srgb_to_linear(0.5F) - 0.21404F) < 1e-5F);
    assert_true(fabsf(linear_to_srgb(0.21404F) - 0.5F) < 1e-5F);
}

static void paths_resolve_relative_to_their_file(void **state) {
    (void)state;
    Arena arena = {};
    assert_string_equal(path_resolve(&arena, "a/b/c.shader", "../d/./e.cginc"), "a/d/e.cginc");
    assert_string_equal(path_resolve(&arena, "c.shader", "..\\..\\e.cginc"), "../../e.cginc");
    assert_string_equal(path_resolve(&arena, "/a/c.shader", "e.cginc"), "/a/e.cginc");
    assert_string_equal(path_resolve(&arena, "a/c.shader", "/e.cginc"), "/e.cginc");
    arena_free(&arena);
}

static void a_case_insensitive_match_is_used_and_still_requested(void **state) {
    (void)state;
    FileStore store = {};
    files_put(&store, "Noise.cginc", "old", 3);
    files_put(&store, "Noise.cginc", "new", 3);
    assert_string_equal(files_find(&store, "Noise.cginc")->bytes, "new");
    assert_int_equal(store.requested.count, 0);
    assert_non_null(files_find(&store, "noise.cginc"));
    assert_null(files_find(&store, "other.cginc"));
    assert_null(files_find(&store, "other.cginc"));
    assert_int_equal(store.requested.count, 2);
    files_free(&store);
}

static void many_files_are_each_found_by_their_own_name(void **state) {
    (void)state;
    Arena arena = {};
    FileStore store = {};
    const char *names[200];
    for (int i = 0; i < COUNT_OF(names); i++) {
        names[i] = string_format(&arena, "%c%d", i % 2 ? 'a' : 'A', i / 2 * 37 % 101);
        files_put(&store, names[i], &i, sizeof i);
    }
    for (int i = 0; i < COUNT_OF(names); i += 3) {
        files_remove(&store, names[i]);
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        const File *file = files_get_exact(&store, names[i]);
        assert_true(i % 3 ? file && memcmp(file->bytes, &i, sizeof i) == 0 : !file);
    }
    files_free(&store);
    arena_free(&arena);
}

static void a_map_keeps_keys_through_growth_and_removal(void **state) {
    (void)state;
    Arena arena = {};
    Map map = {};
    int values[300];
    for (int i = 0; i < COUNT_OF(values); i++) {
        Text key = text_from(string_format(&arena, "key %d", i));
        map_put(&arena, &map, key, &values[i]);
        if (i % 3 == 0) {
            map_put(&arena, &map, key, nullptr);
        }
    }
    for (int i = 0; i < COUNT_OF(values); i++) {
        void *found = map_get(&map, text_from(string_format(&arena, "key %d", i)));
        assert_ptr_equal(found, i % 3 ? &values[i] : nullptr);
    }
    arena_free(&arena);
}

static void count_destruction(void *context, void *value) {
    (void)context;
    ++*(int *)value;
}

static void a_cache_evicts_only_idle_entries(void **state) {
    (void)state;
    int used = 0;
    int idle = 0;
    Cache cache = {.destroy = count_destruction};
    cache_add(&cache, 7, &used);
    cache_add(&cache, 3, &idle);
    for (int round = 0; round < 3; round++) {
        assert_int_equal(idle, 0);
        assert_ptr_equal(cache_find(&cache, 7), &used);
        cache_sweep(&cache, 1);
    }
    assert_true(idle == 1 && used == 0);
    cache_free(&cache);
    assert_true(idle == 1 && used == 1);
}

static void warnings_past_the_limit_do_not_hide_an_error(void **state) {
    (void)state;
    Diagnostics diagnostics = {};
    for (int line = 1; line <= LIMIT_DIAGNOSTICS + 1; line++) {
        report_warning(&diagnostics, (SourcePos){"a", line, 1}, "test", "careful");
        assert_int_equal(diagnostics.list.count, MIN(line, LIMIT_DIAGNOSTICS));
    }
    report_error(&diagnostics, (SourcePos){"a", 1, 1}, "test", "wrong");
    report_error(&diagnostics, (SourcePos){"a", 1, 1}, "test", "wrong");
    assert_int_equal(diagnostics.list.count, LIMIT_DIAGNOSTICS + 1);
    diagnostics_free(&diagnostics);
}

static void a_diagnostic_keeps_its_template_arguments_and_notes(void **state) {
    (void)state;
    Diagnostics source = {};
    for (int repeat = 0; repeat < 2; repeat++) {
        report_rejected(&source, (SourcePos){"a", 1, 2, 3}, "test", "'%.*s' is %g%% of %zu, %lld%c",
                        2, "abc", 0.5, (size_t)7, 1LL << 40, '!');
        report_note(&source, (SourcePos){}, "did you mean '%s'?", "ac");
    }
    Diagnostics copy = {};
    diagnostics_append(&copy, &source);
    diagnostics_free(&source);

    assert_int_equal(copy.error_count, 0);
    assert_int_equal(copy.list.count, 1);
    const Diagnostic *diagnostic = copy.list.items;
    assert_string_equal(diagnostic->message, "'ab' is 0.5% of 7, 1099511627776!");
    const char *const expected[] = {"ab", "0.5", "7", "1099511627776", "!"};
    assert_int_equal(diagnostic->message_template.argument_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(diagnostic->message_template.arguments[i], expected[i]);
    }
    assert_int_equal(diagnostic->notes.count, 1);
    assert_string_equal(diagnostic->notes.items[0].message, "did you mean 'ac'?");
    assert_string_equal(diagnostic->notes.items[0].message_template.format, "did you mean '%s'?");
    diagnostics_free(&copy);
}

static void suggestions_are_near_or_absent(void **state) {
    (void)state;
    Suggestion near = {.misspelled = text_from("normlaize")};
    Suggestion far = {.misspelled = text_from("banana")};
    const char *const names[] = {"normals", "normalize", "normalise"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        suggestion_add_candidate(&near, text_from(names[i]));
        suggestion_add_candidate(&far, text_from(names[i]));
    }
    assert_true(text_equals_string(near.best, "normalize"));
    assert_int_equal(far.best.length, 0);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maths_agrees_with_libm),
        cmocka_unit_test(paths_resolve_relative_to_their_file),
        cmocka_unit_test(a_case_insensitive_match_is_used_and_still_requested),
        cmocka_unit_test(many_files_are_each_found_by_their_own_name),
        cmocka_unit_test(a_map_keeps_keys_through_growth_and_removal),
        cmocka_unit_test(a_cache_evicts_only_idle_entries),
        cmocka_unit_test(warnings_past_the_limit_do_not_hide_an_error),
        cmocka_unit_test(a_diagnostic_keeps_its_template_arguments_and_notes),
        cmocka_unit_test(suggestions_are_near_or_absent),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
