// What the compiler gives its callers besides values, which tests/language checks: reflection,
// symbols, the program's tables and debug marks.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "hlsl/symbols.h"

#define VERTEX "float4 vert(float4 p : POSITION) : SV_POSITION { return p; }\n"

typedef struct {
    Arena arena;
    LibrarySources library;
    Diagnostics diagnostics;
    SourceSet sources;
    Preprocessor *preprocessor;
    const char *text;
    HlslUnit *unit;
} Compilation;

static int set_up(void **state) {
    *state = memory_alloc(1, sizeof(Compilation));
    return 0;
}

static int tear_down(void **state) {
    Compilation *compilation = *state;
    diagnostics_free(&compilation->diagnostics);
    arena_free(&compilation->library.arena);
    arena_free(&compilation->arena);
    free(compilation);
    return 0;
}

static HlslUnit *parse(Compilation *self, const char *library_code, const char *text) {
    Arena *arena = &self->arena;
    self->sources = (SourceSet){.arena = arena, .library = &self->library};
    self->preprocessor = preprocessor_create(arena, &self->sources, &self->diagnostics);
    self->text = text;
    preprocessor_feed(self->preprocessor,
                      lex(arena, text_from(library_code), (SourcePos){"ours", 1, 1}, true));
    preprocessor_feed(self->preprocessor,
                      lex(arena, text_from(text), (SourcePos){"user", 1, 1}, false));
    self->unit = hlsl_parse(arena, preprocessor_get_tokens(self->preprocessor), &self->library,
                            &self->diagnostics);
    return self->unit;
}

static const IrProgram *compile(Compilation *self, const char *library_code, const char *text,
                                bool debug) {
    HlslUnit *unit = parse(self, library_code, text);
    const HlslEntryPoint entry_points[] = {{IR_STAGE_VERTEX, unit, {"vert", {"user", 90, 1}}},
                                           {IR_STAGE_FRAGMENT, unit, {"frag", {"user", 91, 1}}}};
    return hlsl_compile(&self->arena, &(HlslOptions){entry_points, 2, debug, .optimize = true});
}

static HlslSymbol find_symbol(Compilation *self, const char *name) {
    HlslSymbols symbols =
        hlsl_list_symbols(&self->arena, self->unit, preprocessor_get_macros(self->preprocessor),
                          text_from(self->text), &self->sources);
    for (int i = 0; i < symbols.count; i++) {
        if (string_equals(symbols.items[i].name, name)) {
            return symbols.items[i];
        }
    }
    fail_msg("no symbol %s", name);
    return (HlslSymbol){};
}

static void reflects_structs_functions_and_uniforms(void **state) {
    HlslUnit *unit = parse(*state, "float4 _Time;",
                           "struct Input { half3 normal : Normal1; float4 list[2][3]; };\n"
                           "sampler2D _Unread; static float hidden;\n"
                           "void surf(Input i) {}\n"
                           "fixed4 surf(inout Input i, out float a) { return 0; }\n");
    HlslFields members;
    assert_false(hlsl_reflect_struct(unit, "surf", &members));
    assert_true(hlsl_reflect_struct(unit, "Input", &members));
    assert_string_equal(members.items[0].semantic, "Normal1");
    assert_int_equal(members.items[0].components, 3);
    assert_string_equal(members.items[1].type, "float4[2][3]");

    HlslFunctions overloads = hlsl_reflect_functions(unit, "surf");
    assert_int_equal(overloads.count, 2);
    assert_string_equal(overloads.items[0].result_type, "fixed4");
    const HlslField *parameters = overloads.items[0].parameters.items;
    assert_true(parameters[0].is_output && parameters[1].is_output);
    assert_false(overloads.items[1].parameters.items->is_output);

    HlslFields uniforms = hlsl_reflect_uniforms(unit);
    assert_int_equal(uniforms.count, 2);
    assert_true(uniforms.items[0].in_library && uniforms.items[1].is_texture);
}

