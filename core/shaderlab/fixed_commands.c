// Reads the commands of ShaderLab's fixed-function era. A Combine becomes HLSL as it is read.
#include "shaderlab/parser.h"

static const Enumerator MATERIAL_COLORS[] = {
    {"Diffuse", COLOR_DIFFUSE},
    {"Ambient", COLOR_AMBIENT},
    {"Specular", COLOR_SPECULAR},
    {"Emission", COLOR_EMISSION},
    {nullptr, 0},
};

static const Enumerator COLOR_MATERIALS[] = {
    {"AmbientAndDiffuse", COLOR_MATERIAL_AMBIENT_AND_DIFFUSE},
    {"Emission", COLOR_MATERIAL_EMISSION},
    {"Off", 0},
    {nullptr, 0},
};

// Since Unity 5 the scene decides the kind of fog, so a pass can only turn it off or colour it.
static const Enumerator FOG_MODES[] = {
    {"Off", 0}, {"Global", 1}, {"Linear", 1}, {"Exp", 1}, {"Exp2", 1}, {nullptr, 0},
};

static const Enumerator SCALES[] = {{"Double", 2}, {"Quad", 4}, {nullptr, 0}};

static const struct {
    const char *word;
    const char *variable;
} COMBINE_SOURCES[] = {
    {"Texture", "texel"},
    {"Previous", "previous"},
    {"Primary", "primary"},
    {"Constant", "constant"},
};

// color = property | "(" value "," value "," value ["," value] ")"
static ColorValue parse_color(Parser *parser) {
    ColorValue color = {.is_set = true, .components[3].number = 1};
    if (peek_token(parser)->kind == TOKEN_LEFT_BRACKET) {
        color.property = expect_property(parser);
        return color;
    }
    expect_kind(parser, TOKEN_LEFT_PAREN);
    int count = 0;
    do {
        color.components[count++] = expect_value(parser, nullptr);
    } while (count < 4 && accept_kind(parser, TOKEN_COMMA));
    expect_kind(parser, TOKEN_RIGHT_PAREN);
    return color;
}

// "Material" "{" {word color | "Shininess" value} "}"
static void parse_material(Parser *parser, Scope *scope) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        const Enumerator *color = accept_enumerator(parser, MATERIAL_COLORS);
        if (color) {
            scope->colors[color->value] = parse_color(parser);
        } else if (accept_word(parser, "Shininess")) {
            scope->state[STATE_SHININESS] = expect_value(parser, nullptr);
        } else {
            fail_expecting(
                parser,
                "expected Diffuse, Ambient, Specular, Emission or Shininess, but found '%s'");
        }
    }
}

// "Fog" "{" {"Mode" mode | "Color" color | "Density" value | "Range" value "," value} "}"
static void parse_fog(Parser *parser, Scope *scope) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        if (accept_word(parser, "Mode")) {
            scope->state[STATE_FOG] = expect_value(parser, FOG_MODES);
        } else if (accept_word(parser, "Color")) {
            scope->colors[COLOR_FOG] = parse_color(parser);
        } else if (accept_word(parser, "Density") || accept_word(parser, "Range")) {
            do {
                expect_value(parser, nullptr);
            } while (accept_kind(parser, TOKEN_COMMA));
        } else {
            fail_expecting(parser, "expected Mode, Color, Density or Range, but found '%s'");
        }
    }
}

// "AlphaTest" ("Off" | comparison value)
static void parse_alpha_test(Parser *parser, Scope *scope) {
    scope->state[STATE_ALPHA_TEST] = expect_value(parser, COMPARE_FUNCTIONS);
    TokenKind next = peek_token(parser)->kind;
    if (next == TOKEN_NUMBER || next == TOKEN_LEFT_BRACKET || next == TOKEN_MINUS) {
        scope->state[STATE_ALPHA_CUTOFF] = expect_value(parser, nullptr);
    }
}

// "BindChannels" "{" {"Bind" string "," word} "}". Only the choice of UV set has any effect.
static void parse_bind_channels(Parser *parser, Scope *scope) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        if (!accept_word(parser, "Bind")) {
            fail_expecting(parser, "expected Bind, but found '%s'");
        }
        bool is_second = string_equals_ignore_case(
            expect_string(parser, "expected a channel name in quotes, but found '%s'"),
            "texcoord1");
        expect_kind(parser, TOKEN_COMMA);
        const char *target =
            expect_name(parser, "expected a target, such as texcoord0, but found '%s'");
        for (int stage = 0; stage < TEXTURE_STAGE_COUNT; stage++) {
            char own_name[] = "texcoord0";
            own_name[sizeof own_name - 2] = (char)('0' + stage);
            if (string_equals_ignore_case(target, "texcoord") ||
                string_equals_ignore_case(target, own_name)) {
                scope->stage_uv_sets[stage] = (StateValue){.is_set = true, .number = is_second};
            }
        }
    }
}

