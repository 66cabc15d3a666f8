// ShaderLab: its syntax, state, keywords and cache. What generated passes draw is tested in
// tests/shaderlab.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/limits.h"
#include "caps.h"
#include "shaderlab/shader.h"

#define STAGES                                                                                     \
    "\n#pragma vertex vert\n#pragma fragment frag\n"                                               \
    "float4 vert(float4 p : POSITION) : SV_POSITION { return p; }\n"                               \
    "float4 frag() : SV_Target { return 1; }\n"
#define PROGRAM(code) "HLSLPROGRAM " code STAGES "ENDHLSL\n"

typedef struct {
    Arena arena;
    FileStore files;
    ShaderCache *cache;
    Diagnostics diagnostics;
} Fixture;

static Fixture fixture;

static int set_up(void **state) {
    (void)state;
    fixture = (Fixture){};
    fixture.cache = shader_cache_create(&fixture.files);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    shader_cache_destroy(fixture.cache);
    arena_free(&fixture.arena);
    files_free(&fixture.files);
    diagnostics_free(&fixture.diagnostics);
    return 0;
}

#define FORMAT(...) string_format(&fixture.arena, __VA_ARGS__)

static void put_file(const char *name, const char *text) {
    files_put(&fixture.files, name, text, strlen(text));
}

static const Shader *load_text(const char *text) {
    put_file("a.shader", text);
    diagnostics_free(&fixture.diagnostics);
    files_clear_requests(&fixture.files);
    return shader_load(fixture.cache, files_find(&fixture.files, "a.shader"), &fixture.diagnostics);
}

static const char *wrap_in_subshader(const char *body) {
    return FORMAT("Shader \"A\" { SubShader { %s } }", body);
}

static const char *wrap_with_properties(const char *properties, const char *pass) {
    return FORMAT("Shader \"A\" { Properties { %s } SubShader { Pass { %s } } }", properties, pass);
}

// Returns one line for each diagnostic and note.
static const char *format_diagnostics() {
    const char *all = "";
    for (int i = 0; i < fixture.diagnostics.list.count; i++) {
        const Diagnostic *item = &fixture.diagnostics.list.items[i];
        all = FORMAT("%s%s:%d:%d %s: %s\n", all, item->pos.file, item->pos.line, item->pos.column,
                     item->code, item->message);
        for (int j = 0; j < item->notes.count; j++) {
            all = FORMAT("%snote: %s\n", all, item->notes.items[j].message);
        }
    }
    return all;
}

static const Shader *load_without_diagnostics(const char *text) {
    const Shader *shader = load_text(text);
    assert_string_equal(format_diagnostics(), "");
    return shader;
}

static const Shader *check_text(const char *text) {
    const Shader *shader = load_text(text);
    shader_check(shader, &(VariantOptions){}, &fixture.diagnostics);
    return shader;
}

static void expect_message(const char *text, const char *part) {
    check_text(text);
    if (fixture.diagnostics.list.count != 1 || !strstr(format_diagnostics(), part)) {
        fail_msg("expected only \"%s\", but got:\n%s", part, format_diagnostics());
    }
}

static float look_up_property(const void *context, const char *name) {
    (void)context;
    return string_equals(name, "_Five") ? 5 : string_equals(name, "_Huge") ? 1e30f : 0;
}

static RenderState resolve_state(const char *commands) {
    const Shader *shader = load_without_diagnostics(
        wrap_in_subshader(FORMAT("Tags { \"Queue\" = \"Transparent\" } Pass { %s }", commands)));
    return pass_resolve_render_state(shader->passes.items, look_up_property, nullptr);
}

