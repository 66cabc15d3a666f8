// Reads the commands that set render state.
#include <string.h>

#include "hlsl/preprocess/characters.h"
#include "shaderlab/parser.h"

enum { BACK_FACE_OFFSET = STATE_BACK_COMPARE - STATE_FRONT_COMPARE };

const Enumerator BOOLEAN_VALUES[] = {
    {"On", 1}, {"Off", 0}, {"True", 1}, {"False", 0}, {nullptr, 0}};

const Enumerator COMPARE_FUNCTIONS[] = {
    {"Less", COMPARE_LESS},       {"LEqual", COMPARE_LESS_EQUAL},
    {"Equal", COMPARE_EQUAL},     {"GEqual", COMPARE_GREATER_EQUAL},
    {"Greater", COMPARE_GREATER}, {"NotEqual", COMPARE_NOT_EQUAL},
    {"Always", COMPARE_ALWAYS},   {"Never", COMPARE_NEVER},
    {"Off", COMPARE_DISABLED},    {nullptr, 0},
};

// Spellings that Unity also takes, but that messages need not list.
static const Enumerator COMPARE_FUNCTION_ALIASES[] = {
    {"On", COMPARE_LESS_EQUAL},
    {"True", COMPARE_LESS_EQUAL},
    {"False", COMPARE_DISABLED},
    {"Disabled", COMPARE_DISABLED},
    {nullptr, 0},
};

static const Enumerator CULL_MODES[] = {
    {"Back", CULL_BACK},
    {"Front", CULL_FRONT},
    {"Off", CULL_OFF},
    {nullptr, 0},
};

static const Enumerator CULL_MODE_ALIASES[] = {
    {"On", CULL_BACK}, {"True", CULL_BACK}, {"False", CULL_OFF}, {"None", CULL_OFF}, {nullptr, 0},
};

static const Enumerator BLEND_FACTORS[] = {
    {"One", BLEND_ONE},
    {"Zero", BLEND_ZERO},
    {"SrcColor", BLEND_SRC_COLOR},
    {"SrcAlpha", BLEND_SRC_ALPHA},
    {"DstColor", BLEND_DST_COLOR},
    {"DstAlpha", BLEND_DST_ALPHA},
    {"OneMinusSrcColor", BLEND_ONE_MINUS_SRC_COLOR},
    {"OneMinusSrcAlpha", BLEND_ONE_MINUS_SRC_ALPHA},
    {"OneMinusDstColor", BLEND_ONE_MINUS_DST_COLOR},
    {"OneMinusDstAlpha", BLEND_ONE_MINUS_DST_ALPHA},
    {"SrcAlphaSaturate", BLEND_SRC_ALPHA_SATURATE},
    {nullptr, 0},
};

static const Enumerator BLEND_OPS[] = {
    {"Add", BLEND_OP_ADD}, {"Sub", BLEND_OP_SUBTRACT}, {"RevSub", BLEND_OP_REVERSE_SUBTRACT},
    {"Min", BLEND_OP_MIN}, {"Max", BLEND_OP_MAX},      {nullptr, 0},
};

// These need graphics extensions, as do all whose names begin with Logical or HSL.
static const char *const ADVANCED_BLEND_OPS[] = {
    "Multiply",  "Screen",    "Overlay",   "Darken",     "Lighten",   "ColorDodge",
    "ColorBurn", "HardLight", "SoftLight", "Difference", "Exclusion",
};

static const Enumerator STENCIL_OPS[] = {
    {"Keep", STENCIL_KEEP},
    {"Zero", STENCIL_ZERO},
    {"Replace", STENCIL_REPLACE},
    {"IncrSat", STENCIL_INCREMENT_SATURATE},
    {"DecrSat", STENCIL_DECREMENT_SATURATE},
    {"Invert", STENCIL_INVERT},
    {"IncrWrap", STENCIL_INCREMENT_WRAP},
    {"DecrWrap", STENCIL_DECREMENT_WRAP},
    {nullptr, 0},
};

static const Enumerator STENCIL_NUMBERS[] = {
    {"Ref", STATE_STENCIL_REFERENCE},
    {"ReadMask", STATE_STENCIL_READ_MASK},
    {"WriteMask", STATE_STENCIL_WRITE_MASK},
    {nullptr, 0},
};

