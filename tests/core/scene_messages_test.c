// The diagnostics of invalid presets, with their locations; and both sides of each limit.
#include <string.h>

#include "base/limits.h"
#include "caps.h"
#include "scene_fixture.h"

typedef struct {
    const char *json;
    const char *code;
    const char *text;
} ErrorCase;

static void diagnoses_syntax_errors(void **state) {
    static const ErrorCase CASES[] = {
        {"{'a': [1, 2,]}", "json-syntax", "1:12 JSON allows no trailing comma"},
        {"{'a': 1,\r\n}", "json-syntax", "1:8 JSON allows no trailing comma"},
        {"{\r  “a”: 1}", "json-syntax",
         "2:3 expected a key in double quotes, but found '“'; replace “ with the ASCII character "
         "\""},
        {"{'a': 'b”,\n'c': 1}", "json-syntax", "1:7 this string ends in a curly quote"},
        {"{'池塘': 1，'b': 2}", "json-syntax",
         "1:9 expected ',' or '}', but found '，'; replace ， with the ASCII character ,"},
        {"/* 池 */ {'a'：1}", "json-syntax", "1:13 expected ':' after the key, but found '：'"},
        {"\xEF\xBB\xBF{'a': 1；}", "json-syntax", "1:8 expected ',' or '}', but found '；'"},
        {"{'a': 1\n 'b': 2}", "json-syntax", "2:2 a comma is missing"},
        {"{'a': [1", "json-syntax", "1:7 this '[' is never closed"},
        {"{} /* a", "json-syntax", "1:4 this comment is never closed"},
        {"{'a': .5}", "json-syntax", "1:7 a number needs a digit before its point"},
        {"{'a': 0.5f}", "json-syntax", "1:10 a number takes no suffix"},
        {"{'a': True}", "json-syntax", "1:7 expected true, false, a number or a string"},
        {"{'a': 'c:\\dir'}", "json-syntax", "1:10 invalid escape"},
        {"{'a': '\\ud83d'}", "json-syntax", "1:8 this escape is a null character or an unpaired"},
        {"{'a': '\\u12", "json-syntax", "1:8 invalid escape"},
        {"```json\n{}\n```", "json-syntax",
         "1:1 expected a value, but found '`'; remove the two lines"},
        {"{} {}", "json-syntax", "1:4 expected the end of the file"},
        {"", "json-syntax", "1:1 the file ends before"},
        {"{'a': {'b': 1,\n  'b': 2}}", "duplicate-key",
         "2:3 a.b: duplicate key, first given on line 1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(fixture_try_load(*state, "%s", CASES[i].json));
        assert_diagnostic(*state, CASES[i].code, CASES[i].text);
    }
}

static void accepts_byte_order_marks_comments_and_wide_spaces(void **state) {
    const Snapshot *snapshot =
        fixture_load(*state, "\xEF\xBB\xBF// \x93\xfa\x96\x7b\r\n" WITH_QUAD
                             "/* ' */\xC2\xA0'name': 'a // b \\ud83d\\udc1f',"
                             "\xE3\x80\x80'camera': {'fov': 4.5E+1}} // end");
    assert_numbers(&snapshot->camera.fov, 45);
}

static void locates_invalid_values(void **state) {
    static const ErrorCase CASES[] = {
        {"'objects': [{'mesh': 'cub', 'material': 'm'}]", "unknown-mesh",
         "2:22 objects[0].mesh: there is no mesh \"cub\"; did you mean \"cube\"?"},
        {"'objects': [{'mesh': 'a.obj', 'material': 'm'}]", "missing-file", "2:22 objects[0].mesh"},
        {"'objects': [{'material': 'glass', 'mesh': 'cube'}]", "unknown-material",
         "2:26 objects[0].material: there is no material \"glass\""},
        {"'objects': [{'mesh': 'cube'}]", "missing-key",
         "2:13 objects[0]: \"material\" is missing"},
        {"'objects': [{'material': 'm'}]", "missing-key", "2:13 objects[0]: \"mesh\" is missing"},
        {"'objects': [{'mesh': 'cube', 'material': 'm', 'materials': ['m']}]", "bad-value",
         "2:60 objects[0].materials"},
        {"'objects': [{'parent': 1}]", "bad-value",
         "2:24 objects[0].parent: object index 1 is out of range"},
        {"'objects': [{'parent': 0}]", "bad-value",
         "2:24 objects[0].parent: object 0 is its own ancestor"},
        {"'objects': [{'parent': 1}, {'parent': 2}, {'parent': 1}]", "bad-value",
         "objects[1].parent: object 1 is its own ancestor"},
        {"'ripples': {'clicks': [{'point': [0, 0, 0], 'object': 0}]}, 'objects': [{}]", "bad-value",
         "object 0 draws no mesh"},
        {"'objects': {}", "wrong-type", "2:12 objects: expected an array, but found {}"},
        {"'camera': {'position': [0, '1', 2]}, 'objects': []", "wrong-type",
         "2:28 camera.position[1]: expected a number, but found \"1\""},
        {"'camera': {'target': [0, 1]}, 'objects': []", "wrong-type",
         "2:22 camera.target: expected an array of 3 numbers, but found [0, 1]"},
        {"'camera': {'fov': 180}, 'objects': []", "bad-value", "2:19 camera.fov"},
        {"'camera': {'near': 5, 'far': 5}, 'objects': []", "bad-value", "2:30 camera.far"},
        {"'camera': {'background': ['1', 0, 0]}, 'objects': []", "wrong-type",
         "2:27 camera.background[0]: expected a number"},
        {"'time': 1e39, 'objects': []", "bad-value", "2:9 time: expected a number that fits"},
        {"'colorSpace': 'Linear', 'objects': []", "bad-value", "did you mean \"linear\"?"},
        {"'post': [{'material': 'm', 'pass': 1}], 'objects': []", "bad-value", "2:36 post[0].pass"},
        {"'post': [{'material': 'm', 'to': '_Glow'}, {'material': 'm', 'from': '_Glo'}], "
         "'objects': []",
         "unknown-target", "did you mean \"_Glow\"?"},
        {"'ripples': {'clicks': [{'point': [0, 0, 0], 'object': 0}]}, 'objects': []", "bad-value",
         "2:55 ripples.clicks[0].object"},
        {"'files': {'a.png': 'data:;base64,$'}, 'objects': []", "bad-value", "2:20 files.a.png"},
        {"'files': {'./builtin:noise': ''}, 'objects': []", "bad-value", "name of a built-in"},
        {"'version': 2, 'objects': 'of another kind'", "newer-version", "2:12 version"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(fixture_try_load(*state, WITH_MATERIAL "\n%s}", CASES[i].json));
        assert_diagnostic(*state, CASES[i].code, CASES[i].text);
        assert_int_equal(((Fixture *)*state)->diagnostics.list.count, 1);
    }
}

static void locates_invalid_properties(void **state) {
    static const ErrorCase CASES[] = {
        {"'_MainTex': {'texture': 'no.png'}", "missing-file",
         "2:25 materials.m.properties._MainTex.texture: the file \"no.png\""},
        {"'_MainTex': 'builtin:brick'", "missing-file", "did you mean \"builtin:bricks\"?"},
        {"'_MainTex': 'a.shader'", "bad-image", "2:13"},
        {"'_MainTex': 'builtin:sky'", "wrong-type", "the sky and probes are cube maps"},
        {"'_MainTex': 1", "wrong-type", "2:13"},
        {"'_Cube': ['a', 'b']", "wrong-type", "an array of six faces"},
        {"'_Color': 1", "wrong-type", "2:11 materials.m.properties._Color: expected a colour"},
        {"'_Level': [1]", "wrong-type", "2:11"},
        {"'_Level': {'keys': [[1, 0], [0, 1]]}", "bad-value",
         "2:29 materials.m.properties._Level.keys[1]"},
        {"'_Level': {'keys': []}", "wrong-type", "at least one keyframe"},
        {"'_Points': [[1, 2], [3]]", "wrong-type", "2:21"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(fixture_try_load_properties(*state, CASES[i].json));
        assert_diagnostic(*state, CASES[i].code, CASES[i].text);
    }
}

static void never_requests_a_url(void **state) {
    Fixture *fixture = *state;
    assert_false(
        fixture_try_load_properties(fixture, "'_MainTex': 'https://example.invalid/a.png'"));
    assert_diagnostic(fixture, "missing-file", "URLs are not fetched");
    assert_int_equal(fixture->files.requested.count, 0);
}

static void warns_of_misspellings(void **state) {
    assert_true(fixture_try_load(*state, WITH_QUAD "\n 'camera': {'postion': [0, 0, 0]}}"));
    assert_diagnostic(
        *state, "unknown-key",
        "2:13 camera.postion: this key is unknown and is ignored; did you mean \"position\"?");
    assert_true(fixture_try_load_properties(*state, "'_Colour': [1, 1, 1]"));
    assert_diagnostic(*state, "unknown-property", "did you mean \"_Color\"?");
    assert_diagnostic(*state, "unknown-property", "2:1 materials.m.properties._Colour");
    assert_true(fixture_try_load(
        *state,
        "{'materials': {'m': {'shader': 'a.shader', 'keywords': ['_SHINY_O']}}, 'objects': []}"));
    assert_diagnostic(*state, "unknown-keyword", "did you mean \"_SHINY_ON\"?");
}

static void keeps_the_template_and_the_range(void **state) {
    Fixture *fixture = *state;
    assert_false(fixture_try_load_properties(fixture, "'_MainTex': 'a.shader'"));
    const Diagnostic *diagnostic = fixture->diagnostics.list.items;
    assert_string_equal(diagnostic->message_template.format,
                        "%s: \"%s\" is corrupt, or not an image");
    assert_string_equal(diagnostic->message_template.arguments[0],
                        "materials.m.properties._MainTex");
    assert_string_equal(diagnostic->message_template.arguments[1], "a.shader");
    assert_int_equal(diagnostic->pos.length, strlen("'a.shader'"));
    assert_int_equal(diagnostic->notes.count, 1);
}

// Limits

static void assert_limit(Fixture *fixture, const char *before, const char *item, const char *after,
                         int limit) {
    assert_true(
        fixture_try_load(fixture, "%s%s%s", before, fixture_repeat(fixture, item, limit), after));
    assert_false(fixture_try_load(fixture, "%s%s%s", before,
                                  fixture_repeat(fixture, item, limit + 1), after));
    assert_diagnostic(fixture, "limit", "");
}

static void limits_counts(void **state) {
    const char *objects = WITH_MATERIAL "'objects': [";
    assert_limit(*state, objects, "{'mesh': 'quad', 'material': 'm'}", "]}", LIMIT_OBJECTS);
    assert_limit(*state, objects, "{'mesh': 'dense-plane', 'material': 'm'}", "]}",
                 LIMIT_TRIANGLES / 20000);
    assert_limit(*state, objects,
                 "{'mesh': 'quad', 'material': 'm', 'properties': {'_Cube': {'probe': [#, 0, 0]}}}",
                 "]}", LIMIT_PROBES);
    assert_limit(*state, "{'objects': [], 'materials': {", "'m#': {'shader': 'a.shader'}", "}}",
                 LIMIT_MATERIALS);
    assert_limit(*state, WITH_QUAD "'lights': [", "{}", "]}", LIMIT_LIGHTS);
    assert_limit(*state, WITH_QUAD "'lightModes': [", "'Mode#'", "]}", LIMIT_PASSES);
    assert_limit(*state, "{'objects': [], 'materials': {'m': {'shader': 'a.shader', 'keywords': [",
                 "'K#'", "]}}}", LIMIT_PROPERTIES);
    assert_limit(*state, WITH_QUAD "'post': [", "'m'", "]}", LIMIT_POST_STEPS);
    assert_limit(*state, WITH_QUAD "'post': [", "{'material': 'm', 'repeat': 2}", "]}",
                 LIMIT_POST_STEPS / 2);
    assert_limit(*state, WITH_QUAD "'ripples': {'clicks': [", "{'at': [0, 0]}", "]}}",
                 LIMIT_CLICKS);
    assert_limit(*state, WITH_QUAD "'files': {", "'#': ''", "}}", LIMIT_FILES);
    assert_limit(
        *state,
        "{'objects': [], 'materials': {'m': {'shader': 'a.shader', 'properties': {'_Points': [",
        "1", "]}}}}", LIMIT_UNIFORM_SCALARS);
}

static void limits_the_json(void **state) {
    Fixture *fixture = *state;
    const char *start = "{'materials': {}, 'objects': [], 'unknown': ";
    const int other_values = 4;
    assert_limit(fixture, string_format(&fixture->arena, "%s[", start), "0", "]}",
                 LIMIT_PRESET_VALUES - other_values);
    for (int depth = LIMIT_NESTING - 1; depth <= LIMIT_NESTING; depth++) {
        char *brackets = arena_alloc(&fixture->arena, 2 * depth + 1, 1);
        memset(brackets, '[', depth);
        memset(brackets + depth, ']', depth);
        assert_int_equal(fixture_try_load(fixture, "%s%s}", start, brackets),
                         depth < LIMIT_NESTING);
    }
    assert_diagnostic(fixture, "limit", "nested");
}

static void limits_the_size_of_a_preset(void **state) {
    Fixture *fixture = *state;
    const char preset[] = "{\"materials\": {}, \"objects\": []}//";
    char *text = memset(arena_alloc(&fixture->arena, LIMIT_PRESET_BYTES + 1, 1), ' ',
                        LIMIT_PRESET_BYTES + 1);
    memcpy(text, preset, sizeof preset - 1);
    files_put(&fixture->files, "p.json", text, LIMIT_PRESET_BYTES);
    assert_true(fixture_load_file(fixture, "p.json"));
    files_put(&fixture->files, "p.json", text, LIMIT_PRESET_BYTES + 1);
    assert_false(fixture_load_file(fixture, "p.json"));
    assert_diagnostic(fixture, "limit", "64 MB");
}

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        SCENE_TEST(diagnoses_syntax_errors),
        SCENE_TEST(accepts_byte_order_marks_comments_and_wide_spaces),
        SCENE_TEST(locates_invalid_values),
        SCENE_TEST(locates_invalid_properties),
        SCENE_TEST(never_requests_a_url),
        SCENE_TEST(warns_of_misspellings),
        SCENE_TEST(keeps_the_template_and_the_range),
        SCENE_TEST(limits_counts),
        SCENE_TEST(limits_the_json),
        SCENE_TEST(limits_the_size_of_a_preset),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
