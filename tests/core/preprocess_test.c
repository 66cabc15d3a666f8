// The lexer and the preprocessor. Expected expansions follow the C standard's rules.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/limits.h"
#include "caps.h"
#include "hlsl/preprocess/preprocess.h"

typedef struct {
    Arena arena;
    FileStore files;
    LibrarySources library;
    Diagnostics diagnostics;
    TokenList tokens;
} Fixture;

static Fixture fixture;

static int reset(void **state) {
    (void)state;
    arena_free(&fixture.arena);
    arena_free(&fixture.library.arena);
    files_free(&fixture.files);
    diagnostics_free(&fixture.diagnostics);
    fixture = (Fixture){};
    return 0;
}

static void put_file(const char *name, const char *text) {
    files_put(&fixture.files, name, text, strlen(text));
}

static Preprocessor *create_preprocessor(const char *main_file) {
    SourceSet *sources = ARENA_NEW(&fixture.arena, SourceSet);
    *sources = (SourceSet){.arena = &fixture.arena,
                           .files = &fixture.files,
                           .library = &fixture.library,
                           .main_file = main_file};
    diagnostics_free(&fixture.diagnostics);
    return preprocessor_create(&fixture.arena, sources, &fixture.diagnostics);
}

static const Source *lex_text(const char *file, const char *text, bool in_library) {
    return lex(&fixture.arena, text_from(text), (SourcePos){file, 1, 1}, in_library);
}

// The output, one space between tokens.
static const char *feed(Preprocessor *preprocessor, const Source *source) {
    preprocessor_feed(preprocessor, source);
    fixture.tokens = preprocessor_get_tokens(preprocessor);
    TextBuilder output = {.arena = &fixture.arena};
    for (int i = 0; i < fixture.tokens.count; i++) {
        text_append(&output, text_from(i ? " " : ""));
        text_append(&output, fixture.tokens.items[i].text);
    }
    return output.length ? output.chars : "";
}

static const char *run_as(const char *file, const char *text) {
    return feed(create_preprocessor(file), lex_text(file, text, false));
}

static const char *get_first_diagnostic() {
    if (!fixture.diagnostics.list.count) {
        return "";
    }
    const Diagnostic *first = fixture.diagnostics.list.items;
    return string_format(&fixture.arena, "%s:%d:%d %s: %s", first->pos.file, first->pos.line,
                         first->pos.column, first->code, first->message);
}

static void expect_output(const char *text, const char *output) {
    const char *actual = run_as("a", text);
    assert_string_equal(get_first_diagnostic(), "");
    assert_string_equal(actual, output);
}

static void expect_message(const char *text, const char *part) {
    run_as("a", text);
    if (!strstr(get_first_diagnostic(), part)) {
        fail_msg("expected \"%s\" in \"%s\"", part, get_first_diagnostic());
    }
}

static void expect_condition(const char *condition, bool value) {
    expect_output(
        string_format(&fixture.arena, "#define TWO 2\n#if %s\nyes\n#else\nno\n#endif", condition),
        value ? "yes" : "no");
}

static const char *repeat(const char *text, int count) {
    TextBuilder builder = {.arena = &fixture.arena};
    for (int i = 0; i < count; i++) {
        text_appendf(&builder, "%s", text);
    }
    return builder.chars;
}

static void splits_numbers_and_punctuators(void **state) {
    (void)state;
    expect_output("1.xx 1.0.xy 1..r 0.rrr", "1 . xx 1.0 . xy 1. . r 0 . rrr");
    expect_output("1.f .5h 1e-3f 1.E+2 0xFEu-1 0x1e+1 1.#INF",
                  "1.f .5h 1e-3f 1.E+2 0xFEu - 1 0x1e + 1 1.#INF");
    expect_output("a>>=b+++c<<d::e&&f", "a >>= b ++ + c << d :: e && f");
}

static void accepts_encodings_and_line_endings(void **state) {
    (void)state;
    expect_output("\xef\xbb\xbf#define A 1\r\n#define B \\ \r\n 2\r#define C 3\nA B C", "1 2 3");
    expect_output("// \x95\x5c\nkept /* \x81\x5c\xff */ too", "kept too");
    expect_output("// continued \\\nlost\nsp\\\nliced", "spliced");
    expect_output("#define A 1 /* two\nlines */ 2\nA", "1 2");
    assert_string_equal(run_as("a", "x\xc2\xa0y\xe3\x80\x80z\xe2\x80\x8b;"), "x y z ;");
    assert_int_equal(fixture.diagnostics.list.count, 1);
    assert_non_null(strstr(get_first_diagnostic(), "a:1:2 unusual-space"));
}

static void names_the_cause_of_a_stray_character(void **state) {
    (void)state;
    expect_message("\r\n/*é*/ x；",
                   "a:2:8 invalid-character: ； is a full-width character; type a plain ;");
    expect_message("#include “b”", "a:1:10 invalid-character: “ is a curly quote");
    expect_message("#include \"b”", "a:1:12 invalid-character: ” is a curly quote");
    expect_message("f（x)", "type a plain (");
    expect_message("x \x82\xa0", "a:1:3 invalid-character: byte 0x82");
    expect_message("x\n /* open", "a:2:2 syntax: this comment has no closing");
    expect_output("#if 0\n“it's @ skipped”\n#endif", "");
}

