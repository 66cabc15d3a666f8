// Loads presets for the scene's tests. In their JSON, ' is replaced by ".
#ifndef TESTS_SCENE_FIXTURE_H
#define TESTS_SCENE_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "scene/scene.h"

// "a.shader" is there from the start; scene_fixture.c lists its properties.
typedef struct {
    Arena arena;
    FileStore files;
    Diagnostics diagnostics;
    SceneContext context;
    SceneOverrides overrides;
    Scene *scene; // the last that loaded
} Fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);
#define SCENE_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)

// The start of a preset with the material 'm'; and of one with a quad as well.
#define WITH_MATERIAL "{'materials': {'m': {'shader': 'a.shader'}}, "
#define WITH_QUAD WITH_MATERIAL "'objects': [{'mesh': 'quad', 'material': 'm'}], "

void fixture_put(Fixture *fixture, const char *name, const char *text);
// A shader whose pass has `state` and whose fragment function returns `color`.
void fixture_put_shader(Fixture *fixture, const char *name, const char *properties,
                        const char *state, const char *declarations, const char *color);
bool fixture_load_file(Fixture *fixture, const char *name);
bool fixture_try_load(Fixture *fixture, const char *format, ...) PRINTF_LIKE(2, 3);
// These fail the test on any diagnostic, and give the scene at time 0.
const Snapshot *fixture_load(Fixture *fixture, const char *format, ...) PRINTF_LIKE(2, 3);
const Snapshot *fixture_load_properties(Fixture *fixture, const char *properties);
bool fixture_try_load_properties(Fixture *fixture, const char *properties);

// Evaluates the last scene at an aspect ratio of 2.
const Snapshot *fixture_evaluate(Fixture *fixture, float time);
// Returns the value of the uniform `name` in a draw of `object`.
const Value *find_draw_value(const Snapshot *snapshot, int object, const char *name);
// `count` copies of `item`, with commas between; any # in it becomes the copy's number.
const char *fixture_repeat(Fixture *fixture, const char *item, int count);

// Asserts that the first diagnostic has `code`, and `text` within "line:column message; note".
void assert_diagnostic(const Fixture *fixture, const char *code, const char *text);

bool numbers_are_near(const float *actual, const float *expected, size_t size);
#define assert_numbers(actual, ...)                                                                \
    assert_true(numbers_are_near(actual, (float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__})))

#endif