static void reads_properties(void **state) {
    (void)state;
    const Shader *shader = load_without_diagnostics(wrap_with_properties(
        "[Header(Waves, near & far)] [HDR] _Tint (\"色\", color) = (1, .5, -2)\n"
        "_Amount (\"A\", RANGE(-1, 1e2)) = -.25  _Map (\"M\", 2d) = \"bump\" { "
        "TexGen ObjectLinear }\n"
        "_Layers (\"L\", 2DArray) = \"\"",
        ""));
    const ShaderProperty *tint = shader_find_property(shader, "_Tint");
    assert_string_equal(tint->label, "色");
    assert_memory_equal(tint->value, ((float[]){1, 0.5f, -2, 1}), sizeof tint->value);
    assert_string_equal(property_find_attribute(tint, "header")->arguments.items[1], "near & far");
    assert_non_null(property_find_attribute(tint, "HDR"));
    const ShaderProperty *amount = shader_find_property(shader, "_Amount");
    assert_true(amount->minimum == -1 && amount->maximum == 100 && amount->value[0] == -0.25f);
    assert_int_equal(amount->pos.line, 2);
    assert_string_equal(shader_find_property(shader, "_Map")->texture, "bump");
    assert_int_equal(shader_find_property(shader, "_Layers")->type, PROPERTY_TEXTURE_2D_ARRAY);
}

static const char *get_keyword(const char *attribute, float value) {
    const Shader *shader = load_without_diagnostics(
        wrap_with_properties(FORMAT("%s _Foo (\"\", Float) = 0", attribute), ""));
    const char *keyword = property_get_keyword(&fixture.arena, shader->properties.items, value);
    return keyword ? keyword : "none";
}

static void derives_keywords_from_properties(void **state) {
    (void)state;
    assert_string_equal(get_keyword("[Toggle]", -1), "_FOO_ON");
    assert_string_equal(get_keyword("[Toggle]", 0.0005f), "none");
    assert_string_equal(get_keyword("[MaterialToggle(Own))]", 1), "Own");
    assert_string_equal(get_keyword("[ToggleOff]", 0), "_FOO_OFF");
    assert_string_equal(get_keyword("[ToggleOff]", 1), "none");
    assert_string_equal(get_keyword("[ThryToggle(GRAIN, true)]", 1), "GRAIN");
    assert_string_equal(get_keyword("[ThryToggle(GRAIN)]", 0), "none");
    assert_string_equal(get_keyword("[ThryToggle(true)]", 1), "none");
    assert_string_equal(get_keyword("[KeywordEnum(A, B c)]", 1), "_FOO_B_C");
    assert_string_equal(get_keyword("[KeywordEnum(A, B c)]", 2), "none");
    assert_string_equal(get_keyword("[Enum(A, 0, B, 1)]", 1), "none");
}

static void resolves_state(void **state) {
    (void)state;
    RenderState defaults = resolve_state("");
    assert_true(defaults.cull == CULL_BACK && defaults.depth_write && defaults.depth_clip);
    assert_int_equal(defaults.depth_test, COMPARE_GREATER_EQUAL);
    assert_true(defaults.blend_alpha.source == BLEND_ONE &&
                defaults.blend_alpha.destination == BLEND_ZERO);
    assert_int_equal(defaults.color_mask, COLOR_MASK_ALL);

    RenderState set =
        resolve_state("cull front zwrite off ZTest Less Offset -1, [_Five] ColorMask RA "
                      "Blend [_Five] One, Zero DstAlpha BlendOp RevSub, Max Blend 1 Off");
    assert_true(set.cull == CULL_FRONT && !set.depth_write && set.depth_test == COMPARE_GREATER);
    assert_true(set.offset_factor == 1 && set.offset_units == -5);
    assert_int_equal(set.color_mask, COLOR_MASK_R | COLOR_MASK_A);
    assert_memory_equal(&set.blend_color,
                        (&(BlendEquation){BLEND_SRC_ALPHA, BLEND_ONE, BLEND_OP_REVERSE_SUBTRACT}),
                        sizeof(BlendEquation));
    assert_memory_equal(&set.blend_alpha,
                        (&(BlendEquation){BLEND_ZERO, BLEND_DST_ALPHA, BLEND_OP_MAX}),
                        sizeof(BlendEquation));

    RenderState odd = resolve_state("ZTest [_Unset] Cull [_Huge] ColorMask 0 ZClip False");
    assert_true(odd.depth_test == COMPARE_ALWAYS && odd.cull == CULL_BACK && !odd.color_mask &&
                !odd.depth_clip);
}

