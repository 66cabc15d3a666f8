// A texture property is classified by its type, then by its name, then by its label. Its class and
// the shader's traits select a built-in image.
#include "starter/property_rules.h"

#include <math.h>

#include "asset/builtin_names.h"
#include "scene/shader_usage.h"
#include "starter/preset_writer.h"
#include "starter/script_uniforms.h"
#include "starter/search_text.h"

typedef enum : uint8_t {
    MAPPING_REPEAT,
    MAPPING_CLAMP,
    MAPPING_SURFACE, // on a solid, repeated twice along u, which keeps a sphere's texels square
    MAPPING_DOUBLE,  // repeated twice along both axes
} Mapping;

typedef struct {
    const char *name; // without BUILTIN_PREFIX; null keeps the property's default
    Mapping mapping;
    bool is_normal_map;
} SampleImage;

typedef struct {
    Condition condition;
    SampleImage image;
} ImageRule;

// Classes

typedef enum : uint8_t {
    CLASS_COLOR,
    CLASS_NEUTRAL, // its default has no effect, and an arbitrary image would look wrong
    CLASS_OVERLAY, // a detail or emission map
    CLASS_NORMAL,
    CLASS_HEIGHT,
    CLASS_GLOSS,
    CLASS_FIXED, // the rule names the image
} TextureClass;

typedef struct {
    const char *patterns;
    TextureClass class;
    SampleImage image;
} ClassRule;

// The first match applies.
static const ClassRule CLASS_RULES[] = {
    {"lightmap|shadowmap|occlusion|depth| lut|splatmap|dither| "
     "prev|history|detailmask|emissionmask",
     CLASS_NEUTRAL},
    {"detail|emiss|illum", CLASS_OVERLAY},
    {"normal|bump|nrm|法线", CLASS_NORMAL},
    {"matcap|litsphere|spheremap", CLASS_FIXED, {"matcap", MAPPING_CLAMP}},
    {"burnramp|fireramp|heatramp|edgeramp|dissolveramp", CLASS_FIXED, {"ramp-fire", MAPPING_CLAMP}},
    {"gradient", CLASS_FIXED, {"ramp-smooth", MAPPING_CLAMP}},
    {"ramp|toon|渐变", CLASS_FIXED, {"ramp-toon", MAPPING_CLAMP}},
    {" flow |flowmap|distort|displacement|warp|扭曲|扰动", CLASS_FIXED, {"color-noise"}},
    {"caustic|焦散", CLASS_FIXED, {"caustics"}},
    {"voronoi| cell", CLASS_FIXED, {"voronoi"}},
    {"foam|泡沫", CLASS_FIXED, {"foam"}},
    {"noise|dissol|burn|cloud|perlin|random|slice|guide|transition|噪声|噪波|溶解",
     CLASS_FIXED,
     {"noise"}},
    {"height|parallax|disp|高度", CLASS_HEIGHT},
    {" spec|gloss|metal|smooth|rough|高光", CLASS_GLOSS},
    {"mask|alphatex|alphamap|cutout|遮罩", CLASS_FIXED, {"mask"}},
};

static const ClassRule *find_class_rule(const char *search_text) {
    for (int i = 0; i < COUNT_OF(CLASS_RULES); i++) {
        if (search_text_matches(search_text, CLASS_RULES[i].patterns)) {
            return &CLASS_RULES[i];
        }
    }
    return nullptr;
}

static bool is_main_texture(Arena *arena, const ShaderProperty *property) {
    return property->type == PROPERTY_TEXTURE_2D &&
           search_text_matches(search_text_create(arena, property->name),
                               "maintex|basemap|basecolormap");
}

static ClassRule classify_texture(Arena *arena, const ShaderProperty *property) {
    const ClassRule *rule = find_class_rule(search_text_create(arena, property->name));
    if (property_is_normal_map(property)) {
        bool is_optional = rule && (rule->class == CLASS_NEUTRAL || rule->class == CLASS_OVERLAY);
        return (ClassRule){.class = is_optional ? CLASS_NEUTRAL : CLASS_NORMAL};
    }
    // A main texture's label often lists its channels, as in "Base (RGB) Gloss (A)".
    if (!rule && !is_main_texture(arena, property)) {
        rule = find_class_rule(search_text_create(arena, property->label));
    }
    return rule ? *rule : (ClassRule){.class = CLASS_COLOR};
}

// Images

