// Builds an Outline by matching token patterns. Brackets are paired first, in one pass, so that no
// pattern scans a block twice.
#include "shaderlab/outline.h"

#include <string.h>

#include "base/map.h"

constexpr int UNMATCHED = -1;

typedef struct {
    Arena *arena;
    const Source *source;
    const Token *tokens;
    int *closing_indices; // for each '{', '(' and '[': the index of its partner, or UNMATCHED
    Map pragma_words;
    Outline outline;
} OutlineParser;

// Tokens

static bool is_one_of(const Token *token, const char *const *words, int word_count) {
    for (int i = 0; i < word_count; i++) {
        if (text_equals_string(token->text, words[i])) {
            return true;
        }
    }
    return false;
}

static bool is_word(const Token *token, const char *word) {
    return token->kind == TOKEN_IDENTIFIER && text_equals_ignore_case(token->text, word);
}

bool token_is_name(const Token *token) {
    static const char *const keywords[] = {"return", "else",   "if",   "for",    "while",
                                           "do",     "switch", "case", "discard"};
    return token->kind == TOKEN_IDENTIFIER && !is_one_of(token, keywords, COUNT_OF(keywords));
}

static bool is_qualifier(const Token *token) {
    static const char *const qualifiers[] = {
        "inline", "static", "const", "uniform",   "precise",      "extern",
        "in",     "out",    "inout", "row_major", "column_major", "nointerpolation"};
    return is_one_of(token, qualifiers, COUNT_OF(qualifiers));
}

BlockMarker token_get_block_marker(const Token *token) {
    if (is_word(token, "CGPROGRAM") || is_word(token, "HLSLPROGRAM")) {
        return MARKER_PROGRAM;
    }
    if (is_word(token, "CGINCLUDE") || is_word(token, "HLSLINCLUDE")) {
        return MARKER_INCLUDE;
    }
    return is_word(token, "ENDCG") || is_word(token, "ENDHLSL") ? MARKER_END : MARKER_NONE;
}

ForeignLanguage token_get_foreign_language(const Token *token) {
    static const struct {
        const char *spelling;
        ForeignLanguage language;
    } markers[] = {
        {"UnityEngine", FOREIGN_CSHARP},
        {"UnityEditor", FOREIGN_CSHARP},
        {"MonoBehaviour", FOREIGN_CSHARP},
        {"GetComponent", FOREIGN_CSHARP},
        {"OnRenderImage", FOREIGN_CSHARP},
        {"SetFloat", FOREIGN_CSHARP},
        {"SetVector", FOREIGN_CSHARP},
        {"\"m_SGVersion\"", FOREIGN_SHADER_GRAPH},
        {"\"m_SerializableNodes\"", FOREIGN_SHADER_GRAPH},
        {"\"m_SerializedProperties\"", FOREIGN_SHADER_GRAPH},
        {"mainImage", FOREIGN_GLSL},
        {"gl_FragColor", FOREIGN_GLSL},
        {"gl_Position", FOREIGN_GLSL},
        {"numthreads", FOREIGN_COMPUTE},
        {"m_SavedProperties", FOREIGN_MATERIAL},
    };
    for (int i = 0; i < COUNT_OF(markers); i++) {
        if (text_equals_string(token->text, markers[i].spelling)) {
            return markers[i].language;
        }
    }
    return FOREIGN_NONE;
}

static bool is_word_character(char character) {
    char lower = (char)(character | 0x20);
    return (lower >= 'a' && lower <= 'z') || (character >= '0' && character <= '9') ||
           character == '_';
}

const Source *outline_lex(Arena *arena, Text text) {
    char *copy = text_copy(arena, text);
    // The lexer would copy a name that a backslash continues, and so lose its offset.
    for (int i = 1; i < text.length; i++) {
        if (copy[i] == '\\' && is_word_character(copy[i - 1])) {
            copy[i] = '`';
        }
    }
    // No "/*" after the last "*/" is terminated. In prose it is a wildcard, as in "Assets/*.mat".
    for (int i = text.length - 2; i >= 0 && memcmp(copy + i, "*/", 2) != 0; i--) {
        if (memcmp(copy + i, "/*", 2) == 0 && (i == 0 || copy[i - 1] != '/')) {
            copy[i] = '`';
        }
    }
    Source *source = lex(arena, (Text){copy, text.length}, (SourcePos){"", 1, 1}, false);
    source->text = (Text){copy, text.length}; // with any byte order mark, which the lexer skips
    return source;
}

OutlineRange token_get_range(const Source *source, const Token *token) {
    int start = (int)(token->text.chars - source->text.chars);
    return (OutlineRange){start, start + token->text.length};
}

