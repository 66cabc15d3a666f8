// Reads the pragmas that configure a pass: its entry points, its shader model and its keywords.
#include <string.h>

#include "base/limits.h"
#include "shaderlab/pass_code.h"

enum { MAX_SHORTCUT_SETS = 9, MAX_SHORTCUT_SET_SIZE = 5 };

#define OPTIONAL(keyword) {"", keyword}
#define LIGHT_TYPES {"POINT", "DIRECTIONAL", "SPOT", "POINT_COOKIE", "DIRECTIONAL_COOKIE"}
#define LIGHTMAP_SETS                                                                              \
    OPTIONAL("LIGHTPROBE_SH"), OPTIONAL("LIGHTMAP_ON"), OPTIONAL("DYNAMICLIGHTMAP_ON"),            \
        OPTIONAL("DIRLIGHTMAP_COMBINED")
#define MIXED_LIGHT_SETS OPTIONAL("SHADOWS_SHADOWMASK"), OPTIONAL("LIGHTMAP_SHADOW_MIXING")
#define SHADOWED_LIGHT_SETS                                                                        \
    LIGHT_TYPES, {"", "SHADOWS_SCREEN", "SHADOWS_DEPTH", "SHADOWS_CUBE"},                          \
        OPTIONAL("SHADOWS_SOFT"), MIXED_LIGHT_SETS

// The keyword sets of Unity's multi_compile_* shortcuts. The first prefix that matches applies, so
// "fwdbase" also covers "fwdbase_fullshadows". variant_space.c has the constraints between sets.
static const struct {
    const char *prefix;
    KeywordOrigin origin;
    const char *sets[MAX_SHORTCUT_SETS][MAX_SHORTCUT_SET_SIZE];
} SHORTCUTS[] = {
    {"multi_compile_fwdbasealpha",
     KEYWORDS_LIGHTING,
     {{"DIRECTIONAL"},
      LIGHTMAP_SETS,
      OPTIONAL("LIGHTMAP_SHADOW_MIXING"),
      OPTIONAL("VERTEXLIGHT_ON")}},
    {"multi_compile_fwdbase",
     KEYWORDS_LIGHTING,
     {{"DIRECTIONAL"},
      LIGHTMAP_SETS,
      MIXED_LIGHT_SETS,
      OPTIONAL("SHADOWS_SCREEN"),
      OPTIONAL("VERTEXLIGHT_ON")}},
    {"multi_compile_fwdadd_fullshadows", KEYWORDS_LIGHTING, {SHADOWED_LIGHT_SETS}},
    {"multi_compile_fwdadd", KEYWORDS_LIGHTING, {LIGHT_TYPES}},
    {"multi_compile_lightpass", KEYWORDS_LIGHTING, {SHADOWED_LIGHT_SETS}},
    {"multi_compile_prepassfinal",
     KEYWORDS_LIGHTING,
     {LIGHTMAP_SETS, OPTIONAL("SHADOWS_SHADOWMASK"), OPTIONAL("UNITY_HDR_ON")}},
    {"multi_compile_shadowcaster", KEYWORDS_SHORTCUT, {{"SHADOWS_DEPTH", "SHADOWS_CUBE"}}},
    {"multi_compile_fog", KEYWORDS_SHORTCUT, {{"", "FOG_LINEAR", "FOG_EXP", "FOG_EXP2"}}},
    {"multi_compile_particles", KEYWORDS_SHORTCUT, {OPTIONAL("SOFTPARTICLES_ON")}},
    {"multi_compile_instancing", KEYWORDS_SHORTCUT, {OPTIONAL("INSTANCING_ON")}},
    {"multi_compile_shadowcollector",
     KEYWORDS_SHORTCUT,
     {OPTIONAL("SHADOWS_SPLIT_SPHERES"), OPTIONAL("SHADOWS_SINGLE_CASCADE")}},
};

