// Reads ShaderLab's structure: Shader, Category, SubShader and the passes. The whole file has been
// lexed as HLSL would be, so a block of code is just a slice of its tokens.
#include "shaderlab/syntax.h"

#include "base/limits.h"
#include "hlsl/preprocess/characters.h"
#include "shaderlab/parser.h"

static const Enumerator PROGRAM_WORDS[] = {
    {"CGPROGRAM", LANGUAGE_CG},
    {"HLSLPROGRAM", LANGUAGE_HLSL},
    {"GLSLPROGRAM", LANGUAGE_GLSL},
    {nullptr, 0},
};

static const Enumerator INCLUDE_WORDS[] = {
    {"CGINCLUDE", LANGUAGE_CG},
    {"HLSLINCLUDE", LANGUAGE_HLSL},
    {"GLSLINCLUDE", LANGUAGE_GLSL},
    {nullptr, 0},
};

// In the order of Language.
static const Enumerator END_WORDS[] = {
    {"ENDCG", LANGUAGE_CG},
    {"ENDHLSL", LANGUAGE_HLSL},
    {"ENDGLSL", LANGUAGE_GLSL},
    {nullptr, 0},
};

// Code

static bool matches_any(const Token *token, const Enumerator *words) {
    for (; token->kind == TOKEN_IDENTIFIER && words->word; words++) {
        if (text_equals_ignore_case(token->text, words->word)) {
            return true;
        }
    }
    return false;
}

static bool stops_code(const Token *token) {
    bool is_open_comment = token->kind == TOKEN_INVALID && token->text.chars[0] == '/';
    return token->kind == TOKEN_END || is_open_comment || matches_any(token, END_WORDS) ||
           matches_any(token, PROGRAM_WORDS);
}

// code = {token} end-word, after its opening word
static CodeBlock parse_code(Parser *parser, const Enumerator *opening_word) {
    int opening_index = parser->next - 1;
    const Token *opening = &parser->source->tokens[opening_index];
    while (!stops_code(peek_token(parser))) {
        take_token(parser);
    }
    const Token *end = peek_token(parser);
    CodeBlock block = {
        .language = (Language)opening_word->value,
        .source = source_slice(parser->arena, parser->source, opening_index, parser->next),
        .pos = opening->pos,
    };
    const char *end_word = END_WORDS[block.language].word;
    if (end->kind == TOKEN_INVALID) {
        report_invalid_token(parser->diagnostics, end);
        parser->failed = true;
    } else if (!accept_enumerator(parser, END_WORDS)) {
        parser_fail(parser, opening->pos, "syntax", "this %s has no %s", opening_word->word,
                    end_word);
    } else if (!text_equals_ignore_case(end->text, end_word)) {
        report_warning(parser->diagnostics, end->pos, "mismatched-end",
                       "%s ends with %s; this works here, but Unity may not accept it",
                       opening_word->word, end_word);
    }
    return block;
}

// Commands

static void count_item(Parser *parser, SourcePos pos) {
    if (++parser->item_count > LIMIT_SHADER_ITEMS) {
        parser_fail(parser, pos, "limit", "a shader may have at most %d tags and include blocks",
                    LIMIT_SHADER_ITEMS);
    }
}

// word = string | name [("+" | "-") number]
static const char *parse_tag_word(Parser *parser, const char *format) {
    const Token *first = peek_token(parser);
    if (!accept_kind(parser, TOKEN_IDENTIFIER)) {
        return expect_string(parser, format);
    }
    bool has_offset = (accept_kind(parser, TOKEN_PLUS) || accept_kind(parser, TOKEN_MINUS)) &&
                      accept_kind(parser, TOKEN_NUMBER);
    return spell_tokens(parser->arena, first, has_offset ? 3 : 1);
}

// "Tags" "{" {word "=" word} "}"
static void parse_tags(Parser *parser, ShaderTags *tags) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        ShaderTag tag = {.pos = peek_token(parser)->pos};
        if (peek_token(parser)->kind == TOKEN_COMMA) {
            parser_fail(parser, tag.pos, "syntax", "tags are separated by spaces, not by commas");
        }
        tag.key = parse_tag_word(parser, "expected a tag name in quotes, but found '%s'");
        expect_kind(parser, TOKEN_EQUAL);
        tag.value = parse_tag_word(parser, "expected a tag value in quotes, but found '%s'");
        count_item(parser, tag.pos);
        ARRAY_PUSH(parser->arena, tags, tag);
    }
}

