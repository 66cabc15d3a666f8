// #pragma surface: its options, and the passes that they require.
#include "shaderlab/pass_code.h"

// From "nolightmap" on, the flags have no effect here: they concern lightmaps, other render paths
// or speed.
static const char *const FLAGS[] = {
    "addshadow",     "fullforwardshadows", "noshadow",       "noambient",       "novertexlights",
    "nofog",         "keepalpha",          "halfasview",     "noforwardadd",    "nolightmap",
    "nodynlightmap", "nodirlightmap",      "nometa",         "nolppv",          "noshadowmask",
    "noinstancing",  "dithercrossfade",    "softvegetation", "interpolateview", "approxview",
    "dualforward",
};

static const char *const IGNORED_OPTIONS[] = {"finalprepass", "finalgbuffer", "exclude_path"};

static const struct {
    const char *option;
    SurfaceBlend blend;
} BLENDS[] = {
    {"alpha", SURFACE_ALPHA_AUTO},
    {"alpha:auto", SURFACE_ALPHA_AUTO},
    {"alpha:blend", SURFACE_ALPHA_FADE},
    {"alpha:fade", SURFACE_ALPHA_FADE},
    {"alpha:premul", SURFACE_ALPHA_PREMULTIPLY},
    {"decal:add", SURFACE_DECAL_ADD},
    {"decal:blend", SURFACE_DECAL_BLEND},
};

// word [":" value]
typedef struct {
    const Token *word;
    const Token *value; // or null
    const char *spelling;
} Option;

bool surface_has_flag(const Surface *surface, const char *flag) {
    return map_get(&surface->flags, text_from(flag)) != nullptr;
}

static bool is_listed(Text word, const char *const *list, int count) {
    for (int i = 0; i < count; i++) {
        if (text_equals_string(word, list[i])) {
            return true;
        }
    }
    return false;
}

static bool read_blend(Surface *surface, const Option *option) {
    for (int i = 0; i < COUNT_OF(BLENDS); i++) {
        if (string_equals(option->spelling, BLENDS[i].option)) {
            surface->blend = BLENDS[i].blend;
            return true;
        }
    }
    return false;
}

static void warn_of_unknown_option(const Option *option, Diagnostics *diagnostics) {
    Suggestion suggestion = {.misspelled = text_from(option->spelling)};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        suggestion_add_candidate(&suggestion, text_from(FLAGS[i]));
    }
    for (int i = 0; i < COUNT_OF(BLENDS); i++) {
        suggestion_add_candidate(&suggestion, text_from(BLENDS[i].option));
    }
    report_warning(diagnostics, option->word->pos, "ignored",
                   "'%s' is not an option of #pragma surface", option->spelling);
    report_suggestion(diagnostics, &suggestion);
}

static void read_option(Arena *arena, Surface *surface, const Option *option,
                        Diagnostics *diagnostics) {
    Text word = option->word->text;
    if (option->value && text_equals_string(word, "tessellate")) {
        surface->tessellate = option->value;
    } else if (option->value && text_equals_string(word, "tessphong")) {
        surface->phong_strength = option->value;
    } else if (string_equals(option->spelling, "exclude_path:forward")) {
        report_unsupported(diagnostics, option->word->pos,
                           "deferred shading is not supported, and this excludes the forward path");
    } else if (option->value && text_equals_string(word, "vertex")) {
        surface->vertex = option->value;
    } else if (option->value && text_equals_string(word, "finalcolor")) {
        surface->final_color = option->value;
    } else if (option->value && text_equals_string(word, "alphatest")) {
        surface->cutoff = option->value;
    } else if (is_listed(word, FLAGS, COUNT_OF(FLAGS))) {
        map_put(arena, &surface->flags, word, surface);
    } else if (!read_blend(surface, option) &&
               !is_listed(word, IGNORED_OPTIONS, COUNT_OF(IGNORED_OPTIONS))) {
        warn_of_unknown_option(option, diagnostics);
    }
}

static bool is_name_at(Pragma pragma, int index) {
    return index < pragma.count && pragma.tokens[index].kind == TOKEN_IDENTIFIER;
}

static bool is_physically_based(const Surface *surface) {
    return text_equals_string(surface->lighting->text, "Standard") ||
           text_equals_string(surface->lighting->text, "StandardSpecular");
}

// "surface" function lighting {option}
const Surface *parse_surface(Arena *arena, Pragma pragma, Diagnostics *diagnostics) {
    const Token *tokens = pragma.tokens;
    if (!is_name_at(pragma, 1) || !is_name_at(pragma, 2)) {
        report_error(diagnostics, tokens->pos, "syntax",
                     "#pragma surface needs a function and a lighting model, as in "
                     "#pragma surface surf Lambert");
        return nullptr;
    }
    Surface *surface = ARENA_NEW(arena, Surface);
    *surface = (Surface){.pragma = tokens, .function = &tokens[1], .lighting = &tokens[2]};
    for (int i = 3; i < pragma.count; i++) {
        if (!is_name_at(pragma, i)) {
            continue;
        }
        Option option = {&tokens[i], nullptr, text_copy(arena, tokens[i].text)};
        if (is_name_at(pragma, i + 2) && tokens[i + 1].kind == TOKEN_COLON) {
            i += 2;
            option.value = &tokens[i];
            option.spelling =
                string_format(arena, "%s:%.*s", option.spelling, TEXT_ARGS(option.value->text));
        }
        read_option(arena, surface, &option, diagnostics);
    }
    if (surface->blend == SURFACE_ALPHA_AUTO) {
        surface->blend =
            is_physically_based(surface) ? SURFACE_ALPHA_PREMULTIPLY : SURFACE_ALPHA_FADE;
    }
    return surface;
}

bool surface_has_pass(const Surface *surface, LightMode mode) {
    return mode == LIGHT_MODE_FORWARD_BASE ||
           (mode == LIGHT_MODE_FORWARD_ADD && !surface_has_flag(surface, "noforwardadd")) ||
           (mode == LIGHT_MODE_SHADOW_CASTER && surface_has_flag(surface, "addshadow"));
}

TemplateValues create_surface_values(Arena *arena, const Surface *surface, LightMode mode) {
    TemplateValues values = {.arena = arena};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        template_set_flag(&values, FLAGS[i], surface_has_flag(surface, FLAGS[i]));
    }
    template_set_flag(&values, "base_pass", mode == LIGHT_MODE_FORWARD_BASE);
    template_set_flag(&values, "add_pass", mode == LIGHT_MODE_FORWARD_ADD);
    template_set_flag(&values, "caster_pass", mode == LIGHT_MODE_SHADOW_CASTER);
    template_set_flag(&values, "standard", is_physically_based(surface));
    template_set_flag(&values, "tessellates", surface->tessellate);
    template_set_flag(&values, "fade", surface->blend == SURFACE_ALPHA_FADE);
    template_set_flag(&values, "premultiply", surface->blend == SURFACE_ALPHA_PREMULTIPLY);
    template_set_flag(&values, "decal_add", surface->blend == SURFACE_DECAL_ADD);
    template_set_flag(&values, "decal_blend", surface->blend == SURFACE_DECAL_BLEND);
    // As in Unity, a final colour function has to apply fog itself.
    template_set_flag(&values, "fog", !surface_has_flag(surface, "nofog") && !surface->final_color);
    return values;
}

const char *generate_surface_pass(Arena *arena, LibrarySources *library, const Surface *surface,
                                  LightMode mode, const char *code) {
    TemplateValues values = create_surface_values(arena, surface, mode);
    template_set(&values, "code", code);
    return template_fill(&values, library, "generated/SurfacePass.template");
}
