// The public C API, used as a host would use it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "caps.h"
#include "pond.h"

#define SHADER(color)                                                                              \
    "Shader \"T\" { Properties { _Level (\"Level\", Float) = 1 } SubShader { Pass {\n"             \
    "CGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\nfloat _Level;\n"                       \
    "float4 vert(float4 v : POSITION) : SV_POSITION { return UnityObjectToClipPos(v); }\n"         \
    "float4 frag() : SV_Target { return " color "; }\nENDCG } } }"

static const char PRESET[] =
    "{\"materials\": {\"m\": {\"shader\": \"a.shader\"}}, \"camera\": {\"position\": [0, 0, -1],"
    "\"target\": [0, 0, 0]}, \"objects\": [{\"mesh\": \"quad\", \"material\": \"m\"}],"
    "\"ambient\": [0, 0, 0], \"lights\": []}";

static void put_text(Pond *pond, const char *name, const char *text) {
    pond_put_file(pond, name, text, strlen(text));
}

static int render_center_red(Pond *pond, int samples) {
    uint8_t rgba[5][5][4];
    PondFrame frame = {.width = 5, .height = 5, .samples = samples};
    assert_true(pond_render(pond, &frame, &rgba[0][0][0]));
    return rgba[2][2][0];
}

static int set_up(void **state) {
    *state = pond_create();
    put_text(*state, "p.json", PRESET);
    return 0;
}

static int tear_down(void **state) {
    pond_destroy(*state);
    return 0;
}

static void requests_files_then_draws(void **state) {
    Pond *pond = *state;
    assert_false(pond_load(pond, "p.json", nullptr));
    assert_string_equal(pond_wanted(pond, 0), "a.shader");
    put_text(pond, "a.shader", SHADER("_Level"));
    PondOverrides overrides = {.settings = &(PondSetting){"_Level", "0.2"}, .setting_count = 1};
    assert_true(pond_load(pond, "p.json", &overrides));
    pond_clear_files(pond);
    assert_int_equal(render_center_red(pond, 1), 51);
    assert_int_equal(render_center_red(pond, 3), 51);
}

static void keeps_the_last_loaded_scene(void **state) {
    Pond *pond = *state;
    put_text(pond, "a.shader", SHADER("_Level"));
    assert_true(pond_load(pond, "p.json", nullptr));
    put_text(pond, "a.shader", SHADER("nonsense"));
    for (int i = 0; i < 30; i++) {
        assert_false(pond_load(pond, "p.json", nullptr));
    }
    PondDiagnostic diagnostic = pond_diagnostic(pond, 0);
    assert_true(diagnostic.is_error);
    assert_string_equal(diagnostic.file, "a.shader");
    assert_int_equal(diagnostic.line, 7);
    assert_int_equal(render_center_red(pond, 1), 255);
}

static void rejects_invalid_frames(void **state) {
    Pond *pond = *state;
    assert_false(pond_render(pond, &(PondFrame){.width = 1, .height = 1}, nullptr));
    assert_string_equal(pond_diagnostic(pond, 0).code, "no-scene");
    put_text(pond, "a.shader", SHADER("_Level"));
    assert_true(pond_load(pond, "p.json", nullptr));
    assert_false(pond_render(pond, &(PondFrame){.width = 8193, .height = 1}, nullptr));
    assert_string_equal(pond_diagnostic(pond, 0).code, "limit");
    assert_string_equal(pond_diagnostic(pond, 0).file, "p.json");
}

static void describes_without_loading(void **state) {
    Pond *pond = *state;
    put_text(pond, "a.shader", SHADER("_Level"));
    assert_true(pond_check(pond, "a.shader"));
    assert_non_null(strstr(pond_describe_shader(pond, "a.shader"), "\"label\":\"Level\""));
    assert_non_null(strstr(pond_shader_symbols(pond, "a.shader"), "\"name\":\"frag\""));
    assert_non_null(strstr(pond_starter_preset(pond, "a.shader", nullptr), "\"a.shader\""));
    assert_null(pond_describe_scene(pond, &(PondFrame){}));
}

static void checks_variants_again_from_the_cache(void **state) {
    Pond *pond = *state;
    static const char TEXT[] =
        "Shader \"A\" { SubShader { Pass {} } SubShader { Pass { HLSLPROGRAM\n"
        "#pragma vertex vert\n#pragma fragment frag\n#pragma multi_compile_fwdadd_fullshadows\n"
        "#pragma multi_compile _ A B\n#if B && SPOT\n#error both\n#endif\n"
        "float4 vert(float4 p : POSITION) : SV_POSITION { return p; }\n"
        "float4 frag() : SV_Target { return 1; }\nENDHLSL } } }";
    put_text(pond, "a.shader", TEXT);
    for (PondVariants variants = POND_VARIANTS_COVER; variants <= POND_VARIANTS_ALL; variants++) {
        PondVariantCounts counts;
        assert_false(pond_check_variants(pond, "a.shader", variants, &counts));
        assert_int_equal(pond_diagnostic_count(pond), 1);
        PondDiagnostic diagnostic = pond_diagnostic(pond, 0);
        assert_int_equal(diagnostic.keyword_count, 2);
        assert_string_equal(diagnostic.keywords[0], "SPOT");
        assert_string_equal(diagnostic.keywords[1], "B");
        // Evicts the shader, but not its results.
        for (int i = 0; i < 20; i++) {
            pond_check(pond, "absent.shader");
        }
    }
    assert_true(pond_check(pond, "a.shader"));
}

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(requests_files_then_draws, set_up, tear_down),
        cmocka_unit_test_setup_teardown(keeps_the_last_loaded_scene, set_up, tear_down),
        cmocka_unit_test_setup_teardown(rejects_invalid_frames, set_up, tear_down),
        cmocka_unit_test_setup_teardown(describes_without_loading, set_up, tear_down),
        cmocka_unit_test_setup_teardown(checks_variants_again_from_the_cache, set_up, tear_down),
    };
    return cmocka_run_group_tests_name("api", tests, nullptr, nullptr);
}