// "PackageRequirements" "{" {string [":" string]} "}"
static void parse_package_requirements(Parser *parser, Scope *scope) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        const char *package =
            expect_string(parser, "expected a package name in quotes, but found '%s'");
        scope->requires_hdrp |= string_ends_with_ignore_case(package, ".high-definition");
        if (accept_kind(parser, TOKEN_COLON)) {
            expect_string(parser, "expected a version range in quotes, but found '%s'");
        }
    }
}

static bool parse_include_block(Parser *parser, Scope *scope) {
    const Enumerator *word = accept_enumerator(parser, INCLUDE_WORDS);
    if (word) {
        CodeBlock block = parse_code(parser, word);
        count_item(parser, block.pos);
        ARRAY_PUSH(parser->arena, &scope->includes, block);
    }
    return word != nullptr;
}

// Parses a command that Category, SubShader and Pass all allow. Returns false if there is none.
static bool parse_scope_command(Parser *parser, Scope *scope) {
    if (accept_word(parser, "Tags")) {
        parse_tags(parser, &scope->tags);
    } else if (accept_word(parser, "LOD")) {
        expect_number(parser);
    } else if (accept_word(parser, "PackageRequirements")) {
        parse_package_requirements(parser, scope);
    } else if (accept_word(parser, "Name")) {
        scope->name = expect_string(parser, "expected a pass name in quotes, but found '%s'");
    } else {
        return parse_include_block(parser, scope) || parse_state_command(parser, scope) ||
               parse_fixed_command(parser, scope);
    }
    return true;
}

// Passes

// pass = "{" {command | program} "}"
static void parse_pass(Parser *parser, PassSyntax *pass_syntax) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        SourcePos pos = peek_token(parser)->pos;
        const Enumerator *program = accept_enumerator(parser, PROGRAM_WORDS);
        if (program && pass_syntax->program.source) {
            parser_fail(parser, pos, "syntax",
                        "a Pass may hold only one program; start another Pass");
        } else if (program) {
            pass_syntax->program = parse_code(parser, program);
        } else if (!parse_scope_command(parser, &pass_syntax->scope)) {
            fail_expecting(
                parser, "expected a command, CGPROGRAM or the Pass's closing '}', but found '%s'");
        }
    }
}

// grab = "{" {string | command} "}"
static void parse_grab_pass(Parser *parser, PassSyntax *pass_syntax) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        if (!parse_scope_command(parser, &pass_syntax->scope)) {
            const char *name =
                expect_string(parser, "expected a texture name in quotes, but found '%s'");
            pass_syntax->target = name[0] ? name : nullptr;
        }
    }
}

// A SubShader's commands apply to the passes after them, so that two surface programs can differ.
// This moves the commands read so far into a new scope, and returns it. Tags, include blocks and
// commands after the last pass stay in the SubShader's scope, and apply to every pass.
static const Scope *split_command_scope(Parser *parser, SubShader *subshader) {
    Scope *subshader_scope = &subshader->scope;
    Scope *commands = arena_copy(parser->arena, subshader_scope, 1, sizeof(Scope));
    *subshader_scope = (Scope){.parent = commands->parent,
                               .tags = commands->tags,
                               .includes = commands->includes,
                               .requires_hdrp = commands->requires_hdrp};
    const PassSyntaxList *passes = &subshader->passes;
    commands->parent =
        passes->count ? passes->items[passes->count - 1]->scope.parent : subshader_scope;
    commands->tags.count = 0;
    commands->includes.count = 0;
    return commands;
}

static PassSyntax *add_pass_syntax(Parser *parser, SubShader *subshader, PassKind kind,
                                   SourcePos pos) {
    PassSyntax *pass_syntax = ARENA_NEW(parser->arena, PassSyntax);
    *pass_syntax = (PassSyntax){
        .kind = kind, .pos = pos, .scope.parent = split_command_scope(parser, subshader)};
    if (++parser->pass_count > LIMIT_PASSES) {
        parser_fail(parser, pos, "limit", "a shader may have at most %d passes", LIMIT_PASSES);
    }
    ARRAY_PUSH(parser->arena, &subshader->passes, pass_syntax);
    return pass_syntax;
}

