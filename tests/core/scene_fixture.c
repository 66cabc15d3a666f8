#include "scene_fixture.h"

#include <string.h>

#include "starter/starter.h"

void fixture_put(Fixture *fixture, const char *name, const char *text) {
    char *copy = string_copy(&fixture->arena, text);
    for (char *next = copy; *next; next++) {
        *next = (char)(*next == '\'' ? '"' : *next);
    }
    files_put(&fixture->files, name, copy, strlen(copy));
}

void fixture_put_shader(Fixture *fixture, const char *name, const char *properties,
                        const char *state, const char *declarations, const char *color) {
    fixture_put(
        fixture, name,
        string_format(&fixture->arena,
                      "Shader 'Test' { Properties { %s } SubShader { Pass { %s\n"
                      "CGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n%s\n"
                      "float4 vert(float4 v : POSITION, inout float2 uv : TEXCOORD0,\n"
                      "  inout float3 n : NORMAL) : SV_POSITION { return v; }\n"
                      "float4 frag(float2 uv : TEXCOORD0, float3 n : NORMAL) : SV_Target {\n"
                      "  return %s; }\nENDCG } } }",
                      properties, state, declarations, color));
}

int fixture_set_up(void **state) {
    Fixture *fixture = memory_alloc(1, sizeof *fixture);
    fixture->context = (SceneContext){scene_cache_create(), shader_cache_create(&fixture->files),
                                      &fixture->files, &fixture->diagnostics};
    fixture_put_shader(
        fixture, "a.shader",
        "_Level ('', Float) = 2  _Color ('', Color) = (0.5, 0.5, 0.5, 0.5)"
        "[HDR] _Glow ('', Color) = (0.5, 0.5, 0.5, 1)  _Offset ('', Vector) = (0.5, 2, 3, 4)"
        "[Gamma] [HDR] _Shine ('', Color) = (0.5, 0.5, 0.5, 1)"
        "[Gamma] _Metal ('', Float) = 0.5  _MainTex ('', 2D) = '' {}  _Bump ('', 2D) = 'bump' {}"
        "_Cube ('', Cube) = '' {}  _Volume ('', 3D) = '' {}  _Stack ('', 2DArray) = '' {}"
        "[Toggle] _Shiny ('', Float) = 0  [KeywordEnum(Low, High)] _Mode ('', Float) = 0",
        "",
        "#pragma shader_feature _SHINY_ON\n#pragma shader_feature _MODE_LOW _MODE_HIGH\n"
        "float _Level, _Metal, _R; float4 _Color, _Glow, _Shine, _Offset, _Points[2]; float4x4 "
        "_Matrix;\n"
        "sampler2D _MainTex, _Bump, _Loose; samplerCUBE _Cube; sampler3D _Volume;\n"
        "UNITY_DECLARE_TEX2DARRAY(_Stack);",
        "_Level + _Metal + _Color + _Glow + _Shine + _Offset + tex2D(_MainTex, uv) + tex2D(_Bump, "
        "uv) +"
        "texCUBE(_Cube, n) + tex3D(_Volume, n) + UNITY_SAMPLE_TEX2DARRAY(_Stack, n)");
    *state = fixture;
    return 0;
}

int fixture_tear_down(void **state) {
    Fixture *fixture = *state;
    scene_destroy(fixture->scene);
    scene_cache_destroy(fixture->context.cache);
    shader_cache_destroy(fixture->context.shaders);
    files_free(&fixture->files);
    diagnostics_free(&fixture->diagnostics);
    arena_free(&fixture->arena);
    free(fixture);
    return 0;
}

bool fixture_load_file(Fixture *fixture, const char *name) {
    diagnostics_free(&fixture->diagnostics);
    files_clear_requests(&fixture->files);
    Scene *scene = starter_load_scene(&fixture->context, name, &fixture->overrides);
    if (scene) {
        scene_destroy(fixture->scene);
        fixture->scene = scene;
    }
    scene_cache_sweep(fixture->context.cache, fixture->scene);
    shader_cache_sweep(fixture->context.shaders, 2);
    return scene;
}

bool fixture_try_load(Fixture *fixture, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fixture_put(fixture, "p.json", string_vformat(&fixture->arena, format, arguments));
    va_end(arguments);
    return fixture_load_file(fixture, "p.json");
}

static const Snapshot *evaluate_without_diagnostics(Fixture *fixture) {
    if (fixture->diagnostics.list.count) {
        fail_msg("%s", fixture->diagnostics.list.items[0].message);
    }
    return fixture_evaluate(fixture, 0);
}

const Snapshot *fixture_load(Fixture *fixture, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fixture_try_load(fixture, "%s", string_vformat(&fixture->arena, format, arguments));
    va_end(arguments);
    return evaluate_without_diagnostics(fixture);
}

bool fixture_try_load_properties(Fixture *fixture, const char *properties) {
    return fixture_try_load(fixture,
                            "{'materials': {'m': {'shader': 'a.shader', 'properties': {\n%s}}},\n"
                            "'objects': [{'mesh': 'quad', 'material': 'm'}]}",
                            properties);
}

const Snapshot *fixture_load_properties(Fixture *fixture, const char *properties) {
    fixture_try_load_properties(fixture, properties);
    return evaluate_without_diagnostics(fixture);
}

const Snapshot *fixture_evaluate(Fixture *fixture, float time) {
    return scene_evaluate(fixture->scene, &(SceneView){time, 2}, &fixture->arena);
}

const Value *find_draw_value(const Snapshot *snapshot, int object, const char *name) {
    const SceneObject *drawn = &snapshot->objects[object];
    return snapshot_find_value(snapshot, drawn, drawn->slots[0].material, text_from(name),
                               map_hash(text_from(name)));
}

const char *fixture_repeat(Fixture *fixture, const char *item, int count) {
    TextBuilder list = {.arena = &fixture->arena};
    Text head = {item, (int)strcspn(item, "#")};
    for (int i = 0; i < count; i++) {
        text_append(&list, (Text){",", i > 0});
        text_append(&list, head);
        if (item[head.length]) {
            text_appendf(&list, "%d%s", i, item + head.length + 1);
        }
    }
    return list.chars;
}

void assert_diagnostic(const Fixture *fixture, const char *code, const char *text) {
    if (!fixture->diagnostics.list.count) {
        fail_msg("no diagnostic, where %s was expected", text);
    }
    Arena arena = {};
    const Diagnostic *first = fixture->diagnostics.list.items;
    const char *full =
        string_format(&arena, "%d:%d %s; %s", first->pos.line, first->pos.column, first->message,
                      first->notes.count ? first->notes.items[0].message : "");
    if (!string_equals(first->code, code) || !strstr(full, text)) {
        fail_msg("%s \"%s\" is not %s \"%s\"", first->code, full, code, text);
    }
    arena_free(&arena);
}

bool numbers_are_near(const float *actual, const float *expected, size_t size) {
    for (size_t i = 0; i < size / sizeof(float); i++) {
        if (!(fabsf(actual[i] - expected[i]) <= 1e-4F)) {
            print_error("number %zu is %g, not %g\n", i, actual[i], expected[i]);
            return false;
        }
    }
    return true;
}
