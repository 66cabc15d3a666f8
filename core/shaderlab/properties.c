// The Properties block: reading it, and what its attributes mean.
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "hlsl/preprocess/characters.h"
#include "shaderlab/parser.h"

static const Enumerator PROPERTY_TYPES[] = {
    {"Float", PROPERTY_FLOAT},
    {"Range", PROPERTY_RANGE},
    {"Int", PROPERTY_INT},
    {"Integer", PROPERTY_INTEGER},
    {"Color", PROPERTY_COLOR},
    {"Vector", PROPERTY_VECTOR},
    {"2D", PROPERTY_TEXTURE_2D},
    {"Rect", PROPERTY_TEXTURE_2D},
    {"Any", PROPERTY_TEXTURE_2D},
    {"Cube", PROPERTY_TEXTURE_CUBE},
    {"3D", PROPERTY_TEXTURE_3D},
    {"2DArray", PROPERTY_TEXTURE_2D_ARRAY},
    {"CubeArray", PROPERTY_TEXTURE_CUBE_ARRAY},
    {nullptr, 0},
};

// Unity's editor treats a toggle as enabled above this magnitude.
static constexpr float TOGGLE_THRESHOLD = 0.001f;

// Attributes

static bool ends_line(const Token *next) {
    return next->starts_line || next->kind == TOKEN_END;
}

// Any tokens up to a "," or ")" that is not nested, since [Header(...)] holds free text.
static const char *parse_argument(Parser *parser) {
    const Token *first = peek_token(parser);
    int count = 0;
    for (int depth = 0;; count++) {
        TokenKind kind = peek_token(parser)->kind;
        depth += (kind == TOKEN_LEFT_PAREN) - (kind == TOKEN_RIGHT_PAREN);
        if (depth < 0 || (kind == TOKEN_COMMA && !depth) || kind == TOKEN_RIGHT_BRACKET ||
            kind == TOKEN_END) {
            return spell_tokens(parser->arena, first, count);
        }
        take_token(parser);
    }
}

// attribute = "[" name ["(" [argument {"," argument}] ")"] {token} "]", after its "["
// To Unity it is any text up to the "]", so a stray or missing ")" is accepted.
static PropertyAttribute parse_attribute(Parser *parser) {
    PropertyAttribute attribute = {
        .name = expect_name(parser, "expected an attribute name, but found '%s'")};
    if (accept_kind(parser, TOKEN_LEFT_PAREN) && !accept_kind(parser, TOKEN_RIGHT_PAREN)) {
        do {
            const char *argument = parse_argument(parser);
            ARRAY_PUSH(parser->arena, &attribute.arguments, argument);
        } while (accept_kind(parser, TOKEN_COMMA));
    }
    while (peek_token(parser)->kind != TOKEN_RIGHT_BRACKET && !ends_line(peek_token(parser))) {
        take_token(parser);
    }
    expect_kind(parser, TOKEN_RIGHT_BRACKET);
    return attribute;
}

// Properties

// type = "Range" "(" number "," number ")" | word
static void parse_type(Parser *parser, ShaderProperty *property) {
    const Enumerator *type = accept_enumerator(parser, PROPERTY_TYPES);
    if (!type) {
        fail_expecting(
            parser,
            "expected a property type, such as Float, Range, Color, Vector or 2D, but found '%s'");
        return;
    }
    property->type = (PropertyType)type->value;
    if (property->type == PROPERTY_RANGE) {
        expect_kind(parser, TOKEN_LEFT_PAREN);
        property->minimum = expect_number(parser);
        expect_kind(parser, TOKEN_COMMA);
        property->maximum = expect_number(parser);
        expect_kind(parser, TOKEN_RIGHT_PAREN);
    }
}

// vector = "(" number {"," number} ")", after its "("; a missing w is 1
static void parse_vector(Parser *parser, float value[4]) {
    int count = 0;
    value[3] = 1;
    do {
        value[count++] = expect_number(parser);
    } while (count < 4 && accept_kind(parser, TOKEN_COMMA));
    expect_kind(parser, TOKEN_RIGHT_PAREN);
}

// default = string ["{" options "}"] | vector | number
static void parse_default(Parser *parser, ShaderProperty *property) {
    if (property->type >= PROPERTY_TEXTURE_2D) {
        property->texture =
            expect_string(parser, "expected a default texture name in quotes, but found '%s'");
        // Its options, such as TexGen, are ignored since Unity 5.
        if (peek_token(parser)->kind == TOKEN_LEFT_BRACE) {
            skip_block(parser);
        }
    } else if (accept_kind(parser, TOKEN_LEFT_PAREN)) {
        parse_vector(parser, property->value);
    } else {
        property->value[0] = expect_number(parser);
    }
}

// property = {attribute} name "(" string "," type ")" "=" default
static ShaderProperty parse_property(Parser *parser) {
    ShaderProperty property = {.texture = ""};
    while (accept_kind(parser, TOKEN_LEFT_BRACKET)) {
        PropertyAttribute attribute = parse_attribute(parser);
        ARRAY_PUSH(parser->arena, &property.attributes, attribute);
    }
    property.pos = peek_token(parser)->pos;
    property.name = expect_name(
        parser,
        "expected a property, such as _Color (\"Tint\", Color) = (1, 1, 1, 1), but found '%s'");
    expect_kind(parser, TOKEN_LEFT_PAREN);
    property.label = expect_string(parser, "expected a property label in quotes, but found '%s'");
    expect_kind(parser, TOKEN_COMMA);
    parse_type(parser, &property);
    expect_kind(parser, TOKEN_RIGHT_PAREN);
    expect_kind(parser, TOKEN_EQUAL);
    parse_default(parser, &property);
    return property;
}