// subshader = "{" {"Pass" pass | "GrabPass" grab | "UsePass" string | program | command} "}"
static void parse_subshader(Parser *parser, SubShader *subshader) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        SourcePos pos = peek_token(parser)->pos;
        const Enumerator *program = accept_enumerator(parser, PROGRAM_WORDS);
        if (program) {
            CodeBlock code = parse_code(parser, program);
            add_pass_syntax(parser, subshader, PASS_KIND_SURFACE, pos)->program = code;
        } else if (accept_word(parser, "Pass")) {
            parse_pass(parser, add_pass_syntax(parser, subshader, PASS_KIND_REGULAR, pos));
        } else if (accept_word(parser, "GrabPass")) {
            parse_grab_pass(parser, add_pass_syntax(parser, subshader, PASS_KIND_GRAB, pos));
        } else if (accept_word(parser, "UsePass")) {
            const char *target =
                expect_string(parser, "expected SHADER/PASS in quotes, but found '%s'");
            add_pass_syntax(parser, subshader, PASS_KIND_USE, pos)->target = target;
        } else if (!parse_scope_command(parser, &subshader->scope)) {
            fail_expecting(
                parser, "expected Pass, a command or the SubShader's closing '}', but found '%s'");
        }
    }
}

// The shader

static bool accept_subshader(Parser *parser, ShaderSyntax *syntax, const Scope *parent) {
    SourcePos pos = peek_token(parser)->pos;
    if (!accept_word(parser, "SubShader")) {
        return false;
    }
    SubShader *subshader = ARENA_NEW(parser->arena, SubShader);
    *subshader = (SubShader){.pos = pos, .scope.parent = parent};
    parse_subshader(parser, subshader);
    if (!subshader->passes.count) {
        parser_fail(parser, pos, "syntax", "this SubShader has no Pass");
    }
    ARRAY_PUSH(parser->arena, &syntax->subshaders, subshader);
    return true;
}

// category = "{" {"SubShader" subshader | command} "}"
static void parse_category(Parser *parser, ShaderSyntax *syntax) {
    Scope *scope = ARENA_NEW(parser->arena, Scope);
    scope->parent = &syntax->scope;
    int subshader_count = syntax->subshaders.count;
    const Token *opening = open_block(parser);
    while (block_continues(parser, opening)) {
        if (!accept_subshader(parser, syntax, scope) && !parse_scope_command(parser, scope)) {
            fail_expecting(
                parser,
                "expected SubShader, a command or the Category's closing '}', but found '%s'");
        }
    }
    if (syntax->subshaders.count == subshader_count) {
        parser_fail(parser, opening->pos, "syntax", "this Category has no SubShader");
    }
}

// "Fallback" ("Off" | string ["," number])
static void parse_fallback(Parser *parser, ShaderSyntax *syntax) {
    syntax->fallback_pos = peek_token(parser)->pos;
    bool is_off = accept_word(parser, "Off") || accept_word(parser, "False");
    const char *name =
        is_off ? ""
               : expect_string(parser, "expected Off or a shader name in quotes, but found '%s'");
    syntax->fallback = name[0] && !string_equals_ignore_case(name, "Off") ? name : nullptr;
    if (accept_kind(parser, TOKEN_COMMA)) {
        expect_number(parser); // a level of detail, from before Unity 3
    }
}