// From the first token to the last, both included.
static OutlineRange get_range(const OutlineParser *parser, int first, int last) {
    return (OutlineRange){token_get_range(parser->source, &parser->tokens[first]).start,
                          token_get_range(parser->source, &parser->tokens[last]).end};
}

static void pair_brackets(OutlineParser *parser, TokenKind opening, TokenKind closing) {
    ARRAY(int) open_indices = {};
    for (int i = 0; i < parser->source->count; i++) {
        if (parser->tokens[i].kind == opening) {
            parser->closing_indices[i] = UNMATCHED;
            ARRAY_PUSH(parser->arena, &open_indices, i);
        } else if (parser->tokens[i].kind == closing && open_indices.count) {
            parser->closing_indices[open_indices.items[--open_indices.count]] = i;
        }
    }
}

// The index of the token that closes the bracket at `index`; UNMATCHED unless that is a `kind`.
static int find_closing(const OutlineParser *parser, int index, TokenKind kind) {
    return parser->tokens[index].kind == kind ? parser->closing_indices[index] : UNMATCHED;
}

// The index after the token at `index`, or after the whole bracketed group that it opens.
static int skip_group(const OutlineParser *parser, int index) {
    return MAX(index, parser->closing_indices[index]) + 1;
}

// Shaders

// "Shader" string "{"
static bool is_shader_head(const Token *token) {
    return is_word(token, "Shader") && token[1].kind == TOKEN_STRING &&
           token[2].kind == TOKEN_LEFT_BRACE;
}

static bool continues_shader(const Token *token) {
    return token->kind == TOKEN_RIGHT_BRACE || token_get_block_marker(token) == MARKER_END ||
           is_word(token, "Fallback") || is_word(token, "SubShader") || is_word(token, "Pass") ||
           is_word(token, "CustomEditor");
}

// The index of the shader's last token, before `limit`. Unbalanced braces must lose no code, so
// the shader then extends to the last '}'; if it is never closed, the result is UNMATCHED.
static int find_shader_end(const OutlineParser *parser, int head, int limit) {
    int closing = parser->closing_indices[head + 2];
    if (closing == UNMATCHED || closing >= limit) {
        return UNMATCHED;
    }
    bool is_in_block = false;
    for (int i = head; i < closing; i++) {
        BlockMarker marker = token_get_block_marker(&parser->tokens[i]);
        is_in_block = marker == MARKER_NONE ? is_in_block : marker != MARKER_END;
    }
    if (is_in_block || continues_shader(&parser->tokens[closing + 1])) {
        closing = limit - 1;
        while (parser->tokens[closing].kind != TOKEN_RIGHT_BRACE) {
            closing--;
        }
    }
    return closing;
}

// "Properties" "{" {... name "(" string ...} "}"
static void parse_properties_block(OutlineParser *parser, OutlineShader *shader, int head,
                                   int limit) {
    const Token *tokens = parser->tokens;
    int word = head + 3;
    while (word < limit && !is_word(&tokens[word], "Properties")) {
        word = skip_group(parser, word);
    }
    int closing = word < limit ? find_closing(parser, word + 1, TOKEN_LEFT_BRACE) : UNMATCHED;
    if (closing == UNMATCHED || closing >= limit) {
        return;
    }
    shader->properties = get_range(parser, word, closing);
    for (int i = word + 2; i < closing; i = skip_group(parser, i)) {
        if (tokens[i].kind == TOKEN_IDENTIFIER && tokens[i + 1].kind == TOKEN_LEFT_PAREN) {
            ARRAY_PUSH(parser->arena, &shader->property_names, tokens[i].text);
        }
    }
}

// `limit` is the index of the next shader's head, or of the end token.
static void parse_shader_outline(OutlineParser *parser, int head, int limit) {
    int last = find_shader_end(parser, head, limit);
    OutlineShader shader = {.name = token_get_string(&parser->tokens[head + 1]),
                            .range = get_range(parser, head, last == UNMATCHED ? head : last),
                            .body_start = get_range(parser, head, head + 2).end};
    if (head == 0) {
        shader.range.start = 0; // A file's opening comment is often its licence.
    }
    if (last == UNMATCHED || last == limit - 1) {
        shader.range.end = get_range(parser, limit, limit).start;
    }
    parse_properties_block(parser, &shader, head, limit);
    ARRAY_PUSH(parser->arena, &parser->outline.shaders, shader);
}

static void parse_shaders(OutlineParser *parser) {
    int previous_head = UNMATCHED;
    for (int i = 0; i <= parser->source->count; i++) {
        if (i == parser->source->count || is_shader_head(&parser->tokens[i])) {
            if (previous_head != UNMATCHED) {
                parse_shader_outline(parser, previous_head, i);
            }
            previous_head = i;
        }
    }
}