// Returns false if the name is taken.
static bool add_property(Parser *parser, Shader *shader, const ShaderProperty *property) {
    if (shader_find_property(shader, property->name)) {
        return false;
    }
    if (shader->properties.count == LIMIT_PROPERTIES) {
        parser_fail(parser, property->pos, "limit", "a shader may have at most %d properties",
                    LIMIT_PROPERTIES);
    } else {
        int *index = arena_copy(parser->arena, &shader->properties.count, 1, sizeof *index);
        map_put(parser->arena, &shader->property_indices, text_from(property->name), index);
        ARRAY_PUSH(parser->arena, &shader->properties, *property);
    }
    return true;
}

// Custom inspectors repeat properties by the hundred, as separators, so all share one warning.
static void warn_of_duplicates(Parser *parser, const Shader *shader, const ShaderProperty *first,
                               int count) {
    report_warning(parser->diagnostics, first->pos, "duplicate-property",
                   "%s is already a property, on line %d; this one is ignored", first->name,
                   shader_find_property(shader, first->name)->pos.line);
    if (count > 1) {
        report_note(parser->diagnostics, (SourcePos){},
                    "%d repeated properties are ignored in total", count);
    }
}

// properties = "{" {property} "}"
void parse_properties(Parser *parser, Shader *shader) {
    ShaderProperty first_duplicate = {};
    int duplicate_count = 0;
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        ShaderProperty property = parse_property(parser);
        if (!parser->failed && !add_property(parser, shader, &property) && duplicate_count++ == 0) {
            first_duplicate = property;
        }
    }
    if (duplicate_count) {
        warn_of_duplicates(parser, shader, &first_duplicate, duplicate_count);
    }
}

// Queries

const ShaderProperty *shader_find_property(const Shader *shader, const char *name) {
    const int *index = map_get(&shader->property_indices, text_from(name));
    return index ? &shader->properties.items[*index] : nullptr;
}

// Unity looks an attribute up as a class name, so [MaterialToggle] is [Toggle].
const PropertyAttribute *property_find_attribute(const ShaderProperty *property, const char *name) {
    static const char PREFIX[] = "Material";
    for (int i = 0; i < property->attributes.count; i++) {
        const char *written = property->attributes.items[i].name;
        if (string_equals_ignore_case(written, name) ||
            (string_starts_with(written, PREFIX) &&
             string_equals_ignore_case(written + strlen(PREFIX), name))) {
            return &property->attributes.items[i];
        }
    }
    return nullptr;
}

bool property_is_normal_map(const ShaderProperty *property) {
    return string_equals_ignore_case(property->texture, "bump") ||
           property_find_attribute(property, "Normal");
}

static const char *derive_keyword(Arena *arena, const ShaderProperty *property,
                                  const char *suffix) {
    char *keyword = string_format(arena, "%s_%s", property->name, suffix);
    for (char *next = keyword; *next; next++) {
        *next = *next == ' ' ? '_' : *next;
    }
    return convert_to_upper_case(keyword);
}

// Poiyomi's inspector has [ThryToggle(KEYWORD)], in which "true" or "false" is a layout option.
static const char *get_thry_keyword(const ShaderProperty *property) {
    const PropertyAttribute *toggle = property_find_attribute(property, "ThryToggle");
    const char *keyword = toggle && toggle->arguments.count ? toggle->arguments.items[0] : nullptr;
    return keyword && !string_equals(keyword, "true") && !string_equals(keyword, "false") ? keyword
                                                                                          : nullptr;
}

const char *property_get_keyword(Arena *arena, const ShaderProperty *property, float value) {
    const PropertyAttribute *enumerators = property_find_attribute(property, "KeywordEnum");
    if (enumerators) {
        bool is_listed = value > -1 && value < (float)enumerators->arguments.count;
        return is_listed && enumerators->arguments.count
                   ? derive_keyword(arena, property, enumerators->arguments.items[(int)value])
                   : nullptr;
    }
    bool is_on = fabsf(value) > TOGGLE_THRESHOLD;
    const PropertyAttribute *toggle =
        property_find_attribute(property, is_on ? "Toggle" : "ToggleOff");
    if (!toggle) {
        return is_on ? get_thry_keyword(property) : nullptr;
    }
    return toggle->arguments.count ? toggle->arguments.items[0]
                                   : derive_keyword(arena, property, is_on ? "ON" : "OFF");
}

VariantOptions shader_get_default_variant(Arena *arena, const Shader *shader) {
    ARRAY(const char *) keywords = {};
    for (int i = 0; i < shader->properties.count; i++) {
        const ShaderProperty *property = &shader->properties.items[i];
        const char *keyword = property_get_keyword(arena, property, property->value[0]);
        if (keyword) {
            ARRAY_PUSH(arena, &keywords, keyword);
        }
    }
    return (VariantOptions){.keywords = keywords.items, .keyword_count = keywords.count};
}