static void lists_symbols_with_comments_despite_errors(void **state) {
    Compilation *self = *state;
    parse(self, "",
          "// How wet\n  // it is.\nfloat _Wetness;\n"
          "struct Drop { float size; // in metres\n};\n"
          "float3 shade(float3 normal, out float alpha) {\n"
          "    if (normal.x > ) { }\n"
          "    {\n float inner;\n }\n"
          "    half2 after = normal.\n"
          "}\n"
          "#define TWICE(x) (2 * (x)) // doubles\n");
    assert_true(hlsl_has_errors(self->unit));
    assert_string_equal(find_symbol(self, "_Wetness").doc, "How wet it is.");
    assert_string_equal(find_symbol(self, "size").parent, "Drop");
    assert_string_equal(find_symbol(self, "size").doc, "in metres");
    assert_string_equal(find_symbol(self, "shade").signature,
                        "float3 shade(float3 normal, out float alpha)");
    assert_int_equal(find_symbol(self, "inner").last_line, 10);
    assert_int_equal(find_symbol(self, "alpha").last_line, 12);
    assert_string_equal(find_symbol(self, "after").type, "half2");
    assert_string_equal(find_symbol(self, "TWICE").doc, "doubles");
    assert_string_equal(find_symbol(self, "frac").signature, "floatN frac(floatN x)");
    assert_string_equal(find_symbol(self, "frac").doc, "x - floor(x).");
}

static void lists_only_what_is_read(void **state) {
    const IrProgram *program = compile(
        *state, "",
        VERTEX "struct Light { float3x2 m; int n[2]; }; Light _Lights[2]; float _Unread;\n"
               "Texture2D _A, _B; SamplerState sampler_A;\n"
               "float4 frag() : SV_Target { _Unread = 1;\n"
               "  return _A.Sample(sampler_A, _Lights[1].m[2]) + _B.Sample(sampler_A, 0); }",
        false);
    assert_int_equal(program->uniforms.count, 1);
    assert_string_equal(program->uniforms.items[0].name, "_Lights[1].m");
    assert_int_equal(program->uniforms.items[0].rows, 3);
    assert_int_equal(program->textures.count, 2);
    assert_null(program->textures.items[0].sampler);
    assert_string_equal(program->textures.items[1].sampler, "sampler_A");
}

static void links_stages_by_semantic(void **state) {
    const IrProgram *program = compile(
        *state, "",
        "float4 vert(float4 p : POSITION, float2 uv : TEXCOORD5, out float2 unread : TEXCOORD0,\n"
        "            out float2 used : TEXCOORD1) : SV_POSITION { unread = used = uv; return p; }\n"
        "float4 frag(uint2 used : TEXCOORD1) : SV_Target { return used.y; }",
        false);
    const IrStage *vertex = &program->stages[IR_STAGE_VERTEX];
    const IrSignatureElement *uv = ir_find_signature_element(&vertex->inputs, "TEXCOORD", 5);
    assert_int_equal(ir_get_input_attribute((uint32_t)uv->slots[1]), IR_ATTRIBUTE_UV0 + 5);
    assert_int_equal(ir_get_input_component((uint32_t)uv->slots[1]), 1);

    const IrSignatureElement *output = ir_find_signature_element(&vertex->outputs, "TEXCOORD", 1);
    assert_int_equal(output->slots[0], IR_NO_SLOT);
    assert_int_equal(output->slots[1], IR_VERTEX_OUT_VARYINGS);
    assert_int_equal(ir_find_signature_element(&vertex->outputs, "TEXCOORD", 0)->slots[1],
                     IR_NO_SLOT);
    assert_true(ir_uses_op(&vertex->function, IR_FLOAT_TO_UINT));

    const IrSignatureElement *input = program->stages[IR_STAGE_FRAGMENT].inputs.items;
    assert_int_equal(input->slots[1], IR_FRAGMENT_VARYINGS);
    assert_int_equal(input->interpolation, IR_INTERPOLATE_FLAT);
    assert_int_equal(program->varyings.count, 1);
}