static void resolves_stencil(void **state) {
    (void)state;
    RenderState set = resolve_state("Stencil { Ref [_Five] ReadMask 15 Comp Less Pass Replace "
                                    "ZFailBack IncrWrap CompFront Equal }");
    assert_true(set.stencil_reference == 5 && set.stencil_read_mask == 15 &&
                set.stencil_write_mask == 255);
    assert_memory_equal(
        &set.stencil_front,
        (&(StencilFace){COMPARE_EQUAL, STENCIL_REPLACE, STENCIL_KEEP, STENCIL_KEEP}),
        sizeof(StencilFace));
    assert_memory_equal(
        &set.stencil_back,
        (&(StencilFace){COMPARE_LESS, STENCIL_REPLACE, STENCIL_KEEP, STENCIL_INCREMENT_WRAP}),
        sizeof(StencilFace));
}

static void inherits_state_and_tags(void **state) {
    (void)state;
    const Shader *shader = load_without_diagnostics(
        "Shader \"A\" { Category { Cull Off ZWrite Off Tags { \"queue\" = \"Transparent - 10\" }\n"
        "SubShader { Tags { \"LightMode\" = \"ForWardBase\" } GrabPass { \"_Behind\" }\n"
        "Pass { Name \"Inner\" Cull Front } ZWrite On } } }");
    assert_int_equal(shader->queue, 2990);
    assert_true(shader->passes.items[0].grab_is_named);
    assert_string_equal(shader->passes.items[0].grab_texture, "_Behind");
    const ShaderPass *pass = &shader->passes.items[1];
    assert_string_equal(pass->name, "INNER");
    assert_int_equal(pass->light_mode, LIGHT_MODE_FORWARD_BASE);
    RenderState resolved = pass_resolve_render_state(pass, look_up_property, nullptr);
    assert_true(resolved.cull == CULL_FRONT && resolved.depth_write);
}

static void applies_a_subshaders_commands_to_the_passes_after_them(void **state) {
    (void)state;
    const Shader *shader = load_without_diagnostics(
        wrap_in_subshader("Pass {} Cull Front Pass {} Pass {} Cull Off Pass {}"));
    const CullMode expected[] = {CULL_BACK, CULL_FRONT, CULL_FRONT, CULL_OFF};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(
            pass_resolve_render_state(&shader->passes.items[i], look_up_property, nullptr).cull,
            expected[i]);
    }
}

static void warns_of_blending_in_the_opaque_queue(void **state) {
    (void)state;
    expect_message(wrap_in_subshader("Pass { Blend One One ZWrite Off }"), "opaque-queue");
    load_without_diagnostics(
        wrap_in_subshader("Tags { \"Queue\" = \"2501\" } Pass { Blend One One ZWrite Off }"));
    load_without_diagnostics(wrap_in_subshader("Pass { Blend One One ZWrite Off ZTest Always }"));
    load_without_diagnostics(wrap_in_subshader("Pass { Blend One One ZWrite [_Depth] }"));
    load_without_diagnostics(wrap_in_subshader("Pass {} Pass { Blend One One ZWrite Off }"));
}

static void draws_a_2d_pass_only_if_it_is_alone(void **state) {
    (void)state;
    const char *sprite = "Pass { Tags { \"LightMode\" = \"Universal2D\" } }";
    const Shader *alone = load_without_diagnostics(wrap_in_subshader(sprite));
    assert_true(pass_is_base_color_pass(alone->passes.items) && alone->pipeline == PIPELINE_URP);
    assert_false(pass_is_base_color_pass(
        load_without_diagnostics(wrap_in_subshader(FORMAT("%s Pass {}", sprite)))->passes.items));
}