// Functions and globals

// Whether the name at `index` follows a type, as in `float x`.
static bool is_declarator(const OutlineParser *parser, int index) {
    return index > 0 && token_is_name(&parser->tokens[index - 1]) &&
           token_is_name(&parser->tokens[index]);
}

// The index of the first qualifier before the type at `type_index`.
static int find_declaration_start(const OutlineParser *parser, int type_index) {
    while (type_index > 0 && is_qualifier(&parser->tokens[type_index - 1])) {
        type_index--;
    }
    return type_index;
}

static const char *format_parameter_types(const OutlineParser *parser, int opening) {
    TextBuilder types = {.arena = parser->arena};
    text_append(&types, text_from(""));
    bool expects_type = true;
    for (int i = opening + 1; i < parser->closing_indices[opening]; i = skip_group(parser, i)) {
        const Token *token = &parser->tokens[i];
        if (token->kind == TOKEN_COMMA) {
            expects_type = true;
        } else if (expects_type && !is_qualifier(token)) {
            text_appendf(&types, "%s%.*s", types.length ? "," : "", TEXT_ARGS(token->text));
            expects_type = false;
        }
    }
    return types.chars;
}

static void collect_references(OutlineParser *parser, OutlineFunction *function, int first,
                               int last) {
    Map locals = {};
    for (int i = first; i < last; i++) {
        const Token *token = &parser->tokens[i];
        if (token->kind != TOKEN_IDENTIFIER || token->text.chars[0] != '_' ||
            token[-1].kind == TOKEN_DOT || token[1].kind == TOKEN_LEFT_PAREN) {
            continue;
        }
        // In `#ifdef _NAME` the name also follows an identifier, and is no uniform either.
        bool is_macro_test = text_equals_string(token[-2].text, "defined");
        if (is_declarator(parser, i) || is_macro_test) {
            map_put(parser->arena, &locals, token->text, parser);
        } else if (!map_get(&locals, token->text)) {
            OutlineReference reference = {token->text, text_from(""), text_from("")};
            if (token[-1].kind == TOKEN_LEFT_PAREN && token[-2].kind == TOKEN_IDENTIFIER) {
                reference.callee = token[-2].text;
            }
            if (token[1].kind == TOKEN_DOT) {
                reference.member = token[2].text;
            }
            ARRAY_PUSH(parser->arena, &function->references, reference);
        }
    }
}

// function = {qualifier} type name "(" parameters ")" [":" semantic] "{" ... "}"
// Returns the index of its last token, or UNMATCHED if no function is named at `name`.
static int parse_function_outline(OutlineParser *parser, int name) {
    const Token *tokens = parser->tokens;
    int body = find_closing(parser, name + 1, TOKEN_LEFT_PAREN) + 1;
    if (body == 0) {
        return UNMATCHED;
    }
    if (tokens[body].kind == TOKEN_COLON && tokens[body + 1].kind == TOKEN_IDENTIFIER) {
        body += 2;
    }
    int last = find_closing(parser, body, TOKEN_LEFT_BRACE);
    if (last == UNMATCHED) {
        return UNMATCHED;
    }
    OutlineFunction function = {
        .name = tokens[name].text,
        .parameter_types = format_parameter_types(parser, name + 1),
        .range = get_range(parser, find_declaration_start(parser, name - 1), last),
        .is_entry_point = map_get(&parser->pragma_words, tokens[name].text) != nullptr,
    };
    collect_references(parser, &function, name + 2, last);
    ARRAY_PUSH(parser->arena, &parser->outline.functions, function);
    return last;
}

static bool follows_declarator(const Token *token) {
    return token->kind == TOKEN_SEMICOLON || token->kind == TOKEN_COMMA ||
           token->kind == TOKEN_EQUAL || token->kind == TOKEN_LEFT_BRACKET;
}