// Unity raises the #pragma target of a program to the lowest that has all its stages.
static const struct {
    const char *pragma;
    const char *min_target;
} STAGES[IR_STAGE_COUNT] = {
    [IR_STAGE_VERTEX] = {"vertex", ""},     [IR_STAGE_HULL] = {"hull", "46"},
    [IR_STAGE_DOMAIN] = {"domain", "46"},   [IR_STAGE_GEOMETRY] = {"geometry", "40"},
    [IR_STAGE_FRAGMENT] = {"fragment", ""},
};

// Options of a shortcut that exclude a keyword.
static const struct {
    const char *word;
    const char *keyword;
} SHORTCUT_OPTIONS[] = {
    {"noshadow", "SHADOWS_SCREEN"},
    {"noshadow", "SHADOWS_DEPTH"},
    {"noshadow", "SHADOWS_CUBE"},
    {"noshadowmask", "SHADOWS_SHADOWMASK"},
    {"novertexlight", "VERTEXLIGHT_ON"},
    {"nolightmap", "LIGHTMAP_ON"},
    {"nodynlightmap", "DYNAMICLIGHTMAP_ON"},
    {"nodirlightmap", "DIRLIGHTMAP_COMBINED"},
};

typedef struct {
    Arena *arena;
    Arena *scratch;
    ShaderPass *pass;
    Diagnostics *diagnostics;
    Map skipped; // keywords
    Map declared_sets;
    int keyword_count;
    Pragma surface; // the last, if there is any
    bool failed;
} PragmaReader;

static bool has_operand(Pragma pragma, const char *word) {
    for (int i = 1; i < pragma.count; i++) {
        if (text_equals_string(pragma.tokens[i].text, word)) {
            return true;
        }
    }
    return false;
}

static void skip_keyword(PragmaReader *reader, Text keyword) {
    map_put(reader->scratch, &reader->skipped, keyword, reader);
}

static void add_keyword(PragmaReader *reader, KeywordSet *set, Text keyword, SourcePos pos) {
    if (++reader->keyword_count <= LIMIT_SHADER_ITEMS) {
        ARRAY_PUSH(reader->arena, set, text_copy(reader->arena, keyword));
    } else if (!reader->failed) {
        report_error(reader->diagnostics, pos, "limit", "a pass may declare at most %d keywords",
                     LIMIT_SHADER_ITEMS);
        reader->failed = true;
    }
}

// An include block and a program often repeat a pragma, which declares no further variants.
static void add_unique_set(PragmaReader *reader, KeywordSet set) {
    TextBuilder key = {.arena = reader->scratch};
    for (int i = 0; i < set.count; i++) {
        text_appendf(&key, "%s ", set.items[i]);
    }
    if (set.count && !map_get(&reader->declared_sets, text_from(key.chars))) {
        map_put(reader->scratch, &reader->declared_sets, text_from(key.chars), reader);
        ARRAY_PUSH(reader->arena, &reader->pass->keyword_sets, set);
    }
}

static void add_shortcut(PragmaReader *reader, int shortcut, Pragma pragma) {
    for (int i = 0; i < MAX_SHORTCUT_SETS && SHORTCUTS[shortcut].sets[i][0]; i++) {
        const char *const *keywords = SHORTCUTS[shortcut].sets[i];
        KeywordSet set = {.origin = SHORTCUTS[shortcut].origin};
        for (int j = 0; j < MAX_SHORTCUT_SET_SIZE && keywords[j]; j++) {
            add_keyword(reader, &set, text_from(keywords[j]), pragma.tokens->pos);
        }
        add_unique_set(reader, set);
    }
    for (int i = 0; i < COUNT_OF(SHORTCUT_OPTIONS); i++) {
        if (has_operand(pragma, SHORTCUT_OPTIONS[i].word)) {
            skip_keyword(reader, text_from(SHORTCUT_OPTIONS[i].keyword));
        }
    }
}