static void rescans_without_recursing(void **state) {
    (void)state;
    expect_output("#define a b a\n#define b a b\na", "a b a");
    expect_output("#define f(x) x*g\n#define g(x) f(x)\nf(2)(9)", "2 * 9 * g");
    expect_output("#define id(x) x\n#define self self+1\nid(id(self))", "self + 1");
    expect_output("#define f(x) [x]\n#define g f\ng\n(1) f + f((a,b))", "[ 1 ] f + [ ( a , b ) ]");
    expect_output("#define f (x) y\n#define none() z\nf none()", "( x ) y z");
    expect_output("#define f(a,b) a b\nf(1,\n#if 0\n2\n#else\n3\n#endif\n)", "1 3");
    expect_output("#define A 1\n#undef A\nA", "A");
}

static void pastes_and_stringifies(void **state) {
    (void)state;
    expect_output(
        "#define cat(a,b) a##b\n#define N 4\n#define via(a,b) cat(a,b)\ncat(x,N) via(x,N)",
        "xN x4");
    expect_output("#define t(x,y,z) x##y##z\nt(1,2,3) t(,4,5) t(6,,7) t(,,8) t(,,)", "123 45 67 8");
    expect_output("#define m(a) a##.xy + a ## _ST\nm(t)", "t . xy + t_ST");
    expect_output("#define s(x) #x\n#define N 4\ns( N  +1 )", "\"N +1\"");
    expect_output("#define v(f,...) f(0,##__VA_ARGS__)\nv(a) v(b,1,2)", "a ( 0 ) b ( 0 , 1 , 2 )");
    expect_output("#define v(rest...) {rest}\nv() v(1,2)", "{ } { 1 , 2 }");
}

static void evaluates_conditions(void **state) {
    (void)state;
    expect_condition("1 + TWO * 3 == 7 && (1 << 4 | 1) == 0x11 && 010 == 8", true);
    expect_condition("-7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4 && ~0 == -1", true);
    expect_condition("-1 < 0u", false);
    expect_condition("defined TWO && !defined(THREE) && !THREE", true);
    expect_condition("0 && 1 / 0", false);
    expect_condition("TWO > 1 ? 0 : 1 / 0", false);
    expect_output("#if 0\n#if 1\na\n#endif\n#elif 0\nb\n#elif 1\nc\n#elif 1/0\nd\n#else\ne\n#endif",
                  "c");
    expect_message("#if 1 / 0\n#endif", "a:1:7 syntax: this condition divides by zero");
    expect_message("#if 1.5\n#endif", "an integer");
}

static void locates_invalid_directives(void **state) {
    (void)state;
    expect_message("\n#ifdef A\nx", "a:2:1 syntax: this #ifdef has no #endif");
    expect_message("#if 1\n#else\n#endif\n#endif", "a:4:1 syntax: this #endif has no #if");
    expect_message("#defin A", "did you mean #define?");
    expect_message("#error needs a light", "error-directive: #error needs a light");
    expect_message("#define f(a,b)\n f(1)", "a:2:2 macro-arguments");
    expect_message("#define f(a)\n f(1", "a:2:2 syntax");
    expect_message("#line 40 \"b\"\n\n @", "b:41:2");
    expect_output("#define L __LINE__\n\nL\n#if L == 4\nL\n#endif", "3 5");
    expect_output("#line 7\n__LINE__ __FILE__", "7 \"a\"");
}

static void locates_macro_tokens(void **state) {
    (void)state;
    Preprocessor *preprocessor = create_preprocessor("a");
    feed(preprocessor, lex_text("ours", "#define OURS(x) body x\nOURS(0)", true));
    feed(preprocessor, lex_text("a", "#define MINE mine\n  OURS(\nargument) MINE", false));
    const Token *tokens = fixture.tokens.items;
    assert_true(tokens[0].in_library);
    const int expected[][2] = {{2, 3}, {3, 1}, {1, 14}};
    for (int i = 0; i < 3; i++) {
        assert_false(tokens[2 + i].in_library);
        assert_string_equal(tokens[2 + i].pos.file, "a");
        assert_int_equal(tokens[2 + i].pos.line, expected[i][0]);
        assert_int_equal(tokens[2 + i].pos.column, expected[i][1]);
    }
}

static void resolves_includes(void **state) {
    (void)state;
    put_file("game/Assets/fx/Lib/One.cginc", "#pragma once\none\n#include \"../two.cginc\"");
    put_file("game/Assets/fx/two.cginc", "two");
    put_file("game/Assets/three.cginc", "three\n#include \"two.cginc\"");
    assert_string_equal(run_as("game/Assets/fx/a.shader",
                               "#include \"lib\\one.cginc\"\n#include \"Lib/One.cginc\"\n"
                               "#define NAME \"Assets/three.cginc\"\n#include NAME"),
                        "one two three two");
    put_file("x/c", "#pragma once\nc");
    put_file("y/c", "#pragma once\nc");
    expect_output("#include \"x/c\"\n#include \"y/c\"", "c");
    put_file("b", "\n  @");
    expect_message("#include <b>", "b:2:3 invalid-character");
    expect_message("\n#include \"c\"", "a:2:10 missing-include");
}