static void reads_old_shaders(void **state) {
    (void)state;
    static const char TEXT[] = "#warning Upgrade NOTE: it's { old\nShader \"A\" { SubShader {\n"
                               "#warning Upgrade NOTE: too\nTags {Queue=Transparent+1} Pass {} }\n"
                               "Fallback \"VertexLit\", 1 }\0\0";
    files_put(&fixture.files, "old.shader", TEXT, sizeof TEXT);
    const Shader *shader =
        shader_load(fixture.cache, files_find(&fixture.files, "old.shader"), &fixture.diagnostics);
    assert_string_equal(format_diagnostics(), "");
    assert_true(shader->queue == QUEUE_TRANSPARENT + 1 && shader->shadow_caster);

    put_file("stages", STAGES);
    expect_message(wrap_in_subshader("Pass { CGPROGRAM\n#include \"stages\"\nENDCG }"),
                   "stages:2:9 included-pragma");
}

static void reports_syntax_errors(void **state) {
    (void)state;
    expect_message(wrap_in_subshader("Pass { HLSLPROGRAM" STAGES "ENDCG }"),
                   "HLSLPROGRAM ends with ENDHLSL");
    expect_message(wrap_in_subshader("Pass {\n ZWirte Off }"),
                   "a.shader:2:2 syntax: expected a command, CGPROGRAM or the Pass's closing '}', "
                   "but found 'ZWirte'\nnote: did you mean 'ZWrite'?");
    expect_message(wrap_in_subshader("Pass { Blend SrcAlpha OneMinusSrcAlfa }"),
                   "did you mean 'OneMinusSrcAlpha'?");
    expect_message(wrap_in_subshader("Pass { Cull Off; }"), "ShaderLab has no semicolons");
    expect_message(wrap_in_subshader("Pass {\nCGPROGRAM }"),
                   "2:1 syntax: this CGPROGRAM has no ENDCG");
    expect_message(wrap_in_subshader("Pass { CGPROGRAM\n/* ENDCG }"),
                   "2:1 syntax: this comment has no closing");
    expect_message(wrap_in_subshader("Pass { CGPROGRAM ENDCG }"), "needs both #pragma vertex");
    expect_message(wrap_in_subshader(PROGRAM("")), "needs #pragma surface");
    expect_message(wrap_in_subshader("Pass { Tags { \"LightMode\" = \"ForwardBse\" } }"),
                   "did you mean 'ForwardBase'?");
    expect_message("Shader \"A\" {\n SubShader { Pass { }",
                   "2:12 syntax: this '{' has no closing '}'");
    expect_message("Shader “A” { }", "1:8 invalid-character: “ is a curly quote");
    expect_message(wrap_with_properties("_A (\"\"， Float) = 0", ""), "type a plain ,");
}

static void detects_sources_that_are_not_shaders(void **state) {
    (void)state;
    expect_message("using UnityEngine;\nclass A : MonoBehaviour {}", "this is a C# script");
    expect_message("{ \"m_SGVersion\": 3 }", "Shader Graph");
    expect_message("void mainImage(out vec4 c, in vec2 p) {}", "this is GLSL");
    expect_message("Copy this:\n\nShader \"A\" {}", "begins on line 3");
    expect_message("// nothing", "this file is empty");
}

static void names_unsupported_features(void **state) {
    (void)state;
    expect_message(wrap_in_subshader("Pass {" PROGRAM("#pragma kernel k") "}"),
                   "unsupported: compute shaders");
    expect_message(wrap_in_subshader("Pass { GLSLPROGRAM ENDGLSL }"), "GLSLPROGRAM is not");
    expect_message(wrap_in_subshader("Tags { \"RenderPipeline\" = \"HDRenderPipeline\" } Pass {}"),
                   "HDRP");
    expect_message(wrap_in_subshader("Pass { BlendOp LogicalXor }"),
                   "unsupported: BlendOp LogicalXor");
}

