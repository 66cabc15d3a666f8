#include "shadergraph/render_state.h"

// By Unity's numbers.
static const char *const FACTORS[] = {"Zero",
                                      "One",
                                      "DstColor",
                                      "SrcColor",
                                      "OneMinusDstColor",
                                      "SrcAlpha",
                                      "OneMinusSrcColor",
                                      "DstAlpha",
                                      "OneMinusDstAlpha",
                                      "SrcAlphaSaturate",
                                      "OneMinusSrcAlpha"};
static const char *const COMPARISONS[] = {"Always",  "Never",    "Less",   "Equal", "LEqual",
                                          "Greater", "NotEqual", "GEqual", "Always"};
static const char *const CULL_MODES[] = {"Off", "Front", "Back"};
static const char *const BLEND_OPERATIONS[] = {"Add", "Sub", "RevSub", "Min", "Max"};

enum { ZERO, ONE, DST_COLOR, SRC_ALPHA = 5, ONE_MINUS_SRC_ALPHA = 10 };

// Source and destination factors, for color and then alpha.
typedef struct {
    int factors[4];
} BlendFactors;

static const BlendFactors BLEND_MODES[] = {
    [BLEND_ALPHA] = {{SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA}},
    [BLEND_PREMULTIPLY] = {{ONE, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA}},
    [BLEND_ADDITIVE] = {{SRC_ALPHA, ONE, ONE, ONE}},
    [BLEND_MULTIPLY] = {{DST_COLOR, ZERO, ZERO, ONE}},
};

void set_variable(Arena *arena, Map *variables, const char *name, const char *value) {
    map_put(arena, variables, text_from(name), value ? string_copy(arena, value) : nullptr);
}

void set_flag(Arena *arena, Map *variables, const char *name, bool is_set) {
    set_variable(arena, variables, name, is_set ? "1" : nullptr);
}

static void set_number(Arena *arena, Map *variables, const char *name, int number) {
    set_variable(arena, variables, name, string_format(arena, "%d", number));
}

static const char *format_blend(Arena *arena, BlendFactors blend) {
    const char *names[4];
    for (int i = 0; i < 4; i++) {
        names[i] = FACTORS[(unsigned)blend.factors[i] % COUNT_OF(FACTORS)];
    }
    return string_format(arena, "%s %s, %s %s", names[0], names[1], names[2], names[3]);
}

static void set_fullscreen_variables(Arena *arena, Map *variables, const cJSON *state) {
    static const char *const FIELDS[] = {"m_SrcColorBlendMode", "m_DstColorBlendMode",
                                         "m_SrcAlphaBlendMode", "m_DstAlphaBlendMode"};
    // 0 is no blending, 1 to 4 are the usual modes, and 5 has its own factors.
    unsigned mode = (unsigned)field_get_int(state, "m_BlendMode");
    BlendFactors blend = BLEND_MODES[(mode - 1) % COUNT_OF(BLEND_MODES)];
    if (mode > COUNT_OF(BLEND_MODES)) {
        for (int i = 0; i < 4; i++) {
            blend.factors[i] = field_get_int(state, FIELDS[i]);
        }
        unsigned color = (unsigned)field_get_int(state, "m_ColorBlendOperation");
        unsigned alpha = (unsigned)field_get_int(state, "m_AlphaBlendOperation");
        set_variable(arena, variables, "blendOperation",
                     string_format(arena, "%s, %s",
                                   BLEND_OPERATIONS[color % COUNT_OF(BLEND_OPERATIONS)],
                                   BLEND_OPERATIONS[alpha % COUNT_OF(BLEND_OPERATIONS)]));
    }
    set_variable(arena, variables, "blend", mode ? format_blend(arena, blend) : nullptr);
}