static void lists_pragmas_of_live_branches(void **state) {
    (void)state;
    put_file("plain", "#pragma hidden");
    put_file("shared", "#pragma second");
    PragmaList pragmas = {};
    preprocessor_scan_pragmas(create_preprocessor("a"),
                              lex_text("a",
                                       "#pragma first x\n#if 0\n#pragma dead\n#endif\n#error\n"
                                       "#include \"plain\"\n#include_with_pragmas \"shared\"",
                                       false),
                              &pragmas);
    assert_int_equal(pragmas.count, 2);
    assert_int_equal(pragmas.items[0].count, 2);
    assert_true(text_equals_string(pragmas.items[1].tokens->text, "second"));
    assert_string_equal(get_first_diagnostic(), "");
}

static const char *nest_text(const char *before, const char *open, int depth, const char *after) {
    return string_format(&fixture.arena, "%s%s1%s%s", before, repeat(open, depth),
                         repeat(")", depth), after);
}

static void limits_nesting(void **state) {
    (void)state;
    expect_output(nest_text("#define f(x) x\n", "f(", LIMIT_NESTING, ""), "1");
    expect_message(nest_text("#define f(x) x\n", "f(", LIMIT_NESTING + 1, ""), "limit");
    expect_output(nest_text("#if ", "(", LIMIT_NESTING, "\nyes\n#endif"), "yes");
    expect_message(nest_text("#if ", "(", LIMIT_NESTING + 1, "\n#endif"), "limit");
}

static void limits_includes(void **state) {
    (void)state;
    for (int i = 0; i < LIMIT_INCLUDE_DEPTH; i++) {
        put_file(string_format(&fixture.arena, "%d", i),
                 string_format(&fixture.arena, "#include \"%d\"", i + 1));
    }
    put_file(string_format(&fixture.arena, "%d", LIMIT_INCLUDE_DEPTH), "deepest");
    expect_output("#include \"1\"", "deepest");
    expect_message("#include \"0\"", "limit: includes are nested");
    put_file("large", repeat(repeat(" ", 1024), LIMIT_SOURCE_BYTES / 1024));
    expect_output("#include \"large\"", "");
    put_file("large", string_format(&fixture.arena, "%*s", LIMIT_SOURCE_BYTES + 1, ""));
    expect_message("#include \"large\"", "a:1:10 limit");
}

static const char *create_largest_expansion() {
    return string_format(&fixture.arena, "#define ONE 1\n#define K %s\n%s", repeat("0 ", 1000),
                         repeat("K ", LIMIT_EXPANDED_TOKENS / 1000));
}

// Each run takes hundreds of megabytes, so the fixture is reset between them.
static void limits_expansion(void **state) {
    run_as("a", create_largest_expansion());
    assert_int_equal(fixture.tokens.count, LIMIT_EXPANDED_TOKENS);
    assert_string_equal(get_first_diagnostic(), "");
    reset(state);
    expect_message(string_format(&fixture.arena, "%s ONE", create_largest_expansion()), "limit");
    reset(state);
    expect_message(nest_text("#define p(x) x##x\n#define d(x) p(x)\n", "d(", 60, ""), "limit");
}

static void limits_names_and_parameters(void **state) {
    (void)state;
    expect_output(repeat("n", LIMIT_NAME_LENGTH), repeat("n", LIMIT_NAME_LENGTH));
    expect_message(repeat("n", LIMIT_NAME_LENGTH + 1), "limit");
    const char *most = repeat("p,", LIMIT_MACRO_PARAMETERS - 1);
    expect_output(string_format(&fixture.arena, "#define f(%s q)", most), "");
    expect_message(string_format(&fixture.arena, "#define f(%s q, r)", most), "limit");
}

static void limits_file_lookups(void **state) {
    (void)state;
    TextBuilder includes = {.arena = &fixture.arena};
    for (int i = 0; i < LIMIT_SHADER_ITEMS; i++) {
        put_file(string_format(&fixture.arena, "%d", i), "");
        text_appendf(&includes, "#include \"%d\"\n", i);
    }
    expect_output(includes.chars, "");
    put_file("more", "");
    text_appendf(&includes, "#include \"more\"\n");
    expect_message(includes.chars, "limit");
}

#define TEST(name) cmocka_unit_test_teardown(name, reset)

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        TEST(splits_numbers_and_punctuators),
        TEST(accepts_encodings_and_line_endings),
        TEST(names_the_cause_of_a_stray_character),
        TEST(rescans_without_recursing),
        TEST(pastes_and_stringifies),
        TEST(evaluates_conditions),
        TEST(locates_invalid_directives),
        TEST(locates_macro_tokens),
        TEST(resolves_includes),
        TEST(lists_pragmas_of_live_branches),
        TEST(limits_nesting),
        TEST(limits_includes),
        TEST(limits_expansion),
        TEST(limits_names_and_parameters),
        TEST(limits_file_lookups),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