static void skips_a_subshader_only_if_it_is_unsupported(void **state) {
    (void)state;
    const char *second = "SubShader { Pass { Name \"B\" } } Fallback \"Diffuse\"";
    const Shader *shader =
        load_text(FORMAT("Shader \"A\" { SubShader { Pass { GLSLPROGRAM ENDGLSL } } %s }", second));
    assert_string_equal(shader->passes.items->name, "B");
    assert_non_null(strstr(format_diagnostics(), "SubShader 2 is drawn instead"));
    shader =
        load_text(FORMAT("Shader \"A\" { SubShader { Pass { CGPROGRAM ENDCG } } %s }", second));
    assert_true(shader->failed && !shader->passes.count && !shader->shadow_caster);
}

// The pass reports, as a warning, the keywords that are defined.
static const char *get_defined_keywords(const char *pragmas, const char *first,
                                        const char *second) {
    static const char *const WATCHED[] = {"A", "B", "C", "DIRECTIONAL", "POINT", "SHADOWS_SCREEN"};
    const char *code = pragmas;
    for (int i = 0; i < COUNT_OF(WATCHED); i++) {
        code = FORMAT("%s\n#ifdef %s\n#warning %s\n#endif", code, WATCHED[i], WATCHED[i]);
    }
    const Shader *shader =
        load_without_diagnostics(wrap_in_subshader(FORMAT("Pass {" PROGRAM("%s") "}", code)));
    VariantOptions options = {(const char *[]){first, second}, 2, false, false, false};
    assert_non_null(shader_compile_variant(shader->passes.items, &options, &fixture.diagnostics));
    const char *defined = "";
    for (int i = 0; i < fixture.diagnostics.list.count; i++) {
        defined =
            FORMAT("%s%s", defined, fixture.diagnostics.list.items[i].message + strlen("#warning"));
    }
    return defined;
}

static void reduces_keywords_to_the_declared_sets(void **state) {
    (void)state;
    assert_string_equal(get_defined_keywords("#pragma multi_compile A B", "C", "POINT"), " A");
    assert_string_equal(get_defined_keywords("#pragma multi_compile A B", "B", "POINT"), " B");
    assert_string_equal(get_defined_keywords("#pragma multi_compile_local __ A B", "", ""), "");
    assert_string_equal(
        get_defined_keywords("#pragma shader_feature A\n#pragma shader_feature B C", "", ""), " B");
    assert_string_equal(get_defined_keywords("#pragma shader_feature_local_fragment A", "A", "B"),
                        " A");
    assert_string_equal(get_defined_keywords("#pragma multi_compile_fwdbase", "SHADOWS_SCREEN", ""),
                        " DIRECTIONAL SHADOWS_SCREEN");
    assert_string_equal(
        get_defined_keywords("#pragma multi_compile_fwdadd", "SHADOWS_SCREEN", "DIRECTIONAL"),
        " DIRECTIONAL");
    assert_string_equal(
        get_defined_keywords("#pragma multi_compile A B\n#pragma skip_variants A", "A", ""), " B");
}

static const IrProgram *compile_first_pass(const Shader *shader, VariantOptions options) {
    return shader_compile_variant(shader->passes.items, &options, &fixture.diagnostics);
}