static const ImageRule MAIN_IMAGE_RULES[] = {
    {{ROLE_FLAT, .title = "sheet|flipbook|sequence|序列"}, {"sprite-sheet"}},
    {{ROLE_FLAT, .properties = "fps|_frame|_rows|_columns|_cols|horizontalamount"},
     {"sprite-sheet"}},
    {{ROLE_FLAT | TRAIT_ADDITIVE}, {"particle", MAPPING_CLAMP}},
    {{ROLE_FLAT, .title = "particle|粒子"}, {"particle", MAPPING_CLAMP}},
    {{ROLE_FLAT, .title = "sprite|billboard"}, {"sprite", MAPPING_CLAMP}},
    {{ROLE_FLAT | TRAIT_TRANSPARENT | TRAIT_READS_VERTEX_COLORS}, {"sprite", MAPPING_CLAMP}},
    {{ROLE_FLAT, .properties = "cutoff"}, {"sprite", MAPPING_CLAMP}},
    {{ROLE_FLAT}, {"picture"}},
    {{ROLE_WATER}, {"foam"}},
    {{ROLE_SKY}, {"park"}},
    {{TRAIT_HAS_NORMAL_MAP}, {"bricks", MAPPING_SURFACE}},
    {{}, {"tiles", MAPPING_SURFACE}},
};

// A null name selects the normal map that matches the colour texture.
static const ImageRule NORMAL_IMAGE_RULES[] = {
    {{ROLE_WATER}, {"water-normal", MAPPING_DOUBLE}},
    {{.any = ROLE_IMAGE_EFFECT | ROLE_FLAT}, {"water-normal"}},
    {{}, {nullptr, MAPPING_SURFACE}},
};

static const ImageRule HEIGHT_IMAGE_RULES[] = {
    {{ROLE_SOLID | TRAIT_HAS_NORMAL_MAP}, {"bricks-height", MAPPING_SURFACE}},
    {{}, {"noise", MAPPING_SURFACE}},
};

static const ImageRule GLOSS_IMAGE_RULES[] = {
    {{ROLE_SOLID | TRAIT_HAS_NORMAL_MAP}, {"bricks-mask", MAPPING_SURFACE}},
    {{}, {"noise", MAPPING_SURFACE}},
};

static const ImageRule ENVIRONMENT_RULES[] = {
    {{TRAIT_HAS_CUBE, .none = ROLE_WATER}, {BUILTIN_PREFIX "sunset"}},
    {{}, {BUILTIN_PREFIX "sky"}},
};

typedef struct {
    Arena *arena;
    const ShaderTraits *traits;
    int texture_count;
    bool has_main_texture;
    bool has_color_texture;
    int color_texture_count; // of those before the current property
} ImageSelector;

static bool is_color_texture(Arena *arena, const ShaderProperty *property) {
    return property->type == PROPERTY_TEXTURE_2D &&
           classify_texture(arena, property).class == CLASS_COLOR;
}

static TextureChannels get_channels(const ImageSelector *selector, const ShaderProperty *property) {
    return shader_get_texture_channels(selector->traits->shader, &selector->traits->variant,
                                       property->name);
}

// Returns the image for a texture that is combined with the main one.
static SampleImage select_layer_image(const ImageSelector *selector,
                                      const ShaderProperty *property) {
    static const char *const LAYER_IMAGES[] = {"pebbles", "wood", "uv-grid"};
    // Of two layers, an opaque one that is blended by its alpha would hide the main texture.
    if (selector->traits->flags & ROLE_FLAT && selector->texture_count == 2 &&
        get_channels(selector, property) & CHANNEL_ALPHA) {
        return (SampleImage){"sprite"};
    }
    int layer = MAX(selector->color_texture_count - 1, 0);
    return (SampleImage){LAYER_IMAGES[layer % COUNT_OF(LAYER_IMAGES)], MAPPING_SURFACE};
}

// A small shader exists to show each of its textures. In a large one, most are optional features.
static bool needs_every_texture(const ImageSelector *selector, const ShaderProperty *property) {
    constexpr int MAX_TEXTURE_COUNT = 4;
    return selector->texture_count <= MAX_TEXTURE_COUNT && get_channels(selector, property);
}