static const Enumerator STENCIL_BOTH_FACES[] = {
    {"Comp", STATE_FRONT_COMPARE},
    {"Pass", STATE_FRONT_PASS},
    {"Fail", STATE_FRONT_FAIL},
    {"ZFail", STATE_FRONT_DEPTH_FAIL},
    {nullptr, 0},
};

static const Enumerator STENCIL_ONE_FACE[] = {
    {"CompFront", STATE_FRONT_COMPARE},
    {"PassFront", STATE_FRONT_PASS},
    {"FailFront", STATE_FRONT_FAIL},
    {"ZFailFront", STATE_FRONT_DEPTH_FAIL},
    {"CompBack", STATE_BACK_COMPARE},
    {"PassBack", STATE_BACK_PASS},
    {"FailBack", STATE_BACK_FAIL},
    {"ZFailBack", STATE_BACK_DEPTH_FAIL},
    {nullptr, 0},
};

static StateValue create_constant(int number) {
    return (StateValue){.is_set = true, .number = (float)number};
}

static StateValue expect_value_or_alias(Parser *parser, const Enumerator *enumerators,
                                        const Enumerator *aliases) {
    const Enumerator *enumerator = accept_enumerator(parser, aliases);
    return enumerator ? create_constant(enumerator->value) : expect_value(parser, enumerators);
}

// A command may name a render target by number. Only the first is drawn to.
static bool parse_is_first_target(Parser *parser) {
    return peek_token(parser)->kind != TOKEN_NUMBER || expect_number(parser) == 0;
}

// "Blend" [target] ("Off" | factor factor ["," factor factor])
static void parse_blend(Parser *parser, StateValue *state) {
    bool applies = parse_is_first_target(parser);
    StateValue color[2] = {create_constant(BLEND_ONE), create_constant(BLEND_ZERO)};
    bool is_off = accept_word(parser, "Off") || accept_word(parser, "False");
    for (int i = 0; i < 2 && !is_off; i++) {
        color[i] = expect_value(parser, BLEND_FACTORS);
    }
    bool is_separate = !is_off && accept_kind(parser, TOKEN_COMMA);
    for (int i = 0; i < 2; i++) {
        StateValue alpha = is_separate ? expect_value(parser, BLEND_FACTORS) : color[i];
        if (applies) {
            state[STATE_BLEND_SOURCE + i] = color[i];
            state[STATE_ALPHA_SOURCE + i] = alpha;
        }
    }
}

static StateValue expect_blend_op(Parser *parser) {
    const Token *token = peek_token(parser);
    const char *word = text_copy(parser->arena, token->text);
    bool is_advanced = string_starts_with(word, "Logical") || string_starts_with(word, "HSL");
    for (int i = 0; i < COUNT_OF(ADVANCED_BLEND_OPS); i++) {
        is_advanced |= string_equals_ignore_case(word, ADVANCED_BLEND_OPS[i]);
    }
    if (is_advanced) {
        parser_fail(parser, token->pos, DIAGNOSTIC_UNSUPPORTED,
                    "BlendOp %s is not supported; Add, Sub, RevSub, Min and Max are", word);
    }
    return expect_value(parser, BLEND_OPS);
}

// "BlendOp" [target] op ["," op]
static void parse_blend_op(Parser *parser, StateValue *state) {
    bool applies = parse_is_first_target(parser);
    StateValue color = expect_blend_op(parser);
    StateValue alpha = accept_kind(parser, TOKEN_COMMA) ? expect_blend_op(parser) : color;
    if (applies) {
        state[STATE_BLEND_OP] = color;
        state[STATE_ALPHA_OP] = alpha;
    }
}

static StateValue expect_channels(Parser *parser) {
    static const char CHANNELS[] = "ABGR"; // from the lowest bit
    const char *word = convert_to_upper_case(text_copy(parser->arena, peek_token(parser)->text));
    if (word[strspn(word, CHANNELS)]) {
        fail_expecting(parser, "expected channels such as RGB or A, or 0, but found '%s'");
    }
    take_token(parser);
    int mask = 0;
    for (int bit = 0; CHANNELS[bit]; bit++) {
        mask |= strchr(word, CHANNELS[bit]) ? 1 << bit : 0;
    }
    return create_constant(mask);
}