// globals = {qualifier} type declarator {"," declarator} ";"
// Returns the index of the ';', or UNMATCHED if no declaration has its first name at `name`.
static int parse_globals(OutlineParser *parser, int name) {
    const Token *tokens = parser->tokens;
    int last = name + 1;
    if (!follows_declarator(&tokens[last])) {
        return UNMATCHED;
    }
    // Two names in a row are prose, or the next declaration.
    while (tokens[last].kind != TOKEN_SEMICOLON) {
        TokenKind kind = tokens[last].kind;
        bool leaves_group =
            kind == TOKEN_RIGHT_PAREN || kind == TOKEN_RIGHT_BRACKET || kind == TOKEN_RIGHT_BRACE;
        if (kind == TOKEN_END || leaves_group || is_declarator(parser, last)) {
            return UNMATCHED;
        }
        last = skip_group(parser, last);
    }
    int first = find_declaration_start(parser, name - 1);
    OutlineGlobal global = {
        .type = tokens[name - 1].text, .is_uniform = true, .range = get_range(parser, first, last)};
    for (int i = first; i < name; i++) {
        global.is_uniform &= !is_word(&tokens[i], "static") && !is_word(&tokens[i], "const");
    }
    for (int i = name; i < last; i = skip_group(parser, i)) {
        if (i == name || tokens[i - 1].kind == TOKEN_COMMA) {
            global.name = tokens[i].text;
            global.is_array = tokens[i + 1].kind == TOKEN_LEFT_BRACKET;
            ARRAY_PUSH(parser->arena, &parser->outline.globals, global);
        }
    }
    return last;
}

// The index of the last token of the line or the struct that begins at `index`, else `index`.
static int skip_other_code(const OutlineParser *parser, int index) {
    const Token *tokens = parser->tokens;
    if (tokens[index].kind == TOKEN_HASH && tokens[index].starts_line) {
        while (tokens[index + 1].kind != TOKEN_END && !tokens[index + 1].starts_line) {
            index++;
        }
    } else if (index >= 2 && text_equals_string(tokens[index - 2].text, "struct")) {
        index = MAX(index, find_closing(parser, index, TOKEN_LEFT_BRACE));
    }
    return index;
}

static void parse_declarations(OutlineParser *parser) {
    for (int i = 0; i < parser->source->count; i++) {
        TokenKind kind = parser->tokens[i].kind;
        if (is_declarator(parser, i)) {
            int last = parse_function_outline(parser, i);
            last = last == UNMATCHED ? parse_globals(parser, i) : last;
            i = MAX(i, last);
        } else if (kind == TOKEN_SEMICOLON || kind == TOKEN_HASH || kind == TOKEN_LEFT_BRACE ||
                   kind == TOKEN_RIGHT_BRACE) {
            parser->outline.has_other_code = true;
            i = skip_other_code(parser, i);
        }
    }
}

static void collect_pragma_words(OutlineParser *parser) {
    for (int i = 0; i < parser->source->directives.count; i++) {
        const Directive *directive = &parser->source->directives.items[i];
        for (int j = directive->first + 3;
             directive->kind == DIRECTIVE_PRAGMA && j < directive->end; j++) {
            map_put(parser->arena, &parser->pragma_words, parser->tokens[j].text, parser);
        }
    }
}

// Lists the code blocks and the invalid tokens, and identifies a foreign language.
static void scan_tokens(OutlineParser *parser) {
    Outline *outline = &parser->outline;
    for (int i = 0; i < parser->source->count; i++) {
        const Token *token = &parser->tokens[i];
        OutlineRange range = get_range(parser, i, i);
        BlockMarker marker = token_get_block_marker(token);
        if (marker != MARKER_NONE && outline->blocks.count) {
            OutlineRange *previous = &outline->blocks.items[outline->blocks.count - 1].range;
            previous->end = MIN(previous->end, range.start);
        }
        if (marker == MARKER_PROGRAM || marker == MARKER_INCLUDE) {
            OutlineBlock block = {{range.end, parser->source->text.length},
                                  marker == MARKER_INCLUDE};
            ARRAY_PUSH(parser->arena, &outline->blocks, block);
        }
        if (token->kind == TOKEN_INVALID) {
            ARRAY_PUSH(parser->arena, &outline->invalid_tokens, range);
        }
        if (outline->foreign_language == FOREIGN_NONE) {
            outline->foreign_language = token_get_foreign_language(token);
        }
    }
}

Outline outline_parse(Arena *arena, Text text) {
    const Source *source = outline_lex(arena, text);
    OutlineParser parser = {.arena = arena,
                            .source = source,
                            .tokens = source->tokens,
                            .closing_indices = ARENA_ARRAY(arena, int, source->count + 1),
                            .outline.has_unicode_spaces = source->unusual_space.line != 0};
    pair_brackets(&parser, TOKEN_LEFT_BRACE, TOKEN_RIGHT_BRACE);
    pair_brackets(&parser, TOKEN_LEFT_PAREN, TOKEN_RIGHT_PAREN);
    pair_brackets(&parser, TOKEN_LEFT_BRACKET, TOKEN_RIGHT_BRACKET);
    collect_pragma_words(&parser);
    scan_tokens(&parser);
    parse_shaders(&parser);
    parse_declarations(&parser);
    return parser.outline;
}