static SampleImage select_color_image(const ImageSelector *selector,
                                      const ShaderProperty *property) {
    bool is_image_effect = selector->traits->flags & ROLE_IMAGE_EFFECT;
    if (is_image_effect && is_main_texture(selector->arena, property)) {
        return (SampleImage){};
    }
    if (!is_image_effect && !selector->color_texture_count) {
        return FIND_RULE(selector->traits, MAIN_IMAGE_RULES)->image;
    }
    // A black default disables an additive layer.
    bool is_disabled = string_equals_ignore_case(property->texture, "black");
    return is_disabled && !needs_every_texture(selector, property)
               ? (SampleImage){}
               : select_layer_image(selector, property);
}

static SampleImage select_overlay_image(const ImageSelector *selector,
                                        const ShaderProperty *property) {
    bool is_white = string_equals_ignore_case(property->texture, "white");
    bool is_needed = needs_every_texture(selector, property);
    if (search_text_matches(search_text_create(selector->arena, property->name), "emiss|illum")) {
        return is_white || is_needed ? (SampleImage){"caustics", MAPPING_SURFACE} : (SampleImage){};
    }
    if (!is_needed) {
        return (SampleImage){};
    }
    // A detail map that defaults to grey modulates the main texture around that value.
    return is_white ? select_layer_image(selector, property)
                    : (SampleImage){"noise", MAPPING_SURFACE};
}

static SampleImage select_normal_image(const ImageSelector *selector) {
    SampleImage image = FIND_RULE(selector->traits, NORMAL_IMAGE_RULES)->image;
    if (!image.name) {
        image.name = selector->has_color_texture ? "bricks-normal" : "bumps-normal";
    }
    image.is_normal_map = true;
    return image;
}

// In an uber shader nearly every texture is an optional feature, so only the main one is filled.
static bool is_uber_shader(const ImageSelector *selector) {
    constexpr int MIN_TEXTURE_COUNT = 12;
    return selector->texture_count >= MIN_TEXTURE_COUNT && selector->has_main_texture;
}

static SampleImage select_2d_image(const ImageSelector *selector, const ShaderProperty *property) {
    ClassRule rule = classify_texture(selector->arena, property);
    switch (rule.class) {
    case CLASS_COLOR:
        return select_color_image(selector, property);
    case CLASS_OVERLAY:
        return select_overlay_image(selector, property);
    case CLASS_NORMAL:
        return select_normal_image(selector);
    case CLASS_HEIGHT:
        return FIND_RULE(selector->traits, HEIGHT_IMAGE_RULES)->image;
    case CLASS_GLOSS:
        return FIND_RULE(selector->traits, GLOSS_IMAGE_RULES)->image;
    default:
        return rule.image;
    }
}

const char *starter_select_environment(const ShaderTraits *traits) {
    return FIND_RULE(traits, ENVIRONMENT_RULES)->image.name;
}

static SampleImage select_image(const ImageSelector *selector, const ShaderProperty *property) {
    if (string_starts_with(property->name, "unity_") ||
        (property_find_attribute(property, "HideInInspector") &&
         !is_main_texture(selector->arena, property))) {
        return (SampleImage){};
    }
    if (is_uber_shader(selector)) {
        bool is_filled = is_main_texture(selector->arena, property) &&
                         !(selector->traits->flags & ROLE_IMAGE_EFFECT);
        return is_filled ? (SampleImage){"tiles", MAPPING_SURFACE} : (SampleImage){};
    }
    switch (property->type) {
    case PROPERTY_TEXTURE_2D:
        return select_2d_image(selector, property);
    case PROPERTY_TEXTURE_3D:
    case PROPERTY_TEXTURE_2D_ARRAY:
        return (SampleImage){"noise-3d"};
    default:
        return (SampleImage){strip_builtin_prefix(starter_select_environment(selector->traits))};
    }
}

static void add_value(cJSON *properties, const char *name, cJSON *value) {
    if (value) {
        cJSON_AddItemToObject(properties, name, value);
    }
}

// Returns null to keep the default.
static cJSON *create_texture_value(const ImageSelector *selector, const ShaderProperty *property) {
    SampleImage image = select_image(selector, property);
    if (!image.name) {
        return nullptr;
    }
    cJSON *value = cJSON_CreateObject();
    cJSON_AddStringToObject(value, "texture",
                            string_format(selector->arena, BUILTIN_PREFIX "%s", image.name));
    if (image.mapping == MAPPING_DOUBLE) {
        WRITER_ADD_NUMBERS(value, "tiling", 2, 2);
    } else if (image.mapping == MAPPING_SURFACE && selector->traits->flags & ROLE_SOLID) {
        WRITER_ADD_NUMBERS(value, "tiling", 2, 1);
    } else if (image.mapping == MAPPING_CLAMP) {
        cJSON_AddStringToObject(value, "wrap", "clamp");
    }
    if (image.is_normal_map) {
        // A shader that never reads alpha expects x in red, as in the image.
        TextureChannels channels = get_channels(selector, property);
        cJSON_AddBoolToObject(value, "normalMap", !channels || channels & CHANNEL_ALPHA);
    }
    return value;
}