static void add_keyword_set(PragmaReader *reader, const char *kind, Pragma pragma) {
    KeywordSet set = {};
    for (int i = 1; i < pragma.count; i++) {
        if (pragma.tokens[i].kind != TOKEN_IDENTIFIER) {
            continue;
        }
        const char *keyword = text_copy(reader->scratch, pragma.tokens[i].text);
        bool is_none = !keyword[strspn(keyword, "_")];
        add_keyword(reader, &set, text_from(is_none ? "" : keyword), pragma.tokens[i].pos);
    }
    if (set.count == 1 && !string_starts_with(kind, "multi_compile")) {
        const char *only = set.items[0];
        set.items[0] = "";
        ARRAY_PUSH(reader->arena, &set, only);
    }
    add_unique_set(reader, set);
}

static void read_keywords(PragmaReader *reader, const char *name, Pragma pragma) {
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (string_starts_with(name, SHORTCUTS[i].prefix)) {
            add_shortcut(reader, i, pragma);
            return;
        }
    }
    if (string_starts_with(name, "multi_compile") || string_starts_with(name, "shader_feature") ||
        string_starts_with(name, "dynamic_branch")) {
        add_keyword_set(reader, name, pragma);
    } else if (string_equals(name, "skip_variants")) {
        for (int i = 1; i < pragma.count; i++) {
            skip_keyword(reader, pragma.tokens[i].text);
        }
    }
}

static void drop_skipped_keywords(PragmaReader *reader) {
    ShaderPass *pass = reader->pass;
    int kept_sets = 0;
    for (int i = 0; i < pass->keyword_sets.count; i++) {
        KeywordSet set = pass->keyword_sets.items[i];
        int kept = 0;
        for (int j = 0; j < set.count; j++) {
            if (!map_get(&reader->skipped, text_from(set.items[j]))) {
                set.items[kept++] = set.items[j];
            }
        }
        set.count = kept;
        if (kept) {
            pass->keyword_sets.items[kept_sets++] = set;
        }
    }
    pass->keyword_sets.count = kept_sets;
}

static void read_entry(PragmaReader *reader, Pragma pragma, HlslEntry *entry) {
    if (pragma.count < 2 || pragma.tokens[1].kind != TOKEN_IDENTIFIER) {
        report_error(reader->diagnostics, pragma.tokens->pos, "syntax",
                     "#pragma %.*s needs a function name", TEXT_ARGS(pragma.tokens->text));
        return;
    }
    *entry = (HlslEntry){text_copy(reader->arena, pragma.tokens[1].text), pragma.tokens[1].pos};
}

// "3.5" is 35.
static void read_target(PragmaReader *reader, Pragma pragma) {
    const Token *model = &pragma.tokens[pragma.count > 1];
    if (model->kind == TOKEN_NUMBER && model->text.length == 3 && model->text.chars[1] == '.') {
        reader->pass->code->target =
            string_format(reader->arena, "%c%c", model->text.chars[0], model->text.chars[2]);
    }
}

static void reject_unsupported_stage(PragmaReader *reader, const Token *name) {
    Text stage = name->text;
    if (text_equals_string(stage, "raytracing")) {
        report_unsupported(reader->diagnostics, name->pos, "ray tracing is not supported");
    } else if (text_equals_string(stage, "kernel")) {
        report_unsupported(reader->diagnostics, name->pos, "compute shaders are not supported");
    } else {
        return;
    }
    reader->failed = true;
}

// Unity passes unknown pragmas to the compiler, which ignores them.
static void read_pragma(PragmaReader *reader, Pragma pragma) {
    const char *name = text_copy(reader->scratch, pragma.tokens->text);
    for (IrStageKind stage = 0; stage < IR_STAGE_COUNT; stage++) {
        if (string_equals(name, STAGES[stage].pragma)) {
            read_entry(reader, pragma, &reader->pass->code->entries[stage]);
            return;
        }
    }
    if (string_equals(name, "surface")) {
        reader->surface = pragma;
    } else if (string_equals(name, "target")) {
        read_target(reader, pragma);
    } else if (string_equals(name, "only_renderers")) {
        reader->pass->code->excludes_d3d11 |= !has_operand(pragma, "d3d11");
    } else if (string_equals(name, "exclude_renderers")) {
        reader->pass->code->excludes_d3d11 |= has_operand(pragma, "d3d11");
    } else {
        reject_unsupported_stage(reader, pragma.tokens);
        read_keywords(reader, name, pragma);
    }
}