// "ColorMask" (channels | value) [target]
static void parse_color_mask(Parser *parser, StateValue *state) {
    StateValue mask = create_constant(0);
    if (!accept_word(parser, "Off")) {
        bool is_word = peek_token(parser)->kind == TOKEN_IDENTIFIER;
        mask = is_word ? expect_channels(parser) : expect_value(parser, nullptr);
    }
    if (parse_is_first_target(parser)) {
        state[STATE_COLOR_MASK] = mask;
    }
}

// "Offset" value "," value
static void parse_offset(Parser *parser, StateValue *state) {
    state[STATE_OFFSET_FACTOR] = expect_value(parser, nullptr);
    expect_kind(parser, TOKEN_COMMA);
    state[STATE_OFFSET_UNITS] = expect_value(parser, nullptr);
}

static StateValue expect_face_value(Parser *parser, int slot) {
    bool compares = slot == STATE_FRONT_COMPARE || slot == STATE_BACK_COMPARE;
    return compares ? expect_value_or_alias(parser, COMPARE_FUNCTIONS, COMPARE_FUNCTION_ALIASES)
                    : expect_value(parser, STENCIL_OPS);
}

// "Stencil" "{" {word value} "}"
static void parse_stencil(Parser *parser, StateValue *state) {
    for (const Token *opening = open_block(parser); block_continues(parser, opening);) {
        const Enumerator *number = accept_enumerator(parser, STENCIL_NUMBERS);
        const Enumerator *one = number ? nullptr : accept_enumerator(parser, STENCIL_ONE_FACE);
        const Enumerator *both =
            number || one ? nullptr : accept_enumerator(parser, STENCIL_BOTH_FACES);
        if (number) {
            state[number->value] = expect_value(parser, nullptr);
        } else if (one) {
            state[one->value] = expect_face_value(parser, one->value);
        } else if (both) {
            state[both->value] = expect_face_value(parser, both->value);
            state[both->value + BACK_FACE_OFFSET] = state[both->value];
        } else {
            fail_expecting(
                parser,
                "expected Ref, ReadMask, WriteMask, Comp, Pass, Fail or ZFail, but found '%s'");
        }
    }
}

static void parse_conservative(Parser *parser, SourcePos pos) {
    if (expect_value(parser, BOOLEAN_VALUES).number != 0) {
        report_warning(parser->diagnostics, pos, "ignored",
                       "conservative rasterization is not supported");
    }
}

bool parse_state_command(Parser *parser, Scope *scope) {
    StateValue *state = scope->state;
    SourcePos pos = peek_token(parser)->pos;
    if (accept_word(parser, "Cull")) {
        state[STATE_CULL] = expect_value_or_alias(parser, CULL_MODES, CULL_MODE_ALIASES);
    } else if (accept_word(parser, "ZTest")) {
        state[STATE_DEPTH_TEST] =
            expect_value_or_alias(parser, COMPARE_FUNCTIONS, COMPARE_FUNCTION_ALIASES);
    } else if (accept_word(parser, "ZWrite")) {
        state[STATE_DEPTH_WRITE] = expect_value(parser, BOOLEAN_VALUES);
    } else if (accept_word(parser, "ZClip")) {
        state[STATE_DEPTH_CLIP] = expect_value(parser, BOOLEAN_VALUES);
    } else if (accept_word(parser, "Blend")) {
        parse_blend(parser, state);
    } else if (accept_word(parser, "BlendOp")) {
        parse_blend_op(parser, state);
    } else if (accept_word(parser, "ColorMask")) {
        parse_color_mask(parser, state);
    } else if (accept_word(parser, "Offset")) {
        parse_offset(parser, state);
    } else if (accept_word(parser, "Stencil")) {
        parse_stencil(parser, state);
    } else if (accept_word(parser, "AlphaToMask")) {
        state[STATE_ALPHA_TO_MASK] = expect_value(parser, BOOLEAN_VALUES);
    } else if (accept_word(parser, "Conservative")) {
        parse_conservative(parser, pos);
    } else {
        return false;
    }
    return true;
}