// source = ["one" "-"] ("texture" | "previous" | "primary" | "constant") ["alpha"]
static const char *parse_source(Parser *parser) {
    bool is_inverted = accept_word(parser, "One");
    if (is_inverted) {
        expect_kind(parser, TOKEN_MINUS);
    }
    for (int i = 0; i < COUNT_OF(COMBINE_SOURCES); i++) {
        if (accept_word(parser, COMBINE_SOURCES[i].word)) {
            const char *swizzle = accept_word(parser, "Alpha") ? ".aaaa" : "";
            return string_format(parser->arena, is_inverted ? "(1 - %s%s)" : "%s%s",
                                 COMBINE_SOURCES[i].variable, swizzle);
        }
    }
    fail_expecting(parser, "expected texture, previous, primary or constant, but found '%s'");
    return "";
}

// sum = [("+" | "+-" | "-") source], which continues `left`
static const char *parse_sum(Parser *parser, const char *left) {
    bool adds = accept_kind(parser, TOKEN_PLUS);
    bool subtracts = accept_kind(parser, TOKEN_MINUS);
    if (!adds && !subtracts) {
        return left;
    }
    return string_format(parser->arena, "%s %c %s%s", left, adds ? '+' : '-', parse_source(parser),
                         adds && subtracts ? " - 0.5" : "");
}

// operation = source ("lerp" "(" source ")" source | "dot3" source | ["*" source] sum)
static const char *parse_operation(Parser *parser) {
    Arena *arena = parser->arena;
    const char *first = parse_source(parser);
    if (accept_word(parser, "Lerp")) {
        expect_kind(parser, TOKEN_LEFT_PAREN);
        const char *weight = parse_source(parser);
        expect_kind(parser, TOKEN_RIGHT_PAREN);
        return string_format(arena, "lerp(%s, %s, %s.a)", parse_source(parser), first, weight);
    }
    if (accept_word(parser, "Dot3") || accept_word(parser, "Dot3rgba")) {
        return string_format(arena, "dot(%s.rgb * 2 - 1, %s.rgb * 2 - 1).xxxx", first,
                             parse_source(parser));
    }
    if (accept_kind(parser, TOKEN_STAR)) {
        first = string_format(arena, "%s * %s", first, parse_source(parser));
    }
    return parse_sum(parser, first);
}

// formula = operation ["double" | "quad"]
static const char *parse_formula(Parser *parser) {
    const char *operation = parse_operation(parser);
    const Enumerator *scale = accept_enumerator(parser, SCALES);
    return scale ? string_format(parser->arena, "(%s) * %d", operation, scale->value) : operation;
}

// stage = "{" {"Combine" formula ["," formula] | "ConstantColor" color | "Matrix" property} "}"
static void parse_stage(Parser *parser, TextureStage *stage) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        if (accept_word(parser, "Combine")) {
            stage->formula = parse_formula(parser);
            stage->alpha_formula =
                accept_kind(parser, TOKEN_COMMA) ? parse_formula(parser) : nullptr;
        } else if (accept_word(parser, "ConstantColor")) {
            stage->constant = parse_color(parser);
        } else if (accept_word(parser, "Matrix")) {
            stage->matrix = expect_property(parser);
        } else {
            fail_expecting(parser, "expected Combine, ConstantColor or Matrix, but found '%s'");
        }
    }
}

// "SetTexture" property [stage]
static void parse_set_texture(Parser *parser, Scope *scope, SourcePos pos) {
    TextureStage stage = {.texture = expect_property(parser), .formula = "texel * previous"};
    if (peek_token(parser)->kind == TOKEN_LEFT_BRACE) {
        parse_stage(parser, &stage);
    }
    if (scope->stages.count == TEXTURE_STAGE_COUNT) {
        parser_fail(parser, pos, "syntax", "ShaderLab allows a pass %d SetTexture commands at most",
                    TEXTURE_STAGE_COUNT);
    }
    ARRAY_PUSH(parser->arena, &scope->stages, stage);
}

bool parse_fixed_command(Parser *parser, Scope *scope) {
    SourcePos pos = peek_token(parser)->pos;
    if (accept_word(parser, "Lighting")) {
        scope->state[STATE_LIGHTING] = expect_value(parser, BOOLEAN_VALUES);
    } else if (accept_word(parser, "SeparateSpecular")) {
        scope->state[STATE_SEPARATE_SPECULAR] = expect_value(parser, BOOLEAN_VALUES);
    } else if (accept_word(parser, "ColorMaterial")) {
        scope->state[STATE_COLOR_MATERIAL] = expect_value(parser, COLOR_MATERIALS);
    } else if (accept_word(parser, "Color")) {
        scope->colors[COLOR_PRIMARY] = parse_color(parser);
    } else if (accept_word(parser, "Material")) {
        parse_material(parser, scope);
    } else if (accept_word(parser, "Fog")) {
        parse_fog(parser, scope);
    } else if (accept_word(parser, "AlphaTest")) {
        parse_alpha_test(parser, scope);
    } else if (accept_word(parser, "BindChannels")) {
        parse_bind_channels(parser, scope);
    } else if (accept_word(parser, "SetTexture")) {
        parse_set_texture(parser, scope, pos);
    } else {
        return false;
    }
    return true;
}