static void caches_by_content(void **state) {
    (void)state;
    const char *text =
        wrap_in_subshader("Pass {" PROGRAM("#if 0\n#include \"off\"\n#endif\n#include \"b\"") "}");
    assert_null(compile_first_pass(load_text(text), (VariantOptions){}));
    assert_int_equal(fixture.files.requested.count, 2);

    put_file("b", "#warning again");
    const Shader *first = load_text(text);
    const IrProgram *program = compile_first_pass(first, (VariantOptions){});
    assert_ptr_equal(load_text(text), first);
    assert_ptr_equal(compile_first_pass(first, (VariantOptions){(const char *[]){"UNDECLARED"}, 1}),
                     program);
    assert_non_null(strstr(format_diagnostics(), "b:1:1 warning-directive"));
    assert_true(compile_first_pass(first, (VariantOptions){.linear = true})->id != program->id);

    put_file("b", "float _Added;");
    const Shader *second = load_text(text);
    assert_true(compile_first_pass(second, (VariantOptions){})->id != program->id);
    assert_true(shader_declares(second, "_Added") && !shader_declares(first, "_Added"));

    // A host that supplies includes on request first loads without them.
    files_remove(&fixture.files, "b");
    assert_ptr_not_equal(load_text(text), second);
    put_file("b", "float _Added;");
    assert_ptr_equal(load_text(text), second);
}

static void follows_use_pass_and_fallback(void **state) {
    (void)state;
    const char *text = "Shader \"A\" { SubShader { UsePass \"Mine/B/EDGE\" } Fallback \"Mine/B\" }";
    assert_true(load_text(text)->failed);
    assert_string_equal(fixture.files.requested.items[0], "shader:Mine/B");

    put_file("b.shader",
             "Shader \"Mine/B\" { SubShader { Pass {} Pass { Name \"Edge\" Cull Front } } "
             "Fallback \"Diffuse\" }");
    const Shader *shader = load_without_diagnostics(text);
    for (int i = 0; i < 5; i++) {
        shader_cache_touch(fixture.cache, shader);
        shader_cache_sweep(fixture.cache, 0);
    }
    assert_int_equal(shader->passes.count, 1);
    assert_int_equal(
        pass_resolve_render_state(shader->passes.items, look_up_property, nullptr).cull,
        CULL_FRONT);
    assert_non_null(
        shader_compile_variant(shader->shadow_caster, &(VariantOptions){}, &fixture.diagnostics));

    put_file("b.shader",
             "Shader \"Mine/B\" { SubShader { Pass { Name \"Edge\" Cull Off } } Fallback \"A\" }");
    shader = load_text(text);
    assert_int_equal(
        pass_resolve_render_state(shader->passes.items, look_up_property, nullptr).cull, CULL_OFF);
    assert_null(shader->shadow_caster);

    shader = load_without_diagnostics(
        "Shader \"A\" { SubShader { Tags { \"ForceNoShadowCasting\" = \"true\" } "
        "Pass {} } Fallback \"Diffuse\" }");
    assert_null(shader->shadow_caster);

    shader = load_text("Shader \"A\" { Fallback \"Transparent/VertexLit\" }");
    assert_true(shader->passes.count && shader->queue == QUEUE_TRANSPARENT);
    assert_non_null(strstr(format_diagnostics(), "fallback-drawn"));
}

static void warns_of_unused_properties(void **state) {
    (void)state;
    expect_message(
        wrap_with_properties("\n_Colour (\"\", Color) = (1, 1, 1, 1)", PROGRAM("float4 _Color;")),
        "2:1 unused-property: no uniform is named _Colour, so this property has no effect\n"
        "note: is it meant for the uniform _Color?");
    check_text(wrap_with_properties(
        "_Cull (\"\", Float) = 0 [Toggle] _On (\"\", Float) = 0 _Off (\"\", Float) = 0 "
        "_Tiled (\"\", 2D) = \"\" {}",
        "Cull [_Cull]" PROGRAM("float4 _Tiled_ST;\n#if 0\nfloat _Off;\n#endif")));
    assert_string_equal(format_diagnostics(), "");
}

static void says_how_to_declare_a_property(void **state) {
    (void)state;
    expect_message(
        wrap_with_properties("_Tint (\"\", Color) = (1, 1, 1, 1)", PROGRAM("sampler2D _Tint;")),
        "its value is never bound; declare it as float4");
    expect_message(wrap_with_properties("_Tint (\"\", Color) = (1, 1, 1, 1)",
                                        PROGRAM("float4 f() { return _Tint; }")),
                   "must also be declared in the code, before it is used: float4 _Tint;");
}