static void parse_shader_item(Parser *parser, ShaderSyntax *syntax, Shader *shader) {
    if (accept_word(parser, "Properties")) {
        parse_properties(parser, shader);
    } else if (accept_word(parser, "Category")) {
        parse_category(parser, syntax);
    } else if (accept_word(parser, "Fallback")) {
        parse_fallback(parser, syntax);
    } else if (accept_word(parser, "CustomEditor")) {
        syntax->has_custom_editor = true;
        expect_string(parser, "expected a class name in quotes, but found '%s'");
    } else if (accept_word(parser, "CustomEditorForRenderPipeline")) {
        syntax->has_custom_editor = true;
        expect_string(parser, "expected a class name in quotes, but found '%s'");
        expect_string(parser, "expected a pipeline name in quotes, but found '%s'");
    } else if (accept_word(parser, "Dependency")) {
        expect_string(parser, "expected a dependency name in quotes, but found '%s'");
        expect_kind(parser, TOKEN_EQUAL);
        expect_string(parser, "expected a shader name in quotes, but found '%s'");
    } else if (!accept_subshader(parser, syntax, &syntax->scope) &&
               !parse_include_block(parser, &syntax->scope)) {
        fail_expecting(
            parser,
            "expected Properties, SubShader, Fallback or the Shader's closing '}', but found '%s'");
    }
}

static void expect_end(Parser *parser) {
    skip_upgrade_notes(parser);
    // Some tools pad a file with zero bytes.
    while (peek_token(parser)->kind == TOKEN_INVALID && !peek_token(parser)->text.chars[0]) {
        take_token(parser);
    }
    const Token *token = peek_token(parser);
    if (accept_word(parser, "Shader")) {
        parser_fail(parser, token->pos, "syntax", "a file may hold only one Shader");
    } else if (token->kind == TOKEN_RIGHT_BRACE) {
        parser_fail(parser, token->pos, "syntax", "unmatched '}'");
    } else if (token->kind != TOKEN_END) {
        fail_expecting(parser, "expected nothing after the Shader's closing '}', but found '%s'");
    }
}

// shader = "Shader" string "{" {item} "}"
ShaderSyntax *parse_shader(Arena *arena, const Source *source, Shader *shader,
                           Diagnostics *diagnostics) {
    Parser *parser = &(Parser){.arena = arena, .diagnostics = diagnostics, .source = source};
    ShaderSyntax *syntax = ARENA_NEW(arena, ShaderSyntax);
    skip_upgrade_notes(parser);
    syntax->pos = peek_token(parser)->pos;
    if (!accept_word(parser, "Shader")) {
        report_foreign_source(parser);
    }
    shader->name = expect_string(parser, "expected a shader name in quotes, but found '%s'");
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        parse_shader_item(parser, syntax, shader);
    }
    expect_end(parser);
    if (!syntax->subshaders.count && !syntax->fallback) {
        parser_fail(parser, syntax->pos, "syntax", "this shader has no SubShader");
    }
    return parser->failed ? nullptr : syntax;
}

PassSyntax *parse_generated_pass(Arena *arena, const Source *source, const Scope *parent,
                                 Diagnostics *diagnostics) {
    Parser *parser = &(Parser){.arena = arena, .diagnostics = diagnostics, .source = source};
    PassSyntax *pass_syntax = ARENA_NEW(arena, PassSyntax);
    *pass_syntax = (PassSyntax){
        .kind = PASS_KIND_REGULAR, .pos = take_token(parser)->pos, .scope.parent = parent};
    parse_pass(parser, pass_syntax);
    return parser->failed ? nullptr : pass_syntax;
}

// Inheritance

static void override_values(StateValue *values, const StateValue *own, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = own[i].is_set ? own[i] : values[i];
    }
}

Scope flatten_scope(Arena *arena, const Scope *scope) {
    Scope flat = scope->parent ? flatten_scope(arena, scope->parent) : (Scope){};
    for (int i = 0; i < scope->tags.count; i++) {
        ARRAY_PUSH(arena, &flat.tags, scope->tags.items[i]);
    }
    for (int i = 0; i < scope->includes.count; i++) {
        ARRAY_PUSH(arena, &flat.includes, scope->includes.items[i]);
    }
    for (int i = 0; i < COLOR_COUNT; i++) {
        flat.colors[i] = scope->colors[i].is_set ? scope->colors[i] : flat.colors[i];
    }
    override_values(flat.state, scope->state, STATE_COUNT);
    override_values(flat.stage_uv_sets, scope->stage_uv_sets, TEXTURE_STAGE_COUNT);
    flat.stages = scope->stages.count ? scope->stages : flat.stages;
    flat.name = scope->name ? scope->name : flat.name;
    flat.requires_hdrp |= scope->requires_hdrp;
    return flat;
}