// Under #line, a pragma's tokens would not outlive the scan.
static Pragma copy_pragma(Arena *arena, Pragma pragma) {
    Token *tokens = arena_copy(arena, pragma.tokens, (size_t)pragma.count, sizeof(Token));
    return (Pragma){tokens, pragma.count};
}

static PragmaList scan_blocks(PragmaReader *reader, bool through_all_includes) {
    const PassCode *code = reader->pass->code;
    Preprocessor *preprocessor =
        create_platform_preprocessor(reader->scratch, &code->owner->sources, reader->diagnostics);
    if (through_all_includes) {
        preprocessor_scan_all_includes(preprocessor);
    }
    PragmaList pragmas = {};
    for (int i = 0; i < code->blocks.count; i++) {
        preprocessor_scan_pragmas(preprocessor, code->blocks.items[i].source, &pragmas);
    }
    return pragmas;
}

static const Token *find_entry_pragma(const PragmaList *pragmas) {
    for (int i = 0; i < pragmas->count; i++) {
        const Token *name = pragmas->items[i].tokens;
        if (text_equals_string(name->text, "vertex") || text_equals_string(name->text, "surface")) {
            return name;
        }
    }
    return nullptr;
}

// If the program has no entry-point pragma, the pragmas of its plain includes are read too.
static PragmaList list_pragmas(PragmaReader *reader) {
    PragmaList pragmas = scan_blocks(reader, false);
    if (find_entry_pragma(&pragmas)) {
        return pragmas;
    }
    pragmas = scan_blocks(reader, true);
    const Token *entry = find_entry_pragma(&pragmas);
    if (entry && !entry->in_library) {
        report_warning(reader->diagnostics, entry->pos, "included-pragma",
                       "this works here, but Unity reads an include's pragmas only through "
                       "#include_with_pragmas");
    }
    return pragmas;
}

static void check_stages(PassCode *code, Diagnostics *diagnostics) {
    for (IrStageKind stage = 0; stage < IR_STAGE_COUNT; stage++) {
        if (code->entries[stage].name && strcmp(code->target, STAGES[stage].min_target) < 0) {
            code->target = STAGES[stage].min_target;
        }
    }
    HlslEntry hull = code->entries[IR_STAGE_HULL];
    HlslEntry domain = code->entries[IR_STAGE_DOMAIN];
    if (!hull.name != !domain.name) {
        report_error(diagnostics, hull.name ? hull.pos : domain.pos, "no-entry",
                     "tessellation needs both #pragma hull NAME and #pragma domain NAME");
    }
}

void read_pragmas(ShaderPass *pass, const Surface **surface, Diagnostics *diagnostics) {
    PassCode *code = pass->code;
    Arena scratch = {};
    PragmaReader reader = {&code->owner->arena, &scratch, pass, diagnostics};
    PragmaList pragmas = list_pragmas(&reader);
    code->target = "25";
    for (int i = 0; i < pragmas.count && !reader.failed; i++) {
        read_pragma(&reader, pragmas.items[i]);
    }
    check_stages(code, diagnostics);
    drop_skipped_keywords(&reader);
    if (surface && reader.surface.count) {
        *surface =
            parse_surface(reader.arena, copy_pragma(reader.arena, reader.surface), diagnostics);
    }
    arena_free(&scratch);
}

bool pass_declares_keyword(const ShaderPass *pass, const char *keyword) {
    for (int i = 0; i < pass->keyword_sets.count; i++) {
        const KeywordSet *set = &pass->keyword_sets.items[i];
        for (int j = 0; j < set->count; j++) {
            if (string_equals(set->items[j], keyword)) {
                return true;
            }
        }
    }
    return false;
}