static const char *create_surface_shader(const char *input, const char *surf) {
    return FORMAT(
        "Shader \"A\" { Properties { _MainTex (\"\", 2D) = \"\" {} } SubShader { CGPROGRAM\n"
        "#pragma surface surf Lambert\nstruct Input { %s; };\nvoid surf(Input IN, %s\nENDCG } }",
        input, surf);
}

static void explains_errors_in_surface_shaders(void **state) {
    (void)state;
    expect_message(create_surface_shader("float3 worldpos",
                                         "inout SurfaceOutput o) { o.Albedo = IN.worldpos; }"),
                   "no vertex function sets it\nnote: did you mean 'worldPos'?");
    expect_message(create_surface_shader("float2 uv_Maintex",
                                         "inout SurfaceOutput o) { o.Alpha = IN.uv_Maintex.x; }"),
                   "did you mean 'uv_MainTex'?");
    expect_message(create_surface_shader("float4 viewDir", "inout SurfaceOutput o) {}"),
                   "3:23 surface-input: viewDir must be a float3");
    expect_message(create_surface_shader("float unread", "SurfaceOutput o) {}"),
                   "declare it as inout SurfaceOutput o");
}

static void generates_passes_that_compile_when_pasted(void **state) {
    (void)state;
    const char *surface =
        "\nCGPROGRAM\n#pragma surface surf Lambert addshadow\n"
        "struct Input { float2 uv_Map; };\n#warning here\n"
        "void surf(Input IN, inout SurfaceOutput o) { o.Normal.xy = IN.uv_Map; }\n"
        "ENDCG Pass { Lighting On SetTexture [_Map] }";
    const char *generated =
        shader_get_generated_source(&fixture.arena, check_text(wrap_in_subshader(surface)));
    const Shader *pasted = check_text(wrap_in_subshader(FORMAT("\n\n\n%s", generated)));
    assert_string_equal(format_diagnostics(), "a.shader:5:1 warning-directive: #warning here\n");
    const LightMode modes[] = {LIGHT_MODE_FORWARD_BASE, LIGHT_MODE_FORWARD_ADD,
                               LIGHT_MODE_SHADOW_CASTER, LIGHT_MODE_VERTEX};
    assert_int_equal(pasted->passes.count, COUNT_OF(modes));
    for (int i = 0; i < COUNT_OF(modes); i++) {
        assert_int_equal(pasted->passes.items[i].light_mode, modes[i]);
    }
    assert_string_equal(shader_get_generated_source(&fixture.arena, pasted), "");
}

static const char *repeat_numbered(const char *before, const char *after, int count) {
    TextBuilder text = {.arena = &fixture.arena};
    for (int i = 0; i < count; i++) {
        text_appendf(&text, "%s%d%s", before, i, after);
    }
    return text.chars;
}