// The material's own options default to the graph's.
static void set_override_variables(Arena *arena, Map *variables, const Target *target,
                                   BlendFactors blend) {
    const char *prefix = target->is_builtin ? "_BUILTIN_" : "_";
    set_variable(arena, variables, "prefix", prefix);
    set_variable(arena, variables, "cullName", target->is_builtin ? "_BUILTIN_CullMode" : "_Cull");
    set_number(arena, variables, "defaultSurface", target->is_transparent);
    set_number(arena, variables, "defaultClip", target->clips_alpha);
    set_number(arena, variables, "defaultSource", target->is_transparent ? blend.factors[0] : ONE);
    set_number(arena, variables, "defaultDestination",
               target->is_transparent ? blend.factors[1] : ZERO);
    set_number(arena, variables, "defaultDepthWrite", target->writes_depth);
    set_number(arena, variables, "defaultDepthTest", target->depth_test);
    set_number(arena, variables, "defaultCull", target->cull_mode);
    set_variable(arena, variables, "blend",
                 string_format(arena, "[%sSrcBlend] [%sDstBlend]", prefix, prefix));
    set_variable(arena, variables, "cull", target->is_builtin ? "[_BUILTIN_CullMode]" : "[_Cull]");
    set_variable(arena, variables, "depthTest", string_format(arena, "[%sZTest]", prefix));
    set_variable(arena, variables, "depthWrite", string_format(arena, "[%sZWrite]", prefix));
    set_flag(arena, variables, "clip", true);
}

void set_target_variables(Arena *arena, Map *variables, const Target *target) {
    static const char *const NORMAL_FLAGS[] = {"normalTS", "normalOS", "normalWS"};
    bool is_transparent = target->is_transparent;
    const struct {
        const char *name;
        bool is_set;
    } flags[] = {
        {"builtin", target->is_builtin},
        {"lit", target->material == MATERIAL_LIT},
        {"sprite", target->material == MATERIAL_SPRITE},
        {"fullscreen", target->material == MATERIAL_FULLSCREEN},
        {"transparent", is_transparent},
        {"premultiply", is_transparent && target->preserves_specular},
        {"modulate", is_transparent && target->blend == BLEND_MULTIPLY},
        {"clip", target->clips_alpha},
        {"receiveShadows", target->receives_shadows},
        {"normalsNeedSurface",
         target->has_normal || target->clips_alpha || target->allows_override},
        {"override", target->allows_override},
        {"specular", target->is_specular},
        {"clearCoat", target->has_clear_coat},
        {"normal", target->has_normal},
        {NORMAL_FLAGS[target->normal_space], target->has_normal},
    };
    for (int i = 0; i < COUNT_OF(flags); i++) {
        set_flag(arena, variables, flags[i].name, flags[i].is_set);
    }
    set_variable(arena, variables, "alpha",
                 is_transparent || target->allows_override ? "surface.alpha" : "1");
    set_variable(arena, variables, "saturatedAlpha",
                 is_transparent || target->allows_override ? "saturate(surface.alpha)" : "1");
    set_variable(arena, variables, "shadingNormal",
                 target->has_normal ? "GetSurfaceNormal(input, surface)"
                                    : "normalize(input.normalWS)");
    BlendFactors blend = BLEND_MODES[target->blend];
    blend.factors[0] = target->preserves_specular ? ONE : blend.factors[0];
    set_variable(arena, variables, "blend", is_transparent ? format_blend(arena, blend) : nullptr);
    set_variable(arena, variables, "renderType", is_transparent ? "Transparent" : "Opaque");
    set_variable(arena, variables, "queue",
                 is_transparent        ? "Transparent"
                 : target->clips_alpha ? "AlphaTest"
                                       : "Geometry");
    const char *cull = CULL_MODES[target->cull_mode];
    const char *depth_test = COMPARISONS[target->depth_test];
    set_variable(arena, variables, "cull", string_equals(cull, "Back") ? nullptr : cull);
    set_variable(arena, variables, "depthTest",
                 string_equals(depth_test, "LEqual") ? nullptr : depth_test);
    set_variable(arena, variables, "depthWrite", target->writes_depth ? nullptr : "Off");
    if (target->allows_override) {
        set_override_variables(arena, variables, target, blend);
    }
    if (target->material == MATERIAL_FULLSCREEN) {
        set_fullscreen_variables(arena, variables, target->fullscreen);
    }
}