static void checks_library_code_only_when_reached(void **state) {
    Compilation *self = *state;
    const char *library_code =
        "float broken() { return later; }\nfloat outer() { return broken(); }";
    assert_non_null(
        compile(self, library_code, VERTEX "float4 frag() : COLOR { return 0; }", false));
    assert_null(compile(self, library_code,
                        VERTEX "float later;\nfloat4 frag() : COLOR { return outer(); }", false));
    SourcePos pos = self->diagnostics.list.items[0].pos;
    assert_string_equal(pos.file, "user");
    assert_int_equal(pos.line, 3);
    assert_int_equal(pos.column, 32);
}

static void lets_the_user_hide_a_library_name(void **state) {
    const IrProgram *program =
        compile(*state, "float one() { return 1; } float ours() { return one(); } float _Both;",
                VERTEX "float _Both; float one() { return 20; }\n"
                       "float frag() : COLOR { return one() + ours(); }",
                false);
    const IrInstruction *code = program->stages[IR_STAGE_FRAGMENT].function.code.items;
    while (code->op != IR_OUTPUT) {
        code++;
    }
    assert_int_equal(
        program->stages[IR_STAGE_FRAGMENT].function.code.items[code->operands[0]].immediate,
        ir_float_to_bits(21));
}

static void names_a_missing_entry_at_its_pragma(void **state) {
    Compilation *self = *state;
    assert_null(compile(self, "", VERTEX "float4 Frag() : COLOR { return 0; }", false));
    assert_int_equal(self->diagnostics.list.items[0].pos.line, 91);
    assert_non_null(strstr(self->diagnostics.list.items[0].message, "did you mean 'Frag'?"));
}

// Each mark as "KIND LINE: the variables in scope, newest first".
static const char *describe_marks(Arena *arena, const IrProgram *program) {
    static const char *const kinds[] = {"at", "call", "return"};
    TextBuilder text = {.arena = arena};
    for (int i = 0; i < program->stages[IR_STAGE_FRAGMENT].function.code.count; i++) {
        const IrInstruction *instruction =
            &program->stages[IR_STAGE_FRAGMENT].function.code.items[i];
        if (instruction->op != IR_MARK) {
            continue;
        }
        IrMark mark = program->marks.items[instruction->immediate];
        text_appendf(&text, "%s %d:", kinds[mark.kind], instruction->pos.line);
        for (int index = mark.newest_variable; index >= 0;
             index = program->debug_variables.items[index].previous) {
            text_appendf(&text, " %s", program->debug_variables.items[index].name);
        }
        text_appendf(&text, "\n");
    }
    return text.chars;
}

static void marks_statements_and_scopes(void **state) {
    Compilation *self = *state;
    const IrProgram *program = compile(self, "",
                                       VERTEX "float _Gain, _Unread;\n"
                                              "float boost(float x) {\n"
                                              "    return saturate(x * _Gain);\n"
                                              "}\n"
                                              "float4 frag(float4 p : VPOS) : COLOR {\n"
                                              "    { float inner = 1; }\n"
                                              "    float2 pair = boost(p.z);\n"
                                              "    return pair.xyxy;\n"
                                              "}\n",
                                       true);
    assert_string_equal(describe_marks(&self->arena, program), "call 6: p _Gain\n"
                                                               "at 7: p _Gain\n"
                                                               "at 8: p _Gain\n"
                                                               "call 8: x _Gain\n"
                                                               "at 4: x _Gain\n"
                                                               "return 5: return x _Gain\n"
                                                               "at 9: pair p _Gain\n"
                                                               "return 10: return pair p _Gain\n");
}

int main() {
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(reflects_structs_functions_and_uniforms),
        TEST(lists_symbols_with_comments_despite_errors),
        TEST(lists_only_what_is_read),
        TEST(links_stages_by_semantic),
        TEST(checks_library_code_only_when_reached),
        TEST(lets_the_user_hide_a_library_name),
        TEST(names_a_missing_entry_at_its_pragma),
        TEST(marks_statements_and_scopes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