// Adds images for the 2D textures and cube maps that a script would assign. An image effect's
// colour textures are skipped, since they are render targets of its other passes.
static void add_script_textures(ImageSelector *selector, cJSON *properties) {
    ScriptUniforms uniforms = script_uniforms_find(selector->arena, selector->traits);
    for (int i = 0; i < uniforms.count; i++) {
        const IrTextureSlot *slot = uniforms.items[i].texture;
        if (!slot || slot->compares || (slot->shape != TEXTURE_2D && slot->shape != TEXTURE_CUBE)) {
            continue;
        }
        ShaderProperty property = {.name = slot->name,
                                   .label = "",
                                   .texture = "",
                                   .type = slot->shape == TEXTURE_2D ? PROPERTY_TEXTURE_2D
                                                                     : PROPERTY_TEXTURE_CUBE};
        bool is_color = is_color_texture(selector->arena, &property);
        if (!(is_color && selector->traits->flags & ROLE_IMAGE_EFFECT)) {
            add_value(properties, slot->name, create_texture_value(selector, &property));
        }
        selector->color_texture_count += is_color;
    }
}

// Numbers

// Some shaders default the main tint to black, and rely on the material to set it.
static bool is_black_tint(Arena *arena, const ShaderTraits *traits,
                          const ShaderProperty *property) {
    static const Condition SHADES_SURFACE = {.any = TRAIT_READS_MAIN_TEXTURE | TRAIT_READS_NORMALS,
                                             .none = ROLE_IMAGE_EFFECT};
    const float *color = property->value;
    return property->type == PROPERTY_COLOR && color[0] == 0 && color[1] == 0 && color[2] == 0 &&
           search_text_matches(search_text_create(arena, property->name),
                               " _color | _tint | _basecolor | _maincolor ") &&
           !search_text_matches(search_text_create(arena, property->label),
                                "outline|shadow|emis|edge") &&
           traits_satisfy(traits, &SHADES_SURFACE);
}

static bool is_maximum_cutoff(Arena *arena, const ShaderProperty *property) {
    return property->type == PROPERTY_RANGE && property->value[0] == property->maximum &&
           isfinite(property->minimum + property->maximum) &&
           search_text_matches(search_text_create(arena, property->name), "cutoff|cutout|dissolve");
}

// Returns null unless the default would make the object black or invisible.
static cJSON *create_numeric_value(Arena *arena, const ShaderTraits *traits,
                                   const ShaderProperty *property) {
    if (is_black_tint(arena, traits, property)) {
        return cJSON_CreateIntArray((int[]){1, 1, 1, 1}, 4);
    }
    return is_maximum_cutoff(arena, property)
               ? writer_create_number((property->minimum + property->maximum) / 2)
               : nullptr;
}

cJSON *starter_create_properties(Arena *arena, const ShaderTraits *traits) {
    const Shader *shader = traits->shader;
    ImageSelector selector = {arena, traits};
    for (int i = 0; i < shader->properties.count; i++) {
        selector.texture_count += shader->properties.items[i].type >= PROPERTY_TEXTURE_2D;
        selector.has_main_texture |= is_main_texture(arena, &shader->properties.items[i]);
        selector.has_color_texture |= is_color_texture(arena, &shader->properties.items[i]);
    }
    cJSON *properties = cJSON_CreateObject();
    for (int i = 0; i < shader->properties.count; i++) {
        const ShaderProperty *property = &shader->properties.items[i];
        if (shader_find_property(shader, property->name) != property) {
            continue; // a repeated name
        }
        cJSON *value = property->type >= PROPERTY_TEXTURE_2D
                           ? create_texture_value(&selector, property)
                           : create_numeric_value(arena, traits, property);
        add_value(properties, property->name, value);
        selector.color_texture_count += is_color_texture(arena, property);
    }
    add_script_textures(&selector, properties);
    return properties;
}