static void enforces_limits(void **state) {
    (void)state;
    load_without_diagnostics(wrap_in_subshader(repeat_numbered("Pass { LOD ", "}", LIMIT_PASSES)));
    expect_message(wrap_in_subshader(repeat_numbered("Pass { LOD ", "}", LIMIT_PASSES + 1)),
                   "limit");
    load_without_diagnostics(
        wrap_with_properties(repeat_numbered("_P", "(\"\", Float) = 0 ", LIMIT_PROPERTIES), ""));
    expect_message(
        wrap_with_properties(repeat_numbered("_P", "(\"\", Float) = 0 ", LIMIT_PROPERTIES + 1), ""),
        "limit");
    load_without_diagnostics(wrap_in_subshader(
        FORMAT("Tags { %s } Pass {}", repeat_numbered("\"", "\" = \"\" ", LIMIT_SHADER_ITEMS))));
    expect_message(
        wrap_in_subshader(FORMAT("Tags { %s } Pass {}",
                                 repeat_numbered("\"", "\" = \"\" ", LIMIT_SHADER_ITEMS + 1))),
        "limit");
    load_without_diagnostics(
        wrap_in_subshader(FORMAT("Pass {" PROGRAM("#pragma multi_compile %s") "}",
                                 repeat_numbered("K", " ", LIMIT_SHADER_ITEMS))));
    expect_message(wrap_in_subshader(FORMAT("Pass {" PROGRAM("#pragma multi_compile %s") "}",
                                            repeat_numbered("K", " ", LIMIT_SHADER_ITEMS + 1))),
                   "limit");
    load_without_diagnostics(FORMAT("%*s", LIMIT_SOURCE_BYTES, wrap_in_subshader("Pass {}")));
    expect_message(FORMAT("%*s", LIMIT_SOURCE_BYTES + 1, wrap_in_subshader("Pass {}")), "limit");
}

// Each link is `before`, the next one's name and `after`.
static void check_chain(const char *before, const char *after) {
    for (int i = 0; i <= LIMIT_INCLUDE_DEPTH; i++) {
        const char *body =
            i ? FORMAT("%sS%d%s", before, i - 1, after)
              : "SubShader { Pass { Name \"P\" Tags { \"LightMode\" = \"ShadowCaster\" } } }";
        put_file(FORMAT("%d.shader", i), FORMAT("Shader \"S%d\" { %s }", i, body));
    }
    const char *within = FORMAT("Shader \"A\" { %sS%d%s }", before, LIMIT_INCLUDE_DEPTH - 1, after);
    const char *beyond = FORMAT("Shader \"A\" { %sS%d%s }", before, LIMIT_INCLUDE_DEPTH, after);
    // Twice, since each finds the other's links in the cache.
    for (int round = 0; round < 2; round++) {
        assert_non_null(load_without_diagnostics(within)->shadow_caster);
        expect_message(beyond, "limit: UsePass and Fallback");
        assert_true(load_text(beyond)->failed);
    }
}

static void limits_chains_of_shaders(void **state) {
    (void)state;
    check_chain("SubShader { UsePass \"", "/P\" }");
    check_chain("SubShader { Pass {} } Fallback \"", "\"");
}

static void limits_the_passes_that_use_pass_imports(void **state) {
    (void)state;
    put_file("b.shader", FORMAT("Shader \"B\" { SubShader { %s } }",
                                repeat_numbered("Pass { Name \"P\" LOD ", "}", LIMIT_PASSES)));
    assert_int_equal(load_without_diagnostics(wrap_in_subshader("UsePass \"B/P\""))->passes.count,
                     LIMIT_PASSES);
    expect_message(wrap_in_subshader("Pass {} UsePass \"B/P\""), "limit");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        TEST(reads_properties),
        TEST(derives_keywords_from_properties),
        TEST(resolves_state),
        TEST(resolves_stencil),
        TEST(inherits_state_and_tags),
        TEST(applies_a_subshaders_commands_to_the_passes_after_them),
        TEST(warns_of_blending_in_the_opaque_queue),
        TEST(draws_a_2d_pass_only_if_it_is_alone),
        TEST(reads_old_shaders),
        TEST(reports_syntax_errors),
        TEST(detects_sources_that_are_not_shaders),
        TEST(names_unsupported_features),
        TEST(skips_a_subshader_only_if_it_is_unsupported),
        TEST(reduces_keywords_to_the_declared_sets),
        TEST(caches_by_content),
        TEST(follows_use_pass_and_fallback),
        TEST(warns_of_unused_properties),
        TEST(says_how_to_declare_a_property),
        TEST(explains_errors_in_surface_shaders),
        TEST(generates_passes_that_compile_when_pasted),
        TEST(enforces_limits),
        TEST(limits_chains_of_shaders),
        TEST(limits_the_passes_that_use_pass_imports),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
